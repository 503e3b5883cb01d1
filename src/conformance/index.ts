// Checks that a game's rules, notation and solver keep their contract.
import { messageOf } from "../base/errors.js";
import type { Outcome } from "../base/players.js";
import { opponentOf } from "../base/players.js";
import { DEFAULT_SEED, pick, type Random, seededRandom } from "../base/random.js";
import { count, quoted } from "../base/wording.js";
import type { Game } from "../game/game.js";
import { readOpening } from "../game/opening.js";
import { withParametersApart } from "../game/parameter-names.js";
import type { Playthrough } from "../game/playthrough.js";
import { replay } from "../game/playthrough.js";
import {
  firstMoves,
  isOver,
  keyOf,
  outcomeAt,
  type Setup,
  type Turn,
  turnAfter,
  turnAt,
  turnKey,
} from "../game/rules.js";
import { wordsFor } from "../locales/index.js";
import { configured, type PositionOptions, setupOf } from "../solve/question.js";
import { keyFault } from "./key.js";
import { viewFault } from "./view.js";

export interface CheckOptions {
  /** The openings to try. Keep them small. By default, its own defaults, with 4 for an n that it lacks. */
  setups?: readonly (Omit<Setup, "graph"> | Readonly<Record<string, unknown>>)[];
  /** How many random games to play from each; 3 by default. */
  games?: number;
  seed?: number;
  /** A game that lasts longer is taken to be endless by mistake; 1,000 by default. */
  maxMoves?: number;
}

/** A game has broken its contract. The message names the fault, and the moves that lead to it. */
class ConformanceError extends Error {
  override name = "ConformanceError";
}

const MOVES_OF_AN_ENDLESS_GAME = 8;
/** A position may have more moves than could ever be listed. */
const MOST_MOVES_LISTED = 2000;
const MOST_POSITIONS_SEARCHED = 5000;

/** Plays seeded random games, and throws a ConformanceError at the first fault in the rules, notation or view. */
export function checkGame<State, Move>(game: Game<State, Move>, options: CheckOptions = {}): void {
  const hasGraph = Object.values(game.parameters ?? {}).some(({ type }) => type === "graph");
  const {
    setups = [{ n: game.defaultN ?? (hasGraph ? undefined : 4) }],
    games = 3,
    seed = DEFAULT_SEED,
    maxMoves = 1000,
  } = options;
  const random = seededRandom(seed);
  for (const setup of setups) {
    for (let round = 0; round < games; round++) {
      const written: string[] = [];
      try {
        // A game may read more of a setup than it declares.
        const { parameters, ...given } = withParametersApart(setup as PositionOptions & Setup, game.parameters);
        const played = configured(game, { ...given, ...setupOf(game, { ...given, parameters }, given.n) });
        checkOneGame(played.game, played.setup, random, maxMoves, written);
      } catch (error) {
        const place = written.length > 0 ? `after ${written.join(", ")}` : "at the start";
        const fault = `${game.name}, with ${JSON.stringify(setup)}, ${place}: ${messageOf(error)}`;
        throw new ConformanceError(fault, { cause: error });
      }
    }
  }
}

function demand(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Error(fault);
}

/** Plays one random game, and adds each move to `written`. */
function checkOneGame<State, Move>(
  game: Game<State, Move>,
  setup: Setup,
  random: Random,
  maxMoves: number,
  written: string[],
): void {
  let { state, mover } = turnAt(game, game.start(setup));
  const endless = game.endless?.(state) !== undefined;
  const keys = new Set<string>();
  const moves: Move[] = [];
  while (!isOver(game, state) && !(endless && moves.length === MOVES_OF_AN_ENDLESS_GAME)) {
    demand(moves.length < maxMoves, `the game is not over after ${count(maxMoves, "move")}, and has no \`endless\`.`);
    const { move, next } = checkStep(game, setup, state, random, written);
    const following = turnAt(game, next, opponentOf(mover));
    keys.add(turnKey(game, { state, mover }));
    demand(
      endless || !keys.has(turnKey(game, following)),
      "a position has the `key` of an earlier one in the same game.",
    );
    moves.push(move);
    ({ state, mover } = following);
  }
  demand(!endless || !isOver(game, state), "`endless` says that the game never ends, but it has.");

  const playthrough = replay(game, setup, moves);
  const replayed = playthrough.states[moves.length];
  demand(snapshot(replayed) === snapshot(state), "the same moves gave another position when played again.");
  demand(keyOf(game, replayed) === keyOf(game, state), "`key` gave two answers for one position.");
  checkTurnsAndOutcomes(playthrough);
  const joined = endless ? undefined : keyFault(playthrough);
  demand(!joined, `\`key\` ${joined}`);
  if (!endless) checkSolver(playthrough);
  checkMeter(playthrough, endless);
  if (!endless) for (const played of new Set([0, moves.length >> 1])) checkPlans(playthrough, played, random);

  const before = snapshot([playthrough.states, moves]);
  const fault = viewFault(playthrough);
  demand(!fault, `\`view\` ${fault}`);
  demand(snapshot([playthrough.states, moves]) === before, "`view` changed the playthrough.");
}

/** Checks one position, and makes a random move from it. */
function checkStep<State, Move>(
  game: Game<State, Move>,
  setup: Setup,
  state: State,
  random: Random,
  written: string[],
): { move: Move; next: State } {
  const before = snapshot(state);
  const words = wordsFor([game]);
  const legal = legalMoves(game, state);
  const move = game.randomMove ? game.randomMove(state, random, setup) : pick([...legal.values()], random);
  const text = demandLegal(game, state, move, "`randomMove`", legal);
  demand(
    game.moveKind?.(state, move, words) !== "" && game.describeMove?.(state, move, words) !== "",
    "a move has no words.",
  );
  demand(typeof keyOf(game, state) === "string", "`key` must give a string.");
  demand(snapshot(state) === before, "listing, choosing or writing moves changed the position.");

  const moveBefore = snapshot(move);
  const next = game.play(state, move);
  demand(snapshot(state) === before, `\`play\` of ${quoted(text)} changed the position. Return a new one.`);
  demand(snapshot(move) === moveBefore, `\`play\` changed the move ${quoted(text)}.`);

  written.push(text);
  const read = readOpening(game, setup, written, (warning) => demand(false, `reading it back warns: ${warning}`));
  const reached = replay(game, read.setup, read.moves).states.at(-1);
  demand(snapshot(reached) === snapshot(next), `${quoted(text)} is read back as another move.`);
  return { move, next };
}

/** By their text. */
function legalMoves<State, Move>(game: Game<State, Move>, state: State): Map<string, Move> {
  const legal = new Map<string, Move>();
  for (const move of firstMoves(game, state, MOST_MOVES_LISTED)) {
    const text = game.formatMove(state, move);
    demand(typeof text === "string" && text.trim() !== "", "`formatMove` gave no text.");
    demand(!legal.has(text), `\`formatMove\` writes two moves as ${quoted(text)}.`);
    legal.set(text, move);
  }
  return legal;
}

function demandLegal<State, Move>(
  game: Game<State, Move>,
  state: State,
  move: Move,
  source: string,
  legal = legalMoves(game, state),
): string {
  const text = game.formatMove(state, move);
  demand(legal.has(text) || legal.size === MOST_MOVES_LISTED, `${source} gave ${quoted(text)}, which is not legal.`);
  return text;
}

function checkTurnsAndOutcomes<State, Move>({ game, states, movers }: Playthrough<State, Move>): void {
  for (const [played, state] of states.entries()) {
    const before = snapshot(state);
    const turn = game.turn?.(state);
    const outcome = game.outcome?.(state) ?? undefined;
    const when = `after ${count(played, "move")}`;
    demand(!game.turn || turn === "first" || turn === "second", `\`turn\` gave ${JSON.stringify(turn)} ${when}.`);
    demand(
      [undefined, "first", "second", "draw"].includes(outcome),
      `\`outcome\` gave ${JSON.stringify(outcome)} ${when}.`,
    );
    demand(!game.turn || turn === movers[played], `\`turn\` gave two answers for the position ${when}.`);
    demand(snapshot(state) === before, "`turn` or `outcome` changed the position.");
  }
}

/** The game's own solver must agree with a plain search, from the last positions of a game back to a large one. */
function checkSolver<State, Move>({ game, setup, states, movers }: Playthrough<State, Move>): void {
  const solver = game.solver?.(setup, {});
  // This check cannot wait, so it passes over a solver that answers with promises.
  if (!solver || isPending(solver)) return;
  let budget = MOST_POSITIONS_SEARCHED;
  const search = (turn: Turn<State>): Outcome | undefined => {
    const outcome = outcomeAt(game, setup, turn);
    if (outcome || budget-- < 0) return outcome;
    const results = [...game.moves(turn.state)].map((move) => search(turnAfter(game, turn, move)));
    return results.includes(turn.mover) ? turn.mover : results.includes("draw") ? "draw" : opponentOf(turn.mover);
  };
  for (let played = states.length - 2; played >= 0; played--) {
    const state = states[played];
    const mover = movers[played];
    const result = search({ state, mover });
    const wins = solver.moverWins(state, mover);
    if (isPending(wins) || budget < 0) return;
    const drawn = !wins && (solver.isDrawn?.(state, mover) ?? false);
    const agrees = wins === (result === mover) && (isPending(drawn) || drawn === (result === "draw"));
    demand(agrees, `\`solver\` is wrong after ${count(played, "move")}, where best play gives "${result}".`);
  }
}

/** Nobody will wait for such a promise, so its failure must not end the process. */
function isPending<Value>(answer: Value | Promise<Value>): answer is Promise<Value> {
  if (answer instanceof Promise) answer.catch(() => {});
  return answer instanceof Promise;
}

function checkMeter<State, Move>({ game, states }: Playthrough<State, Move>, endless: boolean): void {
  const { meter } = game;
  if (!meter) return;
  const most = meter.most(states[0]);
  const values = states.map((state) => meter.value(state));
  const shown = `It reads ${values.join(", ")}.`;
  const fits = values.every((value) => value >= 0 && value <= most);
  demand(fits, `\`meter\` must stay between 0 and its most, ${most}. ${shown}`);
  const directions = new Set(values.slice(1).map((value, index) => Math.sign(value - values[index])));
  const isMonotone = directions.size <= 1 && !directions.has(0);
  demand(endless || isMonotone, `\`meter\` must rise with every move, or fall with every move. ${shown}`);
}

/** Plans from the position after `played` moves must finish, and must not be beaten by the random game. */
function checkPlans<State, Move>(
  { game, states, moves }: Playthrough<State, Move>,
  played: number,
  random: Random,
): void {
  for (const goal of ["shortest", "longest"] as const) {
    const plan = game.plan?.(goal, states[played], random);
    if (!plan) continue;
    const source = `the ${goal} \`plan\` from move ${played + 1}`;
    let state = states[played];
    for (const move of plan) {
      demandLegal(game, state, move, source);
      state = game.play(state, move);
    }
    demand(isOver(game, state), `${source} does not finish the game.`);
    const rival = moves.length - played;
    const holds = goal === "shortest" ? plan.length <= rival : plan.length >= rival;
    demand(holds, `${source} has ${count(plan.length, "move")}, but random play took ${rival}.`);
  }
}

/** All that a value holds, maps and sets included, as text. The order of keys does not count. */
function snapshot(value: unknown, within: readonly unknown[] = []): string {
  if (typeof value !== "object" || value === null)
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  if (within.includes(value)) return `cycle to ${within.indexOf(value)}`;
  const entries = value instanceof Map || value instanceof Set ? [...value.entries()] : Object.entries(value);
  const inner = [...within, value];
  return `${value.constructor?.name}{${entries.map((entry) => entry.map((part) => snapshot(part, inner)).join(":")).sort()}}`;
}
