import { describe, expect, it } from "vitest";
import { distance, distanceToSegment } from "../../../src/base/geometry.js";
import { panelsAt } from "../../../src/browser/editor/board/requests.js";
import { flattened } from "../../../src/picture/shapes.js";
import { SLOW } from "../../support/tags.js";
import { Author, arc } from "./board-edits.js";

const SIM = "game: sim\nn: 4\nmoves: [0-1, 1-2, 2-3]\n";

/** In pixels. Places are written to a tenth of one, and the points of curves to one. */
const STILL = 0.8;

async function nodesIn(author, step) {
  const shapes = [];
  for (const name of ["node", "spot", "cross"]) shapes.push(...(await author.shapes(name, step)));
  const middleOf = ({ points }) => ({ x: (points[0] + points[2]) / 2, y: (points[1] + points[3]) / 2 });
  return shapes.map((shape) => (shape.points ? middleOf(shape) : shape));
}

async function expectDrag(author, node, by) {
  const before = await nodesIn(author);
  const to = { x: before[node].x + by.x, y: before[node].y + by.y };
  await author.make({ drag: { node, to } });
  const gaps = (await nodesIn(author)).map((now, index) => distance(now, index === node ? to : before[index]));
  expect(gaps).toHaveLength(before.length);
  expect(Math.max(...gaps), author.text).toBeLessThan(STILL);
}

describe("a drag moves its node and no other", () => {
  it.each([
    "game: polytree\nn: 5\nlabels: true\nmaxMoves: 2",
    "game: polytree\nn: 6\nlayout: tree\nmaxMoves: 2",
    "game: node-kayles\nn: 5",
    "game: sim\nn: 4\nplaces: 0,0; 0.2,0; 0.2,0.1; 0,0.1",
    "game: hackenbush\nposition: BR, RB",
  ])("%j", async (scene) => {
    const author = new Author(`${scene}\n`).at(1);
    await expectDrag(author, 1, { x: 31, y: 17 });
    await expectDrag(author, 2, { x: -20, y: 9 });
  });

  it.each(["game: sprouts\nn: 2\n", "game: brussels\nn: 1\n"])("%j", SLOW, async (scene) => {
    const author = new Author(scene).at(3);
    const joins = async () => (await author.lines()).at(-1).replace(/\[.*?\]|:[LR]/g, "");
    const game = await joins();
    await expectDrag(author, 0, { x: 9, y: 6 });
    await expectDrag(author, 3, { x: -7, y: 5 });
    expect(await joins()).toBe(game);
  });

  it("and leaves the other places as they are written", async () => {
    const places = "places:\n  a: [0, 0] # the root\n  b: [1, 1]\n  c: [2, 0]\n";
    const author = new Author(`game: node-kayles\ngraph: a-b, b-c\n${places}`);
    await expectDrag(author, 1, { x: 0, y: 60 });
    expect(author.text).toMatch(/a: \[0, 0\] # the root\n {2}b: \[1, 0\.\d+\]\n {2}c: \[2, 0\]/);
  });

  it("or is refused, where curves would cross", async () => {
    const drawing = "places: 0,0; 4,0; 2,1\ncurves: [[[0, 0], [4, 0]], [[2, 1], [3, 2], [2, 3], [1, 2], [2, 1]]]\n";
    const author = new Author(`game: sprouts\n${drawing}`).at(2);
    const [left, , , , top] = await nodesIn(author);
    const drag = { node: 4, to: { x: top.x, y: left.y + 20 } };
    await expect(author.make({ drag })).rejects.toThrow(/crosses|runs into/);
  });
});

describe("a game that was laid out as a whole", () => {
  const spotsAt = async (author, step) => (await author.at(step).position()).nodes.map(({ at }) => at);
  const expectSame = (now, before) =>
    expect(Math.max(...before.map((place, index) => distance(place, now[index])))).toBeLessThan(2 * STILL);

  it.each(["sprouts", "brussels"])("stays as it shows when a move is added by taps: %s", SLOW, async (game) => {
    const author = new Author(`game: ${game}\nn: 3\n`);
    const before = await spotsAt(author, 3);
    await author.make({ play: { move: (await author.choices()).at(-1).move } });
    expectSame(await spotsAt(author, 3), before);
  });

  it("keeps its later curves through a drag", SLOW, async () => {
    const author = new Author("game: sprouts\nn: 3\n");
    const last = (await author.lines()).length - 1;
    const before = await spotsAt(author, last);
    await expectDrag(author.at(last - 1), 0, { x: 2, y: 0 });
    const after = await spotsAt(author, last);
    expect(distance(after.at(-1), before.at(-1))).toBeLessThan(15);
    await expectDrag(author.at(1), 0, { x: -2, y: 0 });
    expectSame((await spotsAt(author, last)).slice(1), after.slice(1));
  });
});

/** How far a curve of the picture strays from a stroke, when both are put where the first two nodes are. */
async function strayOf(author, step, move, { stroke, nodes: [from, to] }) {
  const [nowFrom, nowTo] = await nodesIn(author, step);
  const scale = distance(nowFrom, nowTo) / distance(from, to);
  const curve = (await author.shapes("move", step)).find(({ data }) => data.move === `${move}`);
  const [line] = flattened(curve);
  const gaps = stroke.map(({ x, y }) => {
    const point = { x: nowFrom.x + (x - from.x) * scale, y: nowFrom.y + (y - from.y) * scale };
    return Math.min(...line.slice(1).map((end, index) => distanceToSegment(point, line[index], end)));
  });
  return Math.max(...gaps);
}

it.each(["sprouts", "brussels"])("%s stays as drawn, in a variation too", SLOW, async (game) => {
  const author = new Author(`game: ${game}\nplaces: 0,0; 4,0; 8,0\nbounds: -2,-3; 10,3\nmoves: []\n`);
  const draw = async (ends, bow) => {
    const { places: nodes, detail } = (await author.position()).shown.ink;
    const toTip = game === "brussels" ? Math.sign(bow) * detail.sizes.arm : 0;
    const [from, to] = ends.map((end) => ({ x: nodes[end].x, y: nodes[end].y + toTip }));
    const stroke = arc(from, to, bow);
    await author.draw(stroke);
    return { stroke: stroke.slice(6, -6), nodes };
  };
  const first = await draw([0, 1], 0.4);
  const second = await draw([0, 1], -0.3);
  author.at(1);
  const tried = await draw([1, 2], -0.5);
  expect((await author.lines()).map((line) => line.startsWith("("))).toEqual([false, false, true, false, false]);
  // A curve runs straight through the arms of its new cross.
  const most = game === "brussels" ? 10 : 1;
  expect(await strayOf(author, 4, 1, first)).toBeLessThan(most);
  expect(await strayOf(author, 4, 2, second)).toBeLessThan(most);
  expect(await strayOf(author, 2, 2, tried)).toBeLessThan(most);
});

it("reads a rounded end as its spot, though a curve that leaves the spot is nearer", async () => {
  const curves = "100,100; 100,20; 250,20; 400,20; 400,100 | 100,100; 250,200; 400,100";
  const author = new Author(`game: sprouts\nplaces: 100,100.4; 400,100\ncurves: ${curves}\n`);
  expect((await author.lines()).at(-1)).toMatch(/^1\(3\)2 1\(4\)2/);
});

it.each([
  ["game: sim\nstory: { play: 0-1, curves: [[[0, 0], [1, 1]]] }", /sim has no curves/],
  [
    "game: sprouts\nstory: { play: 1(4)2, curves: [[[0, 0], [1, 1]]] }",
    /needs places, and a curve for each move before/,
  ],
  ["game: sprouts\nstory: { play: best, curves: [[[0, 0], [1, 1]]] }", /need their moves in play/],
  ["game: sim\nn: 2\nplaces: 0,0; 1,1\nbounds: 0,0; 0,1", /two opposite corners/],
])("refuses a drawing that says too little: %j", async (text, reason) => {
  await expect(new Author(text).result()).rejects.toThrow(reason);
});

describe("a highlight", () => {
  const litAt = async (author) => {
    const { steps } = (await author.result()).timeline;
    const counts = [];
    for (const step of steps.keys())
      counts.push((await author.shapes("part", step)).filter(({ data }) => data.part === "highlight").length);
    return counts;
  };

  it.each([SIM, "game: sim\nn: 4\nstory:\n  - 0-1\n  - 1-2\n  - 2-3\n"])(
    "is for one step, and comes off again",
    async (text) => {
      const author = new Author(text).at(2);
      await author.highlight("node", "3");
      await author.highlight("edge", "0-2");
      expect(await litAt(author)).toEqual([0, 0, 2, 0]);
      await author.highlight("node", "3");
      await author.highlight("edge", "0-2");
      expect(await litAt(author)).toEqual([0, 0, 0, 0]);
      expect(author.text).not.toContain("highlight");
    },
  );

  it.each([
    [`${SIM}highlight: 3,0-2\n`, [2, 2, 1, 2]],
    ["game: sim\nn: 4\nstory: { play: [0-1, 1-2, 2-3], highlight: { edges: 0-2, text: Here } }\n", [0, 1, 0, 1]],
  ])("that lasts longer stays at its other steps", async (text, counts) => {
    const author = new Author(text).at(2);
    await author.highlight("edge", "0-2");
    expect(await litAt(author)).toEqual(counts);
  });

  it("finds an edge by its ends in either order, where no graph is given", async () => {
    const lit = (edge) => new Author(`game: sim\nn: 4\nmoves: []\nhighlight: ${edge}\n`).shapes("part");
    expect(await lit("2-0")).toEqual(await lit("0-2"));
  });

  it("picks a spot, a curve or a region", async () => {
    const author = new Author("game: sprouts\nn: 1\nmoves: 1(2)1\n").at(1);
    for (const [kind, name] of [
      ["node", "2"],
      ["edge", "1"],
      ["region", "2"],
    ])
      await author.highlight(kind, name);
    expect(await litAt(author)).toEqual([0, 3]);
  });
});

it("writes a step's caption in its beat, or by its number, and takes it out again", async () => {
  const text = "game: sim\nn: 4\nstory:\n  - { play: [0-1, 1-2], say: Two }\n  - { play: 2-3 }\n";
  const author = new Author(text);
  await author.at(1).make({ caption: "No: #1" });
  await author.at(3).make({ caption: "Last" });
  const captionsOf = async () =>
    (await author.result()).slides[0].steps.map(({ boards }) => boards[0].caption[0]?.text);
  expect(await captionsOf()).toEqual([undefined, "No: #1", "Two", "Last"]);
  expect(author.text).toContain("{ play: 2-3, say: Last }");
  for (const step of [1, 3]) await author.at(step).make({ caption: "" });
  expect(author.text).toBe(text);
});

it("offers no board in a card, a table or a tree", async () => {
  const text = "game: sim\nn: 3\nshots: [{ title: Hello }, { kind: table }, { kind: tree }]\n";
  const { shots } = (await new Author(text).result()).timeline;
  const told = [];
  for (const { step } of shots) told.push(await panelsAt({ text, step, withPositions: true }, {}));
  expect(told).toEqual(["card", "table", "tree"].map((kind) => ({ kind, panels: [] })));
});
