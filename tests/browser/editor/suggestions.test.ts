import { expect, it } from "vitest";
import { cursorIn } from "../../../src/browser/editor/text/cursor.js";
import { helpAt, suggestionsAt } from "../../../src/browser/editor/text/suggestions.js";
import { FIELDS } from "../../../src/scene/fields/all.js";

const cursorOf = (marked) => cursorIn(marked.replace("‸", ""), marked.indexOf("‸"));
const offered = (marked) => suggestionsAt(cursorOf(marked));

it.each([
  ["‸", "game shots output theme", "version parameters say"],
  ["game: sprouts\nst‸", "strategy maxDegree curves layout", "game graph target sizes"],
  ["game: sim\ns‸\nn: 4", "graph", "n maxDegree curves layout"],
  ["game: sim\nshots:\n  - n: 3\nt‸", "theme", "notes kind"],
  ["game: sim\nshots:\n  - n: 3\n    t‸", "title notes panels graph", "theme shots n"],
  ["game: sim\nshots:\n  - game: hackenbush\n    s‸", "starts", "graph"],
  ["shots:\n  - kind: chart\n    s‸", "sizes sample", "story"],
  ["panels:\n  - { n: 3, s‸ }", "strategy", "kind n pause"],
  ["story:\n  - s‸", "say play try", "game"],
  ["story:\n  - try:\n      - try:\n          - { play: a, m‸", "mark", "play"],
  ["story:\n  - draw:\n      a‸", "arrow xy", "say"],
  ["highlight:\n  - n‸", "nodes color at", "n"],
  ["output:\n  - p‸", "path preset format", "game"],
  ["theme:\n  b‸", "base background", "game"],
  ["game: sprouts\ngoal: { s‸ }", "survivors moves winner", "seed"],
  ["game: ‸", "sprouts node-kayles", "best"],
  ["strategy: b‸ # mine", "best random", "sim"],
  ["strategy: { first: ‸ }", "best", "first"],
  ["game: sprouts\nlayout: ‸", "flow paper", "circle"],
  ["labels: ‸", "true false", "best"],
  ["language: ‸", "fr de", "true"],
  ["game: sim\ngraph: ‸", "petersen", "true"],
  ["story:\n  - mark: ‸", "! ??", "best"],
  ["story:\n  - play: ‸", "best", "!"],
  ["output:\n  - format: ‸", "gif pptx", "best"],
])("in %j offers %s, and not %s", (marked, wanted, unwanted) => {
  const words = offered(marked).map(({ word }) => word);
  expect(words).toEqual(expect.arrayContaining(wanted.split(" ")));
  expect(words.filter((word) => unwanted.split(" ").includes(word))).toEqual([]);
});

it.each(["n: 2 # st‸", "title: 'st‸'", "title: The st‸", "markdown: |\n  st‸"])("offers nothing in %j", (marked) => {
  expect(cursorOf(marked)).toBeUndefined();
});

it.each(["‸", "story:\n  - ‸", "highlight:\n  - ‸", "story:\n  - draw:\n      ‸", "output:\n  - ‸"])(
  "has help for each field in %j",
  (marked) => {
    expect(offered(marked).length).toBeGreaterThan(4);
    expect(offered(marked).filter(({ help }) => !help)).toEqual([]);
  },
);

it("gives the help of the field that is meant here", () => {
  expect(helpAt(cursorOf("ho‸ld: 1"), "hold").help).toBe(FIELDS.hold.help);
  expect(helpAt(cursorOf("story:\n  - ho‸ld: 1"), "hold").help).toMatch(/after the beat/);
  expect(helpAt(cursorOf("game: hackenbush\nposition: B‸"), "B").help).toMatch(/^stalks/);
});

it("tells of a strategy that does not reach this size", () => {
  const helpOfBest = (n) => offered(`game: sim\nn: ${n}\nstrategy: ‸`).find(({ word }) => word === "best").help;
  expect(helpOfBest(9)).toMatch(/out of reach/);
  expect(helpOfBest(5)).not.toMatch(/out of reach/);
});
