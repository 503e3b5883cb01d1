// A move may have several readings, and a later move can rule some out. This finds the ways to read a whole record.
import { gameKey, numberedKey } from "../live-position.js";
import { play, type SproutsState } from "../rules.js";
import { type Reading, readings, sitesBetween, spotToReach } from "./readings.js";
import { isMarked, type WrittenMove } from "./written.js";

/** The search stops once it has more lines than this. */
export const MOST_LINES = 16;
/** How much may be spent on second readings, counted in spots of the positions visited. */
const WORK_LIMIT = 400_000;
/** Comparing a position as a game costs about as much as visiting this many. */
const COMPARISON_COST = 10;

/** How far a reading strays from the notation: not at all, by a missing `@`, by a loose list, or by both. */
const EXACT = 0;
const LACKS_REACH = 1;
const LOOSE = 2;

export interface Search {
  /** Ways to read every move, of which no two are the same game in all the positions compared. */
  lines: Reading[][];
  /** The furthest that any reading got: the index of the move that it could not play, and the position there. */
  stuck: { index: number; state: SproutsState };
  /** Whether readings were left untried for want of time. */
  gaveUp: boolean;
}

/**
 * Lines are compared in the last position, and in those that `isCompared` picks by their number of moves. They stray
 * from the notation only if the record cannot be read otherwise.
 */
export function searchReadings(
  start: SproutsState,
  record: readonly WrittenMove[],
  isCompared: (position: number) => boolean = () => false,
): Search {
  let furthest: Search | undefined;
  for (const leeway of [EXACT, LACKS_REACH, LOOSE + LACKS_REACH]) {
    const search = searchWithin(leeway, start, record, isCompared);
    search.gaveUp ||= furthest?.gaveUp ?? false;
    if (search.lines.length > 0) return search;
    if (!furthest || search.stuck.index > furthest.stuck.index) furthest = search;
    furthest.gaveUp = search.gaveUp;
  }
  return furthest as Search;
}

/** The readings of one move, grouped by how far they stray. */
function readingsByLeeway(state: SproutsState, written: WrittenMove): Reading[][] {
  const sites = sitesBetween(state, written.from, written.to);
  // A move with no @ is in the region that has no live spot to name.
  const namesRegion = written.reaches !== undefined || written.corners !== undefined;
  const usual = namesRegion ? [] : sites.filter((site) => spotToReach(state, site, sites).length === 0);
  const isUsual = ({ move }: Reading): boolean =>
    usual.some(({ join }) => join.from === move.from && join.to === move.to);
  const all = readings(state, sites, written);
  return [false, true].flatMap((isLoose) => {
    const some = all.filter(({ loose }) => loose === isLoose);
    return some.some(isUsual) ? [some.filter(isUsual), some.filter((one) => !isUsual(one))] : [some, []];
  });
}

/** Depth first. */
function searchWithin(
  leeway: number,
  start: SproutsState,
  record: readonly WrittenMove[],
  isCompared: (position: number) => boolean,
): Search {
  const search: Search = { lines: [], stuck: { index: 0, state: start }, gaveUp: false };
  const lastMarked = record.findLastIndex(isMarked);
  const lastNamed: number[] = [];
  record.forEach(({ listed, reaches }, index) => {
    for (const spot of reaches === undefined ? listed : [...listed, reaches]) lastNamed[spot] = index;
  });
  const line: Reading[] = [];
  /** For each position visited, the histories with which the record was read on from it. None, for a dead end. */
  const visited = new Map<string, Set<string>>();
  const endings: { history: string; state: SproutsState }[] = [];
  const games = new Map<string, number>();
  const gameOfState = new WeakMap<SproutsState, number>();
  let work = 0;

  /** A small number that is equal for positions that are the same game. */
  const gameOf = (state: SproutsState): number => {
    if (!gameOfState.has(state)) {
      work += COMPARISON_COST * state.map.rotations.length;
      const key = gameKey(state);
      if (!games.has(key)) games.set(key, games.size);
      gameOfState.set(state, games.get(key) as number);
    }
    return gameOfState.get(state) as number;
  };

  const finish = (state: SproutsState, history: string): void => {
    if (endings.some((other) => other.history === history && gameOf(other.state) === gameOf(state))) return;
    endings.push({ history, state });
    search.lines.push([...line]);
  };

  /** Whether the rest of the record can be read. A history names the games in the positions compared so far. */
  const visit = (state: SproutsState, index: number, before: string, hasRivals: boolean): boolean => {
    // Readings with the same play left have the same future, unless a later mark tells mirror images apart.
    const key = hasRivals && index > lastMarked && `${index}:${numberedKey(state, (spot) => lastNamed[spot] >= index)}`;
    const histories = key ? visited.get(key) : undefined;
    if (histories?.size === 0) return false;
    const history = hasRivals && isCompared(index) ? `${before},${gameOf(state)}` : before;
    if (histories?.has(history)) return true;

    if (index === record.length) finish(state, history);
    const isRead = index === record.length || readOn(state, index, history, hasRivals);
    if (key) visited.set(key, isRead ? (histories ?? new Set<string>()).add(history) : new Set());
    return isRead;
  };

  const readOn = (state: SproutsState, index: number, history: string, hasRivals: boolean): boolean => {
    const isRevisit = index <= search.stuck.index;
    if (!isRevisit) search.stuck = { index, state };
    const groups = readingsByLeeway(state, record[index]).slice(0, leeway + 1);
    const branches = hasRivals || groups.flat().length > 1;
    return groups.some((choices) => {
      let isRead = false;
      for (const choice of choices) {
        if (isRevisit) work += state.map.rotations.length;
        search.gaveUp ||= work > WORK_LIMIT;
        if (search.gaveUp || search.lines.length > MOST_LINES) break;
        line[index] = choice;
        if (visit(play(state, choice.move), index + 1, history, branches)) isRead = true;
      }
      return isRead;
    });
  };

  visit(start, 0, "", false);
  return search;
}
