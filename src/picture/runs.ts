import type { Direction } from "./picture.js";

/** A stretch of plain text, or of TeX. */
export interface Run {
  text: string;
  maths: boolean;
  /** Where it starts in what was typed. */
  offset: number;
  bold?: boolean;
  italic?: boolean;
  /** Maths on a line of its own, as between `$$`. */
  display?: boolean;
}

// As in Pandoc: maths opens at a $ before a non-space, and closes at a $ after a non-space and before no digit.
// So "$5 and $10" stays text. A backslash makes any $ plain.
const MATHS = /\\\$|\$\$((?:\\.|[^$\\])+)\$\$|\$(?!\s)((?:\\.|[^$\\])+)(?<!\s)\$(?!\d)/gs;

const PLACEHOLDER = /\{\{(\w+(?:\.\w+|:\p{L}+)?)\}\}|\{(\w+(?:\.\w+|:\p{L}+)?)\}/gu;
/** The blocks of Unicode that are kept for scripts written from right to left, and the controls that start such text. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function runsOf(typed: string): Run[] {
  const runs: Run[] = [];
  let plainFrom = 0;
  const plainUntil = (end: number): void => {
    const text = typed.slice(plainFrom, end).replaceAll("\\$", "$");
    if (text) runs.push({ text, maths: false, offset: plainFrom });
  };
  for (const match of typed.matchAll(MATHS)) {
    const tex = match[1] ?? match[2];
    if (tex === undefined) continue;
    plainUntil(match.index);
    runs.push({ text: tex, maths: true, offset: match.index, ...(match[1] !== undefined && { display: true }) });
    plainFrom = match.index + match[0].length;
  }
  plainUntil(typed.length);
  return runs;
}

/**
 * Fills in {name} outside maths, where braces are TeX's. Other braces stay as typed, and {{name}} gives {name}.
 * What is filled in is never read as maths.
 */
export function filledIn(runs: readonly Run[], lookUp: (name: string) => string | undefined): Run[] {
  const fill = (all: string, kept?: string, name?: string): string =>
    kept ? (lookUp(kept) === undefined ? all : `{${kept}}`) : (lookUp(name ?? "") ?? all);
  return runs.map((run) => (run.maths ? run : { ...run, text: run.text.replace(PLACEHOLDER, fill) }));
}

/** With its maths as TeX. */
export function plainText(runs: readonly Run[]): string {
  return runs.map(({ text, maths, display }) => (display ? `$$${text}$$` : maths ? `$${text}$` : text)).join("");
}

/** As plain text, where `readingOf` gives each formula in Unicode. */
export function spelledOut(runs: readonly Run[], readingOf: (formula: Run) => string): string {
  return runs.reduce((text, run, index) => {
    if (!run.maths) return text + run.text;
    const reading = readingOf(run);
    // A fraction must not run into what touches it: 1$\frac12$ is not 11/2.
    const before = /[\p{L}\d]$/u.test(text) && /^[^\s/]+\//.test(reading) ? " " : "";
    const after = /\/\S+$/.test(reading) && /^[\p{L}\d]/u.test(runs[index + 1]?.text ?? "") ? " " : "";
    return text + before + reading + after;
  }, "");
}

/** As `dir="auto"` in HTML: the first letter or direction mark outside maths decides. */
export function directionOf(typed: string): Direction {
  const [first = ""] = /[\p{L}\u061c\u200e\u200f]/u.exec(typed.replace(MATHS, "")) ?? [];
  return RIGHT_TO_LEFT.test(first) ? "rtl" : "ltr";
}
