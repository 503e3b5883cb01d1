// The drawing of each kind of figure. Each loads only when it is needed.

import type { Task } from "../base/task.js";
import type { Figure } from "../document/slide.js";
import type { Drawing } from "./figure.js";

/** A proof has steps and a height of its own, so `placeProof` draws it. */
type Drawable = Exclude<Figure, { kind: "proof" }>;

/** The positions of a tree are slow to lay out, and all outputs share them. */
const known = new WeakMap<Figure, Drawing>();

export async function drawingOf(figure: Drawable, task: Task): Promise<Drawing> {
  const drawing = known.get(figure) ?? (await prepare(figure, task));
  known.set(figure, drawing);
  return drawing;
}

async function prepare(figure: Drawable, task: Task): Promise<Drawing> {
  switch (figure.kind) {
    case "lengths":
      return (await import("./chart/lengths.js")).lengthsDrawing(figure);
    case "distribution":
      return (await import("./chart/distribution.js")).distributionDrawing(figure);
    case "tree": {
      const { graph, show, style, remarks, nimbers } = figure;
      const { miniatures, endingsDrawing } = await import("./tree/cards.js");
      const cards = await miniatures(
        graph.nodes.map(({ line }) => line),
        style,
        task,
      );
      if (show === "endings") return endingsDrawing(graph.nodes, cards, remarks);
      return (await import("./tree/draw-graph.js")).graphDrawing(graph, cards, remarks, nimbers);
    }
  }
}
