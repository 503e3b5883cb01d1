// The links of a graph in rows, as curves that keep clear of its cards.
import { clamp, distance, lerp, type Point } from "../../base/geometry.js";
import type { Path } from "../../picture/picture.js";
import { LANE, type Layered, type Slot } from "./layers.js";

/** Turns places across the rows and levels along them, both in cards, into pixels. */
export interface Grid {
  card: number;
  placeOf(slot: Slot): number;
  levelOf(row: number): number;
  point(place: number, level: number): Point;
}

export type Route = Pick<Path, "kind" | "commands" | "points">;

/** Where a link meets the upper or lower edge of a row. It may slide from `least` to `most`, between the cards. */
interface Gate {
  level: number;
  place: number;
  least: number;
  most: number;
}

const HALF_ROW = 0.62;
const CLEARANCE = 0.74;
const CORNER = 0.25;

/** Each link as a string from centre to centre, pulled taut round the cards that are in its way. */
export function routes({ links, rows }: Layered, grid: Grid): Route[] {
  const gate = (slot: Slot, side: -1 | 1, siblings: Slot[] = [], toward = slot): Gate => {
    // Links that hug one card keep a lane each, in their order.
    const limit = (step: -1 | 1): number => {
      let lanes = siblings.filter(({ index }) => (index - toward.index) * step > 0).length / 2;
      for (let index = slot.index + step; rows[slot.row][index]; index += step, lanes++) {
        const other = rows[slot.row][index];
        if (other.isNode) return grid.placeOf(other) - step * (CLEARANCE + lanes * LANE);
      }
      return step * Number.POSITIVE_INFINITY;
    };
    const place = grid.placeOf(slot);
    const level = grid.levelOf(slot.row) + side * HALF_ROW;
    return { level, place, least: Math.min(place, limit(-1)), most: Math.max(place, limit(1)) };
  };
  const centre = (slot: Slot): Gate => {
    const place = grid.placeOf(slot);
    return { level: grid.levelOf(slot.row), place, least: place, most: place };
  };

  return links.map((slots) => {
    const first = slots[0];
    const last = slots[slots.length - 1];
    const gates = [
      centre(first),
      gate(first, 1, first.below, slots[1]),
      ...slots.slice(1, -1).flatMap((slot) => [gate(slot, -1), gate(slot, 1)]),
      gate(last, -1, last.above, slots[slots.length - 2]),
      centre(last),
    ];
    const corners = taut(gates).map(({ place, level }) => grid.point(place, level));
    return rounded(corners, CORNER * grid.card);
  });
}

/** The corners of the shortest way through the gates: a straight line bends at the gate that it misses most. */
function taut(gates: Gate[]): Gate[] {
  const from = gates[0];
  const to = gates[gates.length - 1];
  let worst = { miss: 1e-9, index: 0, place: 0 };
  for (const [index, { level, least, most }] of gates.entries()) {
    const straight = lerp(from.place, to.place, (level - from.level) / (to.level - from.level));
    const place = clamp(straight, least, most);
    if (Math.abs(place - straight) > worst.miss) worst = { miss: Math.abs(place - straight), index, place };
  }
  if (worst.index === 0) return [from, to];
  const bent = gates.with(worst.index, { ...gates[worst.index], place: worst.place });
  return [...taut(bent.slice(0, worst.index + 1)), ...taut(bent.slice(worst.index)).slice(1)];
}

function rounded(corners: Point[], radius: number): Route {
  const toward = (corner: Point, other: Point, share = 1): number[] => {
    const fraction = share * Math.min(0.5, radius / distance(corner, other));
    return [lerp(corner.x, other.x, fraction), lerp(corner.y, other.y, fraction)];
  };
  const bends = corners.slice(1, -1).flatMap((corner, k) => {
    const before = corners[k];
    const after = corners[k + 2];
    return [toward(corner, before), toward(corner, before, 0.3), toward(corner, after, 0.3), toward(corner, after)];
  });
  const first = corners[0];
  const last = corners[corners.length - 1];
  const points = [first.x, first.y, ...bends.flat(), last.x, last.y];
  return { kind: "path", commands: `M${"LC".repeat(corners.length - 2)}L`, points };
}
