// A saved record sums up its moves in `length`, `finished` and `winner`. Where they disagree, one of them was edited.

import { InputError, prefixError } from "../../base/errors.js";
import { isTable, normalizeKey } from "../../base/values.js";
import type { Playthrough } from "../../game/playthrough.js";
import { upgraded } from "../../game/stored.js";
import { namedGame } from "../../games/registry.js";
import type { ErrorLocator } from "../../scene/fields/schema.js";
import type { Scene, Valid } from "../../scene/scene.js";
import { openingOf } from "../../solve/question.js";

export const RECORD_SUMMARY = ["length", "finished", "winner"] as const;

/** A record of version 1, with the texts that give its game today. Any other scene is left as it is. */
export function upgradedRecord(scene: Valid<Scene>): Valid<Scene> {
  const isStored = scene.version === 1 && scene.game !== undefined && scene.moves !== undefined;
  return isStored ? upgraded(namedGame(scene).parameters ?? {}, scene) : scene;
}

/**
 * Refuses a scene whose summary is not what its own moves give. It is called before any flag applies, as a flag such
 * as --misere rightly changes the game. `written` is the scene before it was cleaned.
 */
export function checkRecord(scene: Valid<Scene>, written: unknown, placeOf: ErrorLocator["placeOf"] = () => ""): void {
  // Cleaning drops a null, but a null winner says that nobody won.
  const saysNobodyWon = isTable(written) && Object.entries(written).some(isNullWinner);
  const claims = { ...(saysNobodyWon && { winner: null }), ...scene };
  const claimed = RECORD_SUMMARY.filter((name) => claims[name] !== undefined);
  if (claimed.length === 0) return;
  if (scene.game === undefined || scene.moves === undefined) {
    const lost = scene.game === undefined ? "game" : "moves";
    throw new InputError(`${placeOf([claimed[0]])}${claimed[0]} sums up a record, and this scene has no ${lost}.`);
  }

  let played: Playthrough;
  try {
    played = openingOf(namedGame(scene), scene, scene.n, {});
  } catch (error) {
    throw prefixError(placeOf(["moves"]), error);
  }
  const actual = { length: played.moves.length, finished: played.finished, winner: played.winner };
  const wrong = claimed.find((name) => claims[name] !== actual[name]);
  if (!wrong) return;
  throw new InputError(
    `${placeOf([wrong])}the record says that ${wrong} is ${claims[wrong]}, but its moves give ${actual[wrong]}. ` +
      "Mend the moves, or leave out length, finished and winner.",
  );
}

function isNullWinner([name, value]: [string, unknown]): boolean {
  return value === null && normalizeKey(name) === "winner";
}
