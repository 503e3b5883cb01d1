// Places one slide: its title at the top, and under it the text, the picture and the caption.

import { InputError, mapWithPlace } from "../base/errors.js";
import { type Box, inset } from "../base/geometry.js";
import { LIMITS } from "../base/limits.js";
import { remembered } from "../base/memory.js";
import { allSteps, hasPicture, type Slide } from "../document/slide.js";
import type { Shape } from "../picture/picture.js";
import { plainText, type Run } from "../picture/runs.js";
import type { Track } from "../picture/timeline.js";
import { excerpt, unmoving } from "../picture/tracks.js";
import { contextOf, grows, type LayoutContext, pictureHeight, roomForText } from "./context.js";
import { placeCover } from "./cover.js";
import { drawingOf } from "./drawings.js";
import { captionSize, placeBoards } from "./panels.js";
import { measureText, type TextBox } from "./rich-text.js";
import { heightOf, sharedHeight, textRow, textShare } from "./rows.js";
import { SPACE } from "./template.js";

/** Where the parts of a slide are. Cue k of any tracks is at its step k. */
export interface Parts {
  /** All of the slide, in painting order. */
  tracks: Track[];
  /** Absent where there is none, or where it changes with the steps and so is part of the picture. */
  heading?: { runs: readonly Run[]; box: Box; size: number; bold: boolean; shapes: Shape[] };
  body?: { boxes: TextBox[]; shapes: Shape[] };
  /** Where the slide can grow: how far its figure reaches past each margin. */
  overhang?: number;
  /** All but the heading and the body. `box` is the part of the slide that those two leave, where they leave it whole. */
  picture?: { box?: Box; tracks: Track[] };
}

export interface PlacedSlide extends Slide, Parts, Pick<LayoutContext, "views"> {
  /** The template's, unless the slide has grown. */
  height: number;
}

type Drawn = Pick<Parts, "tracks" | "overhang"> & { height: number };

/** Beside a picture: the text's share of the width or, in an upright picture, of the height. */
const TEXT_SHARE = 0.44;
/** In pixels. Strokes may reach this far past a picture's room. */
const BLEED = 6;

/** Shots of one game that follow each other leave their words the same room, so that the board stands still. */
export async function placeSlides(
  slides: readonly Slide[],
  outer: Omit<LayoutContext, "words">,
): Promise<PlacedSlide[]> {
  const runs: Map<string, number>[] = [];
  for (const [index, slide] of slides.entries()) {
    if (index === 0 || !linesUpWith(slide, slides[index - 1])) continue;
    runs[index - 1] ??= new Map();
    runs[index] = runs[index - 1];
  }
  const place = (slide: Slide, index: number, measuring: boolean): Promise<PlacedSlide> =>
    placeOnce(
      slide,
      contextOf(slide, {
        ...outer,
        framed: outer.frames?.[index],
        shared: runs[index] && { heights: runs[index], measuring },
      }),
    );
  await mapWithPlace(slides, async (slide, index) => runs[index] && place(slide, index, true));
  // Only a board that is drawn shows whether its callouts need margins. The shots before it are then placed again.
  const placed: PlacedSlide[] = [];
  const placedIn: string[] = [];
  const roomOf = (index: number): string => JSON.stringify([...(runs[index] ?? [])].filter(([, length]) => length > 0));
  const isStale = (index: number): boolean => placedIn[index] !== roomOf(index);
  while ([...slides.keys()].some(isStale))
    await mapWithPlace(slides, async (slide, index) => {
      if (!isStale(index)) return;
      placed[index] = await place(slide, index, false);
      placedIn[index] = roomOf(index);
    });
  return placed;
}

function linesUpWith(slide: Slide, other: Slide): boolean {
  const [one, two] = [slide, other].map(({ boards, panels, text, margin, textScale }) =>
    JSON.stringify([
      boards.map(({ played }) => [played.game.name, played.setup.n]),
      panels,
      text.length > 0,
      margin,
      textScale,
    ]),
  );
  return slide.boards.length > 0 && one === two;
}

/** Placing a slide also raises the heights that it shares, so those are remembered with it. */
async function placeOnce(slide: Slide, context: LayoutContext): Promise<PlacedSlide> {
  const { typesetter: _typesetter, words: _words, task, shared, ...template } = context;
  const heights = (): [string, number][] => [...(shared?.heights ?? [])];
  const { placed, raised } = await remembered(task, slide, [template, shared?.measuring, heights()], async () => ({
    placed: await placeSlide(slide, context),
    raised: heights(),
  }));
  for (const [name, height] of raised) shared?.heights.set(name, height);
  return placed;
}

async function placeSlide(slide: Slide, context: LayoutContext): Promise<PlacedSlide> {
  const page = withinMargins(slide, context);
  const views = new Map();
  const place = context.framed ? placeInFrames : slide.centred ? placeCover : placeParts;
  const { bottom, ...parts } = await place(slide, page, { ...context, views });
  // A sum of heights may pass the page by a rounding error.
  const grown = Math.max(0, Math.ceil(bottom - page.y - page.height - 0.01));
  return { ...slide, ...parts, views, height: context.height + grown };
}

function withinMargins({ margin }: Slide, { width, height, margin: usual }: LayoutContext): Box {
  const whole = { x: 0, y: 0, width, height };
  if (margin === undefined || usual.fixed) return inset(whole, usual.x, usual.y);
  const page = inset(whole, Number(margin));
  if (Math.min(page.width, page.height) >= LIMITS.leastSide / 2) return page;
  throw new InputError(`margin ${Math.round(Number(margin))} leaves no room in ${width}x${height} pixels.`);
}

async function placeInFrames(slide: Slide, page: Box, context: LayoutContext): Promise<Parts & { bottom: number }> {
  const { title, text, picture } = context.framed ?? {};
  const { textScale = 1 } = slide;
  const parts: Parts = { tracks: [] };
  if (title) {
    const titles = allSteps(slide).map(({ title }) => title);
    const { size } = await textRow("title", titles, { size: title.size * textScale, bold: true }, title, context);
    parts.heading = { runs: titles[0], box: { x: 0, y: 0, ...title }, size, bold: true, shapes: [] };
  }
  if (text) {
    const { height, place } = await measureText(slide.text, text, text.size * textScale, context);
    parts.body = place({ x: 0, y: 0, width: text.width, height: text.isAtTop ? height : text.height }, "middle");
  }
  if (picture) {
    parts.tracks = (await placeParts(slide, inset({ x: 0, y: 0, ...picture }, BLEED), context)).tracks;
    parts.picture = { tracks: parts.tracks };
  }
  return { ...parts, bottom: page.y };
}

async function placeParts(slide: Slide, page: Box, context: LayoutContext): Promise<Parts & { bottom: number }> {
  const { unit, look, sizes } = context;
  const steps = allSteps(slide);
  const titles = steps.map(({ title }) => (context.framed?.title ? [] : title));
  const isSteady = new Set(titles.map(plainText)).size === 1;
  const style = { size: sizes.title * unit, bold: !look.plain, data: { part: isSteady ? "title" : "heading" } };
  const room = roomForText(page, textShare(context), context);
  const title = await textRow("title", titles, style, room, context);
  const titleBox = { ...page, height: title.height };
  const titleTracks = title.tracks(titleBox);
  const shapes = titleTracks.map(({ shape }) => shape);
  const heading =
    isSteady && title.height > 0
      ? { runs: titles[0], box: titleBox, size: title.size, bold: style.bold, shapes }
      : undefined;
  const gap = (look.plain ? 12 : SPACE.medium) * unit;
  const under = below(page, sharedHeight("title", heightOf([title], gap), context));

  if (!hasPicture(slide)) {
    const box = inset(under, under.width * context.textIndent, 0);
    const text = await measureText(slide.text, roomForText(box, 1, context), sizes.text * unit, context);
    const height = Math.max(box.height, text.height);
    const body = text.place({ ...box, height }, "middle");
    return { heading, body, tracks: [...titleTracks, ...unmoving(body.shapes)], bottom: box.y + height };
  }

  const { body, rest } = await placeBeside(slide, under, context);
  const captions = steps.map(({ caption }) => caption);
  const captionStyle = { size: captionSize(slide.text.length > 0, context), data: { part: "caption" } };
  const caption = await textRow("caption", captions, captionStyle, { ...room, width: rest.width }, context);
  const captionHeight = sharedHeight("caption", heightOf([caption], gap), context);
  const middle = { ...rest, height: rest.height - captionHeight };
  const drawn: Drawn = await (slide.figure ? placeFigure : placeBoards)(slide, middle, context);
  const bottom = middle.y + drawn.height + captionHeight;
  const captionTracks = caption.tracks({ ...rest, y: bottom - caption.height, height: caption.height });

  const all = shownPart(slide, [...drawn.tracks, ...titleTracks, ...captionTracks]);
  const picture = isSteady
    ? {
        box: pictureBox(body && rest, heading?.box, context),
        tracks: shownPart(slide, [...drawn.tracks, ...captionTracks]),
      }
    : { tracks: all };
  const tracks = [...all, ...unmoving(body?.shapes ?? [])];
  return { heading, body, picture, tracks, bottom, overhang: drawn.overhang };
}

/** Sets the text beside the picture, or above it in an upright room, and gives the room that is left. */
async function placeBeside(
  slide: Slide,
  room: Box,
  context: LayoutContext,
): Promise<Pick<Parts, "body"> & { rest: Box }> {
  if (slide.text.length === 0 || context.framed) return { rest: room };
  const gap = SPACE.large * context.unit;
  const size = context.sizes.beside * context.unit;
  if (grows(context) || room.height > room.width) {
    const { height, place } = await measureText(slide.text, roomForText(room, TEXT_SHARE, context), size, context);
    return {
      body: place({ ...room, height }, "middle"),
      rest: below(room, sharedHeight("text", height, context) + gap / 2),
    };
  }
  const column = { ...room, width: room.width * TEXT_SHARE };
  const { place } = await measureText(slide.text, column, size, context);
  const taken = column.width + gap;
  return { body: place(column, "start"), rest: { ...room, x: room.x + taken, width: room.width - taken } };
}

async function placeFigure({ figure, steps }: Slide, box: Box, context: LayoutContext): Promise<Drawn> {
  if (figure?.kind === "proof") return (await import("./proof/index.js")).placeProof(figure, box, context);
  const drawing = figure && (await drawingOf(figure, context.task));
  const least = grows(context) ? drawing?.least?.(box.width) : undefined;
  const height = Math.max(pictureHeight(box, context), least?.height ?? 0);
  const overhang = Math.max(0, Math.ceil(((least?.width ?? 0) - box.width) / 2));
  const room = { ...inset(box, -overhang, 0), height };
  const scripted = steps.length > 1 ? drawing?.script?.(room, context) : undefined;
  return { tracks: scripted ?? unmoving(drawing?.draw(room, context) ?? []), height, overhang };
}

function below(box: Box, taken: number): Box {
  return { ...box, y: box.y + taken, height: box.height - taken };
}

/** From tracks of all steps, those of the steps that are not left out. */
function shownPart({ steps, omitted }: Slide, tracks: Track[]): Track[] {
  if (!omitted || omitted.before.length + omitted.after.length === 0) return tracks;
  return excerpt(tracks, omitted.before.length, omitted.before.length + steps.length - 1);
}

/** It reaches to the slide's right and bottom edges, in whole pixels. */
function pictureBox(besideText: Box | undefined, title: Box | undefined, { width, height }: LayoutContext): Box {
  const corner = besideText ? inset(besideText, -BLEED) : { x: 0, y: title ? title.y + title.height : 0 };
  const x = Math.max(0, Math.floor(corner.x));
  const y = Math.max(0, Math.floor(corner.y));
  return { x, y, width: width - x, height: height - y };
}
