// All that a preview's page is given: a script's drawing, or else the scene's text and the files that it names.

import { hash } from "node:crypto";
import { dirname, resolve } from "node:path";
import * as host from "#host";
import { messageOf } from "../../base/errors.js";
import { LIMITS } from "../../base/limits.js";
import { isJson, type PreviewState } from "../../browser/editor/preview-state.js";
import { FLAGS_FILE, FLAGS_FOLDER } from "../../pipeline/from-text.js";
import { type SceneFolder, withNamedFiles } from "../../pipeline/read/named-files.js";
import { documentOfText, sceneOfDocument } from "../../pipeline/read/scene.js";
import { readTextFile } from "../../pipeline/read/text-file.js";
import { validScene } from "../../scene/fields/schema.js";
import type { Scene } from "../../scene/scene.js";
import { folderOnDisk } from "../read/folder.js";
import { isGameName, isScript } from "../read/load.js";
import type { EditorServer } from "./server.js";

/** By the names that the page's worker asks for. One that cannot be read is undefined. */
type Files = Map<string, Uint8Array | string | undefined>;

export class Feed {
  private state: PreviewState;
  /** A game's flags are in its text. */
  private readonly flags: Scene;
  private files: Files = new Map();
  private reading = Promise.resolve();

  constructor(
    private readonly server: EditorServer,
    private readonly source: string,
    private readonly overrides: Scene,
  ) {
    const kind = isGameName(source) ? "game" : isScript(source) ? "script" : "file";
    const id = hash("sha256", JSON.stringify([resolve(source), kind === "game" && overrides]));
    this.flags = kind === "game" ? {} : overrides;
    this.state = { id, source, kind, flags: Object.keys(this.flags), working: true, warnings: [] };
  }

  update(changes: Partial<PreviewState>): void {
    this.state = { ...this.state, ...changes };
    this.server.send(this.state);
  }

  /** The scene that was last sent has no fault. */
  approve(): void {
    this.state.lastGood = this.state.scene;
  }

  sendDrawing(data: string): void {
    const drawing = addressOf(data);
    this.server.data = new Map([[drawing, data]]);
    this.update({ drawing });
  }

  /** Reads the scene again, after any reading that is under way. */
  sendText(): void {
    this.reading = this.reading.then(() => this.read()).catch((error) => this.update({ unreadable: messageOf(error) }));
  }

  private async read(): Promise<void> {
    const { source } = this;
    const isGame = this.state.kind === "game";
    const path = isGame ? "scene.json" : source;
    const text = isGame ? jsonOfGame(source, this.overrides) : readTextFile(source);
    // Strict JSON is YAML too. JSON with comments is not, and nor is a game's own record.
    const isYaml = /\.ya?ml$/i.test(path) || isJson(text);
    const scene = !isGame && isYaml ? { text } : { fields: (await documentOfText(path, text)).data };
    const files: Files = new Map([[FLAGS_FILE, JSON.stringify(this.flags)]]);
    try {
      const folder = gathering(dirname(path), "", files);
      const valid = await sceneOfDocument(await documentOfText(path, text), path, text, folder);
      await withNamedFiles(validScene(this.flags, {}, valid), gathering(".", FLAGS_FOLDER, files), valid.game);
      this.files = files;
    } catch {
      // The page finds the same fault. Its own edits may still need the files that were not reached.
      this.files = new Map([...this.files, ...files]);
    }
    const served = [...this.files].flatMap(([name, bytes]) =>
      bytes ? { name, bytes, address: addressOf(bytes) } : [],
    );
    this.server.data = new Map(served.map(({ address, bytes }) => [address, bytes]));
    const addresses = Object.fromEntries(served.map(({ name, address }) => [`/${name}`, address]));
    this.update({ scene, files: addresses, unreadable: undefined });
  }
}

/** Adds each file that is named to `files`, by `start` and its name as typed. */
function gathering(folder: string, start: string, files: Files): SceneFolder {
  const onDisk = folderOnDisk(folder, []);
  return {
    hasFile: onDisk.hasFile,
    pathOf(field, typed) {
      const path = onDisk.pathOf(field, typed);
      files.set(start + typed, undefined);
      files.set(start + typed, host.read(path, LIMITS.droppedBytes));
      return path;
    },
  };
}

/** A flag's value is text, which would be shown in quotes. A scene reads a number or a switch the same without them. */
function jsonOfGame(game: string, flags: Scene): string {
  const isBare = (value: unknown): value is string =>
    typeof value === "string" && /^(true|false|0|[1-9]\d{0,14})$/.test(value);
  return JSON.stringify({ game: game.toLowerCase(), ...flags }, (_, value) =>
    isBare(value) ? JSON.parse(value) : value,
  );
}

function addressOf(contents: Uint8Array | string): string {
  return `/data/${hash("sha256", contents)}`;
}
