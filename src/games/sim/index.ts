// Sim: the players colour edges in turn, and who completes a triangle in their own colour loses.

import { InputError } from "../../base/errors.js";
import { range } from "../../base/geometry.js";
import { opponentOf, type Player } from "../../base/players.js";
import type { Game } from "../../game/game.js";
import { drawGraph } from "../../game/graph/draw.js";
import { edgeNamed, formatEdge } from "../../game/graph/edge-names.js";
import { graphFor } from "../../game/graph/graph.js";
import { symmetricKey } from "../../game/graph/symmetry.js";
import type { Graph } from "../../game/parameters.js";
import { unorderedGraph } from "../../game/stored.js";
import { polyline } from "../../picture/shapes.js";

export interface SimState {
  graph: Graph;
  /** For each edge, who coloured it. */
  colors: readonly (Player | null)[];
  mover: Player;
  /** The nodes of the triangle that the last move completed. */
  triangle?: readonly number[];
}

const DEFAULT_N = 6;
const MOST_SOLVED = 7;
const MOST_EDGES_QUICKLY_SOLVED = 15;

const freeEdges = ({ colors }: SimState): number[] => range(colors.length).filter((edge) => !colors[edge]);
const endsOf = ({ graph }: SimState, edge: number): string[] => graph.edges[edge].map((node) => graph.names[node]);

function play({ graph, colors, mover }: SimState, edge: number): SimState {
  const [a, b] = graph.edges[edge];
  const ownNeighbours = (node: number): number[] =>
    graph.edges
      .filter((ends, other) => colors[other] === mover && ends.includes(node))
      .map(([from, to]) => from + to - node);
  const ofB = ownNeighbours(b);
  const third = ownNeighbours(a).find((node) => ofB.includes(node));
  return {
    graph,
    colors: colors.with(edge, mover),
    mover: opponentOf(mover),
    ...(third !== undefined && { triangle: [a, b, third] }),
  };
}

function parseMove(state: SimState, text: string): number {
  const edge = edgeNamed(state.graph, text);
  if (state.colors[edge]) throw new InputError("that edge is coloured already.");
  return edge;
}

function outOfReach({ graph: { nodes, edges }, colors }: SimState): string | undefined {
  const isComplete = 2 * edges.length === nodes.length * (nodes.length - 1);
  if (nodes.length <= MOST_SOLVED || !isComplete || colors.some(Boolean)) return undefined;
  return (
    `Sim is solved from the start for up to ${MOST_SOLVED} nodes, and this has ${nodes.length}. ` +
    "Try a smaller n, a later position, or random play (analyze --sample 1000)."
  );
}

export const sim: Game<SimState, number> = {
  name: "sim",
  title: "Sim",
  unit: ["node", "nodes"],
  defaultN: DEFAULT_N,
  parameters: {
    graph: { type: "graph", description: "the edges to colour, given likewise", fromVersion1: unorderedGraph },
  },
  treeStyle: { defaultN: 4 },

  start(setup) {
    const graph = graphFor(setup, "complete", DEFAULT_N);
    return { graph, colors: graph.edges.map(() => null), mover: "first" };
  },
  moves: (state) => (state.triangle ? [] : freeEdges(state)),
  play,
  turn: ({ mover }) => mover,
  outcome: ({ triangle, mover, colors }) => (triangle ? mover : colors.includes(null) ? undefined : "draw"),
  key: ({ graph, colors }) => symmetricKey(graph, { edges: colors }),
  outOfReach,
  isQuick: (_, { state }) => state.graph.edges.length <= MOST_EDGES_QUICKLY_SOLVED,

  formatMove: ({ graph }, edge) => formatEdge(graph, edge),
  parseMove,
  describeMove(state, edge, words) {
    const [a, b] = endsOf(state, edge);
    return words.say("sim.colours", { a, b });
  },
  describePosition: (state, words) => words.say("sim.position", { count: freeEdges(state).length }),
  goalGuide: {},
  counts: { free: ({ states }, moves) => freeEdges(states[moves]).length },
  meter: { label: "Edges left", value: (state) => freeEdges(state).length, most: ({ colors }) => colors.length },

  // Every edge is there from the start, so only the coloured ones tell nodes apart.
  nodeValues: ({ graph, colors }) =>
    graph.names.map((name, node) => ({
      name,
      degree: graph.edges.filter((ends, edge) => colors[edge] && ends.includes(node)).length,
    })),

  view({ states, moves, movers }, stage) {
    const drawing = drawGraph(stage, states[0].graph, { edges: "faint" });
    for (const [index, edge] of moves.entries()) {
      const { triangle } = states[index + 1];
      drawing.move(index + 1).colorEdge(edge, movers[index], { to: triangle ? 0.6 : 1 });
      if (!triangle) continue;
      const outline = { ...polyline(triangle.map((node) => drawing.places[node])), commands: "MLLZ" };
      const beat = stage.move(index + 1);
      beat.add({ ...outline, id: "triangle", fill: movers[index], opacity: 0, data: { group: "triangle" } }, 0.6);
      beat.tween("triangle", { opacity: 0.3 }, { from: 0.6 });
      for (const node of triangle) drawing.move(index + 1).colorNode(node, movers[index], { from: 0.6 });
    }
  },
};
