import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeEditor } from "../../src/run/editor-output.js";
import { found, slowInChromium } from "../support/browser.js";
import { gamereel } from "../support/command.js";
import { drawn } from "../support/editor.js";
import { folderWith } from "../support/folders.js";
import { SLOW } from "../support/tags.js";
import { session } from "./session.js";

const sum = (text) => createHash("sha256").update(text).digest("hex");

it.each([
  [["polytree", "-o", "a.html"], "holds no scene"],
  [["-o", "a.gif"], "must be a page"],
  [["-o", "a.html", "--open"], "--open is for serving"],
  [["-n", "4"], "-n needs a game's name"],
])("refuses editor %j", async (args, words) => {
  expect(await gamereel(["editor", ...args])).toMatchObject({ stderr: expect.stringContaining(words) });
});

it.each([
  ["index.html", "index.html"],
  ["index.html", "."],
  ["editor/main.js", "."],
  ["gamereel-editor.json", "."],
])("leaves a user's %s alone, and writes nothing to %s", async (name, output) => {
  const folder = folderWith({ [name]: "mine" });
  await expect(writeEditor(join(folder, output))).rejects.toThrow(`${join(folder, name)} exists`);
  expect([readFileSync(join(folder, name), "utf8"), readdirSync(folder).length]).toEqual(["mine", 1]);
});

it("replaces its earlier folder, and removes only its own stale files", SLOW, async () => {
  const listed = ["index.html", "editor/old.js", "editor/edited.js", "../outside.js"];
  const folder = folderWith({
    ...Object.fromEntries(listed.map((name) => [join("site", name), "old"])),
    "site/editor/edited.js": "mine",
    "site/editor/mine.js": "old",
    "site/gamereel-editor.json": JSON.stringify({
      version: 1,
      sha256: Object.fromEntries(listed.map((name) => [name, sum("old")])),
    }),
  });
  const site = join(folder, "site");
  await writeEditor(site);
  const left = [...listed, "editor/mine.js"].filter((name) => existsSync(join(site, name)));
  expect(left).toEqual(["index.html", "editor/edited.js", "../outside.js", "editor/mine.js"]);
  expect(readFileSync(join(site, "index.html"), "utf8")).toContain("editor/main.js");
  await writeEditor(site);
  writeFileSync(join(site, "index.html"), "mine");
  await expect(writeEditor(site)).rejects.toThrow("index.html exists");
});

it("replaces its earlier page", SLOW, async () => {
  const folder = folderWith({});
  await writeEditor(`${folder}/site/`);
  const path = join(folder, "site/index.html");
  const { bytes } = await writeEditor(path);
  expect([readFileSync(path).length, readFileSync(path).includes('id="parts"')]).toEqual([bytes, true]);
});

slowInChromium("serves the editor with its gallery, until Ctrl-C", async (visit) => {
  const { address, interrupt } = session({}, "editor", "--port=0");
  const page = await visit(await address());
  await found(page, ".card");
  await drawn(page);
  expect(await interrupt()).toBe(130);
});
