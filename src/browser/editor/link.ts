// A scene in an address. `#1:DATA` is a stored format: the text as UTF-8, raw deflate and base64url.

import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { bytesOf, joinBytes } from "../../base/bytes.js";
import { InputError } from "../../base/errors.js";
import { LIMITS } from "../../base/limits.js";

const VERSION = "1";
/** A stream inflates all that it is given at once, and this many bytes cannot grow past a megabyte. */
const SLICE = 1000;

const DAMAGED = "This link is damaged or cut short. Copy all of it again, or ask for the scene as a file.";
const TOO_LARGE = `This link's scene is past the limit of ${LIMITS.fileBytes / 2 ** 20} MiB.`;

/** What follows the page's address in a link to `text`. */
export async function hashOf(text: string): Promise<string> {
  const deflated = await transformed(bytesOf(text), new CompressionStream("deflate-raw"));
  return `#${VERSION}:${toBase64url(deflated)}`;
}

export async function textOfHash(hash: string): Promise<string> {
  // Mail programs escape the colon, and take a sentence's last mark for part of the address.
  const [, version, data] = /^#(\d{1,9})(?::|%3A)(.*?)(?:[=.,;)]|%3D){0,4}$/is.exec(hash) ?? [];
  if (!version) throw new InputError(DAMAGED);
  if (version !== VERSION) {
    throw new InputError(`This link is of version ${version}, which this editor cannot read. Open it in a newer one.`);
  }
  if (data.length > 2 * LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  try {
    const bytes = await transformed(fromBase64url(data), new DecompressionStream("deflate-raw"));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

/** Stops as soon as the result is larger than a scene may be. */
async function transformed(bytes: Uint8Array, transform: GenericTransformStream): Promise<Uint8Array> {
  let offset = 0;
  const slices = new ReadableStream({
    pull(stream) {
      if (offset >= bytes.length) return stream.close();
      stream.enqueue(bytes.slice(offset, offset + SLICE));
      offset += SLICE;
    },
  });
  const reader = slices.pipeThrough<Uint8Array>(transform).getReader();
  const pieces: Uint8Array[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    pieces.push(next.value);
    length += next.value.length;
    if (length <= LIMITS.fileBytes) continue;
    await reader.cancel();
    throw new InputError(TOO_LARGE);
  }
  return joinBytes(pieces);
}
