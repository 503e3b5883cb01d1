import { type Bounds, type GoalGuide, overlap, riseTo, sumOf } from "../../game/goal.js";
import { nodeCount, type Polytree, progress, type Slide } from "./rules.js";

export const goalGuide: GoalGuide<Polytree, Slide> = {
  movesLeft({ states, moves }, goal) {
    const tree = states[states.length - 1];
    const outgoing = new Int32Array(nodeCount(tree));
    const incoming = new Int32Array(nodeCount(tree));
    for (const { tail, head } of tree) {
      outgoing[tail]++;
      incoming[head]++;
    }
    const left = (end: Slide["end"], least: number): Bounds =>
      overlap(riseTo(goal[end], moves.filter((move) => move.end === end).length), { least, most: Infinity });
    // In the end each tail is at a node of its own, and all heads are at one. A move shifts one of them.
    const tails = left(
      "tail",
      outgoing.reduce((sum, edges) => sum + Math.max(0, edges - 1), 0),
    );
    const heads = left("head", tree.length - Math.max(...incoming));
    return overlap(sumOf(tails, heads), { least: 0, most: tree.length * (tree.length - 1) - progress(tree) });
  },
  cost: (tree) => 2 * tree.length,
};
