import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Document, parse, visit } from "yaml";
import { SceneText } from "../../../src/browser/editor/text/scene-text.js";

function edited(before, ...edits) {
  const text = new SceneText(before);
  text.edit(edits);
  return text.text;
}

const set = (path, to) => ({ set: path.split(".").map((step) => (/^\d$/.test(step) ? Number(step) : step)), to });

describe("an edit changes only what it must", () => {
  it.each([
    ["n:   5   # five\n", set("n", 6), "n:   6   # five\n"],
    ["title: 'A'\n", set("title", "it's"), "title: 'it''s'\n"],
    ['title: "A"\n', set("title", "$\\frac12$"), 'title: "$\\\\frac12$"\n'],
    ["Move-Time: 1\n", set("moveTime", 2), "Move-Time: 2\n"],
    ["title:\nn: 2\n", set("title", "A"), "title: A\nn: 2\n"],
    ["title: 1.0\n", set("title", "1.0"), "title: 1.0\n"],
    ["n: 2\r\n# end\r\n", set("seed", 3), "n: 2\r\nseed: 3\r\n# end\r\n"],
    ["\ufeffn: 2", set("seed", 3), "\ufeffn: 2\nseed: 3"],
    ["", set("n", 3), "n: 3\n"],
    ["# Mine", set("n", 3), "# Mine\nn: 3\n"],
    ["n: 2 # two\nseed: 1\n", { remove: ["n"] }, "# two\nseed: 1\n"],
    ["n: 2\nshots:\n  - n: 3\n", set("seed", 3), "n: 2\nseed: 3\nshots:\n  - n: 3\n"],
    ["shots:\n- {n: 3}\n", set("shots.0.title", "a, b"), 'shots:\n- {n: 3, title: "a, b"}\n'],
    ["shots:\n  - n: 3\n    seed: 2\n", { remove: ["shots", 0, "n"] }, "shots:\n  - seed: 2\n"],
    ["shots:\n  n: 3\n", set("shots.0.n", 4), "shots:\n  n: 4\n"],
    ["shots:\n\t- n: 3\n\t  at: 1\n", set("shots.0.n", 4), "shots:\n\t- n: 4\n\t  at: 1\n"],
    ["theme:\n\tink: red\n", set("theme.base", "dark"), "theme:\n\tink: red\n\tbase: dark\n"],
    ["text: |\n    a\nn: 1\n", set("text", "b\n\n c\n"), "text: |\n    b\n\n     c\nn: 1\n"],
    ["places: {a: [0, 0]}\n", set("places.A", [1, 2]), "places: {a: [0, 0], A: [1, 2]}\n"],
    [
      "places:\n  - [0,0] # a\n  - [1,0]\n",
      set("places", [
        [0, 5],
        [1, 0],
      ]),
      "places:\n  - [0,5] # a\n  - [1,0]\n",
    ],
    ["captions: {1: a}\n", set("captions.3", "b"), "captions: {1: a, 3: b}\n"],
    ["story:\n  - say: a\n", { append: ["story"], value: { play: "1-2" } }, "story:\n  - say: a\n  - play: 1-2\n"],
    ["story:\n  - a\n  - c\n", { insert: ["story", 1], value: "b" }, "story:\n  - a\n  - b\n  - c\n"],
    ["n: 1\nstory:\n  - a\n", { remove: ["story", 0] }, "n: 1\n"],
    ["highlight: 3\n", { append: ["highlight"], value: 4 }, "highlight: [3, 4]\n"],
    ['{\n\t"n": 5\n}\n', set("title", "no"), '{\n\t"n": 5,\n\t"title": "no"\n}\n'],
    ["caption: &a x\ntitle: *a\n", set("n", 2), "caption: &a x\ntitle: *a\nn: 2\n"],
  ])("in %j", (before, edit, after) => {
    expect(edited(before, edit)).toBe(after);
  });
});

it.each([
  ["n: [2\n", set("seed", 1), /Line \d must be mended/],
  ["n: 2\nn: 3\n", set("seed", 1), /Line 2 .* given twice/],
  ["- a\n", set("seed", 1), /a set of fields/],
  ["title: a #1\n", set("seed", 1), /starts a comment/],
  ["caption: &a x\ntitle: *a\n", set("caption", "y"), /anchor/],
  ["caption: &a x\ntitle: *a\n", set("title", "y"), /anchor/],
  ["caption: &a x\ntitle: *a\n", { remove: ["caption"] }, /anchor/],
  ["shots:\n  - &a {n: 2}\n  - *a\n", set("shots.0.n", 3), /anchor/],
  ["shots:\n  - &a {n: 2}\n  - {<<: *a, seed: 1}\n", { remove: ["shots", 1, "n"] }, /anchor/],
  ["story: [a]\n", set("story.0.say", "b"), /not a set of fields/],
])("refuses to edit %j, and changes nothing", (before, edit, cause) => {
  const text = new SceneText(before);
  expect(() => text.edit([set("pause", 1), edit])).toThrow(cause);
  expect([text.text, text.canUndo]).toEqual([before, false]);
});

const AWKWARD = [
  "no",
  "1.0",
  "a: b",
  "$\\frac12$",
  "#1",
  "a #b",
  "null",
  "~",
  " a",
  "it's",
  '"q"',
  "- a",
  "[a]",
  "{n}",
];
const words = fc.oneof(
  fc.constantFrom(
    ...AWKWARD,
    "*a",
    "&a",
    "a,b",
    "1e3",
    "0x1f",
    "two\nlines",
    "ends\n",
    "2001-01-01",
    "é😀",
    "?",
    "---",
  ),
  fc.string({ unit: fc.constantFrom(..."ab1 :#-,[]{}'\"\\\n\t|>%@!&*?."), minLength: 1, maxLength: 6 }),
  fc.constantFrom("plain", "tail 0 1 2", "many words ".repeat(9).trim()),
);
const keys = fc.constantFrom("a", "b", "n", "play", "try", "d e");
const { value: values, table: tables } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, words, fc.integer({ min: -9, max: 99 }), fc.boolean(), tie("list"), tie("table")),
  list: fc.array(tie("value"), { minLength: 1, maxLength: 3 }),
  table: fc.dictionary(keys, tie("value"), { minKeys: 1, maxKeys: 4, noNullPrototype: true }),
}));

/** The data as an author may have written it, with comments that are numbered. */
function written(data, pick) {
  if (pick(6) === 0) return JSON.stringify(data, null, [0, 2, "\t"][pick(3)]);
  const document = new Document(data, { aliasDuplicateObjects: false });
  let count = 0;
  visit(document, (role, node) => {
    if (node.items) node.flow = pick(4) === 0;
    if (role === "key" || node.key) return;
    if (typeof node.value === "string") node.type = [undefined, "QUOTE_SINGLE", "QUOTE_DOUBLE"][pick(5)];
    if (pick(5) === 0) node.comment = ` note${count++}.`;
    if (pick(8) === 0) node.commentBefore = ` note${count++}.`;
    node.spaceBefore = pick(10) === 0;
  });
  const text = document.toString({ indent: 2 + 2 * pick(2), indentSeq: pick(2) === 0, lineWidth: 40 + 40 * pick(2) });
  return [text, text.replaceAll("\n", "\r\n"), text.slice(0, -1)][pick(3)];
}

/** Makes a random change in `data` itself, and gives it as an edit. */
function mutate(data, value, pick) {
  const path = [];
  for (let outer = data; ; ) {
    const names = Object.keys(outer);
    const step = Array.isArray(outer) ? pick(names.length) : names[pick(names.length)];
    const way = pick(7);
    if (way > 2 && typeof outer[step] === "object") {
      path.push(step);
      outer = outer[step];
    } else if (way === 0 && names.length > 1) {
      if (Array.isArray(outer)) outer.splice(step, 1);
      else delete outer[step];
      return { remove: [...path, step] };
    } else if (way === 1 && Array.isArray(outer)) {
      const index = pick(outer.length + 1);
      outer.splice(index, 0, structuredClone(value));
      return { insert: [...path, index], value };
    } else {
      const name = way === 1 ? "fresh" : step;
      outer[name] = structuredClone(value);
      return { set: [...path, name], to: value };
    }
  }
}

const asText = (data) => JSON.parse(JSON.stringify(data, (_, one) => (typeof one === "object" ? one : String(one))));
const notesIn = (text) => text.match(/# note\d+\./g)?.sort();

it("gives the values that the yaml package reads back, and keeps comments, line ends and the other fields' text", () => {
  const choices = fc.infiniteStream(fc.noBias(fc.nat(839)));
  const property = fc.property(
    tables,
    fc.array(values, { minLength: 1, maxLength: 3 }),
    choices,
    (given, news, stream) => {
      const pick = (count) => stream.next().value % count;
      const data = structuredClone(given);
      const before = written(data, pick);
      const text = new SceneText(before);
      fc.pre(!text.fault && JSON.stringify(parse(before)) === JSON.stringify(data));
      const edits = news.map((value) => mutate(data, value, pick));
      text.edit(edits);

      const after = text.text;
      const told = JSON.stringify({ before, edits, after });
      expect(asText(parse(after)), told).toEqual(asText(data));
      expect(notesIn(after), told).toEqual(notesIn(before));
      if (before.includes("\r\n")) expect(after, told).not.toMatch(/[^\r]\n/);
      if (/^\{\s*"\w/.test(before)) expect(asText(JSON.parse(after)), told).toEqual(asText(data));
      const touched = edits.map((edit) => (edit.set ?? edit.remove ?? edit.insert)[0]);
      for (const [field, name] of before.matchAll(/^(\w+):.*(?:\r?\n[ -].*)*/gm)) {
        if (!touched.includes(name)) expect(after, told).toContain(field);
      }
      text.undo();
      expect(text.text).toBe(before);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200, endOnFailure: true });
});

it("writes a text that any reader of YAML takes for that text", () => {
  const property = fc.property(
    words,
    fc.constantFrom("a: x\n", "{a: x}", "a: 'x'\n", "a: |\n  x\n"),
    (word, before) => {
      const after = edited(before, set("a", word));
      for (const version of ["1.1", "1.2"]) expect(parse(after, { version }).a).toBe(word);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});
