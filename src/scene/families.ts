// The formats, by family. A field names the families that honour it, and so reaches a new format by itself.

export const FAMILIES = {
  animations: ["gif", "frames", "animated-svg", "mp4", "webm", "vtt", "html", "player"],
  stills: ["png", "svg"],
  figures: ["figure", "tikz"],
  decks: ["pptx", "reveal", "pdf", "beamer"],
  handouts: ["handout"],
  "playable pages": ["playable"],
} as const;

export type Family = keyof typeof FAMILIES;
export type FormatName = (typeof FAMILIES)[Family][number];

/** Whole families, and single formats. */
export type Formats = readonly (Family | FormatName)[];

export const FORMAT_NAMES: readonly FormatName[] = Object.values(FAMILIES).flat();

export function familyOf(format: FormatName): Family {
  const families = Object.keys(FAMILIES) as Family[];
  return families.find((family) => FAMILIES[family].some((member) => member === format)) as Family;
}

export function isAmong(format: FormatName, formats: Formats): boolean {
  return formats.includes(format) || formats.includes(familyOf(format));
}

/** The families that draw their own pictures. In a playable page the browser does. */
export const DRAWN: Formats = ["animations", "stills", "figures", "decks", "handouts"];
/** The families that show words round a board. */
export const WORDED: Formats = ["animations", "stills", "decks", "handouts"];
/** The families that show each step as a whole picture. A handout has bare boards in its cells. */
export const FRAMED: Formats = ["animations", "stills", "decks"];
/** The formats that take a picture, and can put every step on an overlay of it. */
export const OVERLAID: Formats = ["tikz"];
