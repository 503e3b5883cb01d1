// From a pixel to the nearest colour of the palette. Both are 32 bits, with red lowest and alpha highest.
import { bytes, CLEAR } from "./bytes";

/** Below this alpha a pixel of a transparent GIF is left out. Above it, it is blended with the background. */
const FAINTEST_ALPHA = 48;
const HASH_BITS = 14;

/** No colour is so far from a pixel as one with this much blue. */
const FAR_BLUE = 1000;

/** The colour at CLEAR. */
let background: u32 = 0;
/** Each colour has 32 bits in both, and each channel 16. */
const redsAndGreens = bytes(4 * 256);
const blues = bytes(4 * 256);
let colorCount = 0;
/** Pairs of a pixel and its index, by hash. It starts out right, as a pixel of 0 is CLEAR. */
const cache = bytes(8 << HASH_BITS);

export function addColor(red: u32, green: u32, blue: u32): void {
  if (colorCount === 0) background = red | (green << 8) | (blue << 16);
  store<u32>(redsAndGreens + 4 * colorCount, red | (green << 16));
  store<u32>(blues + 4 * colorCount++, blue);
  // The last four that are compared may reach past the palette's end.
  v128.store(blues + 4 * colorCount, i32x4.splat(FAR_BLUE));
}

export function indexOf(pixel: u32): u32 {
  const slot = cache + 8 * ((pixel * 0x9e3779b1) >>> (32 - HASH_BITS));
  if (load<u32>(slot) !== pixel) store<u64>(slot, ((<u64>nearest(pixel)) << 32) | pixel);
  return load<u32>(slot, 4);
}

/** CLEAR only for a faint pixel. */
function nearest(pixel: u32): u32 {
  if (channel(pixel, 3) < FAINTEST_ALPHA) return CLEAR;
  const wantedRedGreen = i32x4.splat(overBackground(pixel, 0) | (overBackground(pixel, 1) << 16));
  const wantedBlue = i32x4.splat(overBackground(pixel, 2));
  // Four colours at a time. Each error has its index in the lowest byte, so the least of them names the nearest.
  let least = i32x4.splat(i32.MAX_VALUE);
  for (let index = 1; index < colorCount; index += 4) {
    const redGreen = i16x8.sub(v128.load(redsAndGreens + 4 * index), wantedRedGreen);
    const blue = i16x8.sub(v128.load(blues + 4 * index), wantedBlue);
    const errors = i32x4.add(i32x4.dot_i16x8_s(redGreen, redGreen), i32x4.dot_i16x8_s(blue, blue));
    least = i32x4.min_s(least, v128.or(i32x4.shl(errors, 8), i32x4.add(i32x4.splat(index), i32x4(0, 1, 2, 3))));
  }
  const ofFirstTwo = min(i32x4.extract_lane(least, 0), i32x4.extract_lane(least, 1));
  return min(ofFirstTwo, min(i32x4.extract_lane(least, 2), i32x4.extract_lane(least, 3))) & 255;
}

function overBackground(pixel: u32, which: i32): i32 {
  const alpha = channel(pixel, 3);
  return (channel(pixel, which) * alpha + channel(background, which) * (255 - alpha) + 127) / 255;
}

function channel(pixel: u32, which: i32): i32 {
  return (pixel >>> (8 * which)) & 255;
}
