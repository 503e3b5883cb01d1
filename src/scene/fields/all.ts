// Gathers the declarations into what a panel, a shot, an output and a scene may hold.
import { InputError } from "../../base/errors.js";
import { LIMITS } from "../../base/limits.js";
import { isTable, normalizeKey } from "../../base/values.js";
import type { Output, Panel, Shot, Valid } from "../scene.js";
import { kindsWith } from "../shot-kinds.js";
import { BOARD_FIELDS } from "./board.js";
import { EVERYWHERE, type Field, type Fields, type FieldsWith, type Help, type ValueType } from "./field.js";
import { OUTPUT_FIELDS } from "./output.js";
import { PARAMETER_FIELDS } from "./parameters.js";
import { PLAY_FIELDS, RECORD_FIELDS } from "./play.js";
import { KIND_FIELDS, TIMING_FIELDS } from "./shot.js";
import { STORY_FIELDS } from "./story.js";
import { cleaned, declared, either, fields, list, textReadBy, whole } from "./value-types.js";
import { WORD_FIELDS } from "./words.js";

const FLAGS_ONLY = advice(
  ["outDir", "canvas", "encoder", "jobs", "ffmpeg", "embed", "baseUrl", "watch"],
  "It is a flag only.",
);
const BELOW_THE_TOP = {
  ...FLAGS_ONLY,
  ...advice([...Object.keys(OUTPUT_FIELDS), "output", "shots"], "It belongs at the top of the scene."),
};

export const PANEL_FIELDS = { ...PLAY_FIELDS, ...STORY_FIELDS, ...PARAMETER_FIELDS, ...WORD_FIELDS, ...BOARD_FIELDS };

const panel = partWith(PANEL_FIELDS, {
  ...BELOW_THE_TOP,
  ...advice(Object.keys({ ...KIND_FIELDS, ...TIMING_FIELDS }), "It belongs beside panels, not in one."),
});

const panels: Declared<Panel[] | number, Valid<Panel>[] | number> = {
  help: "Games side by side: a list, or a number of games with seeds in a row",
  type: holdingParts(either((value) => typeof value === "object", list(panel, LIMITS.panels), whole(1, LIMITS.panels))),
  inherited: "never",
  needsKind: true,
  flag: "json",
  effects: [{ kinds: kindsWith("boards") }],
};

export const SHOT_FIELDS = { ...PANEL_FIELDS, ...KIND_FIELDS, ...TIMING_FIELDS, panels };

const shots: Declared<Shot[], Valid<Shot>[]> = {
  help: "Parts that follow each other",
  type: holdingParts(list(partWith(SHOT_FIELDS, BELOW_THE_TOP), LIMITS.shots)),
  flag: "json",
  effects: EVERYWHERE,
};

const perOutput = Object.entries<Field>(SHOT_FIELDS).filter(([, field]) => field.perOutput);

/** What an entry of `output` may hold, besides its path. */
export const OUTPUT_ENTRY_FIELDS = {
  ...OUTPUT_FIELDS,
  ...(Object.fromEntries(perOutput) as FieldsWith<typeof SHOT_FIELDS, "perOutput">),
};

const path: Field = { help: "The file to write", type: outputPath(), effects: EVERYWHERE };
const outputEntry = either(isTable, partWith({ path, ...OUTPUT_ENTRY_FIELDS }, FLAGS_ONLY), outputPath());

const output: Declared<string | Output | (string | Output)[], (string | Valid<Output>)[]> = {
  help: "Files to write, under the output folder",
  type: holdingParts(list(cleaned(requirePath, outputEntry), LIMITS.outputs)),
  effects: EVERYWHERE,
};

export const SCENE_FIELDS = { ...SHOT_FIELDS, ...OUTPUT_FIELDS, ...RECORD_FIELDS, shots, output };
export const SCENE_TYPE = partWith(SCENE_FIELDS, FLAGS_ONLY);

/** For code that looks a field up by its name. */
export const FIELDS: Readonly<Fields> = SCENE_FIELDS;

/** The fields that are also flags, by their heading in --help. */
export const FLAG_GROUPS: Record<string, Fields> = {
  Game: { ...PLAY_FIELDS, ...STORY_FIELDS, ...PARAMETER_FIELDS },
  Picture: { ...WORD_FIELDS, ...BOARD_FIELDS, panels, ...KIND_FIELDS, shots },
  Timing: TIMING_FIELDS,
  Output: OUTPUT_FIELDS,
};

/** A field's help, with its defaults. */
export function helpOf({ help, default: usual, defaultIn = {} }: Help): string {
  const others = Object.entries(defaultIn).map(([where, value]) => `${where}: ${value}`);
  return usual === undefined ? help : `${help} (${[usual, ...others].join("; ")})`;
}

/** A field that holds parts of a scene. The parts' types follow from their own fields, so they are named here. */
interface Declared<Written, Checked> extends Omit<Field, "perOutput" | "default"> {
  type: ValueType<Written, Checked>;
}

function holdingParts<Written, Checked>(type: ValueType): ValueType<Written, Checked> {
  return type as ValueType<Written, Checked>;
}

function partWith(table: Fields, misplaced: Record<string, string>): ValueType {
  const shape = Object.entries(table).map(([name, field]) => [name, declared(field, field.type)]);
  return fields(Object.fromEntries(shape), misplaced);
}

function advice(names: readonly string[], message: string): Record<string, string> {
  return Object.fromEntries(names.map((name) => [normalizeKey(name), message]));
}

/** Word processors curl quotes, and YAML takes curly ones for part of the text. */
function outputPath(): ValueType<string> {
  return textReadBy((typed) => {
    if (!/^[“”„‘’«].*[“”‘’»]$/.test(typed)) return typed;
    throw new InputError("is in curly quotes, which would be part of the name. Use straight quotes, or none.");
  });
}

function requirePath(value: unknown): unknown {
  if (!isTable(value) || Object.entries(value).some(([key, path]) => normalizeKey(key) === "path" && path))
    return value;
  throw new InputError("needs a path.");
}
