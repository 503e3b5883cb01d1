// How a game should end, and the bounds by which a game guides the search for that.
import type { Outcome } from "../base/players.js";
import type { Playthrough } from "./playthrough.js";

/** How a game should end: after so many moves in all, with that winner, and with these values of its `counts`. */
export interface Goal {
  moves?: number;
  winner?: Outcome;
  [count: string]: number | Outcome | undefined;
}

/** What shortens the search for a goal. */
export interface GoalGuide<State, Move> {
  /** Bounds on the moves that are left in any game that goes on from `line`, and ends with the goal's counts. */
  movesLeft?(line: Playthrough<State, Move>, goal: Goal): Bounds;
  /** In place of the game's own, where this goal lets more positions count as one. */
  key?(state: State, goal: Goal): string;
  /** The work that those two take, in characters of a key. */
  cost?(state: State): number;
}

/** The numbers from `least` to `most`, which may be none. */
export interface Bounds {
  least: number;
  most: number;
}

export const IMPOSSIBLE: Bounds = { least: 1, most: 0 };
export const ANY_AMOUNT: Bounds = { least: 0, most: Infinity };

export function exactly(amount: number): Bounds {
  return { least: amount, most: amount };
}

/** How far a count must still rise from `value`. One that a goal leaves out may rise by any amount. */
export function riseTo(wanted: Goal[string], value: number): Bounds {
  return wanted === undefined ? ANY_AMOUNT : exactly(Number(wanted) - value);
}

/** How far a count must still fall from `value`. */
export function fallTo(wanted: Goal[string], value: number): Bounds {
  return wanted === undefined ? ANY_AMOUNT : exactly(value - Number(wanted));
}

export function overlap(...all: Bounds[]): Bounds {
  return { least: Math.max(...all.map(({ least }) => least)), most: Math.min(...all.map(({ most }) => most)) };
}

/** The totals of one number within each. */
export function sumOf(one: Bounds, other: Bounds): Bounds {
  const isEmpty = one.least > one.most || other.least > other.most;
  return isEmpty ? IMPOSSIBLE : { least: one.least + other.least, most: one.most + other.most };
}
