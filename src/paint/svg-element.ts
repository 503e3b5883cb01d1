import { hundredths } from "../base/geometry.js";
import { colorOf } from "../picture/color.js";
import { ARITY, arrowOutlines, drawnOutline, originOf } from "../picture/outline.js";
import { FORMULA_SIZE, type Paint, type Shape } from "../picture/picture.js";
import { directionOf } from "../picture/runs.js";
import type { Outline } from "../picture/shapes.js";
import type { Colors } from "../picture/theme.js";

/** An SVG element before it becomes markup or a DOM node. Nothing in it is escaped. */
export interface SvgElement {
  tag: string;
  attributes: Record<string, string>;
  text?: string;
  children?: SvgElement[];
}

/** What every shape inherits from an enclosing element. */
export const INHERITED = { "stroke-linecap": "round", "stroke-linejoin": "round", direction: "ltr" };
const MIRRORED = { start: "end", middle: "middle", end: "start" };

export function svgElement(shape: Shape, colors: Colors): SvgElement {
  const color = (paint: Paint): string => colorOf(paint, colors);
  const own: Record<string, string> = {};
  for (const [name, value] of Object.entries(shape.data ?? {}))
    own[`data-${name.replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`] = value;
  if ((shape.opacity ?? 1) < 1) own.opacity = short(shape.opacity ?? 1);
  const fill = shape.fill ? color(shape.fill) : "none";
  const stroke: Record<string, string> = {};
  if (shape.stroke) {
    stroke.stroke = color(shape.stroke);
    stroke["stroke-width"] = short(shape.width ?? 1);
    if (shape.dash?.length) stroke["stroke-dasharray"] = shape.dash.map(short).join(" ");
  }
  switch (shape.kind) {
    case "circle": {
      const place = { cx: short(shape.x), cy: short(shape.y), r: short(shape.r) };
      return { tag: "circle", attributes: { ...own, ...place, fill, ...stroke } };
    }
    case "path":
      return { tag: "path", attributes: { ...own, d: pathData(drawnOutline(shape)), fill, ...stroke } };
    case "arrow": {
      const { shaft, head } = arrowOutlines(shape);
      const [x1, y1, x2, y2] = shaft.points.map(short);
      const children: SvgElement[] = [
        { tag: "line", attributes: { x1, y1, x2, y2 } },
        { tag: "path", attributes: { d: pathData(head), stroke: "none" } },
      ];
      return { tag: "g", attributes: { ...own, fill: color(shape.stroke ?? "ink"), ...stroke }, children };
    }
    case "text": {
      const { text, formula, anchor = "start" } = shape;
      const ink = color(shape.fill ?? "ink");
      if (formula) {
        const { x, y } = originOf(shape, formula);
        const transform = `translate(${short(x)} ${short(y)}) scale(${(shape.size / FORMULA_SIZE).toFixed(5)})`;
        const children = formula.parts.map((part) => svgElement(part, { ...colors, ink }));
        return { tag: "g", attributes: { ...own, transform }, children };
      }
      const place = { x: short(shape.x), y: short(shape.y), "font-size": short(shape.size) };
      const attributes: Record<string, string> = { ...own, ...place, fill: ink };
      // A shape starts at its left, but text in SVG starts where it is read from.
      const rtl = (shape.direction ?? directionOf(text)) === "rtl";
      const side = rtl ? MIRRORED[anchor] : anchor;
      if (rtl) attributes.direction = "rtl";
      if (side !== "start") attributes["text-anchor"] = side;
      if (shape.bold) attributes["font-weight"] = "bold";
      if (shape.italic) attributes["font-style"] = "italic";
      return { tag: "text", attributes, text };
    }
  }
}

export function pathData({ commands, points }: Outline): string {
  const parts: (string | number)[] = [];
  let next = 0;
  for (const command of commands) {
    parts.push(command);
    for (const end = next + ARITY[command]; next < end; next++) parts.push(hundredths(points[next]));
  }
  return parts.join(" ");
}

function short(value: number): string {
  return String(hundredths(value));
}
