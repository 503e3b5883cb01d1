// A move that is shown and not played, made from any view's drawing of that move.

import { distance, hundredths, type Point, range } from "../base/geometry.js";
import type { Player } from "../base/players.js";
import type { Shape } from "./picture.js";
import type { Track } from "./timeline.js";
import { differences, shapesById } from "./variations.js";

/** Multiplies the width of the line round what a move takes away. */
const OUTLINE = 4;
const OPACITY = 0.45;

/** Each of `views` draws another move after `cue`. */
export function ghostsOf(
  views: readonly Track[][],
  cue: number,
  mover: Player,
  board: ReadonlyMap<string, Shape>,
): Shape[] {
  // Many ghosts lie over each other, and would add up to a real move.
  const faintness = hundredths(OPACITY / Math.sqrt(Math.max(1, views.length / 4)));
  return views.flatMap((view, index) =>
    ghostOf(view, cue, mover, board).map((shape) => ({
      ...shape,
      id: `ghost-${index + 1}-${shape.id}`,
      opacity: faintness * (shape.opacity ?? 1),
    })),
  );
}

/**
 * What the move after `cue` does, on the shapes of `board`. That is what it puts in the mover's colour, or else
 * all that it changes, or else what it takes away.
 */
function ghostOf(view: readonly Track[], cue: number, mover: Player, board: ReadonlyMap<string, Shape>): Shape[] {
  const before = shapesById(view, cue);
  const after = shapesById(view, cue + 1);
  const changed = [...after.values()].filter((shape) => {
    const old = before.get(shape.id);
    return shape.opacity !== 0 && (!old || differences(old, shape).length > 0);
  });
  const inColour = changed.filter(({ stroke, fill }) => stroke === mover || fill === mover);
  const solid = inColour.filter(({ opacity = 1 }) => opacity === 1);
  const taken = [...before.values()]
    .filter(({ id, opacity }) => opacity !== 0 && (!after.has(id) || after.get(id)?.opacity === 0))
    .map((shape) => ({ ...shape, stroke: mover, width: OUTLINE * (shape.width ?? 1) }));
  const shapes = [solid, inColour, changed, taken].find((some) => some.length > 0) ?? [];
  const place = warp(before, board);
  return shapes.map((shape) => ({
    ...withPoints(shape, pointsOf(shape).map(place)),
    data: { part: "ghost" },
  }));
}

/**
 * A view that lays out a whole game at once may draw one position in two ways. This takes each disc of one drawing to
 * its place in the other, and the points between go with the nearest discs.
 */
function warp(from: ReadonlyMap<string, Shape>, to: ReadonlyMap<string, Shape>): (point: Point) => Point {
  const pairs = [...from.values()].flatMap((source) => {
    const target = to.get(source.id);
    return source.kind === "circle" && target?.kind === "circle" ? { source, target } : [];
  });
  if (pairs.every(({ source, target }) => distance(source, target) === 0)) return (point) => point;
  return (point) => {
    const sum = { x: 0, y: 0, weight: 0 };
    for (const { source, target } of pairs) {
      const weight = 1 / (distance(point, source) ** 2 + 1e-6);
      sum.x += weight * (target.x - source.x);
      sum.y += weight * (target.y - source.y);
      sum.weight += weight;
    }
    return { x: hundredths(point.x + sum.x / sum.weight), y: hundredths(point.y + sum.y / sum.weight) };
  };
}

function pointsOf(shape: Shape): Point[] {
  if (!("points" in shape)) return [{ x: shape.x, y: shape.y }];
  return range(shape.points.length / 2).map((at) => ({ x: shape.points[2 * at], y: shape.points[2 * at + 1] }));
}

function withPoints(shape: Shape, points: Point[]): Shape {
  return "points" in shape ? { ...shape, points: points.flatMap(({ x, y }) => [x, y]) } : { ...shape, ...points[0] };
}
