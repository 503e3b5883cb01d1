// The fonts of a scene, and a line of text set in them.
import type { Text } from "../picture/picture.js";
import { directionOf } from "../picture/runs.js";
import type { Track } from "../picture/timeline.js";
import { inVisualOrder, levelsOf } from "./bidi.js";
import { type Family, type FontStyle, familiesOf, readFonts } from "./families.js";
import { type Font, type Glyph, loadHarfBuzz } from "./font.js";

/** Paths of font files and names of bundled families, in order of preference. */
export type FontList = string | readonly string[];

type StyledText = FontStyle & Pick<Text, "text" | "direction">;

/** Lengths are in ems. The glyphs are in order from left to right. */
export interface Line {
  glyphs: Glyph[];
  width: number;
}

/** Nothing is drawn for these, so no font need have them. */
const INVISIBLE = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
/** A character with the marks and joiners that follow it. */
export const CLUSTERS = /[\s\S][\p{M}\u200c\u200d]*/gu;
/** Scripts with rules of their own for shaping. HarfBuzz applies one script's rules at a time. */
const SCRIPTS =
  "Latn Grek Cyrl Hebr Arab Syrc Thaa Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo Tibt Mymr Khmr Hang";
const MOST_LINES_KEPT = 20_000;

export class Typeface {
  private readonly lines = new Map<string, Line>();

  /** A character comes from the first family that has it. */
  constructor(readonly families: readonly Family[]) {}

  /** Of one line, in pixels. */
  readonly width = (text: string, size: number, bold?: boolean): number => this.line({ text, bold }).width * size;

  /** The characters that no font has, and that show as boxes. */
  missing(words: Pick<Text, "text" | "formula" | "bold" | "italic">): string[] {
    if (words.formula) return words.formula.parts.flatMap((part) => (part.kind === "text" ? this.missing(part) : []));
    const { text } = words;
    const visible = (characters: string): string[] => [...characters].filter((one) => !INVISIBLE.test(one));
    const lacking = visible(text.normalize()).filter((one) => !this.fontWith(one, words));
    // A mark is set in the font of its letter, which may lack it though another font has it.
    const boxed = this.line(words).glyphs.flatMap(({ id, font, cluster }) =>
      id === 0 ? visible(text.slice(cluster).match(CLUSTERS)?.[0] ?? "").filter((one) => !font.draws(one)) : [],
    );
    return [...new Set([...lacking, ...boxed])];
  }

  line({ text, bold = false, italic = false, direction }: StyledText): Line {
    const key = `${Number(bold)}${Number(italic)}${direction} ${text}`;
    let line = this.lines.get(key);
    if (line) return line;
    line = { glyphs: [], width: 0 };
    const spaced = text.replace(/\p{Cc}/gu, " ");
    const levels = levelsOf(spaced, direction ?? directionOf(spaced));
    for (const { font, start, end, level } of inVisualOrder(this.itemsOf(spaced, levels, { text, bold, italic }))) {
      const { glyphs, right } = font.shape(spaced, start, end, level % 2 === 1, line.width);
      line = { glyphs: line.glyphs.concat(glyphs), width: right };
    }
    if (this.lines.size >= MOST_LINES_KEPT) this.lines.clear();
    this.lines.set(key, line);
    return line;
  }

  /** The stretches that HarfBuzz can shape whole: each has one font, direction and script. */
  private itemsOf(text: string, levels: Uint8Array, style: StyledText): Item[] {
    const items: Item[] = [];
    for (const { 0: cluster, index: start } of text.matchAll(CLUSTERS)) {
      const [base] = cluster;
      const font = this.fontWith(cluster, style) ?? this.fontWith(base, style) ?? this.families[0](style);
      const level = levels[start];
      const script = scriptOf(base);
      const end = start + cluster.length;
      const last = items.at(-1);
      if (last?.font === font && last.level === level && (!script || !last.script || script === last.script))
        Object.assign(last, { end, script: last.script ?? script });
      else items.push({ start, end, font, level, script });
    }
    return items;
  }

  private fontWith(characters: string, style: StyledText): Font | undefined {
    const needed = [...characters].filter((one, index) => index === 0 || !INVISIBLE.test(one));
    return this.families.find((family) => needed.every((one) => family(style).draws(one)))?.(style);
  }
}

interface Item {
  start: number;
  end: number;
  font: Font;
  level: number;
  script?: string;
}

let scriptPatterns: [string, RegExp][] | undefined;

function scriptOf(character: string): string | undefined {
  if (character < "\x80") return /[a-z]/i.test(character) ? "Latn" : undefined;
  scriptPatterns ??= SCRIPTS.split(" ").map((script) => [script, new RegExp(`\\p{Script=${script}}`, "u")]);
  return scriptPatterns.find(([, pattern]) => pattern.test(character))?.[0];
}

/** Each text that a track shows, in each style that it may have. */
export function textsOf({ shape, keys = {} }: Track): StyledText[] {
  if (shape.kind !== "text") return [];
  if (shape.formula) return shape.formula.parts.filter((part) => part.kind === "text");
  const values = <Name extends keyof StyledText>(name: Name): StyledText[Name][] => [
    ...new Set([shape[name], ...(keys[name] ?? []).map(({ value }) => value as StyledText[Name])]),
  ];
  return values("text").flatMap((text) =>
    values("bold").flatMap((bold) =>
      values("italic").map((italic) => ({ text, bold, italic, direction: shape.direction })),
    ),
  );
}

const typefaces = new Map<string, Typeface>();

/** Each thread calls this before it uses `typeface`. A file that has changed since the last call is read again. */
export async function loadTypeface(fonts: FontList = []): Promise<Typeface> {
  await loadHarfBuzz();
  if (await readFonts([fonts].flat())) typefaces.clear();
  return typeface(fonts);
}

/** These fonts, and then the bundled ones. */
export function typeface(fonts: FontList = []): Typeface {
  const list = [fonts].flat();
  const made = typefaces.get(list.join("\0")) ?? new Typeface(familiesOf(list));
  typefaces.set(list.join("\0"), made);
  return made;
}
