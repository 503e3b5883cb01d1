// The one plan, from a checked scene's outputs to named bytes. Each stage ends for all outputs before the next
// begins, and the cheap checks come first.

import * as host from "#host";
import { checkJobSize } from "../base/limits.js";
import { hasMemory, holdsCode, Memory } from "../base/memory.js";
import type { Task } from "../base/task.js";
import { documentOf, type KindOf, playGames } from "../document/document.js";
import { solvedFigure } from "../document/shots/figure.js";
import { type Medium, SharedWork } from "../document/shots/kind.js";
import type { Figure } from "../document/slide.js";
import { timingOf } from "../document/timing.js";
import type { Files, Summary, TimelineInput, Tools } from "../formats/format.js";
import { checkEnding, FORMATS } from "../formats/formats.js";
import type { EmbedHints } from "../formats/markup.js";
import { drawingOf } from "../layout/drawings.js";
import { sizeAround } from "../layout/template.js";
import { PRESETS } from "../scene/presets.js";
import type { Played } from "../solve/play.js";
import { withinBudget } from "./byte-budget.js";
import type { PlayedOutput } from "./input.js";
import { type Job, jobOf } from "./job.js";
import type { PlannedOutput } from "./outputs.js";
import { type ResolvedOutput, resolveOutput } from "./settings.js";
import { sceneWarnings } from "./warnings.js";

/** What an output shows. */
export interface Drawn extends Summary, EmbedHints {
  width: number;
  height: number;
  title: string;
  /** Fit for alt text. */
  description: string;
  /** What was given up to meet `maxSize`. */
  gaveUp?: string[];
}

/** A PNG of a figure has twice its natural size, unless that would make a side longer than this. */
const MOST_PIXELS_A_SIDE = 8000;

/** Checks, plays and lays out. After this, only the machine or a byte budget can make a job fail. */
export async function plan(outputs: readonly PlannedOutput[], tools: Tools, task: Task): Promise<Job[]> {
  const checked = await checkOutputs(outputs, tools, task);
  // Outputs of one size and look then share their slides, as all outputs share their games.
  const mayShare = outputs.length > 1 && !hasMemory(task) && !outputs.some(({ scene }) => holdsCode(scene));
  return mayShare ? new Memory().run(task, (task) => layOutJobs(checked, task)) : layOutJobs(checked, task);
}

/**
 * The plan for a caller that solves a tree or a chart itself, as it also wants the numbers. It checks now, and gives
 * the function that lays out the figure. An output with no size gets the one that suits the figure.
 */
export async function planFigure(
  outputs: readonly PlannedOutput[],
  tools: Tools,
  task: Task,
): Promise<(figure: Figure) => Promise<Job[]>> {
  const checked = await checkOutputs(outputs, tools, task);
  return async (figure) => {
    // A proof keeps each output's usual width, and takes the height or the pages that it needs.
    const natural = figure.kind === "proof" ? undefined : sizeAround(await drawingOf(figure, task));
    const sized = checked.map((output) => {
      if (output.scene.size || (!natural && mediumOf(output) !== "unsized picture")) return output;
      const size = natural ?? output.size;
      const scale = output.scene.scale ?? Math.min(2, MOST_PIXELS_A_SIDE / Math.max(size.width, size.height));
      return { ...output, size, settings: { ...output.settings, scale } };
    });
    return layOutJobs(sized, task, () => solvedFigure(figure));
  };
}

export type Preview = Job & { input: TimelineInput };

/** The player's job for the first output that moves, so that a talk has the shape of its slides. No file is checked. */
export async function planPreview(outputs: readonly PlannedOutput[], task: Task): Promise<Preview> {
  const resolved = resolveOutputs(outputs, {}, task);
  const shown = resolved.find(({ format }) => ["frame", "slide", "step"].includes(FORMATS[format].unit)) ?? resolved[0];
  checkJobSize(boardsIn([shown]));
  const [job] = await layOutJobs([{ ...shown, format: "player" }], task);
  return job as Preview;
}

function resolveOutputs(outputs: readonly PlannedOutput[], tools: Tools, task: Task): ResolvedOutput[] {
  const resolved = outputs.map((output) => resolveOutput(output, tools, task));
  for (const warning of sceneWarnings(resolved)) task.onWarning?.(warning);
  return resolved;
}

/** Refuses all that can be told without playing. */
async function checkOutputs(outputs: readonly PlannedOutput[], tools: Tools, task: Task): Promise<ResolvedOutput[]> {
  checkJobSize(boardsIn(outputs));
  if (tools.canvas && tools.canvas !== "auto") host.canvasKit(tools.canvas);
  const resolved = resolveOutputs(outputs, tools, task);
  for (const { format, path, settings } of resolved) {
    checkEnding(path, format);
    await FORMATS[format].check?.(settings);
  }
  return resolved;
}

function boardsIn(outputs: readonly PlannedOutput[]): number {
  const shots = outputs.flatMap(({ scene }) => scene.shots ?? [scene]);
  return shots.reduce((sum, { panels = 1 }) => sum + (typeof panels === "number" ? panels : panels.length), 0);
}

async function layOutJobs(outputs: readonly ResolvedOutput[], task: Task, kindOf?: KindOf): Promise<Job[]> {
  const work = new SharedWork(task);
  work.boards = boardsIn(outputs);
  // Games count towards the job's limit as they are played, which is much quicker than wording them.
  const games: Played[][][] = [];
  for (const { shots } of outputs) games.push(await playGames(shots, work, true));
  const played: PlayedOutput[] = [];
  for (const [index, output] of outputs.entries()) {
    const { scene, shots, settings } = output;
    const document = await documentOf(
      shots,
      games[index],
      { ...settings, medium: mediumOf(output), title: scene.shots && scene.title },
      work,
      kindOf,
    );
    const timings = document.slides.map((slide) => timingOf(slide, settings.fps));
    FORMATS[output.format].checkLength?.(settings, timings);
    played.push({ ...output, document });
  }
  const jobs: Job[] = [];
  for (const output of played) jobs.push(await jobOf(output, task));
  return jobs;
}

function mediumOf({ format, scene, shots }: ResolvedOutput): Medium {
  const { takes } = FORMATS[format];
  if (takes === "timeline") return "animation";
  // `at` counts the slides of a deck.
  if (takes !== "picture" || shots.length > 1 || scene.at !== undefined) return "pages";
  return scene.size ? "picture" : "unsized picture";
}

/** A job's files, each drawn as it is read. */
export async function* draw(asked: Job, task: Task): Files<Drawn> {
  const { job, ...summary } = yield* withinBudget(asked, task);
  const { width, height, title, description: whole, steps } = job.timeline;
  const { takes, unit } = FORMATS[job.format];
  const { loop, preset } = job.scene;
  const { scale = 1 } = job.settings;
  const hints: EmbedHints = {
    ...(scale !== 1 && summary.width === Math.round(width * scale) && { scale }),
    ...(loop && { loop }),
    ...((unit === "step" || unit === "slide") && { opening: summary.description ?? steps[0].description }),
    ...(preset && PRESETS[preset].strictHtml && { strictHtml: true }),
  };
  const description = takes === "picture" ? steps[job.still].description : whole;
  return { width, height, title, description, ...summary, ...hints };
}
