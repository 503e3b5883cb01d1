// The steps of a proof sheet: one picture, pages of rows, or an animation that goes through it pair by pair.

import { InputError } from "../../base/errors.js";
import { range } from "../../base/geometry.js";
import type { Words } from "../../base/language.js";
import { plainRuns } from "../../picture/rich-text.js";
import type { ResolvedShot } from "../../scene/resolve.js";
import type { Entry, ProofMoment, ProofSheet } from "../proof.js";
import {
  bandsOf,
  claimOf,
  gameOverText,
  groupedBy,
  linesOf,
  MOST_PAIRS,
  moverOf,
  moveText,
  rowName,
  sizeOf,
  turnsOf,
} from "../proof.js";
import { sentences } from "../prose.js";
import type { Figure } from "../slide.js";
import type { SlideContent, SlideContext } from "./kind.js";

/** What fills a slide of 16 by 9. */
const PAGE = { lines: 3, across: 2 };
/** In seconds. However long the proof, each move must be followed. */
const PACE = { moveTime: 0.8, pause: 0.6, afterGlide: 0.8, toReadClaim: 3, page: 15 };

/** `whole` is the slide of the sheet as one picture. */
export function proofSlide(
  shot: ResolvedShot,
  sheet: Figure & ProofSheet,
  whole: SlideContent,
  { words, medium }: SlideContext,
): SlideContent {
  const [step] = whole.steps;
  if (medium === "animation" || (medium === "pages" && shot.slides === "animated")) {
    const moments = sheet.entries.flatMap(momentsOf);
    const steps = moments.map((moment, move) => {
      const label = pairName(moment.entry, sheet, words);
      const { proof } = moment.entry;
      const opens = moments[move - 1]?.entry.proof !== proof;
      const told = momentSentences(moment, label, words);
      const said = opens ? sentences(claimOf(proof, words), told) : told;
      const caption = step.caption.length > 0 ? step.caption : plainRuns(said);
      const description = move === 0 ? sentences(step.description, told) : said;
      const hold = opens ? PACE.toReadClaim : moment.hasGlided ? PACE.afterGlide : 0;
      return { ...step, move, label, caption, description, hold };
    });
    const pace = { lead: shot.lead, moveTime: shot.moveTime ?? PACE.moveTime, pause: shot.pause ?? PACE.pause };
    return { ...whole, figure: { ...sheet, moments }, steps, pace };
  }
  if (medium === "pages") {
    const pages = groupedBy(sheet.entries, "proof").flatMap(pagesOf);
    const steps = pages.map((entries, move) => ({
      ...step,
      move,
      label: words.list(groupedBy(entries, "row").map(([{ row }]) => rowName(row, words))),
      description: sentences(
        move === 0 && step.description,
        ...entries.map((entry) => entrySentences(entry, sheet, words)),
      ),
    }));
    // Pages turn by themselves in a deck that animates all its shots.
    const pause = shot.pause ?? PACE.page;
    return { ...whole, figure: { ...sheet, pages }, steps, pace: { lead: pause, moveTime: 0, pause } };
  }
  if (sheet.pairs <= MOST_PAIRS.picture) return { ...whole, figure: { ...sheet, grows: medium === "unsized picture" } };
  throw new InputError(
    `${sizeOf(sheet.pairs)}, and the limit for one picture is ${MOST_PAIRS.picture}. ` +
      "Write it as pages (.pdf), a deck or an animation.",
  );
}

/** A row goes whole onto the next page, unless it needs more than one. The guide takes the first line. */
function pagesOf(entries: Entry[]): Entry[][] {
  const pages: Entry[][][] = [[[]]];
  for (const band of bandsOf(entries)) {
    const lines = linesOf(band, PAGE.across);
    const needed = lines.length > PAGE.lines || band[0] === entries[0] ? 1 : lines.length;
    for (const [index, line] of lines.entries()) {
      const page = pages.at(-1);
      if (page && page.length + (index === 0 ? needed : 1) <= PAGE.lines) page.push(line);
      else pages.push([line]);
    }
  }
  return pages.map((lines) => lines.flat());
}

function momentsOf(entry: Entry): ProofMoment[] {
  const { row, pair } = entry;
  const moves = pair ? pair.line.moves.length - row.line.moves.length : 0;
  const moments: ProofMoment[] = range(moves + 1).map((played) => ({ entry, played }));
  return pair?.to ? [...moments, { entry, played: moves, hasGlided: true }] : moments;
}

function pairName(entry: Entry, { entries }: ProofSheet, words: Words): string {
  if (entry.pair?.move === undefined) return rowName(entry.row, words);
  const own = entries.filter(({ row }) => row === entry.row);
  return words.say("proof.pair", { row: entry.row.name, move: own.indexOf(entry) + 1, moves: own.length });
}

/** All of an entry, for someone who cannot see it. */
function entrySentences(entry: Entry, sheet: ProofSheet, words: Words): string {
  return sentences(...momentsOf(entry).map((moment) => momentSentences(moment, pairName(entry, sheet, words), words)));
}

function momentSentences(
  { entry: { proof, row, pair }, played, hasGlided }: ProofMoment,
  name: string,
  words: Words,
): string {
  if (!pair) return sentences(name, gameOverText(row.line, words));
  if (played === 0) return sentences(name);
  if (pair.to && hasGlided) {
    const is = words.say("proof.is", { row: pair.to.name });
    return sentences([is, turnsOf(pair, words)].filter(Boolean).join(", "));
  }
  const part = played === 1 && pair.move !== undefined ? "move" : "reply";
  const move = part === "move" ? moveText(pair, words) : pair.reply[played - (pair.move === undefined ? 1 : 2)];
  const said = words.say("title.part", { whole: words.label(moverOf(proof, part)), part: move });
  return pair.to ? said : sentences(said, gameOverText(pair.line, words));
}
