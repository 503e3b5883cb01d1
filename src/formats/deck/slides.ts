// What the decks share: which steps get a slide, the notes, and pictures of formulas.

import { type Box, inset, union } from "../../base/geometry.js";
import type { Slide } from "../../document/slide.js";
import type { Layout } from "../../layout/layout.js";
import type { TextBox } from "../../layout/rich-text.js";
import type { PlacedSlide } from "../../layout/slide.js";
import type { Picture } from "../../picture/picture.js";
import { passagesOf, plainRuns } from "../../picture/rich-text.js";
import { type Run, runsOf } from "../../picture/runs.js";
import { transformed } from "../../picture/shapes.js";
import { Block } from "../../text/block.js";
import { boundsOf } from "../../text/ink.js";
import type { Typeface } from "../../text/typeface.js";
import type { Typesetter } from "../../text/typesetter.js";

/** A slide plays from one step to another, and rests there. It is a still if they are the same. */
export interface DeckSlide {
  shot: number;
  from: number;
  to: number;
  /** It plays its whole shot. */
  animated: boolean;
}

/** With `animate`, a shot that does not choose its slides is one animated slide. */
export function slidesByShot({ slides, timeline }: Layout, animate = false): DeckSlide[][] {
  return slides.map(({ steps, pages = animate ? "animated" : [...steps.keys()] }, shot) => {
    const first = timeline.shots[shot].step;
    if (pages === "animated") return [{ shot, from: first, to: first + steps.length - 1, animated: steps.length > 1 }];
    return pages.map((step, index) => {
      const to = first + step;
      const plays = pages[index - 1] === step - 1 && timeline.steps[to].end > timeline.steps[to].start;
      return { shot, from: plays ? to - 1 : to, to, animated: false };
    });
  });
}

/** The speaker's own notes on some steps, each once. */
export function speakerNotes(steps: Slide["steps"]): Run[] {
  return runsOf([...new Set(steps.flatMap(({ notes }) => notes || []))].join("\n"));
}

/** The speaker's own notes and then what happens on the slide, a paragraph to a line. */
export async function notesOf(
  { slides, timeline, typesetter }: Layout,
  { shot, from, to, animated }: DeckSlide,
): Promise<string[]> {
  const first = timeline.shots[shot].step;
  const steps = slides[shot].steps.slice((animated ? from : to) - first, to + 1 - first);
  const own = await typesetter.readable(speakerNotes(steps));
  return [...(own ? own.split("\n") : []), ...steps.map(({ description }) => description)];
}

/** Its title, or its name where it shows none or a changing one. */
export function titleRuns({ name, heading }: PlacedSlide): readonly Run[] {
  return heading?.runs ?? plainRuns(name);
}

export function passagesIn(boxes: readonly TextBox[]): (readonly Run[])[] {
  return boxes.flatMap((box) => passagesOf("table" in box ? [box.table] : box.parts));
}

export function cropped({ shapes }: Picture, { x, y, width, height }: Box): Picture {
  return { width, height, shapes: shapes.map((shape) => transformed(shape, { x: -x, y: -y })) };
}

/** How long a line is in the pictures' font, as a share of its length in a font that sets this sample in `ems`. */
export function widthAgainst(typeface: Typeface, ems: number): number {
  return typeface.width("The quick brown fox jumps over the lazy dog", 1) / ems;
}

/** Formulas are drawn at this size, and scaled to the text round them. */
export const FORMULA_EM = 100;

/** For a format that cannot typeset it. `depth` is how far the picture reaches below the baseline. */
export async function formulaPicture(run: Run, typesetter: Typesetter): Promise<Picture & { depth: number }> {
  const block = new Block(await typesetter.prose([run], "maths"), { size: FORMULA_EM }, Infinity, typesetter.typeface);
  const line = { x: 0, y: 0, width: block.width, height: block.height };
  const shapes = block.shapes("formula", line);
  const baseline = shapes[0]?.y ?? 0;
  const ink = shapes.reduce((box, shape) => union(box, boundsOf(shape, typesetter.typeface)), {
    ...line,
    y: baseline,
    height: 0,
  });
  const box = inset(ink, -2);
  return { ...cropped({ ...line, shapes }, box), depth: box.y + box.height - baseline };
}
