// In a worker: one output of a scene, as one file.

import { InputError } from "../../base/errors.js";
import { inAddress } from "../../base/file-name.js";
import type { Task } from "../../base/task.js";
import { zipOf } from "../../base/zip.js";
import type { Settings } from "../../formats/format.js";
import { defaultEnding, FORMATS, type FormatName } from "../../formats/formats.js";
import { EMBED_KINDS, type Embeddable, type EmbedKind } from "../../formats/markup.js";
import { snippetsFor } from "../../formats/snippets.js";
import type { WholeFile } from "../../pipeline/bytes.js";
import { renderText } from "../../pipeline/from-text.js";
import type { Output } from "../../scene/scene.js";
import { problemOf } from "./problems.js";

/** A format of several files comes as a zip. */
export interface Download extends WholeFile {
  /** What shows it in a post that lies beside its files. */
  snippets: Record<EmbedKind, string>;
}

/** Those whose own check passes in this browser. */
export async function formats(): Promise<FormatName[]> {
  const possible: FormatName[] = [];
  for (const [name, format] of Object.entries(FORMATS)) {
    const path = `trial${defaultEnding(format)}`;
    try {
      await format.check?.({ name: path, path, options: {} } as Settings);
      possible.push(name as FormatName);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return possible;
}

export async function download(text: string, output: string | Output, task: Task): Promise<Download> {
  try {
    const { about, files } = await renderText(text, output, task);
    const link = (path: string): string => path.split("/").map(inAddress).join("/");
    const snippets = Object.fromEntries(EMBED_KINDS.map((kind) => [kind, snippetsFor(kind, [about], link)[0]]));
    return { ...(files.length === 1 ? files[0] : zipped(files, about)), snippets: snippets as Download["snippets"] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, line } = problemOf(error.message);
    throw new InputError(line ? `line ${line}: ${message}` : message);
  }
}

function zipped(files: readonly WholeFile[], { path, format }: Embeddable): WholeFile {
  const ending = defaultEnding(FORMATS[format as FormatName]);
  const stem = path.endsWith(ending) ? path.slice(0, -ending.length) : path;
  return { name: `${stem}.zip`, bytes: zipOf(files.map(({ name, bytes }) => [name, bytes])) };
}
