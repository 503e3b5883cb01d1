import { OutOfReach } from "../../../base/errors.js";
import type { Task } from "../../../base/task.js";
import { grouped } from "../../../base/wording.js";
import { BestPlay, type Outcomes } from "./best-play.js";
import { Chance } from "./chance.js";
import { type Diagram, livesIn, MOST_LIVES, spotCounts, ZERO } from "./diagram.js";
import { Lands, type Sum } from "./lands.js";
import { Lengths } from "./lengths.js";
import { Misere } from "./misere.js";
import { Nimbers } from "./nimbers.js";
import { type Budget, inSlices } from "./work.js";

/** Tables with more lands than this are given up before the next search, to bound the memory. */
const MOST_KEPT_LANDS = 2_000_000;

/** All that is known so far. */
export class Tables {
  readonly lands = new Lands();
  readonly nimbers = new Nimbers(this.lands);
  readonly lengths = new Lengths(this.lands);
  readonly chance = { pairs: new Chance("pairs"), moves: new Chance("moves") };
  private readonly misere = new Misere(this.lands);
  private readonly normalBestPlay = new BestPlay(this.lands, this.nimbers, false);
  private readonly misereBestPlay = new BestPlay(this.lands, this.misere, true);

  outcomes(misere: boolean): Outcomes {
    return misere ? this.misere : this.nimbers;
  }

  bestPlay(misere: boolean): BestPlay {
    return misere ? this.misereBestPlay : this.normalBestPlay;
  }
}

/** Hands out the same tables again and again, until they have grown too large. */
export function tableKeeper(): () => Tables {
  let kept: Tables | undefined;
  return () => {
    if (!kept || kept.lands.count + kept.chance.pairs.size + kept.chance.moves.size > MOST_KEPT_LANDS)
      kept = new Tables();
    return kept;
  };
}

/** One kind of question, and the largest position that it is asked of. */
export interface Limit {
  what: string;
  /** At the start of a game. */
  spots: number;
  /** Elsewhere: lives plus live spots, which no move raises. */
  size: number;
  /** Absent when lands are solved and measured one by one. Else, those with more than this many lives add up. */
  together?: number;
  /** In all lands. */
  lives?: number;
  instead: string;
}

const LATER = "Try a smaller n or a later position.";
const RANDOM = "Try a smaller n, a later position, or the random strategy.";
const SAMPLE = "Try a smaller n, a later position, or simulated games (--sample 1000).";

// Set by measurement on random positions. Starts are symmetric, and so reach further than other positions.
export const SEARCH_LIMITS = {
  winner: { what: "the winner", spots: 14, size: 44, instead: SAMPLE },
  nimber: { what: "the nimber", spots: 14, size: 40, instead: LATER },
  winningMoves: { what: "the list of winning moves", spots: 14, size: 36, instead: LATER },
  play: { what: "perfect play", spots: 11, size: 44, instead: RANDOM },
  bestPlay: { what: "the length of best play", spots: 7, size: 28, together: 0, instead: LATER },
  misereWinner: { what: "the misère winner", spots: 11, size: 36, together: 3, instead: SAMPLE },
  misereMoves: { what: "the list of winning misère moves", spots: 9, size: 36, together: 3, instead: LATER },
  miserePlay: { what: "perfect misère play", spots: 9, size: 36, together: 3, instead: RANDOM },
  misereBestPlay: { what: "the length of best misère play", spots: 6, size: 24, together: 0, instead: LATER },
  shortest: { what: "the shortest game", spots: 6, size: 24, instead: LATER },
  longest: { what: "the longest game", spots: 11, size: 44, instead: LATER },
  finalDegrees: { what: "a game of each length", spots: 6, size: 24, lives: 60, instead: LATER },
  random: { what: "exact random play", spots: 5, size: 22, instead: SAMPLE },
} satisfies Record<string, Limit>;

/** The most moves looked at, for all questions about one position or for one move of a game: about ten seconds. */
const MOST_STEPS = 2_700_000;

export function budgetFor(diagram: Diagram): Budget {
  // The starts that are not refused are all known to be in reach.
  return { steps: isStart(diagram) ? Infinity : MOST_STEPS };
}

export function isStart(diagram: Diagram): boolean {
  return diagram.length === 1 && diagram[0].every(([corner]) => corner === ZERO);
}

/** Why a question about a position is refused, if it is. */
function refusal(diagram: Diagram, limit: Limit): string | undefined {
  const { what, spots, size, together, lives: mostLives = MOST_LIVES, instead } = limit;
  if (isStart(diagram)) {
    const n = diagram[0].length;
    return n > spots ? `${what} is out of reach for ${n} spots: the limit is ${spots}. ${instead}` : undefined;
  }
  const lives = livesIn(diagram);
  if (lives > mostLives) return `${what} is out of reach with ${lives} lives: the limit is ${mostLives}. ${instead}`;

  const lands = new Lands();
  const sizes = lands
    .of(diagram)
    .filter((land) => lands.lives(land) > (together ?? 0))
    .map((land) => spotCounts(lands.diagram(land)).reduce((sum, spots) => sum + spots, lands.lives(land)));
  const measured = together === undefined ? Math.max(0, ...sizes) : sizes.reduce((a, b) => a + b, 0);
  if (measured <= size) return undefined;
  const subject = together === undefined && sizes.length > 1 ? "its largest independent part" : "the position";
  return (
    `${what} is out of reach here: ${subject} has size ${measured} (lives plus live spots), ` +
    `and the limit is ${size}, like ${Math.floor(size / 4)} spots at the start. ${instead}`
  );
}

/** Runs a search on the lands of a position. Past the limit, or the budget, it throws an InputError. */
export async function withinReach<Value>(
  diagram: Diagram,
  limit: Limit,
  tables: Tables,
  task: Task,
  search: (sum: Sum) => Value,
  budget = budgetFor(diagram),
): Promise<Value> {
  const refused = refusal(diagram, limit);
  if (refused) throw new OutOfReach(refused);
  const sum = tables.lands.of(diagram);
  const found = await inSlices(() => search(sum), budget, `Solving for ${limit.what}`, task);
  if (found !== undefined) return found;
  const met = `the search met its limit of ${grouped(MOST_STEPS)} moves`;
  throw new OutOfReach(`${limit.what} is out of reach here: ${met}. ${limit.instead}`);
}
