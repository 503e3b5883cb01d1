// The fields of a shot that its panels do not have: its kind, what that kind shows, and its timing.
import { InputError } from "../../base/errors.js";
import { range } from "../../base/geometry.js";
import { LIMITS } from "../../base/limits.js";
import { type MoveRange, normalizeKey, parseRange, readMoveRange, readText } from "../../base/values.js";
import { listed } from "../../base/wording.js";
import { DRAWN, type Formats, isAmong, WORDED } from "../families.js";
import { KIND_NAMES, kindsWith, type ShotKindName } from "../shot-kinds.js";
import { type Condition, type Effect, EVERYWHERE, type Fields } from "./field.js";
import {
  byMove,
  either,
  keyword,
  readAs,
  readWith,
  seconds,
  text,
  textList,
  textReadBy,
  verbatim,
  whole,
} from "./value-types.js";
import { IN_THE_PAGE } from "./words.js";

export type SlideChoice = "all" | "animated" | (number | "last")[];

const MOVING = kindsWith("motion");
/** A tree has steps in an animation, and in a deck that asks for them. */
const STEPPING: ShotKindName[] = [...MOVING, "tree"];

const NO_MOVES_LISTED: Condition = { needs: "all or animated", holds: ({ part }) => !Array.isArray(part.slides) };

export const KIND_FIELDS = {
  kind: {
    help: `What a shot shows: ${listed(KIND_NAMES)}`,
    type: keyword(KIND_NAMES),
    inherited: "never",
    effects: EVERYWHERE,
  },
  text: {
    help: "The words of a card",
    type: text(),
    inherited: "never",
    needsKind: true,
    impliesKind: "card",
    effects: [{ kinds: ["card"], formats: [...WORDED, "playable pages"] }],
  },
  markdown: {
    help: "Paragraphs, lists, tables and maths: alone on a card, or beside a picture",
    type: textReadBy(readIndentedText, "must be text. In YAML, put it under markdown: |"),
    inherited: "never",
    effects: [{ formats: WORDED }, IN_THE_PAGE],
  },
  notes: {
    help: "The speaker's notes, for a deck",
    type: text(),
    inherited: "never",
    effects: [{ formats: ["pptx", "reveal", "beamer"] }],
  },
  slides: {
    help: "How a deck shows a game: all (a slide a move), animated (one slide), or some moves, such as 0,3,last",
    type: either(
      Array.isArray,
      readWith<SlideChoice>((moves) => readSlides(String(moves))),
      readAs(readSlides),
    ),
    inherited: "by shots",
    effects: [
      { kinds: ["game"], formats: ["decks", "handouts"] },
      { kinds: STEPPING, formats: ["decks"], when: NO_MOVES_LISTED },
    ],
  },
  show: {
    help: "What a tree shows: all, strategy, endings or proof",
    type: keyword(["all", "strategy", "endings", "proof"]),
    default: "all",
    inherited: "never",
    needsKind: true,
    effects: [{ kinds: ["tree"], formats: DRAWN }],
  },
  sizes: {
    help: "The values of n in a chart or a table, such as 2..10",
    type: verbatim(),
    inherited: "never",
    needsKind: true,
    effects: [{ kinds: kindsWith("numbers"), formats: DRAWN }],
  },
  sample: {
    help: "The number of simulated games in a chart",
    type: whole(1, 1e7),
    inherited: "never",
    needsKind: true,
    effects: [{ kinds: kindsWith("numbers"), formats: DRAWN }],
  },
  only: {
    help: "The columns of a table, such as winner,nimber",
    type: textList(50),
    inherited: "never",
    needsKind: true,
    effects: [{ kinds: ["table"], formats: WORDED }],
  },
} satisfies Fields;

/** Indents have a meaning in Markdown, so tabs keep their width, and an indent that all lines share goes. */
function readIndentedText(typed: string): string {
  const spaced = typed.replace(/^[ \t\u00a0]+/gm, (indent) =>
    indent.replaceAll("\t", "    ").replaceAll("\u00a0", " "),
  );
  const shared = (spaced.match(/^ *(?=\S)/gm) ?? []).reduce(
    (least, { length }) => Math.min(least, length),
    spaced.length,
  );
  return readText(spaced.replace(/^ +/gm, (indent) => indent.slice(shared)));
}

function readSlides(typed: string): SlideChoice {
  const text = normalizeKey(typed);
  if (text === "all" || text === "animated") return text;
  return typed.split(",").flatMap((item): (number | "last")[] => {
    if (normalizeKey(item) === "last") return ["last"];
    const { first, last } = parseRange(item) ?? {};
    if (first === undefined || last === undefined || last < first || last > LIMITS.movesDrawn) {
      throw new InputError("must be all, animated, or moves such as 0,3..5,last.");
    }
    return range(last - first + 1).map((offset) => first + offset);
  });
}

/** The default of `hold` where something moves. Any other shot stays long enough to be read. */
export const HOLD = { afterGame: 2.4, afterIllegalMove: 4 };

/** The fields that stand for `slides: animated`, each in its own formats. */
export const ANIMATING = { oneSlide: ["pptx"], animate: ["beamer"] } satisfies Record<string, Formats>;

export const ANIMATED_SLIDES: Condition = {
  needs: "slides: animated",
  holds({ part, scene, format }) {
    if (part.slides) return part.slides === "animated";
    return Object.entries(ANIMATING).some(([name, formats]) => Reflect.get(scene, name) && isAmong(format, formats));
  },
};
const ONE_SHOT: Condition = { needs: "a scene with no shots", holds: ({ scene }) => !scene.shots };
const AT_THE_TOP: Condition = {
  needs: "the top of the scene",
  holds: ({ part, scene }) => scene.shots !== undefined && part.at === undefined,
};
const withoutOverlays = ({ needs, holds }: Condition): Condition => ({
  needs: `${needs}, without overlays`,
  holds: (use) => holds(use) && !use.scene.overlays,
});
const BESIDE_PANELS: Condition = {
  needs: "a shot with panels",
  holds: ({ part }) => part.panels !== undefined && part.columns !== undefined,
};
const IN_THE_SCENE: Condition = { needs: "the top of the scene", holds: ({ scene }) => scene.columns !== undefined };

const ONE_STEP: Formats = ["stills", "figure", "animated-svg"];

/** Where the time between moves passes by itself. */
const whilePlaying = (kinds = STEPPING): Effect[] => [
  { kinds, formats: ["animations"] },
  { kinds, formats: ["pptx", "reveal", "beamer"], when: ANIMATED_SLIDES },
];

const SEVERAL_SHOTS: Condition = { needs: "several shots", holds: ({ scene }) => (scene.shots?.length ?? 1) > 1 };

/** An animated SVG of one picture has no clock. */
export const IN_A_MOVING_SVG: Effect[] = [
  { kinds: STEPPING, formats: ["animated-svg"] },
  { formats: ["animated-svg"], when: SEVERAL_SHOTS },
];

const TIME = { inherited: "by shots", perOutput: true } as const;

export const TIMING_FIELDS = {
  lead: {
    ...TIME,
    help: "Seconds before move 1",
    type: seconds(),
    default: 0.8,
    defaultIn: { puzzle: 5 },
    effects: whilePlaying(),
  },
  moveTime: {
    ...TIME,
    help: "Seconds of each move; 0 gives one picture a move",
    type: seconds(),
    effects: [{ kinds: MOVING, formats: ["pptx", "reveal"] }, ...whilePlaying()],
  },
  pause: {
    ...TIME,
    help: "Seconds after each move. With moveTime, about 1 by default, and less in a long game",
    type: seconds(),
    effects: whilePlaying(),
  },
  hold: {
    ...TIME,
    help: `Seconds at the end (${HOLD.afterGame} after a game, and otherwise the time to read)`,
    type: seconds(),
    effects: [
      { formats: ["gif", "frames", "mp4", "webm", "vtt", "html", "player"] },
      ...IN_A_MOVING_SVG,
      ...whilePlaying(),
    ],
  },
  holds: {
    help: "Extra seconds after single moves, by number",
    type: byMove(seconds()),
    inherited: "never",
    needsKind: true,
    flag: "list",
    effects: whilePlaying(["game"]),
  },
  range: {
    help: "Show only these moves, such as 3..8",
    type: readAs<MoveRange, number | string>(readMoveRange),
    inherited: "never",
    needsKind: true,
    perOutput: true,
    effects: [{ kinds: ["game"], formats: DRAWN }],
  },
  at: {
    help: "The move that a still shows (the last). Beside shots, it counts all their positions from 0",
    type: whole(0, 1e6),
    perOutput: true,
    overridesTopOnly: true,
    effects: [
      { kinds: MOVING, formats: ONE_STEP, when: ONE_SHOT },
      { kinds: ["tree"], formats: ["animated-svg"], when: ONE_SHOT },
      { formats: ONE_STEP, when: AT_THE_TOP },
      { kinds: MOVING, formats: ["tikz"], when: withoutOverlays(ONE_SHOT) },
      { formats: ["tikz"], when: withoutOverlays(AT_THE_TOP) },
      { kinds: ["still"], formats: DRAWN },
    ],
  },
  columns: {
    help: "Panels in a row, or positions in a row of a handout",
    type: whole(1, LIMITS.panels),
    perOutput: true,
    effects: [
      { kinds: MOVING, formats: ["handouts"], when: IN_THE_SCENE },
      { kinds: kindsWith("boards"), formats: DRAWN, when: BESIDE_PANELS },
    ],
  },
} satisfies Fields;
