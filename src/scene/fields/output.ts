// The fields that may differ between the outputs of one scene, but not between its shots.
import { LIMITS } from "../../base/limits.js";
import { isTable, normalizeText, readBytes, readNumber } from "../../base/values.js";
import { ROLES } from "../../picture/picture.js";
import type { Colors } from "../../picture/theme.js";
import { THEME_NAMES } from "../../picture/themes.js";
import { readColor } from "../color.js";
import { FORMAT_NAMES, FRAMED, OVERLAID, WORDED } from "../families.js";
import { PRESET_NAMES } from "../presets.js";
import { kindsWith, kindsWithout } from "../shot-kinds.js";
import { type PictureSize, readPictureSize } from "../size.js";
import { type CheckedValue, type Condition, type Effect, EVERYWHERE, type Fields, type ValueType } from "./field.js";
import { LANGUAGE_FIELDS } from "./language.js";
import { ANIMATED_SLIDES, ANIMATING, IN_A_MOVING_SVG } from "./shot.js";
import {
  cleaned,
  either,
  fields,
  flag,
  keyword,
  list,
  number,
  readAs,
  textReadBy,
  verbatim,
  whole,
} from "./value-types.js";

const color = (read = readColor): ValueType<string> => textReadBy(read, "must be a colour.");

const ownTheme = fields({
  base: keyword(THEME_NAMES),
  ...(Object.fromEntries(ROLES.map((role) => [role, color()])) as Record<keyof Colors, ValueType<string>>),
  nodeScale: number(0.1, 4),
  lineScale: number(0.1, 4),
  dashSecond: flag(),
  plain: flag(),
});

export type OwnTheme = CheckedValue<typeof ownTheme>;

function joinedSides(value: unknown): unknown {
  return Array.isArray(value) && value.every((side) => typeof side !== "object") ? value.join("x") : value;
}

/** People write `loop: true` and `loop: no` too. */
function playsFor(value: unknown): unknown {
  const word = typeof value === "object" ? "" : normalizeText(String(value));
  return /^(true|yes|on)$/.test(word) ? "forever" : /^(false|no|off|once)$/.test(word) ? 1 : value;
}

/** A handout's cells take their size from its page. */
const SIZED: Effect[] = [{ formats: [...FRAMED, "figures"] }, { kinds: kindsWithout("motion"), formats: ["handouts"] }];

const AS_PNG: Condition = { needs: "a name that ends in .png", holds: ({ name = ".png" }) => /\.png$/i.test(name) };
/** A `<video>` cannot count its plays. */
const ONCE_OR_FOREVER: Condition = {
  needs: "1 or forever",
  holds: ({ scene: { loop } }) => loop === 1 || loop === "forever",
};

const MEASURES_TEXT: Condition = {
  needs: "text that TeX does not set",
  holds: ({ kind, part: { names, edgeLabels, highlight, position, graph } }) =>
    !kindsWith("boards").includes(kind) || (names ?? edgeLabels ?? highlight ?? position ?? graph) !== undefined,
};

export const OUTPUT_FIELDS = {
  theme: {
    help: "light, dark, print or classic, or colours of your own",
    type: either(isTable, ownTheme, keyword(THEME_NAMES)),
    flag: "json",
    effects: EVERYWHERE,
  },
  background: {
    help: "A colour, or transparent",
    type: color((typed) => (/^(transparent|none)$/.test(normalizeText(typed)) ? "transparent" : readColor(typed))),
    effects: EVERYWHERE,
  },
  font: {
    help: "Font files (.ttf, .otf, .ttc, .woff or .woff2) to try in turn, for other scripts or another look",
    type: list(verbatim(), 8),
    flag: "list",
    effects: [{ formats: [...WORDED, "figure"] }, { formats: ["tikz"], when: MEASURES_TEXT }],
  },
  size: {
    help: "Width and height in pixels, cm, mm or in, such as 8x6cm",
    type: cleaned<string, PictureSize>(joinedSides, readAs(readPictureSize)),
    default: "640x480",
    defaultIn: { decks: "1280x720" },
    effects: SIZED,
  },
  scale: {
    help: "Multiplies the pixels of a PNG, GIF or video, and keeps the layout",
    type: number(0.1, 16, (typed) => readNumber(typed.replace(/[x×]$/i, ""))),
    default: 1,
    effects: [
      { formats: ["gif", "frames", "mp4", "webm", "png"] },
      { formats: ["figure"], when: AS_PNG },
      { kinds: kindsWith("motion"), formats: ["pptx"] },
    ],
  },
  fps: {
    help: "Frames a second. A GIF has at most 50, as browsers slow down faster ones",
    type: number(1, LIMITS.fps),
    default: 25,
    effects: [
      { formats: ["frames", "mp4", "webm"] },
      { kinds: kindsWith("motion"), formats: ["gif", "pptx"] },
      { kinds: kindsWith("motion"), formats: ["beamer"], when: ANIMATED_SLIDES },
    ],
  },
  loop: {
    help: "forever, or a number of plays",
    type: cleaned<number | "forever", number | "forever">(
      playsFor,
      either((value) => typeof value === "string" && /^\s*[a-z]/i.test(value), keyword(["forever"]), whole(1, 65_536)),
    ),
    default: "forever",
    effects: [
      { formats: ["gif", "frames", "html", "player"] },
      { formats: ["mp4", "webm"], when: ONCE_OR_FOREVER },
      ...IN_A_MOVING_SVG,
      { kinds: kindsWith("motion"), formats: ["pptx", "beamer"], when: ANIMATED_SLIDES },
    ],
  },
  preset: {
    help: `A destination's settings: ${PRESET_NAMES.join(", ")}`,
    type: keyword(PRESET_NAMES),
    effects: SIZED,
  },
  maxSize: {
    help: "A byte budget, such as 2MiB",
    type: readAs<number, number | string>(readBytes),
    effects: EVERYWHERE,
  },
  format: { help: "The format, where the name is not to decide it", type: keyword(FORMAT_NAMES), effects: EVERYWHERE },
  template: {
    help: "PPTX: a .pptx or .potx whose size, layouts, fonts and colours the deck takes",
    type: verbatim(),
    effects: [{ formats: ["pptx"] }],
  },
  oneSlide: {
    help: "PPTX: the whole game on one slide",
    type: flag(),
    effects: [{ kinds: kindsWith("motion"), formats: ANIMATING.oneSlide }],
  },
  animate: {
    help: "Beamer: \\animategraphics rather than an overlay a move",
    type: flag(),
    effects: [{ kinds: kindsWith("motion"), formats: ANIMATING.animate }],
  },
  fragment: {
    help: "Beamer: only the frames, to \\input in a talk of your own",
    type: flag(),
    effects: [{ formats: ["beamer"] }],
  },
  overlays: {
    help: "TikZ: every step in one picture, on Beamer overlays",
    type: flag(),
    effects: [{ formats: OVERLAID }],
  },
  opponent: {
    help: "Who plays against the reader: best, random or human",
    type: keyword(["best", "random", "human"]),
    default: "best",
    effects: [{ kinds: kindsWith("boards"), formats: ["playable pages"] }],
  },
  reader: {
    help: "The side that the reader plays: first or second",
    type: keyword(["first", "second"]),
    default: "first",
    effects: [{ kinds: kindsWith("play"), formats: ["playable pages"] }],
  },
  ...LANGUAGE_FIELDS,
} satisfies Fields;
