// A graph in rows: the order within each row, and the spacing along it.
import { clamp, range } from "../../base/geometry.js";
import { seededRandom, shuffled } from "../../base/random.js";

/** A place in a row of a layered drawing: a node, or a point where a longer link passes through. */
export interface Slot {
  isNode: boolean;
  row: number;
  /** Its place in the row. */
  index: number;
  above: Slot[];
  below: Slot[];
}

export interface Layered {
  rows: Slot[][];
  nodes: Slot[];
  /** For each link, its slots from first to last. */
  links: Slot[][];
  crossings: number;
}

/** About a second's work on the largest graph that is drawn. */
const EFFORT = 1_500_000;
const MOST_ATTEMPTS = 60;
const SWEEPS = 6;

/** Sugiyama's method: puts each node in its row, and orders the rows so that few links cross. */
export function layered(rowOfNode: readonly number[], pairs: readonly (readonly [number, number])[]): Layered {
  let rows = range(Math.max(...rowOfNode) + 1).map((): Slot[] => []);
  const addSlot = (row: number, isNode: boolean): Slot => {
    const slot = { isNode, row, index: rows[row].length, above: [], below: [] };
    rows[row].push(slot);
    return slot;
  };
  const nodes = rowOfNode.map((row) => addSlot(row, true));
  const links = pairs.map(([from, to]) => {
    const passing = range(rowOfNode[to] - rowOfNode[from] - 1).map((step) =>
      addSlot(rowOfNode[from] + 1 + step, false),
    );
    const slots = [nodes[from], ...passing, nodes[to]];
    for (let k = 1; k < slots.length; k++) {
      slots[k - 1].below.push(slots[k]);
      slots[k].above.push(slots[k - 1]);
    }
    return slots;
  });

  const random = seededRandom(1);
  const cost = rows.reduce((sum, row) => sum + row.length ** 2, 0);
  const attempts = Math.min(MOST_ATTEMPTS, Math.ceil(EFFORT / SWEEPS / cost));
  let best = { rows, crossings: Number.POSITIVE_INFINITY };
  for (let attempt = 0; attempt < attempts && best.crossings > 0; attempt++) {
    rows = rows.map((row) => numbered(attempt === 0 ? [...row] : shuffled(row, random)));
    for (let sweep = 0; sweep < SWEEPS; sweep++) sortByNeighbours(rows, sweep % 2 === 0);
    let crossings = countCrossings(rows);
    for (let sweep = 0, before = crossings + 1; crossings < before && sweep * cost < 4 * EFFORT; sweep++) {
      for (const row of [...rows, ...rows.toReversed()]) sift(row);
      before = crossings;
      crossings = countCrossings(rows);
    }
    if (crossings < best.crossings) best = { rows, crossings };
  }
  return { rows: best.rows.map(numbered), nodes, links, crossings: best.crossings };
}

function numbered(row: Slot[]): Slot[] {
  for (const [index, slot] of row.entries()) slot.index = index;
  return row;
}

/** Moves each slot to the average place of its neighbours in the row before. */
function sortByNeighbours(rows: Slot[][], downwards: boolean): void {
  for (const row of downwards ? rows : rows.toReversed()) {
    const neighbours = (slot: Slot): Slot[] => (downwards ? slot.above : slot.below);
    const average = (slot: Slot): number =>
      neighbours(slot).reduce((sum, { index }) => sum + index, 0) / neighbours(slot).length;
    const linked = row.filter((slot) => neighbours(slot).length > 0).sort((a, b) => average(b) - average(a));
    for (const [index, slot] of row.entries()) if (neighbours(slot).length > 0) row[index] = linked.pop() ?? slot;
    numbered(row);
  }
}

/** Tries each slot in every place of its row, and leaves it in the best. */
function sift(row: Slot[]): void {
  for (const slot of [...row]) {
    row.splice(row.indexOf(slot), 1);
    let change = 0;
    let least = 0;
    let place = 0;
    for (const [index, other] of row.entries()) {
      change += inversions(other.above, slot.above) - inversions(slot.above, other.above);
      change += inversions(other.below, slot.below) - inversions(slot.below, other.below);
      if (change > least) continue;
      least = change;
      place = index + 1;
    }
    row.splice(place, 0, slot);
  }
  numbered(row);
}

/** How many links cross, between a slot with the neighbours `left` and one on its right with the neighbours `right`. */
function inversions(left: Slot[], right: Slot[]): number {
  let count = 0;
  for (const a of left) for (const b of right) if (a.index > b.index) count++;
  return count;
}

function countCrossings(rows: Slot[][]): number {
  let count = 0;
  for (const row of rows)
    for (let right = 1; right < row.length; right++)
      for (let left = 0; left < right; left++) count += inversions(row[left].below, row[right].below);
  return count;
}

const ROUNDS = 40;

/** Between links that run side by side, in cards. */
export const LANE = 0.11;

/** The room that each slot needs across its row, with its margins, where a card is 1. */
function roomsIn(row: Slot[]): number[] {
  return row.map(({ isNode }, k) => (isNode ? 1.2 : LANE + (row[k - 1]?.isNode || row[k + 1]?.isNode ? 0.14 : 0)));
}

function breadthOf(row: Slot[]): number {
  return roomsIn(row).reduce((sum, room) => sum + room);
}

export function leastBreadth({ rows }: Layered): number {
  return Math.max(...rows.map(breadthOf));
}

/** Where each slot lies across its row, from 0 to `breadth`: in order, apart, and near its neighbours. */
export function spaced(graph: Layered, breadth: number): Map<Slot, number> {
  const spare = breadth / leastBreadth(graph);
  const places = new Map<Slot, number>();
  for (const row of graph.rows) for (const slot of row) places.set(slot, (breadth * (slot.index + 0.5)) / row.length);

  for (let round = 0; round < ROUNDS; round++)
    for (const row of round % 2 === 0 ? graph.rows.toReversed() : graph.rows) {
      // A row with room to spare spreads out, which keeps its links steep.
      const needed = breadthOf(row);
      const stretch = Math.min(breadth / needed, spare * Math.sqrt(breadth / spare / needed), 2 * spare);
      const pulls = row.map((slot) => pullOn(slot, places, breadth / 2));
      const settled = settle(
        roomsIn(row).map((room) => stretch * room),
        pulls,
        breadth,
      );
      for (const [index, slot] of row.entries()) places.set(slot, settled[index]);
    }
  return places;
}

/** Where the links of a slot pull it, and how hard. */
interface Pull {
  place: number;
  weight: number;
}

function pullOn(slot: Slot, places: Map<Slot, number>, middle: number): Pull {
  let weight = 0.05;
  let sum = weight * middle;
  for (const other of [...slot.above, ...slot.below]) {
    // A long link should run straight.
    const strength = slot.isNode || other.isNode ? 1 : 4;
    weight += strength;
    sum += strength * (places.get(other) ?? middle);
  }
  return { place: sum / weight, weight };
}

/** The places nearest to the pulls, in least squares, that leave each its room: neighbours that collide move as one. */
function settle(rooms: number[], pulls: Pull[], breadth: number): number[] {
  const packed: number[] = [];
  const blocks: { shift: number; weight: number; size: number }[] = [];
  let used = 0;
  for (const [index, { place, weight }] of pulls.entries()) {
    packed.push(used + rooms[index] / 2);
    used += rooms[index];
    let block = { shift: place - packed[index], weight, size: 1 };
    for (let last = blocks.at(-1); last && last.shift > block.shift; last = blocks.at(-1)) {
      const total = last.weight + block.weight;
      const shift = (last.shift * last.weight + block.shift * block.weight) / total;
      block = { shift, weight: total, size: last.size + block.size };
      blocks.pop();
    }
    blocks.push(block);
  }
  const shifts = blocks.flatMap(({ shift, size }) => Array<number>(size).fill(clamp(shift, 0, breadth - used)));
  return packed.map((place, index) => place + shifts[index]);
}
