// This thread draws, while another maps and compresses. That one needs no canvas or font, so it is soon ready.
import * as host from "#host";
import { nextTurn } from "../../../base/task.js";
import { loadTypeface } from "../../../text/typeface.js";
import { patcher } from "../frame-source.js";
import type { ImageBlocks, Screen } from "./blocks.js";
import { FRAMES_PER_BATCH, FRAMES_PER_TURN, type FrameBatch, type GifSource, screenOf } from "./encoder.js";

/** How many loads may wait for the other thread. Each has a slot in the shared pixels, which can hold a whole frame. */
const SLOTS = 3;

export interface CodingSetup {
  screen: Screen;
  pixels: ArrayBufferLike;
}

/** Consecutive frames, whose patches lie one after another in the shared pixels from `start` on. */
export interface Load {
  start: number;
  /** For each frame, the x, y, width and height of each of its patches. Objects would be slow to send. */
  frames: number[][];
}

/** The image blocks of all frames, load by load. */
export async function* codedOnThread(source: GifSource, { cues, late }: FrameBatch): AsyncGenerator<ImageBlocks> {
  const screen = screenOf(source);
  const slotBytes = 4 * screen.width * screen.height;
  const data: CodingSetup = { screen, pixels: host.sharedMemory(SLOTS * slotBytes) };
  const [thread] = host.startThreads<Load, ImageBlocks>(1, { name: "gif-coding", purpose: "compressing", data });
  const pixels = new Uint8Array(data.pixels);
  const answers: Promise<ImageBlocks>[] = [];
  try {
    await loadTypeface(source.theme.font);
    const patchesAt = patcher(source);
    let load: Load = { start: 0, frames: [] };
    let end = 0;
    for (const [frame, cue] of cues.entries()) {
      const patches = patchesAt(cue, frame === 0 ? late : undefined);
      const bytes = patches.reduce((sum, { rgba }) => sum + rgba.length, 0);
      if (load.frames.length === FRAMES_PER_BATCH || end + bytes > load.start + slotBytes) {
        answers.push(thread.ask(load));
        if (answers.length === SLOTS) yield await (answers.shift() as Promise<ImageBlocks>);
        end = (load.start + slotBytes) % pixels.length;
        load = { start: end, frames: [] };
      }
      const boxes: number[] = [];
      for (const { box, rgba } of patches) {
        boxes.push(box.x, box.y, box.width, box.height);
        pixels.set(rgba, end);
        end += rgba.length;
      }
      load.frames.push(boxes);
      if (frame % FRAMES_PER_TURN === 0) await nextTurn();
    }
    answers.push(thread.ask(load));
  } finally {
    // It answers first, and holds no canvas, so nothing need wait for its end.
    void thread.stop();
  }
  for (const answer of answers) yield await answer;
}
