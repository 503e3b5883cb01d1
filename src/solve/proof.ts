// A small proof of who wins: a reply to every move of the other player, in lettered rows.

import { InputError } from "../base/errors.js";
import { type Outcome, opponentOf, type Player } from "../base/players.js";
import { Pace, type Task } from "../base/task.js";
import { count } from "../base/wording.js";
import { lastTurn, type Playthrough, withMoves } from "../game/playthrough.js";
import { isOver, movesAt, outcomeAt, type Rules, type Turn, turnAfter, turnKey } from "../game/rules.js";
import { questionAfter, writtenMoves, writtenSetup } from "./question.js";
import { type Fork, smallReplies } from "./replies.js";
import { solverFor } from "./solver.js";

type Claim = "wins" | "does not lose";

/** What `show: proof` gives, as plain data. A drawn game has a proof for each player. */
export interface ProofData {
  version: 1;
  game: string;
  n?: number;
  proofs: {
    player: Player;
    claim: Claim;
    /** What the player plays before the first row. */
    opening: string[];
    /** Positions that the other player must move from, or where the game is over. */
    rows: {
      name: string;
      /** From the start of the game. */
      moves: string[];
      /** One for each different position that a move gives. `to` is a later row, or null where the move ends the game. */
      answers: { move: string; reply: string[]; to: string | null }[];
    }[];
  }[];
}

export interface Proof<State = unknown, Move = unknown> {
  player: Player;
  claim: Claim;
  opening: Move[];
  rows: Row<State, Move>[];
}

export interface Row<State = unknown, Move = unknown> {
  name: string;
  line: Playthrough<State, Move>;
  pairs: Pair<State, Move>[];
}

export interface Pair<State = unknown, Move = unknown> {
  move: Move;
  /** Empty where the move ends the game, or earns another turn. */
  reply: Move[];
  to?: Row<State, Move>;
  /** How many moves give this same position. */
  alike: number;
}

/** By the key of each position where the player is to move, the key of the one to move to. */
export type Replies = Map<string, string>;

/** The costs of the moves tried: while every winning reply is followed, and then while only the likeliest is. */
const MOST_WORK = { everyReply: 6_000_000, oneReply: 30_000_000 };
/** Beside the cost of its key. */
const MOVE_COST = 10;
/** Each row lists all the moves that lead to it, which in a long game outgrow the search. */
const MOST_MOVES_LISTED = 2_000_000;

export async function proofsOf<State, Move>(
  start: Playthrough<State, Move>,
  task: Task,
): Promise<Proof<State, Move>[]> {
  const { game, setup } = start;
  const result = start.outcome ?? (await (await solverFor(game, setup, task)).result(lastTurn(start)));
  const claim = result === "draw" ? "does not lose" : "wins";
  const proofs: Proof<State, Move>[] = [];
  for (const player of result === "draw" ? (["first", "second"] as const) : [result]) {
    proofs.push({ player, claim, ...rowsOf(start, await repliesOf(start, player, claim, task)) });
  }
  return proofs;
}

/** The replies of a small proof. The claim must hold. */
export async function repliesOf<State, Move>(
  start: Playthrough<State, Move>,
  player: Player,
  claim: Claim,
  task: Task,
): Promise<Replies> {
  const { game, setup } = start;
  const solver = await solverFor(game, setup, task);
  const own = await game.solver?.(setup, task);
  const { cost = (keyLength: number) => keyLength } = own?.treeSearch?.(questionAfter(start)) ?? {};
  const pace = new Pace(task);
  const results = new Map<string, Outcome>();
  const holds = async ({ key, turn }: Option<State, Move>): Promise<boolean> => {
    const result = results.get(key) ?? outcomeAt(game, setup, turn) ?? (await solver.result(turn));
    results.set(key, result);
    return claim === "wins" ? result === player : result !== opponentOf(player);
  };

  /** The positions that a proof may use, each after all that follow it. Undefined if they are too many. */
  async function explore(width: keyof typeof MOST_WORK): Promise<(Fork & { key: string })[] | undefined> {
    const forks: (Fork & { key: string })[] = [];
    const indices = new Map<string, number>();
    let work = 0;
    const visit = async (key: string, turn: Turn<State>): Promise<void> => {
      if (pace.due) await pace.checkpoint({ label: "Finding a proof", done: forks.length });
      let options = [...optionsAt(game, turn).values()];
      for (const option of options) work += option.alike * (MOVE_COST + cost(option.key.length));
      const chooses = turn.mover === player && options.length > 0;
      if (chooses) {
        const good: typeof options = [];
        for (const option of options) if (await holds(option)) good.push(option);
        options = width === "everyReply" ? good : likeliest(game, good, indices);
      }
      for (const option of options) {
        if (work > MOST_WORK[width]) return;
        if (!indices.has(option.key)) await visit(option.key, option.turn);
      }
      indices.set(key, forks.length);
      forks.push({ key, chooses, next: options.map((option) => indices.get(option.key) ?? 0) });
    };
    await visit(turnKey(game, lastTurn(start)), lastTurn(start));
    if (work <= MOST_WORK[width]) return forks;
    if (width === "everyReply") return undefined;
    throw tooLarge(`its limit of work ran out after ${count(forks.length, "position")}`);
  }

  const forks = (await explore("everyReply")) ?? (await explore("oneReply")) ?? [];
  const picks = await smallReplies(forks, task);
  return new Map(forks.flatMap(({ key, chooses }, at) => (chooses ? [[key, forks[picks[at]].key]] : [])));
}

function tooLarge(reason: string): InputError {
  return new InputError(`this proof is too large: ${reason}. Try a smaller n or a later position.`);
}

interface Option<State, Move> {
  key: string;
  move: Move;
  turn: Turn<State>;
  alike: number;
}

/** The first move to each different position, by that position's key. */
function optionsAt<State, Move>(game: Rules<State, Move>, from: Turn<State>): Map<string, Option<State, Move>> {
  const options = new Map<string, Option<State, Move>>();
  for (const move of movesAt(game, from.state)) {
    const turn = turnAfter(game, from, move);
    const key = turnKey(game, turn);
    const option = options.get(key) ?? { key, move, turn, alike: 0 };
    option.alike++;
    options.set(key, option);
  }
  return options;
}

/** The replies to positions that are `known`, or else the one that leaves the fewest moves. */
function likeliest<State, Move>(
  game: Rules<State, Move>,
  replies: Option<State, Move>[],
  known: ReadonlyMap<string, unknown>,
): Option<State, Move>[] {
  const old = replies.filter(({ key }) => known.has(key));
  if (old.length > 0) return old;
  const left = replies.map(({ turn }) => movesAt(game, turn.state).length);
  return [replies[left.indexOf(left.reduce((a, b) => Math.min(a, b)))]];
}

/** Plays the replies out from the start, as a move is written for one position and not for all that share its key. */
function rowsOf<State, Move>(
  start: Playthrough<State, Move>,
  replies: Replies,
): Pick<Proof<State, Move>, "opening" | "rows"> {
  const { game } = start;
  const replyAt = (key: string, turn: Turn<State>): { reply: Move[]; key: string } => {
    const wanted = replies.get(key);
    if (wanted === undefined) return { reply: [], key };
    const option = optionsAt(game, turn).get(wanted);
    if (!option) throw new InputError(`The key of ${game.name} is equal for two positions that have different moves.`);
    const rest = replyAt(option.key, option.turn);
    return { ...rest, reply: [option.move, ...rest.reply] };
  };

  const first = replyAt(turnKey(game, lastTurn(start)), lastTurn(start));
  const found = new Map<string, Row<State, Move>>();
  found.set(first.key, { name: "", line: withMoves(start, first.reply), pairs: [] });
  let listed = 0;
  for (const { line, pairs } of found.values()) {
    listed += line.moves.length;
    if (listed > MOST_MOVES_LISTED) throw tooLarge(`its rows would list over ${count(MOST_MOVES_LISTED, "move")}`);
    for (const { move, turn, alike, key: after } of optionsAt(game, lastTurn(line)).values()) {
      if (isOver(game, turn.state)) {
        pairs.push({ move, reply: [], alike });
        continue;
      }
      const { reply, key } = replyAt(after, turn);
      const to = found.get(key) ?? { name: "", line: withMoves(line, [move, ...reply]), pairs: [] };
      found.set(key, to);
      pairs.push({ move, reply, to, alike });
    }
  }
  const rows = inOrder([...found.values()]);
  for (const [index, row] of rows.entries()) row.name = letters(index);
  return { opening: first.reply, rows };
}

/** Each row after all that lead to it, and the finished games last. */
function inOrder<State, Move>(rows: Row<State, Move>[]): Row<State, Move>[] {
  const waitingFor = new Map<unknown, number>();
  for (const { to } of rows.flatMap(({ pairs }) => pairs)) waitingFor.set(to, (waitingFor.get(to) ?? 0) + 1);
  const ordered = [rows[0]];
  for (const { pairs } of ordered) {
    for (const { to } of pairs) {
      waitingFor.set(to, (waitingFor.get(to) ?? 0) - 1);
      if (to && waitingFor.get(to) === 0) ordered.push(to);
    }
  }
  return ordered.sort((a, b) => Number(a.line.finished) - Number(b.line.finished));
}

/** A to Z, then AA, AB and so on. */
function letters(index: number): string {
  return (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

export function pairCount(proofs: readonly Pick<Proof, "rows">[]): number {
  return proofs.flatMap(({ rows }) => rows).reduce((sum, { pairs }) => sum + pairs.length, 0);
}

export function proofData<State, Move>(start: Playthrough<State, Move>, proofs: Proof<State, Move>[]): ProofData {
  const after = (line: Playthrough<State, Move>, moves: Move[]): string[] =>
    writtenMoves(withMoves(line, moves)).slice(line.moves.length);
  return {
    version: 1,
    game: start.game.name,
    ...writtenSetup(start.setup, ["version", "game", "proofs", "files", "description"]),
    proofs: proofs.map(({ player, claim, opening, rows }) => ({
      player,
      claim,
      opening: after(start, opening),
      rows: rows.map(({ name, line, pairs }) => ({
        name,
        moves: writtenMoves(line),
        answers: pairs.map((pair) => {
          const [move, ...reply] = after(line, [pair.move, ...pair.reply]);
          return { move, reply, to: pair.to?.name ?? null };
        }),
      })),
    })),
  };
}
