// The board on which a reader draws curves. The game's own view paints it, a move at a time.
import { type Point, range } from "../../../base/geometry.js";
import type { BoardOptions } from "../../../game/board.js";
import { viewFrames } from "../../../game/play-view.js";
import type { Ink, Playable, PlayBoard, PlayStage } from "../../../game/playable.js";
import type { Playthrough } from "../../../game/playthrough.js";
import type { Stage } from "../../../game/stage.js";
import type { Shape } from "../../../picture/picture.js";
import { excerpt, placed } from "../../../picture/tracks.js";
import type { Sizes } from "../marks.js";
import type { CurveGame } from "./curve-game.js";
import { figureOf } from "./figure.js";
import { boardFor, boardOfSteps, sheetAt } from "./forwards.js";
import { inPixels, knotsOfCurve, knotsOfStroke } from "./ink.js";
import { CurvePointer } from "./pointer.js";
import { respaced, type Step, settled } from "./settle.js";
import { firstSheet, inked, type PlanePosition, type Polyline, type Sheet } from "./sheet.js";
import { stepAfter } from "./steps.js";
import { Tracing } from "./tracing.js";

const MOVE_SECONDS = 1.1;

/** How a position comes about. The reader's own curve is in `opening` already, and then settles. */
interface Arrival {
  readonly opening: Sheet;
  readonly step?: Step;
}

/** A position that was drawn before stays as it was. */
const arrivals = new WeakMap<PlanePosition, Arrival>();
/** The strokes of the moves that a reader drew. */
const strokes = new WeakMap<object, Polyline>();

export function curvePlayable<State extends PlanePosition, Move extends object>(
  rules: CurveGame<State, Move>,
): Playable<State, Move> {
  type Line = Playthrough<State, Move>;

  function sheetAfter(line: Line, moves: number): Sheet {
    const { opening, step } = arrivals.get(line.states[moves]) ?? arrive(line, moves);
    return step?.sheet ?? opening;
  }

  function arrive(line: Line, moves: number): Arrival {
    const arrival = arrivalAt(line, moves);
    arrivals.set(line.states[moves], arrival);
    return arrival;
  }

  function arrivalAt(line: Line, moves: number): Arrival {
    const given = Tracing.sheetOf(line, moves);
    const held = given?.skeleton.curves;
    const state = line.states[moves];
    if (moves === (held ?? 0)) return { opening: given ?? firstSheet(state) };
    const before = sheetAfter(line, moves - 1);
    const stroke = strokes.get(line.moves[moves - 1]);
    const opening = respaced(stroke ? inked(before, stroke, state) : before, held ?? 0);
    if (!stroke) return { opening, step: stepAfter(rules, line, opening, held) };
    const step = settled(opening, { livesAt: (vertex) => rules.livesAt(state, opening, vertex), shown: moves, held });
    return { opening, step };
  }

  function board(line: Line, stage: PlayStage): PlayBoard<Move> {
    if (stage.shown?.ink) return boardOnInk(line, stage, stage.shown.ink);
    const played = line.moves.length;
    const atRest = { opening: sheetAfter(line, played) };
    const { opening, step }: Arrival = (!stage.isAtRest && arrivals.get(line.states[played])) || atRest;
    const unforeseen = new Map(range(played + 1).map((moves) => [moves, sheetAfter(line, moves).skeleton]));
    const laidOut = { ...stage, board: { ...boardOfSteps(opening, step ? [step] : [], stage), unforeseen } };
    const frames = viewFrames(line, laidOut);
    const settles = step && opening.skeleton.curves === played;
    const tracks = settles ? placed(excerpt(frames.tracks, played, played + 1), played - 1, undefined) : frames.tracks;
    const pointer = new CurvePointer(rules, line, step?.sheet ?? opening, laidOut.board.sizes, stage, strokes);
    return {
      seconds: MOVE_SECONDS,
      tracks,
      frame: (share) => frames.frame(settles ? 1 + share : share),
      marks: (moves) => moves.slice(0, 1).flatMap((move) => pointer.proposal(move)),
      pointer,
    };
  }

  function inkAt(line: Line, moves: number, stage: BoardOptions): Ink {
    const fitted = boardFor(rules, line, stage as Stage);
    const sheet = sheetAt(fitted, line.states[moves], stage.box);
    const pixels = (points: Polyline): Point[] => inPixels(points, sheet, stage.box);
    return {
      places: pixels(sheet.places.slice(0, sheet.skeleton.map.starts)),
      curves: range(moves).map((curve) => pixels(knotsOfCurve(sheet, curve))),
      detail: { sheet, sizes: fitted.sizes },
    };
  }

  function boardOnInk(line: Line, stage: PlayStage, ink: Ink): PlayBoard<Move> {
    const { sheet, sizes } = ink.detail as { sheet: Sheet; sizes: Sizes };
    const pointer = new CurvePointer(rules, line, sheet, sizes, stage, strokes);
    const strokeOf = (move: Move): Point[] | undefined => {
      const stroke = strokes.get(move);
      return stroke && inPixels(knotsOfStroke(sheet, stroke), sheet, stage.box);
    };
    const marks = (moves: readonly Move[]): Shape[] => moves.slice(0, 1).flatMap((move) => pointer.proposal(move));
    return { ...viewFrames(line, stage), marks, pointer, strokeOf };
  }

  return { board, inkAt, drawing: (line) => figureOf(sheetAfter(line, line.moves.length)) };
}
