// The `.reel.json` file: all that a browser needs to show a timeline.

import { svgElement } from "../../paint/svg-element.js";
import { ROLES, type Shape, type Text } from "../../picture/picture.js";
import { stateAt } from "../../picture/sample.js";
import type { Colors } from "../../picture/theme.js";
import type { Key, Timeline, Track } from "../../picture/timeline.js";
import { readDataFile, writeDataFile } from "./data-file.js";
import { packPoints, unpackPoints } from "./packed-points.js";

const KIND = { format: "game-reel", version: 2, reader: "this player", flags: "-o NAME.reel.json" };

/** The names of the controls that an older file lacks. Each has the phrase `controls.KEY`. */
export const CONTROL_NAMES = {
  player: "player",
  play: "Play",
  pause: "Pause",
  replay: "Replay",
  previous: "Previous move",
  next: "Next move",
  enter: "Step into the variation",
  skip: "Skip the variation",
  position: "Position",
  speed: "Speed",
  loop: "Loop",
  fullScreen: "Full screen",
};

/** The steps of a timeline, drawn in one size. */
export interface ReelLayout extends Pick<Timeline, "width" | "height" | "tracks"> {
  /** Where each shot has a size of its own. It starts at the top, and is centred across. */
  widths?: number[];
  heights?: number[];
}

export interface ReelData {
  timeline: Timeline;
  /** For a phone or a narrow column, where the timeline would be too small to read. */
  narrow?: ReelLayout;
  /** For each shot, the length of its game, of which it may show only a part. */
  lengths?: number[];
  language: string;
  controls: typeof CONTROL_NAMES;
  colors: Colors;
  /** For dark pages. Absent when the author chose the colours. */
  darkColors?: Colors;
  transparent: boolean;
  /** `@font-face` rules, and the `font-family` that uses them. */
  fonts: { rules: string; families: string };
}

/** What many tracks repeat, stored once: formulas, and the cues and easing of keys. */
interface Shared {
  formulas: Text["formula"][];
  spans: Omit<Key, "value">[];
}

type ReelFile = ReelData & { shared: Shared };

export function writeReel(data: ReelData): string {
  const { width, height, duration, title, description } = data.timeline;
  const shared: Shared = { formulas: [], spans: [] };
  const indexes = { formulas: indexer(shared.formulas), spans: indexer(shared.spans) };
  const packed = ({ tracks }: ReelLayout): unknown[] => tracks.map((track) => packTrack(track, indexes));
  // Only what the player uses is published. A shot also holds the speaker's notes, and a puzzle its answer.
  const steps = data.timeline.steps.map(({ start, end, shot, move, label, description, depth, rewind }) => {
    return { start, end, shot, move, label, description, depth, rewind };
  });
  const shots = data.timeline.shots.map(({ title, step }) => ({ title, step }));
  const timeline = { width, height, duration, title, description, shots, steps, tracks: packed(data.timeline) };
  const narrow = data.narrow && { ...data.narrow, tracks: packed(data.narrow) };
  return writeDataFile(KIND, { ...data, timeline, narrow, shared }, shorten);
}

/** Places and sizes need three decimals. Cues and times need more, as some lie a millionth apart. */
function shorten(name: string, value: unknown): unknown {
  if (typeof value !== "number") return value;
  return Number(value.toFixed(["from", "to", "until", "start", "end", "duration"].includes(name) ? 9 : 3));
}

/** Throws an error whose message completes "Cannot play x: ...". */
export function readReel(text: string): ReelData {
  const file = readDataFile<ReelFile>(KIND, text);
  try {
    const { shared, ...packed } = file.version === 1 ? fromVersion1(file) : file;
    const unpacked = <Kind extends ReelLayout>(layout: Kind): Kind => {
      return { ...layout, tracks: layout.tracks.map((track, index) => unpackTrack(track, index, shared)) };
    };
    const controls = { ...CONTROL_NAMES, ...packed.controls };
    const data = {
      ...packed,
      controls,
      timeline: unpacked(packed.timeline),
      narrow: packed.narrow && unpacked(packed.narrow),
    };
    if (isWhole(data)) return data;
  } catch {
    // A part that is missing and a part that is wrong get the same message.
  }
  throw new Error("it is damaged. Render it again.");
}

/** Version 1 is English, has no colour for what is wrong, and writes each key out in full. */
function fromVersion1({ timeline, colors, darkColors, transparent, fonts }: ReelFile): ReelFile {
  const spans: Shared["spans"] = [];
  const packKey = ({ value, ...span }: Key): unknown => [spans.push(span) - 1, value];
  const tracks = timeline.tracks.map((track) => ({ ...track, keys: track.keys && mapKeys(track.keys, packKey) }));
  return {
    transparent,
    fonts,
    timeline: { ...timeline, tracks: tracks as Track[] },
    shared: { formulas: [], spans },
    language: "en",
    controls: CONTROL_NAMES,
    colors: { ...colors, wrong: colors.ink },
    darkColors: darkColors && { ...darkColors, wrong: darkColors.ink },
  };
}

/** Also tries each shape at its first and last, so that no fault waits for the middle of a game. */
function isWhole({ timeline, narrow, colors, darkColors = colors, fonts }: ReelData): boolean {
  const { steps, shots, duration } = timeline;
  const draws = (shape: Shape): boolean => {
    const { attributes, children } = svgElement({ ...shape, data: undefined }, colors);
    return !/NaN/.test(JSON.stringify([attributes, children?.map((child) => child.attributes)]));
  };
  const isDrawable = ({ width, height, tracks }: ReelLayout): boolean =>
    width > 0 && height > 0 && tracks.every((track) => draws(track.shape) && draws(stateAt(track, steps.length)));
  return (
    duration >= 0 &&
    shots.length > 0 &&
    shots.every((shot) => steps[shot.step]) &&
    steps.every((step) => shots[step.shot] && step.start <= step.end) &&
    ROLES.every((role) => colors[role] && darkColors[role]) &&
    typeof fonts.rules === "string" &&
    typeof fonts.families === "string" &&
    isDrawable(timeline) &&
    (!narrow || (isDrawable(narrow) && narrow.heights?.length === shots.length))
  );
}

/** A function that gives a value's index in `list`, and first adds it unless an equal one is there. */
function indexer(list: unknown[]): (value: object) => number {
  const byText = new Map<string, number>();
  // A long formula may be on thousands of shapes.
  const byIdentity = new WeakMap<object, number>();
  return (value) => {
    const known = byIdentity.get(value);
    if (known !== undefined) return known;
    const text = JSON.stringify(value);
    const index = byText.get(text) ?? list.push(value) - 1;
    byText.set(text, index);
    byIdentity.set(value, index);
    return index;
  };
}

/** Ids and layers are left out, as the order of the tracks implies them. A key becomes [its span's index, value]. */
function packTrack(track: Track, indexOf: Record<keyof Shared, (value: object) => number>): unknown {
  const { id: _id, layer: _layer, formula, ...rest } = track.shape as Text;
  const shape = { ...rest, formula: formula && indexOf.formulas(formula) } as Shape;
  let earlier: number[] = [];
  const { keys, ...packed } = mapPoints({ ...track, shape }, (points) => {
    const text = packPoints(points as number[], earlier);
    earlier = points as number[];
    return text;
  });
  return { ...packed, keys: keys && mapKeys(keys, ({ value, ...span }) => [indexOf.spans(span), value]) };
}

function unpackTrack(track: Track, index: number, shared: Shared): Track {
  const shape = { ...track.shape, id: String(index) };
  if ("formula" in shape) shape.formula = shared.formulas[Number(shape.formula)];
  const unpackKey = (key: unknown): Key => {
    const [span, value] = key as [number, Key["value"]];
    return { ...shared.spans[span], value };
  };
  let earlier: number[] = [];
  return mapPoints({ ...track, shape, keys: track.keys && mapKeys(track.keys, unpackKey) }, (packed) => {
    earlier = unpackPoints(packed as string, earlier);
    return earlier;
  });
}

function mapKeys<Result>(keys: Record<string, Key[]>, convert: (key: Key) => Result): Record<string, Result[]> {
  return Object.fromEntries(Object.entries(keys).map(([property, list]) => [property, list.map(convert)]));
}

/** Converts a track's lists of points, in order of time. */
function mapPoints({ shape, keys, ...life }: Track, convert: (points: unknown) => unknown): Track {
  const track: Track = { ...life, shape };
  if ("points" in shape) track.shape = { ...shape, points: convert(shape.points) as number[] };
  if (keys) track.keys = { ...keys };
  if (track.keys?.points) track.keys.points = track.keys.points.map((key) => ({ ...key, value: convert(key.value) }));
  return track;
}
