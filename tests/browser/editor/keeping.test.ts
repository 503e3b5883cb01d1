// Nothing is lost: through a closed tab, a second tab, a link, a deletion, or storage that refuses.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fixture, frozen } from "../../released/support.js";
import { eventually, found, slowInChromium, textIn } from "../../support/browser.js";
import {
  downloaded,
  drawn,
  drop,
  editorAddress,
  keptText,
  noticeIn,
  openEditor,
  pictured,
  press,
  shownText,
  typeAtEnd,
} from "../../support/editor.js";

const SCENE = "game: polytree\nn: 3\nmoveTime: 0\n";
const STILL = { reducedMotion: true };

const keptTexts = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .map((entry) => JSON.parse(entry).text)
      .sort(),
  );

slowInChromium("keeps the last keystroke before a tab closes, and a link replaces nothing", async (visit) => {
  const address = await editorAddress();
  const first = await openEditor(visit, SCENE, { address, ...STILL });
  await typeAtEnd(first, "#a");
  await first.close();

  const page = await openEditor(visit, SCENE, { address, ...STILL });
  await typeAtEnd(page, "#b");
  await page.reload();
  expect(await shownText(page)).toBe(`${SCENE}#b`);
  expect(await keptTexts(page)).toEqual([`${SCENE}#a`, `${SCENE}#b`]);
});

slowInChromium("follows another tab, and keeps both versions where their edits cross", async (visit) => {
  const address = await editorAddress();
  // A tab that is frozen, or a moment late, has not heard of the other's edit.
  const prepare = () => addEventListener("storage", (event) => window.isDeaf && event.stopImmediatePropagation());
  const one = await openEditor(visit, SCENE, { address, prepare, ...STILL });
  await typeAtEnd(one, "#1");
  const two = await openEditor(visit, undefined, { address, prepare, ...STILL });
  await typeAtEnd(two, "2");
  await eventually(() => shownText(one)).toBe(`${SCENE}#12`);
  expect(await keptTexts(one)).toEqual([`${SCENE}#12`]);

  await two.evaluate(() => (window.isDeaf = true));
  await typeAtEnd(one, "a");
  await eventually(() => keptTexts(two)).toEqual([`${SCENE}#12a`]);
  await typeAtEnd(two, "b");
  expect(await noticeIn(two)).toMatch("Both versions are kept");
  expect(await keptTexts(two)).toEqual([`${SCENE}#12a`, `${SCENE}#12b`]);

  // A write that began before the other tab's had arrived.
  const { id } = await one.evaluate(() => history.state);
  await two.evaluate((key) => {
    const entry = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...entry, text: entry.text.replace(/a$/, "c"), revision: "late" });
  }, `gamereel.scene.${id}`);
  await eventually(() => keptTexts(one)).toEqual(["a", "b", "c"].map((last) => `${SCENE}#12${last}`));
  expect(await keptText(one)).toBe(`${SCENE}#12a`);
});

slowInChromium("names, saves, deletes and restores a scene, which an example leaves alone", async (visit) => {
  const page = await openEditor(visit, SCENE, STILL);
  await page.click(".naming input", { count: 3 });
  await page.keyboard.type("Year 9: trees");
  await press(page, "Examples");
  await press(page, "Hackenbush");
  await press(page, "Your scenes");
  const { name, bytes } = await downloaded(page, () => press(page, "Save Year 9: trees to a file"));
  expect([name, `${bytes}`]).toEqual(["year-9-trees.yaml", SCENE]);

  await press(page, "Delete Year 9");
  await page.reload();
  expect(await shownText(page)).toMatch("hackenbush");
  await press(page, "Your scenes");
  await press(page, "Restore Year 9");
  await press(page, "Year 9");
  expect(await shownText(page)).toBe(SCENE);

  await press(page, "Your scenes");
  for (const button of ["Delete Year 9", "Delete these for good", "Delete for good"]) await press(page, button);
  expect(await keptTexts(page)).toEqual([]);
});

slowInChromium("says that storage is full, and keeps the work once there is room", async (visit) => {
  const page = await openEditor(visit, SCENE, STILL);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch {}
    }
  });
  await typeAtEnd(page, "#a");
  expect(await textIn(page, ".banner")).toMatch("storage is full");
  await page.evaluate(() => localStorage.clear());
  await typeAtEnd(page, "b");
  expect(await textIn(page, ".banner")).toBe("");
  expect(await keptTexts(page)).toEqual([`${SCENE}#ab`]);
});

slowInChromium("says that storage is blocked, and holds the work while the page is open", async (visit) => {
  const prepare = () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  };
  const page = await openEditor(visit, "game: node-kayles\n", { prepare, ...STILL });
  await drop(page, { "path.csv": "a,b\nb,c\n" });
  expect(await textIn(page, ".banner")).toMatch("does not let the page keep anything");
  for (const button of ["Examples", "Hackenbush", "Your scenes", "Shared scene"]) await press(page, button);
  await drawn(page);
  expect(await shownText(page)).toBe("game: node-kayles\ngraph: path.csv\n");
  expect(await textIn(page, ".remarks")).toBe("");
});

slowInChromium("opens a stored link, and a stored scene with its file", async (visit) => {
  const address = await editorAddress();
  const hash = readFileSync(fixture("editor/link.txt"), "utf8").trim();
  const page = await visit(address, { hash, ...STILL });
  await eventually(() => pictured(page)).toBe("Ève’s game");

  await page.evaluate(async ({ entries, files }) => {
    Object.assign(localStorage, entries);
    const opening = indexedDB.open("gamereel");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    await new Promise((opened) => (opening.onsuccess = opened));
    const writing = opening.result.transaction("files", "readwrite");
    for (const [key, bytes] of Object.entries(files)) writing.objectStore("files").put(new Uint8Array(bytes), key);
    await new Promise((written) => (writing.oncomplete = written));
  }, frozen("editor/store.json"));
  await page.goto(address);
  await eventually(() => pictured(page)).toBe("A kite");
  await found(page, "::-p-aria(Stop using kite.csv)");
  await press(page, "Your scenes");
  await found(page, "::-p-aria(Restore Old try)");
});
