// One position for a paper: the board alone, cropped to its ink.

import { InputError } from "../../base/errors.js";
import { endingOf } from "../../base/file-name.js";
import { inset, union } from "../../base/geometry.js";
import type { Size } from "../../base/values.js";
import { listed } from "../../base/wording.js";
import { boundsOf } from "../../text/ink.js";
import { refuseMissingGlyphs } from "../../text/missing-glyphs.js";
import { loadTypeface } from "../../text/typeface.js";
import { cropped } from "../deck/slides.js";
import type { BareBoard, Format, PictureInput, Settings } from "../format.js";
import { embedImage, embedLink } from "../markup.js";
import { type StillKind, stillFile } from "./still.js";

const ENDINGS: StillKind[] = [".pdf", ".svg", ".png"];
/** In pixels: enough that smoothing cuts nothing off. */
const MARGIN = 2;
/** Where the scene gives no size on paper. The usual 640x480 then fits an article, or a frame under its title. */
const POINTS_A_PIXEL = { article: 0.5, talk: 0.35 };

export const figure: Format<"picture"> = {
  takes: "picture",
  endings: [],
  sharedEndings: ENDINGS,
  unit: "picture",
  embed: (output, kind) => ((endingOf(output.path) || ".pdf") === ".pdf" ? embedLink : embedImage)(output, kind),
  check: async (settings) => void kindOf(settings),

  async prepare(input) {
    const kind = kindOf(input);
    const { boards, paper } = await croppedBoards(input);
    return stillFile(kind, { ...input, picture: boards[0], paper: kind === ".pdf" || input.paper ? paper : undefined });
  },
};

function kindOf({ name, path }: Settings): StillKind {
  const kind = ENDINGS.find((ending) => ending === (endingOf(name) || ".pdf"));
  if (kind) return kind;
  throw new InputError(`A figure cannot be written as ${path}. End its name in ${listed(ENDINGS)}.`);
}

export interface CroppedBoards {
  /** All have one size. */
  boards: BareBoard[];
  /** That size in points. */
  paper: Size;
}

/** The boards of a still, laid out in the scene's whole size and then cropped alike. */
export async function croppedBoards(input: PictureInput): Promise<CroppedBoards> {
  const { theme, paper, options } = input;
  const whole = (await input.boards()).filter(({ shapes }) => shapes.length > 0);
  const shapes = whole.flatMap((board) => board.shapes);
  await refuseMissingGlyphs(shapes, theme.font);
  const typeface = await loadTypeface(theme.font);
  const boxes = shapes
    .filter(({ kind, fill, stroke }) => fill || stroke || kind === "text")
    .map((shape) => boundsOf(shape, typeface))
    .filter(({ width, height }) => width > 0 || height > 0);
  if (boxes.length === 0)
    throw new InputError("a figure shows a board, and there is none here. Give at, to pick a slide.");
  const ink = inset(boxes.reduce(union), -MARGIN);
  const x = Math.floor(ink.x);
  const y = Math.floor(ink.y);
  const width = Math.ceil(ink.x + ink.width) - x;
  const height = Math.ceil(ink.y + ink.height) - y;
  const scale = paper ? paper.width / whole[0].width : POINTS_A_PIXEL[options.overlays ? "talk" : "article"];
  const boards = whole.map((board) => ({
    ...board,
    ...cropped(board, { x, y, width, height }),
    nodes: board.nodes.map((node) => ({ ...node, x: node.x - x, y: node.y - y })),
  }));
  return { boards, paper: { width: width * scale, height: height * scale } };
}
