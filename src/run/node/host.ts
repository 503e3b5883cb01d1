// The Host under Node.

import { readFileSync, statSync } from "node:fs";
import { promisify } from "node:util";
import { deflate as deflateOnThreadPool } from "node:zlib";
import type { AsHost, EncodeVideo, RunningGames, VideoContainer } from "../../base/host.js";
import { grouped } from "../../base/wording.js";
import { noteRead, unreadable } from "../read/reads.js";
import { packageFile } from "./package-files.js";

export type NodeHost = AsHost<typeof import("./host.js")>;

export { canvasKit } from "./canvas.js";
export { extraThreads, searchableBytes, serve, sharedMemory, startThreads } from "./threads.js";

export function asset(name: string): Uint8Array<ArrayBuffer> {
  return readFileSync(packageFile(`dist/${name}`));
}

const filesRead = new Map<string, { bytes: Uint8Array; version: string }>();

export function read(path: string, mostBytes?: number): Uint8Array {
  noteRead(path);
  try {
    const stats = statSync(path, { bigint: true });
    if (!stats.isFile()) throw new Error("it is not a plain file");
    if (mostBytes !== undefined) {
      if (stats.size <= mostBytes) return readFileSync(path);
      throw new Error(`its ${grouped(Number(stats.size))} bytes are past the limit of ${grouped(mostBytes)}`);
    }
    const version = `${stats.ino} ${stats.size} ${stats.ctimeNs}`;
    const known = filesRead.get(path);
    const bytes = known?.version === version ? known.bytes : readFileSync(path);
    filesRead.set(path, { bytes, version });
    return bytes;
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function deflate(bytes: Uint8Array, level: number): Promise<Uint8Array> {
  return promisify(deflateOnThreadPool)(bytes, { level, chunkSize: 1 << 16 });
}

export async function videoEncoder(container: VideoContainer, program?: string): Promise<EncodeVideo> {
  return (await import("./ffmpeg.js")).ffmpegEncoder(container, program);
}

export async function copyGames<Game extends object>(running: RunningGames<Game>): Promise<string> {
  return (await import("../own-game/index.js")).copyGames(running);
}
