// Where the parts of a slide go, and in what size. A template is data, and one layout serves them all.

import { pow } from "../base/elementary.js";
import type { Size } from "../base/values.js";
import type { Look } from "../picture/theme.js";

export interface Template extends Size {
  look: Look;
  /** In pixels: 1 in a picture of 640 by 480. Sizes of text and gaps are multiples of it. */
  unit: number;
  /** In pixels. A figure drops detail rather than set it smaller. */
  leastText: number;
  /** In pixels. A slide's own `margin` replaces it, unless it is fixed. */
  margin: { x: number; y: number; fixed?: boolean };
  /** In units: a title, a title card's title, and text that stands alone or beside a picture. */
  sizes: { title: number; cover: number; text: number; beside: number };
  /** The share of the width that stays empty on each side of text that stands alone. */
  textIndent: number;
  /** Panels in a row. By default the slide decides, or else the room. */
  columns?: number;
  /** In units, between a few panels. */
  panelGap: number;
  /**
   * Where it is given, `height` is only the least. Text then keeps its size and stands above the picture, and a slide
   * grows until each board or figure is this share of its width high.
   */
  leastPicture?: number;
  /** For a deck that places the parts of a slide itself: the room that it has for them, on each slide. */
  frames?: Frames[];
}

/** Each part is laid out from its own corner. A title that has no frame is part of the picture. */
export interface Frames {
  title?: TextFrame;
  text?: TextFrame;
  picture?: Size;
}

export interface TextFrame extends Size {
  /** Of its text, unless that must shrink. */
  size: number;
  isAtTop: boolean;
}

/** Sizes of text, in units. The author's own words are the largest, and what we generate is the smallest. */
export const TEXT = { caption: 22, panel: 18, plain: 16, status: 16, small: 14 };

/** Gaps and margins, in units. */
export const SPACE = { small: 8, medium: 16, large: 24 };

/** On a phone of this width the unit is 1, and a figure's text is at least this size: 12 pixels where it is 320 wide. */
const PHONE = { width: 340, leastText: 13, aspect: 1.15 };

/** Small pictures keep their text larger than in proportion, so that it can still be read. */
export function unitFor(width: number, height: number): number {
  const scale = Math.min(width / 640, height / 480);
  return Math.round(100 * (scale < 1 ? pow(scale, 0.7) : scale)) / 100;
}

/** A picture of a fixed size. One as wide as a deck's slide has room for a larger title and wider margins. */
export function screenTemplate({ width, height }: Size, look: Look): Template {
  const unit = unitFor(width, height);
  const own = width >= 1.7 * height ? { title: 26, beside: 21, margin: 40 } : { title: 21, beside: 18, margin: 24 };
  return {
    width,
    height,
    look,
    unit,
    leastText: Math.min(10, 16 * unit),
    margin: look.plain ? { x: 16 * unit, y: 12 * unit } : { x: own.margin * unit, y: 20 * unit },
    sizes: { title: look.plain ? 18 : own.title, cover: 40, text: 22, beside: own.beside },
    textIndent: 0.05,
    panelGap: 2 * SPACE.large,
  };
}

export function phoneTemplate(width: number, look: Look): Template {
  const unit = width / PHONE.width;
  return {
    width,
    height: Math.round(width * PHONE.aspect),
    look,
    unit,
    leastText: PHONE.leastText * unit,
    margin: { x: SPACE.small * unit, y: SPACE.medium * unit, fixed: true },
    sizes: { title: look.plain ? 18 : 21, cover: 32, text: 16, beside: 16 },
    textIndent: 0,
    columns: 1,
    panelGap: SPACE.medium,
    leastPicture: 0.8,
  };
}

/** With next to no margin: for a figure in a paper, or a cell of a handout. */
export function tightTemplate(size: Size, look: Look): Template {
  return { ...screenTemplate(size, look), margin: { x: 2, y: 2, fixed: true } };
}

/** The size of picture whose margins and one-line title leave about `body` free. */
export function sizeAround(body: Size): Size {
  const unit = unitFor(body.width, body.height);
  return { width: Math.round(body.width + 2 * SPACE.large * unit), height: Math.round(body.height + 84 * unit) };
}
