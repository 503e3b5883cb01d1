// The child's side of a SceneProcess.
import type { Task } from "../../base/task.js";
import { reportInputs } from "../watch/inputs.js";
import { attempt, failureOf, type JobMessage, type JobRequest } from "./job.js";
import { interruptSignal, optimiseLater } from "./setup.js";

/** The least time between two messages of one kind. */
const PULSE_MS = 100;
/** Less than the parent waits before it kills, so that drafts are removed. */
const GRACE_MS = 500;

/** Runs each job that the parent asks for, until the process is stopped. */
export function serve(jobs: Record<string, (source: string, options: Task) => Promise<unknown>>): void {
  const send = (message: JobMessage<unknown>, then?: () => void): void => void process.send?.(message, () => then?.());
  const signal = interruptSignal(GRACE_MS);
  let busy = false;
  // A scene may leave a timer or a server running, so the process would not end by itself.
  const exitIfStopped = (): void => void (signal.aborted && !busy && process.exit());
  signal.addEventListener("abort", exitIfStopped);
  process.on("disconnect", () => process.emit("SIGTERM", "SIGTERM") || process.exit(1));
  optimiseLater();
  setInterval(() => send({ kind: "alive" }), PULSE_MS).unref();

  let lastProgress = 0;
  const task: Task = {
    signal,
    onWarning: (message) => send({ kind: "warning", message }),
    onProgress(progress) {
      if (performance.now() - lastProgress < PULSE_MS) return;
      lastProgress = performance.now();
      send({ kind: "progress", progress });
    },
  };
  process.on("message", async ({ job, source, options, watched }: JobRequest) => {
    process.removeAllListeners("uncaughtException").on("uncaughtException", (error) => {
      send({ kind: "outcome", outcome: { source, failure: failureOf(error, `${source}: `) } }, () => process.exit(1));
    });
    if (watched) reportInputs();
    busy = true;
    // With the channel unreferenced, a scene that awaits what never comes ends the process, and does not hang it.
    process.channel?.unref();
    const outcome = await attempt(source, () => jobs[job](source, { ...options, ...task }));
    process.channel?.ref();
    busy = false;
    exitIfStopped();
    send({ kind: "outcome", outcome });
  });
}
