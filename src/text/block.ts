// Breaks words and formulas into lines, puts each line in order from left to right, and turns it into shapes.

import { LineBreaker } from "linebreak";
import { type Box, hundredths } from "../base/geometry.js";
import { lazy } from "../base/lazy.js";
import type { Direction, Formula, Paint, Text } from "../picture/picture.js";
import { directionOf } from "../picture/runs.js";
import { inVisualOrder, levelsOf } from "./bidi.js";
import type { FontStyle } from "./families.js";
import { CLUSTERS, type Typeface } from "./typeface.js";

/** Words in one style, or a formula with its TeX. */
export interface StyledSpan extends FontStyle {
  text: string;
  formula?: Formula;
  /** The same formula, in the weight of bold text. */
  boldFormula?: Formula;
  /** On a line of its own. */
  display?: boolean;
}

/** In reading order. A string is words in the block's own style. */
export type Prose = readonly (string | StyledSpan)[];

export interface TextStyle extends FontStyle {
  size: number;
  fill?: Paint;
  /** Lines start together, and the block as a whole is centred. By default each line is centred. */
  flushLeft?: boolean;
  /** Multiplies the distance between lines. */
  spacing?: number;
  data?: Record<string, string>;
}

/** The part of a span that is in one line and runs in one direction. Measures are in ems. */
interface Piece extends StyledSpan {
  direction: Direction;
  level: number;
  width: number;
}

interface Line {
  /** In reading order. */
  pieces: Piece[];
  direction: Direction;
  width: number;
  above: number;
  below: number;
}

const ABOVE = 0.98;
const BELOW = 0.32;
/** The least room above and below a formula, in a line of text and on a line of its own. */
const CLEARANCE = { inline: 0.1, display: 0.3 };
/** Maths has wide spaces of its own, beside which a narrow font's would not part it from the words. */
const SPACE_BY_MATHS = 0.28;
/** It stands for a formula in a paragraph's text, and has no direction of its own. */
const OBJECT = "\ufffc";

export class Block {
  private readonly lines: Line[];

  constructor(
    prose: Prose,
    private readonly style: TextStyle,
    maxWidth: number,
    typeface: Typeface,
  ) {
    const lines = paragraphsFor(prose, style, typeface).flatMap((one) => one.lines(maxWidth / style.size));
    this.lines = lines.length === 1 && lines[0].pieces.length === 0 ? [] : lines;
  }

  get lineCount(): number {
    return this.lines.length;
  }

  get width(): number {
    return this.lines.reduce((most, { width }) => Math.max(most, width), 0) * this.style.size;
  }

  get height(): number {
    return this.lines.reduce((sum, line) => sum + this.pitchOf(line), 0);
  }

  /** Centred in `box`, and listed in reading order. */
  shapes(id: string, box: Box): Text[] {
    const { size, fill = "ink", flushLeft, data } = this.style;
    const shapes: Text[] = [];
    const blockWidth = this.width;
    let top = box.y + (box.height - this.height) / 2;
    for (const line of this.lines) {
      const y = Math.round(top + line.above * size);
      top += this.pitchOf(line);
      const centred = !flushLeft || line.pieces[0]?.display;
      const spare = blockWidth - line.width * size;
      let left = box.x + (box.width - blockWidth) / 2 + (centred ? spare / 2 : line.direction === "rtl" ? spare : 0);
      const lefts = new Map<Piece, number>();
      for (const piece of inVisualOrder(line.pieces)) {
        lefts.set(piece, left);
        left += piece.width * size;
      }
      const alone = centred && line.pieces.length === 1;
      for (const piece of line.pieces) {
        const { text, formula, bold, italic, direction } = piece;
        if (text.trim() === "") continue;
        shapes.push({
          kind: "text",
          id: `${id}-${shapes.length}`,
          ...(data && { data }),
          text,
          x: hundredths(alone ? box.x + box.width / 2 : (lefts.get(piece) ?? 0)),
          y,
          size,
          fill,
          ...(alone && { anchor: "middle" }),
          ...(formula ? { formula } : { ...(bold && { bold }), ...(italic && { italic }) }),
          ...(!formula && direction !== directionOf(text) && { direction }),
        });
      }
    }
    return shapes;
  }

  private pitchOf({ above, below }: Line): number {
    return (above + below) * this.style.size * (this.style.spacing ?? 1);
  }
}

/** A text is fitted by trying many sizes and widths. Measures in ems serve them all. */
const measured = new WeakMap<
  Prose,
  { bold?: boolean; italic?: boolean; typeface: Typeface; paragraphs: Paragraph[] }
>();

function paragraphsFor(prose: Prose, { bold, italic }: FontStyle, typeface: Typeface): Paragraph[] {
  const known = measured.get(prose);
  if (known && known.bold === bold && known.italic === italic && known.typeface === typeface) return known.paragraphs;
  const spans = prose
    .map((part): StyledSpan => ({ bold, italic, ...(typeof part === "string" ? { text: part } : part) }))
    .map((span) => (span.bold && span.boldFormula ? { ...span, formula: span.boldFormula } : span));
  const paragraphs = paragraphsOf(spans).map((one) => new Paragraph(one, typeface));
  measured.set(prose, { bold, italic, typeface, paragraphs });
  return paragraphs;
}

/** Splits at each line break and round each displayed formula, and makes each stretch of spaces one. */
function paragraphsOf(spans: readonly StyledSpan[]): StyledSpan[][] {
  const paragraphs: StyledSpan[][] = [[]];
  for (const [index, span] of spans.entries()) {
    const last = (): StyledSpan[] => paragraphs[paragraphs.length - 1];
    if (span.display && last().length > 0) paragraphs.push([]);
    if (span.formula) {
      if (last()[0]?.display) paragraphs.push([]);
      last().push(span);
      continue;
    }
    let text = span.text.replace(/[ \t]+/g, " ").replace(/ ?(?:\r\n?|[\n\u2028\u2029]) ?/g, "\n");
    if (spans[index + 1]?.display) text = text.trimEnd();
    if (last()[0]?.display && text.trim()) text = `\n${text.trimStart()}`;
    for (const [at, line] of text.split("\n").entries()) {
      if (at > 0) paragraphs.push([]);
      const words = last().length === 0 || last().at(-1)?.text.endsWith(" ") ? line.replace(/^ /, "") : line;
      if (words) last().push({ ...span, text: words });
    }
  }
  return paragraphs;
}

class Paragraph {
  private readonly text: string;
  /** For each UTF-16 unit of the text, the span that it is from. */
  private readonly spanAt: StyledSpan[];
  private readonly direction: Direction;
  private readonly levels: Uint8Array;
  /** Where Unicode's rules let a line end. A formula counts as a letter, so that it keeps the suffix or stop that touches it. */
  private readonly wordEnds = lazy(() =>
    [...new LineBreaker(this.text.replaceAll(OBJECT, "x"))].map(({ position }) => position),
  );
  /** By the stretch of the text that they hold. */
  private readonly knownLines = new Map<string, Line>();

  constructor(
    spans: readonly StyledSpan[],
    private readonly typeface: Typeface,
  ) {
    const texts = spans.map(({ text, formula }) => (formula ? OBJECT : text));
    this.text = texts.join("");
    this.spanAt = spans.flatMap((span, index) => new Array(texts[index].length).fill(span));
    // Any dollar sign that is left is no maths.
    this.direction = directionOf(this.text.replaceAll("$", ""));
    this.levels = levelsOf(this.text, this.direction);
  }

  /** Fills each line in turn, up to `most` ems. */
  lines(most: number): Line[] {
    const whole = this.line(0, this.text.length);
    if (whole.width <= most) return [whole];
    const ends = this.breaks(most);
    const lines: Line[] = [];
    for (let next = 0, start = 0; next < ends.length; start = ends[next++]) {
      // Words are measured once each, and then the line as a whole, as kerning may change their sum.
      const first = next;
      let used = this.widthOf(start, ends[next]);
      while (next + 1 < ends.length && used + this.line(ends[next], ends[next + 1]).width <= most + 1e-9)
        used += this.widthOf(ends[next], ends[++next]);
      while (next > first && this.line(start, ends[next]).width > most + 1e-9) next--;
      lines.push(this.line(start, ends[next]));
    }
    return lines.length > 0 ? lines : [whole];
  }

  /** Where a line may end. A word wider than a whole line may also break between letters. */
  private breaks(most: number): number[] {
    const ends: number[] = [];
    for (const position of this.wordEnds()) {
      const start = ends.at(-1) ?? 0;
      if (this.line(start, position).width > most) {
        const letters = [...this.text.slice(start, position).trimEnd().matchAll(CLUSTERS)];
        for (const { index } of letters.slice(1)) ends.push(start + index);
      }
      ends.push(position);
    }
    return ends;
  }

  private line(start: number, end: number): Line {
    const key = `${start} ${end}`;
    const line = this.knownLines.get(key) ?? this.measuredLine(start, end);
    this.knownLines.set(key, line);
    return line;
  }

  /** Without the spaces that it ends in. */
  private measuredLine(start: number, end: number): Line {
    const kept = this.text.slice(start, end).replace(/ +$/, "");
    // A soft hyphen shows only where a line breaks at it.
    const pieces = this.pieces(
      start,
      start + kept.length,
      end < this.text.length && kept.endsWith("\u00ad") ? "-" : "",
    );
    const extent = (side: "above" | "below", usual: number): number =>
      pieces.reduce(
        (most, { formula, display }) =>
          Math.max(most, formula ? formula[side] + CLEARANCE[display ? "display" : "inline"] : 0),
        pieces.length > 0 ? usual : usual / 2,
      );
    const above = extent("above", ABOVE);
    const below = extent("below", BELOW);
    return { pieces, direction: this.direction, width: sumOfWidths(pieces), above, below };
  }

  private widthOf(start: number, end: number): number {
    return sumOfWidths(this.pieces(start, end));
  }

  private pieces(start: number, end: number, suffix = ""): Piece[] {
    const { text, spanAt, levels } = this;
    // A line in one style stays one text, unless the lines round it decide part of its order.
    const whole =
      spanAt[start] === spanAt[end - 1] &&
      levelsOf(text.slice(start, end), this.direction).every((level, at) => level === levels[start + at]);
    const pieces: Piece[] = [];
    for (let from = start, to = start; from < end; from = to) {
      const span = spanAt[from];
      const level = levels[from];
      while (to < end && spanAt[to] === span && (whole || levels[to] === level)) to++;
      const direction = whole ? this.direction : level % 2 ? "rtl" : "ltr";
      if (span.formula) pieces.push({ ...span, direction, level, width: span.formula.width });
      else {
        // SVG drops a space at either end of a text, so such a space is a piece of its own.
        let at = from;
        for (const words of (text.slice(from, to) + (to === end ? suffix : "")).split(/(^ | $)/)) {
          if (!words) continue;
          const piece: Piece = { text: words, bold: span.bold, italic: span.italic, direction, level, width: 0 };
          const least = words === " " && [text[at - 1], text[at + 1]].includes(OBJECT) ? SPACE_BY_MATHS : 0;
          piece.width = Math.max(least, this.typeface.line(piece).width);
          pieces.push(piece);
          at += words.length;
        }
      }
    }
    return pieces;
  }
}

function sumOfWidths(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { width }) => sum + width, 0);
}
