import { join } from "node:path";
import { expect, it } from "vitest";
import * as api from "../src/api.js";
import { GAMES } from "../src/games/registry.js";
import { ROOT } from "./support/folders.js";
import { textOf } from "./support/manual.js";
import { GAME_PARTS, MADE, membersOf, remade } from "./support/reference.js";

it.each(Object.keys(MADE))("%s is as the declarations make it; `npm run reference` remakes it", async (page) => {
  await expect(remade(page)).toMatchFileSnapshot(join(ROOT, page));
});

const members = Object.values(GAME_PARTS).flatMap((parts) => parts.flatMap((part) => membersOf(...part)));

it("reads every part of a game, and every member that a built-in game gives", () => {
  const [, parents] = /interface Game<.*?extends(.*?)\{/s.exec(textOf("src/game/game.ts"));
  expect(parents.match(/\w+(?=<)/g)).toEqual(Object.keys(GAME_PARTS));
  const names = members.map(({ name }) => name);
  expect(GAMES.flatMap(Object.keys).filter((name) => !names.includes(name))).toEqual([]);
});

it("explains each member that a game of one's own may give", () => {
  expect(members.filter(({ comment }) => !comment)).toEqual([]);
});

it("names each export of the library", () => {
  const page = textOf("docs/reference/library.md");
  expect(Object.keys(api).filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});
