// A post's Markdown as HTML: CommonMark, with GitHub's tables and footnotes, anchors and maths.
import MarkdownIt, { type StateCore, type Token } from "markdown-it";
import footnotes from "markdown-it-footnote";
import { messageOf } from "../../../base/errors.js";
import { escaped } from "../../../paint/svg.js";
import type { PageFormula } from "../../../text/page-maths.js";
import { mathsSyntax } from "./maths-syntax.js";

/** Makes the error for a fault at the text `typed`. */
export type Fault = (typed: string, cause: string) => Error;

interface TypedFormula {
  tex: string;
  mark: string;
}

/** MathJax is asynchronous and markdown-it is not, so a formula's number holds its place, between noncharacters. */
const FORMULA = /\ufdd1(\d+)\ufdd1/g;
const COMMENT = /<!--.*?-->/gs;

/** The texts of one page. They share their anchors, and what their formulas define. */
export class Prose {
  private readonly parser = new MarkdownIt({ html: true, linkify: true, maxNesting: 100 });
  private readonly typed: TypedFormula[] = [];
  private readonly formulas = new Map<number, PageFormula>();
  private readonly anchors = new Set<string>();
  /** To stand once in the page, for its formulas. */
  glyphs = "";

  constructor(private readonly fault: Fault) {
    const { parser } = this;
    // Its types are those of an older markdown-it.
    parser.use(footnotes as unknown as typeof mathsSyntax).use(mathsSyntax);
    // Names such as notes.md and a.b are no addresses.
    parser.linkify.set({ fuzzyLink: false });
    // The post is the author's own, as its HTML is.
    parser.validateLink = () => true;
    parser.core.ruler.before("inline", "inside tags", readInsideTags);
    parser.core.ruler.push("formulas in alt text", spellOutAltText);
    parser.core.ruler.push("widths", readWidths);
    parser.core.ruler.push("tasks", markTasks);
    parser.core.ruler.push("addresses", markAddresses);
    Object.assign(parser.renderer.rules, {
      maths: (tokens: Token[], at: number) =>
        `\ufdd1${this.typed.push({ tex: tokens[at].content, mark: tokens[at].markup }) - 1}\ufdd1`,
      heading_open: (tokens: Token[], at: number) => this.headingTag(tokens[at].tag, tokens[at + 1].children ?? []),
      table_open: () => '<div class="scrolls"><table>\n',
      table_close: () => "</table></div>\n",
      footnote_caption: (tokens: Token[], at: number) => String(Number(tokens[at].meta?.id) + 1),
    });
  }

  /** Each of these two gives HTML that still needs `typeset` and `withFormulas`. */
  blocks(markdown: string): string {
    return this.parser.render(markdown);
  }

  line(markdown: string): string {
    return this.parser.renderInline(markdown);
  }

  /** MathJax loads only if there is maths. */
  async typeset(html: string): Promise<void> {
    const numbers = [...new Set([...html.matchAll(FORMULA)].map(([, number]) => Number(number)))];
    if (numbers.length === 0) return;
    const maths = new (await import("../../../text/page-maths.js")).PageMaths();
    // A reference may come before its equation.
    const isReference = (number: number): number => Number(/^\s*\\(eq)?ref\{[^}]*\}\s*$/.test(this.typed[number].tex));
    for (const number of numbers.sort((a, b) => isReference(a) - isReference(b))) {
      const { tex, mark } = this.typed[number];
      const formula = await maths.typeset(tex, mark === "$$").catch((error) => {
        const cause = error instanceof RangeError ? "it nests too deeply" : messageOf(error);
        const [start] = tex.trim().split("\n");
        const typed = mark === "$" ? mark + start : start;
        throw this.fault(typed, `bad TeX in $${start.slice(0, 60)}$: ${cause}. For a dollar sign, write \\$.`);
      });
      this.formulas.set(number, formula);
    }
    this.glyphs = `<svg class="unseen" aria-hidden="true">${maths.glyphs}</svg>`;
  }

  withFormulas(html: string): string {
    // A line may break after a picture, which would leave a full stop to start the next.
    return html.replace(/([([“‘]?)\ufdd1(\d+)\ufdd1([.,;:!?)\]”’]*)/g, (_, before, number, after) => {
      const { svg, mathML } = this.formulas.get(Number(number)) as PageFormula;
      const drawn = svg.replace("<svg", '<svg aria-hidden="true"');
      const kind = this.typed[number].mark === "$$" ? "maths display" : "maths";
      return `<span class="${kind}">${before}${drawn}<span class="unseen">${mathML}</span>${after}</span>`;
    });
  }

  /** With no tags, and its formulas in Unicode. */
  plain(html: string): string {
    const text = this.parser.utils.unescapeAll(html.replace(/<[^>]*>/g, "").replaceAll("\\", "\\\\"));
    return text.replace(FORMULA, (_, number) => this.formulas.get(Number(number))?.reading ?? "").trim();
  }

  /** The anchor is as on GitHub, unless the heading ends with one of its own, such as {#rules}. */
  private headingTag(tag: string, parts: Token[]): string {
    const last = parts.at(-1);
    const [mark = "", own] = (last?.type === "text" && /\s*\{#([^\s}]+)\}$/.exec(last.content)) || [];
    if (last && own) last.content = last.content.slice(0, -mark.length);
    const words = parts.flatMap(({ type, content }) => (type === "html_inline" ? [] : content)).join("");
    const wanted =
      own ?? (words.toLowerCase().replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "") || "section").replaceAll(" ", "-");
    let id = wanted;
    for (let copy = 1; this.anchors.has(id); copy++) id = `${wanted}-${copy}`;
    this.anchors.add(id);
    return `<${tag} id="${escaped(id)}"><a class="anchor" href="#${escaped(id)}" aria-hidden="true" tabindex="-1"></a>`;
  }
}

/** As Pandoc does, so that a <summary> may hold maths and emphasis. */
function readInsideTags({ tokens }: StateCore): void {
  for (const token of tokens.filter(({ type }) => type === "html_block")) {
    const content = token.content.replace(COMMENT, "");
    if (!/<(script|style|pre|textarea|svg|[!?])/i.test(content))
      Object.assign(token, { type: "inline", content, children: [] });
  }
}

function spellOutAltText({ tokens }: StateCore): void {
  const images = tokens.flatMap(({ children }) => children ?? []).filter(({ type }) => type === "image");
  for (const part of images.flatMap(({ children }) => children ?? [])) {
    if (part.type === "maths" || part.type === "code_inline") part.type = "text";
  }
}

/** Pandoc's way to size a picture: {width=50%} after it. */
function readWidths({ tokens }: StateCore): void {
  const parts = tokens.flatMap(({ children }) => children ?? []);
  for (const [at, part] of parts.entries()) {
    const after = part.type === "image" && parts[at + 1]?.type === "text" ? parts[at + 1] : undefined;
    const [mark, number, unit = "px"] =
      /^\{ *width="?([\d.]+)(%|px|cm|mm|in|em)?"? *\}/.exec(after?.content ?? "") ?? [];
    if (!after || !mark) continue;
    part.attrSet("style", `width:${number}${unit}`);
    after.content = after.content.slice(mark.length);
  }
}

/** On paper a link is followed by its address, unless that is its text. */
function markAddresses({ tokens }: StateCore): void {
  for (const part of tokens.flatMap(({ children }) => children ?? [])) {
    if (part.type === "link_open" && part.info === "auto") part.attrSet("class", "address");
  }
}

function markTasks({ tokens }: StateCore): void {
  for (const [at, { children }] of tokens.entries()) {
    const first = tokens[at - 2]?.type === "list_item_open" ? children?.[0] : undefined;
    if (first?.type === "text") first.content = first.content.replace(/^\[ \] /, "☐ ").replace(/^\[x\] /i, "☑ ");
  }
}
