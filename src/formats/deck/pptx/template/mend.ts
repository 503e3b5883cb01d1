// Puts right what would be wrong in a deck, in a master or a layout.

import type { Document, Element } from "@xmldom/xmldom";
import { type Part, rewrite } from "../package.js";
import { child, childrenOf, DRAWING, descendants, numberIn, RELATIONSHIPS, shareIn } from "../xml.js";

/** `master` is the root of its master, or its own. */
export function mend(part: Part, root: Element, master: Element): void {
  const styled = !child(master, "txStyles") && stylesFromSamples(root);
  const changes = [styled, dropLostLinks(root, part), renumberTwins(root), sizeBullets(root, master)];
  if (changes.includes(true)) rewrite(part, root);
}

/** LibreOffice styles only a placeholder's sample text, from which a slide inherits nothing. */
function stylesFromSamples(root: Element): boolean {
  const bodies = descendants(root, "ph").flatMap(
    ({ parentNode }) => child(parentNode?.parentNode?.parentNode as Element, "txBody") ?? [],
  );
  const unstyled = bodies.filter((body) => childrenOf(child(body, "lstStyle")).length === 0);
  for (const body of unstyled) {
    const list = child(body, "lstStyle") ?? body.insertBefore(copyAs("lstStyle", root), child(body, "p") ?? null);
    let next = 0;
    for (const paragraph of childrenOf(body, "p")) {
      const level = numberIn("lvl", child(paragraph, "pPr")) ?? 0;
      if (level < next || level > 8) continue;
      next = level + 1;
      const style = copyAs(`lvl${next}pPr`, root, child(paragraph, "pPr"));
      style.appendChild(copyAs("defRPr", root, child(paragraph, "r/rPr") ?? child(paragraph, "endParaRPr")));
      list.appendChild(style);
    }
  }
  return unstyled.length > 0;
}

function copyAs(name: string, root: Element, source?: Element): Element {
  const copy = (root.ownerDocument as Document).createElementNS(DRAWING, `a:${name}`);
  for (const { name, value } of source?.attributes ?? [])
    if (!/^(lvl|lang)$/.test(name)) copy.setAttribute(name, value);
  for (const inner of childrenOf(source)) copy.appendChild(inner.cloneNode(true));
  return copy;
}

/** Whatever names a part that was left out goes too. */
function dropLostLinks(root: Element, { links }: Part): boolean {
  const lost = descendants(root, "*").filter((element) => {
    const id = element.getAttributeNS(RELATIONSHIPS, "id");
    return id && !links.some((link) => link.id === id);
  });
  for (const element of lost) element.parentNode?.removeChild(element);
  return lost.length > 0;
}

function renumberTwins(root: Element): boolean {
  const shapes = descendants(root, "cNvPr");
  const ids = shapes.map((shape) => numberIn("id", shape) ?? 0);
  const most = ids.reduce((most, id) => Math.max(most, id), 0);
  const twins = shapes.filter((_, index) => ids.indexOf(ids[index]) < index);
  for (const [index, twin] of twins.entries()) twin.setAttribute("id", String(most + 1 + index));
  return twins.length > 0;
}

/** The standard wants a sign on a bullet's per cent, and programs want none. Points suit both. */
function sizeBullets(root: Element, master: Element): boolean {
  const sizes = descendants(root, "buSzPct");
  for (const size of sizes) {
    const style = size.parentNode as Element;
    const inherited = child(master, `txStyles/bodyStyle/${style.localName}/defRPr`);
    const text = numberIn("sz", child(style, "defRPr"), child(style.parentNode as Element, "r/rPr"), inherited);
    const share = shareIn("val", size);
    const replacement = copyAs(text && share !== 1 ? "buSzPts" : "buSzTx", style);
    if (text && share !== 1) replacement.setAttribute("val", String(Math.max(100, Math.round(text * share))));
    style.replaceChild(replacement, size);
  }
  return sizes.length > 0;
}
