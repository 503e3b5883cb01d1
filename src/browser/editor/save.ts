import type { WholeFile } from "../../pipeline/bytes.js";

/** In milliseconds. A browser may ask where to save before it reads the bytes. */
const ADDRESS_LIFE = 5 * 60 * 1000;

/** A scene's name as the start of a file's name that any system, address or TeX file can hold. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["scene"];
  return [...words.join("-")].slice(0, 60).join("");
}

/** Hands a file to the browser, as a download. */
export function saveFile({ name, bytes }: WholeFile): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE);
}
