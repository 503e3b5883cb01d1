import { pow } from "../../base/elementary.js";
import { distance, type Point, range } from "../../base/geometry.js";
import { isWhole } from "../../base/values.js";
import { drawGraph, pointOnEdge } from "../../game/graph/draw.js";
import { neighboursOf } from "../../game/graph/graph.js";
import type { Playthrough } from "../../game/playthrough.js";
import type { Stage } from "../../game/stage.js";
import type { Thing, ThingKind } from "../../game/view.js";
import { polyline } from "../../picture/shapes.js";
import type { HackenbushState } from "./index.js";
import type { HackenbushFigure } from "./notation.js";

const PAINTS = { blue: "first", red: "second", green: "live" } as const;
/** The share of a move at which the cut is through, and the fall begins. */
const CUT = 0.35;

/** Only edges have numbers on the board, so any number in a highlight is an edge's. */
export function thingNamed(_kind: ThingKind, typed: string): Thing | undefined {
  return isWhole(typed) ? { data: { edgeName: `e${typed}` } } : undefined;
}

export function view({ states, moves, movers }: Playthrough<HackenbushState, number>, stage: Stage): void {
  const { figure } = states[0];
  const { box, look } = stage;
  // Moves are typed by their edges' numbers, so those are the labels.
  const edgeLabels = stage.edgeLabels ?? (stage.labels && figure.edges.map((_, edge) => String(edge + 1)));
  // Dashes need a thinner line, and a hollow edge needs some width in any theme.
  const lineScale = (look.dashSecond ? 1.6 : 2.4) / Math.min(1, pow(look.lineScale, 0.75));
  const { places, radius, edges, move } = drawGraph(
    { ...stage, labels: false, names: undefined, edgeLabels },
    { names: range(figure.size).map((node) => `n${node}`), edges: figure.edges, places: growUpwards(figure) },
    { edges: figure.colors.map((color) => PAINTS[color]), nodeScale: 0.5, lineScale },
  );
  const width = edges[0].width ?? 1;
  const ground = Math.max(...places.map(({ y }) => y));
  const xs = places.map(({ x }) => x);
  const reach = Math.min(box.width, box.height) * 0.2;
  const ends = [
    Math.max(box.x + width, Math.min(...xs) - reach),
    Math.min(box.x + box.width - width, Math.max(...xs) + reach),
  ];
  stage.add({ ...polyline(ends.map((x) => ({ x, y: ground }))), id: "ground", stroke: "muted", width: width / 2 });
  for (const [edge, { id, commands, points }] of edges.entries()) {
    // A thin line down the middle marks an edge that both may cut, as a theme may give it a colour like a player's.
    if (figure.colors[edge] === "green")
      stage.add({
        kind: "path",
        id: `${id}-core`,
        layer: 2,
        commands,
        points,
        stroke: "background",
        width: width * 0.4,
      });
  }

  for (const [index, cut] of moves.entries()) {
    const beat = stage.move(index + 1);
    const graphBeat = move(index + 1);
    const before = states[index].left;
    const after = states[index + 1].left;
    const middle = pointOnEdge(edges[cut], 0.5);
    const next = pointOnEdge(edges[cut], 0.51);
    const scale = (2.2 * width) / distance(middle, next);
    const across = (next.y - middle.y) * scale;
    const down = (middle.x - next.x) * scale;
    const stroke = polyline([1, -1].map((side) => ({ x: middle.x + side * across, y: middle.y + side * down })));
    beat.add({ ...stroke, id: `cut-${index}`, layer: 5, stroke: movers[index], width: width * 0.6, drawn: 0 });
    beat.tween(`cut-${index}`, { drawn: 1 }, { to: CUT });
    if (index > 0) beat.set(`cut-${index - 1}`, { stroke: "faint" });

    const lost = range(edges.length).filter((edge) => before[edge] && !after[edge]);
    const falling = lost.filter((edge) => edge !== cut);
    const lowest = Math.max(...falling.flatMap((edge) => edges[edge].points.filter((_, at) => at % 2 === 1)));
    const drop = Math.min(ground - lowest, 12 * radius);
    for (const edge of lost) {
      graphBeat.removeEdge(edge, { from: CUT, to: CUT });
      if (figure.colors[edge] === "green") beat.remove(`${edges[edge].id}-core`, CUT);
    }
    for (const edge of falling) {
      const id = `falling-${edge}`;
      beat.add({ ...edges[edge], id, layer: 5, data: undefined }, CUT);
      beat.tween(
        id,
        { points: edges[edge].points.map((value, at) => value + (at % 2) * drop), opacity: 0 },
        { from: CUT },
      );
      beat.remove(id, 1);
    }
    const isHeld = (node: number): boolean =>
      figure.feet.includes(node) || figure.edges.some((pair, edge) => after[edge] && pair.includes(node));
    for (const node of new Set(lost.flatMap((edge) => figure.edges[edge]))) {
      if (!isHeld(node)) graphBeat.removeNode(node, { from: CUT, to: CUT });
    }
  }
}

/** Each node stands one step above the neighbour that is nearest the ground, and between those that it holds up. */
function growUpwards({ size, feet, edges }: HackenbushFigure): Point[] {
  const neighbours = neighboursOf(size, edges);
  const heights = new Map(feet.map((foot) => [foot, 0]));
  const children = range(size).map((): number[] => []);
  for (const [node, height] of heights) {
    for (const next of neighbours[node]) {
      if (heights.has(next)) continue;
      heights.set(next, height + 1);
      children[node].push(next);
    }
  }
  const mean = (nodes: number[]): number => nodes.reduce((sum, node) => sum + xs[node], 0) / nodes.length;
  const xs: number[] = [];
  let leaves = 0;
  const place = (node: number): void => {
    children[node].forEach(place);
    xs[node] = children[node].length > 0 ? mean(children[node]) : leaves++;
  };
  feet.forEach(place);
  // A node on several legs moves to between them, with all that it holds up.
  const shift = (node: number, by: number): void => {
    xs[node] += by;
    for (const child of children[node]) shift(child, by);
  };
  for (const [node, height] of heights) {
    const legs = [...new Set(neighbours[node])].filter((next) => heights.get(next) === height - 1);
    if (legs.length > 1) shift(node, mean(legs) - xs[node]);
  }
  return range(size).map((node) => ({ x: 1.1 * xs[node], y: heights.get(node) ?? 0 }));
}
