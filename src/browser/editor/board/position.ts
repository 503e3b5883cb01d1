// On the page: a position that the worker has drawn, as a game that takes the playable page's input.
import { viewBoard } from "../../../game/play-view.js";
import type { PlayBoard } from "../../../game/playable.js";
import { type Playthrough, withMoves } from "../../../game/playthrough.js";
import { GAMES, gameOf } from "../../../games/registry.js";
import { wordsFor } from "../../../locales/index.js";
import { openingOf } from "../../../solve/question.js";
import type { Position } from "./requests.js";

/** The editor speaks English, whatever the scene does. */
export const WORDS = wordsFor(GAMES);

export async function playBoardOf(position: Position): Promise<{ line: Playthrough; board: PlayBoard }> {
  const { game, setup, moves, box, look, shown } = position;
  const line = withMoves(openingOf(gameOf(game), setup, setup.n, {}), moves);
  const playable = await line.game.playable?.();
  return { line, board: (playable?.board ?? viewBoard)(line, { box, look, shown, words: WORDS }) };
}
