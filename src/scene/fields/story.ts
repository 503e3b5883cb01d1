// A story: the beats that commentate a game.
import * as z from "zod/mini";
import { InputError } from "../../base/errors.js";
import { LIMITS } from "../../base/limits.js";
import { isTable, normalizeKey } from "../../base/values.js";
import { count, listed } from "../../base/wording.js";
import { STRATEGIES } from "../../game/solving.js";
import { MOST_MOVES_PLAYED } from "../../solve/play.js";
import { beatPlaces, MARKS, type PlayedBeat } from "../../solve/story-steps.js";
import { DRAWN } from "../families.js";
import { kindsWith } from "../shot-kinds.js";
import { BOARD_FIELDS } from "./board.js";
import type { CheckedValue, Fields, ValueType, WrittenValue } from "./field.js";
import { drawnMarks } from "./marks.js";
import { PLAY_FIELDS } from "./play.js";
import {
  cleaned,
  either,
  fields,
  flag,
  fromText,
  list,
  orShortForm,
  refined,
  seconds,
  text,
  tryValue,
  typeWith,
  verbatim,
  whole,
  withForms,
  withHelp,
} from "./value-types.js";
import { UNDER_THE_READERS_BOARD } from "./words.js";

const moves = () => either(Array.isArray, list(verbatim<string | number>(), LIMITS.storySteps), verbatim());

/** YAML reads a bare ! as a tag, and leaves no text. */
const mark = fromText<(typeof MARKS)[number]>(
  (typed) => typed.trim(),
  () => z.enum(MARKS, `must be ${listed(MARKS.map((one) => `"${one}"`))}, in quotes.`),
);

const FLAT_FIELDS = {
  play: withHelp("Moves, or a strategy. A beat that is only a text plays it", moves(), STRATEGIES),
  count: withHelp("How many moves the strategy makes. By default it plays to the end", whole(1, MOST_MOVES_PLAYED)),
  curves: BOARD_FIELDS.curves.type,
  say: withHelp("The caption", text()),
  mark: withHelp(`A verdict on the beat's first move, in quotes: ${MARKS.join(" ")}`, mark),
  show: withHelp("Moves to draw as ghosts after the beat, or winning for all that win", moves(), ["winning"]),
  highlight: BOARD_FIELDS.highlight.type,
  draw: withHelp("Arrows, circles and words on the board", drawnMarks),
  hold: withHelp("Extra seconds after the beat. By default, the time to read it", seconds()),
  moveTime: withHelp("Seconds of each of the beat's moves", seconds()),
  notes: withHelp("The speaker's notes for the beat", text()),
};
type FlatBeat = ReturnType<typeof fields<typeof FLAT_FIELDS>>;

export interface StoryBeat extends WrittenValue<FlatBeat> {
  /** A variation, which is played from here and then rewound. */
  try?: Story;
}
/** A text stands for a beat that plays it. */
export type Story = string | StoryBeat | (string | StoryBeat)[];

export interface CheckedBeat extends Omit<CheckedValue<FlatBeat>, "play">, Pick<PlayedBeat, "play"> {
  try?: CheckedBeat[];
}

// The JSON Schema cannot spell out a list that holds itself.
const variation = withForms(
  either(
    () => true,
    typeWith(() => beats.schema),
    verbatim(),
  ),
  () => [z.string(), z.looseObject({}), z.array(z.any())],
);

const beat = fields(
  {
    ...FLAT_FIELDS,
    try: withHelp(
      "A variation: moves or beats, which are played and then rewound. The beat's other fields hold throughout it",
      variation,
    ),
  },
  { caption: 'In a beat it is "say".' },
);
const checkedBeat = refined(beat as ValueType<unknown, CheckedBeat>, () => [
  z.overwrite(withStrategy),
  z.superRefine((own, context) => {
    const message = faultIn(own);
    if (message) context.addIssue({ code: "custom", message });
  }),
]);
const beats: ValueType = list(
  orShortForm((play) => ({ play }), checkedBeat),
  LIMITS.storySteps,
);

function withStrategy(beat: CheckedBeat): CheckedBeat {
  const strategy = typeof beat.play === "string" && tryValue(PLAY_FIELDS.strategy.type, beat.play);
  return strategy ? { ...beat, play: { strategy } } : beat;
}

function faultIn({ play, try: tried, count, curves, mark, highlight }: CheckedBeat): string | undefined {
  if (play !== undefined && tried) return "has both play and try. Make them two beats, in the order that you want.";
  if (count !== undefined && !Object(play).strategy) return "has count, which needs a strategy, such as play: best.";
  if (curves && (play === undefined || Object(play).strategy)) return "has curves, which need their moves in play.";
  if (mark && play === undefined && !tried) return "has a mark, but no move to put it on. Give it play or try.";
  if (highlight?.some(({ at }) => at)) return "has a highlight with at. It shows for this beat, so leave at out.";
  return undefined;
}

/** Comes before the beats are checked, as a script's story may hold itself. */
function withinLimits(story: unknown): unknown {
  let beats = 0;
  const visit = (given: unknown, depth: number): void => {
    if (depth > LIMITS.variations)
      throw new InputError(`nests past the limit of ${count(LIMITS.variations, "variation")}.`);
    for (const beat of [given].flat()) {
      if (++beats > LIMITS.storySteps)
        throw new InputError(`is past the limit of ${count(LIMITS.storySteps, "step")}.`);
      for (const [name, value] of isTable(beat) ? Object.entries(beat) : [])
        if (normalizeKey(name) === "try" && value) visit(value, depth + 1);
    }
  };
  visit(story, 0);
  return story;
}

const PLAYED = [{ kinds: kindsWith("play"), formats: DRAWN }];

export const STORY_FIELDS = {
  story: {
    help: "Beats that commentate the game after the moves: play, try, say, mark, show and so on",
    type: cleaned<Story, CheckedBeat[]>(withinLimits, beats as ValueType<unknown, CheckedBeat[]>),
    inherited: "in the same game",
    flag: "json",
    effects: [...PLAYED, UNDER_THE_READERS_BOARD],
  },
  annotate: {
    help: "Mark each move that throws a win or a draw away, and try the right move before it",
    type: flag(),
    inherited: "always",
    effects: PLAYED,
  },
} satisfies Fields;

type Path = readonly (string | number)[];
type Part = { story?: CheckedBeat[]; shots?: Part[]; panels?: Part[] | number };

/** Notes where each beat stands in its file, for a fault that shows only once it is played. */
export function locateBeats(part: Part, placeOf: (path: Path) => string, path: Path = []): void {
  const visit = (beats: readonly CheckedBeat[] | undefined, outer: Path): void =>
    beats?.forEach((beat, index) => {
      beatPlaces.set(beat, () => placeOf([...outer, index]).replace(/[:\s]+$/, ""));
      visit(beat.try, [...outer, index, "try"]);
    });
  visit(part.story, [...path, "story"]);
  for (const name of ["shots", "panels"] as const) {
    const inner = part[name];
    for (const [index, one] of Array.isArray(inner) ? inner.entries() : [])
      locateBeats(one, placeOf, [...path, name, index]);
  }
}
