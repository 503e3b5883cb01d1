// A story on a playable page.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { inBothBrowsers } from "../support/browser.js";
import { centreOf, game, open, pageOf, recordOf, textOf } from "./page.js";

const SCENE = {
  game: "node-kayles",
  graph: "path:5",
  opponent: "human",
  caption: "On your own",
  story: [
    { say: "Where to start?", show: "winning", draw: [{ circle: 4 }], notes: "for the speaker" },
    { try: "0", say: "Not at the end", mark: "?" },
    { play: "2", say: "Move {move} splits it", highlight: "4" },
  ],
};

inBothBrowsers("a beat shows where the reader's game has its moves", async (visit) => {
  const page = await open(visit, SCENE);
  const count = (part) =>
    game(page, ({ shadowRoot }, name) => shadowRoot.querySelectorAll(`.position [data-part=${name}]`).length, part);
  const restartWith = (move) => game(page, (element, text) => element.restart().then(() => element.move(text)), move);
  const xOf = async (selector) => (await centreOf(page, selector)).x;
  expect((await recordOf(page)).moves).toEqual([]);
  expect(await textOf(page, ".caption")).toBe("1 move wins\nWhere to start?");
  expect(await xOf("[data-part=mark]")).toBeCloseTo(await xOf('[data-node="4"]'), 0);
  expect(await xOf("[data-part=ghost]")).toBeCloseTo(await xOf('[data-node="2"]'), 0);

  await restartWith("0");
  expect(await textOf(page, ".caption")).toBe("? Mistake\nNot at the end");
  await restartWith("2");
  expect(await textOf(page, ".caption")).toBe("Move 1 splits it");
  expect(await Promise.all(["highlight", "mark", "ghost"].map(count))).toEqual([1, 0, 0]);
  await restartWith("1");
  expect([await textOf(page, ".caption"), await count("highlight")]).toEqual(["On your own", 0]);
});

it("publishes no notes of a beat", async () => {
  const page = readFileSync(await pageOf(SCENE), "utf8");
  expect(page).toContain("Where to start?");
  expect(page).not.toContain("for the speaker");
});
