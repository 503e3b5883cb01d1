// The fonts of a timeline, for a browser that draws its text.

import { toBase64 } from "@exodus/bytes/base64.js";
import { shortHash } from "../base/bytes.js";
import type { Track } from "../picture/timeline.js";
import type { Font, FontFile } from "./font.js";
import { subsetOf } from "./subset.js";
import { type FontList, loadTypeface, textsOf } from "./typeface.js";

const STYLES = [false, true].flatMap((italic) => [false, true].map((bold) => ({ bold, italic })));

/** As CSS describes a font. */
interface FaceStyle {
  weight: "400" | "700";
  style: "normal" | "italic";
}

interface UsedFace extends FaceStyle {
  font: Font;
  characters: Set<number>;
}

export interface WholeFamily {
  name: string;
  faces: (FaceStyle & { bytes: Uint8Array<ArrayBuffer> })[];
}

/**
 * `@font-face` rules that hold just the glyphs of `tracks`, so that a page needs no font and no network, and the
 * `font-family` that uses them. A family's name is a hash of its fonts, so none hides another in the same page.
 */
export async function webFonts(
  tracks: readonly Track[],
  fonts?: FontList,
): Promise<{ rules: string; families: string }> {
  const rules: string[] = [];
  const names: string[] = [];
  for (const family of await usedFamilies(tracks, fonts)) {
    const faces: string[] = [];
    for (const face of family) faces.push(await declarationsOf(face));
    const name = `'Gamereel ${shortHash(faces.join(), 10)}'`;
    names.push(name);
    rules.push(...faces.map((face) => `@font-face{font-family:${name};${face}}`));
  }
  return { rules: rules.join("\n"), families: [...names, "sans-serif"].join(", ") };
}

async function declarationsOf({ font, weight, style, characters }: UsedFace): Promise<string> {
  const { toWoff } = await import("./woff.js");
  const woff = toWoff(subsetOf(font, { characters }));
  return `font-weight:${weight};font-style:${style};src:url(data:font/woff;base64,${toBase64(woff)})`;
}

const hashes = new WeakMap<FontFile, string>();

/** The same fonts uncut, for a page that shows one timeline after another. */
export async function wholeFonts(tracks: readonly Track[], fonts?: FontList): Promise<WholeFamily[]> {
  return (await usedFamilies(tracks, fonts)).map((family) => {
    const marks = family.map(({ font: { file }, weight, style }) => {
      if (!hashes.has(file)) hashes.set(file, shortHash(file.bytes, 10));
      return [hashes.get(file), weight, style];
    });
    return {
      name: `Gamereel-${shortHash(marks.join(), 10)}`,
      faces: family.map(({ font, weight, style }) => ({
        weight,
        style,
        bytes: font.file.bytes as Uint8Array<ArrayBuffer>,
      })),
    };
  });
}

/** In order of preference. */
async function usedFamilies(tracks: readonly Track[], fonts?: FontList): Promise<UsedFace[][]> {
  const typeface = await loadTypeface(fonts);
  const all = tracks.flatMap(textsOf);
  const families: UsedFace[][] = typeface.families.map(() => []);
  for (const { bold, italic } of STYLES) {
    const faces = new Map<number, UsedFace>();
    for (const words of all.filter((one) => Boolean(one.bold) === bold && Boolean(one.italic) === italic)) {
      for (const font of new Set(typeface.line(words).glyphs.map((glyph) => glyph.font))) {
        const family = typeface.families.findIndex((fontFor) => fontFor(words) === font);
        const style = italic && !font.slanted ? "italic" : "normal";
        const face = faces.get(family) ?? { font, weight: bold ? "700" : "400", style, characters: new Set() };
        // The whole font serves also the lines that were set in its slice.
        if (font.file.bytes.length > face.font.file.bytes.length) face.font = font;
        // Each font gets the whole of a text that it has a part in, as shaping may need the characters round a glyph.
        for (const one of words.text) face.characters.add(one.codePointAt(0) ?? 0);
        faces.set(family, face);
      }
    }
    for (const [family, face] of faces) families[family].push(face);
  }
  return families.filter((faces) => faces.length > 0);
}
