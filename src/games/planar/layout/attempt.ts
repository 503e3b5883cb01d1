// Draws a move that breaks the rules. It has no place in the plane map, so it is routed over the finished picture.

import { cos, pow, sin } from "../../../base/elementary.js";
import {
  type Box,
  between,
  clamp,
  distance,
  distanceToSegment,
  hundredths,
  lerp,
  type Point,
  range,
  sideOf,
} from "../../../base/geometry.js";
import type { Player } from "../../../base/players.js";
import type { Stage } from "../../../game/stage.js";
import { polyline } from "../../../picture/shapes.js";
import { disc, type Stroke, strokesAlong } from "../../../picture/strokes.js";
import { type FittedLayout, inkOf, type Keyframe, tipsOf } from "./board.js";
import { curveId, DRAW_END, grow } from "./script.js";
import { pointOf } from "./skeleton.js";

export interface Attempt {
  /** Each is a spot, a cross, or one arm of a cross. */
  readonly ends: readonly { readonly vertex: number; readonly index?: number }[];
  /** Which end cannot take the curve. If both can, the curve must cross another. */
  readonly blocked?: number;
}

/** A dotted curve, and a sign where it fails. It is the move after the last. */
export function scriptAttempt(
  stage: Stage,
  board: FittedLayout,
  last: Keyframe,
  attempt: Attempt,
  mover: Player,
): void {
  const { pen, radius, unit } = board.sizes;
  const { curves } = board.skeleton;
  const nodes = attempt.ends.map(({ vertex, index }) => (index === undefined ? vertex : tipsOf(board, vertex)[index]));
  const [from, to] = nodes.map((node) => pointOf(last.pose, node));
  const room = new Room(stage.box, inkOf(board, last), unit);
  const vertices = Array.from(last.mesh.spots, (spot) => pointOf(last.pose, spot));
  const route = nodes[0] === nodes[1] ? loopAt(from, room) : smoothed(cheapestWay(from, to, room, vertices), room);

  const r = hundredths(Math.max(radius, 2.6 * pen));
  const fromBlocked = attempt.blocked === 0 && nodes[0] !== nodes[1] ? route : route.toReversed();
  const beforeEnd = fromBlocked.find((point) => distance(point, fromBlocked[0]) > 1.1 * r + radius);
  const { x, y } =
    (attempt.blocked === undefined ? firstCrossing(route, last, nodes) : beforeEnd) ?? route[route.length >> 1];
  const at = { x: hundredths(x), y: hundredths(y) };

  const beat = stage.move(curves + 1);
  if (curves > 0) beat.set(curveId(curves), { width: pen });
  const line = polyline(route.map((point) => ({ x: hundredths(point.x), y: hundredths(point.y) })));
  const dots = { width: hundredths(1.25 * pen), dash: [hundredths(0.1 * pen), hundredths(2.3 * pen)] };
  const data = { illegal: "curve" };
  beat.add({ id: "illegal", ...line, layer: 0.5, stroke: stage.look.plain ? "ink" : mover, ...dots, drawn: 0, data });
  beat.tween("illegal", { drawn: 1 }, { to: DRAW_END });
  // On a disc, as a bare × would look like a cross of Brussels Sprouts.
  grow(beat, { id: "illegal-sign", kind: "circle", layer: 4, ...at, r, fill: "wrong", data: { illegal: "sign" } }, at);
  const points = [-1, -1, 1, 1, -1, 1, 1, -1].map((side, index) => hundredths((index % 2 ? y : x) + 0.4 * r * side));
  const bars = { commands: "MLML", points, stroke: "background" } as const;
  grow(beat, { id: "illegal-bars", kind: "path", layer: 4, ...bars, width: hundredths(0.28 * r) }, at);

  last.taken.push(disc(at, r), ...strokesAlong(line, pen));
}

/** A grid of distances to the nearest ink or edge of the board. */
class Room {
  /** Distances are cut off here. */
  readonly ample: number;
  readonly cell: number;
  readonly columns: number;
  readonly gaps: number[];
  /** For each cell, the segments that a step from it may cross. */
  readonly segments: Point[][][];

  constructor(
    readonly box: Box,
    ink: readonly Stroke[],
    unit: number,
  ) {
    const side = Math.sqrt(box.width * box.height);
    this.ample = Math.min(0.6 * unit, side / 5);
    this.cell = Math.max(this.ample / 6, side / 200);
    this.columns = Math.floor(box.width / this.cell) + 1;
    this.gaps = range(this.columns * (Math.floor(box.height / this.cell) + 1)).map((index) => {
      const { x, y } = this.pointAt(index);
      return Math.min(this.ample, 2 * Math.min(x - box.x, y - box.y, box.x + box.width - x, box.y + box.height - y));
    });
    this.segments = this.gaps.map(() => []);
    for (const { from: a, to: b, radius } of ink) {
      for (const index of this.around(this.indexAt(a), Math.ceil((this.ample + radius + distance(a, b)) / this.cell))) {
        const gap = distanceToSegment(this.pointAt(index), a, b);
        this.gaps[index] = clamp(gap - radius, 0, this.gaps[index]);
        if (gap < 1.5 * this.cell) this.segments[index].push([a, b]);
      }
    }
  }

  pointAt(index: number): Point {
    const { box, cell, columns } = this;
    return { x: box.x + (index % columns) * cell, y: box.y + Math.floor(index / columns) * cell };
  }

  indexAt({ x, y }: Point): number {
    const { box, cell, columns, gaps } = this;
    const row = clamp(Math.round((y - box.y) / cell), 0, gaps.length / columns - 1);
    return row * columns + clamp(Math.round((x - box.x) / cell), 0, columns - 1);
  }

  /** The cells within `reach` rows and columns. */
  around(index: number, reach: number): number[] {
    const { columns, gaps } = this;
    const column = index % columns;
    const cells: number[] = [];
    for (let row = index - column - reach * columns; row <= index + reach * columns; row += columns) {
      if (row < 0 || row >= gaps.length) continue;
      for (let at = Math.max(0, column - reach); at <= Math.min(columns - 1, column + reach); at++)
        cells.push(row + at);
    }
    return cells;
  }

  /** From 0 with ample room to 1 on ink, and continuous between the cells. */
  crowding(x: number, y: number): number {
    const corner = this.pointAt(this.indexAt({ x: x - this.cell / 2, y: y - this.cell / 2 }));
    const gap = (across: number, down: number): number =>
      this.gaps[this.indexAt({ x: corner.x + across * this.cell, y: corner.y + down * this.cell })];
    const across = clamp((x - corner.x) / this.cell, 0, 1);
    const down = clamp((y - corner.y) / this.cell, 0, 1);
    return 1 - lerp(lerp(gap(0, 0), gap(1, 0), across), lerp(gap(0, 1), gap(1, 1), across), down) / this.ample;
  }
}

/** In steps through open space. A crossing is so dear that the way has as few as it can, and is dearer by a vertex. */
const CROSSING = 5000;
const CROSSING_AT_VERTEX = 60;

function cheapestWay(from: Point, to: Point, room: Room, vertices: readonly Point[]): Point[] {
  const priceOf = (index: number, next: number): number => {
    const p = room.pointAt(index);
    const q = room.pointAt(next);
    const walk = ((1 + 5 * pow(1 - room.gaps[next] / room.ample, 3)) * distance(p, q)) / room.cell;
    const crossed = room.segments[index].filter(([a, b]) => crossingOf(p, q, a, b)).length;
    if (crossed === 0) return walk;
    const nearest = Math.min(...vertices.map((vertex) => distance(vertex, p)));
    return walk + crossed * CROSSING + CROSSING_AT_VERTEX * Math.max(0, 1 - nearest / room.ample);
  };
  // The way may leave by any corner of its end, so it starts from all the cells round it.
  // A set is visited in the order of adding, so a cell whose cost falls again joins the end of the queue.
  const waiting = new Set(room.around(room.indexAt(from), 1));
  const costs = room.gaps.map((_, index) => (waiting.has(index) ? 0 : Infinity));
  const cameFrom = new Int32Array(costs.length).fill(-1);
  for (const index of waiting) {
    waiting.delete(index);
    for (const next of room.around(index, 1)) {
      if (costs[next] <= costs[index]) continue;
      const cost = costs[index] + priceOf(index, next);
      if (cost >= costs[next]) continue;
      costs[next] = cost;
      cameFrom[next] = index;
      waiting.add(next);
    }
  }
  const way = [to];
  const end = room.around(room.indexAt(to), 1).reduce((a, b) => (costs[b] < costs[a] ? b : a));
  for (let index = end; index >= 0; index = cameFrom[index]) way.push(room.pointAt(index));
  return [...way, from].reverse();
}

/** Pulls a way taut, while ink pushes it sideways. */
function smoothed(way: Point[], room: Room): Point[] {
  const { cell } = room;
  let points = way;
  for (let round = 160; round > 0; round--) {
    const push = round > 6 ? 1.2 * room.ample : 0;
    points = points.map((point, index, all) => {
      const before = all[index - 1];
      const after = all[index + 1];
      if (!before || !after) return point;
      const { x, y } = between(point, between(before, after, 0.5), 0.6);
      const length = distance(before, after) || 1;
      const dx = (before.y - after.y) / length;
      const dy = (after.x - before.x) / length;
      const crowding = (side: number): number => pow(room.crowding(x + side * dx, y + side * dy), 3);
      const shift = (push * (crowding(-cell / 2) - crowding(cell / 2))) / 4;
      return { x: x + shift * dx, y: y + shift * dy };
    });
  }
  return points;
}

/** A petal, in the direction that has most room. */
function loopAt(at: Point, room: Room): Point[] {
  const petals = [2, 1.5, 1.1].flatMap((size) =>
    range(24).map((turn) => {
      const points = range(41).map((step) => {
        const angle = (turn * Math.PI) / 12 + (step / 40 - 0.5) * 1.5;
        const out = size * room.ample * sin((step * Math.PI) / 40);
        return { x: at.x + out * cos(angle), y: at.y + out * sin(angle) };
      });
      return {
        points,
        cost: points.slice(4, -4).reduce((sum, { x, y }) => sum + pow(room.crowding(x, y), 8), -3 * size),
      };
    }),
  );
  return petals.reduce((a, b) => (b.cost < a.cost ? b : a)).points;
}

/** Where a route first passes from one region to another, apart from the edges at its own `ends`. */
function firstCrossing(route: readonly Point[], { pose, mesh }: Keyframe, ends: readonly number[]): Point | undefined {
  const walls = range(mesh.tails.length)
    .filter((segment) => mesh.lefts[segment] !== mesh.rights[segment])
    .map((segment) => [mesh.tails[segment], mesh.heads[segment]])
    .filter((nodes) => !nodes.some((node) => ends.includes(node)))
    .map((nodes) => nodes.map((node) => pointOf(pose, node)));
  return route.slice(1).flatMap((q, index) => walls.flatMap(([a, b]) => crossingOf(route[index], q, a, b) ?? []))[0];
}

/** Where the segment from p to q crosses that from a to b, if it does. */
function crossingOf(p: Point, q: Point, a: Point, b: Point): Point | undefined {
  const before = sideOf(a, b, p);
  const after = sideOf(a, b, q);
  const crosses = before > 0 !== after > 0 && sideOf(p, q, a) > 0 !== sideOf(p, q, b) > 0;
  return crosses ? between(p, q, before / (before - after)) : undefined;
}
