// The editor as a teacher meets it: the gallery, downloads, links, and the layout.
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { GAMES } from "../../../src/games/registry.js";
import { eventually, found, inChromium, slowInChromium, textIn, textsIn } from "../../support/browser.js";
import {
  DESKTOP,
  downloaded,
  drawn,
  editorAddress,
  linkTo,
  noticeIn,
  openEditor,
  PHONE,
  pictured,
  press,
  shownText,
  typeAtEnd,
} from "../../support/editor.js";

const SMALL = "game: polytree\nn: 3\nsize: 240x200\nmoveTime: 0\n";

const gifSize = (bytes) => `${bytes.toString("latin1", 0, 6)} ${bytes.readUInt16LE(6)}x${bytes.readUInt16LE(8)}`;
const boxesIn = (page) => page.$$eval("dialog textarea", (boxes) => boxes.map(({ value }) => value));

inChromium("opens on the gallery, gives a GIF in two clicks, and sends nothing", async (visit) => {
  const address = await editorAddress();
  const page = await visit(address, { viewport: DESKTOP, reducedMotion: true });
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url().replace(address, "")}`));
  await page.reload();
  await press(page, "Hackenbush");
  const { name, bytes } = await downloaded(page, () => press(page, "Download GIF"));
  expect([name, gifSize(bytes)]).toEqual(["hackenbush.gif", "GIF89a 640x480"]);

  await press(page, "Put it in a blog");
  const [markdown, html] = await boxesIn(page);
  expect(markdown).toMatch(/^!\[Hackenbush.*\]\(hackenbush\.gif\)$/);
  expect(html).toMatch(/^<img src="hackenbush\.gif"/);
  expect(requests).toContain("GET editor/main.js");
  // The editor's own parts, with nothing added to their addresses.
  expect(requests.filter((one) => !/^GET ((editor|assets|browser)\/[\w./-]+|(data|blob):.*|)$/.test(one))).toEqual([]);
});

slowInChromium("has an example of each game, each with a picture and no remark", async (visit) => {
  const page = await openEditor(visit, undefined, { viewport: { width: 1280, height: 1400 }, reducedMotion: true });
  const cards = () => page.$$eval("example-reel", (reels) => reels.map((reel) => [reel.step > 0, reel.paused]));
  // With less motion, each rests on its end.
  await eventually(cards).toEqual(Array(12).fill([true, true]));
  const games = new Set();
  const names = await page.$$eval(".card button", (buttons) => buttons.map((one) => one.firstChild.data));
  // The two talks at the end are long, and the tests of scenes/ render them.
  for (const name of names.slice(0, -2)) {
    await press(page, "Examples");
    await press(page, name);
    await drawn(page);
    expect([name, await textIn(page, ".remarks")]).toEqual([name, ""]);
    games.add(/game: ([\w-]+)/.exec(await shownText(page))[1]);
  }
  expect(games).toEqual(new Set(GAMES.map(({ name }) => name)));
});

slowInChromium("keeps the downloads in view on a phone, and nothing runs off its side", async (visit) => {
  const page = await openEditor(visit, SMALL, { viewport: PHONE, dark: true, reducedMotion: true });
  await shownText(page);
  const canTap = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return height >= 44 && button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  for (const tab of ["Edit", "Examples", "Your scenes"]) {
    await press(page, tab);
    for (const top of [0, 9999]) {
      await page.evaluate((top) => scrollTo(0, top), top);
      for (const name of ["Download GIF", "Download PowerPoint"]) {
        expect(await page.$eval(`::-p-aria(${name})`, canTap)).toBe(true);
      }
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  }
});

slowInChromium("gives a PowerPoint deck by the keyboard alone", async (visit) => {
  const page = await openEditor(visit, undefined, { reducedMotion: true });
  await found(page, ".card");
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const reach = async (name, key = "Tab") => {
    for (let presses = 0; presses < 40 && !(await focused()).startsWith(name); presses++)
      await page.keyboard.press(key);
    expect(await focused()).toContain(name);
  };
  await reach("Node Kayles");
  await page.keyboard.press("Enter");
  expect(await focused()).toBe("Edit");
  await page.keyboard.down("Shift");
  await reach("Download PowerPoint");
  await page.keyboard.up("Shift");
  const { name, bytes } = await downloaded(page, () => page.keyboard.press("Enter"));
  expect(name).toBe("node-kayles.pptx");
  expect(Object.keys(unzipSync(bytes))).toContain("ppt/slides/slide2.xml");
});

slowInChromium("downloads with the scene's own settings, and several files as a zip", async (visit) => {
  const page = await openEditor(
    visit,
    `${SMALL}output: [{ path: a.png, size: 99x99 }, { path: a.gif, size: 300x220 }]\n`,
  );
  expect(gifSize((await downloaded(page, () => press(page, "Download GIF"))).bytes)).toBe("GIF89a 300x220");
  await press(page, "More downloads");
  const { name, bytes } = await downloaded(page, () => press(page, "Every frame"));
  expect(name).toBe("shared-scene.zip");
  await press(page, "More downloads");
  // Only video depends on the browser.
  expect((await textsIn(page, "dialog :disabled")).filter((choice) => !choice.includes("video"))).toEqual([]);
  expect(Object.keys(unzipSync(bytes))).toContain("shared-scene/frame-0000.png");
});

slowInChromium("shows a download's progress, and cancels it", async (visit) => {
  const page = await openEditor(visit, "game: polytree\nn: 12\nsize: 2000x2000\nmoveTime: 60\n", {
    reducedMotion: true,
  });
  await press(page, "Download GIF");
  await eventually(() => page.$eval(".notice progress", ({ position }) => position)).toBeGreaterThan(0);
  await press(page, "Cancel");
  await eventually(() => noticeIn(page)).toBe("The download was cancelled.");
});

slowInChromium("stops a long search from a link, and gives its text to mend", async (visit) => {
  const text = "game: sprouts\nn: 7\nstrategy: best\n";
  const page = await visit(await editorAddress(), { viewport: DESKTOP, hash: linkTo(text) });
  await press(page, "Stop");
  expect(await textIn(page, ".remarks")).toMatch("the drawing was stopped");
  expect(await shownText(page)).toBe(text);
});

slowInChromium("keeps the last good picture through a problem, and leads to its line", async (visit) => {
  const page = await openEditor(visit, `${SMALL}title: Good\n`);
  await typeAtEnd(page, "seed: many");
  await drawn(page);
  expect(await textIn(page, ".remark.wrong")).toMatch(/^Problem: seed .*Go to line 6$/);
  expect(await pictured(page)).toBe("Good");
  await press(page, "Your scenes");
  await press(page, "Go to line 6");
  expect(await page.evaluate(() => document.activeElement.matches(".cm-content"))).toBe(true);
  await expect(downloaded(page, () => press(page, "Download GIF"))).rejects.toThrow(/GIF could not be made.*seed/);
});

slowInChromium("shares a link, refuses a damaged one, and leaves a user's markup as text", async (visit) => {
  const markup = "<img src=x><i>a</i>";
  const text = `${SMALL}title: "${markup}"\n`;
  const page = await openEditor(visit, text);
  await page.type(".naming input", markup);
  await press(page, "Share a link");
  expect(await (await found(page, "dialog .remark")).evaluate((one) => one.textContent)).toMatch("others cannot open");
  const [link] = await boxesIn(page);
  await press(page, "Close");
  await press(page, "Your scenes");
  expect(await textIn(page, ".scenes")).toContain(markup);
  expect(await page.$$("img, i")).toEqual([]);

  await page.goto(link.slice(0, -8));
  await eventually(() => noticeIn(page)).toMatch("damaged or cut short");
  expect(await pictured(page)).toBe(markup);
  await page.goto(link.replace(/#.*/, linkTo(`${SMALL}title: Other\n`)));
  await eventually(() => pictured(page)).toBe("Other");
  await page.goto(link);
  await eventually(() => shownText(page)).toBe(text);
});
