// Where fonts come from: a scene's own files, and the ones that the package ships.
import * as host from "#host";
import { InputError, prefixError } from "../base/errors.js";
import type { Text } from "../picture/picture.js";
import { type Font, FontFile } from "./font.js";
import { isLatin, latinSlice } from "./latin.js";

export type FontStyle = Pick<Text, "bold" | "italic">;

/** The fonts of one name. It gives the nearest that it has to a style, for a whole line of text. */
export type Family = (words: FontStyle & { text?: string }) => Font;

const assetsIn = (folder: string, names: string[]): string[] => names.map((name) => `assets/${folder}/${name}.ttf`);

/** Those that have a Latin slice. */
export const SLICED_FONTS = assetsIn(
  "source-sans",
  ["Regular", "Semibold", "It", "SemiboldIt"].map((style) => `SourceSans3-${style}`),
);

let prefersSlices = false;

/** For where fonts come over a network. Files are not made so, as they would then embed a font twice. */
export function preferLatinSlices(): void {
  prefersSlices = true;
}

/** Regular, bold, italic and bold italic, as far as the family has them. Each is read when it is first needed. */
function bundled(names: readonly string[]): Family {
  const fonts: Font[] = [];
  return ({ bold = false, italic = false, text = "" }) => {
    const style = Number(bold) + 2 * Number(italic);
    const name = names[style % names.length];
    const isSliced = prefersSlices && names === SLICED_FONTS && isLatin(text);
    const index = style + 4 * Number(isSliced);
    fonts[index] ??= bundledFile(isSliced ? latinSlice(name) : name).font(bold, italic);
    return fonts[index];
  };
}

const bundledFiles: Record<string, FontFile> = {};

function bundledFile(name: string): FontFile {
  bundledFiles[name] ??= new FontFile(host.asset(name));
  return bundledFiles[name];
}

/** They follow a scene's own fonts, in this order. */
const BUNDLED: Record<string, Family> = {
  "Source Sans 3": bundled(SLICED_FONTS),
  "DejaVu Sans": bundled(assetsIn("dejavu", ["DejaVuSans", "DejaVuSans-Bold"])),
  // It has characters that the bold lacks.
  "DejaVu Sans Book": bundled(assetsIn("dejavu", ["DejaVuSans"])),
};

/** By path. */
const ownFiles = new Map<string, { file: FontFile; source: Uint8Array }>();

/** Reads each file of the list that is new or has changed, and says whether there was one. */
export async function readFonts(list: readonly string[]): Promise<boolean> {
  let changed = false;
  for (const path of list.filter((name) => !(name in BUNDLED))) {
    const source = host.read(path);
    if (ownFiles.get(path)?.source === source) continue;
    try {
      ownFiles.set(path, { file: await fontFileOf(source, path), source });
      changed = true;
    } catch (error) {
      throw prefixError("font ", error);
    }
  }
  return changed;
}

/** The families of a list that has been read, and then the other bundled ones. */
export function familiesOf(list: readonly string[]): Family[] {
  const own = list.flatMap((name) => {
    if (!ownFiles.has(name) && !(name in BUNDLED)) throw new Error(`The font ${name} was used before it was loaded.`);
    return ownFiles.get(name)?.file ?? [];
  });
  return [...new Set([...familiesIn(own), ...list.flatMap((name) => BUNDLED[name] ?? []), ...Object.values(BUNDLED)])];
}

async function fontFileOf(source: Uint8Array, path: string): Promise<FontFile> {
  try {
    const isWoff = String.fromCharCode(...source.subarray(0, 3)) === "wOF";
    const file = new FontFile(isWoff ? await (await import("./woff.js")).fromWoff(source) : source);
    if (file.isWhole) return file;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError(`${path} is not a .ttf, .otf or .ttc font file, nor a .woff or .woff2 one, or it is cut short.`);
}

/** Files that carry one family name serve together, such as a regular and its bold. */
function familiesIn(files: readonly FontFile[]): Family[] {
  const named = new Map<unknown, FontFile[]>();
  for (const file of files) {
    const name = file.family ?? file;
    const members = named.get(name) ?? [];
    // Web fonts come as several files of one name and style, one for each script.
    const isTaken = members.some(
      ({ style }) => style.weight === file.style.weight && style.italic === file.style.italic,
    );
    if (isTaken) named.set(file, [file]);
    else named.set(name, [...members, file]);
  }
  return [...named.values()].map((members) => {
    const fonts = [0, 1, 2, 3].map((style) => nearest(members, style % 2 === 1, style >= 2));
    return ({ bold, italic }) => fonts[(bold ? 1 : 0) + (italic ? 2 : 0)];
  });
}

function nearest(files: readonly FontFile[], bold: boolean, italic: boolean): Font {
  const distance = ({ style }: FontFile): number =>
    Math.abs(style.weight - (bold ? 700 : 400)) + (style.italic === italic ? 0 : 1000);
  return files.toSorted((a, b) => distance(a) - distance(b))[0].font(bold, italic);
}
