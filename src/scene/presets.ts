// What each destination takes. docs/guides/post.md gives the sources.
import type { Size } from "../base/values.js";

export const PRESET_NAMES = ["stackexchange", "github", "blog", "slides", "social", "wikipedia", "mastodon"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** What a site asks of a GIF, besides its bytes. */
export interface FrameLimits {
  frames?: number;
  /** Of one frame. */
  area?: number;
  /** Of all frames together. */
  pixels?: number;
}

export interface Preset {
  size: Size;
  /** Holds for pictures and videos, which are what gets uploaded. */
  maxSize?: number;
  loop?: number;
  limits?: FrameLimits;
  /** The site drops an `<img>` that has a style. */
  strictHtml?: boolean;
}

export const PRESETS: Record<PresetName, Preset> = {
  // Stack Exchange's editor takes files under 2 MiB.
  stackexchange: { size: { width: 640, height: 480 }, maxSize: 2 * 2 ** 20 - 1, strictHtml: true },
  // GitHub takes an attached GIF of 10 MB.
  github: { size: { width: 800, height: 600 }, maxSize: 10e6 },
  // The image server of dev.to refuses more pixels.
  blog: { size: { width: 800, height: 600 }, maxSize: 3e6, limits: { pixels: 200e6 } },
  // Google Slides takes pictures under 50 MB. A talk goes on while the game rests on its end.
  slides: { size: { width: 1280, height: 720 }, maxSize: 50e6 - 1, loop: 1, limits: { frames: 1000 } },
  social: { size: { width: 720, height: 720 }, maxSize: 5e6 },
  // With more pixels, a thumbnail does not move.
  wikipedia: { size: { width: 640, height: 480 }, limits: { pixels: 100e6 - 1 } },
  // Newer servers take 16 MB, and older ones 8.
  mastodon: { size: { width: 800, height: 600 }, maxSize: 8e6, limits: { area: 1280 * 720 } },
};
