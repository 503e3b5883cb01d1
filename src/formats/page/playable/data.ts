// What a playable page carries, and how it becomes a game again.

import type { WordsData } from "../../../base/language.js";
import type { Outcome, Player } from "../../../base/players.js";
import type { BoardOptions } from "../../../game/board.js";
import { gameFault } from "../../../game/define.js";
import type { Game } from "../../../game/game.js";
import type { Goal } from "../../../game/goal.js";
import { readOpening } from "../../../game/opening.js";
import { type Playthrough, replay, withMoves } from "../../../game/playthrough.js";
import { upgraded } from "../../../game/stored.js";
import type { RichText } from "../../../picture/rich-text.js";
import type { Colors, Look } from "../../../picture/theme.js";
import type { CheckedHighlight } from "../../../scene/fields/board.js";
import type { WordFields } from "../../../scene/fields/words.js";
import { openingOf, type PositionOptions, writtenMoves } from "../../../solve/question.js";
import { readDataFile, writeDataFile } from "../data-file.js";
import type { Beat } from "./beats.js";
import type { Lesson } from "./lesson.js";

export const OPPONENTS = ["best", "random", "human"] as const;
export type OpponentKind = (typeof OPPONENTS)[number];

const KIND = { format: "game-play", version: 3, reader: "<game-play>", flags: "--format playable -o NAME.json" };

/** A search of this many moves takes a browser a few seconds. */
export const MOST_MOVES_SEARCHED = 500_000;

/** A position at which the reader takes over. */
export interface Start {
  title: string;
  game: string;
  /** Whether the game is the scene's own, and so is found in `PlayData.script`. */
  ownGame: boolean;
  /** Its number there. Without one, the script is a whole scene, and the game is found by its name. */
  ownIndex?: number;
  /** The fields of a scene that lead to the position. */
  fields: PositionOptions & { n?: number; moves: string[] };
  /** Set on reading a file of version 1. */
  isVersion1?: boolean;
  reader: Player;
  puzzle: boolean;
  /** Whether a browser can solve it, and so give hints and play perfectly. Absent where only a search would tell. */
  solvable?: boolean;
  /** Only a proved rule solves it, and only for the opponent's side. So the reader can change neither. */
  isFixed?: boolean;
  stage: Pick<BoardOptions, "labels" | "layout" | "edgeLabels" | "places" | "bounds" | "regions">;
  /** Absent in files of versions 1 and 2. */
  lesson?: Lesson;
  players?: WordsData["players"];
  highlight?: CheckedHighlight[];
  meter?: boolean;
  /** Where the page shows who is winning: who is at each position up to the opening. */
  leaders?: Outcome[];
  /** The author's words as they were typed. `heading` is a title that follows the game. */
  heading?: string;
  caption?: WordFields["caption"];
  captions?: WordFields["captions"];
  remark?: string;
  /** What a story says and draws, by `keyOfLine`. */
  beats?: Record<string, Beat | undefined>;
  /** The fields that are functions, each with its number in `PlayData.script`. */
  functions?: { caption?: number; labels?: number; edgeLabels?: number };
  /** The cards before the game and the text beside it, and the cards that follow the last game. */
  text?: RichText;
  afterword?: RichText;
  /** For an exercise: how the game should end, and the further moves of one that does. */
  goal?: Goal;
  answer?: string[];
}

export interface PlayData {
  starts: Start[];
  opponent: OpponentKind;
  words: WordsData;
  /** Formulas as plain text, by their source. */
  readings: Record<string, string>;
  look: Look;
  colors: Colors;
  darkColors?: Colors;
  transparent: boolean;
  /** The scene's own games and functions, as one CommonJS module that exports a function from an index to each. */
  script?: string;
}

export function writePlayData(data: PlayData): string {
  return writeDataFile(KIND, data);
}

/** Throws an error whose message completes "Cannot play x: ...". */
export function readPlayData(text: string): PlayData {
  const file = readDataFile<PlayData>(KIND, text);
  if (!file.starts?.length || !file.colors || !file.words) throw new Error("it is damaged. Render it again.");
  return file.version === 1 ? { ...file, starts: file.starts.map((start) => ({ ...start, isVersion1: true })) } : file;
}

/** What one build of the page's script holds. */
export interface Edition {
  /** The built-in games that it can play. */
  games: readonly Game[];
  /** What a scene's script gets for "gamereel". */
  library?: object;
  /** Gives stored data the phrases that it lacks. */
  completed?(data: PlayData): PlayData;
}

export type ScriptExports = (index: number) => unknown;

export function exportsOf({ library }: Edition, script = ""): ScriptExports {
  const module = { exports: (): unknown => undefined };
  new Function("module", "require", script)(module, () => library);
  return module.exports;
}

/** With the functions that JSON leaves out. */
export function withFunctions(start: Start, exported: ScriptExports): Start {
  const copies = Object.entries(start.functions ?? {}).map(([field, index]) => [field, exported(index)]);
  const { caption = start.caption, ...labels } = Object.fromEntries(copies);
  return { ...start, caption, stage: { ...start.stage, ...labels } };
}

/** The game of that name in what a scene's script exports, at any depth of shots and panels. */
function gameIn(exported: unknown, name: string, depth = 8): Game | undefined {
  if (typeof exported !== "object" || exported === null || depth === 0) return undefined;
  if (!gameFault(exported)) return (exported as Game).name === name ? (exported as Game) : undefined;
  return Object.values(exported).reduce((found, part) => found ?? gameIn(part, name, depth - 1), undefined);
}

/** The game up to where the reader takes over. */
export function openingAt(start: Start, edition: Edition, script?: string): Playthrough {
  if (!start.ownGame) {
    const game = edition.games.find(({ name }) => name === start.game);
    if (!game) throw new Error(`this script has no game named ${start.game}. Update game-play.js.`);
    return openingOfGame(game, start);
  }
  const exported = exportsOf(edition, script);
  const plain = start.ownIndex === undefined ? gameIn(exported, start.game) : (exported(start.ownIndex) as Game);
  if (!plain) throw new Error(`its script has no game named ${start.game}. Render it again.`);
  return openingOfGame(plain, start);
}

export function openingOfGame(plain: Game, start: Start): Playthrough {
  const fields = start.isVersion1 ? upgraded(plain.parameters ?? {}, start.fields) : start.fields;
  const { n, moves } = fields;
  return openingOf(plain, { ...fields, moves: moves.length > 0 ? moves : undefined }, n, {});
}

/** The game that these moves make from the very start. Throws an InputError that says why one is illegal. */
export function lineAfter({ game, setup }: Pick<Playthrough, "game" | "setup">, written: string[]): Playthrough {
  const { moves } = readOpening(game, setup, written.length > 0 ? written : undefined, () => {});
  return replay(game, setup, moves, moves.length);
}

/** One move longer. The positions so far stay the same objects, and so keep their drawings. */
export function withWritten(line: Playthrough, text: string): Playthrough {
  return withMoves(line, lineAfter(line, [...writtenMoves(line), text]).moves.slice(-1));
}

/** Names the position after a line's first `length` moves. */
export function keyOfLine(line: Playthrough, length = line.moves.length): string {
  return JSON.stringify(writtenMoves(line).slice(0, length));
}
