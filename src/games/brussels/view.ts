import { hundredths, type Point } from "../../base/geometry.js";
import type { Words } from "../../base/language.js";
import type { Playthrough } from "../../game/playthrough.js";
import type { Stage } from "../../game/stage.js";
import type { Path, Shape } from "../../picture/picture.js";
import type { Look } from "../../picture/theme.js";
import { tipsOf } from "../planar/layout/board.js";
import type { Label } from "../planar/layout/labels.js";
import type { Marks } from "../planar/layout/script.js";
import { moveOf, pointOf } from "../planar/layout/skeleton.js";
import type { Mark, Sizes } from "../planar/marks.js";
import { boardFor } from "../planar/play/forwards.js";
import { scriptGame, vertexLabels } from "../planar/view.js";
import { crosses } from "./curves.js";
import { ARM_LETTERS } from "./notation.js";
import type { BrusselsMove, BrusselsState } from "./rules.js";

export function brusselsView(playthrough: Playthrough<BrusselsState, BrusselsMove>, stage: Stage): void {
  const last = playthrough.states[playthrough.moves.length];
  const board = boardFor(crosses, playthrough, stage);
  const { rotations } = board.skeleton.map;

  const marks: Marks = (cross, pose, isDrawn) => {
    const tips = tipsOf(board, cross).map((tip) => pointOf(pose, tip));
    const free = rotations[cross].map((dart) => !isDrawn(dart));
    return crossMarks(cross, tips, free, board.sizes, stage.look);
  };
  const names = vertexLabels(stage, board, last.map);
  // An arm has its letter for as long as it is free. A new cross has two arms that never are.
  const letters = last.arms.flatMap((_, vertex) =>
    tipsOf(board, vertex).flatMap((node, arm): Label[] => {
      if (vertex >= last.map.starts && arm % 2 === 0) return [];
      const text = ARM_LETTERS[arm];
      const look = { text, fill: stage.look.plain ? "ink" : "live", scale: 0.8, radius: board.sizes.bead } as const;
      return [{ id: `arm-${vertex + 1}${text}`, ...look, node, vertex, until: moveOf(rotations[vertex][arm] >> 1) }];
    }),
  );
  scriptGame(stage, board, playthrough, marks, [letters, names]);
}

/** A cross is two straight bars of ink. Each of its free arms ends in a bead to count. */
function crossMarks(
  cross: number,
  tips: readonly Point[],
  free: readonly boolean[],
  { pen, bead }: Pick<Sizes, "pen" | "bead">,
  { plain }: Look,
): Mark[] {
  const strokes = (id: string, ends: Point[]): Path => ({
    id: `${id}-${cross + 1}`,
    kind: "path",
    commands: "ML".repeat(ends.length / 2),
    points: ends.flatMap(({ x, y }) => [x, y]),
  });
  const [a, b, c, d] = tips;
  // Bolder than a curve, so that even in one colour a cross does not look like two curves crossing.
  const width = hundredths((plain ? 2 : 1.5) * pen);
  const data = { cross: String(cross + 1) };
  const bars: Path = { ...strokes("cross", [a, c, b, d]), width, layer: 1, stroke: "node", data };
  // Some canvases skip a stroke of no length at all.
  const beads = tips.flatMap(({ x, y }, arm) =>
    free[arm]
      ? [
          { x: hundredths(x + 0.02), y },
          { x, y },
        ]
      : [],
  );
  if (plain || beads.length === 0) return [bars];
  return [bars, { ...strokes("beads", beads), layer: 2, stroke: "live", width: 2 * bead }];
}

export function brusselsLegend(_: unknown, look: Look, words: Words): { shapes: Shape[]; text: string }[] {
  const arm: Shape = { id: "arm", kind: "path", commands: "ML", points: [-0.8, 0, 0.4, 0], stroke: "node", width: 0.4 };
  const bead: Shape = { id: "bead", kind: "circle", x: 0.45, y: 0, r: 0.55, fill: "live" };
  return look.plain ? [] : [{ shapes: [arm, bead], text: words.say("brussels.freeArm") }];
}
