// Writes the editor as one page or as a folder. It replaces and removes only files that it wrote itself.

import { hash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bytesOf } from "../base/bytes.js";
import { InputError } from "../base/errors.js";
import { quoted } from "../base/wording.js";
import type { WholeFile } from "../pipeline/bytes.js";
import { editorFiles, GENERATOR } from "./editor.js";
import { checkFiles, type FileUse } from "./file-plan.js";
import { checkWritable, writeTogether } from "./files.js";
import { isFile, isFolder, isInside, withHome } from "./node/paths.js";

/** In the folder: the SHA-256 of each file that was written, by its name. */
const MANIFEST = "gamereel-editor.json";

interface Manifest {
  version: 1;
  sha256: Record<string, string>;
}

export async function writeEditor(typed: string, signal?: AbortSignal): Promise<{ path: string; bytes: number }> {
  const path = withHome(typed);
  const form = /[/\\]$/.test(path) || isFolder(path) ? "folder" : "file";
  if (form === "file" && !/\.html?$/i.test(path)) {
    throw new InputError(`-o ${quoted(typed)} must be a page, such as editor.html, or a folder, such as site/.`);
  }
  checkWritable(path, form);
  const { files, stale } = await (form === "folder" ? planFolder(path) : planPage(path));
  checkFiles([
    ...files.map(({ name }): FileUse => ({ action: "write", path: name, role: "a part of the editor" })),
    ...stale.map((path): FileUse => ({ action: "remove", path, role: "a part of an earlier editor" })),
  ]);
  await writeTogether(async (drafts) => {
    for (const { name, bytes } of files) await drafts.file(name, bytes);
  }, signal);
  for (const file of stale) rmSync(file, { force: true });
  return { path, bytes: files.reduce((sum, { bytes }) => sum + bytes.length, 0) };
}

/** The files' names are their paths. */
type Plan = { files: WholeFile[]; stale: string[] };

async function planPage(path: string): Promise<Plan> {
  if (existsSync(path) && !readFileSync(path).includes(GENERATOR)) throw notOwn(path);
  const [{ bytes }] = await editorFiles("file");
  return { files: [{ name: path, bytes }], stale: [] };
}

async function planFolder(folder: string): Promise<Plan> {
  const earlier = earlierSums(join(folder, MANIFEST));
  const parts = await editorFiles("folder");
  const sha256 = Object.fromEntries(parts.map(({ name, bytes }) => [name, hash("sha256", bytes)]));
  const isOwn = (name: string): boolean => {
    const path = join(folder, name);
    return isFile(path) && [earlier[name], sha256[name]].includes(hash("sha256", readFileSync(path)));
  };
  const foreign = parts.find(({ name }) => existsSync(join(folder, name)) && !isOwn(name));
  if (foreign) throw notOwn(join(folder, foreign.name));

  const manifest: Manifest = { version: 1, sha256 };
  const files = [...parts, { name: MANIFEST, bytes: bytesOf(`${JSON.stringify(manifest, null, 2)}\n`) }];
  const stale = Object.keys(earlier).filter(
    (name) => !sha256[name] && isInside(folder, join(folder, name)) && isOwn(name),
  );
  return {
    files: files.map(({ name, bytes }) => ({ name: join(folder, name), bytes })),
    stale: stale.map((name) => join(folder, name)),
  };
}

function earlierSums(path: string): Manifest["sha256"] {
  if (!existsSync(path)) return {};
  try {
    const { version, sha256 }: Manifest = JSON.parse(readFileSync(path, "utf8"));
    if (version === 1 && sha256) return sha256;
  } catch {}
  throw notOwn(path);
}

function notOwn(path: string): InputError {
  return new InputError(`${path} exists, and is not as gamereel editor wrote it. Move it away, or write elsewhere.`);
}
