// The arrows, circles and words that a story draws on a board. One that stands on a node follows it.

import { cos, sin } from "../base/elementary.js";
import { InputError } from "../base/errors.js";
import { type Box, bearing, centre, clamp, distance, hundredths, inset, type Point, range } from "../base/geometry.js";
import { pointsOfMark } from "../document/marks.js";
import type { TimedMark } from "../document/slide.js";
import { isPartOf, type Naming, thingNamed, whyAbsent } from "../game/things.js";
import { boxAt, nodeLabel, scaled } from "../picture/label-spots.js";
import { labelPlacer } from "../picture/labels.js";
import type { Path, Shape } from "../picture/picture.js";
import { shapeAt } from "../picture/sample.js";
import { rectangle, transformed } from "../picture/shapes.js";
import type { Cue, Track } from "../picture/timeline.js";
import type { MarkPoint } from "../scene/fields/marks.js";
import { boundsOf } from "../text/ink.js";
import { following, inkOf, type Note, noteOf } from "./callout.js";
import type { LayoutContext } from "./context.js";

/** A point, with how far the node that stands there reaches. */
type Anchor = Point & { radius: number };

type NotedMark = TimedMark & { note?: Note };

const DATA = { part: "mark" };
/** The game's own ink shows through an arrow or a circle. */
const OPACITY = 0.72;
/** In widths of an arrow's shaft. */
const HEAD = { length: 2.5, width: 3.1 };
const RING = { width: 0.5, gap: 0.8, alone: 2.6 };

/** The board with its marks. Cue k of the tracks is at step k. */
export async function withMarks(
  board: Track[],
  marks: readonly TimedMark[],
  box: Box,
  naming: Naming,
  context: LayoutContext,
): Promise<Track[]> {
  const noted: NotedMark[] = [];
  for (const timed of marks) {
    const { text, color = "live" } = timed.mark;
    const field = `${timed.place?.() ?? ""}draw's text`;
    const note = text === undefined ? undefined : await noteOf(text, box, context, { fill: color, bold: true }, field);
    noted.push({ ...timed, note });
  }
  return withNotedMarks(board, noted, box, naming, context);
}

/** The same, once their words have been set. */
export function withNotedMarks(
  board: Track[],
  marks: readonly NotedMark[],
  box: Box,
  naming: Naming,
  context: LayoutContext,
): Track[] {
  if (marks.length === 0) return board;
  const pen = clamp(Math.min(box.width, box.height) / 36, 3, 11 * context.unit);
  const drawn: Track[] = [];
  // Words come last, to keep off the other marks.
  const hasText = ({ mark }: TimedMark): number => Number(mark.text !== undefined);
  for (const timed of marks.toSorted((a, b) => hasText(a) - hasText(b))) {
    const { mark, first, last, note } = timed;
    const anchors = pointsOfMark(mark).map((point) => anchorOf(point, timed, board, box, naming, context));
    // In greys, a black arrow would hide an edge under it.
    const color = mark.color ?? (context.look.dashSecond ? "second" : "live");
    let draw: (points: Anchor[]) => Shape[];
    if (mark.arrow) draw = ([from, to]) => [{ ...arrow(from, to, pen), fill: color, opacity: OPACITY }];
    else if (!note) draw = ([at]) => [{ ...ring(at, pen), stroke: color, opacity: OPACITY }];
    else {
      const shapes = [...board, ...drawn].flatMap((track) => shapeAt(track, last) ?? []);
      const boxFor = noteBox(note, anchors[0](last), shapes, box, context);
      draw = ([at]) => written(note, boxFor(at), context.unit);
    }
    const shapesAt = (cue: Cue): Shape[] | undefined => {
      const points = anchors.flatMap((anchor) => anchor(cue) ?? []);
      return points.length === anchors.length ? draw(points) : undefined;
    };
    drawn.push(...following(shapesAt, first, last));
  }
  const named = drawn.map((track, index) => ({ ...track, shape: { ...track.shape, id: `mark-${index}`, data: DATA } }));
  // The board's labels stay on top, to be read.
  return board.toSpliced(board.findLastIndex(({ shape }) => shape.kind !== "text") + 1, 0, ...named);
}

/** Where a point is at each cue. Undefined while its node is not on the board. */
function anchorOf(
  point: MarkPoint,
  { first, last, place }: TimedMark,
  board: readonly Track[],
  box: Box,
  naming: Naming,
  { typesetter }: LayoutContext,
): (cue: Cue) => Anchor | undefined {
  if (typeof point !== "string") {
    return () => ({ x: box.x + point.x * box.width, y: box.y + (1 - point.y) * box.height, radius: 0 });
  }
  const thing = thingNamed("node", point, naming);
  const tracks = board.filter(
    ({ shape, from = 0, until = Infinity }) => from <= last && until > first - 1 && isPartOf(shape.data, thing),
  );
  const anchorAt = (cue: Cue): Anchor | undefined => {
    const [shape] = tracks.flatMap((track) => shapeAt(track, cue) ?? []);
    const bounds = shape && boundsOf(shape, typesetter.typeface);
    return bounds && { ...centre(bounds), radius: Math.max(bounds.width, bounds.height) / 2 };
  };
  if (range(last - first + 1).some((step) => anchorAt(first + step))) return anchorAt;
  throw new InputError(`${place?.() ?? ""}draw: ${whyAbsent("node", point, `at step ${last}`, naming)}`);
}

/** One outline, so that its head and shaft do not show through each other. A short one is small all over. */
function arrow(from: Anchor, to: Anchor, pen: number): Path {
  const whole = distance(from, to);
  const [start, setback] = [from, to].map(({ radius }) => Math.min(radius && radius + 0.35 * pen, 0.3 * whole));
  const tip = whole - setback;
  const width = Math.min(pen, (tip - start) / (HEAD.length + 1.5));
  const half = width / 2;
  const neck = tip - HEAD.length * width;
  const barb = (HEAD.width * width) / 2;
  // As [along, across]. The last three points round the tail.
  const outline = [
    [start + half, -half],
    [neck, -half],
    [neck, -barb],
    [tip, 0],
    [neck, barb],
    [neck, half],
    [start + half, half],
    [start - half / 3, half],
    [start - half / 3, -half],
    [start + half, -half],
  ];
  const angle = bearing(from, to);
  const points = outline.flatMap(([along, across]) => [
    from.x + along * cos(angle) - across * sin(angle),
    from.y + along * sin(angle) + across * cos(angle),
  ]);
  return { kind: "path", id: "arrow", commands: "MLLLLLLCZ", points: points.map(hundredths) };
}

function ring({ x, y, radius }: Anchor, pen: number): Shape {
  const r = hundredths(radius > 0 ? radius + RING.gap * pen : RING.alone * pen);
  return { kind: "circle", id: "ring", x: hundredths(x), y: hundredths(y), r, width: hundredths(RING.width * pen) };
}

/** A note is centred on a point. Beside a node, it takes the side that has most room among `shapes`. */
function noteBox(
  note: Note,
  anchor: Anchor | undefined,
  shapes: readonly Shape[],
  room: Box,
  context: LayoutContext,
): (at: Anchor) => Box {
  if (!anchor?.radius) return (at) => keptInside(boxAt(at, note), room);
  const size = 20 * context.unit;
  const angle = bearing(centre(room), anchor);
  const labelAt = (at: Anchor) => nodeLabel(0, { ...at, angle, leeway: 2 * size }, scaled(note, 1 / size), size);
  const [{ choice, box }] = labelPlacer()([labelAt(anchor)], inkOf(shapes, room, context));
  return (at) => keptInside(labelAt(at).spot(choice, size)?.box ?? box, room);
}

function keptInside(box: Box, room: Box): Box {
  const x = clamp(box.x, room.x, room.x + room.width - box.width);
  const y = clamp(box.y, room.y, room.y + room.height - box.height);
  return { ...box, x: hundredths(x), y: hundredths(y) };
}

/** On a patch of the background, as it may lie over ink. */
function written(note: Note, box: Box, unit: number): Shape[] {
  const patch: Path = { ...rectangle(inset(box, -2 * unit, 2 * unit), 4 * unit), id: "patch", fill: "background" };
  return [{ ...patch, opacity: 0.8 }, ...note.shapes.map((shape) => transformed(shape, box))];
}
