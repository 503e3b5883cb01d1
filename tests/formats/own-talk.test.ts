import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { render } from "../../src/index.js";
import { scratch } from "../support/folders.js";
import { pagesOf, run, textsOf } from "../support/gauge.js";
import { needs } from "../support/programs.js";

const withTex = needs("pdflatex", "pdftoppm", "pdftotext");

const TALKS = {
  "4:3 on yellow, with a sidebar": {
    options: "",
    theme: "\\usetheme{Berkeley}",
    ground: [255, 240, 160],
    text: "black",
  },
  "16:9 on navy": { options: "aspectratio=169", theme: "\\usetheme{Warsaw}", ground: [0, 0, 90], text: "white" },
};

function compiled(folder, { options, theme, ground, text }, body, runs = 1) {
  const preamble = `\\documentclass[${options}]{beamer}${theme}\\usepackage{lmodern,tikz}
    \\definecolor{ground}{RGB}{${ground}}\\setbeamercolor{background canvas}{bg=ground}\\setbeamercolor{normal text}{fg=${text}}`;
  writeFileSync(join(folder, "talk.tex"), `${preamble}\n\\begin{document}\n${body}\n\\end{document}\n`);
  for (let pass = 0; pass < runs; pass++) run("pdflatex", ["-halt-on-error", "-no-shell-escape", "talk.tex"], folder);
  expect(readFileSync(join(folder, "talk.log"), "latin1")).not.toMatch(/Overfull|Missing character/);
  return join(folder, "talk.pdf");
}

/** The pixels of a page that no theme's bars reach. */
function middleOf({ data, width, height }) {
  const pixels = [];
  for (let y = Math.round(0.3 * height); y < 0.85 * height; y++)
    for (let x = Math.round(0.15 * width); x < width; x++)
      pixels.push({ x, y, rgb: [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)] });
  return pixels;
}

const apart = (a, b) => Math.max(...a.map((channel, index) => Math.abs(channel - b[index])));

for (const [name, talk] of Object.entries(TALKS)) {
  withTex(`fits a fragment from another folder into a talk at ${name}`, async () => {
    const folder = scratch();
    const title = "« Le jeu » and „das Spiel“, a title that is long enough to need a second line here";
    const shots = [
      { kind: "tree", title },
      { markdown: "A.\n\nB.\n\n- one\n\n$$\\sum_{i=1}^n \\binom{n}{i} x^i y^{n-i} = (x+y)^n - y^n$$", slides: "last" },
      { kind: "table", sizes: "2..5" },
    ];
    await render({ game: "polytree", n: 4, fragment: true, shots }, { output: join(folder, "parts/game.tex") });
    const pdf = compiled(folder, talk, "\\input{parts/game}");
    expect(textsOf(pdf)[0].replace(/\s+/g, " ")).toContain(title);
    const pages = pagesOf(pdf);
    expect(pages).toHaveLength(3);
    const distances = middleOf(pages[0]).map(({ rgb }) => apart(rgb, talk.ground));
    expect(distances.filter((distance) => distance < 3).length / distances.length).toBeGreaterThan(0.8);
    expect(distances.filter((distance) => distance > 150).length).toBeGreaterThan(50);
    if (talk.text === "black") expect(middleOf(pages[0]).filter(({ rgb }) => rgb[2] > 200)).toEqual([]);
  });
}

withTex("holds TikZ overlays still, and lets an author draw on a named node", async () => {
  const folder = scratch();
  const scene = { game: "sprouts", names: ["$v_1$", "x.y"], strategy: "longest", overlays: true };
  await render(scene, { output: join(folder, "game.tikz") });
  const dot = (name, color) => `\\tikz[remember picture, overlay] \\fill[${color}] (node-${name}) circle[radius=1pt];`;
  const frame = `\\begin{frame}\\centering\\input{game.tikz}\\color{red}!${dot("v_1", "red")}${dot("x-y", "red")}${dot(7, "red")}\\end{frame}`;
  const talk = TALKS["16:9 on navy"];
  const pdf = compiled(folder, talk, frame, 2);
  const marks = run("pdftotext", ["-bbox", pdf, "-"]).match(/<word [^>]*>!</g);
  expect(marks).toHaveLength(6);
  expect(new Set(marks).size).toBe(1);
});

it("refuses more overlays than Beamer can set in good time", async () => {
  const scene = { game: "polytree", n: 12, strategy: "longest", overlays: true };
  await expect(render(scene, { output: join(scratch(), "a.tikz") })).rejects.toThrow(
    "111 overlays, and the limit is 100",
  );
});

it("puts each TikZ coordinate at the centre of its node, under a name of its own", async () => {
  const output = join(scratch(), "game.tikz");
  await render({ game: "polytree", names: ["$a$", "a", "b.c", "é"], maxMoves: 1 }, { output });
  const source = readFileSync(output, "utf8");
  const coordinates = [...source.matchAll(/\\coordinate \((.*?)\) at (\(.*?\))/g)];
  expect(coordinates.map(([, name]) => name).sort()).toEqual(["node-a", "node-a-2", "node-b-c", "node-e"]);
  const centres = [...source.matchAll(/(\([\d.,]+\)) circle/g)].map(([, centre]) => centre);
  expect(coordinates.map(([, , at]) => at).sort()).toEqual(centres.sort());
});
