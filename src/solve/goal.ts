// Whether a game ends as a goal asks, and the search for one that does.
import { InputError, OutOfReach } from "../base/errors.js";
import { opponentOf } from "../base/players.js";
import { type Random, shuffled } from "../base/random.js";
import { Pace, type Task } from "../base/task.js";
import { normalizeKey } from "../base/values.js";
import { count, listed, quoted, suggestion } from "../base/wording.js";
import type { Game } from "../game/game.js";
import { type Bounds, type Goal, overlap, riseTo } from "../game/goal.js";
import { lastTurn, type Playthrough, withMoves } from "../game/playthrough.js";
import { firstMoves, isImpartial, turnKey, winnerAfter } from "../game/rules.js";

/** About 10 CPU seconds, in characters of keys. It is a count, so that every machine finds the same game. */
const MOST_WORK = 60_000_000;
/** What a move costs besides its key. */
const WORK_A_MOVE = 40;
/** A search that has gone wrong early starts afresh, after this much work or a quarter of all so far. */
const FIRST_TRY = 100_000;
/** Of a position with more moves than this, only a few are drawn at random, and the rest follow in their order. */
const MOST_SHUFFLED = 2000;
const MOVES_DRAWN = 20;

/** The goal as the game spells it. What the game does not count is refused. */
export function checkGoal(game: Pick<Game, "name" | "counts">, goal: Goal): Goal {
  const known = [...new Set(["moves", "winner", ...Object.keys(game.counts ?? {})])];
  const spelt = (typed: string): string => {
    const name = known.find((one) => one === typed) ?? known.find((one) => normalizeKey(one) === normalizeKey(typed));
    if (name) return name;
    throw new InputError(`goal: ${game.name} has no count ${quoted(typed)}. ${suggestion(typed, known)}`);
  };
  return Object.fromEntries(Object.entries(goal).map(([typed, wanted]) => [spelt(typed), wanted]));
}

/** Each part of the goal, beside its value at the end of `line`. */
export function goalReadings<State, Move>(
  line: Playthrough<State, Move>,
  goal: Goal,
): { name: string; wanted: Goal[string]; actual: Goal[string] }[] {
  const { length } = line.moves;
  const read = (name: string): Goal[string] => {
    if (name === "winner") return line.outcome;
    return name === "moves" ? length : line.game.counts?.[name](line, length);
  };
  return Object.entries(goal).map(([name, wanted]) => ({ name, wanted, actual: read(name) }));
}

export function meetsGoal<State, Move>(line: Playthrough<State, Move>, goal: Goal): boolean {
  return line.finished && goalReadings(line, goal).every(({ wanted, actual }) => wanted === actual);
}

/** The moves that end `opening` as the goal asks. Where none are found, it is refused with the reason. */
export async function movesToGoal<State, Move>(
  opening: Playthrough<State, Move>,
  goal: Goal,
  random: Random,
  task: Task,
): Promise<Move[]> {
  const found = await searchGoal(opening, goal, random, task);
  if (Array.isArray(found)) return found;
  const parts = Object.entries(goal).map(([name, wanted]) => `${name}: ${wanted}`);
  const from = opening.moves.length > 0 ? ` after the ${count(opening.moves.length, "move")} given` : "";
  const wanted = `ends with ${listed(parts, "and")}${from}`;
  if (found === "gave up") {
    throw new OutOfReach(
      `goal: the search gave up at its limit of work. It found no game that ${wanted}, but there may be one. ` +
        "Try another seed, a smaller n, or give some of the moves.",
    );
  }
  const endless = opening.game.endless?.(lastTurn(opening).state);
  throw new InputError(`goal: none exists, as ${endless ? `this game never ends: ${endless}` : `no game ${wanted}`}.`);
}

/** The moves that end `opening` as the goal asks. "none" is proved, and "gave up" says nothing. */
export async function searchGoal<State, Move>(
  opening: Playthrough<State, Move>,
  goal: Goal,
  random: Random,
  task: Task = {},
): Promise<Move[] | "none" | "gave up"> {
  const { game } = opening;
  const pace = new Pace(task);
  const { moves: _moves, winner: _winner, ...counts } = goal;
  const guide = game.goalGuide;
  /** Places from which every game has been ruled out. */
  let failed = new Set<string>();
  let mergesLines = true;
  let work = 0;

  /** Equal where the same position is reached with the same counts. */
  const placeOf = (line: Playthrough<State, Move>): string => {
    const turn = lastTurn(line);
    const key = guide?.key?.(turn.state, goal) ?? turnKey(game, turn);
    work += key.length;
    return [turn.mover, ...goalReadings(line, goal).map(({ actual }) => actual), key].join();
  };

  function* movesToTry(line: Playthrough<State, Move>, planned: Move | undefined): Generator<Move> {
    const { state } = lastTurn(line);
    if (planned !== undefined) yield planned;
    const first = firstMoves(game, state, MOST_SHUFFLED + 1);
    work += first.length;
    if (first.length <= MOST_SHUFFLED) return yield* shuffled(first, random);
    for (const move of shuffled(first, random).slice(0, MOVES_DRAWN))
      yield game.randomMove?.(state, random, line.setup) ?? move;
    yield* game.moves(state);
  }

  /** One search, depth first, which follows `plan` for as long as that may meet the goal. */
  async function attempt(plan: Move[], mostWork: number): Promise<Move[] | "none" | "gave up"> {
    const path: { line: Playthrough<State, Move>; place?: string; untried: Iterator<Move> }[] = [];
    let followsPlan = true;
    for (let line = opening; ; ) {
      work += WORK_A_MOVE + line.moves.length + (guide?.cost?.(lastTurn(line).state) ?? 0);
      if (meetsGoal(line, goal)) return line.moves.slice(opening.moves.length);
      const isOpen = mayMeet(line, goal);
      const place = isOpen && mergesLines ? placeOf(line) : undefined;
      if (isOpen && (place === undefined || !failed.has(place)))
        path.push({ line, place, untried: movesToTry(line, followsPlan ? plan[path.length] : undefined) });
      else followsPlan = false;

      let next = path.at(-1)?.untried.next();
      for (; next?.done; next = path.at(-1)?.untried.next()) {
        const exhausted = path.pop()?.place;
        if (exhausted !== undefined) failed.add(exhausted);
      }
      if (!next) return "none";
      if (work > mostWork) return "gave up";
      if (pace.due) await pace.checkpoint({ label: "Searching for the goal", done: work, total: MOST_WORK });
      line = withMoves(path[path.length - 1].line, [next.value]);
    }
  }

  for (let tries = 0; work < MOST_WORK; tries++) {
    // Random play seldom makes a very short or a very long game.
    const extreme = ([undefined, "shortest", "longest"] as const)[tries];
    const plan = extreme ? planFor(opening, extreme, goal, random) : [];
    const allowed = extreme ? MOST_WORK / 3 : Math.max(FIRST_TRY, work / 4);
    const found = await attempt(plan, Math.min(MOST_WORK, work + allowed));
    if (found === "gave up") continue;
    if (found !== "none" || guide || !mergesLines || Object.keys(counts).length === 0) return found;
    // A count may depend on the way to a position, or on more than its key. Only trying every line proves that none serves.
    mergesLines = false;
    failed = new Set();
  }
  return "gave up";
}

/** The shortest or the longest game for as long as that may meet the goal, and from there the other extreme. */
function planFor<State, Move>(
  opening: Playthrough<State, Move>,
  extreme: "shortest" | "longest",
  goal: Goal,
  random: Random,
): Move[] {
  const { game } = opening;
  let line = opening;
  for (const move of game.plan?.(extreme, lastTurn(opening).state, random) ?? []) {
    const next = withMoves(line, [move]);
    if (!mayMeet(next, goal)) break;
    line = next;
  }
  const rest = game.plan?.(extreme === "shortest" ? "longest" : "shortest", lastTurn(line).state, random) ?? [];
  return [...line.moves.slice(opening.moves.length), ...rest];
}

/** False only where no more moves can meet the goal. */
function mayMeet<State, Move>(line: Playthrough<State, Move>, goal: Goal): boolean {
  const { game, setup, moves } = line;
  const { state, mover } = lastTurn(line);
  if (line.finished || game.endless?.(state)) return false;
  const known: Bounds = game.goalGuide?.movesLeft?.(line, goal) ?? { least: 1, most: Infinity };
  const { least, most } = overlap(known, riseTo(goal.moves, moves.length), { least: 1, most: Infinity });
  if (least > most) return false;
  if (goal.winner === undefined) return true;
  if (goal.winner === "draw") return game.outcome !== undefined;
  if (!isImpartial(game) || least < most) return true;
  return goal.winner === (winnerAfter(least, setup.misere) === "first" ? mover : opponentOf(mover));
}
