import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect } from "vitest";
import { parse } from "yaml";
import { renderText } from "../../../src/pipeline/from-text.js";
import { fixture } from "../../released/support.js";
import { eventually, found, slowInChromium, textIn } from "../../support/browser.js";
import { downloaded, drawn, drop, keptText, openEditor, pictured, press } from "../../support/editor.js";
import { folderWith } from "../../support/folders.js";

const STILL = { reducedMotion: true };
const asNotepadSaves = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

async function expectClean(page, text) {
  await drawn(page);
  expect(await keptText(page)).toBe(text);
  expect(await textIn(page, ".remarks")).toBe("");
}

slowInChromium("keeps a graph and a font with their scene, through a reload and a saved file", async (visit) => {
  const page = await openEditor(visit, "game: node-kayles # mine\nn: 4\ntitle: A\n", STILL);
  const [chooser] = await Promise.all([page.waitForFileChooser(), press(page, "Add a graph")]);
  await chooser.accept([join(folderWith({ "my graph.csv": asNotepadSaves("a,b\nb,c\n") }), "my graph.csv")]);
  await found(page, ".attached .file");
  await drop(page, { "wedge.ttf": readFileSync(fixture("wedge.ttf")) });
  const text = "game: node-kayles # mine\ntitle: A\ngraph: my graph.csv\nfont: wedge.ttf\n";
  await page.reload();
  await expectClean(page, text);

  await press(page, "Share a link");
  await found(page, "dialog[open]");
  expect(await textIn(page, "dialog")).toMatch("Send my graph.csv and wedge.ttf with it");
  await press(page, "Close");
  await press(page, "Your scenes");
  const saved = await downloaded(page, () => press(page, "Save to a file"));

  const elsewhere = await openEditor(visit, text, STILL);
  expect(await textIn(elsewhere, ".remarks")).toMatch("Drop my graph.csv on the page");
  await drop(elsewhere, { [saved.name]: saved.bytes });
  await expectClean(elsewhere, text);
  await press(elsewhere, "Stop using wedge.ttf");
  await expectClean(elsewhere, text.replace("font: wedge.ttf\n", ""));
});

slowInChromium("saves no file that the scene has stopped naming, and takes no two files for one", async (visit) => {
  const page = await openEditor(visit, "game: node-kayles # from class.csv\n", STILL);
  await drop(page, { "class.csv": "Ann,Ben\n" });
  await drop(page, { "anonymous class.csv": "a,b\n" });
  await press(page, "Your scenes");
  const saved = await downloaded(page, () => press(page, "Save to a file"));
  expect(Object.keys(unzipSync(saved.bytes))).toEqual(["anonymous class.csv", "shared-scene.yaml"]);

  const weeks = (second) => zipSync({ "1/g.csv": strToU8("a,b\n"), "2/g.csv": strToU8(second) });
  expect(await drop(page, { "weeks.zip": weeks("a,c\n") })).toMatch("Two files are called g.csv");
  expect(await drop(page, { "weeks.zip": weeks("a,b\n") })).toBe("The game is played on g.csv.");

  const talk = (...paths) => `game: node-kayles\nshots:\n${paths.map((path) => `  - graph: ${path}\n`).join("")}`;
  await drop(page, { "two.yaml": talk("1/g.csv", "2/g.csv"), "g.csv": "a,b\n" });
  await eventually(() => textIn(page, ".remarks")).toMatch("Cannot read both 1/g.csv and 2/g.csv");
  await drop(page, { "one.yaml": talk("g.csv", "./g.csv"), "g.csv": "a,b\n" });
  await expectClean(page, talk("g.csv", "./g.csv"));
});

slowInChromium("opens scenes and records as people save them, and refuses the rest by name", async (visit) => {
  const scene = "game: polytree\nn: 3\ntitle: Été\n";
  const page = await openEditor(visit, "game: sim\n", STILL);
  await drop(page, { "summer.YAML": asNotepadSaves(scene) });
  await expectClean(page, scene);
  await eventually(() => pictured(page)).toBe("Été");

  const [deck] = (await renderText(scene, "school.pptx")).files;
  await drop(page, { [deck.name]: deck.bytes });
  await expectClean(page, `${scene}template: school.pptx\n`);
  await press(page, "Undo");

  await drop(page, { "tree.txt": "a>b\nb>c\n" });
  await expectClean(page, "game: polytree\ntitle: Été\nposition: tree.txt\n");
  // A ring is no tree.
  await drop(page, { "ring.dot": "graph { a -- b -- c -- a }" });
  await expectClean(page, "game: node-kayles\ngraph: ring.dot\n");

  const record = {
    version: 1,
    game: "polytree",
    n: 3,
    moves: ["tail 0 1 2"],
    length: 1,
    finished: false,
    winner: null,
  };
  await drop(page, { "record.json": `\ufeff// saved\n${JSON.stringify(record)}` });
  expect(parse(await keptText(page))).toEqual({ version: 1, game: "polytree", n: 3, moves: ["tail 0 1 2"] });
  await drop(page, { "game.txt": asNotepadSaves("2+ 1(3)2\n1(4)2\n") });
  const opened = await keptText(page);
  expect(parse(opened)).toEqual({ game: "sprouts", moves: "2+ 1(3)2\n1(4)2\n" });

  const changedZip = Buffer.from(zipSync({ "scene.yaml": strToU8("game: sim\nseed: 1") }, { level: 0 }));
  changedZip.write("seed: 2", changedZip.indexOf("seed: 1"));
  for (const [name, contents, cause] of [
    ["edited.json", JSON.stringify({ ...record, length: 2 }), "says that length is 2"],
    ["old.yaml", Buffer.from(scene, "latin1"), "old.yaml:3:8  the file is not UTF-8"],
    ["scene.ts", "export default {}", "this page runs none"],
    ["photo.png", "not a picture", "photo.png is not a scene"],
    ["cut.zip", "PK", "cut.zip is damaged"],
    ["changed.zip", changedZip, "changed.zip is damaged"],
    ["none.csv", "", "none.csv is empty"],
  ]) {
    expect(await drop(page, { [name]: contents })).toMatch(cause);
  }
  await expectClean(page, opened);
  expect(await page.evaluate(() => localStorage.length)).toBe(4);
});
