// A proof pair by pair. The moves are played on one card, and the result glides to another, to be drawn as its row is.

import { type Box, centre } from "../../base/geometry.js";
import type { Entry, ProofMoment, ProofSheet } from "../../document/proof.js";
import type { Shape } from "../../picture/picture.js";
import { JUST_AFTER } from "../../picture/sample.js";
import { transformed } from "../../picture/shapes.js";
import type { Key, Track } from "../../picture/timeline.js";
import { placed, prefixed } from "../../picture/tracks.js";
import { grows, type LayoutContext } from "../context.js";
import { label } from "../figure.js";
import { Boards, shapesAt } from "./boards.js";
import { rowFrame } from "./sheet.js";

/** Between the cards, where a card is 1. */
const GAP = 0.16;
/** On a phone the cards stand one above the other, in this many times its width. */
const STACKED = 1.35;
/** Shares of the glide. What has no counterpart is carried across, and fades out or in on the way. */
const FADE_OUT = { from: 0.5, to: 0.9 };
const FADE_IN = { from: 0.3, to: 0.7 };

export async function placeMoments(
  sheet: ProofSheet,
  moments: ProofMoment[],
  box: Box,
  context: LayoutContext,
): Promise<{ tracks: Track[]; height: number }> {
  const height = grows(context) ? Math.max(box.height, STACKED * box.width) : box.height;
  const cards = cardsIn({ ...box, height });
  const boards = new Boards(sheet, context);
  const script = (entry: Entry, index: number): Track[] => {
    const first = moments.findIndex((moment) => moment.entry === entry);
    const last = moments.findLastIndex((moment) => moment.entry === entry);
    const own = prefixed(entryTracks(entry, last - first, cards, boards), `pair-${index}-`);
    return placed(own, first, last + 1 < moments.length ? last : undefined);
  };
  return { tracks: await context.typesetter.withMaths(() => sheet.entries.flatMap(script)), height };
}

/** Side by side, or in an upright box one above the other. */
function cardsIn(box: Box): Box[] {
  const side = Math.min(Math.max(box.width, box.height) / (2 + GAP), 0.94 * Math.min(box.width, box.height));
  const { x, y } = centre(box);
  return [-1, 1].map((sign) => {
    const shift = (sign * (1 + GAP) * side) / 2;
    const middle = box.width >= box.height ? { x: x + shift, y } : { x, y: y + shift };
    return { x: middle.x - side / 2, y: middle.y - side / 2, width: side, height: side };
  });
}

/** The glide is the last of its `steps`. */
function entryTracks({ row, pair }: Entry, steps: number, [card, next]: Box[], boards: Boards): Track[] {
  const still = (shapes: Shape[], from?: number): Track[] => shapes.map((shape) => ({ shape, from }));
  const [under, over] = rowFrame("row", card, row.name, true);
  const played = boards.tracks({ row, pair }, card);
  const tracks = [...still(under), ...played, ...still(over)];
  if (!pair?.to) return tracks;

  const start = steps - 1;
  const result = shapesAt(played, start);
  const redrawn = boards.redrawn({ ...pair, to: pair.to }, result, next);
  const used = new Set(redrawn.map(({ source }) => source?.id));
  const offset = { x: next.x - card.x, y: next.y - card.y };
  const back = { x: -offset.x, y: -offset.y };
  const leaving = result
    .filter((shape) => !used.has(shape.id) && (shape.opacity ?? 1) === 1)
    .map((shape) => ({ ...gliding(shape, transformed(shape, offset), start, key(0, start, FADE_OUT)), until: steps }));
  const arriving = redrawn.map(({ shape, source }) => {
    if (source && placeOf(source).length === placeOf(shape).length) return gliding(source, shape, start);
    return gliding(transformed(shape, back), { ...shape, opacity: 0 }, start, key(shape.opacity ?? 1, start, FADE_IN));
  });
  const [frame, letter] = rowFrame("row", next, pair.to.name, false);
  const middle = centre({ ...card, x: card.x + offset.x / 2, y: card.y + offset.y / 2 });
  const sign = label("equals", "=", middle.x, middle.y, 0.12 * card.width, { anchor: "middle" });
  return [
    ...tracks,
    ...prefixed(still([...frame, sign], start + JUST_AFTER), "result-"),
    ...prefixed(leaving, "leaving-"),
    ...prefixed([...arriving, ...still(letter, start + JUST_AFTER)], "result-"),
  ];
}

function placeOf(shape: Shape): number[] {
  return "points" in shape ? shape.points : [shape.x, shape.y];
}

/** `shape` goes from the place of `source` to its own, during the step after `start`. */
function gliding(source: Shape, shape: Shape, start: number, opacity?: Key[]): Track {
  const from = start + JUST_AFTER;
  const fade = opacity && { opacity };
  const points = placeOf(source);
  if ("points" in shape)
    return { shape: { ...shape, points }, from, keys: { points: key(shape.points, start), ...fade } };
  const [x, y] = points;
  return { shape: { ...shape, x, y }, from, keys: { x: key(shape.x, start), y: key(shape.y, start), ...fade } };
}

function key(value: unknown, start: number, { from, to } = { from: JUST_AFTER, to: 1 }): Key[] {
  return [{ from: start + from, to: start + to, value, ease: "smooth" }];
}
