// What a highlight or a caption for one step writes: in its beat if it has one to itself, or else by its number.
import { range } from "../../../base/geometry.js";
import type { CheckedHighlight } from "../../../scene/fields/board.js";
import type { CheckedBeat } from "../../../scene/fields/story.js";
import { entriesOf, valueIn, withEdit } from "../text/edits.js";
import type { EditedBoard } from "./board.js";
import { captionsOf, spelledOut, writtenRange } from "./numbered.js";
import type { Script } from "./script.js";
import { names, type ShownThing } from "./things.js";

const KINDS = ["node", "edge", "region"] as const;

export function isLit(board: EditedBoard, thing: ShownThing): boolean {
  const all = board.board.highlight ?? [];
  return all.some((one) => showsAt(one, board.number) && withoutThing(board, one, thing) !== undefined);
}

export function toggleHighlight(board: EditedBoard, script: Script, thing: ShownThing): void {
  if (isLit(board, thing)) unlight(board, script, thing);
  else light(board, script, thing);
}

function light(board: EditedBoard, script: Script, { kind, name }: ShownThing): void {
  const { number, step } = board;
  const beat = script.ownBeat(step);
  const written = beat ? beat.highlight : board.written("highlight");
  const { highlight = [] } = beat ? (step.beats.at(-1) as CheckedBeat) : board.fields;
  const index = highlight.findIndex(
    ({ at, color, text }) => !color && !text && (beat || (at?.first === number && at.last === number)),
  );
  const field = `${kind}s` as const;
  const entries = entriesOf(written);
  const listed = [...(highlight[index]?.[field] ?? []), name].map(asWritten);
  const lit =
    index < 0
      ? [...entries, { [field]: listed, ...(!beat && { at: number }) }]
      : entries.with(index, withEdit(spelledOut(entries[index], highlight[index]), { set: [field], to: listed }));
  if (beat) beat.highlight = inForm(lit, written);
  else board.set("highlight", lit);
}

/** A highlight that lasts longer stays at its other steps. */
function unlight(board: EditedBoard, script: Script, thing: ShownThing): void {
  const { number, steps, step } = board;
  const field = `${thing.kind}s`;
  const isThere = (other: number): boolean =>
    board.shapesAt(steps[other]).some((shape) => names(board, thing.kind, thing.name, shape));
  const elsewhere: unknown[] = [];
  const keep = ({ color, text }: CheckedHighlight, first: number, last: number): void => {
    if (!range(steps.length).some((other) => other >= first && other <= last && isThere(other))) return;
    elsewhere.push({ [field]: [asWritten(thing.name)], color, text, at: writtenRange(first, last) });
  };
  const without = (written: unknown, checked: readonly CheckedHighlight[] = [], span = { first: 0, last: Infinity }) =>
    entriesOf(written).flatMap((entry, index) => {
      const one = checked[index];
      const rest = showsAt(one, number) ? withoutThing(board, one, thing) : undefined;
      if (!rest) return [entry];
      const isEmpty = KINDS.every((kind) => rest[kind].length === 0);
      // A callout stays with what else it points at.
      const kept = isEmpty ? one : { color: one.color };
      keep(kept, (one.at ?? span).first, number - 1);
      keep(kept, number + 1, (one.at ?? span).last);
      if (isEmpty) return [];
      return KINDS.reduce(
        (fields, kind) => {
          if (rest[kind].length === (one[`${kind}s`] ?? []).length) return fields;
          return withEdit(fields, {
            set: [`${kind}s`],
            to: rest[kind].length > 0 ? rest[kind].map(asWritten) : undefined,
          });
        },
        spelledOut(entry, one),
      );
    });

  for (const [depth, beat] of script.beatsAt(step).entries()) {
    const checked = step.beats[depth] as CheckedBeat;
    const has = ({ beats }: typeof step): boolean => beats.includes(checked);
    const span = { first: steps.findIndex(has), last: steps.findLastIndex(has) };
    beat.highlight = inForm(without(beat.highlight, checked.highlight, span), beat.highlight);
  }
  const written = board.written("highlight");
  board.set("highlight", inForm([...without(written, board.fields.highlight), ...elsewhere], written));
}

/** The other names of a highlight, if it names the thing. */
function withoutThing(board: EditedBoard, highlight: CheckedHighlight, { shape }: ShownThing) {
  const [node, edge, region] = KINDS.map((kind) =>
    (highlight[`${kind}s`] ?? []).filter((name) => !names(board, kind, name, shape)),
  );
  const rest = { node, edge, region };
  return KINDS.some((kind) => rest[kind].length < (highlight[`${kind}s`] ?? []).length) ? rest : undefined;
}

function showsAt({ at }: CheckedHighlight, step: number): boolean {
  return !at || (at.first <= step && step <= at.last);
}

/** A lone entry needs no list, unless it was written in one. */
function inForm(entries: unknown[], written: unknown): unknown {
  return entries.length > 1 || (entries.length === 1 && Array.isArray(written)) ? entries : entries[0];
}

function asWritten(name: string): string | number {
  return String(Number(name)) === name ? Number(name) : name;
}

/** The step's own caption, and the one that it has without that. */
export function captionOf({ fields, steps, step, number }: EditedBoard): { own: string; usual: string } {
  const beats = step.beats as CheckedBeat[];
  const saying = beats.findLast(({ say }) => say !== undefined);
  const isOwn = saying && steps.filter(({ beats }) => beats.includes(saying)).length === 1;
  const usual = (!isOwn && saying?.say) || fields.caption;
  return {
    own: fields.captions?.[number] ?? (isOwn ? saying.say : undefined) ?? "",
    usual: typeof usual === "string" ? usual : "",
  };
}

export function setCaption(board: EditedBoard, script: Script, typed: string): void {
  const to = typed.trim() || undefined;
  const captions = captionsOf(board);
  const beat = script.ownBeat(board.step);
  if (beat && captions[board.number] === undefined) beat.say = to;
  else {
    const edited = withEdit({ captions }, { set: ["captions", String(board.number)], to });
    board.set("captions", valueIn(edited, ["captions"]));
  }
}
