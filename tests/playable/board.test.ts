// The boards and their pointers, with no browser.
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/base/random.js";
import { lastTurn, replay, withMoves } from "../../src/game/playthrough.js";
import { randomMoveOf } from "../../src/game/rules.js";
import { viewBoard } from "../../src/game/taps.js";
import { gameOf } from "../../src/games/registry.js";
import { openingOf } from "../../src/solve/question.js";
import { flatten } from "../drawing/ink.js";
import { inspect } from "../drawing/inspect.js";
import { SLOW } from "../support/tags.js";
import { drag, forwardGame, reread, scribbledGame, stageFor, strokeOf } from "./forwards.js";

const [sprouts, brussels, polytree] = ["sprouts", "brussels", "polytree"].map(gameOf);
const mix = (a, b, t) => ({ x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) });
const shifted = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });

async function boardAfter(game, n, moves, fields = {}) {
  const line = openingOf(game, { moves, ...fields }, n, {});
  const draw = (await game.playable?.())?.board ?? viewBoard;
  const board = draw(line, stageFor(game));
  const at = (name, value) => board.frame(1).find(({ data }) => data?.[name] === String(value));
  return { board, at, pointer: board.pointer, text: (move) => line.game.formatMove(lastTurn(line).state, move) };
}

describe("a game drawn forwards", () => {
  it.each([
    ["sprouts", 1],
    ["sprouts", 3],
    ["brussels", 1],
    ["brussels", 2],
  ])("of %s with n = %i never crosses, and has the regions of its moves", async (name, n) => {
    const { faults, gap } = await forwardGame(gameOf(name), { n }, n, { shares: [0.25] });
    expect(faults).toEqual([]);
    expect(gap).toBeGreaterThan(5);
  });

  it.each([
    ["sprouts", 4],
    ["brussels", 2],
  ])("of %s reads each stroke back as its move, drawn either way by a shaky hand", SLOW, async (name, n) => {
    const game = gameOf(name);
    const { board: draw } = await game.playable();
    for (const seed of [1, 2]) {
      const random = seededRandom(seed);
      let line = replay(game, { n }, []);
      let board = draw(line, stageFor(game));
      while (!line.finished) {
        const { state } = lastTurn(line);
        const meant = randomMoveOf(game, { n }, state, random);
        const stroke = strokeOf(board, meant).map((place) => shifted(place, random() - 0.5, random() - 0.5));
        const made = drag(board.pointer, random() < 0.5 ? stroke : stroke.toReversed());
        expect(game.key(game.play(state, made))).toBe(game.key(game.play(state, meant)));
        line = withMoves(line, [made]);
        board = draw(line, stageFor(game));
        expect(inspect(board.frame(1), line.states, line.moves.length).faults).toEqual([]);
      }
      expect(reread(line)).toEqual(lastTurn(line).state);
    }
  });

  it.each([
    ["sprouts", 4],
    ["brussels", 2],
  ])("of %s is sound whatever strokes it accepts", SLOW, async (name, n) => {
    const { faults, line } = await scribbledGame(gameOf(name), { n }, 1, 1000);
    expect(faults).toEqual([]);
    expect(line.moves.length).toBeGreaterThan(4);
    expect(reread(line)).toEqual(lastTurn(line).state);
  });
});

it("keeps a curve on its side of the lone spots that it passes closely", async () => {
  const moves = ["2(6)2[1,3,5]", "2(7@4)6:R", "5(8)5[1,3]", "5(9@1)8:L"];
  const { board } = await boardAfter(sprouts, 5, moves);
  expect(inspect(board.frame(1), openingOf(sprouts, { moves }, 5, {}).states, 4).faults).toEqual([]);
});

describe("a stroke", () => {
  const box = (spot, reach) =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([x, y]) => shifted(spot, x * reach, y * reach));

  it("snaps to spots, and a loop is written with the spots that it encloses", async () => {
    const { pointer, at, text } = await boardAfter(sprouts, 4);
    const [one, two] = [at("spot", 1), at("spot", 2)];
    expect(text(drag(pointer, [shifted(two, 6, -9), shifted(one, -7, 5)]))).toBe("1(5)2");
    const [a, b, c, d] = box(two, 45);
    expect(one.x).toBeLessThan(a.x);
    expect(text(drag(pointer, [one, a, b, c, d, one]))).toBe("1(5)1[2]");
    expect(text(drag(pointer, [one, d, c, b, a, one]))).toBe("1(5)1[2]");
  });

  it("is marked where it crosses, and dragging back trims it", async () => {
    const { pointer, at, text } = await boardAfter(sprouts, 4, "1(5)2");
    const [from, to] = [at("spot", 4), at("spot", 3)];
    const onCurve = mix(at("spot", 1), at("spot", 5), 0.5);
    const crossing = () => pointer.shapes().find(({ id }) => id === "crossing");
    pointer.press(from, 18);
    pointer.drag(mix(from, onCurve, 0.8));
    expect(crossing()).toBeUndefined();
    pointer.drag(mix(from, onCurve, 1.3));
    const [x, y] = crossing().points;
    expect(Math.hypot(x + 7 - onCurve.x, y + 7 - onCurve.y)).toBeLessThan(4);
    pointer.drag(shifted(mix(from, onCurve, 0.5), 5, 0));
    expect(crossing()).toBeUndefined();
    expect(text(pointer.release(to))).toBe("3(6)4");
  });

  it("that is illegal says why", async () => {
    const { pointer, at } = await boardAfter(sprouts, 4, "1(5)2");
    const [one, two, three, four, five] = [1, 2, 3, 4, 5].map((spot) => at("spot", spot));
    const over = mix(four, mix(one, five, 0.5), 1.3);
    expect(() => drag(pointer, [four, over, shifted(two, 0, -50), two])).toThrow("may not cross");
    expect(() => drag(pointer, [four, mix(four, three, 0.5)])).toThrow("must end at a spot");
    expect(() => drag(pointer, [five, shifted(five, -25, 70), shifted(five, 25, 70), five])).toThrow("two lives");
    const eight = [
      four,
      shifted(four, 90, 0),
      shifted(four, 90, 50),
      shifted(four, 40, 50),
      shifted(four, 40, -50),
      three,
    ];
    expect(() => drag(pointer, eight)).toThrow("may not cross");
    expect(drag(pointer, [four])).toBeUndefined();

    const later = await boardAfter(sprouts, 4, "1(5)2 3(6)5");
    expect(() => drag(later.pointer, [later.at("spot", 5), later.at("spot", 4)])).toThrow("no life left");
  });

  it("snaps to a spot that it overshoots, and is refused at a dead spot beside a live one", async () => {
    const { pointer, at, text } = await boardAfter(sprouts, 4);
    const [one, two] = [at("spot", 1), at("spot", 2)];
    const beyond = mix(one, two, 1 + (two.r + 17) / Math.hypot(two.x - one.x, two.y - one.y));
    expect(text(drag(pointer, [one, beyond]))).toBe("1(5)2");

    const later = await boardAfter(sprouts, 4, "1(5)2 3(6)5");
    later.pointer.press(mix(later.at("spot", 5), later.at("spot", 1), 0.4), 200);
    expect(() => later.pointer.release(later.at("spot", 4))).toThrow("no life left");
  });

  it("is offered between two tapped spots, and a tap on the second offers each other way", async () => {
    const { pointer, at, text } = await boardAfter(sprouts, 4, "1(5)2");
    const tap = (place) => drag(pointer, [place]);
    const ways = new Set();
    for (const again of [0, 1, 2, 3]) {
      expect(tap(at("spot", 1))).toBeUndefined();
      for (let taps = 0; taps <= again; taps++) expect(tap(at("spot", 2))).toBeUndefined();
      const offered = flatten(pointer.shapes().find(({ dash }) => dash));
      ways.add(text(tap(offered[offered.length >> 1])));
    }
    // Spots 3 and 4 may each lie on either side.
    expect(ways.size).toBe(4);
    for (const way of ways) expect(way).toMatch(/^1\(6\)2/);
  });

  it("between crosses must end at a free arm", async () => {
    const { pointer, at } = await boardAfter(brussels, 2);
    const [x, y] = at("cross", 1).points;
    expect(() =>
      drag(pointer, [
        { x, y },
        { x: x + 40, y: y + 120 },
      ]),
    ).toThrow("free arm");
  });
});

describe("a polytree's edge", () => {
  const open = () => boardAfter(polytree, undefined, undefined, { position: "0>1,0>2,2>3,0>4" });

  it("slides when its end is dragged, and when it and its guide are tapped", async () => {
    const { pointer, at, text } = await open();
    const on = (a, b, share) => mix(at("node", a), at("node", b), share);
    expect(text(drag(pointer, [on(0, 1, 0.3), on(0, 2, 0.8)]))).toBe("tail 0 2 1");
    expect(text(drag(pointer, [on(0, 2, 0.8), at("node", 3)]))).toBe("head 0 2 3");
    expect(() => drag(pointer, [on(0, 1, 0.5), on(0, 2, 0.2)])).toThrow("further");
    expect(drag(pointer, [on(0, 4, 0.5)])).toBeUndefined();
    expect(pointer.shapes().flatMap(({ id }) => /node-\d/.exec(id) ?? [])).toEqual(["node-1", "node-2"]);
    expect(text(drag(pointer, [on(0, 1, 0.5)]))).toBe("tail 0 1 4");
  });

  it("says why it cannot", async () => {
    const { pointer, at } = await open();
    const on = (a, b) => mix(at("node", a), at("node", b), 0.5);
    expect(() => drag(pointer, [on(2, 3)])).toThrow("cannot slide");
    drag(pointer, [on(0, 1)]);
    expect(() => drag(pointer, [on(2, 3)])).toThrow("leaves its node");
  });
});

it.each(["node-kayles", "sim", "hackenbush"])("a tap on what stands for a move of %s makes it", async (name) => {
  const game = gameOf(name);
  const { board, pointer, text } = await boardAfter(game);
  const moves = [...game.moves(lastTurn(openingOf(game, {}, undefined, {})).state)];
  expect(moves.length).toBeGreaterThan(2);
  for (const move of moves) {
    const [mark] = board.marks([move]);
    const [ax, ay, bx, by] = mark.points
      ? [...mark.points.slice(0, 2), ...mark.points.slice(-2)]
      : [mark.x, mark.y, mark.x, mark.y];
    expect(text(drag(pointer, [mix({ x: ax, y: ay }, { x: bx, y: by }, 0.4)]))).toBe(text(move));
  }
});
