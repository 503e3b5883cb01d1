// The files of one post in the output folder. A file's name tells whose it is and has a hash of all that decides its
// contents, so a block that has not changed is not drawn again. The output folder is published, so what else is known
// of a file, such as its warnings, is kept in the user's cache folder. To lose that costs only time.
import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, parse } from "node:path";
import type { TextTable } from "../../formats/markup.js";
import { writeWhole } from "../files.js";
import { packageVersion } from "../node/package-files.js";
import { isFile, isFolder, realPath, relativeUrl } from "../node/paths.js";
import type { Rendered } from "../outputs.js";
import type { StillView } from "./page-still.js";

/** A file that was drawn, with its paths relative to the output folder. */
export interface CachedFile extends Rendered {
  warnings: string[];
  /** In place of the file. */
  table?: TextTable;
  /** How a finished page shows it. */
  views?: StillView[];
}

/** Of base 36, for the post and again for the contents. */
const DIGITS = 6;
/** Release 0.1 listed each post's files, with their warnings, in the output folder. */
const OLD_LIST = /^\.[\w-]+-[a-f\d]{12}\.gamereel\.json$/;
const OLD_FILE = /^[\w-]+-[a-f\d]{12}\.[\w.]+$/;

export class PostCache {
  private readonly id: string;
  private readonly oldList: string;
  /** For each name in use, the whole hash. */
  private readonly hashes = new Map<string, string>();

  /**
   * `owner` is the path of the page that shows the files, and `medium` tells apart its editions. Without an owner,
   * other posts may share the names, so nothing is removed.
   */
  constructor(
    private readonly folder: string,
    private readonly owner: string | undefined,
    medium: string,
  ) {
    const whole = hashOf([owner && relativeUrl(folder, owner), medium]);
    this.id = shortened(whole);
    this.oldList = `.${slugOf(owner)}-${whole.slice(0, 12)}.gamereel.json`;
  }

  /** A file's name, less its ending. No two posts share one, so each may remove its own. */
  nameFor(wanted: string | undefined, contents: object): string {
    const slug = slugOf(wanted ?? this.owner);
    const whole = hashOf([packageVersion(), this.id, slug, contents]);
    const name = `${slug}-${this.id}${shortened(whole)}`;
    this.hashes.set(name, whole);
    return name;
  }

  /** What an earlier run drew under `name`, if its files are still there. */
  find(name: string): CachedFile | undefined {
    const found = jsonIn(this.entryOf(name)) as CachedFile;
    if (found.table) return found;
    return found.path && filesOf(found).every((file) => existsSync(join(this.folder, file))) ? found : undefined;
  }

  keep(name: string, drawing: CachedFile): Promise<unknown> {
    return remember(this.entryOf(name), drawing);
  }

  /** The paths of the post's earlier files that have none of these names. */
  stale(shown: ReadonlySet<string>): string[] {
    if (!this.owner) return [];
    const ours = new RegExp(`^[\\w-]+-${this.id}[a-z\\d]{${DIGITS}}(\\.(reel|play|slides|narrow|part\\d+))?\\.\\w+$`);
    const lists = [join(this.folder, this.oldList), this.movedList(this.oldList)];
    const old = new Set(lists.flatMap((list) => Object.values(jsonIn(list)).flatMap(filesOf)));
    return this.names()
      .filter((name) => (ours.test(name) || (old.has(name) && OLD_FILE.test(name))) && !shown.has(name.split(".")[0]))
      .map((name) => join(this.folder, name));
  }

  /** Removes `stale` and what only it needed, and gives their paths. Call it once the post is written. */
  async tidy(stale: readonly string[]): Promise<string[]> {
    for (const path of stale) rmSync(path, { force: true });
    const names = this.names();
    // Any data file may need a player's script.
    const isLastData = !names.some((name) => /^[^.].*\.json$/.test(name));
    const scripts = isLastData ? names.filter((name) => stale.some((path) => scriptOf(path) === name)) : [];
    for (const name of scripts) rmSync(join(this.folder, name), { force: true });
    for (const name of names.filter((one) => OLD_LIST.test(one))) {
      // Another post needs its list when its turn comes.
      if (name !== this.oldList) await remember(this.movedList(name), jsonIn(join(this.folder, name)));
      rmSync(join(this.folder, name), { force: true });
    }
    return [...stale, ...scripts.map((name) => join(this.folder, name))];
  }

  private names(): string[] {
    return isFolder(this.folder) ? readdirSync(this.folder) : [];
  }

  private entryOf(name: string): string {
    return join(cacheFolder(), `${this.hashes.get(name)}.json`);
  }

  private movedList(name: string): string {
    return join(cacheFolder(), `${hashOf([realPath(this.folder), name])}.json`);
  }
}

export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "gamereel");
}

export function remember(path: string, value: object): Promise<unknown> {
  return writeWhole(path, JSON.stringify(value)).catch(() => undefined);
}

/** A file that is absent or damaged holds nothing. */
export function jsonIn(path: string): object {
  try {
    return Object(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return {};
  }
}

function scriptOf(path: string): string | undefined {
  if (path.endsWith(".json")) return path.endsWith(".reel.json") ? "game-reel.js" : "game-play.js";
  return undefined;
}

function filesOf(drawing: CachedFile): string[] {
  return [drawing?.path, drawing?.companions ?? []].flat().map(String);
}

/** A font or a template counts by its contents and not its path, and a script's function by its source. */
function hashOf(value: unknown): string {
  const contents = (path: string): string => (isFile(path) ? hash("sha256", readFileSync(path)) : path);
  const json = JSON.stringify(value, (key, part) => {
    if (["font", "template"].includes(key) && part) return [part].flat().map(contents);
    return typeof part === "function" || typeof part === "bigint" ? String(part) : part;
  });
  return hash("sha256", json);
}

function shortened(hex: string): string {
  return BigInt(`0x${hex}`).toString(36).slice(-DIGITS);
}

/** Safe in any address and in TeX. Jekyll would skip a name that starts with an underscore. */
function slugOf(path = ""): string {
  const letters = parse(basename(path)).name.normalize("NFKD").replace(/\p{M}/gu, "");
  return (letters.toLowerCase().match(/[a-z\d]+/g) ?? ["game"]).join("-").slice(0, 60);
}
