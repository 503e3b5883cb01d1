import { atan2, cos, sin } from "./elementary.js";

export interface Point {
  x: number;
  y: number;
}

/** A rectangle by its top left corner. As on screen, y grows downwards. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Finer than a screen can show, and short in SVG and JSON. */
export function hundredths(pixels: number): number {
  return Math.round(pixels * 100) / 100;
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function between(from: Point, to: Point, fraction: number): Point {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The point at `length` from another, in the direction of `angle`. */
export function towards({ x, y }: Point, angle: number, length = 1): Point {
  return { x: x + length * cos(angle), y: y + length * sin(angle) };
}

export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function centre(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function inset(box: Box, across: number, down = across): Box {
  return { x: box.x + across, y: box.y + down, width: box.width - 2 * across, height: box.height - 2 * down };
}

export function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** The smallest box that holds the points. */
export function boxRound(points: readonly Point[]): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function centroid(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** The points moved, and scaled alike both ways, to be as large as `room` and `mostScale` allow, and in its middle. */
export function fittedTo(points: readonly Point[], room: Box, mostScale = Infinity): Point[] {
  const bounds = boxRound(points);
  const scale = Math.min(room.width / (bounds.width || 1e-300), room.height / (bounds.height || 1e-300), mostScale);
  const from = centre(bounds);
  const to = centre(room);
  return points.map(({ x, y }) => ({ x: to.x + (x - from.x) * scale, y: to.y + (y - from.y) * scale }));
}

/** Places with y upwards, as pixels. The two corners of `bounds` are fitted with them, and so hold the scale. */
export function placedIn(places: readonly Point[], room: Box, bounds: readonly Point[] = [], most?: number): Point[] {
  const flipped = [...places, ...bounds].map(({ x, y }) => ({ x, y: -y }));
  return fittedTo(flipped, room, most).slice(0, places.length);
}

/** Whether the segments ab and cd cross at a point inside both. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}

/** Twice the signed area of a triangle: positive if it turns from the x axis towards the y axis. */
export function sideOf(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/** How many times a closed line goes round a point, in the positive sense of `sideOf`. */
export function windingOf(ring: readonly Point[], point: Point): number {
  return ring.reduce((winding, to, index) => {
    const from = ring[(index || ring.length) - 1];
    const rise = Number(to.y > point.y) - Number(from.y > point.y);
    return winding + (rise * sideOf(from, to, point) > 0 ? rise : 0);
  }, 0);
}

/** How far along the segment ab its nearest point to `point` is, from 0 to 1. */
export function shareAlong(point: Point, a: Point, b: Point): number {
  return clamp(((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2, 0, 1);
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  const awayX = a.x + along * dx - point.x;
  const awayY = a.y + along * dy - point.y;
  return Math.sqrt(awayX * awayX + awayY * awayY);
}

/** The whole numbers from 0 up to, but without, `length`. */
export function range(length: number): number[] {
  // Several times faster than Array.from, and the rules call this at every move.
  const numbers: number[] = [];
  for (let number = 0; number <= length - 1; number++) numbers.push(number);
  return numbers;
}
