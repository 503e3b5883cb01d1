import type { Box, Point } from "../base/geometry.js";
import type { Words } from "../base/language.js";
import type { Arrow, Circle, Path, Shape, Text } from "../picture/picture.js";
import type { Ease } from "../picture/sample.js";
import type { Look } from "../picture/theme.js";

/** New values for some of a shape's properties. */
export type Changes = Partial<
  Omit<Circle, "id" | "kind"> & Omit<Path, "kind"> & Omit<Arrow, "kind"> & Omit<Text, "kind">
>;

/** A part of one move, from 0 at its start to 1 at its end. By default all of it, eased smoothly. */
export interface Span {
  from?: number;
  to?: number;
  ease?: Ease;
}

/**
 * What happens during one move. `at` is a share of the move, 0 by default. Whatever happens at 0 shows only once
 * the move has begun, and whatever happens at 1 is part of the position after it.
 */
export interface Beat {
  add(shape: Shape, at?: number): void;
  remove(id: string, at?: number): void;
  set(id: string, changes: Changes, at?: number): void;
  /** Numbers, and lists of numbers of equal length, glide to their new values. Anything else switches at the end. */
  tween(id: string, changes: Changes, span?: Span): void;
}

/** Where a game's view draws. It counts in moves, never in seconds, so that any timing can be laid over it. */
export interface Stage {
  /** `{ x, y, width, height }` in pixels, with y downwards. All ink must stay inside it. */
  readonly box: Box;
  /** The theme's `nodeScale`, `lineScale`, `dashSecond` and `plain`, and the scene's `textScale`. */
  readonly look: Look;
  /** Whether to number the nodes. */
  readonly labels: boolean;
  /** One of the game's `layouts`. */
  readonly layout: string;
  /** For generated text, in the scene's language. */
  readonly words: Words;
  /** The scene's names for the nodes, in order. A name may be maths. */
  readonly names?: readonly string[];
  /** Whether to label the edges, or their labels in order. */
  readonly edgeLabels?: boolean | readonly string[];
  /** Where the scene puts the nodes, in order, in any units. y grows upwards, as in maths. */
  readonly places?: readonly Point[];
  /** Two opposite corners of the box, in the units of `places`. Without them, the places fill it. */
  readonly bounds?: readonly Point[];
  /** Whether to draw the regions. Unpainted ones are there only for a highlight to pick. */
  readonly regions?: "shaded" | "unpainted";
  /** After this move nothing may shift, so that each later position differs only by its move. */
  readonly steadyFrom?: number;
  /** The width of a text shape, in pixels. */
  textWidth(text: string, size: number, bold?: boolean): number;
  /** Where labels follow the position: makes the text shape `id` that label, and gives its widest text. */
  label(kind: "node" | "edge", index: number, id: string): string | undefined;
  /** Adds a shape to the opening position. */
  add(shape: Shape): void;
  /** Move 1 is the first. Script the changes to any one property of a shape in the order in which they happen. */
  move(number: number): Beat;
}
