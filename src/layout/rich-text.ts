// Sets paragraphs, lists and tables in a picture, at the largest size that fits.

import type { Box } from "../base/geometry.js";
import type { Size } from "../base/values.js";
import type { Shape, Text } from "../picture/picture.js";
import {
  type Alignment,
  type IndentedParagraph,
  indented,
  isDisplayed,
  isRightToLeft,
  type List,
  type Paragraph,
  passagesOf,
  type RichText,
  spaceAbove,
  type Table,
  TEXT_SPACING,
} from "../picture/rich-text.js";
import type { Run } from "../picture/runs.js";
import { ANCHOR_SHARES, polyline } from "../picture/shapes.js";
import { Block, type Prose, type StyledSpan } from "../text/block.js";
import { largestThatFits } from "../text/typesetter.js";
import type { LayoutContext } from "./context.js";

/** In ems: the room on each side of a cell's text. */
const PADDING = { across: 0.6, down: 0.22 };
const DATA = { part: "text" };

/** Text that a deck sets as its own, where the picture has it: paragraphs and lists, or one table. */
export type TextBox = { box: Box; size: number } & (
  | { parts: (Paragraph | List)[]; align: Alignment }
  | { table: Table; widths: number[]; heights: number[] }
);

interface MeasuredText {
  height: number;
  /** Halfway down `box`, and in its middle or at the side where the lines start. */
  place(box: Box, align: "start" | "middle"): { shapes: Shape[]; boxes: TextBox[] };
}

/** Text that has a size but no place yet. */
interface Measured {
  width: number;
  height: number;
  place(id: string, box: Box): { shapes: Shape[]; box: TextBox };
}

/** How to set runs at one size. */
interface Setter {
  size: number;
  rightToLeft: boolean;
  block(runs: readonly Run[], width: number, bold?: boolean): Block;
  /** The width under which a word would break. */
  leastWidth(runs: readonly Run[], bold: boolean): number;
}

export async function measureText(
  text: RichText,
  room: Size,
  wantedSize: number,
  context: LayoutContext,
): Promise<MeasuredText> {
  const { typesetter } = context;
  const field = text[0]?.kind === "table" ? "the table" : "markdown";
  const passages = passagesOf(text);
  const typeset = new Map<readonly Run[], Prose>();
  for (const runs of passages) typeset.set(runs, await typesetter.prose(runs, "markdown"));
  const rightToLeft = isRightToLeft(passages);

  return largestThatFits(wantedSize, field, (size) => {
    const block = (prose: Prose, width: number, bold?: boolean): Block =>
      new Block(prose, { size, bold, flushLeft: true, data: DATA }, width, typesetter.typeface);
    const setter: Setter = {
      size,
      rightToLeft,
      block: (runs, width, bold) => block(typeset.get(runs) ?? [], width, bold),
      leastWidth: (runs, bold) =>
        Math.max(0, ...wordsOf(typeset.get(runs) ?? []).map((word) => block([word], room.width, bold).width)),
    };
    const parts = splitAtTables(text).map((part, index) =>
      Array.isArray(part)
        ? measureParagraphs(part, room.width, index > 0, setter)
        : measureTable(part, room.width, setter),
    );
    const gap = size;
    const width = Math.max(0, ...parts.map((part) => part.width));
    const height = parts.reduce((sum, part) => sum + part.height + gap, -gap);
    if (width > room.width + 0.01 || height > room.height) return undefined;

    const place: MeasuredText["place"] = (outer, align) => {
      const x = outer.x + (outer.width - width) * (align === "middle" ? 0.5 : Number(rightToLeft));
      let y = outer.y + (outer.height - height) / 2;
      const placed = parts.map((part, index) => {
        const box = { x, y, width, height: part.height };
        y += part.height + gap;
        return part.place(`text-${index}`, box);
      });
      return { shapes: placed.flatMap(({ shapes }) => shapes), boxes: placed.map(({ box }) => box) };
    };
    return { height, place };
  });
}

function wordsOf(prose: Prose): StyledSpan[] {
  return prose
    .map((part): StyledSpan => (typeof part === "string" ? { text: part } : part))
    .flatMap((span) => (span.formula ? span : span.text.split(/[ \n]+/).map((text) => ({ ...span, text }))));
}

/** Each table, and the stretches of text between them. */
function splitAtTables(text: RichText): (Table | (Paragraph | List)[])[] {
  const groups: (Table | (Paragraph | List)[])[] = [];
  for (const part of text) {
    const last = groups.at(-1);
    if (part.kind === "table") groups.push(part);
    else if (Array.isArray(last)) last.push(part);
    else groups.push([part]);
  }
  return groups;
}

function measureParagraphs(
  parts: (Paragraph | List)[],
  most: number,
  underTable: boolean,
  { size, block, rightToLeft }: Setter,
): Measured {
  let height = 0;
  const lines = indented(parts).map((paragraph, index) => {
    const indent = paragraph.depth * TEXT_SPACING.indent * size;
    const words = block(paragraph.runs, Math.max(size, most - indent));
    const top = height + (index > 0 ? spaceAbove(paragraph) * size : 0);
    height = top + Math.max(words.height, size);
    return { paragraph, indent, words, top };
  });
  // One line under a table is its caption.
  const isCentred = underTable && lines.length === 1 && lines[0].indent === 0 && lines[0].words.lineCount === 1;
  return {
    width: Math.max(...lines.map(({ indent, words }) => indent + words.width)),
    height,
    place: (id, box) => ({
      box: { box, size, parts, align: isCentred ? "middle" : "start" },
      shapes: lines.flatMap(({ paragraph, indent, words, top }, index) => {
        const width = isCentred || isDisplayed(paragraph) ? box.width - indent : words.width;
        const x = rightToLeft ? box.x + box.width - indent - width : box.x + indent;
        const shapes = words.shapes(`${id}-${index}`, { x, y: box.y + top, width, height: words.height });
        if (!paragraph.item) return shapes;
        const marker: Text = {
          kind: "text",
          id: `${id}-${index}-marker`,
          text: markerOf(paragraph),
          x: rightToLeft ? x + width + 0.45 * size : x - 0.45 * size,
          y: shapes[0]?.y ?? box.y + top + size,
          size,
          anchor: rightToLeft ? "start" : "end",
          fill: "muted",
          data: DATA,
        };
        return [marker, ...shapes];
      }),
    }),
  };
}

function markerOf({ item, depth }: IndentedParagraph): string {
  if (item?.list.start !== undefined) return `${item.list.start + item.index}.`;
  return depth === 1 ? "•" : "–";
}

function measureTable(table: Table, most: number, { size, block, leastWidth, rightToLeft }: Setter): Measured {
  const across = PADDING.across * size;
  const down = PADDING.down * size;
  const widest = (measure: (runs: readonly Run[], bold: boolean) => number): number[] =>
    table.align.map((_, column) => 2 * across + Math.max(...table.rows.map((row, k) => measure(row[column], k === 0))));
  const least = widest(leastWidth);
  const whole = widest((runs, bold) => block(runs, most, bold).width);
  // As in a browser: each column has its longest word, and what is left is shared by how much more each could use.
  const share = Math.min(1, Math.max(0, most - sum(least)) / (sum(whole) - sum(least) || 1));
  const widths = least.map((width, column) => width + share * (whole[column] - width));
  const cells = table.rows.map((row, k) => row.map((runs, at) => block(runs, widths[at] - 2 * across + 0.01, k === 0)));
  const heights = cells.map((row) => 2 * down + Math.max(size, ...row.map(({ height }) => height)));
  const width = sum(widths);
  const height = sum(heights);

  const place: Measured["place"] = (id, room) => {
    const box = { ...room, x: room.x + (room.width - width) / 2, width };
    const topOf = (row: number): number => box.y + sum(heights.slice(0, row));
    const words = cells.flatMap((row, k) =>
      row.flatMap((cell, column) => {
        const slack = widths[column] - 2 * across - cell.width;
        const start = sum(widths.slice(0, column)) + across + ANCHOR_SHARES[table.align[column]] * slack;
        const x = box.x + (rightToLeft ? width - start - cell.width : start);
        return cell.shapes(`${id}-${k}-${column}`, { x, y: topOf(k), width: cell.width, height: heights[k] });
      }),
    );
    const rules = [0, 1, heights.length].map((row, index): Shape => {
      const line = polyline([box.x, box.x + width].map((x) => ({ x, y: topOf(row) })));
      return { ...line, id: `${id}-rule-${index}`, stroke: "ink", width: size / (index === 1 ? 28 : 16), data: DATA };
    });
    return { shapes: [...rules, ...words], box: { box, size, table, widths, heights } };
  };
  return { width, height, place };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
