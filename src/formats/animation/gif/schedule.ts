import { frameCount, frameCues } from "../../../picture/sample.js";
import type { Cue, Timeline } from "../../../picture/timeline.js";

// Browsers stretch a delay under 2 cs to 10 cs, so a GIF cannot exceed 50 frames a second.
export const MIN_DELAY_CS = 2;
export const MOST_DELAY_CS = 0xffff;
export const MOST_FPS = 100 / MIN_DELAY_CS;

export interface Schedule {
  cues: Cue[];
  /** In hundredths of a second. */
  delays: number[];
}

/** Rounds each frame's start rather than its length, so that errors never add up. */
export function schedule(timeline: Pick<Timeline, "steps" | "duration">, fps: number): Schedule {
  const rate = Math.min(fps, MOST_FPS);
  const startOf = (frame: number): number => Math.round((100 * frame) / rate);
  const end = Math.round(timeline.duration * 100);
  const frames = frameCount(timeline.duration, rate);
  // A last frame that would be too short is left out, unless a position needs it.
  const kept = end - startOf(frames - 1) < MIN_DELAY_CS ? frames - 1 : frames;
  const cues = frameCues({ ...timeline, duration: kept / rate }, rate);
  const endOf = (frame: number): number => (frame === cues.length - 1 ? end : startOf(frame + 1));
  return { cues, delays: cues.map((_, frame) => Math.max(MIN_DELAY_CS, endOf(frame) - startOf(frame))) };
}

/** The frames from cue `from` to cue `to` alone, such as one move. The last one rests on `to`. */
export function framesBetween({ cues, delays }: Schedule, from: Cue, to: Cue): Schedule {
  const inside = [...cues.keys()].filter((frame) => cues[frame] > from && cues[frame] < to);
  const delay = delays[inside[0] ?? 0];
  return {
    cues: [from, ...inside.map((frame) => cues[frame]), to],
    delays: [delay, ...inside.map((frame) => delays[frame]), delay],
  };
}
