// A tap means the nearest thing of any kind, and is refused with the reason if that may not be played.
import { expect, it } from "vitest";
import { between } from "../../src/base/geometry.js";
import { lastTurn } from "../../src/game/playthrough.js";
import { viewBoard } from "../../src/game/taps.js";
import { gameOf } from "../../src/games/registry.js";
import { wordsFor } from "../../src/locales/index.js";
import { contrast, mix, toHex, toRgb } from "../../src/picture/color.js";
import { THEMES } from "../../src/picture/themes.js";
import { openingOf } from "../../src/solve/question.js";

/** A finger's reach on a phone. */
const REACH = 38;

function boardOf(name, fields) {
  const game = gameOf(name);
  const line = openingOf(game, fields, fields.n, {});
  const box = { x: 10, y: 10, width: 480, height: 480 };
  const { pointer, marks, tracks } = viewBoard(line, { box, look: THEMES.light, words: wordsFor([game]) });
  const shape = (id) => tracks.find((track) => track.shape.id === id).shape;
  const along = (edge, share) => {
    const [ax, ay, bx, by] = shape(`edge-${edge}`).points;
    return between({ x: ax, y: ay }, { x: bx, y: by }, share);
  };
  const stroke = (from, to = from) => {
    pointer.press(from, REACH);
    try {
      const move = pointer.release(to);
      return move === undefined ? undefined : game.formatMove(lastTurn(line).state, move);
    } catch (error) {
      return error.message;
    }
  };
  const hints = () => marks([...game.moves(lastTurn(line).state)]);
  return { pointer, along, stroke, hints, tracks, node: (index) => shape(`node-${index}`) };
}

it("never cuts a neighbour of the Hackenbush edge that was tapped", () => {
  const { along, stroke } = boardOf("hackenbush", { position: "BRBR,RB", moves: "3, 5" });
  for (const share of [0.15, 0.5, 0.85]) {
    expect(stroke(along(0, share))).toBe("1");
    expect(stroke(along(1, share))).toContain("other player’s colour");
    expect(stroke(along(2, share))).toContain("out of play");
  }
});

it("refuses a Sim edge that has a colour, and a tap where two edges cross", () => {
  const { along, stroke, node } = boardOf("sim", { n: 6, moves: "0-1" });
  for (const share of [0.25, 0.5, 0.75]) expect(stroke(along(0, share))).toContain("out of play");
  expect(stroke(between(node(0), node(3), 0.5))).toContain("too close");
});

it("colours the Sim edge between two nodes, dragged or tapped", () => {
  const { pointer, stroke, node } = boardOf("sim", { n: 6, moves: "0-1" });
  expect(pointer.drags(node(4), REACH)).toBe(true);
  expect(stroke(node(4), node(2))).toBe("2-4");
  expect([stroke(node(0)), stroke(node(5))]).toEqual([undefined, "0-5"]);
  expect(stroke(node(1), node(0))).toContain("out of play");
});

it("leaves a swipe from an edge to the page, and plays nothing", () => {
  const { pointer, along, stroke } = boardOf("sim", { n: 6 });
  expect(pointer.drags(along(0, 0.5), REACH)).toBe(false);
  expect(stroke(along(0, 0.3), along(0, 0.7))).toBeUndefined();
});

it("refuses a Node Kayles node that is gone, however near one that is left", () => {
  const { stroke, node } = boardOf("node-kayles", { graph: "path:14", moves: "1" });
  expect(stroke(node(2))).toContain("out of play");
  expect(stroke(node(3))).toBe("3");
});

it.each([
  ["sim", { n: 6 }, 15],
  ["hackenbush", { position: "BRBR,RB" }, 6],
])("shows the edges and the hints of %s at 3:1 or more in dark mode", (name, fields, count) => {
  const { colors } = THEMES.dark;
  const { tracks, hints } = boardOf(name, fields);
  const edges = tracks.map(({ shape }) => shape).filter(({ id }) => /^edge-\d+$/.test(id));
  expect(edges).toHaveLength(count);
  expect(hints().length).toBeGreaterThan(0);
  for (const { id, stroke, opacity = 1 } of [...edges, ...hints()]) {
    const painted = toHex(mix(toRgb(colors.background), toRgb(colors[stroke]), opacity));
    expect(contrast(painted, colors.background), id).toBeGreaterThanOrEqual(3);
  }
});
