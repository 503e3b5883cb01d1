// All text that a browser shows is at least 12 pixels, however crowded the board and however narrow the page.
import { describe, expect } from "vitest";
import { open } from "../playable/page.js";
import { leastTextSizes, picture } from "../player/page.js";
import { made } from "../player/reels.js";
import { eventually, inChromium } from "../support/browser.js";

const ROOMS = [
  { width: 240, height: 500 },
  { width: 320, height: 640 },
  { width: 415, height: 360 },
  { width: 640, height: 280 },
  { width: 800, height: 600 },
];
const BOARDS = [
  { game: "polytree", n: 30, labels: true, edgeLabels: true, maxMoves: 1 },
  { game: "sprouts", n: 8, labels: "{lives}", regions: true, meter: true, maxMoves: 3 },
  { game: "brussels", n: 3, labels: true, maxMoves: 4 },
  { game: "node-kayles", graph: "path:60", labels: true, maxMoves: 1, highlight: { nodes: [1], text: "this one" } },
  { game: "sim", n: 8, labels: true, edgeLabels: true, maxMoves: 1, textScale: 0.5 },
  { game: "hackenbush", n: 24, labels: true, maxMoves: 1 },
];
const FIGURES = [
  { kind: "tree", show: "proof", game: "sprouts", n: 2 },
  { kind: "tree", show: "proof", game: "node-kayles", n: 9 },
  { kind: "tree", game: "polytree", n: 4, labels: true },
  { kind: "chart", game: "polytree", sizes: "2..5" },
  { game: "polytree", n: 6, labels: true, panels: 6, maxMoves: 1 },
];

const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Runs in the page. */
function leastText({ shadowRoot }) {
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const sizeOf = (node) => Number.parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1);
  return Math.min(...[...shadowRoot.querySelectorAll("*")].filter(hasText).map(sizeOf));
}

describe("the player", () => {
  inChromium("has no text under 12 pixels, at any step", async (visit) => {
    const page = await visit(await made({ shots: [...BOARDS, ...FIGURES] }, "game.html"), { reducedMotion: true });
    await picture(page);
    for (const room of ROOMS) {
      await page.setViewport(room);
      await drawn(page);
      const sizes = await page.$eval("game-reel", leastTextSizes);
      expect(sizes.length).toBeGreaterThan(30);
      expect(Math.min(...sizes), JSON.stringify(room)).toBeGreaterThanOrEqual(12);
    }
  });
});

describe("a playable page", () => {
  for (const board of BOARDS) {
    inChromium(`of ${board.game} has no text under 12 pixels`, async (visit) => {
      const page = await open(visit, { ...board, opponent: "human" });
      for (const room of ROOMS) {
        await page.setViewport(room);
        await drawn(page);
        await eventually(() => page.$eval("game-play", leastText)).toBeGreaterThanOrEqual(12);
        expect(await page.$$eval(">>> .board text", (all) => all.length)).toBeGreaterThan(5);
      }
    });
  }
});
