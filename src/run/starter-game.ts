// The starter for a game of one's own: a whole small game, to change into another.

/** A script that defines Arc Kayles, checks it and plays it. `output` is the path of its picture. */
export function starterGame(output: string, isTypeScript: boolean): string {
  const edgeParameter = isTypeScript ? "edge: number" : "edge";
  return `import { checkGame, defineGame, defineScene, drawGraph, symmetricKey } from "gamereel";

// Change this game into yours. node_modules/gamereel/docs/reference/members.md lists all that a game may give.
const game = defineGame({
  name: "arc-kayles",
  title: "Arc Kayles",
  // For a playable page. Each key starts with the game's name.
  phrases: { en: { "arc-kayles.rules": "In turn, take an edge and both its ends. Their other edges go too." } },
  // Each parameter is a field and a flag. Try --graph petersen.
  parameters: { graph: { type: "graph", default: "grid:2x4" } },

  // The opening position. A position is any value, and is never changed once made.
  start: ({ graph }) => ({ graph, free: graph.nodes.map(() => true) }),
  // Every legal move: here, the number of an edge whose ends are free. Who has no move loses.
  moves: ({ graph, free }) => [...graph.edges.keys()].filter((edge) => graph.edges[edge].every((end) => free[end])),
  // The position after a move.
  play: ({ graph, free }, ${edgeParameter}) => ({
    graph,
    free: free.map((isFree, node) => isFree && !graph.edges[edge].includes(node)),
  }),
  // A move as a person types it, such as 0-1.
  formatMove: ({ graph }, edge) => graph.edges[edge].map((end) => graph.names[end]).join("-"),
  // Optional: mirror images are one position, so the solver has less to do.
  key: ({ graph, free }) => symmetricKey(graph, { nodes: free }),

  // drawGraph draws the opening position. The view says what each move changes.
  view({ setup: { graph }, moves, movers }, stage) {
    const drawing = drawGraph(stage, graph);
    for (const [index, edge] of moves.entries()) {
      const move = drawing.move(index + 1);
      for (const end of graph.edges[edge]) move.removeNode(end, { by: movers[index] });
      move.colorEdge(edge, movers[index]);
    }
  },
});

// Plays a few random games, and stops at the first fault in the rules, the key or the view.
checkGame(game);

export default defineScene({ game, labels: true, output: ${JSON.stringify(output)} });
`;
}
