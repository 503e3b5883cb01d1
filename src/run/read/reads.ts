// A watcher learns here of each file that a scene needs, even if the scene then fails or never ends.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, messageOf } from "../../base/errors.js";

let beforeReading: ((path: string) => void) | undefined;

/** From now on, `listener` is given the absolute path of each file before it is read. It may not exist. */
export function observeReads(listener: (path: string) => void): void {
  beforeReading = listener;
}

export function noteRead(path: string): void {
  beforeReading?.(resolve(path));
}

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function unreadable(path: string, error: unknown): InputError {
  const absent = (error as NodeJS.ErrnoException).code === "ENOENT";
  return new InputError(`Cannot read ${path}: ${absent ? "there is no such file" : messageOf(error)}.`);
}
