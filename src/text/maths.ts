// TeX to outlines, by MathJax.

import { STATE } from "@mathjax/src/js/core/MathItem.js";
import type { AbstractMmlTokenNode, MmlNode } from "@mathjax/src/js/core/MmlTree/MmlNode.js";
import type { TeX } from "@mathjax/src/js/input/tex.js";
import { mathjax } from "@mathjax/src/js/mathjax.js";
import { SVG } from "@mathjax/src/js/output/svg.js";
import * as culori from "culori/fn";
import { InputError } from "../base/errors.js";
import { clamp, type Point } from "../base/geometry.js";
import { FORMULA_SIZE, type Formula, type Paint, ROLES } from "../picture/picture.js";
import { RIGHT_TO_LEFT } from "../picture/runs.js";
import { type Outline, rectangle } from "../picture/shapes.js";
import type { FontStyle } from "./families.js";
import { MATHS_FONT, mathsFontHas } from "./maths-font.js";
import { readingOf } from "./maths-reading.js";
import { type MathNode, mathsTree } from "./maths-tree.js";
import { texInput } from "./tex.js";
import type { Typeface } from "./typeface.js";

for (const mode of [culori.modeRgb, culori.modeHsl]) culori.useMode(mode);

/** MathJax's units in an em. */
const UNITS = 1000;
/** A stroke round each glyph, in those units, brings the maths up to the weight of bold text. */
const BOLD_STROKE = 32;
const TEXT_STYLES: Record<string, FontStyle> = {
  normal: {},
  bold: { bold: true },
  italic: { italic: true },
  "-tex-mathit": { italic: true },
  "bold-italic": { bold: true, italic: true },
};

/** The maths of one scene. What one formula defines, as with \newcommand, the later ones can use. */
export class Maths {
  private readonly document: ReturnType<typeof mathjax.document>;
  /** Small letters are as tall in maths as in text. */
  private readonly scale: number;
  private bold = false;
  private root?: MmlNode;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly typeface: Typeface) {
    const xHeight = typeface.families.find((family) => family({}).xHeight)?.({}).xHeight;
    this.scale = clamp((xHeight ?? 0) / MATHS_FONT.params.x_height, 0.85, 1.2);
    const input = texInput((root) => {
      this.root = root;
      root.walkTree((node) => node.isToken && this.chooseFont(node as AbstractMmlTokenNode));
    });
    const output = new SVG({ fontData: MATHS_FONT, fontCache: "none", linebreaks: { inline: false } });
    output.measureTextNode = (node) => {
      const { width } = typeface.line(this.wordsOf(node as SvgNode));
      return { w: width / this.scale, h: 0.75, d: 0.2 };
    };
    this.document = mathjax.document("", { InputJax: input, OutputJax: output });
  }

  /** Throws an InputError with TeX's complaint. */
  typeset(tex: string, { bold = false, display = false } = {}): Promise<Formula> {
    return this.inTurn(() => this.formulaOf(tex, bold, display));
  }

  mathML(tex: string): Promise<MathNode> {
    return this.inTurn(async () => mathsTree((await this.convert(tex, { end: STATE.CONVERT })) as MmlNode));
  }

  async reading(tex: string): Promise<string> {
    return readingOf(await this.mathML(tex));
  }

  /** `bold` and `root` belong to one formula at a time. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work, work);
    this.queue = result;
    return result;
  }

  private async formulaOf(tex: string, bold: boolean, display: boolean): Promise<Formula> {
    // MathJax keeps the width of each text that it has measured, whatever the weight.
    if (bold !== this.bold)
      (this.document.outputJax as unknown as { unknownCache: Map<string, unknown> }).unknownCache.clear();
    this.bold = bold;
    const convert = async (source: string): Promise<SvgNode | undefined> => {
      const drawn = ((await this.convert(source, { display })) as SvgNode).children ?? [];
      return drawn.length === 1 && drawn[0].attributes?.viewBox ? drawn[0] : undefined;
    };
    // With a \\ of its own, a formula has no width until it has a page to fill, unless it is a stack of lines.
    const svg =
      (await convert(tex)) ?? (await convert(`\\begin{gathered}${tex}\n\\end{gathered}`).catch(() => undefined));
    if (!svg || !this.root) throw new InputError("it needs the width of a page, as \\tag and multline do");
    const [, top, width, height] = numbersIn(svg.attributes?.viewBox).map((value) => (value * this.scale) / UNITS);
    const formula: Formula = {
      width,
      above: -top,
      below: top + height,
      parts: [],
      reading: readingOf(mathsTree(this.root)),
    };
    const scale = (this.scale * FORMULA_SIZE) / UNITS;
    for (const child of svg.children ?? [])
      this.collect(child, ({ x, y }) => ({ x: x * scale, y: y * scale }), "ink", formula);
    return formula;
  }

  private async convert(tex: string, options: object): Promise<unknown> {
    try {
      // A \label may be met again, as one formula is set in two weights or at many moves.
      (this.document.inputJax[0] as TeX<unknown, unknown, unknown>).reset();
      return await this.document.convertPromise(tex, options);
    } catch (error) {
      throw new InputError(error instanceof RangeError ? "it nests too deeply" : String(Object(error).message));
    }
  }

  /** Whether the text beside the formula is drawn bold. A font with one weight gives that for either. */
  private get heavy(): boolean {
    const { weight, file } = this.typeface.families[0]({ bold: this.bold });
    return (weight ?? file.style.weight) >= 600;
  }

  /** Words in a formula are set like the words round it, unless only the maths font has their symbols. */
  private chooseFont(node: AbstractMmlTokenNode): void {
    const text = node.getText();
    const inMathsFont = [...text].filter(mathsFontHas);
    if (!node.isKind("mtext")) return;
    const style = TEXT_STYLES[String(node.attributes.get("mathvariant"))];
    const symbols = this.typeface.missing({ text }).some((one) => inMathsFont.includes(one));
    if (!RIGHT_TO_LEFT.test(text) && (!style || symbols)) return;
    node.attributes.unset("mathvariant");
    node.attributes.setList({
      fontfamily: "text",
      fontweight: style?.bold ? "bold" : "normal",
      fontstyle: style?.italic ? "italic" : "normal",
    });
  }

  /** The words of a <text> element. MathJax gives their style as attributes or as CSS. */
  private wordsOf(
    { attributes = {}, children = [] }: SvgNode,
    inherited = "",
  ): FontStyle & { text: string; direction: "ltr" } {
    const style = `${attributes["font-weight"]} ${attributes["font-style"]} ${attributes.style} ${inherited}`;
    const bold = this.bold || style.includes("bold");
    const italic = style.includes("italic");
    // Unlike a space, a no-break space shows at either end of a text in SVG.
    const text = (children[0]?.value ?? "").replace(/^ | $/g, "\u00a0");
    return { text, direction: "ltr", ...(bold && { bold }), ...(italic && { italic }) };
  }

  /** Flattens MathJax's nested SVG into shapes in one coordinate system. */
  private collect(node: SvgNode, outer: Mapping, outerPaint: Paint, formula: Formula, outerStyle = ""): void {
    const { kind, attributes = {}, children = [] } = node;
    const value = (name: string): number => numbersIn(attributes[name])[0] ?? 0;
    let map = withTransform(outer, attributes.transform);
    const scale = Math.abs(map({ x: 0, y: 1 }).y - map({ x: 0, y: 0 }).y);
    const paint = paintOf(attributes.fill) ?? outerPaint;
    const id = String(formula.parts.length);
    const mark = ({ commands, points }: Outline, filled: boolean, pen: number): void => {
      const mapped = points.flatMap((x, at) => (at % 2 ? [] : Object.values(map({ x, y: points[at + 1] }))));
      const ink = { ...(filled && { fill: paint }), ...(pen > 0 && { stroke: paint, width: Math.round(pen * scale) }) };
      if (mapped.length > 0) formula.parts.push({ kind: "path", id, commands, points: mapped.map(Math.round), ...ink });
    };
    const hollow = kind === "line" || attributes.fill === "none" || "data-frame" in attributes;
    const weight = this.heavy && !("data-bgcolor" in attributes) ? BOLD_STROKE : 0;
    const pen = hollow ? value("stroke-width") || 60 : weight;
    const box = { x: value("x"), y: value("y"), width: value("width"), height: value("height") };
    if (kind === "path") mark(outlineOf(attributes.d ?? ""), !hollow, pen);
    if (kind === "line") mark({ commands: "ML", points: ["x1", "y1", "x2", "y2"].map(value) }, false, pen);
    if (kind === "rect") mark(rectangle(box), !hollow, pen);
    if (kind === "polygon") {
      const points = numbersIn(attributes.points);
      mark({ commands: `M${"L".repeat(points.length / 2 - 1)}Z`, points }, true, 0);
    }
    if (kind === "text") {
      const size = (scale * UNITS) / this.scale;
      formula.parts.push({ kind: "text", id, ...map(box), ...this.wordsOf(node, outerStyle), size, fill: paint });
    }
    if (kind === "svg") {
      // A viewport on the stretched middle of a brace or an arrow. That is straight, so clamping it clips it.
      const [left, top] = numbersIn(attributes.viewBox);
      const window = map;
      map = ({ x, y }) =>
        window({ x: box.x + clamp(x - left, 0, box.width), y: box.y + clamp(y - top, 0, box.height) });
    }
    for (const child of children) this.collect(child, map, paint, formula, attributes.style ?? outerStyle);
  }
}

interface SvgNode {
  kind: string;
  attributes?: Record<string, string>;
  children?: SvgNode[];
  value?: string;
}

type Mapping = (point: Point) => Point;

/** A colour of TeX's or CSS's, or one of the theme's roles, such as \color{first}. */
function paintOf(color: string | undefined): Paint | undefined {
  if (!color || color === "none" || color === "currentColor") return undefined;
  const role = ROLES.find((name) => name === color);
  const paint = role ?? (culori.formatHex(color) as Paint | undefined);
  if (!paint) throw new InputError(`the colour "${color}" is unknown`);
  return paint;
}

function withTransform(outer: Mapping, transform = ""): Mapping {
  return [...transform.matchAll(/(\w+)\(([^)]*)\)/g)].reduce((map: Mapping, [, name, list]): Mapping => {
    const [a, b] = numbersIn(list);
    if (name === "translate") return ({ x, y }) => map({ x: x + a, y: y + (b ?? 0) });
    return name === "scale" ? ({ x, y }) => map({ x: x * a, y: y * (b ?? a) }) : map;
  }, outer);
}

/** The font's glyphs use only absolute M, L, C and Z. */
function outlineOf(pathData: string): Outline {
  const commands = pathData.replace(/[^A-Za-z]/g, "");
  if (/[^MLCZ]/.test(commands)) throw new InputError("it has a shape that cannot be drawn");
  return { commands, points: numbersIn(pathData) };
}

function numbersIn(text = ""): number[] {
  return (String(text).match(/-?\d*\.?\d+(?:e-?\d+)?/g) ?? []).map(Number);
}
