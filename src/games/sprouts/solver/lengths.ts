import type { Land, Lands, Sum } from "./lands.js";
import { spend } from "./work.js";

/** How many more moves a game can last, when the players work together. The lengths of lands add. */
export class Lengths {
  /** For each land, by number of moves, whether a game of that length exists. */
  private readonly known = new Map<Land, boolean[]>();

  constructor(private readonly lands: Lands) {}

  shortest(sum: Sum): number {
    return sum.reduce((total, land) => total + this.firstLength(land, this.lands.fewestMoves([land]), 1), 0);
  }

  longest(sum: Sum): number {
    return sum.reduce((total, land) => total + this.firstLength(land, this.lands.mostMoves([land]), -1), 0);
  }

  /** Every possible length, in ascending order. */
  all(sum: Sum): number[] {
    let totals = [0];
    for (const land of sum) {
      const grown = new Set<number>();
      for (let moves = this.lands.fewestMoves([land]); moves <= this.lands.mostMoves([land]); moves++) {
        if (this.landLasts(land, moves)) for (const total of totals) grown.add(total + moves);
      }
      totals = [...grown];
    }
    return totals.sort((a, b) => a - b);
  }

  /** The index of a position that can last exactly `moves` moves, or -1. */
  findLasting(sums: readonly Sum[], moves: number): number {
    const { lands } = this;
    const candidates = sums
      .map((sum, index) => {
        const slack = Math.min(moves - lands.fewestMoves(sum), lands.mostMoves(sum) - moves);
        return { index, sum, slack, breadth: lands.breadthOf(sum) };
      })
      .filter(({ slack }) => slack >= 0)
      .sort((a, b) => b.slack - a.slack || a.breadth - b.breadth);
    return candidates.find(({ sum }) => this.lasts(sum, moves))?.index ?? -1;
  }

  private lasts(sum: Sum, moves: number): boolean {
    if (sum.length === 0) return moves === 0;
    const [hardest, others] = this.lands.hardestOf(sum);
    return this.all(others).some((elsewhere) => this.landLasts(hardest, moves - elsewhere));
  }

  private firstLength(land: Land, bound: number, step: number): number {
    let moves = bound;
    while (!this.landLasts(land, moves)) moves += step;
    return moves;
  }

  private landLasts(land: Land, moves: number): boolean {
    const { lands } = this;
    if (moves < lands.fewestMoves([land]) || moves > lands.mostMoves([land])) return false;
    const known = this.known.get(land) ?? [];
    if (known[moves] === undefined) {
      const options = lands.options(land);
      known[moves] = this.findLasting(options, moves - 1) >= 0;
      this.known.set(land, known);
      spend(options.length >> 2);
    }
    return known[moves];
  }
}
