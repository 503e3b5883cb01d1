import * as host from "#host";
import type { Patch } from "../../../paint/frame-painter.js";
import { ImageCoder } from "./blocks.js";
import type { CodingSetup, Load } from "./coding-thread.js";

await host.serve(async ({ screen, pixels }: CodingSetup) => {
  const coder = new ImageCoder(screen);
  let coded = 0;
  return ({ start, frames }: Load) =>
    frames.map((boxes) => {
      const patches: Patch[] = [];
      for (let at = 0; at < boxes.length; at += 4) {
        const box = { x: boxes[at], y: boxes[at + 1], width: boxes[at + 2], height: boxes[at + 3] };
        const rgba = new Uint8ClampedArray(pixels, start, 4 * box.width * box.height);
        patches.push({ box, rgba });
        start += rgba.length;
      }
      return coder.code(patches, coded++ === 0);
    });
});
