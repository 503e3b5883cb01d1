// Finds the line of the scene that a message is about.

import { isTable, normalizeKey } from "../../base/values.js";
import { TEXT_FILE } from "../../pipeline/from-text.js";
import { documentOfText } from "../../pipeline/read/scene.js";
import { placeIn, tidied } from "../../pipeline/read/text-file.js";
import type { FieldPath } from "../../scene/fields/schema.js";

/** Lines and columns count from 1. */
export interface Problem {
  message: string;
  line?: number;
  column?: number;
}

const FILE = TEXT_FILE.replace(".", "\\.");
/** At the start of a message, or in brackets after a beat of a story. */
const PLACE = new RegExp(`^${FILE}(?::(\\d+):(\\d+))?:? +| \\(${FILE}:(\\d+):(\\d+)\\)`);

/** Faults that are found after the reading name no line, but do name their shot, panel and field. */
export async function problemsIn(typed: string, messages: readonly string[]): Promise<Problem[]> {
  const problems = messages.map(withoutPlace);
  if (problems.every(({ line }) => line)) return problems;
  const text = tidied(typed);
  const document = await documentOfText(TEXT_FILE, text).catch(() => undefined);
  return problems.map((problem) => {
    const path = document && !problem.line ? pathOf(problem.message, document.data) : [];
    if (path.length === 0) return problem;
    return withoutPlace(placeIn(TEXT_FILE, text, document?.offsetOf(path)) + problem.message);
  });
}

function withoutPlace(told: string): Problem {
  const [line, column] = PLACE.exec(told)?.slice(1).filter(Boolean).map(Number) ?? [];
  return { message: told.replace(PLACE, ""), ...(line && { line, column }) };
}

/** The field that a message is about, which its part may inherit, or else that part. */
function pathOf(message: string, part: unknown): FieldPath {
  if (!isTable(part)) return [];
  const [place, kind, number] = /^(shot|panel) (\d+): /.exec(message) ?? [];
  if (!place) return fieldIn(message, part);
  const rest = message.slice(place.length);
  const list = `${kind}s`;
  const index = Number(number) - 1;
  const inner = pathOf(rest, Object(part[list])[index]);
  const inherited = inner.length > 0 ? [] : fieldIn(rest.replace(/^panel \d+: /, ""), part);
  return inherited.length > 0 ? inherited : [list, index, ...inner];
}

/** The field that a message opens with, or names in camel case, or whose value it gives. */
function fieldIn(message: string, part: Record<string, unknown>): FieldPath {
  const [first = ""] = /^\w+/.exec(message) ?? [];
  const names = [first === "move" ? "moves" : first, ...(message.match(/\b[a-z]+[A-Z]\w+/g) ?? [])];
  const fields = Object.keys(part);
  const [, quoted] = /^"(.+?)"/.exec(message) ?? [];
  const isGiven = (value: unknown): boolean =>
    typeof value === "string" && (quoted ? value.includes(quoted) : /\w\.\w/.test(value) && message.includes(value));
  const named = names.flatMap((name) => fields.filter((field) => normalizeKey(field) === normalizeKey(name)));
  return [...named, ...fields.filter((field) => isGiven(part[field]))].slice(0, 1);
}
