import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { GAMES } from "../../src/games/registry.js";
import { inChromiumAndFirefox, inWebKit } from "../support/browser.js";
import { folderWith, ROOT } from "../support/folders.js";
import { renderInNode, startWorker } from "../support/worker.js";

const SCENES = [
  ...[1, 2, 3].map((seed) => ({ game: "sprouts", n: 2 + seed, seed, labels: true })),
  ...["960x300", "400x900", "500x500"].map((size) => ({ game: "sprouts", n: 3, size })),
  { game: "sprouts", n: 4, layout: "paper", strategy: "longest" },
  { game: "sprouts", n: 4, strategy: "best" },
  { game: "sprouts", n: 3, strategy: "best", misere: true },
  { game: "sprouts", n: 3, kind: "puzzle", panels: 2 },
  { game: "sprouts", n: 2, kind: "tree" },
  { game: "brussels", n: 2, labels: true, title: "It takes $5n-2$ moves" },
  { game: "brussels", n: 3, layout: "paper" },
  ...["tree", "circle"].map((layout) => ({ game: "polytree", n: 7, layout, labels: true })),
  { game: "polytree", n: 13, layout: "tree", strategy: "shortest" },
  { game: "polytree", n: 5, meter: true, panels: [{ strategy: "shortest" }, { strategy: "longest" }] },
  ...["petersen", "grid:3x4", "a-b-c-d-a-e-f-g-e, c-h"].map((graph) => ({ game: "node-kayles", graph, winning: true })),
  { game: "sim", labels: true },
  { game: "hackenbush", position: "BRB, G(B, R(R, G)), RRB, B(R, B)", strategy: "best" },
].map((scene) => JSON.stringify(scene));

const OUTPUT = ["a.reel.json"];
const inNode = new Map();
const dataOf = (files) => JSON.parse(files[OUTPUT[0]]);

/** The player's data holds the timeline, for a wide screen and for a phone, to the last digit. */
async function expectTimelinesOfNode(visit) {
  expect(new Set(SCENES.map((text) => JSON.parse(text).game))).toEqual(new Set(GAMES.map(({ name }) => name)));
  const renderInWorker = await startWorker(visit);
  for (const text of SCENES) {
    if (!inNode.has(text)) inNode.set(text, renderInNode(text, OUTPUT));
    const [ours, nodes] = await Promise.all([renderInWorker(text, OUTPUT), inNode.get(text)]);
    expect.soft(dataOf(ours), text).toEqual(dataOf(nodes));
  }
}

inChromiumAndFirefox("lays out each game as Node does", expectTimelinesOfNode);
inWebKit("lays out each game as Node does", expectTimelinesOfNode);

inChromiumAndFirefox("reads the fonts and graphs that were dropped on the page", async (visit) => {
  const renderInWorker = await startWorker(visit);
  for (const kind of ["woff", "woff2"]) {
    const font = join(ROOT, `node_modules/source-sans/${kind.toUpperCase()}/TTF/SourceSans3-Black.ttf.${kind}`);
    const dropped = { [`black.${kind}`]: readFileSync(font), "roads.csv": "from,to\nAix,Nice\nNice,Pau\n" };
    const sceneIn = (folder) =>
      JSON.stringify({ game: "node-kayles", graph: `${folder}/roads.csv`, font: `${folder}/black.${kind}` });
    await expect(renderInWorker(sceneIn("talk"), ["a.svg"])).rejects.toThrow(/Drop \S+ on the page/);
    if (kind === "woff2") {
      await expect(renderInWorker(sceneIn("talk"), ["a.svg"], dropped)).rejects.toThrow("reads no WOFF2");
      continue;
    }
    const ours = await renderInWorker(sceneIn("talk"), ["a.svg"], dropped);
    const nodes = await renderInNode(sceneIn(folderWith(dropped)), ["a.svg"]);
    expect(ours["a.svg"].toString()).toBe(nodes["a.svg"].toString());
  }
});
