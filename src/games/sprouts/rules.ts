import { InputError } from "../../base/errors.js";
import { range } from "../../base/geometry.js";
import { grouped } from "../../base/wording.js";
import type { Setup } from "../../game/rules.js";
import {
  addCurve,
  type Boundary,
  boundariesByRegion,
  type Curve,
  cornersAt,
  curveCount,
  emptyMap,
  type PlaneMap,
  regionOf,
  twin,
} from "../planar/map.js";
import { Names } from "../planar/names.js";
import { everyLeft, type Join } from "../planar/splits.js";

export const DEFAULT_SPOTS = 3;
// A playthrough keeps every position, so its memory grows with the square of its length.
const MAX_SPOTS = 300;
export const MAX_CURVES = 1000;

export type RandomModel = "pairs" | "moves";

export interface SproutsValues {
  maxDegree?: number;
  randomModel?: RandomModel;
}

export type SproutsSetup = Setup & SproutsValues;

/** Spot k of the notation is the vertex k - 1 of the map. */
export interface SproutsState {
  readonly map: PlaneMap;
  /** The most edges that a spot may have: 3, or 4 in the endless variant. */
  readonly maxDegree: number;
}

export interface SproutsMove extends Curve {
  /** The side whose spots a typed record put in brackets. It only tells the drawing which side to enclose. */
  readonly bracketed?: "left" | "right";
}

export function livesOf({ map, maxDegree }: SproutsState, vertex: number): number {
  return maxDegree - map.rotations[vertex].length;
}

export function hasLiveSpot(state: SproutsState, boundary: Boundary): boolean {
  return boundary.some(({ vertex }) => livesOf(state, vertex) > 0);
}

export function start({ n = DEFAULT_SPOTS, maxDegree = 3, names }: SproutsSetup): SproutsState {
  if (!Number.isInteger(n) || n < 1 || n > MAX_SPOTS) {
    throw new InputError(`n is ${n}, but Sprouts needs a whole number of spots from 1 to the limit of ${MAX_SPOTS}.`);
  }
  if (maxDegree !== 3 && maxDegree !== 4) {
    throw new InputError(`maxDegree is ${maxDegree}. Use 3, or 4 for the endless variant.`);
  }
  if (names) spotNames(names).check(n);
  return { map: emptyMap(n, names), maxDegree };
}

export function spotNames(names?: readonly string[]): Names {
  return new Names(["spot", "spots"], names);
}

export function liveSpots(state: SproutsState): number[] {
  return range(state.map.rotations.length).filter((spot) => livesOf(state, spot) > 0);
}

/**
 * The two spots that a survivor has to itself at the end of a game: its neighbours, or on a loop its one neighbour
 * and the next spot beyond. Before the end they may be alive, or fewer.
 */
export function deadNeighbours({ map }: SproutsState, survivor: number): number[] {
  const neighbours = (spot: number): number[] => map.rotations[spot].map((dart) => map.origins[twin(dart)]);
  const near = neighbours(survivor);
  const beyond = near.length === 2 && near[0] === near[1] ? neighbours(near[0]) : [];
  return [...new Set([...near, ...beyond])].filter((spot) => spot !== survivor);
}

export function livesLeft({ map, maxDegree }: SproutsState): number {
  return maxDegree * map.rotations.length - map.origins.length;
}

/** A curve takes one life at each end, so a loop takes two from its spot. */
export function haveLives(state: SproutsState, first: number, second: number): boolean {
  return first === second ? livesOf(state, first) >= 2 : livesOf(state, first) > 0 && livesOf(state, second) > 0;
}

/** The pairs of corners at which two spots can be joined. A loop is listed in one direction only. */
export function joinsBetween(state: SproutsState, first: number, second: number): Join[] {
  if (!haveLives(state, first, second)) return [];
  const { map } = state;
  return cornersAt(map, first).flatMap((from, index) =>
    cornersAt(map, second)
      .slice(first === second ? index : 0)
      .filter((to) => regionOf(map, to) === regionOf(map, from))
      .map((to) => ({ from, to })),
  );
}

/** Every pair of corners that can be joined, with the number of boundaries that may go to either side. */
export function* joins(state: SproutsState): Generator<Join & { bystanderCount: number }> {
  for (const boundaries of boundariesByRegion(state.map).values()) {
    const ends = boundaries
      .flatMap((boundary) => boundary.map((corner) => ({ corner, boundary })))
      .filter(({ corner }) => livesOf(state, corner.vertex) > 0)
      .sort((a, b) => a.corner.vertex - b.corner.vertex);
    for (const [index, from] of ends.entries()) {
      for (const to of ends.slice(index)) {
        if (!haveLives(state, from.corner.vertex, to.corner.vertex)) continue;
        const bystanderCount = from.boundary === to.boundary ? boundaries.length - 1 : 0;
        yield { from: from.corner, to: to.corner, bystanderCount };
      }
    }
  }
}

/** One move for each region, pair of corners and subset of the other boundaries. */
export function* moves(state: SproutsState): Generator<SproutsMove> {
  for (const { from, to, bystanderCount } of joins(state)) {
    for (const left of bystanderCount === 0 ? [[]] : everyLeft(state.map, { from, to })) yield { from, to, left };
  }
}

export function play({ map, maxDegree }: SproutsState, move: SproutsMove): SproutsState {
  if (curveCount(map) === MAX_CURVES) {
    throw new InputError(`a game of Sprouts has a limit of ${grouped(MAX_CURVES)} moves. Lower maxMoves.`);
  }
  return { map: addCurve(map, move), maxDegree };
}
