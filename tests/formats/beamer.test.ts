import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { render } from "gamereel";
import { expect, it } from "vitest";
import { folderName } from "../../src/formats/deck/beamer/index.js";
import { isPlainMaths, texText } from "../../src/formats/deck/beamer/tex.js";
import { runsOf } from "../../src/picture/runs.js";
import { scratch } from "../support/folders.js";
import { AWKWARD_TITLE, cueShown, gauge, pagesOf, run, textsOf, writeAs } from "../support/gauge.js";
import { needs } from "../support/programs.js";

const withTex = needs("pdflatex", "pdftoppm", "pdftotext", "pdfinfo");

/** Gives the PDF. A copy is compiled, as TeX cannot take every name on its command line. */
function compiled(path, runs = 1) {
  const folder = dirname(path);
  writeFileSync(join(folder, "job.tex"), readFileSync(path));
  for (let pass = 0; pass < runs; pass++) run("pdflatex", ["-halt-on-error", "-no-shell-escape", "job.tex"], folder);
  expect(readFileSync(join(folder, "job.log"), "latin1")).not.toMatch(/Overfull|Missing character/);
  return join(folder, "job.pdf");
}

async function written(reel, name = "talk.tex") {
  const path = join(scratch(), name);
  await writeAs("beamer", reel, path);
  return path;
}

const firstLines = (pdf) => textsOf(pdf).map((text) => text.split("\n")[0]);

withTex("compiles to an overlay a move, whatever the document is called", async () => {
  const pdf = compiled(await written(gauge(), "my talk 50% #1 {é} 芽.v2.tex"));
  expect(pagesOf(pdf).map(({ data }) => cueShown(data))).toEqual([0, 1, 2, 3]);
  expect(textsOf(pdf).map((text) => text.trim())).toEqual(Array(4).fill(AWKWARD_TITLE));
  expect(run("pdfinfo", [pdf])).toContain(AWKWARD_TITLE);
});

withTex("has pages of the scene's shape, or of the nearest that Beamer has", async () => {
  const pdf = compiled(await written(gauge({ size: [1024, 768] })));
  const [, width, height] = /Page size: +([\d.]+) x ([\d.]+)/.exec(run("pdfinfo", [pdf]));
  expect(width / height).toBeCloseTo(4 / 3);
  const ratioAt = async (...size) => /aspectratio=(\d+)/.exec(readFileSync(await written(gauge({ size })), "utf8"))[1];
  expect([await ratioAt(1366, 768), await ratioAt(1280, 800), await ratioAt(600, 600)]).toEqual(["169", "1610", "54"]);
});

withTex("has a frame that can be pasted into a bare talk, and a handout shows its result", async () => {
  const path = await written(gauge());
  const [frame] = readFileSync(path, "utf8").match(/\\begin\{frame\}.*\\end\{frame\}/s);
  writeFileSync(path, `\\documentclass[handout]{beamer}\\setbeamertemplate{navigation symbols}{}\n`);
  writeFileSync(path, `\\setbeamercolor{structure}{fg=black}\\begin{document}\n${frame}\n\\end{document}\n`, {
    flag: "a",
  });
  expect(pagesOf(compiled(path)).map(({ data }) => cueShown(data))).toEqual([3]);
});

withTex("makes a section of each shot, and no title acts as markup or stops the compiler", async () => {
  const typed = ["\\input{x} \\end{frame} ^^5c ~ } {", "a--b ,, !` 'it' | $5", "Θ(n) ↔ ∞", "$\\input{x}$ too"];
  const titles = [...typed, "Игра → ход", "In $\\frac{n^2}{2} \\le x_1$ moves"];
  const reel = gauge({ shots: titles.map((title) => ({ title, moves: 0 })) });
  reel.slides[5].heading.runs = runsOf(titles[5]);
  const path = await written(reel);
  const source = readFileSync(path, "utf8");
  expect(source.match(/^\\section\{/gm)).toHaveLength(titles.length);
  expect(source).toContain("\\frametitle{In \\(\\frac{n^2}{2} \\le x_1\\) moves}");
  const pdf = compiled(path, 2);
  expect(firstLines(pdf).slice(0, typed.length)).toEqual(typed);
  expect(pagesOf(pdf).map(({ data }) => cueShown(data))).toEqual([0, 1, 2, 3, 4, 5]);
});

withTex("animates on request, and shows the result where the viewer cannot play it", async () => {
  const path = await written(gauge({ options: { animate: true } }));
  expect(readFileSync(path, "utf8")).toMatch(/\\animategraphics\[.*\]\{25\}/);
  expect(pagesOf(compiled(path, 2)).map(({ data }) => cueShown(data))).toEqual([3]);
  const cues = pagesOf(join(dirname(path), "talk-frames/shot-001.pdf"), 320).map(({ data }) => cueShown(data));
  expect([cues.length, cues[0], cues.at(-1)]).toEqual([50, 0, 3]);
  expect(cues).toContain(1.5);
});

withTex("lets through only characters and formulas that pdflatex accepts", () => {
  const characters = Array.from({ length: 0x2300 }, (_, code) => texText(String.fromCodePoint(code)) ?? []).flat();
  const pieces =
    "x 2 ^ _ { } {a} {} ' + ( \\frac \\binom \\sqrt \\mathbb \\hat \\le \\log \\sum \\, \\{ \\text{a} & # % $ \\\\ \\def";
  const fences = ["\\left(", "\\right.", "\\left\\lfloor x\\right\\}", "\\left", "\\boxed", "\\:"];
  const formula = fc
    .array(fc.constantFrom(" ", ...fences, ...pieces.split(" ")), { maxLength: 7 })
    .map((parts) => parts.join(""));
  const formulas = [...new Set(fc.sample(formula, { seed: 1, numRuns: 30_000 }))].filter(isPlainMaths);
  expect(characters.length).toBeGreaterThan(200);
  expect(formulas.length).toBeGreaterThan(1000);
  const body = [...characters, ...formulas.map((one) => `\\(${one}\\)`)].map((one) => `${one}\\par`).join("\n");
  const path = join(scratch(), "all.tex");
  writeFileSync(
    path,
    `\\documentclass{article}\\usepackage{lmodern,amsmath,amssymb}\\begin{document}\n${body}\n\\end{document}`,
  );
  compiled(path);
});

it("goes on over several frames in a long game, and keeps every move", async () => {
  const source = readFileSync(await written(gauge({ shots: [{ title: "Long", moves: 120 }] })), "utf8");
  expect(source.match(/\\begin\{frame\}/g)).toHaveLength(2);
  expect([...source.matchAll(/step-(\d+)\.pdf/g)].map((match) => Number(match[1]))).toEqual([...Array(121).keys()]);
});

it("removes its own stale pictures, and no file of the user's", async () => {
  const path = await written(gauge());
  const folder = join(dirname(path), "talk-frames");
  for (const name of ["notes.txt", "step-777.pdf"]) writeFileSync(join(folder, name), "mine");
  const { companions } = await writeAs("beamer", gauge({ shots: [{ title: "Short", moves: 1 }] }), path);
  expect(companions).toEqual([folder]);
  expect(readdirSync(folder).sort()).toEqual([
    "notes.txt",
    "pictures.json",
    "step-000.pdf",
    "step-001.pdf",
    "step-777.pdf",
  ]);
});

it("leaves the earlier document and pictures as they were when it is stopped", async () => {
  const path = await written(gauge());
  const contents = () =>
    readdirSync(dirname(path), { recursive: true, withFileTypes: true }).map((entry) => [
      entry.name,
      entry.isFile() && readFileSync(join(entry.parentPath, entry.name), "latin1"),
    ]);
  const before = contents();
  const stop = new AbortController();
  const task = { signal: stop.signal, onProgress: ({ done }) => done === 2 && stop.abort() };
  await expect(writeAs("beamer", gauge({ shots: [{ title: "New", moves: 5 }] }), path, task)).rejects.toThrow(/abort/);
  expect(contents()).toEqual(before);
});

it("gives documents of different names different folders", () => {
  const folders = ["a b.tex", "a-b.tex", "a%b.tex", "芽.tex", "木.tex"].map((name) => folderName(name));
  expect(new Set(folders).size).toBe(5);
  for (const folder of folders) expect(folder).toMatch(/^[\w-]+-frames$/);
});

withTex("keeps every page of a proof in a handout", async () => {
  const output = join(scratch(), "proof.tex");
  const [{ frames }] = await render({ game: "sprouts", n: 2, kind: "tree", show: "proof" }, { output });
  writeFileSync(output, readFileSync(output, "utf8").replace("[aspectratio", "[handout,aspectratio"));
  expect(frames).toBeGreaterThan(1);
  expect(textsOf(compiled(output))).toHaveLength(frames);
});
