import { type Box, between, type Point } from "../base/geometry.js";
import type { Path, Shape } from "./picture.js";

export type Outline = Pick<Path, "commands" | "points">;
type PathGeometry = Outline & Pick<Path, "kind">;

/** How much of a line of text lies before its x. */
export const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 };

/** The shape scaled about the origin, and then moved by `offset`. */
export function transformed(shape: Shape, offset: Point, scale = 1): Shape {
  const copy: Record<string, unknown> = { ...shape };
  if (shape.stroke) copy.width ??= 1;
  for (const length of ["width", "r", "size", "headLength", "headWidth", "setback", "trim"]) {
    if (typeof copy[length] === "number") copy[length] *= scale;
  }
  if (shape.dash) copy.dash = shape.dash.map((length) => length * scale);
  if ("points" in shape) copy.points = shape.points.map((value, at) => value * scale + (at % 2 ? offset.y : offset.x));
  else Object.assign(copy, { x: shape.x * scale + offset.x, y: shape.y * scale + offset.y });
  return copy as unknown as Shape;
}

/** The geometry of a path through `corners`, to spread into a shape. */
export function polyline(corners: readonly Point[]): PathGeometry {
  const points = corners.flatMap(({ x, y }) => [x, y]);
  return { kind: "path", commands: `M${"L".repeat(corners.length - 1)}`, points };
}

/** Each subpath as a line through points. */
export function flattened({ commands, points }: Outline): Point[][] {
  const lines: Point[][] = [];
  let next = 0;
  const take = (): Point => ({ x: points[next++], y: points[next++] });
  for (const command of commands) {
    if (command === "M") lines.push([]);
    const line = lines[lines.length - 1];
    if (command === "C") {
      const controls = [line[line.length - 1], take(), take(), take()];
      for (const share of [0.25, 0.5, 0.75, 1]) line.push(onCurve(controls, share));
    } else line.push(command === "Z" ? line[0] : take());
  }
  return lines;
}

/** The point at a share of a Bézier curve's parameter. */
export function onCurve(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return controls[0];
  const inner = controls.slice(1).map((point, at) => between(controls[at], point, share));
  return onCurve(inner, share);
}

export function rectangle({ x, y, width, height }: Box, cornerRadius = 0): PathGeometry {
  const right = x + width;
  const bottom = y + height;
  if (cornerRadius === 0)
    return { kind: "path", commands: "MLLLZ", points: [x, y, right, y, right, bottom, x, bottom] };
  const r = Math.min(cornerRadius, width / 2, height / 2);
  // The control points of a cubic quarter circle lie this far from the corner.
  const c = r * 0.4477;
  const points = [
    [x + r, y],
    [right - r, y, right - c, y, right, y + c, right, y + r],
    [right, bottom - r, right, bottom - c, right - c, bottom, right - r, bottom],
    [x + r, bottom, x + c, bottom, x, bottom - c, x, bottom - r],
    [x, y + r, x, y + c, x + c, y, x + r, y],
  ].flat();
  return { kind: "path", commands: "MLCLCLCLCZ", points };
}
