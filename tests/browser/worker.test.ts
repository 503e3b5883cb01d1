import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { expect } from "vitest";
import { slowInChromium } from "../support/browser.js";
import { psnr, readGif, readPng } from "../support/decode.js";
import { folderWith } from "../support/folders.js";
import { background, readDeck, templateParts, zipped } from "../support/pptx.js";
import { renderInNode, startWorker } from "../support/worker.js";

const SCENE = `
game: sprouts
n: 2
title: At most $3n-1$ moves, or $\\frac{6n-2}{2}$
labels: true
size: 480x270
fps: 10
`;

/** A PDF with its streams unpacked, and without the offsets and lengths that depend on the compressor. */
function unpacked(pdf) {
  const unpack = (_, packed) => inflateSync(Buffer.from(packed, "latin1")).toString("latin1");
  return pdf
    .toString("latin1")
    .replace(/\nxref\n.*$/s, "")
    .replace(/\/Length \d+>>\nstream\n(.*?)\nendstream/gs, unpack);
}

/** As decoded, since the two hosts compress a PNG differently. */
function expectSamePicture(name, ours, nodes) {
  const [one, other] = [ours, nodes].map((bytes) => {
    const path = join(folderWith({ picture: bytes }), "picture");
    if (name.endsWith(".png")) return { screens: [readPng(path).data] };
    const { delays, screens } = readGif(path);
    return { delays, screens: [...screens()] };
  });
  expect(one.delays, name).toEqual(other.delays);
  for (const [index, screen] of one.screens.entries()) {
    expect(screen.length, name).toBe(other.screens[index].length);
    expect(psnr(screen, other.screens[index]), name).toBeGreaterThan(45);
  }
}

slowInChromium("renders in a worker what Node renders", async (visit) => {
  const renderInWorker = await startWorker(visit);
  const output = ["a.gif", "a.svg", "a.pdf", "a.pptx", "a.html"];
  const [ours, nodes] = await Promise.all([renderInWorker(SCENE, output), renderInNode(SCENE, output)]);
  expect(Object.keys(ours)).toEqual(output);

  expect(ours["a.gif"].equals(nodes["a.gif"]), "a.gif").toBe(true);
  for (const name of ["a.svg", "a.html"]) expect(ours[name].toString(), name).toBe(nodes[name].toString());
  expect(unpacked(ours["a.pdf"])).toContain("beginbfchar");
  expect(unpacked(ours["a.pdf"])).toBe(unpacked(nodes["a.pdf"]));

  const [deck, nodesDeck] = [ours, nodes].map((files) => unzipSync(files["a.pptx"]));
  const textOf = (bytes) => new TextDecoder().decode(bytes);
  expect(Object.keys(deck)).toEqual(Object.keys(nodesDeck));
  expect(textOf(deck["ppt/slides/slide1.xml"])).toContain("<m:f>");
  for (const [name, bytes] of Object.entries(deck)) {
    if (name.startsWith("ppt/media/")) expectSamePicture(name, bytes, nodesDeck[name]);
    else expect(textOf(bytes), name).toBe(textOf(nodesDeck[name]));
  }
});

slowInChromium("draws a deck on a dropped template, in the colour of its background picture", async (visit) => {
  const image = new PNG({ width: 2, height: 2 });
  image.data.fill(Buffer.from([0, 40, 40, 255]));
  const bg = background('<a:blipFill><a:blip r:embed="rId1"/><a:stretch/></a:blipFill>');
  const parts = templateParts({ bg, masterLinks: [["image", "../media/a.png"]] });
  const files = { "dept.potx": zipped({ ...parts, "ppt/media/a.png": PNG.sync.write(image) }) };
  const made = await (await startWorker(visit))("game: sim\nslides: last\ntemplate: dept.potx", ["a.pptx"], files);
  const [{ pictures }] = readDeck(made["a.pptx"]).slides;
  expect([...PNG.sync.read(pictures[0].bytes).data.subarray(0, 4)]).toEqual([0, 40, 40, 255]);
});
