import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { play, render } from "gamereel";
import { describe, expect, it } from "vitest";
import { starterScene } from "../../src/run/starter.js";
import { centreOf, game, open, recordOf } from "../playable/page.js";
import { eventually, slowInChromium } from "../support/browser.js";
import { gamereel } from "../support/command.js";
import { scratch } from "../support/folders.js";
import { SLOW } from "../support/tags.js";

it.each(["a.ts", "a.yaml"])("gives %s a title that TeX can be typed into, and no caption of the move", async (name) => {
  const path = join(scratch(), name);
  const starter = await starterScene(name);
  writeFileSync(path, starter.replace(/(title: \D*?)Polytree game/, "$1At most $$\\alpha \\times n$$ moves"));
  const outputs = await render(path, { output: `${path}.svg` });
  expect(outputs[0].title).toMatch(/^At most .*(α ?×|alpha \\times)/);
  expect(starter).not.toContain("{description}");
});

describe("the starter for a game of one's own", () => {
  const written = async (name) => {
    const path = join(scratch(), name);
    writeFileSync(path, await starterScene(name, "own"));
    return path;
  };

  it.each(["mine.ts", "mine.js"])("%s passes checkGame, which it calls, and renders", async (name) => {
    const path = await written(name);
    const [still] = await render(path, { output: `${path}.svg` });
    expect(still.title).toMatch(/^Arc Kayles/);
  });

  it("is stopped by checkGame once its key is wrong", async () => {
    const path = await written("mine.ts");
    writeFileSync(path, readFileSync(path, "utf8").replace("symmetricKey(graph, { nodes: free })", '"same"'));
    await expect(play(path)).rejects.toThrow(/key/);
  });

  // On a path it is Dawson's Kayles, OEIS A002187 moved on by one.
  it("has the published nimbers", SLOW, async () => {
    const path = await written("mine.ts");
    const nimbers = [];
    for (const n of [4, 5, 6]) {
      const { stdout } = await gamereel(["analyze", path, "--graph", `path:${n}`, "--only", "nimber", "--json"]);
      nimbers.push(JSON.parse(stdout)[0].nimber);
    }
    expect(nimbers).toEqual([2, 0, 3]);
  });

  slowInChromium("makes a playable page that teaches its rules, and takes a tap on an edge", async (visit) => {
    const page = await open(visit, await written("mine.ts"));
    expect(await game(page, ({ shadowRoot }) => shadowRoot.textContent)).toContain("In turn, take an edge");
    const { x, y } = await centreOf(page, '[data-edge="1-2"]');
    await page.mouse.click(x, y);
    await eventually(async () => (await recordOf(page)).moves.length).toBe(2);
    expect((await recordOf(page)).moves[0]).toBe("1-2");
  });

  it("must be a script", async () => {
    await expect(starterScene("mine.yaml", "own")).rejects.toThrow("a game of your own is a script");
  });
});
