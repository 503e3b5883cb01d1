import type { Point } from "../base/geometry.js";
import type { Words } from "../base/language.js";
import type { Task } from "../base/task.js";
import type { Shape } from "../picture/picture.js";
import type { Look } from "../picture/theme.js";
import type { Playable } from "./playable.js";
import type { Playthrough } from "./playthrough.js";
import type { Stage } from "./stage.js";

/** How a game is drawn. */
export interface View<State = unknown, Move = unknown, Values = unknown> {
  /** Draws the opening position, and scripts each move. */
  view(playthrough: Playthrough<State, Move> & { setup: Values }, stage: Stage): void;
  /** @internal Does the slow part of `view` beforehand, in a way that the task can stop. The view works without it too. */
  prepareView?(
    playthrough: Playthrough<State, Move>,
    stage: Pick<Stage, "box"> & Partial<Pick<Stage, "layout" | "steadyFrom">>,
    task: Task,
  ): Promise<void>;
  /** @internal What a highlight means by `typed`, where the view does not mark it as `data.node` or `data.edge`. */
  thingNamed?(kind: ThingKind, typed: string, names: readonly string[]): Thing | undefined;
  /** The placeholders of each node's label. By default `name` and `degree`, read from the shapes' `data`. */
  nodeValues?(state: State): LabelValues[];
  /** The same for each edge. */
  edgeValues?(state: State): LabelValues[];
  /** @internal The largest n that the view can draw, so that a larger game is refused before it is played. */
  mostDrawn?: number;
  /** @internal Its moves run across the board, so `show: winning` draws one for each different position that they give. */
  ghostsTangle?: boolean;
  /** The names of its layouts, the default first. */
  layouts?: readonly string[];
  /** What the marks mean, for a key beside the board. An entry's shapes lie within 1 of the origin. */
  legend?(playthrough: Playthrough<State, Move>, look: Look, words: Words): { shapes: Shape[]; text: string }[];
  /** @internal How a reader plays it on a page, and the limits there. */
  // biome-ignore lint/suspicious/noExplicitAny: a game of any State must be assignable to Game.
  playable?(): Promise<Playable<any, any>>;
  /** How `tree` shows it. */
  treeStyle?: TreeStyle<State>;
  /** What the field `meter` shows. */
  meter?: Meter<State>;
}

/** By the name of its placeholder. */
export type LabelValues = Readonly<Record<string, string | number>>;

export type ThingKind = "node" | "edge" | "region";

/** Something that a highlight can pick. */
export interface Thing {
  /** A shape is part of it if the shape's `data` has any one of these values. */
  data: Record<string, string | string[]>;
  /** For a group of nodes that may be empty: a sentence that says when it is not. */
  whenThere?: string;
}

/** A quantity that every move changes, and so shows why the game must end. */
export interface Meter<State> {
  label: string;
  value(state: State): number;
  /** The value that fills the bar, given the opening position. */
  most(start: State): number;
}

/** How `tree` shows a game. */
export interface TreeStyle<State = unknown> {
  /** @internal The n of a tree that gives none, where the game's usual n has too many positions. */
  defaultN?: number;
  /** @internal Over that of the theme. */
  look?: Partial<Look>;
  /** @internal Kept free round a miniature, as a share of its card. */
  margin?: number;
  /** @internal The layout of a tree that gives none. */
  layout?: string;
  /** @internal Where the nodes of a miniature stand, if not where its layout puts them. */
  places?(state: State, layout: string | undefined): Point[] | undefined;
  /** @internal Whether the view can draw a position without the moves that led to it. */
  alone?: boolean;
  /** For the legend: which positions count as one. */
  remark?: string;
  /** @internal How to draw a row of a proof so that the moves from it can be drawn on it: its line, marked, or its nodes' places. */
  // biome-ignore lint/suspicious/noExplicitAny: a style serves a game of any State.
  asRow?(line: Playthrough<any, any>): { line?: Playthrough<any, any>; places?: Point[] };
  /** @internal How two lines end in one position, where their pictures are not plain graphs. */
  // biome-ignore lint/suspicious/noExplicitAny: as above.
  likeness?(result: Playthrough<any, any>, row: Playthrough<any, any>): Likeness | undefined;
}

/** How one picture shows the same position as another. */
export interface Likeness {
  /** From the ids of its shapes to those of their counterparts. */
  ids: ReadonlyMap<string, string>;
  insideOut: boolean;
  mirrored: boolean;
}
