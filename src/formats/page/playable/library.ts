import { InputError } from "../../../base/errors.js";
import { defineGame } from "../../../game/define.js";
import { drawGraph } from "../../../game/graph/draw.js";
import { symmetricKey } from "../../../game/graph/symmetry.js";

/** What a script's functions get for "gamereel" in a page. */
export const PAGE_LIBRARY = { InputError, defineGame, drawGraph, symmetricKey, defineScene: (scene: unknown) => scene };
