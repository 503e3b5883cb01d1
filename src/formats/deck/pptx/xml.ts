// Reading DrawingML, and the pieces of it that every part needs. Elements go by their local names, as prefixes vary.

import { XmlElement as Element, XmlText } from "@rgrove/parse-xml";
import type { Box } from "../../../base/geometry.js";
import { escaped } from "../../../paint/svg.js";

export { Element };

export const EMU = { inch: 914_400, point: 12_700 };
export const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
export const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006/main";
export const NAMESPACES = `xmlns:a="${DRAWING}" xmlns:r="${RELATIONSHIPS}" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"`;

export function nameOf(element: Element | undefined): string {
  return element ? element.name.slice(element.name.indexOf(":") + 1) : "";
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const matches = (node: unknown): node is Element => node instanceof Element && (!name || nameOf(node) === name);
  return parent?.children.filter(matches) ?? [];
}

export function parentOf({ parent }: Element): Element {
  return parent as Element;
}

/** The first element at a path such as "spPr/xfrm". */
export function child(parent: Element | undefined, path: string): Element | undefined {
  return path.split("/").reduce((element, name) => childrenOf(element, name).at(0), parent);
}

export function descendants(parent: Element | undefined, name?: string, found: Element[] = []): Element[] {
  for (const node of parent?.children ?? []) {
    if (!(node instanceof Element)) continue;
    if (!name || nameOf(node) === name) found.push(node);
    descendants(node, name, found);
  }
  return found;
}

/** From the first of `elements` that has it, as each inherits from the next. */
export function attribute(name: string, ...elements: (Element | undefined)[]): string | undefined {
  return elements.find((element) => element?.attributes[name] !== undefined)?.attributes[name];
}

/** The id of a link, as in `r:id`. */
export function linkIn(element: Element | undefined, name = "id"): string | undefined {
  for (const key in element?.attributes) if (key.endsWith(`:${name}`)) return element?.attributes[key];
  return undefined;
}

/** It can stand in any part of ours, as it declares the other namespaces that it may need. */
export function xmlOf(element: Element | undefined): string {
  if (!element) return "";
  const attributes = { ...element.attributes };
  for (let outer = element.parent; outer instanceof Element; outer = outer.parent) {
    for (const [name, value] of Object.entries(outer.attributes))
      if (name.startsWith("xmlns") && !NAMESPACES.includes(`${name}="${value}"`)) attributes[name] ??= value;
  }
  return written(element, attributes);
}

function written(element: Element, attributes = element.attributes): string {
  let xml = `<${element.name}`;
  for (const name in attributes) xml += ` ${name}="${escaped(attributes[name]).replaceAll("\n", "&#10;")}"`;
  if (element.children.length === 0) return `${xml}/>`;
  xml += ">";
  for (const node of element.children)
    xml += node instanceof Element ? written(node) : node instanceof XmlText ? escaped(node.text) : "";
  return `${xml}</${element.name}>`;
}

export function numberIn(name: string, ...elements: (Element | undefined)[]): number | undefined {
  const text = attribute(name, ...elements) ?? "";
  // A share is in thousandths of a per cent, unless it has the sign.
  const value = Number.parseFloat(text) * (text.endsWith("%") ? 1000 : 1);
  return Number.isFinite(value) ? value : undefined;
}

/** 1 for 100%. */
export function shareIn(name: string, element: Element | undefined, usual = 0): number {
  return (numberIn(name, element) ?? usual * 100_000) / 100_000;
}

export function flagIn(name: string, ...elements: (Element | undefined)[]): boolean | undefined {
  const text = attribute(name, ...elements);
  return text === undefined ? undefined : text === "1" || text === "true";
}

/** The `p:ph` of a shape that is a placeholder. */
export function roleOf(shape: Element | undefined): Element | undefined {
  return child(childrenOf(shape)[0], "nvPr/ph");
}

export function boxIn(transform: Element | undefined, corner = "off", sides = "ext"): Box {
  const value = (element: string, name: string): number => numberIn(name, child(transform, element)) ?? 0;
  return { x: value(corner, "x"), y: value(corner, "y"), width: value(sides, "cx"), height: value(sides, "cy") };
}

/** Where `box` comes to lie when `from` is stretched over `to`. */
export function stretched(box: Box, from: Box, to: Box): Box {
  const across = to.width / (from.width || 1);
  const down = to.height / (from.height || 1);
  const x = to.x + (box.x - from.x) * across;
  const y = to.y + (box.y - from.y) * down;
  return { x, y, width: box.width * across, height: box.height * down };
}

export function transformXml(box: Box, namespace: "a" | "p" = "a"): string {
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
  return `<${namespace}:xfrm><a:off x="${x}" y="${y}"/><a:ext cx="${width}" cy="${height}"/></${namespace}:xfrm>`;
}

export function rectangleXml(box: Box): string {
  return `${transformXml(box)}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>`;
}

export function schemeFill(color: string): string {
  return `<a:solidFill><a:schemeClr val="${color}"/></a:solidFill>`;
}

export interface ShapeXml {
  id: number;
  name: string;
  /** The attributes of its `p:ph`. Without them it stands free. */
  placeholder?: string;
  /** Without one it lies where its layout says. */
  box?: Box;
  /** The content of its `p:txBody`. */
  text?: string;
}

export function shapeXml({ id, name, placeholder, box, text }: ShapeXml): string {
  const kind = placeholder ? '<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>' : '<p:cNvSpPr txBox="1"/>';
  return (
    `<p:sp><p:nvSpPr><p:cNvPr id="${id}" name="${name}"/>${kind}${roleXml(placeholder)}</p:nvSpPr>` +
    `<p:spPr>${box ? rectangleXml(box) : ""}</p:spPr>${text ? `<p:txBody>${text}</p:txBody>` : ""}</p:sp>`
  );
}

export function roleXml(placeholder?: string): string {
  return placeholder ? `<p:nvPr><p:ph ${placeholder}/></p:nvPr>` : "<p:nvPr/>";
}

/** The shapes of a slide, a layout or a master. Their ids start at 2. */
export function treeXml(shapes: readonly string[]): string {
  const group = '<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>';
  return `<p:spTree>${group}${shapes.join("")}</p:spTree>`;
}
