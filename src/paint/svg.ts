// A picture as SVG markup.

import { shortHash } from "../base/bytes.js";
import { hundredths } from "../base/geometry.js";
import { colorOf } from "../picture/color.js";
import { partsOf } from "../picture/outline.js";
import type { Picture, Shape, Text } from "../picture/picture.js";
import type { Colors, Theme } from "../picture/theme.js";
import type { Font, Glyph } from "../text/font.js";
import { glyphOutlines, glyphsOf } from "../text/ink.js";
import { loadTypeface, type Typeface, typeface } from "../text/typeface.js";
import { INHERITED, pathData, type SvgElement, svgElement } from "./svg-element.js";

export interface Described {
  title?: string;
  description?: string;
  /** A tag such as "fr". */
  language?: string;
  /** Its size in print, in points. By default it has its size in pixels. */
  paper?: { width: number; height: number };
}

/**
 * Draws text as glyph outlines, since many programs ignore the fonts that an SVG holds. The text itself lies over
 * them unseen, to be searched, selected and read aloud.
 */
export class GlyphSheet {
  /** By path data. An id is a hash of that, so two pictures in one page agree on any id that they share. */
  private readonly ids = new Map<string, string>();
  /** For each font, by a glyph's number and size. A glyph with no ink has "". */
  private readonly links = new Map<Font, Map<string, string>>();

  constructor(private readonly typeface: Typeface) {}

  /** It must stand in the same SVG as the elements, which must declare `xmlns:xlink`. */
  get defs(): SvgElement {
    return {
      tag: "defs",
      attributes: {},
      children: [...this.ids].map(([d, id]) => ({ tag: "path", attributes: { id, d } })),
    };
  }

  /** All its coordinates are the picture's own, with no transform, which keeps it easy to script. */
  element(shape: Shape, colors: Colors): SvgElement {
    if (shape.kind !== "text") return svgElement(shape, colors);
    const { formula, ...words } = shape;
    const unseen = svgElement({ ...words, text: formula?.reading ?? shape.text }, colors);
    const entries = Object.entries(unseen.attributes);
    const isOuter = ([name]: string[]): boolean => name === "opacity" || name.startsWith("data-");
    unseen.attributes = {
      ...Object.fromEntries(entries.filter((entry) => !isOuter(entry))),
      "fill-opacity": "0",
      textLength: String(hundredths((formula ?? this.typeface.line(shape)).width * shape.size)),
      lengthAdjust: "spacingAndGlyphs",
    };
    const outlined = (part: Shape): SvgElement => {
      if (part.kind !== "text") return svgElement(part, colors);
      // A page may hold text that our fonts lack, so its still leaves that to the viewer's fonts.
      if (this.typeface.missing(part).length > 0) return svgElement({ ...part, opacity: 1, data: undefined }, colors);
      return { tag: "g", attributes: { fill: colorOf(part.fill ?? "ink", colors) }, children: this.glyphs(part) };
    };
    const ink = formula
      ? { tag: "g", attributes: {}, children: partsOf({ ...shape, opacity: 1 }, formula).map(outlined) }
      : outlined(shape);
    return { tag: "g", attributes: Object.fromEntries(entries.filter(isOuter)), children: [ink, unseen] };
  }

  private glyphs(text: Text): SvgElement[] {
    return glyphsOf(text, this.typeface).flatMap((glyph) => {
      const link = this.linkTo(glyph, text.size);
      if (link === "") return [];
      const [x, y] = [glyph.x, glyph.y].map((value) => String(hundredths(value)));
      return { tag: "use", attributes: { "xlink:href": link, x, y } };
    });
  }

  private linkTo({ font, id }: Glyph, size: number): string {
    const links = this.links.get(font) ?? new Map<string, string>();
    const key = `${id} ${size}`;
    let link = links.get(key);
    if (link !== undefined) return link;
    const d = pathData(glyphOutlines([{ font, id, x: 0, y: 0, cluster: 0 }], size));
    if (d !== "" && !this.ids.has(d)) this.ids.set(d, `g${shortHash(d, 10)}`);
    link = d && `#${this.ids.get(d)}`;
    this.links.set(font, links.set(key, link));
    return link;
  }
}

/** A whole SVG file. It needs no font. */
export async function svgDocument(picture: Picture, theme: Theme, about: Described = {}): Promise<string> {
  await loadTypeface(theme.font);
  return `${svgMarkup(picture, theme, about)}\n`;
}

/** One `<svg>` element. */
export function svgMarkup(
  picture: Picture,
  theme: Theme,
  { title, description, language, paper }: Described = {},
): string {
  const sheet = new GlyphSheet(typeface(theme.font));
  const shapes = picture.shapes.map((shape) => sheet.element(shape, theme.colors));
  const size = { width: String(picture.width), height: String(picture.height) };
  const textElement = (tag: string, text?: string): SvgElement[] => (text ? [{ tag, attributes: {}, text }] : []);
  const ground: SvgElement = { tag: "rect", attributes: { ...size, fill: theme.colors.background } };
  const children = [
    ...textElement("title", title),
    ...textElement("desc", description),
    sheet.defs,
    ...(theme.transparent ? [] : [ground]),
    ...shapes,
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    ...(paper ? { width: `${hundredths(paper.width)}pt`, height: `${hundredths(paper.height)}pt` } : size),
    ...(language && { lang: language }),
    viewBox: `0 0 ${size.width} ${size.height}`,
    role: "img",
    "font-family": "sans-serif",
    ...INHERITED,
  };
  return `<svg${attributeList(root)}>\n${children.map(markup).join("\n")}\n</svg>`;
}

/** Safe as text in XML and HTML, and inside double quotes. */
export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}

export function markup({ tag, attributes, text, children }: SvgElement): string {
  const inside = text === undefined ? children?.map(markup).join("") : escaped(text);
  return inside ? `<${tag}${attributeList(attributes)}>${inside}</${tag}>` : `<${tag}${attributeList(attributes)}/>`;
}

/** A value may hold a bare ">", which lets people search for data-edge="0>1" as they would type it. */
function attributeList(attributes: Record<string, string>): string {
  let list = "";
  for (const name in attributes) {
    const value = attributes[name];
    list += ` ${name}="${/[&<"]/.test(value) ? escaped(value).replaceAll("&gt;", ">") : value}"`;
  }
  return list;
}
