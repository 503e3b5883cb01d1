import { readFileSync } from "node:fs";
import { join } from "node:path";
import { render } from "gamereel";
import { expect, it } from "vitest";
import { scratch } from "../support/folders.js";

const GAME = { game: "sprouts", n: 2, labels: true };
const SHOTS = [
  { title: "$\\newcommand{\\z}{q}\\z$" },
  { ...GAME, caption: "$\\z$ after {moves}" },
  { game: "polytree", n: 3, kind: "tree" },
];

it.each([
  [
    "with a tree, and a command of TeX",
    { shots: SHOTS },
    ["a.slides.html", "a.html", { path: "b.html", theme: "dark" }],
  ],
  ["whose captions are functions", GAME, ["a", "b"].map((name) => ({ path: `${name}.svg`, caption: () => name }))],
])("draws each output of a scene %s as it would alone", async (_, scene, outputs) => {
  const bytesOf = async (output) => {
    const written = await render({ ...scene, size: "480x320", output }, { outDir: join(scratch(), "out") });
    return written.map(({ path }) => readFileSync(path, "utf8"));
  };
  const alone = [];
  for (const output of outputs) alone.push(...(await bytesOf([output])));
  expect(new Set(alone).size).toBe(outputs.length);
  expect(await bytesOf(outputs)).toEqual(alone);
});
