// A figure as a tikzpicture. Its labels are set by TeX, in the document's own fonts.
import { InputError } from "../../base/errors.js";
import { hundredths } from "../../base/geometry.js";
import { grouped } from "../../base/wording.js";
import { colorOf } from "../../picture/color.js";
import { arrowOutlines, drawnOutline, partsOf, segmentsOf } from "../../picture/outline.js";
import type { NodePoint, Paint, Shape, Text } from "../../picture/picture.js";
import { runsOf } from "../../picture/runs.js";
import { ANCHOR_SHARES, type Outline } from "../../picture/shapes.js";
import type { Theme } from "../../picture/theme.js";
import { glyphOutlines, glyphsOf } from "../../text/ink.js";
import { loadTypeface, type Typeface } from "../../text/typeface.js";
import { leavesGround, onDark } from "../deck/beamer/fragment.js";
import { comment, isPlainMaths, MOST_OVERLAYS, texText } from "../deck/beamer/tex.js";
import { environment } from "../deck/beamer/text.js";
import type { BareBoard, Files, Format, NamedBytes, PictureInput } from "../format.js";
import { type CroppedBoards, croppedBoards } from "./figure.js";

export const tikz: Format<"picture"> = {
  takes: "picture",
  endings: [".tikz"],
  sharedEndings: [".tex"],
  unit: "picture",

  checkLength({ path, options }, shots) {
    const steps = shots.reduce((sum, { moves }) => sum + moves.length + 1, 0);
    if (!options.overlays || steps <= MOST_OVERLAYS) return;
    throw new InputError(
      `${path} would have ${grouped(steps)} overlays, and the limit is ${MOST_OVERLAYS}. ` +
        "Show a range of moves, or use a Beamer fragment.",
    );
  },

  async prepare(input) {
    const cropped = await croppedBoards(input);
    const bytes = new TikzPicture(cropped, input, await loadTypeface(input.theme.font)).source();
    return tikzFile({ name: input.name, bytes }, cropped.boards);
  },
};

async function* tikzFile(file: NamedBytes, boards: readonly BareBoard[]): Files {
  yield file;
  return { frames: boards.length, width: boards[0].width, height: boards[0].height };
}

type Pen = Pick<Shape, "fill" | "stroke" | "width" | "dash" | "opacity">;

/** Computer Modern is wider than the font that the labels were placed for. */
const TEX_SCALE = 0.94;
const ANCHORS = { start: "base west", middle: "base", end: "base east" };

class TikzPicture {
  /** Points for each pixel. */
  private readonly scale: number;
  private readonly paints = new Set<Paint>();

  constructor(
    private readonly cropped: CroppedBoards,
    private readonly input: PictureInput,
    private readonly typeface: Typeface,
  ) {
    this.scale = cropped.paper.width / cropped.boards[0].width;
  }

  source(): string {
    const { boards } = this.cropped;
    const { title, description, theme, options } = this.input;
    const frame = `(0,0) rectangle (${boards[0].width},${boards[0].height})`;
    const ground = leavesGround(theme) ? [] : [`\\fill[${this.color("background")}] ${frame};`];
    // A label that TeX sets wider may widen a figure, but not an overlay, which must hold still.
    const body = options.overlays
      ? [`\\useasboundingbox ${frame};`, ...ground, ...this.overlays()]
      : [`\\path ${frame};`, ...ground, ...this.board(boards[0])];
    const unit = `${this.scale.toFixed(4)}bp`;
    // In a scope, so that what an author adds to the picture has the usual axes.
    const scope = environment("scope", body, `[x=${unit}, y=-${unit}, line cap=round, line join=round, inner sep=0pt]`);
    const lines = [
      comment(title),
      ...(options.overlays ? [] : [comment(description)]),
      `% It needs ${options.overlays ? "Beamer and " : ""}\\usepackage{tikz}, and some maths needs amsmath and amssymb.`,
      ...environment("tikzpicture", [...this.colors(), ...scope], "[remember picture]"),
    ];
    return `${lines.join("\n")}%\n`;
  }

  private overlays(): string[] {
    const { boards } = this.cropped;
    // A node that is yet to come, or has gone, has a place on every overlay, so that no drawing on it fails.
    const everywhere = new Map(boards.flatMap(({ nodes }) => [...coordinatesOf(nodes)]));
    const steps = boards.flatMap((board, index) => {
      // The last stays for the frame's later overlays, and is the only one in a handout.
      const when = `${index + 1}${index + 1 < boards.length ? "|handout:0" : "-"}`;
      return [`\\only<${when}>{${comment(board.description)}`, ...this.board(board).map((line) => `  ${line}`), "}"];
    });
    return [...everywhere.values(), ...steps];
  }

  private board({ shapes, nodes }: BareBoard): string[] {
    const commands = linesOf(shapes).flatMap((line) => (Array.isArray(line) ? this.text(line) : this.shape(line)));
    return [...commands, ...coordinatesOf(nodes).values()];
  }

  /** In Beamer, hollow shapes take the slide's colour. Where the scene chose no colours, the rest suit the slide too. */
  private colors(): string[] {
    const { theme, darkTheme } = this.input;
    const defined = ({ colors }: Theme): string[] =>
      [...this.paints].map(
        (paint) => `\\definecolor{${this.color(paint)}}{HTML}{${colorOf(paint, colors).slice(1).toUpperCase()}}`,
      );
    if (!leavesGround(theme)) return defined(theme);
    const inBeamer = [
      ...(darkTheme ? onDark(defined(darkTheme)) : []),
      `\\usebeamercolor{background canvas}\\colorlet{${this.color("background")}}{bg}`,
    ];
    return [...defined(theme), "\\ifdefined\\usebeamercolor", ...inBeamer.map((line) => `  ${line}`), "\\fi"];
  }

  private shape(shape: Shape): string[] {
    switch (shape.kind) {
      case "circle":
        return this.path(`${at(shape.x, shape.y)} circle[radius=${hundredths(shape.r)}]`, shape);
      case "path":
        return this.path(pathOf(drawnOutline(shape)), shape);
      case "arrow": {
        const { shaft, head } = arrowOutlines(shape);
        const { stroke, opacity } = shape;
        return [
          ...this.path(pathOf(shaft), { ...shape, fill: undefined }),
          ...this.path(pathOf(head), { fill: stroke ?? "ink", opacity }),
        ];
      }
      case "text": {
        if (shape.formula) return partsOf(shape, shape.formula).flatMap((part) => this.shape(part));
        const outlines = glyphOutlines(glyphsOf(shape, this.typeface), shape.size);
        return this.path(pathOf(outlines), { fill: shape.fill ?? "ink", opacity: shape.opacity });
      }
    }
  }

  private path(path: string, { fill, stroke, width = 1, dash, opacity = 1 }: Pen): string[] {
    if (path === "" || !(fill || stroke)) return [];
    const pattern = dash?.map((length, index) => `${index % 2 ? "off" : "on"} ${this.length(length)}`).join(" ");
    const options = [
      fill && `fill=${this.color(fill)}`,
      stroke && `draw=${this.color(stroke)}, line width=${this.length(width)}`,
      stroke && pattern && `dash pattern=${pattern}`,
      // The control points of a curve would widen the bounding box, which only a label may do.
      path.includes("controls") && "overlay",
      opacity < 1 && `opacity=${hundredths(opacity)}`,
    ];
    return [`\\path[${options.filter(Boolean).join(", ")}] ${path};`];
  }

  /** One line of text. What pdflatex could not set, such as Hebrew, is drawn as outlines instead. */
  private text(pieces: Text[]): string[] {
    const sources = pieces.map(texOf);
    if (sources.includes(undefined)) return pieces.flatMap((piece) => this.shape(piece));
    const spans = pieces.map((piece) => {
      const width = (piece.formula ?? this.typeface.line(piece)).width * piece.size;
      const left = piece.x - width * ANCHOR_SHARES[piece.anchor ?? "start"];
      return { left, right: left + width };
    });
    const [{ x, y, size, anchor = "start", fill = "ink", opacity = 1 }] = pieces;
    const isSpaced = (index: number): boolean => index > 0 && spans[index].left - spans[index - 1].right > size / 8;
    const tex = sources.map((source, index) => (isSpaced(index) ? ` ${source}` : source)).join("");
    const middle = (spans[0].left + spans[spans.length - 1].right) / 2;
    const options = [
      `anchor=${ANCHORS[pieces.length > 1 ? "middle" : anchor]}`,
      `text=${this.color(fill)}`,
      // Scaled rather than sized, as TeX's own fonts come only in some sizes.
      `font=\\fontsize{10}{12}\\selectfont, scale=${((size * this.scale * TEX_SCALE) / 10).toFixed(3)}`,
      ...(opacity < 1 ? [`opacity=${hundredths(opacity)}`] : []),
    ];
    return [`\\node[${options.join(", ")}] at ${at(pieces.length > 1 ? middle : x, y)} {${tex}};`];
  }

  private color(paint: Paint): string {
    this.paints.add(paint);
    return `gamereel-${paint.replace("#", "")}`;
  }

  private length(pixels: number): string {
    return `${hundredths(pixels * this.scale)}bp`;
  }
}

/** By name: `(node-a)` for node a. What TikZ cannot have in a name becomes a hyphen, and a repeated name is numbered. */
function coordinatesOf(nodes: readonly NodePoint[]): Map<string, string> {
  const plain = (name: string): string =>
    name
      .normalize("NFKD")
      .replace(/[\p{M}$\\{}]/gu, "")
      .replace(/[^\w'-]+/g, "-");
  const isPlain = ({ name }: NodePoint): number => Number(plain(name) === name);
  const commands = new Map<string, string>();
  for (const node of nodes.toSorted((a, b) => isPlain(b) - isPlain(a))) {
    let name = plain(node.name);
    for (let copy = 2; commands.has(name); copy++) name = `${plain(node.name)}-${copy}`;
    const remark = name === node.name ? "" : comment(node.name);
    commands.set(name, `\\coordinate (node-${name}) at ${at(node.x, node.y)};${remark}`);
  }
  return commands;
}

/** The pieces of a line of prose share their `data` and their baseline. TeX sets them as one, in its own widths. */
function linesOf(shapes: readonly Shape[]): (Shape | Text[])[] {
  const lines: (Shape | Text[])[] = [];
  for (const shape of shapes) {
    const last = lines.at(-1);
    if (shape.kind !== "text") lines.push(shape);
    else if (
      Array.isArray(last) &&
      shape.data?.part === "callout" &&
      shape.data === last[0].data &&
      shape.y === last[0].y
    )
      last.push(shape);
    else lines.push([shape]);
  }
  return lines;
}

/** Undefined if pdflatex might not set it. Outside maths, nothing that a user types acts as TeX. */
function texOf({ text, formula, bold, italic }: Text): string | undefined {
  const runs = formula ? runsOf(text) : [{ text, maths: false }];
  const parts = runs.map((run) =>
    run.maths ? (isPlainMaths(run.text) ? `$${run.text}$` : undefined) : texText(run.text),
  );
  if (parts.includes(undefined)) return undefined;
  return `${bold ? "\\bfseries " : ""}${italic ? "\\itshape " : ""}${parts.join("")}`;
}

function pathOf(outline: Outline): string {
  const steps = segmentsOf(outline).map(([command, own]) => {
    const point = (index: number): string => at(own[2 * index], own[2 * index + 1]);
    if (command === "C") return `.. controls ${point(0)} and ${point(1)} .. ${point(2)}`;
    return command === "Z" ? "-- cycle" : command === "L" ? `-- ${point(0)}` : point(0);
  });
  // TeX reads a line into a buffer of fixed size.
  return steps.map((step, index) => (index % 6 === 5 ? `\n    ${step}` : index > 0 ? ` ${step}` : step)).join("");
}

function at(x: number, y: number): string {
  return `(${hundredths(x)},${hundredths(y)})`;
}
