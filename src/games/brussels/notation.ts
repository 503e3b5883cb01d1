import { InputError, prefixError } from "../../base/errors.js";
import { lazy } from "../../base/lazy.js";
import { count, listed as inWords } from "../../base/wording.js";
import type { IllegalMove, Opening } from "../../game/notation.js";
import { placeOfMove } from "../../game/opening.js";
import { movesAsLine, scanMoves } from "../../game/pasted.js";
import type { Setup } from "../../game/rules.js";
import type { Attempt } from "../planar/layout/attempt.js";
import { type Boundary, nameOf, regionOf, touches } from "../planar/map.js";
import { VERTEX } from "../planar/names.js";
import { bystanders, namesOf, splits } from "../planar/splits.js";
import {
  type Arm,
  type ArmPair,
  type BrusselsMove,
  type BrusselsState,
  crossNames,
  DEFAULT_CROSSES,
  freeArms,
  joinOf,
  movesLeft,
  play,
  runsClockwise,
  start,
} from "./rules.js";

export const ARM_LETTERS = "abcd";

const FROM = `(?<from>${VERTEX})[ .]?(?<fromArm>[a-d])?`;
const TO = `(?<to>${VERTEX})(?:[ .]?(?<toArm>[a-d]))?`;
// The look-ahead stops a move from taking the start of the next one as its own end.
const LIST = "(?: ?[[{](?<list>[^\\][{}]*)[\\]}]|(?![\\da-z]|\\.[a-d]| ?[-([{]))";
const MOVE = lazy(() => new RegExp(`${FROM} ?(?:-|\\( ?(?<added>\\d+) ?\\)) ?${TO}${LIST}`, "iuy"));

type Parts = Record<string, string | undefined>;

/** One end of a move: an arm, or a cross whose arm is left open. */
type End = Pick<Arm, "vertex"> & Partial<Arm>;

/** "1a", or after a name "P.a". */
function armName({ map }: BrusselsState, { vertex, index }: Arm): string {
  const cross = crossNames(map.names).write(vertex);
  return `${cross}${/^\d/.test(cross) ? "" : "."}${ARM_LETTERS[index]}`;
}

export function formatMove(state: BrusselsState, { from, to, left }: BrusselsMove): string {
  const list = left.length > 0 ? `[${crossNames(state.map.names).writeList(left)}]` : "";
  return `${armName(state, from)}-${armName(state, to)}${list}`;
}

export function cutMoves(typed: string | readonly string[], names?: readonly string[]): ReturnType<typeof scanMoves> {
  return scanMoves(movesAsLine(crossNames(names).withBareNames(typed)), MOVE());
}

/** Whether the text of one move, which may leave its arms open, fits this move. */
export function mayMean(state: BrusselsState, text: string, move: BrusselsMove): boolean {
  const parts = cutMoves(text, state.map.names).matches[0].groups ?? {};
  const ends = endsOf(state, parts);
  const listed = crossNames(state.map.names).readList(parts.list ?? "", state.arms.length);
  const others = bystanders(state.map, joinOf(state, move));
  const hasEnds = (arms: Arm[]): boolean =>
    arms.every(({ vertex, index }, end) => vertex === ends[end].vertex && index === (ends[end].index ?? index));
  const listsSide = (left: boolean): boolean =>
    listed.every((cross) => others.some((boundary) => touches(boundary, cross))) &&
    others.every(
      (boundary) =>
        listed.some((cross) => touches(boundary, cross)) === (move.left.includes(boundary[0].vertex) === left),
    );
  const reverse = { from: move.to, to: move.from };
  return (
    (hasEnds([move.from, move.to]) && listsSide(true)) ||
    (runsClockwise(state, reverse) && hasEnds([move.to, move.from]) && listsSide(false))
  );
}

export function readMoves(typed: string | readonly string[], given: Setup): Opening<BrusselsMove> {
  const { matches, rest } = cutMoves(typed, given.names);
  const firstAdded = matches[0]?.groups?.added;
  const setup = { ...given, n: given.n ?? (firstAdded ? Math.max(1, Number(firstAdded) - 1) : DEFAULT_CROSSES) };
  let state = start(setup);
  const moves = matches.map(({ 0: text, groups = {} }, index) => {
    try {
      if (movesLeft(state) === 0) throw new InputError(`the game is over after ${count(index, "move")}.`);
      const move = readMove(state, groups);
      state = play(state, move);
      return move;
    } catch (error) {
      throw prefixError(placeOfMove(index, text), error, "moves");
    }
  });
  if (rest === "") return { setup, moves };
  throw new InputError(
    `${placeOfMove(moves.length, rest)}that is not a Brussels move. Name two crosses and their arms a to d, as in 1a-1c.`,
  );
}

/** A move that breaks the rules. Undefined for a legal one. */
export function illegalMove(state: BrusselsState, typed: string): IllegalMove | undefined {
  const { matches, rest } = cutMoves(typed, state.map.names);
  if (matches.length !== 1 || rest !== "") {
    throw new InputError("that is not one Brussels move. Name two crosses and their arms a to d, as in 1a-1c.");
  }
  const parts = matches[0].groups ?? {};
  const typedEnds = endsOf(state, parts);
  const [starts, finishes] = typedEnds.map((end) => freeArmsAt(state, end));
  const distinct = distinctPairs(starts, finishes);
  const ends: End[] = [distinct[0]?.from ?? starts[0] ?? typedEnds[0], distinct[0]?.to ?? finishes[0] ?? typedEnds[1]];
  const [from, to] = ends.map(({ vertex, index }) =>
    index === undefined ? nameOf(state.map, vertex) : armName(state, { vertex, index }),
  );
  const broken = (reason: string, blocked?: number): IllegalMove => {
    const values = { from, to, end: blocked === 0 ? from : to };
    return { reason: `brussels.illegal.${reason}`, values, attempt: { ends, blocked } satisfies Attempt };
  };
  const blocked = [starts, finishes].findLastIndex((arms) => arms.length === 0);
  if (blocked >= 0) return broken(ends[blocked].index === undefined ? "full" : "used", blocked);
  if (distinct.length === 0) return broken("oneArm", 1);
  if (!distinct.some((pair) => shareRegion(state, pair))) return broken("crossing");
  readMove(state, parts);
  return undefined;
}

function endsOf(state: BrusselsState, parts: Parts): End[] {
  const crosses = state.arms.length;
  if (parts.added !== undefined && Number(parts.added) !== crosses + 1) {
    throw new InputError(
      `wrong new cross. With ${count(crosses, "cross", "crosses")} so far, it must be ${crosses + 1}.`,
    );
  }
  const names = crossNames(state.map.names);
  const end = (word = "", letter?: string): End => {
    // A name may run into its arm's letter, as a number does.
    if (!letter && !names.has(word) && /[a-d]$/.test(word) && names.has(word.slice(0, -1))) {
      return end(word.slice(0, -1), word.at(-1));
    }
    return { vertex: names.read(word, crosses), ...(letter && { index: ARM_LETTERS.indexOf(letter.toLowerCase()) }) };
  };
  return [end(parts.from, parts.fromArm), end(parts.to, parts.toArm)];
}

function freeArmsAt(state: BrusselsState, end: End): Arm[] {
  return freeArms(state, end.vertex).filter(({ index }) => index === (end.index ?? index));
}

function distinctPairs(starts: readonly Arm[], ends: readonly Arm[]): ArmPair[] {
  const pairs = starts.flatMap((from) => ends.map((to) => ({ from, to })));
  return pairs.filter(({ from, to }) => from.vertex !== to.vertex || from.index !== to.index);
}

function shareRegion(state: BrusselsState, pair: ArmPair): boolean {
  const { from, to } = joinOf(state, pair);
  return regionOf(state.map, from) === regionOf(state.map, to);
}

function readMove(state: BrusselsState, parts: Parts): BrusselsMove {
  const names = crossNames(state.map.names);
  const [starts, ends] = endsOf(state, parts).map((end) => armsNamed(state, end));
  const listed = names.readList(parts.list ?? "", state.arms.length);

  const distinct = distinctPairs(starts, ends);
  if (distinct.length === 0)
    throw new InputError(`a curve needs two free arms, and this has only ${armName(state, starts[0])}.`);
  const joinable = distinct.filter((pair) => shareRegion(state, pair));
  if (joinable.length === 0)
    throw new InputError("those arms lie in different regions, so the curve would cross another.");

  const straysOf = (pair: ArmPair): number[] => {
    const around = bystanders(state.map, joinOf(state, pair));
    return listed.filter((cross) => !around.some((boundary) => touches(boundary, cross)));
  };
  const pair = joinable.find((candidate) => straysOf(candidate).length === 0);
  if (!pair) {
    if (!splits(state.map, joinOf(state, joinable[0]))) {
      throw new InputError("those crosses are not yet connected, so the curve has no sides. Drop the list.");
    }
    throw new InputError(
      `cross ${names.write(straysOf(joinable[0])[0])} is in a different region, or is connected to the curve. ` +
        "List only crosses that are free to lie on either side of it.",
    );
  }
  // A clockwise loop is reversed, and its sides swap.
  const join = joinOf(state, pair);
  const reversed = runsClockwise(state, pair);
  const isLeft = (boundary: Boundary): boolean => listed.some((cross) => touches(boundary, cross)) !== reversed;
  const left = namesOf(bystanders(state.map, join).filter(isLeft));
  return reversed ? { from: pair.to, to: pair.from, left } : { ...pair, left };
}

/** The arm with this letter, or without one, all the free arms of the cross. */
function armsNamed(state: BrusselsState, end: End): Arm[] {
  const named = freeArmsAt(state, end);
  if (named.length > 0) return named;
  const { vertex, index = 0 } = end;
  const free = freeArms(state, vertex).map((arm) => armName(state, arm));
  if (free.length === 0)
    throw new InputError(`cross ${crossNames(state.map.names).write(vertex)} has no free arms left.`);
  throw new InputError(`arm ${armName(state, { vertex, index })} is not free. Use ${inWords(free)}.`);
}
