// Real scenes through the formats for talks. Each format's own tests use a simpler picture.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { render } from "gamereel";
import { PNG } from "pngjs";
import { describe, expect } from "vitest";
import { scratch } from "../support/folders.js";
import { AWKWARD_TITLE, pagesOf, run, textsOf } from "../support/gauge.js";
import { boxOf, readDeck } from "../support/pptx.js";
import { needs } from "../support/programs.js";

const withTex = needs("pdflatex", "pdftoppm", "pdftotext");

/** The ink in each square of a coarse grid, below the title. `box` is the share of the page that it fills. */
function sketch({ width, height, data, box = { x: 0, y: 0, width: 1, height: 1 } }) {
  const ink = new Float64Array(48 * 27);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const x = box.x + (box.width * (pixel % width)) / width;
    const y = box.y + (box.height * Math.floor(pixel / width)) / height;
    const area = (box.width * box.height) / (width * height);
    if (y > 1 / 9) ink[48 * Math.floor(27 * y) + Math.floor(48 * x)] += (255 - data[4 * pixel + 1]) * area;
  }
  return ink;
}

/** For each picture, which of the positions it is most like. */
function likeliest(pictures, positions) {
  const known = positions.map(sketch);
  return pictures.map(sketch).map((ink) => {
    const errors = known.map((other) => other.reduce((sum, value, square) => sum + (value - ink[square]) ** 2, 0));
    return errors.indexOf(Math.min(...errors));
  });
}

describe.each([
  ["polytree", 4],
  ["sprouts", 2],
  ["brussels", 1],
])("%s", (game, n) => {
  withTex("rests on the position after move k, under its title, in each deck", async () => {
    const folder = scratch();
    const at = (name) => join(folder, name);
    const moves = [0, 1, 2, 3];
    const stills = moves.map((move) => ({ path: at(`${move}.png`), at: move }));
    const output = [at("a.pptx"), at("a.pdf"), at("talk.tex"), { path: at("h.pdf"), format: "handout" }, ...stills];
    await render({ game, n, maxMoves: 3, size: "640x360", title: AWKWARD_TITLE }, { output });
    run("pdflatex", ["-halt-on-error", "talk.tex"], folder);

    const positions = stills.map(({ path }) => PNG.sync.read(readFileSync(path)));
    const slides = readDeck(readFileSync(at("a.pptx"))).slides.map(({ pictures }) => {
      const { picture, bytes } = pictures.at(-1);
      const [x, y, width, height] = boxOf(picture);
      const box = { x: x / (40 / 3), y: y / 7.5, width: width / (40 / 3), height: height / 7.5 };
      return { ...PNG.sync.read(bytes), box };
    });
    expect(likeliest(slides, positions)).toEqual(moves);
    expect(likeliest(pagesOf(at("a.pdf")), positions)).toEqual(moves);
    const counters = textsOf(at("talk.pdf")).map((text) => Number(/Move (\d)/.exec(text)?.[1] ?? 0));
    expect(counters).toEqual(moves);
    for (const name of ["a.pdf", "talk.pdf", "h.pdf"]) expect(textsOf(at(name))[0]).toContain(AWKWARD_TITLE);
  });
});

withTex("takes cards, maths, panels and figures into sections, and into a handout", async () => {
  const folder = scratch();
  const shots = [
    { kind: "card", title: "Welcome", text: "Who wins?" },
    { n: 3, title: "In $2n-4$ moves" },
    { n: 3, title: "Both", panels: [{ title: "Left" }, { title: "Right" }] },
    { n: 3, title: "Tree", kind: "tree" },
  ];
  const [tex, sheet] = ["talk.tex", "h.pdf"].map((name) => join(folder, name));
  await render({ game: "polytree", shots }, { output: [tex, { path: sheet, format: "handout" }] });
  expect(readFileSync(tex, "utf8").match(/^\\section/gm)).toHaveLength(4);
  expect(readFileSync(tex, "utf8")).toContain("\\frametitle{In \\(2n-4\\) moves}");
  run("pdflatex", ["-halt-on-error", "talk.tex"], folder);
  for (const pdf of [join(folder, "talk.pdf"), sheet]) {
    expect(textsOf(pdf).join("")).toMatch(/Welcome.*Who wins\?.*moves.*Move 2.*Both.*Left.*Right.*Tree/s);
  }
});
