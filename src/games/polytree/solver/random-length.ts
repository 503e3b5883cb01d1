import type { Random } from "../../../base/random.js";
import { nodeCount, type Polytree } from "../rules.js";

/**
 * The length of one random game, without listing the moves. A move is a guide edge and another edge at the guide's
 * tail, so numbering those pairs picks uniformly among the labelled moves.
 */
export function randomLength(tree: Polytree, random: Random): number {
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
