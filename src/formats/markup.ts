// The snippets that show a file in a post. What Markdown cannot say is given as HTML, with each opening tag on a line
// of its own, so that Markdown leaves the text inside alone.
import { escaped } from "../paint/svg.js";

export const EMBED_KINDS = ["markdown", "html", "mdx"] as const;
export type EmbedKind = (typeof EMBED_KINDS)[number];

/** What a snippet may know of a file, besides its size and its text. */
export interface EmbedHints {
  /** The file has this many pixels for each one that it should take on the page. */
  scale?: number;
  /** Only where the scene or its preset says. */
  loop?: number | "forever";
  /** The description of the opening position, for a fallback that must not give away the result. */
  opening?: string;
  /** The height that a page needs in a frame that is narrower than `leastWidth`, by default a phone's. */
  phoneHeight?: number;
  leastWidth?: number;
  /** Its site drops an `<img>` that has a style. */
  strictHtml?: boolean;
}

/** A file that was written, and what it shows. */
export interface Embeddable extends EmbedHints {
  path: string;
  format: string;
  title: string;
  description: string;
  width: number;
  height: number;
  companions?: readonly string[];
  /** Replaces the alt text that is made from the title and the description. */
  alt?: string;
  /** The path of the same picture for a reader who prefers dark. */
  dark?: string;
  /** A video or a player starts by itself. */
  autoplay?: boolean;
  /** @internal It stands in the post in place of a file. */
  table?: TextTable;
}

/** @internal In plain text. The first row is the heading. */
export interface TextTable {
  title: string;
  rows: string[][];
  /** Goes under it. */
  note: string;
}

export interface Linked extends Embeddable {
  /** The address of a file, which needs no further escaping in Markdown or HTML. */
  link(path: string): string;
}

export type Embed = (output: Linked, kind: EmbedKind) => string;

const FLUID = 'style="max-width:100%;height:auto"';
/** Stack Exchange takes a width and a height of three digits at most. */
const MOST_STRICT_SIDE = 999;

export const embedLink: Embed = (output, kind) => {
  const name = oneLine(output.title) || output.path.replace(/.*[\\/](?=.)/, "");
  const url = output.link(output.path);
  return kind === "html" ? `<a href="${url}">${escaped(name)}</a>` : `[${markdownText(name)}](${url})`;
};

export const embedImage: Embed = (output, kind) => {
  const { path, dark, scale = 1, strictHtml } = output;
  const url = output.link(path);
  const alt = altText(output);
  // A Markdown image has neither a size nor a dark twin.
  if (kind !== "html" && !dark && scale === 1) return `![${markdownText(alt)}](${url})`;
  const { width, height } = shownSize(output);
  const size = strictHtml && Math.max(width, height) > MOST_STRICT_SIDE ? "" : ` width="${width}" height="${height}"`;
  const image = `<img src="${url}"${size} alt="${escaped(alt)}"${strictHtml ? "" : ` ${FLUID}`}>`;
  if (!dark) return image;
  return `<picture>\n  <source srcset="${output.link(dark)}" media="(prefers-color-scheme: dark)">\n  ${image}\n</picture>`;
};

export const embedVideo: Embed = (output) => {
  const { width, height } = shownSize(output);
  const about = `src="${output.link(output.path)}" aria-label="${escaped(altText(output))}"`;
  const playing = `controls muted playsinline${output.autoplay ? " autoplay" : ""}${output.loop === "forever" ? " loop" : ""}`;
  return `<video ${about} width="${width}" height="${height}" ${playing} ${FLUID}>\n  ${embedLink(output, "html")}\n</video>`;
};

/** @internal MDX has no tables of its own, and so gets HTML. */
export function embedTable({ title, rows, note }: TextTable, kind: EmbedKind): string {
  if (kind === "markdown") {
    const [head, ...body] = rows.map((row) => row.map((cell) => markdownText(oneLine(cell))));
    const lines = [head, head.map(() => "--:"), ...body].map((row) => `| ${row.join(" | ")} |`);
    const styled = (text: string, mark: string): string => text && mark + markdownText(oneLine(text)) + mark;
    return [styled(title, "**"), lines.join("\n"), styled(note, "*")].filter(Boolean).join("\n\n");
  }
  const tagged = (tag: string, text: string, attributes = ""): string =>
    `<${tag}${attributes}>${escaped(oneLine(text))}</${tag}>`;
  const [head, ...body] = rows.map((row, at) => {
    const cells = row.map((cell) => tagged(at === 0 ? "th" : "td", cell, ' style="text-align:right"'));
    return `<tr>${cells.join("")}</tr>`;
  });
  const parts = [title && tagged("caption", title), `<thead>${head}</thead>`, "<tbody>", ...body, "</tbody>"];
  return ["<table>", ...parts, "</table>", note && tagged("p", note)].filter(Boolean).join("\n");
}

/** The wrappers let the frame's height follow the width of its own column. */
export function embedFrame(output: Linked): string {
  const { path, width, height, phoneHeight, leastWidth = 600 } = output;
  // The second term is below zero in a wide column. A style attribute cannot hold a query.
  const narrow = phoneHeight ? `;min-height:min(${phoneHeight}px,(${leastWidth}px - 100cqw)*999)` : "";
  const style = `display:block;width:100%;min-width:0;max-width:${width}px;aspect-ratio:${width}/${height};border:0${narrow}`;
  // A container takes no width from what it holds, so a grid round it gives it one.
  const column = `display:grid;grid-template-columns:minmax(0,${width}px);min-width:0;max-width:${width}px`;
  const about = `src="${output.link(path)}" title="${escaped(openingText(output))}"`;
  const frame = `<iframe ${about} style="${style}" loading="lazy" allowfullscreen></iframe>`;
  return `<div style="${column}">\n<div style="container-type:inline-size">\n  ${frame}\n</div>\n</div>`;
}

/** One of our custom elements. Its `.svg` companion shows until its script has loaded. */
export function embedElement(tag: string): Embed {
  return (output) => {
    const { loop = 1, autoplay } = output;
    const [path] = companion(output, ".svg");
    const alt = openingText(output);
    const fallback = path ? embedImage({ ...output, path, alt, dark: undefined }, "html") : escaped(alt);
    const playing = `${autoplay ? " autoplay" : ""}${loopAttribute(loop)}`;
    return `<${tag} src="${output.link(output.path)}"${playing}>\n  ${fallback}\n</${tag}>`;
  };
}

/** For one of our custom elements, with its space. */
export function loopAttribute(loop: number | "forever"): string {
  return loop === "forever" ? " loop" : loop > 1 ? ` loop="${loop}"` : "";
}

export function altText({ title, description, alt }: Embeddable): string {
  if (alt !== undefined) return oneLine(alt);
  const name = oneLine(title);
  const about = oneLine(description);
  if (!name || about.startsWith(name)) return about;
  return about ? `${name}${/[.!?:]$/.test(name) ? "" : "."} ${about}` : name;
}

/** The alt text of what a reader steps through, and so should not hear the end of. */
function openingText(output: Embeddable): string {
  return altText({ ...output, description: output.opening ?? output.description });
}

function shownSize({ width, height, scale = 1 }: Embeddable): { width: number; height: number } {
  return { width: Math.round(width / scale), height: Math.round(height / scale) };
}

export function companion({ companions = [] }: Embeddable, ending: string): string[] {
  return companions.filter((path) => path.endsWith(ending));
}

/**
 * `$` is in the list for the sites that typeset maths, and the braces for those that run templates. Some sites garble
 * escapes in alt text, so a mark that is harmless between spaces, as in "Alice & Bob", gets none.
 */
function markdownText(text: string): string {
  return text.replace(/ [*<>&~](?= )|[\\`*_[\]<>&|~${}]/g, (mark) => (mark.length > 1 ? mark : `\\${mark}`));
}

/** A blank line would end a Markdown link or an HTML block. */
function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** With a space for each character that XML, or a program's argument, cannot hold. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\p{Cs}\ufffe\uffff]/gu, " ");
}
