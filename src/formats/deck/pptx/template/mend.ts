// Puts right what would be wrong in a deck, in a master or a layout.

import { range } from "../../../../base/geometry.js";
import { type Part, rewrite } from "../package.js";
import {
  child,
  childrenOf,
  DRAWING,
  descendants,
  Element,
  linkIn,
  nameOf,
  numberIn,
  parentOf,
  roleOf,
  shareIn,
} from "../xml.js";

/** `master` is the root of its master, or its own. */
export function mend(part: Part, root: Element, master: Element, hasSampleStyles: boolean): void {
  const styled = hasSampleStyles && stylesFromSamples(root);
  const elements = descendants(root);
  const named = (name: string): Element[] => elements.filter((element) => nameOf(element) === name);
  const changes = [
    dropLostLinks(elements, part),
    renumberRepeatedIds(named("cNvPr")),
    sizeBullets(named("buSzPct"), master),
  ];
  if (!styled && !changes.includes(true)) return;
  root.attributes["xmlns:a"] ??= DRAWING;
  rewrite(part, root);
}

/** LibreOffice styles only a placeholder's sample text, from which a slide inherits nothing. */
function stylesFromSamples(root: Element): boolean {
  const bodies = childrenOf(child(root, "cSld/spTree"))
    .filter(roleOf)
    .flatMap((shape) => child(shape, "txBody") ?? [])
    .filter((body) => childrenOf(child(body, "lstStyle")).length === 0);
  for (const body of bodies) {
    const paragraphs = childrenOf(body, "p");
    const styles = range(9).flatMap((level) => {
      const sample = paragraphs.find((paragraph) => (numberIn("lvl", child(paragraph, "pPr")) ?? 0) === level);
      const run = copyAs("defRPr", child(sample, "r/rPr") ?? child(sample, "fld/rPr") ?? child(sample, "endParaRPr"));
      return sample ? copyAs(`lvl${level + 1}pPr`, child(sample, "pPr"), [run]) : [];
    });
    body.children = [...childrenOf(body, "bodyPr"), copyAs("lstStyle", undefined, styles), ...paragraphs];
  }
  return bodies.length > 0;
}

function copyAs(name: string, source: Element | undefined, more: Element[] = []): Element {
  const { lvl: _level, lang: _language, ...attributes } = source?.attributes ?? {};
  const copy = new Element(`a:${name}`, attributes, [...childrenOf(source), ...more]);
  for (const inner of copy.children) inner.parent = copy;
  copy.parent = source?.parent ?? null;
  return copy;
}

/** Whatever names a part that was left out goes too. */
function dropLostLinks(elements: readonly Element[], { links }: Part): boolean {
  const lost = elements.filter((element) => {
    const id = linkIn(element);
    return id && !links.some((link) => link.id === id);
  });
  for (const element of lost) parentOf(element).children = parentOf(element).children.filter((one) => one !== element);
  return lost.length > 0;
}

function renumberRepeatedIds(shapes: readonly Element[]): boolean {
  const ids = shapes.map((shape) => numberIn("id", shape) ?? 0);
  const most = ids.reduce((most, id) => Math.max(most, id), 0);
  const repeats = shapes.filter((_, index) => ids.indexOf(ids[index]) < index);
  for (const [index, shape] of repeats.entries()) shape.attributes.id = String(most + 1 + index);
  return repeats.length > 0;
}

/** The standard wants a sign on a bullet's per cent, and programs write none. Points suit both. */
function sizeBullets(sizes: readonly Element[], master: Element): boolean {
  for (const size of sizes) {
    const style = parentOf(size);
    const inherited = child(master, `txStyles/bodyStyle/${nameOf(style)}/defRPr`);
    const text = numberIn("sz", child(style, "defRPr"), child(parentOf(style), "r/rPr"), inherited);
    const share = shareIn("val", size);
    const points = text && share !== 1 ? Math.max(100, Math.round(text * share)) : undefined;
    size.name = points ? "a:buSzPts" : "a:buSzTx";
    size.attributes = points ? { val: String(points) } : {};
  }
  return sizes.length > 0;
}
