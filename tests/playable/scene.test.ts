// What a scene adds to a playable page, and what the page keeps steady.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { render } from "gamereel";
import { expect, it } from "vitest";
import { readingIn } from "../../src/formats/page/playable/readings.js";
import { eventually, found, inBothBrowsers, runFor } from "../support/browser.js";
import { scratch } from "../support/folders.js";
import { centreOf, dragThrough, game, open, pageOf, press, recordOf, textOf } from "./page.js";

const PHONE = { reducedMotion: true, viewport: { width: 360, height: 740 } };
const play = (page, ...moves) =>
  game(page, (element, texts) => Promise.all(texts.map((text) => element.move(text))), moves);
const boxOf = (page, selector) =>
  game(page, ({ shadowRoot }, which) => shadowRoot.querySelector(which).getBoundingClientRect().toJSON(), selector);

inBothBrowsers("the author's words, highlights and meter show, in text of 12 pixels or more", async (visit) => {
  const shots = [
    { title: "Warm-up", text: "Take $n^2$ <b>nodes" },
    {
      game: "node-kayles",
      graph: "path:3",
      markdown: "- *One*\n- Two",
      caption: "{count.nodes} left",
      status: "Move {move}",
      meter: true,
      highlight: { nodes: [1], text: "the middle" },
    },
    { text: "The middle wins." },
  ];
  const page = await open(visit, { shots }, PHONE);
  expect(await textOf(page, "[part=text]")).toBe("Warm-upTake n² <b>nodesOneTwo");
  expect(await textOf(page, ".board")).toBe("the middleNodes left: 3 of 3");
  expect([await textOf(page, ".caption"), await textOf(page, ".remark")]).toEqual(["3 left", "Move 0"]);
  const halo = await centreOf(page, "[data-part=highlight]");
  expect(halo.x).toBeCloseTo((await centreOf(page, '[data-node="1"]')).x, 0);
  const leastText = ({ shadowRoot }) =>
    Math.min(
      ...[...shadowRoot.querySelectorAll(".board text")].map(
        (text) => text.getAttribute("font-size") * text.getScreenCTM().a,
      ),
    );
  await eventually(() => game(page, leastText)).toBeGreaterThanOrEqual(12);
  expect((await boxOf(page, ".below .text")).height).toBe(0);

  await play(page, "1");
  expect(await textOf(page, ".caption")).toBe("0 left");
  expect(await textOf(page, ".status")).toMatch(/^You win! .*The second player cannot move/);
  expect((await boxOf(page, ".below .text")).height).toBeGreaterThan(0);
});

inBothBrowsers("a reload goes on with the game, and a reader who cannot win may change sides", async (visit) => {
  const page = await open(visit, { game: "node-kayles", graph: "path:8" }, PHONE);
  await eventually(() => textOf(page, ".status")).toContain("your side always loses");
  const bar = await boxOf(page, ".undo");
  await play(page, "0");
  expect(await boxOf(page, ".undo")).toEqual(bar);
  const before = await recordOf(page);
  await page.goto(await page.evaluate(() => location.href));
  await found(page, "game-play >>> .frame");
  expect(await recordOf(page)).toEqual(before);

  await game(page, ({ shadowRoot }) =>
    Object.assign(shadowRoot.querySelector(".side"), { value: "second" }).dispatchEvent(new Event("change")),
  );
  await eventually(async () => (await recordOf(page)).length).toBe(1);
  expect(await textOf(page, ".players")).toContain("Second player (you)");
});

inBothBrowsers("a stroke counts while the reply still plays, and on a board that is turned", async (visit) => {
  const page = await open(visit, { game: "sprouts", n: 4, opponent: "human" }, { clock: true });
  await game(page, (element) => element.style.setProperty("transform", "rotate(90deg) scale(0.7)"));
  await play(page, "1(5)2");
  await runFor(page, 100);
  expect(await game(page, ({ shadowRoot }) => shadowRoot.querySelector(".board").ariaBusy)).toBe("true");
  const from = await centreOf(page, '[data-spot="3"]');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const to = await centreOf(page, '[data-spot="4"]');
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  expect((await recordOf(page)).moves).toEqual(["1(5)2", "3(6)4"]);
});

inBothBrowsers("a stroke outlives a change of the board's size", async (visit) => {
  const page = await open(visit, { game: "sprouts", n: 2, opponent: "human" });
  const from = await centreOf(page, '[data-spot="1"]');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await game(page, (element) => {
    element.style.width = "340px";
    return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  const to = await centreOf(page, '[data-spot="2"]');
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  expect((await recordOf(page)).moves).toEqual(["1(3)2"]);
});

inBothBrowsers("an exercise says whether its goal was reached, and shows an answer", async (visit) => {
  const page = await open(visit, { game: "node-kayles", graph: "path:5", goal: { moves: 3 } }, PHONE);
  expect(await textOf(page, ".task")).toContain("3 moves");
  await play(page, "1", "3");
  expect(await textOf(page, ".status")).toMatch(/missed the goal.*lasts 2 moves/);
  await game(page, (element) => element.restart());
  await play(page, "0", "2", "4");
  expect(await textOf(page, ".result")).toContain("You reached the goal");
  await press(page, ".answer");
  await eventually(() => textOf(page, ".result")).toContain("one answer");
  expect((await recordOf(page)).moves.toSorted()).toEqual(["0", "2", "4"]);
});

inBothBrowsers("a puzzle's wrong move is played out to its loss, and then pointed out", async (visit) => {
  const page = await open(visit, { kind: "puzzle", game: "node-kayles", graph: "path:9", moves: "0" }, PHONE);
  await play(page, "2");
  expect(await recordOf(page)).toMatchObject({ finished: true, winner: "first" });
  await eventually(() => textOf(page, ".status")).toContain("Move 2 lost the game.");
  await press(page, ".retry");
  expect((await recordOf(page)).moves).toEqual(["0"]);
  expect(await textOf(page, ".status")).toContain("The marked move loses");
});

inBothBrowsers("two people play the game that never ends", async (visit) => {
  const page = await open(visit, { game: "sprouts", n: 2, maxDegree: 4, opponent: "human" });
  await dragThrough(page, [await centreOf(page, '[data-spot="1"]'), await centreOf(page, '[data-spot="2"]')]);
  expect((await recordOf(page)).moves).toEqual(["1(3)2"]);
});

inBothBrowsers("past the solver's reach, a proved rule plays the side that it wins for", async (visit) => {
  await expect(pageOf({ game: "polytree", n: 20, reader: "second" })).rejects.toThrow("reader: first");
  const page = await open(visit, { game: "polytree", n: 20 });
  await play(page, "tail 0 1 2");
  expect((await recordOf(page)).length).toBe(2);
  expect([(await boxOf(page, ".side")).width, (await boxOf(page, ".opponent")).width]).toEqual([0, 0]);
});

it("publishes no notes, and takes captions for moves that are yet to be made", async () => {
  const scene = { game: "sim", n: 4, notes: "for the speaker", captions: { 5: "nearly there" } };
  const page = readFileSync(await pageOf(scene), "utf8");
  expect(page).toContain("nearly there");
  expect(page).not.toContain("for the speaker");
});

inBothBrowsers("a script's functions write the caption and the labels, and the title follows", async (visit) => {
  const mood = ["odd", "even"];
  const scene = {
    game: "node-kayles",
    graph: "path:4",
    opponent: "human",
    title: "After {move}",
    caption: ({ count }) => `$x^{${count.nodes}}$ is ${mood[(count.nodes + 1) % 2]}`,
    labels: ({ degree }) => `$d_${degree}$`,
  };
  const page = await open(visit, scene, PHONE);
  const shown = () => Promise.all([".title", ".caption", ".board"].map((part) => textOf(page, part)));
  expect(await shown()).toEqual(["After 0", "x⁴ is even", "d₁d₂d₂d₁"]);
  await play(page, "1");
  expect(await shown()).toEqual(["After 1", "x¹ is odd", "d₀"]);
});

it("leaves out a caption function that cannot be put in a page, and says why", async () => {
  const warnings = [];
  const options = { output: join(scratch(), "a.html"), onWarning: (warning) => warnings.push(warning) };
  await render({ game: "sim", n: 4, caption: () => `In ${process.cwd()}`, format: "playable" }, options);
  expect(warnings).toEqual([expect.stringMatching(/^caption has no effect.*process/)]);
  expect(readFileSync(options.output, "utf8")).not.toContain(process.cwd());
});

inBothBrowsers("the gauge says who is winning, through a mistake and its undoing", async (visit) => {
  const page = await open(visit, { game: "node-kayles", graph: "path:5", opponent: "human", winning: true }, PHONE);
  expect(await textOf(page, ".board")).toBe("First player is winningSecond player");
  // Of five nodes in a row, only the middle one wins.
  await play(page, "0");
  await eventually(() => textOf(page, ".board")).toMatch(/First player made a mistake.*Second player is winning/);
  await game(page, (element) => element.undo());
  await play(page, "2");
  await eventually(() => textOf(page, ".board")).toBe("First player is winningSecond player");
});

inBothBrowsers("the rules begin on a phone's first screen, and the way back shifts no control", async (visit) => {
  const scene = { game: "node-kayles", graph: "path:3", language: "fr" };
  const page = await open(visit, scene, { ...PHONE, viewport: { ...PHONE.viewport, hasTouch: true } });
  expect((await boxOf(page, ".lesson summary")).bottom).toBeLessThanOrEqual(740);
  await page.setViewport({ width: 1280, height: 800 });
  await found(page, "game-play >>> .frame");
  const boxes = () => Promise.all([".undo", ".restart", ".opponent", ".side"].map((part) => boxOf(page, part)));
  const before = await boxes();
  await play(page, "0");
  await eventually(async () => (await boxOf(page, ".retry")).width).toBeGreaterThan(0);
  expect(await boxes()).toEqual(before);
});

inBothBrowsers("the board stays in view on a phone while the keyboard goes through the moves", async (visit) => {
  const page = await open(visit, { game: "sprouts", n: 2, language: "es" }, PHONE);
  await game(page, ({ shadowRoot }) => shadowRoot.querySelector("[part=moves] summary").focus());
  await page.keyboard.press("Enter");
  await found(page, "game-play >>> .moves button");
  for (const key of ["Tab", "ArrowRight", "End"]) await page.keyboard.press(key);
  expect((await boxOf(page, ".board")).top).toBeGreaterThanOrEqual(0);
});

inBothBrowsers("a position that cannot be drawn is reported, and the opponent still replies", async (visit) => {
  const labels = ({ move }) => (move === 1 && typeof document !== "undefined" ? null.text : "x");
  const page = await open(visit, { game: "node-kayles", graph: "path:7", labels }, PHONE);
  await play(page, "0");
  expect((await recordOf(page)).length).toBe(2);
  expect(await textOf(page, ".fault")).toContain("the labels function failed at move 1");
});

it("tells of a highlight that names nothing on the board", async () => {
  const warnings = [];
  const options = { output: join(scratch(), "a.html"), onWarning: (warning) => warnings.push(warning) };
  await render({ game: "sim", n: 4, highlight: "9", format: "playable" }, options);
  expect(warnings).toEqual([expect.stringContaining('"9"')]);
});

inBothBrowsers("a talk shows a game that is over, and plays an endless one at random", async (visit) => {
  const shots = [
    { n: 1, moves: "1(2)1 1(3)2", caption: "The end" },
    { n: 1, maxDegree: 4, maxMoves: 1 },
  ];
  const page = await open(visit, { game: "sprouts", players: "Ann, Bo", shots }, PHONE);
  expect([await textOf(page, ".caption"), await textOf(page, ".result")]).toEqual(["The end", "Bo wins. "]);
  const controls = ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("button,select,summary")].filter((one) => one.checkVisibility()).length;
  expect(await game(page, controls)).toBe(1);
  await page.focus("game-play >>> select.title");
  await page.keyboard.press("ArrowDown");
  await eventually(() => game(page, (element) => element.opponent)).toBe("random");
  await game(page, (element) => element.move("1(2)1"));
  expect(await game(page, (element) => element.record.moves.length)).toBe(2);
});

it("can read a function's formulas with any numbers, and those of a rare position", async () => {
  const caption = ({ move }) => (move === 99 ? `$\\alpha_${move}$` : `$\\frac{${move}}{7} \\le 2^{${move}}$`);
  const html = readFileSync(await pageOf({ game: "sim", n: 3, opponent: "human", caption }), "utf8");
  const { readings } = JSON.parse(/application\/json">(.*?)<\/script>/s.exec(html)[1]);
  expect(readingIn(readings, "\\frac{31}{7} \\le 2^{450}")).toBe("31/7 ≤ 2⁴⁵⁰");
  expect(readingIn(readings, "\\alpha_8")).toBe("α₈");
});

it("says that a beat's times have no effect", async () => {
  const warnings = [];
  const story = [{ try: [{ play: "0", say: "No", moveTime: 2 }] }, { say: "Look", hold: 3 }];
  const options = { output: join(scratch(), "a.html"), onWarning: (warning) => warnings.push(warning) };
  await render({ game: "node-kayles", graph: "path:3", story, format: "playable" }, options);
  expect(warnings.map((warning) => /beat's (\w+) has no effect/.exec(warning)?.[1])).toEqual(["hold", "moveTime"]);
});

it("teaches with the same example where the scene draws its own curves", async () => {
  const loop = [
    [0, 0],
    [1, 1],
    [2, 0],
    [1, -1],
    [0, 0],
  ];
  const exampleOf = async (fields) => {
    const html = readFileSync(await pageOf({ game: "sprouts", n: 1, ...fields }), "utf8");
    return JSON.parse(/application\/json">(.*?)<\/script>/s.exec(html)[1]).starts[0].lesson.example;
  };
  const drawn = await exampleOf({ places: [[0, 0]], curves: [loop] });
  expect(drawn.tracks).toEqual((await exampleOf({})).tracks);
});
