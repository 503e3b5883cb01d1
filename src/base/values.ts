// Values as people type them. Each reader gives a clean value, or throws the end of a sentence: "is not a number."
import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { grouped, normalised, quoted } from "./wording.js";

/** Lower case, with ordinary digits, spaces and dashes. */
export function normalizeText(text: string): string {
  return normalised(text)
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .toLowerCase();
}

/** A name without its case, accents or separators, so that "Move-Time" is "moveTime". */
export function normalizeKey(name: string): string {
  return normalizeText(name)
    .normalize("NFD")
    .replace(/\p{M}|[ _-]/gu, "");
}

/** Whether a text is digits and nothing else. */
export function isWhole(text: string): boolean {
  return /^\d+$/.test(text);
}

export function readNumber(text: string): number {
  const typed = normalizeText(text);
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(typed)) {
    throw new InputError(`is ambiguous. Write ${typed.replace(",", "")} or ${typed.replace(",", ".")}.`);
  }
  const plain =
    /^[+-]?\d{1,3}([, _]\d{3})+$/.test(typed) && !/^[+-]?0/.test(typed) ? typed.replace(/[, _]/g, "") : typed;
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/.test(plain)) throw new InputError("is not a number.");
  return Number(plain.replace(",", "."));
}

/** "0.5", "0.5 s" or "500 ms". */
export function readSeconds(text: string): number {
  const typed = normalizeText(text);
  const unit = / ?(ms|s|secs?|seconds?)$/.exec(typed);
  return readNumber(typed.slice(0, unit?.index)) / (unit?.[1] === "ms" ? 1000 : 1);
}

/** Where a switch may also be text or a number, only these set it. */
export const SWITCH_WORDS = /^(true|false|yes|no|on|off)$/i;

export function readBoolean(text: string): boolean {
  const typed = normalizeText(text);
  if (["true", "yes", "on", "1"].includes(typed)) return true;
  if (["false", "no", "off", "0"].includes(typed)) return false;
  throw new InputError("is neither true nor false.");
}

export interface Size {
  width: number;
  height: number;
}

export function readSize(text: string): Size {
  const [width, height] = (/^(\d+) ?(?:px)? ?(?:[x×*]|by) ?(\d+) ?(?:px)?$/.exec(normalizeText(text)) ?? [])
    .slice(1)
    .map(Number);
  if (width === undefined) throw new InputError("is not a width and a height, such as 640x480.");
  if (Math.min(width, height) < LIMITS.leastSide) {
    throw new InputError(`is under the limit of ${LIMITS.leastSide} pixels a side.`);
  }
  if (Math.max(width, height) > LIMITS.side || width * height > LIMITS.pixels) {
    throw new InputError(
      `is past the limit of ${grouped(LIMITS.side)} pixels a side and ${grouped(LIMITS.pixels)} in all.`,
    );
  }
  return { width, height };
}

const BYTE_UNITS = new Map(
  Object.entries({ "": 1, b: 1, bytes: 1, kb: 1e3, mb: 1e6, gb: 1e9, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 }),
);

export function readBytes(text: string): number {
  const [, amount, unit] = /^([\d.,_ ]*\d) ?([a-z]*)$/.exec(normalizeText(text)) ?? [];
  if (/^[kmg]$/.test(unit)) {
    const prefix = `${amount}${unit.toUpperCase()}`;
    throw new InputError(`is ambiguous. Write ${prefix}B for powers of 1,000, or ${prefix}iB for powers of 1,024.`);
  }
  const bytes = Math.floor(amount ? readNumber(amount) * (BYTE_UNITS.get(unit) ?? Number.NaN) + 1e-6 : Number.NaN);
  if (!(bytes >= 1 && bytes <= Number.MAX_SAFE_INTEGER))
    throw new InputError("is not a file size, such as 2MiB or 500 kB.");
  return bytes;
}

const TO = / ?(?:\.{2,3}|[-‐-―−:]|to) ?/gi;
const MOST_SIZES = 1000;

/** "3", "2..4", "2-4", "2:4" or "2 to 4". An open end, as in "3.." or "..8", is undefined, as is any other text. */
export function parseRange(typed: string): { first?: number; last?: number } | undefined {
  const text = normalised(typed);
  const [, first, to, last] = /^(\d{1,15})?(?:(\.\.)(\d{1,15})?)?$/.exec(text.replace(TO, "..")) ?? [];
  // "-3" could as well mean the third from the end.
  if (!(first || last) || /^[-‐-―−]/.test(text)) return undefined;
  const [from, until] = [first, to ? last : first].map((digits) => (digits ? Number(digits) : undefined));
  return { first: from, last: until };
}

/** The values of n: numbers and closed ranges, as in "2..5,8". They come ascending, without repeats. */
export function parseSizes(typed: number | string | readonly (number | string)[]): number[] {
  const text = String(typed);
  const fault = (cause: string): InputError =>
    new InputError(`n ${quoted(text)} ${cause}. Give a number, a range such as 2..12, or a list such as 3,5,8.`);
  const items = normalised(text)
    .replace(TO, ":")
    .replace(/^\[|\]$/g, "")
    .match(/[^,; ]+/g);
  if (!items) throw fault("is empty");

  const sizes = new Set<number>();
  for (const item of items) {
    const { first, last } = parseRange(item) ?? {};
    if (first === undefined || last === undefined) throw fault("is not made of whole numbers");
    if (last < first) throw fault(`runs backwards, from ${first} to ${last}`);
    for (let n = first; n <= last; n++) {
      if (sizes.add(n).size > MOST_SIZES)
        throw fault(`has more than ${grouped(MOST_SIZES)} values, which is the limit`);
    }
  }
  return [...sizes].sort((a, b) => a - b);
}

export interface MoveRange {
  first: number;
  last: number;
  /** For messages. */
  typed: string;
}

/** "3", "3..8", "3-8", or open at one end: "3..", "..8". */
export function readMoveRange(text: string): MoveRange {
  const range = parseRange(text);
  if (!range) throw new InputError('is not a move or a range of moves, such as "3..8".');
  const { first = 0, last = Infinity } = range;
  if (last < first) throw new InputError("runs backwards.");
  return { first, last, typed: text };
}

const FORMULA = /\$\$[^$]*\$\$|\$[^$ ][^$]*\$/g;
/** What is left of \frac, \Phi or \ne when a quoted string takes the backslash for an escape. */
const SWALLOWED_TEX =
  /(?<![\n\t])\t[a-z]|(?![\n\t])[\p{Cc}\u2028\u2029][a-z]|\n(e|eq|u|ot|otin|abla|eg|mid|[lg]eq\w*|less|gtr|sim|cong|exists|parallel|su[bp]seteq|[ew]arrow|atural|ewcommand|olimits|([Ll]eft|[Rr]ight)arrow|prec|succ|vdash)\b/u;
export const KEEP_BACKSLASHES = "Double each backslash of its TeX, or in YAML use single quotes.";

/** Text with one kind of line break, and without the control characters that XML cannot hold. */
export function readText(text: string): string {
  if (text.length > LIMITS.textLength) {
    throw new InputError(`is past the limit of ${grouped(LIMITS.textLength)} characters.`);
  }
  if (text.match(FORMULA)?.some((formula) => SWALLOWED_TEX.test(formula))) {
    throw new InputError(`has lost a backslash to an escape. ${KEEP_BACKSLASHES}`);
  }
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replaceAll("\t", " ")
    .replace(/(?!\n)\p{Cc}|\p{Cs}|[\ufeff\ufffe\uffff]/gu, "")
    .normalize("NFC")
    .trim();
}

/** Whether a value is a set of named fields, and so no list. */
export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
