import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, check, checkGame, defineGame, play, playAll, render } from "gamereel";
import { describe, expect, it } from "vitest";
import { chords } from "../../scenes/_chords.js";
import { cueAt, pictureAt } from "../../src/picture/sample.js";
import { hexAt, readPng } from "../support/decode.js";
import { scratch } from "../support/folders.js";
import { textsAt, timelineOf } from "../support/product.js";
import { SLOW } from "../support/tags.js";

const at = (timeline, time) => pictureAt(timeline, cueAt(timeline, time));

const GAME = { game: "polytree", n: 5, strategy: "longest" };
const TIMING = { lead: 1, moveTime: 0.5, pause: 0.25, hold: 2 };
const withoutIds = ({ shapes }) => shapes.map(({ id: _, ...shape }) => shape);
const idsAt = (timeline, cue, start) => pictureAt(timeline, cue).shapes.filter(({ id }) => id.startsWith(start));

describe("timing", () => {
  it("lasts lead + moves × (moveTime + pause) + hold, and longer by each held move", async () => {
    expect((await timelineOf({ ...GAME, ...TIMING })).duration).toBe(1 + 12 * 0.75 + 2);
    const held = await timelineOf({ ...GAME, ...TIMING, holds: { 2: 3 } });
    expect([held.duration, held.steps[2].end, held.steps[3].start]).toEqual([15, 2.25, 5.5]);
  });

  it("hurries a long game by default, and never past a frame a move", SLOW, async () => {
    const slots = await Promise.all(
      [5, 12, 40]
        .map(async (n) => (await timelineOf({ ...GAME, n })).steps)
        .map(async (steps) => (await steps)[2].start - (await steps)[1].start),
    );
    expect([slots[0] > 2 * slots[1], slots[1] > 2 * slots[2], slots[2] >= 0.08 - 1e-9]).toEqual([true, true, true]);
  });

  it("is plain data, whose copy through JSON draws the same", async () => {
    const timeline = await timelineOf({
      shots: [{ text: "$x$" }, { game: "sprouts", n: 2, meter: true, winning: true }],
    });
    const copy = JSON.parse(JSON.stringify(timeline));
    for (let time = 0; time < timeline.duration; time += 0.37) expect(at(copy, time)).toEqual(at(timeline, time));
  });
});

describe("composition", () => {
  it.each([GAME, { game: "sprouts", n: 3 }])(
    "shows a range of moves just as the whole game shows them: $game",
    async (game) => {
      const [whole, part] = await Promise.all([
        timelineOf({ ...game, meter: true }),
        timelineOf({ ...game, meter: true, range: "3..5" }),
      ]);
      expect(part.steps.map(({ move }) => move)).toEqual([2, 3, 4, 5]);
      const near = (picture) =>
        JSON.parse(
          JSON.stringify(picture, (_, value) => (typeof value === "number" ? Math.round(value * 10 + 0.123) : value)),
        );
      for (const cue of [0, 0.5, 1, 2.25, 3])
        expect(near(pictureAt(part, cue))).toEqual(near(pictureAt(whole, cue + 2)));
    },
  );

  it("shows each shot just as it looks alone, and nothing of the others", async () => {
    const shots = [
      { title: "Hello", text: "Words" },
      { ...GAME, n: 4 },
      { ...GAME, kind: "still", at: 3 },
      { ...GAME, n: 3, kind: "tree" },
    ];
    const all = await timelineOf({ ...TIMING, shots });
    const alone = await Promise.all(shots.map((shot) => timelineOf({ ...TIMING, ...shot })));
    expect(all.shots.map(({ step }) => step)).toEqual([0, 1, 8, 9]);
    let start = 0;
    for (const timeline of alone) {
      for (const time of [0, timeline.duration - 0.01])
        expect(withoutIds(at(all, start + time))).toEqual(withoutIds(at(timeline, time)));
      start += timeline.duration;
    }
    expect(all.duration).toBe(start);
  });

  it("plays panels in step, side by side, and rests the shorter game on its result", async () => {
    const timeline = await timelineOf({ ...GAME, panels: [{ strategy: "shortest" }, {}] });
    expect(timeline.steps).toHaveLength(13);
    expect(textsAt(timeline, 7)).toEqual(
      expect.arrayContaining([
        "Shortest game",
        "Move 6 of 6: the first player cannot move",
        "Second player wins",
        "Move 7 of 12",
      ]),
    );
    const xs = (panel) => idsAt(timeline, 7, `panel-${panel}-node`).map(({ x }) => x);
    expect(Math.max(...xs(1))).toBeLessThan(Math.min(...xs(2)));
  });

  it("makes a grid of games with seeds in a row", async () => {
    const singly = await Promise.all([4, 5, 6].map((seed) => play({ game: "sprouts", n: 3, seed })));
    expect(await playAll({ game: "sprouts", n: 3, seed: 4, panels: 3 })).toEqual(singly);
  });

  it("does not hand one game's settings to another", async () => {
    const [, other] = await playAll({ game: "polytree", position: "0>1,1>2", shots: [{}, { game: "brussels", n: 1 }] });
    expect(other).toMatchObject({ game: "brussels", length: 3 });
  });

  it.each([
    [{ range: "3..40" }, "range 3..40 is past the end, as the game has 12 moves"],
    [{ captions: { 13: "x" } }, "captions names move 13"],
    [{ holds: { 13: 1 } }, "holds names move 13"],
    [{ at: 13 }, "at 13 is out of range"],
    [{ highlight: "9" }, 'there is no node "9"'],
    [{ shots: [{}], range: "1" }, "range cannot stand beside shots"],
    [{ shots: [{}, { panels: [{}, { moves: "tail 1 2 3" }] }] }, 'shot 2: panel 2: move 1, "tail 1 2 3"'],
  ])("refuses %j", async (fields, message) => {
    await expect(check({ ...GAME, ...fields })).rejects.toThrow(message);
  });
});

describe("emphasis", () => {
  it("puts halos on nodes and edges, only at their moves and while an edge has that name", async () => {
    const timeline = await timelineOf({ ...GAME, highlight: [{ nodes: [3], at: "2..3" }, { edges: ["0>2"] }] });
    expect(
      [0, 1, 2, 3, 3.5].map((cue) =>
        idsAt(timeline, cue, "halo")
          .map(({ kind }) => kind)
          .join(),
      ),
    ).toEqual(["path", "", "circle", "circle", ""]);
    const [halo, node] = ["halo", "node-3"].map((id) => idsAt(timeline, 2, id)[0]);
    expect([halo.x, halo.y]).toEqual([node.x, node.y]);
  });

  it("meters the progress sum and the lives left", async () => {
    expect(textsAt(await timelineOf({ ...GAME, meter: true }), 5)).toContain("Progress: 5 of 12");
    expect(textsAt(await timelineOf({ game: "sprouts", n: 3, meter: true }), 2)).toContain("Lives left: 7 of 9");
  });

  it("marks exactly the moves that throw a win away", async () => {
    const scene = { game: "polytree", n: 6, seed: 3 };
    const [{ moves }, timeline] = await Promise.all([play(scene), timelineOf({ ...scene, winning: true })]);
    const moverWins = async (played) =>
      (await analyze("polytree", { n: 6, moves: moves.slice(0, played), only: "winner" }))[0].winner === "first";
    const mistakes = await Promise.all(moves.map(async (_, move) => (await moverWins(move)) && moverWins(move + 1)));
    expect(mistakes).toContain(true);
    expect(moves.map((_, move) => idsAt(timeline, move + 1, "mistake").length === 1)).toEqual(mistakes);
  });
});

describe("best play", () => {
  it.each([
    [
      { game: "polytree", n: 5 },
      { winner: "first", length: 11 },
    ],
    [
      { game: "polytree", n: 8 },
      { winner: "second", length: 32 },
    ],
    [{ game: "polytree", n: 6, misere: true }, { winner: "first" }],
    [
      { game: "sprouts", n: 3 },
      { winner: "first", length: 7 },
    ],
    [{ game: "sprouts", n: 4, misere: true }, { winner: "second" }],
    [
      { game: "brussels", n: 3 },
      { winner: "first", length: 13 },
    ],
  ])("gives the known result of %j", async (scene, result) => {
    expect(await play({ ...scene, strategy: "best" })).toMatchObject(result);
  });

  it("never loses a won game to a random player", async () => {
    for (let seed = 0; seed < 20; seed++) {
      expect((await play({ game: "polytree", n: 7, seed, strategy: { first: "random", second: "best" } })).winner).toBe(
        "second",
      );
    }
  });
});

describe("a game of one's own", () => {
  it("passes the conformance check", () => {
    expect(() => checkGame(chords)).not.toThrow();
  });

  it("is solved by the generic code, to the nimbers of Dawson's Kayles (OEIS A002187)", async () => {
    const rows = await analyze(chords, { n: "1..16", only: "nimber" });
    expect(rows.map(({ nimber }) => nimber)).toEqual([0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5]);
  });

  const drawing = (shape) => ({
    view: (_, stage) => stage.add({ kind: "circle", id: "a", x: 9, y: 9, r: 2, ...shape }),
  });
  it.each([
    [drawing({ fill: "red" }), 'its fill is "red". Use #rrggbb, or a role'],
    [drawing({ cx: 1 }), 'a circle has no "cx"'],
    [drawing({ r: Number.NaN }), "its r is NaN"],
    [drawing({ kind: "rect" }), "its kind is unknown"],
    [{ play: () => undefined }, 'the game "chords", in play(): it returns nothing.'],
    [{ start: () => null.length }, /in start\(\) at story\.test\.ts:\d+: Cannot read/],
  ])("has its mistakes named: %#", async (mistake, message) => {
    await expect(check({ game: defineGame({ ...chords, ...mistake }) })).rejects.toThrow(message);
  });

  it("gets all four strategies", async () => {
    const [shortest, longest, best, random] = await Promise.all(
      ["shortest", "longest", "best", "random"].map((strategy) => play({ game: chords, n: 10, strategy })),
    );
    expect([shortest.length, longest.length, best.winner, random.finished]).toEqual([3, 5, "first", true]);
  });
});

describe("settings", () => {
  it("lets an override beat an output, which beats the scene, which beats its preset", async () => {
    const widths = async (scene, overrides) =>
      (await check({ ...GAME, preset: "social", ...scene }, { overrides })).outputs.map(({ width }) => width);
    const sized = { size: "300x300", output: ["a.gif", { path: "b.gif", size: "200x200" }] };
    expect([await widths({}), await widths(sized), await widths(sized, { size: "100x100" })]).toEqual([
      [720],
      [300, 200],
      [100, 100],
    ]);
  });

  it("lets an override reach into shots and panels", async () => {
    const scene = { ...GAME, shots: [{ panels: [{ strategy: "longest" }, {}] }] };
    expect((await playAll(scene, { overrides: { strategy: "shortest" } })).map(({ length }) => length)).toEqual([6, 6]);
  });

  it("takes a shot with only a title for a card", async () => {
    expect((await timelineOf({ ...GAME, shots: [{ title: "Thanks" }] })).steps).toHaveLength(1);
  });

  it.each([
    [{ at: 2 }, "at has no effect here"],
    [{ game: "sprouts", n: 1, edgeLabels: true }, "edgeLabels has no effect"],
    [{ fps: 60 }, "gets 50 frames a second"],
    [{ caption: "{mvoe} {sets}" }, "Did you mean {move}?"],
    [{ panels: 36 }, "Some text is under 5 pixels"],
  ])("warns of %j", async (fields, warning) => {
    const warnings = [];
    await check({ ...GAME, ...fields }, { onWarning: (text) => warnings.push(text) });
    expect(warnings).toEqual([expect.stringContaining(warning)]);
  });

  it("takes a theme of the user's own, and light ink for a dark background", async () => {
    const folder = scratch();
    const output = [
      { path: join(folder, "own.png"), theme: { base: "dark", background: "navy" } },
      { path: join(folder, "a.svg"), background: "#222" },
    ];
    await render(GAME, { output });
    expect(hexAt(readPng(output[0].path).data, 0)).toBe("#000080");
    expect(readFileSync(output[1].path, "utf8")).toMatch(/data-node="0"[^>]*fill="#e6eaf0"/);
  });
});

describe("a misspelt word in a beat", () => {
  it.each([
    ["polytree", { play: "bset" }, "best"],
    ["sprouts", { try: "Longets" }, "longest"],
    ["node-kayles", { play: "best, randon" }, "best,random"],
    ["sim", { show: "wining" }, "winning"],
  ])("in %s, %o gets a suggestion", async (game, beat, meant) => {
    await expect(play({ game, n: 4, story: [beat] })).rejects.toThrow(`Did you mean "${meant}"?`);
  });

  it("is a move where a node has that name, and a wrong move gets no suggestion", async () => {
    const scene = { game: "node-kayles", graph: "west-east" };
    expect((await play({ ...scene, story: ["west"] })).moves).toEqual(["west"]);
    await expect(play({ ...scene, story: ["7"] })).rejects.toThrow(/The names are west and east\.$/);
  });

  it("that is near no field gets a beat's fields, as --help does not list them", async () => {
    await expect(play({ game: "sim", story: [{ qqqqqq: 1 }] })).rejects.toThrow(
      /is unknown\. Use play, count, .* or try\.$/,
    );
  });
});
