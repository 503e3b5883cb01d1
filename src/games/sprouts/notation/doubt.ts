// The refusal of a record that may mean more than one game, with each meaning in a form that can be pasted.
import { InputError } from "../../../base/errors.js";
import { placeOfMove } from "../../../game/opening.js";
import { play, type SproutsState } from "../rules.js";
import { formatMove } from "./format.js";
import type { Reading } from "./readings.js";
import { MOST_LINES, type Search } from "./search.js";
import type { RecordText } from "./written.js";

export const HOW_TO_SETTLE = "A fuller list, an @ or a mark such as :abL settles a move; see docs/reference/games.md.";

/** Throws unless the search found one line, in which no list is loose. `difference` says how several lines differ. */
export function checkOneReading(text: RecordText, start: SproutsState, search: Search, difference: string): void {
  const doubt = doubtOf(text, search, difference);
  if (!doubt) return;
  const { lines, gaveUp } = search;
  const listed = lines.slice(0, MOST_LINES).map((line) => `  ${spelledOut(text, start, line)}`);
  const advice = lines.length === 1 ? "If this is meant, give it as the moves:" : "Give the one meant as the moves:";
  const rest = gaveUp || lines.length > MOST_LINES ? [`Other readings are not listed. ${HOW_TO_SETTLE}`] : [];
  throw new InputError([listed.length > 0 ? `${doubt} ${advice}` : doubt, ...listed, ...rest].join("\n"));
}

function doubtOf(text: RecordText, { lines, gaveUp }: Search, difference: string): string | undefined {
  const [first = [], second] = lines;
  const place = (index: number): string => placeOfMove(index, text.moves[index].text);
  const loose = first.findIndex((reading) => reading.loose);
  if (loose >= 0 && !gaveUp) return `${place(loose)}its list is not the spots of one side of the curve.`;
  if (second) return `${place(first.findIndex((one, at) => one !== second[at]))}this is ambiguous: ${difference}.`;
  return gaveUp ? "the record has too many readings to compare, and they may be different games." : undefined;
}

/** The whole record, as a mark means nothing until the moves before it have fixed the drawing. */
function spelledOut({ heading }: RecordText, start: SproutsState, line: readonly Reading[]): string {
  const words = heading ? [heading.text] : [];
  let state = start;
  for (const { move } of line) {
    words.push(formatMove(state, move));
    state = play(state, move);
  }
  return words.join(" ");
}
