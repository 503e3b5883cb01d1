// Places for the nodes of a graph that comes with none.
import { atan2, cos, sin } from "../../base/elementary.js";
import { centroid, distance, distanceToSegment, type Point, range, segmentsCross } from "../../base/geometry.js";
import { seededRandom } from "../../base/random.js";
import { neighboursOf, ring } from "./graph.js";

export type Edges = readonly (readonly [number, number])[];

const SWEEPS = 120;
/** A node this near to another's edge, in edge lengths, looks joined to it. */
const TOO_NEAR = 0.2;

/** The clearest of a ring and of several drawings in which distances follow those in the graph. Longest across. */
export function layOutGraph(size: number, edges: Edges): Point[] {
  const random = seededRandom(1);
  const hops = hopsBetween(size, edges);
  const round = ring(size, size / 6);
  const starts = range(size > 60 ? 1 : 6).map(() => range(size).map(() => ({ x: random(), y: random() })));
  const drawings = [...[round, ...starts].map((start) => levelled(relaxed(start, hops))), round];
  const faults = drawings.map((places) => faultsOf(places, edges));
  return drawings[faults.indexOf(Math.min(...faults))];
}

/** Nodes with no path between them count as a little further apart than the furthest that have one. */
function hopsBetween(size: number, edges: Edges): number[][] {
  const neighbours = neighboursOf(size, edges);
  const reached = range(size).map((start) => {
    const hops = new Map([[start, 0]]);
    for (const [node, far] of hops) for (const next of neighbours[node]) if (!hops.has(next)) hops.set(next, far + 1);
    return hops;
  });
  const apart = 1 + 0.6 * Math.max(1, ...reached.map((hops) => Math.max(...hops.values())));
  return reached.map((hops) => range(size).map((node) => hops.get(node) ?? apart));
}

/** Stress majorization: each node in turn goes to the weighted mean of where the others would have it. */
function relaxed(start: readonly Point[], hops: number[][]): Point[] {
  const places = [...start];
  for (let sweep = 0; sweep < SWEEPS && places.length > 1; sweep++) {
    for (const [node, here] of places.entries()) {
      let x = 0;
      let y = 0;
      let weights = 0;
      for (const [other, there] of places.entries()) {
        if (other === node) continue;
        const weight = 1 / hops[node][other] ** 2;
        const stretch = hops[node][other] / (distance(here, there) || 1);
        x += weight * (there.x + stretch * (here.x - there.x));
        y += weight * (there.y + stretch * (here.y - there.y));
        weights += weight;
      }
      places[node] = { x: x / weights, y: y / weights };
    }
  }
  return places;
}

/** Turned so that its main axis is level, with the first node on the left. */
function levelled(places: Point[]): Point[] {
  const mean = (of: (place: Point) => number): number => places.reduce((sum, one) => sum + of(one), 0) / places.length;
  const { x: midX, y: midY } = centroid(places);
  const twice = atan2(
    2 * mean(({ x, y }) => (x - midX) * (y - midY)),
    mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
  );
  const cosine = cos(twice / 2);
  const sine = sin(twice / 2);
  const turned = places.map(({ x, y }) => ({
    x: (x - midX) * cosine + (y - midY) * sine,
    y: (y - midY) * cosine - (x - midX) * sine,
  }));
  return turned.map(({ x, y }) => ({ x: turned[0].x > 0 ? -x : x, y }));
}

/** Crossings, and the worse fault of a node on an edge. */
function faultsOf(places: readonly Point[], edges: Edges): number {
  let faults = 0;
  for (const [index, [a, b]] of edges.entries()) {
    for (const [c, d] of edges.slice(index + 1)) {
      if (segmentsCross(places[a], places[b], places[c], places[d])) faults++;
    }
    for (const [node, place] of places.entries()) {
      if (node !== a && node !== b && distanceToSegment(place, places[a], places[b]) < TOO_NEAR) faults += 5;
    }
  }
  return faults;
}
