// The fields that word the generated text. One output has one language.
import * as z from "zod/mini";
import { InputError } from "../../base/errors.js";
import type { Phrase } from "../../base/language.js";
import { isTable, normalizeKey, normalizeText } from "../../base/values.js";
import { listed, nearest, quoted } from "../../base/wording.js";
import { LANGUAGES } from "../../locales/index.js";
import { WORDED } from "../families.js";
import { kindsWith } from "../shot-kinds.js";
import type { Effect, Fields } from "./field.js";
import { OWN_GAME } from "./parameters.js";
import { cleaned, either, text, textReadBy, typeWith } from "./value-types.js";

/** A language tag such as "fr" or "pt-BR". Whether there are phrases for it is known only with `words`. */
function readLanguage(typed: string): string {
  const tag = normalizeText(typed).replace("_", "-");
  if (/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/.test(tag)) return Intl.getCanonicalLocales(tag)[0];
  // People also type a language's name, in English or in that language.
  const names = LANGUAGES.map((code) =>
    ["en", code].map((reader) => normalizeKey(new Intl.DisplayNames(reader, { type: "language" }).of(code) ?? code)),
  );
  const near = nearest(normalizeKey(typed), names.flat());
  const meant = LANGUAGES.find((_, index) => near && names[index].includes(near));
  throw new InputError(`is unknown. ${meant ? `Did you mean "${meant}"?` : `Use a code: ${listed(LANGUAGES)}.`}`);
}

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** Joins nested keys with dots, as YAML invites `status: { turn: … }`. */
function withDottedKeys(phrases: unknown, prefix = ""): unknown {
  if (!isTable(phrases)) return phrases;
  if (prefix.length > 200) throw new InputError("is nested too deeply.");
  const entries = Object.entries(phrases).flatMap(([name, value]) => {
    if (!isTable(value)) return [[prefix + name, value]];
    const forms = Object.keys(value);
    if (!forms.every((form) => PLURAL_FORMS.includes(form)))
      return Object.entries(withDottedKeys(value, `${prefix}${name}.`) as object);
    if (!forms.includes("other")) throw new InputError(`lacks the plural form "other" of ${quoted(prefix + name)}.`);
    return [[prefix + name, value]];
  });
  return Object.fromEntries(entries);
}

const phrase = either(
  isTable,
  typeWith(() => z.record(z.string(), text().schema)),
  text(),
);

type Phrases = Readonly<Record<string, Phrase>>;

const phrases = cleaned<Phrases, Phrases>(
  withDottedKeys,
  typeWith(() => z.record(z.string(), phrase.schema, "must pair keys with phrases, or name a file.")),
);

const GENERATED_TEXT: Effect[] = [
  { kinds: kindsWith("position"), formats: [...WORDED, "playable pages"] },
  { kinds: ["tree", "chart"] },
  // Its view may have phrases.
  { kinds: kindsWith("boards"), when: OWN_GAME },
];

export const LANGUAGE_FIELDS = {
  language: {
    help: `Of all generated text: ${listed(LANGUAGES)}, or another with words`,
    examples: LANGUAGES,
    type: textReadBy(readLanguage),
    alias: "lang",
    // A card has only the user's words, but these formats are marked with their language.
    effects: [...GENERATED_TEXT, { formats: ["animated-svg", "html", "player", "svg", "figure", "decks", "handouts"] }],
  },
  words: {
    help: "Your own wording of generated phrases, by key, or a file of them",
    type: either((value) => typeof value === "string", text(), phrases),
    flag: "json",
    // These formats add words of their own, even to a card.
    effects: [...GENERATED_TEXT, { formats: ["html", "player", "reveal"] }],
  },
} satisfies Fields;
