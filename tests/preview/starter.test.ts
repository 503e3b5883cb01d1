import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { play, render } from "gamereel";
import { describe, expect, it } from "vitest";
import { starterScene } from "../../src/run/starter.js";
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

  it("makes a playable page that teaches its rules", SLOW, async () => {
    const path = await written("mine.ts");
    const warnings = [];
    const options = { overrides: { format: "playable" }, onWarning: (text) => warnings.push(text) };
    await render(path, { ...options, output: `${path}.html` });
    expect(readFileSync(`${path}.html`, "utf8")).toContain("In turn, take an edge");
    expect(warnings).toEqual([]);
  });

  it("must be a script", async () => {
    await expect(starterScene("mine.yaml", "own")).rejects.toThrow("a game of your own is a script");
  });
});
