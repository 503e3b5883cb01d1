// A story on a playable page. Its beats show wherever the reader's game has the moves of the story, or of a variation.

import type { Board } from "../../../document/slide.js";
import { beatsByStep, tagsOf, timedHighlights, timedMarks } from "../../../document/story.js";
import type { CheckedHighlight } from "../../../scene/fields/board.js";
import type { CheckedMark } from "../../../scene/fields/marks.js";
import type { ResolvedPanel } from "../../../scene/resolve.js";
import { writtenMoves } from "../../../solve/question.js";
import { keyOfLine, type Start } from "./data.js";

/** All that the steps at one position show. */
export interface Beat {
  /** Such as "? Mistake". */
  verdicts: string[];
  say: string[];
  highlight: CheckedHighlight[];
  marks: CheckedMark[];
  /** As they are written. */
  ghosts: string[];
}

/** With a story, `captions` and a highlight's `at` count its steps, and so become part of its beats. */
export function storyFor(board: Board & Partial<ResolvedPanel>): Pick<Start, "beats" | "captions" | "highlight"> {
  const { played, words, forReader: { captions = {}, highlight = [] } = {} } = board;
  if (!played.story) return { captions: Object.keys(captions).length > 0 ? captions : undefined, highlight };
  const said = beatsByStep(played, captions);
  const highlights = [...highlight, ...timedHighlights(played)];
  const marks = timedMarks(played);
  const beats: Record<string, Beat> = {};
  for (const [index, step] of played.story.entries()) {
    const isNow = ({ first, last }: { first: number; last: number }): boolean => first <= index && index <= last;
    const key = keyOfLine(step.line, step.move);
    const known: Beat | undefined = beats[key];
    beats[key] = {
      verdicts: joined(known?.verdicts, [tagsOf(step, words).verdict?.text]),
      say: joined(known?.say, [said[index].say]),
      highlight: joined(
        known?.highlight,
        highlights.filter(({ at }) => at && isNow(at)),
      ),
      marks: joined(
        known?.marks,
        marks.filter(isNow).map(({ mark }) => mark),
      ),
      ghosts: joined(
        known?.ghosts,
        step.ghosts?.lines.map((line) => writtenMoves(line).at(-1)),
      ),
    };
  }
  // A position of which nothing is said would only give the story's moves away.
  const told = Object.entries(beats).filter(([, beat]) => Object.values(beat).flat().length > 0);
  return {
    beats: told.length > 0 ? Object.fromEntries(told) : undefined,
    highlight: highlight.filter(({ at }) => !at),
  };
}

function joined<Item>(earlier: readonly Item[] = [], later: readonly (Item | undefined)[] = []): Item[] {
  return [...new Set([...earlier, ...later])].filter((item) => item !== undefined);
}
