import { pow } from "../../../base/elementary.js";
import { withRoom } from "../../../solve/byte-table.js";
import type { Land, Lands, Sum } from "./lands.js";
import { spend } from "./work.js";

/** The work that it is likely to take to prove that the player to move wins, and that they lose. */
interface Effort {
  win: number;
  loss: number;
}

const NEVER = Number.POSITIVE_INFINITY;
const WON: Effort = { win: 0, loss: NEVER };
const LOST: Effort = { win: NEVER, loss: 0 };
const UNBOUNDED: Effort = { win: NEVER, loss: NEVER };

// Fitted to hard positions of ten and eleven spots. They steer the search, and cannot change an answer.
const GROWTH_PER_LIFE = 1.1;
const GROWTH_PER_HEAP = 0.3;
const LOSS_TO_WIN = 10;
/** How much dearer than the runner-up an option may get before the search turns away. */
const PATIENCE = 1.25;

/** One bit of a word for each heap. A nimber this large would need a land far out of reach. */
const HEAPS = 32;

/**
 * Normal play, after Lemoine and Viennot: a land has the nimber h exactly when the land beside a nim heap of h is
 * lost. Asking that needs only one good answer to each move, where the mex rule needs the nimber of every option.
 * The search is a depth-first proof-number search: it always works on what looks cheapest to prove.
 */
export class Nimbers {
  /** One more than a land's nimber, or 0 while that is unknown. */
  private known = new Uint8Array(0);
  /** Bit h is set when the land's nimber is not h. */
  private excluded = new Int32Array(0);
  /** For the couples of land and heap that are begun but not settled. */
  private readonly efforts = new Map<number, Effort>();

  constructor(private readonly lands: Lands) {}

  nimber(sum: Sum): number {
    this.makeRoomForLands();
    let total = 0;
    for (const land of sum) {
      for (let heap = 0; !this.known[land]; heap++) this.search(land, heap, UNBOUNDED);
      total ^= this.known[land] - 1;
    }
    return total;
  }

  loses(sum: Sum): boolean {
    return this.findLost([sum]) === 0;
  }

  findLost(sums: readonly Sum[]): number {
    return this.searchAmong(sums, () => 0, UNBOUNDED).easiest;
  }

  private search(land: Land, heap: number, limit: Effort): void {
    if (this.verdict(land, heap)) return;
    const options = this.lands.options(land);
    const inLand = options.length;
    for (let smaller = 0; smaller < heap; smaller++) options.push([land]);
    const { effort } = this.searchAmong(options, (index) => (index < inLand ? heap : index - inLand), limit);

    if (effort.win === 0) this.excluded[land] |= 1 << heap;
    else if (effort.loss === 0) this.known[land] = heap + 1;
    if (this.verdict(land, heap)) this.efforts.delete(land * HEAPS + heap);
    else this.efforts.set(land * HEAPS + heap, effort);
    spend(1 + (options.length >> 4));
  }

  /** Works on the options of one position until it is settled, or looks dearer than `limit`. */
  private searchAmong(
    options: readonly Sum[],
    heapOf: (index: number) => number,
    limit: Effort,
  ): { effort: Effort; easiest: number } {
    this.makeRoomForLands();
    for (;;) {
      const effort = { win: NEVER, loss: 0 };
      let easiest = -1;
      let itsWin = 0;
      let runnerUp = NEVER;
      for (let index = 0; index < options.length && effort.win > 0; index++) {
        const { win, loss } = this.effortOf(options[index], heapOf(index));
        effort.loss += win;
        runnerUp = Math.min(runnerUp, Math.max(loss, effort.win));
        if (loss >= effort.win) continue;
        effort.win = loss;
        easiest = index;
        itsWin = win;
      }
      if (effort.win >= limit.win || effort.loss >= limit.loss) return { effort, easiest };

      const option = options[easiest];
      const open = option.filter((land) => !this.known[land]);
      if (open.length > 1) this.nimber(this.lands.hardestOf(open)[1]);
      else {
        this.search(open[0], heapOf(easiest) ^ this.nimber(option.filter((land) => this.known[land])), {
          win: limit.loss - effort.loss + itsWin + 1,
          loss: Math.min(limit.win, runnerUp * PATIENCE) + 1,
        });
      }
    }
  }

  private effortOf(sum: Sum, beside: number): Effort {
    let heap = beside;
    let open = 0;
    let last = 0;
    for (const land of sum) {
      if (this.known[land]) heap ^= this.known[land] - 1;
      else {
        open++;
        last = land;
      }
    }
    if (open === 0) return heap === 0 ? LOST : WON;
    if (open === 1) return this.verdict(last, heap) ?? this.efforts.get(last * HEAPS + heap) ?? this.guess(sum, heap);
    return this.guess(sum, 0);
  }

  private guess(sum: Sum, heap: number): Effort {
    let win = 0;
    for (const land of sum) {
      if (!this.known[land])
        win += pow(GROWTH_PER_LIFE, this.lands.lives(land)) * Math.sqrt(1 + this.lands.breadth(land));
    }
    win *= 1 + GROWTH_PER_HEAP * heap;
    return { win, loss: LOSS_TO_WIN * win };
  }

  private verdict(land: Land, heap: number): Effort | undefined {
    if (this.known[land]) return this.known[land] === heap + 1 ? LOST : WON;
    // A nimber is at most the length of the longest game.
    return heap >= this.lands.lives(land) || this.excluded[land] & (1 << heap) ? WON : undefined;
  }

  private makeRoomForLands(): void {
    this.known = withRoom(this.known, this.lands.count);
    this.excluded = withRoom(this.excluded, this.lands.count);
  }
}
