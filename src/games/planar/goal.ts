import { ANY_AMOUNT, type Bounds, fallTo, type Goal, IMPOSSIBLE, overlap, riseTo, sumOf } from "../../game/goal.js";
import { EULER_COUNTS, type PlaneMap } from "./map.js";

/** The curves that are still to be drawn, as far as the terms of Euler's formula in a goal decide it. */
export function curvesLeft(map: PlaneMap, goal: Goal): Bounds {
  const now = (name: keyof typeof EULER_COUNTS): number => EULER_COUNTS[name]({ states: [{ map }] }, 0);
  const rise = (name: keyof typeof EULER_COUNTS): Bounds => riseTo(goal[name], now(name));
  // Each curve adds a vertex and two edges, and either splits a region or joins two pieces.
  const splits = overlap(rise("regions"), ANY_AMOUNT);
  const joins = overlap(fallTo(goal.pieces, now("pieces")), { least: 0, most: now("pieces") - 1 });
  const edges = rise("edges");
  if (edges.least % 2 !== 0) return IMPOSSIBLE;
  return overlap(sumOf(splits, joins), rise("vertices"), { least: edges.least / 2, most: edges.most / 2 });
}
