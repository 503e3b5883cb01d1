import type { Box } from "../base/geometry.js";
import type { Words } from "../base/language.js";
import type { Task } from "../base/task.js";
import type { Size } from "../base/values.js";
import type { BoardOptions } from "../game/board.js";
import type { Typesetter } from "../text/typesetter.js";
import type { Frames, Template } from "./template.js";

/** What all parts of one slide or panel are drawn with. Its `unit` and `look` include that part's `textScale`. */
export interface LayoutContext extends Template {
  /** @internal The public types reach this one, and must not need those of MathJax. */
  typesetter: Typesetter;
  task: Task;
  words: Words;
  /** The slide's own, where the template has them. */
  framed?: Frames;
  /** Collects how each board's view was drawn, by the board's `place`. */
  views?: Map<string, BoardOptions>;
  /** Where shots must line up: the greatest height of each of their rows, by name. No board is drawn while `measuring`. */
  shared?: { heights: Map<string, number>; measuring: boolean };
}

/** With the players and the size of text of one slide or panel. */
export function contextOf(
  { words, textScale = 1 }: { words: Words; textScale?: number },
  outer: Omit<LayoutContext, "words">,
): LayoutContext {
  const look = { ...outer.look, textScale: (outer.look.textScale ?? 1) * textScale };
  return { ...outer, words, look, unit: outer.unit * textScale };
}

export function grows({ leastPicture }: Template): boolean {
  return leastPicture !== undefined;
}

/** Text shrinks to fit this `share` of the height of `box`, unless the slide can grow instead. */
export function roomForText({ width, height }: Box, share: number, template: Template): Size {
  return { width, height: grows(template) ? Infinity : height * share };
}

/** The height of a board or a figure that is left `box`. */
export function pictureHeight({ width, height }: Size, { leastPicture }: Template): number {
  return leastPicture === undefined ? height : height + Math.max(0, Math.ceil(leastPicture * width - height));
}
