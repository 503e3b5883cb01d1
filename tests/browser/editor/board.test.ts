import { expect } from "vitest";
import { distance } from "../../../src/base/geometry.js";
import { eventually, inBothBrowsers, slowInChromium } from "../../support/browser.js";
import { drawn, keptText, openEditor, PHONE, press } from "../../support/editor.js";
import { Author, arc } from "./board-edits.js";
import { choose, goTo, hintOf, middleOf, ready, stepOf, stroke, written } from "./board-page.js";

async function click(page, selector) {
  const { x, y } = await middleOf(page, selector);
  await page.mouse.click(x, y);
}

inBothBrowsers("a mouse plays a variation, marks its step and drags a node", async (visit) => {
  const page = await openEditor(visit, "game: sim\nn: 5\nmoves: [0-1, 1-2] # by hand\n");
  await choose(page, "Play moves", 1);
  await written(page, () => click(page, '[data-edge="3-4"]'));
  expect(await stepOf(page)).toBe(2);

  await choose(page, "Highlight", 2);
  await written(page, () => click(page, '[data-node="2"]'));
  await page.type(".tools input", "No: 3");
  await eventually(() => keptText(page)).toContain('{ play: 3-4, highlight: { nodes: [2] }, say: "No: 3" }');

  await choose(page, "Drag", 2);
  const [held, other] = await Promise.all([0, 3].map((node) => middleOf(page, `[data-node="${node}"]`)));
  const to = { x: held.x + 120, y: held.y + 10 };
  const text = await written(page, () => stroke(page, arc(held, to, 0, 2)));
  expect(distance(await middleOf(page, '[data-node="0"]'), to)).toBeLessThan(1.5);
  expect(distance(await middleOf(page, '[data-node="3"]'), other)).toBeLessThan(1);
  expect(await stepOf(page)).toBe(2);
  expect(text).toContain("# by hand");
  expect(await new Author(text).lines()).toEqual(["", "0-1", "(0-1 3-4)", "0-1", "0-1 1-2"]);
});

slowInChromium("a finger draws a curve, which stays as it was drawn", async (visit) => {
  const page = await openEditor(visit, "game: sprouts\nplaces: 0,0; 4,0\nbounds: -1,-2; 5,2\n", { viewport: PHONE });
  await choose(page, "Play moves", 0);
  const [from, to] = await Promise.all([1, 2].map((spot) => middleOf(page, `[data-spot="${spot}"]`)));
  const points = arc(from, to, 0.3, 12);
  const text = await written(page, () => stroke(page, points, true));
  expect(await new Author(text).lines()).toEqual(["", "1(3)2"]);
  expect(distance(await middleOf(page, '[data-spot="3"]'), points[6])).toBeLessThan(8);
});

slowInChromium("the keyboard alone plays moves, in the shot that the strip has opened", async (visit) => {
  const page = await openEditor(visit, "game: polytree\nn: 4\nshots:\n  - title: Hello\n  - { moves: [] }\n");
  await choose(page, "Play moves", 0);
  expect(await hintOf(page)).toMatch(/This shot is a card/);
  await page.focus(".shots button:last-child");
  await page.keyboard.press("Enter");
  await ready(page);
  await page.focus(".lists summary");
  await page.keyboard.press("Enter");
  await eventually(() => page.$(".lists button")).toBeTruthy();
  await page.keyboard.press("Tab");
  const focusedMove = () => page.evaluate(() => document.activeElement.value);
  const first = await focusedMove();
  await written(page, () => page.keyboard.press("Enter"));
  await page.keyboard.press("End");
  const second = await focusedMove();
  const text = await written(page, () => page.keyboard.press("Enter"));
  expect((await new Author(text).lines(1)).at(-1)).toBe(`${first} ${second}`);
  expect(await stepOf(page)).toBe(3);
});

slowInChromium("the last good picture writes nothing, and keeps its place", async (visit) => {
  const page = await openEditor(visit, "game: node-kayles\nn: 7\nmoves: [0]\n");
  await choose(page, "Play moves", 1);
  await page.click(".cm-line:last-child");
  await page.keyboard.type("[");
  await eventually(() => hintOf(page)).toMatch(/the board waits/);
  const broken = await keptText(page);
  await click(page, '[data-node="4"]');
  await goTo(page, 1);
  expect(await keptText(page)).toBe(broken);

  await press(page, "Undo");
  await drawn(page);
  await ready(page);
  expect(await stepOf(page)).toBe(1);
  expect(await written(page, () => click(page, '[data-node="6"]'))).toMatch(/moves: \[0, "?6"?\]/);
});
