// The nodes, edges and regions that a board shows, by the names that a scene gives them.
import { centre, type Point } from "../../../base/geometry.js";
import { nodesAt } from "../../../game/labels.js";
import { isPartOf, namingOf, thingNamed } from "../../../game/things.js";
import type { ThingKind } from "../../../game/view.js";
import { isRegion } from "../../../layout/highlight.js";
import { boundsOfPoints } from "../../../picture/outline.js";
import type { Shape } from "../../../picture/picture.js";
import type { EditedBoard } from "./board.js";

export interface ShownThing {
  kind: ThingKind;
  name: string;
  shape: Shape;
}

export interface ShownNode extends ShownThing {
  at: Point;
}

/** In the order of `places`. One that has left the game still stands on the board. */
export function nodesOf(board: EditedBoard): ShownNode[] {
  const { line, move } = board.step;
  const shapes = board.shapesAt(board.step).filter((shape) => shape.kind !== "text");
  const [atStart, now] = [0, move].map((moves) => nodesAt(line, moves, () => board.tracksOf(line)));
  return now.flatMap((node, index) => {
    const name = String((node ?? atStart[index])?.name);
    const shape = shapes.find((shape) => names(board, "node", name, shape));
    if (!shape) return [];
    const at = "points" in shape ? centre(boundsOfPoints(shape.points, 0)) : { x: shape.x, y: shape.y };
    return { kind: "node", name, shape, at };
  });
}

export function thingsOf(board: EditedBoard): ShownThing[] {
  const shapes = board.shapesAt(board.step).filter((shape) => shape.kind !== "text");
  const edges = shapes.flatMap((shape): ShownThing | [] => {
    const { edge, edgeName, move } = shape.data ?? {};
    // Where a game has its own names for things, its edges' ends have none that a reader would know.
    const known = [board.board.played.game.thingNamed ? undefined : edge, edgeName, move];
    const name = known.find((name) => name && names(board, "edge", name, shape));
    return name ? { kind: "edge", name, shape } : [];
  });
  const regions = shapes
    .filter((shape) => isRegion({ shape }))
    .map((shape): ShownThing => ({ kind: "region", name: String(shape.data?.region), shape }));
  return [...nodesOf(board), ...edges, ...regions];
}

/** Whether a highlight that gives this name picks the shape. */
export function names(board: EditedBoard, kind: ThingKind, name: string, shape: Shape): boolean {
  return isPartOf(shape.data, thingNamed(kind, name.trim(), namingOf(board.board)));
}
