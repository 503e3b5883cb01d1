// A position on the page: the game's board, with what the scene's layout adds to any board.
import { InputError } from "../../base/errors.js";
import { inset, range } from "../../base/geometry.js";
import type { Words } from "../../base/language.js";
import type { Outcome } from "../../base/players.js";
import { meterReadings, winningAt } from "../../document/gauges.js";
import type { Beat } from "../../formats/page/playable/beats.js";
import { type PlayData, type Start, withWritten } from "../../formats/page/playable/data.js";
import { marksOf, namingInView } from "../../formats/page/playable/highlights.js";
import type { Playable, PlayBoard } from "../../game/playable.js";
import type { Playthrough } from "../../game/playthrough.js";
import { viewBoard } from "../../game/taps.js";
import { callouts, type Note } from "../../layout/callout.js";
import type { LayoutContext } from "../../layout/context.js";
import { gaugeRows } from "../../layout/gauges.js";
import { isRegion } from "../../layout/highlight.js";
import { withNotedMarks } from "../../layout/marks.js";
import { heightOf, stacked } from "../../layout/rows.js";
import { SPACE, TEXT } from "../../layout/template.js";
import { ghostsOf } from "../../picture/ghosts.js";
import type { Text } from "../../picture/picture.js";
import { runsOf } from "../../picture/runs.js";
import type { Track } from "../../picture/timeline.js";
import { shapesById } from "../../picture/variations.js";
import { readable } from "./text.js";

/** The picture is a square of this side, scaled to the page. */
export const SIDE = 500;
const PAGE = inset({ x: 0, y: 0, width: SIDE, height: SIDE }, 10);
/** In CSS pixels. The hundredth allows for a browser's rounding. */
const LEAST_TEXT = 12.01;
/** In ems, in any system font. */
const LETTER_WIDTH = 0.6;
const LINE = 1.25;
/** A callout's lines break at a space within this many letters. */
const NOTE_LINE = /\S.{0,19}(?=\s|$)|\S+/g;

export type PagePicture = PlayBoard & { tracks: Track[] };

export interface PictureSettings {
  data: PlayData;
  start: Start;
  playable?: Playable;
  words: Words;
  labels: Start["stage"]["labels"];
  /** What a story shows at this position. */
  beat?: Beat;
  leaders: Outcome[];
  /** The size of a CSS pixel in the picture. */
  unit: number;
  isAtRest: boolean;
}

export function pictureOf(line: Playthrough, settings: PictureSettings): PagePicture {
  const { data, start, playable, words, labels, beat, leaders, unit, isAtRest } = settings;
  // Version 1 has the readings of whole texts.
  const readingOf = (text: string): string =>
    Object.hasOwn(data.readings, text) ? data.readings[text] : readable(runsOf(text), data);
  const textWidth = (text: string, size: number): number => LETTER_WIDTH * size * readingOf(text).length;
  const context = contextOf(unit, data.look, textWidth);
  const meters = start.meter ? meterReadings(line, line.states, words) : [];
  const standing = (move: number) => ({
    move,
    meter: meters[move],
    winning: winningAt({ ...line, leaders }, move, words),
  });
  const gap = SPACE.small * unit;
  const rows = gaugeRows(range(line.states.length).map(standing), PAGE.width - 2 * gap, context);
  const box = { ...PAGE, height: PAGE.height - heightOf(rows, gap) };
  const stage = { ...start.stage, labels, box, look: data.look, words, textWidth };
  const draw = playable?.board ?? viewBoard;
  const board = draw(line, { ...stage, isAtRest });

  const played = line.moves.length;
  const now = { first: played, last: played, typed: "" };
  const tried = (beat?.ghosts ?? []).map((text): Track[] => {
    const next = withWritten(line, text);
    // A curve that is played shifts the drawing, so its ghost is the way that the board would offer.
    if (line.game.ghostsTangle)
      return board
        .marks(next.moves.slice(-1))
        .map((shape) => ({ shape: { ...shape, dash: undefined }, from: played + 1 }));
    return draw(next, stage).tracks;
  });
  const ghosts = ghostsOf(tried, played, line.movers[played], shapesById(board.tracks, played));
  const view = [...board.tracks, ...ghosts.map((shape) => ({ shape, from: played }))];
  const highlight = [...(start.highlight ?? []), ...(beat?.highlight ?? []).map((one) => ({ ...one, at: now }))];
  const halos = marksOf(view, line, { ...start, highlight }, unit, (error) => {
    // What a highlight names may come later, or never in this game.
    if (!(error instanceof InputError)) throw error;
  });
  const noteIn = (text: string, style?: Partial<Text>): Note => noteOf(readingOf(text), TEXT.status * unit, style);
  const noted = halos.flatMap((halo) => (halo.text ? { ...halo, note: noteIn(halo.text) } : []));
  const highlighted = [
    ...view.filter(isRegion),
    ...halos.flatMap(({ targets }) => targets.flat()),
    ...view.filter((track) => !isRegion(track)),
    ...callouts(noted, view, played, box, context).tracks,
  ];
  const marks = (beat?.marks ?? []).map((mark) => {
    const { text, color = "live" } = mark;
    return { mark, ...now, note: text === undefined ? undefined : noteIn(text, { fill: color, bold: true }) };
  });
  const all = [
    ...withNotedMarks(highlighted, marks, box, namingInView(view, line, start.stage), context),
    ...stacked(rows, box, box.y + box.height, gap),
  ];
  return { ...board, tracks: all.map((track) => legible(track, readingOf, LEAST_TEXT * unit)) };
}

/** A text keeps to `least` in size, and has its formulas in Unicode, through all its changes. */
function legible(track: Track, readingOf: (text: string) => string, least: number): Track {
  const { shape, keys = {} } = track;
  if (shape.kind !== "text") return track;
  const text = (keys.text ?? []).map((key) => ({ ...key, value: readingOf(String(key.value)) }));
  const size = (keys.size ?? []).map((key) => ({ ...key, value: key.value && Math.max(Number(key.value), least) }));
  return {
    ...track,
    shape: { ...shape, text: readingOf(shape.text), size: shape.size && Math.max(shape.size, least) },
    keys: { ...keys, text, size },
  };
}

/** A page carries no fonts. Gauges and callouts only measure their text, so they get a typeface of plain boxes. */
function contextOf(unit: number, look: PlayData["look"], width: (text: string, size: number) => number): LayoutContext {
  const line = (text: Text) => {
    const ems = width(text.text, 1);
    const font = { bounds: () => ({ x: 0, y: -0.8, width: ems, height: 1 }) };
    return { width: ems, glyphs: [{ font, x: 0, y: 0 }] };
  };
  return { unit, look, typesetter: { typeface: { width, line } } } as unknown as LayoutContext;
}

function noteOf(text: string, size: number, own?: Partial<Text>): Note {
  const lines = text.match(NOTE_LINE) ?? [];
  const width = LETTER_WIDTH * size * Math.max(...lines.map(({ length }) => length));
  const style = { kind: "text", x: width / 2, size, anchor: "middle", fill: "ink", data: { part: "callout" } } as const;
  const shapes = lines.map((text, row) => ({
    ...style,
    ...own,
    id: `text-${row}`,
    text,
    y: (row * LINE + 0.95) * size,
  }));
  return { width, height: lines.length * LINE * size, shapes };
}
