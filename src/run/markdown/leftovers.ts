// The files of posts that were deleted or renamed. A name cannot tell which source a file came from, so what each post
// leaves is recorded in the user's cache folder, in a tree that mirrors the disk. With no record, nothing is removed.
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { ancestry, isInside, realPath } from "../node/paths.js";
import { cacheFolder, jsonIn, remember } from "./cache.js";

/** Its paths are real ones. */
export interface PostRecord {
  source: string;
  /** The page that shows the pictures: the written post, or for a plugin the source. */
  owner: string;
  outDir: string;
  /** For the written post and each picture, its stamp as it was left. */
  stamps: Record<string, string>;
}

/** The latest run for a page has the say, so one that another source took over is safe. */
export async function recordPost(source: string, owner: string, outDir: string, pictures: string[]): Promise<void> {
  const paths = { source: realPath(source), owner: realPath(owner), outDir: realPath(outDir) };
  const files = [...(source === owner ? [] : [owner]), ...pictures].map((path) => realPath(path));
  const record = { ...paths, stamps: Object.fromEntries(files.map((path) => [path, stampOf(path)])) };
  const place = `${placeOf(owner)}.json`;
  if (JSON.stringify(jsonIn(place)) !== JSON.stringify(record)) await remember(place, record);
}

/**
 * Removes the files of the `chosen` pages under `folder` whose sources are gone, and gives their paths. A file stays if
 * it has changed since, is `inUse`, or is named in any Markdown file near by.
 */
export function removeLeftovers(
  folder: string,
  chosen: (record: PostRecord) => boolean,
  { near = [], inUse = [] }: { near?: string[]; inUse?: string[] } = {},
): string[] {
  const gone = globSync("**/*.json", { cwd: placeOf(folder), dot: true, absolute: true })
    .map((place) => ({ place, ...(jsonIn(place) as PostRecord) }))
    .filter((record) => record.stamps && !existsSync(record.source) && chosen(record));
  if (gone.length === 0) return [];
  const used = new Set(inUse.map((path) => realPath(path)));
  const untouched = ({ stamps }: PostRecord): string[] =>
    Object.keys(stamps).filter((path) => stampOf(path) === stamps[path] && !used.has(path));

  const pages = gone.flatMap((record) => untouched(record).filter((path) => path === record.owner));
  for (const page of pages) rmSync(page);
  const text = markdownIn([folder, ...near, ...(isInside(".", folder) ? ["."] : [])]);
  const unnamed = gone.flatMap(untouched).filter((path) => !text.includes(basename(path)));
  const pictures = [...new Set(unnamed)].filter((path) => !path.endsWith(".js"));
  for (const picture of pictures) rmSync(picture);
  // Any data file may need a player's script.
  const scripts = [...new Set(unnamed)].filter(
    (path) => path.endsWith(".js") && !readdirSync(dirname(path)).some((name) => name.endsWith(".json")),
  );
  for (const script of scripts) rmSync(script);

  for (const record of gone) if (untouched(record).every((path) => path.endsWith(".js"))) rmSync(record.place);
  for (const page of pages) removeEmptyFolders(dirname(page), folder);
  return [...pages, ...pictures, ...scripts];
}

function placeOf(path: string): string {
  return join(cacheFolder(), "posts", realPath(path).replaceAll(":", ""));
}

/** Not its contents: a source that is moved to the place of its written post may have the same. */
function stampOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeNs}`;
}

/** At any depth, and relative to the folder. */
export function markdownFilesIn(folder: string): string[] {
  return globSync("**/*.{md,markdown,mdx,qmd}", { cwd: folder, ignore: ["**/node_modules/**"] }).sort();
}

function markdownIn(folders: readonly string[]): string {
  const paths = folders.flatMap((folder) => markdownFilesIn(folder).map((name) => resolve(folder, name)));
  return [...new Set(paths)].map((path) => readFileSync(path, "latin1")).join("\n");
}

/** Such as a page bundle's. */
function removeEmptyFolders(from: string, top: string): void {
  for (const folder of ancestry(from).filter((one) => isInside(top, one))) {
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
