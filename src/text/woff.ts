// Fonts to and from the web's formats. Its libraries are large, so it is imported on demand.
import { Buffer as NodeBytes } from "buffer/index.js";
import woff from "woff2sfnt-sfnt2woff";

// The WOFF library is written for Node, and looks for this.
if (!("Buffer" in globalThis)) Object.assign(globalThis, { Buffer: NodeBytes });
const { Buffer: Bytes } = globalThis;

export function toWoff(font: Uint8Array): Uint8Array {
  return woff.toWoff(Bytes.from(font));
}

/** From WOFF or WOFF2. */
export async function fromWoff(font: Uint8Array): Promise<Uint8Array> {
  if (String.fromCharCode(...font.subarray(0, 4)) === "wOFF") return woff.toSfnt(Bytes.from(font));
  return (await import("woff2-encoder/decompress")).default(font);
}
