// The files that a scene names: fonts, templates, phrases, and graphs.

import { prefixError } from "../../base/errors.js";
import { endingOf } from "../../base/file-name.js";
import { isTable } from "../../base/values.js";
import { quoted } from "../../base/wording.js";
import { graphInFile } from "../../game/graph/graph.js";
import { isShared } from "../../game/parameter-names.js";
import type { Parameter, Parameters } from "../../game/parameters.js";
import { BUILT_IN_PARAMETERS, GAMES } from "../../games/registry.js";
import { isGraphText } from "../../scene/fields/parameters.js";
import { validScene } from "../../scene/fields/schema.js";
import type { Scene, Valid } from "../../scene/scene.js";
import { placeIn, readTextFile, type SceneDocument } from "./text-file.js";

const GRAPH_FILE =
  /^[^\n>]*\.(dot|gv|txt|dat|edgelist|edges|adjlist|csv|tsv|xlsx?|json|ya?ml|m|wl|py|[gsd]6|mmd|mermaid|gml|graphml|gexf|xml|mtx|tgf)$/i;

/** Where the files that a scene names are found. */
export interface SceneFolder {
  /** The path by which the host reads the file that `field` names. It refuses one that the scene may not read. */
  pathOf(field: string, typed: string): string;
  hasFile(typed: string): boolean;
}

/** JSON or YAML, by the file's ending. */
export async function readData(path: string, text: string): Promise<SceneDocument> {
  if (endingOf(path).startsWith(".json")) return (await import("./json.js")).readJson(path, text);
  return (await import("./yaml.js")).readYaml(path, text);
}

/** The scene with the host's path for each font and template, and each other file's name replaced by what the file holds. */
export async function withNamedFiles<Part extends Valid<Scene>>(
  part: Part,
  folder: SceneFolder,
  game = part.game,
): Promise<Part> {
  const { pathOf } = folder;
  const read: Record<string, unknown> = {};

  if (part.font) read.font = [part.font].flat().map((font) => pathOf("font", font));
  if (part.template) read.template = pathOf("template", part.template);
  if (typeof part.words === "string") {
    const path = pathOf("words", part.words);
    const text = readTextFile(path);
    const { data, offsetOf } = await readData(path, text);
    read.words = validScene(
      { words: data },
      { placeOf: (field) => placeIn(path, text, offsetOf(field.slice(1))) },
    ).words;
  }
  const own =
    typeof game === "object" ? game.parameters : GAMES.find(({ name }) => name === (part.game ?? game))?.parameters;
  const graphsInFiles = async (values: object, declared: Parameters): Promise<object> => {
    const graphs: [string, string][] = [];
    for (const [name, value] of Object.entries(values)) {
      if (!declared[name] || !isGraphText(declared[name]) || !namesFile(String(value), folder)) continue;
      const path = pathOf(name, String(value));
      const text = await graphTextIn(path).catch((error) => Promise.reject(prefixError("", error, name)));
      try {
        graphs.push([name, valueInFile(own?.[name] ?? { type: declared[name].type }, text, endingOf(path))]);
      } catch (error) {
        throw prefixError(`${name} ${quoted(String(value))}: `, error, name);
      }
    }
    return Object.fromEntries(graphs);
  };
  const shared = Object.entries(own ?? {}).filter(([name, parameter]) => isShared(name, parameter));
  Object.assign(read, await graphsInFiles(part, { ...BUILT_IN_PARAMETERS, ...Object.fromEntries(shared) }));
  if (part.parameters) read.parameters = { ...part.parameters, ...(await graphsInFiles(part.parameters, own ?? {})) };
  for (const name of ["shots", "panels", "output"] as const) {
    const inner = part[name];
    if (!Array.isArray(inner)) continue;
    const each = (one: string | Valid<Scene>) =>
      typeof one === "string" ? one : withNamedFiles(one, folder, one.game ?? game);
    read[name] = await Promise.all(inner.map(each));
  }
  return { ...part, ...read };
}

function namesFile(text: string, folder: SceneFolder): boolean {
  if (GRAPH_FILE.test(text)) return true;
  // A plain word is a graph's name, whatever files there are.
  return /^[^\n\0]{1,1000}$/.test(text) && /[./\\-]/.test(text) && folder.hasFile(text);
}

async function graphTextIn(path: string): Promise<string> {
  const text = readTextFile(path);
  if (!/\.ya?ml$/i.test(path)) return text;
  const { data } = await readData(path, text);
  return isTable(data) ? JSON.stringify(data) : String(validScene({ graph: data }).graph ?? "");
}

function valueInFile({ type, fromFile }: Parameter, text: string, ending: string): string {
  if (type === "graph") return graphInFile(text, ending);
  // The rest is for the game to read, and would be published with its comments.
  return fromFile ? fromFile(text, ending) : text.replace(/(?:^|[ \t])#+ .*/gm, "").trim();
}
