// A game as the steps that tell it. One with no story has a step for each move.

import { range } from "../base/geometry.js";
import type { GivenDrawing } from "../game/rules.js";
import type { Played, PlayOptions } from "./play.js";

export const MARKS = ["!", "?", "!!", "??", "!?", "?!"] as const;

/** The part of a beat that decides what is played. Its fields mean what they do in a scene. */
export interface PlayedBeat {
  play?: string | readonly string[] | { strategy: PlayOptions["strategy"] };
  count?: number;
  curves?: GivenDrawing["curves"];
  try?: readonly PlayedBeat[];
  mark?: (typeof MARKS)[number];
  show?: string | readonly string[];
}

export interface StoryStep {
  /** A `move` may be the illegal one. In a `stay` only words and marks change. */
  kind: "opening" | "move" | "stay" | "rewind";
  /** It comes to rest after this move of this line. */
  line: Played;
  move: number;
  /** How many variations are open then. */
  depth: number;
  /** The beat that it belongs to, after those that hold that beat. */
  beats: readonly PlayedBeat[];
  mark?: PlayedBeat["mark"];
  /** The key of the phrase that `annotate` gives it for a caption. */
  comment?: string;
  /** Each is a variation of one move, which is shown and not played. */
  ghosts?: { lines: Played[]; areWinning: boolean };
}

/** Where the beats of a scene file stand in it, such as "talk.yaml:7:5". */
export const beatPlaces = new WeakMap<PlayedBeat, () => string>();

/** Opens a message about a beat that has been played, with its number and its line. */
export const beatNames = new WeakMap<PlayedBeat, () => string>();

export function storyOf(played: Played): StoryStep[] {
  return played.story ?? plainSteps(played, 0);
}

/** A step for each of the main line's positions from that after move `first`, and one for an illegal move. */
export function plainSteps(line: Played, first: number): StoryStep[] {
  const last = line.moves.length + (line.illegal ? 1 : 0);
  return range(last + 1 - first).map((offset) => {
    const move = first + offset;
    return { kind: move === 0 ? "opening" : "move", line, move, depth: 0, beats: [] };
  });
}
