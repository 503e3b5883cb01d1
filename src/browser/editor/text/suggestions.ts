// What may be typed at a place in the text, and what it means. All of it follows from the fields' declarations.
import { normalizeKey } from "../../../base/values.js";
import type { Game } from "../../../game/game.js";
import { STRATEGIES } from "../../../game/solving.js";
import { BUILT_IN_PARAMETERS } from "../../../games/registry.js";
import { FIELDS } from "../../../scene/fields/all.js";
import { sceneJsonSchema } from "../../../scene/fields/json-schema.js";
import { OWN_GAME } from "../../../scene/fields/parameters.js";
import { RECORD_FIELDS } from "../../../scene/fields/play.js";
import { KIND_NAMES } from "../../../scene/shot-kinds.js";
import { gameNamed } from "../games.js";
import { isQuick, STRATEGY_LABELS } from "./choices.js";
import type { Cursor } from "./cursor.js";

export interface Suggestion {
  word: string;
  help?: string;
}

interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  enum?: unknown[];
  examples?: unknown[];
  default?: unknown;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  definitions?: Record<string, Schema>;
}

const SCENE = sceneJsonSchema() as Schema;

export function suggestionsAt(cursor: Cursor): Suggestion[] {
  if (cursor.role === "value") return valuesAt(cursor);
  const taken = cursor.parts.at(-1);
  return fieldsAt(cursor).filter(({ word }) => !taken?.has(normalizeKey(word)) && isOfUse(word, cursor));
}

/** Of the field whose name is `word`, or whose value the cursor is in. */
export function helpAt(cursor: Cursor, word: string): Suggestion | undefined {
  const names = cursor.role === "name" ? [...cursor.names, word] : cursor.names;
  const name = normalizeKey(names.at(-1) ?? "");
  return fieldsAt({ ...cursor, names: names.slice(0, -1) }).find((field) => normalizeKey(field.word) === name);
}

function fieldsAt(cursor: Cursor): Suggestion[] {
  const game = gameAt(cursor);
  if (normalizeKey(cursor.names.at(-1) ?? "") === "goal") {
    return ["moves", "winner", ...Object.keys(game?.counts ?? {})].map((word) => ({ word }));
  }
  const fields = formsAt(cursor.names).flatMap(({ properties = {} }) => Object.entries(properties));
  return [...new Map(fields)].map(([word, schema]) => ({
    word,
    help: (isInPart(cursor) && game?.parameters?.[word]?.description) || formsOf(schema)[0].description,
  }));
}

function valuesAt(cursor: Cursor): Suggestion[] {
  const [name, outer] = cursor.names.map(normalizeKey).toReversed();
  const game = gameAt(cursor);
  const values = formsAt(cursor.names).flatMap((form) => [
    ...(form.enum ?? form.examples ?? []),
    ...([form.type].flat().includes("boolean") ? [true, false] : []),
    ...(form.default === undefined ? [] : [form.default]),
  ]);
  if (name === "layout") values.push(...(game?.layouts ?? []));
  const words = [...new Set(values.map(String))];
  if (name !== "strategy" && outer !== "strategy") {
    return words.map((word) => ({ word, help: name === "game" ? gameNamed(word)?.title : undefined }));
  }
  const given = (field: string): string | undefined => nearest(cursor, field);
  const part = { n: Number(given("n")) || undefined, graph: given("graph"), position: given("position") };
  return STRATEGIES.map((word) => {
    const isSlow = game && isQuick(game, part, word) === false;
    return { word, help: `${STRATEGY_LABELS[word]}${isSlow ? ". At this size it is slow, or out of reach" : ""}` };
  });
}

/** Whether a field of a scene, shot or panel can do anything with the game and the kind that it has. */
function isOfUse(name: string, cursor: Cursor): boolean {
  if (!isInPart(cursor)) return true;
  if (!Object.hasOwn(FIELDS, name) || name in RECORD_FIELDS) return false;
  const { effects, inherited, impliesKind } = FIELDS[name];
  const game = gameAt(cursor);
  if (effects.every(({ when }) => when === OWN_GAME)) return false;
  if (game && name in BUILT_IN_PARAMETERS && !game.parameters?.[name]) return false;
  if (game && ((name === "curves" && !game.readDrawing) || (name === "layout" && !game.layouts))) return false;
  if (cursor.names.length === 0 && cursor.parts[0].has("shots")) return inherited !== "never";
  const typed = nearest(cursor, "kind");
  const kind = KIND_NAMES.find((known) => known === typed) ?? (nearest(cursor, "text") ? "card" : "game");
  if (typed === undefined && impliesKind) return true;
  return effects.some(({ kinds }) => !kinds || kinds.includes(kind));
}

function isInPart({ names }: Cursor): boolean {
  return names.every((name) => ["shots", "panels"].includes(normalizeKey(name)));
}

function gameAt(cursor: Cursor): Game | undefined {
  return gameNamed(nearest(cursor, "game"));
}

function nearest({ parts }: Cursor, name: string): string | undefined {
  return parts.findLast((part) => part.has(name))?.get(name);
}

/** A variation holds beats, as the story does. The JSON Schema cannot say so. */
function formsAt(names: readonly string[]): Schema[] {
  const steps = names.map(normalizeKey).filter((name) => name !== "try");
  return steps.reduce(
    (forms, step) =>
      forms
        .flatMap(({ properties = {} }) => Object.entries(properties))
        .flatMap(([name, schema]) => (normalizeKey(name) === step ? formsOf(schema) : [])),
    [SCENE],
  );
}

/** A schema, and each form that it or its entries may take. */
function formsOf(schema: Schema): Schema[] {
  const named = schema.$ref && SCENE.definitions?.[schema.$ref.replace(/.*\//, "")];
  return named ? formsOf(named) : [schema, ...[...(schema.anyOf ?? []), schema.items ?? []].flat().flatMap(formsOf)];
}
