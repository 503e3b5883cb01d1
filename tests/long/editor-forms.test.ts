// The editor's two forms, and video, in each browser.
import { join } from "node:path";
import { expect, it } from "vitest";
import { CHOICES } from "../../src/browser/editor/download-choices.js";
import { editorFiles } from "../../src/run/editor.js";
import { inChromium, inChromiumAndFirefox, inWebKit } from "../support/browser.js";
import { psnr, readPng, readVideo } from "../support/decode.js";
import { downloaded, openEditor, press } from "../support/editor.js";
import { folderWith } from "../support/folders.js";
import { downloadIn, renderInNode, startWorker, visitEngine } from "../support/worker.js";

const SCENE = "game: sprouts\nn: 2\ntitle: Two $n^2$ spots\nsize: 321x240\nfps: 10\nmaxMoves: 2\n";

let offline;
async function offlineFile() {
  offline ??= editorFiles("file");
  return (await offline)[0].bytes;
}

const onDisk = (name, bytes) => join(folderWith({ [name]: bytes }), name);

it("fits one file in 5 MB, and gives both forms the licences", async () => {
  const file = await offlineFile();
  expect(file.length).toBeLessThanOrEqual(5_000_000);
  const listed = (await editorFiles("folder")).find(({ name }) => name === "LICENCES.txt").bytes;
  for (const bytes of [file, listed]) {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    expect(/mediabunny \S+, unchanged. Its source: \S+\n\nMozilla Public License/.test(text)).toBe(true);
    for (const name of ["SIL OPEN FONT", "Bitstream", "@codemirror/view", "brotli", "harfbuzz", "reveal"]) {
      expect(text.includes(name), name).toBe(true);
    }
  }
});

async function expectToWorkFromDisk(visit) {
  const page = await openEditor(visit, SCENE, { address: onDisk("editor.html", await offlineFile()) });
  expect(await page.$eval("game-reel", ({ shadowRoot }) => shadowRoot.textContent)).toContain("spots");
  const gif = await downloaded(page, () => press(page, "Download GIF"));
  expect([gif.bytes.toString("latin1", 0, 6), gif.bytes.readUInt16LE(6)]).toEqual(["GIF89a", 321]);
  const deck = await downloaded(page, () => press(page, "Download PowerPoint"));
  expect(deck.bytes.includes("ppt/slides/slide3.xml")).toBe(true);
}

inChromiumAndFirefox("works from one file on a disk", expectToWorkFromDisk);
inWebKit("works from one file on a disk", expectToWorkFromDisk);

async function expectVideosAsOffered(visit, browser) {
  const page = await visitEngine(visit);
  const offered = await page.evaluate(() => engine.formats());
  expect(offered).toEqual(expect.arrayContaining(["gif", "pptx", ...(browser ? ["webm"] : [])]));
  const text = SCENE.replace("321", "320");
  const still = readPng(onDisk("a.png", (await renderInNode(`${text}scale: 1`, ["a.png"]))["a.png"])).data;
  const count = Object.keys(await renderInNode(text, ["frames/"])).filter((name) => name.endsWith(".png")).length;
  for (const [format, codec] of Object.entries({ mp4: /h264/, webm: /vp[89]/ })) {
    const making = downloadIn(page, text, `a.${format}`);
    if (!offered.includes(format)) {
      await expect(making).rejects.toThrow(`This browser cannot make .${format} video`);
      continue;
    }
    const { stream, format: about, frames } = readVideo(onDisk(`a.${format}`, (await making).bytes));
    expect(stream).toMatchObject({ codec_name: expect.stringMatching(codec), width: 320, height: 240 });
    expect([frames.length, Number(about.duration)], format).toEqual([count, count / 10]);
    expect(psnr(frames.at(-1), still), format).toBeGreaterThan(33);
  }
  if (!offered.includes("webm")) return;
  const clear = await downloadIn(page, `${text}background: transparent`, "a.webm");
  const alphas = readVideo(onDisk("a.webm", clear.bytes))
    .frames.at(-1)
    .filter((_, index) => index % 4 === 3);
  expect([alphas[0] < 4, alphas.some((alpha) => alpha > 250)]).toEqual([true, true]);
}

inChromiumAndFirefox("makes each video that it offers", expectVideosAsOffered, "ffmpeg", "ffprobe");
// WebKit on Linux blurs all video, and so must offer none.
inWebKit("makes each video that it offers", (visit) => expectVideosAsOffered(visit));

inChromium("gives the files of the command in every other format", async (visit) => {
  const renderInWorker = await startWorker(visit);
  const text = "game: polytree\nn: 3\ntitle: Only $n$ nodes\nsize: 320x240\nfps: 2\n";
  // Video has its own test, and so have the insides of a PDF and of a deck, whose compression differs.
  const choices = Object.entries(CHOICES).filter(([format]) => !["mp4", "webm"].includes(format));
  for (const [format, [, ...endings]] of choices) {
    const outputs = endings.map(({ ending }) => ({ path: `a${ending}`, format }));
    const [ours, nodes] = await Promise.all([renderInWorker(text, outputs), renderInNode(text, outputs)]);
    expect(Object.keys(ours), format).toEqual(Object.keys(nodes));
    for (const name of Object.keys(ours)) {
      if (name.endsWith(".png")) {
        const [one, other] = [ours, nodes].map((files) => readPng(onDisk("a.png", files[name])).data);
        expect(psnr(one, other), `${format} ${name}`).toBeGreaterThan(45);
      } else if (!/\.(pdf|pptx)$/.test(name))
        expect.soft(ours[name].equals(nodes[name]), `${format} ${name}`).toBe(true);
    }
  }
});
