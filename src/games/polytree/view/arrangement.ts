// Where the nodes stand in each position, and how large the marks are.
import { cos, hypot, pow, sin } from "../../../base/elementary.js";
import { InputError } from "../../../base/errors.js";
import type { Box, Point } from "../../../base/geometry.js";
import {
  centre,
  clamp,
  distance,
  distanceToSegment,
  fittedTo,
  hundredths,
  inset,
  placedIn,
  range,
} from "../../../base/geometry.js";
import { count } from "../../../base/wording.js";
import type { Playthrough } from "../../../game/playthrough.js";
import type { Stage } from "../../../game/stage.js";
import { nameOf } from "../notation.js";
import { nodeCount, type Polytree, type Slide } from "../rules.js";
import { treePlaces, treeWork } from "./tree-layout.js";

/** In pixels, and the same throughout a game. */
export interface PolytreeSizes {
  nodeRadius: number;
  line: number;
  headLength: number;
  headWidth: number;
  /** Multiplies the head of the sliding edge. On a crowded board there is no room for a larger one. */
  movingHead: number;
  /** Of the nodes' names, and of the edges' labels. */
  nameSize: number;
  labelSize: number;
  /** Where the names go: in their nodes if they fit, or else round a ring, or else wherever there is room. */
  namesAt?: "inside" | "outwards" | "beside";
}

export interface Arrangement {
  sizes: PolytreeSizes;
  /** For each position. Move k is played on `places[k]`. Where nothing shifts, it is the same list again. */
  places: Point[][];
}

/** A ring is calmer to watch than a tree, but with more nodes than this its chords are a tangle. */
const MOST_IN_A_RING = 32;
/** Random games are shorter than this. In a longer one, gliding nodes would hide its pattern and swell its files. */
const MOST_MOVES_A_NODE = 8;
/** The default layout is a tree only while that takes no more than a second or so. */
const QUICK_TREE_WORK = 2e6;

export function arrange(
  playthrough: Playthrough<Polytree, Slide>,
  stage: Stage,
  edgeLabels: readonly string[],
): Arrangement {
  const { states, moves } = playthrough;
  const { box } = stage;
  const n = nodeCount(states[0]);
  const layout = layoutFor(n, mainLine(playthrough).states.length, stage);
  const fixed = layout === "tree" ? undefined : fixedPlaces(layout, n, stage);
  const rough = fixed ? states.map(() => fixed) : treePlaces(states, moves, box, stage.steadyFrom);
  // A ring's sizes allow for any chord, so that they do not depend on the moves to come.
  const chords = range(n).map((tail) => ({ tail, head: (tail + 2) % n }));
  const spacing = fixed
    ? spacingOf(fixed, layout === "places" || n < 3 ? [] : chords, true)
    : typical(states.map((tree, index) => spacingOf(rough[index], tree)));
  const sizes = sizesFor(spacing, n, layout === "circle" || layout === "ring", stage);

  const widest = (texts: readonly string[], size: number): number =>
    Math.max(0, ...texts.map((text) => stage.textWidth(text, size)));
  const { nodeRadius, line, headWidth, nameSize, labelSize, namesAt } = sizes;
  const marks = Math.max(nodeRadius + line, line * 3, headWidth / 2) + 0.5;
  const names = namesAt && namesAt !== "inside" ? range(n).map((node) => nameOf(node, stage.names)) : [];
  const nameRoom = names.length > 0 ? nameSize : 0;
  const labelGap = edgeLabels.length > 0 ? 5 * line : 0;
  const across = Math.max(
    marks + widest(names, nameSize) * 1.1 + 0.4 * nameRoom,
    widest(edgeLabels, labelSize) + labelGap,
  );
  const down = Math.max(marks + 1.5 * nameRoom, edgeLabels.length > 0 ? labelSize + labelGap : 0);
  const room = inset(box, Math.min(across, box.width * 0.4), Math.min(down, box.height * 0.4));

  const final = fixed && fixedPlaces(layout, n, { ...stage, box: stage.bounds ? box : room });
  const shrunk = new Map<Point[], Point[]>();
  for (const places of new Set(rough)) {
    shrunk.set(
      places,
      (final ?? fittedTo(places, room)).map(({ x, y }) => ({ x: hundredths(x), y: hundredths(y) })),
    );
  }
  return { sizes, places: rough.map((places) => shrunk.get(places) ?? places) };
}

/** It decides the layout of its variations too. */
function mainLine(line: Playthrough<Polytree, Slide>): Playthrough<Polytree, Slide> {
  return line.branch ? mainLine(line.branch.line) : line;
}

function layoutFor(n: number, positions: number, { layout, look, places, steadyFrom }: Stage): string {
  if (places) return "places";
  if (layout === "circle" || (layout === "auto" && look.plain)) return "circle";
  if (layout === "tree") return n > 2 ? "tree" : "circle";
  const suitsTree =
    n > MOST_IN_A_RING && positions <= MOST_MOVES_A_NODE * n && treeWork(n, positions) <= QUICK_TREE_WORK;
  return suitsTree && steadyFrom === undefined ? "tree" : "ring";
}

function fixedPlaces(layout: string, n: number, { box, places, bounds }: Stage): Point[] {
  if (places) {
    if (places.length === n) return placedIn(places, box, bounds);
    throw new InputError(`places has ${count(places.length, "place")}, but the game has ${count(n, "node")}.`);
  }
  if (layout === "ring") return ring(n, box);
  const middle = centre(box);
  const radius = n === 1 ? 0 : Math.min(box.width, box.height) / 2;
  return polygon(n, 0).map(({ x, y }) => ({ x: middle.x + radius * x, y: middle.y + radius * y }));
}

/** A polygon with node 0 at the top, stretched part of the way to the shape of the board. */
function ring(n: number, box: Box): Point[] {
  const aspect = box.width / box.height;
  const mostStretch = n <= 3 ? 1.25 : 2;
  const stretch = aspect > 1 ? clamp(aspect * 0.72, 1, mostStretch) : clamp(aspect / 0.85, 1 / mostStretch, 1);
  const corners = polygon(n, n === 2 && aspect >= 1 ? Math.PI : Math.PI / 2);
  return fittedTo(
    corners.map(({ x, y }) => ({ x: x * stretch, y })),
    n === 2 ? inset(box, box.width / 5, box.height / 8) : box,
  );
}

/** Anticlockwise round the unit circle, from the angle `start`. */
function polygon(n: number, start: number): Point[] {
  return range(n)
    .map((node) => start + (2 * Math.PI * node) / n)
    .map((angle) => ({ x: cos(angle), y: -sin(angle) }));
}

/** The least distance between two nodes, between two that are joined, and from a node to an edge not its own. */
interface Spacing {
  gap: number;
  shortest: number;
  clearance: number;
}

function spacingOf(places: readonly Point[], edges: Polytree, anyMayJoin = false): Spacing {
  let gap = Infinity;
  let shortest = Infinity;
  let clearance = Infinity;
  for (const [node, place] of places.entries()) {
    for (let other = 0; other < node; other++) gap = Math.min(gap, distance(place, places[other]));
  }
  for (const { tail, head } of edges) {
    const from = places[tail];
    const to = places[head];
    shortest = Math.min(shortest, distance(from, to));
    for (const place of places)
      if (place !== from && place !== to) clearance = Math.min(clearance, distanceToSegment(place, from, to));
  }
  return { gap, shortest: anyMayJoin ? gap : shortest, clearance };
}

/** Marks suit the usual gap, so that one cramped position does not shrink a whole game more than it must. */
function typical(spacings: Spacing[]): Spacing {
  const sorted = (measure: keyof Spacing): number[] => spacings.map((one) => one[measure]).sort((a, b) => a - b);
  const [shortest] = sorted("shortest");
  const [clearance] = sorted("clearance");
  return { gap: Math.min(sorted("gap")[spacings.length >> 1], 1.1 * shortest), shortest, clearance };
}

function sizesFor(
  spacing: Spacing,
  n: number,
  isRing: boolean,
  { box, look, labels, names, textWidth }: Stage,
): PolytreeSizes {
  const side = Math.min(box.width, box.height);
  // The margins take about this share of the room that `spacing` was measured in.
  const [gap, shortest, clearance] = [spacing.gap, spacing.shortest, spacing.clearance].map(
    (length) => 0.92 * Math.min(length, side),
  );
  const room = look.plain ? side : Math.min(Math.sqrt(box.width * box.height), side * 1.3);
  // Marks shrink more slowly than the board, so that a miniature stays readable.
  const unit = room < 380 ? pow(room / 380, 0.65) : room / 380;
  const crowding = pow(clamp(gap / (110 * unit), 0, 1), 0.4);
  const line = Math.max(0.7, (look.plain ? 2.2 : 1.9) * unit * crowding * look.lineScale);
  const head = Math.min(unit * crowding * Math.sqrt(look.lineScale) * (look.plain ? 1 : 0.95), shortest / 42);
  const dot = Math.min(gap * 0.24, (look.plain ? 11 : 8.5) * unit * crowding) * look.nodeScale;
  const strokes = { line: hundredths(line), headLength: hundredths(15 * head), headWidth: hundredths(11 * head) };
  const labelSize = hundredths(clamp(gap * 0.16, 12 * unit, 20 * unit) * (look.textScale ?? 1));
  // A node that reached an edge which passes by would hide it, and seem to be its end.
  const bare = {
    ...strokes,
    movingHead: 1 + clamp(crowding - 0.6, 0, 0.3),
    labelSize,
    nodeRadius: hundredths(Math.min(gap * 0.28, dot, Math.max(clearance * 0.7, dot * 0.55))),
    nameSize: 0,
  };
  if (!labels) return bare;

  const widest = Math.max(...range(n).map((node) => textWidth(nameOf(node, names), 1)));
  const radius = Math.min(
    gap * 0.28,
    clearance - 2 * line,
    clamp(gap * 0.09, 13 * unit, 18 * unit) * Math.max(look.nodeScale, look.textScale ?? 1),
  );
  const inside = Math.min(radius * 1.25, (radius * 1.7) / hypot(widest, 0.7));
  if (inside >= Math.min(10 * unit, 11) && widest < 1.7) {
    return { ...bare, nodeRadius: hundredths(radius), nameSize: hundredths(inside), namesAt: "inside" };
  }
  const outside = isRing ? gap / Math.min(widest + 0.3, 2) : gap * 0.6;
  return { ...bare, nameSize: hundredths(Math.min(outside, labelSize)), namesAt: isRing ? "outwards" : "beside" };
}
