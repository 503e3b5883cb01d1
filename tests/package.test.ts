// What the package holds. .ci/installs installs it.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { filesIn, ROOT } from "./support/folders.js";
import { FENCE, PAGES, textOf } from "./support/manual.js";

/** npm adds the first three to those that package.json lists. */
function packedFiles() {
  return ["README.md", "LICENSE", "package.json", ...JSON.parse(textOf("package.json")).files].flatMap((entry) => {
    if (statSync(join(ROOT, entry)).isFile()) return entry;
    return filesIn(join(ROOT, entry)).map((name) => `${entry}/${name.replaceAll("\\", "/")}`);
  });
}

it.each([
  ["gamereel", () => import("../src/index.js")],
  ["gamereel/remark", () => import("../src/remark.js")],
])("exports from the built %s all that its source does", async (name, source) => {
  const script = `import("${name}").then((built) => console.log(JSON.stringify(Object.keys(built))))`;
  const built = JSON.parse(execFileSync(process.execPath, ["-e", script], { cwd: ROOT, encoding: "utf8" }));
  expect(built).toEqual(Object.keys(await source()).sort());
});

it("ships the manual, all that it links to, and the notices of what is bundled", () => {
  const files = packedFiles();
  expect(files).toEqual(expect.arrayContaining(PAGES));
  const linked = files
    .filter((file) => file.endsWith(".md"))
    .flatMap((page) => {
      const prose = textOf(page)
        .replace(FENCE, "")
        .replace(/`[^`]*`/g, "");
      const links = [...prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]+)/g)];
      return links.map(([, link]) => posix.join(posix.dirname(page), decodeURI(link)));
    });
  expect(linked).toContain("docs/pictures/polytree-shortest.gif");
  expect(
    linked.filter((path) => !files.some((file) => file === path || file.startsWith(posix.join(path, "/")))),
  ).toEqual([]);

  const notices = files
    .filter((file) => /^dist.*LICEN[CS]E/.test(file))
    .map(textOf)
    .join("\n");
  const holders = [
    /STIX Fonts Project Authors.{0,600}SIL OPEN FONT LICENSE/s,
    /Antonis Tsolomitis.{0,100}GUST Font License/s,
    /Behdad Esfahbod/,
    /MarkedJS/,
    /Apache License\s+Version 2\.0/,
    ...(/^(.*, )?pako\b/m.test(notices) ? [/Mark Adler.{0,900}may not be removed/s] : []),
  ];
  expect(holders.filter((holder) => !holder.test(notices))).toEqual([]);
});
