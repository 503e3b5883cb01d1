// A small game's positions as a graph, solved.

import { InputError } from "../base/errors.js";
import type { Outcome, Player } from "../base/players.js";
import { checkpoint, type Task } from "../base/task.js";
import { count, grouped } from "../base/wording.js";
import type { Playthrough } from "../game/playthrough.js";
import { lastTurn, withMoves } from "../game/playthrough.js";
import { isImpartial, isOver, turnAfter, turnKey } from "../game/rules.js";
import type { SearchLimits } from "../game/solving.js";
import { repliesOf } from "./proof.js";
import { questionAfter, writtenMoves, writtenSetup } from "./question.js";
import { genericSolution, isBestMove, resultOf, type Verdict, verdictOf } from "./search.js";

export const TREE_PARTS = ["all", "strategy", "endings"] as const;
export type TreePart = (typeof TREE_PARTS)[number];

/** More miniatures than this cannot be told apart even on a poster. Endings have no lines between them. */
const MOST_DRAWN: Record<TreePart, number> = { all: 400, strategy: 400, endings: 1000 };
const MOST_SEARCHED = 6000;
const SMALLER = "Try a smaller n or a later position";

/** What a tree shows, as plain data. A position's id is its index. */
export interface TreeData {
  game: string;
  n?: number;
  show: TreePart;
  /** Of the whole game. */
  totalPositions: number;
  /** A game with `turn` or `outcome` has null for `nimber`, and says who is to move and the `result` of best play. */
  positions: {
    id: number;
    moves: string[];
    nimber: number | null;
    moverWins: boolean;
    finished: boolean;
    mover?: Player;
    result?: Outcome;
  }[];
  /** Each move is written for the position that the `moves` of `from` lead to. */
  moves: { from: number; to: number; move: string; winning: boolean }[];
  bestLine: number[];
}

export interface GraphNode<State, Move> extends Verdict {
  /** One of the shortest ways here. */
  line: Playthrough<State, Move>;
  /** Who is to move. In an impartial game, other ways here may give the other player. */
  mover: Player;
  /** The fewest and the most moves from the graph's first position. */
  earliest: number;
  latest: number;
  nimber: number;
  /** The moves left in the longest game. */
  longest: number;
  /** One move to each different position. */
  options: { move: Move; node: GraphNode<State, Move> }[];
}

export interface GameGraph<State, Move> {
  /** Those to show. Every move leads to a later one. */
  nodes: GraphNode<State, Move>[];
  bestLine: GraphNode<State, Move>[];
  /** In the whole game, whatever part is shown. */
  positions: number;
}

/** The positions that can follow `opening`, each once, solved. */
export async function gameGraph<State, Move>(
  opening: Playthrough<State, Move>,
  part: TreePart,
  task: Task,
): Promise<GameGraph<State, Move>> {
  const whole = await explore(opening, task);
  const shown = part === "strategy" ? await winningStrategy(whole, task) : whole;
  const nodes = part === "endings" ? whole.filter((node) => node.options.length === 0) : shown;
  checkDrawable(nodes.length, part);
  const bestLine = part === "endings" ? [] : [nodes[0]];
  for (const node of bestLine) {
    // A strategy's reply need not be the quickest.
    const next = bestOptions(node)[0] ?? node.options[0];
    if (next) bestLine.push(next.node);
  }
  return { nodes, bestLine, positions: whole.length };
}

async function explore<State, Move>(opening: Playthrough<State, Move>, task: Task): Promise<GraphNode<State, Move>[]> {
  const { game, setup } = opening;
  const solution = genericSolution(game, task, await searchLimits(opening, task));
  const found = new Map<string, GraphNode<State, Move>>();
  const add = async (key: string, line: Playthrough<State, Move>): Promise<GraphNode<State, Move>> => {
    const { state, mover } = lastTurn(line);
    const value = await solution.value(state, mover);
    const { nimber, longest } = value;
    const earliest = line.moves.length - opening.moves.length;
    const node = { line, mover, earliest, latest: 0, nimber, longest, ...verdictOf(value, setup.misere), options: [] };
    found.set(key, node);
    return node;
  };

  await add(turnKey(game, lastTurn(opening)), opening);
  for (const { line, options } of found.values()) {
    await checkpoint(task);
    const turn = lastTurn(line);
    for (const move of isOver(game, turn.state) ? [] : game.moves(turn.state)) {
      const key = turnKey(game, turnAfter(game, turn, move));
      const node = found.get(key) ?? (await add(key, withMoves(line, [move])));
      if (!options.some((option) => option.node === node)) options.push({ move, node });
    }
  }
  // Every move shortens the longest game that is left.
  return ranked([...found.values()].sort((a, b) => b.longest - a.longest));
}

/** Sets `latest`, given that every move leads to a later node. */
function ranked<State, Move>(nodes: GraphNode<State, Move>[]): GraphNode<State, Move>[] {
  for (const node of nodes) node.latest = 0;
  for (const { latest, options } of nodes)
    for (const { node } of options) node.latest = Math.max(node.latest, latest + 1);
  return nodes.sort((a, b) => a.latest - b.latest);
}

function bestOptions<State, Move>(from: GraphNode<State, Move>): GraphNode<State, Move>["options"] {
  return from.options.filter(({ node }) => isBestMove(from, asOpponentSees(from, node)));
}

function asOpponentSees<State, Move>(from: GraphNode<State, Move>, to: GraphNode<State, Move>): Verdict {
  const isExtraTurn = !isImpartial(from.line.game) && from.mover === to.mover;
  return isExtraTurn ? { ...to, moverWins: !to.moverWins && !to.drawn } : to;
}

/** Whether the move from one position to another wins for the player who makes it. */
export function isWinningMove<State, Move>(from: GraphNode<State, Move>, to: GraphNode<State, Move>): boolean {
  const { moverWins, drawn } = asOpponentSees(from, to);
  return !moverWins && !drawn;
}

/**
 * Keeps the proof's reply for the winner, and every move for the loser.
 * In a drawn game it is the strategy by which the player to move does not lose.
 */
async function winningStrategy<State, Move>(
  nodes: GraphNode<State, Move>[],
  task: Task,
): Promise<GraphNode<State, Move>[]> {
  const [start] = nodes;
  const result = resultOf(start, start.mover);
  const replies = await (result === "draw"
    ? repliesOf(start.line, start.mover, "does not lose", task)
    : repliesOf(start.line, result, "wins", task));
  const keyOf = ({ line }: GraphNode<State, Move>): string => turnKey(line.game, lastTurn(line));
  const needed = new Set([start]);
  for (const node of needed) {
    const reply = replies.get(keyOf(node));
    if (reply !== undefined) node.options = node.options.filter((option) => keyOf(option.node) === reply);
    for (const option of node.options) needed.add(option.node);
  }
  return ranked(nodes.filter((node) => needed.has(node)));
}

/** How far to search from `opening`. A game that is known to be too large is refused here, with no search. */
async function searchLimits<State, Move>(opening: Playthrough<State, Move>, task: Task): Promise<SearchLimits> {
  const solver = await opening.game.solver?.(opening.setup, task);
  const { knownPositions = 0, work = 10_000_000, cost } = solver?.treeSearch?.(questionAfter(opening)) ?? {};
  if (knownPositions > MOST_SEARCHED) throw new InputError(tooMany(knownPositions));
  const refusal = (found: number): string =>
    found >= MOST_SEARCHED
      ? tooMany(Infinity)
      : `this game is too large to search: a tree's limit of work ran out after ${count(found, "position")}. ${SMALLER}.`;
  return { positions: MOST_SEARCHED, work, cost, refusal };
}

function tooMany(positions: number): string {
  const known = Number.isSafeInteger(positions) ? grouped(positions) : `about ${positions.toExponential(1)}`;
  const amount = positions === Infinity ? `more than ${grouped(MOST_SEARCHED)}` : known;
  return `this game has ${amount} positions, past a tree's limit of ${grouped(MOST_SEARCHED)} to search and ${MOST_DRAWN.all} to draw. ${SMALLER}.`;
}

function checkDrawable(positions: number, part: TreePart): void {
  if (positions <= MOST_DRAWN[part]) return;
  const size = `this ${part === "strategy" ? "winning strategy" : "game"} has ${count(positions, part === "endings" ? "ending" : "position")}`;
  const parts = part === "all" ? ", or a part: --show strategy or --show endings" : "";
  throw new InputError(`${size}, and the limit for one picture is ${grouped(MOST_DRAWN[part])}. ${SMALLER}${parts}.`);
}

export function treeData<State, Move>(
  { game, setup }: Playthrough<State, Move>,
  { nodes, bestLine, positions }: GameGraph<State, Move>,
  show: TreePart,
): TreeData {
  return {
    game: game.name,
    ...writtenSetup(setup, [
      "game",
      "show",
      "totalPositions",
      "positions",
      "moves",
      "bestLine",
      "files",
      "description",
    ]),
    show,
    totalPositions: positions,
    positions: nodes.map((node, id) => {
      const { line, nimber, mover, moverWins, options } = node;
      const position = { id, moves: writtenMoves(line), nimber, moverWins, finished: options.length === 0 };
      return isImpartial(game) ? position : { ...position, nimber: null, mover, result: resultOf(node, mover) };
    }),
    moves: nodes.flatMap((before, from) =>
      before.options.map(({ move, node }) => ({
        from,
        to: nodes.indexOf(node),
        move: game.formatMove(lastTurn(before.line).state, move),
        winning: isWinningMove(before, node),
      })),
    ),
    bestLine: bestLine.map((node) => nodes.indexOf(node)),
  };
}
