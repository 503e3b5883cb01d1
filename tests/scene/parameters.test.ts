// A game of one's own may name a parameter anything.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, check, checkGame, defineGame, drawGraph, play, playAll, render, tree } from "gamereel";
import { describe, expect, it } from "vitest";
import { withParameterFlags } from "../../src/cli/parameter-flags.js";
import { openingAt, readPlayData } from "../../src/formats/page/playable/data.js";
import { PAGE_LIBRARY } from "../../src/formats/page/playable/library.js";
import { FIELDS } from "../../src/scene/fields/all.js";
import { gamereel } from "../support/command.js";
import { folderWith } from "../support/folders.js";

const OTHER_NAMES = [
  ...["h", "o", "help", "json", "jobs", "watch", "outDir", "plot", "signal", "onWarning", "story", "place", "nimber"],
  ...["positions", "N", "move_time", "constructor", "__proto__", "toJSON", "hasOwnProperty"],
];
const NAMES = [...Object.keys(FIELDS), ...OTHER_NAMES];

/** Each move takes one token, so a game is as long as its parameters add up to. */
function rulesWith(names) {
  const total = (setup) => names.reduce((sum, name) => sum + setup[name], 0);
  return {
    name: "count",
    parameters: Object.fromEntries(names.map((name) => [name, { type: "integer", default: 2 }])),
    start: (setup) => total(setup),
    moves: (left) => (left > 0 ? ["take"] : []),
    play: (left) => left - 1,
    formatMove: (_, move) => move,
    view: ({ setup }, stage) => drawGraph(stage, { names: [...Array(total(setup)).keys()].map(String), edges: [] }),
  };
}

const gameWith = (...names) => defineGame(rulesWith(names));
const lengthsOf = async (scene, options) => (await playAll(scene, options)).map(({ length }) => length);

describe.each(NAMES)("a parameter named %s", (name) => {
  const game = gameWith(name);
  // The field `game` has to name the game.
  const three = name === "game" ? { parameters: { game: 3 } } : { [name]: 3 };

  it("reaches the game from a scene, a shot, a panel and the overrides, and stays in its record", async () => {
    expect(await lengthsOf({ game })).toEqual([2]);
    expect(await lengthsOf({ game }, { overrides: three })).toEqual([3]);
    const freed = { parameters: { [name]: null } };
    expect(await lengthsOf({ game, ...freed, shots: [three, {}, { ...freed, panels: [{}, three] }] })).toEqual([
      3, 2, 2, 3,
    ]);

    const record = await play({ game, ...three });
    expect(record).toMatchObject({ version: 1, game: "count", length: 3, finished: true, winner: "first" });
    expect(await play({ ...JSON.parse(JSON.stringify(record)), game })).toEqual(record);
  });

  it("reaches it from the options of analyze, tree and checkGame", async () => {
    expect(await analyze(game, { [name]: 3 })).toMatchObject([
      { game: "count", winner: "first", longest: 3, nimber: 1 },
    ]);
    expect((await tree(game, { [name]: 3 })).positions).toHaveLength(4);
    checkGame(game, { setups: [{ [name]: 3 }], games: 1 });
  });
});

it("leaves a name to gamereel where parameters has it", async () => {
  const game = gameWith("title", "seed", "size");
  const scene = { game, parameters: { title: 1, size: null }, title: "Mine", size: "300x200", seed: 4 };
  const [{ title, width, frames }] = await render(scene, { output: { path: "-", format: "pdf" } });
  expect({ title, width, frames }).toEqual({ title: "Mine", width: 300, frames: 1 + 1 + 4 + 2 });
});

it("gives a field of the scene, an output or a preset to no parameter", async () => {
  const game = gameWith("title", "lead", "size", "kind");
  const scene = { preset: "blog", shots: [{ game }], output: { path: "a.svg", title: "Mine" } };
  expect((await check(scene)).records).toMatchObject([{ length: 8 }]);
});

it("tells two spellings apart, and refuses what could be either", async () => {
  const game = gameWith("my_param", "myParam");
  expect(await play({ game, my_param: 1, myParam: 4 })).toMatchObject({ my_param: 1, myParam: 4, length: 5 });
  await expect(play({ game, MYPARAM: 1 })).rejects.toThrow('could be "my_param" or "myParam"');
  await expect(play({ game, parameters: { myParm: 1 } })).rejects.toThrow('Did you mean "myParam"?');
  await expect(play({ game, myParam: 1, "my-param": 1 })).rejects.toThrow("given twice");
});

it("keeps the rules' misère apart from a parameter of that name", async () => {
  const game = gameWith("misere");
  expect(await play({ game, parameters: { misere: 3 }, misere: true })).toMatchObject({ length: 3, winner: "second" });
});

describe("flags", () => {
  const parameters = {
    h: { type: "integer" },
    json: { type: "text" },
    animate: { type: "boolean" },
    wrapAround: { type: "boolean" },
  };

  it.each([
    ["a.ts --h 1 -h", { h: 1 }, "a.ts -h"],
    ["--h=-2 --json x a.ts", { h: -2, json: "x" }, "a.ts"],
    ["--animate a.ts --no-wrap-around --no-labels", { animate: true, wrapAround: false }, "a.ts --no-labels"],
    ['a.ts --parameters {"json":"x"} --json --animate off', { json: "x", animate: false }, "a.ts --json"],
  ])("takes the game's own out of %s", (typed, values, others) => {
    const [flag, json, ...rest] = withParameterFlags(typed.split(" "), parameters);
    expect([flag, JSON.parse(json), rest.join(" ")]).toEqual(["--parameters", values, others]);
  });

  it.each([
    ["--h", "--h needs a value"],
    ["--h --json x", "--h needs a value"],
    ["--h x", '--h "x" is not a number'],
  ])("refuses %s", (typed, message) => {
    expect(() => withParameterFlags(typed.split(" "), parameters)).toThrow(message);
  });

  const own = ["h", "o", "help", "json", "output", "reader", "moves", "__proto__"];
  const script = `import { appendFileSync } from "node:fs";
import { defineGame, drawGraph } from "gamereel";
appendFileSync("runs.txt", "x");
const names = ${JSON.stringify(own)};
const total = (setup) => names.reduce((sum, name) => sum + setup[name], 0);
export default { game: defineGame({
  name: "count",
  parameters: Object.fromEntries(names.map((name) => [name, { type: "integer", default: 0 }])),
  start: (setup) => total(setup),
  moves: (left) => (left > 0 ? ["take"] : []),
  play: (left) => left - 1,
  formatMove: (_, move) => move,
  view: (_, stage) => drawGraph(stage, { names: ["a"], edges: [] }),
}) };`;
  const flags = own.flatMap((name) => [`--${name}`, "1"]);

  it.each([
    ["play", [], "after 8 moves"],
    ["analyze", ["--only", "longest", "--format", "json"], '"longest": 8'],
    ["tree", ["-o", "tree.svg"], "9 positions"],
  ])("reach the game in %s, whose script runs once", async (command, more, printed) => {
    const cwd = folderWith({ "count.js": script });
    const { code, stdout, stderr } = await gamereel([command, "count.js", ...flags, ...more], { cwd });
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toContain(printed);
    expect(readFileSync(join(cwd, "runs.txt"), "utf8")).toBe("x");
  });

  it("reach the copy of the game in a playable page", async () => {
    const cwd = folderWith({ "count.js": script });
    const rendered = await gamereel(["render", "count.js", ...flags, "--format", "playable", "-o", "a.json"], { cwd });
    expect(rendered).toMatchObject({ code: 0, stderr: "" });
    const data = readPlayData(readFileSync(join(cwd, "a.json"), "utf8"));
    expect(data.starts[0].reader).toBe("first");
    expect(openingAt(data.starts[0], { games: [], library: PAGE_LIBRARY }, data.script).states).toEqual([8]);
  });
});
