// Lays out, draws and labels a graph, so that a view only says what each move changes.

import { cos, sin } from "../../base/elementary.js";
import { InputError } from "../../base/errors.js";
import {
  type Box,
  centre,
  clamp,
  distance,
  distanceToSegment,
  inset,
  lerp,
  type Point,
  placedIn,
  range,
} from "../../base/geometry.js";
import { count } from "../../base/wording.js";
import { dropOf, edgeLabel, edgeLabelsOf, extentOf } from "../../picture/label-spots.js";
import { labelPlacer } from "../../picture/labels.js";
import { firstPart } from "../../picture/outline.js";
import type { Paint, Path, Text } from "../../picture/picture.js";
import { disc, strokesAlong } from "../../picture/strokes.js";
import type { Span, Stage } from "../stage.js";
import { type Edges, layOutGraph } from "./layout.js";

/** A `Graph` is one. Loops and parallel edges are drawn as curves. */
export interface DrawableGraph {
  /** One for each node. */
  names: readonly string[];
  edges: Edges;
  /** In any units, with y upwards. The scene's `places` beat these, and without either the graph is laid out. */
  places?: readonly Point[];
}

export interface GraphStyle {
  /** The edges' colour at the start: one for all, or one each. By default, "muted". */
  edges?: Paint | readonly Paint[];
  /** Multiply the size of nodes and the width of edges. */
  nodeScale?: number;
  lineScale?: number;
}

/** What a move does to a graph. Each takes the whole move, unless it is given a part. */
export interface GraphBeat {
  colorNode(node: number, paint: Paint, span?: Span): void;
  /** Draws over the edge from its first end, or from the node `span.start`. It is bolder until the next move. */
  colorEdge(edge: number, paint: Paint, span?: Span & { start?: number }): void;
  /** The node and its edges fade to a trace. With `span.by`, it is marked in that colour, unlike any node that is left. */
  removeNode(node: number, span?: Span & { by?: Paint }): void;
  removeEdge(edge: number, span?: Span): void;
}

export interface GraphDrawing {
  /** In pixels. */
  places: Point[];
  radius: number;
  /** Each edge as it was first drawn, to copy for a shape of one's own. */
  edges: Path[];
  move(number: number): GraphBeat;
}

/** How many times wider an edge is in the move that colours it. */
const BOLD = 2.8;
const LAYER = { edge: 1, colouredEdge: 2, node: 3, label: 4 };

/** Its shapes have the ids `node-0`, `edge-0` and so on, for changes of one's own through `stage.move`. */
export function drawGraph(stage: Stage, graph: DrawableGraph, style: GraphStyle = {}): GraphDrawing {
  const { box, look } = stage;
  const following = graph.names.map((_, node) => stage.label("node", node, `node-${node}-label`));
  const labels = stage.labels || following[0] !== undefined;
  const shown = (stage.names ?? graph.names).map((name, node) => following[node] ?? name);
  const side = Math.min(box.width, box.height);
  const unitPlaces = placesFor(stage, graph);
  const hasLoops = graph.edges.some(([a, b]) => a === b);
  const margin = side * (hasLoops ? 0.16 : stage.edgeLabels ? 0.1 : 0.08);
  const { bounds } = stage;
  const places = bounds ? placedIn(unitPlaces, box, bounds) : fitted(unitPlaces, inset(box, margin), 0.55 * side);
  const spacing = places.reduce(
    (least, a, at) => Math.min(least, ...places.slice(0, at).map((b) => distance(a, b) || side)),
    side,
  );
  // A label stands inside its node, so the two grow together.
  const forText = labels ? (look.textScale ?? 1) : 1;
  const ownScale = Math.max(style.nodeScale ?? 1, following[0] === undefined ? 0 : 0.8);
  const wanted = side * (labels ? 0.052 : 0.034) * forText * look.nodeScale * ownScale;
  const radius = Math.min(wanted, spacing * (labels ? 0.34 : 0.26), side * 0.07);
  const width = Math.min(side * 0.007 * look.lineScale * (style.lineScale ?? 1), spacing * 0.12);
  const dashOf = (paint: Paint, thickness: number) =>
    paint === "second" && look.dashSecond ? [2 * thickness, 2.2 * thickness] : undefined;

  const edges = graph.edges.map(([a, b], edge): Path => {
    const stroke = (typeof style.edges === "object" ? style.edges[edge] : style.edges) ?? "muted";
    const data = { edge: `${graph.names[a]}-${graph.names[b]}`, edgeName: `e${edge + 1}` };
    const outline = edgeOutline(edge, graph.edges, places, radius, margin);
    return { ...outline, id: `edge-${edge}`, layer: LAYER.edge, stroke, width, dash: dashOf(stroke, width), data };
  });
  for (const edge of edges) stage.add(edge);
  for (const [node, { x, y }] of places.entries()) {
    const paint = { fill: labels ? "background" : "node", stroke: "node", width: Math.min(width, radius / 4) } as const;
    stage.add({
      kind: "circle",
      id: `node-${node}`,
      layer: LAYER.node,
      x,
      y,
      r: radius,
      ...paint,
      data: { node: graph.names[node] },
    });
    const size = Math.min(1.15 * radius, (1.6 * radius) / stage.textWidth(shown[node], 1));
    if (labels) stage.add(label(`node-${node}-label`, shown[node], { x, y }, size));
  }
  for (const text of edgeLabels(stage, edges, places, radius)) stage.add(text);

  const gone = new Set<number>();
  const latest: { id: string; number: number }[] = [];
  const move = (number: number): GraphBeat => {
    const beat = stage.move(number);
    while (latest.length > 0 && latest[0].number < number) {
      beat.tween(latest[0].id, { width: 1.6 * width }, { to: 0.2 });
      latest.shift();
    }
    // A colour cannot glide, so it switches in the middle of its span.
    const midway = ({ from = 0, to = 1 }: Span = {}): number => (from + to) / 2;
    const paintNode = (node: number, fill: Paint, stroke: Paint, text: Paint, span?: Span): void => {
      beat.set(`node-${node}`, { fill, stroke }, midway(span));
      if (labels) beat.set(`node-${node}-label`, { fill: text }, midway(span));
    };
    const removeEdge = (edge: number, span?: Span): void => {
      if (gone.has(edge)) return;
      gone.add(edge);
      beat.set(`edge-${edge}`, { stroke: "faint", data: { ...edges[edge].data, removed: "true" } }, midway(span));
      beat.tween(`edge-${edge}`, { width: Math.min(0.7 * width, 0.006 * side) }, span);
      if (stage.edgeLabels) beat.set(`edge-${edge}-label`, { fill: "faint" }, midway(span));
    };
    const colorNode = (node: number, paint: Paint, span?: Span): void => {
      // The second player's nodes are hollow where colour cannot tell the players apart.
      const hollow = paint === "second" && look.dashSecond;
      paintNode(node, hollow ? "background" : paint, paint, hollow ? "ink" : "background", span);
      beat.tween(`node-${node}`, { width: 0.3 * radius }, span);
    };
    const crossOut = (node: number, stroke: Paint, span: Span): void => {
      const { x, y } = places[node];
      const r = radius;
      const points = [x - r, y - r, x + r, y + r, x - r, y + r, x + r, y - r];
      const pen = { stroke, width: (stroke === "second" && look.dashSecond ? 0.2 : 0.45) * r };
      beat.add(
        { kind: "path", id: `node-${node}-cross`, layer: LAYER.label, commands: "MLML", points, ...pen },
        midway(span),
      );
    };
    return {
      removeEdge,
      colorNode,
      colorEdge(edge, paint, { start, ...span } = {}) {
        const { points, commands } = edges[edge];
        const backwards = range(points.length / 2).flatMap((at) =>
          points.slice(points.length - 2 * at - 2, points.length - 2 * at),
        );
        const isSteady = number <= (stage.steadyFrom ?? 0);
        const id = `edge-${edge}-move-${number}`;
        const pen = { stroke: paint, width: (isSteady ? 1.6 : BOLD) * width, dash: dashOf(paint, 2 * width), drawn: 0 };
        beat.add(
          {
            kind: "path",
            id,
            layer: LAYER.colouredEdge,
            commands,
            points: start === graph.edges[edge][1] ? backwards : points,
            ...pen,
          },
          span.from,
        );
        beat.tween(id, { drawn: 1 }, span);
        if (!isSteady) latest.push({ id, number });
      },
      removeNode(node, { by, ...span } = {}) {
        // A cross would hide a label.
        if (by && labels) colorNode(node, by, span);
        else paintNode(node, "background", "faint", "muted", span);
        if (by && !labels) crossOut(node, by, span);
        beat.set(`node-${node}`, { data: { node: graph.names[node], removed: "true" } }, midway(span));
        for (const [edge, ends] of graph.edges.entries()) if (ends.includes(node)) removeEdge(edge, span);
      },
    };
  };
  return { places, radius, edges, move };
}

function placesFor({ places, box }: Stage, graph: DrawableGraph): readonly Point[] {
  const size = graph.names.length;
  if (places && places.length !== size) {
    throw new InputError(`places has ${count(places.length, "place")}, but the graph has ${count(size, "node")}.`);
  }
  const given = places ?? graph.places;
  if (given) return given;
  const laidOut = layOutGraph(size, graph.edges);
  return box.height > box.width ? laidOut.map(({ x, y }) => ({ x: y, y: -x })) : laidOut;
}

/** Fills `box`, with y upwards, but keeps the nearest two nodes within `longestStep`, so that a tiny graph stays small. */
function fitted(places: readonly Point[], box: Box, longestStep: number): Point[] {
  const steps = places.flatMap((a, at) => places.slice(0, at).map((b) => distance(a, b))).filter((step) => step > 0);
  const shortest = steps.reduce((a, b) => Math.min(a, b), steps[0] ?? 1);
  return placedIn(places, box, [], longestStep / shortest);
}

/** Straight, unless it is a loop, has a twin, or would run through another node. No curve strays more than `room`. */
function edgeOutline(
  edge: number,
  edges: Edges,
  places: readonly Point[],
  radius: number,
  room: number,
): Pick<Path, "kind" | "commands" | "points"> {
  const [a, b] = edges[edge];
  const from = places[a];
  const to = places[b];
  const twins = range(edges.length).filter(
    (other) => edges[other].includes(a) && edges[other][0] + edges[other][1] === a + b,
  );
  const rank = twins.indexOf(edge) - (twins.length - 1) / 2;
  const curve = (...controls: Point[]) =>
    ({ kind: "path", commands: "MC", points: [from, ...controls, to].flatMap(({ x, y }) => [x, y]) }) as const;
  if (a === b) {
    const toward = (angle: number): Point => ({
      x: from.x + 1.1 * room * sin(angle),
      y: from.y - 1.1 * room * cos(angle),
    });
    return curve(toward(1.4 * rank - 0.65), toward(1.4 * rank + 0.65));
  }
  const blocked = places.some(
    (place, node) => node !== a && node !== b && distanceToSegment(place, from, to) < 1.1 * radius,
  );
  const length = distance(from, to) || 1;
  const bow = clamp(blocked ? (rank || 1) * (2.5 * radius + 0.05 * length) : rank * 0.5 * length, -room, room) / length;
  if (bow === 0) return { kind: "path", commands: "ML", points: [from.x, from.y, to.x, to.y] };
  const across = (to.y - from.y) * bow * Math.sign(b - a);
  const down = (from.x - to.x) * bow * Math.sign(b - a);
  return curve(
    ...[0.25, 0.75].map((share) => ({ x: lerp(from.x, to.x, share) + across, y: lerp(from.y, to.y, share) + down })),
  );
}

/** The point at a share of an edge's parameter. */
export function pointOnEdge({ points }: Path, share: number): Point {
  const [x, y] = firstPart(points, share).slice(-2);
  return { x, y };
}

function edgeLabels(stage: Stage, edges: readonly Path[], places: readonly Point[], radius: number): Text[] {
  const texts = edgeLabelsOf(edges.length, stage.edgeLabels).map(
    (text, edge) => stage.label("edge", edge, `edge-${edge}-label`) ?? text,
  );
  if (texts.length === 0) return [];
  const { box, look } = stage;
  const size = Math.min(box.width, box.height) * Math.min(0.05, 0.19 / Math.sqrt(edges.length)) * (look.textScale ?? 1);
  const discs = places.map((place) => disc(place, radius));
  // A move may colour any edge, and then draws it bolder. A curve may bend into its own label.
  const lines = edges.flatMap((edge, id) =>
    strokesAlong(edge, (BOLD * (edge.width ?? 1)) / 2, edge.commands === "ML" ? id : undefined),
  );
  const labels = edges.map((edge, id) => {
    const line = { pointAt: (share: number) => pointOnEdge(edge, share), gap: 1.5 * (edge.width ?? 1) + 0.1 * size };
    return edgeLabel(id, line, extentOf([texts[id]], stage.textWidth), size);
  });
  const placed = labelPlacer()(labels, { room: box, strokes: [...discs, ...lines], boxes: [] });
  return placed.map(({ id, box }) => label(`edge-${id}-label`, texts[id], centre(box), size));
}

function label(id: string, text: string, { x, y }: Point, size: number): Text {
  return {
    kind: "text",
    id,
    layer: LAYER.label,
    text,
    x,
    y: y + dropOf(text) * size,
    size,
    anchor: "middle",
    fill: "ink",
  };
}
