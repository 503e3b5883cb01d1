// The longest and the shortest games, and the proved bounds that they meet.
import { pick, type Random, shuffled } from "../../base/random.js";
import { boundaryFrom, cornersAt, curveCount, type PlaneMap, regionOf } from "../planar/map.js";
import {
  bystanders,
  cornersBeside,
  everyLeft,
  type Join,
  namesOf,
  SIDES,
  type Side,
  splits,
} from "../planar/splits.js";
import { numberedKey } from "./live-position.js";
import {
  deadNeighbours,
  hasLiveSpot,
  haveLives,
  joins,
  liveSpots,
  livesLeft,
  livesOf,
  play,
  type SproutsMove,
  type SproutsState,
} from "./rules.js";

/** Left to chance, loops would be rare among the many ways to join two spots. */
const LOOP_CHANCE = 0.35;

/** Live spots that all lie in one region, and will be played down to a single life there. */
interface Group {
  region: number;
  spots: number[];
}

/**
 * Each move costs one life, so the longest game has the fewest survivors. A region that is played in keeps a
 * survivor, so there are at least as many as the fewest regions that hold all live spots. This plan leaves just
 * one in each of those. From the start that is one in all, after 3n - 1 moves.
 */
export function longestGame(opening: SproutsState, random: Random): SproutsMove[] | undefined {
  const live = liveSpots(opening);
  const regions = fewestRegions(opening.map, live);
  if (!regions) return undefined;
  const homeOf = (spot: number): number | undefined => regionsAt(opening.map, spot).find((at) => regions.includes(at));
  const groups: Group[] = regions.map((region) => ({ region, spots: live.filter((spot) => homeOf(spot) === region) }));

  const plan: SproutsMove[] = [];
  let state = opening;
  for (let group of groups) {
    while (group.spots.length > 1 || livesOf(state, group.spots[0]) > 1) {
      const { move, side } = moveKeepingTogether(state, group, random);
      const added = state.map.rotations.length;
      state = play(state, move);
      plan.push(move);
      group = {
        region: regionOf(state.map, cornersAt(state.map, added)[SIDES.indexOf(side)]),
        spots: [...group.spots.filter((spot) => livesOf(state, spot) > 0), added],
      };
    }
  }
  return plan;
}

/** Any corner has such a move: to another boundary, or else to the next of the group along its own. */
function moveKeepingTogether(state: SproutsState, group: Group, random: Random): { move: SproutsMove; side: Side } {
  const { map } = state;
  const corners = group.spots
    .flatMap((spot) => cornersAt(map, spot))
    .filter((at) => regionOf(map, at) === group.region);
  const from = pick(corners, random);
  const inGroup = new Set(group.spots);
  const own = boundaryFrom(map, from).filter(({ vertex }) => inGroup.has(vertex));
  // A curve to a far corner of the same boundary would part the group.
  const far = new Set(own.slice(3, -2).map(({ dart }) => dart));
  const ends = shuffled(corners, random).filter(({ dart }) => !far.has(dart));
  for (const to of [...(random() < LOOP_CHANCE ? [from] : []), ...ends]) {
    if (!haveLives(state, from.vertex, to.vertex)) continue;
    const join = from.vertex <= to.vertex ? { from, to } : { from: to, to: from };
    const side = sideForGroup(state, inGroup, join);
    if (side) return { move: { ...join, left: side === "left" ? namesOf(bystanders(map, join)) : [] }, side };
  }
  throw new Error("The longest game of Sprouts found no move that keeps its live spots together.");
}

/** A side of the curve that the whole group can be on, if there is one. */
function sideForGroup({ map }: SproutsState, group: ReadonlySet<number>, join: Join): Side | undefined {
  if (!splits(map, join)) return "right";
  const { left, right } = cornersBeside(map, join);
  const holdsAll = (near: typeof left, far: typeof left): boolean => {
    const here = new Set([join.from, join.to, ...near].map(({ vertex }) => vertex));
    return far.every(({ vertex }) => here.has(vertex) || !group.has(vertex));
  };
  if (holdsAll(right, left)) return "right";
  return holdsAll(left, right) ? "left" : undefined;
}

/** How long to look for a game that meets the bound, counted in spots of the positions tried. */
const WORK_LIMIT = 300_000;

/**
 * No game from here is shorter. In an ending, each survivor has two dead spots of its own, its guards: its two
 * neighbours, or on a loop its one neighbour and the next spot beyond. From the start, both counts give 2n.
 */
export function fewestMovesBound(state: SproutsState): number {
  return Math.max(boundByLives(state), boundByIdleSpots(state));
}

/** No game from here is longer, for the reason that `longestGame` gives. */
export function mostMovesBound(state: SproutsState): number {
  return livesLeft(state) - (fewestRegions(state.map, liveSpots(state))?.length ?? 1);
}

/** A game of m moves ends with 4(m - 2n) dead spots that guard nobody, and some may be there already. */
function boundByIdleSpots(state: SproutsState): number {
  const { map } = state;
  const busy = new Set(liveSpots(state).flatMap((spot) => [spot, ...deadNeighbours(state, spot)]));
  return 2 * map.starts + Math.ceil((map.rotations.length - busy.size) / 4) - curveCount(map);
}

/**
 * Counting guards among live and future spots, a spot with three lives takes 2 moves, one with two lives 1, and one
 * with a single life half a move, unless it survives. No two survivors share a region.
 */
function boundByLives(state: SproutsState): number {
  const live = liveSpots(state);
  const lastLives = live.filter((spot) => livesOf(state, spot) === 1);
  const mostSurvivors = (fewestRegions(state.map, lastLives) ?? lastLives).length;
  return live.reduce((sum, spot) => sum + livesOf(state, spot) - 1, Math.ceil((lastLives.length - mostSurvivors) / 2));
}

/** A game that meets the bound, or undefined if none is found. */
export function shortestGame(opening: SproutsState): SproutsMove[] | undefined {
  const plan: SproutsMove[] = [];
  let state = opening;
  const add = (move: SproutsMove): void => {
    plan.push(move);
    state = play(state, move);
  };
  // Loop each lone spot, then join the two spots of the loop on its empty side.
  for (const spot of liveSpots(opening).filter((live) => livesOf(opening, live) === 3)) {
    const [lone] = cornersAt(state.map, spot);
    add({ from: lone, to: lone, left: [] });
    const added = state.map.rotations.length - 1;
    add({ from: cornersAt(state.map, spot)[0], to: cornersAt(state.map, added)[0], left: [] });
  }
  const rest = finishWithin(state, fewestMovesBound(state));
  return rest && plan.length + rest.length === fewestMovesBound(opening) ? [...plan, ...rest] : undefined;
}

function finishWithin(opening: SproutsState, length: number): SproutsMove[] | undefined {
  const tried = new Set<string>();
  let work = 0;
  const finish = (state: SproutsState, allowed: number): SproutsMove[] | undefined => {
    let isOver = true;
    for (const { from, to } of joins(state)) {
      isOver = false;
      for (const left of everyLeft(state.map, { from, to }, (boundary) => hasLiveSpot(state, boundary))) {
        work += state.map.rotations.length;
        if (work > WORK_LIMIT) return undefined;
        const next = play(state, { from, to, left });
        if (fewestMovesBound(next) >= allowed) continue;
        const key = `${allowed}:${numberedKey(next)}`;
        if (tried.has(key)) continue;
        tried.add(key);
        const rest = finish(next, allowed - 1);
        if (rest) return [{ from, to, left }, ...rest];
      }
    }
    return isOver ? [] : undefined;
  };
  return finish(opening, length);
}

const BRANCH_LIMIT = 5000;

/** The one or two regions that a live spot of ordinary Sprouts lies in. */
function regionsAt(map: PlaneMap, spot: number): number[] {
  return [...new Set(cornersAt(map, spot).map((corner) => regionOf(map, corner)))];
}

/** The fewest regions that between them hold all these live spots, or undefined if that is too hard to settle. */
function fewestRegions(map: PlaneMap, spots: readonly number[]): number[] | undefined {
  let branches = 0;

  // A spot in two regions is an edge between them, so this is a least vertex cover.
  const cover = (edges: number[][]): number[] => {
    if (edges.length === 0 || branches > BRANCH_LIMIT) return [];
    const taking = (regions: number[]): number[] => [
      ...regions,
      ...cover(edges.filter((edge) => !edge.some((region) => regions.includes(region)))),
    ];
    const forced = edges.filter((edge) => edge.length === 1).flat();
    if (forced.length > 0) return taking([...new Set(forced)]);

    const neighbours = new Map(edges.flat().map((region) => [region, new Set<number>()]));
    for (const [first, second] of edges) {
      neighbours.get(first)?.add(second);
      neighbours.get(second)?.add(first);
    }
    const byDegree = [...neighbours].sort(([, a], [, b]) => a.size - b.size);
    // A region with one neighbour never holds more than that neighbour does.
    if (byDegree[0][1].size === 1) return taking([...byDegree[0][1]]);
    branches++;
    const [busiest, around] = byDegree[byDegree.length - 1];
    return [taking([busiest]), taking([...around])].sort((a, b) => a.length - b.length)[0];
  };

  const regions = cover(spots.map((spot) => regionsAt(map, spot)));
  return branches > BRANCH_LIMIT ? undefined : regions;
}
