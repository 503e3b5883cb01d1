// What every kind of shot provides.

import { InputError, mapWithPlace } from "../../base/errors.js";
import type { Words } from "../../base/language.js";
import { checkJobSize } from "../../base/limits.js";
import { remembered } from "../../base/memory.js";
import type { Task } from "../../base/task.js";
import type { Game } from "../../game/game.js";
import { BUILT_IN_PARAMETERS, namedGame } from "../../games/registry.js";
import { namesOf } from "../../locales/index.js";
import type { Run } from "../../picture/runs.js";
import type { ResolvedPanel, ResolvedShot } from "../../scene/resolve.js";
import type { Panel, Valid } from "../../scene/scene.js";
import type { Played } from "../../solve/play.js";
import { givenFields, type PositionOptions } from "../../solve/question.js";
import { headingOf } from "../prose.js";
import type { Board, Slide, SlideStep } from "../slide.js";
import { textAt } from "../typed-text.js";

export interface ShotKind {
  /** What it shows depends on the scene's other shots of its kind. */
  dependsOnOthers?: boolean;
  /** Only such a kind may read the context's `medium`. */
  dependsOnMedium?: boolean;
  /** Plays its games, if it has any. */
  games?(shot: ResolvedShot, context: PlayContext): Promise<Played[]>;
  slide(shot: ResolvedShot, context: SlideContext): Promise<SlideContent>;
}

export interface PlayContext {
  work: SharedWork;
  /** The games of the shots before this one. */
  earlier: readonly Played[];
  toDraw: boolean;
}

/** What an output makes of a slide's steps. A `picture` is all that it shows of a lone shot. */
export type Medium = "animation" | "pages" | "picture" | "unsized picture";

export interface SlideContext {
  medium: Medium;
  work: SharedWork;
  /** The shot's own games, and those of all shots. */
  games: readonly Played[];
  allGames: readonly Played[];
  words: Words;
  /** The theme wants no more words than a title. */
  plain: boolean;
  /** As plain text, with its maths in Unicode. */
  read(runs: readonly Run[]): Promise<string>;
}

/** The part of a slide that its kind decides. Without `text` of its own, it gets the shot's markdown. */
export interface SlideContent
  extends Pick<Slide, "name" | "description" | "steps">,
    Partial<Pick<Slide, "result" | "text" | "centred" | "boards" | "panels" | "figure" | "omitted" | "asks">> {
  /** Where nothing moves: the seconds that it stays, besides the time to read its words. */
  lookingTime?: number;
  /** Over the usual times. */
  pace?: Partial<Slide["pace"]>;
}

/** The steps of a slide on which nothing moves. */
export function oneStep(step: Pick<SlideStep, "title" | "label" | "description"> & Partial<SlideStep>): SlideStep[] {
  return [{ move: 0, caption: [], boards: [], ...step }];
}

/** The values that a board gives to any game's parameters. A game refuses those that are not its own. */
export function parameterValues(board: Valid<Panel>): object {
  return givenFields(board, [...Object.keys(BUILT_IN_PARAMETERS), "parameters"]);
}

/** All of a board that picks a position, apart from n. */
export function positionFields(board: Valid<Panel>): PositionOptions {
  const { moves, misere, names, places, curves, bounds } = board;
  // Places alone pick no position, and would tie a table to one n.
  return { ...parameterValues(board), moves, misere, names, ...(curves && { places, curves, bounds }) };
}

/** A shot's panels, or the shot as its own one board. */
export function panelsOf(shot: ResolvedShot): (ResolvedPanel & { place: string })[] {
  return shot.panels?.map((panel, index) => ({ ...panel, place: `panel ${index + 1}: ` })) ?? [{ ...shot, place: "" }];
}

/** A board, with all the fields that the scene gave it. */
export type SceneBoard = Board & ResolvedPanel;

export function boardsOf(shot: ResolvedShot, context: SlideContext): Promise<SceneBoard[]> {
  return mapWithPlace(panelsOf(shot), async (panel, index) => {
    const played = context.games[index];
    const words = context.words.withPlayers(namesOf(panel));
    const name = panel.title ? await context.read(textAt(panel.title, played, 0, words)) : headingOf(played, words);
    return { ...panel, played, words, name };
  });
}

export function checkDrawable(panel: Valid<Panel>): void {
  const { name, mostDrawn = Infinity } = namedGame(panel);
  if ((panel.n ?? 0) <= mostDrawn) return;
  throw new InputError(
    `n is ${panel.n}, and the limit for drawing ${name} is ${mostDrawn}. "gamereel play" lists the moves of a larger game.`,
    { field: "n" },
  );
}

/** Lets a scene's shots and outputs play or solve each thing once. */
export class SharedWork {
  /** In all shots and outputs. It is known before any is played. */
  boards = 0;
  private positions = 0;
  private readonly results = new Map<Game, Map<string, Promise<unknown>>>();

  constructor(readonly task: Task) {}

  /** Refuses a job as soon as its games, in all shots and outputs, pass the limit. */
  count({ states, story }: Played): void {
    this.positions += (story ?? states).length;
    checkJobSize(this.boards, this.positions);
  }

  /** `question` is plain data that tells this work from all other work on `game`. */
  once<Result>(game: Game, question: object, compute: () => Promise<Result>): Promise<Result> {
    return remembered(this.task, game, question, () => this.onceInRun(game, question, compute));
  }

  /** For what is too large to keep for a later run, or changes as it is used, such as a solver. */
  onceInRun<Result>(game: Game, question: object, compute: () => Promise<Result>): Promise<Result> {
    const known = this.results.get(game) ?? new Map<string, Promise<unknown>>();
    const key = JSON.stringify(question);
    const result = known.get(key) ?? compute();
    this.results.set(game, known.set(key, result));
    return result as Promise<Result>;
  }
}
