// The part of a bundled font that most scenes need. It is an eighth of the whole, and sets their text just the same.

/** Western European letters, punctuation, and a few signs that generated text has. */
const LATIN = /^[\0-\xffŒœŸ\u2010-\u2027\u202f\u2039\u203a€←-↓−]*$/;

export function isLatin(text: string): boolean {
  return LATIN.test(text);
}

export function latinCharacters(): number[] {
  return Array.from({ length: 0x2300 }, (_, code) => code).filter((code) => isLatin(String.fromCharCode(code)));
}

/** The asset's name. Only the editor's folder has these. */
export function latinSlice(name: string): string {
  return name.replace(/\.ttf$/, ".latin.ttf");
}
