// One font, as HarfBuzz reads it. No canvas or viewer sets our text, so every output has the same layout.
import type * as HarfBuzz from "harfbuzzjs";
import { type Box, clamp, lerp, range } from "../base/geometry.js";
import type { Outline } from "../picture/shapes.js";

/** A glyph in a line. Lengths are in ems, with y downwards. */
export interface Glyph {
  font: Font;
  id: number;
  x: number;
  y: number;
  /** Where the characters that it stands for start in the line's text. Several glyphs may share them. */
  cluster: number;
}

let hb: typeof HarfBuzz;
let buffer: HarfBuzz.Buffer;

/** Its WebAssembly loads asynchronously, and only for work that draws. */
export async function loadHarfBuzz(): Promise<void> {
  if (buffer) return;
  // With an empty event loop, Node would not go on until V8's other threads had optimised all that they were given.
  const keepAlive = setInterval(() => undefined, 1000);
  hb = await import("harfbuzzjs").finally(() => clearInterval(keepAlive));
  buffer ??= new hb.Buffer();
}

/** The tangent of 14 degrees, by which browsers slant a font that has no italic. */
export const SLANT = 0.25;

/** Characters that are about an em wide in any font. */
const FULL_WIDTH = /^[\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}\p{Emoji_Presentation}]/u;

const NAME_IDS = { family: 1, postScript: 6, typographicFamily: 16 };

/** A TrueType or OpenType file, or the first font of a collection. */
export class FontFile {
  readonly face: HarfBuzz.Face;
  /** As its OS/2 table declares them, in usWeightClass and the first bit of fsSelection. */
  readonly style: { weight: number; italic: boolean };
  private readonly instances = new Map<string, Font>();

  constructor(readonly bytes: Uint8Array) {
    if (!hb) throw new Error("A font was used before loadTypeface.");
    this.face = new hb.Face(new hb.Blob(bytes));
    const table = this.face.referenceTable("OS/2") ?? [];
    this.style = { weight: 256 * table[4] + table[5] || 400, italic: Boolean(table[63] & 1) };
  }

  /** HarfBuzz takes any bytes for a font, and draws nothing for the tables that a file has lost. */
  get isWhole(): boolean {
    const view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    const directory = String.fromCharCode(...this.bytes.subarray(0, 4)) === "ttcf" ? view.getUint32(12) : 0;
    const ends = (entry: number): number => view.getUint32(entry + 8) + view.getUint32(entry + 12);
    return (
      ["head", "cmap", "hmtx"].every((table) => this.has(table)) &&
      range(view.getUint16(directory + 4)).every((index) => ends(directory + 12 + 16 * index) <= view.byteLength)
    );
  }

  has(table: string): boolean {
    return Boolean(this.face.referenceTable(table)?.length);
  }

  name(which: keyof typeof NAME_IDS): string | undefined {
    const entry = this.face.listNames().find(({ nameId }) => nameId === NAME_IDS[which]);
    return entry && this.face.getName(entry.nameId, entry.language);
  }

  /** The name that all its weights share. */
  get family(): string | undefined {
    return this.name("typographicFamily") ?? this.name("family");
  }

  /** A variable font takes the weight. Any other font has only its own. */
  font(bold: boolean, italic: boolean): Font {
    const { wght } = this.face.getAxisInfos();
    const weight = wght && clamp(bold ? 700 : 400, wght.min, wght.max);
    const slanted = italic && !this.style.italic;
    const key = `${weight} ${slanted}`;
    const font = this.instances.get(key) ?? new Font(this, weight, slanted);
    this.instances.set(key, font);
    return font;
  }
}

export class Font {
  private readonly font: HarfBuzz.Font;
  private readonly em: number;
  private readonly boxes = new Map<number, Box>();
  private readonly outlines = new Map<number, Outline>();

  constructor(
    readonly file: FontFile,
    /** Only of a variable font. */
    readonly weight: number | undefined,
    /** Whether it stands in for an italic. */
    readonly slanted: boolean,
  ) {
    this.font = new hb.Font(file.face);
    this.em = file.face.upem;
    if (weight) this.font.setVariations([new hb.Variation("wght", weight)]);
  }

  /** Whether it can draw a character. A font of colour emoji lists them, but has no outlines for them. */
  draws(character: string): boolean {
    const id = this.font.nominalGlyph(character.codePointAt(0) ?? 0);
    return Boolean(id) && (/[\s\u2800]/.test(character) || this.outline(id ?? 0).commands !== "");
  }

  /** The height of its small letters, if it has Latin ones. */
  get xHeight(): number | undefined {
    const id = this.font.nominalGlyph(0x78);
    return id ? -this.bounds(id).y : undefined;
  }

  advance(id: number): number {
    return this.font.glyphHAdvance(id) / this.em;
  }

  /** Sets a part of `text` from `left` rightwards. The rest is context, by which Arabic letters join. */
  shape(text: string, start: number, end: number, rtl: boolean, left: number): { glyphs: Glyph[]; right: number } {
    buffer.reset();
    buffer.addText(text, start, end - start);
    buffer.setDirection(rtl ? hb.Direction.RTL : hb.Direction.LTR);
    // PDF viewers reverse right-to-left text a character at a time, so there a mark is no part of its letter's cluster.
    if (rtl) buffer.setClusterLevel(hb.ClusterLevel.MONOTONE_CHARACTERS);
    // Otherwise the machine's locale would choose between the forms of a letter.
    buffer.setLanguage("und");
    buffer.guessSegmentProperties();
    hb.shape(this.font, buffer);
    const positions = buffer.getGlyphPositions();
    let right = left;
    const glyphs = buffer.getGlyphInfos().map(({ codepoint: id, cluster }, index) => {
      const { xAdvance, xOffset, yOffset } = positions[index];
      const glyph = { font: this, id, x: right + xOffset / this.em, y: -yOffset / this.em, cluster };
      // A browser fills in what the font lacks, and needs the room.
      right += id === 0 && FULL_WIDTH.test(text.slice(cluster, cluster + 2)) ? 1 : xAdvance / this.em;
      return glyph;
    });
    return { glyphs, right };
  }

  bounds(id: number): Box {
    const known = this.boxes.get(id);
    if (known) return known;
    const { xBearing = 0, yBearing = 0, width = 0, height = 0 } = this.font.glyphExtents(id) ?? {};
    const slant = this.slanted ? SLANT : 0;
    const x = xBearing + slant * (yBearing + height);
    const across = width - slant * height;
    const box = { x: x / this.em, y: -yBearing / this.em, width: across / this.em, height: -height / this.em };
    this.boxes.set(id, box);
    return box;
  }

  outline(id: number): Outline {
    const known = this.outlines.get(id);
    if (known) return known;
    const outline: Outline = { commands: "", points: [] };
    for (const { type, values } of this.font.glyphToJson(id)) {
      const points = values.map(
        (value, at) => (at % 2 ? -value : value + (this.slanted ? SLANT * values[at + 1] : 0)) / this.em,
      );
      outline.commands += type === "Q" ? "C" : type;
      outline.points.push(...(type === "Q" ? cubic([...outline.points.slice(-2), ...points]) : points));
    }
    this.outlines.set(id, outline);
    return outline;
  }
}

/** The last three points of the cubic curve that is the same as a quadratic one. */
function cubic([fromX, fromY, x, y, toX, toY]: number[]): number[] {
  return [lerp(fromX, x, 2 / 3), lerp(fromY, y, 2 / 3), lerp(toX, x, 2 / 3), lerp(toY, y, 2 / 3), toX, toY];
}
