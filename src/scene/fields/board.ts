// The fields that say how a board is drawn and marked.

import * as z from "zod/mini";
import { InputError } from "../../base/errors.js";
import type { Point } from "../../base/geometry.js";
import { isTable, type MoveRange, normalizeKey, readMoveRange, readText, SWITCH_WORDS } from "../../base/values.js";
import { listed } from "../../base/wording.js";
import type { Labelling } from "../../game/labels.js";
import { GAMES } from "../../games/registry.js";
import { runsOf } from "../../picture/runs.js";
import { readColor } from "../color.js";
import { kindsWith } from "../shot-kinds.js";
import type { CheckedValue, Condition, Fields, ValueType } from "./field.js";
import { type CheckedPlaces, type Curves, type Places, readBounds, readCurves, readPlaces } from "./places.js";
import {
  cleaned,
  either,
  fields,
  flag,
  list,
  orShortForm,
  readAs,
  readWith,
  text,
  textList,
  textReadBy,
  verbatim,
  withForms,
  withHelp,
} from "./value-types.js";

const names = (): ValueType<(string | number)[], string[]> =>
  cleaned((value) => (typeof value === "string" ? itemsOf(value) : value), list(verbatim(), 1000));
const itemsOf = (typed: string): string[] => typed.match(/(?:\$[^$]*\$|[^,])+/g) ?? [];

/** The short form of a highlight, "0,2>3,e1@4..6". */
function spelledOut(typed: string): unknown {
  const [items, ...at] = typed.split("@");
  const isEdge = (item: string): boolean => /[>→]|.-.|^\s*e\d+\s*$/.test(item);
  const all = itemsOf(items);
  return { nodes: all.filter((item) => !isEdge(item)), edges: all.filter(isEdge), at: at.join("@") || undefined };
}

const highlight = fields({
  nodes: withHelp(
    "Names or numbers; or even or odd, by degree. In finished Sprouts, also survivors and their dead neighbours",
    names(),
  ),
  edges: withHelp(
    "e3, or a label, follows that edge, and 0>4 is whichever joins those nodes. In Sprouts and Brussels, a move's number; in Hackenbush, an edge's",
    names(),
  ),
  regions: withHelp("The regions to pick out, by number", names()),
  color: withHelp(
    "A CSS colour, thinned so that ink shows through",
    readAs((typed) => readColor(typed) as `#${string}`),
  ),
  text: withHelp("A callout, which follows what is highlighted. It may hold maths", text()),
  at: withHelp(
    "A move's number, or a range such as 3..5. By default, throughout",
    readAs<MoveRange, number | string>(readMoveRange),
  ),
});

export type CheckedHighlight = CheckedValue<typeof highlight>;

const holdsPlaceholder = (typed: string): boolean =>
  runsOf(typed).some(({ text, maths }) => !maths && /\{\p{L}\w+\}/u.test(text));

function followsPosition(value: unknown): boolean {
  return typeof value === "function" || isTable(value) || (typeof value === "string" && holdsPlaceholder(value));
}

/** An interface keeps the function's type in the built declarations. */
export interface LabellingType extends ValueType<Labelling> {}

function readLabelling(value: unknown): Labelling {
  if (isTable(value)) throw new InputError('needs quotes round its placeholder, as in "{name}".');
  return typeof value === "string" ? readText(value) : (value as Labelling);
}

const labelling = withForms<LabellingType>(readWith(readLabelling), () => [z.string()]);

const LAYOUTS = GAMES.flatMap(({ name, layouts }) => (layouts ? `${name}: ${listed(layouts)}` : []));
const BOARDS = kindsWith("boards");
const WITH_PLACES: Condition = { needs: "places", holds: ({ part }) => part.places !== undefined };

export const BOARD_FIELDS = {
  labels: {
    help: "Number the nodes, or label them by a text that follows the position, such as {degree}",
    type: either(followsPosition, labelling, flag()),
    inherited: "always",
    perOutput: true,
    effects: [{ kinds: [...BOARDS, "tree"] }],
  },
  edgeLabels: {
    help: "Label the edges: true for e₁, e₂ and so on, a list, or a text that follows the position, such as {score}",
    type: either(
      followsPosition,
      labelling,
      either((value) => typeof value !== "object" && SWITCH_WORDS.test(String(value)), flag(), textList(1000)),
    ),
    inherited: "in the same game",
    effects: [{ kinds: BOARDS }],
  },
  regions: {
    help: "Shade and number the regions",
    type: flag(),
    inherited: "in the same game",
    effects: [{ kinds: BOARDS }],
  },
  places: {
    help: "Where the nodes stand, in order or by name, in any units, with y upwards: 0,0; 2,0; 1,1",
    type: readWith<Places, CheckedPlaces>(readPlaces),
    inherited: "in the same game",
    flag: "json",
    effects: [{ kinds: BOARDS }],
  },
  bounds: {
    help: "Two opposite corners of the board, in the units of places, which otherwise fill it: 0,0; 4,3",
    type: readWith<Exclude<Places, Record<string, unknown>>, Point[]>(readBounds),
    inherited: "in the same game",
    flag: "json",
    effects: [{ kinds: BOARDS, when: WITH_PLACES }],
  },
  curves: {
    help: "Sprouts and Brussels: for each move, the points that its curve passes through, in the units of places",
    type: readWith<Curves, Point[][]>(readCurves),
    inherited: "in the same game",
    flag: "json",
    effects: [{ kinds: kindsWith("position") }],
  },
  layout: {
    help: `Where things stand; the first is the default. ${LAYOUTS.join("; ")}`,
    type: textReadBy(normalizeKey),
    inherited: "in the same game",
    perOutput: true,
    effects: [{ kinds: [...BOARDS, "tree"] }],
  },
  highlight: {
    help: "What to pick out, and at which moves: 0,2>3,e1@4..6, or a list of highlights with their own fields",
    type: list(orShortForm(spelledOut, highlight), 200),
    inherited: "in the same game",
    flag: "list",
    effects: [{ kinds: BOARDS }],
  },
} satisfies Fields;
