// Draws moves one by one onto a picture that is already there: in a variation, after a given drawing, and on a page.

import { type Box, centre, distance, type Point, range } from "../../../base/geometry.js";
import type { Task } from "../../../base/task.js";
import type { Playthrough } from "../../../game/playthrough.js";
import type { Stage } from "../../../game/stage.js";
import { finalPosition, type PlanarLine } from "../final-position.js";
import { boardOf, type FittedLayout, fitted, poseAfter, tipsOf } from "../layout/board.js";
import { type LayoutStage, prepareLayout, refuseTooLarge } from "../layout/layout.js";
import { ARM, type Pose, pointOf, skeletonOf } from "../layout/skeleton.js";
import { curveCount, regionAfter } from "../map.js";
import { type Sizes, sizesAt } from "../marks.js";
import type { CurveGame } from "./curve-game.js";
import type { Step } from "./settle.js";
import {
  drawingOf,
  HALF,
  LARGEST_UNIT,
  leastGap,
  type PlanePosition,
  posedAs,
  type Sheet,
  tipsAt,
  unitFor,
} from "./sheet.js";
import { calmStep } from "./steps.js";
import { Tracing } from "./tracing.js";

/** A page lays out its own board, as it knows the reader's strokes. */
export type CurveStage = Stage & { readonly board?: FittedLayout };

/** A main line is laid out as a whole, and a variation drawn onto its parent, unless the scene gives their drawing. */
export function boardFor<State extends PlanePosition, Move>(
  rules: CurveGame<State, Move>,
  line: Playthrough<State, Move>,
  stage: CurveStage,
): FittedLayout {
  if (stage.board) return stage.board;
  const { branch, states } = line;
  const given = Tracing.sheetOf(line);
  const stepsFrom = (opening: Sheet, steadyFrom = Infinity): Step[] => {
    refuseTooLarge(states[states.length - 1]);
    const held = given && Math.min(given.skeleton.curves, opening.skeleton.curves);
    const steps: Step[] = [];
    for (let drawn = opening.skeleton.curves; drawn < line.moves.length; drawn++) {
      steps.push(calmStep(rules, line, steps.at(-1)?.sheet ?? opening, drawn >= steadyFrom ? drawn : held));
    }
    return steps;
  };
  if (branch && !hasOwnCurve(line)) {
    const board = boardFor(rules, branch.line, { ...stage, steadyFrom: undefined });
    const opening = sheetAt(board, states[branch.move], stage.box);
    return boardOfSteps(opening, stepsFrom(opening, stage.steadyFrom), stage, board);
  }
  if (!given) return boardOf(finalPosition(line as PlanarLine), stage, line.illegal !== undefined);
  const opening = line.setup.drawing?.bounds ? given : withRoomFor(line.moves.length - given.skeleton.curves, given);
  return boardOfSteps(opening, stepsFrom(opening, stage.layout === "paper" ? 0 : stage.steadyFrom), stage);
}

/** Whether the scene gives a variation's first move a curve, which is not that of the line it leaves. */
function hasOwnCurve({ setup, branch }: Pick<Playthrough, "setup" | "branch">): boolean {
  const own = branch && setup.drawing?.curves[branch.move];
  return own !== undefined && own !== branch?.line.setup.drawing?.curves[branch.move];
}

/** A given drawing cannot make way, so the sheet grows round it with the share of the moves that are still to draw. */
function withRoomFor(moves: number, given: Sheet): Sheet {
  const { half, skeleton } = given;
  if (skeleton.curves === 0) return given;
  const added = (0.35 * Math.max(half.x, half.y) * moves) / (moves + skeleton.curves);
  return { ...given, half: { x: half.x + added, y: half.y + added } };
}

/** Only a line that is laid out as a whole has slow work to do beforehand. */
export async function prepareBoard(line: Playthrough, stage: LayoutStage, task: Task): Promise<void> {
  if (!line.branch && !line.setup.drawing) await prepareLayout(finalPosition(line as PlanarLine), stage, task);
}

/** A board's picture of a position, on a sheet that covers the whole box. */
export function sheetAt(board: FittedLayout, { map, arms }: PlanePosition, box: Box): Sheet {
  const curves = curveCount(map);
  const scale = Math.min(box.width, box.height) / (2 * HALF);
  const middle = centre(box);
  const pose = poseAfter(board, curves);
  const points = range(pose.x.length).map((node) => {
    const { x, y } = pointOf(pose, node);
    return { x: (x - middle.x) / scale, y: (middle.y - y) / scale };
  });
  const freeArms = (arms ?? []).flatMap((darts, cross) =>
    tipsOf(board, cross).flatMap((tip, arm) => (darts[arm] < 0 ? [[cross, tip]] : [])),
  );
  return {
    skeleton: skeletonOf(map, regionAfter(board.skeleton.map, board.skeleton.outer, curves), arms),
    places: [...map.rotations.keys(), ...freeArms.map(([, tip]) => tip)].map((node) => points[node]),
    lines: [...board.chains.slice(0, 2 * curves), ...freeArms].map((chain) => chain.map((node) => points[node])),
    unit: Math.min(1.3 * LARGEST_UNIT, board.sizes.unit / scale),
    half: { x: box.width / 2 / scale, y: box.height / 2 / scale },
  };
}

const LEAST_MARGIN = 5;

/** The pixels of the box to each of the sheet's. */
export function scaleOf({ half, lines }: Sheet, box: Box): number {
  // A curve may have had to go round ink at the sheet's very edge.
  const reach = (axis: keyof Point): number =>
    lines.flat().reduce((most, point) => Math.max(most, Math.abs(point[axis]) + LEAST_MARGIN), half[axis]);
  return Math.min(box.width / reach("x"), box.height / reach("y")) / 2;
}

function shortestArm(sheet: Sheet): number {
  const armsAt = (cross: number): number[] => tipsAt(sheet, cross).map((tip) => distance(tip, sheet.places[cross]));
  return Math.min(...range(sheet.skeleton.spots).flatMap(armsAt));
}

/** In pixels of the sheet. So little that a given curve is painted through its points. */
const SLACK = 0.4;

/** The curves of `opening` are drawn where they stand, and then come the steps. `parent` is the board that it is from. */
export function boardOfSteps(
  opening: Sheet,
  steps: readonly Step[],
  stage: Pick<Stage, "box" | "look" | "steadyFrom">,
  parent?: FittedLayout,
): FittedLayout {
  const sheets = [opening, ...steps.map(({ sheet }) => sheet)];
  const last = sheets[steps.length];
  const { skeleton } = last;
  // Last first, so that each curve waits where it will be drawn.
  let drawing = drawingOf(last, 1);
  const glides: Pose[][] = range(opening.skeleton.curves + steps.length).map(() => []);
  for (const [index, { glide }] of [...steps.entries()].reverse()) {
    const { curves } = sheets[index].skeleton;
    glides[curves] = glide.map((sheet) => posedAs(sheet, curves, drawing, skeleton, 1));
    drawing = posedAs(sheets[index], curves, drawing, skeleton, 1);
  }

  const rests = steps.length > 0 ? sheets.slice(1) : sheets;
  const scale = Math.min(...rests.map((sheet) => scaleOf(sheet, stage.box)));
  const gap = Math.min(...rests.map(leastGap));
  // An arm may be painted no longer than it has room to be.
  const units = skeleton.crosses ? rests.map((sheet) => shortestArm(sheet) / ARM) : [];
  const unit = scale * Math.min(last.unit, unitFor(gap, skeleton.crosses), ...units);
  const stillFit = ({ arm, radius }: Sizes): boolean =>
    stage.steadyFrom !== undefined || (skeleton.crosses ? arm <= 1.05 * ARM * unit : radius <= 0.42 * scale * gap);
  const sizes =
    parent && stillFit(parent.sizes)
      ? parent.sizes
      : { ...sizesAt(unit, stage, skeleton.crosses), slack: SLACK * scale };
  const middle = centre(stage.box);
  const board = fitted(
    { skeleton, chains: drawing.chains, opening: drawing, glides },
    sizes,
    stage.look,
    ({ x, y }) => ({
      x: x.map((at) => middle.x + at * scale),
      y: y.map((at) => middle.y - at * scale),
    }),
  );
  return { ...board, isForwards: true, parent: parent && { board: parent, moves: opening.skeleton.curves } };
}
