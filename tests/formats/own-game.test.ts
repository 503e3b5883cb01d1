import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { defineGame, render } from "gamereel";
import { describe, expect, it } from "vitest";
import { openingAt, readPlayData } from "../../src/formats/page/playable/data.js";
import { PAGE_LIBRARY } from "../../src/formats/page/playable/library.js";
import { Provided } from "../../src/run/own-game/provided.js";
import { folderWith, ROOT } from "../support/folders.js";

/** A game on a heap of 7. `moves` is the source of that method. */
const take = (moves, more = "") => `defineGame({ name: "take", start: () => 7, moves: ${moves}, ${more}
  play: (heap, step) => heap - step, formatMove: (_, step) => String(step),
  view(_, stage) { stage.add({ id: "a", kind: "circle", x: 200, y: 200, r: 5, fill: "ink" }); } })`;
const taking = (steps, more) => take(`(heap) => ${steps}.filter((step) => step <= heap)`, more);
const script = (top, game, fields = "") =>
  `import { defineGame } from "gamereel";\n${top}\nexport default { game: ${game}, notes: "PRIVATE notes", ${fields} };`;
const DATA = { "d.json": '{ "steps": [1, 3], "levels": { "a": [1, 3] }, "grades": "PRIVATE" }' };
const data = 'import data from "./d.json";';

/** The text of the page's data, and the first moves of each of its games. */
async function published(source, folder = folderWith({})) {
  const output = join(folder, "out.json");
  await render(source, { output, overrides: { format: "playable" } });
  const text = readFileSync(output, "utf8");
  const { starts, script } = readPlayData(text);
  const moves = starts
    .map((start) => openingAt(start, { games: [], library: PAGE_LIBRARY }, script))
    .map(({ game, states }) => [...game.moves(states[0])]);
  return { text, moves, folder };
}

function publishedScript(text, files = {}) {
  const folder = realpathSync(folderWith({ "s.ts": text, ...DATA, ...files }));
  return published(join(folder, "s.ts"), folder);
}

describe("a page holds the game, and nothing else of the script", () => {
  it.each([
    ["comments", "/*! PRIVATE */", take("(heap) => [1, /* @license PRIVATE */ 3].filter((step) => step <= heap)")],
    ["a key of JSON", data, taking("data.steps")],
    ["a key of JSON, by a constant", `${data} const key = "steps";`, taking("data[key]")],
    ["a named import of JSON", 'import { steps } from "./d.json";', taking("steps")],
    [
      "JSON that is taken apart",
      data,
      take("(heap) => { const { steps } = data; return steps.filter((s) => s <= heap); }"),
    ],
    ["JSON that is passed on", `${data} const stepsOf = (all) => all.steps;`, taking("stepsOf(data)")],
    [
      "JSON that is spread into the game",
      data,
      take("function (heap) { return this.steps.filter((s) => s <= heap); }", "...data,"),
    ],
    [
      "a file that is read",
      'import { readFileSync } from "node:fs"; const data = await JSON.parse(readFileSync(__dirname + "/d.json"));',
      taking("data.levels.a"),
    ],
    [
      "a list of lessons",
      'const all = [{ id: 1, steps: [1, 3], answer: "PRIVATE" }, { id: 2, steps: [2], answer: "PRIVATE" }];',
      taking("all.find(({ id }) => id === 1).steps"),
    ],
    [
      "lessons with other keys, after the one that is found",
      'const all = [{ id: 1, steps: [1, 3] }, { id: 2, steps: [2], todo: "PRIVATE" }, { card: "PRIVATE" }];',
      taking("all.find(({ id }) => id === 1).steps"),
    ],
    [
      "a list of texts that the game shows",
      'const says = ["takes a few", "takes a lot"];',
      taking("[1, 3]", "describeMove: (_, step) => says.at(step > 1),"),
    ],
    ["a row of a table", 'const row = [[1, 3], "PRIVATE"];', taking("row[0]")],
    ["a namespace", 'import * as lib from "./lib.ts"; const stepsOf = (all) => all.steps;', taking("stepsOf(lib)")],
    ["CommonJS", 'import { steps } from "./lib.cjs";', taking("steps()")],
    ["statements at the top", 'const steps = [1]; steps.push(3); globalThis.name?.("PRIVATE");', taking("steps")],
    ["a package", 'import { pair } from "pair"; import old from "old";', taking("old.same(pair(1, 3))")],
    [
      "classes",
      `class A { static #one = 1; #b; constructor(b) { this.#b = b; } *[Symbol.iterator]() { yield A.#one; yield this.#b; } }
       class B extends A { get all() { return [...super[Symbol.iterator]()]; } } const b = new B(3);`,
      taking("b.all"),
    ],
    [
      "maps, sets and the like",
      `const key = Symbol(); const ring = { [key]: new Map([[1n, new Set([1])]]) }; ring.next = ring;
       const bytes = Uint8Array.of(3); const digit = /\\d/; const { max } = Math; const least = max.bind(null, 0);`,
      taking('[...ring.next[key].get(1n), least(bytes[0])].filter((s) => digit.test("" + s))'),
    ],
    [
      "a variable that two functions share",
      'let key = "a"; const table = { a: [], b: [1, 3] }; const set = () => { ({ key } = { key: "b" }); }; const get = () => table[key];',
      taking("(set(), get())"),
    ],
  ])("%s", async (_, top, game) => {
    const { text, moves, folder } = await publishedScript(script(top, game), {
      "lib.ts": 'export const steps = [1, 3]; export const grades = "PRIVATE";',
      "lib.cjs": 'module.exports = { steps: () => [1, 3], grades: "PRIVATE" };',
      "node_modules/pair/package.json": '{ "type": "module" }',
      "node_modules/pair/index.js": "/*! Its licence */ export const pair = (a, b) => [a, b];",
      "node_modules/old/index.js": "exports.same = (a) => a;",
    });
    expect(moves).toEqual([[1, 3]]);
    expect(text).not.toMatch(/PRIVATE|grades|node_modules/);
    expect(text).not.toContain(folder);
    expect(text.includes("Its licence")).toBe(top.includes("pair"));
  });
});

it("gives each game its own rules, though they share a name and a source", async () => {
  const shots = 'shots: [[1, 2], [1, 3, 4]].map((steps) => ({ game: take(steps), notes: "PRIVATE" }))';
  const top = `import { defineGame } from "gamereel"; const take = (steps) => ${taking("steps")};`;
  const { text, moves } = await publishedScript(`${top} export default async () => ({ ${shots} });`);
  expect(moves).toEqual([
    [1, 2],
    [1, 3, 4],
  ]);
  expect(text).not.toContain("PRIVATE");
});

it("takes a game from a program, with no file", async () => {
  const steps = [2, 5];
  const game = new Function("defineGame", "steps", `return ${taking("steps")}`)(defineGame, steps);
  expect((await published({ game })).moves).toEqual([steps]);
});

it("does not list the memory of a package's WebAssembly", () => {
  const { cache } = createRequire(import.meta.url);
  const path = join(ROOT, "node_modules", "with-memory.js");
  const memory = Object.assign(new Uint8Array(1), { part: {} });
  cache[path] = { exports: { memory } };
  const { expressions } = new Provided();
  delete cache[path];
  expect([expressions.has(memory), expressions.has(memory.part)]).toEqual([true, false]);
});

it("does not take Node's own values from a package that exports them", () => {
  const { cache } = createRequire(import.meta.url);
  const path = join(ROOT, "node_modules", "with-env.js");
  const exports = { env: process.env, own: {} };
  cache[path] = { exports };
  const { expressions } = new Provided();
  delete cache[path];
  expect([expressions.has(exports.own), expressions.has(process.env)]).toEqual([true, false]);
});

it.each(["own-kayles.ts", "chords.ts"])("publishes %s", async (name) => {
  expect((await published(join(ROOT, "scenes", name))).moves[0].length).toBeGreaterThan(5);
});

it("opens a data file that holds a whole scene", () => {
  const start = { game: "take", ownGame: true, fields: { moves: [] } };
  const scene = `const { defineGame } = require("gamereel"); module.exports = { default: { game: ${taking("[2]")} } };`;
  expect(openingAt(start, { games: [], library: PAGE_LIBRARY }, scene).game.moves(7)).toEqual([2]);
});

it.each([
  ['import { readFileSync } from "node:fs";', taking("(readFileSync && [1])"), "it uses readFileSync, which"],
  ["", taking("(process.env.EASY ? [2] : [1])"), "it uses process, which"],
  ["const { env } = process; const get = (all) => all.EASY;", taking("(get(env) ? [2] : [1])"), "it uses env, which"],
  ["const steps = new Proxy([1], {});", taking("steps"), "it uses steps, which"],
  ["class A { steps = [1]; get = () => this.steps; } const a = new A();", taking("a.get()"), "a.get takes this"],
  ["", taking("(globalThis.process ? [1] : [2])"), "plays or draws otherwise"],
  ["", taking("globalThis.Buffer.of(1)"), "fails in a trial outside Node"],
  [data, taking('data[heap ? "steps" : "steps"]'), 'all of d.json, so "levels" would be published'],
  ['const rows = [[1], "PRIVATE notes"];', taking("rows.at(0)"), 'also holds "PRIVATE notes"'],
  ["", taking("[1]", 'solver: async () => void (await import("./d.json")),'), "imports a file inside a function"],
  ['const level = { steps: [1], answer: "Leave four" };', taking("({ ...level }).steps"), 'level holds "Leave four"'],
  ['const all = new Map([["steps", [1]], ["mail", "ann@example.org"]]);', taking('all.get("steps")'), "all holds"],
  ['const rows = [["a", [1], "Ann failed"]];', taking('rows.find((row) => row[0] === "a")[1]'), 'holds "Ann failed"'],
  [
    'class A { constructor(note) { this.notes = [note]; } get() { return this && [1]; } } const a = new A("Ask Ann");',
    taking("a.get()"),
    'holds "Ask Ann"',
  ],
  ["", taking("(__dirname && [1])"), "holds the path"],
])("refuses what cannot be parted: %#", (top, game, message) =>
  expect(publishedScript(script(top, game))).rejects.toThrow(message),
);
