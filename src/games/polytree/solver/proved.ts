// The answers that a proof gives, with no search.
import type { Setup } from "../../../game/rules.js";
import type { Answers } from "../../../game/solving.js";
import { MOST_NODES } from "../notation.js";
import { nodeCount, type Polytree } from "../rules.js";
import { moverWinsByRule } from "./rule.js";
import { MOST_SOLVED_NODES } from "./solution.js";

/** All that the proved answers depend on. */
interface Facts {
  n: number;
  isStar: boolean;
  moverWins: boolean | undefined;
}

export function factsOf(tree: Polytree): Facts {
  const isStar = tree.every(({ tail }) => tail === tree[0].tail);
  return { n: nodeCount(tree), isStar, moverWins: moverWinsByRule(tree) };
}

const BY_RULE = "by a proved rule: a polytree whose degrees are all odd is lost for the player to move";

export function withProofs(
  { n, isStar, moverWins }: Facts,
  { misere }: Setup,
  { positions, ...solved }: Answers,
): Answers {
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
