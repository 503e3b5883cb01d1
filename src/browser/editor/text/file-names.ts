// Where a scene names a dropped file. Such a file has no folder, so the last part of a path names it.
import { baseNameOf } from "../../../base/file-name.js";
import { isTable, normalizeKey } from "../../../base/values.js";
import type { Path } from "./edits.js";
import type { SceneText } from "./scene-text.js";

/** These name files to write. */
const OUTPUT_FIELDS = ["output", "path"];

/** A text that is at fault has no values. So that it loses no file, any mention in it counts. */
export function namesFile(text: SceneText, name: string): boolean {
  return text.fault ? text.text.includes(name) : pathsNaming(name, text.valueAt([])).length > 0;
}

/** The last first, so that each may be removed in turn. */
export function pathsNaming(name: string, value: unknown, path: Path = []): Path[] {
  if (typeof value === "string") {
    const field = path.findLast((step) => typeof step === "string") ?? "";
    return baseNameOf(value) === name && !OUTPUT_FIELDS.includes(normalizeKey(field)) ? [path] : [];
  }
  const entries = Array.isArray(value) ? [...value.entries()] : isTable(value) ? Object.entries(value) : [];
  return entries.reverse().flatMap(([key, inner]) => pathsNaming(name, inner, [...path, key]));
}
