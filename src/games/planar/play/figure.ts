// The geometry of a figure that a scene gives: its curves smoothed, their ends on spots, and a new spot on each.

import { InputError } from "../../../base/errors.js";
import { between, boxRound, centre, clamp, distance, type Point, range, shareAlong } from "../../../base/geometry.js";
import type { GivenDrawing } from "../../../game/rules.js";
import { onCurve } from "../../../picture/shapes.js";
import { smoothThrough } from "../layout/board.js";
import { MARGIN } from "./settle.js";
import { HALF, leastGapAmong, lengthOf, type Polyline, type Sheet, segmentsOf } from "./sheet.js";

/** In pixels of the sheet: the longest step of a smoothed curve, and how near two points count as one. */
const STEP = 12;
const SAME = 1.5;
/** How far a curve may end from its spot. At a cross it may end at the tip of an arm, from this far out. */
const REACH = { spot: 16, cross: 45, tip: 6 };
/** Room to play on is left round a figure: this share of the usual distance between its spots. */
const ROOM = { unplayed: 0.7, played: 0.3 };
const MOST_INK = 100;

/** A fault in the curve at `index`. */
export class CurveFault extends InputError {
  constructor(
    readonly index: number,
    fault: string,
  ) {
    super(`curves: move ${index + 1} ${fault}`, { field: "curves" });
  }
}

export class Figure {
  /** For each spot or cross. */
  readonly centres: Point[];
  /** For each curve, the points that it passes through. Its ends and its new spot are the very objects in `centres`. */
  readonly knots: Point[][] = [];
  /** For each curve, the spots at its two ends. */
  readonly ends: number[][] = [];
  readonly half: Point;
  private readonly starts: number;
  private readonly middle: Point;
  private readonly scale: number;

  /** `ease` is as for `smoothThrough`. */
  constructor(
    { places, curves, bounds: corners }: GivenDrawing,
    private readonly crosses: boolean,
    private readonly ease: number,
  ) {
    const bounds = boxRound([...places, ...curves.flat(), ...(corners ?? [])]);
    const size = Math.max(bounds.width, bounds.height) || 1;
    const room = (ROOM[curves.length > 0 ? "played" : "unplayed"] * size) / Math.sqrt(places.length + curves.length);
    const [across, up] = [bounds.width, bounds.height].map((side) =>
      corners ? side / 2 : Math.max(side, size / 3) / 2 + room,
    );
    const margin = corners ? 0 : MARGIN;
    this.starts = places.length;
    this.middle = centre(bounds);
    this.scale = (HALF - margin) / Math.sqrt(across * up);
    this.half = { x: across * this.scale + margin, y: up * this.scale + margin };

    const onSheet = ({ x, y }: Point): Point => ({
      x: (x - this.middle.x) * this.scale,
      y: (y - this.middle.y) * this.scale,
    });
    this.centres = places.map(onSheet);
    const given = curves.map((curve) => curve.map(onSheet));
    if (given.reduce((sum, points) => sum + lengthOf(points), 0) > MOST_INK * 2 * HALF) {
      throw new InputError(
        `curves: they are too long to tell apart, at over ${MOST_INK} times the figure's size in all.`,
      );
    }
    for (const points of given) this.add(points);
    // A spot at which no later curve ends is at its curve's middle point, or between the two middle ones.
    given.forEach((points, curve) => {
      if (this.centres[this.starts + curve]) return;
      const middle = between(points[(points.length - 1) >> 1], points[points.length >> 1], 0.5);
      const { piece, share } = this.nearestOn(curve, middle, 0);
      this.putSpot(curve, piece, onCurve(smoothThrough(this.knots[curve], ease)[piece], share));
    });
  }

  /** A point in the scene's own units. */
  written({ x, y }: Point): string {
    const digits = clamp(String(Math.round(this.scale)).length, 0, 20);
    const given = [this.middle.x + x / this.scale, this.middle.y + y / this.scale];
    return `(${given.map((value) => Number(value.toFixed(digits))).join(", ")})`;
  }

  /** Short steps through some knots, without the first and last `trimmed` pieces. */
  smoothed(knots: Polyline, trimmed = 0): Point[] {
    const pieces = smoothThrough(knots, this.ease).slice(trimmed, knots.length - 1 - trimmed);
    const steps = pieces.flatMap((piece, index) => {
      const count = Math.max(pieces.length < 4 ? 2 : 1, Math.ceil(distance(piece[0], piece[3]) / STEP));
      return [...range(count - 1).map((step) => onCurve(piece, (step + 1) / count)), knots[trimmed + index + 1]];
    });
    return [knots[trimmed], ...steps];
  }

  leastGap(): number {
    const halves = this.knots.flatMap((knots, curve) => this.halvesOf(this.smoothed(knots), curve));
    return leastGapAmong(this.centres, halves);
  }

  /** A curve's points up to its new spot, and from it on. */
  halvesOf(points: Polyline, curve: number): Polyline[] {
    const middle = points.indexOf(this.centres[this.starts + curve]);
    return [points.slice(0, middle + 1), points.slice(middle)];
  }

  private add(points: Polyline): void {
    const curve = this.knots.length;
    const tips = [points[0], points[points.length - 1]];
    const ends = tips.map((tip, end) => this.spotAt(tip, end === 0 ? "starts" : "ends"));
    const [from, to] = ends.map((spot) => this.centres[spot]);
    const isTip = (end: number): boolean => this.crosses && distance(tips[end], this.centres[ends[end]]) > REACH.tip;
    const knots = [from];
    for (const point of points.slice(isTip(0) ? 0 : 1, isTip(1) ? undefined : -1)) {
      if (distance(point, knots[knots.length - 1]) > SAME) knots.push(point);
    }
    if (knots.length > 1 && distance(knots[knots.length - 1], to) <= SAME) knots.pop();
    if (from === to && knots.length === 1) {
      throw new CurveFault(curve, `is a loop at ${this.written(from)} with no point to pass through.`);
    }
    if (from === to && knots.length === 2) knots.splice(1, 1, ...roundFrom(from, knots[1]));
    this.knots.push([...knots, to]);
    this.ends.push(ends);
  }

  /** The spot at a curve's end. The first end to meet an earlier curve says where that curve's spot is. */
  private spotAt(end: Point, verb: string): number {
    const reach = REACH[this.crosses ? "cross" : "spot"];
    const [fixed] = this.centres.flatMap((at, spot) => ({ at, spot, gap: distance(at, end) })).sort(byGap);
    // Rounding may put an end nearer to a curve that leaves the spot than to the spot itself.
    if (fixed.gap <= 2 * SAME) return fixed.spot;
    const [onCurve] = range(this.knots.length)
      .filter((curve) => !this.centres[this.starts + curve])
      .flatMap((curve) => [this.ease, 0].map((ease) => ({ curve, ...this.nearestOn(curve, end, ease) })))
      .sort(byGap);
    const beatsSpot = onCurve && (fixed.gap > reach || onCurve.gap < (this.crosses ? 0.7 : 0.1) * fixed.gap);
    if (beatsSpot && onCurve.gap <= reach) return this.putSpot(onCurve.curve, onCurve.piece, onCurve.at);
    if (fixed.gap <= reach) return fixed.spot;
    const noun = this.crosses ? "cross" : "spot";
    const nearest = `The nearest is ${noun} ${fixed.spot + 1}, at ${this.written(fixed.at)}.`;
    throw new CurveFault(this.knots.length, `${verb} at ${this.written(end)}, where there is no ${noun}. ${nearest}`);
  }

  private nearestOn(curve: number, to: Point, ease: number): { piece: number; share: number; at: Point; gap: number } {
    const parts = ease === 0 ? 1 : 12;
    const near = smoothThrough(this.knots[curve], ease).flatMap((bezier, piece) =>
      segmentsOf([range(parts + 1).map((part) => onCurve(bezier, part / parts))]).map(([a, b]) => {
        const share = shareAlong(to, a, b);
        const at = between(a, b, share);
        return { piece, share, at, gap: distance(at, to) };
      }),
    );
    return near.sort(byGap)[0];
  }

  private putSpot(curve: number, piece: number, at: Point): number {
    const knots = this.knots[curve];
    const same = knots.slice(1, -1).find((knot) => distance(knot, at) <= 2 * SAME);
    if (!same) knots.splice(piece + 1, 0, at);
    this.centres[this.starts + curve] = same ?? at;
    return this.starts + curve;
  }
}

function byGap(a: { gap: number }, b: { gap: number }): number {
  return a.gap - b.gap;
}

/** A loop with one point to pass through is the circle with that diameter. */
function roundFrom(spot: Point, far: Point): Point[] {
  const { x, y } = between(spot, far, 0.5);
  const side = (sign: number): Point => ({ x: x + sign * (far.y - y), y: y - sign * (far.x - x) });
  return [side(1), far, side(-1)];
}

/** The `places` and `curves` that draw a sheet. Each curve has its new spot as its middle point. */
export function figureOf({ places, lines, skeleton }: Sheet): { places: number[][]; curves: number[][][] } {
  // Adding 0 turns -0 into 0.
  const pair = ({ x, y }: Point): number[] => [x, y].map((value) => Math.round(10 * value) / 10 + 0);
  const curves = range(skeleton.curves).map((curve) => {
    const halves = lines.slice(2 * curve, 2 * curve + 2);
    const steps = Math.max(...halves.map(({ length }) => length - 1));
    const after = halves.flatMap((half) =>
      smoothThrough(half, 1).flatMap((piece, index, { length }) => {
        const count = Math.floor(((index + 1) * steps) / length) - Math.floor((index * steps) / length);
        return range(count).map((step) => onCurve(piece, (step + 1) / count));
      }),
    );
    return [halves[0][0], ...after].map(pair);
  });
  return { places: places.slice(0, skeleton.map.starts).map(pair), curves };
}
