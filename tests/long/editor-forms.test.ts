// The editor's two forms, and video, in each browser.
import { join } from "node:path";
import { expect, it } from "vitest";
import { editorFiles } from "../../src/run/editor.js";
import { inChromiumAndFirefox, inWebKit } from "../support/browser.js";
import { psnr, readPng, readVideo } from "../support/decode.js";
import { downloaded, openEditor, press } from "../support/editor.js";
import { folderWith } from "../support/folders.js";
import { downloadIn, renderInNode, visitEngine } from "../support/worker.js";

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
    console.log(
      "SEEN",
      browser,
      format,
      (await making).bytes.length,
      psnr(frames.at(-1), still),
      JSON.stringify([
        stream.codec_name,
        stream.profile,
        stream.pix_fmt,
        stream.color_space,
        stream.color_range,
        stream.color_transfer,
        about.duration,
        frames.length,
      ]),
    );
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

inChromiumAndFirefox("makes each video that it offers", expectVideosAsOffered);
inWebKit("makes each video that it offers", (visit) => expectVideosAsOffered(visit));
