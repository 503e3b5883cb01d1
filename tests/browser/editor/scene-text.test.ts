import { expect, it } from "vitest";
import { show } from "../../../src/browser/editor/preview.js";
import { SceneText } from "../../../src/browser/editor/text/scene-text.js";

function type(text, letters, at = text.state.doc.length) {
  for (const [index, insert] of [...letters].entries()) {
    const from = at + index;
    const typed = { changes: { from, insert }, selection: { anchor: from + 1 }, userEvent: "input.type" };
    text.dispatch([text.state.update(typed)]);
  }
}

it("undoes and redoes typing, edits and a new text in one order", () => {
  const text = new SceneText("n: 1\n");
  const seen = [text.text];
  for (const act of [
    () => type(text, "seed: 2\n"),
    () => text.edit([{ set: ["n"], to: 5 }, { remove: ["seed"] }]),
    () => text.replace("n: 9\n"),
  ]) {
    act();
    seen.push(text.text);
  }
  expect(seen).toEqual(["n: 1\n", "n: 1\nseed: 2\n", "n: 5\n", "n: 9\n"]);
  for (const index of [2, 1, 0, 0]) {
    text.undo();
    expect(text.text).toBe(seen[index]);
  }
  for (const index of [1, 2]) {
    text.redo();
    expect(text.text).toBe(seen[index]);
  }
  text.edit({ set: ["n"], to: 6 });
  expect(text.canRedo).toBe(false);
  text.load("n: 2\n");
  expect(text.canUndo).toBe(false);
});

it("takes all that is typed in a box as one step, which leaves no trace of the way there", () => {
  const before = "title: Old # mine\nn: 1\n";
  const text = new SceneText(before);
  for (const to of [undefined, "1", "1 game"]) text.edit({ set: ["title"], to }, "box");
  expect(text.text).toBe("title: 1 game # mine\nn: 1\n");
  text.undo();
  expect([text.text, text.canUndo]).toEqual([before, false]);
  text.redo();
  text.edit({ set: ["title"], to: "Later" }, "box");
  text.undo();
  expect(text.valueAt(["title"])).toBe("1 game");
});

it("knows the shot that the cursor is in", () => {
  const text = new SceneText("n: 1\nshots:\n  - n: 2\n    seed: 1\n  - n: 3\ntitle: A\n");
  const shots = [1, 2, 3, 4, 5, 6].map((line) => {
    text.goTo(line);
    return text.shot;
  });
  expect(shots).toEqual([undefined, undefined, 0, 0, 1, undefined]);
  text.reveal(["shots", 1]);
  expect(text.shot).toBe(1);
});

it.each([
  ["game: sim\nn: x\n", 2],
  ["game: polytree\nn: 4\nmoves: tail 0 9 9\n", 3],
  ["game: sim\nshots:\n  - n: 4\n  - n: 8\n    strategy: best\n", 5],
  ["game: sim\npanels:\n  - n: 4\n  - n: 4\n    highlight: 9\n", 5],
  ["game: polytree\nstory:\n  - say: a\n  - try:\n      - say: b\n      - play: tail 9 9 9\n", 6],
  ["game: sim\nmoves: 0-1\nseed: 4\n", 3],
  ["game: sim\nmaxDegree: 3\n", 2],
  ["game: sim\ngraph: missing.txt\n", 2],
  ["game: polytree\nn: 3\ncaption: '{count.x}'\n", 3],
  ["game: sprouts\nn: 99\n", 2],
  ["game: sim\nhighlight: 9\nshots:\n  - n: 4\n", 2],
  ["game: sim\nn: 4\ntitle: 0-9\nmoves: 0-9\n", 4],
  ["game: sim\nn: 4\ncaptions: { 40: late }\n", 3],
  ["game: sprouts\nplaces: 0,0; 4,0\ncurves: 0,0; 2,3\n", 3],
  // Its message has the word "n", which is not at fault.
  ["game: sim\nn: 8\nwinning: true\n", undefined],
])("finds the line of gamereel's problem with %j", async (yaml, line) => {
  const { problem, warnings } = await show(yaml, {});
  expect(new SceneText(yaml).showProblems([problem ?? warnings[0]])[0].line).toBe(line);
});
