// The formulas of a web page, as MathJax's own markup. Unlike a picture's, they have a page's width for their numbers.

import type { AbstractMmlTokenNode, MmlNode } from "@mathjax/src/js/core/MmlTree/MmlNode.js";
import { SerializedMmlVisitor } from "@mathjax/src/js/core/MmlTree/SerializedMmlVisitor.js";
import { mathjax } from "@mathjax/src/js/mathjax.js";
import { SVG } from "@mathjax/src/js/output/svg.js";
import { MATHS_FONT, mathsFontHas } from "./maths-font.js";
import { readingOf } from "./maths-reading.js";
import { mathsTree } from "./maths-tree.js";
import { texInput } from "./tex.js";

export interface PageFormula {
  /** It needs no font, but takes its glyphs from `PageMaths.glyphs`. */
  svg: string;
  /** For a screen reader. */
  mathML: string;
  /** In Unicode, such as "n² + 1". */
  reading: string;
}

/** What one formula defines or labels, the later ones can use. */
export class PageMaths {
  private parsed = { mathML: "", reading: "" };
  private readonly output = new SVG({ fontData: MATHS_FONT, fontCache: "global", linebreaks: { inline: false } });
  private readonly document = mathjax.document("", {
    InputJax: texInput((root) => this.read(root), "ams"),
    OutputJax: this.output,
  });

  /** Rejects with TeX's complaint. */
  async typeset(tex: string, display: boolean): Promise<PageFormula> {
    const { document } = this;
    const item = new document.options.MathItem(tex, document.inputJax[0], display);
    item.start.node = document.adaptor.body(document.document);
    item.setMetrics(16, 8, 640, 1);
    // MathJax starts again after it has loaded glyphs. A new item would then take its equation's number twice.
    await mathjax.handleRetriesFor(() => item.convert(document));
    if (/\\(eq)?ref\b/.test(tex) && this.parsed.reading.includes("???")) throw new Error("no equation has that label");
    return { ...this.parsed, svg: withoutSources(document.adaptor.innerHTML(item.typesetRoot)) };
  }

  /** The `<defs>` of all the formulas so far. */
  get glyphs(): string {
    return this.document.adaptor.outerHTML(this.output.fontCache.getCache());
  }

  private read(root: MmlNode): void {
    // To ask for a character that the font lacks brings in the spare glyphs.
    root.walkTree((node) => node.isToken && [...(node as AbstractMmlTokenNode).getText()].every(mathsFontHas));
    const mathML = withoutSources(new SerializedMmlVisitor().visitTree(root)).replace(/\n */g, "");
    this.parsed = { mathML, reading: readingOf(mathsTree(root)) };
  }
}

/** MathJax notes on each part the TeX and the MathML that it came from, which would double a page's maths. */
function withoutSources(markup: string): string {
  return markup.replace(/ data-(latex|latex-item|mml-node|c|mjx-texclass)="[^"]*"/g, "");
}
