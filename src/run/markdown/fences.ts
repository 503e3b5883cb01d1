// Finds the `gamereel` blocks of a Markdown file, and replaces them with no other byte changed.

import { isUtf8 } from "node:buffer";
import type { Token } from "markdown-it";
import { InputError } from "../../base/errors.js";
import { readBytes } from "../read/reads.js";
import type { Fence } from "./block.js";
import { attributesIn, inFigure } from "./figure.js";
import { frontMatterOf, type Settings } from "./front-matter.js";
import { blocksOf } from "./syntax.js";

export interface FoundFence extends Fence {
  /** Markdown lets it run on to the end, and YAML would take the headings on the way for comments. */
  unclosed?: boolean;
}

export interface MarkdownFile {
  fences: FoundFence[];
  /** Its front matter, and the number of bytes before its text. */
  fields: Settings;
  preamble: number;
  /** The file with each block replaced by its snippet, as a figure if it has a caption or a label. */
  withSnippets(snippets: readonly string[]): Buffer;
}

const BYTE_ORDER_MARK = /^(\xef\xbb\xbf)?/;
const HAS_TEXT = /[^>\s]/;

/** By what follows the opening fence. Also `{gamereel}` and `{.gamereel}`, as Quarto and Pandoc have it. */
export function isOurs(info: string): boolean {
  return /^\s*(gamereel|\{\s*gamereel|\{([^}]*\s)?\.gamereel)(?![\w-])/i.test(info);
}

export function readPost(path: string): MarkdownFile {
  // Markdown's syntax is all ASCII, so with a character for each byte, the text between blocks is never decoded.
  const bytes = readBytes(path);
  const whole = bytes.toString("latin1");
  if (/^(\xff\xfe|\xfe\xff|.?\0)/s.test(whole))
    throw new InputError(`${path}: it is saved as UTF-16. Save it as UTF-8.`);
  const [mark] = BYTE_ORDER_MARK.exec(whole) as RegExpExecArray;
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const decoded = bytes.subarray(mark.length).toString(encoding);
  const { length, fields } = frontMatterOf(decoded);
  const preamble = mark + Buffer.from(decoded.slice(0, length), encoding).toString("latin1");
  const body = whole.slice(preamble.length);
  const firstLine = preamble.split("\n").length;
  const lines = body.split(/(?<=\n|\r(?!\n))/);
  const tokens = /gamereel/i.test(body) ? blocksOf(body, path) : [];
  const places = [...tokens.keys()].filter((index) => tokens[index].type === "fence" && isOurs(tokens[index].info));
  // A block with no end of its own takes the next one's start for it, and so leaves a later fence open.
  const lastOpen = tokens.findLastIndex((token) => token.type === "fence" && isUnclosed(token));

  const fences = places.map((index): FoundFence => {
    const token = tokens[index];
    const [start] = linesOf(token);
    const line = firstLine + start;
    const text = Buffer.from(token.content.replace(/\n$/, ""), "latin1");
    if (!isUtf8(text)) throw new InputError(`${path}:${line}  this block is not UTF-8. Save the post as UTF-8.`);
    const unclosed = isUnclosed(token) || (index < lastOpen && /\n\n#+ .*\s*$/.test(token.content));
    const attributes = attributesIn(Buffer.from(token.info, "latin1").toString(encoding));
    return { path, text: text.toString(), line, indent: lines[start].indexOf(token.markup), attributes, unclosed };
  });

  const withSnippets = (snippets: readonly string[]): Buffer => {
    const written = [...lines];
    for (const [number, index] of places.entries()) {
      const [start, end] = linesOf(tokens[index]);
      const figure = inFigure(snippets[number], fences[number]);
      const snippet = Buffer.from(encoding === "utf8" ? figure : inAscii(figure)).toString("latin1");
      written.fill("", start, end);
      written[start] = inPlaceOf(tokens, index, lines, snippet);
    }
    return Buffer.from(preamble + written.join(""), "latin1");
  };
  return { fences, fields, preamble: preamble.length, withSnippets };
}

/** The snippet as a block of its own, inside the same quotes and lists, and with the same line breaks. */
function inPlaceOf(tokens: readonly Token[], index: number, lines: readonly string[], snippet: string): string {
  const [start, end] = linesOf(tokens[index]);
  const opening = lines[start].slice(0, lines[start].indexOf(tokens[index].markup));
  const margin = opening.replace(/[^>\t]/g, " ");
  // A fence needs no blank line beside it, but a picture would run into its neighbours.
  const isFirst = (tokens[index - 1]?.nesting ?? 1) === 1;
  const touchesBefore = !isFirst && HAS_TEXT.test(lines[start - 1]);
  const isLast = (tokens[index + 1]?.nesting ?? -1) === -1;
  const nextLine = lines[end] ?? "";
  const touchesAfter = HAS_TEXT.test(nextLine) && !(isLast && /^[>\s]*([-*+]|\d+[.)])\s/.test(nextLine));
  const parts = [...(touchesBefore ? [""] : []), ...snippet.split("\n"), ...(touchesAfter ? [""] : [])];
  const indented = parts.map((part, row) => (row === 0 ? opening + part : part ? margin + part : margin.trimEnd()));
  return indented.join(lineBreakOf(lines[start])) + lineBreakOf(lines[end - 1]);
}

/** A closed fence has one line after its contents. */
function isUnclosed(fence: Token): boolean {
  const [start, end] = linesOf(fence);
  const inside = fence.content === "" ? 0 : fence.content.replace(/\n$/, "").split("\n").length;
  return end - start < inside + 2;
}

function linesOf({ map }: Token): [start: number, end: number] {
  return map ?? [0, 0];
}

function lineBreakOf(line: string): string {
  return /\r\n?|\n/.exec(line)?.[0] ?? "";
}

/** Character references mean the same in every encoding. */
function inAscii(snippet: string): string {
  return snippet.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}
