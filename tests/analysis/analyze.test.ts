import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/base/errors.js";
import { range } from "../../src/base/geometry.js";
import { parseRange, parseSizes } from "../../src/base/values.js";
import { gameHeading } from "../../src/document/prose.js";
import { defineGame } from "../../src/game/define.js";
import { brussels } from "../../src/games/brussels/index.js";
import { polytree } from "../../src/games/polytree/index.js";
import { sprouts } from "../../src/games/sprouts/index.js";
import { wordsFor } from "../../src/locales/index.js";
import { analyze as analyzeNamed } from "../../src/run/questions.js";
import { analyze } from "../../src/solve/analyze.js";
import { recordOf } from "../../src/solve/record.js";
import { studentT, wilson } from "../../src/solve/sample.js";
import { solverFor } from "../../src/solve/solver.js";
import { playFields } from "../support/play.js";
import { SLOW } from "../support/tags.js";
import { subtraction } from "./toy-games.js";

/** As printed by bench/peers/polytree_baseline.cpp, which shares no code with the solver. */
const POLYTREE = [
  [2, 1, 0, "second", "first", 0, 0, 0, 0.0, 0.0],
  [3, 3, 0, "second", "first", 2, 2, 2, 2.0, 0.0],
  [4, 8, 0, "second", "second", 4, 6, 6, 4.833333333333, 0.5],
  [5, 27, 1, "first", "second", 6, 12, 11, 8.166419753086, 0.540388007055],
  [6, 91, 0, "second", "first", 8, 20, 14, 11.848329145863, 0.496554952848],
  [7, 350, 0, "second", "first", 10, 30, 20, 15.794881108696, 0.499506330001],
  [8, 1376, 0, "second", "second", 12, 42, 32, 19.953045801032, 0.50016364949],
  [9, 5743, 0, "second", "second", 14, 56, 44, 24.286641119226, 0.499980235524],
  [10, 24635, 0, "second", "second", 16, 72, 56, 28.769547320959, 0.500000507888],
  [11, 108968, 0, "second", "second", 18, 90, 60, 33.382099609509, 0.499999874195],
  [12, 492180, 0, "second", "second", 20, 110, 80, 38.109003755529, 0.499999969096],
] as const;

describe("analyze polytree", () => {
  async function expectKnown(rows) {
    expect(await analyze(polytree, { n: `${rows[0][0]}..${rows.at(-1)[0]}` })).toMatchObject(
      rows.map(([n, positions, nimber, winner, misereWinner, shortest, longest, bestPlay, mean, wins]) => ({
        ...{ game: "polytree", n, positions, polytrees: positions, nimber, winner, misereWinner },
        ...{ shortest, longest, bestPlay },
        random: { meanLength: expect.closeTo(mean, 11), firstPlayerWins: expect.closeTo(wins, 11) },
      })),
    );
  }

  test("gives the known values for 2 to 10 nodes", () => expectKnown(POLYTREE.slice(0, 9)));
  test("gives the known values for 11 and 12 nodes", SLOW, () => expectKnown(POLYTREE.slice(9, 11)));

  test("a move is listed as winning exactly when it leaves the opponent lost", async () => {
    for (const misere of [false, true]) {
      const position = "0>1,0>2,0>3,3>4,5>3";
      const [row] = await analyze(polytree, { position, misere });
      const start = polytree.start({ position });
      const moves = [...polytree.moves(start)].map((move) => polytree.formatMove(start, move));
      const after = await Promise.all(moves.map((move) => analyze(polytree, { position, misere, moves: [move] })));
      expect(row.winningMoves).toEqual(moves.filter((_, k) => after[k][0].winner === "second"));
      expect(row).toMatchObject({ n: 6, position });
    }
  });

  test("under misère the winner, best play and the win chance follow that rule", async () => {
    expect(await analyze(polytree, { n: 5, misere: true })).toMatchObject([
      {
        misere: true,
        winner: "second",
        nimber: 1,
        random: { firstPlayerWins: expect.closeTo(1 - 0.540388007055, 11) },
      },
    ]);
    expect(await analyze(polytree, { n: 4, misere: true, only: "best-play" })).toMatchObject([{ bestPlay: 5 }]);
  });

  test("only gives just those fields, and suggests a misspelt one", async () => {
    expect(await analyze(polytree, { n: 5, only: "Winner, nimber" })).toEqual([
      { game: "polytree", n: 5, nimber: 1, winner: "first" },
    ]);
    await expect(analyze(polytree, { only: ["winer"] })).rejects.toThrow('Did you mean "winner"?');
  });

  test("beyond reach, formulas say that they are formulas and the rest is null with a reason", async () => {
    const [row] = await analyze(polytree, { n: 17 });
    expect(row).toMatchObject({ shortest: 30, longest: 240, winner: null, random: null });
    expect(row.notes?.shortest).toMatch(/proved/);
    expect(row.unavailable?.winner).toMatch(/up to 15 nodes/);
    await expect(analyze(polytree, { n: 31, only: "winner" })).rejects.toThrow(/15 nodes.*--sample/);
    expect((await analyze(polytree, { n: [4, 31], only: "winner" })).map((r) => r.winner)).toEqual(["second", null]);
  });

  test("refuses an option of another game", async () => {
    await expect(analyzeNamed("polytree", { maxDegree: 4 })).rejects.toThrow("polytree has no maxDegree");
  });
});

describe("analyze reaches each game's own solver", () => {
  test("Sprouts, from the start, after moves and from a position string", async () => {
    expect(await analyze(sprouts, { n: 2 })).toMatchObject([
      { winner: "second", bestPlay: 4, endings: { sphere: 22, plane: 90 }, drawings: { sphere: 57 } },
    ]);
    expect(await analyze(sprouts, { n: 2, moves: "1(3)2" })).toMatchObject([
      { moves: ["1(3)2"], winner: "first", endings: null },
    ]);
    expect(await analyze(sprouts, { position: "0*2.AB|AB", only: "nimber" })).toEqual([
      { game: "sprouts", position: "0*2.AB|AB", nimber: 2 },
    ]);
    await expect(analyze(sprouts, { position: "0*2", n: 3 })).rejects.toThrow("Leave out n and moves");
  });

  test("Brussels Sprouts, and the variant that never ends", async () => {
    expect(await analyze(brussels, { n: 9, only: "winner,longest" })).toMatchObject([{ winner: "first", longest: 43 }]);
    const [endless] = await analyze(sprouts, { n: 2, maxDegree: 4, sample: 3 });
    expect(endless).toMatchObject({ winner: null, notes: { winner: expect.stringMatching(/never ends/) } });
    expect(endless.unavailable?.sample).toMatch(/never ends/);
    await expect(
      (await solverFor(sprouts, { maxDegree: 4 }, {})).moverWins(sprouts.start({ maxDegree: 4 })),
    ).rejects.toThrow(/never ends/);
  });
});

describe("a user's game", () => {
  test("gets the generic solver even under a built-in game's name", async () => {
    const game = subtraction([1, 2, 3], { name: "polytree" });
    expect((await analyze(game, { n: "4..7" })).map((row) => row.nimber)).toEqual([0, 1, 2, 3]);
    expect(await (await solverFor(game, {}, {})).moverWins(8)).toBe(false);
  });

  test("with a solver that only says who wins, gets perfect play and winners where no search could go", async () => {
    const solver = () => ({ moverWins: (heap) => heap % 4 !== 0 });
    const game = defineGame(subtraction([1, 2, 3], { solver }));
    expect(await analyze(game, { n: 1e12 + 2, only: "winner,winningMoves" })).toMatchObject([
      { winner: "first", winningMoves: ["take 2"] },
    ]);
    const { states, leaders } = await playFields(
      { game, n: 1e12 + 3, strategy: "perfect", maxMoves: 5, winning: true },
      {},
    );
    expect([states[1] % 4, states[3] % 4, states[5] % 4]).toEqual([0, 0, 0]);
    expect(leaders).toEqual(Array(6).fill("first"));
    // The search gives the rest.
    expect(await analyze(game, { n: 9 })).toEqual(await analyze(subtraction([1, 2, 3]), { n: 9 }));
    expect((await playFields({ game, n: 9, strategy: "shortest" }, {})).moves).toEqual([3, 3, 3]);
  });

  test("gets its own parameters in its setup, analysis and record", async () => {
    const parameters = { extra: { type: "integer" }, bias: { type: "number", recorded: false } } as const;
    const game = defineGame(subtraction([1], { parameters, start: ({ n, extra }) => n + extra }));
    const options = { n: 2, extra: 3, bias: 0.5 };
    expect(await analyze(game, { ...options, only: "longest" })).toEqual([{ game: game.name, ...options, longest: 5 }]);
    const record = recordOf(await playFields({ game, ...options }, {}));
    expect(record).toMatchObject({ n: 2, extra: 3, length: 5, winner: "first" });
    expect(record).not.toHaveProperty("bias");
  });

  test("may have a parameter named as a built-in game's, without that game's words for it", async () => {
    const parameters = { maxDegree: { type: "integer" } };
    const game = defineGame(subtraction([1], { parameters, start: ({ maxDegree }) => maxDegree }));
    const played = await playFields({ game, maxDegree: 4 }, {});
    expect(recordOf(played)).toMatchObject({ maxDegree: 4, length: 4 });
    expect(gameHeading(game, played.setup, wordsFor([game]))).toBe("subtraction, n = 5");
    await expect(playFields({ game, target: "0>1" }, {})).rejects.toThrow("subtraction has no target");
  });

  test("has no exact random play if it picks its own random moves", async () => {
    const [row] = await analyze(subtraction([1, 2], { randomMove: () => 1 }), { n: 6, sample: 5 });
    expect(row).toMatchObject({ random: null, sample: { meanLength: 6, lengths: { 6: 5 } } });
  });
});

describe("samples", () => {
  test("about 95% of the intervals hold the exact value", async () => {
    const [, , , , , , , , mean, wins] = POLYTREE[3];
    const hits = [0, 0];
    for (const seed of range(200)) {
      const [{ sample }] = await analyze(polytree, { n: 5, only: "sample", sample: 40, seed });
      const holds = (interval, value) => Number(interval[0] <= value && value <= interval[1]);
      hits[0] += holds(sample?.meanLengthInterval, mean);
      hits[1] += holds(sample?.firstPlayerWinsInterval, wins);
    }
    for (const count of hits) expect(Math.abs(count - 190)).toBeLessThan(9);
  });

  test("the polytree game's own sampler finds the exact mean", async () => {
    const [row] = await analyze(polytree, { n: 9, only: "sample", sample: 20_000 });
    // A game's length has a standard deviation of about 3.
    expect(Math.abs(Number(row.sample?.meanLength) - POLYTREE[7][8])).toBeLessThan(10 / Math.sqrt(20_000));
  });

  test("a user's game is sampled by its rules: on one Nim heap, a harmonic number of moves and an even chance", async () => {
    const [{ sample }] = await analyze(defineGame(subtraction([1, 2, 3, 4])), { n: 4, only: "sample", sample: 10_000 });
    expect(sample?.meanLength).toBeCloseTo(1 + 1 / 2 + 1 / 3 + 1 / 4, 1);
    expect(Math.abs(Number(sample?.firstPlayerWins) - 1 / 2)).toBeLessThan(0.02);
  });

  test("repeat with their seed, and follow the misère rule", async () => {
    const play = async (options) =>
      (await analyze(polytree, { n: 20, only: "sample", sample: 15, ...options }))[0].sample;
    const first = await play({});
    expect(await play({ seed: 1 })).toEqual(first);
    expect(await play({ seed: 2 })).not.toMatchObject({ lengths: first?.lengths });
    expect((await play({ misere: true }))?.firstPlayerWins).toBeCloseTo(1 - Number(first?.firstPlayerWins), 12);
  });

  test("the quantiles match standard tables", () => {
    for (const [freedom, t] of [
      [1, 12.706],
      [2, 4.303],
      [3, 3.182],
      [10, 2.228],
      [100, 1.984],
    ])
      expect(studentT(freedom)).toBeCloseTo(t, 2);
    expect(wilson(0.5, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  });

  test.each([0, -5, 2.5, Number.NaN, 1e9])("a size of %d is refused", async (sample) => {
    await expect(analyze(polytree, { sample })).rejects.toThrow(/from 1 to 10,000,000/);
  });
});

describe("ranges of n", () => {
  test.each(["2..4,7", " 2 - 4, 7 ", "2–4 7", "7;2 to 4", "２…４，７", "[2,3,4,7,7]"])("%j", (text) => {
    expect(parseSizes(text)).toEqual([2, 3, 4, 7]);
  });

  test.each(["", "4..2", "2..", "-3", "2.5", "two", "1..99999999", "1..2..3"])("%j is refused", (text) => {
    expect(() => parseSizes(text)).toThrow(InputError);
  });

  test.each([
    ["3", { first: 3, last: 3 }],
    ["0:4", { first: 0, last: 4 }],
    ["3..", { first: 3 }],
    ["to 8", { last: 8 }],
    ["-3", undefined],
    ["..", undefined],
  ])("the single range %j", (text, ends) => {
    expect(parseRange(text)).toEqual(ends);
  });

  test("any text gives ascending whole numbers or a clear error", () => {
    const pieces = fc.array(fc.constantFrom("1", "20", "0", "999999", "..", ".", "-", ",", " ", "to", "[", "e"));
    const parses = (text: string) => {
      try {
        const sizes = parseSizes(text);
        return sizes.length > 0 && sizes.every((n, k) => Number.isInteger(n) && n > (sizes[k - 1] ?? -1));
      } catch (error) {
        return error instanceof InputError && error.message.includes("2..12");
      }
    };
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      pieces.map((parts) => parts.join("")),
    );
    fc.assert(fc.property(texts, parses), { seed: 1, numRuns: 3000 });
  });
});
