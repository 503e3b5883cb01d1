// The Host in a browser. It runs in a worker, where a request may block.

import { InputError, SystemError } from "../base/errors.js";
import { baseNameOf } from "../base/file-name.js";
import type { AsHost, CanvasKit, Context, EncodeVideo, VideoContainer } from "../base/host.js";
import { grouped } from "../base/wording.js";

export type BrowserHost = AsHost<typeof import("./host.js")>;

export * from "./one-thread.js";

/** The address of the editor's folder, or what the offline file holds, by name. */
export type Assets = string | Readonly<Record<string, Uint8Array<ArrayBuffer>>>;

let assets: Assets = {};

export function setAssets(given: Assets): void {
  assets = given;
}

export function asset(name: string): Uint8Array<ArrayBuffer> {
  if (typeof assets !== "string") return assets[name];
  // Layout asks for a font in the middle of its work, and cannot await it.
  const request = new XMLHttpRequest();
  request.open("GET", assets + name, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new SystemError(`${name} did not load: the server answered ${request.status}.`);
  return new Uint8Array(request.response);
}

/** The files that the user has dropped on the page, by name. Those of a preview are by a slash and the path as typed. */
export type DroppedFiles = Readonly<Record<string, Uint8Array>>;

let dropped: DroppedFiles = {};
/** By name, the path by which the running request has read each file. */
const pathsRead = new Map<string, string>();

export function setFiles(files: DroppedFiles): void {
  dropped = files;
}

export function forgetReads(): void {
  pathsRead.clear();
}

/** A browser tells a page no file's folder, so the name alone finds one that was dropped. */
export function read(path: string, mostBytes = Infinity): Uint8Array {
  const isPreview = Object.keys(dropped).some((name) => name.startsWith("/"));
  const name = isPreview ? `/${path}` : baseNameOf(path);
  if (!Object.hasOwn(dropped, name)) {
    const cause = isPreview
      ? "there is no such file, or the saved scene does not name it"
      : `it is not here. Drop ${name} on the page`;
    throw new InputError(`Cannot read ${path}: ${cause}.`);
  }
  checkOnePath(name, path);
  // The decoder of WOFF2 makes code from text, which the page's policy forbids, and then never answers.
  if (String.fromCharCode(...dropped[name].subarray(0, 4)) === "wOF2")
    throw new InputError(`Cannot read ${path}: the editor reads no WOFF2. Use the font's .ttf, .otf or .woff file.`);
  if (dropped[name].length <= mostBytes) return dropped[name];
  throw new InputError(`Cannot read ${path}: it is past the limit of ${grouped(mostBytes)} bytes.`);
}

/** Two folders may each have a file of one name, and the page holds only one of them. */
function checkOnePath(name: string, typed: string): void {
  const path = typed.replaceAll("\\", "/").replace(/^\.\//, "");
  const other = pathsRead.get(name) ?? path;
  if (other !== path) {
    throw new InputError(`Cannot read both ${other} and ${path}, as this page keeps no folders. Rename one.`);
  }
  pathsRead.set(name, path);
}

export function canvasKit(): CanvasKit {
  const surface = (width: number, height: number, alpha: boolean): Context =>
    new OffscreenCanvas(width, height).getContext("2d", { alpha, willReadFrequently: true }) as unknown as Context;
  return { name: "skia", surface, decode: (image) => createImageBitmap(new Blob([image.slice()])) };
}

/** The browser's own has one level, and is quicker than a script. */
export async function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = new CompressionStream("deflate");
  const packed = new Response(stream.readable).arrayBuffer();
  const writer = stream.writable.getWriter();
  await Promise.all([writer.write(bytes as Uint8Array<ArrayBuffer>), writer.close()]);
  return new Uint8Array(await packed);
}

export async function videoEncoder(container: VideoContainer): Promise<EncodeVideo> {
  return (await import("./video.js")).videoEncoder(container);
}

export async function copyGames(): Promise<never> {
  throw new InputError("only the command can copy a game of one's own.");
}
