// Help for a field that is unknown where it stands.
import { normalizeKey } from "../../base/values.js";
import { listed, nearest } from "../../base/wording.js";

/** Enough for the fields of a beat or a theme, which --help does not list. */
const MOST_LISTED = 16;

/** For each field, other names that people try. */
const GUESSES: Record<string, string[]> = {
  n: ["nodes", "spots", "crosses", "count", "vertices"],
  size: ["width", "height", "resolution"],
  moveTime: ["speed", "duration", "delay"],
  fps: ["framerate"],
  output: ["out", "outputs", "file", "filename"],
  background: ["bg", "transparent"],
  theme: ["color", "colour", "colors", "colours", "dark"],
  caption: ["subtitle"],
  kind: ["puzzle", "worksheet"],
};

/** The known name that was most likely meant. */
export function suggestField(typed: string, known: readonly string[]): string | undefined {
  const guessed = Object.keys(GUESSES).find((field) => GUESSES[field].includes(normalizeKey(typed)));
  return known.find((name) => normalizeKey(name) === normalizeKey(guessed ?? "")) ?? nearest(typed, known);
}

export function helpFor(typed: string, known: readonly string[], misplaced: Record<string, string>): string {
  if (Object.hasOwn(misplaced, normalizeKey(typed))) return misplaced[normalizeKey(typed)];
  const near = suggestField(typed, known);
  if (near) return `Did you mean "${near}"?`;
  return known.length > MOST_LISTED ? "gamereel render --help lists the fields." : `Use ${listed(known)}.`;
}
