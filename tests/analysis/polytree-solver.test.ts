import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../src/base/geometry.js";
import { pick, seededRandom, shuffled } from "../../src/base/random.js";
import { polytree } from "../../src/games/polytree/index.js";
import { outwardStar, type Polytree, progress, shapeKey, slide, slides } from "../../src/games/polytree/rules.js";
import { Catalogue } from "../../src/games/polytree/solver/catalogue.js";
import { PackedMoves } from "../../src/games/polytree/solver/packed-moves.js";
import { countPolytrees } from "../../src/games/polytree/solver/proved.js";
import { polytreeSolution } from "../../src/games/polytree/solver/solution.js";
import { routeTo } from "../../src/games/polytree/strategies.js";
import { genericSolution } from "../../src/solve/search.js";
import { SLOW } from "../support/tags.js";

/** OEIS A000238, from n = 1. */
const ORIENTED_TREES = [1, 1, 3, 8, 27, 91, 350, 1376, 5743, 24635, 108968, 492180, 2266502, 10598452, 50235931];

function randomPolytree(n: number, seed: number): Polytree {
  const random = seededRandom(seed);
  const nodes = shuffled(range(n), random);
  return range(n - 1).map((k) => {
    const [tail, head] = shuffled([nodes[k + 1], nodes[Math.floor(random() * (k + 1))]], random);
    return { tail, head };
  });
}

const polytrees = (min: number, max: number) =>
  fc.tuple(fc.integer({ min, max }), fc.nat()).map(([n, seed]) => randomPolytree(n, seed));

const written = (tree: Polytree) => tree.map(({ tail, head }) => `${tail}>${head}`).sort();

describe("packed keys", () => {
  const catalogues = range(16).map((n) => new Catalogue(Math.max(1, n)));

  test("the catalogue and the generating function both count the oriented trees", () => {
    expect(catalogues.slice(1).map(({ total }) => total)).toEqual(ORIENTED_TREES);
    expect(range(15).map((k) => Number(countPolytrees(k + 1)))).toEqual(ORIENTED_TREES);
  });

  test("two polytrees share a key exactly when they share a shape", () => {
    for (const n of [5, 6]) {
      const trees = range(3000).map((seed) => randomPolytree(n, seed));
      const keys = trees.map((tree) => catalogues[n].keyOf(tree));
      expect(new Set(keys).size).toBe(ORIENTED_TREES[n - 1]);
      expect(new Set(trees.map((tree, k) => `${keys[k]} ${shapeKey(tree)}`)).size).toBe(ORIENTED_TREES[n - 1]);
    }
  });

  test("packed moves are the rules' moves, with their multiplicities", () => {
    const packed = catalogues.map((catalogue) => new PackedMoves(catalogue));
    const agrees = (tree: Polytree) => {
      const [catalogue, moves] = [catalogues[tree.length + 1], packed[tree.length + 1]];
      const key = catalogue.keyOf(tree);
      const listed = range(moves.list(key)).flatMap((k) => Array(moves.weights[k]).fill(moves.keys[k]));
      expect(listed.sort()).toEqual([...slides(tree)].map((move) => catalogue.keyOf(slide(tree, move))).sort());
      expect(catalogue.progress(key)).toBe(progress(tree));
    };
    fc.assert(fc.property(polytrees(2, 15), agrees), { seed: 1, numRuns: 400 });
  });
});

describe("the fast solver", () => {
  async function expectSameAsGeneric(tree: Polytree) {
    const [fast, slow] = [polytreeSolution(polytree, {}), genericSolution(polytree, {})];
    const { meanLength, winChance, drawn, misereDrawn, drawChance, ...whole } = await slow.value(tree);
    expect([drawn, misereDrawn, drawChance].filter(Boolean)).toEqual([]);
    expect(await fast.value(tree)).toEqual({
      ...whole,
      meanLength: expect.closeTo(meanLength, 11),
      winChance: expect.closeTo(winChance, 11),
    });
    expect(fast.positions).toBe(slow.positions);
  }

  test("agrees with the generic one on random positions", async () => {
    await fc.assert(fc.asyncProperty(polytrees(1, 8), expectSameAsGeneric), { seed: 1, numRuns: 40 });
  });

  test.each([12, 14, 15])("and on a late position of %i nodes", async (n) => {
    const random = seededRandom(n);
    const line = [outwardStar(n)];
    for (let moves = [...slides(line[0])]; moves.length > 0; moves = [...slides(line[0])])
      line.unshift(slide(line[0], pick(moves, random)));
    await expectSameAsGeneric(line[7]);
  });

  test("solves again for a position that the first one cannot reach", async () => {
    const solution = polytreeSolution(polytree, {});
    await solution.value(outwardStar(6).map(({ tail, head }) => ({ tail: head, head: tail })));
    expect((await solution.value(outwardStar(6))).bestPlay).toBe(14);
  });

  test("gives the same bits on one thread and on two", async () => {
    const [one, two] = [1, 2].map((jobs) => polytreeSolution(polytree, { jobs }));
    const tree = randomPolytree(12, 3);
    expect(await two.value(tree)).toEqual(await one.value(tree));
    expect(two.positions).toBe(one.positions);
    expect(one.positions).toBeGreaterThan(10_000);
  });

  test("stops, threads and all, when aborted", async () => {
    const stop = new AbortController();
    const task = { jobs: 2, signal: stop.signal, onProgress: () => stop.abort(new Error("stopped")) };
    await expect(polytreeSolution(polytree, task).value(outwardStar(13))).rejects.toThrow("stopped");
  });

  test("past 15 nodes, solves a late position and refuses the others", SLOW, async () => {
    const late = range(29).map((k) => (k === 0 ? { tail: 0, head: 1 } : { tail: k + 1, head: 0 }));
    expect(await polytreeSolution(polytree, {}).value(late)).toMatchObject({ shortest: 28, longest: 28 });
    await expect(polytreeSolution(polytree, {}).value(outwardStar(16))).rejects.toThrow(/up to 15 nodes.*--sample/);
    await expect(polytreeSolution(polytree, {}).value(randomPolytree(30, 1))).rejects.toThrow(
      /past 15 nodes.*at least/,
    );
  });
});

describe("routeTo", () => {
  async function follow(target: Polytree) {
    let tree = outwardStar(target.length + 1);
    const route = routeTo(tree, target);
    for (const move of route) {
      expect([...slides(tree)]).toContainEqual(move);
      tree = slide(tree, move);
    }
    return { tree, route };
  }

  test("reaches the very target by legal moves, or refuses one in which the hub has an incoming edge", async () => {
    const reaches = async (target: Polytree) => {
      if (target.some(({ head }) => head === 0)) await expect(follow(target)).rejects.toThrow("an incoming edge");
      else expect(written((await follow(target)).tree)).toEqual(written(target));
    };
    await fc.assert(fc.asyncProperty(polytrees(1, 25), reaches), { seed: 1, numRuns: 60 });
  });

  test("reaches every labelled position on 5 nodes exactly, as soon as a breadth-first search does", async () => {
    const found = new Map([[String(written(outwardStar(5))), { tree: outwardStar(5), depth: 0 }]]);
    for (const { tree, depth } of found.values()) {
      const followed = await follow(tree);
      expect(written(followed.tree)).toEqual(written(tree));
      expect(followed.route).toHaveLength(depth);
      for (const next of [...slides(tree)].map((move) => slide(tree, move)))
        if (!found.has(String(written(next)))) found.set(String(written(next)), { tree: next, depth: depth + 1 });
    }
    // The polytrees in which node 0 has no incoming edge: by Prüfer codes, (2n-1)^(n-2).
    expect(found.size).toBe(9 ** 3);
  });

  test("refuses another size, and a start that is no star", async () => {
    expect(() => routeTo(outwardStar(4), outwardStar(5))).toThrow("the target has 5 nodes");
    const path = slide(outwardStar(3), { end: "tail", a: 0, b: 1, c: 2 });
    expect(() => routeTo(path, path)).toThrow("starts from the outward star");
  });
});
