import { InputError } from "../../../base/errors.js";
import { grouped } from "../../../base/wording.js";
import { picturesOf } from "../../../layout/layout.js";
import { refuseMissingGlyphs } from "../../../text/missing-glyphs.js";
import { MOST_FPS } from "../../animation/gif/schedule.js";
import { type Format, isAnimated, positionCount, type ShotLength } from "../../format.js";

const MOST_SLIDES = 1000;

/** A PowerPoint deck: a slide for each step, or with `oneSlide` for each shot. */
export const pptx: Format<"slides"> = {
  takes: "slides",
  endings: [".pptx"],
  unit: "slide",
  mostFps: MOST_FPS,
  budget: { motion: true, size: true, shades: (_, moving) => moving },

  async check({ options }) {
    if (options.template) (await import("./template/index.js")).openTemplate(options);
  },

  checkLength({ path, options }, shots) {
    const isOne = ({ slides }: ShotLength): boolean => isAnimated(slides, options.oneSlide);
    const slides = shots.filter(isOne).length + positionCount(shots.filter((shot) => !isOne(shot)));
    if (slides <= MOST_SLIDES) return;
    throw new InputError(
      `${path} would have ${grouped(slides)} slides, and the limit is ${grouped(MOST_SLIDES)}. ` +
        "Use --one-slide, a --range of moves or a .pdf.",
    );
  },

  template: async (...given) => (await import("./template/index.js")).deckTemplate(...given),

  async prepare(input, task) {
    const { pptxFile } = await import("./write.js");
    // Titles and text are PowerPoint's own, in the viewer's fonts.
    await refuseMissingGlyphs(picturesOf(input).tracks, input.theme.font);
    return pptxFile(input, task);
  },
};
