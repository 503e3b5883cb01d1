import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { download } from "../../src/browser/editor/download.js";
import { show } from "../../src/browser/editor/preview.js";
import { embedSnippet, render } from "../../src/index.js";
import { filesIn, folderWith } from "../support/folders.js";
import { SLOW } from "../support/tags.js";

const SCENE = `game: polytree
n: 3
size: 160x120
fps: 2
output: [{ path: a (1).gif, theme: dark }, b.reel.json, frames/, talk.tex, { path: d.png, maxSize: 1MB }]
`;

it("gives a scene's text the names, bytes and snippets that a render gives", SLOW, async () => {
  const folder = folderWith({ "a.yaml": SCENE });
  const outDir = join(folder, "out");
  const rendered = await render(join(folder, "a.yaml"), { outDir });
  const downloads = [];
  for (const path of ["a (1).gif", "b.reel.json", "frames/", "talk.tex", "d.png"]) {
    downloads.push(await download(SCENE, path, {}));
  }
  expect(downloads.map(({ name }) => name)).toEqual(["a (1).gif", "b.zip", "frames.zip", "talk.zip", "d.png"]);

  const files = downloads.flatMap(({ name, bytes }) =>
    name.endsWith(".zip") ? Object.entries(unzipSync(bytes)) : [[name, bytes]],
  );
  const written = filesIn(outDir)
    .filter((name) => name.includes("."))
    .map((name) => name.replaceAll(sep, "/"));
  expect(files.map(([name]) => name).sort()).toEqual(written.sort());
  for (const [name, bytes] of files) expect(readFileSync(join(outDir, name)).equals(bytes), name).toBe(true);
  for (const kind of ["markdown", "html", "mdx"]) {
    for (const index of [0, 1, 4]) {
      expect(downloads[index].snippets[kind]).toBe(embedSnippet(kind, [rendered[index]], { from: outDir }));
    }
  }
});

it("reads JSON, and a file that the scene names, and makes the format that is asked for", async () => {
  const graph = join(folderWith({ "g.txt": "Ann Bea\nBea Cid\n" }), "g.txt");
  const { bytes } = await download(JSON.stringify({ game: "node-kayles", graph, format: "png" }), "g.svg", {});
  expect(new TextDecoder().decode(bytes)).toContain("Cid");
});

it.each([
  ["game: polytree\nsize: wide", 2, /^size/],
  ["\n", undefined, /^the file is empty/],
  ["n: 3", undefined, /^game is missing/],
  ["game: ./mine.ts", 1, /^game .* is unknown/],
  ["game: sim\nstory:\n - play: 0-1\n - play: x", 4, /^story, beat 2: move/],
])("tells the line of the fault in %j", async (text, line, message) => {
  const { problem } = await show(text, {});
  expect([problem.line, problem.message]).toEqual([line, expect.stringMatching(message)]);
  await expect(download(text, "a.gif", {})).rejects.toThrow(`${line ? `line ${line}: ` : ""}${problem.message}`);
});

it("warns in a preview only of a field that no download would use", async () => {
  const { warnings } = await show("game: polytree\nn: 3\nnotes: Speak up\nopponent: random\nregions: true", {});
  expect(warnings).toEqual([{ message: expect.stringMatching(/^regions has no effect/) }]);
});
