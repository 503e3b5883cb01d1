import type { Point } from "../base/geometry.js";

/** What a colour is for. The theme turns a role into a colour only when a picture is painted. */
export const ROLES = [
  "background",
  "ink",
  "muted",
  "faint",
  "first",
  "second",
  "node",
  "live",
  "highlight",
  "wrong",
] as const;

/**
 * `ink` is for text and lines, `muted` for lesser text and spent pieces, `faint` for rules and grids, `first` and
 * `second` for the players, `node` for nodes, `live` for what can still be played, `highlight` for a marker pen,
 * and `wrong` for a mistake or what breaks the rules.
 */
export type Role = (typeof ROLES)[number];

/** A role, or a fixed `#rrggbb` that no theme changes. */
export type Paint = Role | `#${string}`;

interface BaseShape {
  /** Unique in a picture, and the same for the same thing from frame to frame. */
  id: string;
  /** Higher layers are painted later; 0 by default. Within a layer, the order of adding decides. */
  layer?: number;
  fill?: Paint;
  stroke?: Paint;
  /** Of the stroke, in pixels. Caps and joins are round. */
  width?: number;
  dash?: number[];
  opacity?: number;
  /** Becomes `data-*` attributes in SVG, and is what a scene's `highlight` picks shapes by. */
  data?: Record<string, string>;
}

export interface Circle extends BaseShape {
  kind: "circle";
  x: number;
  y: number;
  r: number;
}

export interface Path extends BaseShape {
  kind: "path";
  /** One letter a command, as in SVG and all absolute: M and L take one point, C three and Z none. */
  commands: string;
  /** x, y, x, y, and so on. */
  points: number[];
  /** The share of its length that a pen has drawn so far; 1 by default. */
  drawn?: number;
}

/** A straight line in the `stroke` colour, with a solid head. */
export interface Arrow extends BaseShape {
  kind: "arrow";
  /** x and y of the tail, then of the head's end. */
  points: number[];
  headLength: number;
  headWidth: number;
  /** How far short of the end the tip stops, such as a node's radius. */
  setback: number;
  /** How far short of the end the line stops. By default it ends inside the head. */
  trim?: number;
}

/** One line of text in the `fill` colour; y is its baseline. */
export interface Text extends BaseShape {
  kind: "text";
  x: number;
  y: number;
  text: string;
  size: number;
  /** Which part of the line lies at x; the start by default. */
  anchor?: "start" | "middle" | "end";
  bold?: boolean;
  italic?: boolean;
  /** Of the paragraph that it stands in. By default its first letter decides, as with `dir="auto"` in HTML. */
  direction?: Direction;
  /** What is drawn in place of a `text` that holds `$…$`. It is added after a view has run. */
  formula?: Formula;
}

export type Direction = "ltr" | "rtl";

/** The size at which a formula's parts are given. */
export const FORMULA_SIZE = 1000;

/** A typeset line with maths in it. The shapes that show it share one object, so it is stored once. */
export interface Formula {
  /** In ems, from the left end of the baseline. */
  width: number;
  above: number;
  below: number;
  /** From the same point. `ink` stands for the colour of the text. */
  parts: (Path | Text)[];
  /** As Unicode text, such as "n² + 1". */
  reading: string;
}

export type Shape = Circle | Path | Arrow | Text;

/** In pixels: the least side of a card, which has `data.position`, on which a position can be made out. */
export const LEAST_LEGIBLE_CARD = 72;

/** One frame: shapes in painting order, in absolute pixels. */
export interface Picture {
  width: number;
  height: number;
  shapes: Shape[];
}

export interface NodePoint extends Point {
  name: string;
}
