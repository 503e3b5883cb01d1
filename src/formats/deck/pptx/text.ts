// Titles, lists, tables and notes as PowerPoint's own text. It states only what it cannot inherit.

import { type Box, clamp } from "../../../base/geometry.js";
import type { TextBox } from "../../../layout/rich-text.js";
import { escaped } from "../../../paint/svg.js";
import {
  type Alignment,
  type IndentedParagraph,
  indented,
  isDisplayed,
  isRightToLeft,
  passagesOf,
  plainRuns,
  spaceAbove,
  TEXT_SPACING,
} from "../../../picture/rich-text.js";
import type { Run } from "../../../picture/runs.js";
import type { MathNode } from "../../../text/maths-tree.js";
import type { Typesetter } from "../../../text/typesetter.js";
import { printable } from "../../markup.js";
import { officeMath } from "./maths.js";
import type { Level, Placeholder } from "./template/layouts.js";
import {
  attribute,
  child,
  childrenOf,
  type Element,
  EMU,
  nameOf,
  roleXml,
  type ShapeXml,
  schemeFill,
  shapeXml,
  transformXml,
  xmlOf,
} from "./xml.js";

const ALIGNMENTS = { start: ["l", "r"], middle: ["ctr", "ctr"], end: ["r", "l"] };
const COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006";
const DRAWING_2010 = "http://schemas.microsoft.com/office/drawing/2010/main";
/** A letter on its own in a formula. */
const VARIABLE = /((?<![a-z])[a-z](?![a-z])\p{M}*)/iu;
/** A formula's reading stays on one line up to this many characters. */
const UNBROKEN = 24;
const SHRINKING = "<a:bodyPr><a:normAutofit/></a:bodyPr><a:lstStyle/>";
const FLUSH =
  '<a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:noAutofit/></a:bodyPr><a:lstStyle/>';

interface Style {
  /** In hundredths of a point. Without it the size is inherited. */
  size?: number;
  bold?: boolean;
  /** For text that has no placeholder to inherit from: the style whose colour and font it takes. */
  like?: Level;
  /** Formulas are equations, and not their readings in plain text. */
  equations?: boolean;
}

export class TextWriter {
  private readonly formulas = new Map<Run, { tree: MathNode; reading: string }>();

  /** `language` is a tag with its region, such as fr-FR. `pixel` is in EMU. */
  constructor(
    private readonly language: string,
    private readonly pixel: number,
    private readonly typesetter: Typesetter,
  ) {}

  /** Gives a shape as `write` makes it. One with maths is given twice, as only PowerPoint shows an equation among text. */
  private async withMaths(
    passages: readonly (readonly Run[])[],
    write: (equations: boolean) => string,
  ): Promise<string> {
    const maths = passages.flat().filter((run) => run.maths);
    if (maths.length === 0) return write(false);
    for (const run of maths.filter((one) => !this.formulas.has(one))) {
      this.formulas.set(run, {
        tree: await this.typesetter.mathML(run.text),
        reading: await this.typesetter.readable([run]),
      });
    }
    // LibreOffice goes by the prefix: it takes a choice that requires "a14", and then leaves out its equations.
    const namespaces = `xmlns:mc="${COMPATIBILITY}" xmlns:a14="${DRAWING_2010}" xmlns:drawing14="${DRAWING_2010}"`;
    const choice = `<mc:Choice Requires="drawing14">${write(true)}</mc:Choice>`;
    return `<mc:AlternateContent ${namespaces}>${choice}<mc:Fallback>${write(false)}</mc:Fallback></mc:AlternateContent>`;
  }

  /** The size that layout chose, in hundredths of a point, unless that is the level's own. */
  sizeIn(level: Level, pixels: number): number | undefined {
    const points = (pixels * this.pixel) / EMU.point;
    return Math.abs(points / level.points - 1) < 0.01 ? undefined : hundredths(points);
  }

  title(runs: readonly Run[], shape: ShapeXml, size?: number): Promise<string> {
    const inline = runs.map((run) => ({ ...run, display: false }));
    return this.withMaths([inline], (equations) =>
      shapeXml({ ...shape, text: SHRINKING + this.paragraph(inline, { size, equations }) }),
    );
  }

  /** One that `fills` its placeholder keeps that one's margins and anchor. */
  paragraphs(
    text: Extract<TextBox, { parts: object }>,
    shape: ShapeXml,
    { levels }: Placeholder,
    fills: boolean,
  ): Promise<string> {
    const passages = passagesOf(text.parts);
    const fitted = this.sizeIn(levels[0], text.size);
    const share = fitted ? fitted / 100 / levels[0].points : 1;
    const inherits = shape.placeholder !== undefined;
    const rightToLeft = isRightToLeft(passages);
    return this.withMaths(passages, (equations) => {
      const margins = [0];
      const paragraphs = indented(text.parts).map((paragraph, index) => {
        const level = levels[Math.max(0, paragraph.depth - 1)];
        const points = share * level.points;
        const properties = [
          indentOf(paragraph, margins, points, inherits && !fitted ? level : undefined),
          alignmentXml(isDisplayed(paragraph) ? "middle" : text.align, rightToLeft, inherits ? level : undefined),
        ];
        const above = index > 0 && (!inherits || level.spacing === 0) ? spaceAbove(paragraph) * points : 0;
        const space = above ? `<a:spcBef><a:spcPts val="${hundredths(above)}"/></a:spcBef>` : "";
        const own = `<a:pPr ${properties.join(" ")}>${space}${marker(paragraph, inherits && level.hasBullet)}</a:pPr>`;
        const size = fitted || !inherits ? hundredths(points) : undefined;
        return `<a:p>${own}${this.runs(paragraph.runs, { size, like: inherits ? undefined : level, equations })}</a:p>`;
      });
      return shapeXml({ ...shape, text: (fills ? SHRINKING : FLUSH) + paragraphs.join("") });
    });
  }

  /** A paragraph for each line. */
  notes(lines: readonly string[]): string {
    return `<a:bodyPr/><a:lstStyle/>${lines.map((line) => this.paragraph(plainRuns(line), {})).join("")}`;
  }

  /** The words and fields of a layout's footer, on the slide of this number. */
  footer(sample: Element, number: string): string {
    const paragraphs = childrenOf(sample, "p").map((paragraph) => {
      const pieces = childrenOf(paragraph).map((piece) => {
        const type = attribute("type", piece);
        const words = type === "slidenum" ? number : escaped(child(piece, "t")?.text ?? "");
        const run = `<a:rPr lang="${this.language}"/><a:t>${words}</a:t>`;
        if (nameOf(piece) === "fld")
          return `<a:fld id="${escaped(attribute("id", piece) ?? "")}" type="${escaped(type ?? "")}">${run}</a:fld>`;
        return { r: `<a:r>${run}</a:r>`, br: "<a:br/>" }[nameOf(piece)] ?? "";
      });
      return `<a:p>${pieces.join("")}</a:p>`;
    });
    return `<a:bodyPr/><a:lstStyle/>${paragraphs.join("")}`;
  }

  table(
    text: Extract<TextBox, { table: object }>,
    shape: ShapeXml & { box: Box },
    place: Placeholder,
  ): Promise<string> {
    const { table, widths, heights, size } = text;
    const [like] = place.levels;
    const rightToLeft = isRightToLeft(passagesOf([table]));
    const em = size * this.pixel;
    const ink = xmlOf(like.fill) || schemeFill("tx1");
    const border = (side: string, ruled: boolean): string =>
      `<a:ln${side} w="${ruled ? EMU.point : 0}">${ruled ? ink : "<a:noFill/>"}</a:ln${side}>`;
    const [across, down] = [0.25, 0.1].map((ems) => Math.round(ems * em));
    const margins = `marL="${across}" marR="${across}" marT="${down}" marB="${down}"`;
    const columns = widths.map((width) => `<a:gridCol w="${Math.round((width / text.box.width) * shape.box.width)}"/>`);

    return this.withMaths(passagesOf([table]), (equations) => {
      const rows = table.rows.map((row, k) => {
        const rules =
          border("L", false) +
          border("R", false) +
          border("T", k <= 1) +
          border("B", k === 0 || k === heights.length - 1);
        const cells = row.map((runs, column) => {
          const style = { size: hundredths(em / EMU.point), bold: k === 0, like, equations };
          const text = `<a:p><a:pPr ${alignmentXml(table.align[column], rightToLeft)}/>${this.runs(runs, style)}</a:p>`;
          return `<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>${text}</a:txBody><a:tcPr ${margins} anchor="ctr">${rules}<a:noFill/></a:tcPr></a:tc>`;
        });
        return `<a:tr h="${Math.round((heights[k] / text.box.height) * shape.box.height)}">${cells.join("")}</a:tr>`;
      });
      return (
        `<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="${shape.id}" name="${shape.name}"/><p:cNvGraphicFramePr/>` +
        `${roleXml(shape.placeholder)}</p:nvGraphicFramePr>${transformXml(shape.box, "p")}` +
        '<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table">' +
        `<a:tbl><a:tblPr rtl="${Number(rightToLeft)}" firstRow="1"/><a:tblGrid>${columns.join("")}</a:tblGrid>${rows.join("")}</a:tbl>` +
        "</a:graphicData></a:graphic></p:graphicFrame>"
      );
    });
  }

  private paragraph(runs: readonly Run[], style: Style): string {
    return `<a:p><a:pPr${isRightToLeft([runs]) ? ' rtl="1"' : ""}/>${this.runs(runs, style)}</a:p>`;
  }

  private runs(runs: readonly Run[], { size, bold, like, equations }: Style): string {
    const common = `lang="${this.language}"${size ? ` sz="${size}"` : ""}`;
    const written = runs.map((run) => {
      const properties = (italic = run.italic, face = xmlOf(like?.face)): string =>
        `<a:rPr ${common}${bold || run.bold ? ' b="1"' : ""}${italic ? ' i="1"' : ""}>${xmlOf(like?.fill)}${face}</a:rPr>`;
      const text = (words: string, italic?: boolean): string =>
        words && `<a:r>${properties(italic)}<a:t>${escaped(printable(words))}</a:t></a:r>`;
      const formula = this.formulas.get(run);
      if (!formula)
        return run.text
          .split("\n")
          .map((line) => text(line))
          .join(`<a:br>${properties()}</a:br>`);
      if (!equations)
        return (formula.reading.length <= UNBROKEN ? formula.reading.replaceAll(" ", "\u00a0") : formula.reading)
          .split(VARIABLE)
          .map((piece, at) => text(piece, at % 2 === 1))
          .join("");
      return officeMath(formula.tree, run.display ?? false, properties(false, '<a:latin typeface="Cambria Math"/>'));
    });
    return `${written.join("")}<a:endParaRPr ${common}/>`;
  }
}

/** To half a point. */
function hundredths(points: number): number {
  return clamp(50 * Math.floor(2 * points + 0.01), 100, 400_000);
}

/** Lines that start at the side keep the alignment that they inherit, unless they run the other way. */
function alignmentXml(align: Alignment, rightToLeft: boolean, inherited?: Level): string {
  const keeps = inherited?.isCentred || (align === "start" && inherited?.isRightToLeft === rightToLeft);
  return `${keeps ? "" : `algn="${ALIGNMENTS[align][Number(rightToLeft)]}" `}rtl="${Number(rightToLeft)}"`;
}

/** `margins` has where the text of each open list starts. A bullet keeps the indent that it inherits. */
function indentOf({ depth, item }: IndentedParagraph, margins: number[], points: number, inherited?: Level): string {
  const level = `lvl="${Math.max(0, depth - 1)}"`;
  if (!item) return `marL="${margins[depth]}" indent="0" ${level}`;
  if (item.list.start === undefined && inherited?.hasBullet && inherited.margin > margins[depth - 1]) {
    margins[depth] = inherited.margin;
    return level;
  }
  const indent = Math.round(TEXT_SPACING.indent * points * EMU.point);
  margins[depth] = margins[depth - 1] + indent;
  return `marL="${margins[depth]}" indent="${-indent}" ${level}`;
}

function marker({ item, depth }: IndentedParagraph, inheritsBullet: boolean): string {
  if (!item) return "<a:buNone/>";
  const { start, items } = item.list;
  if (start === undefined && inheritsBullet) return "";
  if (start === undefined)
    return `<a:buSzTx/><a:buFont typeface="Arial"/><a:buChar char="${depth === 1 ? "•" : "–"}"/>`;
  // PowerPoint starts counting again after a paragraph with no number, so each stretch says where it starts.
  const resumed =
    items.slice(0, item.index).findLastIndex((parts) => parts.slice(1).some(({ kind }) => kind === "paragraph")) + 1;
  return `<a:buSzTx/><a:buFont typeface="+mj-lt"/><a:buAutoNum type="arabicPeriod" startAt="${clamp(start + resumed, 1, 32_767)}"/>`;
}
