// A GIF that stores only what each frame changes, encoded on several threads.

import * as host from "#host";
import { joinBytes } from "../../../base/bytes.js";
import type { Thread } from "../../../base/host.js";
import { checkpoint, type Task } from "../../../base/task.js";
import { loadTypeface } from "../../../text/typeface.js";
import type { Settings } from "../../format.js";
import { type FrameSource, pixelSize } from "../frame-source.js";
import type { BatchEncoder, FrameBatch, GifSource, ImageBlocks } from "./encoder.js";
import { batchEncoder, control, header, TRAILER } from "./encoder.js";
import { paletteFor } from "./palette.js";
import { MOST_DELAY_CS, type Schedule } from "./schedule.js";

/** Another thread must load a canvas and warm up. That pays only for about this many pixels of frames. */
const PIXELS_PER_THREAD = 400e6;
const FRAMES_PER_BATCH = 24;
/** How many finished batches may wait for an earlier one, for each thread. It bounds the memory. */
const BATCHES_AHEAD = 4;

type GifWorker = Thread<FrameBatch, ImageBlocks>;

export type GifSettings = FrameSource & Pick<Settings, "loop" | "shades">;

export type GifFrames = Schedule & Pick<FrameBatch, "late">;

/** A GIF's bytes, piece by piece. `onFrame` is called for each frame that is stored, as equal ones are merged. */
export type GifWriter = (timing: GifFrames, task: Task, onFrame?: () => void) => AsyncGenerator<Uint8Array>;

export async function* deltaGif(settings: GifSettings, ...what: Parameters<GifWriter>): AsyncGenerator<Uint8Array> {
  yield* (await gifWriter(settings))(...what);
}

/** Writes GIFs of one timeline, one at a time. Each starts from the canvas that the one before left. */
export async function gifWriter({ timeline, theme, canvas, scale, loop, shades }: GifSettings): Promise<GifWriter> {
  const { width, height, tracks } = timeline;
  const palette = paletteFor(tracks, theme.colors, shades);
  const size = pixelSize({ timeline, scale });
  const source = { timeline: { width, height, tracks }, theme, scale, canvas: host.canvasKit(canvas).name, palette };
  await loadTypeface(theme.font);
  // node-canvas crashes in a worker unless this thread has loaded it first.
  const encode = batchEncoder(source);

  return async function* (timing, task, onFrame) {
    yield header(size.width, size.height, palette, loop);
    const worthwhile = Math.ceil((new Set(timing.cues).size * size.width * size.height) / PIXELS_PER_THREAD);
    const batches = encodedBatches(source, encode, timing, host.extraThreads(worthwhile, task));
    yield* timedImages(batches, timing, theme.transparent, task, onFrame);
  };
}

/** All that follows the header: each image after its delay. */
async function* timedImages(
  batches: AsyncIterable<ImageBlocks>,
  { cues, delays }: Schedule,
  transparent: boolean,
  task: Task,
  onFrame?: () => void,
): AsyncGenerator<Uint8Array> {
  // A frame's delay is known only once the next different frame comes.
  let pending: Uint8Array | undefined;
  let delay = 0;
  let frame = 0;
  const flush = (): Uint8Array[] => {
    if (!pending) return [];
    onFrame?.();
    return [control(delay, transparent), pending];
  };
  for await (const images of batches) {
    const pieces: Uint8Array[] = [];
    for (const image of images) {
      if (image || delay + delays[frame] > MOST_DELAY_CS) {
        pieces.push(...flush());
        pending = image ?? pending;
        delay = 0;
      }
      delay += delays[frame++];
    }
    if (pieces.length > 0) yield joinBytes(pieces);
    await checkpoint(task, { label: "Drawing", done: frame, total: cues.length });
  }
  yield joinBytes([...flush(), TRAILER]);
}

/**
 * The image blocks of all frames, batch by batch, in order. This thread encodes too, and starts at once: a worker is
 * given batches only when it has started, so a slow start costs nothing.
 */
async function* encodedBatches(
  source: GifSource,
  encode: BatchEncoder,
  { cues, late }: GifFrames,
  workers: number,
): AsyncGenerator<ImageBlocks> {
  const batches: FrameBatch[] = [];
  for (let first = 0; first < cues.length; first += FRAMES_PER_BATCH) {
    batches.push({ before: cues[first - 1], cues: cues.slice(first, first + FRAMES_PER_BATCH), late });
  }

  const results = new Map<number, Promise<ImageBlocks>>();
  const finished = new Set<number>();
  let started = 0;
  let yielded = 0;
  let failure: Error | undefined;
  const mayStart = (): boolean => started < Math.min(batches.length, yielded + BATCHES_AHEAD * (workers + 1));

  const idle: GifWorker[] = [];
  const ask = (worker: GifWorker, batch: FrameBatch, index?: number): Promise<ImageBlocks> => {
    const blocks = worker.ask(batch);
    const free = (): void => {
      if (index !== undefined) finished.add(index);
      idle.push(worker);
      dispatch();
    };
    blocks.then(free, (error) => (failure ??= error));
    return blocks;
  };
  const dispatch = (): void => {
    while (idle.length > 0 && mayStart())
      results.set(started, ask(idle.pop() as GifWorker, batches[started], started++));
  };
  const setup = { name: "gif-images", purpose: "drawing", data: source };
  const workerPool: GifWorker[] = host.startThreads(Math.min(workers, batches.length - 1), setup);
  // The answer to an empty batch says that a worker has started.
  for (const worker of workerPool) ask(worker, { cues: [] });

  try {
    for (; yielded < batches.length; yielded++) {
      while (!finished.has(yielded) && mayStart()) {
        const index = started++;
        results.set(index, Promise.resolve(await encode(batches[index])));
        finished.add(index);
      }
      if (failure) throw failure;
      yield await (results.get(yielded) as Promise<ImageBlocks>);
      results.delete(yielded);
      dispatch();
    }
  } finally {
    started = batches.length;
    await Promise.all(workerPool.map((worker) => worker.stop()));
  }
}
