import { prefixError } from "../../../base/errors.js";
import type { Random } from "../../../base/random.js";
import type { Task } from "../../../base/task.js";
import type { Game } from "../../../game/game.js";
import { placeOfMove } from "../../../game/opening.js";
import { leaderOf, type Setup, winnerAfter } from "../../../game/rules.js";
import type { Answers, AnswersPastLimit, Solver } from "../../../game/solving.js";
import type { Solution } from "../../../solve/search.js";
import { solverFrom } from "../../../solve/solver.js";
import { formatSlide, MOST_NODES, MOST_SOLVED_IN_A_PAGE, parseSlide, readTree, splitSlides } from "../notation.js";
import { nodeCount, outwardStar, type Polytree, progress, type Slide, slide } from "../rules.js";
import { moveByRule, moverWinsByRule } from "./rule.js";
import { MOST_SOLVED_NODES, polytreeSolution } from "./solution.js";

export function polytreeSolver(game: Game<Polytree, Slide>, setup: Setup, task: Task): Solver<Polytree, Slide> {
  const exact = solverFrom(game, setup, withRule(polytreeSolution(game, task)));
  return {
    ...exact,
    moverWinsByRule: setup.misere ? undefined : moverWinsByRule,
    perfectMove: (tree, random) => (setup.misere ? undefined : moveByRule(tree, random)),
    strongest: (setup.n ?? 0) > MOST_SOLVED_IN_A_PAGE ? "perfect" : "best",
    answers: (question) => withProofs(factsOf(question.state), setup, exact.answers(question)),
    randomGame(tree, random) {
      const length = randomLength(tree, random);
      return { length, moverWins: winnerAfter(length, setup.misere) === "first" };
    },
    treeSearch: ({ state }) => ({
      knownPositions: progress(state) === 0 ? Number(countPolytrees(nodeCount(state))) : undefined,
      work: 3_000_000,
    }),
  };
}

/** The rule decides where it can, and the search elsewhere. */
function withRule(searched: Required<Solution<Polytree>>): Solution<Polytree> {
  return {
    value: searched.value,
    async result(turn, misere) {
      const moverWins = misere ? undefined : moverWinsByRule(turn.state);
      return moverWins === undefined ? searched.result(turn, misere) : leaderOf(turn.mover, moverWins);
    },
    get positions() {
      return searched.positions;
    },
  };
}

/** All that the proved answers depend on. */
interface Facts {
  n: number;
  isStar: boolean;
  moverWins: boolean | undefined;
}

function factsOf(tree: Polytree): Facts {
  const isStar = tree.every(({ tail }) => tail === tree[0].tail);
  return { n: nodeCount(tree), isStar, moverWins: moverWinsByRule(tree) };
}

const BY_RULE = "by a proved rule: a polytree whose degrees are all odd is lost for the player to move";

function withProofs({ n, isStar, moverWins }: Facts, { misere }: Setup, { positions, ...solved }: Answers): Answers {
  const given = (value: unknown, note?: string) => async () => ({ value, note });
  const answers: Answers = { positions, polytrees: positions, ...solved };
  const byFormula = (value: unknown, formula: string) => given(value, `by a proved formula: ${formula}.`);
  const isPastSolver = isStar && n > MOST_SOLVED_NODES;
  if (n <= MOST_NODES) {
    const polytrees = exactly(countPolytrees(n));
    answers.polytrees = given(polytrees);
    if (isPastSolver) answers.positions = byFormula(polytrees, "every polytree arises");
  }
  if (isPastSolver) {
    answers.shortest = byFormula(exactly(2n * BigInt(n - 2)), "2n-4");
    answers.longest = byFormula(exactly(BigInt(n - 1) * BigInt(n - 2)), "(n-1)(n-2)");
  }
  if (misere || moverWins === undefined) return answers;
  if (moverWins) return { ...answers, winner: given("first", `${BY_RULE}, and one move makes them so.`) };
  const note = `${BY_RULE}.`;
  return { ...answers, nimber: given(0, note), winner: given("second", note), winningMoves: given([], note) };
}

/** A number while JSON holds it exactly, and its digits after that. */
function exactly(whole: bigint): number | string {
  return whole <= Number.MAX_SAFE_INTEGER ? Number(whole) : String(whole);
}

/** A position or typed moves need the tree itself. */
const MOST_NODES_READ = 1_000_000;

/** What is proved of a polytree with more nodes than can be played. Undefined for any other. */
export function answersPastLimit(
  game: Game<Polytree, Slide>,
  setup: Setup,
  typed: string | readonly string[] = [],
): AnswersPastLimit | undefined {
  const read =
    setup.position === undefined ? undefined : readTree("position", setup.position, setup.names, MOST_NODES_READ);
  const { names = setup.names } = read ?? {};
  const n = read ? nodeCount(read.tree) : (setup.n ?? names?.length ?? 0);
  const texts = splitSlides(typed, names);
  const isSized = Number.isSafeInteger(n) && (setup.n ?? n) === n && (names?.length ?? n) === n;
  if (n <= MOST_NODES || !isSized || (texts.length > 0 && n > MOST_NODES_READ)) return undefined;

  let tree = read?.tree ?? (texts.length > 0 ? outwardStar(n) : undefined);
  const moves = texts.map((text, index) => {
    try {
      const move = parseSlide(tree ?? [], text, names);
      tree = slide(tree ?? [], move);
      return formatSlide(move, names);
    } catch (error) {
      throw prefixError(placeOfMove(index, text), error, "moves");
    }
  });
  const facts = tree ? factsOf(tree) : { n, isStar: true, moverWins: n % 2 === 0 ? false : undefined };
  const unavailable = `n is ${n}, and past the limit of ${MOST_NODES} nodes only what is proved is known.`;
  const fields = Object.keys(polytreeSolver(game, setup, {}).answers?.({ setup, state: [], isStart: true }) ?? {});
  const unknown = Object.fromEntries([...fields, "sample"].map((field) => [field, async () => ({ unavailable })]));
  return { n, moves, answers: withProofs(facts, setup, unknown) };
}

/**
 * The number of polytrees on n unlabelled nodes (OEIS A000238), from generating functions and not from the game.
 * A rooted polytree is a node with a multiset of rooted polytrees, each hung in one of two directions, so
 * R(x) = x exp(2 Σ R(x^k) / k). Each polytree has one more kind of node than kinds of edge, which leaves R - R².
 */
export function countPolytrees(n: number): bigint {
  const rooted = [0n, 1n];
  const divisorSums = [0n];
  for (let size = 1; size < n; size++) {
    let sum = 0n;
    for (let d = 1; d <= size; d++) if (size % d === 0) sum += 2n * BigInt(d) * rooted[d];
    divisorSums.push(sum);
    let next = 0n;
    for (let k = 1; k <= size; k++) next += divisorSums[k] * rooted[size + 1 - k];
    rooted.push(next / BigInt(size));
  }
  let rootedAtEdge = 0n;
  for (let k = 1; k < n; k++) rootedAtEdge += rooted[k] * rooted[n - k];
  return rooted[n] - rootedAtEdge;
}

/**
 * The length of one random game, without listing the moves. A move is a guide edge and another edge at the guide's
 * tail, so numbering those pairs picks uniformly among the labelled moves.
 */
function randomLength(tree: Polytree, random: Random): number {
  // Edge k has its tail at 2k and its head at 2k + 1.
  const ends = Int32Array.from(tree.flatMap(({ tail, head }) => [tail, head]));
  const degrees = new Int32Array(nodeCount(tree));
  for (const node of ends) degrees[node]++;

  for (let length = 0; ; length++) {
    let moves = 0;
    for (let tail = 0; tail < ends.length; tail += 2) moves += degrees[ends[tail]] - 1;
    if (moves === 0) return length;

    let choice = Math.floor(random() * moves);
    let guide = 0;
    for (; choice >= degrees[ends[guide]] - 1; guide += 2) choice -= degrees[ends[guide]] - 1;
    let sliding = 0;
    while (sliding === guide || ends[sliding] !== ends[guide] || choice-- > 0) sliding++;
    degrees[ends[guide]]--;
    degrees[ends[guide + 1]]++;
    ends[sliding] = ends[guide + 1];
  }
}
