import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { check, defineGame, play, render } from "gamereel";
import { describe, expect, it } from "vitest";
import { chords } from "../../scenes/_chords.js";
import { Words } from "../../src/base/language.js";
import { GAMES } from "../../src/games/registry.js";
import { LANGUAGES, wordingWarnings, wordsFor } from "../../src/locales/index.js";
import { attributeOf, found, inChromium } from "../support/browser.js";
import { scratch } from "../support/folders.js";
import { textsAt, timelineOf } from "../support/product.js";
import { SLOW } from "../support/tags.js";

const catalogueOf = (language) => wordsFor(GAMES, { language }).data.catalogue;
const ENGLISH = catalogueOf("en");
const formsOf = (phrase) => (typeof phrase === "string" ? [phrase] : Object.values(phrase));
const wordsIn = (texts) => new Set(texts.flatMap((text) => text.match(/\p{L}{2,}/gu) ?? []));

/** A language whose only word is "qq", so that any other word in an output has bypassed the catalogue. */
const MASKED = {
  language: "it",
  words: JSON.parse(JSON.stringify(ENGLISH), (_, value) =>
    typeof value === "string" ? value.replace(/(\{\w+[}:])|\p{L}+/gu, (_word, kept) => kept ?? "qq") : value,
  ),
};
const bypasses = (texts) => [...wordsIn(texts)].filter((word) => !/^q+$/i.test(word));

/** The sizes of a game, and of a tree, that are quick to solve and draw. */
const SIZES = { polytree: [4, 4], sprouts: [2, 1], brussels: [1, 1], sim: [4, 3] };
const sizesOf = ({ name }) => SIZES[name] ?? [3, 3];

function everyShot(game) {
  const [n, tiny] = sizesOf(game);
  return {
    game: game.name,
    n,
    shots: [
      { winning: true, meter: !!game.meter, caption: "{player} {kind} {description} {winner}" },
      { panels: 2, maxMoves: 1, misere: true },
      { panels: [{ strategy: "shortest" }, { strategy: { first: "best", second: "random" } }], kind: "still" },
      ...["all", "strategy", "endings"].map((show) => ({ kind: "tree", n: tiny, show })),
      { kind: "chart", n: tiny, sample: 5 },
      { kind: "chart", sizes: `${tiny}..${tiny + 1}`, sample: 5 },
      { kind: "table", n: tiny },
    ],
  };
}

function textsOf({ title, description, shots, steps, tracks }) {
  return [
    title,
    description,
    ...shots.map((shot) => shot.title),
    ...steps.flatMap((step) => [step.label, step.description]),
    ...tracks.flatMap(({ shape }) => shape.text ?? []),
  ];
}

/** The text of XML or HTML, with the attributes that a person reads or hears. */
function readIn(markup) {
  const shown = markup.replace(/<(script|style)\b.*?<\/\1>/gs, "");
  const attributes = [...shown.matchAll(/ (?:descr|alt|title|aria-label|aria-valuetext)="([^"]*)"/g)].map(
    ([, text]) => text,
  );
  return [shown.replace(/<("[^"]*"|[^">])*>/g, " "), ...attributes].map((text) => text.replace(/&#?\w+;/g, " "));
}

describe("the catalogues", () => {
  it.each(LANGUAGES.slice(1))("have every phrase in %s, with the values of the English one", (language) => {
    expect(wordingWarnings(GAMES, { language })).toEqual([]);
    const valuesOf = (phrase) => {
      const names = formsOf(phrase).flatMap((form) => form.toLowerCase().match(/\{\w+\}/g) ?? []);
      return [...new Set(names.map((name) => name.replace("label", "player")))].sort();
    };
    const catalogue = catalogueOf(language);
    for (const [key, phrase] of Object.entries(ENGLISH))
      expect([key, valuesOf(catalogue[key])]).toEqual([key, valuesOf(phrase)]);
  });

  it("find a key that a language lacks", () => {
    const phrases = { en: { "toy.a": "A", "toy.b": "B" }, fr: { "toy.a": "A" } };
    expect(wordingWarnings([{ phrases }], { language: "fr" })).toEqual([expect.stringContaining("English: toy.b.")]);
  });

  it("follow each language's plurals and numbers", () => {
    const length = (language, count) => wordsFor([], { language }).say("tree.length", { count });
    expect([length("en", 0), length("fr", 0), length("de", 1), length("de", 1200)]).toEqual([
      "0 moves",
      "0 coup",
      "1 Zug",
      "1.200 Züge",
    ]);
    const polish = new Words({ language: "pl", catalogue: { a: { one: "ruch", few: "ruchy", other: "ruchów" } } });
    expect([1, 3, 5, 22].map((count) => polish.say("a", { count }))).toEqual(["ruch", "ruchy", "ruchów", "ruchy"]);
  });
});

describe("no phrase bypasses the catalogue", () => {
  it("unless a game has none, which this test then finds", async () => {
    const game = defineGame({
      ...chords,
      phrases: undefined,
      title: "Chords",
      moveKind: undefined,
      describeMove: undefined,
    });
    expect(bypasses(textsOf(await timelineOf({ game, ...MASKED })))).toContain("Chords");
  });

  it.each(GAMES)("in the pictures, trees, charts and descriptions of $name", async (game) => {
    expect(bypasses(textsOf(await timelineOf({ ...everyShot(game), ...MASKED })))).toEqual([]);
  });

  it.each([
    { game: "polytree", n: 4, moves: "tail 0 1 2", illegal: "head 1 2 3", theme: "classic" },
    { game: "polytree", n: 5, kind: "puzzle" },
    { game: "sprouts", n: 1, moves: "1(2)1, 1(3)2", illegal: "1(4)3", regions: true },
    { game: "sprouts", n: 1, maxDegree: 4, maxMoves: 2 },
  ])("in %j", async (scene) => {
    expect(bypasses(textsOf(await timelineOf({ ...scene, ...MASKED })))).toEqual([]);
  });

  it.each(GAMES)("in the handout, notes and alt text of $name", SLOW, async (game) => {
    const folder = scratch();
    const output = ["a.handout.svg", "a.pptx", "a.slides.html", "a.html"].map((name) => join(folder, name));
    await render({ game: game.name, n: sizesOf(game)[1], size: "320x240", moveTime: 0, ...MASKED }, { output });
    const slides = Object.entries(unzipSync(readFileSync(output[1])))
      .filter(([name]) => /^ppt\/(slides|notesSlides)\/\w+\.xml$/.test(name))
      .map(([, bytes]) => strFromU8(bytes));
    const pages = [output[0], output[2], output[3]].map((path) => readFileSync(path, "utf8"));
    expect(bypasses([...slides, ...pages].flatMap(readIn))).toEqual([]);
  });

  for (const format of ["html", "reveal", "playable"]) {
    inChromium(`in a page of the format ${format}, as it runs`, async (visit) => {
      const output = join(scratch(), "a.html");
      await render({ game: "polytree", n: 3, format, ...MASKED }, { output });
      const page = await visit(output);
      await found(page, ">>> button");
      const markup = await page.evaluate(() =>
        [document.documentElement, ...[...document.querySelectorAll("*")].flatMap((one) => one.shadowRoot ?? [])].map(
          (root) => root.innerHTML,
        ),
      );
      expect(bypasses(markup.flatMap(readIn))).toEqual([]);
      expect(await attributeOf(page, "html", "lang")).toBe("it");
    });
  }
});

describe("language", () => {
  it("leaves no English in French", async () => {
    // "move" and the like must not be found in the names of values.
    const vocabulary = (catalogue) =>
      wordsIn(
        Object.values(catalogue)
          .flatMap(formsOf)
          .map((form) => form.replace(/\{\w+[}:]/g, "").toLowerCase()),
      );
    const [english, french] = [vocabulary(ENGLISH), vocabulary(catalogueOf("fr"))];
    expect(
      ["the", "move", "player", "wins", "and", "of"].filter((word) => french.has(word) || !english.has(word)),
    ).toEqual([]);
    const timeline = await timelineOf({ game: "sprouts", n: 2, meter: true, winning: true, language: "fr-CA" });
    expect([...wordsIn(textsOf(timeline))].filter((word) => !french.has(word.toLowerCase()))).toEqual([]);
    expect(textsAt(timeline, 1)).toContain(`Coup 1 sur ${timeline.steps.length - 1}`);
  });

  it.each([
    [{ language: "French" }, 'Did you mean "fr"?'],
    [{ language: "Deutch" }, 'Did you mean "de"?'],
    [{ language: "rf" }, 'Did you mean "fr"?'],
    [{ language: "it" }, "Use en, fr, es or de, or give its phrases in words."],
    [{ words: { "status.countre": "x" } }, 'Did you mean "status.counter"?'],
    [{ words: { "tree.length": { one: "x" } } }, 'lacks the plural form "other"'],
    [{ words: { "status.wins": "{label:wins}" } }, "has a verb of {label}. Use player, winner or loser."],
    [{ players: "Alice" }, "must be two names"],
    [{ players: "Al, Al" }, "must be two different names"],
    [{ words: { "status.wins": "Vince {plyer}" } }, 'has no value {plyer}. Did you mean "player"?'],
  ])("refuses %j", async (fields, message) => {
    await expect(check({ game: "polytree", n: 3, ...fields })).rejects.toThrow(message);
  });

  it("takes a user's language, and falls back to English with a warning", async () => {
    const warnings = [];
    const words = { status: { counter: "Mossa {move} di {moves}", start: "Inizio", wins: "Vince {player}" } };
    const timeline = await timelineOf(
      { game: "polytree", n: 3, language: "it", words },
      { onWarning: (text) => warnings.push(text) },
    );
    expect(textsAt(timeline, 1)).toEqual(expect.arrayContaining(["Mossa 1 di 2", "First player: tail move"]));
    expect(warnings).toEqual([expect.stringContaining("fall back to English")]);
  });
});

describe("players", () => {
  const scene = { game: "polytree", n: 3, players: "Alice, bob", caption: "{player}/{winner}" };

  it("are named in the picture, its placeholders and its descriptions, but not in its record", async () => {
    const timeline = await timelineOf({ ...scene, winning: true });
    expect(textsAt(timeline, 2)).toEqual(expect.arrayContaining(["Alice cannot move, so bob wins", "bob/bob"]));
    expect(textsOf(timeline).filter((text) => /player/i.test(text))).toEqual([]);
    expect((await play(scene)).winner).toBe("second");
  });

  it("may differ from panel to panel", async () => {
    const timeline = await timelineOf({ ...scene, panels: [{}, { players: ["Ann", "Ben"] }] });
    expect(textsAt(timeline, 1)).toEqual(expect.arrayContaining(["Alice: tail move", "Ann: tail move"]));
  });
});
