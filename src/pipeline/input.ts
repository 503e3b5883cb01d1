// Lays out what a format takes.

import { InputError } from "../base/errors.js";
import type { Task } from "../base/task.js";
import type { Size } from "../base/values.js";
import { type Document, type Slide, withoutWords } from "../document/slide.js";
import { openingLength } from "../document/story.js";
import { cropped } from "../formats/deck/slides.js";
import type { BareBoard, Input, Takes } from "../formats/format.js";
import { FORMATS } from "../formats/formats.js";
import { nodePoints } from "../layout/board.js";
import { type Layout, layOut, layOutAgain } from "../layout/layout.js";
import type { PlacedSlide } from "../layout/slide.js";
import { phoneTemplate, screenTemplate, type Template, tightTemplate } from "../layout/template.js";
import { pictureAt } from "../picture/sample.js";
import type { Timeline } from "../picture/timeline.js";
import type { Scene, Valid } from "../scene/scene.js";
import { Typesetter } from "../text/typesetter.js";
import type { ResolvedOutput } from "./settings.js";

export interface PlayedOutput extends ResolvedOutput {
  document: Document;
}

export interface LaidOut {
  slides: PlacedSlide[];
  timeline: Timeline;
  /** The step that a still shows. */
  still: number;
  input: Input;
}

export async function inputOf(output: PlayedOutput, task: Task): Promise<LaidOut> {
  const { document, size, settings, inputs } = output;
  const scene = { ...output.scene, at: settings.options.at };
  const { theme, fps } = settings;
  const { slides } = document;
  const template = await FORMATS[output.format].template?.(settings, size, slides);
  const layout = await layOut(document, template?.layout ?? screenTemplate(size, theme), {
    typesetter: new Typesetter(theme.font),
    fps,
    task,
  });
  const { timeline } = layout;
  const still =
    output.asks && scene.at === undefined ? questionStep(slides, timeline) : stillStep(scene, slides, timeline);
  const { shot, move, description } = timeline.steps[still];
  if (scene.at !== undefined && !slides[shot].asks)
    for (const { played } of slides[shot].boards) played.checkCertain?.(move, move);
  const boardsAt = (steps: number[], size: Size) => bareBoards(layout, steps, tightTemplate(size, theme));

  const inputsByKind: { [Kind in Takes]: () => Input<Kind> } = {
    picture: () => ({
      ...settings,
      picture: pictureAt(timeline, still),
      title: slides[shot].name,
      description,
      boards: () => boardsAt(settings.options.overlays ? [...timeline.steps.keys()] : [still], size),
      async narrow(width) {
        const again = await layOutAgain(layout, phoneTemplate(width, theme));
        const { overhang = 0, height } = again.slides[shot];
        return cropped(pictureAt(again.timeline, still), { x: -overhang, y: 0, width: width + 2 * overhang, height });
      },
    }),
    timeline: () => ({
      ...settings,
      timeline,
      // A reader of the still sees nothing else, so it must not answer a puzzle.
      still: scene.at === undefined && slides[shot].asks ? timeline.shots[shot].step : still,
      // The length of a puzzle's answer is no part of its picture.
      lengths: slides.map(({ asks, boards }) =>
        asks ? 0 : Math.max(0, ...boards.map(({ played }) => played.moves.length)),
      ),
      narrow: (width) => layOutAgain(layout, phoneTemplate(width, theme)),
    }),
    slides: () => ({ ...settings, ...layout, template }),
    game: () => ({
      ...settings,
      timeline,
      slides,
      inputs,
      opening: async (size) => (await boardsAt([questionStep(slides, timeline)], size))[0],
    }),
  };
  return { slides: layout.slides, timeline, still, input: inputsByKind[FORMATS[output.format].takes]() };
}

async function bareBoards(layout: Layout, steps: readonly number[], template: Template): Promise<BareBoard[]> {
  const { timeline, slides, typesetter } = layout;
  const shots = [...new Set(steps.map((step) => timeline.steps[step].shot))];
  const bare = await layOutAgain(
    layout,
    template,
    shots.map((shot) => withoutWords(slides[shot])),
  );
  return steps.map((step) => {
    const { shot, description } = timeline.steps[step];
    const index = shots.indexOf(shot);
    const within = step - timeline.shots[shot].step;
    const slide = bare.slides[index];
    const nodes = nodePoints(slide, slide.tracks, within, typesetter.typeface);
    return { ...pictureAt(bare.timeline, bare.timeline.shots[index].step + within), nodes, description };
  });
}

function stillStep({ at, shots }: Valid<Scene>, [{ steps }]: Slide[], timeline: Timeline): number {
  const last = timeline.steps.length - 1;
  if (at === undefined) return last;
  const [least, most] = shots ? [0, last] : [steps[0].move, steps[last].move];
  if (at >= least && at <= most) return at - least;
  throw new InputError(
    `at ${at} is out of range: the ${shots ? "slides" : steps[0].inStory ? "steps" : "moves"} here run from ${least} to ${most}.`,
  );
}

/** The step at which a reader is asked to move: a puzzle's question, or the end of the moves that the scene typed. */
function questionStep(slides: readonly Slide[], { shots }: Timeline): number {
  const shot = slides.findIndex(({ boards }) => boards.length > 0);
  if (shot < 0) return 0;
  const { steps, boards } = slides[shot];
  const asked = steps.findIndex((step) => step.boards[0].move === openingLength(boards[0].played));
  return shots[shot].step + Math.max(0, asked);
}
