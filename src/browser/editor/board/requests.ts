// In a worker: what the stage needs to know of a step, and the edits of the text that a gesture there means.
import { InputError } from "../../../base/errors.js";
import type { Box } from "../../../base/geometry.js";
import type { Task } from "../../../base/task.js";
import type { PlayStage } from "../../../game/playable.js";
import type { Look } from "../../../picture/theme.js";
import type { Preview } from "../../../pipeline/plan.js";
import { kindsWith } from "../../../scene/shot-kinds.js";
import { type PositionOptions, writtenMoves, writtenSetup } from "../../../solve/question.js";
import { storyOf } from "../../../solve/story-steps.js";
import { previewOf } from "../preview.js";
import { problemOf } from "../problems.js";
import type { Edit } from "../text/edits.js";
import { SceneText } from "../text/scene-text.js";
import { type Address, EditedBoard } from "./board.js";
import { captionOf, isLit, setCaption, toggleHighlight } from "./marking.js";
import { type HandMove, noteOnMove, playMove } from "./moves.js";
import { type Drag, dragNode } from "./places.js";
import { Script } from "./script.js";
import { nodesOf, type ShownNode, type ShownThing, thingsOf } from "./things.js";

const REROUTED = "The later moves did not fit round that, so their curves are drawn afresh.";

export type Gesture = { play: HandMove } | { drag: Drag } | { highlight: ShownThing } | { caption: string };

export interface MadeGesture extends Address {
  text: string;
  gesture: Gesture;
}

export interface Writing {
  edits: Edit[];
  /** For a move: the step of the timeline that then shows it. */
  step?: number;
  /** What the author may not expect. */
  note?: string;
}

export interface PanelsQuestion {
  text: string;
  step: number;
  withPositions: boolean;
}

/** A board at one step, as plain data. */
export interface Panel {
  caption: { own: string; usual: string };
  /** Only where it is asked for. */
  position?: Position;
}

export interface Position {
  game: string;
  setup: PositionOptions & { n?: number };
  moves: unknown[];
  box: Box;
  look: Look;
  shown: NonNullable<PlayStage["shown"]>;
  nodes: ShownNode[];
  things: (ShownThing & { isLit: boolean })[];
}

/** A shot that cannot be edited on the board has no panels. */
export async function panelsAt(
  { text, step, withPositions }: PanelsQuestion,
  task: Task,
): Promise<{ kind: string; panels: Panel[] }> {
  const preview = await previewOf(text, task);
  const { shot } = preview.timeline.steps[step];
  const { kind } = preview.shots[shot];
  const panels: Panel[] = [];
  for (const panel of kindsWith("play").includes(kind) ? preview.slides[shot].boards.keys() : []) {
    const board = new EditedBoard(preview, undefined, { step, panel });
    const position = withPositions ? await positionOf(board) : undefined;
    panels.push({ caption: captionOf(board), position });
  }
  return { kind, panels };
}

async function positionOf(board: EditedBoard): Promise<Position> {
  const { line, move } = board.step;
  const moves = line.moves.slice(0, move);
  const { box, look } = board.options;
  return {
    game: line.game.name,
    setup: writtenSetup(line.setup),
    moves,
    box,
    look,
    shown: { shapes: board.shapesAt(board.step), ink: await board.inkOf(line, moves.length) },
    nodes: nodesOf(board),
    things: thingsOf(board).map((thing) => ({ ...thing, isLit: isLit(board, thing) })),
  };
}

/**
 * The text that the edits give is played and laid out first, so an edit that would break the scene, or play another
 * game than the one on the board, is refused.
 */
export async function editsFor({ text, gesture, ...address }: MadeGesture, task: Task): Promise<Writing> {
  const preview = await previewOf(text, task);
  const attempt = async (isSecondTry: boolean): Promise<Writing> => {
    const written = new SceneText(text);
    const board = new EditedBoard(preview, written.valueAt([]), address);
    const script = new Script(board, isSecondTry && "play" in gesture);
    let number: number | undefined;
    if ("play" in gesture) number = await playMove(board, script, gesture.play);
    else if ("drag" in gesture) await dragNode(board, script, gesture.drag, !isSecondTry);
    else if ("highlight" in gesture) toggleHighlight(board, script, gesture.highlight);
    else setCaption(board, script, gesture.caption);
    script.save();
    written.edit(board.edits);
    const after = await previewOf(written.text, task).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`That cannot be written, as the scene would fail: ${problemOf(error.message).message}`);
    });
    const step = stepShowing(after, board, address.panel, number);
    const note = "play" in gesture ? noteOnMove(board, gesture.play) : isSecondTry ? REROUTED : undefined;
    return { edits: board.edits, step, note };
  };
  return attempt(false).catch((error) => {
    if (!(error instanceof InputError) || !("play" in gesture || "drag" in gesture)) throw error;
    return attempt(true);
  });
}

/** The step of the timeline for that of a story. It checks that the same moves lead to the position that was on show. */
function stepShowing(after: Preview, before: EditedBoard, panel: number, number?: number): number | undefined {
  const { boards, steps } = after.slides[before.shotIndex];
  const { line, move } = before.step;
  const now = storyOf(boards[panel].played).at(number ?? before.number);
  // Which side of a loop a move puts in brackets follows its curve, so drawn games are compared by their positions.
  const leading = (own: typeof line): string =>
    String(
      own.game.readDrawing
        ? own.states.slice(0, move + 1).map((state) => own.game.key?.(state))
        : writtenMoves(own).slice(0, move),
    );
  if (now?.move !== move + Number(number !== undefined) || leading(now.line) !== leading(line)) {
    throw new InputError("The board cannot write that into this scene. Make the change in the text.");
  }
  const index = steps.findIndex((step) => step.boards[panel].move === number);
  return index < 0 ? undefined : after.timeline.shots[before.shotIndex].step + index;
}
