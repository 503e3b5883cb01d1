// Lines of text as rows of cells.

import { CsvError, parse } from "csv-parse/browser/esm/sync";
import type { InputError } from "../../base/errors.js";
import { lazy } from "../../base/lazy.js";
import { faultOnLine } from "./graph-text.js";
import { isNumeral, isSymbol, MATHS, QUOTED, unquoted } from "./names.js";

export interface Line {
  /** From 1. */
  line: number;
  text: string;
}

export interface Row extends Line {
  cells: string[];
  /** Whether networkx's dict of attributes followed the cells, which makes the row an edge. */
  hasAttributes?: boolean;
}

export interface Table {
  rows: Row[];
  /** Undefined where spaces part the cells. */
  separator?: string;
  /** The cells that were in quotes, and so are names whatever they hold. */
  inQuotes: Set<string>;
}

/** Where two are as common, the first parts the cells, as the later ones are the likelier within a cell. */
const SEPARATORS = ["\t", ";", "|", ","];
const QUOTED_CELL = lazy(() => new RegExp(`(?<![\\p{L}\\p{N}])(?:${QUOTED}|${MATHS})`, "gu"));
const WORD = new RegExp(`(?:${QUOTED}|${MATHS})(?=\\s|$)|\\S+`, "gu");
const OUTER_SEPARATORS = /^[\s,;]+|(?<![\s,;])[\s,;]+$/g;
const ATTRIBUTES = /[\s,;]\{\s*(?:['"].*:.*)?\}\s*$/;

/** The same length, with x for each character in quotes or maths. */
export function masked(text: string): string {
  return text.replace(QUOTED_CELL(), (cell) => "x".repeat(cell.length));
}

/** "#1,#2" is two cells. */
export function isComment(text: string): boolean {
  return /^\s*(?:#(?!\d\S*[,;\t])|%(?!%MatrixMarket)|\/\/)/.test(text);
}

/** A comment within a line has a space on each side of its mark, unlike C# or Room #1. */
export function withoutComment(text: string): string {
  return text.slice(0, /\s(?:#+|\/\/)(?:$|\s(?!\d+\s*(?:$|[,;\t|])))/.exec(masked(text))?.index);
}

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** `all` are the lines with their comments. */
export function tableOf(all: readonly Line[]): Table {
  const declared = /^"?sep=(.)"?[,;\t]*$/i.exec(all[0].text)?.[1];
  const lines = all.slice(declared ? 1 : 0).map(({ line, text }) => {
    const bare = withoutComment(text);
    const attributes = ATTRIBUTES.exec(bare);
    return { line, text: bare.slice(0, attributes?.index), hasAttributes: attributes !== null };
  });
  const data = lines.filter(({ text }) => !isComment(text));
  const isSpaced = all.some(
    ({ text }) => !isComment(text) && ATTRIBUTES.exec(text)?.[0].startsWith(" ") && !/[,;\t] \{/.test(text),
  );
  const separator = declared ?? (isSpaced ? undefined : separatorOf(data));
  if (!separator) return spacedTable(data);
  // Only a mark with a space after it surely starts a comment: "#1,#2" may be an edge.
  const isCells = ({ text }: Line): boolean =>
    !isComment(text) || (/^[#%](?![\s#%])/.test(text) && (text.includes(separator) || /^.\d/.test(text)));
  return separatedTable(lines.filter(isCells), separator);
}

function separatorOf(lines: readonly Line[]): string | undefined {
  const inner = lines.map(({ text }) => masked(text).replace(OUTER_SEPARATORS, ""));
  const counts = SEPARATORS.map((mark) => inner.filter((text) => text.includes(mark)).length);
  const most = Math.max(...counts);
  const separator = most > 0 ? SEPARATORS[counts.indexOf(most)] : undefined;
  // An edge list may have tabs on some lines and spaces on others.
  const hasShortWords = (text: string): boolean => wordsIn(text).every((word) => isSymbol(word) || isNumeral(word));
  const isMixed =
    separator === "\t" && inner.every(hasShortWords) && inner.some((text) => /^[^\t]+ [^\t]+$/.test(text));
  return isMixed ? undefined : separator;
}

function spacedTable(lines: readonly Omit<Row, "cells">[]): Table {
  const inQuotes = new Set<string>();
  const rows = lines.map((row) => {
    const words = wordsIn(row.text.replace(OUTER_SEPARATORS, ""));
    const comment = words.findIndex((word, index) => index > 1 && word.startsWith("#"));
    for (const word of words) if (unquoted(word) !== word) inQuotes.add(unquoted(word));
    return { ...row, cells: words.slice(0, comment < 0 ? undefined : comment).map(unquoted) };
  });
  return { rows: rows.filter(({ cells }) => cells.length > 0), inQuotes };
}

function separatedTable(lines: readonly Omit<Row, "cells">[], separator: string): Table {
  const inQuotes = new Set<string>();
  const cast = (cell: string, { quoting }: { quoting: boolean }): string => {
    const name = (quoting ? cell : unquoted(cell.trim())).replace(/\s+/g, " ").trim();
    if (quoting || unquoted(cell.trim()) !== cell.trim()) inQuotes.add(name);
    return name;
  };
  const text = lines
    .map((one) => one.text.replace(/[,;]\s*$/, (mark) => (mark[0] === separator ? mark : "")))
    .join("\n");
  const rows: Row[] = [];
  let linesRead = 0;
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: "\n",
      relax_column_count: true,
      trim: separator !== "\t",
      cast,
      on_record(cells: string[], info) {
        rows.push({ ...lines[linesRead], cells });
        linesRead = info.lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const { line, text } = lines[linesRead];
    throw faultOnLine(line, text, "has a stray quote. Put quotes round a whole cell, and double any within it.");
  }
  // The rule under a Markdown table's heading holds nothing.
  const filled = rows.filter(
    ({ cells }) => cells.some((cell) => !/^(?::?-{2,}:?|:-:?|-:)?$/.test(cell)) && !/^[|\s:-]+$/.test(cells.join("")),
  );
  const used = new Set(filled.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell === "" ? [] : column))));
  return {
    rows: filled.map((row) => ({ ...row, cells: row.cells.filter((_, column) => used.has(column)) })),
    separator,
    inQuotes,
  };
}

export function filledIn({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== "");
}

/** Up to its last cell that is not blank. */
export function widthOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell !== "") + 1;
}

export function faultInRow({ line, text }: Row, cause: string): InputError {
  return faultOnLine(line, text, cause);
}
