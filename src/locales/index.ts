import { InputError } from "../base/errors.js";
import type { Grammar } from "../base/grammar.js";
import { type Catalogue, type Phrase, type Phrases, Words } from "../base/language.js";
import { listed, nearest, quoted, suggestion } from "../base/wording.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { fr } from "./fr.js";

const LOCALES: Readonly<Record<string, Locale>> = { en, fr, es, de };

export const LANGUAGES = Object.keys(LOCALES);

/** A language has each key that English has. `games` holds the phrases of the built-in games, by their names. */
export interface Locale {
  phrases: Translated<typeof en.phrases>;
  games: { [Name in keyof typeof en.games]: Translated<(typeof en.games)[Name]> };
  grammar: Grammar;
}

type Translated<English> = Readonly<Record<keyof English, Phrase>>;

/** What may be said of any game, under its name, in place of the members that it has in one language. */
const GAME_KEYS = [
  "title",
  "size",
  "unit",
  "meter",
  "treeRemark",
  "why",
  "why.misere",
  "rules",
  "goal",
  "goal.misere",
  "help",
];

/** A phrase that gets one of these values gets both, whichever our own wording uses. */
const GIVEN_TOGETHER = [
  ["player", "label"],
  ["winner", "loser"],
];

const MOST_KEYS_NAMED = 4;

interface GameWords {
  name?: string;
  phrases?: Phrases;
}

/** A scene's fields, once checked. */
export interface Wording {
  language?: string;
  players?: string | readonly string[];
  words?: string | Catalogue;
}

/** One language's catalogue: our phrases and those of `games`, under the user's own. */
export function wordsFor(games: readonly GameWords[], { language = "en", players, words }: Wording = {}): Words {
  if (typeof words === "string") throw new InputError(`words ${quoted(words)} must be a set of phrases here.`);
  const base = baseOf(language);
  // The user's phrases may have the values of any language's.
  const sources = sourcesOf(games, Object.keys(en.games), words ? LANGUAGES : ["en", base]);
  if (!words && !sources.some((source) => Object.hasOwn(source, base))) {
    const near = LANGUAGES.find((code) => code === base.slice(0, 2) || code === base[1] + base[0]);
    throw new InputError(
      `language ${quoted(language)} is unknown. ${near ? `Did you mean "${near}"? ` : ""}Use ${listed(LANGUAGES)}, or give its phrases in words.`,
    );
  }
  const catalogue = Object.assign(
    {},
    ...sources.flatMap((source) => [...new Set(["en", base, language])].map((code) => source[code])),
  );
  for (const [key, phrase] of Object.entries(words ?? {})) {
    checkKey(key, catalogue, games);
    checkValues(key, phrase, sources);
  }
  // A language of the user's own falls back to English phrases, and so to their grammar.
  const { grammar } = LOCALES[base] ?? en;
  return new Words({ language, grammar, players: namesOf({ players }), catalogue: { ...catalogue, ...words } });
}

export function namesOf({ players }: Wording): readonly [string, string] | undefined {
  return players && typeof players !== "string" ? [players[0], players[1]] : undefined;
}

/** The phrases that stay English. `games` are those shown. */
export function wordingWarnings(games: readonly GameWords[], { language = "en", words = {} }: Wording): string[] {
  const names = games.map(({ name }) => name);
  const sources = sourcesOf(games, names, ["en", baseOf(language)]);
  const lacking = sources.flatMap((source) => {
    const translated = inLanguage(source, language);
    return Object.keys(source.en).filter(
      (key) => !Object.hasOwn(translated, key) && !Object.hasOwn(words as object, key),
    );
  });
  const more = lacking.length - MOST_KEYS_NAMED;
  const named = more > 1 ? [...lacking.slice(0, MOST_KEYS_NAMED), `${more} more`] : lacking;
  const missing = `Some phrases are missing in language "${language}", and fall back to English: ${listed(named, "and")}. Give them in words.`;
  return lacking.length > 0 ? [missing] : [];
}

/** Our phrases in `languages`, with those of the built-in games that are `named`, and then those that `games` bring. */
function sourcesOf(
  games: readonly GameWords[],
  named: readonly (string | undefined)[],
  languages: readonly string[],
): Phrases[] {
  const locales = Object.entries(LOCALES).filter(([language]) => languages.includes(language));
  const ours = locales.map(([language, locale]) => {
    const ofGames = Object.entries(locale.games).flatMap(([name, phrases]) => (named.includes(name) ? phrases : []));
    return [language, Object.assign({}, locale.phrases, ...ofGames)];
  });
  return [Object.fromEntries(ours), ...new Set(games.flatMap(({ phrases }) => phrases ?? []))];
}

/** "fr" for "fr-CA". */
function baseOf(language: string): string {
  return language.split("-")[0];
}

function inLanguage(source: Phrases, language: string): Catalogue {
  return { ...source[baseOf(language)], ...source[language] };
}

function valuesIn(phrase: Phrase = ""): string[] {
  return [...JSON.stringify(phrase).matchAll(/\{(\w)(\w*)\}/g)].map(
    ([, initial, rest]) => initial.toLowerCase() + rest,
  );
}

/** A value that a phrase is not given would show in braces. */
function checkValues(key: string, phrase: Phrase, sources: readonly Phrases[]): void {
  const [, subject] = /\{(?!player:|winner:|loser:)(\w+):\p{L}+\}/u.exec(JSON.stringify(phrase)) ?? [];
  if (subject) throw new InputError(`words: ${quoted(key)} has a verb of {${subject}}. Use player, winner or loser.`);
  const known = sources.flatMap((source) => Object.values(source).flatMap((catalogue) => valuesIn(catalogue[key])));
  for (const pair of GIVEN_TOGETHER) if (pair.some((name) => known.includes(name))) known.push(...pair);
  const unknown = valuesIn(phrase).find((name) => name !== "count" && !known.includes(name));
  if (unknown === undefined || known.length === 0) return;
  throw new InputError(`words: ${quoted(key)} has no value {${unknown}}. ${suggestion(unknown, [...new Set(known)])}`);
}

function checkKey(key: string, catalogue: Catalogue, games: readonly GameWords[]): void {
  const known = [...Object.keys(catalogue), ...games.flatMap(({ name }) => GAME_KEYS.map((part) => `${name}.${part}`))];
  if (known.includes(key)) return;
  const near = nearest(key, known) ?? known.find((one) => one.toLowerCase().endsWith(`.${key.toLowerCase()}`));
  const advice = near ? `Did you mean "${near}"?` : "docs/reference/phrases.md lists the keys.";
  throw new InputError(`words: the key ${quoted(key)} is unknown. ${advice}`);
}
