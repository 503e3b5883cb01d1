// Zip files, by fflate.

import { crc32 } from "@exodus/bytes/crc.js";
import { type UnzipFileFilter, unzipSync, type Zippable, zipSync } from "fflate/browser";
import { bytesOf } from "./bytes.js";
import { InputError } from "./errors.js";

const COMPRESSED_ALREADY = /\.(png|gif|jpe?g)$/i;
/** In bytes. Compressing less saves too little to be worth its time. */
const LEAST_COMPRESSED = 1000;
const SIGNATURE = { entry: 0x02014b50, end: 0x06054b50 };

/** `date` is that of every file, and by default the present. */
export function zipOf(files: Iterable<readonly [name: string, content: string | Uint8Array]>, date?: Date): Uint8Array {
  const entries: Zippable = {};
  for (const [name, content] of files) {
    const isStored = COMPRESSED_ALREADY.test(name) || content.length < LEAST_COMPRESSED;
    entries[name] = [bytesOf(content), { level: isStored ? 0 : 6 }];
  }
  return zipSync(entries, { mtime: date });
}

/** Unpacks a file only when it is asked for, so that the caller can refuse it by its size. */
export class ZipReader {
  /** By name, as the zip states them. No file unpacks to more. */
  readonly sizes = new Map<string, number>();
  private readonly sums: Map<string, number>;

  /** Throws an InputError that starts with "it". */
  constructor(private readonly zip: Uint8Array) {
    try {
      this.unzip(({ name, originalSize }) => {
        this.sizes.set(name, originalSize);
        return false;
      });
      this.sums = sumsIn(zip);
    } catch (error) {
      throw error instanceof InputError ? error : new InputError("it is damaged or cut short.");
    }
  }

  /** Nothing, if one of them is damaged. */
  unpack(names: readonly string[]): Record<string, Uint8Array> | undefined {
    const wanted = new Set(names);
    try {
      const files = this.unzip(({ name }) => wanted.has(name));
      return names.every((name) => crc32(files[name]) >>> 0 === this.sums.get(name)) ? files : undefined;
    } catch {
      return undefined;
    }
  }

  private unzip(filter: UnzipFileFilter): Record<string, Uint8Array> {
    return unzipSync(this.zip, { filter, filenameDecoder: nameOf });
  }
}

/** Many programs write UTF-8, and do not say so. */
function nameOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** Each file's CRC-32, from the zip's directory. fflate neither checks nor gives them, and takes no notice of a password. */
function sumsIn(zip: Uint8Array): Map<string, number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const sums = new Map<string, number>();
  let end = zip.length - 22;
  while (long(end) !== SIGNATURE.end) end--;
  for (let at = long(end + 16); long(at) === SIGNATURE.entry; ) {
    if (short(at + 8) & 1) throw new InputError("it is locked by a password. Save a copy without one.");
    const nameEnd = at + 46 + short(at + 28);
    sums.set(nameOf(zip.subarray(at + 46, nameEnd)), long(at + 16));
    at = nameEnd + short(at + 30) + short(at + 32);
  }
  return sums;
}
