// The free marks that a beat draws on the board.
import * as z from "zod/mini";
import { InputError } from "../../base/errors.js";
import type { Point } from "../../base/geometry.js";
import { readNumber } from "../../base/values.js";
import { readColor } from "../color.js";
import type { CheckedValue } from "./field.js";
import { fields, list, readAs, readWith, refined, text, withHelp } from "./value-types.js";

/** A node's name, or shares of the board from its lower left. */
export type MarkPoint = string | Point;
type WrittenPoint = string | number | readonly number[];

const MOST_MARKS = 100;

function readPoint(given: unknown): MarkPoint {
  if (typeof given === "string" || typeof given === "number") return String(given).trim();
  const isPair = Array.isArray(given) && given.length === 2 && given.every((one) => typeof one !== "object");
  if (!isPair) throw new InputError("must be a node, or a point such as [0.5, 0.5].");
  const [x, y] = given.map((share) => readNumber(String(share)));
  if ([x, y].every((share) => share >= 0 && share <= 1)) return { x, y };
  throw new InputError("is off the board. A point's x and y run from 0 to 1, from the lower left.");
}

function readEnds(given: unknown): MarkPoint[] {
  if (!Array.isArray(given) || given.length !== 2) {
    throw new InputError("must have two ends, each a node or a point, such as [1, [0.5, 0.5]].");
  }
  const ends = given.map(readPoint);
  if (JSON.stringify(ends[0]) === JSON.stringify(ends[1])) throw new InputError("has both its ends at one place.");
  return ends;
}

const parts = fields({
  arrow: withHelp(
    "From a node or a point to another, such as [1, [0.5, 0.5]]",
    readWith<readonly WrittenPoint[], MarkPoint[]>(readEnds),
  ),
  circle: withHelp("The node or the point to ring", readWith<WrittenPoint, MarkPoint>(readPoint)),
  text: withHelp("Words to write at xy", text()),
  xy: withHelp(
    "A node, or a point from [0, 0] at the lower left to [1, 1]",
    readWith<WrittenPoint, MarkPoint>(readPoint),
  ),
  color: withHelp(
    "A colour, such as teal",
    readAs((typed) => readColor(typed) as `#${string}`),
  ),
});

export type CheckedMark = CheckedValue<typeof parts>;

const mark = refined(parts, () => [
  z.refine<CheckedMark>(({ text, xy }) => (text === undefined) === (xy === undefined), "needs both text and xy."),
  z.refine<CheckedMark>(
    ({ arrow, circle, text, xy }) => [arrow, circle, text ?? xy].filter((one) => one !== undefined).length === 1,
    "must be just one of an arrow, a circle and a text.",
  ),
]);

export const drawnMarks = list(mark, MOST_MARKS);
