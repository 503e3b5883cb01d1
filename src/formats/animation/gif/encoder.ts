// Draws frames and encodes them as the blocks of a GIF89a file.
import { bytesOf } from "../../../base/bytes.js";
import type { Box } from "../../../base/geometry.js";
import { nextTurn } from "../../../base/task.js";
import type { Rgb } from "../../../picture/color.js";
import type { Cue } from "../../../picture/timeline.js";
import { type FrameSource, patcher, pixelSize } from "../frame-source.js";
import { IndexedFrame } from "./indexed-frame.js";
import { CLEAR, indexBits } from "./palette.js";

export interface GifSource extends FrameSource {
  palette: Rgb[];
}

/** Consecutive frames. `before` is the cue of the frame before them, unless they open the animation. */
export interface FrameBatch {
  before?: Cue;
  cues: Cue[];
  /** The tracks that the opening frame leaves out. */
  late?: ReadonlySet<number>;
}

/** An image block for each frame, or null for one that equals the frame before. */
export type ImageBlocks = (Uint8Array | null)[];

export type BatchEncoder = (batch: FrameBatch) => Promise<ImageBlocks>;

/** A batch's bytes do not depend on the batches encoded before it, so any thread may take any batch. */
export function batchEncoder(source: GifSource): BatchEncoder {
  const { palette, theme } = source;
  const patchesAt = patcher(source);
  const frame = new IndexedFrame(pixelSize(source), palette);

  const encode = (cue: Cue, isFirst: boolean, late: FrameBatch["late"]): Uint8Array | null => {
    if (!frame.apply(patchesAt(cue, isFirst ? late : undefined)) && !isFirst) return null;
    // A GIF cannot make a pixel clear again except by wiping, so each transparent frame stores all of its ink.
    const { box, codes } = frame.compress(isFirst ? "whole" : theme.transparent ? "ink" : "changes");
    return image(box, indexBits(palette), codes);
  };

  return async ({ before, cues, late }) => {
    if (before !== undefined) frame.apply(patchesAt(before));
    const blocks: ImageBlocks = [];
    for (const cue of cues) {
      blocks.push(encode(cue, before === undefined && blocks.length === 0, late));
      // Skia frees the pixels that it has handed out only when the event loop turns.
      if (blocks.length % 4 === 0) await nextTurn();
    }
    return blocks;
  };
}

export const TRAILER = Uint8Array.of(0x3b);

export function header(width: number, height: number, palette: readonly Rgb[], plays: number | "forever"): Uint8Array {
  const bits = indexBits(palette);
  const table = Array.from({ length: 1 << bits }, (_, index) => palette[index] ?? [0, 0, 0]).flat();
  // The count is of repeats after the first play, and 0 means forever. One play is said by leaving it out.
  const repeats = plays === "forever" ? 0 : plays - 1;
  const looping = plays === 1 ? [] : [0x21, 0xff, 11, ...bytesOf("NETSCAPE2.0"), 3, 1, ...uint16(repeats), 0];
  const screen = [...uint16(width), ...uint16(height), 0xf0 | (bits - 1), CLEAR, 0];
  return Uint8Array.of(...bytesOf("GIF89a"), ...screen, ...table, ...looping);
}

/** Comes before each image. `wipe` clears the image's box once its time is up. */
export function control(delay: number, wipe: boolean): Uint8Array {
  return Uint8Array.of(0x21, 0xf9, 4, ((wipe ? 2 : 1) << 2) | 1, ...uint16(delay), CLEAR, 0);
}

export function image({ x, y, width, height }: Box, bits: number, compressed: Uint8Array): Uint8Array {
  const descriptor = [0x2c].concat(uint16(x), uint16(y), uint16(width), uint16(height), 0, bits);
  const bytes = new Uint8Array(descriptor.length + compressed.length + Math.ceil(compressed.length / 255) + 1);
  bytes.set(descriptor);
  for (let from = 0, to = descriptor.length; from < compressed.length; from += 255, to += 256) {
    const block = compressed.subarray(from, from + 255);
    bytes[to] = block.length;
    bytes.set(block, to + 1);
  }
  return bytes;
}

function uint16(value: number): number[] {
  return [value & 255, value >> 8];
}
