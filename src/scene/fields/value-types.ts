// The types of value that a field may have. Each takes values as people type them.
import * as z from "zod/mini";
import { InputError } from "../../base/errors.js";
import { lazy } from "../../base/lazy.js";
import { LIMITS } from "../../base/limits.js";
import { isTable, normalizeKey, readBoolean, readNumber, readSeconds, readText } from "../../base/values.js";
import { grouped, listed, quoted, suggestion } from "../../base/wording.js";
import type { CheckedValue, Help, ValueType, WrittenValue } from "./field.js";
import { helpFor } from "./unknown.js";

/** @internal The forms of a value that the JSON Schema offers, where its own schema does not show them. */
export const forms = new WeakMap<object, () => z.ZodMiniType[]>();

/** @internal The declaration behind each schema, for the JSON Schema. */
export const declarations = new WeakMap<object, Help>();

/** @internal The object that each set of `fields` stands for, for the JSON Schema. */
export const objects = new WeakMap<object, () => z.ZodMiniType>();

/** @internal A scene has few of all the fields, so a schema is made only when it is first used. */
export function typeWith<Written, Checked>(make: () => z.ZodMiniType): ValueType<Written, Checked> {
  const made = lazy(make);
  return {
    get schema() {
      return made();
    },
  };
}

/** @internal The same type, which the JSON Schema describes by this declaration. */
export function declared<Type extends ValueType>(declaration: Help, type: Type): Type {
  return typeWith(() => {
    declarations.set(type.schema, declaration);
    return type.schema;
  }) as Type;
}

/** A part of a field, such as a beat's `say`, with its help. */
export function withHelp<Type extends ValueType>(help: string, type: Type, examples?: readonly string[]): Type {
  return declared({ help, examples }, type);
}

/**
 * Cleans a value before `type` sees it, and so lets it be `Written` in more ways.
 * An InputError's message is shown after the field's name and value.
 */
export function cleaned<Written, Checked>(
  clean: (value: unknown) => unknown,
  type: ValueType<unknown, Checked>,
): ValueType<Written, Checked> {
  const cleaning = (value: unknown, context: z.core.ParsePayload): unknown => {
    try {
      return clean(value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.issues.push({ code: "custom", message: error.message, input: value });
      return z.NEVER;
    }
  };
  return typeWith(() => z.pipe(z.transform(cleaning), type.schema));
}

/** A value that `read` checks by itself. */
export function readWith<Written, Checked = Written>(read: (value: unknown) => Checked): ValueType<Written, Checked> {
  return cleaned(read, typeWith(z.custom));
}

/** @internal For a value that is typed as text, though JSON or a script may give a number. */
export function fromText<Checked, Written = Checked>(
  read: (text: string) => unknown,
  schema: () => z.ZodMiniType,
): ValueType<Written, Checked> {
  return cleaned((value) => (isText(value) ? read(String(value)) : value), typeWith(schema));
}

function isText(value: unknown): boolean {
  return typeof value === "string" || typeof value === "number";
}

/** Text that `read` turns into a value of another type, such as a size. */
export function readAs<Checked, Written = string>(read: (text: string) => Checked): ValueType<Written, Checked> {
  const type = readWith<Written, Checked>((value) => {
    if (!isText(value)) throw new InputError("must be text.");
    return read(String(value));
  });
  return withForms(type, () => [z.string()]);
}

/** @internal The same type, which the JSON Schema offers in these forms. */
export function withForms<Type extends ValueType>(type: Type, schemas: () => z.ZodMiniType[]): Type {
  return typeWith(() => {
    forms.set(type.schema, schemas);
    return type.schema;
  }) as Type;
}

function bounds(least: number, most: number) {
  return [z.gte(least, `must be at least ${least}.`), z.lte(most, `is past the limit of ${grouped(most)}.`)];
}

export function number<Written = number>(least: number, most: number, read = readNumber): ValueType<Written, number> {
  return fromText(read, () => z.number("must be a number.").check(...bounds(least, most)));
}

export function whole(least: number, most: number): ValueType<number> {
  const fault = "must be a whole number.";
  return fromText(readNumber, () => z.number(fault).check(...bounds(least, most), z.int(fault)));
}

export const seconds = (): ValueType<number> => number(0, LIMITS.seconds, readSeconds);
export const flag = (): ValueType<boolean> => fromText(readBoolean, () => z.boolean("must be true or false."));
export const text = (): ValueType<string> => textReadBy(readText, "must be text. In YAML, put it in quotes.");
export const verbatim = <Written = string>(): ValueType<Written, string> => textReadBy((typed) => typed);

export function textReadBy<Written = string>(
  read: (text: string) => string,
  fault = "must be text.",
): ValueType<Written, string> {
  return fromText(read, () => z.string(fault));
}

export function keyword<const Word extends string>(words: readonly Word[]): ValueType<Word> {
  return fromText(
    (typed) => chosen(typed, words),
    () => z.enum(words, `must be ${listed(words)}.`),
  );
}

export function chosen<Word extends string>(typed: string, words: readonly Word[]): Word {
  const word = words.find((known) => normalizeKey(known) === normalizeKey(typed));
  if (word === undefined) throw new InputError(`is unknown. ${suggestion(typed, words)}`);
  return word;
}

/** @internal The same type, with more checks of the value that it gives. */
export function refined<Written, Checked>(
  type: ValueType<Written, Checked>,
  checks: () => z.core.$ZodCheck<Checked>[],
): ValueType<Written, Checked> {
  return typeWith(() => (type.schema as z.ZodMiniType<Checked>).check(...checks()));
}

/** A list of one may be written as its entry. */
export function list<Written, Checked>(
  item: ValueType<Written, Checked>,
  most: number,
): ValueType<Written | Written[], Checked[]> {
  const asList = (value: unknown): unknown[] => {
    const items = Array.isArray(value) ? value : [value];
    if (items.length > most) throw new InputError(`has more entries than the limit of ${grouped(most)}.`);
    return items;
  };
  return cleaned(
    asList,
    typeWith(() => z.array(item.schema)),
  );
}

/** A list of short texts, which may be typed as one, with commas between. A comma in maths or quotes parts nothing. */
export function textList(most: number): ValueType<string | readonly string[], string[]> {
  const itemsIn = (typed: string): string[] | undefined =>
    typed.match(/\s*"[^"]*"\s*(?=,|$)|(?:\$[^$]*\$|[^,])+/g)?.map((item) => item.replace(/^\s*"([^"]*)"\s*$/, "$1"));
  const split = (value: unknown): unknown => (typeof value === "string" ? (itemsIn(value) ?? null) : value);
  return cleaned(split, list(text(), most));
}

/** A table from move numbers to values. As a flag, it is typed "3=value". */
export function byMove<Value>(value: ValueType<Value>): ValueType<Record<number, Value>> {
  const expected = 'must pair move numbers with values, such as {"3": …} or, as a flag, 3=….';
  return cleaned(
    (given) => {
      const pairs = [given].flat().flatMap((entry): unknown[][] => {
        if (isTable(entry)) return Object.entries(entry);
        const pair = typeof entry === "string" && /^([^=]*)=(.*)$/s.exec(entry);
        if (!pair) throw new InputError(expected);
        return [[pair[1], pair[2]]];
      });
      const stray = pairs.find(([move]) => !/^\s*\d{1,9}\s*$/.test(String(move)));
      if (stray) throw new InputError(`has the key ${quoted(String(stray[0]))}, which is not a move's number.`);
      const moves = pairs.map(([move]) => Number(move));
      const twice = moves.find((move, index) => moves.indexOf(move) < index);
      if (twice !== undefined) throw new InputError(`has move ${twice} twice. Keep one.`);
      return Object.fromEntries(pairs.map(([move, entry]) => [Number(move), entry]));
    },
    typeWith(() => z.record(z.string(), value.schema)),
  );
}

/**
 * An object whose fields are all optional, and may be spelt in any case. A null field is one left out.
 * `misplaced` has advice, by normalized name, for fields that belong elsewhere.
 */
export function fields<Shape extends Record<string, ValueType>>(
  shape: Shape,
  misplaced: Record<string, string> = {},
): ValueType<
  { [Name in keyof Shape]?: WrittenValue<Shape[Name]> },
  { [Name in keyof Shape]?: CheckedValue<Shape[Name]> }
> {
  return typeWith(() => {
    const checking = checkingGiven(shape);
    const schemas = () => Object.fromEntries(Object.entries(shape).map(([name, type]) => [name, type.schema]));
    objects.set(checking, () => z.partial(z.strictObject(schemas())));
    return z.pipe(respelling(Object.keys(shape), misplaced), checking);
  });
}

function respelling(names: readonly string[], misplaced: Record<string, string>) {
  const known = new Map(names.map((name) => [normalizeKey(name), name]));
  return z.transform((given, context) => {
    const clean: Record<string, unknown> = {};
    if (!isTable(given)) {
      context.issues.push({
        code: "invalid_type",
        expected: "object",
        message: "must be a set of fields.",
        input: given,
      });
      return clean;
    }
    const spelt = new Map<string, string>();
    for (const [key, value] of Object.entries(given)) {
      const name = known.get(normalizeKey(key));
      const fault = (message: string): unknown =>
        context.issues.push({ code: "custom", path: [key], message, input: key, params: { whole: true } });
      if (key === "$schema") continue;
      const comma = value === null ? " In braces, a text with a comma needs quotes." : "";
      if (!name) fault(`the field ${quoted(key)} is unknown. ${helpFor(key, names, misplaced)}${comma}`);
      else if (spelt.has(name)) fault(`${quoted(key)} and "${spelt.get(name)}" are the same field. Keep one.`);
      else if (value !== null && value !== undefined) clean[name] = value;
      if (name) spelt.set(name, key);
    }
    return clean;
  });
}

/** Unlike an object of zod's, it needs no schema for a field that is left out. */
function checkingGiven(shape: Record<string, ValueType>) {
  return z.transform((given: Record<string, unknown>, context) => {
    const names = Object.keys(shape).filter((name) => Object.hasOwn(given, name));
    return Object.fromEntries(names.map((name) => [name, checkedWithin(context, shape[name], given[name], [name])]));
  });
}

/** Checks a value inside a transform, which takes over its faults. */
function checkedWithin(context: z.core.ParsePayload, type: ValueType, value: unknown, outer: string[] = []): unknown {
  const result = z.safeParse(type.schema, value, { reportInput: true });
  if (result.success) return result.data;
  const issues = result.error.issues.map((issue) => ({ ...issue, path: [...outer, ...issue.path] }));
  context.issues.push(...(issues as z.core.$ZodRawIssue[]));
  return z.NEVER;
}

/** One of two forms, picked by a look at the value, so that a fault is told for the form that was meant. */
export function either<One extends ValueType, Other extends ValueType>(
  isOne: (value: unknown) => boolean,
  one: One,
  other: Other,
): ValueType<WrittenValue<One | Other>, CheckedValue<One | Other>> {
  const schema = () => z.transform((value, context) => checkedWithin(context, isOne(value) ? one : other, value));
  return withForms(typeWith(schema), () => [one.schema, other.schema]);
}

/** A set of fields that may also be typed as one short text, which `spellOut` turns into them. */
export function orShortForm<Written, Checked>(
  spellOut: (text: string) => unknown,
  long: ValueType<Written, Checked>,
): ValueType<Written | string, Checked> {
  const type = either(
    isTable,
    long,
    fromText(spellOut, () => long.schema),
  ) as ValueType<Written | string, Checked>;
  return withForms(type, () => [long.schema, z.string()]);
}

/** What checking makes of a value. Undefined for one that it refuses. */
export function tryValue<Checked>(type: ValueType<unknown, Checked>, value: unknown): Checked | undefined {
  return z.safeParse(type.schema, value).data as Checked | undefined;
}
