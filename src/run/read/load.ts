import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, resolve, sep } from "node:path";
import { InputError } from "../../base/errors.js";
import { listed, nearest, quoted } from "../../base/wording.js";
import type { Parameters } from "../../game/parameters.js";
import { GAME_NAMES, GAMES } from "../../games/registry.js";
import { withNamedFiles } from "../../pipeline/read/named-files.js";
import { checkRecord, upgradedRecord } from "../../pipeline/read/record.js";
import { checkNotEmpty, documentOfText, sceneOfDocument } from "../../pipeline/read/scene.js";
import { readTextFile } from "../../pipeline/read/text-file.js";
import { ownGamesIn, parametersIn, validScene } from "../../scene/fields/schema.js";
import type { Scene, Valid } from "../../scene/scene.js";
import { isFolder, withHome } from "../node/paths.js";
import { folderOnDisk } from "./folder.js";
import { noteRead } from "./reads.js";

/** A scene's fields, a game's name, or the path of a scene file. */
export type SceneSource = Scene | string;

export interface LoadedScene {
  scene: Valid<Scene>;
  /** For its default output. */
  name: string;
  /** As the user gave it. */
  file?: string;
  /** Whether it came from a file that is only data, whose outputs must stay in the output folder. */
  confined: boolean;
  /** The absolute paths of its file, and of all that it imports, reads or names. */
  inputs: string[];
}

const SCRIPTS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
const RECORD_ENDINGS = GAMES.flatMap((game) => game.recordEnding ?? []);
const DATA = [".json", ".jsonc", ".yaml", ".yml", ...RECORD_ENDINGS];
const NOT_SCENES =
  /^[_.]|\.d\.[cm]?ts$|\.reel\.json$|^game-(reel|play)\.js$|^(package(-lock)?|[jt]sconfig)\.json$|^(readme|licen[cs]e)\./i;

let library: () => Promise<unknown> = async () => ({});

/** Says what a script scene gets when it imports "gamereel". The entry points do, as they lie above this module. */
export function provideLibrary(load: () => Promise<unknown>): void {
  library = load;
}

/** Scenes that were loaded to plan with, until their next use, so that a script runs once. */
export const kept = new Map<SceneSource, LoadedScene>();

/** The parameters of a script's games, as plain data. The script stays loaded. */
export async function parametersOf(script: string): Promise<Parameters> {
  const loaded = await loadScene(script);
  kept.set(script, loaded);
  return JSON.parse(JSON.stringify(parametersIn(ownGamesIn(loaded.scene))));
}

/** With `root`, a scene that is only data may name no file outside that folder. */
export async function loadScene(source: SceneSource, root?: string): Promise<LoadedScene> {
  const known = kept.get(source);
  kept.delete(source);
  if (known) return known;
  const inputs: string[] = [];
  const onInput = (path: string): void => {
    noteRead(path);
    inputs.push(path);
  };
  if (typeof source !== "string" || isGameName(source)) {
    const fields = validScene(typeof source === "string" ? { game: source } : source);
    const scene = await withNamedFiles(upgradedRecord(fields), folderOnDisk(".", inputs));
    checkRecord(scene, source);
    const name = typeof scene.game === "string" ? scene.game : scene.game?.name;
    return { scene, name: name ?? "scene", confined: false, inputs: [...new Set(inputs)] };
  }
  const extension = extname(source).toLowerCase();
  if (!hasSceneEnding(source)) throw notAScene(source);
  onInput(resolve(source));
  const text = readTextFile(source);
  checkNotEmpty(source, text);
  const confined = DATA.includes(extension);
  const document = isScript(source)
    ? await (await import("./script.js")).readScript(source, text, await library(), onInput)
    : await documentOfText(source, text);
  const scene = await sceneOfDocument(
    document,
    source,
    text,
    folderOnDisk(dirname(source), inputs, confined ? root : undefined),
  );
  return { scene, name: basename(source, extname(source)), file: source, confined, inputs: [...new Set(inputs)] };
}

/** Replaces each folder with its top-level scene files, and each pattern with its matches, in order of name. */
export async function expandFolders(sources: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const source of sources.map((typed) => withHome(typed))) {
    // No Windows shell expands a pattern.
    const isPattern = /[*?[{]/.test(source) && !existsSync(source);
    files.push(...(isPattern ? await scenesMatching(source) : scenesAt(source)));
  }
  return files;
}

function scenesAt(source: string): string[] {
  if (isGameName(source)) return [source];
  if (!isFolder(source)) {
    // A stray word is refused before any scene is rendered.
    if (!hasSceneEnding(source)) throw notAScene(source);
    return [source];
  }
  const files = readdirSync(source)
    .filter((name) => hasSceneEnding(name) && !NOT_SCENES.test(name))
    .sort()
    .map((name) => join(source, name))
    .filter((file) => !isFolder(file));
  if (files.length === 0) throw new InputError(`The folder ${source} has no scene files.`);
  return files;
}

async function scenesMatching(pattern: string): Promise<string[]> {
  const { globSync } = await import("tinyglobby");
  const files = globSync(pattern.replaceAll(sep, "/"), { expandDirectories: false, absolute: isAbsolute(pattern) })
    .filter((file) => hasSceneEnding(file) && !NOT_SCENES.test(basename(file)))
    .sort();
  if (files.length === 0) throw new InputError(`No scene file matches ${quoted(pattern)}.`);
  return files;
}

export function isGameName(source: string): boolean {
  return GAME_NAMES.some((name) => name === source.toLowerCase());
}

export function isScript(source: string): boolean {
  return SCRIPTS.includes(extname(source).toLowerCase());
}

function hasSceneEnding(path: string): boolean {
  return [...SCRIPTS, ...DATA].includes(extname(path).toLowerCase());
}

function notAScene(source: string): InputError {
  if (existsSync(source)) {
    const endings = listed([".ts", ".js", ".json", ".yaml", ...RECORD_ENDINGS]);
    const forPosts = /\.(md|markdown|mdx|qmd)$/i.test(source) ? " For a post, use gamereel markdown." : "";
    return new InputError(`${source} is not a scene file. Its name must end in ${endings}.${forPosts}`);
  }
  const near = /^\d+$/.test(source)
    ? `-n ${source}`
    : /\.\w+$/.test(source)
      ? `-o ${source}`
      : nearest(source, GAME_NAMES);
  const help = near ? `Did you mean "${near}"?` : `The games are ${listed(GAME_NAMES, "and")}.`;
  return new InputError(`${quoted(source)} is neither a game nor a scene file. ${help}`);
}
