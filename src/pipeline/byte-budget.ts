// Meets `maxSize`, and a preset's limits on frames and pixels, by lowering an output's quality step by step.

import { pow } from "../base/elementary.js";
import { InputError } from "../base/errors.js";
import type { Task } from "../base/task.js";
import { grouped, listed } from "../base/wording.js";
import { timingOf } from "../document/timing.js";
import { pixelSize } from "../formats/animation/frame-source.js";
import { USUAL_SHADES } from "../formats/animation/gif/palette.js";
import type { Files, Summary } from "../formats/format.js";
import { FORMATS } from "../formats/formats.js";
import { type FrameLimits, PRESETS } from "../scene/presets.js";
import { gathered } from "./bytes.js";
import { type Job, jobOf } from "./job.js";

const MEASURES = ["bytes", "frames", "pixels"] as const;
type Measure = (typeof MEASURES)[number];
type Amounts = Record<Measure, number>;

interface QualityLevel {
  job(): Promise<Job>;
  gaveUp: string[];
  /** What to expect of each measure, as a share of that at full quality. */
  cost: Amounts;
}

/** Rates that a GIF's hundredths of a second can keep exactly. */
const RATES = [25, 20, 100 / 6, 12.5, 10];
const SHADES = [8, 5];
/** The share of its time for which each move still moves. It rests for the remainder. */
const MOTIONS = [0.6, 0];
const SIZES = [0.85, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2];
/** Below this, text cannot be read. */
const LEAST_SIDE = 240;
/** Costs are rough, so a level is tried even if it is expected to pass a limit by this factor. */
const TOLERANCE = 1.15;

/** The files of the best version that fits, and its job. Trials stay in memory, so a failure makes nothing. */
export async function* withinBudget(asked: Job, task: Task): Files<Summary & { job: Job; gaveUp?: string[] }> {
  const { preset, maxSize } = asked.scene;
  const limits = preset && FORMATS[asked.format].budget?.preset === "all" ? PRESETS[preset].limits : undefined;
  if (!limits && maxSize === undefined) return { ...(yield* asked.files), job: asked };
  const most: Amounts = { bytes: maxSize ?? Infinity, frames: Infinity, pixels: Infinity, ...limits };

  const exceeded = new Set<Measure>();
  for (let [level, ...untried] = qualityLevels(asked, limits, exceeded, task); ; ) {
    const job = await level.job();
    const { about, files, size } = await gathered(job.files, most.bytes);
    const { width, height } = pixelSize({ timeline: job.timeline, scale: job.settings.scale });
    const used: Amounts = { bytes: size, frames: about.frames, pixels: about.frames * width * height };
    const over = MEASURES.filter((measure) => used[measure] > most[measure]);
    if (over.length === 0) {
      yield* files;
      return { ...about, job, ...(level.gaveUp.length > 0 && { gaveUp: level.gaveUp }) };
    }
    if (over.some((measure) => !exceeded.has(measure))) {
      for (const measure of over) exceeded.add(measure);
      untried = qualityLevels(asked, limits, exceeded, task).slice(1);
    }
    if (untried.length === 0) throw tooLarge(asked, over[0], used, most, level);
    const tried = level.cost;
    const mayFit = ({ cost }: QualityLevel): boolean =>
      MEASURES.every((measure) => (used[measure] * cost[measure]) / tried[measure] <= most[measure] * TOLERANCE);
    // Where none is expected to fit, the lowest is still tried, so that the message can give its size.
    const next = untried.some(mayFit) ? untried.findIndex(mayFit) : untried.length - 1;
    [level, ...untried] = untried.slice(next);
  }
}

/**
 * From the best quality down, with the least visible loss first, and only losses that lower an `exceeded` measure.
 * Each level keeps every move and the duration.
 */
function qualityLevels(
  job: Job,
  { area = Infinity }: FrameLimits = {},
  exceeded: ReadonlySet<Measure>,
  task: Task,
): QualityLevel[] {
  const { timeline, document, settings } = job;
  const { budget = {} } = FORMATS[job.format];
  const timings = document.slides.map((slide) => timingOf(slide, settings.fps));
  const { width, height } = timeline;
  const paced = timings.filter(({ moves }) => moves.length > 0);
  const moving = !!budget.motion && paced.some(({ moveTime }) => moveTime > 0);
  const shortestMove = Math.min(...paced.map(({ moveTime, pause }) => moveTime + pause));

  const full = { fps: settings.fps, shades: USUAL_SHADES, motion: 1, size: 1 };
  // One frame's area is known without a trial. The pixel taken off each side leaves room for rounding.
  const inPixels = pixelSize({ timeline, scale: settings.scale });
  const fitting = Math.sqrt(area / (inPixels.width * inPixels.height));
  const best = { ...full, size: fitting >= 1 ? 1 : fitting - 1 / Math.min(width, height) };
  const steps = [
    {},
    ...(moving ? RATES : []).filter((fps) => fps < settings.fps && fps * shortestMove >= 2).map((fps) => ({ fps })),
    ...(exceeded.has("bytes") && budget.shades?.(settings.options, moving) ? SHADES : []).map((shades) => ({ shades })),
    ...(moving ? MOTIONS : []).map((motion) => ({ motion })),
    ...((exceeded.has("bytes") || exceeded.has("pixels")) && budget.size ? SIZES : [])
      .filter((size) => size < best.size && size * Math.min(width, height) >= LEAST_SIDE)
      .map((size) => ({ size })),
  ];
  const pictures = ({ fps, motion }: typeof full): number =>
    1 +
    paced.reduce((sum, { moves, moveTime }) => sum + moves.length * (1 + (moving ? moveTime * motion * fps : 0)), 0);

  let quality = best;
  return steps.map((step): QualityLevel => {
    quality = { ...quality, ...step };
    const { fps, shades, motion, size } = quality;
    const sides = { width: Math.round(width * size), height: Math.round(height * size) };
    // Each shot gets its own pace, as the default one would change with the frame rate.
    const slides = document.slides.map((slide, index) => {
      const { moveTime, pause } = timings[index];
      const steps = slide.steps.map((step) =>
        step.moveTime
          ? {
              ...step,
              moveTime: step.moveTime * motion,
              hold: (step.hold ?? 0) + (step.moveTime - moveTime) * (1 - motion),
            }
          : step,
      );
      return {
        ...slide,
        steps,
        pace: { ...slide.pace, moveTime: moveTime * motion, pause: pause + moveTime * (1 - motion) },
      };
    });
    const gaveUp = [
      fps < full.fps && motion > 0 && `frame rate (${full.fps} to ${Number(fps.toFixed(1))})`,
      shades < full.shades && `colours (${full.shades} shades to ${shades})`,
      motion < 1 && (motion > 0 ? "motion (quicker moves, longer pauses)" : "motion (one picture a move)"),
      size < 1 && `size (${width}x${height} to ${sides.width}x${sides.height})`,
    ].filter((loss) => loss !== false);
    const frames = pictures(quality) / pictures(full);
    const cost = {
      frames,
      pixels: frames * size ** 2,
      bytes: frames * pow(shades / full.shades, 0.3) * pow(size, 1.4),
    };
    const reduced = { ...job, document: { ...document, slides }, size: sides, settings: { ...settings, fps, shades } };
    return { job: async () => (gaveUp.length > 0 ? jobOf(reduced, task) : job), gaveUp, cost };
  });
}

function tooLarge(
  { settings: { path }, scene }: Job,
  measure: Measure,
  used: Amounts,
  most: Amounts,
  level: QualityLevel,
): Error {
  const despite = level.gaveUp.length > 0 ? `, even after giving up ${listed(level.gaveUp, "and")}` : "";
  const remedy =
    measure === "bytes"
      ? `--max-size ${Math.ceil(used.bytes / 1000)}kB would fit; or show`
      : `That limit is from the preset ${scene.preset}. Write a video, or show`;
  return new InputError(
    `${path} cannot fit in ${grouped(most[measure])} ${measure}: it needs ${grouped(used[measure])}${despite}. ` +
      `${remedy} fewer moves with --range.`,
  );
}
