// Plays a game at random and writes down all that a page could show of it, so that two copies can be compared.

import type { Transcript } from "../../../base/host.js";
import type { Words } from "../../../base/language.js";
import { seededRandom } from "../../../base/random.js";
import { captionAt } from "../../../document/typed-text.js";
import { boardTracks } from "../../../game/board.js";
import type { Game } from "../../../game/game.js";
import { lastTurn, type Playthrough, withMoves } from "../../../game/playthrough.js";
import { randomMoveOf } from "../../../game/rules.js";
import { plainText } from "../../../picture/runs.js";
import { THEMES } from "../../../picture/themes.js";
import { openingOfGame, type Start } from "./data.js";

const MOST = { games: 40, positions: 400, length: 60, movesListed: 2_000_000, movesWritten: 100, gamesDrawn: 8 };
const BOX = { x: 0, y: 0, width: 600, height: 600 };

export function transcriptOf(plain: Game, start: Start, words: Words): Transcript {
  const opening = openingOfGame(plain, start);
  const { game, setup } = opening;
  const random = seededRandom(1);
  const rules: unknown[] = [];
  const looks: unknown[] = [];
  let movesListed = 0;
  const mayGoOn = (): boolean => rules.length < MOST.positions && movesListed < MOST.movesListed;
  for (let played = 0; played < MOST.games && mayGoOn(); played++) {
    let line = opening;
    while (!line.finished && mayGoOn()) {
      const { state, mover } = lastTurn(line);
      const move = randomMoveOf(game, setup, state, random);
      const written = game.formatMove(state, move);
      looks.push(game.describeMove?.(state, move, words), game.describePosition?.(state, words));
      looks.push(game.moveKind?.(state, move, words), game.meter?.value(state));
      const moves = movesToTry(game, state);
      const some = moves.slice(0, MOST.movesWritten).map((one) => game.formatMove(state, one));
      movesListed += moves.length;
      line = withMoves(line, [move]);
      looks.push(Object.values(game.counts ?? {}).map((count) => count(line, line.moves.length)));
      rules.push([mover, some, game.key?.(state), written, line.outcome]);
    }
    if (played >= MOST.gamesDrawn) continue;
    const stage = { ...start.stage, box: BOX, look: THEMES.light, words, labels: played % 2 === 0 };
    looks.push(boardTracks(line, stage), game.legend?.(line, stage.look, words));
  }
  return { rules: JSON.stringify(rules), looks: JSON.stringify(looks) };
}

/** The texts on and under the board, at the opening and wherever the script's code may write others. */
export function textsShown(opening: Playthrough, start: Start, words: Words): string[] {
  const { game, setup } = opening;
  const { caption, stage } = start;
  const drawn = (line: Playthrough): string[] =>
    boardTracks(line, { ...stage, box: BOX, look: THEMES.light, words, labels: stage.labels || true }).flatMap(
      ({ shape, keys }) =>
        shape.kind === "text" ? [shape.text, ...(keys?.text ?? []).map(({ value }) => `${value}`)] : [],
    );
  const texts = drawn(opening);
  const drawsByCode = start.ownGame || [stage.labels, stage.edgeLabels].some((one) => typeof one === "function");
  if (!drawsByCode && typeof caption !== "function") return texts;
  // A view that needs preparing is slow.
  const gamesDrawn = drawsByCode ? (game.prepareView ? 1 : MOST.gamesDrawn) : 0;
  const random = seededRandom(1);
  for (let played = 0, positions = 0; played < MOST.games && positions < MOST.positions; played++) {
    let line = opening;
    for (; ; positions++) {
      texts.push(plainText(captionAt({ caption }, line, line.moves.length, words)));
      if (line.finished || line.moves.length >= opening.moves.length + MOST.length) break;
      line = withMoves(line, [randomMoveOf(game, setup, lastTurn(line).state, random)]);
    }
    if (played < gamesDrawn) texts.push(...drawn(line));
  }
  return texts;
}

/** A game that picks its own random moves may generate more than could be listed. */
function movesToTry(game: Game, state: unknown): unknown[] {
  const moves = game.moves(state);
  if (Array.isArray(moves) || !game.randomMove) return [...moves];
  const first: unknown[] = [];
  for (const move of moves) if (first.push(move) === MOST.movesWritten) break;
  return first;
}
