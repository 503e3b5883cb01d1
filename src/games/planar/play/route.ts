// From a move to a stroke that makes it.
//
// A join is the cheapest way through a triangulation of the free space. For a curve that splits its region, each other
// boundary is first tied to the side where it belongs by such a join, in ink that is then thrown away. No way that is
// left can put a boundary on the wrong side.

import { atan2 } from "../../../base/elementary.js";
import { bearing, distance, type Point, range, segmentsCross, towards } from "../../../base/geometry.js";
import { type Corner, type Curve, NO_DART, regionOf } from "../map.js";
import { bystanders, SIDES, type Side, splits } from "../splits.js";
import { type Angle, FreeSpace } from "./free-space.js";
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
