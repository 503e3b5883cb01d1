// In a worker: what a dropped file is, by the pipeline's own reading of it.

import * as host from "#host";
import { InputError, prefixError } from "../../base/errors.js";
import { baseNameOf, endingOf } from "../../base/file-name.js";
import { LIMITS } from "../../base/limits.js";
import { isTable, normalizeKey } from "../../base/values.js";
import { ZipReader, zipOf } from "../../base/zip.js";
import { GAMES } from "../../games/registry.js";
import { withNamedFiles } from "../../pipeline/read/named-files.js";
import { RECORD_SUMMARY } from "../../pipeline/read/record.js";
import { documentOfText, sceneOfDocument } from "../../pipeline/read/scene.js";
import { readTextFile } from "../../pipeline/read/text-file.js";
import { FIELDS } from "../../scene/fields/all.js";
import { isGraphText } from "../../scene/fields/parameters.js";
import { openingOf } from "../../solve/question.js";
import type { DroppedFiles } from "../host.js";
import { gameNamed } from "./games.js";

/** The field that names a file. A graph also has the game that can play on it, and the fields of the board before. */
export interface Use {
  field: string;
  game?: string;
  outdated?: string[];
}

const FOLDER = { pathOf: (_: string, typed: string) => typed, hasFile: () => false };
/** A move such as 1(4)2, which no list of edges holds. */
const RECORDED_MOVE = /\d\s*\(\s*\d+\s*(@[^()]*)?\)\s*\d/;
/** A field that tells a scene from a graph in YAML or JSON. */
const SCENE_FIELD = /(^|[{,])\s*["']?(game|shots|panels|markdown)["']?\s*:/im;

/** YAML as it was written, or the fields of JSON or a record. Nothing if the file is not a scene. */
export async function sceneInFile(name: string): Promise<string | Record<string, unknown> | undefined> {
  const ending = endingOf(name);
  const isRecord = GAMES.some(({ recordEnding }) => recordEnding === ending);
  if (!isRecord && !/^\.(ya?ml|json[c5]?)$/.test(ending)) return undefined;
  const text = readTextFile(name);
  if (!(isRecord ? RECORDED_MOVE : SCENE_FIELD).test(text)) return undefined;
  // A fault in YAML is best seen, and mended, at its line.
  if (ending.startsWith(".y")) return text;
  const document = await documentOfText(name, text);
  if (!isTable(document.data)) return undefined;
  const fields = Object.entries(document.data).filter(([field]) => field !== "$schema");
  // A summary would refuse any further move, so it is checked and then left out.
  const kept = fields.filter(([field]) => !RECORD_SUMMARY.some((name) => name === normalizeKey(field)));
  if (kept.length < fields.length) await sceneOfDocument(document, name, text, FOLDER);
  return Object.fromEntries(kept);
}

/** `game` is the open scene's, which a graph stays with if it can. */
export async function useOfFile(name: string, game: string): Promise<Use> {
  const ending = endingOf(name);
  if (/^\.(tt[fc]|otf|woff2?)$/.test(ending)) return { field: "font" };
  if (/^\.p[op]tx$/.test(ending)) return { field: "template" };
  if (/^\.[cm]?[jt]s$/.test(ending)) {
    throw new InputError(`${name} is a program, and this page runs none. Use the gamereel command, or a YAML scene.`);
  }
  return useOfGraph(name, game);
}

async function useOfGraph(name: string, current: string): Promise<Use> {
  const general = GAMES.find((game) => game.parameters?.graph);
  const games = [gameNamed(current), general].filter((game) => game !== undefined);
  const outdated = Object.keys(FIELDS).filter((field) => FIELDS[field].inherited === "in the same game");
  let fault: unknown;
  for (const game of games) {
    const [field] = Object.entries(game.parameters ?? {}).find(([, parameter]) => isGraphText(parameter)) ?? [];
    if (!field) continue;
    try {
      const board: Record<string, string> = await withNamedFiles({ [field]: name }, FOLDER, game.name);
      // The pipeline reads a graph only from a file with a graph's ending.
      if (board[field] === name) continue;
      openingOf(game, board, undefined, {});
      return { field, game: game.name, outdated };
    } catch (error) {
      fault = error;
    }
  }
  if (fault) throw prefixError(`${name} cannot be used. `, fault);
  throw new InputError(`${name} is not a scene, a record, a graph, a font or a PowerPoint template (.pptx, .potx).`);
}

export function packed(files: DroppedFiles): Uint8Array {
  return zipOf(Object.entries(files));
}

/** The files of a zip, by their paths, without those that a system hides. */
export function unpacked(name: string): DroppedFiles {
  const unusable = new InputError(`${name} is damaged, locked, or not a zip.`);
  let zip: ZipReader;
  try {
    zip = new ZipReader(host.read(name));
  } catch {
    throw unusable;
  }
  const bytes = [...zip.sizes.values()].reduce((sum, size) => sum + size, 0);
  if (bytes > LIMITS.droppedBytes) throw new InputError(`${name} holds more than this page can take.`);
  const files = zip.unpack([...zip.sizes.keys()].filter((path) => /^[^.]/.test(baseNameOf(path))));
  if (files) return files;
  throw unusable;
}
