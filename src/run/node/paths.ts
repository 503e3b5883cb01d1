// Questions about paths. Each takes the platform's rules as its last argument, so that Windows can be tested anywhere.
import { type BigIntStats, existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import nodePath from "node:path";
import { inAddress } from "../../base/file-name.js";

type PathRules = typeof nodePath;

/** Links may go round in a circle. */
const MOST_LINKS = 16;

/** A shell leaves ~ alone in quotes and after =, and a scene file has no shell. */
export function withHome(path: string, rules: PathRules = nodePath): string {
  return path === "~" || path.startsWith("~/") || path.startsWith(`~${rules.sep}`) ? homedir() + path.slice(1) : path;
}

/** The absolute path and each folder above it, up to the root, which on Windows may be a drive that is not there. */
export function ancestry(path: string, rules: PathRules = nodePath): string[] {
  const paths = [rules.resolve(path)];
  while (rules.dirname(paths[0]) !== paths[0]) paths.unshift(rules.dirname(paths[0]));
  return paths.reverse();
}

/** Where the system would find or make `path`: with links followed, even those that lead to nothing yet. */
export function realPath(path: string, rules: PathRules = nodePath, linksLeft = MOST_LINKS): string {
  if (existsSync(path)) return realpathSync.native(path);
  const parent = rules.dirname(path);
  if (parent === path) return rules.resolve(path);
  const folder = realPath(parent, rules, linksLeft);
  const place = rules.join(folder, rules.basename(path));
  if (linksLeft === 0 || !statsOf(place, lstatSync)?.isSymbolicLink()) return place;
  return realPath(rules.resolve(folder, readlinkSync(place)), rules, linksLeft - 1);
}

/** Nothing for a path that cannot be reached. Whoever reads or writes it says why. */
function statsOf(path: string, stat: typeof statSync): BigIntStats | undefined {
  try {
    return stat(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return statsOf(path, statSync)?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return statsOf(path, statSync)?.isDirectory() ?? false;
}

/** Whether `path` lies below `folder`, once links are followed. */
export function isInside(folder: string, path: string, rules: PathRules = nodePath): boolean {
  const way = rules.relative(realPath(folder, rules), realPath(path, rules));
  return way !== "" && way.split(rules.sep)[0] !== ".." && !rules.isAbsolute(way);
}

/** Equal for two paths that name one file, through any kind of link. */
export function fileKey(path: string, rules: PathRules = nodePath): string {
  const real = realPath(path, rules);
  const stats = statsOf(real, statSync);
  if (stats?.ino) return `${stats.dev}:${stats.ino}`;
  // Windows and macOS ignore case, unless a disk was set up otherwise.
  return rules.sep === "\\" || process.platform === "darwin" ? real.normalize("NFC").toLowerCase() : real;
}

/** The address of `path` from `folder`. It has only letters, digits and `%-._~/`, so no markup needs to escape it. */
export function relativeUrl(folder: string, path: string, rules: PathRules = nodePath): string {
  const way = rules.relative(folder, path);
  const url = way.split(rules.sep).map(inAddress).join("/") || ".";
  // No relative address leads to another drive.
  return rules.isAbsolute(way) ? `file:///${url.replace("%3A", ":")}` : url;
}
