// Positions in which the player to move can force a win, but only with the right move.
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { opponentOf } from "../base/players.js";
import { pick, type Random, seededRandom } from "../base/random.js";
import { checkpoint, type Task } from "../base/task.js";
import { count } from "../base/wording.js";
import { lastTurn, type Playthrough, withMoves } from "../game/playthrough.js";
import { firstMoves, outcomeAt, randomMoveOf, turnAfter, turnKey } from "../game/rules.js";
import type { FullSolver } from "./solver.js";

/** The moves that lead to the position count as typed, and the answer is the last move. */
export interface SolvedPuzzle extends Playthrough {
  /** The answer is the first. */
  winningMoves: unknown[];
}

/** Counts, so that a search ends alike on every machine. */
const SEARCH = { games: 200, movesTried: 30_000 };
/** Nobody could weigh more moves than this. */
const MOST_CHOICES = 200;
/** A puzzle comes at least this many moves before the end of a random game, where it can. */
const MOVES_LEFT = [3, 4, 5];

/** The position that `opening` ends in. It is refused unless the player to move can win. */
export async function puzzleAt(opening: Playthrough, solver: FullSolver<unknown, unknown>): Promise<SolvedPuzzle> {
  const turn = lastTurn(opening);
  const where = opening.moves.length > 0 ? `after ${count(opening.moves.length, "move")}` : "in this position";
  const advice = "Give other moves, or none, and the seed picks a position.";
  if (opening.finished) throw new InputError(`the game is over ${where}, so there is no puzzle. ${advice}`);
  const winning: unknown[] = [];
  for (const move of opening.game.moves(turn.state)) {
    if ((await solver.result(turnAfter(opening.game, turn, move))) === turn.mover) winning.push(move);
  }
  if (winning.length > 0) return answered(opening, winning, winning[0]);
  throw new InputError(`the ${turn.mover} player is to move ${where}, and cannot force a win. ${advice}`);
}

/** A position in a random game after `opening`, whose `turnKey` is not `taken`, where the mover wins and most moves lose. */
export async function findPuzzle(
  opening: Playthrough,
  solver: FullSolver<unknown, unknown>,
  seed: number,
  taken: ReadonlySet<string>,
  task: Task,
): Promise<SolvedPuzzle> {
  const { game, setup } = opening;
  const endless = game.endless?.(lastTurn(opening).state);
  if (endless) throw new InputError(`this game never ends, so it has no puzzle: ${endless}.`);
  const random = seededRandom(seed);
  const seen = new Set(taken);
  let games = 0;
  let tried = 0;
  let choiceMatters = false;
  for (; games < SEARCH.games && tried < SEARCH.movesTried; games++) {
    await checkpoint(task, { label: "Looking for a puzzle", done: games });
    const line = randomEnding(opening, random);
    // Late positions come first, as they are the ones that a person, and the solver, can see through.
    const latest = line.moves.length - (games < SEARCH.games / 2 ? pick(MOVES_LEFT, random) : 1);
    for (let at = latest; at >= opening.moves.length && tried < SEARCH.movesTried; at--) {
      const turn = { state: line.states[at], mover: line.movers[at] };
      const key = turnKey(game, turn);
      if (seen.has(key)) continue;
      seen.add(key);
      const moves = firstMoves(game, turn.state, MOST_CHOICES + 1);
      if (moves.length > MOST_CHOICES) break;
      const winning: unknown[] = [];
      let losing = 0;
      for (const move of moves) {
        const winner = await solver.result(turnAfter(game, turn, move));
        if (winner === turn.mover) winning.push(move);
        if (winner === opponentOf(turn.mover)) losing++;
      }
      tried += moves.length;
      choiceMatters ||= winning.length > 0 && winning.length < moves.length;
      if (winning.length === 0 || 2 * losing <= moves.length) continue;
      return answered(withMoves(opening, line.moves.slice(opening.moves.length, at)), winning, pick(winning, random));
    }
  }
  const searched = `${count(games, "random game")} of ${game.name}${setup.n ? ` with n = ${setup.n}` : ""}`;
  if (!choiceMatters && taken.size === 0) {
    throw new InputError(
      `${searched} had no position where one move wins and another does not. The game is too small, or no choice in it matters.`,
    );
  }
  const which = taken.size > 0 ? "other " : "";
  const advice = taken.size > 0 ? "Ask for fewer puzzles" : "Give moves that lead to a position";
  throw new InputError(
    `${searched} had no ${which}position where the player to move wins and most moves lose. ${advice}, or try a larger n.`,
  );
}

function answered(position: Playthrough, winning: unknown[], answer: unknown): SolvedPuzzle {
  const winningMoves = [...new Set([answer, ...winning])];
  return { ...withMoves(position, [answer]), typed: position.moves.length, winningMoves };
}

function randomEnding(opening: Playthrough, random: Random): Playthrough {
  const { game, setup } = opening;
  const moves: unknown[] = [];
  for (let turn = lastTurn(opening); !outcomeAt(game, setup, turn) && moves.length < LIMITS.movesDrawn; ) {
    moves.push(randomMoveOf(game, setup, turn.state, random));
    turn = turnAfter(game, turn, moves[moves.length - 1]);
  }
  return withMoves(opening, moves);
}
