// In a worker: from a scene's text to the player's data.

import { InputError } from "../../base/errors.js";
import { Memory } from "../../base/memory.js";
import type { Task } from "../../base/task.js";
import { FORMATS, type FormatName } from "../../formats/formats.js";
import { playerData } from "../../formats/page/html.js";
import type { ReelData } from "../../formats/page/reel-data.js";
import { outputsOfText } from "../../pipeline/from-text.js";
import type { PlannedOutput } from "../../pipeline/outputs.js";
import { type Preview, planPreview } from "../../pipeline/plan.js";
import { isAmong } from "../../scene/families.js";
import { FIELDS } from "../../scene/fields/all.js";
import { unusedFields } from "../../scene/unused.js";
import { type WholeFamily, wholeFonts } from "../../text/web-fonts.js";
import { type Problem, problemOf } from "./problems.js";

type Showing = { warnings: Problem[] } & (
  | { data: Omit<ReelData, "fonts">; families: WholeFamily[]; problem?: undefined }
  | { data?: undefined; families?: undefined; problem: Problem }
);

let memory = new Memory();

/** For when the dropped files change, as a font is remembered by its name. */
export function forgetPreviews(): void {
  memory = new Memory();
}

/** The scene as the page shows it: played, worded and laid out. What the last few texts share with it is reused. */
export async function previewOf(text: string, task: Task): Promise<Preview> {
  const outputs = (await outputsOfText(text)).map(forAnyFormat);
  return memory.run(task, (remembering) => planPreview(outputs, remembering));
}

/** Every format is a click away, so a field is unused only if none of them uses it. */
function forAnyFormat(output: PlannedOutput): PlannedOutput {
  const unused = new Map<FormatName, string[]>();
  const isUsedBy = (format: FormatName, field: string): boolean => {
    if (!FIELDS[field].effects.some(({ formats }) => formats && isAmong(format, formats))) return false;
    const names = unused.get(format) ?? unusedFields([{ scene: output.scene, format }]).map(({ name }) => name);
    unused.set(format, names);
    return !names.includes(field);
  };
  const isForOthers = (field: string): boolean =>
    Object.keys(FORMATS).some((format) => isUsedBy(format as FormatName, field));
  return { ...output, isForOthers };
}

/** It throws what is not the scene's fault. */
export async function show(text: string, task: Task): Promise<Showing> {
  const warned = new Set<string>();
  try {
    const { input } = await previewOf(text, { ...task, onWarning: (message) => warned.add(message) });
    const families = await wholeFonts(input.timeline.tracks, input.theme.font);
    const unused = warned.size > 0 ? unusedFields(await outputsOfText(text)) : [];
    const warnings = [...warned].map((told) => problemOf(told, unused.find(({ warning }) => warning === told)?.name));
    return { data: playerData(input), families, warnings };
  } catch (error) {
    task.signal?.throwIfAborted();
    if (!(error instanceof InputError)) throw error;
    return { problem: problemOf(error.message, error.field), warnings: [...warned].map((told) => problemOf(told)) };
  }
}
