// Things that a scene may do, but that were probably not meant.

import { InputError } from "../base/errors.js";
import { listed, nearest, quoted } from "../base/wording.js";
import { placeholdersOf } from "../document/prose.js";
import { FORMATS } from "../formats/formats.js";
import { runsOf } from "../picture/runs.js";
import type { ResolvedShot } from "../scene/resolve.js";
import { unusedFields } from "../scene/unused.js";
import { gamesIn, type ResolvedOutput } from "./settings.js";

export function sceneWarnings(outputs: readonly ResolvedOutput[]): string[] {
  const unused = unusedFields(outputs).filter(({ name }) => !outputs.some((output) => output.isForOthers?.(name)));
  return [
    ...unused.map(({ warning }) => warning),
    ...outputs.flatMap(({ path, format, scene: { fps = 0 } }) => {
      const { mostFps = Infinity } = FORMATS[format];
      return fps > mostFps ? `${path} gets ${mostFps} frames a second, the most that browsers play.` : [];
    }),
    ...outputs.flatMap(({ shots }) => misspeltPlaceholders(shots)),
  ];
}

function placeholdersIn(typed: unknown): RegExpExecArray[] {
  const runs = typeof typed === "string" ? runsOf(typed) : [];
  return runs.flatMap(({ text, maths }) => (maths ? [] : [...text.matchAll(/\{([\w.]{4,})\}/g)]));
}

/** Braces may be meant as text, but those round a count that the game lacks are refused. */
function misspeltPlaceholders(shots: readonly ResolvedShot[]): string[] {
  return shots
    .flatMap((shot) => [shot, ...(shot.panels ?? [])])
    .flatMap((part) => {
      const { title, caption, captions = {}, status } = part;
      const [game] = gamesIn([part]);
      const known = placeholdersOf(game);
      const counts = known.filter((name) => name.startsWith("count.")).map((name) => `{${name}}`);
      return Object.entries({ title: [title], caption: [caption], status: [status], captions: Object.values(captions) })
        .flatMap(([field, texts]) => texts.flatMap(placeholdersIn).map(([typed, name]) => ({ field, typed, name })))
        .filter(({ name }) => !known.includes(name))
        .flatMap(({ field, typed, name }) => {
          if (game && name.startsWith("count.")) {
            throw new InputError(
              `${quoted(typed)} has no value. ${game.name} counts ${listed(counts, "and") || "nothing"}.`,
              { field },
            );
          }
          const near = known.includes(`count.${name}`) ? `count.${name}` : nearest(name, known);
          return near ? `${quoted(typed)} is shown as it is. Did you mean {${near}}?` : [];
        });
    });
}
