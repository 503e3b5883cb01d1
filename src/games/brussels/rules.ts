import { InputError } from "../../base/errors.js";
import { range } from "../../base/geometry.js";
import { pick, type Random } from "../../base/random.js";
import type { Setup } from "../../game/rules.js";
import type { CornerMark } from "../planar/canonical.js";
import {
  addCurve,
  type Corner,
  type Curve,
  curveCount,
  emptyMap,
  NO_DART,
  type PlaneMap,
  regionOf,
} from "../planar/map.js";
import { Names } from "../planar/names.js";
import { everyLeft, type Join, randomLeft } from "../planar/splits.js";

export const DEFAULT_CROSSES = 2;
// A playthrough keeps every position, so its memory grows with the square of its length.
const MAX_CROSSES = 200;

const FREE = -1;

/** Cross k of the notation is the vertex k - 1 of the map. */
export interface BrusselsState {
  readonly map: PlaneMap;
  /**
   * For each cross, its four arms in anticlockwise order: the dart that leaves by that arm, or FREE.
   * The cross that curve k adds starts as [4k + 2, FREE, 4k + 1, FREE], so its arm 1 is on the curve's left.
   */
  readonly arms: readonly (readonly number[])[];
}

export interface Arm {
  readonly vertex: number;
  /** 0 to 3. */
  readonly index: number;
}

export interface BrusselsMove {
  readonly from: Arm;
  readonly to: Arm;
  /** As in `Curve`. */
  readonly left: readonly number[];
}

export type ArmPair = Pick<BrusselsMove, "from" | "to">;

export function start({ n = DEFAULT_CROSSES, names }: Setup): BrusselsState {
  if (!Number.isInteger(n) || n < 1 || n > MAX_CROSSES) {
    throw new InputError(
      `n is ${n}, but Brussels Sprouts needs a whole number of crosses from 1 to the limit of ${MAX_CROSSES}.`,
    );
  }
  if (names) crossNames(names).check(n);
  return { map: emptyMap(n, names), arms: range(n).map(() => [FREE, FREE, FREE, FREE]) };
}

export function crossNames(names?: readonly string[]): Names {
  return new Names(["cross", "crosses"], names);
}

/** Always 4n, as a move uses two and makes two. */
export function freeArmCount({ arms }: BrusselsState): number {
  return arms.flat().filter((dart) => dart === FREE).length;
}

/**
 * Each move adds a region or joins two pieces of the drawing. The game ends with one piece and with one of the 4n
 * free arms in each region, which takes (n - 1) + (4n - 1) moves.
 */
export function gameLength(crosses: number): number {
  return 5 * crosses - 2;
}

export function movesLeft({ map }: BrusselsState): number {
  return gameLength(map.starts) - curveCount(map);
}

export function freeArms({ arms }: BrusselsState, vertex: number): Arm[] {
  return arms[vertex].flatMap((dart, index) => (dart === FREE ? [{ vertex, index }] : []));
}

/** How many quarter turns clockwise from a free arm the next curve leaves its cross, if any does. */
function turnsToCurve({ arms }: BrusselsState, { vertex, index }: Arm): number | undefined {
  return [1, 2, 3].find((turns) => arms[vertex][(index + 4 - turns) % 4] !== FREE);
}

/** The plane map takes a loop within one corner anticlockwise. */
export function runsClockwise(state: BrusselsState, pair: ArmPair): boolean {
  const { from, to } = joinOf(state, pair);
  return from.dart === to.dart && (turnsToCurve(state, pair.from) ?? 0) > (turnsToCurve(state, pair.to) ?? 0);
}

/** The corner of the map into which a free arm points. */
export function cornerOf(state: BrusselsState, arm: Arm): Corner {
  const { vertex, index } = arm;
  const turns = turnsToCurve(state, arm);
  return { vertex, dart: turns === undefined ? NO_DART : state.arms[vertex][(index + 4 - turns) % 4] };
}

export function joinOf(state: BrusselsState, { from, to }: ArmPair): Join {
  return { from: cornerOf(state, from), to: cornerOf(state, to) };
}

export function curveOf(state: BrusselsState, move: BrusselsMove): Curve {
  return { ...joinOf(state, move), left: move.left };
}

/** The free arms of each region with a move. Those of one corner come anticlockwise, as a loop there must run. */
export function armsByRegion(state: BrusselsState): Arm[][] {
  const regions: Arm[][] = state.map.regions.map(() => []);
  for (const vertex of state.arms.keys()) {
    const arms = freeArms(state, vertex).sort((a, b) => (turnsToCurve(state, a) ?? 0) - (turnsToCurve(state, b) ?? 0));
    for (const arm of arms) regions[regionOf(state.map, cornerOf(state, arm))].push(arm);
  }
  return regions.filter((arms) => arms.length > 1);
}

export function* moves(state: BrusselsState): Generator<BrusselsMove> {
  for (const arms of armsByRegion(state)) {
    for (const [index, from] of arms.entries()) {
      for (const to of arms.slice(index + 1)) {
        for (const left of everyLeft(state.map, joinOf(state, { from, to }))) yield { from, to, left };
      }
    }
  }
}

/** A joinable pair of free arms, uniformly, then a coin toss for each other boundary. */
export function randomMove(state: BrusselsState, random: Random): BrusselsMove {
  // An arm gets one ticket for each later arm of its region.
  const firsts = armsByRegion(state).flatMap((arms) => arms.slice(0, -1).map((_, index) => ({ arms, index })));
  let ticket = Math.floor(random() * firsts.reduce((sum, { arms, index }) => sum + arms.length - 1 - index, 0));
  const { arms, index } =
    firsts.find((first) => {
      ticket -= first.arms.length - 1 - first.index;
      return ticket < 0;
    }) ?? firsts[0];
  const pair = { from: arms[index], to: pick(arms.slice(index + 1), random) };
  return { ...pair, left: randomLeft(state.map, joinOf(state, pair), random) };
}

export function play(state: BrusselsState, move: BrusselsMove): BrusselsState {
  const { from, to } = move;
  const out = state.map.origins.length;
  const arms = [...state.arms, [out + 2, FREE, out + 1, FREE]];
  arms[from.vertex] = arms[from.vertex].with(from.index, out);
  arms[to.vertex] = arms[to.vertex].with(to.index, out + 3);
  return { map: addCurve(state.map, curveOf(state, move)), arms };
}

/** Random moves to the end. */
export function playOut(opening: BrusselsState, random: Random): BrusselsMove[] {
  let state = opening;
  return range(movesLeft(opening)).map(() => {
    const move = randomMove(state, random);
    state = play(state, move);
    return move;
  });
}

/** Marks each corner with its free arms, which the plane map does not hold. */
export function armMark({ map, arms }: BrusselsState): CornerMark {
  return (dart, mirrored) => {
    const around = arms[map.origins[dart]];
    const step = mirrored ? 3 : 1;
    let free = 0;
    while (around[(around.indexOf(dart) + step * (free + 1)) % 4] === FREE) free++;
    return free;
  };
}
