// A sheet's curves in pixels, as the few points that a scene needs to draw them again.
import { type Box, between, centre, distance, type Point, range } from "../../../base/geometry.js";
import { lengthOf, type Polyline, roomAt, type Sheet, segmentsOf } from "./sheet.js";

/** In units of the sheet: how far straight lines between a curve's points may stray from it. Smoothing mends most. */
const STRAY = 0.03;
const MOST_STEPS = 100;

/** For a sheet that covers the whole box. */
export function inPixels(points: Polyline, { half }: Sheet, box: Box): Point[] {
  const middle = centre(box);
  const scale = box.width / (2 * half.x);
  return points.map(({ x, y }) => ({ x: middle.x + x * scale, y: middle.y - y * scale }));
}

/** The middle one is the curve's new spot. At a cross, the next to an end is the tip of its arm. */
export function knotsOfCurve(sheet: Sheet, curve: number): Point[] {
  const halves = [sheet.lines[2 * curve], sheet.lines[2 * curve + 1].toReversed()];
  return knotsOf(sheet, halves);
}

/** The same for a stroke from vertex to vertex, with its new spot halfway. */
export function knotsOfStroke(sheet: Sheet, stroke: Polyline): Point[] {
  const points = evenly(stroke, 2 * MOST_STEPS);
  const halves = [points, points.toReversed()].map((from) => {
    const arm = sheet.skeleton.crosses ? sheet.lines.find((line) => line.at(-1) === from[0]) : undefined;
    return [...(arm?.slice(0, 1) ?? []), ...from.slice(0, MOST_STEPS + 1)];
  });
  return knotsOf(sheet, halves);
}

/** Each half runs from an end to the new spot. */
function knotsOf({ unit, skeleton: { crosses } }: Sheet, halves: readonly Polyline[]): Point[] {
  const arms = halves.map((half) => (crosses ? [half[0]] : []));
  const rests = halves.map((half) => half.slice(crosses ? 1 : 0));
  const follows = (steps: number): boolean =>
    rests.every((rest) => {
      const knots = evenly(rest, steps);
      return rest.every((point) => roomAt({ ...point }, [], [knots]) <= STRAY * unit);
    });
  const steps = range(MOST_STEPS).find((steps) => steps > 0 && follows(steps)) ?? MOST_STEPS;
  const [before, after] = rests.map((rest, half) => [...arms[half], ...evenly(rest, steps)]);
  return [...before, ...after.toReversed().slice(1)];
}

/** A line's ends, and the points that part it into equal steps. */
function evenly(line: Polyline, steps: number): Point[] {
  const step = lengthOf(line) / steps;
  const knots = [line[0]];
  let gone = 0;
  for (const [from, to] of segmentsOf([line])) {
    const length = distance(from, to);
    while (knots.length < steps && knots.length * step <= gone + length)
      knots.push(between(from, to, (knots.length * step - gone) / length));
    gone += length;
  }
  return [...knots, line[line.length - 1]];
}
