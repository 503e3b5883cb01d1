// Settings of a whole process that runs scenes: the command, or one of its children.
import { constants } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { setBlocking } from "../../base/task.js";
import { beforeEachDraft, hasDrafts } from "../files.js";

/**
 * Aborts on SIGINT, SIGTERM or SIGHUP, and sets the exit code that a shell expects. Work has `graceMs` to stop.
 * Drafts are removed on exit either way.
 */
export function interruptSignal(graceMs = 3000): AbortSignal {
  const controller = new AbortController();
  const stop = (name: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[name];
    if (controller.signal.aborted && name === "SIGINT") process.exit();
    controller.abort();
    setTimeout(() => process.exit(), graceMs).unref();
  };
  let listening = false;
  const listen = (wanted: boolean): void => {
    if (wanted === listening) return;
    listening = wanted;
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process[wanted ? "on" : "off"](name, stop);
  };
  listen(true);
  beforeEachDraft(() => {
    listen(true);
    stopYoungHeapGrowing();
  });
  setBlocking(async (work) => {
    // Node drops a signal that is waiting when its handler goes. Of two turns, one is sure to poll for it.
    await nextTurn();
    await nextTurn();
    controller.signal.throwIfAborted();
    if (!listening || hasDrafts()) return work();
    listen(false);
    try {
      return await work();
    } finally {
      listen(true);
    }
  });
  // A closed pipe, as after `| head`, must not leave files half written.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE" || stream === process.stderr) return;
      process.stderr.write(`Cannot print the result: ${error.message}\n`);
      process.exitCode = 1;
    });
  }
  return controller.signal;
}

/** V8 would optimise code that a short render is soon done with. That takes the other core, and exit waits for it. */
export function optimiseLater(): void {
  setV8Flags("--wasm-tiering-budget=20000000 --interrupt-budget=400000 --max-inlined-bytecode-size-cumulative=300");
}

/** Layout gains from a large young heap. A frame's garbage dies at once, yet would grow it by 40 MB for no gain. */
function stopYoungHeapGrowing(): void {
  setV8Flags("--semi-space-growth-factor=1");
}

/** A V8 that lacks a flag would print an error, so they are set only on the one that they were measured on. */
function setV8Flags(flags: string): void {
  if (process.versions.v8.startsWith("11.")) setFlagsFromString(flags);
}
