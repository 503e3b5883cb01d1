// Zip files. A template's parts are checked against their sums, unpacked within a bound, and copied on still packed.
// fflate's own reader does none of the three.

import { crc32 } from "@exodus/bytes/crc.js";
import * as host from "#host";
import { bytesOf, joinBytes } from "../../../base/bytes.js";
import { InputError } from "../../../base/errors.js";

/** A file as a zip holds it. */
export interface Packed {
  method: number;
  crc: number;
  size: number;
  data: Uint8Array;
}

const SIGNATURE = { local: 0x04034b50, central: 0x02014b50, end: 0x06054b50 };
const METHOD = { stored: 0, deflated: 8 };
/** The first of January 1980. A fixed date keeps the bytes the same from run to run. */
const DATE = 0x21;
const UTF_8_NAMES = 0x800;
/** It stands for a number that is in the entry's Zip64 field. */
const TOO_LARGE = 0xffff_ffff;
/** In characters. Compressing less saves too little to be worth its time. */
const LEAST_COMPRESSED = 1000;

/** Nothing is unpacked yet. */
export function readZip(zip: Uint8Array): Map<string, Packed> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const files = new Map<string, Packed>();
  try {
    let end = zip.length - 22;
    while (long(end) !== SIGNATURE.end) end--;
    for (let at = long(end + 16); long(at) === SIGNATURE.central; ) {
      const name = new TextDecoder().decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
      const extra = at + 46 + short(at + 28);
      const places = [at + 24, at + 20, at + 42];
      const wide = places.filter((place) => long(place) === TOO_LARGE);
      const [size, length, local] = places.map((place) =>
        long(wide.includes(place) ? extra + 4 + 8 * wide.indexOf(place) : place),
      );
      if (short(at + 8) & 1) throw new InputError("it is locked by a password. Save a copy without one.");
      const start = local + 30 + short(local + 26) + short(local + 28);
      files.set(name, { method: short(at + 10), crc: long(at + 16), size, data: zip.subarray(start, start + length) });
      at = extra + short(at + 30) + short(at + 32);
    }
  } catch (error) {
    throw error instanceof RangeError ? new InputError("it is damaged or cut short.") : error;
  }
  return files;
}

/** Nothing, if the file is damaged. */
export function unpacked({ method, crc, size, data }: Packed): Uint8Array | undefined {
  try {
    const bytes = method === METHOD.stored || size === 0 ? data.subarray(0, size) : host.inflate(data, size);
    return bytes.length === size && crc32(bytes) >>> 0 === crc ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** Text is compressed. Bytes are pictures, which are so already. */
async function packed(content: string | Uint8Array): Promise<Packed> {
  const bytes = bytesOf(content);
  const about = { crc: crc32(bytes), size: bytes.length };
  if (typeof content !== "string" || content.length < LEAST_COMPRESSED)
    return { ...about, method: METHOD.stored, data: bytes };
  // Without zlib's header and sum.
  return { ...about, method: METHOD.deflated, data: (await host.deflate(bytes, 6)).subarray(2, -4) };
}

export async function zipOf(files: Map<string, Packed | string | Uint8Array>): Promise<Uint8Array> {
  const contents: Uint8Array[] = [];
  const entries: Uint8Array[] = [];
  let offset = 0;
  for (const [text, file] of files) {
    const { method, crc, size, data } = typeof file === "object" && "crc" in file ? file : await packed(file);
    const name = bytesOf(text);
    const about = [shorts(20, UTF_8_NAMES, method, 0, DATE), longs(crc, data.length, size), shorts(name.length, 0)];
    const header = joinBytes([longs(SIGNATURE.local), ...about, name]);
    entries.push(joinBytes([longs(SIGNATURE.central), shorts(20), ...about, shorts(0, 0, 0), longs(0, offset), name]));
    contents.push(header, data);
    offset += header.length + data.length;
  }
  const directory = joinBytes(entries);
  const counts = shorts(0, 0, entries.length, entries.length);
  return joinBytes([...contents, directory, longs(SIGNATURE.end), counts, longs(directory.length, offset), shorts(0)]);
}

function shorts(...values: number[]): Uint8Array {
  return Uint8Array.from(values.flatMap((value) => [value, value >>> 8]));
}

function longs(...values: number[]): Uint8Array {
  return shorts(...values.flatMap((value) => [value, value >>> 16]));
}
