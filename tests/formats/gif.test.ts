import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import fc from "fast-check";
import { render } from "gamereel";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { deltaGif } from "../../src/formats/animation/gif/delta.js";
import { schedule } from "../../src/formats/animation/gif/schedule.js";
import { THEMES } from "../../src/picture/themes.js";
import { hexAt, psnr, readGif, readPng } from "../support/decode.js";
import { scratch } from "../support/folders.js";
import { onEachCanvas, timelineOf } from "../support/product.js";
import { SLOW } from "../support/tags.js";

const SMALL = {
  game: "polytree",
  n: 4,
  strategy: "shortest",
  size: "240x180",
  lead: 0.13,
  moveTime: 0.33,
  pause: 0.1,
  hold: 0.5,
};
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

async function made(scene, options, ...names) {
  const folder = scratch();
  await render(scene, { ...options, output: names.map((name) => join(folder, name)) });
  return names.map((name) => join(folder, name));
}

/** Each frame of the GIF beside the PNG frame of the same instant, at 25 frames a second. */
function* pairs(gifPath, folder) {
  const gif = readGif(gifPath);
  let [image, frame] = [0, 0];
  for (const screen of gif.screens()) {
    for (let held = gif.delays[image++]; held >= 3; held -= 4) {
      yield [screen, readPng(join(folder, `frame-${String(frame++).padStart(4, "0")}.png`)).data];
    }
  }
}

it("schedules any duration at any rate without drift, and with no delay under 2 cs", () => {
  const steps = [{ start: 0, end: 0 }];
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 30_000 }), fc.integer({ min: 10, max: 1200 }), (ms, tenths) => {
      const { delays } = schedule({ steps, duration: ms / 1000 }, tenths / 10);
      expect(Math.abs(sum(delays) - ms / 10)).toBeLessThanOrEqual(0.51);
      expect(Math.min(...delays)).toBeGreaterThanOrEqual(2);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

onEachCanvas((canvas) => {
  describe.each(["delta", "gifencoder"])("with the encoder %s", (encoder) => {
    const tiny = { ...SMALL, n: 3, size: "96x72" };

    it.each([12, 24, 30, 50, 60])("keeps time at %i frames a second", async (fps) => {
      const { delays } = readGif(...(await made({ ...tiny, fps }, { canvas, encoder }, "a.gif")));
      expect(Math.abs(sum(delays) - (13 + 2 * 43 + 50))).toBeLessThanOrEqual(1);
      expect(Math.min(...delays)).toBeGreaterThanOrEqual(2);
      expect(delays.at(-1)).toBeGreaterThanOrEqual(50);
    });

    it.each(["forever", 1, 3])("keeps the loop count %s", async (loop) => {
      expect(readGif(...(await made({ ...tiny, loop }, { canvas, encoder }, "a.gif"))).plays).toBe(loop);
    });

    it("ends on the still of the final position, with no pause and no hold", SLOW, async () => {
      const [gif, png] = await made({ ...SMALL, n: 3, pause: 0, hold: 0 }, { canvas, encoder }, "a.gif", "a.png");
      expect(psnr([...readGif(gif).screens()].at(-1), readPng(png).data)).toBeGreaterThan(
        encoder === "delta" ? 45 : 35,
      );
    });
  });

  async function expectLikeFrames(game, fields) {
    const timing = { size: "400x300", lead: 0.08, moveTime: 0.2, pause: 0.08, hold: 0.08 };
    const ratios = Array.from(
      pairs(...(await made({ game, ...timing, ...fields }, { canvas }, "a.gif", "a/"))),
      (pair) => psnr(...pair),
    );
    expect(ratios.length).toBeGreaterThan(20);
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(45);
  }

  it.each([
    ["sprouts", { n: 2, labels: true, theme: "print" }],
    ["brussels", { n: 1 }],
  ])("is within 45 dB of each PNG frame: %s %j", expectLikeFrames);

  it.each([
    ["polytree", { n: 5, strategy: "shortest", size: "640x480", meter: true, labels: true }],
    ["polytree", { n: 5, layout: "tree", theme: "dark", caption: "$n^2$ {description}" }],
  ])("is within 45 dB of each PNG frame: %s %j", SLOW, expectLikeFrames);

  it("decodes theme colours exactly, and never changes a pixel that did not change", async () => {
    const colors = Object.values(THEMES.light.colors).map((hex) => [
      Buffer.from(`${hex.slice(1)}ff`, "hex").readInt32LE(),
      hex,
    ]);
    const seen = new Set();
    let before;
    for (const [screen, source] of pairs(
      ...(await made(
        { ...SMALL, lead: 0.12, moveTime: 0.2, pause: 0.08, hold: 0.08, size: "480x360" },
        { canvas },
        "a.gif",
        "a/",
      )),
    )) {
      const [now, truth] = [screen, source].map((rgba) => new Int32Array(new Uint8Array(rgba).buffer));
      for (const [word, color] of colors) {
        const pixel = truth.indexOf(word);
        if (pixel < 0) continue;
        seen.add(color);
        expect(hexAt(screen, pixel)).toBe(color);
      }
      if (before) expect(truth.some((word, at) => word === before.truth[at] && now[at] !== before.now[at])).toBe(false);
      before = { now, truth };
    }
    expect(seen.size).toBeGreaterThanOrEqual(5);
  });

  it("leaves no trail on a transparent background", async () => {
    const scene = { ...SMALL, lead: 0.12, moveTime: 0.2, pause: 0.08, hold: 0.08, background: "transparent" };
    for (const [screen, source] of pairs(...(await made(scene, { canvas }, "a.gif", "a/")))) {
      expect(source[3]).toBe(0);
      expect(source.some((alpha, at) => at % 4 === 3 && (alpha === 0 || alpha === 255) && screen[at] !== alpha)).toBe(
        false,
      );
    }
  });

  it("stores only what changed, and one picture a move when moves take no time", async () => {
    const moving = readGif(...(await made(SMALL, { canvas }, "a.gif")));
    expect(sum(moving.boxes.map(({ width, height }) => width * height))).toBeLessThan(
      (moving.boxes.length * 240 * 180) / 3,
    );
    const stills = readGif(...(await made({ ...SMALL, lead: 1, moveTime: 0, pause: 1, hold: 2 }, { canvas }, "a.gif")));
    expect(stills.delays).toEqual([100, 100, 100, 100, 300]);
  });

  it("splits a hold that is longer than a GIF's longest delay", async () => {
    const { delays } = readGif(...(await made({ ...SMALL, n: 2, lead: 0, hold: 700, fps: 1 }, { canvas }, "a.gif")));
    expect(sum(delays)).toBe(70_000);
  });

  it("gives the same bytes on each run", async () => {
    const [[first], [second]] = await Promise.all([1, 2].map(() => made(SMALL, { canvas }, "a.gif")));
    expect(readFileSync(second).equals(readFileSync(first))).toBe(true);
  });

  it.each([false, true])(
    "gives the same bytes on one thread and on two; transparent: %s",
    SLOW,
    async (transparent) => {
      // Enough frames for a second thread to be worth starting.
      const scene = { game: "polytree", n: 3, size: "400x300", caption: "عربى {move}" };
      const timeline = await timelineOf(scene);
      const cues = Array.from({ length: 3400 }, (_, frame) => (frame < 96 ? frame / 95 : 1 + frame * 1e-12));
      const timing = { cues, delays: cues.map(() => 4) };
      const settings = { timeline, theme: { ...THEMES.light, transparent }, canvas, loop: 1 };
      const sent = vi.spyOn(Worker.prototype, "postMessage");
      onTestFinished(() => sent.mockRestore());
      const framesSent = () => sent.mock.calls.flatMap(([batch]) => batch?.cues ?? []);

      const alone = await buffer(deltaGif(settings, timing, { jobs: 1 }));
      expect(sent).not.toHaveBeenCalled();
      const pieces = [];
      for await (const piece of deltaGif(settings, timing, { jobs: 2 })) {
        // Waits for the worker to start, or this thread would finish the moving frames alone.
        if (pieces.push(piece) === 2) await vi.waitUntil(() => framesSent().some((cue) => cue < 1), 60_000);
      }
      expect(Buffer.concat(pieces).equals(alone)).toBe(true);
    },
  );
});
