import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/** The full path of a program on PATH, or of one that is named by its full path. */
export function findProgram(name) {
  const endings = process.platform === "win32" ? [".exe", ".com"] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)))
    .find(isProgram);
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
