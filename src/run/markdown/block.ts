// Reads one `gamereel` block: a YAML scene, or the name of a scene file. A block is data, whoever wrote it.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { shortHash } from "../../base/bytes.js";
import { InputError, prefixError } from "../../base/errors.js";
import { holdsCode } from "../../base/memory.js";
import { isTable, normalizeKey, readBoolean } from "../../base/values.js";
import { quoted } from "../../base/wording.js";
import { formatOf } from "../../formats/formats.js";
import { ownNames, splitParameters } from "../../game/parameter-names.js";
import { withPath } from "../../pipeline/outputs.js";
import { sceneOfDocument } from "../../pipeline/read/scene.js";
import { placeIn, readTextFile, type SceneDocument } from "../../pipeline/read/text-file.js";
import { readYaml } from "../../pipeline/read/yaml.js";
import { ownGamesIn, parametersIn, validScene } from "../../scene/fields/schema.js";
import { overridden } from "../../scene/resolve.js";
import type { Scene, Valid } from "../../scene/scene.js";
import { isInside, withHome } from "../node/paths.js";
import { folderOnDisk } from "../read/folder.js";
import { isGameName, isScript, type LoadedScene, loadScene } from "../read/load.js";
import type { BlockFields } from "./options.js";

/** A block as it stands in a post. */
export interface Fence {
  /** The post, as messages name it. The files that a block names are relative to it. */
  path: string;
  text: string;
  /** The line of the opening fence, from 1, and the number of characters before it. */
  line: number;
  indent: number;
  /** From the braces on the opening fence. */
  attributes?: [key: string, value: string][];
}

export interface Block {
  scene: Valid<Scene>;
  /** The names of the fields in the block itself. The rest are from defaults or a scene file, which others share. */
  written: string[];
  /** The scene file that it names. */
  file?: string;
  /** The file's name that its `output` asks for. */
  output?: string;
  /** The absolute paths of the files that it was read from. */
  inputs: string[];
  /** Only where its scene came from a script or holds a function: a digest of the files that it was read from. */
  code?: string;
  alt?: string;
  autoplay?: boolean;
  /** The theme of a second picture, for a reader who prefers dark. */
  dark?: Valid<Scene>["theme"] | false;
}

/** What blocks are allowed. */
export interface Trust {
  /** They read no file outside this folder. */
  root?: string;
  allowScripts?: boolean;
}

const OWN_FIELDS = ["scene", "alt", "autoplay", "dark"];

/** Such as "post.md:12  ", to open a message. */
export function placeOfFence({ path, line }: Fence): string {
  return line > 0 ? `${path}:${line}  ` : `${path}: `;
}

export async function readBlock(fence: Fence, defaults: readonly Block[], trust: Trust): Promise<Block> {
  if (fence.text.trim() === "") throw new InputError(`${placeOfFence(fence)}the block is empty.`);
  const read = async (text: string): Promise<Block> => blockOf(readYaml(fence.path, text), fence.path, text, trust);
  // With the block where it stands in the post, a fault's line and column are the post's. That is slow in a long one.
  const readInPlace = (): Promise<Block> =>
    read("\n".repeat(fence.line) + fence.text.replace(/^(?=.)/gm, " ".repeat(fence.indent)));
  const own = await read(fence.text)
    .catch(readInPlace)
    .catch((error) => {
      if (!(error instanceof InputError)) throw error;
      const after = error.message.startsWith(`${fence.path}:`) ? error.message.slice(fence.path.length + 1) : undefined;
      // A fault with no line of its own, such as one in a file that the block names, gets the block's.
      throw /^\d/.test(after ?? "")
        ? error
        : new InputError(placeOfFence(fence) + (after?.trimStart() ?? error.message));
    });
  const hasOwnColors = own.scene.theme !== undefined || (own.scene.background ?? "transparent") !== "transparent";
  const merged = [...defaults, ...(hasOwnColors ? [{ scene: {}, dark: false as const }] : []), own];
  const scene = Object.assign({}, ...merged.map((block) => block.scene));
  const blocks = [...defaults, own];
  const hasCode = holdsCode(scene) || blocks.some(({ file }) => file && isScript(file));
  const code = hasCode ? digestOf(blocks.flatMap(({ inputs }) => inputs)) : undefined;
  return Object.assign({}, ...merged, { scene, code });
}

/** Of their contents alone, so that it is the same wherever a site is built. */
function digestOf(files: readonly string[]): string {
  const digits = 40;
  return shortHash(files.map((file) => existsSync(file) && shortHash(readFileSync(file), digits)).join(), digits);
}

/** The fields for every block, or the YAML or JSON file that holds them. */
export async function readDefaults(source: string | BlockFields, trust: Trust): Promise<Block> {
  if (typeof source !== "string") return blockOf({ data: source, offsetOf: () => undefined }, "defaults", "", trust);
  const path = withHome(source);
  if (trust.root) checkInside(trust.root, path, "defaults", source);
  const text = readTextFile(path);
  const block = await blockOf(readYaml(path, text), path, text, trust);
  return { ...block, inputs: [resolve(path), ...block.inputs] };
}

async function blockOf(document: SceneDocument, path: string, text: string, trust: Trust): Promise<Block> {
  const data = typeof document.data === "string" ? { scene: document.data } : document.data;
  const entries = Object.entries(isTable(data) ? data : {});
  const own = new Map(entries.map(([name, value]) => [normalizeKey(name), value]));
  const read = async <Value>(field: string, reader: (value: unknown) => Value): Promise<Awaited<Value> | undefined> => {
    try {
      return (own.get(field) ?? undefined) === undefined ? undefined : await reader(own.get(field));
    } catch (error) {
      throw prefixError(placeIn(path, text, document.offsetOf([field])), error);
    }
  };

  const named = await read("scene", (name) => namedScene(textIn("scene", name), dirname(path), trust));
  const inputs = [...(named?.inputs ?? [])];
  // A parameter of the scene's game keeps its name, even one that a block has a use for.
  const { values } = splitParameters(Object.fromEntries(entries), ownNames(parametersIn(ownGamesIn(named?.scene))));
  for (const [name] of values.map(({ path }) => path)) if (name !== "scene") own.delete(normalizeKey(name));
  const isOwn = (name: string): boolean => OWN_FIELDS.includes(name) && own.has(name);
  const rest = isTable(data) ? Object.fromEntries(entries.filter(([name]) => !isOwn(normalizeKey(name)))) : data;
  const { output, ...fields } = await sceneOfDocument(
    { ...document, data: rest },
    path,
    text,
    folderOnDisk(dirname(path), inputs, trust.root),
    named?.scene,
  );
  const asked = await read("output", () => oneOutput(output ?? [], fields));
  // A scene file's own outputs, such as a deck, are not what a post shows.
  const { output: _outputs, format: _format, ...inFile } = named?.scene ?? {};
  const block: Block = {
    scene: overridden(inFile, { ...fields, ...asked?.fields }),
    written: namesIn({ ...fields, ...asked?.fields }),
    file: named?.file,
    inputs,
    output: asked?.name,
    alt: await read("alt", (alt) => textIn("alt", alt)),
    autoplay: await read("autoplay", (value) => switchIn("autoplay", value)),
    dark: await read("dark", darkTheme),
  };
  return Object.fromEntries(Object.entries(block).filter(([, value]) => value !== undefined)) as unknown as Block;
}

function namesIn({ shots = [], panels, ...fields }: Valid<Scene>): string[] {
  return [...Object.keys(fields), ...[...shots, ...(Array.isArray(panels) ? panels : [])].flatMap(namesIn)];
}

function namedScene(name: string, folder: string, { root, allowScripts }: Trust): Promise<LoadedScene> {
  if (isGameName(name)) return loadScene(name);
  // A post may have been written on Windows.
  const typed = withHome(name.replaceAll("\\", "/"));
  const path = isAbsolute(typed) ? typed : join(folder, typed);
  if (root) checkInside(root, path, "scene", name);
  if (isScript(path) && !allowScripts) {
    throw new InputError(
      `${name} is a script, and a block runs no code unless you allow it: give --allow-scripts, ` +
        "allowScripts to the remark plugin, or GAMEREEL_ALLOW_SCRIPTS=1 to Pandoc.",
    );
  }
  return loadScene(path, root);
}

export function checkInside(root: string, path: string, field: string, typed: string): void {
  if (isInside(root, path)) return;
  throw new InputError(`${field} ${quoted(typed)} is outside ${root}, and a post may reach nothing outside it.`);
}

function oneOutput(
  outputs: NonNullable<Valid<Scene>["output"]>,
  { format }: Valid<Scene>,
): { name: string; fields: Valid<Scene> } {
  if (outputs.length !== 1) throw new InputError("a block shows one output. Give each a block of its own.");
  const { path, ...fields } = withPath(outputs[0]);
  if (/[\\/]/.test(path)) {
    throw new InputError(`output ${quoted(path)} has a folder, but a block writes only into the output folder.`);
  }
  return { name: basename(path), fields: { ...fields, format: fields.format ?? format ?? formatOf(path) } };
}

function textIn(field: string, value: unknown): string {
  if (typeof value !== "string") throw new InputError(`${field} must be text.`);
  return value.trim();
}

function switchIn(field: string, value: unknown): boolean {
  try {
    return readBoolean(String(value));
  } catch (error) {
    throw prefixError(`${field} `, error);
  }
}

/** True, false, or any theme. */
function darkTheme(value: unknown): Block["dark"] {
  try {
    return readBoolean(String(value)) && "dark";
  } catch {
    return validScene({ theme: value }, { nameOf: () => "dark" }).theme;
  }
}
