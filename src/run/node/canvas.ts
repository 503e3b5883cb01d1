import { createRequire } from "node:module";
import { messageOf, SystemError } from "../../base/errors.js";
import type { CanvasChoice, CanvasKit, Context } from "../../base/host.js";

/** What we use of either package. node-canvas's own types are not there to build against where it did not install. */
interface CanvasPackage {
  createCanvas(width: number, height: number): { getContext(kind: "2d", settings: { alpha: boolean }): Context };
  loadImage(bytes: Buffer): Promise<ImageBitmap>;
}

const PACKAGES = {
  "node-canvas": {
    id: "canvas",
    remedy:
      "Run `npm install canvas`; to compile it, Debian needs libcairo2-dev and libpango1.0-dev. Or use --canvas skia.",
  },
  skia: { id: "@napi-rs/canvas", remedy: "Run `npm install @napi-rs/canvas`." },
};

const kits: Partial<Record<CanvasChoice, CanvasKit>> = {};

/** node-canvas whenever it loads, and otherwise Skia. */
export function canvasKit(choice: CanvasChoice = "auto"): CanvasKit {
  kits[choice] ??= choice === "auto" ? firstThatLoads() : load(choice);
  return kits[choice];
}

function firstThatLoads(): CanvasKit {
  try {
    return canvasKit("node-canvas");
  } catch {
    return canvasKit("skia");
  }
}

function load(name: CanvasKit["name"]): CanvasKit {
  const { id, remedy } = PACKAGES[name];
  try {
    const canvas: CanvasPackage = createRequire(import.meta.url)(id);
    return {
      name,
      surface: (width, height, alpha) => canvas.createCanvas(width, height).getContext("2d", { alpha }),
      decode: (image) => canvas.loadImage(Buffer.from(image)),
    };
  } catch (error) {
    throw new SystemError(`The package "${id}" did not load (${messageOf(error).split("\n")[0]}). ${remedy}`);
  }
}
