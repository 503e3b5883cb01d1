// On the page: a position that the worker has drawn, as a game that takes the playable page's input.

import type { PlayBoard } from "../../../game/playable.js";
import { type Playthrough, withMoves } from "../../../game/playthrough.js";
import { viewBoard } from "../../../game/taps.js";
import { gameOf } from "../../../games/registry.js";
import { openingOf } from "../../../solve/question.js";
import { ENGLISH } from "../games.js";
import type { Position } from "./requests.js";

export async function playBoardOf(position: Position): Promise<{ line: Playthrough; board: PlayBoard }> {
  const { game, setup, moves, box, look, shown } = position;
  const line = withMoves(openingOf(gameOf(game), setup, setup.n, {}), moves);
  const playable = await line.game.playable?.();
  return { line, board: (playable?.board ?? viewBoard)(line, { box, look, shown, words: ENGLISH }) };
}
