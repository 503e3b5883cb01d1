// Runs the examples of each page, in a folder where the package is installed, and the shipped scenes.
import { spawn } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { CLI, finished, spawned } from "../support/command.js";
import { filesIn, folderWith, ROOT, scratch } from "../support/folders.js";
import { FENCE, PAGES, textOf } from "../support/manual.js";
import { needs } from "../support/programs.js";

/** These run until they are stopped, or say in a comment how long they take. */
const NOT_RUN = / preview | editor(?! -o)| --watch|#.*\b(minutes?|seconds)\b/;

/** A block that opens with a file's name is that file. Any other whole scene gets a name. */
function fileNameOf({ language, code }, index) {
  const named = /^(?:#|\/\/|<!--) ([\w-]+\.\w+)(?: -->)?\n/.exec(code)?.[1];
  return named ?? (language === "yaml" && code.startsWith("game:") ? `block-${index}.yaml` : undefined);
}

for (const page of PAGES) {
  const blocks = [...textOf(page).matchAll(FENCE)].map(([, , language, code]) => ({ language, code }));
  // The gallery is made from scenes/, which have tests of their own.
  const examples = page === "docs/gallery.md" ? [] : blocks;
  const files = Object.fromEntries(
    examples.map((block, index) => [fileNameOf(block, index), block.code]).filter(([name]) => name),
  );
  const typed = blocks
    .filter(({ language }) => language === "sh")
    .flatMap(({ code }) => code.replaceAll("\\\n", "").split("\n"))
    .filter((line) => /^(npx )?gamereel /.test(line) && !NOT_RUN.test(line));
  const commands = [
    ...Object.keys(files)
      .filter((name) => !typed.some((command) => command.includes(name)))
      .map((name) => (name.endsWith(".mjs") ? `node ${name}` : `npx gamereel check ${name}`)),
    ...typed,
  ];

  if (commands.length > 0) {
    const test = needs("sh", ...(commands.some((command) => /\.(mp4|webm)\b/.test(command)) ? ["ffmpeg"] : []));
    test(`${page} has examples that work`, async () => {
      const cwd = folderWith(files);
      cpSync(join(ROOT, "scenes"), join(cwd, "scenes"), { recursive: true });
      mkdirSync(join(cwd, "node_modules"));
      symlinkSync(ROOT, join(cwd, "node_modules/gamereel"));
      for (const command of commands) {
        const shell = spawn("sh", ["-c", `gamereel() { node "$CLI" "$@"; }; npx() { "$@"; }; ${command}`], {
          cwd,
          env: { ...process.env, CLI },
        });
        const { code, stderr } = await finished(shell);
        expect(code, `${command}\n${stderr}`).toBe(0);
        expect(stderr, command).not.toContain("has no effect");
      }
    });
  }
}

it("renders the folder of scenes to its own outputs, without motion to keep that quick", async () => {
  const folder = scratch();
  const { code, stdout, stderr } = await spawned([
    "render",
    join(ROOT, "scenes"),
    "--out-dir",
    folder,
    "--move-time",
    "0",
    "--slides",
    "last",
    "--json",
  ]);
  // Not every scene has a deck, or anything that moves.
  expect([code, stderr.replace(/.*(slides|moveTime) has no effect.*\n/g, "")]).toEqual([0, ""]);
  expect(
    JSON.parse(stdout)
      .map(({ path }) => path)
      .sort(),
  ).toEqual(filesIn(folder).map((name) => join(folder, name)));
  expect(new Set(filesIn(folder).map((name) => name.split(".")[0]))).toEqual(
    new Set(
      readdirSync(join(ROOT, "scenes"))
        .filter((file) => !file.startsWith("_"))
        .map((file) => file.split(".")[0]),
    ),
  );
});
