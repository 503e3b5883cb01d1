// The rules of a game, and what follows from them alone. A search needs nothing else.
import { OutOfReach } from "../base/errors.js";
import type { Point } from "../base/geometry.js";
import { type Outcome, opponentOf, type Player } from "../base/players.js";
import { pick, type Random } from "../base/random.js";
import { count } from "../base/wording.js";
import type { Graph } from "./parameters.js";
import { KeyWriter } from "./value-key.js";

/** What fixes the opening position and the rules. The values of a game's own parameters stand beside these. */
export interface Setup {
  /** The number of nodes, spots or crosses. Absent when `position` is to decide it. */
  n?: number;
  position?: string;
  misere?: boolean;
  /** For the nodes or starting spots, in order. */
  names?: readonly string[];
  graph?: Graph;
  /** @internal The scene's own drawing, in a game that is played by drawing. */
  drawing?: GivenDrawing;
  /** The values of the game's own parameters that have one of these names. */
  parameters?: Readonly<Record<string, unknown>>;
}

/** Where the starting spots stand, and the points of each of the first moves' curves, with y upwards. */
export interface GivenDrawing {
  readonly places: readonly (Point & { name?: string })[];
  readonly curves: readonly (readonly Point[])[];
  /** Two opposite corners of the board. */
  readonly bounds?: readonly Point[];
}

/** States and moves are never changed once made. No I/O. `Values` are those of the game's parameters. */
export interface Rules<State = unknown, Move = unknown, Values = unknown> {
  /** As it appears in a record: "polytree". */
  name: string;
  /** The n of a scene that gives none. */
  defaultN?: number;
  /** The opening position. Throws an InputError for a setup that makes no sense or is past a limit. */
  start(setup: Setup & Values): State;
  /** The n of an opening position, where a parameter decides it. */
  size?(start: State): number;
  /** Every legal move. It may be lazy. */
  moves(state: State): Iterable<Move>;
  /** The position after a move. */
  play(state: State, move: Move): State;
  /** "first" or "second". By default the players alternate, and both have the same moves. */
  turn?(state: State): Player;
  /** "first", "second" or "draw", once that is decided. Otherwise who cannot move loses. Misère swaps the winner. */
  outcome?(state: State): Outcome | undefined;
  /** Equal only for positions that are the same game. By default, all that the state holds, by value. */
  key?(state: State): string;
  /** Why play from here never ends, if it does not. Such a game needs `maxMoves`. */
  endless?(state: State): string | undefined;
  /** @internal Why a search from here is known to be too large, if it is. */
  outOfReach?(state: State): string | undefined;
  /** `random()` is from 0 up to 1. By default, each move is as likely. */
  randomMove?(state: State, random: Random, setup: Setup & Values): Move;
}

/** A position, and who is to move in it. */
export interface Turn<State> {
  state: State;
  mover: Player;
}

/** Whether both players have the same moves in turn, and the last move decides. Only such a game has nimbers. */
export function isImpartial(game: Pick<Rules, "turn" | "outcome">): boolean {
  return !game.turn && !game.outcome;
}

export function isOver<State, Move>(game: Pick<Rules<State, Move>, "moves" | "outcome">, state: State): boolean {
  if (game.outcome?.(state)) return true;
  for (const _ of game.moves(state)) return false;
  return true;
}

const MOST_MOVES_LISTED = 1_000_000;

/** The moves that can be played: none once the game is decided. A game that lists them without end is refused. */
export function movesAt<State, Move>(game: Rules<State, Move>, state: State): Move[] {
  const moves: Move[] = [];
  for (const move of game.outcome?.(state) ? [] : game.moves(state)) {
    if (moves.push(move) <= MOST_MOVES_LISTED) continue;
    throw new OutOfReach(`this position is too large to solve: it has over ${count(MOST_MOVES_LISTED, "move")}.`);
  }
  return moves;
}

/** A game may list moves without end. */
export function firstMoves<State, Move>(game: Pick<Rules<State, Move>, "moves">, state: State, most: number): Move[] {
  const first: Move[] = [];
  for (const move of game.moves(state)) if (first.push(move) === most) break;
  return first;
}

const keyWriters = new WeakMap<object, KeyWriter>();

export function keyOf<State, Move>(game: Rules<State, Move>, state: State): string {
  if (game.key) return game.key(state);
  const writer = keyWriters.get(game) ?? new KeyWriter();
  keyWriters.set(game, writer);
  return writer.key(state, `the states of ${game.name}`);
}

export function randomMoveOf<State, Move>(game: Rules<State, Move>, setup: Setup, state: State, random: Random): Move {
  return game.randomMove ? game.randomMove(state, random, setup) : pick([...game.moves(state)], random);
}

/** A key that also tells whose turn it is, where that matters. */
export function turnKey<State, Move>(game: Rules<State, Move>, { state, mover }: Turn<State>): string {
  return isImpartial(game) ? keyOf(game, state) : mover[0] + keyOf(game, state);
}

/** `otherwise` is to move unless the game says who is. */
export function turnAt<State, Move>(game: Rules<State, Move>, state: State, otherwise: Player = "first"): Turn<State> {
  return { state, mover: game.turn?.(state) ?? otherwise };
}

/** The rule of turns. */
export function turnAfter<State, Move>(
  game: Rules<State, Move>,
  { state, mover }: Turn<State>,
  move: Move,
): Turn<State> {
  return turnAt(game, game.play(state, move), opponentOf(mover));
}

/** The rule of winning: who cannot move loses, or in misère play wins. */
function winnerIfStuck(mover: Player, misere = false): Player {
  return misere ? mover : opponentOf(mover);
}

/** Undefined while the game goes on. In misère play, who would have won loses. */
export function outcomeAt<State, Move>(
  game: Rules<State, Move>,
  { misere }: Setup,
  { state, mover }: Turn<State>,
): Outcome | undefined {
  const decided = game.outcome?.(state);
  if (decided) return misere && decided !== "draw" ? opponentOf(decided) : decided;
  return isOver(game, state) ? winnerIfStuck(mover, misere) : undefined;
}

/** Who wins after exactly `length` more moves, where "first" moves next. Only for games known to alternate. */
export function winnerAfter(length: number, misere = false): Player {
  return winnerIfStuck(length % 2 === 0 ? "first" : "second", misere);
}

/** Who can force a win, given whether the player to move can. */
export function leaderOf(mover: Player, moverWins: boolean): Player {
  return moverWins ? mover : opponentOf(mover);
}

/** Where each move leads from a position, or how the game has ended. Positions that are the same game agree in this. */
export function outlookOf<State, Move>(game: Rules<State, Move>, turn: Turn<State>): string {
  const outcome = game.outcome?.(turn.state);
  if (outcome) return outcome;
  const keys = movesAt(game, turn.state).map((move) => turnKey(game, turnAfter(game, turn, move)));
  return JSON.stringify([...new Set(keys)].sort());
}
