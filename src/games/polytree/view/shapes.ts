// The shapes of a polytree, and of the marks that explain a move.

import { hundredths, type Point } from "../../../base/geometry.js";
import type { Player } from "../../../base/players.js";
import type { Stage } from "../../../game/stage.js";
import { dropOf } from "../../../picture/label-spots.js";
import type { Arrow, Circle, Path, Text } from "../../../picture/picture.js";
import { polyline } from "../../../picture/shapes.js";
import { formatEdge, nameOf } from "../notation.js";
import type { Edge } from "../rules.js";
import type { PolytreeSizes } from "./arrangement.js";
import type { PlacedTree } from "./labels.js";

const LAYERS = { guide: 0, edge: 1, moving: 2, node: 3, label: 4 };
/** The widths of the sliding edge and of the band under its guide, in lines. */
export const MOVING_WIDTH = 2;
export const GUIDE_WIDTH = 4.6;

export class PolytreeShapes {
  constructor(
    readonly sizes: PolytreeSizes,
    private readonly stage: Stage,
  ) {}

  /** An edge. With a `mover` it is the one that slides, and the loudest thing on the board. */
  arrow({ tree, places, setbacks }: PlacedTree, index: number, mover?: Player): Arrow {
    const { line, headLength, headWidth, movingHead } = this.sizes;
    const { look, names } = this.stage;
    const width = mover ? MOVING_WIDTH : 1;
    const head = mover ? movingHead : 1;
    return {
      kind: "arrow",
      id: `edge-${index}`,
      layer: mover ? LAYERS.moving : LAYERS.edge,
      points: segment(tree[index], places).points,
      stroke: mover ?? "ink",
      width: hundredths(line * width),
      ...(look.dashSecond && mover === "second" && { dash: [line * 3, line * 3.5] }),
      headLength: hundredths(headLength * head),
      headWidth: hundredths(headWidth * head),
      ...this.tip(setbacks[index]),
      data: { edge: formatEdge(tree[index], names), edgeName: `e${index + 1}` },
    };
  }

  /** The line ends inside a head that touches its node, and runs on to the node past one that stands back. */
  tip(setback: number): Pick<Arrow, "setback" | "trim"> {
    const { nodeRadius, headLength } = this.sizes;
    return {
      setback,
      trim: hundredths(setback > nodeRadius + headLength * 0.6 ? nodeRadius : setback + headLength * 0.75),
    };
  }

  /** A pale band under the edge that another slides along. */
  guide(edge: Edge, places: Point[], mover: Player): Path {
    const width = hundredths(this.sizes.line * GUIDE_WIDTH);
    return { id: "guide", layer: LAYERS.guide, ...segment(edge, places), stroke: mover, opacity: 0.2, width };
  }

  /** A dotted trace of where an edge was, or of one that a move needs and lacks. */
  ghost(id: string, edge: Edge, places: Point[], stroke: Path["stroke"]): Path {
    const { line } = this.sizes;
    const pen = { stroke, opacity: 0.7, width: hundredths(line * 1.1), dash: [line * 0.5, line * 3].map(hundredths) };
    return {
      id,
      layer: LAYERS.guide,
      ...segment(edge, places),
      ...pen,
      data: { ghost: formatEdge(edge, this.stage.names) },
    };
  }

  /** The sliding end. */
  bead(place: Point, mover: Player): Circle {
    const r = hundredths(Math.min(this.sizes.nodeRadius * 0.9, this.sizes.line * 2.6));
    return { kind: "circle", id: "bead", layer: LAYERS.moving, ...place, r, fill: mover };
  }

  /** A node that holds its name is hollow. */
  disc(place: Point, node: number): Circle {
    const { nodeRadius: r, line, namesAt } = this.sizes;
    const paint =
      namesAt === "inside"
        ? ({ fill: "background", stroke: "node", width: line } as const)
        : ({ fill: "node" } as const);
    const data = { node: nameOf(node, this.stage.names) };
    return { kind: "circle", id: `node-${node}`, layer: LAYERS.node, ...place, r, ...paint, data };
  }

  name(middle: Point, node: number, name: string): Text {
    // A single letter is a variable, and is set like one.
    return {
      ...this.text(`label-${node}`, name, middle, this.sizes.nameSize),
      ...(/^[a-z]$/i.test(name) && { italic: true }),
    };
  }

  edgeLabel(middle: Point, index: number, text: string, mover?: Player): Text {
    const label = this.text(`edge-label-${index}`, text, middle, this.sizes.labelSize);
    return { ...label, fill: mover ?? "ink", data: { edgeLabel: `e${index + 1}` } };
  }

  private text(id: string, text: string, { x, y }: Point, size: number): Text {
    const place = { x: hundredths(x), y: hundredths(y + size * dropOf(text)) };
    return { kind: "text", id, layer: LAYERS.label, ...place, text, size, anchor: "middle", fill: "ink" };
  }
}

function segment({ tail, head }: Edge, places: Point[]): ReturnType<typeof polyline> {
  return polyline([places[tail], places[head]]);
}
