// The pixel loops of the GIF encoder, in AssemblyScript. src/formats/animation/gif/indexed-frame.ts is their other side.
// An instance holds one frame, as palette indexes, and which of them have changed since it was last compressed.
import { bytes, CLEAR, firstEqual, firstOther } from "./bytes";
import { compress } from "./lzw";
import { indexOf } from "./palette";

export { addColor } from "./palette";

let width = 0;
let height = 0;
let indexes: usize = 0;
/** The new index of each pixel that changed, and CLEAR elsewhere. */
let changes: usize = 0;
/** Two ways to write each pixel of the box, row after row, that look the same. */
let preferred: usize = 0;
let alternative: usize = 0;

/** Where the caller puts RGBA for `patch`, and finds the bytes of `compressBox`. */
export let exchange: usize = 0;
/** The box to compress. Its right and bottom lie just outside it. */
export let left = 0;
export let top = 0;
export let right = 0;
export let bottom = 0;

export function setSize(frameWidth: i32, frameHeight: i32): void {
  width = frameWidth;
  height = frameHeight;
  indexes = bytes(width * height);
  changes = bytes(width * height);
  preferred = bytes(width * height);
  alternative = bytes(width * height);
  exchange = bytes(4 * width * height);
  forgetChanges();
}

export function forgetChanges(): void {
  for (let y = top; y < bottom; y++) memory.fill(changes + y * width + left, CLEAR, right - left);
  left = width;
  top = height;
  right = 0;
  bottom = 0;
}

/** Maps a box of RGBA to the palette. The box to compress grows to hold the pixels whose index changed. */
export function patch(boxX: i32, boxY: i32, boxWidth: i32, boxHeight: i32): void {
  for (let row = 0; row < boxHeight; row++) patchRow(exchange + 4 * row * boxWidth, boxX, boxY + row, boxWidth);
}

/** It takes four pixels at a time, with no branch for a single one, as those at an edge cannot be predicted. */
function patchRow(source: usize, x: i32, y: i32, length: i32): void {
  const place = y * width + x;
  let first = length;
  let last = -1;
  let pixel: u32 = 0;
  let four: u32 = CLEAR;
  let fourOfPixel: u32 = CLEAR;
  for (let at = 0; at < length; at += 4, source += 16) {
    if (i32x4.all_true(i32x4.eq(v128.load(source), i32x4.splat(pixel)))) four = fourOfPixel;
    else {
      pixel = load<u32>(source, 12);
      const index = inline.always(indexOf(pixel));
      four =
        inline.always(indexOf(load<u32>(source))) |
        (inline.always(indexOf(load<u32>(source, 4))) << 8) |
        (inline.always(indexOf(load<u32>(source, 8))) << 16) |
        (index << 24);
      fourOfPixel = index * 0x01010101;
    }
    const before = load<u32>(indexes + place + at);
    if (four === before) continue;
    // Each byte is 255 for a pixel of this row whose index changed.
    const inRow = u32.MAX_VALUE >>> (8 * max(0, at + 4 - length));
    const differs = inRow & i32x4.extract_lane(i8x16.ne(i32x4.splat(four), i32x4.splat(before)), 0);
    if (!differs) continue;
    store<u32>(indexes + place + at, (four & differs) | (before & ~differs));
    store<u32>(changes + place + at, (four & differs) | (load<u32>(changes + place + at) & ~differs));
    first = min(first, at + (ctz(differs) >> 3));
    last = at + 3 - (clz(differs) >> 3);
  }
  if (last < 0) return;
  include(x + first, y);
  include(x + last, y);
}

function include(x: i32, y: i32): void {
  left = min(left, x);
  right = max(right, x + 1);
  top = min(top, y);
  bottom = max(bottom, y + 1);
}

/** Counts every pixel that is not clear as changed, and no other. If all are clear, the box is one pixel. */
export function changeAllInk(): void {
  forgetChanges();
  memory.copy(changes, indexes, width * height);
  for (let y = 0; y < height; y++) {
    const row = indexes + y * width;
    const first = firstOther(row, 0, width, CLEAR);
    if (first === width) continue;
    let last = width - 1;
    while (load<u8>(row + last) === CLEAR) last--;
    include(first, y);
    include(last, y);
  }
  if (right === 0) include(0, 0);
}

export function includeWholeFrame(): void {
  include(0, 0);
  include(width - 1, height - 1);
}

/** Gives the number of bytes. */
export function compressBox(indexBits: i32): i32 {
  const across = right - left;
  const length = across * (bottom - top);
  for (let y = top; y < bottom; y++) {
    memory.copy(preferred + (y - top) * across, changes + y * width + left, across);
    memory.copy(alternative + (y - top) * across, indexes + y * width + left, across);
  }
  preferPlainColor(length);
  return compress(preferred, alternative, length, indexBits, exchange);
}

/**
 * A stretch of unchanged pixels that are all of one colour is better written in that colour than as clear. It is
 * nearly always background, and so joins up with the background that a moving line has just uncovered.
 */
function preferPlainColor(length: i32): void {
  for (let start = firstEqual(preferred, 0, length, CLEAR); start < length; ) {
    const end = firstOther(preferred, start, length, CLEAR);
    const color = load<u8>(alternative + start);
    if (firstOther(alternative, start, end, color) === end) {
      memory.fill(preferred + start, color, end - start);
      memory.fill(alternative + start, CLEAR, end - start);
    }
    start = firstEqual(preferred, end, length, CLEAR);
  }
}
