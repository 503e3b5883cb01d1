import { basename, extname } from "node:path";
import { InputError } from "../base/errors.js";
import { normalizeKey } from "../base/values.js";
import { listed } from "../base/wording.js";
import { DEFAULT_FORMAT, defaultEnding, FORMATS } from "../formats/formats.js";
import { GAME_NAMES, gameOf } from "../games/registry.js";
import { starterGame } from "./starter-game.js";

/** In place of a game's name, it asks for a game of one's own. */
export const OWN_STARTER = "own";

const SCRIPT = /\.m?[jt]s$/i;

/** The text of a commented scene, in the language that `path` asks for. The game "own" is one to change into your own. */
export async function starterScene(path: string, gameName = GAME_NAMES[0]): Promise<string> {
  const name = basename(path, extname(path));
  const ending = defaultEnding(FORMATS[DEFAULT_FORMAT]);
  const advice = [
    `Watch it as you edit: npx gamereel preview ${basename(path)}`,
    `Write its outputs:    npx gamereel render ${basename(path)}`,
  ];
  const heading = (marker: string): string => advice.map((line) => `${marker} ${line}\n`).join("");
  if (normalizeKey(gameName) === OWN_STARTER) {
    if (SCRIPT.test(path)) return heading("//") + starterGame(`${name}${ending}`, /ts$/i.test(path));
    throw new InputError(`Cannot write ${path}: a game of your own is a script, so its name ends in .ts or .js.`);
  }

  const game = gameOf(gameName);
  const others = Object.values(FORMATS).flatMap(({ endings: [first] }) =>
    first?.startsWith(".") && first !== ending ? first : [],
  );
  const isJson = /\.jsonc?$/i.test(path);
  const fields: [name: string, value: unknown, comment: string][] = [
    ["game", game.name, listed(GAME_NAMES)],
    ["n", game.defaultN ?? 6, `how many ${game.unit?.[1]}`],
    ["strategy", "random", "shortest, longest, random, best or perfect"],
    ["seed", 1, "another seed gives another game"],
    ["title", game.title, isJson ? "$…$ is maths, with each backslash doubled" : "$…$ is maths"],
    ["caption", "Your own words go here", "{move}, {player} and others are filled in"],
    ["labels", true, "numbers on the board"],
    ["theme", "light", "light, dark, print or classic"],
    ["output", [`${name}${ending}`], `or ${others.join(", ")}`],
  ];
  // TeX may be typed into a title or a caption, so they get the quotes that keep a backslash.
  const written = (field: string, value: unknown, raw: (text: string) => string): string =>
    field === "title" || field === "caption" ? raw(String(value)) : JSON.stringify(value);
  const inBraces = (key: (field: string) => string, raw: (text: string) => string): string => {
    const lines = fields.map(([field, value, comment], index) => {
      return `  ${key(field)}: ${written(field, value, raw)}${index < fields.length - 1 ? "," : ""} // ${comment}\n`;
    });
    return `{\n${lines.join("")}}`;
  };

  if (SCRIPT.test(path)) {
    const scene = inBraces(String, (text) => `String.raw\`${text}\``);
    return `${heading("//")}import { defineScene } from "gamereel";\n\nexport default defineScene(${scene});\n`;
  }
  if (isJson) return `${heading("//")}${inBraces(JSON.stringify, JSON.stringify)}\n`;
  if (/\.ya?ml$/i.test(path)) {
    const raw = (text: string): string => `'${text.replaceAll("'", "''")}'`;
    const lines = fields.map(([field, value, comment]) => `${field}: ${written(field, value, raw)} # ${comment}\n`);
    return heading("#") + lines.join("");
  }
  throw new InputError(`Cannot write ${path}: a scene's name ends in .ts, .js, .json or .yaml.`);
}
