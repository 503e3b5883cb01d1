import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, ROOT } from "./folders.js";

export const PAGES = [
  "README.md",
  ...filesIn(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name.replaceAll("\\", "/")}`),
];

export const FENCE = /^(`{3,})(\w*)\n(.*?)^\1$/gms;

export const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

/** The fenced blocks under a heading, up to the next one. */
export function blocksUnder(page, heading) {
  const [, after] = textOf(page).split(`# ${heading}\n`);
  return [...after.split(/^##+ /m)[0].matchAll(FENCE)].map(([, , language, code]) => ({ language, code }));
}
