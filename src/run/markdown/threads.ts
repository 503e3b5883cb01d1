// Shares a post's blocks among threads. Each takes the next block that is free, and all draw a block alike.

import * as host from "#host";
import { InputError, SystemError } from "../../base/errors.js";
import { runBlocking, type Task } from "../../base/task.js";
import type { Tools } from "../../formats/format.js";
import { type BlockJob, type Drawing, drawBlock } from "./picture.js";

/** Another thread must load the library and warm up. That pays only for about this many blocks. */
const BLOCKS_PER_THREAD = 8;
/** How often a thread looks whether its block is still wanted. */
const POLL_MS = 50;

export type Outcome = { drawings: Drawing[] } | Failure;

/** An error loses its class on the way between threads, so that is named beside it. */
interface Failure {
  error: unknown;
  kind?: string;
}

/** What each thread is given. */
export interface Queue {
  blocks: readonly BlockJob[];
  tools: Tools;
  /** Shared: at NEXT the first block that no thread has taken, and at END the first that is no longer wanted. */
  marks: Int32Array;
  /** The most threads for one block. */
  jobs?: number;
}

const NEXT = 0;
const END = 1;

/** In order, and at least as far as the first block that fails. */
export async function drawBlocks(blocks: readonly BlockJob[], options: Tools & Task): Promise<Outcome[]> {
  const { canvas, encoder, ffmpeg, signal, onProgress } = options;
  const wanted = host.extraThreads(Math.ceil(blocks.length / BLOCKS_PER_THREAD), options);
  const extra = wanted > 0 && suitThreads(blocks, options) ? wanted : 0;
  const marks = new Int32Array(host.sharedMemory(2 * Int32Array.BYTES_PER_ELEMENT));
  marks[END] = blocks.length;
  const jobs = extra > 0 ? Math.floor((host.extraThreads(Infinity, options) + 1) / (extra + 1)) : options.jobs;
  const queue: Queue = { blocks, tools: { canvas, encoder, ffmpeg }, marks, jobs };

  const setup = { name: "post-blocks", purpose: "drawing", data: queue };
  const threads = host.startThreads<"draw", Map<number, Outcome>>(extra, setup);
  const stop = (): void => endAt(0, marks);
  signal?.addEventListener("abort", stop);
  try {
    const answers = threads.map((thread) => thread.ask("draw"));
    const own = await drawShare(queue, { signal, onProgress });
    const others = await runBlocking(() => Promise.all(answers));
    signal?.throwIfAborted();
    const all = [...own, ...others.flatMap((share) => [...share])].sort(([a], [b]) => a - b);
    return all.map(([index, outcome]) => (own.has(index) || "drawings" in outcome ? outcome : revived(outcome)));
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}

/** A script's code cannot pass to another thread, and only this one can remove a video's draft after a signal. */
function suitThreads(blocks: readonly BlockJob[], { canvas }: Tools): boolean {
  const endings = blocks.flatMap(({ pictures }) => pictures.map(({ ending }) => ending));
  if (blocks.some(({ block }) => block.code) || endings.some((ending) => /\.(mp4|webm)$/.test(ending))) return false;
  try {
    // node-canvas crashes in a worker unless this thread has loaded it first.
    if (!endings.every((ending) => /\.(svg|json|html)$/.test(ending))) host.canvasKit(canvas);
    return true;
  } catch {
    // The first block that needs a canvas will tell of it.
    return false;
  }
}

/** One thread's part of the work, by the blocks' numbers. A failure stops all later blocks, and no earlier one. */
export async function drawShare({ blocks, tools, marks, jobs }: Queue, task: Task): Promise<Map<number, Outcome>> {
  const outcomes = new Map<number, Outcome>();
  let index = Atomics.add(marks, NEXT, 1);
  const isWanted = (): boolean => index < Atomics.load(marks, END);
  const unwanted = new AbortController();
  const poll = setInterval(() => isWanted() || unwanted.abort(), POLL_MS).unref();
  const signal = AbortSignal.any([unwanted.signal, ...(task.signal ? [task.signal] : [])]);
  for (; isWanted(); index = Atomics.add(marks, NEXT, 1)) {
    try {
      outcomes.set(index, { drawings: await drawBlock(blocks[index], tools, { ...task, signal, jobs }) });
    } catch (error) {
      if (isWanted()) outcomes.set(index, { error, kind: error instanceof Error ? error.name : undefined });
      endAt(index, marks);
    }
  }
  clearInterval(poll);
  return outcomes;
}

/** Lowers END, which another thread may be lowering too. */
function endAt(index: number, marks: Int32Array): void {
  let end = Atomics.load(marks, END);
  while (index < end) end = Atomics.compareExchange(marks, END, end, index);
}

function revived({ error, kind }: Failure): Failure {
  if (kind === "InputError") return { error: new InputError((error as Error).message) };
  return { error: kind === "SystemError" ? new SystemError((error as Error).message) : error };
}
