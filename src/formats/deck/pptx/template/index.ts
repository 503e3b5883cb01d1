// A PowerPoint template as a template for layout: the room that its placeholders give each part of a slide.

import * as host from "#host";
import { prefixError } from "../../../../base/errors.js";
import { inset } from "../../../../base/geometry.js";
import { LIMITS } from "../../../../base/limits.js";
import type { Size } from "../../../../base/values.js";
import { allSteps, hasPicture, type Slide } from "../../../../document/slide.js";
import { screenTemplate, type TextFrame } from "../../../../layout/template.js";
import { passagesOf, type RichText, TEXT_SPACING } from "../../../../picture/rich-text.js";
import { plainText } from "../../../../picture/runs.js";
import { loadTypeface, type Typeface } from "../../../../text/typeface.js";
import { type FormatOptions, isAnimated, type OwnTemplate, type Settings } from "../../../format.js";
import { widthAgainst } from "../../slides.js";
import { rootOf } from "../package.js";
import { EMU, stretched } from "../xml.js";
import { builtInTemplate } from "./built-in.js";
import { type Arrangement, LayoutChooser } from "./choose.js";
import { readTemplateFile, type TemplateFile } from "./file.js";
import { layoutsIn, moved, type Placeholder, type Sheet, slideSizeIn } from "./layouts.js";

export interface DeckTemplate extends OwnTemplate {
  presentation: Sheet;
  /** In EMU: the slide, and one pixel. */
  slide: Size;
  pixel: number;
  /** One for each shot. It has a title only where that is PowerPoint's own text. */
  arrangements: Arrangement[];
}

type Opened = Pick<DeckTemplate, "presentation" | "slide"> & { chooser: LayoutChooser };

const MOST_BYTES = 500 * 2 ** 20;
/** The width of `widthAgainst`'s sample: in Arial, and in Verdana or the DejaVu Sans that stands in for a missing font. */
const SAMPLE_EMS = { usual: 19.9, wide: 22.8 };
/** Fonts that are no wider than Arial, and that nearly every viewer has, or has a twin of. */
const USUAL_FONTS = /^(Arial|Helvetica|Calibri|Aptos|Times|Cambria|Liberation S)(?!.*Black)/;
const WIDER = { bold: 1.08, capitals: 1.25 };
/** In ems: the distance between lines as layout measures them. */
const MEASURED_LINE = 1.3;

/** By output, which is checked and then laid out, perhaps many times. */
const usersOwn = new WeakMap<FormatOptions, Opened>();

/** The user's template, if there is one. Refuses one that cannot be used. */
export function openTemplate(options: FormatOptions): Opened | undefined {
  const path = options.template;
  if (path === undefined || usersOwn.has(options)) return usersOwn.get(options);
  const bytes = host.read(path, MOST_BYTES);
  try {
    usersOwn.set(options, opened(readTemplateFile(bytes)));
  } catch (error) {
    throw prefixError(`template ${path}: `, error);
  }
  return usersOwn.get(options);
}

function opened({ presentation: part, used }: TemplateFile): Opened {
  const presentation = { part, root: rootOf(part) };
  const slide = slideSizeIn(presentation.root);
  return { presentation, slide, chooser: new LayoutChooser(layoutsIn(presentation), slide, used) };
}

/** A slide has as many pixels as `size` has, in the template's shape. */
export async function deckTemplate(settings: Settings, size: Size, shots: readonly Slide[]): Promise<DeckTemplate> {
  const { theme, paper, options } = settings;
  const typeface = await loadTypeface(theme.font);
  const font = typeface.families[0]({}).file.family ?? "Arial";
  const { presentation, slide, chooser } = openTemplate(options) ?? opened(builtInTemplate(size, paper, theme, font));
  const pixel = Math.max(
    Math.sqrt((slide.width * slide.height) / (size.width * size.height)),
    Math.max(slide.width, slide.height) / LIMITS.side,
  );
  const screen = screenTemplate(inPixels(slide, pixel), theme);

  const whole = { x: 0, y: 0, ...slide };
  const page = inset(whole, screen.margin.x * pixel, screen.margin.y * pixel);
  const titled = shots.map((shot) => hasOwnTitle(shot, options));
  // A board stands still from shot to shot only if all leave room for a title, or none.
  const boardsAreTitled = shots.some((shot, index) => titled[index] && hasPicture(shot));
  const arrangements = shots.map((shot, index): Arrangement => {
    const needsTitle = hasPicture(shot) ? boardsAreTitled : titled[index];
    const { layout, title, text, picture } = chooser.arrange(shot, index === 0, needsTitle);
    const withMargin = (place?: Placeholder): Placeholder | undefined =>
      place && shot.margin !== undefined
        ? moved(place, stretched(place.box, page, inset(whole, Number(shot.margin) * pixel)))
        : place;
    return {
      layout,
      title: titled[index] ? withMargin(title) : undefined,
      text: shot.text.length > 0 ? withMargin(text) : undefined,
      picture: withMargin(picture),
    };
  });

  const frames = arrangements.map(({ title, text, picture }, index) => ({
    title: title && frameOf(title, [], pixel, typeface),
    text: text && frameOf(text, shots[index].text, pixel, typeface),
    picture: picture && inPixels(picture.box, pixel),
  }));
  return { layout: { ...screen, frames }, presentation, slide, pixel, arrangements };
}

/** Only a picture can change its title while a slide shows. */
function hasOwnTitle(shot: Slide, { oneSlide }: FormatOptions): boolean {
  const titles = new Set(allSteps(shot).map(({ title }) => plainText(title)));
  return titles.size > 1 ? !isAnimated(shot.pages, oneSlide) : !titles.has("");
}

function inPixels({ width, height }: Size, pixel: number): Size {
  return { width: Math.round(width / pixel), height: Math.round(height / pixel) };
}

/** Text is measured in the pictures' font and spacing, so its room is less by as much as the template's need more. */
function frameOf(
  { inner, isAtTop, levels }: Placeholder,
  text: RichText,
  pixel: number,
  typeface: Typeface,
): TextFrame {
  const [{ points, font, bold, capitals, pitch, spacing }] = levels;
  const size = (points * EMU.point) / pixel;
  const paragraphs = passagesOf(text.filter(({ kind }) => kind !== "table")).length;
  // A table has a bold heading, and no viewer shrinks its text to fit.
  const hasTable = text.some(({ kind }) => kind === "table");
  const ems = USUAL_FONTS.test(font) && !hasTable ? SAMPLE_EMS.usual : SAMPLE_EMS.wide;
  const wider = ((bold || hasTable ? WIDER.bold : 1) * (capitals ? WIDER.capitals : 1)) / widthAgainst(typeface, ems);
  const taller = Math.max(hasTable ? 1 : 0.85, pitch / points / MEASURED_LINE);
  const { width, height } = inPixels(inner, pixel);
  const gaps = Math.min(height / 3, paragraphs * Math.max(0, spacing / points - TEXT_SPACING.item) * size);
  // Many a title's box is lower than its one line.
  const least = (MEASURED_LINE + 0.01) * size;
  return { width: width / Math.max(1, wider), height: Math.max(least, (height - gaps) / taller), size, isAtTop };
}
