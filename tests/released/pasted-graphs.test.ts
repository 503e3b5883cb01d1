// Stored files of version 1 hold a graph as it was pasted. The expected values are those of release 0.1.0.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineGame, play } from "gamereel";
import { expect, it } from "vitest";
import { openingAt, readPlayData } from "../../src/formats/page/playable/data.js";
import { GAMES } from "../../src/games/registry.js";
import { ROOT } from "../support/folders.js";

/** Its only game names the edges in their order. */
const lister = defineGame({
  name: "lister",
  parameters: { graph: { type: "graph" } },
  start: ({ graph }) => ({ graph, done: 0 }),
  moves: ({ graph, done }) => (done < graph.edges.length ? [done] : []),
  play: (state) => ({ ...state, done: state.done + 1 }),
  formatMove: ({ graph }, edge) => graph.edges[edge].map((node) => graph.names[node]).join("~"),
  view() {},
});

function openedInPage(game, fields) {
  const file = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/released/player/playable.json"), "utf8"));
  const starts = [{ ...file.starts[0], game, fields: { ...fields, moves: [] } }];
  return openingAt(readPlayData(JSON.stringify({ ...file, starts })).starts[0], { games: GAMES }).states[0];
}

it.each([
  ["a b b c", 3, "a~b b~c"],
  ["# mine\nsource target\na b", 4, "source~target a~b"],
  ["from,to\n2,1\n1,0", 3, "1~2 0~1"],
  ["u,v\na,b\nb,c", 5, "u~v a~b b~c"],
  ["0 1 5\n1 2 3", 3, "0~1 1~2"],
  ["3 2\n0 1\n1 2", 4, "2~3 0~1 1~2"],
  ["New York-Boston", 3, "York~Boston"],
  ["a>b, c>b", 3, "a~b b~c"],
  ["Graph[{1,2},{}]", 2, "1~2"],
  ["g = Graph[{1,2,3},{3 <-> 2}] (* one *)", 3, "2~3"],
  ["graph { 01 -- 2; 1 -- 3 }", 3, "1~2 1~3"],
  ["x²-y, x2-z", 3, "x2~y x2~z"],
  ["cycle:2", 2, "0~1"],
  ["K6", 1, ""],
])("opens the graph %j as it was stored", async (graph, n, edges) => {
  const moves = edges.split(" ").filter(Boolean);
  const record = { version: 1, game: lister, n, graph, moves, length: moves.length, finished: true };
  expect((await play(record)).moves).toEqual(moves);

  const opened = openedInPage("node-kayles", { n, graph }).graph;
  const named = opened.edges.map((ends) => ends.toSorted().map((node) => opened.names[node]));
  expect([opened.nodes.length, named.map((ends) => ends.join("~"))]).toEqual([n, moves]);
});

it("opens a position as it was stored", () => {
  expect(openedInPage("polytree", { n: 3, position: "0 1 2 1" })).toEqual([
    { tail: 0, head: 1 },
    { tail: 2, head: 1 },
  ]);
  expect(openedInPage("hackenbush", { n: 2, position: "ground-u B, U-a/b R" }).figure.edges).toEqual([
    [0, 1],
    [1, 2],
  ]);
});

it.each([
  [{ game: "node-kayles", graph: "a-b, b-c, c-a" }, 1],
  [{ game: "sim", graph: "K4" }, 1],
  [{ game: "node-kayles", graph: "x²-y, y-z" }, 2],
  [{ game: "node-kayles", graph: "Graph[{1,2},{}]" }, 2],
  [{ game: "hackenbush", position: "ground-u B, ground-U R, U-v B" }, 2],
])("writes %j in a version that reads it back", async (scene, version) => {
  const record = await play(scene);
  expect(record.version).toBe(version);
  expect(await play(record)).toEqual(record);
});
