import { keyOfSum, type Lands, type Sum } from "./lands.js";
import { spend } from "./work.js";

/** Who wins, under normal or misère play. */
export interface Outcomes {
  loses(sum: Sum): boolean;
  /** The index of a position that the player to move loses, or -1. */
  findLost(sums: readonly Sum[]): number;
}

/** The length of the game in which the winner hurries and the loser holds out. It does not add over lands. */
export class BestPlay {
  private readonly bounds = new Map<number | string, { least: number; most: number }>();

  constructor(
    private readonly lands: Lands,
    private readonly outcomes: Outcomes,
    private readonly misere: boolean,
  ) {}

  length(sum: Sum): number {
    const lost = this.outcomes.loses(sum);
    let moves = lost === this.misere ? 1 : 0;
    while (!this.endsWithin(sum, lost, moves)) moves += 2;
    return moves;
  }

  /** The index of an option of `sum` that keeps to best play. */
  findBest(sum: Sum, options: readonly Sum[]): number {
    const moves = this.length(sum);
    return this.outcomes.loses(sum) ? this.findSlow(options, moves - 3) : this.findQuick(options, moves - 1);
  }

  /** The winner fixes the parity of the length, and `moves` has that parity. */
  private endsWithin(sum: Sum, lost: boolean, moves: number): boolean {
    const { lands } = this;
    if (moves < lands.fewestMoves(sum)) return false;
    if (moves + 1 >= lands.mostMoves(sum)) return true;
    const key = keyOfSum(sum);
    const bounds = this.bounds.get(key) ?? { least: 0, most: Number.POSITIVE_INFINITY };
    if (moves < bounds.least) return false;
    if (moves >= bounds.most) return true;

    const options = lands.optionsOf(sum);
    const ends = lost ? this.findSlow(options, moves - 1) < 0 : this.findQuick(options, moves - 1) >= 0;
    this.bounds.set(key, ends ? { ...bounds, most: moves } : { ...bounds, least: moves + 2 });
    spend(options.length >> 1);
    return ends;
  }

  /** A lost position that ends within `moves`. */
  private findQuick(options: readonly Sum[], moves: number): number {
    const quick = (sum: Sum): boolean =>
      this.lands.fewestMoves(sum) <= moves && this.outcomes.loses(sum) && this.endsWithin(sum, true, moves);
    return this.findInOrder(options, 1, quick);
  }

  /** Among won positions, one that lasts longer than `moves`. */
  private findSlow(options: readonly Sum[], moves: number): number {
    return this.findInOrder(options, -1, (sum) => !this.endsWithin(sum, false, moves));
  }

  private findInOrder(options: readonly Sum[], direction: number, test: (sum: Sum) => boolean): number {
    const { lands } = this;
    const ordered = options
      .map((sum, index) => ({ index, length: lands.mostMoves(sum), breadth: lands.breadthOf(sum) }))
      .sort((a, b) => direction * (a.length - b.length) || a.breadth - b.breadth);
    return ordered.find(({ index }) => test(options[index]))?.index ?? -1;
  }
}
