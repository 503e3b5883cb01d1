// What a format declares, and what it is given.

import { InputError } from "../base/errors.js";
import type { CanvasChoice } from "../base/host.js";
import type { Words } from "../base/language.js";
import type { Task } from "../base/task.js";
import type { Size } from "../base/values.js";
import { count, grouped } from "../base/wording.js";
import type { Slide } from "../document/slide.js";
import type { Layout } from "../layout/layout.js";
import type { Template } from "../layout/template.js";
import type { NodePoint, Picture } from "../picture/picture.js";
import { frameCount } from "../picture/sample.js";
import type { Theme } from "../picture/theme.js";
import type { Timeline } from "../picture/timeline.js";
import type { OutputScene } from "../scene/resolve.js";
import { refuseMissingGlyphs } from "../text/missing-glyphs.js";
import type { Embed } from "./markup.js";

/** The fields and tools that only some formats read. */
export type FormatOptions = Pick<
  OutputScene,
  "at" | "columns" | "template" | "oneSlide" | "animate" | "fragment" | "overlays" | "opponent" | "reader"
> &
  Tools;

interface Inputs {
  picture: PictureInput;
  timeline: TimelineInput;
  slides: SlidesInput;
  game: GameInput;
}

export type Takes = keyof Inputs;
export type Input<Kind extends Takes = Takes> = Inputs[Kind];

/**
 * A format returns named bytes, and writes nothing. Its functions run in their order here, each for all outputs
 * before the next. Formats are imported at start-up, so each imports its heavy code inside them.
 */
export interface Format<Kind extends Takes = Takes> {
  takes: Kind;
  /** The endings of a path that choose it. The longest match wins, and "/" stands for a folder. */
  endings: readonly string[];
  /** Endings that it writes when chosen by name, though they belong to other formats. The first is its default. */
  sharedEndings?: readonly string[];
  /** What `Summary.frames` counts. */
  unit: "frame" | "slide" | "page" | "picture" | "step" | "caption";
  mostFps?: number;
  budget?: Budget;
  /** All that it makes besides one file called `name`. These are checked and confined as that file is. */
  parts?(name: string): Part[];
  /** Its snippet for `--embed`. The default is a link. */
  embed?: Embed;

  /** Refuses what the settings alone rule out, such as a missing program. */
  check?(settings: Settings): Promise<void>;
  /** Refuses too long a scene, before it is laid out. */
  checkLength?(settings: Settings, shots: readonly ShotLength[]): void;
  /** For a format that sets titles and text itself. By default the slides are laid out as on a screen. */
  template?(settings: Settings, size: Size, slides: readonly Slide[]): Promise<OwnTemplate>;
  /** Lays out what is its own, and refuses what only that can tell. Nothing is drawn until the files are read. */
  prepare(input: Inputs[Kind], task: Task): Promise<Files>;
}

/** A format may add to it, and gets it back with its slides. */
export interface OwnTemplate {
  layout: Template;
}

export type Bytes = string | Uint8Array | AsyncIterable<Uint8Array>;

export interface NamedBytes {
  /** From the folder that the output lies in, or from the output itself if that is a folder. */
  name: string;
  bytes: Bytes;
}

/** In the order in which they must appear. The bytes of each must be read to their end before the next is asked for. */
export type Files<About = Summary> = AsyncGenerator<NamedBytes, About>;

export interface Part {
  /** As in `NamedBytes`, so that "" is the output itself. */
  name: string;
  /** It is the same for every output, so several may make it. */
  shared?: boolean;
  folder?: Folder;
}

/** A folder that a format fills. Files there that are not the format's own are left alone. */
export interface Folder {
  /** The names that it may make or remove. */
  names: RegExp;
  /** A JSON file there, which tells a later run what this one made. */
  manifest: string;
  listedIn(manifest: unknown): string[];
}

/** How a format meets a limit on its size. */
export interface Budget {
  /** The limits of a preset that apply to it, as people upload it to sites. */
  preset?: "bytes" | "all";
  /** What may be reduced. `moving` is whether any move takes time. */
  motion?: boolean;
  size?: boolean;
  shades?(options: FormatOptions, moving: boolean): boolean;
}

/** Settings of the machine rather than of a scene. A scene file cannot give them. */
export interface Tools {
  canvas?: CanvasChoice;
  encoder?: "delta" | "gifencoder";
  /** Video: the program to run, where it is not the ffmpeg on PATH. */
  ffmpeg?: string;
}

/** What every format is given. */
export interface Settings {
  /** The name of the output, without its folder. */
  name: string;
  /** For messages: the output as the user knows it. */
  path: string;
  theme: Theme;
  words: Words;
  /** For a page that follows its reader's preference. Absent when the user chose the colours. */
  darkTheme?: Theme;
  fps: number;
  /** How many times an animation plays. */
  loop: number | "forever";
  canvas: CanvasChoice;
  /** The most shades between two colours in a palette. */
  shades?: number;
  /** Pixels for each of the timeline's. */
  scale?: number;
  /** Where the scene gave its size on paper: the exact size in points, for the formats that have one. */
  paper?: Size;
  options: FormatOptions;
}

/** One step. */
export interface PictureInput extends Settings {
  picture: Picture;
  title: string;
  description: string;
  /** The same step, or with `overlays` every step, laid out afresh. */
  boards(): Promise<BareBoard[]>;
  /** The same step, laid out for a phone. */
  narrow(width: number): Promise<Picture>;
}

/** A step's boards and figures, with no words round them. */
export interface BareBoard extends Picture {
  nodes: NodePoint[];
  description: string;
}

/** All the steps, laid out and timed. */
export interface TimelineInput extends Settings {
  timeline: Timeline;
  /** The step to show where nothing can play. */
  still: number;
  /** For each shot, the number of moves in its longest game. */
  lengths?: number[];
  /** The same steps for a phone's screen, in the height that they need. */
  narrow?(width: number): Promise<Layout>;
}

/** The slides, and where their parts are. Only this input may publish the speaker's notes. */
export interface SlidesInput extends Settings, Layout {
  template?: OwnTemplate;
}

/** The games up to their typed moves, from which the reader plays on. */
export interface GameInput extends Settings {
  timeline: Timeline;
  slides: readonly Slide[];
  /** The absolute paths of the files that the scene was read from. */
  inputs?: readonly string[];
  /** The board of the first game, where the reader takes over. */
  opening(size: Size): Promise<Picture>;
}

/** What a format tells of its files, once they are made. */
export interface Summary {
  /** Frames of an animation, or slides or pages. */
  frames: number;
  /** Where the size of the file is not that of the timeline. */
  width?: number;
  height?: number;
  /** In seconds, for what plays. */
  duration?: number;
  /** Where the file shows something other than the timeline tells of. */
  title?: string;
  description?: string;
  /** For a page: the height that its frame needs where it is narrower than `leastWidth`. */
  phoneHeight?: number;
  leastWidth?: number;
}

/** A shot's times, in seconds from its start. */
export interface ShotLength {
  duration: number;
  /** The scene's choice of slides. */
  slides?: Slide["pages"];
  moves: readonly { start: number; end: number }[];
}

const MOST_FRAMES = 100_000;
const MOST_POSITIONS = 2000;

export function positionCount(shots: readonly ShotLength[]): number {
  return shots.reduce((sum, { moves, slides }) => sum + (Array.isArray(slides) ? slides.length : moves.length + 1), 0);
}

/** Whether a shot is one slide that plays all of it. `byDefault` decides where the scene chose no slides. */
export function isAnimated(slides: Slide["pages"], byDefault = false): boolean {
  return slides ? slides === "animated" : byDefault;
}

/** The `checkLength` of an animation. */
export function limitFrames({ fps }: Settings, shots: readonly ShotLength[]): void {
  const seconds = shots.reduce((sum, { duration }) => sum + duration, 0);
  const frames = frameCount(seconds, fps);
  if (frames <= MOST_FRAMES) return;
  const remedy = "Lower fps or the times, or show a range of moves.";
  throw new InputError(`${count(frames, "frame")} are past the limit of ${grouped(MOST_FRAMES)}. ${remedy}`);
}

/** The `checkLength` of a document with a picture for each position. */
export function limitPositions(_: Settings, shots: readonly ShotLength[]): void {
  const positions = positionCount(shots);
  if (positions <= MOST_POSITIONS) return;
  throw new InputError(
    `${count(positions, "position")} are past the limit of ${grouped(MOST_POSITIONS)} in a deck. Show a range of moves.`,
  );
}

/** For a format that draws all its text. One whose viewer sets the text can rely on that viewer's fonts. */
export function checkGlyphs({ timeline, theme }: TimelineInput | SlidesInput): Promise<void> {
  return refuseMissingGlyphs(timeline.tracks, theme.font);
}
