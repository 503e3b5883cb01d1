import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { show } from "../../../src/browser/editor/preview.js";
import {
  scopeIn,
  trialBy,
  withGame,
  withNextSeed,
  withSize,
  withStrategy,
} from "../../../src/browser/editor/text/changes.js";
import { sizeChoices, strategyChoices } from "../../../src/browser/editor/text/choices.js";
import { SceneText } from "../../../src/browser/editor/text/scene-text.js";
import { GAMES, gameOf } from "../../../src/games/registry.js";
import { playGame } from "../../../src/solve/play.js";
import { ROOT } from "../../support/folders.js";
import { SLOW } from "../../support/tags.js";

const trial = async (scene) => (await show(JSON.stringify(scene), {})).problem?.message;

async function changed(yaml, change, value, shot) {
  const text = new SceneText(yaml);
  const { edits, notes } = await change(scopeIn(text.valueAt([]), shot), value, trial);
  text.edit(edits);
  expect((await show(text.text, {})).problem, text.text).toBeUndefined();
  return [text.text, notes.join(" ")];
}

const MOVES = "game: polytree\nn: 6\nmoves: tail 0 1 5 # mine\nhighlight: 1\n";

it("keeps all that still fits another size, and names what does not", async () => {
  expect(await changed(MOVES, withSize, { n: 7 })).toEqual([MOVES.replace("6", "7"), ""]);
  expect(await changed(MOVES, withSize, { n: 4 })).toEqual([
    "game: polytree\nn: 4\n# mine\nhighlight: 1\n",
    expect.stringMatching(/your moves\b/),
  ]);
});

it("takes out what belongs to the old game, with a title that names it", async () => {
  const yaml = "game: sim\ngraph: K4\nmoves: 0-1\ntitle: Sim for two\nplayers: A, B\n";
  expect(await changed(yaml, withGame, gameOf("polytree"))).toEqual([
    "game: polytree\nplayers: A, B\nn: 8\n",
    expect.stringMatching(/graph, moves and title/),
  ]);
});

it("eases a strategy that the new size is too large for", async () => {
  expect(await changed("game: sim\nn: 4\nstrategy: best\n", withSize, { n: 8 })).toEqual([
    "game: sim\nn: 8\nstrategy: random\n",
    expect.stringMatching(/at random/),
  ]);
});

it("changes one shot of a talk", async () => {
  const talk = "game: polytree\nshots:\n  - n: 3\n  - { n: 4, moves: tail 0 1 2 }\n";
  const [text] = await changed(talk, withGame, gameOf("sim"), 1);
  expect(text).toBe("game: polytree\nshots:\n  - n: 3\n  - { n: 6, game: sim }\n");
});

it("refuses a change that no scene of this kind survives", async () => {
  const scope = scopeIn({ game: "polytree", n: 5, kind: "puzzle" });
  await expect(withSize(scope, { n: 2 }, trial)).rejects.toThrow(/does not work in this scene/);
});

it.each([
  ["is cut short", undefined],
  ["fails", { problem: { message: "A part did not load.", isFailure: true }, warnings: [] }],
])("removes nothing because a trial of it %s", async (_, outcome) => {
  const engine = { show: async (text) => (text.includes("highlight") ? outcome : show(text, {})) };
  const scope = scopeIn(new SceneText(MOVES).valueAt([]));
  const change = withSize(scope, { n: 7 }, trialBy(engine, {}, new AbortController().signal));
  await expect(change).rejects.toThrow("Nothing was changed");
});

it("gives up a goal for a strategy, and a strategy for a random game", async () => {
  expect((await changed("game: polytree\nn: 4\ngoal: moves=4\n", withStrategy, "longest"))[1]).toMatch(/goal/);
  const { edits } = await withNextSeed(scopeIn({ game: "sim", n: 4, strategy: "best", seed: 4 }), trial);
  expect(edits).toEqual(
    expect.arrayContaining([
      { set: ["seed"], to: 5 },
      { set: ["strategy"], to: "random" },
    ]),
  );
});

it.each(GAMES.map((game) => [game.name, game]))("offers only what can be played in %s", SLOW, async (_, game) => {
  const largest = new Map();
  for (const { value: size } of sizeChoices(game, "game", {})) {
    expect((await playGame(game, size, {})).moves.length).toBeGreaterThan(0);
    const strategies = strategyChoices(game, size).filter(({ value }) => typeof value === "string");
    for (const { value } of strategies) largest.set(`${value} ${size.graph}`, { ...size, strategy: value });
  }
  for (const options of largest.values()) expect((await playGame(game, options, { jobs: 1 })).finished).toBe(true);
});

it.each(["hackenbush", "polytree-story"])("turns %s into each game", SLOW, async (name) => {
  const yaml = readFileSync(join(ROOT, "scenes", `${name}.yaml`), "utf8");
  for (const game of GAMES) await changed(yaml, withGame, game);
});
