import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SLOW } from "../../support/tags.js";
import { Author } from "./board-edits.js";

const SIM = "game: sim\nn: 5\n";

describe("a move by hand", () => {
  it("goes on the end of the written moves, in their form, and keeps the comments", async () => {
    const listed = new Author(`${SIM}moves:\n  - 1-0 # the opening\n`).at(1);
    await listed.play("2-3");
    expect(listed.text).toBe(`${SIM}moves:\n  - 1-0 # the opening\n  - 2-3\n`);
    expect(listed.step).toBe(2);
    const typed = new Author(`${SIM}Moves: 1-0 2-3 # so far\n`).at(2);
    await typed.play("0-4");
    expect(await typed.lines()).toEqual(["", "0-1", "0-1 2-3", "0-1 2-3 0-4"]);
    expect(typed.text).toMatch(/Moves: 1-0 2-3.*0-4 # so far/);
  });

  it("becomes a variation, nested too, and what was said of later steps follows them", async () => {
    const author = new Author(`${SIM}moves: [0-1, 1-2, 2-3]\ncaptions: { 1: one, 3: three }\nhighlight: 4@2..3\n`);
    await author.at(1).play("0-4", "1-4");
    await author.at(2).play("2-4");
    expect(await author.lines()).toEqual([
      ...["", "0-1", "(0-1 0-4)", "((0-1 0-4 2-4))", "(0-1 0-4)", "(0-1 0-4 1-4)"],
      ...["0-1", "0-1 1-2", "0-1 1-2 2-3"],
    ]);
    expect(author.step).toBe(3);
    const [{ captions, highlight }] = (await author.result()).shots;
    expect(captions).toEqual({ 1: "one", 8: "three" });
    expect(highlight).toMatchObject([{ nodes: ["4"], at: { first: 7, last: 8 } }]);
  });

  it("cuts a beat in two, and each half keeps what belongs to it", async () => {
    const author = new Author(`${SIM}story: { play: "0-1, 1-2", say: Both, mark: "!", hold: 3 }\n`).at(1);
    await author.play("3-4");
    expect((await author.result()).shots[0].story).toEqual([
      { play: "0-1", say: "Both", mark: "!" },
      { try: [{ play: "3-4" }] },
      { play: "1-2", say: "Both", hold: 3 },
    ]);
  });

  it("is only shown where the text has it already, on the line or in a variation", async () => {
    const text = `${SIM}story: [0-1, { try: 3-4 }, { say: Now }, 1-2]\n`;
    const author = new Author(text);
    await author.at(1).play("1-2");
    expect([author.text, author.step]).toEqual([text, 5]);
    await author.at(4).play("3-4");
    expect([author.text, author.step]).toEqual([text, 2]);
  });

  it("takes over from a strategy, whose moves so far are written down", async () => {
    const author = new Author(SIM);
    const random = await author.lines();
    await author.at(2).play(random[3].split(" ")[2]);
    expect(await author.lines()).toEqual(random.slice(0, 4));

    const named = new Author(`${SIM}strategy: random\n`).at(1);
    const [{ text }] = await named.choices();
    await named.play(text);
    const lines = await named.lines();
    expect(lines[2]).toBe(`${random[1]} ${text}`);
    expect(lines.length).toBeGreaterThan(5);
  });

  it("leaves a strategy's game whole where the text speaks of its later moves", async () => {
    const author = new Author(`${SIM}captions: { 4: four }\n`).at(1);
    const random = await author.lines();
    const { text } = (await author.choices()).find(({ text }) => !random[2].endsWith(text));
    await author.play(text);
    expect(await author.lines()).toEqual([...random.slice(0, 2), `(${random[1]} ${text})`, ...random.slice(1)]);
    expect(author.text).toContain("6: four");
  });

  it("changes only the shot and the panel that it is made in", async () => {
    const author = new Author(`${SIM}moves: [0-1, 1-2]\nshots:\n  - { title: Hello }\n  - { panels: 2 }\n  - {}\n`);
    await author.at(2, 1).play("3-4");
    const plain = ["", "0-1", "0-1 1-2"];
    expect(await author.lines(1, 1)).toEqual(["", "0-1", "(0-1 3-4)", "0-1", "0-1 1-2"]);
    expect([await author.lines(1, 0), await author.lines(2)]).toEqual([plain, plain]);
    expect(author.step).toBe(3);
  });

  it("comes into view in a still and in a range", async () => {
    for (const part of ["kind: still\nat: 1", "kind: still", "range: 1..1"]) {
      const author = new Author(`${SIM}moves: [0-1, 1-2]\n${part}\n`).at(part.startsWith("range") ? 1 : 0);
      await author.play("3-4");
      expect((await author.result()).timeline.steps[author.step].description, part).toMatch(/3.* 4/);
    }
  });

  it("keeps what a record's heading gave", async () => {
    const author = new Author("game: sprouts\nmoves: 2- 1(3)2 1(4)2\n").at(1);
    const { text } = (await author.choices()).at(-1);
    await author.play(text);
    const { played } = (await author.result()).slides[0].boards[0];
    expect(played.setup).toMatchObject({ n: 2, misere: true });
    expect(played.moves).toHaveLength(2);
  });

  it("drops the summary of a record that it goes on with", async () => {
    const author = new Author(`${SIM}moves: [0-1]\nlength: 1\nfinished: false\nwinner: null\n`).at(1);
    await author.play("1-2");
    expect(author.text).toBe(`${SIM}moves: [0-1, 1-2]\n`);
  });

  it("is refused where it would lose written moves, or have no place", async () => {
    const refusals = {
      "moves: 0-1, 1-2, 2-3\nmaxMoves: 2": /maxMoves may hide/,
      "n: 4\nmoves: 0-1, 1-2\nannotate: true": /annotate writes/,
    };
    for (const [fields, reason] of Object.entries(refusals))
      await expect(new Author(`game: sim\n${fields}\n`).at(2).play("0-3")).rejects.toThrow(reason);
  });
});

const SCENES = [
  "game: polytree\nn: 5\n",
  "game: sim\nn: 5\nstory: [{ play: random, count: 3, say: Three }]\n",
  "game: node-kayles\ngraph: cycle:9\nstrategy: best\n",
  "game: hackenbush\nmoves: 3 10\n",
  "game: sprouts\nn: 2\n",
  "game: brussels\nn: 1\n",
];

it.each(SCENES)("writes any moves so that they play again, and loses none: %j", SLOW, async (scene) => {
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 5, maxLength: 5 });
  const property = fc.asyncProperty(picks, async (picks) => {
    const author = new Author(scene);
    const bare = (line) => line.replace(/^\(+/, "").replace(/\)+$/, "");
    const made = [];
    for (const [where, which] of picks) {
      const before = await author.lines();
      const from = bare(before[author.at(where % before.length).step]);
      const choices = await author.choices();
      if (choices.length === 0) continue;
      const { text } = choices[which % choices.length];
      await author.play(text);
      const after = (await author.lines()).map(bare);
      // A curve may be written from either end.
      const sorted = (line) => String([...line].sort());
      expect(sorted(after[author.step])).toBe(sorted(`${from} ${text}`.trim()));
      made.push(after[author.step]);
      expect(after).toEqual(expect.arrayContaining(made));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 2 });
});
