import type { Player } from "../base/players.js";
import type { Playthrough } from "../game/playthrough.js";
import type { Setup } from "../game/rules.js";
import { upgraded } from "../game/stored.js";
import { givenFields, writtenMoves, writtenSetup } from "./question.js";

/** A game as it was played. Saved to a file, it is a scene that replays exactly that game. */
export interface GameRecord extends Pick<Setup, "n" | "misere" | "position" | "parameters"> {
  /** The lowest that holds it. */
  version: 1 | 2;
  game: string;
  names?: string[];
  graph?: string;
  /** The drawing of a game of Sprouts or Brussels Sprouts, where one was given. */
  places?: number[][];
  curves?: number[][][];
  moves: string[];
  length: number;
  finished: boolean;
  winner: Player | null;
}

const RECORD_FIELDS = ["version", "game", "moves", "length", "finished", "winner"];

export function recordOf(playthrough: Playthrough): GameRecord {
  const { game, setup, moves, finished, winner } = playthrough;
  const parameters = game.parameters ?? {};
  const recorded = Object.entries(setup).filter(([name]) => parameters[name]?.recorded !== false);
  const { n, misere, names, ...others } = writtenSetup(Object.fromEntries(recorded), RECORD_FIELDS, moves.length);
  const fields = { ...givenFields({ n, misere: misere || undefined, names }, ["n", "misere", "names"]), ...others };
  const written = writtenMoves(playthrough);
  return {
    version: upgraded(parameters, fields) === fields && !setup.drawing ? 1 : 2,
    game: game.name,
    ...fields,
    moves: playthrough.withDoubts?.(written) ?? written,
    length: moves.length,
    finished,
    winner,
  };
}
