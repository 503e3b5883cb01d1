import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "./support/folders.js";
import { FENCE, PAGES, textOf } from "./support/manual.js";

const proseOf = (page) => textOf(page).replace(FENCE, "");

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

it.each(PAGES)("%s links only to what exists", (page) => {
  const links = [
    ...proseOf(page)
      .replace(/`[^`]*`/g, "")
      .matchAll(/\]\((?!https?:)([^)]+)\)|src="([^"]+)"/g),
  ].map(([, link, source]) => decodeURI(link ?? source));
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it("lists each page in the README", () => {
  expect(PAGES.slice(1).filter((page) => !textOf("README.md").includes(`(${page})`))).toEqual([]);
});
