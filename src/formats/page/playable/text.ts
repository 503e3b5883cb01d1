// The author's words on a playable page. It carries no fonts, so formulas become plain Unicode.
import type { Board, Slide } from "../../../document/slide.js";
import { type List, type Paragraph, passagesOf, type RichText } from "../../../picture/rich-text.js";
import { type Run, runsOf } from "../../../picture/runs.js";
import type { ResolvedPanel } from "../../../scene/resolve.js";
import type { Typesetter } from "../../../text/typesetter.js";
import type { PlayData, Start } from "./data.js";
import { patternOf, withOwnNumbers } from "./readings.js";

type Texts = Pick<Start, "text" | "afterword">;

/** One for each board. A card goes before the next game, or after the last. */
export async function textsRound(slides: readonly Slide[], typesetter: Typesetter): Promise<Texts[]> {
  const all: Texts[] = [];
  let cards: RichText = [];
  for (const slide of slides) {
    cards.push(...(await readText([...titleOfCard(slide), ...slide.text], typesetter)));
    if (slide.boards.length === 0) continue;
    const runs = slide.steps[0].caption;
    const shared = runs.length > 0 ? await readText([{ kind: "paragraph", runs }], typesetter) : [];
    for (const board of slide.boards) {
      // The caption of all the panels has no room under one that has its own.
      const { forReader }: Board & Partial<ResolvedPanel> = board;
      all.push({ text: [...cards, ...(forReader?.hasOwnCaption ? shared : [])] });
    }
    cards = [];
  }
  all[all.length - 1].afterword = cards;
  return all;
}

/** The formulas in texts that the page puts together itself. */
export async function readingsOf(texts: readonly string[], typesetter: Typesetter): Promise<PlayData["readings"]> {
  const readings: PlayData["readings"] = {};
  for (const run of [...new Set(texts)].flatMap(runsOf).filter(({ maths }) => maths)) {
    const reading = await typesetter.readable([run]);
    readings[`$${run.text}$`] = reading;
    const pattern = patternOf(run.text);
    const general = await typesetter.readable([{ ...run, text: pattern }]);
    // A number may be more than its digits, as a length is.
    if (withOwnNumbers(run.text, general) === reading) readings[`$${pattern}$`] = general;
  }
  return readings;
}

/** The formulas in a function's own source, as it may write one only in a rare position. Each hole has a number. */
export function formulasIn(code: unknown): string[] {
  if (typeof code !== "function") return [];
  const source = String(code)
    .replace(/\$\{[^{}]*\}/g, "1")
    .replaceAll("\\\\", "\\");
  return source.split(/["`\n]/).filter((piece) => piece.includes("$"));
}

function titleOfCard({ boards, steps: [{ title }] }: Slide): RichText {
  const runs = title.map((run) => ({ ...run, bold: true }));
  return boards.length === 0 && runs.length > 0 ? [{ kind: "paragraph", runs }] : [];
}

async function readText(text: RichText, typesetter: Typesetter): Promise<RichText> {
  const read = new Map<readonly Run[], Run[]>();
  for (const runs of passagesOf(text)) read.set(runs, await readRuns(runs, typesetter));
  const plain = (runs: readonly Run[]): Run[] => read.get(runs) ?? [];
  const inWords = (part: Paragraph | List): Paragraph | List =>
    part.kind === "list"
      ? { ...part, items: part.items.map((item) => item.map(inWords)) }
      : { ...part, runs: plain(part.runs) };
  return text.map((part) =>
    part.kind === "table" ? { ...part, rows: part.rows.map((cells) => cells.map(plain)) } : inWords(part),
  );
}

async function readRuns(runs: readonly Run[], typesetter: Typesetter): Promise<Run[]> {
  const read: Run[] = [];
  for (const run of runs) read.push({ ...run, text: await typesetter.readable([run]) });
  return read;
}
