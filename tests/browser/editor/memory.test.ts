// A preview that reuses earlier work must equal one made afresh.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Memory } from "../../../src/base/memory.js";
import { outputsOfText } from "../../../src/pipeline/from-text.js";
import { planPreview } from "../../../src/pipeline/plan.js";
import { ROOT } from "../../support/folders.js";
import { SLOW } from "../../support/tags.js";

/** With no memory, it is a fresh run. */
async function preview(scene, memory, more = {}) {
  const warnings = new Set();
  const labels = [];
  const task = { onWarning: (text) => warnings.add(text), onProgress: ({ label }) => labels.push(label), ...more };
  const outputs = await outputsOfText(typeof scene === "string" ? scene : JSON.stringify(scene));
  const work = (task) => planPreview(outputs, task);
  const made = await (memory ? memory.run(task, work) : work(task)).then(
    ({ timeline, input }) => ({ timeline, lengths: input.lengths }),
    ({ message }) => ({ message }),
  );
  return { shown: { ...made, warnings: [...warnings] }, labels };
}

async function expectAsFresh(scenes) {
  const memory = new Memory();
  for (const scene of scenes) {
    expect((await preview(scene, memory)).shown, JSON.stringify(scene)).toEqual((await preview(scene)).shown);
  }
}

const talk = (...shots) => ({ game: "polytree", n: 4, shots });
const LONG =
  "A caption that is so long that it needs a second line, and so takes room from the boards of its neighbours";

it("lays out only the shot that was edited", async () => {
  const memory = new Memory();
  const boardsLaidOut = async (title) => {
    const { labels } = await preview(talk({ n: 3 }, { n: 4, title }, { n: 5 }), memory);
    return labels.filter((label) => label === "Laying out").length;
  };
  expect([await boardsLaidOut("One"), await boardsLaidOut("Two"), await boardsLaidOut("One")]).toEqual([3, 1, 0]);
});

it.each([
  ["room that shots share", [talk({}, { seed: 2 }), talk({}, { seed: 2, caption: LONG }), talk({}, { seed: 2 })]],
  ["a warning of a shot's layout", [talk({ regions: true }, { title: "a" }), talk({ regions: true }, { title: "b" })]],
  [
    "the rules of other puzzles",
    [false, true].map((misere) => talk({ kind: "puzzle" }, { kind: "puzzle", n: 5, misere })),
  ],
  [
    "the whole scene's look",
    [{}, { theme: "dark" }, { language: "fr" }, { size: "300x300" }].map((all) => ({ ...talk({}), ...all })),
  ],
  [
    "commands of TeX",
    [
      ["x", "a"],
      ["x", "b"],
      ["y", "b"],
    ].map(([value, word]) => talk({ title: `$\\def\\v{${value}}$` }, { title: `${word} $\\v$` })),
  ],
])("follows %s", (_, scenes) => expectAsFresh(scenes));

it("keeps nothing of work that was aborted", async () => {
  const scene = { game: "polytree", n: 4, kind: "tree" };
  const memory = new Memory();
  const stop = new AbortController();
  const onProgress = ({ label }) => label === "Drawing positions" && stop.abort(new Error("Stopped"));
  expect((await preview(scene, memory, { signal: stop.signal, onProgress })).shown.message).toBe("Stopped");
  expect((await preview(scene, memory)).shown).toEqual((await preview(scene)).shown);
});

it("holds the last few scenes alone, and the last good one through any number of faults", async () => {
  const memory = new Memory();
  const scene = (seed) => ({ game: "polytree", n: 3, seed });
  await preview(scene(0), memory);
  const each = memory.size;
  for (let seed = 1; seed < 8; seed++) await preview(scene(seed), memory);
  expect(memory.size).toBe(3 * each);
  for (let seed = 8; seed < 16; seed++) await preview({ ...scene(seed), range: "50..60" }, memory);
  expect(memory.size).toBeLessThan(3 * each);
  expect((await preview(scene(7), memory)).labels).toEqual([]);
});

it("equals a fresh run through any series of edits", SLOW, async () => {
  const shot = fc.constantFrom(
    {},
    { seed: 2, caption: LONG },
    { highlight: { nodes: [0], text: "the hub" } },
    { title: "$n^2$", markdown: "Some *words*" },
    { kind: "puzzle" },
    { kind: "puzzle", misere: true },
    { kind: "table", sizes: "3..4" },
    { kind: "tree", show: "proof" },
    { game: "sprouts", n: 2, story: [{ play: "1(3)2" }, { try: [{ play: "1(4)2" }] }] },
    { game: "sprouts", n: 2, panels: 2 },
    { moves: "nonsense" },
  );
  const scenes = fc.array(fc.array(shot, { minLength: 1, maxLength: 4 }), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(scenes, (series) => expectAsFresh(series.map((shots) => talk(...shots)))),
    { seed: 1, numRuns: 6 },
  );
  const text = readFileSync(join(ROOT, "scenes/polytree-game.yaml"), "utf8");
  await expectAsFresh([text, text.replace("strategy: shortest", "strategy: longest")]);
});
