// Node Kayles: a move takes a node and its neighbours, and who cannot move loses.

import { InputError } from "../../base/errors.js";
import type { Game } from "../../game/game.js";
import { drawGraph } from "../../game/graph/draw.js";
import { graphFor, ring } from "../../game/graph/graph.js";
import { symmetricKey } from "../../game/graph/symmetry.js";
import { indexOfName, unknownName } from "../../game/names.js";
import type { Graph } from "../../game/parameters.js";
import { unorderedGraph } from "../../game/stored.js";

export interface KaylesState {
  graph: Graph;
  /** For each node, whether it is still there. */
  left: readonly boolean[];
}

const DEFAULT_N = 7;
const MOST_QUICKLY_SOLVED = 20;

const takenWith = ({ graph, left }: KaylesState, node: number): number[] =>
  graph.neighbours[node].filter((next) => left[next]);
const isPath = ({ edges }: Graph): boolean => edges.every(([a, b]) => Math.abs(a - b) === 1);
const nodesLeft = ({ graph, left }: KaylesState): number[] => graph.nodes.filter((node) => left[node]);

export const nodeKayles: Game<KaylesState, number> = {
  name: "node-kayles",
  title: "Node Kayles",
  unit: ["node", "nodes"],
  defaultN: DEFAULT_N,
  parameters: {
    graph: {
      type: "graph",
      description: "edges, or petersen, path:7, cycle:5, complete:6 or grid:3x4",
      fromVersion1: unorderedGraph,
    },
  },

  start(setup) {
    const graph = graphFor(setup, "path", DEFAULT_N);
    return { graph, left: graph.nodes.map(() => true) };
  },
  moves: nodesLeft,
  play: ({ graph, left }, taken) => ({
    graph,
    left: left.map((isThere, node) => isThere && node !== taken && !graph.neighbours[taken].includes(node)),
  }),
  key: ({ graph, left }) => symmetricKey(graph, { nodes: left }),
  isQuick: (_, { state }) => state.graph.nodes.length <= MOST_QUICKLY_SOLVED,
  solver: async ({ misere }, task) => (misere ? undefined : (await import("./solver.js")).kaylesSolver(task)),

  formatMove: ({ graph }, node) => graph.names[node],
  parseMove({ graph, left }, text) {
    const node = indexOfName(graph.names, text);
    if (node < 0) throw unknownName(graph.names, text, "node");
    if (!left[node]) throw new InputError("that node is gone.");
    return node;
  },
  describeMove(state, node, words) {
    const count = takenWith(state, node).length;
    return words.say(count > 0 ? "node-kayles.takes" : "node-kayles.takesAlone", {
      node: state.graph.names[node],
      count,
    });
  },
  describePosition: (state, words) => words.say("node-kayles.position", { count: nodesLeft(state).length }),
  goalGuide: {},
  counts: { nodes: ({ states }, moves) => nodesLeft(states[moves]).length },
  meter: { label: "Nodes left", value: (state) => nodesLeft(state).length, most: ({ left }) => left.length },

  // In a line, a path's nodes would be too small on a square card.
  treeStyle: { asRow: ({ states: [{ graph }] }) => ({ places: isPath(graph) ? ring(graph.nodes.length) : undefined }) },

  view({ states, moves, movers }, stage) {
    const { graph } = states[0];
    const drawing = drawGraph(stage, graph);
    const spokes: string[] = [];
    for (const [index, taken] of moves.entries()) {
      const beat = drawing.move(index + 1);
      const own = stage.move(index + 1);
      beat.colorNode(taken, movers[index], { to: 0.25 });
      // Only the last move keeps its spokes.
      for (const id of spokes.splice(0)) own.remove(id, 0);
      beat.removeNode(taken, { by: movers[index], from: 0.6 });
      for (const neighbour of takenWith(states[index], taken)) {
        const edge = graph.edges.findIndex((ends) => ends.includes(taken) && ends.includes(neighbour));
        beat.colorEdge(edge, movers[index], { start: taken, from: 0.2, to: 0.7 });
        spokes.push(`edge-${edge}-move-${index + 1}`);
        own.tween(spokes[spokes.length - 1], { opacity: index < (stage.steadyFrom ?? 0) ? 0 : 0.3 }, { from: 0.7 });
        beat.removeNode(neighbour, { from: 0.6 });
      }
    }
  },
};
