// Nodes' names as they are typed and written.
import { lazy } from "../../base/lazy.js";

/** In straight or curly quotes. */
export const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|“[^”\n]+”|‘[^’\n]+’`;
export const MATHS = String.raw`\$[^$\n]+\$`;
export const WORD = String.raw`[\p{L}\p{N}_][\p{L}\p{N}\p{M}\u200c\u200d_.'′’]*[#+]*`;
/** For a pattern with the `u` flag. */
export const NAME = `${MATHS}|${QUOTED}|${WORD}`;

const IS_QUOTED = new RegExp(`^(?:${QUOTED})$`, "u");
// Without quotes, a full stop could end a sentence or start a file's ending, and # could start a comment.
const NEEDS_NO_QUOTES = lazy(() => new RegExp(String.raw`^(?:${MATHS}|${WORD}(?<![.#]|\.\p{L}\w*))$`, "u"));

/** Without invisible characters or odd spaces. Unlike `normalised`, it keeps lines, tabs, and x² apart from x2. */
export function tidyLines(typed: string): string[] {
  return (
    typed
      .normalize("NFC")
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
      // Joiners are part of the spelling in Persian, and of some emoji.
      .replace(/(?<=\P{ASCII})([\u200c\u200d])(?=\P{ASCII})|\p{Cf}/gu, "$1")
      .split(/\r\n|[\r\n\u0085\u2028\u2029]/)
      .map((line) => line.replace(/[^\S\t]+/g, " "))
  );
}

/** A backslash that starts no escape stays, as it may be TeX. */
export function unquoted(name: string): string {
  if (!IS_QUOTED.test(name)) return name;
  return name
    .slice(1, -1)
    .replace(/\\(?:u([\da-fA-F]{4})|([\\"'/]))/g, (_, code, mark) => mark ?? String.fromCharCode(parseInt(code, 16)));
}

/** A name as it must be typed: in quotes, unless it is one word or maths. */
export function writtenName(name: string): string {
  return NEEDS_NO_QUOTES().test(name) ? name : JSON.stringify(name);
}

/** Such as 12, a or v3. No title, heading or part of a longer name is taken to look like this. */
export function isSymbol(text: string): boolean {
  return /^(?:-?\d+|\p{L}_?\p{N}*['′]*|\$[^$]+\$)$/u.test(text);
}

/** As a program or a spreadsheet writes one. */
export function isNumeral(text: string): boolean {
  return /^[+−-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i.test(text);
}

export function numberIn(numeral: string): number {
  return Number(numeral.replace(",", ".").replace("−", "-"));
}
