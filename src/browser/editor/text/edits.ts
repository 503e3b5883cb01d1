// A scene's values by their paths, and edits of them. None of this knows of text.
import { InputError } from "../../../base/errors.js";
import { isTable, normalizeKey } from "../../../base/values.js";

/** A field is found in any spelling. As a list of one may be written as its entry, entry 0 of a lone value is itself. */
export type Path = readonly (string | number)[];

export type Edit =
  /** Makes what is missing on the way. Setting undefined removes. */
  | { set: Path; to: unknown }
  | { append: Path; value: unknown }
  /** The path ends in the index that the new entry will have. */
  | { insert: Path; value: unknown }
  /** A field that this leaves empty goes too. */
  | { remove: Path };

export function valueIn(data: unknown, path: Path): unknown {
  return path.reduce<unknown>((outer, step, depth) => {
    if (typeof step === "number" && !isNumbered(outer)) return entriesOf(outer)[step];
    if (!isTable(outer)) return undefined;
    const key = keyIn(outer, step, path[depth - 1]);
    return Object.hasOwn(outer, key) ? (outer[key] ?? undefined) : undefined;
  }, data);
}

export function withEdit(data: unknown, edit: Edit): unknown {
  if ("set" in edit) return withValue(data, edit.set, JSON.parse(JSON.stringify(edit.to ?? null)) ?? undefined) ?? {};
  if ("remove" in edit) return withEdit(data, { set: edit.remove, to: undefined });
  const list = "append" in edit ? edit.append : edit.insert.slice(0, -1);
  const entries = entriesOf(valueIn(data, list));
  const index = "append" in edit ? entries.length : Number(edit.insert.at(-1));
  return withEdit(data, { set: list, to: entries.toSpliced(index, 0, edit.value) });
}

/** Whether gamereel reads the two alike: to it, 5 and "5" are one. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((entry, index) => isSame(entry, other[index]));
  }
  if (isTable(one) && isTable(other)) {
    const keys = Object.keys(one);
    const isShared = (key: string): boolean => Object.hasOwn(other, key) && isSame(one[key], other[key]);
    return keys.length === Object.keys(other).length && keys.every(isShared);
  }
  return typeof one === "object" || typeof other === "object" ? one === other : String(one) === String(other);
}

export function entriesOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isBlank(value) ? [] : [value];
}

function withValue(outer: unknown, path: Path, value: unknown, depth = 0): unknown {
  if (depth === path.length) return value;
  if (value === undefined && valueIn(outer, path.slice(depth, depth + 1)) === undefined && !isTable(outer))
    return outer;
  const step = path[depth];
  if (typeof step === "number" && !isNumbered(outer)) {
    const entries = entriesOf(outer);
    if (value === undefined && step >= entries.length) return outer;
    if (step > entries.length) throw new InputError(`${path[depth - 1]} has no entry ${step + 1}.`);
    const inner = withValue(entries[step], path, value, depth + 1);
    const isGone = inner === undefined && depth === path.length - 1;
    const edited = isGone ? entries.toSpliced(step, 1) : entries.toSpliced(step, 1, inner ?? {});
    if (edited.length === 0) return undefined;
    return !Array.isArray(outer) && entries.length === 1 && edited.length === 1 ? edited[0] : edited;
  }
  if (!isTable(outer) && !isBlank(outer)) {
    throw new InputError(`${path.slice(0, depth).join(".")} is not a set of fields, so it cannot hold ${step}.`);
  }
  const table = new Map(Object.entries(isTable(outer) ? outer : {}));
  const key = keyIn(isTable(outer) ? outer : {}, step, path[depth - 1]);
  if (value === undefined && !table.has(key)) return outer;
  const inner = withValue(table.get(key), path, value, depth + 1);
  if (inner === undefined) table.delete(key);
  else table.set(key, inner);
  return table.size > 0 ? Object.fromEntries(table) : undefined;
}

/** The keys of `places` are nodes' names, where "A" is not "a". */
function keyIn(table: object, step: string | number, parent: unknown): string {
  const name = String(step);
  if (Object.hasOwn(table, name) || parent === "places") return name;
  return Object.keys(table).find((key) => normalizeKey(key) === normalizeKey(name)) ?? name;
}

/** As the table of captions by move is. */
function isNumbered(value: unknown): boolean {
  return isTable(value) && /^\d+$/.test(Object.keys(value)[0] ?? "");
}

function isBlank(value: unknown): boolean {
  return (value ?? "") === "";
}
