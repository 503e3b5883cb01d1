// A board through all the steps of its story: each line as its view draws it, the ghosts, and the frame of a variation.

import { type Box, inset } from "../base/geometry.js";
import type { BoardStep } from "../document/slide.js";
import { ghostsOf } from "../picture/ghosts.js";
import type { Paint, Shape } from "../picture/picture.js";
import { JUST_AFTER } from "../picture/sample.js";
import { rectangle } from "../picture/shapes.js";
import type { Track } from "../picture/timeline.js";
import { byLayer, excerpt, spreadOver, tracksPerStep } from "../picture/tracks.js";
import { openingOn, shapesById, type Variation, withVariations } from "../picture/variations.js";
import type { Played } from "../solve/play.js";
import type { StoryStep } from "../solve/story-steps.js";
import type { LayoutContext } from "./context.js";
import { fittedSize, shortLine } from "./rows.js";
import { TEXT } from "./template.js";

/** A line's view, where cue k is after move k. */
type Draw = (line: Played, steadyFrom?: number) => Promise<Track[]>;

/** In units: the gap between the frame and the board, and that between two frames. */
const FRAME = { side: 7, between: 3.5 };
/** In pixels, unless the board is tiny. */
const LEAST_TAG = 13;

/** Cue k of the tracks is at step k. */
export async function storyTracks(played: Played, draw: Draw): Promise<Track[]> {
  const main = await draw(played);
  if (!played.story) return main;
  const tracks = await lineTracks(main, played.story, draw);
  const ghosts: Track[] = [];
  for (const [step, { ghosts: shown, line, move, kind }] of played.story.entries()) {
    if (!shown) continue;
    const life = { from: kind === "stay" ? step - 1 + JUST_AFTER : step, until: step + JUST_AFTER };
    const views: Track[][] = [];
    for (const ghost of shown.lines) views.push(await draw(ghost, move));
    const shapes = ghostsOf(views, move, line.movers[move], shapesById(tracks, step));
    ghosts.push(...shapes.map((shape) => ({ shape, ...life })));
  }
  return [...tracks, ...ghosts].sort(byLayer);
}

/** `tracks` open on the first of `steps`, which rests on their line or is the one that their variation leaves. */
async function lineTracks(tracks: Track[], steps: readonly StoryStep[], draw: Draw, depth = 0): Promise<Track[]> {
  const moving = [0];
  const variations: Variation[] = [];
  for (let step = 1; step < steps.length; step++) {
    if (steps[step].depth === depth) {
      if (steps[step].kind === "move") moving.push(step);
      continue;
    }
    const after = step - 1;
    while (steps[step].depth > depth) step++;
    const { line } = steps[step - 1];
    const branch = steps[step].move;
    const own = excerpt(await draw(line), branch, line.moves.length);
    const played = openingOn(shapesById(tracks, moving.length - 1), own);
    const told = await lineTracks(played, steps.slice(after, step), draw, depth + 1);
    variations.push({ after, rewind: step, told, played, moves: line.moves.length - branch });
  }
  return withVariations(spreadOver(tracks, moving), variations);
}

/** The room that is left for the board, and the dashed frame and the tags round it at each step. */
export function framed(steps: readonly BoardStep[], box: Box, context: LayoutContext): { room: Box; tracks: Track[] } {
  const tags = steps.flatMap(({ variation, verdict }) =>
    variation || verdict ? [[variation?.name, verdict?.text]] : [],
  );
  if (tags.length === 0) return { room: box, tracks: [] };
  const { typesetter } = context;
  const unit = Math.min(context.unit, Math.min(box.width, box.height) / 100);
  const emsOf = (text = ""): number => typesetter.typeface.width(text, 1, true) + 1.2;
  const widest = Math.max(...tags.map(([left, right]) => emsOf(left) + emsOf(right) + 2));
  const least = Math.min(LEAST_TAG, Math.min(box.width, box.height) / 15);
  const size = fittedSize(Math.max(TEXT.small * unit, least), box.width, widest);
  const frame = { ...inset(box, unit), y: box.y + 0.75 * size, height: box.height - 0.75 * size - unit };
  const inside = inset(frame, FRAME.side * unit, 0);
  const room = { ...inside, y: frame.y + size, height: frame.height - size - FRAME.side * unit };

  const tag = (id: string, text: string, fill: Paint, side: "left" | "right"): Shape[] => {
    const width = emsOf(text) * size;
    const x = side === "left" ? frame.x + 0.7 * size : frame.x + frame.width - 0.7 * size - width;
    const data = { part: id };
    return [
      { id: `${id}-tag`, ...rectangle({ x, y: box.y, width, height: 1.5 * size }, 0.4 * size), fill, data },
      shortLine(id, text, x + width / 2, frame.y, size, { anchor: "middle", bold: true, fill: "background", data }),
    ];
  };
  const frames = ({ depth, name }: NonNullable<BoardStep["variation"]>): Shape[] => {
    const pen = { stroke: "muted", width: 1.5 * unit, data: { part: "variation" } } as const;
    const outer = { ...rectangle(frame, 8 * unit), ...pen, id: "variation-frame", dash: [6 * unit, 6 * unit] };
    const inner = { ...rectangle(inset(frame, FRAME.between * unit), 5 * unit), ...pen, id: "variation-inner-frame" };
    return [outer, ...(depth > 1 ? [inner] : []), ...tag("variation", name, "muted", "left")];
  };

  // A rewind keeps the frame of the variation that it undoes until it comes to rest.
  const byDepth = new Map(steps.map(({ variation }) => [variation?.depth, variation]));
  const outlines = tracksPerStep(
    steps.map(({ variation }) => variation?.depth),
    (depth) => {
      const variation = byDepth.get(depth);
      return variation ? frames(variation) : [];
    },
  );
  const atRest = (cue: number | undefined): number | undefined =>
    cue && steps[Math.ceil(cue)].rewind ? Math.ceil(cue) : cue;
  const rewinding = steps.flatMap(({ rewind }, step) =>
    (rewind && step > 0 ? tag("rewind", rewind, "ink", "right") : []).map((shape) => ({
      shape,
      from: step - 1 + JUST_AFTER,
      until: step,
    })),
  );
  const verdicts = tracksPerStep(
    steps.map(({ verdict }) => verdict),
    (verdict) => (verdict ? tag("mark", verdict.text, verdict.isBad ? "wrong" : "ink", "right") : []),
  );
  for (const track of verdicts)
    if (track.from && steps[Math.ceil(track.from)].verdict?.atRest) track.from = Math.ceil(track.from);
  const lasting = outlines.map((track) => ({ ...track, from: atRest(track.from), until: atRest(track.until) }));
  return { room, tracks: [...lasting, ...verdicts, ...rewinding] };
}
