// The library's functions that take a scene.

import { InputError, prefixError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import type { Task } from "../base/task.js";
import { playGames } from "../document/document.js";
import { SharedWork } from "../document/shots/kind.js";
import type { TimelineInput, Tools } from "../formats/format.js";
import type { FormatName } from "../formats/formats.js";
import type { Job } from "../pipeline/job.js";
import type { PlannedOutput } from "../pipeline/outputs.js";
import { plan, planPreview } from "../pipeline/plan.js";
import { withNamedFiles } from "../pipeline/read/named-files.js";
import { validScene } from "../scene/fields/schema.js";
import { overridden, resolveShots } from "../scene/resolve.js";
import type { Output, Scene, Valid } from "../scene/scene.js";
import { type GameRecord, recordOf } from "../solve/record.js";
import { checkFiles, type FileUse, readsOf } from "./file-plan.js";
import { checkDestinations, outputsOnDisk, type Rendered, writeJobs, writesOf } from "./outputs.js";
import { folderOnDisk } from "./read/folder.js";
import { isScript, kept, type LoadedScene, loadScene, type SceneSource } from "./read/load.js";

export interface SceneOptions extends Task {
  /** Fields that beat the scene's own, as flags do. */
  overrides?: Scene;
}

export interface RenderOptions extends SceneOptions, Tools {
  /** Files to write in place of the scene's own, relative to the current folder. */
  output?: string | Output | (string | Output)[];
  /** Where the scene's own outputs go; "output" by default. */
  outDir?: string;
}

export interface Checked {
  records: GameRecord[];
  outputs: { path: string; format: FormatName; width: number; height: number; duration: number; steps: number }[];
}

/** Writes a scene's outputs. Faults in any of them are found before the first is drawn. */
export function render(source: SceneSource, options: RenderOptions = {}): Promise<Rendered[]> {
  return withJobs(source, options, writeJobs);
}

/** Plays and lays out a scene as `render` would, and writes nothing. */
export function check(source: SceneSource, options: RenderOptions = {}): Promise<Checked> {
  return withJobs(source, options, async (jobs) => ({
    records: jobs[0].document.slides.flatMap(({ boards }) => boards.map(({ played }) => recordOf(played))),
    outputs: jobs.map(({ path, format, timeline }) => {
      const { width, height, duration, steps } = timeline;
      return { path, format, width, height, duration: Number(duration.toFixed(6)), steps: steps.length };
    }),
  }));
}

/** The record of each game in a scene, with nothing drawn. */
export function playAll(source: SceneSource, options: SceneOptions = {}): Promise<GameRecord[]> {
  return withScene(source, options, async (loaded, overrides, task) => {
    const scene = overridden(loaded.scene, overrides);
    const games = await playGames(resolveShots(scene), new SharedWork(task));
    return games.flat().map(recordOf);
  });
}

/** The record of a scene's one game. */
export async function play(source: SceneSource, options: SceneOptions = {}): Promise<GameRecord> {
  const records = await playAll(source, options);
  if (records.length !== 1) throw new InputError(`The scene has ${records.length} games. playAll gives them all.`);
  return records[0];
}

/** @internal What a preview plays. */
export function previewInput(source: SceneSource, options: RenderOptions): Promise<TimelineInput> {
  return withScene(source, options, async (loaded, overrides, task) => {
    return (await planPreview(outputsOf(loaded, overrides, options), task)).input;
  });
}

/** @internal What `render` would read and write. The scene stays loaded for it, so that a script runs once. */
export function filesOf(source: string, options: RenderOptions): Promise<FileUse[]> {
  // A watched file of data is planned again in this process when it changes.
  if (!isScript(source)) kept.delete(source);
  return withScene(source, options, async (loaded, overrides) => {
    kept.set(source, loaded);
    const reads = readsOf("a scene", loaded.file, loaded.inputs);
    try {
      const outputs = checkedOutputs(loaded, overrides, options);
      return [...reads, ...outputs.flatMap((output) => writesOf(output, `the output of ${source}`))];
    } catch (error) {
      // This scene will fail in its turn, and write nothing.
      if (error instanceof InputError) return reads;
      throw error;
    }
  });
}

function checkedOutputs(loaded: LoadedScene, overrides: Valid<Scene>, options: RenderOptions): PlannedOutput[] {
  const outputs = outputsOf(loaded, overrides, options);
  checkFiles([
    ...readsOf("the scene itself", loaded.file, loaded.inputs),
    ...outputs.flatMap((output) => writesOf(output)),
  ]);
  return outputs;
}

function outputsOf(loaded: LoadedScene, overrides: Valid<Scene>, { output, outDir }: RenderOptions): PlannedOutput[] {
  return outputsOnDisk(loaded, overrides, validScene({ output }).output ?? [], outDir ?? "output");
}

function withJobs<Result>(
  source: SceneSource,
  options: RenderOptions,
  use: (jobs: Job[], task: Task) => Promise<Result>,
): Promise<Result> {
  return withScene(source, options, async (loaded, overrides, task) => {
    const outputs = checkedOutputs(loaded, overrides, options);
    checkDestinations(outputs);
    return use(await plan(outputs, options, task), task);
  });
}

/** Loads a scene for `use`. Its file's name goes before each fault and warning, and no warning comes twice. */
async function withScene<Result>(
  source: SceneSource,
  options: SceneOptions,
  use: (loaded: LoadedScene, overrides: Valid<Scene>, task: Task) => Promise<Result>,
): Promise<Result> {
  const { signal, onProgress, onWarning, jobs } = options;
  signal?.throwIfAborted();
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= LIMITS.jobs)) {
    throw new InputError(`jobs is ${jobs}, but must be a whole number from 1 to ${LIMITS.jobs}.`);
  }
  const loaded = await loadScene(source);
  const inputs = [...loaded.inputs];
  const given = validScene(options.overrides ?? {}, {}, loaded.scene);
  const overrides = await withNamedFiles(given, folderOnDisk(".", inputs), loaded.scene.game);
  const place = loaded.file ? `${loaded.file}: ` : "";
  const warned = new Set<string>();
  const warnOnce = (message: string): void => {
    if (!warned.has(message)) onWarning?.(`${place}${message}`);
    warned.add(message);
  };
  try {
    return await use({ ...loaded, inputs }, overrides, { signal, onProgress, onWarning: warnOnce, jobs });
  } catch (error) {
    throw prefixError(place, error);
  }
}
