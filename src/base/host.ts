// All that gamereel needs of the place where it runs. Code gets it by `import * as host from "#host"`, which
// package.json resolves to run/node/host.ts under Node, and to browser/host.ts in a bundle for a worker.
import type { Size } from "./values.js";

export interface Host {
  /** A file that the build put in dist/, such as "assets/gif.wasm". */
  asset(name: string): Uint8Array<ArrayBuffer>;
  /** A file of the user's. With no limit, as for a font, it is the same array for as long as the file is unchanged. */
  read(path: string, mostBytes?: number): Uint8Array;
  canvasKit(choice?: CanvasChoice): CanvasKit;
  /** In zlib's format. `bytes` must not change until it is done. */
  deflate(bytes: Uint8Array, level: number): Promise<Uint8Array>;
  /** Refuses a container that cannot be made here. `program` is the user's choice of ffmpeg. */
  videoEncoder(container: VideoContainer, program?: string): Promise<EncodeVideo>;
  /** A CommonJS module that asks only for "gamereel", and exports a function from an index to a copy of that game. */
  copyGames<Game extends object>(running: RunningGames<Game>): Promise<string>;

  /** How many threads to start besides the caller's, for work that is worth `worthwhile` threads in all. */
  extraThreads(worthwhile: number, task: { jobs?: number }): number;
  startThreads<Request, Answer>(count: number, setup: ThreadSetup): Thread<Request, Answer>[];
  /** A thread's own side. `setUp` is given the data of `startThreads`, and gives what answers one request at a time. */
  serve<Data, Request>(setUp: (data: Data) => Promise<(request: Request) => unknown>): Promise<void>;
  /** Memory that threads share. */
  sharedMemory(length: number): ArrayBufferLike;
  /** The view of it that has the quickest `indexOf`. */
  searchableBytes(memory: ArrayBufferLike): Uint8Array;
}

/** Compiles only for a module that is a whole Host. */
export type AsHost<Module extends Host> = Module;

export const CANVAS_CHOICES = ["auto", "node-canvas", "skia"] as const;
export type CanvasChoice = (typeof CANVAS_CHOICES)[number];

/** The part of the 2D interface that all the canvases have. */
export type Context = CanvasRenderingContext2D;

export interface CanvasKit {
  name: "node-canvas" | "skia";
  /** A surface with no alpha is quicker to read. */
  surface(width: number, height: number, alpha: boolean): Context;
  /** A PNG or a JPEG, to draw on a surface. */
  decode(image: Uint8Array): Promise<ImageBitmap>;
}

export type VideoContainer = "mp4" | "webm";

export interface Video extends Size {
  /** The file's name, for messages. */
  name: string;
  title: string;
  fps: number;
  transparent: boolean;
  /** As yuv420p, or yuva420p if it is transparent. Each may overwrite the one before. */
  frames: AsyncIterable<Uint8Array>;
}

export type EncodeVideo = (video: Video, signal?: AbortSignal) => Promise<Uint8Array>;

/** A user's own games, which are to be copied into a page. */
export interface RunningGames<Game> {
  games: readonly Game[];
  /** Plays the games, or copies of them in the same order. */
  transcripts(games: readonly Game[]): Transcript[];
  /** The files that the scene was read from. */
  inputs: readonly string[];
  /** The scene's texts that the page leaves out. */
  leftOut: readonly string[];
}

/** All that a page could show of a game, so that two copies can be compared. */
export interface Transcript {
  rules: string;
  looks: string;
}

export interface ThreadSetup {
  /** Each thread runs `NAME.worker.ts`, which calls `serve`. */
  name: string;
  /** For messages, such as "drawing". */
  purpose: string;
  data: unknown;
}

/** It answers requests in order. */
export interface Thread<Request, Answer> {
  /** The answer may be awaited much later, or never. */
  ask(request: Request): Promise<Answer>;
  /** Waits for its pending answers: killing a thread inside a canvas call can crash the process. */
  stop(): Promise<unknown>;
}
