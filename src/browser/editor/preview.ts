// In a worker: from a scene's text to the player's data.

import { messageOf } from "../../base/errors.js";
import { Memory } from "../../base/memory.js";
import type { Task } from "../../base/task.js";
import { playerData } from "../../formats/page/html.js";
import type { ReelData } from "../../formats/page/reel-data.js";
import { outputsOfText } from "../../pipeline/from-text.js";
import { type Preview, planPreview } from "../../pipeline/plan.js";
import { type WholeFamily, wholeFonts } from "../../text/web-fonts.js";

/** Lines and columns count from 1. */
export interface Problem {
  message: string;
  line?: number;
  column?: number;
}

type Showing = { warnings: Problem[] } & (
  | { data: Omit<ReelData, "fonts">; families: WholeFamily[]; problem?: undefined }
  | { data?: undefined; families?: undefined; problem: Problem }
);

const FILE = "scene.yaml";

let memory = new Memory();

/** For when the dropped files change, as a font is remembered by its name. */
export function forgetPreviews(): void {
  memory = new Memory();
}

/** The scene as the page shows it: played, worded and laid out. What the last few texts share with it is reused. */
export async function previewOf(text: string, task: Task): Promise<Preview> {
  const outputs = await outputsOfText(text, { file: FILE });
  return memory.run(task, (remembering) => planPreview(outputs, remembering));
}

export async function show(text: string, task: Task): Promise<Showing> {
  const warned = new Set<string>();
  const warnings = (): Problem[] => [...warned].map(problemOf);
  try {
    const { input } = await previewOf(text, { ...task, onWarning: (message) => warned.add(message) });
    const families = await wholeFonts(input.timeline.tracks, input.theme.font);
    return { data: playerData(input), families, warnings: warnings() };
  } catch (error) {
    return { problem: problemOf(messageOf(error)), warnings: warnings() };
  }
}

function problemOf(told: string): Problem {
  const [place, line, column] = /^scene\.yaml(?::(\d+):(\d+))?:? +/.exec(told) ?? [""];
  return { message: told.slice(place.length), ...(line && { line: Number(line), column: Number(column) }) };
}
