import * as host from "#host";
import type { Box } from "../../base/geometry.js";
import type { CanvasChoice } from "../../base/host.js";
import { checkpoint, type Task } from "../../base/task.js";
import type { Size } from "../../base/values.js";
import { FramePainter, type Patch } from "../../paint/frame-painter.js";
import { Cursor } from "../../picture/cursor.js";
import type { Shape } from "../../picture/picture.js";
import { transformed } from "../../picture/shapes.js";
import type { Theme } from "../../picture/theme.js";
import type { Cue, Timeline } from "../../picture/timeline.js";
import { loadTypeface } from "../../text/typeface.js";

/** All that is needed to paint frames, on any thread. */
export interface FrameSource {
  timeline: Pick<Timeline, "width" | "height" | "tracks">;
  theme: Theme;
  canvas: CanvasChoice;
  /** Pixels for each of the timeline's. */
  scale?: number;
}

export function pixelSize({ timeline, scale = 1 }: Pick<FrameSource, "timeline" | "scale">): Size {
  return { width: Math.round(timeline.width * scale), height: Math.round(timeline.height * scale) };
}

/** Gives what differs at a cue from the cue that it was last given: nothing for an equal frame. */
type Patcher = (cue: Cue, hidden?: ReadonlySet<number>) => Patch[];

export function patcher({ timeline, theme, canvas, scale = 1 }: FrameSource): Patcher {
  const cursor = new Cursor(timeline.tracks);
  const painter = new FramePainter(pixelSize({ timeline, scale }), theme, host.canvasKit(canvas));
  if (scale === 1) return (cue, hidden) => painter.repaint(cursor.moveTo(cue, hidden));
  const enlarged = (shape?: Shape): Shape | undefined => shape && transformed(shape, { x: 0, y: 0 }, scale);
  return (cue, hidden) =>
    painter.repaint(cursor.moveTo(cue, hidden).map(({ track, shape }) => ({ track, shape: enlarged(shape) })));
}

/** Each frame as patches to the one before. Reports progress, and stops when the task does. */
export async function* patchedFrames(source: FrameSource, cues: readonly Cue[], task: Task): AsyncGenerator<Patch[]> {
  await loadTypeface(source.theme.font);
  const patchesAt = patcher(source);
  for (const [done, cue] of cues.entries()) {
    // Skia frees the pixels that it has handed out only when the event loop turns.
    await checkpoint(task, { label: "Drawing", done, total: cues.length });
    yield patchesAt(cue);
  }
}

/** Each frame whole, as RGBA, in one buffer that the next frame overwrites. */
export async function* wholeFrames(
  source: FrameSource,
  cues: readonly Cue[],
  task: Task,
): AsyncGenerator<{ rgba: Uint8ClampedArray; changed: Box[] }> {
  const { width, height } = pixelSize(source);
  const whole = new Uint8ClampedArray(4 * width * height);
  for await (const patches of patchedFrames(source, cues, task)) {
    for (const { box, rgba } of patches) {
      const line = 4 * box.width;
      for (let row = 0; row < box.height; row++) {
        whole.set(rgba.subarray(row * line, (row + 1) * line), 4 * ((box.y + row) * width + box.x));
      }
    }
    yield { rgba: whole, changed: patches.map(({ box }) => box) };
  }
}
