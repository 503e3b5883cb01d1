import { existsSync } from "node:fs";
import type { Argv } from "yargs";
import { InputError } from "../base/errors.js";
import { GAME_NAMES } from "../games/registry.js";
import { writeWhole } from "../run/files.js";
import { OWN_STARTER, starterScene } from "../run/starter.js";
import { type Args, textOf, WITH_VALUE } from "./command.js";
import { print, printJson } from "./terminal.js";

export function flags(yargs: Argv): Argv {
  const describe = `${GAME_NAMES.join(", ")}, or ${OWN_STARTER} for a game to change into your own`;
  return yargs.option("game", { ...WITH_VALUE, describe });
}

export async function run(args: Args): Promise<undefined> {
  const path = textOf(args, "file") ?? "";
  const text = await starterScene(path, textOf(args, "game"));
  if (existsSync(path)) throw new InputError(`${path} exists already. Choose another name.`);
  await writeWhole(path, text);
  if (args.json) printJson({ path });
  else print(`Wrote ${path}. Next: npx gamereel preview ${path}`);
}
