// A proof in lettered rows. A line has its row's card, and for each pair three more: the move, the reply, and the result.

import { type Box, clamp, range } from "../../base/geometry.js";
import { checkpoint } from "../../base/task.js";
import type { Entry, ProofSheet, SheetPair, SheetRow } from "../../document/proof.js";
import {
  bandsOf,
  gameOverText,
  groupedBy,
  linesOf,
  moverOf,
  moveText,
  resultText,
  turnsOf,
} from "../../document/proof.js";
import type { Paint, Shape, Text } from "../../picture/picture.js";
import { plainRuns } from "../../picture/rich-text.js";
import { polyline, transformed } from "../../picture/shapes.js";
import type { Track } from "../../picture/timeline.js";
import { tracksPerStep, unmoving } from "../../picture/tracks.js";
import { type LayoutContext, pictureHeight } from "../context.js";
import { label, legendOf, marksLegend } from "../figure.js";
import { fittedSize, textRow } from "../rows.js";
import { badge, frame } from "../tree/cards.js";
import { Boards, shapesAt } from "./boards.js";

/** Where a card is 1: the gaps before a pair, before its reply and before its result, and the height of a line. */
const GAP = { pair: 0.14, reply: 0.04, result: 0.18 };
const PAIR = 3 + GAP.pair + GAP.reply + GAP.result;
const LINE = 1.26;
/** In pixels. A sheet that can grow has as many pairs to a line as leave its cards this large. */
const READABLE_CARD = 125;
const MOST_ACROSS = 4;
/** A position that is there only to be drawn on. */
const TRACE = 0.35;

/** A strip across the sheet, with its top left corner at the origin. */
export interface Strip {
  height: number;
  shapes: Shape[];
}

/** The sheet in `box`, or a page of it at each step. */
export async function placeSheet(
  sheet: ProofSheet,
  box: Box,
  context: LayoutContext,
): Promise<{ tracks: Track[]; height: number }> {
  const pages = sheet.pages ?? [sheet.entries];
  const room = sheet.grows ? Infinity : pictureHeight(box, context);
  const parts = pages.map((page) => groupedBy(page, "proof"));
  const guides = new Map<Entry, Strip>();
  for (const [first] of groupedBy(sheet.entries, "proof")) {
    guides.set(first, await guideStrip(sheet.guide(first.proof, context.words), first, box.width, context));
  }
  const sideFor = (across: number): number => {
    const fitting = parts.map((page) => {
      const taken = page.reduce((sum, [first]) => sum + (guides.get(first)?.height ?? 0) + headHeight(context), 0);
      return Math.max(room - taken, 0.3 * room) / page.flatMap((own) => linesOf(own, across)).length / LINE;
    });
    return Math.min(box.width / (1 + across * PAIR), ...fitting);
  };
  const across = sheet.grows
    ? acrossFor(box.width)
    : range(MOST_ACROSS).reduce((best, less) => (sideFor(less + 1) > sideFor(best) ? less + 1 : best), 1);
  const grid = new Grid(sheet, { width: box.width, across, side: sideFor(across) }, context);
  const stacks: Strip[][] = parts.map(() => []);
  for (const [index, page] of parts.entries()) {
    for (const own of page) stacks[index].push(...[guides.get(own[0]) ?? [], await grid.strips(own)].flat());
  }
  const heightOf = (strips: Strip[]): number => strips.reduce((sum, { height }) => sum + height, 0);
  const tracks = tracksPerStep(stacks, (strips) =>
    strips.flatMap((strip, index) => {
      const corner = { x: box.x, y: box.y + heightOf(strips.slice(0, index)) };
      return strip.shapes.map((shape) => ({ ...transformed(shape, corner), id: `strip-${index}-${shape.id}` }));
    }),
  );
  return { tracks, height: sheet.grows ? heightOf(stacks[0]) : room };
}

/** How far down each line of a placed sheet reaches. */
export function lineEnds(placed: readonly { shape: Shape; box: Box }[]): number[] {
  const ends = new Map<string, number>();
  for (const { shape, box } of placed) {
    const [, strip] = /strip-(\d+)-(?:column|row)-/.exec(shape.id) ?? [];
    if (strip) ends.set(strip, Math.max(ends.get(strip) ?? 0, box.y + box.height));
  }
  return [...ends.values()].sort((one, other) => one - other);
}

export function acrossFor(width: number): number {
  return clamp(Math.floor((width / READABLE_CARD - 1) / PAIR), 1, MOST_ACROSS);
}

/** How to read the sheet, and under it what the marks in the positions of `entry` mean. */
export async function guideStrip(text: string, { row }: Entry, width: number, context: LayoutContext): Promise<Strip> {
  const size = textSize(context);
  const room = { width, height: Infinity };
  const { height, tracks } = await textRow("guide", [plainRuns(text)], { size, fill: "muted" }, room, context);
  const marks = marksLegend(row.line, context);
  const key = legendOf(marks, width, size, context);
  const shapes = tracks({ x: 0, y: 0, width, height }).map(({ shape }) => shape);
  return {
    height: height + key.height + 0.8 * size,
    shapes: [...shapes, ...key.shapes({ x: 0, y: height + 0.2 * size, width, height: key.height })],
  };
}

function textSize({ unit, leastText, look: { textScale = 1 } }: LayoutContext): number {
  return Math.max(leastText, 13 * Math.min(unit, 1.25 * textScale));
}

function headHeight(context: LayoutContext): number {
  return 2.9 * textSize(context);
}

/** A row's card has a heavier frame than the others, and its letter on the corner. */
export function rowFrame(id: string, card: Box, name: string, isRow: boolean): Shape[][] {
  const r = Math.min(0.09 * card.width, 6 + 0.04 * card.width);
  const corner = { x: card.x + 0.25 * r, y: card.y + 0.25 * r };
  const [outline] = frame(id, card, isRow ? "lost" : "won", isRow ? { row: name } : undefined);
  const letter = badge(`${id}-letter`, corner, r, name, isRow).map((shape) =>
    shape.kind === "text" && name.length > 1 ? { ...shape, size: 0.75 * shape.size } : shape,
  );
  return [[outline], name ? letter : []];
}

/**
 * Lines of one width and one size of card. With `blank`, the replies are left for the reader. With `repeats`,
 * each line has its row's card, as a page may break anywhere.
 */
export class Grid {
  private readonly boards: Boards;
  private readonly side: number;
  private readonly left: number;

  constructor(
    sheet: ProofSheet,
    private readonly format: { width: number; across: number; side?: number; blank?: boolean; repeats?: boolean },
    private readonly context: LayoutContext,
  ) {
    const cards = 1 + format.across * PAIR;
    this.boards = new Boards(sheet, context);
    this.side = format.side ?? format.width / cards;
    this.left = (format.width - cards * this.side) / 2;
  }

  /** For entries of one proof: the heads of the columns, and then each line. */
  async strips(entries: Entry[]): Promise<Strip[]> {
    const { typesetter, task } = this.context;
    const lines = linesOf(entries, this.format.across);
    const bands = bandsOf(entries);
    const strips = [{ height: headHeight(this.context), shapes: this.heads(entries[0], lines) }];
    for (const line of lines) {
      await checkpoint(task);
      const opens = this.format.repeats || bands.some(([first]) => first === line[0]);
      const tracks = await typesetter.withMaths(() => unmoving(this.line(line, opens)));
      strips.push({ height: LINE * this.side, shapes: tracks.map(({ shape }) => shape) });
    }
    return strips;
  }

  /** Those of the move, the reply and the result. */
  private cards(column: number): Box[] {
    const start = 1 + column * PAIR + GAP.pair;
    return [start, start + 1 + GAP.reply, start + 2 + GAP.reply + GAP.result].map((at) => this.card(at));
  }

  private card(at: number): Box {
    const { side } = this;
    return { x: this.left + at * side, y: 0.09 * side, width: side, height: side };
  }

  /** One line, centred on a card's width and no wider. */
  private text(id: string, text: string, { x, width }: Box, y: number, style: Partial<Text> = {}): Shape[] {
    const wanted = style.size ?? Math.min(textSize(this.context), 0.11 * this.side);
    const size = fittedSize(wanted, 1.03 * width, this.context.typesetter.textWidth(text, 1, style.bold));
    return text ? [label(id, text, x + width / 2, y, size, { anchor: "middle", ...style, size })] : [];
  }

  private heads({ proof }: Entry, lines: Entry[][]): Shape[] {
    const { words } = this.context;
    const size = textSize(this.context);
    const head = (id: string, card: Box, texts: string[], fill: Paint): Shape[] =>
      texts.flatMap((text, line) =>
        this.text(`${id}-${line}`, text, card, (0.6 + 1.25 * line) * size, { size, fill, bold: line === 0 }),
      );
    const pairs = Math.max(...lines.map((line) => line.filter(({ pair }) => pair).length));
    if (pairs === 0) return [];
    const columns = range(pairs).flatMap((column) => {
      const cards = this.cards(column);
      const played = (["move", "reply"] as const).flatMap((part, at) => {
        const player = moverOf(proof, part);
        return head(`${part}-${column}`, cards[at], [words.say(`proof.${part}`), words.label(player)], player);
      });
      const result = [words.say("proof.result"), words.say("proof.redrawn")];
      return [...played, ...head(`result-${column}`, cards[2], result, "ink")];
    });
    return [...head("row", this.card(0), [words.say("proof.position")], "ink"), ...columns];
  }

  private line(entries: Entry[], opens: boolean): Shape[] {
    const { words } = this.context;
    const [{ row, pair: hasPairs }] = entries;
    const shown = entries.flatMap(({ row, pair }, column) => {
      const shapes = pair
        ? this.pair(row, pair, this.cards(column))
        : this.row(row, this.card(((column + 1) * PAIR) / 3), resultText(row.line, words));
      return named(`column-${column}`, shapes);
    });
    if (!opens) return shown;
    const ends = [this.left, this.format.width - this.left].map((x) => ({ x, y: 0 }));
    const head = hasPairs
      ? this.row(row, this.card(0), row.name ? "" : words.say("status.start"))
      : this.remark(words.say("proof.over"), [this.card(0)]);
    return [{ id: "rule", ...polyline(ends), stroke: "faint", width: 1 }, ...head, ...shown];
  }

  private row(row: SheetRow, card: Box, caption: string): Shape[] {
    const [under, over] = rowFrame("row", card, row.name, true);
    const position = named("row", shapesAt(this.boards.tracks({ row }, card), 0));
    return [...under, ...position, ...over, ...this.caption("row-text", caption, card, "ink")];
  }

  private caption(id: string, text: string, card: Box, fill: Paint): Shape[] {
    return this.text(id, text, card, card.y + 1.085 * card.height, { fill });
  }

  /** In place of some cards. */
  private remark(text: string, cards: Box[]): Shape[] {
    const [{ x, y, height }] = cards;
    const width = cards[cards.length - 1].x + this.side - x;
    return this.text("remark", text, { x, y, width, height }, y + height / 2, { size: 1.1 * textSize(this.context) });
  }

  private pair(row: SheetRow, pair: SheetPair, cards: Box[]): Shape[] {
    const { words } = this.context;
    const { blank } = this.format;
    const { line, move, reply, to } = pair;
    const [moveCard, replyCard, resultCard] = cards;
    const tracks = this.boards.tracks({ row, pair }, moveCard);
    const first = row.line.moves.length;
    const moved = move === undefined ? 0 : 1;
    const afterMove = shapesAt(tracks, moved);
    const result = shapesAt(tracks, moved + reply.length);
    const shapes: Shape[] = [];

    if (move !== undefined) {
      shapes.push(...frame("move", moveCard), ...named("move", afterMove));
      shapes.push(...this.caption("move-text", moveText(pair, words), moveCard, line.movers[first]));
    }
    if (!to) return [...shapes, ...this.remark(gameOverText(line, words), cards.slice(1))];
    if (reply.length === 0) shapes.push(...this.remark(words.say("proof.again"), [replyCard]));
    else {
      const traced = afterMove.map((shape) => ({ ...shape, opacity: TRACE * (shape.opacity ?? 1) }));
      const shown = (blank ? traced : result).map((shape) => transformed(shape, { x: replyCard.x - moveCard.x, y: 0 }));
      shapes.push(...frame("reply", replyCard), ...named("reply", shown));
      shapes.push(...this.caption("reply-text", blank ? "" : reply.join(", "), replyCard, line.movers[first + moved]));
    }

    const sign = { ...resultCard, x: resultCard.x - GAP.result * this.side, width: GAP.result * this.side };
    shapes.push(...this.text("equals", "=", sign, sign.y + sign.height / 2, { size: 0.17 * this.side }));
    const [under, over] = rowFrame("result", resultCard, blank ? " " : to.name, false);
    if (blank) return [...shapes, ...under, over[0]];
    const redrawn = this.boards.redrawn({ ...pair, to }, result, resultCard).map(({ shape }) => shape);
    const turns = this.caption("turns", turnsOf(pair, words), resultCard, "ink");
    return [...shapes, ...under, ...named("result", redrawn), ...over, ...turns];
  }
}

function named(prefix: string, shapes: Shape[]): Shape[] {
  return shapes.map((shape) => ({ ...shape, id: `${prefix}-${shape.id}` }));
}
