// New values as YAML, in the manner of the text that they go into.
import type { Scalar } from "yaml";
import { isTable } from "../../../base/values.js";

export interface Style {
  isJson: boolean;
  /** How far a set of fields, and a list, stand in from their key. */
  mapStep: number;
  listStep: number;
}

const LONGEST_FLOW = 80;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff]/u;
/** What some reader of YAML takes for a switch, a number or a date. */
const NOT_TEXT = /^([yn]|yes|no|on|off|true|false|null|\d[\d_:.]*(e[+-]?\d+)?|0[xob]\w+|\d{4}-\d+-\d.*)$/i;

export function styleOf(text: string): Style {
  const stepTo = (start: string): number | undefined =>
    new RegExp(`^\\w+: *\\n( *)${start}`, "m").exec(text)?.[1].length;
  const listStep = stepTo("- ");
  const mapStep = stepTo("(?<= )\\w") ?? (listStep || 2);
  return { isJson: /^\s*\{\s*["}]/.test(text), mapStep, listStep: listStep ?? mapStep };
}

/** On one line. `quotes` are those of the text that it replaces. */
export function inline(value: unknown, style: Style, inFlow: boolean, quotes?: Scalar.Type): string {
  if (Array.isArray(value)) return `[${value.map((entry) => inline(entry, style, true)).join(", ")}]`;
  if (isTable(value)) {
    const pairs = Object.entries(value).map(([key, inner]) => flowPair(key, inner, style));
    return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
  }
  if (typeof value !== "string" || style.isJson || UNPRINTABLE.test(value)) return JSON.stringify(value);
  if (!quotes?.startsWith("QUOTE") && canBePlain(value, inFlow)) return value;
  // Single quotes leave the backslashes of TeX as they are.
  const isSingle = quotes === "QUOTE_SINGLE" || (quotes !== "QUOTE_DOUBLE" && /["\\]/.test(value));
  return isSingle ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value);
}

export function flowPair(key: string, value: unknown, style: Style): string {
  return `${keyText(key, style)}: ${inline(value, style, true)}`;
}

/** A field whose key stands at `column`. */
export function blockPair(key: string, value: unknown, style: Style, column: number): string {
  return `${keyText(key, style)}:${afterColon(value, style, column)}`;
}

export function afterColon(value: unknown, style: Style, column: number, asBlock = needsBlock(value, style)): string {
  if (!asBlock || !hasEntries(value)) return ` ${inline(value, style, false)}`;
  const inner = column + (Array.isArray(value) ? style.listStep : style.mapStep);
  return newLine(inner) + block(value, style, inner, true);
}

/** A value that starts at `column`, as a list's entry does after its dash. */
export function block(value: unknown, style: Style, column: number, asBlock = needsBlock(value, style)): string {
  if (!asBlock || !hasEntries(value)) return inline(value, style, false);
  const lines = Array.isArray(value)
    ? value.map((entry) => `- ${block(entry, style, column + 2)}`)
    : Object.entries(value).map(([key, inner]) => blockPair(key, inner, style, column));
  return lines.join(newLine(column));
}

/** As a `|` text whose lines stand at `column`, if that can hold it. */
export function literal(value: unknown, column: number): string | undefined {
  if (typeof value !== "string" || !/^\S(.*\S)?\n?$/s.test(value) || /^[^\S\n]+$|^ *[^\S \n]|:\u00a0/m.test(value))
    return;
  if (UNPRINTABLE.test(value.replaceAll("\n", ""))) return;
  const lines = value.trimEnd().replace(/^(?=.)/gm, " ".repeat(column));
  return `${value.endsWith("\n") ? "|" : "|-"}\n${lines}`;
}

export function needsBlock(value: unknown, style: Style): boolean {
  if (!hasEntries(value)) return false;
  const holdsParts = (inner: unknown): boolean => Array.isArray(inner) && inner.some(isTable);
  const isPoints = Array.isArray(value) && value.flat().every((inner) => typeof inner === "number");
  if (holdsParts(value) || Object.values(value).some(holdsParts)) return true;
  return !isPoints && inline(value, style, false).length > LONGEST_FLOW;
}

export function newLine(column: number): string {
  return `\n${" ".repeat(column)}`;
}

function hasEntries(value: unknown): value is object {
  return typeof value === "object" && value !== null && Object.keys(value).length > 0;
}

function keyText(key: string, style: Style): string {
  return !style.isJson && /^([yn]|0|[1-9]\d{0,8})$/.test(key) ? key : inline(key, style, true);
}

function canBePlain(text: string, inFlow: boolean): boolean {
  if (inFlow && /[,[\]{}]/.test(text)) return false;
  return /^[\p{L}\p{N}$(]/u.test(text) && !/:\s|\s#|[:\s]$/.test(text) && !NOT_TEXT.test(text);
}
