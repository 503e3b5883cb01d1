// What a command is, and how it declares and reads its flags. Each scene field is a flag.
import type { Argv } from "yargs";
import { InputError, messageOf, prefixError } from "../base/errors.js";
import { CANVAS_CHOICES, type CanvasChoice } from "../base/host.js";
import type { Task } from "../base/task.js";
import { quoted } from "../base/wording.js";
import type { Parameters } from "../game/parameters.js";
import type { JobResult } from "../run/runner/job.js";
import { FLAG_GROUPS, helpOf } from "../scene/fields/all.js";
import type { Field } from "../scene/fields/field.js";
import { validScene } from "../scene/fields/schema.js";
import { chosen, tryValue } from "../scene/fields/value-types.js";
import type { Scene } from "../scene/scene.js";

/** What yargs parsed, by camel-case name. */
export type Args = Record<string, unknown>;

/** What each command's file exports. */
export interface Command {
  /** With `argv`, it may leave out flags that those arguments do not need. */
  flags(yargs: Argv, argv?: readonly string[]): Argv;
  /** For a command that takes scenes: runs scripts, to learn the parameters of their games. */
  parametersIn?(scripts: readonly string[], task: Task, argv: readonly string[]): Promise<JobResult<Parameters>[]>;
  /** Gives the exit code, or nothing for success. The task has the progress bar, warnings and Ctrl-C. */
  run(args: Args, task: Task): Promise<number | undefined>;
}

/** Declares a flag whose value stays text until our own readers see it. */
export const WITH_VALUE = { type: "string", requiresArg: true } as const;

/** A flag's text. Where it was given twice, the last counts. */
export function textOf(args: Args, name: string): string | undefined {
  const value = [args[name]].flat().at(-1);
  return value === undefined ? undefined : String(value);
}

export function wholeNumberOf(args: Args, name: string, least: number, most: number): number | undefined {
  const typed = textOf(args, name);
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
  throw new InputError(`--${name} ${quoted(typed)} must be a whole number from ${least} to ${most}.`);
}

/** The values of a repeatable flag or a positional list. One that is a JSON list stands for its entries. */
export function textsOf(args: Args, name: string): string[] {
  return typedValues(args, name).flatMap((text) => textsInJson(text) ?? text);
}

function typedValues(args: Args, name: string): string[] {
  return [args[name] ?? []].flat().map(String);
}

const FLAGS = Object.entries(FLAG_GROUPS).flatMap(([group, fields]) =>
  Object.entries(fields).map(([name, field]) => ({ group, name, field })),
);

export function flagName(field: string): string {
  return field.length === 1 ? `-${field}` : `--${field.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

/** Declares the flags of the fields that are `wanted`; by default, of all. With `argv`, only those that it may need. */
export function sceneFlags(yargs: Argv, argv?: readonly string[], wanted?: readonly string[]): Argv {
  for (const { group, name, field } of flagsFor(argv).filter((one) => wanted?.includes(one.name) ?? true)) {
    const isSwitch = tryValue(field.type, true) === true;
    // A switch that also takes text, as `status` does, may stand alone or have a value.
    const manner = !isSwitch
      ? WITH_VALUE
      : tryValue(field.type, "text") !== undefined
        ? ({ type: "string", coerce: bareIsTrue } as const)
        : ({ type: "boolean" } as const);
    yargs.option(flagName(name).replace(/^-+/, ""), {
      ...(field.alias && { alias: field.alias }),
      group: `${group}:`,
      describe: helpOf(field),
      ...manner,
    });
  }
  return yargs;
}

/** Declaring them all would take a tenth of a short run. A game's own flags become --parameters. */
function flagsFor(argv: readonly string[] | undefined): typeof FLAGS {
  if (!argv || argv.some((word) => /^(-[^-]*h|--h(elp)?\b|help$)/.test(word))) return FLAGS;
  const typed = ["--parameters", ...argv.filter((word) => word.startsWith("-"))].join(" ");
  const letters = typed.toLowerCase().replaceAll("-", "");
  return FLAGS.filter(({ name, field }) =>
    [name, field.alias ?? name].some((one) => letters.includes(one.toLowerCase())),
  );
}

function bareIsTrue(value: unknown): unknown {
  return value === "" ? true : value;
}

/** The fields that the flags give, as typed; by default, of all. A fault in one is told by the flag's name. */
export function overridesOf(args: Args, wanted?: readonly string[]): Scene {
  const given = FLAGS.filter(({ name }) => args[name] !== undefined && (wanted?.includes(name) ?? true));
  const overrides = Object.fromEntries(
    given.map(({ name, field }) => {
      const values = typedValues(args, name).map((text) => valueOfFlag(name, field, text));
      return [name, field.flag === "list" ? values.flat() : values.at(-1)];
    }),
  );
  validScene({ ...overrides, parameters: undefined }, { nameOf: flagName });
  return overrides;
}

/** A flag that takes one of a few words, in any case. */
export function choiceOf<Word extends string>(args: Args, name: string, words: readonly Word[]): Word | undefined {
  const typed = textOf(args, name);
  try {
    return typed === undefined ? undefined : chosen(typed, words);
  } catch (error) {
    throw prefixError(`${flagName(name)} ${quoted(typed ?? "")} `, error);
  }
}

export function canvasFlag(yargs: Argv): Argv {
  return yargs.option("canvas", { ...WITH_VALUE, describe: "auto (the default), node-canvas or skia" });
}

export function canvasOf(args: Args): CanvasChoice | undefined {
  return choiceOf(args, "canvas", CANVAS_CHOICES);
}

export function valueOfFlag(
  name: string,
  { flag, type, givesSize }: Pick<Field, "flag" | "type" | "givesSize">,
  text: string,
): unknown {
  // A graph in brackets need not be JSON, and has a reader of its own.
  if (givesSize) return /^\s*\[\s*"/.test(text) ? (textsInJson(text) ?? text) : text;
  const isJson = flag
    ? /^\s*[[{]/.test(text)
    : /^\s*(?:\[|\{\s*")/.test(text) && tryValue(type, ["a", "b"]) !== undefined;
  try {
    return isJson ? JSON.parse(text) : text;
  } catch (error) {
    throw new InputError(`${flagName(name)} ${quoted(text)} is not valid JSON: ${messageOf(error)}.`);
  }
}

/** Undefined for any other text, as the name of a file may start with a bracket. */
function textsInJson(text: string): string[] | undefined {
  if (!/^\s*\[/.test(text)) return undefined;
  try {
    const entries: unknown[] = JSON.parse(text);
    return entries.some((entry) => typeof entry === "object") ? undefined : entries.map(String);
  } catch {
    return undefined;
  }
}
