// What all boards that are played on share: a view's frames, what a pointer is near, and the halo that marks it.

import { distance, distanceToSegment, type Point, windingOf } from "../base/geometry.js";
import { spineOf } from "../picture/outline.js";
import type { Shape } from "../picture/picture.js";
import { shapeAt } from "../picture/sample.js";
import { flattened } from "../picture/shapes.js";
import { boardTracks } from "./board.js";
import type { PlayBoard, PlayStage } from "./playable.js";
import type { Playthrough } from "./playthrough.js";

const MOVE_SECONDS = 0.7;
/** How much wider than its shape a halo is. */
const HALO_WIDTH = 14;
/** As shares of a pointer's reach: how far a tap may wander, and how much nearer than any other its thing must be. */
export const SLOP = 0.6;
export const CLEARLY_NEARER = 0.12;

/** The view's picture of the last move, with nothing to press. */
export function viewFrames(line: Playthrough, stage: PlayStage): Pick<PlayBoard, "seconds" | "tracks" | "frame"> {
  const tracks = stage.shown?.shapes.map((shape) => ({ shape })) ?? boardTracks(line, stage);
  const cue = (share: number): number => Math.max(0, line.moves.length - 1 + share);
  const frame = (share: number): Shape[] => tracks.flatMap((track) => shapeAt(track, cue(share)) ?? []);
  return { seconds: MOVE_SECONDS, tracks, frame };
}

/** The item with the least measure, if that is within `reach`. */
export function leastWithin<Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
  reach: number,
): Item | undefined {
  const measures = items.map(measure);
  const least = measures.reduce((a, b) => Math.min(a, b), reach);
  return items[measures.indexOf(least)];
}

export function distanceToShape(at: Point, shape: Shape): number {
  if (shape.kind === "circle") return distance(at, shape) - shape.r;
  if (shape.kind === "text") return distance(at, shape) - shape.size;
  const lines = flattened(spineOf(shape));
  if (shape.fill && lines.some((ring) => windingOf(ring, at) !== 0)) return 0;
  return Math.min(
    ...lines.flatMap((line) => line.map((to, index) => distanceToSegment(at, line[index - 1] ?? to, to))),
  );
}

/** A marker pen over a shape. It is painted under the position. */
export function halo(shape: Shape): Shape {
  const width = HALO_WIDTH + (shape.stroke ? (shape.width ?? 1) : 0);
  const ink = { id: `mark-${shape.id}`, layer: -1, stroke: "highlight", width } as const;
  if (shape.kind === "circle") return { ...ink, kind: "circle", x: shape.x, y: shape.y, r: shape.r };
  if (shape.kind === "text")
    return { ...ink, kind: "circle", x: shape.x, y: shape.y - shape.size / 3, r: shape.size / 2 };
  return { ...ink, ...spineOf(shape) };
}
