// A drawing that grows forwards, with no knowledge of the moves to come.
import { pow } from "../../../base/elementary.js";
import {
  bearing,
  between,
  distance,
  distanceToSegment,
  type Point,
  range,
  sideOf,
  towards,
  windingOf,
} from "../../../base/geometry.js";
import {
  ARM,
  type Arms,
  copyOf,
  type Drawing,
  firstNode,
  poseOf,
  type Skeleton,
  skeletonOf,
} from "../layout/skeleton.js";
import { boundaryFrom, type Corner, type Curve, NO_DART, type PlaneMap } from "../map.js";
import { bystanders, namesOf, type Side, splits } from "../splits.js";

/** A sheet lies about the origin, in pixels, with y upwards. This is half of its shorter side, or near that. */
export const HALF = 240;
export const ORIGIN: Point = { x: 0, y: 0 };

export type Polyline = readonly Point[];

export interface PlanePosition {
  readonly map: PlaneMap;
  readonly arms?: Arms;
}

/**
 * A position and its ink. Corners and curves on a sheet are those of its skeleton's map, in which the tip of a free
 * arm is a vertex. So a curve always runs from vertex to vertex, between crosses as between spots.
 */
export interface Sheet {
  readonly skeleton: Skeleton;
  /** For each vertex. */
  readonly places: Polyline;
  /** For each edge, along its even dart. Its two ends are the very objects in `places`. */
  readonly lines: readonly Polyline[];
  /** The range at which lines repel. It shrinks as the sheet fills. */
  readonly unit: number;
  /** Half its width and half its height. */
  readonly half: Point;
}

const TURN = 2 * Math.PI;
export const LARGEST_UNIT = 110;

export function lengthOf(line: Polyline): number {
  return line.slice(1).reduce((sum, point, index) => sum + distance(line[index], point), 0);
}

/** Positive for a closed line that runs anticlockwise. */
export function areaOf(line: Polyline): number {
  return line.slice(1).reduce((sum, point, index) => sum + sideOf(ORIGIN, line[index], point) / 2, 0);
}

/** From 0 up to a whole turn, anticlockwise. */
export function angleBetween(from: number, to: number): number {
  return (to - from + 2 * TURN) % TURN;
}

export function lineOf({ lines }: Pick<Sheet, "lines">, dart: number): Polyline {
  return dart % 2 === 0 ? lines[dart >> 1] : lines[dart >> 1].toReversed();
}

/** The tips of a cross's four arms. */
export function tipsAt(sheet: Sheet, cross: number): Point[] {
  return sheet.skeleton.map.rotations[cross].map((dart) => lineOf(sheet, dart)[1]);
}

export function segmentsOf(lines: readonly Polyline[]): [Point, Point][] {
  return lines.flatMap((line) => line.slice(1).map((point, index): [Point, Point] => [line[index], point]));
}

/** How far a point of the ink is from all ink that does not end at it. */
export function roomAt(point: Point, places: Polyline, lines: readonly Polyline[]): number {
  let toLines = HALF;
  for (const line of lines) {
    for (let end = 1; end < line.length; end++) {
      if (line[end - 1] === point || line[end] === point) continue;
      toLines = Math.min(toLines, distanceToSegment(point, line[end - 1], line[end]));
    }
  }
  return Math.min(toLines, ...places.map((place) => (place === point ? HALF : distance(point, place))));
}

/** The spots or crosses on a ring, with one in its middle where there are many. */
export function firstSheet(start: PlanePosition): Sheet {
  const n = start.map.starts;
  const onRing = n > 6 ? n - 1 : n;
  const radius = HALF * (n === 1 ? 0 : n < 5 ? 0.42 : 0.58);
  const centres = range(n).map((spot) =>
    spot < onRing ? towards(ORIGIN, Math.PI * (0.5 + (1 - 2 * spot) / onRing), radius) : { ...ORIGIN },
  );
  return sheetWith(start, centres, Math.min(LARGEST_UNIT, HALF / pow(n, 0.8)), { x: HALF, y: HALF });
}

/** An opening position with its spots, or upright crosses, at `centres`. */
export function sheetWith({ map, arms }: PlanePosition, centres: Polyline, unit: number, half: Point): Sheet {
  const tips = arms
    ? centres.flatMap((centre) => range(4).map((arm) => towards(centre, (arm * TURN) / 4, ARM * unit)))
    : [];
  const lines = tips.map((tip, index) => [centres[index >> 2], tip]);
  return { skeleton: skeletonOf(map, 0, arms), places: [...centres, ...tips], lines, unit, half };
}

/**
 * The curve that a stroke draws, given that it runs from vertex to vertex and crosses nothing. Undefined for a loop
 * within one corner that runs the wrong way for the map. `inside` is the side that a splitting curve closes off.
 */
export function readStroke(sheet: Sheet, stroke: Polyline): (Curve & { inside?: Side }) | undefined {
  const { map } = sheet.skeleton;
  const [leaving, arriving] = [stroke, stroke.toReversed()].map(([place, next]) => {
    const vertex = sheet.places.indexOf(place);
    const corners = map.rotations[vertex].map((dart) => {
      const past = angleBetween(bearing(place, lineOf(sheet, dart)[1]), bearing(place, next));
      return { corner: { vertex, dart }, past };
    });
    return corners.sort((a, b) => a.past - b.past)[0] ?? { corner: { vertex, dart: NO_DART }, past: 0 };
  });
  const join = { from: leaving.corner, to: arriving.corner };
  if (isSameCorner(join.from, join.to) && leaving.past > arriving.past) return undefined;
  if (!splits(map, join)) return { ...join, left: [] };

  // The stroke and the way back along its boundary have the left side on their left.
  const around = boundaryFrom(map, join.to);
  const back = around.slice(
    0,
    around.findIndex((corner) => isSameCorner(corner, join.from)),
  );
  const ring = [...stroke, ...back.flatMap(({ dart }) => lineOf(sheet, dart))];
  const inside = areaOf(ring) > 0 ? "left" : "right";
  const isLeft = (vertex: number): boolean => (windingOf(ring, sheet.places[vertex]) !== 0) === (inside === "left");
  return { ...join, left: namesOf(bystanders(map, join)).filter(isLeft), inside };
}

export function isSameCorner(a: Corner, b: Corner): boolean {
  return a.vertex === b.vertex && a.dart === b.dart;
}

/** In units. */
export const SPACING = 0.34;
const FEWEST_SEGMENTS = 10;

/** The sheet with a stroke inked, and a new spot or cross halfway along it. `after` is the position that it makes. */
export function inked(sheet: Sheet, stroke: Polyline, after: PlanePosition): Sheet {
  const longest = Math.min(SPACING * sheet.unit, lengthOf(stroke) / FEWEST_SEGMENTS);
  const points = [stroke[0]];
  for (const [a, b] of segmentsOf([thinned(sheet, stroke, longest / 2)])) {
    const pieces = Math.ceil(distance(a, b) / longest);
    points.push(...range(pieces - 1).map((piece) => between(a, b, (piece + 1) / pieces)), b);
  }
  const half = lengthOf(points) / 2;
  const middle = points.findIndex((_, index) => lengthOf(points.slice(0, index + 1)) >= half - longest / 2);
  // A new cross's free arms start as short as they must, and grow as the drawing settles.
  const arm = Math.min(ARM * sheet.unit, roomAt(points[middle], sheet.places, [...sheet.lines, points]) / 2);
  return inkedAt(sheet, points, middle, arm, after);
}

/** A stroke without the points that make steps shorter than `least`, where it can do without. They would crumple it. */
function thinned({ places, lines }: Sheet, stroke: Polyline, least: number): Polyline {
  const kept = [...stroke];
  const ink = [...places, ...lines.flat()];
  for (let index = 1; index < kept.length - 1; index++) {
    const [before, point, after] = kept.slice(index - 1, index + 2);
    if (Math.min(distance(before, point), distance(point, after)) >= least) continue;
    // Nothing may lie in the corner that is cut off, or near the short cut.
    const corner = [before, point, after];
    // Whatever is beyond this reach is outside the corner, and over half as far from the short cut as from its sides.
    const reach = 2 * Math.max(distance(before, point), distance(point, after));
    const isInTheWay = (other: Point): boolean =>
      distance(other, point) <= reach &&
      !corner.includes(other) &&
      (windingOf(corner, other) !== 0 ||
        distanceToSegment(other, before, after) <
          Math.min(...segmentsOf([corner]).map((side) => distanceToSegment(other, ...side))) / 2);
    const isClear = !ink.some(isInTheWay) && !kept.some(isInTheWay);
    if (isClear && before !== after) kept.splice(index--, 1);
  }
  return kept;
}

/** The same, with exactly these points. The new spot is at `points[middle]`, and a cross's free arms are `arm` long. */
export function inkedAt(sheet: Sheet, points: Polyline, middle: number, arm: number, after: PlanePosition): Sheet {
  const { spots, curves, crosses } = sheet.skeleton;
  const centre = points[middle];
  const halves = [points.slice(0, middle + 1), points.slice(middle)];
  const places = [...sheet.places.slice(0, spots), centre];
  const lines = [...sheet.lines.slice(0, 2 * curves), ...halves];

  if (crosses) {
    const out = 4 * curves;
    halves[0].unshift(places[after.map.origins[out]]);
    halves[1].push(places[after.map.origins[out + 3]]);
    const ahead = bearing(centre, points[middle + 1]);
    const left = ahead + angleBetween(ahead, bearing(centre, points[middle - 1])) / 2;
    const added = [centre, towards(centre, left, arm), centre, towards(centre, left, -arm)];
    after.arms?.forEach((darts, cross) => {
      const tips = cross < spots ? tipsAt(sheet, cross) : added;
      for (const tip of tips.filter((_, index) => darts[index] < 0)) {
        lines.push([places[cross], tip]);
        places.push(tip);
      }
    });
  }

  // Only the outside has a boundary of no positive area.
  const { map } = skeletonOf(after.map, 0, after.arms);
  const areas = new Map<number, number>();
  map.leftRegions.forEach((region, dart) => {
    areas.set(region, (areas.get(region) ?? 0) + areaOf(lineOf({ lines }, dart)));
  });
  const [[outer]] = [...areas].sort((a, b) => a[1] - b[1]);
  return { ...sheet, skeleton: skeletonOf(after.map, outer, after.arms), places, lines };
}

/** A sheet's nodes, with `unit` as the unit of length. */
export function drawingOf({ places, lines }: Sheet, unit: number): Drawing {
  const points = [...new Set([...places, ...lines.flat()])];
  const nodes = new Map(points.map((point, node) => [point, node]));
  const chains = lines.map((line) => line.map((point) => nodes.get(point) ?? 0));
  return { ...poseOf(points.map(({ x, y }) => ({ x: x / unit, y: y / unit }))), chains };
}

/** A copy of a `later` sheet's pose, in which the first `curves` curves and their spots are as on `sheet`. */
export function posedAs(sheet: Sheet, curves: number, later: Drawing, skeleton: Skeleton, unit: number): Drawing {
  const { chains } = later;
  const pose = copyOf(later);
  const put = (node: number, { x, y }: Point): void => {
    pose.x[node] = x / unit;
    pose.y[node] = y / unit;
  };
  for (const edge of range(2 * curves))
    for (const [index, point] of sheet.lines[edge].entries()) put(chains[edge][index], point);
  for (const spot of range(skeleton.map.starts + curves)) {
    put(spot, sheet.places[spot]);
    const tips = skeleton.crosses ? tipsAt(sheet, spot) : [];
    for (const [arm, tip] of tips.entries()) put(firstNode(chains, skeleton.map.rotations[spot][arm]), tip);
  }
  return { ...pose, chains };
}

export function leastGap({ places, lines, skeleton: { spots, curves } }: Sheet): number {
  return leastGapAmong(places.slice(0, spots), lines.slice(0, 2 * curves));
}

/** How near a spot comes to another, or to a line that does not end at it. */
export function leastGapAmong(spots: Polyline, lines: readonly Polyline[]): number {
  const foreignTo = (spot: Point): Polyline[] => lines.filter((line) => !line.includes(spot));
  return Math.min(...spots.map((spot) => roomAt(spot, spots, foreignTo(spot))));
}

/** The largest unit whose marks suit a drawing with this `leastGap`. */
export function unitFor(gap: number, crosses: boolean): number {
  return Math.min(LARGEST_UNIT, (crosses ? 1.4 : 1.7) * gap);
}
