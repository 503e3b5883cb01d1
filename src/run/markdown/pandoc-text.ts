// A caption as Pandoc's inline elements. Pandoc leaves an attribute's text unread.
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { runsOf } from "../../picture/runs.js";
import { asParagraph } from "./figure.js";

export interface Element {
  t: string;
  c?: unknown;
}

/** A noncharacter, which stands for a formula so that Markdown does not read the * and _ in it. */
const MASK = "\ufdd0";
const NO_ATTRIBUTES = ["", [], []];

export function inlinesOf(caption: string): Element[] {
  const formulas: string[] = [];
  let masked = caption.replaceAll(MASK, " ");
  for (const { text, offset } of runsOf(masked)
    .filter(({ maths }) => maths)
    .reverse()) {
    const marks = masked.startsWith("$$", offset) ? 4 : 2;
    masked = masked.slice(0, offset) + MASK + masked.slice(offset + text.length + marks);
    formulas.unshift(text);
  }
  const unmasked = (text: string): string => text.replaceAll(MASK, () => `$${formulas.shift()}$`);
  const word = (text: string): Element => {
    if (text === MASK) return { t: "Math", c: [{ t: "InlineMath" }, formulas.shift()] };
    return text === " " ? { t: "Space" } : { t: "Str", c: text };
  };
  const elementsOf = (node: Nodes): Element[] => {
    if (node.type === "text") return (node.value.match(/[^ \ufdd0]+|./g) ?? []).map(word);
    if (node.type === "inlineCode") return [{ t: "Code", c: [NO_ATTRIBUTES, unmasked(node.value)] }];
    if (node.type === "html") return [{ t: "RawInline", c: ["html", unmasked(node.value)] }];
    if (node.type === "image") {
      return [{ t: "Image", c: [NO_ATTRIBUTES, [word(unmasked(node.alt ?? ""))], [unmasked(node.url), ""]] }];
    }
    const inner = "children" in node ? node.children.flatMap(elementsOf) : [];
    if (node.type === "emphasis") return [{ t: "Emph", c: inner }];
    if (node.type === "strong") return [{ t: "Strong", c: inner }];
    return node.type === "link" ? [{ t: "Link", c: [NO_ATTRIBUTES, inner, [unmasked(node.url), ""]] }] : inner;
  };
  return elementsOf(fromMarkdown(asParagraph(masked)));
}
