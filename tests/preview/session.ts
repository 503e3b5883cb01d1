import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { eventually, textIn, textsIn } from "../support/browser.js";
import { scratch } from "../support/folders.js";

export const scene = (title, before = "") =>
  `${before}\nexport default { game: "polytree", n: 5, strategy: "longest", title: ${title} };`;
export const titleIn = async (page) => (await textsIn(page, ">>> [data-part=title]")).join(" ");
export const problemIn = (page) =>
  textsIn(page, ".remark.wrong p").then((texts) => texts.join().replace("Problem: ", ""));
export const statusIn = (page) => textIn(page, ".status");
export const bannerIn = (page) => textIn(page, ".banner");
export const stepIn = (page) => page.$eval("game-reel", (player) => player.step);

/** A folder with these files, and the command running in it. */
export function session(files, ...args) {
  const folder = scratch();
  /** As most editors save: beside the file, then over it. */
  const save = (name, contents) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}~`, contents);
    renameSync(`${path}~`, path);
  };
  for (const [name, contents] of Object.entries(files)) save(name, contents);
  const command = spawn(process.execPath, [resolve("dist/cli.js"), ...args], { cwd: folder });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    command[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const exitCode = once(command, "close").then(([code]) => code);
  const interrupt = () => {
    command.kill("SIGINT");
    return exitCode;
  };
  onTestFinished(interrupt);
  const address = async () => {
    await eventually(() => printed.stdout).toMatch(/http:/);
    return /http:\S+/.exec(printed.stdout)[0];
  };
  return { folder, save, printed, exitCode, interrupt, address };
}

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
