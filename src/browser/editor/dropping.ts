// Files that are dropped on the page, or chosen. A scene or a record opens, and any other joins the open scene.

import { InputError, messageOf } from "../../base/errors.js";
import { baseNameOf, endingOf, stemOf } from "../../base/file-name.js";
import { LIMITS } from "../../base/limits.js";
import { normalizeKey } from "../../base/values.js";
import { element } from "../dom.js";
import type { Use } from "./dropped.js";
import { type Library, newScene } from "./library.js";
import { complain, say } from "./notices.js";
import { namesFile } from "./text/file-names.js";
import { yamlOf } from "./text/scene-text.js";

export function acceptDrops(library: Library): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  const showTarget = (shown: boolean): boolean => document.body.classList.toggle("dropping", shown);
  addEventListener("dragover", (event) => showTarget(hasFiles(event)) && event.preventDefault());
  addEventListener("dragleave", (event) => event.relatedTarget || showTarget(false));
  const drop = (event: DragEvent): void => {
    showTarget(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    // The text's view would paste the file's contents.
    event.stopPropagation();
    void takeFiles(library, [...(event.dataTransfer?.files ?? [])]);
  };
  addEventListener("drop", drop, { capture: true });
}

export function chooseFiles(library: Library): void {
  const input = element("input", { type: "file", multiple: "", hidden: "" });
  input.addEventListener("change", () => takeFiles(library, [...(input.files ?? [])]));
  // Safari forgets a chooser that is not in the page.
  document.querySelector("body>input[type=file]")?.remove();
  document.body.append(input);
  input.click();
}

async function takeFiles(library: Library, chosen: File[]): Promise<void> {
  const done: string[] = [];
  const faults: string[] = [];
  const attempt = async (act: () => Promise<unknown>): Promise<unknown> =>
    act().catch((error) => faults.push(messageOf(error)));

  const contents: [string, Uint8Array][] = [];
  for (const file of chosen) await attempt(async () => contents.push(...(await contentsOf(library, file))));
  const files = new Map<string, Uint8Array>();
  for (const [path, bytes] of contents) {
    const name = baseNameOf(path);
    if (!isSameFile(bytes, files.get(name) ?? bytes)) {
      return complain(`Two files are called ${name}, and this page keeps no folders. Rename one, or add them apart.`);
    }
    files.set(name, bytes);
  }
  // The scenes come first, as the other files may be theirs.
  const scenes = new Map<string, string>();
  const others = new Map<string, Uint8Array>();
  for (const [name, bytes] of files) {
    await attempt(async () => {
      const scene = await library.page.engine.ask("sceneInFile", name, { files: { [name]: bytes } });
      if (scene === undefined) others.set(name, bytes);
      else scenes.set(name, typeof scene === "string" ? scene : yamlOf(scene));
    });
  }
  const unused = new Map(others);
  for (const [name, text] of scenes) {
    library.open(newScene(stemOf(name), text));
    library.change({});
    done.push(`Opened ${name}.`);
    for (const [other, bytes] of others) {
      if (!namesFile(library.page.text, other)) continue;
      unused.delete(other);
      await attach(library, other, bytes);
    }
  }
  for (const [name, bytes] of unused) await attempt(async () => done.push(await useFile(library, name, bytes)));

  if (done.length > 0) library.page.tabs.select(library.page.editing);
  if (faults.length > 0) complain([...faults, ...done].join("\n"));
  else say(done.join("\n") || "There is no file in that.");
}

function isSameFile(one: Uint8Array, other: Uint8Array): boolean {
  return one === other || (one.length === other.length && one.every((byte, index) => byte === other[index]));
}

/** The file, or those in a zip, each with its path. */
async function contentsOf(library: Library, file: File): Promise<[string, Uint8Array][]> {
  const { name, size } = file;
  if (size > LIMITS.droppedBytes)
    throw new InputError(`${name} is past the limit of ${LIMITS.droppedBytes / 2 ** 20} MiB.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new InputError(`${name} cannot be read. If it is a folder, drop the files that are in it.`);
  });
  if (size === 0) throw new InputError(`${name} is empty.`);
  const bytes = new Uint8Array(buffer);
  if (endingOf(name) !== ".zip") return [[name, bytes]];
  return Object.entries(await library.page.engine.ask("unpacked", name, { files: { [name]: bytes } }));
}

async function attach(library: Library, name: string, bytes: Uint8Array): Promise<void> {
  const key = await library.fileStore.add(bytes);
  library.change({ files: { ...library.scene.files, [name]: key } });
}

/** Gives what it did, in words. */
async function useFile(library: Library, name: string, bytes: Uint8Array): Promise<string> {
  const { text, engine } = library.page;
  if (text.fault) throw new InputError(`${name} cannot be added until the problem in the text is mended.`);
  if (namesFile(text, name)) {
    await attach(library, name, bytes);
    return `Added ${name}, which the scene names.`;
  }
  const game = String(text.valueAt(["game"]));
  const use = await engine.ask("useOfFile", { name, game }, { files: { [name]: bytes } });
  if (use.game) return useGraph(library, name, bytes, use);
  await attach(library, name, bytes);
  if (use.field === "template") {
    text.edit({ set: [use.field], to: name });
    return `“Download PowerPoint” will use the template ${name}.`;
  }
  const earlier = [text.valueAt([use.field]) ?? []].flat();
  text.edit({ set: [use.field], to: earlier.length > 0 ? [name, ...earlier] : name });
  return `The scene uses the font ${name}.`;
}

/** The graph takes the board's place, unless that would undo some work. It then starts a scene of its own. */
async function useGraph(library: Library, name: string, bytes: Uint8Array, use: Use): Promise<string> {
  const { text } = library.page;
  const { field, game, outdated = [] } = use;
  const work = [...outdated, "shots", "panels", "highlight"].filter((one) => ![field, "n", "layout"].includes(one));
  const isSameGame = normalizeKey(String(text.valueAt(["game"]))) === normalizeKey(String(game));
  const fits = isSameGame && work.every((one) => text.valueAt([one]) === undefined);
  if (!fits) library.open(newScene(stemOf(name), `game: ${game}\n`));
  await attach(library, name, bytes);
  text.edit([{ set: [field], to: name }, { remove: ["n"] }]);
  return fits ? `The game is played on ${name}.` : `Started a scene that is played on ${name}.`;
}
