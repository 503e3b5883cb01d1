import { pow } from "../base/elementary.js";
import { clamp } from "../base/geometry.js";
import { HOLD } from "../scene/fields/shot.js";
import type { ResolvedShot } from "../scene/resolve.js";
import type { SlideContent } from "./shots/kind.js";
import type { Pace, Slide } from "./slide.js";

/** When the steps after a slide's first happen, in seconds from its start. */
export interface SlideTiming {
  moves: { start: number; end: number }[];
  duration: number;
  moveTime: number;
  pause: number;
  slides?: Slide["pages"];
}

const USUAL_FRAME = 0.04;
/** Screens show no more frames a second than this. */
const SCREEN_FPS = 60;
const WORDS_A_SECOND = 3.5;

/** The scene's times, or else those that suit what the slide shows. */
export function paceOf(shot: ResolvedShot, { lookingTime, boards = [] }: SlideContent): Pace {
  const { lead, moveTime, pause, title, text, caption, markdown } = shot;
  if (lookingTime === undefined) {
    const usual = boards.some(({ played }) => played.illegal) ? HOLD.afterIllegalMove : HOLD.afterGame;
    return { lead, moveTime, pause, hold: shot.hold ?? usual };
  }
  const typed = [title, text, typeof caption === "string" ? caption : ""].join(" ").split(/\s+/);
  return {
    lead: 0,
    hold: shot.hold ?? Math.round(lookingTime + typed.length / WORDS_A_SECOND + readingTime(markdown)),
  };
}

/** In seconds. */
export function readingTime(text = ""): number {
  return (text.match(/\S+/g)?.length ?? 0) / WORDS_A_SECOND;
}

/** Times too short for each step to have a frame of its own are lengthened. */
export function timingOf({ steps, pace, pages }: Slide, fps: number): SlideTiming {
  const [opening, ...later] = steps;
  const frame = 1 / Math.min(fps, SCREEN_FPS);
  // A long game goes faster, though never so fast that a move falls between two frames.
  const slot = Math.max(inFrames(clamp(1.1 * pow(10 / later.length, 0.45), 0.08, 1.2)), 2 / fps);
  const usualMoveTime = Math.min(inFrames(slot * 0.72), slot);
  const moveTime = pace.moveTime ?? usualMoveTime;
  const usualPause = moveTime === 0 ? slot : slot - usualMoveTime;
  const pause = Math.max(pace.pause ?? usualPause, frame - moveTime);

  let held = Math.max(pace.lead + (opening.hold ?? 0), later.length > 0 ? frame - moveTime : 0);
  const moves: SlideTiming["moves"] = [];
  for (const { hold = 0, moveTime: own = moveTime } of later) {
    const start = held + moves.length * (moveTime + pause);
    moves.push({ start, end: start + own });
    held += own === moveTime ? hold : Math.max(own + hold, frame - pause) - moveTime;
  }
  const duration = Math.max(held + moves.length * (moveTime + pause) + pace.hold, (moves.at(-1)?.end ?? 0) + frame);
  return { moves, duration, moveTime, pause, slides: pages };
}

function inFrames(seconds: number): number {
  return Math.round(seconds / USUAL_FRAME) * USUAL_FRAME;
}
