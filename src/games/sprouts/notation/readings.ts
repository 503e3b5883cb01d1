// The moves that one move's text may mean in a position.
import { type Boundary, boundariesOf, type Corner, cornersAt, NO_DART, regionOf, touches } from "../../planar/map.js";
import { cornersBeside, type Join, namesOf, SIDES, type Side, splits } from "../../planar/splits.js";
import { livesOf, type SproutsMove, type SproutsState } from "../rules.js";
import type { WrittenMove } from "./written.js";

/** A pair of corners at which two spots can be joined, with all that a move's text can say about it. */
export interface Site {
  readonly join: Join;
  /** The places of the two corners among those of their spots. */
  readonly corners: readonly [number, number];
  /** Every spot of the region. */
  readonly spots: ReadonlySet<number>;
  /** Present when the curve splits the region. */
  readonly split?: {
    /** The spots of the curve's own boundary on each side. */
    readonly beside: Record<Side, ReadonlySet<number>>;
    readonly bystanders: readonly Boundary[];
  };
}

/** A move that a text may mean. It is `loose` if the list leaves out more than players usually do. */
export interface Reading {
  readonly move: SproutsMove;
  readonly loose: boolean;
}

/** Sites in emptier regions come first: a player who meant a fuller one could have said so with `@`. */
export function sitesBetween(state: SproutsState, first: number, second: number): Site[] {
  const { map } = state;
  const spotsOf = (corners: readonly Corner[]): Set<number> => new Set(corners.map(({ vertex }) => vertex));
  const sites = cornersAt(map, first).flatMap((from, fromIndex) =>
    cornersAt(map, second).flatMap((to, toIndex): Site[] => {
      if (regionOf(map, from) !== regionOf(map, to)) return [];
      const join = { from, to };
      const boundaries = boundariesOf(map, regionOf(map, from));
      const site: Site = { join, corners: [fromIndex, toIndex], spots: spotsOf(boundaries.flat()) };
      if (!splits(map, join)) return [site];
      const { left, right } = cornersBeside(map, join);
      const beside = { left: spotsOf(left), right: spotsOf(right) };
      return [{ ...site, split: { beside, bystanders: boundaries.filter((boundary) => !touches(boundary, first)) } }];
    }),
  );
  const liveCount = ({ spots }: Site): number => [...spots].filter((spot) => livesOf(state, spot) > 0).length;
  return sites.sort((a, b) => liveCount(a) - liveCount(b));
}

/** A live spot that tells the site's region from another in which its spots could be joined, if there is one. */
export function spotToReach(state: SproutsState, site: Site, sites: readonly Site[]): number[] {
  const telling = [...site.spots].filter(
    (spot) => livesOf(state, spot) > 0 && sites.some(({ spots }) => !spots.has(spot)),
  );
  return telling.length > 0 ? [Math.min(...telling)] : [];
}

export function fitsCorners({ corners: [first, second] }: Site, { from, to, corners }: WrittenMove): boolean {
  if (corners) return corners[0] === first && corners[1] === second;
  // With no mark to give it a direction, a loop between two corners of a spot is read once.
  return from !== to || first <= second;
}

export function fitsReach({ spots }: Site, { reaches }: WrittenMove): boolean {
  return reaches === undefined || spots.has(reaches);
}

/** The live spots of the curve's own boundary that end up on this side alone. */
export function onlyBeside(state: SproutsState, { join, split }: Site, side: Side): number[] {
  if (!split) return [];
  const opposite = split.beside[side === "left" ? "right" : "left"];
  return [...split.beside[side]].filter(
    (spot) => livesOf(state, spot) > 0 && !opposite.has(spot) && spot !== join.from.vertex && spot !== join.to.vertex,
  );
}

/** Every move that the text may mean, the loose readings last. */
export function readings(state: SproutsState, sites: readonly Site[], written: WrittenMove): Reading[] {
  return sites
    .filter((site) => fitsCorners(site, written) && fitsReach(site, written))
    .flatMap((site) => readingsAt(state, site, written))
    .sort((a, b) => Number(a.loose) - Number(b.loose));
}

function readingsAt(state: SproutsState, site: Site, { listed, side: marked }: WrittenMove): Reading[] {
  const { join, split } = site;
  if (!split) return listed.length === 0 ? [{ move: { ...join, left: [] }, loose: false }] : [];

  const isListed = new Set(listed);
  const named = split.bystanders.filter((boundary) => boundary.some(({ vertex }) => isListed.has(vertex)));
  const unnamed = split.bystanders.filter((boundary) => !named.includes(boundary));
  const placed = new Set([join.from.vertex, join.to.vertex, ...named.flat().map(({ vertex }) => vertex)]);
  const ownListed = listed.filter((spot) => !placed.has(spot));

  // A loop at a lone spot is the same drawing either way round, so its list may as well be on the left.
  const sides = marked ? [marked] : join.from.dart === NO_DART ? SIDES.slice(0, 1) : SIDES;
  const found = sides.flatMap((side): Reading[] => {
    const strays = ownListed.filter((spot) => !split.beside[side].has(spot));
    if (strays.some((spot) => livesOf(state, spot) > 0)) return [];
    const leavesOut = strays.length === ownListed.length && onlyBeside(state, site, side).length > 0;
    const move = { ...join, left: namesOf(side === "left" ? named : unnamed) };
    return [{ move: listed.length > 0 ? { ...move, bracketed: side } : move, loose: leavesOut || strays.length > 0 }];
  });
  const strict = found.filter(({ loose }) => !loose);
  if (split.bystanders.length === 0) return [...strict, ...found].slice(0, 1);
  // Nobody who lists the inside of a loop means its outside.
  return join.from.dart === join.to.dart && strict.length > 0 ? strict : found;
}
