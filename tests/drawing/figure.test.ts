// A drawing that the scene gives, held against the independent reader of painted frames.
import { describe, expect, it } from "vitest";
import { gameOf } from "../../src/games/registry.js";
import { readCurves, readPlaces } from "../../src/scene/fields/places.js";
import { playGame } from "../../src/solve/play.js";
import { recordOf } from "../../src/solve/record.js";
import { forwardGame, stageFor } from "../playable/forwards.js";
import { SLOW } from "../support/tags.js";
import { flatten, gap, gapToSegment } from "./ink.js";
import { frameOf, record, survey } from "./survey.js";

const PLACES = "0,0; 4,0; 2,3";
/** A straight join, a curve from a point on it, and a curve round the outside. */
const CURVES = "0,0; 4,0 | 1,0; 2,3 | 0,0; -0.5,2.5; 2,4.2; 4.5,2.5; 4,0";

const play = (name, places, curves, fields = {}) =>
  playGame(gameOf(name), { places: readPlaces(places), curves: curves && readCurves(curves), ...fields }, {});
const having = (name, shapes) => shapes.filter(({ data }) => data?.[name]);
const toCurve = (point, curve) => {
  const line = flatten(curve);
  return Math.min(...line.slice(1).map((to, index) => gapToSegment(point, line[index], to)));
};

/** From the scene's units to pixels, by where the first two spots are painted. */
function paintedAt(shapes, [a, b]) {
  const [first, second] = having("spot", shapes);
  const scale = gap(first, second) / gap(a, b);
  return ({ x, y }) => ({ x: first.x + scale * (x - a.x), y: first.y - scale * (y - a.y) });
}

describe("a given drawing", () => {
  it("gives the moves, and is painted through its points", async () => {
    const played = await play("sprouts", PLACES, CURVES);
    expect(recordOf(played).moves.map((move) => move.slice(0, 5))).toEqual(["1(4)2", "4(5)3", "1(6)2"]);
    const tracks = record(played);
    expect(survey(played, tracks).faults).toEqual([]);
    const shapes = frameOf(tracks, 3);
    const at = paintedAt(shapes, readPlaces(PLACES));
    for (const [move, points] of readCurves(CURVES).entries()) {
      for (const point of points) expect(toCurve(at(point), having("move", shapes)[move])).toBeLessThan(1);
    }
    expect(gap(having("spot", shapes)[3], at({ x: 1, y: 0 }))).toBeLessThan(0.1);
  });

  it.each([
    ["sprouts", PLACES, CURVES],
    ["sprouts", "0,0; 1,0", undefined],
    ["brussels", "0,0; 4,0", "0,0; 4,0 | 0,0; 0,1; 1,1.6; 2,1; 2,0"],
  ])(
    "of %s from %s stays still while a strategy plays on, and its record draws the same",
    async (name, places, curves) => {
      const played = await play(name, places, curves, { strategy: "random" });
      const given = curves?.split("|").length ?? 0;
      expect(played.finished).toBe(true);
      const tracks = record(played);
      expect(survey(played, tracks, 1).faults).toEqual([]);
      const own = tracks.filter(({ shape: { data } }) => data?.move <= given || data?.spot <= played.setup.n + given);
      const moved = own.filter(({ shape, keys }) => keys?.x || keys?.y || (shape.data.move && keys?.points));
      expect(moved).toEqual([]);

      const saved = JSON.parse(JSON.stringify(recordOf(played)));
      expect(saved.version).toBe(2);
      expect(recordOf(await playGame(played.game, saved, {}))).toEqual(saved);
    },
  );

  it("settles which of its readings a move has, whichever way the curve runs", async () => {
    const loop = "0,0; 2,-1.5; 5,0; 2,1.2; 0,0";
    for (const curves of [loop, loop.split(";").reverse().join(";")]) {
      expect(recordOf(await play("sprouts", PLACES, curves)).moves).toEqual(["1(4)1[2]"]);
      expect((await play("sprouts", PLACES, curves, { moves: "1(4)1[2] 2(5)4" })).moves).toHaveLength(2);
    }
    expect(recordOf(await play("sprouts", PLACES, "0,0; 4,0", { moves: "2(4)1" })).moves).toEqual(["2(4)1"]);
  });

  it("letters a cross anticlockwise from the right, unless the moves say otherwise", async () => {
    const join = (fields) => play("brussels", "0,0; 4,0", "0,0; 4,0", fields);
    expect(recordOf(await join({})).moves).toEqual(["1a-2c"]);
    const played = await join({ moves: "1b-2a" });
    expect(recordOf(played).moves).toEqual(["1b-2a"]);
    expect(survey(played, record(played)).faults).toEqual([]);
  });

  it("may pass so near a cross that all arms are short", async () => {
    expect((await play("brussels", "0,0; 10,0; 3,0.1", "0,0; 5,0; 10,0")).moves).toHaveLength(1);
    await expect(play("brussels", "0,0; 10,0; 3,0", "0,0; 5,0; 10,0")).rejects.toThrow("runs into cross 3 at (3, 0)");
  });

  it.each([
    ["0,0; 4,0 | 2,3; 3,2; 3,1; 3,-1; 3,-2; 0,-2; 0,0", {}, "move 2 crosses move 1 at (3, 0)"],
    ["0,0; 3,1.5", {}, "move 1 ends at (3, 1.5), where there is no spot"],
    ["0,0; 2,3; 4,0", {}, "move 1 runs into spot 3 at (2, 3)"],
    ["0,0; 3,2; 3,1; 1,2; 2,3", {}, "move 1 crosses itself at"],
    ["0,0; 0,0", {}, "move 1 is a loop at (0, 0)"],
    ["0,0; 4,0 | 2,0; 2,3 | 2,0; 1,-1; 0,0", {}, "move 3 needs more lives than spot 4 has left, at (2, 0)"],
    ["0,0; 4,0", { moves: "1(4)3" }, 'move 1 is "1(4)3" in moves, but its curve, from (0, 0) to (4, 0), draws 1(4)2'],
    ["0,0; 2,-1.5; 5,0; 2,1.2; 0,0", { moves: "1(4)1[2,3]" }, "draws 1(4)1[2]"],
    [CURVES, { moves: "1(4)2" }, "3 curves for 1 move"],
    [CURVES, { n: 4 }, "places has 3 places, but n is 4"],
  ])("%s with %j is refused", async (curves, fields, fault) => {
    await expect(play("sprouts", PLACES, curves, fields)).rejects.toThrow(fault);
  });

  it.each([
    ["sprouts", 4],
    ["brussels", 2],
  ])("that a page saved of %s with n = %i is the page's game and picture", SLOW, async (name, n) => {
    const game = gameOf(name);
    const { drawing, board } = await game.playable();
    for (const seed of [1, 2, 3]) {
      const { line } = await forwardGame(game, { n }, seed, { shares: [] });
      const saved = { ...recordOf(line), ...drawing(line) };
      const played = await playGame(game, saved, {});
      expect(played.states.at(-1)).toEqual(line.states.at(-1));
      const tracks = record(played);
      expect(survey(played, tracks).faults).toEqual([]);
      if (name !== "sprouts") continue;
      const [onPage, inFile] = [board(line, stageFor(game)).frame(1), frameOf(tracks, line.moves.length)];
      const upright = having("spot", onPage).map(({ x, y }) => ({ x, y: -y }));
      const at = paintedAt(inFile, upright);
      for (const [spot, shape] of having("spot", inFile).entries())
        expect(gap(shape, at(upright[spot]))).toBeLessThan(2);
    }
  });
});
