// How the offline file holds its parts. Base64 would add a third to them, and this adds a sixth.

/** Six bytes are written as seven of these characters. They are ASCII that HTML reads unchanged inside a script. */
const DIGITS = Array.from({ length: 119 }, (_, index) => index + 9).filter((code) => code !== 13 && code !== 60);
const BYTES = 6;
const PLACES = 7;

/** The parts are joined in this order. */
export interface Contents {
  script: number;
  /** The length of each, by name. */
  assets: Record<string, number>;
}

/** One script serves the page and its workers. */
export interface Unpacked {
  /** Its address. */
  script: string;
  assets: Record<string, Uint8Array<ArrayBuffer>>;
}

export function toDenseText(bytes: Uint8Array): string {
  const codes = new Uint8Array(PLACES * Math.ceil(bytes.length / BYTES));
  for (let group = 0; PLACES * group < codes.length; group++) {
    let value = 0;
    for (let at = 0; at < BYTES; at++) value = 256 * value + (bytes[BYTES * group + at] ?? 0);
    for (let at = PLACES - 1; at >= 0; at--) {
      const rest = Math.floor(value / DIGITS.length);
      codes[PLACES * group + at] = DIGITS[value - rest * DIGITS.length];
      value = rest;
    }
  }
  return new TextDecoder().decode(codes);
}

/** `length` is the number of bytes. */
export function fromDenseText(text: string, length: number): Uint8Array<ArrayBuffer> {
  const digitOf = new Uint8Array(128);
  for (const [digit, code] of DIGITS.entries()) digitOf[code] = digit;
  const bytes = new Uint8Array(length);
  for (let group = 0; BYTES * group < length; group++) {
    let value = 0;
    for (let at = 0; at < PLACES; at++) value = DIGITS.length * value + digitOf[text.charCodeAt(PLACES * group + at)];
    for (let at = BYTES - 1; at >= 0; at--) {
      const rest = Math.floor(value / 256);
      bytes[BYTES * group + at] = value - 256 * rest;
      value = rest;
    }
  }
  return bytes;
}
