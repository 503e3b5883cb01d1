// Formatted text as plain JSON. Pictures draw it, and decks set it as their own text.
import { directionOf, plainText, type Run } from "./runs.js";

export type Alignment = "start" | "middle" | "end";

/** A displayed formula is a paragraph of its own. */
export interface Paragraph {
  kind: "paragraph";
  runs: readonly Run[];
}

export interface List {
  kind: "list";
  /** The first item's number. Absent for bullets. */
  start?: number;
  /** Each opens with a paragraph. */
  items: (Paragraph | List)[][];
}

export interface Table {
  kind: "table";
  align: Alignment[];
  /** The first row is the heading. */
  rows: (readonly Run[])[][];
}

export type RichText = (Paragraph | List | Table)[];

/** A paragraph, with its place in the lists round it. */
export interface IndentedParagraph extends Paragraph {
  /** 0 outside any list. */
  depth: number;
  /** On the first paragraph of an item. */
  item?: { list: List; index: number };
}

export function indented(parts: readonly (Paragraph | List)[], depth = 0): IndentedParagraph[] {
  return parts.flatMap((part) => {
    if (part.kind === "paragraph") return { ...part, depth };
    return part.items.flatMap((item, index) => {
      const [first, ...rest] = indented(item, depth + 1);
      return [{ ...first, item: { list: part, index } }, ...rest];
    });
  });
}

/** The runs of each paragraph and cell, in reading order. */
export function passagesOf(text: RichText): (readonly Run[])[] {
  return text.flatMap((part) => (part.kind === "table" ? part.rows.flat() : indented([part]).map(({ runs }) => runs)));
}

export function isDisplayed({ runs }: Paragraph): boolean {
  return runs[0]?.display === true;
}

/** Text with no maths and no style. */
export function plainRuns(text: string): Run[] {
  return text ? [{ text, maths: false, offset: 0 }] : [];
}

/** Cuts runs at each displayed formula. */
export function paragraphsOf(runs: readonly Run[]): Paragraph[] {
  const groups: Run[][] = [[]];
  for (const run of runs) {
    if (run.display) groups.push([run], []);
    else groups[groups.length - 1].push(run);
  }
  const trimmed = (run: Run, index: number, { length }: Run[]): Run => {
    const text = index === 0 ? run.text.trimStart() : run.text;
    return { ...run, text: index === length - 1 ? text.trimEnd() : text };
  };
  return groups
    .map((group): Paragraph => ({ kind: "paragraph", runs: group.map(trimmed).filter(({ text }) => text) }))
    .filter(({ runs }) => runs.length > 0);
}

/** In ems: the indent of each level of a list, and the space above a paragraph or list, and above an item. */
export const TEXT_SPACING = { indent: 1.5, paragraph: 0.7, item: 0.35 };

/** The space above a paragraph that follows another, in ems. */
export function spaceAbove({ depth, item }: IndentedParagraph): number {
  return depth === 0 || (depth === 1 && item?.index === 0) ? TEXT_SPACING.paragraph : TEXT_SPACING.item;
}

export function isRightToLeft(passages: readonly (readonly Run[])[]): boolean {
  return directionOf(passages.map(plainText).join(" ")) === "rtl";
}
