import { expect, it } from "vitest";
import { shortcutOf } from "../../../src/browser/editor/shortcuts.js";

it.each([
  ["Caps Lock", { key: "S", code: "KeyS", ctrlKey: true }, "s"],
  ["a Russian keyboard", { key: "ы", code: "KeyS", metaKey: true }, "s"],
  ["a German keyboard", { key: "z", code: "KeyY", ctrlKey: true }, "z"],
  ["AltGr", { key: "ś", code: "KeyS", ctrlKey: true, altKey: true }, undefined],
  ["no modifier", { key: "s", code: "KeyS" }, undefined],
])("reads a shortcut with %s", (_, event, letter) => {
  expect(shortcutOf(event)).toBe(letter);
});
