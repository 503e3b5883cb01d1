// Draws each position as the tree that it is. A move is played on a drawing in which its two edges and their
// result are the sides of an empty triangle, so the sliding edge sweeps over nothing.

import { atan2, cos, sin } from "../../../base/elementary.js";
import { InputError } from "../../../base/errors.js";
import type { Box, Point } from "../../../base/geometry.js";
import {
  bearing,
  centroid,
  clamp,
  distance,
  distanceToSegment,
  fittedTo,
  range,
  segmentsCross,
  sideOf,
  towards,
} from "../../../base/geometry.js";
import { count, grouped } from "../../../base/wording.js";
import { zigzag } from "../../../picture/label-spots.js";
import { MOST_NODES } from "../notation.js";
import { centres, edgesOf, neighbours, nodeCount, type Polytree, type Slide } from "../rules.js";

/** The longest game on 60 nodes is within it. */
const MOST_WORK = 13e6;
const TURNS = 36;
/** The least distance from a node to an edge that is not its own, where edges are about 1 long. */
const CLEARANCE = 0.25;
const TRIANGLE_HEIGHT = 0.6;
/** A shorter step would not be seen, and is not worth its check. */
const LEAST_STEP = 0.012;

/** What the time of a layout grows with. */
export function treeWork(n: number, positions: number): number {
  return positions * n * n;
}

/** A tree, with the edge that a move is about to make. `core` is that move's triangle, or else the tree's centre. */
interface TreeWithCore {
  edges: Polytree;
  around: number[][];
  core: number[];
}

/**
 * Places for the nodes of each position in turn, with no crossing, and each as like the last as is readable.
 * From the position `steadyFrom` on, they are those of the move after it.
 */
export function treePlaces(
  trees: readonly Polytree[],
  moves: readonly Slide[],
  room: Box,
  steadyFrom = Infinity,
): Point[][] {
  const n = nodeCount(trees[0]);
  if (treeWork(n, trees.length) > MOST_WORK) {
    const limit = count(Math.floor(MOST_WORK / (n * n)) - 1, "move");
    throw new InputError(`The tree layout's limit on ${grouped(n)} nodes is ${limit}. Use the circle, or maxMoves.`);
  }
  // A move changes little of a large tree, which therefore needs fewer rounds, and fresh drawings less often.
  const rounds = Math.round(clamp(120 / n, 2, 12));
  const freshEvery = Math.ceil((n / 12) ** 2);
  let loose = range(n).map((node) => towards({ x: 0, y: 0 }, (-2 * Math.PI * node) / n));
  let before = wantedDistances(trees[0]);
  const shown: Point[][] = [];
  for (const index of range(Math.min(trees.length, steadyFrom + 2))) {
    const figure = index === 0 ? figureOf(trees[0]) : figureOf(trees[index - 1], moves[index - 1]);
    // A move's triangle has the edges of both trees, so each distance is the shorter of the two.
    const after = wantedDistances(trees[index]);
    const wanted = before.map((length, pair) => Math.min(length, after[pair]));
    before = after;
    const kept = index > 0 ? untangled(figure, loose) : undefined;
    const carriedOn = kept && relaxed(figure, wanted, kept, rounds);
    const isSound = carriedOn && !isCramped(figure, carriedOn.places);
    // Going on from the last drawing moves the least, but can get stuck, so a fresh one competes now and then.
    const fresh =
      isSound && index % freshEvery !== 0
        ? carriedOn
        : relaxed(figure, wanted, radialLayout(figure, loose), index === 0 ? 24 : 2 * rounds);
    loose = (isSound && carriedOn.stress <= 1.15 * fresh.stress ? carriedOn : fresh).places;
    shown.push(bestFit(loose, room, shown.at(-1)));
  }
  return trees.map((_, index) => shown[index < steadyFrom ? index : shown.length - 1]);
}

function figureOf(tree: Polytree, move?: Slide): TreeWithCore {
  const edges = move ? [...tree, edgesOf(move).result] : tree;
  return {
    edges,
    around: neighbours(edges).slice(0, nodeCount(tree)),
    core: move ? [move.a, move.b, move.c] : centres(tree).slice(0, 1),
  };
}

/** The drawing as it is, or with a leaf of the triangle put beside the triangle's far side, if that is free. */
function untangled(figure: TreeWithCore, places: Point[]): Point[] | undefined {
  const { around, core } = figure;
  const tries = core
    .filter((node) => around[node].length === 2)
    .flatMap((node) => {
      const [one, other] = around[node].map((next) => places[next]);
      const aside = (turn: number): Point => towards(centroid([one, other]), bearing(one, other) + turn, 0.5);
      const spots = [aside(Math.PI / 2), aside(-Math.PI / 2)].sort(
        (a, b) => distance(a, places[node]) - distance(b, places[node]),
      );
      return spots.map((spot) => places.with(node, spot));
    });
  const isEmpty = (tried: Point[]): boolean =>
    tried.every(
      (point) =>
        Math.abs(
          core.reduce((sum, node, at) => sum + Math.sign(sideOf(tried[node], tried[core[(at + 1) % 3]], point)), 0),
        ) < 3,
    );
  return [places, ...tries].find(
    (tried) => isEmpty(tried) && core.every((node) => clearanceAround(node, figure, tried) >= 0.6 * CLEARANCE),
  );
}

/** Whether an edge is short, or the triangle flat. */
function isCramped({ edges, core }: TreeWithCore, places: Point[]): boolean {
  const isShort = edges.some(({ tail, head }) => distance(places[tail], places[head]) < 0.55);
  // In a large tree, fresh drawings are dear, and its fans have no room for a wide triangle anyway.
  return isShort || leastHeight(core, places) < (places.length > 40 ? 0.75 : 0.99) * TRIANGLE_HEIGHT;
}

function leastHeight(triangle: number[], places: readonly Point[]): number {
  const [a, b, c] = triangle.map((node) => places[node]);
  return Math.abs(sideOf(a, b, c)) / Math.max(distance(a, b), distance(b, c), distance(c, a));
}

/** Gives each branch a wedge of its own, so nothing crosses. Branches keep the order that they have in `like`. */
function radialLayout({ around, core }: TreeWithCore, like: readonly Point[]): Point[] {
  const children = (node: number, parent: number): number[] =>
    around[node].filter((next) => next !== parent && !core.includes(next));
  const weights: number[] = [];
  const weigh = (node: number, parent: number): number => {
    weights[node] = children(node, parent).reduce((sum, next) => sum + weigh(next, node), 0) || 1;
    return weights[node];
  };
  const places: Point[] = [];
  const place = (node: number, parent: number, wedgeStart: number, wedge: number, lean?: number): void => {
    const behind = bearing(like[node], like[parent < 0 ? around[node][0] : parent]);
    const turn = (next: number): number => (bearing(like[node], like[next]) - behind + 2 * Math.PI) % (2 * Math.PI);
    const branches = children(node, parent).sort((a, b) => turn(a) - turn(b));
    // Many branches in a narrow wedge start further out, to be clear of each other.
    const length = Math.max(1, (1.2 * CLEARANCE * branches.length) / wedge);
    let start = wedgeStart;
    for (const next of branches) {
      const share = (wedge * weights[next]) / weights[node];
      // A little off centre, or a long path would stay balanced in a straight line and never curl into the board.
      // Branches lean towards one side of the root, so that its two halves make a C rather than an S.
      const side = lean ?? Number(start >= Math.PI * 0.9);
      const own = Math.min(share, Math.PI) * 0.95;
      const from = start + side * (share - own);
      places[next] = towards(places[node], from + own / 2, Math.min(length, 4));
      place(next, node, from, own, side);
      start += share;
    }
  };

  const total = core.reduce((sum, node) => sum + weigh(node, -1), 0);
  if (core.length === 1) {
    places[core[0]] = { x: 0, y: 0 };
    place(core[0], -1, 0, 2 * Math.PI);
    return places;
  }
  // The corners share out the directions by weight, the heaviest facing straight out, and keep their way round.
  const [a, b, c] = core;
  const corners = sideOf(like[a], like[b], like[c]) >= 0 ? [a, b, c] : [a, c, b];
  const heaviest = corners.indexOf(corners.reduce((one, other) => (weights[other] > weights[one] ? other : one)));
  const wedges = range(3).map((at) => 0.35 + ((2 * Math.PI - 1.05) * weights[corners[(heaviest + at) % 3]]) / total);
  const first = Math.min(wedges[0], 1.55 * Math.PI);
  const starts = [-first / 2, first / 2, Math.PI];
  for (const at of range(3)) {
    const node = corners[(heaviest + at) % 3];
    places[node] = towards({ x: 0, y: 0 }, (2 * Math.PI * at) / 3, 0.58);
    place(node, corners[(heaviest + at + 2) % 3], starts[at], at === 0 ? first : Math.PI - first / 2);
  }
  return places;
}

/**
 * Stress majorisation: each node in turn goes to where its distances on the page best match those that are wanted.
 * A step that would make edges cross, or bring a node too near an edge, is not taken.
 */
function relaxed(
  figure: TreeWithCore,
  wanted: Float64Array,
  start: readonly Point[],
  rounds: number,
): { places: Point[]; stress: number } {
  const { around, core } = figure;
  const places = [...start];
  // The triangle keeps its shape against the pull of all the other nodes.
  const coreFirmness = Math.max(3, places.length / 3);
  let stress = 0;
  for (let round = 0; round < rounds; round++) {
    stress = 0;
    for (let node = 0; node < places.length; node++) {
      const here = places[node];
      const anchor = around[node].length === 1 ? around[node][0] : -1;
      const inCore = core.includes(node);
      let x = 0;
      let y = 0;
      let total = 0;
      for (let other = 0; other < places.length; other++) {
        if (other === node) continue;
        const there = places[other];
        const ideal = wanted[node * places.length + other];
        const actual = distance(here, there) || 1e-9;
        // Nodes that are far too near push the hardest, which spreads out a fan of leaves.
        // A leaf holds to the length of its own edge, or a crowded fan would fall into two rings.
        const firmness = other === anchor ? around[anchor].length : inCore && core.includes(other) ? coreFirmness : 1;
        const weight = firmness / (ideal * Math.min(ideal, actual + 0.3));
        x += weight * (there.x + ((here.x - there.x) * ideal) / actual);
        y += weight * (there.y + ((here.y - there.y) * ideal) / actual);
        total += weight;
        stress += weight * (actual - ideal) * (actual - ideal);
      }
      const goal = { x: x / total, y: y / total };
      if (distance(here, goal) < LEAST_STEP) continue;
      const height = inCore && core.length === 3 ? leastHeight(core, places) : 0;
      if (height > 0 && leastHeight(core, places.with(node, goal)) < Math.min(height, TRIANGLE_HEIGHT)) continue;
      places[node] = goal;
      const after = clearanceAround(node, figure, places);
      if (after >= CLEARANCE) continue;
      places[node] = here;
      if (after > 0 && after > clearanceAround(node, figure, places)) places[node] = goal;
    }
  }
  return { places, stress };
}

/** For each node, its side of the edge in hand. It is kept between calls, which are many. */
const SIDES = new Float64Array(MOST_NODES);

/** How near a node and its edges come to the rest of the figure, up to CLEARANCE: 0 where they cross it. */
function clearanceAround(node: number, { edges, around }: TreeWithCore, places: readonly Point[]): number {
  const a = places[node];
  let least = CLEARANCE;
  for (const next of around[node]) {
    const b = places[next];
    // Twice the area of a triangle on ab: most points are ruled out by it, with no division or root.
    const nearArea = CLEARANCE * distance(a, b);
    // This loop and the next are most of a long layout's time, so they avoid `sideOf` and iterators.
    const { x, y } = a;
    const across = b.x - x;
    const up = b.y - y;
    for (let other = 0; other < places.length; other++) {
      const area = across * (places[other].y - y) - up * (places[other].x - x);
      SIDES[other] = other === node || other === next ? 0 : area;
      if (other === node || other === next || Math.abs(area) >= nearArea) continue;
      least = Math.min(least, distanceToSegment(places[other], a, b));
    }
    for (let edge = 0; edge < edges.length; edge++) {
      const { tail, head } = edges[edge];
      if (SIDES[tail] * SIDES[head] < 0 && segmentsCross(a, b, places[tail], places[head])) return 0;
    }
  }
  for (const { tail, head } of edges) {
    const c = places[tail];
    const d = places[head];
    const area = sideOf(c, d, a);
    if (tail === node || head === node || area * area >= least * least * ((c.x - d.x) ** 2 + (c.y - d.y) ** 2))
      continue;
    least = Math.min(least, distanceToSegment(a, c, d));
  }
  return least;
}

/** A row for each node. Far nodes want a little less than their full distance, which curls a long path to fit a board. */
function wantedDistances(tree: Polytree): Float64Array {
  const around = neighbours(tree);
  const n = around.length;
  // The edges of a busy node are longer, to make room round it.
  const lengths = around.map((nodes) => Math.max(1, Math.sqrt(nodes.length / 5)));
  const wanted = new Float64Array(n * n);
  const walk = (source: number, node: number, parent: number, length: number): void => {
    wanted[source * n + node] = length / (1 + (length / 60) * Math.sqrt(length / 60));
    for (const next of around[node]) {
      if (next !== parent) walk(source, next, node, length + Math.max(lengths[node], lengths[next]));
    }
  };
  for (const source of range(n)) walk(source, source, -1, 0);
  return wanted;
}

/** Turns and scales a drawing into the room: as large as may be, without rotating far from the one before. */
function bestFit(places: readonly Point[], room: Box, before: readonly Point[] | undefined): Point[] {
  const side = Math.min(room.width, room.height);
  const aligned = before ? alignment(places, before) : 0;
  // A turn of more than a right angle never pays for its travel. A large tree turns a little at each of its many moves.
  const turns = before ? range(places.length > 40 ? 5 : TURNS / 2 + 1).map(zigzag) : range(TURNS);
  const fits = turns.map((turn) => {
    const angle = aligned + (2 * Math.PI * turn) / TURNS;
    const cosine = cos(angle);
    const sine = sin(angle);
    const fitted = fittedTo(
      places.map(({ x, y }) => ({ x: x * cosine - y * sine, y: x * sine + y * cosine })),
      room,
    );
    const travel = before ? fitted.reduce((sum, point, node) => sum + distance(point, before[node]), 0) : 0;
    return { fitted, travel, scale: distance(fitted[0], fitted[1]) };
  });
  const largest = Math.max(...fits.map(({ scale }) => scale));
  const merit = ({ scale, travel }: (typeof fits)[number]): number =>
    scale / largest - (2 * travel) / (places.length * side);
  return fits.reduce((best, fit) => (merit(fit) > merit(best) + 1e-9 ? fit : best)).fitted;
}

/** The turn that brings `places` nearest to `target`, by least squares. */
function alignment(places: readonly Point[], target: readonly Point[]): number {
  const middle = centroid(target);
  let cross = 0;
  let dot = 0;
  for (const [node, { x, y }] of places.entries()) {
    cross += x * (target[node].y - middle.y) - y * (target[node].x - middle.x);
    dot += x * (target[node].x - middle.x) + y * (target[node].y - middle.y);
  }
  return atan2(cross, dot);
}
