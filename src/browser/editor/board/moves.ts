// What a move that is played by hand writes.
import { InputError } from "../../../base/errors.js";
import type { Point } from "../../../base/geometry.js";
import { turnAfter, turnKey } from "../../../game/rules.js";
import type { Played } from "../../../solve/play.js";
import type { StoryStep } from "../../../solve/story-steps.js";
import type { EditedBoard } from "./board.js";
import { namesLaterStep, renumber, reveal } from "./numbered.js";
import { drawMove, holdDrawing } from "./places.js";
import type { Script } from "./script.js";

export interface HandMove {
  /** As the game's rules know it. */
  move: unknown;
  /** In pixels, where it was drawn freehand. */
  stroke?: Point[];
}

/**
 * A move that the text has here already is only shown. One at the end of a line goes on with it. A strategy's moves
 * give way to it, unless the text speaks of them. Any other opens a variation. Gives the number of the move's step.
 */
export async function playMove(board: EditedBoard, script: Script, { move, stroke }: HandMove): Promise<number> {
  const { steps, fields } = board;
  const { line, move: played } = board.step;
  board.checkHasPosition();
  if (fields.annotate) throw new InputError("annotate writes this story, so moves cannot be played into it.");
  const text = line.game.formatMove(line.states[played], move);
  const { ending } = script;
  const takesOver = !line.branch && ending !== undefined && played >= ending.from && !namesLaterStep(board);
  const same = steps.findIndex((step) => isSameMove(step, line, played, move) && !(takesOver && step.line === line));
  if (same >= 0) {
    if (stroke) await drawMove(board, script, steps[same].line, stroke);
    reveal(board, same, steps.length - 1);
    return same;
  }

  const isNext = (step: StoryStep): boolean => step.line === line && step.kind === "move" && step.move === played + 1;
  const next = steps.findIndex(isNext);
  const goesOn = takesOver || played === line.moves.length;
  const first = next >= 0 ? next : endOf(line, steps);
  let own = line;
  if (goesOn) {
    if (!line.branch) script.writeEnding(played);
    script.append(line, played, [text]);
    if (!line.branch && played === fields.maxMoves) board.set("maxMoves", played + 1);
  } else {
    // In a story a strategy picks otherwise, and its game is to stay.
    if (!fields.story || (!line.branch && ending && played >= ending.from)) script.writeEnding();
    own = { ...line, branch: { line, move: played } };
    script.addVariation(line, played, text, own);
  }
  const added = goesOn ? 1 : 2;
  if (!takesOver) renumber(board, first, added);
  const isLast = goesOn && !line.branch && (fields.strategy ?? fields.goal ?? fields.illegal) === undefined;
  reveal(board, first, isLast ? first : Infinity);
  if (stroke) await drawMove(board, script, own, stroke);
  else if (goesOn) await holdDrawing(board, script);
  return first;
}

/** Once `playMove` is done. */
export function noteOnMove({ edits, fields, board }: EditedBoard, { stroke }: HandMove): string | undefined {
  if (edits.length === 0) return stroke && "That move is drawn here already, and its curve stays.";
  const isFirst = fields.strategy !== undefined && board.played.strategies !== undefined && board.played.typed === 0;
  return isFirst ? "The strategy plays on after your last move. To stop there, choose “Only my moves”." : undefined;
}

/** The number of the step that follows all of a line: its rewind, or none. */
function endOf(line: Played, steps: readonly StoryStep[]): number {
  return steps.findLastIndex((step) => step.line === line) + 1;
}

/** Whether a step plays this move in this position, on the line itself or as the start of a variation. */
function isSameMove(step: StoryStep, line: Played, played: number, move: unknown): boolean {
  const { game, states, movers } = line;
  const { branch, moves } = step.line;
  const isHere = step.line === line || (branch?.line === line && branch.move === played);
  if (!isHere || step.kind !== "move" || step.move !== played + 1 || played >= moves.length) return false;
  const turn = { state: states[played], mover: movers[played] };
  const likeness = (one: unknown): string => {
    const text = game.formatMove(turn.state, one);
    // A curve may be written from either end.
    return game.readDrawing ? `${text.match(/\w+/g)?.sort()} ${turnKey(game, turnAfter(game, turn, one))}` : text;
  };
  return likeness(move) === likeness(moves[played]);
}
