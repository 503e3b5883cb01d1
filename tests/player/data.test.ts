import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packPoints, unpackPoints } from "../../src/formats/page/packed-points.js";
import { readReel, writeReel } from "../../src/formats/page/reel-data.js";
import { pictureAt } from "../../src/picture/sample.js";
import { THEMES } from "../../src/picture/themes.js";
import { ROOT } from "../support/folders.js";
import { made } from "./reels.js";

/** Written by version 1. Sites hold files like it, so it must never be changed to suit the reader. */
const VERSION_1 = `{"format":"game-reel","version":1,"timeline":{"width":100,"height":80,"duration":2,"title":"A \\u003c B",
"description":"One move.","shots":[{"title":"A \\u003c B","step":0}],"steps":[
{"start":0,"end":0,"shot":0,"move":0,"label":"Start","description":"A line."},
{"start":0.5,"end":1.5,"shot":0,"move":1,"label":"Move 1","description":"It turns."}],"tracks":[
{"shape":{"kind":"path","commands":"ML","points":"w+Bg9Dk/Bv+B","stroke":"first"},
"keys":{"points":[{"from":0,"to":1,"value":"AAAg9D","ease":"linear"}]}},
{"from":1,"shape":{"kind":"circle","x":5,"y":6,"r":2,"fill":"#123456"}}]},
"colors":{"background":"#ffffff","ink":"#000000","muted":"#666666","faint":"#dddddd","first":"#0072b2",
"second":"#d55e00","node":"#000000","live":"#00875f","highlight":"#ffe28a"},
"transparent":false,"fonts":{"rules":"","families":"sans-serif"}}`;

describe("data files", () => {
  it("reads version 1", () => {
    const { timeline, colors } = readReel(VERSION_1);
    expect([timeline.title, colors.first]).toEqual(["A < B", "#0072b2"]);
    expect(pictureAt(timeline, 0.5).shapes).toMatchObject([{ points: [10, 20, 20.1, 20], stroke: "first" }]);
    expect(pictureAt(timeline, 1).shapes).toMatchObject([{ points: [10, 20, 20.1, 30] }, { x: 5, fill: "#123456" }]);
  });

  it("keeps every coordinate to a hundredth of a pixel, with no drift from keyframe to keyframe", () => {
    const points = fc.array(fc.double({ min: -20_000, max: 20_000, noNaN: true }));
    const property = fc.property(fc.array(points), (keyframes) => {
      let read = [];
      keyframes.forEach((written, index) => {
        read = unpackPoints(packPoints(written, keyframes[index - 1]), read);
        expect(read.length).toBe(written.length);
        expect(Math.max(...read.map((value, at) => Math.abs(value - written[at])))).toBeLessThan(0.00501);
      });
    });
    fc.assert(property, { seed: 1 });
  });

  it("keeps what appears just after a rest out of that rest", () => {
    const data = readReel(VERSION_1);
    data.timeline.tracks[1].from = 1e-6;
    const { timeline } = readReel(writeReel({ ...data, darkColors: THEMES.dark.colors }));
    expect([0, 0.001].map((cue) => pictureAt(timeline, cue).shapes.length)).toEqual([1, 2]);
  });

  it("stores a formula once, however many moves show it, and keeps the speaker's notes out", async () => {
    const scene = { game: "polytree", n: 8, strategy: "longest", notes: "Wait for a laugh." };
    const text = readFileSync(await made({ ...scene, caption: "{move}: $\\sum_k k^2$" }, "a.reel.json"), "utf8");
    const { timeline, narrow } = readReel(text);
    const formulas = [...timeline.tracks, ...narrow.tracks].flatMap(({ shape }) => shape.formula ?? []);
    expect([formulas.length, new Set(formulas).size]).toEqual([2 * 43, 1]);
    expect(text).not.toContain("laugh");
  });

  it.each([
    [VERSION_1.slice(0, 200), "cut short"],
    ["<!doctype html>", "not JSON"],
    ["null", "not a data file"],
    ['{"version":1,"game":"polytree","moves":[]}', "not a data file"],
    [VERSION_1.replace('"version":1', '"version":7'), "version 7, and this script reads up to 2. Update game-reel.js"],
    [VERSION_1.replace('"steps"', '"stops"'), "damaged"],
    [VERSION_1.replace('"ink"', '"oil"'), "damaged"],
    [VERSION_1.replace('"circle"', '"star"'), "damaged"],
    [VERSION_1.replace('"r":2', '"radius":2'), "damaged"],
    [VERSION_1.replace('"commands":"ML",', ""), "damaged"],
    [VERSION_1.replace('"step":0', '"step":9'), "damaged"],
  ])("says what is wrong with bad data (%#)", (text, message) => {
    expect(() => readReel(text)).toThrow(message);
  });
});

describe("the player's script", () => {
  it("is at most 30 KB gzipped", () => {
    expect(gzipSync(readFileSync("dist/browser/game-reel.js")).length).toBeLessThanOrEqual(30_000);
  });

  it("carries its licence", async () => {
    const script = join(dirname(await made({ game: "polytree", n: 3 }, "a.reel.json")), "game-reel.js");
    expect(readFileSync(script, "utf8")).toContain(readFileSync("LICENSE", "utf8"));
  });

  it("holds no package, game or solver", async () => {
    const entryPoints = ["src/browser/game-reel.browser.ts"];
    const { metafile } = await build({ absWorkingDir: ROOT, entryPoints, bundle: true, write: false, metafile: true });
    const inputs = Object.keys(metafile.inputs);
    expect(inputs).toContain("src/picture/sample.ts");
    expect(inputs.filter((path) => !/^src\/(base|picture|paint|formats\/page|browser)\//.test(path))).toEqual([]);
  });
});
