// Places for a small polytree on a square card.
import {
  between,
  clamp,
  distance,
  distanceToSegment,
  type Point,
  range,
  segmentsCross,
  towards,
} from "../../../base/geometry.js";
import { centres, type Edge, neighbours, nodeCount, type Polytree } from "../rules.js";

/** A larger tree curls by itself, and fills its card. */
const MOST_SPREAD = 9;
const STRIDES = [0.3, 0.3, 0.3, 0.15, 0.15, 0.15, 0.08, 0.08, 0.04, 0.04, 0.02, 0.02, 0.01, 0.01];
const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
const MIDDLE = { x: 0.5, y: 0.5 };

/** A tree without its directions, as a pair of brackets for each node, and its nodes in the order of those. */
interface Branch {
  shape: string;
  order: number[];
}

/** By shape. There are under a hundred. */
const spreadShapes = new Map<string, Point[]>();

/**
 * Spreads it, so that its edges are long enough to show which way they point. Trees that differ only in their arrows
 * stand alike, so that the eye can compare them.
 */
export function spreadPlaces(tree: Polytree): Point[] | undefined {
  const n = nodeCount(tree);
  if (n < 3 || n > MOST_SPREAD) return undefined;
  const around = neighbours(tree);
  const byShape = (a: Branch, b: Branch): number => Number(a.shape > b.shape) - Number(a.shape < b.shape);
  const branch = (node: number, parent: number): Branch => {
    const below = around[node].flatMap((next) => (next === parent ? [] : branch(next, node))).sort(byShape);
    return {
      shape: `(${below.map(({ shape }) => shape).join("")})`,
      order: [node, ...below.flatMap(({ order }) => order)],
    };
  };
  const [{ shape, order }] = centres(tree)
    .map((root) => branch(root, -1))
    .sort(byShape);
  const places = spreadShapes.get(shape) ?? spread(treeOf(shape));
  spreadShapes.set(shape, places);
  return range(n).map((node) => places[order.indexOf(node)]);
}

function treeOf(shape: string): Polytree {
  const edges: Edge[] = [];
  const open = [0];
  for (const bracket of shape.slice(1)) {
    if (bracket === ")") open.pop();
    else {
      edges.push({ tail: open[open.length - 1], head: edges.length + 1 });
      open.push(edges.length);
    }
  }
  return edges;
}

/** The least crowded of several tries. Half of them start on a ring, where in this order no edges cross. */
function spread(tree: Polytree): Point[] {
  const n = nodeCount(tree);
  const onRing = (turn: number): Point[] =>
    range(n).map((node) => towards(MIDDLE, 2 * Math.PI * (node / n + turn / 16), 0.5));
  const tries = range(4)
    .flatMap((turn) => [onRing(turn), onRing(turn).with(0, MIDDLE)])
    .map((start) => eased(tree, start));
  return tries.reduce((best, places) => (crowding(tree, places) < crowding(tree, best) ? places : best));
}

/** Each node in turn steps to where it is least crowded. */
function eased(tree: Polytree, start: Point[]): Point[] {
  let places = start;
  let least = crowding(tree, places);
  const inSquare = (along: number): number => clamp(along, 0, 1);
  for (const stride of STRIDES) {
    for (const node of start.keys()) {
      const { x, y } = places[node];
      for (const way of WAYS) {
        const tried = places.with(node, { x: inSquare(x + stride * way.x), y: inSquare(y + stride * way.y) });
        const crowded = crowding(tree, tried);
        if (crowded >= least) continue;
        least = crowded;
        places = tried;
      }
    }
  }
  return places;
}

/** It grows steeply as an edge gets short, a node comes near another edge, or two heads come near each other. */
function crowding(tree: Polytree, places: readonly Point[]): number {
  const steep = (gap: number): number => 1 / (gap * gap * gap * gap);
  const lines = tree.map(({ tail, head }) => ({ from: places[tail], to: places[head] }));
  let sum = 0;
  for (const [index, { from, to }] of lines.entries()) {
    sum += steep(0.6 * distance(from, to));
    for (const place of places)
      if (place !== from && place !== to) sum += steep(1.3 * distanceToSegment(place, from, to));
    for (const other of lines.slice(0, index)) {
      const areApart = new Set([from, to, other.from, other.to]).size === 4;
      if (areApart && segmentsCross(from, to, other.from, other.to)) return Infinity;
      sum += steep(distance(between(from, to, 0.5), between(other.from, other.to, 0.5)));
    }
  }
  return sum;
}

/** The nodes round a ring in an order in which no edges cross. No three are in line, so a new edge never lies on an old one. */
export function ringPlaces(tree: Polytree): Point[] {
  const n = nodeCount(tree);
  const around = neighbours(tree);
  const below = (node: number, parent: number): number[] => [
    node,
    ...around[node].flatMap((next) => (next === parent ? [] : below(next, node))),
  ];
  const order = below(centres(tree)[0], -1);
  return range(n).map((node) => towards({ x: 0, y: 0 }, Math.PI / 2 - (2 * Math.PI * order.indexOf(node)) / n));
}
