// Shots of one figure that a solver works out: a game's tree, or a chart of its lengths.

import { namedGame } from "../../games/registry.js";
import { runsOf } from "../../picture/runs.js";
import type { ResolvedShot } from "../../scene/resolve.js";
import { sentences } from "../prose.js";
import type { Figure } from "../slide.js";
import { captionWithoutGame } from "../typed-text.js";
import { oneStep, positionFields, type ShotKind, type SlideContent, type SlideContext } from "./kind.js";

export const tree: ShotKind = {
  dependsOnMedium: true,
  async slide(shot, context) {
    const { work } = context;
    const { gameTree } = await import("../tree.js");
    const { n, show, layout, labels } = shot;
    const game = namedGame(shot);
    const options = { ...positionFields(shot), n, show, layout, labels };
    const { figure } = await work.once(game, { tree: options }, () => gameTree(game, options, work.task));
    return figureSlide(shot, figure, context);
  },
};

export const chart: ShotKind = {
  async slide(shot, context) {
    const { work } = context;
    const { chartFigure } = await import("../chart.js");
    const { sizes, n, sample, seed } = shot;
    const game = namedGame(shot);
    const options = { ...positionFields(shot), n: sizes ?? n, sample, seed };
    const figure = await work.once(game, { chart: options }, () => chartFigure(game, options, work.task));
    return figureSlide(shot, figure, context);
  },
};

export function solvedFigure(figure: Figure): ShotKind {
  return { dependsOnMedium: true, slide: (shot, context) => figureSlide(shot, figure, context) };
}

async function figureSlide(shot: ResolvedShot, figure: Figure, context: SlideContext): Promise<SlideContent> {
  const { words, read } = context;
  const about = figure.about(words);
  const title = runsOf(shot.title ?? about.title);
  const caption = captionWithoutGame(shot);
  const name = (await read(title)) || about.title;
  const description = sentences(shot.title && name, about.description);
  const steps = oneStep({ title, caption, label: name, description: sentences(description, await read(caption)) });
  const whole = { name, description, figure, steps, lookingTime: 3 };
  if (figure.kind === "tree") return (await import("../tree-steps.js")).treeSlide(shot, figure, whole, context);
  return figure.kind === "proof" ? (await import("./proof.js")).proofSlide(shot, figure, whole, context) : whole;
}
