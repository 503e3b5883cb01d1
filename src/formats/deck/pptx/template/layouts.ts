// A template's layouts, each with all that it inherits from its master and its theme. Lengths are in EMU.

import { InputError } from "../../../../base/errors.js";
import { type Box, union } from "../../../../base/geometry.js";
import type { Size } from "../../../../base/values.js";
import { linked, type Part, rootOf } from "../package.js";
import {
  attribute,
  boxIn,
  child,
  childrenOf,
  type Element,
  EMU,
  flagIn,
  linkIn,
  nameOf,
  numberIn,
  roleOf,
  shareIn,
  stretched,
} from "../xml.js";
import { mend } from "./mend.js";

/** A part, parsed. */
export interface Sheet {
  part: Part;
  root: Element;
}

export interface SlideLayout extends Sheet {
  /** Such as "twoObj". A layout of the user's own has none. */
  type?: string;
  master: Sheet;
  theme: Sheet;
  /** Read on demand, as a template may have hundreds of layouts. */
  placeholders(): Placeholder[];
}

export interface Placeholder {
  /** "obj" takes anything, and "body" only text. */
  type: string;
  /** The attributes by which a slide's shape takes its place. Absent for a box that is not in the layout. */
  key?: string;
  box: Box;
  /** Within its margins. */
  inner: Box;
  /** Its text is turned, or in several columns. */
  isUnusual: boolean;
  isAtTop: boolean;
  /** Its box grows with its text, so its height says little. */
  grows: boolean;
  /** The slide must give its box, which it cannot inherit. */
  isMoved?: boolean;
  /** The first three. */
  levels: Level[];
  /** The layout's shape, and the master's. */
  shapes: Element[];
}

/** The style of one level of a list. */
export interface Level {
  points: number;
  bold: boolean;
  capitals: boolean;
  font: string;
  /** An `a:solidFill` and an `a:latin`. */
  fill?: Element;
  face?: Element;
  isCentred: boolean;
  isRightToLeft: boolean;
  hasBullet: boolean;
  margin: number;
  /** In points: from one line to the next, and between paragraphs. */
  pitch: number;
  spacing: number;
}

/** In ems, at single spacing. */
const LINE = 1.2;
const LEAST_SIDE = EMU.inch;
const BULLET = /^bu(None|Char|Blip|AutoNum)$/;

export function slideSizeIn(presentation: Element): Size {
  const [width = 0, height = 0] = ["cx", "cy"].map((side) => numberIn(side, child(presentation, "sldSz")));
  if (Math.min(width, height) >= LEAST_SIDE) return { width, height };
  throw new InputError("it is damaged: it gives its slides no size.");
}

/** In the order of PowerPoint's own list. */
export function layoutsIn(presentation: Sheet): SlideLayout[] {
  return listedIn(presentation, "sldMasterIdLst").flatMap((master) => {
    const part = linked(master.part, "theme");
    if (!part) throw new InputError(`it is damaged: ${master.part.name} has no theme.`);
    const theme = { part, root: rootOf(part) };
    const layouts = listedIn(master, "sldLayoutIdLst");
    const isLibreOffice = !child(master.root, "txStyles");
    // Its version 7 makes up a dozen layouts for each master, all in the boxes and styles of one of them.
    const isMadeUp = isLibreOffice && layouts.length > 1;
    mend(master.part, master.root, master.root, isLibreOffice);
    return layouts.map((sheet) => {
      mend(sheet.part, sheet.root, master.root, isLibreOffice && !isMadeUp);
      const layout = { ...sheet, type: attribute("type", sheet.root), master, theme };
      let known: Placeholder[] | undefined;
      const placeholders = (): Placeholder[] => {
        known ??= placeholderShapes(sheet).map((shape) => placeholderOf(shape, layout));
        return isMadeUp ? inMastersBoxes(known, layout) : known;
      };
      return { ...layout, placeholders };
    });
  });
}

function inMastersBoxes(placeholders: Placeholder[], layout: Pick<SlideLayout, "master" | "theme">): Placeholder[] {
  return placeholders.map((place) => {
    const family = familyOf(place.shapes[0]);
    const own = placeholderShapes(layout.master).find((shape) => familyOf(shape) === family);
    const alike = placeholders.filter(({ shapes }) => familyOf(shapes[0]) === family).map(({ box }) => box);
    return own ? moved(place, stretched(place.box, alike.reduce(union), boxIn(child(own, "spPr/xfrm")))) : place;
  });
}

function listedIn({ part, root }: Sheet, list: string): Sheet[] {
  return childrenOf(child(root, list)).map((entry) => {
    const listed = linked(part, linkIn(entry));
    if (listed) return { part: listed, root: rootOf(listed) };
    throw new InputError(`it is damaged: ${part.name} lists a part that is missing.`);
  });
}

function placeholderShapes({ root }: Sheet): Element[] {
  return childrenOf(child(root, "cSld/spTree"), "sp").filter(roleOf);
}

/** The type of the master's placeholder from which one of this type inherits. */
function familyOf(shape: Element | undefined): string {
  const type = attribute("type", roleOf(shape)) ?? "obj";
  return /^(title|ctrTitle)$/.test(type) ? "title" : /^(dt|ftr|sldNum|hdr)$/.test(type) ? type : "body";
}

/** With no shape, it is the master's body. */
export function placeholderOf(
  shape: Element | undefined,
  { master, theme }: Pick<SlideLayout, "master" | "theme">,
): Placeholder {
  const family = familyOf(shape);
  const shapes = [shape ?? [], placeholderShapes(master).find((one) => familyOf(one) === family) ?? []].flat();
  const transform = shapes.map((one) => child(one, "spPr/xfrm")).find(Boolean);
  const box = boxIn(transform);
  const bodies = shapes.map((one) => child(one, "txBody/bodyPr"));
  const [left, right] = ["lIns", "rIns"].map((side) => numberIn(side, ...bodies) ?? EMU.inch / 10);
  const [top, bottom] = ["tIns", "bIns"].map((side) => numberIn(side, ...bodies) ?? EMU.inch / 20);
  const lists = [...shapes.map((one) => child(one, "txBody/lstStyle")), child(master.root, `txStyles/${family}Style`)];
  const role = roleOf(shape);
  const key = ["type", "sz", "idx"].flatMap((name) => {
    const value = attribute(name, role);
    return value && /^\w+$/.test(value) ? `${name}="${value}"` : [];
  });
  return {
    type: attribute("type", role) ?? "obj",
    key: role && (key.join(" ") || 'type="obj"'),
    box,
    inner: { x: box.x + left, y: box.y + top, width: box.width - left - right, height: box.height - top - bottom },
    isUnusual:
      (attribute("vert", ...bodies) ?? "horz") !== "horz" ||
      Boolean(numberIn("rot", transform)) ||
      (numberIn("numCol", ...bodies) ?? 1) > 1,
    isAtTop: (attribute("anchor", ...bodies) ?? "t") === "t",
    grows: bodies.flatMap((body) => childrenOf(body)).some((fit) => nameOf(fit) === "spAutoFit"),
    levels: [1, 2, 3].map((level) =>
      levelOf(
        lists.map((list) => child(list, `lvl${level}pPr`)),
        theme,
      ),
    ),
    shapes,
    // With no index, a slide cannot say which of several it means.
    isMoved: family === "body" && !attribute("idx", role),
  };
}

/** The same placeholder, with its margins, in another box. */
export function moved(place: Placeholder, box: Box): Placeholder {
  const { box: from, inner } = place;
  const x = box.x + inner.x - from.x;
  const y = box.y + inner.y - from.y;
  const width = box.width + inner.width - from.width;
  const height = box.height + inner.height - from.height;
  return { ...place, box, inner: { x, y, width, height }, isMoved: true };
}

function levelOf(styles: (Element | undefined)[], theme: Sheet): Level {
  const inherited = (path: string): Element | undefined => styles.map((style) => child(style, path)).find(Boolean);
  const runs = styles.map((style) => child(style, "defRPr"));
  const points = Math.max(1, (numberIn("sz", ...runs) ?? 1800) / 100);
  const distance = (name: string, usual: number): number => {
    const exact = numberIn("val", child(inherited(name), "spcPts"));
    return exact === undefined ? LINE * points * shareIn("val", child(inherited(name), "spcPct"), usual) : exact / 100;
  };
  const face = inherited("defRPr/latin");
  const name = attribute("typeface", face) ?? "+mn-lt";
  const scheme = { "+mj-lt": "majorFont", "+mn-lt": "minorFont" }[name];
  const bullet = styles.flatMap((style) => childrenOf(style)).find((one) => BULLET.test(nameOf(one)));
  return {
    points,
    bold: flagIn("b", ...runs) ?? false,
    capitals: (attribute("cap", ...runs) ?? "none") !== "none",
    font: attribute("typeface", child(theme.root, `themeElements/fontScheme/${scheme}/latin`)) ?? name,
    fill: inherited("defRPr/solidFill"),
    face,
    isCentred: attribute("algn", ...styles) === "ctr",
    isRightToLeft: flagIn("rtl", ...styles) ?? false,
    hasBullet: /^bu(Char|Blip)$/.test(nameOf(bullet)),
    margin: numberIn("marL", ...styles) ?? 0,
    pitch: distance("lnSpc", 1),
    spacing: distance("spcBef", 0) + distance("spcAft", 0),
  };
}
