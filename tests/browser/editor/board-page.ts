// The editor's board in a browser: where its things are, and what a hand does to them.
import { expect } from "vitest";
import { eventually } from "../../support/browser.js";
import { drawn, keptText, press } from "../../support/editor.js";

/** The middle of a shape on the screen, by a selector such as `[data-node="1"]`. */
export function middleOf(page, selector, index = 0) {
  const measure = (selector, index) => {
    const shapes = document.querySelector(".stage game-reel").shadowRoot.querySelectorAll(selector);
    const { x, y, width, height } = shapes[index].getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return page.evaluate(measure, selector, index);
}

export function stepOf(page) {
  return page.$eval(".stage game-reel", (player) => player.step);
}

export function hintOf(page) {
  return page.$eval(".tools .hint", (hint) => hint.textContent);
}

/** Waits until the board takes a gesture. */
export async function ready(page) {
  await drawn(page);
  await eventually(() => page.$eval(".tools", (tools) => tools.ariaBusy)).toBe("false");
}

export async function goTo(page, step) {
  await page.$eval(".stage game-reel", (player, step) => (player.step = step), step);
  await ready(page);
}

export async function choose(page, tool, step) {
  await press(page, tool);
  await page.$eval(".stage game-reel", (player) => player.scrollIntoView({ block: "center" }));
  await goTo(page, step);
}

/** Does something that changes the text, and gives that once the board has its picture. */
export async function written(page, act) {
  const before = await keptText(page);
  await act();
  const refusal = () => page.evaluate(() => document.querySelector(".tools .wrong")?.textContent);
  await eventually(async () => (await keptText(page)) !== before || Boolean(await refusal())).toBe(true);
  expect(await refusal()).toBeFalsy();
  await ready(page);
  return keptText(page);
}

export async function stroke(page, points, byFinger = false) {
  const [first, ...rest] = points;
  if (byFinger) {
    await page.touchscreen.touchStart(first.x, first.y);
    for (const { x, y } of rest) await page.touchscreen.touchMove(x, y);
    return page.touchscreen.touchEnd();
  }
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}
