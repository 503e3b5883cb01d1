// A story's drawn marks, in words.

import type { Words } from "../base/language.js";
import { type Run, runsOf } from "../picture/runs.js";
import type { CheckedMark, MarkPoint } from "../scene/fields/marks.js";

/** The ninths of the board, from its lower left. */
const PARTS = [
  ["bottomLeft", "bottom", "bottomRight"],
  ["left", "middle", "right"],
  ["topLeft", "top", "topRight"],
];

export function pointsOfMark({ arrow, circle, xy }: CheckedMark): MarkPoint[] {
  return arrow ?? [circle ?? xy ?? ""];
}

export function describeMark(mark: CheckedMark, words: Words): Run[] {
  const [place, to] = pointsOfMark(mark).map((point) => placeInWords(point, words));
  if (mark.arrow) return runsOf(words.say("mark.arrow", { from: place, to }));
  if (mark.text === undefined) return runsOf(words.say("mark.circle", { place }));
  return [...runsOf(`${words.say("mark.text", { place })} `), ...runsOf(mark.text)];
}

function placeInWords(point: MarkPoint, words: Words): string {
  if (typeof point === "string") return point;
  const [column, row] = [point.x, point.y].map((share) => Math.min(2, Math.floor(3 * share)));
  return words.say(`mark.${PARTS[row][column]}`);
}
