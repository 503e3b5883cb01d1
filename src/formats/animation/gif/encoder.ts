// Draws frames and encodes them as the blocks of a GIF89a file.
import { nextTurn } from "../../../base/task.js";
import type { Rgb } from "../../../picture/color.js";
import type { Cue } from "../../../picture/timeline.js";
import { type FrameSource, patcher, pixelSize } from "../frame-source.js";
import { type ImageBlocks, ImageCoder, type Screen } from "./blocks.js";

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

export const FRAMES_PER_BATCH = 24;
/** Skia frees the pixels that it has handed out only when the event loop turns. */
export const FRAMES_PER_TURN = 4;

export function screenOf(source: GifSource): Screen {
  return { ...pixelSize(source), palette: source.palette, transparent: source.theme.transparent };
}

export type BatchEncoder = (batch: FrameBatch) => Promise<ImageBlocks>;

/** A batch's bytes do not depend on the batches encoded before it, so any thread may take any batch. */
export function batchEncoder(source: GifSource): BatchEncoder {
  const patchesAt = patcher(source);
  const coder = new ImageCoder(screenOf(source));

  return async ({ before, cues, late }) => {
    if (before !== undefined) coder.skip(patchesAt(before));
    const blocks: ImageBlocks = [];
    for (const cue of cues) {
      const isFirst = before === undefined && blocks.length === 0;
      blocks.push(coder.code(patchesAt(cue, isFirst ? late : undefined), isFirst));
      if (blocks.length % FRAMES_PER_TURN === 0) await nextTurn();
    }
    return blocks;
  };
}
