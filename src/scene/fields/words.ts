// The fields that put words and gauges round a board.
import * as z from "zod/mini";
import type { Player } from "../../base/players.js";
import { normalizeText, SWITCH_WORDS } from "../../base/values.js";
import { isImpartial } from "../../game/rules.js";
import { FRAMED, WORDED } from "../families.js";
import { kindsWith, kindsWithout } from "../shot-kinds.js";
import { readLength } from "../size.js";
import type { Condition, Effect, Fields, ValueType, WrittenFields } from "./field.js";
import { OWN_GAME } from "./parameters.js";
import { byMove, either, flag, number, refined, text, textList, typeWith } from "./value-types.js";

/** What a caption's placeholders, or its function, are told about the position after a move. */
export interface Moment<State = unknown> {
  /** 0 in the opening position. */
  move: number;
  /** How many moves are played in all. */
  moves: number;
  n: number | undefined;
  /** Who made the move. Null in the opening position. */
  player: Player | null;
  kind: string;
  notation: string;
  description: string;
  meter: number | undefined;
  /** What the game counts, by name. */
  count: Readonly<Record<string, number>>;
  /** Null until the game is over, and in a draw. */
  winner: Player | null;
  state: State;
}

/** A method, so that a function may say which state it expects. An interface keeps that in the built declarations. */
export interface Caption extends ValueType<string | { of(moment: Moment): string | undefined }["of"]> {}

const caption = either((value) => typeof value === "function", typeWith(z.custom), text()) as Caption;

const LONGEST_NAME = 40;

const twoNames = refined(textList(2), () => [
  z.refine<string[]>((names) => names.length === 2 && !names.includes(""), "must be two names, such as Alice,Bob."),
  z.refine<string[]>(([first, second]) => first !== second, "must be two different names."),
  z.refine<string[]>(
    (names) => names.every((name) => name.length <= LONGEST_NAME && !name.includes("\n")),
    `has a name past the limit of one line and ${LONGEST_NAME} characters.`,
  ),
]);

function isSwitch(value: unknown): boolean {
  return typeof value === "boolean" || (typeof value === "string" && SWITCH_WORDS.test(normalizeText(value)));
}

const WITH_SIDES: Condition = {
  needs: "a game whose players differ",
  holds: ({ game }) => game !== undefined && !isImpartial(game),
};

/** A playable page shows games and cards, and leaves out all other shots. */
export const IN_THE_PAGE: Effect = { kinds: [...kindsWith("boards"), "card"], formats: ["playable pages"] };
export const UNDER_THE_READERS_BOARD: Effect = { kinds: kindsWith("play"), formats: ["playable pages"] };

const GAUGES: Effect[] = [
  { kinds: kindsWith("play"), formats: FRAMED },
  { kinds: ["still"], formats: ["handouts"] },
];

export const WORD_FIELDS = {
  title: {
    help: "Text above the board, which may be empty. $…$ is maths, and {move} and the like are filled in",
    type: text(),
    perOutput: true,
    overridesTopOnly: true,
    effects: [{ formats: WORDED }, IN_THE_PAGE],
  },
  caption: {
    help: "Text below the board, as for title",
    type: caption,
    inherited: "by shots",
    perOutput: true,
    overridesTopOnly: true,
    effects: [{ formats: WORDED }, IN_THE_PAGE],
  },
  captions: {
    help: "Captions for single moves, by number: 3=Look. 0 is the opening position",
    type: byMove(text()),
    inherited: "never",
    needsKind: true,
    flag: "list",
    effects: [{ kinds: kindsWith("play"), formats: [...WORDED, "playable pages"] }],
  },
  meter: {
    help: "Show a bar for what makes the game end, such as the lives left",
    type: flag(),
    inherited: "always",
    perOutput: true,
    effects: [...GAUGES, UNDER_THE_READERS_BOARD],
  },
  winning: {
    help: "Show who can force a win, as a lane for each player. A step across is a mistake",
    type: flag(),
    inherited: "always",
    effects: [...GAUGES, UNDER_THE_READERS_BOARD],
  },
  status: {
    help: "false hides the line that counts the moves, and text replaces it",
    type: either(isSwitch, flag(), text()),
    inherited: "always",
    perOutput: true,
    effects: [...GAUGES, UNDER_THE_READERS_BOARD],
  },
  players: {
    help: "The players' names, such as Alice,Bob",
    type: twoNames,
    inherited: "always",
    perOutput: true,
    effects: [
      { kinds: kindsWith("position"), formats: [...WORDED, "playable pages"] },
      { kinds: ["chart"] },
      { kinds: ["tree"], when: WITH_SIDES },
      // Its view may name them.
      { kinds: kindsWith("boards"), when: OWN_GAME },
    ],
  },
  margin: {
    help: "Room round everything, in pixels, or such as 5mm (at 640x480, 24 across and 20 down)",
    type: number<number | string>(0, 2000, readLength),
    inherited: "by shots",
    perOutput: true,
    effects: [{ formats: FRAMED }, { kinds: kindsWithout("motion"), formats: ["handouts"] }],
  },
  textScale: {
    help: "Multiplies the size of all text",
    type: number(0.25, 4),
    default: 1,
    inherited: "by shots",
    perOutput: true,
    effects: [{ formats: [...WORDED, "figures"] }],
  },
} satisfies Fields;

export type WordFields = WrittenFields<typeof WORD_FIELDS>;
