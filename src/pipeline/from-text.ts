// The plan where there is no disk, as in a browser's worker: a scene's text goes in, and named bytes come out.

import * as host from "#host";
import { InputError } from "../base/errors.js";
import type { Task } from "../base/task.js";
import type { Tools } from "../formats/format.js";
import { FORMATS, type FormatName, formatOf } from "../formats/formats.js";
import { validScene } from "../scene/fields/schema.js";
import type { Output, Scene } from "../scene/scene.js";
import { gathered, type WholeFile } from "./bytes.js";
import { type Destination, type PlannedOutput, planOutputs } from "./outputs.js";
import { draw, plan } from "./plan.js";
import { type SceneFolder, withNamedFiles } from "./read/named-files.js";
import { checkNotEmpty, documentOfText, sceneOfDocument } from "./read/scene.js";
import { tidied } from "./read/text-file.js";

export interface TextOptions extends Task, Tools {
  /** The name of the scene's file, for its language, its default output and messages. JSON is also YAML. */
  file?: string;
  /** The outputs to make in place of the scene's own. */
  output?: string | Output | (string | Output)[];
  overrides?: Scene;
}

/** The host finds each file by the name that the scene gives it. */
const AS_TYPED: SceneFolder = {
  pathOf: (_, typed) => typed,
  hasFile(typed) {
    try {
      host.read(typed);
      return true;
    } catch {
      return false;
    }
  },
};

export async function outputsOfText(typed: string, options: TextOptions): Promise<PlannedOutput[]> {
  const { file = "scene.yaml", output } = options;
  const text = tidied(typed);
  checkNotEmpty(file, text);
  const scene = await sceneOfDocument(await documentOfText(file, text), file, text, AS_TYPED);
  const overrides = await withNamedFiles(validScene(options.overrides ?? {}, {}, scene), AS_TYPED, scene.game);
  const name = file.replace(/\.[^.]*$/, "");
  return planOutputs({ scene, name }, overrides, validScene({ output }).output ?? [], destinationOf);
}

/** All the files of a scene's outputs, each under the path that it would have in the output folder. */
export async function renderText(text: string, options: TextOptions = {}): Promise<WholeFile[]> {
  const made = new Map<string, Uint8Array>();
  for (const job of await plan(await outputsOfText(text, options), options, options)) {
    const parts = FORMATS[job.format].parts?.(job.name) ?? [];
    const isFolder = parts.some((part) => part.name === "");
    const folder = isFolder ? job.path.replace(/\/?$/, "/") : job.path.slice(0, -job.name.length);
    for (const { name, bytes } of (await gathered(draw(job, options))).files) {
      if (made.has(folder + name) && !parts.some((part) => part.shared && part.name === name)) {
        throw new InputError(`${folder}${name} is asked for twice. Give one of them another name.`);
      }
      made.set(folder + name, bytes);
    }
  }
  return [...made].map(([name, bytes]) => ({ name, bytes }));
}

function destinationOf(path: string, format?: FormatName): Destination {
  return { path, name: path.replace(/.*\/(?=.)/, ""), format: format ?? formatOf(path) };
}
