import { expect } from "vitest";
import { eventually, inBothBrowsers, slowInChromium, textIn, textsIn } from "../../support/browser.js";
import { drawn, keptText, noticeIn, openEditor, press } from "../../support/editor.js";

const SCENE = "# Mine\ngame: polytree\nn: 6 # six\nmoves: tail 0 1 5\n";

async function opened(visit, yaml) {
  const page = await openEditor(visit, yaml, { reducedMotion: true });
  await eventually(() => page.$(".cm-content")).toBeTruthy();
  return page;
}

const menu = (label) => `select[aria-label="${label}"]`;
const shownIn = (page, selector) => page.$eval(selector, ({ value }) => value);

async function withControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

inBothBrowsers("the form edits the text, says what it removes, and shares one undo", async (visit) => {
  const page = await opened(visit, SCENE);
  await page.type(".scene-form input", "No: 1");
  await eventually(() => keptText(page)).toBe(`${SCENE}title: "No: 1"\n`);
  await withControl(page, "z");
  await eventually(() => keptText(page)).toBe(SCENE);
  expect(await shownIn(page, ".scene-form input")).toBe("");

  await page.select(menu("Size"), "4 nodes");
  await eventually(() => keptText(page)).toBe("# Mine\ngame: polytree\nn: 4 # six\n");
  expect(await noticeIn(page)).toMatch(/your moves/);
  expect(await shownIn(page, menu("How it is played"))).toBe("At random");
  await page.click(".notice button");
  await eventually(() => keptText(page)).toBe(SCENE);
  expect(await shownIn(page, menu("Size"))).toBe("6 nodes");
});

slowInChromium("the text completes, marks a problem, and lets Tab leave", async (visit) => {
  const page = await opened(visit, SCENE);
  const top = () => page.$eval(".cm-editor", (editor) => editor.getBoundingClientRect().top);
  const before = await top();
  await page.focus(".cm-content");
  await withControl(page, "End");
  await page.keyboard.type("them");
  await eventually(() => textsIn(page, ".cm-completionLabel")).toEqual(["theme"]);
  await eventually(() => textsIn(page, ".cm-lintRange-error")).toEqual(["them"]);
  expect(await top()).toBe(before);
  await page.select(menu("Language"), "Deutsch");
  expect(await noticeIn(page)).toMatch(/Line 5/);
  expect(await shownIn(page, menu("Language"))).toBe("English");

  await page.click(".cm-completionLabel");
  await eventually(() => textsIn(page, ".cm-completionLabel")).toContain("dark");
  await page.keyboard.type("dark");
  await eventually(() => shownIn(page, menu("Colours"))).toBe("Dark");
  await eventually(() => textIn(page, ".scene-text > .hint")).toMatch(/^theme – light, dark/);
  await eventually(() => page.$(".cm-completionLabel")).toBe(null);
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.matches(".cm-content"))).toBe(false);
});

slowInChromium("in a talk, the form changes the chosen shot alone", async (visit) => {
  const talk = "game: polytree\nshots:\n  - text: Hello\n  - { title: Play, n: 4 }\n";
  const page = await opened(visit, talk);
  expect(await page.$eval(menu("Game"), ({ disabled }) => disabled)).toBe(true);
  await page.select(menu("Part of the talk"), "2. Play");
  await press(page, "Another random game");
  await eventually(() => keptText(page)).toBe(talk.replace("4 }", "4, seed: 2 }"));
  await drawn(page);
});
