// Gives the page the fonts of a preview. They are whole and load once, where a published player holds subsets.

import type { ReelData } from "../../formats/page/reel-data.js";
import type { WholeFamily } from "../../text/web-fonts.js";

const MOST_FAMILIES = 16;

/** By name, with the last used at the end. */
const loaded = new Map<string, FontFace[]>();

export async function loadFonts(families: readonly WholeFamily[]): Promise<ReelData["fonts"]> {
  for (const { name, faces } of families) {
    const own = loaded.get(name) ?? faces.map(({ bytes, ...style }) => new FontFace(name, bytes, style));
    loaded.delete(name);
    loaded.set(name, own);
    for (const face of own) document.fonts.add(face);
    // A browser refuses some fonts that HarfBuzz reads. The next family then stands in.
    await Promise.allSettled(own.map((face) => face.load()));
  }
  for (const [name, faces] of [...loaded].slice(0, -MOST_FAMILIES)) {
    for (const face of faces) document.fonts.delete(face);
    loaded.delete(name);
  }
  return { rules: "", families: [...families.map(({ name }) => `'${name}'`), "sans-serif"].join(", ") };
}
