// The fields that name steps by their numbers, which must follow when a story gains steps.
import { isTable, type MoveRange } from "../../../base/values.js";
import type { CheckedHighlight } from "../../../scene/fields/board.js";
import { entriesOf, withEdit } from "../text/edits.js";
import type { EditedBoard } from "./board.js";

/** Whether the text says anything of a step after this one. */
export function namesLaterStep({ fields, shot, number }: EditedBoard): boolean {
  const ranges = [shot.range, ...(fields.highlight ?? []).map(({ at }) => at)];
  const named = [
    ...Object.keys({ ...fields.captions, ...shot.captions, ...shot.holds }),
    ...ranges.flatMap((range) => (range ? [range.first, range.last] : [])),
    ...[shot.slides, shot.at].flat(),
  ];
  return named.map(Number).some((step) => step > number && step < Infinity);
}

/** `added` steps come in before the one numbered `first`. Panels share a clock, so its fields stay as they are. */
export function renumber(board: EditedBoard, first: number, added: number): void {
  const { fields, shot } = board;
  const moved = (step: number): number => (step >= first ? step + added : step);
  const isMoved = (range?: MoveRange): boolean =>
    range !== undefined && (range.last < Infinity ? range.last : range.first) >= first;
  const byStep = (table: object): object =>
    Object.fromEntries(Object.entries(table).map(([step, value]) => [moved(Number(step)), value]));

  if (fields.captions) board.set("captions", byStep(captionsOf(board)));
  if (fields.highlight?.some(({ at }) => isMoved(at))) {
    const written = entriesOf(board.written("highlight"));
    const entries = fields.highlight.map((one, index) => {
      if (!one.at || !isMoved(one.at)) return written[index];
      const to = writtenRange(moved(one.at.first), moved(one.at.last));
      return withEdit(spelledOut(written[index], one), { set: ["at"], to });
    });
    board.set("highlight", entries);
  }
  if (shot.panels) return;
  // An output may have its own of these, which are not the board's to change.
  const own = Object.entries(shot).filter(([field]) => board.written(field) !== undefined);
  const { holds, slides, range, at }: Partial<typeof shot> = Object.fromEntries(own);
  if (holds) board.set("holds", byStep(holds));
  if (range && isMoved(range)) board.set("range", writtenRange(moved(range.first), moved(range.last)));
  if (at !== undefined) board.set("at", moved(at));
  if (Array.isArray(slides) && slides.some((step) => Number(step) >= first)) {
    board.set(
      "slides",
      slides.map((step) => (step === "last" ? step : moved(step))),
    );
  }
}

/** Makes a still or a range show a step. A still with no `at` shows the `last`. */
export function reveal(board: EditedBoard, step: number, last: number): void {
  const { kind, at, range } = board.shot;
  if (kind === "still" && (at !== undefined || step < last)) board.setInShot("at", step);
  if (range && step > range.last) board.setInShot("range", writtenRange(range.first, step));
}

export function writtenRange(first: number, last: number): number | string {
  return first === last ? first : `${first}..${last < Infinity ? last : ""}`;
}

/** As they are written, unless that is in the form of a flag. */
export function captionsOf(board: EditedBoard): Record<number, unknown> {
  const written = board.written("captions");
  return isTable(written) ? written : (board.fields.captions ?? {});
}

/** A highlight as a set of fields, where it is written in the short form. */
export function spelledOut(written: unknown, { nodes, edges, at }: CheckedHighlight): unknown {
  if (isTable(written)) return written;
  return { ...(nodes?.length && { nodes }), ...(edges?.length && { edges }), ...(at && { at: at.typed }) };
}
