// Where on the disk a scene's outputs go, and the writing of them.
import { readFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { InputError } from "../base/errors.js";
import { checkpoint, runBlocking, type Task } from "../base/task.js";
import { quoted } from "../base/wording.js";
import type { Files, Folder, Part } from "../formats/format.js";
import { DEFAULT_FORMAT, defaultEnding, FORMATS, type FormatName, formatNamed, formatOf } from "../formats/formats.js";
import { eachFile, gathered } from "../pipeline/bytes.js";
import type { Job } from "../pipeline/job.js";
import { type Destination, type PlannedOutput, planOutputs, STDOUT } from "../pipeline/outputs.js";
import { type Drawn, draw } from "../pipeline/plan.js";
import type { Output, Scene, Valid } from "../scene/scene.js";
import type { FileUse } from "./file-plan.js";
import { checkWritable, type DraftFolder, writeTogether } from "./files.js";
import { isFolder, isInside, withHome } from "./node/paths.js";
import type { LoadedScene } from "./read/load.js";

/** One file, or folder of frames, that was written. */
export interface Rendered extends Drawn {
  path: string;
  format: FormatName;
  /** Of all its files together. */
  bytes: number;
  /** Files or folders besides the one asked for. */
  companions?: string[];
  /** Only for the output "-", which writes no file. */
  contents?: Uint8Array;
}

/** A shell's redirection may have left a file behind these, which must be added to and not replaced. */
export function isStdout(path: string): boolean {
  return [STDOUT, "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].includes(path);
}

/** `own` paths are the caller's, relative to the current folder. Without them, the scene's lie under `outDir`. */
export function outputsOnDisk(
  loaded: Pick<LoadedScene, "scene" | "name" | "inputs" | "confined">,
  overrides: Valid<Scene>,
  own: readonly (string | Valid<Output>)[],
  typedOutDir: string,
): PlannedOutput[] {
  const outDir = withHome(typedOutDir);
  const confined = loaded.confined && !overrides.output;
  return planOutputs(loaded, overrides, own, (typed, format) => {
    const free = withHome(typed);
    if (own.length > 0) return isStdout(typed) ? stdoutAs(format) : destinationAt(free, format);
    const path = confined ? confinedTo(outDir, free) : isAbsolute(free) ? free : join(outDir, free);
    const destination = destinationAt(path === STDOUT ? `./${path}` : path, format);
    const stray = confined && companionsOf(destination).find((companion) => !isInside(outDir, companion));
    if (stray) throw outside(`${quoted(typed)} also writes ${stray}, which`, outDir);
    return destination;
  });
}

/** A folder that exists needs no slash. */
export function destinationAt(path: string, format?: FormatName): Destination {
  const lacksSlash = !format && !formatNamed(path) && isFolder(path);
  return { path, name: basename(path), format: format ?? formatOf(lacksSlash ? `${path}/` : path) };
}

function stdoutAs(format: FormatName | undefined): Destination {
  if (!format)
    throw new InputError(`Standard output has no name to tell the format by. Give one: --format ${DEFAULT_FORMAT}.`);
  const name = `stdout${defaultEnding(FORMATS[format])}`;
  if (FORMATS[format].parts?.(name).length) {
    throw new InputError(`The format ${format} is several files, so it cannot go to standard output.`);
  }
  return { path: STDOUT, name, format };
}

function confinedTo(outDir: string, typed: string): string {
  // A scene file may have been written on Windows.
  const path = join(outDir, typed.replaceAll("\\", "/"));
  if (/^([a-z]:)?[\\/]/i.test(typed) || !isInside(outDir, path)) throw outside(quoted(typed), outDir);
  return path;
}

function outside(what: string, outDir: string): InputError {
  return new InputError(`output ${what} is not inside the output folder, ${outDir}. Use -o to write elsewhere.`);
}

/** The output itself, and then its other parts. */
function partsOf({ path, name, format }: Destination): (Part & { path: string })[] {
  const parts = FORMATS[format].parts?.(name) ?? [];
  const others = parts.filter((part) => part.name).map((part) => ({ ...part, path: join(dirname(path), part.name) }));
  return [{ name, ...parts.find((part) => !part.name), path }, ...others];
}

function companionsOf(destination: Destination): string[] {
  return partsOf(destination)
    .slice(1)
    .map(({ path }) => path);
}

/** What an output writes, with its companions. `role` names it in a message. */
export function writesOf(destination: Destination, role = `the output ${destination.path}`): FileUse[] {
  return partsOf(destination).map(({ path, shared, folder }, index) => ({
    action: shared ? "share" : "write",
    path,
    role: index === 0 ? role : `a part of ${role}`,
    ...(folder && { names: folder.names }),
  }));
}

/** Refuses an output that plainly cannot be written, before any work is done for it. */
export function checkDestinations(destinations: readonly Destination[]): void {
  for (const { path, folder } of destinations.filter(({ path }) => path !== STDOUT).flatMap(partsOf)) {
    checkWritable(path, folder ? "folder" : "file");
  }
}

export async function writeJobs(jobs: readonly Job[], task: Task): Promise<Rendered[]> {
  const rendered: Rendered[] = [];
  for (const job of jobs) {
    // Laying out may have kept a timer from aborting the task.
    await checkpoint(task);
    rendered.push(await runBlocking(() => writeJob(job, task)));
  }
  return rendered;
}

async function writeJob(job: Job, task: Task): Promise<Rendered> {
  if (job.path !== STDOUT) return writeFiles(job, draw(job, task), task.signal);
  const { about, files, size } = await gathered(draw(job, task));
  return { ...renderedAt(job, about, size), contents: Buffer.from(files[0].bytes) };
}

/** Writes all of an output's files or none, and removes those in its folder that an earlier run made and this did not. */
export async function writeFiles<About>(destination: Destination, files: Files<About>, signal?: AbortSignal) {
  const parts = partsOf(destination);
  let size = 0;
  const about = await writeTogether(async (drafts) => {
    let filling: DraftFolder | undefined;
    return eachFile(files, async ({ name, bytes }) => {
      const part = parts.find((one) => (one.folder ? !one.name || name.startsWith(`${one.name}/`) : one.name === name));
      if (!part) throw new Error(`The format ${destination.format} does not declare ${name}.`);
      if (part.folder) filling ??= await drafts.folder(part.path, await earlierFiles(part.path, part.folder));
      size += await (part.folder && filling ? filling.file(basename(name), bytes) : drafts.file(part.path, bytes));
    });
  }, signal);
  return renderedAt(destination, about, size);
}

export function renderedAt<About>(
  destination: Destination,
  about: About,
  bytes: number,
): About & Omit<Rendered, keyof Drawn> {
  const { path, format } = destination;
  const companions = companionsOf(destination);
  return { path, format, ...about, bytes, ...(companions.length > 0 && { companions }) };
}

async function earlierFiles(path: string, { manifest, listedIn }: Folder): Promise<string[]> {
  try {
    return listedIn(JSON.parse(await readFile(join(path, manifest), "utf8")));
  } catch {
    return [];
  }
}
