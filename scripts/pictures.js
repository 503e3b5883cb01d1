// Remakes docs/pictures/ and docs/gallery.md from scenes/ and the editor: npm run pictures
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { embedSnippet, render } from "../dist/index.js";
import { launchChromium } from "../tests/support/chromium.js";

/** A deck is too long for a GIF, so some of its slides stand for it. */
const SLIDES = { "polytree-game": [2, 42, 64], "sprouts-lesson": [4, 14, 27] };
const SHEETS = { "sprouts-worksheet": { path: "pictures/sprouts-worksheet.png", format: "handout" } };

const OPENING = `# Gallery

Each heading links to the scene that made its picture. To start from a \`.yaml\` or \`.json\` one, drop it on
[the editor](guides/editor.md). The two talks are also [posts](guides/post.md):
[The polytree game](../scenes/polytree-game.md) and [A Sprouts lesson](../scenes/sprouts-lesson.md).`;

const EDITED_SCENE = `game: sprouts
n: 3
strategy: longest
title: At most $3n-1$ moves
caption: "Lives left: {count.lives}"
`;
const EDITED_STEP = 6;

async function sectionOf(file) {
  const name = basename(file, extname(file));
  const output =
    SLIDES[name]?.map((at) => ({ path: `pictures/${name}-${at}.png`, at })) ?? SHEETS[name] ?? `pictures/${name}.gif`;
  // Skia is the same on every machine, so a remake changes only what has really changed.
  const made = await render(`../scenes/${file}`, { output, canvas: "skia" });
  return `## [${file}](../scenes/${file})\n\n${embedSnippet("markdown", made)}`;
}

async function drawGallery() {
  const sections = [OPENING];
  for (const file of readdirSync("../scenes").sort()) {
    if (extname(file) !== ".md" && !file.startsWith("_")) sections.push(await sectionOf(file));
  }
  writeFileSync("gallery.md", `${sections.join("\n\n")}\n`);
}

async function photographEditor(browser) {
  const folder = mkdtempSync(join(tmpdir(), "gamereel-pictures-"));
  try {
    const editor = join(folder, "editor.html");
    execFileSync(process.execPath, ["../dist/cli.js", "editor", "-o", editor]);
    const page = await browser.newPage();
    await page.setViewport({ width: 1200, height: 660 });
    await page.goto(`${pathToFileURL(editor)}#1:${deflateRawSync(EDITED_SCENE).toString("base64url")}`);
    for (const part of [".view[aria-busy=false]", ".cm-line", ".tools input:enabled"]) await page.waitForSelector(part);
    await page.$eval(".view game-reel", (player, step) => (player.step = step), EDITED_STEP);
    await page.screenshot({ path: "pictures/editor.png" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

process.chdir(fileURLToPath(new URL("../docs", import.meta.url)));
// Without Chromium, this fails before any picture is removed. With no motion, the player stays on its step.
const browser = await launchChromium({ reducedMotion: true });
try {
  rmSync("pictures", { recursive: true, force: true });
  await drawGallery();
  await photographEditor(browser);
} finally {
  await browser.close();
}
