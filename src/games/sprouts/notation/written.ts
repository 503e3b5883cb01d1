import { InputError } from "../../../base/errors.js";
import { lazy } from "../../../base/lazy.js";
import { count } from "../../../base/wording.js";
import { movesAsLine, scanMoves } from "../../../game/pasted.js";
import { type Names, VERTEX } from "../../planar/names.js";
import type { Side } from "../../planar/splits.js";

export const CORNER_LETTERS = "abc";

/** What the text of one move says, with spots as vertices of the map. It may fit several moves, or none. */
export interface WrittenMove {
  readonly from: number;
  readonly to: number;
  readonly added: number;
  /** The spot after `@`. */
  readonly reaches?: number;
  readonly listed: readonly number[];
  /** Our mark for the places of the curve's two corners among those of their spots. */
  readonly corners?: readonly number[];
  /** Our mark for the side of the curve that the list describes. */
  readonly side?: Side;
}

/** A record cut into its parts, before any of them is checked against the rules. */
export interface RecordText {
  heading?: { text: string; n: number; sign: string };
  moves: MoveText[];
  /** The claim of a closing `I` or `II`. */
  winner?: "first" | "second";
  /** What follows the last move, if it is no part of a record. */
  rest: string;
}

export interface MoveText {
  text: string;
  added: number;
  parts: Record<string, string | undefined>;
}

const GAP = "[ !]{0,4}";
const ADDED = `\\((?<added>[\\d !]+)(?:@(?<reaches>[\\d !]+|${GAP}${VERTEX}${GAP}))?\\)`;
// The look-ahead stops a move that lacks its second spot from taking the first spot of the next.
const LIST = `(?:${GAP}\\[(?<list>[^\\]\\[()]*)\\]|(?!\\d| ?[([]))`;
const MARKS = "(?: ?: ?(?=[a-clr])(?<corners>[a-c]{2})?(?<side>[lr])?)?";
const MOVE = lazy(
  () => new RegExp(`!?(?<from>${VERTEX})${GAP}${ADDED}${GAP}(?<to>${VERTEX})${LIST}(?: ?!){0,4}${MARKS}`, "iuy"),
);
// Tournament records name the players in parentheses after the heading. "1-2" is a move that lacks its new spot.
const HEADING = /^(\d+)(?!-\d+(?![\d !]*\())(?: ?([+-]) ?|[ ,;]+(?![ ,;.:)!]|\([ !]*\d)|$)(?:\([^\d()][^()]*\))?/i;
const CLOSING = /^(II?)[ .]*$/i;

export function cutRecord(typed: string | readonly string[], names: Names): RecordText {
  const text = movesAsLine(names.withBareNames(typed));
  const [opening = "", n, sign = ""] = HEADING.exec(text) ?? [];
  const { matches, rest } = scanMoves(text.slice(opening.length), MOVE());
  const closing = CLOSING.exec(rest)?.[1];
  return {
    heading: n === undefined ? undefined : { text: n + sign, n: Number(n), sign },
    moves: matches.map(({ 0: move, groups: parts = {} }) => ({
      text: move,
      added: Number(digitsOf(parts.added)),
      parts,
    })),
    winner: closing === undefined ? undefined : closing.length === 1 ? "first" : "second",
    rest: closing === undefined ? rest : "",
  };
}

function digitsOf(text: string): string {
  return text.replace(/\D/g, "");
}

/** Reads one move, played when there are `spots` spots. */
export function readWritten({ added, parts }: MoveText, spots: number, names: Names): WrittenMove {
  const spot = (word = ""): number => names.read(word.replace(/[ !]/g, ""), spots);
  if (added !== spots + 1) {
    throw new InputError(`wrong new spot. With ${count(spots, "spot")} so far, the new spot must be ${spots + 1}.`);
  }
  const list = names.readList((parts.list ?? "").replaceAll("!", ""), spots + 1);
  const { corners, side } = parts;
  return {
    from: spot(parts.from),
    to: spot(parts.to),
    added: spots,
    reaches: parts.reaches === undefined ? undefined : spot(parts.reaches),
    // The new spot is on both sides, so listing it says nothing.
    listed: list.filter((vertex) => vertex < spots),
    corners: corners ? [...corners.toLowerCase()].map((letter) => CORNER_LETTERS.indexOf(letter)) : undefined,
    side: side ? (side.toUpperCase() === "L" ? "left" : "right") : undefined,
  };
}

export function write({ from, to, added, reaches, listed, corners = [], side }: WrittenMove, names: Names): string {
  const reach = reaches === undefined ? "" : `@${names.write(reaches)}`;
  const list = listed.length > 0 ? `[${names.writeList(listed)}]` : "";
  const marks = corners.map((corner) => CORNER_LETTERS[corner]).join("") + (side ? side[0].toUpperCase() : "");
  return `${names.write(from)}(${added + 1}${reach})${names.write(to)}${list}${marks && `:${marks}`}`;
}

/** Whether the move has a mark, which tells a drawing from its mirror image. */
export function isMarked({ corners, side }: WrittenMove): boolean {
  return corners !== undefined || side !== undefined;
}
