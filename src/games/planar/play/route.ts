// From a move to a stroke that makes it.
//
// A join is the cheapest way through a triangulation of the free space. For a curve that splits its region, each other
// boundary is first tied to the side where it belongs by such a join, in ink that is then thrown away. No way that is
// left can put a boundary on the wrong side.

import Constrainautor from "@kninnug/constrainautor";
import Delaunator from "delaunator";
import { atan2 } from "../../../base/elementary.js";
import {
  bearing,
  between,
  clamp,
  distance,
  type Point,
  range,
  segmentsCross,
  sideOf,
  towards,
} from "../../../base/geometry.js";
import { type Corner, type Curve, NO_DART, regionOf } from "../map.js";
import { bystanders, SIDES, type Side, splits } from "../splits.js";
import {
  angleBetween,
  isSameCorner,
  lengthOf,
  lineOf,
  type Polyline,
  roomAt,
  type Sheet,
  segmentsOf,
} from "./sheet.js";

/** A corner of the ink: its point, and the next point along the line that it opens anticlockwise from. */
type Angle = { point: Point; ahead?: Point };

/** A stroke from vertex to vertex that crosses nothing. `inside` asks that one side of it be the closed one. */
export function route(sheet: Sheet, curve: Curve, inside?: Side): Polyline {
  const { map, outer } = sheet.skeleton;
  const angleOf = ({ vertex, dart }: Corner): Angle => ({
    point: sheet.places[vertex],
    ahead: dart === NO_DART ? undefined : lineOf(sheet, dart)[1],
  });
  if (!splits(map, curve)) {
    const space = new FreeSpace(sheet, [frameOf(sheet, [])]);
    return space.join(space.fan(angleOf(curve.from)), space.fan(angleOf(curve.to)));
  }

  const others: Record<Side, Angle[]> = { left: [], right: [] };
  for (const [first] of bystanders(map, curve)) {
    others[curve.left.includes(first.vertex) ? "left" : "right"].push(angleOf(first));
  }
  const stubs = stubsOf(sheet, curve, others, inside);
  const frame = frameOf(sheet, stubs);
  if (inside && regionOf(map, curve.from) === outer) {
    others[inside === "left" ? "right" : "left"].push({ point: frame[0], ahead: frame[1] });
  }
  const [start, end] = stubs.map(([place, tip]) => ({ point: tip, ahead: place }));

  // The side that is tied first gets the straighter ties, so both orders are tried.
  const orders = others.left.length > 0 && others.right.length > 0 ? [SIDES, SIDES.toReversed()] : [SIDES];
  const strokes = orders.map((order) => {
    const ink: Polyline[] = [frame, ...stubs];
    let space = new FreeSpace(sheet, ink);
    for (const side of order) {
      for (const _ of others[side]) {
        const [first, last] = side === "left" ? [end, start] : [start, end];
        const own = space.boundary(first);
        const arc = own.slice(
          0,
          own.findIndex((angle) => space.pointOf(angle) === last.point),
        );
        const loose = others[side].map((angle) => space.boundary(angle)).filter(([angle]) => !own.includes(angle));
        ink.push(
          space.join(
            loose.flat(),
            arc.filter((angle) => space.pointOf(angle) !== first.point),
          ),
        );
        space = new FreeSpace(sheet, ink);
      }
    }
    return [stubs[0][0], ...space.join(space.fan(start), space.fan(end)), stubs[1][0]];
  });
  return strokes.sort((a, b) => lengthOf(a) - lengthOf(b))[0];
}

/** The first and last steps of a splitting curve. They give each of its sides some ink to tie boundaries to. */
function stubsOf(sheet: Sheet, { from, to }: Curve, others: Record<Side, Angle[]>, inside?: Side): Polyline[] {
  const isLoop = isSameCorner(from, to);
  const share = from.vertex === to.vertex ? 0.75 : 0.4;
  return [from, to].map(({ vertex, dart }, end) => {
    const place = sheet.places[vertex];
    if (dart === NO_DART) {
      // A lone spot's loop opens towards what it is to enclose, or away from everything.
      const side = inside ?? (others.left.length <= others.right.length ? "left" : "right");
      const aim = others[side][0] ? bearing(place, others[side][0].point) : atan2(place.y, place.x);
      return stubAt(sheet, place, aim + ((end === 0) === (side === "left") ? -0.6 : 0.6), share);
    }
    const darts = sheet.skeleton.map.rotations[vertex];
    const [opens, closes] = [dart, darts[(darts.indexOf(dart) + 1) % darts.length]].map((each) =>
      bearing(place, lineOf(sheet, each)[1]),
    );
    const width = darts.length === 1 ? 2 * Math.PI : angleBetween(opens, closes);
    const aside = isLoop ? (2 * end - 1) * Math.min(0.6, width / 6) : 0;
    return stubAt(sheet, place, opens + width / 2 + aside, share);
  });
}

/** It takes a `share` of the room at its place. The lines that leave there count only where they are in its way. */
function stubAt({ places, lines, unit }: Sheet, place: Point, heading: number, share: number): Polyline {
  const others = lines.filter((line) => !line.includes(place));
  const least = Math.min(0.8 * unit, share * roomAt(place, places, lines));
  const isClear = (tip: Point): boolean =>
    roomAt(tip, places, lines) > distance(place, tip) / 4 &&
    !segmentsOf(lines).some(([a, b]) => segmentsCross(place, tip, a, b));
  let length = Math.min(0.4 * unit, share * roomAt(place, places, others));
  while (length > least && !isClear(towards(place, heading, length))) length *= 0.7;
  return [place, towards(place, heading, Math.max(least, length))];
}

/** Runs anticlockwise round all the ink. Its sides bow out, so that no three of its points lie in a line. */
function frameOf({ places, lines, unit, half }: Sheet, moreInk: readonly Polyline[]): Polyline {
  const ink = [...places, ...lines.flat(), ...moreInk.flat()];
  const reach = (axis: keyof Point): number =>
    ink.reduce((most, point) => Math.max(most, Math.abs(point[axis]) + 4), half[axis] - 10);
  const halves = [reach("x"), reach("y")];
  const points = range(4).flatMap((quarter) => {
    const cos = [1, 0, -1, 0][quarter];
    const sin = [0, 1, 0, -1][quarter];
    const along = halves[quarter % 2];
    const count = Math.ceil((2 * along) / unit);
    return range(count)
      .map((step) => (2 * step) / count - 1)
      .map((share) => ({ x: along * share, y: share ** 2 - 1 - halves[1 - (quarter % 2)] }))
      .map(({ x, y }) => ({ x: cos * x - sin * y, y: sin * x + cos * y }));
  });
  return [...points, points[0]];
}

const next = (side: number): number => (side % 3 === 2 ? side - 2 : side + 1);
const previous = (side: number): number => next(next(side));

/** How much a narrow gap counts against a way, in units of length. */
const NARROWNESS = 0.4;
const STRAIGHTENING_PASSES = 30;

/**
 * The sheet cut into anticlockwise triangles, none of which crosses the ink. Triangle t has the sides 3t to 3t + 2,
 * and a side's number also names the angle at which it starts.
 */
class FreeSpace {
  private readonly points: Point[];
  private readonly starts: Uint32Array;
  private readonly twins: Int32Array;
  private readonly isWall: (side: number) => boolean;
  private readonly unit: number;

  constructor({ places, lines, unit }: Sheet, moreInk: readonly Polyline[]) {
    const ink = [...lines, ...moreInk];
    this.points = [...new Set([...places, ...ink.flat()])];
    const numbers = new Map(this.points.map((point, number) => [point, number]));
    const walls = segmentsOf(ink).map(([a, b]): [number, number] => [numbers.get(a) ?? 0, numbers.get(b) ?? 0]);
    // Delaunator takes y to grow downwards.
    const mesh = new Delaunator(this.points.flatMap(({ x, y }) => [x, -y]));
    const constraints = new Constrainautor(mesh, walls);
    this.starts = mesh.triangles;
    this.twins = mesh.halfedges;
    this.isWall = (side) => this.twins[side] < 0 || constraints.isConstrained(side);
    this.unit = unit;
  }

  pointOf(angle: number): Point {
    return this.points[this.starts[angle]];
  }

  /** The angles of triangles all the way round a boundary, with the free space on the left. */
  boundary({ point, ahead }: Angle): number[] {
    const isFirst = (side: number): boolean =>
      this.pointOf(side) === point && (!ahead || this.pointOf(next(side)) === ahead);
    const angles = [this.starts.findIndex((_, side) => isFirst(side))];
    if (angles[0] < 0) throw new Error("A curve's end is not in the drawing.");
    for (;;) {
      const last = angles[angles.length - 1];
      const following = next(this.isWall(last) ? last : this.twins[last]);
      if (following === angles[0]) return angles;
      angles.push(following);
    }
  }

  /** The angles of triangles that fill one corner of the ink. */
  fan(corner: Angle): number[] {
    const [first, ...rest] = this.boundary(corner);
    return [first, ...rest.slice(rest.findLastIndex((angle) => this.pointOf(angle) !== corner.point) + 1)];
  }

  /** The cheapest way from one of `sources` to one of `goals`, by Dijkstra's method. It passes no triangle twice. */
  join(sources: readonly number[], goals: readonly number[]): Polyline {
    type Way = { cost: number; at: Point; side: number; start: number; before?: Way };
    const isGoal = new Set(goals);
    const passed = new Set(sources.map((angle) => Math.floor(angle / 3)));
    const open: Way[] = [];
    let best: { cost: number; line(): Polyline } | undefined;
    const offer = (cost: number, line: () => Polyline): void => {
      if (!best || cost < best.cost) best = { cost, line };
    };
    const cross = (side: number, from: Pick<Way, "cost" | "at" | "start">, before?: Way): void => {
      if (this.isWall(side)) return;
      const [a, b] = this.endsOf(side);
      const at = between(a, b, 0.5);
      const cost = from.cost + distance(from.at, at) + (NARROWNESS * this.unit ** 2) / distance(a, b);
      open.push({ cost, at, side, start: from.start, before });
    };

    for (const start of sources) {
      const at = this.pointOf(start);
      cross(next(start), { cost: 0, at, start });
      const centre = between(at, between(...this.endsOf(next(start)), 0.5), 2 / 3);
      for (const goal of [next(start), previous(start)].filter((angle) => isGoal.has(angle))) {
        const line = [at, centre, this.pointOf(goal)];
        offer(lengthOf(line), () => line);
      }
    }
    while (open.length > 0) {
      const cheapest = open.reduce((least, { cost }, index) => (cost < open[least].cost ? index : least), 0);
      const [way] = open.splice(cheapest, 1);
      if (best && way.cost >= best.cost) break;
      const entry = this.twins[way.side];
      if (passed.has(Math.floor(entry / 3))) continue;
      passed.add(Math.floor(entry / 3));
      cross(next(entry), way, way);
      cross(previous(entry), way, way);
      if (!isGoal.has(previous(entry))) continue;
      const end = this.pointOf(previous(entry));
      const sidesTo = ({ before, side }: Way): number[] => [...(before ? sidesTo(before) : []), side];
      offer(way.cost + distance(way.at, end), () => this.straightened(this.pointOf(way.start), sidesTo(way), end));
    }
    if (!best) throw new Error("The ends of a curve are not in one region of the drawing.");
    return best.line();
  }

  private endsOf(side: number): [Point, Point] {
    return [this.pointOf(side), this.pointOf(next(side))];
  }

  /** A line through these sides. Each of its points slides along its side to where the line is straightest. */
  private straightened(start: Point, sides: readonly number[], end: Point): Polyline {
    const gates = sides.map((side) => this.endsOf(side));
    const line = [start, ...gates.map(([a, b]) => between(a, b, 0.5)), end];
    for (let pass = 0; pass < STRAIGHTENING_PASSES; pass++) {
      gates.forEach(([a, b], index) => {
        const [toA, toB] = [a, b].map((post) => sideOf(line[index], line[index + 2], post));
        const clear = Math.min(0.5, (0.8 * this.unit) / distance(a, b));
        if (toA !== toB) line[index + 1] = between(a, b, clamp(toA / (toA - toB), clear, 1 - clear));
      });
    }
    return line;
  }
}
