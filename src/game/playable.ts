// What a game offers to a page in which the reader plays. Nothing here touches the DOM.

import type { Point } from "../base/geometry.js";
import type { Shape } from "../picture/picture.js";
import type { Track } from "../picture/timeline.js";
import type { BoardOptions } from "./board.js";
import type { Playthrough } from "./playthrough.js";
import type { Stage } from "./stage.js";

/** A built-in game's own way of being played. Without one, a reader taps what its view marks. */
export interface Playable<State = unknown, Move = unknown> {
  /** The largest n that a page can draw, and the largest that a browser solves while the reader waits. */
  mostDrawn?: number;
  mostSolved?: number;
  /** Draws the last move of a game, which was drawn before up to the move before it. */
  board?(line: Playthrough<State, Move>, stage: PlayStage): PlayBoard<Move>;
  /** The fields of a scene that draw a game again as it stands on the page. */
  drawing?(line: Playthrough<State, Move>): { places: number[][]; curves: number[][][] };
  /** The drawing that the game's view shows of a line, after some of its moves. */
  inkAt?(line: Playthrough<State, Move>, moves: number, stage: BoardOptions): Ink;
}

/** A drawing in pixels, as plain data. */
export interface Ink {
  /** Of the starting spots. */
  places: Point[];
  /** The middle point of each is its new spot. */
  curves: Point[][];
  /** What the game's pointer needs. */
  detail: unknown;
}

export type PlayStage = BoardOptions &
  Pick<Stage, "words"> & {
    /** The last move is not animated, so only its end need be drawn. */
    isAtRest?: boolean;
    /** The position as it is drawn already, as in the editor. Moves are then made on that picture. */
    shown?: { shapes: Shape[]; ink?: Ink };
  };

/** A position on the page, with the move that led to it. */
export interface PlayBoard<Move = unknown> {
  /** How long that move takes to show. */
  seconds: number;
  /** Cue k is the position after move k. Only the last move need be there. */
  tracks: Track[];
  /** The picture at a share of that move. At 1 it is the position. */
  frame(share: number): Shape[];
  /** Shapes that point out some of the legal moves. */
  marks(moves: readonly Move[]): Shape[];
  /** Absent where moves are only chosen from the list. */
  pointer?: Pointer<Move>;
  /** As a curve of `Ink`, where the pointer drew the move freehand. */
  strokeOf?(move: Move): Point[] | undefined;
}

/** Turns a mouse, pen or finger into moves. `reach` is how far from a thing a press may miss it. */
export interface Pointer<Move = unknown> {
  /** The key of the phrase that tells the reader what to do. */
  help: string;
  /** Whether a press here would take hold of something. */
  holds(at: Point, reach: number): boolean;
  /** Whether a finger that moves on from here is making a move. If not, it scrolls the page. By default it is. */
  drags?(at: Point, reach: number): boolean;
  press(at: Point, reach: number): void;
  drag(at: Point): void;
  /** Undefined while no move is complete. Throws an InputError, in the reader's language, for an illegal one. */
  release(at: Point): Move | undefined;
  cancel(): void;
  /** What to show over the position meanwhile. */
  shapes(): Shape[];
}
