// Brings the later curves of a drawn game onto the picture of an earlier step, whose spots and curves stand elsewhere.
import { type Box, between, type Point, range } from "../../../base/geometry.js";
import type { Ink } from "../../../game/playable.js";

type Drawing = Pick<Ink, "places" | "curves">;
type Pin = [from: Point, to: Point];

/** The plane is stretched a little at a time, so that it does not fold. */
const STRETCHES = 12;
const PINS_A_CURVE = 24;
const PINS_A_SIDE = 24;

/** The curves that `last` has beyond those of `shown`, as if on a rubber sheet that takes the one to the other. */
export function carried(last: Drawing, shown: Drawing, box: Box): Point[][] {
  const pins = [
    ...shown.places.map((place, index): Pin => [last.places[index], place]),
    ...shown.curves.flatMap((curve, index) =>
      range(PINS_A_CURVE + 1).map((pin): Pin => {
        return [pointAlong(last.curves[index], pin / PINS_A_CURVE), pointAlong(curve, pin / PINS_A_CURVE)];
      }),
    ),
    ...edgeOf(box).map((point): Pin => [point, point]),
  ];
  const shiftOf = (knot: Point): Point => {
    const { x, y } = range(STRETCHES).reduce((at, step) => stretched(at, pins, step), knot);
    return { x: x - knot.x, y: y - knot.y };
  };
  return last.curves.slice(shown.curves.length).map((curve) => {
    const shifts = evenedOut(curve.map(shiftOf));
    return curve.map(({ x, y }, knot) => ({ x: x + shifts[knot].x, y: y + shifts[knot].y }));
  });
}

/** The sheet stretches unevenly near a pin, which would dent a curve. The shifts of its three spots stay. */
function evenedOut(shifts: Point[]): Point[] {
  const middle = shifts.length >> 1;
  const even = (all: Point[]): Point[] =>
    all.map((own, knot) => (knot % middle === 0 ? own : between(own, between(all[knot - 1], all[knot + 1], 0.5), 0.5)));
  return range(Math.ceil((middle * middle) / 5)).reduce(even, shifts);
}

/** A point goes as the pins near it do. */
function stretched({ x, y }: Point, pins: readonly Pin[], step: number): Point {
  const pull = { x: 0, y: 0, weight: 0 };
  for (const [from, to] of pins) {
    const at = between(from, to, step / STRETCHES);
    const square = (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y) + 1;
    const weight = 1 / (square * square);
    pull.x += weight * (to.x - from.x);
    pull.y += weight * (to.y - from.y);
    pull.weight += weight;
  }
  return { x: x + pull.x / pull.weight / STRETCHES, y: y + pull.y / pull.weight / STRETCHES };
}

/** For knots that are evenly spaced. */
function pointAlong(knots: readonly Point[], share: number): Point {
  const along = share * (knots.length - 1);
  const index = Math.min(Math.floor(along), knots.length - 2);
  return between(knots[index], knots[index + 1], along - index);
}

function edgeOf({ x, y, width, height }: Box): Point[] {
  return range(PINS_A_SIDE + 1).flatMap((pin) =>
    [0, 1].flatMap((side) => [
      { x: x + (pin / PINS_A_SIDE) * width, y: y + side * height },
      { x: x + side * width, y: y + (pin / PINS_A_SIDE) * height },
    ]),
  );
}
