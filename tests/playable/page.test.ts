// Playable pages in real browsers. Each test also fails on any error in the page, and on any request to the network.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { embedSnippet, play, render } from "gamereel";
import { expect, it } from "vitest";
import { eventually, inBothBrowsers, runFor, site } from "../support/browser.js";
import { folderWith, ROOT, scratch } from "../support/folders.js";
import { SLOW } from "../support/tags.js";
import { centreOf, dragThrough, game, listed, open, pageOf, press, QUICK, recordOf, textOf } from "./page.js";

inBothBrowsers(
  "an illegal move says why and changes nothing, and a finger draws on a phone",
  async (visit, browser) => {
    const viewport = { width: 360, height: 740, hasTouch: browser === "Chromium" };
    const scene = { game: "sprouts", n: 4, moves: "1(5)2", reader: "second", language: "fr", players: "Alice,<b>Bob" };
    const page = await open(visit, scene, { reducedMotion: true, viewport });
    const [one, two, three, four] = await Promise.all(
      [1, 2, 3, 4].map((spot) => centreOf(page, `[data-spot="${spot}"]`)),
    );
    const before = await recordOf(page);
    await dragThrough(page, [four, { x: one.x + 30, y: one.y - 40 }, { x: two.x, y: two.y - 40 }, two]);
    expect(await textOf(page, ".fault")).toContain("croiser");
    const reason = await game(page, (element) => element.move("5(6)5").catch(({ message }) => message));
    expect(reason).toContain("only one life");
    expect(await recordOf(page)).toEqual(before);

    await page.touchscreen.touchStart(four.x + 8, four.y + 8);
    await page.touchscreen.touchMove((four.x + three.x) / 2, four.y + 30);
    await page.touchscreen.touchMove(three.x - 5, three.y + 5);
    await page.touchscreen.touchEnd();
    await eventually(async () => (await recordOf(page)).moves.length).toBe(3);
    expect((await recordOf(page)).moves[1]).toBe("3(6)4");
    expect(await textOf(page, ".status")).toMatch(/^Alice .* À vous de jouer/);
    expect(await textOf(page, ".players")).toBe("Alice<b>Bob (vous)");
    expect(
      await page.evaluate(() => [document.documentElement.lang, document.documentElement.scrollWidth <= 360]),
    ).toEqual(["fr", true]);
  },
);

inBothBrowsers("the keyboard alone plays, with hints, the losing move, and undo", async (visit) => {
  // On a path of three nodes only the middle wins.
  const page = await open(visit, { game: "node-kayles", graph: "path:3" });
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("Tab", "Tab", "Tab", "Enter");
  await eventually(() => textOf(page, ".status")).toBe("Your move. 1 move wins.");
  await keys("Tab", "Tab", "Tab", "Enter");
  await eventually(() => listed(page)).toEqual(["1", "0", "2"]);
  expect(await listed(page, ".hinted")).toEqual(["1"]);
  await keys("Tab", "End", "Enter");
  await eventually(() => textOf(page, "[role=status]")).toContain("Move 1 lost the game.");
  expect(await recordOf(page)).toMatchObject({ moves: ["2", "0"], winner: "second" });
  await game(page, (element) => element.undo());
  await eventually(() => listed(page, ".hinted")).toEqual(["1"]);
  await keys("Enter");
  await eventually(() => textOf(page, ".status")).toContain("You win!");
});

inBothBrowsers("the opponent's curve is drawn after the picture has glided", async (visit) => {
  const page = await open(visit, { game: "sprouts", n: 3, reader: "second" }, { clock: true });
  const curves = () =>
    game(page, ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("[data-move]")].map((path) => path.getTotalLength()),
    );
  await eventually(async () => (await recordOf(page)).length).toBe(1);
  await runFor(page, 400);
  expect(await curves()).toEqual([]);
  await runFor(page, 400);
  const [part] = await curves();
  await runFor(page, 400);
  const [whole] = await curves();
  expect(part / whole).toBeGreaterThan(0.2);
  expect(part / whole).toBeLessThan(0.8);
});

inBothBrowsers("a site plays its own game and a puzzle with one script", async (visit) => {
  const folder = scratch();
  const overrides = { format: "playable", opponent: "human", n: 6 };
  const outputs = [
    ...(await render(join(ROOT, "scenes/chords.ts"), { output: join(folder, "chords.json"), overrides })),
    ...(await render(
      { kind: "puzzle", game: "polytree", n: 6, format: "playable" },
      { output: join(folder, "puzzle.json") },
    )),
  ];
  const snippet = embedSnippet("html", outputs, { from: folder });
  expect(snippet.match(/<script/g)).toHaveLength(1);
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${snippet}`,
  );
  const page = await visit(await site(folder), QUICK);
  await page.waitForFunction(() => [...document.querySelectorAll("game-play")].every(({ record }) => record));

  for (const node of [0, 3]) {
    const { x, y } = await centreOf(page, `[data-node="${node}"]`);
    await page.mouse.click(x, y);
  }
  expect((await recordOf(page)).moves).toEqual(["0-3"]);
  await game(page, (element) => Object.assign(element, { opponent: "best" }) && 0);
  await eventually(async () => (await recordOf(page)).length).toBe(2);

  await game(page, (element) => element.remove());
  expect(await textOf(page, ".status")).toContain("Find a winning move");
  await press(page, "[part=moves] summary");
  await press(page, ".hints");
  await eventually(async () => (await listed(page, ".hinted")).length).toBeGreaterThan(0);
  const moves = await listed(page);
  await press(page, ".hints");
  await game(page, (element, text) => element.move(text), moves.at(-1));
  await eventually(() => textOf(page, ".status")).toMatch(/^You lose.* Move \d+ lost the game/);
  await game(page, async (element, text) => element.undo().then(() => element.move(text)), moves[0]);
  await eventually(() => textOf(page, ".status")).toMatch(/That was right|You win/);
});

inBothBrowsers('"Save this game" gives the record', async (visit) => {
  const page = await open(visit, { game: "sim", n: 4, opponent: "human" });
  await game(page, (element) => Promise.all([element.move("0-1"), element.move("2 3")]));
  const saved = await game(page, ({ shadowRoot }) => {
    let link;
    HTMLAnchorElement.prototype.click = function () {
      link = this;
    };
    shadowRoot.querySelector(".save").click();
    return { name: link.download, text: decodeURIComponent(link.href.replace(/^data:[^,]*,/, "")) };
  });
  expect(saved.name).toBe("sim-game.json");
  expect(JSON.parse(saved.text)).toEqual(await play({ game: "sim", n: 4, moves: "0-1, 2-3" }));
});

inBothBrowsers("a strict site needs only workers from blobs, and is told so", async (visit) => {
  const folder = scratch();
  const outputs = await render({ game: "sim", n: 4, format: "playable" }, { output: join(folder, "sim.json") });
  const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
  writeFileSync(join(folder, "index.html"), head + embedSnippet("html", outputs, { from: folder }));
  const replyUnder = async (policy) => {
    const page = await visit(
      await site(folder, { "content-security-policy": `default-src 'self'; img-src 'self' data:; ${policy}` }),
      QUICK,
    );
    return game(page, (element) =>
      element.move("0-1").then(
        () => element.record.length,
        ({ message }) => message,
      ),
    );
  };
  expect(await replyUnder("worker-src blob:")).toBe(2);
  expect(await replyUnder("")).toContain("blob:");
});

it("keeps a Sprouts page within 130 KB gzipped", async () => {
  expect(gzipSync(readFileSync(await pageOf({ game: "sprouts", n: 6 }))).length).toBeLessThanOrEqual(130_000);
});

it.each([
  [{ game: "sprouts", n: 9, opponent: "human", maxMoves: 1 }, "limit of 8 spots"],
  [{ game: "brussels", n: 5, maxMoves: 1 }, "limit of 4 crosses"],
  [{ game: "polytree", n: 13 }, "limit of 12 nodes"],
  [{ game: "sprouts", n: 2, maxDegree: 4 }, "never ends"],
  [{ game: "sprouts", n: 1, moves: "1(2)1 1(3)2" }, "the game is over"],
  [{ text: "Hello" }, "needs a game"],
])("refuses %j", async (scene, reason) => {
  await expect(pageOf(scene)).rejects.toThrow(reason);
});

it("lets a random opponent play past the solver's reach, and offers no perfect one there", async () => {
  expect(readFileSync(await pageOf({ game: "polytree", n: 13, opponent: "random" }), "utf8")).toContain(
    '"solvable":false',
  );
});

const WIDE_GAME = `import { defineGame } from "gamereel";
export default { n: 5, game: defineGame({ name: "take", start: ({ n }) => n, play: (left, take) => left - take,
  moves: (left) => (left > 0 ? Array.from({ length: 260_000 }, () => 1) : []), formatMove: (_, take) => String(take),
  view: (_, stage) => stage.add({ kind: "circle", id: "a", x: 200, y: 200, r: 5, fill: "ink" }) }) };`;

inBothBrowsers("against a random opponent, hints are tried only when asked for", async (visit) => {
  const small = await open(visit, { game: "sim", n: 4, opponent: "random" });
  await press(small, ".hints");
  await eventually(() => textOf(small, ".status")).toContain("draw");

  // With a cycle, each of the millions of sets of standing edges is a position of its own.
  const position = `ground-a G, a-ground G, ${Array.from({ length: 22 }, (_, leaf) => `ground-n${leaf} G`)}`;
  const large = await open(visit, { game: "hackenbush", position, opponent: "random" });
  await press(large, ".hints");
  await eventually(() => textOf(large, ".status")).toContain("too large for hints");
  expect(await game(large, ({ shadowRoot }) => shadowRoot.querySelector(".hints").hidden)).toBe(true);
});

it("refuses a game of one's own that a browser could not solve", SLOW, async () => {
  await expect(pageOf(join(folderWith({ "scene.ts": WIDE_GAME }), "scene.ts"))).rejects.toThrow(
    "limit of 500,000 moves",
  );
});
