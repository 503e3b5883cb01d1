// What `analyze` and `tree` share: the position that they are asked about, and the look of their picture.

import type { Argv } from "yargs";
import { InputError } from "../base/errors.js";
import { runBlocking } from "../base/task.js";
import { count } from "../base/wording.js";
import { parameterValues } from "../document/shots/kind.js";
import type { Game } from "../game/game.js";
import type { Parameters } from "../game/parameters.js";
import { BUILT_IN_PARAMETERS, gameOf } from "../games/registry.js";
import { withNamedFiles } from "../pipeline/read/named-files.js";
import { FIGURE_FIELDS, type FigureOptions, INPUTS, type WrittenFigure } from "../run/questions.js";
import { folderOnDisk } from "../run/read/folder.js";
import { loadScene, parametersOf } from "../run/read/load.js";
import type { JobResult } from "../run/runner/job.js";
import { validScene } from "../scene/fields/schema.js";
import { overridden, withAllValues } from "../scene/resolve.js";
import type { Scene, Valid } from "../scene/scene.js";
import { givenFields } from "../solve/question.js";
import { type Args, canvasFlag, canvasOf, overridesOf, sceneFlags, textOf } from "./command.js";

const PARAMETERS = Object.keys(BUILT_IN_PARAMETERS).filter((name) => !BUILT_IN_PARAMETERS[name].route);
const SHARED_FIELDS = [...PARAMETERS, "parameters", "moves", "misere", "names", ...FIGURE_FIELDS];

export interface Subject {
  game: Game;
  /** For a default file name. */
  name: string;
  /** The scene's fields, under the flags. */
  fields: Valid<Scene>;
  /** The options that both questions take. */
  options: FigureOptions & Pick<Valid<Scene>, "moves" | "misere" | "names" | "places" | "curves">;
}

export function subjectFlags(yargs: Argv, argv: readonly string[] | undefined, ownFields: readonly string[]): Argv {
  return canvasFlag(sceneFlags(yargs, argv, [...SHARED_FIELDS, ...ownFields]));
}

/** The one script runs in this process, as its game is solved here. */
export async function parametersIn([source]: readonly string[]): Promise<JobResult<Parameters>[]> {
  return [{ source, result: await runBlocking(() => parametersOf(source)) }];
}

/** A game's name, or a scene file, which is how a user's own game gets here. */
export async function subjectOf(args: Args, ownFields: readonly string[]): Promise<Subject> {
  const source = textOf(args, "game") ?? "";
  const { scene, name, inputs } = await runBlocking(() => loadScene(source));
  const flags = overridesOf(args, [...SHARED_FIELDS, ...ownFields]);
  const overrides = await withNamedFiles(validScene(flags, {}, scene), folderOnDisk(".", inputs), scene.game);
  const fields = withAllValues(overridden(scene, overrides));
  const { game, moves, misere, names, places, curves } = fields;
  if (!game) throw new InputError(`${source} names no game of its own. Give it a game field, outside its shots.`);
  // A scene's size and title are those of its animation, so only flags give the figure's.
  const look = { ...givenFields(fields, FIGURE_FIELDS), size: flags.size, title: flags.title, canvas: canvasOf(args) };
  const options = {
    ...parameterValues(fields),
    moves,
    misere,
    names,
    // A drawing matters to a question only for its moves.
    ...(curves && { places, curves }),
    ...look,
    [INPUTS]: inputs,
  };
  return { game: gameOf(game), name, fields, options };
}

export function figureSummary({ path, width, height, bytes }: WrittenFigure): string {
  return `${path}  ${width}x${height}, ${count(bytes, "byte")}`;
}
