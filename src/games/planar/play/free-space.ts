// The space between a sheet's ink, and the cheapest ways through it.
import Constrainautor from "@kninnug/constrainautor";
import Delaunator from "delaunator";
import { between, clamp, distance, type Point, sideOf } from "../../../base/geometry.js";
import { lengthOf, type Polyline, type Sheet, segmentsOf } from "./sheet.js";

/** A corner of the ink: its point, and the next point along the line that it opens anticlockwise from. */
export type Angle = { point: Point; ahead?: Point };

const next = (side: number): number => (side % 3 === 2 ? side - 2 : side + 1);
const previous = (side: number): number => next(next(side));
/** How much a narrow gap counts against a way, in units of length. */
const NARROWNESS = 0.4;
const STRAIGHTENING_PASSES = 30;

/**
 * The sheet cut into anticlockwise triangles, none of which crosses the ink. Triangle t has the sides 3t to 3t + 2,
 * and a side's number also names the angle at which it starts.
 */
export class FreeSpace {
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
