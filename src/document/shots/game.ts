// Shots of one board, or of several side by side: a game move by move, or one position of it.

import { InputError, mapWithPlace } from "../../base/errors.js";
import type { Words } from "../../base/language.js";
import { LIMITS } from "../../base/limits.js";
import { capitalised, count } from "../../base/wording.js";
import { namedGame } from "../../games/registry.js";
import { runsOf } from "../../picture/runs.js";
import type { CheckedBeat } from "../../scene/fields/story.js";
import type { ResolvedShot } from "../../scene/resolve.js";
import { type Played, playGame } from "../../solve/play.js";
import { type StoryStep, storyOf } from "../../solve/story-steps.js";
import { meterReadings, winningAt } from "../gauges.js";
import { describeMark } from "../marks.js";
import {
  defaultTitle,
  gameTitle,
  headingOf,
  lastStepOf,
  reasonOf,
  resultSentence,
  sentences,
  styleOfPlay,
} from "../prose.js";
import type { BoardStep, Showing, SlideStep } from "../slide.js";
import { statusAt } from "../status.js";
import {
  beatsByStep,
  placeInStory,
  placeOfSaying,
  sharedBeat,
  stepName,
  stepSentences,
  tagsOf,
  timedHighlights,
  timedMarks,
} from "../story.js";
import { captionAt, gameText, textAt } from "../typed-text.js";
import {
  boardsOf,
  checkDrawable,
  type PlayContext,
  panelsOf,
  positionFields,
  type SceneBoard,
  type ShotKind,
  type SlideContent,
  type SlideContext,
} from "./kind.js";

/** A board with the steps of its story, and the beat of each. */
type ToldBoard = SceneBoard & { steps: StoryStep[]; beats: CheckedBeat[] };

export const game: ShotKind = {
  games,
  slide(shot, context) {
    const longest = longestOf(context.games);
    const length = lastStepOf(longest);
    const { first, last, typed } = shot.range ?? { first: 0, last: Infinity };
    if (first > length || (last > length && last < Infinity)) throw pastTheEnd("range", typed, longest);
    checkStepsNamed("holds", shot.holds, longest);
    return gameSlide(shot, Math.max(0, first - 1), Math.min(last, length), context);
  },
};

export const still: ShotKind = {
  games,
  async slide(shot, context) {
    const longest = longestOf(context.games);
    const { at = lastStepOf(longest) } = shot;
    if (at > lastStepOf(longest)) throw pastTheEnd("at", at, longest);
    return { ...(await gameSlide(shot, at, at, context)), lookingTime: 3 };
  },
};

function pastTheEnd(field: string, value: unknown, played: Played): InputError {
  return new InputError(`${field} ${value} is past the end, as ${lengthOf(played)}.`, { field });
}

/** For a `field` that has entries by the number of a step. */
function checkStepsNamed(field: string, byStep: object | undefined, played: Played): void {
  const stray = Object.keys(byStep ?? {}).find((step) => Number(step) > lastStepOf(played));
  if (stray)
    throw new InputError(`${field} names ${played.story ? "step" : "move"} ${stray}, but ${lengthOf(played)}.`, {
      field,
    });
}

function lengthOf(played: Played): string {
  const length = lastStepOf(played);
  return played.story ? `the story has ${count(length, "step")}` : `the game has ${count(length, "move")}`;
}

function games(shot: ResolvedShot, { work, toDraw }: PlayContext): Promise<Played[]> {
  return mapWithPlace(panelsOf(shot), async (panel) => {
    if (toDraw) checkDrawable(panel);
    // All that decides how the game goes.
    const { n, strategy, goal, seed, maxMoves, winning, illegal, story, annotate, places, bounds } = panel;
    const question = [
      n,
      strategy,
      goal,
      seed,
      maxMoves,
      winning,
      illegal,
      story,
      annotate,
      places,
      bounds,
      positionFields(panel),
    ];
    const played = await work.once(namedGame(panel), question, async () => {
      const play = story || annotate ? (await import("../../solve/story.js")).playStory : playGame;
      return play(namedGame(panel), panel, work.task);
    });
    if (toDraw) work.count(played);
    return played;
  });
}

function longestOf(all: readonly Played[]): Played {
  return all.reduce((a, b) => (lastStepOf(a) >= lastStepOf(b) ? a : b));
}

/** It opens on the picture after step `first`, and ends on that after step `last`. */
async function gameSlide(
  shot: ResolvedShot,
  first: number,
  last: number,
  context: SlideContext,
): Promise<SlideContent> {
  const { words, read, games, plain } = context;
  // The longest game says what a placeholder stands for, as it is the last to stop.
  const longest = longestOf(games);
  const length = lastStepOf(longest);
  if (last > LIMITS.movesDrawn || (shot.range !== undefined && length > LIMITS.movesDrawn)) {
    throw new InputError(
      `${count(length, "move")} are past the limit of ${count(LIMITS.movesDrawn, "move")} drawn. Give maxMoves.`,
    );
  }
  for (const played of games) if (last < played.typed) played.checkCertain?.(last, last);
  checkStepsNamed("captions", shot.captions, longest);

  const boards = (await boardsOf(shot, context)).map((board): ToldBoard => {
    const { played, highlight = [] } = board;
    const beats = beatsByStep(played, board.captions, shot.holds);
    const marks = timedMarks(played);
    return { ...board, steps: storyOf(played), beats, marks, highlight: [...highlight, ...timedHighlights(played)] };
  });
  const leading = boards[games.indexOf(longest)];
  const panels = shot.panels && boards;
  const byMove = await mapWithPlace(boards, async (board) => boardSteps(board, panels, plain));
  const title = shot.title ?? generatedTitle(shot, games, words, plain);
  const showings = leading.steps.map(
    ({ line, move }, step): Showing => ({
      title: textAt(title, line, move, words),
      // The caption of a lone board goes right under it, above the status line.
      caption: panels ? captionAt({ caption: shot.captions?.[step] ?? shot.caption }, line, move, words) : [],
      boards: byMove.map((steps) => steps[Math.min(step, steps.length - 1)]),
    }),
  );

  const name = (await read(showings[first].title)) || generatedTitle(shot, games, words, false);
  const underName = async (index: number, { title = [] }: BoardStep, part: string): Promise<string> => {
    if (!panels) return part;
    const whole = (await read(title)) || words.say("title.game", { number: index + 1 });
    return words.say("title.part", { whole, part });
  };
  const steps: SlideStep[] = [];
  for (let move = first; move <= last; move++) {
    const showing = showings[move];
    const label = stepName(leading.steps[move], words);
    const title = (await read(showing.title)) || name;
    const told = await mapWithPlace(boards, async (board, index) => {
      const shown = showing.boards[index];
      return underName(index, shown, await describeBoard(board, shown, move, move === first, context));
    });
    const heading = (move === first || title !== name) && title;
    const description = sentences(heading, move > 0 && label, ...told, await read(showing.caption));
    const inStory = longest.story && placeInStory(leading.steps[move]);
    steps.push({
      ...showing,
      move,
      inStory,
      label,
      description,
      ...sharedBeat(boards.map(({ beats }) => beats[move])),
    });
  }
  const results = await mapWithPlace(boards, (board, index) =>
    underName(index, byMove[index][0], resultSentence(board.played, board.words)),
  );
  const result = sentences(...results);
  return {
    name,
    result,
    description: sentences(name, result),
    boards: boards.map(({ steps: _steps, beats: _beats, ...board }) => ({
      ...board,
      hasKey: !panels && !plain && Boolean(board.status ?? true),
    })),
    panels: panels && { columns: shot.columns },
    steps,
    omitted: { before: showings.slice(0, first), after: showings.slice(last + 1) },
  };
}

/** One for each step of its story. `panels` are the shot's boards, where it has panels. */
function boardSteps(board: ToldBoard, panels: SceneBoard[] | undefined, plain: boolean): BoardStep[] {
  const { played, steps, beats, words, status = !plain } = board;
  checkStepsNamed("captions", board.captions, played);
  const title = panels ? panelTitle(board, panels) : "";
  // An illegal move changes nothing.
  const positions = steps.map(({ line, move }) => Math.min(move, line.moves.length));
  const states = steps.map(({ line }, index) => line.states[positions[index]]);
  const meter = board.meter ? meterReadings(played, states, words) : [];
  return steps.map((step, index) => {
    const { line, move, comment } = step;
    return {
      move: index,
      mover: line.movers[move - 1],
      title: textAt(title, line, move, words),
      caption: captionAt(
        { caption: beats[index].say ?? board.caption ?? (comment && words.say(comment)) },
        line,
        move,
        words,
      ),
      captionPlace: placeOfSaying(step, beats[index]),
      ...(move > positions[index] && { reason: gameText(line, reasonOf(line, words)) }),
      ...(typeof status === "string" && { remark: textAt(status, line, move, words) }),
      ...(status === true && statusAt(step, words)),
      ...tagsOf(step, words),
      meter: meter[index],
      winning: board.winning ? winningAt(line, positions[index], words) : undefined,
    };
  });
}

/** Says in sentences all that one board shows. `move` is the slide's step, and may be past the end of this game. */
async function describeBoard(
  { played, steps, words, highlight = [], marks = [] }: ToldBoard,
  { meter, caption = [], remark = [] }: BoardStep,
  move: number,
  opens: boolean,
  { read }: SlideContext,
): Promise<string> {
  const happening = move < steps.length ? stepSentences(steps, move, words, opens) : resultSentence(played, words);
  const callouts = highlight
    .filter(({ at }) => !at || (move >= at.first && move <= at.last))
    .map(({ text = "" }) => runsOf(text));
  const drawn = marks
    .filter(({ first, last }) => move >= first && move <= last)
    .map(({ mark }) => describeMark(mark, words));
  const shown = [gameText(played, sentences(happening, meter?.reading)), ...callouts, ...drawn, caption, remark];
  return sentences(...(await Promise.all(shown.map(read))));
}

/** By default, what tells a panel from the others. */
function panelTitle({ title, played, words, seed }: SceneBoard, boards: SceneBoard[]): string {
  if (title !== undefined) return title;
  const differ = (say: (played: Played, words: Words) => unknown): boolean =>
    boards.some((other) => say(other.played, words) !== say(played, words));
  if (differ(headingOf)) return defaultTitle(played, words);
  const bySeed = !differ(styleOfPlay) && boards.some((other) => other.seed !== seed);
  return bySeed ? words.say("title.seed", { seed: String(seed) }) : capitalised(styleOfPlay(played, words) ?? "");
}

function generatedTitle({ panels }: ResolvedShot, games: readonly Played[], words: Words, plain: boolean): string {
  const [played] = games;
  const heading = headingOf(played, words);
  if (panels) return games.every((other) => headingOf(other, words) === heading) ? heading : "";
  if (!plain) return defaultTitle(played, words);
  // The plain look keeps the original animation's "Polytree Game Move k".
  const title = gameTitle(played.game, words);
  const isEnglish = words.data.language.startsWith("en");
  return words.say("title.classic", {
    title: isEnglish ? title.split(" ").map(capitalised).join(" ") : title,
    move: "{move}",
  });
}
