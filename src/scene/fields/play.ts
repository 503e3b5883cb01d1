// The fields that say which game is played, and how.
import * as z from "zod/mini";
import { InputError } from "../../base/errors.js";
import { DEFAULT_SEED } from "../../base/random.js";
import { isTable, normalizeKey, normalizeText, parseSizes } from "../../base/values.js";
import { listed } from "../../base/wording.js";
import { gameFault } from "../../game/define.js";
import type { Game } from "../../game/game.js";
import type { Goal } from "../../game/goal.js";
import { STRATEGIES } from "../../game/solving.js";
import { GAME_NAMES } from "../../games/registry.js";
import { MOST_MOVES_PLAYED } from "../../solve/play.js";
import type { GameRecord } from "../../solve/record.js";
import { DRAWN } from "../families.js";
import { kindsWith } from "../shot-kinds.js";
import { type Condition, EVERYWHERE, type Fields, type ValueType, type WrittenValue } from "./field.js";
import { OF_POSITION } from "./parameters.js";
import {
  cleaned,
  either,
  fields,
  flag,
  fromText,
  keyword,
  list,
  number,
  readWith,
  text,
  textList,
  typeWith,
  verbatim,
  whole,
} from "./value-types.js";

const ownGame = readWith<Game>((value) => {
  const fault = gameFault(value);
  if (fault) throw new InputError(fault);
  return value as Game;
});

const strategy = keyword(STRATEGIES);
const strategies = either(isTable, fields({ first: strategy, second: strategy }), strategy);
type Strategies = WrittenValue<typeof strategies>;

/** "best,random" and "best vs random" give each player a strategy. */
function pairedStrategies(value: unknown): unknown {
  const [first, second, extra] =
    typeof value === "string" ? normalizeText(value).split(/ ?, ?| (?:vs?\.?|against) /) : [];
  return second !== undefined && extra === undefined ? { first, second } : value;
}

const OUTCOMES = ["first", "second", "draw"];
const goalParts = typeWith<Goal, Goal>(() =>
  z.catchall(
    z.object({ moves: z.optional(whole(0, MOST_MOVES_PLAYED).schema), winner: z.optional(keyword(OUTCOMES).schema) }),
    number(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER).schema,
  ),
);

/** A goal may also be typed as text: "moves=7, winner=second". The game decides which counts there are. */
function goalTable(value: unknown): unknown {
  const pairs = isTable(value)
    ? Object.entries(value)
    : String(value)
        .split(",")
        .map((part) => part.split(/[=:]/).map((word) => word.trim()));
  if (pairs.length === 0 || pairs.some((pair) => pair.length !== 2))
    throw new InputError("must say how the game ends, such as { moves: 7 } or, as a flag, moves=7,winner=first.");
  const names = pairs.map(([name]) => normalizeKey(name));
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new InputError(`has ${twice} twice. Keep one.`);
  return Object.fromEntries(
    pairs.map(([name, wanted], index) => [["moves", "winner"].includes(names[index]) ? names[index] : name, wanted]),
  );
}

const WITHOUT_GOAL: Condition = { needs: "a game without a goal", holds: ({ part }) => part.goal === undefined };
const WITHOUT_SIZES: Condition = { needs: "a shot without sizes", holds: ({ part }) => part.sizes === undefined };
const SAMPLES: Condition = {
  needs: "a shot with sample",
  holds: ({ kind, part: { sample, only, sizes } }) =>
    sample !== undefined ||
    only?.some((column) => normalizeKey(column) === "sample") ||
    // The chart of one n is of random games.
    (kind === "chart" && (sizes === undefined || parseSizes(sizes).length === 1)),
};
const USES_NAMES: Condition = {
  needs: "a shot that shows or reads moves",
  holds: ({ part: { moves, only, position, graph, n, sizes } }) =>
    (moves ?? only ?? position ?? graph) !== undefined || (n ?? sizes) === undefined,
};
const WITH_MOVES: Condition = { needs: "typed moves", holds: ({ part }) => (part.moves ?? part.curves) !== undefined };
const WITHOUT_MOVES: Condition = {
  needs: "a puzzle without moves",
  holds: ({ part }) => (part.moves ?? part.curves) === undefined,
};
const ONE_BOARD: Condition = { needs: "one board, such as a panel", holds: ({ part }) => part.panels === undefined };
const PLAYS_ON: Condition = {
  needs: "a strategy that plays on from the moves",
  holds: ({ part }) => (part.moves ?? part.curves) === undefined || (part.strategy ?? part.goal) !== undefined,
};

const PLAYED = { kinds: kindsWith("play"), formats: DRAWN };

export const PLAY_FIELDS = {
  /** A built-in game's name, or a game from `defineGame`. */
  game: {
    help: `${listed(GAME_NAMES)}. In a script, also a game of your own`,
    type: either(isTable, ownGame, keyword(GAME_NAMES)),
    inherited: "always",
    effects: [OF_POSITION],
  },
  n: {
    help: "The number of nodes, spots, crosses or edges",
    type: whole(1, 1e6),
    inherited: "in the same game",
    effects: [{ ...OF_POSITION, when: WITHOUT_SIZES }],
  },
  strategy: {
    help: "shortest, longest, random (the default), best (the quickest win, the slowest loss) or perfect (keeps every win, in no hurry). Or one for each player: best,random",
    type: cleaned<Strategies, Strategies>(pairedStrategies, strategies),
    inherited: "always",
    flag: "json",
    effects: [{ ...PLAYED, when: WITHOUT_GOAL }],
  },
  goal: {
    help: "In place of a strategy, find a game that ends so: moves=7,winner=second, or a count such as survivors=2. A playable page sets it as an exercise",
    type: cleaned<Goal | string, Goal>(goalTable, goalParts),
    inherited: "in the same game",
    flag: "json",
    effects: [{ kinds: PLAYED.kinds }],
  },
  seed: {
    help: "Fixes every random choice",
    type: whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    default: DEFAULT_SEED,
    inherited: "always",
    effects: [
      { ...PLAYED, when: PLAYS_ON },
      { kinds: ["puzzle"], when: WITHOUT_MOVES },
      { kinds: kindsWith("numbers"), formats: DRAWN, when: SAMPLES },
    ],
  },
  moves: {
    help: "Moves to play first. With no strategy, the game stops where they stop",
    type: either(Array.isArray, list(verbatim(), MOST_MOVES_PLAYED), verbatim()),
    inherited: "in the same game",
    effects: [OF_POSITION],
  },
  maxMoves: {
    help: "Stop after this many moves",
    type: whole(0, MOST_MOVES_PLAYED),
    inherited: "always",
    effects: [PLAYED, { kinds: kindsWith("boards"), when: WITH_MOVES }],
  },
  names: {
    help: "A name for each node or starting spot, such as a,b,c. It may be maths",
    type: textList(1000),
    inherited: "in the same game",
    effects: [{ kinds: [...kindsWith("boards"), "tree"] }, { kinds: kindsWith("numbers"), when: USES_NAMES }],
  },
  illegal: {
    help: "A move to try after the last one, and cross out",
    type: text(),
    inherited: "never",
    effects: [{ ...PLAYED, when: ONE_BOARD }],
  },
  misere: {
    help: "The player who makes the last move loses",
    type: flag(),
    inherited: "always",
    effects: [OF_POSITION],
  },
} satisfies Fields;

function readVersion(typed: string): number {
  if ([1, 2].includes(Number(typed))) return Number(typed);
  throw new InputError("is not known to this release, which reads versions 1 and 2. Update gamereel.");
}

/** Checking drops a null, which a record has where nobody won. */
function orNull<Value>(type: ValueType<Value>): ValueType<Value | null> {
  return typeWith(() => z.nullable(type.schema));
}

/** A record's summary is held against its moves. */
export const RECORD_FIELDS = {
  version: {
    help: "The version of a game record",
    type: fromText<GameRecord["version"]>(readVersion, () => z.literal([1, 2], "must be 1 or 2.")),
    effects: EVERYWHERE,
  },
  length: { help: "In a record: the number of moves", type: whole(0, 1e6), effects: EVERYWHERE },
  finished: { help: "In a record: whether the game is over", type: flag(), effects: EVERYWHERE },
  winner: { help: "In a record: who won", type: orNull(keyword(["first", "second"])), effects: EVERYWHERE },
} satisfies Fields;
