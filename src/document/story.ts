// What a story's beats say and show at each step, and a story in words.

import type { Words } from "../base/language.js";
import type { CheckedHighlight } from "../scene/fields/board.js";
import type { CheckedBeat } from "../scene/fields/story.js";
import type { Played } from "../solve/play.js";
import { beatNames, type StoryStep, storyOf } from "../solve/story-steps.js";
import { counterAt, momentOf, naming, sentences, sentencesFor } from "./prose.js";
import type { BoardStep, SlideStep, TimedMark } from "./slide.js";
import { readingTime } from "./timing.js";

const MARK_NAMES = { "!": "good", "?": "mistake", "!!": "brilliant", "??": "blunder", "!?": "bold", "?!": "dubious" };
/** In seconds: for a look at a mark, at ghosts or at the end of a variation; and about what a move takes. */
const LOOKING = 1.2;
const A_MOVE = 1;
/** More ghosts are counted, and not listed. */
const MOST_GHOSTS_TOLD = 6;

/**
 * Each step's own beat, with the innermost value of each field. `captions` and `holds` are the same fields, given by the
 * number of a step. A `hold` is for that step alone.
 */
export function beatsByStep(
  played: Played,
  captions?: Record<number, string>,
  holds?: Record<number, number>,
): CheckedBeat[] {
  const steps = storyOf(played);
  const spans = spansOf(steps);
  return steps.map(({ kind, mark, ghosts, beats }, step) => {
    const beat: CheckedBeat = Object.assign({}, ...beats);
    const ending = (beats as CheckedBeat[]).filter((one) => spans.get(one)?.last === step);
    const typed = ending.findLast(({ hold }) => hold !== undefined)?.hold;
    const reading = ending.map((one) => {
      const moves = kind === "stay" ? 0 : step + 1 - (spans.get(one)?.first ?? step);
      return one.say ? LOOKING + readingTime(one.say) - moves * A_MOVE : 0;
    });
    const looking = mark || ghosts || kind === "stay" || steps[step + 1]?.kind === "rewind" ? LOOKING : 0;
    return {
      ...beat,
      say: captions?.[step] ?? beat.say,
      hold: holds?.[step] ?? typed ?? Math.max(looking, ...reading),
      moveTime: kind === "stay" ? 0 : beat.moveTime,
    };
  });
}

/** Panels share a clock and the speaker's notes. A panel whose story has ended has no beat. */
export function sharedBeat(
  beats: readonly (CheckedBeat | undefined)[],
): Pick<SlideStep, "hold" | "moveTime" | "notes"> {
  const own = beats.filter((beat) => beat !== undefined);
  const times = own.flatMap(({ moveTime }) => moveTime ?? []);
  const longest = Math.max(...times);
  return {
    hold: Math.max(...own.map(({ hold = 0 }) => hold)),
    moveTime: longest > 0 || times.length === own.length ? longest : undefined,
    notes: [...new Set(own.flatMap(({ notes }) => notes ?? []))].join("\n"),
  };
}

/** How many moves the scene gives before its story, or before any strategy plays. */
export function openingLength({ story = [], typed }: Played): number {
  const first = story.findIndex(({ beats }) => beats.length > 0);
  return first < 0 ? typed : first - 1;
}

export function placeInStory({ kind, move, depth }: StoryStep): SlideStep["inStory"] {
  return kind === "rewind" ? { move, depth: depth + 1, rewind: true } : { move, ...(depth > 0 && { depth }) };
}

/** Names the beat whose words a step shows. */
export function placeOfSaying({ beats }: StoryStep, { say }: CheckedBeat): BoardStep["captionPlace"] {
  const saying = say && (beats as CheckedBeat[]).findLast((beat) => beat.say === say);
  return saying ? beatNames.get(saying) : undefined;
}

/** The first and the last step of each beat. */
function spansOf(steps: readonly StoryStep[]): Map<CheckedBeat, { first: number; last: number }> {
  const spans = new Map<CheckedBeat, { first: number; last: number }>();
  for (const [step, { beats }] of steps.entries())
    for (const beat of beats as CheckedBeat[]) spans.set(beat, { first: spans.get(beat)?.first ?? step, last: step });
  return spans;
}

/** That of a beat has its `place`, to open a message. */
export type BeatHighlight = CheckedHighlight & { place?(): string };

/** The beats' highlights, each timed to the steps of its beat. */
export function timedHighlights({ story = [] }: Played): BeatHighlight[] {
  return [...spansOf(story)].flatMap(([beat, span]) =>
    (beat.highlight ?? []).map((one) => ({ ...one, at: { ...span, typed: "" }, place: beatNames.get(beat) })),
  );
}

export function timedMarks({ story = [] }: Played): TimedMark[] {
  return [...spansOf(story)].flatMap(([beat, span]) =>
    (beat.draw ?? []).map((mark) => ({ mark, ...span, place: beatNames.get(beat) })),
  );
}

/** "Move 3 of 12", "Variation: move 3" or "Back to move 2". */
export function stepName({ kind, line, move, depth }: StoryStep, words: Words): string {
  if (kind === "rewind") return words.say(move === 0 ? "story.backToStart" : "story.back", { move });
  if (depth === 0) return counterAt(line, move, words);
  return move === 0 ? words.say("story.variation") : words.say("story.counter", { move });
}

/** What stands on the frame round a board. */
export function tagsOf(step: StoryStep, words: Words): Pick<BoardStep, "variation" | "verdict" | "rewind"> {
  const { kind, depth, mark, ghosts } = step;
  const name = words.say(depth > 1 ? "story.nested" : "story.variation", { depth });
  const texts = [
    mark && `${mark} ${words.say(`story.${MARK_NAMES[mark]}`)}`,
    ghosts?.areWinning && winningText(ghosts.lines, words),
  ].filter(Boolean);
  return {
    ...(depth > 0 && { variation: { depth, name } }),
    ...(texts.length > 0 && {
      verdict: { text: texts.join(" · "), isBad: mark?.startsWith("?") ?? false, atRest: !mark && kind === "move" },
    }),
    ...(kind === "rewind" && { rewind: `« ${words.say("story.rewind")}` }),
  };
}

function winningText(lines: readonly Played[], words: Words): string {
  if (lines.length === 0) return words.say("story.noneWins");
  return words.say(lines[0].game.ghostsTangle ? "story.winningKinds" : "story.winning", { count: lines.length });
}

/** A step in whole sentences. `opens` is for one that nothing has led up to. */
export function stepSentences(steps: readonly StoryStep[], index: number, words: Words, opens: boolean): string {
  const { kind, line, move, depth, mark, ghosts } = steps[index];
  const isMove = kind === "move" || kind === "opening";
  const position = opens && !isMove && line.game.describePosition?.(line.states[move], words);
  return sentences(
    depth > (steps[index - 1]?.depth ?? 0) && words.say(depth > 1 ? "story.opensNested" : "story.opens"),
    kind === "rewind" && words.say(depth > 0 ? "story.closesNested" : "story.closes"),
    isMove ? sentencesFor(line, move, words, opens) : position,
    mark && words.say(`story.${MARK_NAMES[mark]}`),
    ghosts?.areWinning && winningText(ghosts.lines, words),
    ghosts && ghostSentences(ghosts.lines, move + 1, words),
  );
}

function ghostSentences(lines: readonly Played[], move: number, words: Words): string {
  if (lines.length === 0) return "";
  const told = lines.slice(0, MOST_GHOSTS_TOLD).map((line) => {
    const { description } = momentOf(line, move, words);
    return words.say("step.move", { ...naming(line.movers[move - 1], words), description });
  });
  return sentences(words.say("story.ghosts", { count: lines.length }), ...told, lines.length > told.length && "…");
}
