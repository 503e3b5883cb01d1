// Where a board's nodes stand and its curves run, as people type it.
import { InputError } from "../../base/errors.js";
import { type Point, range } from "../../base/geometry.js";
import { isTable, normalizeText } from "../../base/values.js";
import { grouped, quoted } from "../../base/wording.js";

type Place = string | readonly number[] | Point;

export type Places = string | Place[] | Record<string, Place>;
export type CheckedPlaces = (Point & { name?: string })[];
export type Curves = string | (string | Place[])[];

const MOST_PLACES = 1000;
const MOST_CURVES = 180;
const NUMBERS = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/g;

/** A list of points or a table of them by name, or as text "0,0; 1,2" or "(0, 0), (1, 2)". */
export function readPlaces(given: unknown): CheckedPlaces {
  const entries = isTable(given) ? Object.entries(given) : pointsOf(given).map((point) => [undefined, point] as const);
  if (entries.length === 0) throw new InputError("must be a list of points, such as [[0, 0], [1, 2]].");
  if (entries.length > MOST_PLACES) throw new InputError(`has more entries than the limit of ${grouped(MOST_PLACES)}.`);
  const taken = new Map<string, string>();
  return entries.map(([name, point], index) => {
    const which = name === undefined ? `place ${index + 1}` : `the place of ${quoted(name)}`;
    const { x, y } = readPoint(point, which);
    const other = taken.get(`${x},${y}`);
    if (other) throw new InputError(`puts two nodes at one point: ${other} and ${which}.`);
    taken.set(`${x},${y}`, which);
    return { x, y, ...(name !== undefined && { name }) };
  });
}

export function readBounds(given: unknown): Point[] {
  const corners = pointsOf(given).map((point, index) => readPoint(point, `corner ${index + 1}`));
  const [low, high] = corners;
  if (corners.length === 2 && low.x !== high.x && low.y !== high.y) return corners;
  throw new InputError("must be two opposite corners, such as [[0, 0], [4, 3]].");
}

/** A list with the points of each curve, or as text, a curve a line or between bars: "0,0; 2,0 | 1,0; 1,1; 0,0". */
export function readCurves(given: unknown): Point[][] {
  const curves = typeof given === "string" ? given.split(/[|\n]/).filter((line) => line.trim() !== "") : given;
  const example = "such as [[0, 0], [1, 1], [2, 0]]";
  if (!Array.isArray(curves)) throw new InputError(`must be a list that gives each move its points, ${example}.`);
  if (curves.length > MOST_CURVES) throw new InputError(`has more entries than the limit of ${MOST_CURVES}.`);
  return curves.map((curve, index) => {
    const which = `move ${index + 1}`;
    const points = Array.isArray(curve) || numbersIn(curve) ? pointsOf(curve, `is wrong at ${which}, which `) : [];
    if (points.length < 2) throw new InputError(`is wrong at ${which}, which needs two points or more, ${example}.`);
    if (points.length > MOST_PLACES)
      throw new InputError(`has over ${grouped(MOST_PLACES)} points, the limit, in ${which}.`);
    return points.map((point, place) => readPoint(point, `point ${place + 1} of ${which}`));
  });
}

function readPoint(point: unknown, which: string): Point {
  const [x, y, ...more] = numbersIn(isTable(point) ? [point.x, point.y] : point) ?? [];
  if (y !== undefined && more.length === 0) return { x, y };
  throw new InputError(`is wrong at ${which}, which must be two numbers, such as [1, 0.5].`);
}

/** YAML reads [(0, 0), (1, 2)] as four texts, so anything but a list of points is read as one run of numbers. */
function pointsOf(given: unknown, subject = ""): unknown[] {
  const isPoint = (item: unknown): boolean => typeof item === "object" || numbersIn(item)?.length === 2;
  if (Array.isArray(given) && given.some(isPoint)) return given;
  const numbers = numbersIn(given);
  if (!numbers) throw new InputError(`${subject}must be a list of points, such as [[0, 0], [1, 2]].`);
  return range(Math.ceil(numbers.length / 2)).map((point) => numbers.slice(2 * point, 2 * point + 2));
}

function numbersIn(value: unknown): number[] | undefined {
  const items = [value].flat();
  if (items.some((item) => typeof item !== "string" && typeof item !== "number")) return undefined;
  const typed = normalizeText(items.join());
  const numbers = typed.match(NUMBERS)?.map(Number);
  return /[^ ,;()[\]{}]/.test(typed.replace(NUMBERS, "")) || numbers?.some((one) => Math.abs(one) > 1e100)
    ? undefined
    : numbers;
}
