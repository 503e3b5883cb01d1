// Reports the files that a scene needs, from its own process to the watcher.
import { statSync, writeSync } from "node:fs";
import { observeReads } from "../read/reads.js";

/** The pipe on which a child reports its inputs. Unlike a message, a write gets out of a scene that then hangs. */
export const INPUTS_FD = 4;
export const ABSENT = "absent";

/** Changes when the file is written, replaced, made or removed. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return ABSENT;
  }
}

/** Each file is stamped before it is read, so that no change can slip in between the reading and the watching. */
export function reportInputs(): void {
  observeReads((path) => writeSync(INPUTS_FD, `${JSON.stringify([path, stampOf(path)])}\n`));
}
