import fc from "fast-check";
import { decompressFrame, parseGIF } from "gifuct-js";
import { expect, it } from "vitest";
import { seededRandom } from "../../src/base/random.js";
import { control, header, image, TRAILER } from "../../src/formats/animation/gif/encoder.js";
import { IndexedFrame } from "../../src/formats/animation/gif/indexed-frame.js";
import { indexBits } from "../../src/formats/animation/gif/palette.js";
import { SLOW } from "../support/tags.js";

const [width, height] = [150, 120];
const WHOLE = { x: 0, y: 0, width, height };

/** The obvious way from a pixel to its index. */
function slowIndex(palette, [red, green, blue, alpha]) {
  if (alpha < 48) return 0;
  const seen = [red, green, blue].map((value, at) =>
    Math.round((value * alpha + palette[0][at] * (255 - alpha)) / 255),
  );
  const errors = palette.slice(1).map((color) => color.reduce((sum, value, at) => sum + (value - seen[at]) ** 2, 0));
  return 1 + errors.indexOf(Math.min(...errors));
}

const placesIn = (box) =>
  Array.from(
    { length: box.width * box.height },
    (_, at) => (box.y + Math.floor(at / box.width)) * width + box.x + (at % box.width),
  );

const PLACES = placesIn(WHOLE);

/** The least box round the places that pass the test. */
function boxRound(test) {
  const places = PLACES.filter(test);
  if (places.length === 0) return { x: 0, y: 0, width: 1, height: 1 };
  const columns = [...new Set(places.map((place) => place % width))];
  const [x, y] = [Math.min(...columns), Math.floor(places[0] / width)];
  return { x, y, width: Math.max(...columns) - x + 1, height: Math.floor(places.at(-1) / width) - y + 1 };
}

function decoded(palette, { box, codes }) {
  const blocks = [header(width, height, palette, 1), control(2, false), image(box, indexBits(palette), codes), TRAILER];
  const gif = parseGIF(new Uint8Array(Buffer.concat(blocks)));
  return decompressFrame(gif.frames[0], gif.gct, false).pixels;
}

it.each([false, true])(
  "maps and compresses any patches so that another decoder shows them; transparent: %s",
  SLOW,
  (transparent) => {
    const side = fc.integer({ min: 0, max: 59 });
    const share = fc.constantFrom(0, 0.001, 0.05, 0.5, 1);
    const edits = fc.array(fc.tuple(share, share, side, side, side), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(3, 30, 256), edits, (seed, colors, edits) => {
        const random = seededRandom(seed);
        const below = (bound) => Math.floor(random() * bound);
        const palette = Array.from({ length: colors }, () => [below(256), below(256), below(256)]);
        const inks = Array.from({ length: 300 }, (_, at) => [
          below(256),
          below(256),
          below(256),
          transparent ? at % 256 : 255,
        ]);
        const indexes = inks.map((ink) => slowIndex(palette, ink));
        const frame = new IndexedFrame(WHOLE, palette);
        const picture = new Array(width * height).fill(0);
        let screen = new Array(width * height).fill(0);

        for (const [step, [changed, inked, x, y, trim]] of edits.entries()) {
          const box = step === 0 ? WHOLE : { x, y, width: width - x - trim, height: height - y - trim };
          const places = placesIn(box);
          for (const place of places)
            if (random() < changed) picture[place] = random() < inked ? below(inks.length) : 0;
          const wanted = picture.map((ink) => indexes[ink]);
          const differs = (place) => wanted[place] !== screen[place];
          const rgba = new Uint8ClampedArray(4 * places.length).map((_, at) => inks[picture[places[at >> 2]]][at & 3]);
          const anyDiffers = PLACES.some(differs);
          expect(frame.apply([{ box, rgba }])).toBe(anyDiffers);
          if (step > 0 && !anyDiffers) continue;

          const stored = frame.compress(step === 0 ? "whole" : transparent ? "ink" : "changes");
          expect(stored.box).toEqual(step === 0 ? WHOLE : boxRound(transparent ? (place) => wanted[place] : differs));
          if (transparent) screen = screen.map(() => 0);
          const pixels = decoded(palette, stored);
          for (const [at, place] of placesIn(stored.box).entries()) screen[place] = pixels[at] || screen[place];
          expect(PLACES.filter(differs)).toEqual([]);
        }
      }),
      { seed: 1, numRuns: 30 },
    );
  },
);
