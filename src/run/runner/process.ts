import type { ChildProcess } from "node:child_process";
import type { Task } from "../../base/task.js";
import { packageFile } from "../node/package-files.js";
import type { JobMessage, JobRequest, JobResult } from "./job.js";

/** How long a child may take to clean up before it is killed. */
const GRACE_MS = 2800;

const living = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of living) child.kill("SIGKILL");
});

/** A child process that runs one job at a time, and ends when this process does. child.ts is its other side. */
export class SceneProcess {
  readonly child: ChildProcess;
  /** How it ended. */
  private readonly ended: Promise<string>;

  constructor(args: string[] = []) {
    // Few runs need this module, which is slow to load.
    const { fork } = process.getBuiltinModule("node:child_process");
    this.child = fork(packageFile("dist/workers/scene-process.js"), args, {
      // What a scene prints goes to stderr. The last pipe is INPUTS_FD.
      stdio: ["inherit", 2, 2, "ipc", "pipe"],
      execArgv: process.execArgv.filter((flag) => flag.startsWith("--max-old-space-size")),
      serialization: "advanced",
    });
    living.add(this.child);
    this.ended = new Promise<string>((resolve) => {
      this.child.on("error", (error) => resolve(error.message));
      // Unlike "exit", "close" comes after the child's last message.
      this.child.on("close", (code, signal) => resolve(signal ?? `exited with code ${code}`));
    }).finally(() => living.delete(this.child));
  }

  get usable(): boolean {
    return this.child.connected && !this.child.killed;
  }

  /** The process's death is a failure like any other. Aborting the task stops the process. */
  async run<Result>(request: JobRequest, { signal, jobs, onProgress, onWarning }: Task): Promise<JobResult<Result>> {
    const { source, options } = request;
    const stop = (): void => void this.stop();
    const outcome = new Promise<JobResult<Result>>((resolve) => {
      const receive = (message: JobMessage<Result>): void => {
        if (message.kind === "progress") onProgress?.(message.progress);
        if (message.kind === "warning") onWarning?.(message.message);
        if (message.kind !== "outcome") return;
        this.child.off("message", receive);
        resolve(message.outcome);
      };
      this.child.on("message", receive);
      this.ended.then((cause) => {
        const hint = cause.startsWith("exited") ? " Does it call process.exit, or await what never comes?" : "";
        resolve({ source, failure: { message: `${source}: its process died (${cause}).${hint}`, exitCode: 1 } });
      });
    });
    this.child.send({ ...request, options: { ...options, jobs } }, () => undefined);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    return outcome.finally(() => signal?.removeEventListener("abort", stop));
  }

  /** Resolves when the process is gone. */
  async stop(): Promise<void> {
    this.child.kill("SIGTERM");
    // A child in an endless loop never handles SIGTERM.
    const force = setTimeout(() => this.child.kill("SIGKILL"), GRACE_MS);
    await this.ended;
    clearTimeout(force);
  }
}
