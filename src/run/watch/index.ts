// Runs a job on scenes, and again whenever their files change.
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Task } from "../../base/task.js";
import type { JobMessage, JobRequest } from "../runner/job.js";
import { SceneProcess } from "../runner/process.js";
import { ABSENT, INPUTS_FD, stampOf } from "./inputs.js";

/**
 * A scene has few files, so polling costs little. Unlike fs.watch, it works for editors that save by renaming, for
 * links, for files that do not exist yet, and on shared disks.
 */
const POLL_MS = 100;
/** In seconds: without progress until a run is called stuck, and without any message until it is ended. */
const TIMEOUTS = { stuck: 5, end: 120 };

export interface WatchListener<Result> extends Omit<Task, "signal"> {
  onResult(result: Result): void;
  onFailure(message: string): void;
  /** The scene has been busy so long that it may never end. */
  onStuck(message: string): void;
}

/** One version of a scene, run in a fresh process, and the files that it read. */
export class WatchedRun<Result> {
  state: "working" | "stuck" | "done" | "failed" | "stopped" = "working";
  private readonly stamps = new Map<string, string>();

  constructor(
    request: JobRequest,
    listener: WatchListener<Result>,
    private readonly process = new SceneProcess(),
    timeouts = TIMEOUTS,
  ) {
    const { source } = request;
    this.stamps.set(resolve(source), stampOf(source));
    createInterface(process.child.stdio[INPUTS_FD] as Readable).on("line", (line) => {
      const [path, stamp] = JSON.parse(line) as [string, string];
      // An editor may save by removing the file and writing another, so one that was absent may be there by now.
      if ((this.stamps.get(path) ?? ABSENT) === ABSENT) this.stamps.set(path, stamp);
    });

    const finish = (state: "done" | "failed", report: () => void): void => {
      for (const timer of [stuck, end]) clearTimeout(timer);
      if (this.state !== "working" && this.state !== "stuck") return;
      this.state = state;
      void process.stop();
      report();
    };
    const stuck = setTimeout(() => {
      if (this.state !== "working") return;
      this.state = "stuck";
      const advice = "If it has an endless loop, mend that and save.";
      listener.onStuck(`${source}: it is still running after ${timeouts.stuck} seconds. ${advice}`);
    }, timeouts.stuck * 1000);
    const end = setTimeout(() => {
      const cause = `it was stopped after ${timeouts.end} seconds without a sign of life`;
      finish("failed", () => listener.onFailure(`${source}: ${cause}. Look for an endless loop.`));
    }, timeouts.end * 1000);
    process.child.on("message", ({ kind }: JobMessage<Result>) => {
      if (kind !== "alive") stuck.refresh();
      end.refresh();
    });
    process.run<Result>({ ...request, watched: true }, listener).then((outcome) => {
      if ("result" in outcome) finish("done", () => listener.onResult(outcome.result));
      else finish("failed", () => listener.onFailure(outcome.failure.message));
    });
  }

  /** A run that fails may not find a file that the one before it read, such as one that a tsconfig.json maps to. */
  follow(earlier: WatchedRun<Result> | undefined): this {
    for (const path of earlier?.stamps.keys() ?? []) if (stampOf(path) === ABSENT) this.stamps.set(path, ABSENT);
    return this;
  }

  /** Whether a file that it read has changed. Files that it did not find count only if it failed. */
  get stale(): boolean {
    const counts = (stamp: string): boolean => stamp !== ABSENT || this.state === "failed";
    return [...this.stamps].some(([path, stamp]) => counts(stamp) && stampOf(path) !== stamp);
  }

  /** Resolves when the process is gone. No result or failure is reported afterwards. */
  stop(): Promise<void> {
    this.state = "stopped";
    return this.process.stop();
  }
}

/** Keeps a current run of each of `scenes`. Once `signal` aborts, it stops them all. */
export async function watchScenes<Result>(
  scenes: () => readonly string[] | Promise<readonly string[]>,
  start: (source: string) => WatchedRun<Result>,
  signal?: AbortSignal,
  pollMs = POLL_MS,
): Promise<void> {
  const runs = new Map<string, WatchedRun<Result>>();
  const ended = new Map<string, WatchedRun<Result>>();
  try {
    while (!signal?.aborted) {
      const sources = await scenes();
      for (const source of sources) {
        const working = [...runs.values()].filter((run) => run.state === "working").length;
        if (!runs.has(source) && working < availableParallelism())
          runs.set(source, start(source).follow(ended.get(source)));
      }
      // The wait before a fresh start also lets an editor finish saving.
      for (const [source, run] of runs) {
        if (sources.includes(source) && !run.stale) continue;
        await run.stop();
        runs.delete(source);
        ended.set(source, run);
      }
      await sleep(pollMs, undefined, { signal }).catch(() => undefined);
    }
  } finally {
    await Promise.all([...runs.values()].map((run) => run.stop()));
  }
}
