// The page's side of the pipeline, which runs in workers so that the page always responds.

import type { Task } from "../../base/task.js";
import type { ReelData } from "../../formats/page/reel-data.js";
import type { FormatName } from "../../scene/families.js";
import type { Output } from "../../scene/scene.js";
import type { DroppedFiles } from "../host.js";
import { Connection } from "./connection.js";
import type { Download } from "./download.js";
import { loadFonts } from "./fonts.js";
import type { Problem } from "./problems.js";
import type { Answer, Input, RequestName } from "./requests.js";

export type Shown = { warnings: Problem[] } & (
  | { data: ReelData; problem?: undefined }
  | { data?: undefined; problem: Problem }
);

export interface AskOptions extends Task {
  files?: DroppedFiles;
}

/** A request that has been aborted has this long to stop. Its worker is then ended, with all that it remembers. */
const GRACE_MS = 1000;

export class Engine {
  private worker = new Connection("preview");
  /** A new worker takes long to load, so one waits to replace a worker that will not stop. */
  private spare: Connection | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** Those of the scene that shows, which a request has unless it gives others. */
  private files: DroppedFiles = {};
  private possible: FormatName[] | undefined;
  private showing: AbortController | undefined;

  /** The player's data for a scene, or its problem. It is nothing if a later call, or the signal, has aborted it. */
  async show(text: string, files: DroppedFiles = {}, task: Task = {}): Promise<Shown | undefined> {
    this.files = files;
    this.showing?.abort();
    this.showing = new AbortController();
    const signal = AbortSignal.any([this.showing.signal, ...(task.signal ? [task.signal] : [])]);
    try {
      const { data, families, problem, warnings } = await this.ask("show", text, { ...task, files, signal });
      if (problem) return { problem, warnings };
      const fonts = await loadFonts(families);
      return signal.aborted ? undefined : { data: { ...data, fonts }, warnings };
    } catch (error) {
      return signal.aborted
        ? undefined
        : { problem: { message: (error as Error).message, isFailure: true }, warnings: [] };
    } finally {
      setTimeout(() => (this.spare ??= new Connection("preview")), GRACE_MS);
    }
  }

  /** Makes one output. It throws gamereel's message, or the signal's reason. */
  download(text: string, files: DroppedFiles, output: string | Output, task: Task = {}): Promise<Download> {
    return askApart("download", { text, output }, files, task);
  }

  /** What this browser can make. */
  async formats(): Promise<FormatName[]> {
    this.possible ??= await askApart("formats", undefined, {}, {});
    return this.possible;
  }

  /** Runs one of `REQUESTS` in the preview's worker, after those that were asked before it. */
  ask<Name extends RequestName>(name: Name, input: Input<Name>, options: AskOptions = {}): Promise<Answer<Name>> {
    const answer = this.queue.then(() => this.askNow(name, input, options));
    this.queue = answer.catch(() => undefined);
    return untilAborted(answer, options.signal);
  }

  private async askNow<Name extends RequestName>(
    name: Name,
    input: Input<Name>,
    { files = this.files, ...task }: AskOptions,
  ): Promise<Answer<Name>> {
    task.signal?.throwIfAborted();
    if (this.worker.hasEnded) {
      this.worker = this.spare && !this.spare.hasEnded ? this.spare : new Connection("preview");
      this.spare = undefined;
    }
    return this.worker.ask(name, input, files, task, GRACE_MS);
  }
}

/** In a worker of its own, so that the preview does not wait. Its end frees all its memory. */
async function askApart<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
  files: DroppedFiles,
  task: Task,
): Promise<Answer<Name>> {
  // WebKit on Linux crashes if an encoder is used before any other media: bugs.webkit.org/show_bug.cgi?id=320327
  document.createElement("video").canPlayType("video/webm");
  const worker = new Connection("download");
  try {
    return await untilAborted(worker.ask(name, input, files, task), task.signal);
  } finally {
    worker.end();
  }
}

function untilAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
