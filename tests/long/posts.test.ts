// The posts in scenes/, built as a blog would build them, and as finished pages.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renderMarkdown } from "gamereel";
import { expect, it } from "vitest";
import { eventually, inWebKit } from "../support/browser.js";
import { filesIn, ROOT, scratch } from "../support/folders.js";

/** Gives the post's blocks, and the folder that `output` was written into. */
async function built(name, output) {
  const source = join(ROOT, "scenes", name);
  const folder = scratch();
  const warnings = [];
  await renderMarkdown(source, { output: join(folder, output), onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual([]);
  return { folder, blocks: readFileSync(source, "utf8").match(/^```gamereel$.*?^```$/gms) };
}

it.each(["polytree-game.md", "sprouts-lesson.md"])("builds %s, a picture a block, with no warning", async (name) => {
  const { folder, blocks } = await built(name, name);
  const pictures = [...readFileSync(join(folder, name), "utf8").matchAll(/^!\[.+\]\((.+)\)$/gm)].map(
    ([, file]) => file,
  );
  expect(pictures).toHaveLength(blocks.filter((block) => !/kind: table|format: playable/.test(block)).length);
  expect(filesIn(folder).filter((file) => !/play\./.test(file) && !file.endsWith(".json"))).toEqual(
    [...pictures, name].sort(),
  );
});

inWebKit("a shipped post is a page whose players run and whose pictures load", async (visit) => {
  const { folder, blocks } = await built("polytree-game.md", "a.html");
  expect(filesIn(folder)).toEqual(["a.html"]);
  const page = await visit(join(folder, "a.html"));
  const working = () => {
    // A tall proof is one picture in several pieces.
    const pictures = [...document.querySelectorAll(".light:has(img)")].filter((picture) =>
      [...picture.querySelectorAll("img")].every((piece) => piece.naturalWidth > 0),
    );
    const players = [...document.querySelectorAll("game-reel")].filter((one) => one.shadowRoot?.querySelector("svg"));
    return pictures.length + players.length + document.querySelectorAll("table").length;
  };
  await eventually(() => page.evaluate(working)).toBe(blocks.length);
});
