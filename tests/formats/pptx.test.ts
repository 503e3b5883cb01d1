import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8 } from "fflate";
import { decompressFrames, parseGIF } from "gifuct-js";
import { PNG } from "pngjs";
import { afterEach, expect, it, vi } from "vitest";
import { pptx } from "../../src/formats/deck/pptx/index.js";
import { THEMES } from "../../src/picture/themes.js";
import { scratch } from "../support/folders.js";
import {
  AWKWARD_TITLE,
  colorAt,
  colorError,
  cueShown,
  gauge,
  pagesOf,
  run,
  textsOf,
  writeAs,
} from "../support/gauge.js";
import { all, attribute, readDeck, textOf } from "../support/pptx.js";
import { needs } from "../support/programs.js";
import { SLOW } from "../support/tags.js";

afterEach(() => void vi.useRealTimers());

/** The gauge is drawn for a whole slide, so it gets a larger one. */
async function deckOf(reel) {
  const path = join(scratch(), "deck.pptx");
  const { width, height } = reel.timeline;
  const template = await pptx.template(reel, { width: 1.25 * width, height: 1.25 * height }, reel.slides);
  await writeAs("pptx", { ...reel, template }, path);
  return { path, ...readDeck(readFileSync(path)) };
}

function played(bytes) {
  const gif = parseGIF(bytes);
  const screen = new Uint8Array(4 * gif.lsd.width * gif.lsd.height);
  const frames = decompressFrames(gif, true).map(({ dims, patch, delay }) => {
    for (let pixel = 0; pixel < dims.width * dims.height; pixel++) {
      const at = (dims.top + Math.floor(pixel / dims.width)) * gif.lsd.width + dims.left + (pixel % dims.width);
      if (patch[4 * pixel + 3]) screen.set(patch.subarray(4 * pixel, 4 * pixel + 4), 4 * at);
    }
    return { cue: cueShown(screen), delay };
  });
  return {
    cues: frames.map(({ cue }) => cue),
    delays: frames.map(({ delay }) => delay),
    loops: bytes.includes("NETSCAPE"),
  };
}

/** Whether there is dark ink where the gauge has its title. */
function showsTitle(bytes) {
  const { width, height, data } = PNG.sync.read(bytes);
  return data.subarray(0, 4 * width * Math.floor(height / 7)).some((value) => value < 100);
}

it("opens on a still, then plays each move once and rests on its result", SLOW, async () => {
  const { slides, xml } = await deckOf(gauge());
  const [across, down] = ["cx", "cy"].map((side) => attribute(xml("ppt/presentation.xml"), "p:sldSz", side));
  expect(across / down).toBeCloseTo(16 / 9);
  expect(slides[0].pictures.map(({ type }) => type)).toEqual([".png"]);
  expect(slides).toHaveLength(4);
  for (const [move, { slide, pictures }] of slides.entries()) {
    const still = pictures.at(-1);
    expect(cueShown(PNG.sync.read(still.bytes).data)).toBe(move);
    if (move === 0) continue;
    const { cues, delays, loops } = played(pictures[0].bytes);
    expect([cues[0], cues.at(-1), loops]).toEqual([move - 1, move, false]);
    expect(cues).toContain(move - 0.5);
    expect(cues).toEqual(cues.toSorted());
    // The still appears just as the GIF reaches its last frame.
    const effect = all(slide, "p:cTn").find((node) => node.getAttribute("presetClass") === "entr");
    expect(attribute(effect, "p:spTgt", "spid")).toBe(still.id);
    expect(Number(attribute(effect, "p:cond", "delay"))).toBe(400);
    expect(delays.slice(0, -1).reduce((sum, delay) => sum + delay)).toBe(400);
  }
});

it("has the title as editable text, alt text on each picture and the move in the notes", async () => {
  const { slides, xml, files } = await deckOf(gauge());
  for (const [step, { title, pictures, notes }] of slides.entries()) {
    expect(textOf(title)).toBe(AWKWARD_TITLE);
    expect(showsTitle(pictures.at(-1).bytes)).toBe(false);
    expect(new Set([notes, ...pictures.map(({ alt }) => alt)])).toEqual(new Set([`Step ${step}: 0→1 & <b>.`]));
  }
  expect(all(xml("docProps/core.xml"), "dc:title")[0].textContent).toBe(AWKWARD_TITLE);
  for (const part of all(xml("[Content_Types].xml"), "Override")) {
    expect(Object.keys(files)).toContain(part.getAttribute("PartName").slice(1));
  }
});

it("stays well-formed whatever a title holds", async () => {
  const { files, xml } = await deckOf(gauge({ shots: [{ title: "a\u0007b\ud800 ]]> $& '\n</p:sld>", moves: 1 }] }));
  for (const name of Object.keys(files).filter((name) => /\.(xml|rels)$/.test(name))) {
    expect(xml(name).documentElement.textContent).not.toMatch(/[^\P{Cc}\s]|\ufffd/u);
  }
});

it("names a slide out of sight where its title is in the picture", async () => {
  const reel = gauge({ shots: [{ title: "Move 0", moves: 0 }] });
  Object.assign(reel.slides[0], { heading: undefined, picture: { tracks: reel.timeline.tracks } });
  const { slides } = await deckOf(reel);
  expect(showsTitle(slides[0].pictures[0].bytes)).toBe(true);
  expect(textOf(slides[0].title)).toBe("Move 0");
  const [{ title }] = slides;
  expect(Number(attribute(title, "a:off", "y")) + Number(attribute(title, "a:ext", "cy"))).toBeLessThan(0);
});

it("gives the notes master a theme of its own", async () => {
  const { files, xml } = await deckOf(gauge({ shots: [{ title: "A", moves: 0 }] }));
  expect(attribute(xml("ppt/notesMasters/_rels/notesMaster1.xml.rels"), "Relationship", "Target")).toBe(
    "../theme/theme2.xml",
  );
  expect(strFromU8(files["ppt/theme/theme2.xml"])).toContain("<a:theme");
  expect(strFromU8(files["[Content_Types].xml"])).toContain("/ppt/theme/theme2.xml");
});

it("has only stills when moves take no time", async () => {
  const { slides, files } = await deckOf(gauge({ moveTime: 0 }));
  expect(Object.keys(files).filter((name) => name.endsWith(".gif"))).toEqual([]);
  expect(slides.map(({ pictures }) => cueShown(PNG.sync.read(pictures[0].bytes).data))).toEqual([0, 1, 2, 3]);
});

const SHOTS = [
  { title: AWKWARD_TITLE, moves: 1 },
  { title: "Again", moves: 0 },
  { title: "Again", moves: 2 },
];

it("makes a section of each shot, and cuts from one to the next", async () => {
  const { slides, xml } = await deckOf(gauge({ shots: SHOTS }));
  const sections = all(xml("ppt/presentation.xml"), "p14:section");
  expect(sections.map((section) => [section.getAttribute("name"), all(section, "p14:sldId").length])).toEqual([
    [AWKWARD_TITLE, 2],
    ["Again", 1],
    ["Again (2)", 3],
  ]);
  expect(new Set(sections.map((section) => section.getAttribute("id"))).size).toBe(3);
  expect(slides.map(({ pictures }) => pictures.length)).toEqual([1, 2, 1, 1, 2, 2]);
});

it("puts each whole game on one slide on request", async () => {
  const { slides } = await deckOf(gauge({ shots: SHOTS, options: { oneSlide: true } }));
  expect(slides.map(({ pictures }) => pictures.map(({ type }) => type))).toEqual([[".gif"], [".png"], [".gif"]]);
  const { cues, loops } = played(slides[2].pictures[0].bytes);
  expect([cues[0], cues.at(-1), loops]).toEqual([3, 5, true]);
  expect(slides[2].notes).toMatch(/Step 3.*Step 4.*Step 5/s);
});

it("has the same bytes on another day", SLOW, async () => {
  const reel = gauge({ shots: SHOTS.slice(0, 2) });
  const today = readFileSync((await deckOf(reel)).path);
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2040-05-06") });
  expect(readFileSync((await deckOf(reel)).path).equals(today)).toBe(true);
});

needs(
  "soffice",
  "pdftoppm",
  "pdftotext",
)("prints from LibreOffice with each slide on its result", async () => {
  const { path } = await deckOf(gauge({ shots: SHOTS, theme: THEMES.dark, size: [480, 360] }));
  const folder = scratch();
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  run("soffice", [profile, "--headless", "--convert-to", "pdf", "--outdir", folder, path]);
  const printed = join(folder, "deck.pdf");
  const pages = pagesOf(printed);
  expect(pages.map(({ data }) => cueShown(data))).toEqual([0, 1, 2, 3, 4, 5]);
  expect(textsOf(printed).map((text) => text.trim())).toEqual([
    AWKWARD_TITLE,
    AWKWARD_TITLE,
    ...Array(4).fill("Again"),
  ]);
  // Beside the picture lies the slide's own background.
  expect(colorError(colorAt(pages[0].data, 640 * 100 + 10), THEMES.dark.colors.background)).toBeLessThan(2);
});
