import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { lessonOf } from "../../src/formats/page/playable/lesson.js";
import { defineGame } from "../../src/game/define.js";
import { GAME_NAMES, GAMES, gameOf } from "../../src/games/registry.js";
import { LANGUAGES, wordsFor } from "../../src/locales/index.js";
import { pictureAt } from "../../src/picture/sample.js";
import { THEMES } from "../../src/picture/themes.js";
import { openingOf } from "../../src/solve/question.js";

function lesson(game, { language, words, ...fields } = {}) {
  const ownGame = typeof game !== "string";
  const plain = ownGame ? game : gameOf(game);
  const input = { words: wordsFor([plain], { language, words }), theme: THEMES.light };
  return lessonOf(openingOf(plain, fields, fields.n, {}), { ownGame }, input);
}

const PILE = {
  name: "pile",
  start: () => 3,
  moves: (left) => (left > 0 ? [1] : []),
  play: (left) => left - 1,
  formatMove: () => "1",
  view: (_, stage) => stage.add({ kind: "circle", id: "pile", x: 50, y: 50, r: 9, fill: "node" }),
};

describe("a playable page's lesson", () => {
  it.each(GAME_NAMES)("shows a whole short game of %s, in 4 KB", (game) => {
    const taught = lesson(game);
    const { steps, description } = taught.example;
    expect(description).toMatch(/so the (first|second) player wins\.$/);
    const pictures = steps.map((_, step) => JSON.stringify(pictureAt(taught.example, step).shapes));
    expect(new Set(pictures).size).toBe(steps.length);
    expect(steps.length).toBeGreaterThan(2);
    expect(gzipSync(JSON.stringify(taught)).length).toBeLessThan(4096);
  });

  it.each(GAME_NAMES)("has rules of %s in each language", (game) => {
    const rules = LANGUAGES.map((language) => wordsFor([], { language }).say(`${game}.rules`));
    expect(new Set(rules).size).toBe(LANGUAGES.length);
    expect(lesson(game, { language: "de" }).rules).toBe(rules.at(-1));
  });

  it("states the goal, and the misère rule, which the example follows", () => {
    const goals = ["node-kayles", "sim"].flatMap((game) =>
      [false, true].map((misere) => lesson(game, { misere }).goal),
    );
    expect(goals).toEqual([
      "Make the last move: whoever cannot move loses.",
      "Misère play: whoever makes the last move loses.",
      "Avoid triangles: whoever completes one in their own colour loses.",
      "Misère play: whoever completes a triangle in their own colour wins.",
    ]);
    const { steps, description } = lesson("node-kayles", { misere: true }).example;
    expect(description).toMatch(steps.length % 2 ? /^The first player .* wins/ : /^The second player .* wins/);
  });

  it("has a key to the players and the marks, by the scene's own rules", () => {
    const texts = lesson("sprouts", { maxDegree: 4 }).key.entries.map(({ text }) => text);
    expect(texts).toEqual(["First player", "Second player", "4 lives", "3 lives", "2 lives", "1 life", "dead"]);
  });

  it("says of a game of one's own what its phrases say, and claims no goal that it cannot know", () => {
    expect(lesson(defineGame(PILE))).toMatchObject({ rules: "", goal: expect.stringContaining("last move") });
    const decided = defineGame({ ...PILE, outcome: (left) => (left === 1 ? "first" : undefined) });
    expect(lesson(decided).goal).toBe("");
    const words = { "pile.rules": "Take one.", "pile.goal": "Leave one." };
    expect(lesson(decided, { words, misere: true })).toMatchObject({
      rules: "Take one.",
      goal: "Leave one. Misère play: whoever would win by the usual rules loses.",
    });
  });
});

it("has a clause for each count that a built-in game's goal may name", () => {
  const words = wordsFor(GAMES);
  const keys = GAMES.flatMap(({ name, counts }) => Object.keys(counts).map((count) => `${name}.count.${count}`));
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter((key) => !words.has(key))).toEqual([]);
});
