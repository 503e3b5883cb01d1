// A user's own game reaches the page as a copy of the running game: its functions, and the values that they use. The
// rest of the script, with the scene, is never looked at. The copy is then played beside the original.

import { dirname, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { type BuildFailure, build } from "esbuild";
import { InputError, messageOf } from "../../base/errors.js";
import type { RunningGames, Transcript } from "../../base/host.js";
import { quoted } from "../../base/wording.js";
import { PAGE_LIBRARY } from "../../formats/page/playable/library.js";
import { Parts } from "./parts.js";
import { programOf } from "./program.js";
import { Provided, webGlobals } from "./provided.js";
import { checkDataFiles, checkUnseenProse, doubtfulObjects, memberValues, omissionsOf, watchReads } from "./unused.js";

type OwnGames = RunningGames<object>;

/** A text as long as this is no chance match inside another. */
const TELLING_LENGTH = 12;

export async function copyGames(own: OwnGames): Promise<string> {
  const { games, transcripts } = own;
  const provided = new Provided();
  const tried = (script: string): Transcript[] => {
    const gameAt = outsideNode(() => exportOf(script));
    return outsideNode(() => transcripts(games.map((_, index) => gameAt(index))));
  };

  // The originals are played last, as that may change what they hold.
  const reachable = Parts.of(games, provided);
  const doubtful = doubtfulObjects(reachable);
  const watched = await compiled(reachable, [...games, ...doubtful]);
  const reads = outsideNode(() => {
    const valueAt = exportOf(watched);
    const keys = new Map(doubtful.map((object, index) => [object, watchReads(valueAt(games.length + index))]));
    transcripts(games.map((_, index) => valueAt(index)));
    return keys;
  });
  const parts = Parts.of(games, provided, omissionsOf(reachable, reads));
  checkDataFiles(parts, reads, own.inputs);
  const script = await compiled(parts, games);

  const copy = tried(script);
  const original = transcripts(games);
  const differs = (aspect: keyof Transcript, other: Transcript[]): boolean =>
    copy.some((transcript, index) => transcript[aspect] !== other[index][aspect]);
  // A view may scatter its shapes by chance, and then even two copies differ.
  if (differs("rules", original) || (differs("looks", original) && !differs("looks", tried(script)))) {
    throw new InputError(
      "a copy of it plays or draws otherwise than it does. Let it depend only on its own variables, and not on " +
        "globals, the time, chance or a package's settings.",
    );
  }
  const shown = copy.map(({ rules, looks }) => rules + looks).join();
  checkTexts(parts, own, shown);
  checkUnseenProse(parts, shown);
  return script;
}

/** A module that exports a function from an index to that one of `values`. */
async function compiled(parts: Parts, values: readonly object[]): Promise<string> {
  const contents = programOf(parts, (nameOf) => `module.exports = (index) => [${values.map(nameOf)}][index];`);
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: "cjs",
    platform: "browser",
    external: ["gamereel"],
    write: false,
    logLevel: "silent",
  }).catch((failure: BuildFailure) => {
    const [{ text }] = failure.errors ?? [{ text: messageOf(failure) }];
    throw new InputError(`a package that it uses does not run in a browser: ${text.replace(/\.$/, "")}.`);
  });
  return outputFiles[0].text;
}

/** Run without Node's globals, a script fails as it would for a reader. */
function exportOf(script: string): (index: number) => object {
  const module = { exports: undefined as unknown };
  runInNewContext(script, { ...webGlobals(), module, require: () => PAGE_LIBRARY });
  return module.exports as (index: number) => object;
}

function outsideNode<Result>(run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    throw new InputError(`it fails in a trial outside Node: ${String(Object(error).message).replace(/\.$/, "")}.`);
  }
}

/** A list or a map is copied whole, so it can carry private text that no key sets apart. */
function checkTexts(parts: Parts, { inputs, leftOut }: OwnGames, shown: string): void {
  const members = memberValues(parts);
  const held = [...parts.strings].filter((text) => !members.has(text));
  const isHeld = (text: string): boolean =>
    held.some((one) => (text.length < TELLING_LENGTH ? one === text : one.includes(text)));
  const secret = leftOut.find((text) => text && isHeld(text) && !shown.includes(JSON.stringify(text).slice(1, -1)));
  if (secret) {
    throw new InputError(
      `its data also holds ${quoted(secret)}, which the page leaves out. Keep that apart from what the game uses.`,
    );
  }
  const folders = [...inputs.map((input) => dirname(input)), process.cwd()].filter((one) => dirname(one) !== one);
  const openings = folders.flatMap((folder) => [folder + sep, `${pathToFileURL(folder).href}/`]);
  const path = held.find((text) => openings.some((opening) => `${text}${sep}`.startsWith(opening)));
  if (path) throw new InputError(`it holds the path ${path}, which would be published. Give it only what it needs.`);
}
