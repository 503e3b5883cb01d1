// The plan where there is no disk, as in a browser's worker: a scene's text goes in, and named bytes come out.

import * as host from "#host";
import { InputError } from "../base/errors.js";
import type { Task } from "../base/task.js";
import { grouped } from "../base/wording.js";
import type { Tools } from "../formats/format.js";
import { FORMATS, type FormatName, formatNamed, formatOf } from "../formats/formats.js";
import type { Embeddable } from "../formats/markup.js";
import { validScene } from "../scene/fields/schema.js";
import type { Output, Scene, Valid } from "../scene/scene.js";
import { gathered, type WholeFile } from "./bytes.js";
import { type Destination, type PlannedOutput, planOutputs, withPath } from "./outputs.js";
import { draw, plan } from "./plan.js";
import { type SceneFolder, withNamedFiles } from "./read/named-files.js";
import { checkNotEmpty, documentOfText, sceneOfDocument } from "./read/scene.js";
import { readTextFile, tidied } from "./read/text-file.js";

/** What messages call the text. JSON is also YAML. */
export const TEXT_FILE = "scene.yaml";

/** In a preview, this file holds the command's flags, as JSON. */
export const FLAGS_FILE = "$FLAGS";
/** The files that flags name are relative to the command's folder, which need not be the scene's. */
export const FLAGS_FOLDER = "$PWD/";

/** All of an output is held in memory, and more would end the page. */
const MOST_BYTES = 500_000_000;

/** The host finds each file by the name that the scene gives it, after `start`. */
function folderAt(start: string): SceneFolder {
  return { pathOf: (_, typed) => start + typed, hasFile: (typed) => hasFile(start + typed) };
}

function hasFile(path: string): boolean {
  try {
    host.read(path);
    return true;
  } catch {
    return false;
  }
}

/** The scene's own outputs, or else the one that is `asked` for. */
export async function outputsOfText(typed: string, asked?: string | Output): Promise<PlannedOutput[]> {
  const text = tidied(typed);
  checkNotEmpty(TEXT_FILE, text);
  const scene = await sceneOfDocument(await documentOfText(TEXT_FILE, text), TEXT_FILE, text, folderAt(""));
  const own = (validScene({ output: asked }).output ?? []).map((one) => withOwnSettings(withPath(one), scene));
  const overrides = await flagsOver(scene);
  if (asked) delete overrides.format;
  return planOutputs({ scene, name: "scene" }, overrides, own, destinationOf);
}

function flagsOver(scene: Valid<Scene>): Promise<Valid<Scene>> {
  const flags = hasFile(FLAGS_FILE) ? JSON.parse(readTextFile(FLAGS_FILE)) : {};
  return withNamedFiles(validScene(flags, {}, scene), folderAt(FLAGS_FOLDER), scene.game);
}

/** An output takes the settings of the first of its format that the scene lists, as the command would make that. */
function withOwnSettings(asked: Valid<Output>, scene: Valid<Scene>): Valid<Output> {
  const format = asked.format ?? formatOf(asked.path);
  const listed = (scene.output ?? []).map(withPath);
  const alike = listed.filter((one) => (one.format ?? scene.format ?? formatNamed(one.path)) === format);
  const own = alike.find(({ path }) => formatNamed(path) === formatNamed(asked.path)) ?? alike[0];
  return { ...own, ...asked, format };
}

function destinationOf(path: string, format?: FormatName): Destination {
  return { path, name: path.replace(/.*\/(?=.)/, ""), format: format ?? formatOf(path) };
}

/** The files of one output, whose path has no folder before it, and what a snippet tells of them. */
export async function renderText(
  text: string,
  output: string | Output,
  options: Task & Tools = {},
): Promise<{ about: Embeddable; files: WholeFile[] }> {
  const [job] = await plan(await outputsOfText(text, output), options, options);
  const { path, format } = job;
  const { about, files, size } = await gathered(draw(job, options), MOST_BYTES);
  if (size > MOST_BYTES) {
    throw new InputError(`${path} is past the limit of ${grouped(MOST_BYTES)} bytes. Make less, or use the command.`);
  }
  const parts = (FORMATS[format].parts?.(job.name) ?? []).map(({ name }) => name);
  const folder = parts.includes("") ? path.replace(/\/?$/, "/") : "";
  return {
    about: { ...about, path, format, companions: parts.filter(Boolean) },
    files: files.map(({ name, bytes }) => ({ name: folder + name, bytes })),
  };
}
