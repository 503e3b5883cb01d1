// A block's caption and label, as Pandoc and Quarto write them: on the opening fence, or in `#|` lines.
import { parseDocument } from "yaml";
import { InputError } from "../../base/errors.js";
import { escaped } from "../../paint/svg.js";
import { type Fence, placeOfFence } from "./block.js";
import { tableOf } from "./front-matter.js";

export interface Figure {
  id?: string;
  /** In Markdown. */
  caption?: string;
  alt?: string;
}

/** The keys of a fence's attributes that make its figure. */
export const FIGURE_KEYS = ["caption", "fig-cap", "fig-alt"];

const ATTRIBUTE = /(?<=[{\s])(?:#([^\s}]+)|([\w-]+)=(?:(["'])((?:\\.|[^\\])*?)\3|([^\s}]*)))/g;

/** Those in what follows an opening fence. `#a` is the attribute "id". */
export function attributesIn(info: string): [string, string][] {
  return [...info.matchAll(ATTRIBUTE)].map(([, id, key, , inQuotes, bare]) =>
    id ? ["id", id] : [key, bare ?? inQuotes.replace(/\\(["'\\])/g, "$1")],
  );
}

export function figureOf(fence: Fence): Figure {
  const [lines = ""] = /^\s*(# ?\|.*\n?)+/.exec(fence.text) ?? [];
  const options = parseDocument(lines.replace(/^\s*# ?\|/gm, ""), { schema: "failsafe", prettyErrors: false });
  if (options.errors.length > 0) {
    const cause = `its #| lines are not valid YAML: ${options.errors[0].message}. Text with a colon needs quotes.`;
    throw new InputError(placeOfFence(fence) + cause);
  }
  const given = { ...Object.fromEntries(fence.attributes ?? []), ...tableOf(options.toJS()) };
  const text = (key: string): string | undefined => {
    const value = given[key] ?? "";
    if (typeof value !== "string") throw new InputError(`${placeOfFence(fence)}${key} must be text. Put it in quotes.`);
    return value.replace(/\s+/g, " ").trim() || undefined;
  };
  return { id: text("label") ?? text("id"), caption: text("fig-cap") ?? text("caption"), alt: text("fig-alt") };
}

/**
 * The site's own parser reads the caption, and so sets its maths. CommonMark needs the blank lines for that, and Jekyll
 * and MkDocs the attribute. A site that drops HTML still shows the picture and the caption.
 */
export function inFigure(snippet: string, fence: Fence): string {
  const { id, caption } = figureOf(fence);
  if (!id && !caption) return snippet;
  const opening = `<figure${id ? ` id="${escaped(id)}"` : ""} markdown="1">`;
  const below = caption ? ['<figcaption markdown="1">', asParagraph(caption), "</figcaption>"] : [];
  return [opening, snippet, ...below, "</figure>"].join("\n\n");
}

/** A caption such as "1. The start" is no list. */
export function asParagraph(caption: string): string {
  return caption.replace(/^(\d+(?=[.)] )|(?=([-+*]|#+) |>))/, "$1\\");
}
