// In a worker: one output of a scene, as one file.

import { zipSync } from "fflate";
import type { Task } from "../../base/task.js";
import type { Settings } from "../../formats/format.js";
import { FORMATS, type FormatName } from "../../formats/formats.js";
import type { EmbedKind } from "../../formats/markup.js";
import type { WholeFile } from "../../pipeline/bytes.js";
import { renderText } from "../../pipeline/from-text.js";
import type { Output } from "../../scene/scene.js";

/** A format of several files comes as a zip. */
export interface Download extends WholeFile {
  /** What shows it in a post that lies beside its files. */
  snippets: Record<EmbedKind, string>;
}

export async function formats(): Promise<FormatName[]> {
  const possible: FormatName[] = [];
  for (const [name, { check }] of Object.entries(FORMATS)) {
    try {
      await check?.({ options: {} } as Settings);
      possible.push(name as FormatName);
    } catch {}
  }
  return possible;
}

export async function download(text: string, output: string | Output, task: Task): Promise<Download> {
  const files = await renderText(text, { ...task, output });
  const snippets = { markdown: "", html: "", mdx: "" };
  if (files.length === 1) return { ...files[0], snippets };
  const name = `${(typeof output === "string" ? output : output.path).replace(/[./].*/, "")}.zip`;
  return { name, bytes: zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]))), snippets };
}
