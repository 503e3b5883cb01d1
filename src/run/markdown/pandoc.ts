// A filter for Pandoc and Quarto, on the JSON of Pandoc's syntax tree.
import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { glob } from "tinyglobby";
import { InputError } from "../../base/errors.js";
import { listed } from "../../base/wording.js";
import { altText, type Embeddable, type TextTable } from "../../formats/markup.js";
import { embedSnippets, type LinkOptions, link } from "../embed.js";
import { checkFiles } from "../file-plan.js";
import { checkInside } from "./block.js";
import { type FoundFence, readPost } from "./fences.js";
import { FIGURE_KEYS, type Figure, figureOf } from "./figure.js";
import type { PostOptions } from "./options.js";
import { type Element, inlinesOf } from "./pandoc-text.js";
import type { Medium } from "./picture.js";
import { planPost } from "./post.js";

type Attributes = [id: string, classes: string[], pairs: [string, string][]];

interface CodeBlock extends Element {
  c: [Attributes, string];
}

export interface PandocDocument {
  "pandoc-api-version": number[];
  meta: Record<string, Element>;
  blocks: Element[];
}

/** By the name of Pandoc's writer. Any other is paper. */
const MEDIA: [RegExp, Medium][] = [
  [/^(html\d?|chunkedhtml|revealjs|slidy|slideous|s5|dzslides|markdown.*|commonmark.*|gfm|json|native)$/, "web"],
  [/^(latex|beamer|context|pdf)$/, "tex"],
  [/^pptx$/, "slides"],
];
const OUT_DIR = "gamereel-files";

/** Replaces the blocks in `document`. Its metadata is the post's own, so it is trusted no more than a block is. */
export async function filterDocument(document: PandocDocument, writer: string, options: PostOptions): Promise<void> {
  const blocks = codeBlocksIn(document.blocks);
  const setting = (name: string): string | undefined => metadataText(document.meta[`gamereel-${name}`]) || undefined;
  const outDir = setting("out-dir") ?? OUT_DIR;
  checkInside(resolve("."), outDir, "gamereel-out-dir", outDir);
  const medium = MEDIA.find(([pattern]) => pattern.test(writer))?.[1] ?? "paper";
  const texts = blocks.map(({ c: [, text] }) => text);
  const matches = await postsWith(texts);
  const paths = matches.map(([{ path }]) => path);
  const fences = blocks.map(({ c: [[id, , pairs], text] }, index): FoundFence => {
    const found = matches[0]?.[index] ?? { path: `block ${index + 1}`, text, line: 0, indent: 0 };
    return { ...found, attributes: [["id", id], ...pairs] };
  });
  const fields = { lang: metadataText(document.meta.lang) };
  const owner = paths.length === 1 ? paths[0] : undefined;
  // Quarto leaves a draft's page empty.
  const heldBack = medium === "web" && document.meta.draft?.c === true;

  const post = { fences, source: owner, owner, folder: ".", medium, fields, defaults: setting("defaults"), heldBack };
  const baseUrl = medium === "web" ? setting("base-url") : undefined;
  const planned = await planPost(post, { ...options, outDir, baseUrl });
  if (new Set(paths.map((path) => dirname(path))).size > 1 && planned.blocks.some(({ inputs }) => inputs.length > 0)) {
    throw new InputError(
      `${listed(paths, "and")} have the same blocks, and Pandoc does not tell which it read, so the files that they ` +
        "name cannot be found. Run Pandoc in the post's own folder.",
    );
  }
  checkFiles(planned.files);
  const { outputs, links, finish } = await planned.draw();
  const snippets = embedSnippets("markdown", outputs, links);
  const inHtml = embedSnippets("html", outputs, links);
  for (const [index, block] of blocks.entries()) {
    // Other writers drop HTML.
    const html = medium === "web" && !snippets[index].startsWith("![") ? inHtml[index] : undefined;
    const figure = figureOf(fences[index]);
    const { table } = outputs[index];
    Object.assign(
      block,
      table ? tableElement(table, figure) : replacement(block, figure, outputs[index], html, links, medium, document),
    );
  }
  await finish();
}

function codeBlocksIn(tree: unknown): CodeBlock[] {
  if (typeof tree !== "object" || tree === null) return [];
  const block = tree as CodeBlock;
  if (block.t === "CodeBlock") return block.c[0][1].some(isOurClass) ? [block] : [];
  return Object.values(tree).flatMap(codeBlocksIn);
}

function isOurClass(name: string): boolean {
  return /^\{?gamereel\}?$/i.test(name);
}

/** A value of the metadata, which Pandoc has read as Markdown. */
function metadataText(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(metadataText).join("");
  const { t, c } = Object(value);
  return t === "Space" ? " " : t ? metadataText(c) : "";
}

/**
 * Pandoc tells a filter neither the post's name nor its lines. It is one of the Markdown files near the current
 * folder that have exactly these blocks. This gives the blocks as they stand in each.
 */
async function postsWith(texts: readonly string[]): Promise<FoundFence[][]> {
  if (texts.length === 0) return [];
  const { QUARTO_DOCUMENT_PATH: folder, QUARTO_DOCUMENT_FILE: name } = process.env;
  const paths =
    folder && name
      ? [relative(".", join(folder, name))]
      : await glob("**/*.{md,markdown,qmd,Rmd}", { deep: 3, ignore: ["**/node_modules/**"] });
  // Pandoc turns tabs into spaces.
  const key = (list: readonly string[]): string =>
    JSON.stringify(list.map((text) => text.replace(/\s+/g, " ").trim()).sort());
  const matching = paths.flatMap((path) => {
    try {
      if (!/gamereel/i.test(readFileSync(path, "latin1"))) return [];
      const { fences } = readPost(path);
      return key(fences.map(({ text }) => text)) === key(texts) ? [fences] : [];
    } catch {
      return [];
    }
  });
  // Pandoc moves a footnote's blocks to where it is cited.
  return matching.map((fences) => {
    const unused = new Map<string, FoundFence[]>();
    for (const fence of fences) unused.set(key([fence.text]), [...(unused.get(key([fence.text])) ?? []), fence]);
    return texts.map((text) => ({ ...(unused.get(key([text]))?.shift() as FoundFence), text }));
  });
}

function words(text: string): Element[] {
  return text ? [{ t: "Str", c: text }] : [];
}

/** Pandoc's own table, which every writer sets as text. The fence's caption takes the place of the scene's title. */
function tableElement({ title, rows, note }: TextTable, { id = "", caption }: Figure): Element {
  const none: Attributes = ["", [], []];
  const plain = (inlines: Element[]): Element[] => (inlines.length > 0 ? [{ t: "Plain", c: inlines }] : []);
  const cell = (text: string): unknown => [none, { t: "AlignDefault" }, 1, 1, plain(words(text))];
  const [head, ...body] = rows.map((row) => [none, row.map(cell)]);
  const columns = rows[0].map(() => [{ t: "AlignRight" }, { t: "ColWidthDefault" }]);
  const heading = [null, plain(caption ? inlinesOf(caption) : words(title))];
  const table = { t: "Table", c: [[id, [], []], heading, columns, [none, [head]], [[none, 0, [], body]], [none, []]] };
  return note ? { t: "Div", c: [none, [table, { t: "Para", c: words(note) }]] } : table;
}

function replacement(
  { c: [[, classes, pairs]] }: CodeBlock,
  { id = "", caption: typed = "" }: Figure,
  output: Embeddable,
  html: string | undefined,
  links: LinkOptions,
  medium: Medium,
  { "pandoc-api-version": [major, minor] }: PandocDocument,
): Element {
  const url = link(output.path, links);
  const alt = altText(output);
  const caption = inlinesOf(typed);
  const kept = pairs.filter(([name]) => !FIGURE_KEYS.includes(name));
  // Quarto empties the text of an image in a figure.
  if (process.env.QUARTO_DOCUMENT_PATH) kept.push(["fig-alt", alt]);
  const others = classes.filter((name) => !isOurClass(name));
  const image = (attributes: Attributes, text: Element[], title: string): Element => ({
    t: "Para",
    c: [{ t: "Image", c: [attributes, text, [url, title]] }],
  });
  const raw = { t: "RawBlock", c: ["html", html] };

  if (caption.length > 0 && (major > 1 || minor >= 23)) {
    const shown = html ? raw : { ...image(["", others, kept], words(alt), ""), t: "Plain" };
    return { t: "Figure", c: [[id, [], []], [null, [{ t: "Plain", c: caption }]], [shown]] };
  }
  if (html)
    return {
      t: "Div",
      c: [
        [id, others, []],
        [raw, ...(caption.length > 0 ? [{ t: "Para", c: caption }] : [])],
      ],
    };
  // Before Pandoc 3, a figure is an image with this mark as its title.
  if (caption.length > 0) return image([id, others, [...kept, ["alt", alt]]], caption, "fig:");
  // PowerPoint would print an image's text under it, and takes its title as the alt text.
  return medium === "slides" ? image([id, others, kept], [], alt) : image([id, others, kept], words(alt), "");
}
