import { spawn } from "node:child_process";
import type { Argv } from "yargs";
import type { Task } from "../base/task.js";
import { preview } from "../run/preview/preview.js";
import { type Args, overridesOf, sceneFlags, textOf, WITH_VALUE, wholeNumberOf } from "./command.js";
import { print, printJson, tell, warn } from "./terminal.js";

/** The program that opens an address, where it is not xdg-open. */
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer.exe" };

export { parametersInWatched as parametersIn } from "../run/runner/index.js";

export function flags(yargs: Argv): Argv {
  return sceneFlags(yargs)
    .option("port", { ...WITH_VALUE, describe: "The port on 127.0.0.1; by default 4747, or else a free one" })
    .option("open", { type: "boolean", describe: "Open the page in the browser" });
}

export async function run(args: Args, task: Task): Promise<undefined> {
  const source = textOf(args, "scene") ?? "";
  await preview(source, {
    ...task,
    overrides: overridesOf(args),
    port: portOf(args),
    onListening: (url) => announce(`Preview of ${source}`, url, args),
    onChange: (problem) => tell(problem ?? `${source}  is up to date.`),
  });
}

export function portOf(args: Args): number | undefined {
  return wholeNumberOf(args, "port", 0, 65535);
}

export function announce(what: string, url: string, args: Args): void {
  if (args.json) printJson({ url });
  else print(`${what} at ${url}  (Ctrl-C ends it)`);
  if (args.open) openInBrowser(url);
}

/** The browser is the user's, and outlives the preview. */
function openInBrowser(url: string): void {
  const opener = OPENERS[process.platform] ?? "xdg-open";
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => warn(`${opener} is not installed, so open ${url} yourself.`))
    .unref();
}
