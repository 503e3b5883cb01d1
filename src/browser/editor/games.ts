// The built-in games, as the editor finds them and speaks of them.

import { normalizeKey } from "../../base/values.js";
import type { Game } from "../../game/game.js";
import { GAMES } from "../../games/registry.js";
import { wordsFor } from "../../locales/index.js";

/** The editor speaks English, whatever the scene does. */
export const ENGLISH = wordsFor(GAMES);

/** `name` is as it is written, and may be half typed. */
export function gameNamed(name: unknown): Game | undefined {
  return GAMES.find((game) => normalizeKey(game.name) === normalizeKey(String(name)));
}
