import { InputError, OutOfReach, prefixError } from "../base/errors.js";
import type { Outcome, Player } from "../base/players.js";
import { DEFAULT_SEED, seededRandom } from "../base/random.js";
import { checkpoint, type Task } from "../base/task.js";
import { count, quoted } from "../base/wording.js";
import type { Game } from "../game/game.js";
import type { Goal } from "../game/goal.js";
import type { IllegalMove } from "../game/notation.js";
import { isLegal } from "../game/opening.js";
import type { Playthrough } from "../game/playthrough.js";
import { lastTurn, replay, withMoves } from "../game/playthrough.js";
import type { Turn } from "../game/rules.js";
import { outcomeAt, randomMoveOf, turnAfter } from "../game/rules.js";
import type { Strategy } from "../game/solving.js";
import { checkGoal, movesToGoal } from "./goal.js";
import { givenFields, openingOf, type PositionOptions } from "./question.js";
import type { FullSolver } from "./solver.js";
import type { StoryStep } from "./story-steps.js";

/** The fields mean what they do in a scene. */
export interface PlayOptions extends PositionOptions {
  n?: number;
  strategy?: Strategy | { first?: Strategy; second?: Strategy };
  goal?: Goal;
  seed?: number;
  maxMoves?: number;
  winning?: boolean;
  illegal?: string;
}

export interface Played extends Playthrough {
  /** Absent where only typed moves were played, or a goal chose the rest. */
  strategies?: Record<Player, Strategy>;
  goal?: Goal;
  /** For each position, the result of best play from it. Only where the scene asks. */
  leaders?: Outcome[];
  /** On the main line of a game that has a story. */
  story?: StoryStep[];
}

export const MOST_MOVES_PLAYED = 50_000;
const MOVES_A_CHECKPOINT = 200;
const PERFECT = "Or try strategy: perfect, which keeps every win without hurrying, and so may reach further.";

/** Plays the typed moves, and then the strategies, or a game that meets the goal. */
export async function playGame(plainGame: Game, options: PlayOptions, task: Task): Promise<Played> {
  const routed = routedOpening(plainGame, options, task);
  const opening = routed ?? openingOf(plainGame, options, options.n, task);
  const { game } = opening;
  const goal = options.goal && checkGoal(game, options.goal);
  const strategies = strategiesOf(
    options,
    [routed, options.moves, options.curves, options.illegal].some((given) => given !== undefined),
  );
  let solver: Promise<FullSolver<unknown, unknown>> | undefined;
  const solved = (): Promise<FullSolver<unknown, unknown>> => {
    solver ??= import("./solver.js").then(({ solverFor }) => solverFor(game, opening.setup, task));
    return solver;
  };

  const typed = opening.moves.slice(0, options.maxMoves);
  const { checkCertain, withDoubts } = opening;
  checkCertain?.(options.winning ? 0 : typed.length, typed.length);
  let chosen: unknown[] = [];
  if (goal) chosen = await movesToGoal(opening, goal, seededRandom(options.seed ?? DEFAULT_SEED), task);
  else if (strategies && typed.length === opening.moves.length)
    chosen = await playOn(opening, strategies, options, solved, task);
  const played: Played = {
    ...replay(game, opening.setup, [...typed, ...chosen].slice(0, options.maxMoves), typed.length),
    strategies,
    goal,
    checkCertain,
    withDoubts,
  };
  if (options.illegal !== undefined) played.illegal = illegalAfter(played, options.illegal);
  if (options.winning) played.leaders = await leadersOf(played, await solved());
  return played;
}

export async function leadersOf(
  { states, movers }: Playthrough,
  solver: FullSolver<unknown, unknown>,
): Promise<Outcome[]> {
  const leaders: Outcome[] = [];
  for (const [index, state] of states.entries()) leaders.push(await solver.result({ state, mover: movers[index] }));
  return leaders;
}

export function illegalAfter(played: Playthrough, text: string): IllegalMove {
  const { game } = played;
  const { state } = lastTurn(played);
  const byDefault = (): IllegalMove | undefined =>
    isLegal(game, state, text) ? undefined : { reason: "illegal.move", values: { move: text } };
  try {
    const illegal = game.illegalMove ? game.illegalMove(state, text) : byDefault();
    if (illegal) return illegal;
    throw new InputError("that move is legal here. Put it in moves, or try another.");
  } catch (error) {
    throw prefixError(`illegal ${quoted(text)}: `, error, "illegal");
  }
}

/** The typed moves, and then those that a parameter with a `route` stands for, if one is given. */
function routedOpening(game: Game, options: PlayOptions, task: Task): Playthrough | undefined {
  const parameters = game.parameters ?? {};
  for (const [name, value] of Object.entries(givenFields(options, Object.keys(parameters)))) {
    const route = parameters[name].route?.(String(value), options);
    if (!route) continue;
    const opening = openingOf(game, { ...options, names: route.names ?? options.names }, options.n ?? route.n, task);
    return withMoves(opening, route.from(lastTurn(opening).state, task));
  }
  return undefined;
}

export function strategiesOf({ strategy, goal }: PlayOptions, hasMoves: boolean): Record<Player, Strategy> | undefined {
  if (goal || (strategy === undefined && hasMoves)) return undefined;
  const { first = "random", second = "random" } =
    typeof strategy === "string" ? { first: strategy, second: strategy } : (strategy ?? {});
  return { first, second };
}

export async function playOn(
  opening: Playthrough,
  strategies: Record<Player, Strategy>,
  { seed = DEFAULT_SEED, maxMoves }: PlayOptions,
  solved: () => Promise<FullSolver<unknown, unknown>>,
  task: Task,
): Promise<unknown[]> {
  const { game, setup } = opening;
  let turn = lastTurn(opening);
  const endless = game.endless?.(turn.state);
  if (endless && maxMoves === undefined) throw new InputError(`this game never ends: ${endless}. Give maxMoves.`);
  const remarks = new Set(Object.values(strategies).map((strategy) => game.remark?.(strategy, turn.state)));
  for (const remark of remarks) if (remark) task.onWarning?.(remark);

  const random = seededRandom(seed);
  const moves: unknown[] = [];
  // The moves still to come, last first. A plan holds only while both players follow it.
  let planned: unknown[] | undefined;
  const choose = async (strategy: Strategy, { state, mover }: Turn<unknown>): Promise<unknown> => {
    if (strategy === "random") return randomMoveOf(game, setup, state, random);
    if (!planned || strategies.first !== strategies.second) {
      const mayPlan = strategy === "shortest" || strategy === "longest";
      planned = mayPlan ? game.plan?.(strategy, state, random)?.toReversed() : undefined;
    }
    if (planned) return planned.pop();
    try {
      return await (await solved()).choose(strategy, state, random, mover);
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
      throw new OutOfReach(strategy === "best" ? `${error.message} ${PERFECT}` : error.message, { field: "strategy" });
    }
  };
  for (let number = opening.moves.length + 1; number <= (maxMoves ?? Infinity); number++) {
    if (outcomeAt(game, setup, turn)) break;
    if (number > MOST_MOVES_PLAYED) {
      throw new InputError(`the game runs past the limit of ${count(MOST_MOVES_PLAYED, "move")}. Give maxMoves.`);
    }
    if (number % MOVES_A_CHECKPOINT === 0) await checkpoint(task, { label: "Playing", done: number });
    const move = await choose(strategies[turn.mover], turn);
    moves.push(move);
    turn = turnAfter(game, turn, move);
  }
  return moves;
}
