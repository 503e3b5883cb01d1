// The pictures of a deck's slides: a GIF of each move, and a still of where it ends.

import * as host from "#host";
import { collectBytes } from "../../../base/bytes.js";
import { checkpoint, type Task } from "../../../base/task.js";
import { picturesOf } from "../../../layout/layout.js";
import { PngImage } from "../../../paint/png.js";
import { toRgb } from "../../../picture/color.js";
import { Cursor } from "../../../picture/cursor.js";
import type { Theme } from "../../../picture/theme.js";
import type { Cue, Timeline } from "../../../picture/timeline.js";
import { type FrameSource, patcher, pixelSize } from "../../animation/frame-source.js";
import { deltaGif, type GifFrames, type GifWriter, gifWriter } from "../../animation/gif/delta.js";
import { framesBetween, MIN_DELAY_CS, type Schedule, schedule } from "../../animation/gif/schedule.js";
import type { SlidesInput } from "../../format.js";
import { type DeckSlide, slidesByShot } from "../slides.js";
import { type Backdrop, backdropOf } from "./template/backdrop.js";
import { colorsOn, isLegible } from "./template/colors.js";
import type { DeckTemplate } from "./template/index.js";

/** zlib's default, 6, takes a third longer for 2% fewer bytes. */
const COMPRESSION = 5;
/** Stills that are compressed, on other threads, while the next slides are drawn. */
const IN_FLIGHT = 3;
/** Stills have at least a projector's pixels. */
const SHARP = { width: 1920, height: 1080 };
/** A viewer that loops every GIF waits this long before it plays a move again. */
const LONG_REST_CS = 6000;

export interface PptxSlide extends DeckSlide {
  gif?: Uint8Array;
  /** Lies over the GIF, and appears when that has played for `delay` seconds. */
  still?: { png: Uint8Array; delay: number };
  /** The template shows through both. */
  isClear?: boolean;
}

interface Look {
  theme: Theme;
  isClear: boolean;
}

export async function drawSlides(input: SlidesInput, template: DeckTemplate, task: Task): Promise<PptxSlide[]> {
  const planned = slidesByShot(input, input.options.oneSlide);
  const total = planned.flat().length;
  const timing = schedule(input.timeline, input.fps);
  const wordless = picturesOf(input);
  // Progress counts slides, not the frames of each.
  const quietly = { ...task, onProgress: undefined };
  const lookOf = looksIn(input, template);
  // The stills have the pixels that a projector gives their part of the slide.
  const sharpness = Math.max(1, Math.min(SHARP.width / wordless.width, SHARP.height / wordless.height));
  const slides: Promise<PptxSlide>[] = [];
  for (const ofShot of planned.filter(({ length }) => length > 0)) {
    const [{ shot }] = ofShot;
    const size = template.layout.frames?.[shot].picture;
    const { theme, isClear } = await lookOf(shot);
    const timeline = { ...during(wordless, ofShot), ...size };
    const painter = new ShotPainter({ ...input, timeline, theme }, { timing, sharpness, isClear }, quietly);
    for (const slide of ofShot) {
      await checkpoint(task, { label: "Drawing", done: slides.length, total });
      await slides.at(-Math.min(IN_FLIGHT, task.jobs ?? IN_FLIGHT));
      const { gif, png, delay = 0 } = size ? await painter.picturesOf(slide) : {};
      slides.push(Promise.resolve(png).then((png) => ({ ...slide, isClear, gif, still: png && { png, delay } })));
    }
  }
  return Promise.all(slides);
}

/** The colours of each shot's pictures: those of the user's template, unless the scene chose its own. */
function looksIn(input: SlidesInput, template: DeckTemplate): (shot: number) => Promise<Look> {
  const { theme, darkTheme, options, timeline, canvas } = input;
  const hasGreen = timeline.tracks.some(({ shape }) => shape.stroke === "live" || shape.fill === "live");
  const backdrops = new Map<string, Backdrop>();
  return async (shot) => {
    const { layout, picture } = template.arrangements[shot];
    if (!options.template || !picture) return { theme, isClear: false };
    if (!darkTheme) return { theme, isClear: theme.transparent };
    const key = JSON.stringify([layout.part.name, picture.box]);
    const backdrop = backdrops.get(key) ?? (await backdropOf(picture, layout, template.slide, host.canvasKit(canvas)));
    backdrops.set(key, backdrop);
    const { ground, ranges, isFlat } = backdrop;
    // No colour shows on a background that is both dark and light, so there the picture brings its own.
    const range = ranges.find(isLegible);
    const colors = colorsOn([ground, ...(range ?? [])], picture, layout, hasGreen);
    const isClear = !isFlat && range !== undefined;
    return { theme: { ...theme, colors, transparent: theme.transparent || isClear }, isClear };
  };
}

/** Leaving out the other tracks keeps the cost of a shot from growing with the deck. */
function during(timeline: Timeline, slides: readonly DeckSlide[]): Timeline {
  const from = Math.min(...slides.map(({ from }) => from));
  const to = Math.max(...slides.map(({ to }) => to));
  const tracks = timeline.tracks.filter((track) => (track.from ?? 0) <= to && (track.until ?? Infinity) > from);
  return { ...timeline, tracks };
}

/** Keeps its canvases from slide to slide, so that only what a move changes is drawn. */
class ShotPainter {
  private moves?: GifWriter;
  private cursor?: Cursor;
  private readonly stills = new Map<boolean, (cue: Cue) => Promise<Uint8Array>>();

  constructor(
    private readonly input: SlidesInput,
    private readonly settings: { timing: Schedule; sharpness: number; isClear: boolean },
    private readonly task: Task,
  ) {}

  async picturesOf(slide: DeckSlide): Promise<{ gif?: Uint8Array; png?: Promise<Uint8Array>; delay?: number }> {
    const { input, task } = this;
    const { timing, isClear } = this.settings;
    const { from, to } = slide;
    if (slide.animated) return { gif: await collectBytes(deltaGif(input, shotTiming(timing, slide), task)) };
    if (from === to) return { png: this.stillAt(to, input.theme.transparent) };

    // A still hides the GIF beneath it only if it is opaque.
    const png = this.stillAt(to, isClear);
    const { cues, delays } = framesBetween(timing, from, to);
    const move = { cues, delays: [...delays.slice(0, -1), LONG_REST_CS] };
    const frames = isClear ? this.withSafeOpening(move, slide) : move;
    this.moves ??= await gifWriter({ ...input, theme: { ...input.theme, transparent: isClear }, loop: 1 });
    const gif = await collectBytes(this.moves(frames, task));
    return { gif, png, delay: frames.delays.slice(0, -1).reduce((sum, delay) => sum + delay) / 100 };
  }

  /** In print a GIF's first frame shows through the still. So that frame has only what the move leaves as it is. */
  private withSafeOpening({ cues, delays }: Schedule, { from, to }: DeckSlide): GifFrames {
    this.cursor ??= new Cursor(this.input.timeline.tracks);
    this.cursor.moveTo(from);
    const late = new Set(this.cursor.moveTo(to).map(({ track }) => track));
    return { cues: [from, ...cues], delays: [MIN_DELAY_CS, ...delays], late };
  }

  private stillAt(cue: Cue, transparent: boolean): Promise<Uint8Array> {
    const { timeline, theme, canvas } = this.input;
    const scale = this.settings.sharpness;
    const pngAt =
      this.stills.get(transparent) ?? pngWriter({ timeline, canvas, scale, theme: { ...theme, transparent } });
    this.stills.set(transparent, pngAt);
    return pngAt(cue);
  }
}

function pngWriter(source: FrameSource): (cue: Cue) => Promise<Uint8Array> {
  const { width, height } = pixelSize(source);
  const image = new PngImage(width, height, source.theme.transparent);
  const patchesAt = patcher(source);
  // Many viewers scale a picture's colours apart from its alpha, so clear black would dim light lines.
  const [clearInk] = new Int32Array(Uint8Array.of(...toRgb(source.theme.colors.ink), 0).buffer);
  return (cue) => {
    for (const { box, rgba } of patchesAt(cue)) {
      if (source.theme.transparent)
        replaceZeros(new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4), clearInk);
      image.patch(box, rgba);
    }
    return image.encode(COMPRESSION);
  };
}

function replaceZeros(pixels: Int32Array, value: number): void {
  for (let at = 0; at < pixels.length; at++) pixels[at] ||= value;
}

/** The frames of one shot, with its lead and its hold. */
function shotTiming(timing: Schedule, { from, to }: DeckSlide): Schedule {
  const frames = [...timing.cues.keys()].filter((frame) => timing.cues[frame] >= from && timing.cues[frame] <= to);
  return { cues: frames.map((frame) => timing.cues[frame]), delays: frames.map((frame) => timing.delays[frame]) };
}
