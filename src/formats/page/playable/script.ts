// The code that a page takes from a scene's script: its own games, and its functions for captions and labels.

import * as host from "#host";
import { InputError, prefixError } from "../../../base/errors.js";
import type { Transcript } from "../../../base/host.js";
import type { Task } from "../../../base/task.js";
import type { Game } from "../../../game/game.js";
import type { Playthrough } from "../../../game/playthrough.js";
import type { GameInput } from "../../format.js";
import { openingOfGame, type Start, withFunctions } from "./data.js";
import { textsShown, transcriptOf } from "./trial.js";

export interface Opened {
  start: Start;
  opening: Playthrough;
  ownGame?: Game;
}

/** Tells each start where its code is. A game can be played without its caption, so one that cannot be copied goes. */
export async function scriptOf(boards: readonly Opened[], input: GameInput, task: Task): Promise<string | undefined> {
  try {
    return await copied(boards, input);
  } catch (error) {
    const captioned = boards.filter(({ start }) => typeof start.caption === "function");
    if (captioned.length === 0 || !(error instanceof InputError)) throw error;
    for (const { start } of captioned) start.caption = undefined;
    const script = await copied(boards, input);
    task.onWarning?.(`caption has no effect here, as ${error.message}`);
    return script;
  }
}

async function copied(boards: readonly Opened[], input: GameInput): Promise<string | undefined> {
  const { slides, inputs = [] } = input;
  const originals: object[] = [];
  const indexOf = (value: object): number =>
    originals.includes(value) ? originals.indexOf(value) : originals.push(value) - 1;
  for (const { start, ownGame } of boards) {
    const { labels, edgeLabels } = start.stage;
    const functions = Object.entries({ caption: start.caption, labels, edgeLabels }).flatMap(([field, value]) =>
      typeof value === "function" ? [[field, indexOf(value)]] : [],
    );
    start.ownIndex = ownGame && indexOf(ownGame);
    start.functions = functions.length > 0 ? Object.fromEntries(functions) : undefined;
  }
  if (originals.length === 0) return undefined;

  const transcripts = (copies: readonly object[]): Transcript[] =>
    boards.flatMap(({ start: original, opening }) => {
      const start = withFunctions(original, (index) => copies[index]);
      const words = input.words.withPlayers(start.players);
      const game = start.ownIndex === undefined ? undefined : (copies[start.ownIndex] as Game);
      const texts = start.functions && textsShown(game ? openingOfGame(game, start) : opening, start, words);
      const said = texts ? [{ rules: "", looks: JSON.stringify(texts) }] : [];
      return game ? [transcriptOf(game, start, words), ...said] : said;
    });
  const leftOut = slides.flatMap(({ steps }) => [...new Set(steps.map(({ notes = "" }) => notes))]);
  try {
    return await host.copyGames({ games: originals, transcripts, inputs, leftOut });
  } catch (error) {
    const fields = boards.flatMap(({ start }) =>
      Object.keys(start.functions ?? {}).map((one) => `the ${one} function`),
    );
    const games = boards.flatMap(({ ownGame }) => (ownGame ? `the game ${ownGame.name}` : []));
    throw prefixError(`${[...new Set([...games, ...fields])].join(" or ")} cannot be put in a page: `, error);
  }
}
