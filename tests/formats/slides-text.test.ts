// Markdown, tables, notes and chosen slides, from a scene to each format for talks.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DOMParser, onErrorStopParsing } from "@xmldom/xmldom";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { check, render } from "gamereel";
import { describe, expect, it } from "vitest";
import { pictureAt } from "../../src/picture/sample.js";
import { boundsOf } from "../../src/text/ink.js";
import { typeface } from "../../src/text/typeface.js";
import { found, inChromium, textIn, textsIn } from "../support/browser.js";
import { scratch } from "../support/folders.js";
import { run, textsOf } from "../support/gauge.js";
import { overlaps, textsAt, timelineOf } from "../support/product.js";
import { needs } from "../support/programs.js";
import { SLOW } from "../support/tags.js";

const RAW = "<script>x()</script> \\input{a} 5% & $5 or $6";
const MARKDOWN = `Some **bold** and *slanted* words: ${RAW}

3. [third] with $e_1 * e_2 * x$
   - inner
4. fourth

| Size | Value |
|--:|:--|
| [1] | $|x|$ |

$$\\begin{cases} \\half & n \\\\ \\sum_{i=1}^{n} i & m \\end{cases}$$`;

const TALK = {
  game: "polytree",
  n: 4,
  size: "640x360",
  moveTime: 0,
  shots: [
    { title: "Half is $\\newcommand{\\half}{\\frac12}\\half$", text: "Welcome", notes: `Say ${RAW}\nand $n^2$` },
    { title: "Words", markdown: MARKDOWN },
    { title: "Game", strategy: "longest", slides: "0, 2, last", markdown: "- {moves} moves", caption: "After {move}" },
    { kind: "table", sizes: "3..5", only: "longest" },
  ],
};

async function made(name, scene = TALK, task = {}) {
  const path = join(scratch(), name);
  await render(scene, { ...task, output: path });
  return path;
}

const all = (node, tag) => [...node.getElementsByTagName(tag)];
const textOf = (node) => all(node, "a:t").reduce((text, piece) => text + piece.textContent, "");

function partsOf(pptx) {
  const files = unzipSync(readFileSync(pptx));
  return (name) =>
    new DOMParser({ onError: onErrorStopParsing }).parseFromString(strFromU8(files[`ppt/${name}.xml`]), "text/xml");
}

describe("markdown in a picture", () => {
  it.each(["640x480", "360x640"])("keeps clear of the board and of itself at %s", async (size) => {
    const markdown = MARKDOWN.replace("\\half", "1");
    const timeline = await timelineOf({ game: "polytree", n: 4, kind: "still", size, markdown });
    const { shapes, width, height } = pictureAt(timeline, 0);
    const boxes = (own) =>
      shapes.filter(({ data }) => (data?.part === "text") === own).map((shape) => boundsOf(shape, typeface()));
    const [text, rest] = [boxes(true), boxes(false)];
    expect(text.length).toBeGreaterThan(15);
    for (const box of text) {
      expect([box.x > 0, box.y > 0, box.x + box.width < width, box.y + box.height < height]).not.toContain(false);
      expect([...rest, ...text].filter((other) => other !== box && overlaps(box, other))).toEqual([]);
    }
  });

  it("reads the same however it was indented or its lines were ended", async () => {
    const drawn = async (markdown) => (await timelineOf({ markdown })).tracks;
    expect(await drawn("\r\n    One\r\n\r\n    - a\r\n    \t- b\r\n  ")).toEqual(await drawn("One\n\n- a\n    - b"));
  });

  it.each([
    ["a\n\nsee ![x](y.png)", "markdown, line 3, column 5: an image cannot be set"],
    ["$$\nx\n$$\n\n[a](b)", "markdown, line 5, column 1: a link cannot be set"],
    ["```\nx\n```", "line 1, column 1: a block of code"],
    ["- a\n  - b\n    - c\n      - d", "line 4, column 7: lists nest past the limit of 3 levels"],
    ["| a |\n|---|\n| b | c |", "line 3, column 5: this row has more cells"],
    ["a $\\nope$", "markdown, character 3: bad TeX"],
  ])("refuses %j with its place", async (markdown, message) => {
    await expect(check({ shots: [{ title: "A" }, { markdown }] })).rejects.toThrow(new RegExp(`shot 2: .*${message}`));
  });

  it("makes a table of analyze's rows, in the scene's words", async () => {
    const scene = { game: "sprouts", kind: "table", sizes: "1..3", only: "winner", players: "Ann,Ben", language: "fr" };
    // Sprouts is a first player's win when n is 3, 4 or 5 modulo 6.
    expect(textsAt(await timelineOf(scene), 0).join(" ")).toContain("n Gagnant 1 Ben 2 Ben 3 Ann");
  });

  it("refuses a slide for a move that the game lacks", async () => {
    const scene = { game: "polytree", n: 4, strategy: "longest", slides: [0, 7] };
    await expect(check(scene)).rejects.toThrow("slides names move 7, but the moves here run from 0 to 6.");
  });
});

describe("PowerPoint", () => {
  it("has its own lists, tables, equations and notes", SLOW, async () => {
    const part = partsOf(await made("a.pptx"));
    const slide = part("slides/slide2");
    expect(all(slide, "p:pic")).toEqual([]);
    const [choice] = all(slide, "mc:Choice");
    expect(all(choice, "p:ph")[0].getAttribute("idx")).toBe("1");
    const paragraphs = all(choice, "a:p").map((one) => {
      const [properties] = all(one, "a:pPr");
      return [textOf(one), properties.getAttribute("lvl"), properties.lastChild?.tagName];
    });
    expect(paragraphs).toEqual([
      [`Some bold and slanted words: ${RAW}`, "0", "a:buNone"],
      ["[third] with ", "0", "a:buAutoNum"],
      ["inner", "1", "a:spcBef"],
      ["fourth", "0", "a:buAutoNum"],
    ]);
    expect(all(choice, "a:buAutoNum").map((one) => one.getAttribute("startAt"))).toEqual(["3", "3"]);
    expect(["m:sSub", "m:m", "m:nary", "m:f"].map((tag) => all(slide, tag).length)).toEqual([2, 1, 1, 1]);
    expect(all(part("slides/slide6"), "a:tc").map(textOf).join(" ")).toBe("n Longest 3 2 4 6 5 12");
    expect(textOf(part("slides/slide5"))).toBe("Game6 moves");
    expect(all(part("notesSlides/notesSlide1"), "a:p").map(textOf).slice(0, 2)).toEqual([`Say ${RAW}`, "and n²"]);
  });

  it("marks the language, and text that runs from right to left", async () => {
    const slide = partsOf(await made("a.pptx", { title: "שלום", markdown: "- אחד", language: "de" }))("slides/slide1");
    expect(all(slide, "a:pPr").map((one) => one.getAttribute("rtl"))).toEqual(["1", "1"]);
    expect(all(slide, "a:rPr").map((one) => one.getAttribute("lang"))).toEqual(["de-DE", "de-DE"]);
  });

  needs("pandoc")("has equations that Pandoc reads back as they were typed", async () => {
    const formulas = ["\\frac{a}{b}", "x_{1}^{2}", "\\sqrt[3]{x}", "\\sum_{i = 1}^{n}i", "\\mathbb{N}", "\\widehat{x}"];
    const deck = await made("a.pptx", { markdown: formulas.map((tex) => `$$${tex}$$`).join("\n\n") });
    const equations = strFromU8(unzipSync(readFileSync(deck))["ppt/slides/slide1.xml"]).match(
      /<m:oMathPara .*?<\/m:oMathPara>/g,
    );
    // Word holds the same Office Math, and Pandoc reads Word.
    const folder = scratch();
    writeFileSync(join(folder, "a.md"), "HERE");
    run("pandoc", ["a.md", "-o", "a.docx"], folder);
    const docx = unzipSync(readFileSync(join(folder, "a.docx")));
    const body = equations.map((one) => `<w:p>${one.replace(/<a:rPr.*?<\/a:rPr>/g, "")}</w:p>`).join("");
    docx["word/document.xml"] = Buffer.from(
      strFromU8(docx["word/document.xml"]).replace(/<w:p>.*<\/w:p>/s, () => body),
    );
    writeFileSync(join(folder, "a.docx"), zipSync(docx));
    const read = run("pandoc", ["a.docx", "-t", "markdown"], folder).trim().split("\n\n");
    expect(read).toEqual(formulas.map((tex) => `$$${tex}$$`));
  });

  needs("soffice", "pdftotext")("shows LibreOffice every formula as text", async () => {
    const [path, folder] = [await made("a.pptx"), scratch()];
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    run("soffice", [profile, "--headless", "--convert-to", "pdf", "--outdir", folder, path]);
    const pages = textsOf(join(folder, "a.pdf")).map((text) => text.replace(/\s+/g, ""));
    expect(pages).toHaveLength(6);
    expect(pages[0]).toContain("Halfis1/2");
    for (const text of ["e₁∗e₂∗x", "|x|", "∑"]) expect(pages[1]).toContain(text);
  });
});

needs("pdflatex", "pdftotext")("Beamer has its own lists, tables and notes, and all fit their frames", async () => {
  const path = await made("talk.tex");
  const source = readFileSync(path, "utf8");
  for (const tex of [
    "\\textbf{bold}",
    "\\begin{enumerate}",
    "\\(e_1 * e_2 * x\\)",
    "\\begin{tabular}{rl}",
    "\\note{Say ",
  ]) {
    expect(source).toContain(tex);
  }
  expect(run("pdflatex", ["-halt-on-error", "talk.tex"], join(path, ".."))).not.toContain("Overfull");
  const pages = textsOf(path.replace(".tex", ".pdf")).map((text) => text.replace(/\s+/g, " "));
  expect(pages[1]).toContain(RAW);
  expect(pages[1]).toMatch(/3\. \[third\].*4\. fourth.*\[1\]/);
  expect(pages.map((text) => /After (\d)/.exec(text)?.[1])).toEqual([undefined, undefined, "0", "2", "6", undefined]);
});

it("warns where Beamer gets text as a picture", async () => {
  const warnings = [];
  const path = await made("talk.tex", { markdown: "- Игра" }, { onWarning: (text) => warnings.push(text) });
  expect(warnings).toEqual([expect.stringContaining("its text is a picture in the Beamer file")]);
  expect(readFileSync(path, "utf8")).toContain("\\includegraphics");
});

inChromium("reveal.js has HTML lists and tables, which fit where the picture had them", async (visit) => {
  const page = await visit(await made("talk.slides.html"));
  await found(page, ".reveal.ready");
  const steps = await page.$$eval("section[data-step]", (all) => all.map((one) => one.dataset.step));
  expect(steps.join()).toBe("0,1,2,4,8,9");
  expect(await textIn(page, "aside.notes")).toContain(`Say ${RAW}and n²`);
  await page.keyboard.press("ArrowRight");
  const slide = await found(page, 'section.present[data-step="1"]');
  expect(await textIn(slide, "p")).toContain(RAW);
  expect(await textIn(slide, "ol[start='3'] > li > ul > li")).toBe("inner");
  expect(await textsIn(slide, "th")).toEqual(["Size", "Value"]);
  expect(await textsIn(slide, ":scope > svg text")).toEqual([]);
  const spill = await slide.$$eval(".text", (all) => all.map((one) => one.scrollHeight - one.clientHeight));
  expect(Math.max(...spill)).toBeLessThan(5);
});

needs("pdftotext")("a handout keeps each move's caption, and shows the chosen moves", async () => {
  const text = textsOf(await made("a.pdf", { ...TALK, format: "handout" })).join("");
  expect(text.match(/After \d/g).sort()).toEqual(["After 0", "After 2", "After 6"]);
  expect(text).toContain("6 moves");
  expect(text).not.toContain("Say");
});

it("keeps the speaker's notes out of a published player", async () => {
  expect(readFileSync(await made("a.html", { title: "A", text: "B", notes: "A secret" }), "utf8")).not.toContain(
    "A secret",
  );
});
