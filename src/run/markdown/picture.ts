// The files that show one block: which they are in each medium, and their bytes.

import { basename, extname, join } from "node:path";
import { Memory } from "../../base/memory.js";
import { runBlocking, type Task } from "../../base/task.js";
import type { Files, PictureInput, Tools } from "../../formats/format.js";
import { checkEnding, defaultEnding, FORMATS, type FormatName } from "../../formats/formats.js";
import type { TextTable } from "../../formats/markup.js";
import { stillFile } from "../../formats/still/still.js";
import type { Paragraph, Table } from "../../picture/rich-text.js";
import { plainText } from "../../picture/runs.js";
import { pictureAt } from "../../picture/sample.js";
import { gathered, type WholeFile } from "../../pipeline/bytes.js";
import type { Job } from "../../pipeline/job.js";
import { planOutputs } from "../../pipeline/outputs.js";
import { draw, plan } from "../../pipeline/plan.js";
import { familyOf } from "../../scene/families.js";
import type { Scene, Valid } from "../../scene/scene.js";
import { Typesetter } from "../../text/typesetter.js";
import { checkDestinations, destinationAt, type Rendered, renderedAt } from "../outputs.js";
import type { Block } from "./block.js";
import type { CachedFile } from "./cache.js";
import { pageStill, type StillView } from "./page-still.js";

/** What a post is made into. Only the web gets the format that a block asks for. A "page" is one finished file. */
export type Medium = "web" | "page" | "slides" | "tex" | "paper";

/** One file that a block needs. */
export interface BlockFile {
  scene: Valid<Scene>;
  format: FormatName;
  ending: string;
  /** As a still, it shows the question and not the answer. */
  isQuestion: boolean;
  /** It is no file, but the text of a table. */
  isTable?: boolean;
  /** On a finished page: it is folded away under the question, or shows only on paper. */
  role?: "answer" | "printed";
  isPageStill?: boolean;
}

/** The files of one block that are still to draw. Each will lie at its `stem` and its ending. */
export interface BlockJob {
  block: Block;
  pictures: (BlockFile & { stem: string })[];
}

export interface Drawing {
  about: CachedFile;
  /** The file and its companions. */
  files: WholeFile[];
}

const WEB_FORMAT: FormatName = "animated-svg";
/** A still on paper has this many pixels for each of the scene's. */
const PRINT_SCALE = 2;

/** A block's picture, then its dark twin if it has one, then those with a role. */
export function picturesOf(block: Block, medium: Medium): BlockFile[] {
  const { scene, output, written } = block;
  const { format: asked = WEB_FORMAT } = scene;
  if (output) checkEnding(output, asked);
  const isTable = scene.kind === "table" && !scene.shots && !scene.markdown;
  if (isTable && (medium === "page" || !written.includes("format"))) {
    return [{ scene, format: "svg", ending: ".svg", isQuestion: false, isTable }];
  }
  if (medium === "page") return pagePictures(block);
  if (medium === "web") return webPictures(block, asked, /^\.(svg|gif|png)$/);
  const { takes, sharedEndings = [] } = FORMATS[asked];
  const oneStep = takes === "picture";
  const isQuestion = asks(scene);
  if (medium === "slides" && !oneStep && !isQuestion) return [{ scene, format: "gif", ending: ".gif", isQuestion }];
  const ending = medium === "tex" ? ".pdf" : ".png";
  const format = oneStep && sharedEndings.includes(ending) ? asked : "png";
  return [{ scene: medium === "tex" ? scene : { scale: PRINT_SCALE, ...scene }, format, ending, isQuestion }];
}

function asks({ kind, format = WEB_FORMAT }: Valid<Scene>): boolean {
  return kind === "puzzle" || FORMATS[format].takes === "game";
}

/** `twinned` matches the endings of the files that can have a dark twin. */
function webPictures({ scene, output, dark }: Block, format: FormatName, twinned: RegExp): BlockFile[] {
  const { sharedEndings = [] } = FORMATS[format];
  // Of the endings that a format offers, these show inside the page.
  const inPage = [extname(output ?? ""), ".svg", ".json"].find((ending) => sharedEndings.includes(ending));
  const light = { scene, format, ending: inPage ?? defaultEnding(FORMATS[format]), isQuestion: false };
  if (!dark || !twinned.test(light.ending)) return [light];
  const background = scene.background === "transparent" ? scene.background : undefined;
  return [light, { ...light, scene: { ...scene, theme: dark, background } }];
}

/** A page runs scripts, so a block is a player unless it says otherwise. What moves gets a still for paper. */
function pagePictures(block: Block): BlockFile[] {
  const { format = "player" } = block.scene;
  const scene = { ...block.scene, format };
  const inFormat = (format: FormatName, output?: string): BlockFile[] =>
    webPictures({ ...block, scene, output }, format, /^\.(svg|gif|png|mp4|webm)$/).map((file) => ({
      ...file,
      isPageStill: familyOf(format) === "stills" && file.ending === ".svg",
    }));
  if (scene.kind === "puzzle" && !block.scene.format) {
    const questions = inFormat("svg").map((still) => ({ ...still, isQuestion: true }));
    return [...questions, ...inFormat("svg").map((still) => ({ ...still, role: "answer" as const }))];
  }
  const { takes, unit } = FORMATS[format];
  const asked = inFormat(format, block.output);
  const isFramed = asked[0].ending.endsWith(".html");
  if (takes !== "timeline" && takes !== "game" && !isFramed) return asked;
  // The page itself can hold a player or a game, which then needs no frame.
  const shown = isFramed && unit === "step" ? inFormat(takes === "game" ? format : "player") : asked;
  return [...shown, { ...inFormat("svg")[0], isQuestion: asks(scene), role: "printed" }];
}

/** Writes nothing. The pictures share their games, searches and layouts, unless the scene is more than plain data. */
export async function drawBlock({ block, pictures }: BlockJob, tools: Tools, given: Task): Promise<Drawing[]> {
  const memory = block.code || pictures.length === 1 ? undefined : new Memory();
  const drawings: Drawing[] = [];
  for (const picture of pictures) {
    const warnings = new Set<string>();
    const task = { ...given, onWarning: (message: string) => void warnings.add(message) };
    const drawWith = (task: Task) => drawPicture(picture, block, tools, task);
    const { about, files } = await (memory?.run(task, drawWith) ?? drawWith(task));
    drawings.push({ about: { ...about, warnings: [...warnings] }, files });
  }
  return drawings;
}

async function drawPicture(
  { scene, format, ending, isQuestion, isTable, role, isPageStill, stem }: BlockJob["pictures"][number],
  { inputs, written }: Block,
  tools: Tools,
  task: Task,
): Promise<{ about: Omit<CachedFile, "warnings">; files: WholeFile[] }> {
  // No format is one step as a PDF with its words, so that is laid out as a still, and painted here.
  const isPdfStill = ending === ".pdf" && FORMATS[format].endings.includes(".png");
  // These may hold what our fonts lack, as the player may. A tree has a layout of its own for paper.
  const asPlayer = isTable || (role === "printed" && scene.kind !== "tree");
  const path = stem + (isPdfStill ? ".png" : asPlayer ? ".reel.json" : ending);
  const [output] = planOutputs(
    { scene, name: "", inputs },
    { format: asPlayer ? "player" : format },
    [path],
    destinationAt,
  );
  checkDestinations([output]);
  // On paper or a slide, a block has another format than the one that it was written for.
  const isForOthers = (field: string): boolean => format !== (scene.format ?? WEB_FORMAT) || !written.includes(field);
  const views: StillView[] = [];
  // A game of one's own may never return, and here it has no process of its own.
  const { about, files, size, table } = await runBlocking(async () => {
    const [job] = await plan([{ ...output, asks: isQuestion, isForOthers }], tools, task);
    if (isPdfStill) job.files = stillFile(ending, { ...(job.input as PictureInput), name: basename(stem + ending) });
    if (asPlayer) job.files = stillOfPlayer(job, basename(stem + ending));
    else if (isPageStill) job.files = pageStill(job.input as PictureInput, role !== "printed", views);
    return { ...(await gathered(draw(job, task))), table: isTable ? await tableOf(job) : undefined };
  });
  const rendered = renderedAt(destinationAt(stem + ending, isPdfStill ? "pdf" : format), about, size);
  const asStill = views.length > 0 && { views, companions: files.slice(1).map(({ name }) => name) };
  return {
    about: { ...inFolder("", rendered), ...asStill, ...(table && { table }) },
    files: table ? [] : files,
  };
}

async function* stillOfPlayer({ settings, timeline, still }: Job, name: string): Files {
  const { description } = timeline.steps[still];
  const input = { ...settings, name, picture: pictureAt(timeline, still), title: timeline.title, description };
  return { ...(yield* stillFile(".svg", input)), description };
}

/** With its maths in Unicode, as a site may set none. */
async function tableOf({ document }: Job): Promise<TextTable> {
  const [{ text, steps }] = document.slides;
  const [table, ...caption] = text as [Table, ...Paragraph[]];
  const typesetter = new Typesetter();
  return {
    title: await typesetter.readable(steps[0].title),
    rows: table.rows.map((row) => row.map(plainText)),
    note: (await Promise.all(caption.map(({ runs }) => typesetter.readable(runs)))).join(" "),
  };
}

export function inFolder(folder: string, { warnings: _, ...output }: Rendered & Partial<CachedFile>): Rendered {
  const moved = (path: string): string => join(folder, basename(path));
  return {
    ...output,
    path: moved(output.path),
    ...(output.companions && { companions: output.companions.map(moved) }),
  };
}
