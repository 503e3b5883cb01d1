// Each shot as Beamer frames, with the pictures that they include.

import type { Box } from "../../../base/geometry.js";
import type { Task } from "../../../base/task.js";
import { hasPicture } from "../../../document/slide.js";
import { picturesOf } from "../../../layout/layout.js";
import type { TextBox } from "../../../layout/rich-text.js";
import type { PlacedSlide } from "../../../layout/slide.js";
import type { Picture } from "../../../picture/picture.js";
import { indented } from "../../../picture/rich-text.js";
import type { Run } from "../../../picture/runs.js";
import { frameCues, pictureAt } from "../../../picture/sample.js";
import type { Cue } from "../../../picture/timeline.js";
import { typeface } from "../../../text/typeface.js";
import type { Typesetter } from "../../../text/typesetter.js";
import type { SlidesInput } from "../../format.js";
import {
  cropped,
  type DeckSlide,
  FORMULA_EM,
  formulaPicture,
  passagesIn,
  slidesByShot,
  speakerNotes,
  titleRuns,
  widthAgainst,
} from "../slides.js";
import type { Page } from "./page.js";
import { comment, MOST_OVERLAYS, named, texText } from "./tex.js";
import { canSet, type DrawnFormulas, environment, needsPicture, runsTex, textBoxTex } from "./text.js";

/** A frame has room for two lines of title, whose letters are about this many points wide. */
const TITLE_LETTER = 7.65;
/** The room for a picture, as shares of the height of the text. */
const ROOM = { titled: 0.83, untitled: 0.92, controls: 0.08 };
/** Shares of the line, for text and the picture beside it. */
const COLUMNS = { text: 0.44, picture: 0.54 };
/** The width of `widthAgainst`'s sample in Latin Modern Sans at 10 points. */
const SAMPLE_EMS = 18.6;
const SIZES = { large: 12, normalsize: 10.95, small: 10, footnotesize: 9, scriptsize: 8, tiny: 6 };

/** A PDF in the folder beside the document. */
export interface PdfFile {
  /** Its name, without the ending. */
  stem: string;
  pages: number;
  pageAt(page: number): Picture;
  /** It lies among text, so it has no background. */
  clear?: boolean;
}

/** What a frame sets itself. The rest is the picture, which is cut to `region`. */
interface OwnText {
  title?: readonly Run[];
  boxes?: TextBox[];
  region?: Box;
  /** In ems: the widest displayed formula. */
  displayed?: number;
}

/** The talk that the frames are for. */
export interface Talk {
  page: Page;
  hasSections: boolean;
  /** The commands that a frame starts with, after its title. */
  opening: string[];
  /** The command that goes before a picture. */
  choose: string;
  /** Of a picture, without ".pdf". */
  path(stem: string): string;
  /** The most that a picture may have. */
  height(hasTitle: boolean, hasControls: boolean): string;
  /** Text that needs at least `leastWidth` points. */
  fitted(lines: string[], leastWidth: number): string[];
}

/** Its frames use no command of their own, so that one can be pasted elsewhere. */
export function ownTalk(folder: string, page: Page): Talk {
  return {
    page,
    hasSections: true,
    opening: [],
    choose: "",
    path: (stem) => `${folder}/${stem}`,
    height(hasTitle, hasControls) {
      const share = (hasTitle ? ROOM.titled : ROOM.untitled) - (hasControls ? ROOM.controls : 0);
      return `${share.toFixed(2)}\\textheight`;
    },
    fitted: (lines) => lines,
  };
}

export async function beamerFrames(
  input: SlidesInput,
  talk: Talk,
  task: Task,
): Promise<{ body: string[]; files: PdfFile[] }> {
  const { timeline, slides, typesetter, options, fps } = input;
  const planned = slidesByShot(input, options.animate);
  const allCues = planned.flat().some(({ animated }) => animated) ? frameCues(timeline, fps) : [];
  const digits = Math.max(3, String(timeline.steps.length - 1).length);
  const body: string[] = [];
  const files: PdfFile[] = [];
  const added = (kind: string, number: number, file: Omit<PdfFile, "stem">): string => {
    const stem = `${kind}-${String(number).padStart(digits, "0")}`;
    files.push({ ...file, stem });
    return talk.path(stem);
  };

  const pictures = picturesOf(input);
  const formulas = new Map<Run, string>();
  for (const [index, shot] of slides.entries()) {
    const own = await ownText(shot, talk.page, typesetter);
    if (shot.body && !own.boxes) {
      task.onWarning?.(
        `${timeline.shots.length > 1 ? `shot ${index + 1}: ` : ""}its text is a picture in the Beamer file, ` +
          "as pdflatex could not set it or its title, or the title changes with the moves.",
      );
    }
    for (const run of [own.title ?? [], ...passagesIn(own.boxes ?? [])].flat().filter(needsPicture)) {
      const { depth, ...picture } = await formulaPicture(run, typesetter);
      const stem = added("formula", formulas.size + 1, { pages: 1, pageAt: () => picture, clear: true });
      const ems = (pixels: number): string => `${(pixels / FORMULA_EM).toFixed(2)}em`;
      const graphic = `${talk.choose}\\includegraphics[height=${ems(picture.height)}]{${stem}.pdf}`;
      formulas.set(run, `\\raisebox{${ems(-depth)}}{${graphic}}`);
    }

    const rest = own.title || own.boxes ? pictures : timeline;
    const pictureOf = (cue: Cue): Picture =>
      own.region ? cropped(pictureAt(rest, cue), own.region) : pictureAt(rest, cue);
    const graphics = (own.boxes && !own.region ? [] : planned[index]).map((slide): Graphic => {
      const cues = slide.animated ? animatedCues(allCues, slide.from, slide.to) : [slide.to];
      const file = { pages: cues.length, pageAt: (page: number) => pictureOf(cues[page]) };
      return { ...slide, stem: slide.animated ? added("shot", index + 1, file) : added("step", slide.to, file) };
    });
    const isPlain = own.title && !own.title.some(needsPicture);
    const name = named(shot.name, isPlain ? runsTex(titleRuns(shot), formulas, " ") : undefined);
    body.push("", ...(talk.hasSections && timeline.shots.length > 1 ? [`\\section{${name}}`] : []));
    body.push(...framesOf(input, talk, shot, own, graphics, formulas, await noteOf(shot, typesetter)));
  }
  return { body, files };
}

/** The pages of a shot's animation, which starts and ends exactly on a step. */
function animatedCues(all: readonly Cue[], first: number, last: number): Cue[] {
  return [first, ...all.filter((cue) => cue >= first && cue <= last).slice(1, -1), last];
}

async function ownText(slide: PlacedSlide, page: Page, typesetter: Typesetter): Promise<OwnText> {
  const title = slide.heading?.runs;
  const boxes = slide.body?.boxes;
  const region = slide.picture?.box;
  const passages = passagesIn(boxes ?? []);
  if (title && !(canSet(title) && (slide.centred || fitsFrameTitle(await typesetter.readable(title), page)))) return {};
  if (!passages.every(canSet) || (hasPicture(slide) && !region)) return {};
  let displayed = 0;
  for (const run of passages.flat())
    if (run.display) displayed = Math.max(displayed, (await formulaPicture(run, typesetter)).width / FORMULA_EM);
  return { title, boxes, region, displayed };
}

function fitsFrameTitle(title: string, { textWidth }: Page): boolean {
  const line = textWidth / TITLE_LETTER;
  return title.length <= 2 * line && title.split(/\s/).every((word) => word.length <= line * 0.6);
}

interface Graphic extends DeckSlide {
  /** Its path, without the ending. */
  stem: string;
}

function framesOf(
  input: SlidesInput,
  talk: Talk,
  shot: PlacedSlide,
  own: OwnText,
  graphics: Graphic[],
  formulas: DrawnFormulas,
  note: string[],
): string[] {
  const title = own.title && runsTex(own.title, formulas, shot.centred ? "\\\\\\mbox{}" : " ");
  const heading = title && !shot.centred ? [`\\frametitle{${title}}`] : [];
  const cardTitle = title && shot.centred ? environment("center", [`\\LARGE\\bfseries\\boldmath ${title}`]) : [];
  const { lines, leastWidth } = textOf(input, talk.page, shot, own, formulas);
  const text = talk.fitted([...cardTitle, ...lines], leastWidth);
  const frame = (body: string[]): string[] => environment("frame", [...heading, ...talk.opening, ...body, ...note]);
  if (graphics.length === 0) return frame(text);

  const frames: string[] = [];
  for (let first = 0; first < graphics.length; first += MOST_OVERLAYS) {
    const height = talk.height(Boolean(title), graphics[0].animated);
    const shown = graphics.slice(first, first + MOST_OVERLAYS);
    const picture = [`\\centering${talk.choose}`, ...graphicsOf(input, shot, shown, height)];
    const column = (lines: string[], share: number): string[] => environment("column", lines, `{${share}\\textwidth}`);
    const columns = [...column(text, COLUMNS.text), ...column(picture, COLUMNS.picture)];
    frames.push(...frame(own.boxes ? environment("columns", columns, "[onlytextwidth,c]") : picture));
  }
  return frames;
}

function graphicsOf(
  { timeline, fps, loop }: SlidesInput,
  { figure }: PlacedSlide,
  graphics: Graphic[],
  height: string,
): string[] {
  const size = `width=\\linewidth,height=${height},keepaspectratio`;
  return graphics.flatMap(({ stem, to, animated }, index) => {
    const description = comment(timeline.steps[to].description);
    const playing = `autoplay,controls,poster=last,${loop === "forever" ? "loop," : ""}type=pdf`;
    if (animated) return [description, `\\animategraphics[${playing},${size}]{${fps}}{${stem}}{}{}`];
    // Beamer's handout mode shows all overlays at once, unless they are told apart. Of a proof it needs every page.
    const inHandout =
      figure?.kind === "proof" ? `|handout:${index + 1}` : index + 1 < graphics.length ? "|handout:0" : "";
    const when = `${index + 1}${inHandout}`;
    return `\\includegraphics<${when}>[${size}]{${stem}.pdf}${description}`;
  });
}

/** In the largest of LaTeX's sizes that fits, going by the room that the text takes in the picture. */
function textOf(
  { timeline: { width, height }, theme }: SlidesInput,
  { textWidth, picture }: Page,
  slide: PlacedSlide,
  { boxes = [], displayed = 0 }: OwnText,
  formulas: DrawnFormulas,
): { lines: string[]; leastWidth: number } {
  if (boxes.length === 0) return { lines: [], leastWidth: 0 };
  const narrower = Math.min(1, widthAgainst(typeface(theme.font), SAMPLE_EMS));
  const scale = Math.min(picture.width / width, picture.height / height) * narrower;
  const room = { width: textWidth * (hasPicture(slide) ? COLUMNS.text : 1), height: 0.72 * picture.height };
  // Tables and displayed formulas cannot wrap. Other text takes room as the square of its size.
  const rigid = boxes.map((box) => ("table" in box ? box.box.width : displayed * box.size));
  const used = boxes.reduce((sum, { box, size }) => sum + box.height + size, 0);
  const growth = Math.min(
    Math.sqrt(room.height / (used * scale)),
    ...rigid.map((pixels) => (0.92 * room.width) / (pixels * scale)),
  );
  const points = Math.min(hasPicture(slide) ? SIZES.small : SIZES.large, boxes[0].size * scale * Math.max(1, growth));
  const fitting = Object.entries(SIZES).find(([, size]) => size <= points);
  const size = fitting
    ? `\\${fitting[0]}`
    : `\\fontsize{${points.toFixed(1)}}{${(1.2 * points).toFixed(1)}}\\selectfont`;
  // Beamer sets a list within a list in a size of its own.
  const depth = Math.max(
    0,
    ...boxes.flatMap((box) => ("parts" in box ? indented(box.parts).map((one) => one.depth) : [])),
  );
  const inner = ["sub", "subsub"]
    .slice(0, Math.max(0, depth - 1))
    .map((level) => `\\setbeamerfont{itemize/enumerate ${level}body}{size=${size}}`);
  const lines = [size, ...inner, ...boxes.flatMap((box) => textBoxTex(box, formulas))];
  const leastWidth = (Math.max(...rigid) * points) / (0.92 * boxes[0].size * narrower);
  if (!slide.centred || !boxes.some((box) => "align" in box && box.align === "start")) return { lines, leastWidth };
  // A card's lines start together, and are centred as a block.
  const share = Math.min(1, (1.05 * points * boxes[0].box.width) / (boxes[0].size * narrower * room.width)).toFixed(2);
  const block = environment("center", environment("minipage", lines, `{${share}\\linewidth}`));
  return { lines: block, leastWidth: Number(share) * room.width };
}

/** Beamer sets notes only when asked to, so they keep letters that pdflatex lacks. */
async function noteOf({ steps }: PlacedSlide, typesetter: Typesetter): Promise<string[]> {
  const notes = speakerNotes(steps);
  if (notes.length === 0) return [];
  let tex = "";
  for (const run of notes) {
    if (run.maths && !needsPicture(run)) tex += runsTex([run], new Map());
    else
      tex += [...(await typesetter.readable([run]))]
        .map((one) => (one === "\n" ? "\\par " : (texText(one) ?? one)))
        .join("");
  }
  return [`\\note{${tex}}`];
}
