import type { Argv } from "yargs";
import { InputError } from "../base/errors.js";
import type { Task } from "../base/task.js";
import { count, listed } from "../base/wording.js";
import { ENCODERS } from "../formats/animation/gif/index.js";
import type { Tools } from "../formats/format.js";
import { FORMATS } from "../formats/formats.js";
import { EMBED_KINDS } from "../formats/markup.js";
import type { Parameters } from "../game/parameters.js";
import { embedSnippet } from "../run/embed.js";
import { withHome } from "../run/node/paths.js";
import { isStdout, type Rendered } from "../run/outputs.js";
import { expandFolders } from "../run/read/load.js";
import { type RenderOptions, render } from "../run/render.js";
import { parametersIn as loadParameters, parametersInWatched, runScenes } from "../run/runner/index.js";
import type { JobResult } from "../run/runner/job.js";
import { WatchedPlan } from "../run/runner/plan.js";
import { optimiseLater } from "../run/runner/setup.js";
import type { Args } from "./command.js";
import { canvasFlag, canvasOf, choiceOf, overridesOf, sceneFlags, textOf, textsOf, WITH_VALUE } from "./command.js";
import { print, printBytes, printJson, reportEach, tell, warn } from "./terminal.js";

export function parametersIn(
  scripts: readonly string[],
  task: Task,
  argv: readonly string[],
): Promise<JobResult<Parameters>[]> {
  return (argv.includes("--watch") ? parametersInWatched : loadParameters)(scripts, task);
}

/** A scene's flags, and those of the machine. */
export function toolFlags(yargs: Argv, argv?: readonly string[]): Argv {
  return canvasFlag(sceneFlags(yargs, argv))
    .option("encoder", { ...WITH_VALUE, describe: "For GIFs: delta (the default) or gifencoder" })
    .option("ffmpeg", { ...WITH_VALUE, describe: "The ffmpeg program, if it is not on PATH" });
}

export function toolsOf(args: Args): Tools {
  return { canvas: canvasOf(args), encoder: choiceOf(args, "encoder", ENCODERS), ffmpeg: textOf(args, "ffmpeg") };
}

/** The flags that `check` shares. */
export function outputFlags(yargs: Argv, argv?: readonly string[]): Argv {
  return toolFlags(yargs, argv)
    .option("output", {
      ...WITH_VALUE,
      alias: "o",
      group: "Output:",
      describe: "A file to write; its name gives the format, and - is stdout. Repeatable",
    })
    .option("out-dir", { ...WITH_VALUE, group: "Output:", describe: "Where a scene's own outputs go (output/)" });
}

export function flags(yargs: Argv, argv?: readonly string[]): Argv {
  return outputFlags(yargs, argv)
    .option("embed", { ...WITH_VALUE, group: "Output:", describe: "Print a snippet to paste: markdown, html or mdx" })
    .option("base-url", {
      ...WITH_VALUE,
      group: "Output:",
      describe: "For its links: the address of --out-dir, or of this folder",
    })
    .option("watch", {
      type: "boolean",
      describe: "Render again whenever a scene, or a file that it imports, changes",
    });
}

export function optionsOf(args: Args): RenderOptions {
  return {
    overrides: overridesOf(args),
    output: textsOf(args, "output"),
    outDir: textOf(args, "outDir"),
    ...toolsOf(args),
  };
}

export async function run(args: Args, task: Task): Promise<number> {
  const given = textsOf(args, "scenes");
  const sources = await expandFolders(given);
  const options = optionsOf(args);
  const embed = choiceOf(args, "embed", EMBED_KINDS);
  if (sources.length > 1 && args.output) {
    throw new InputError(
      `-o names a file, but there are ${count(sources.length, "scene")}. Use --out-dir, and --format.`,
    );
  }
  const piped = textsOf(args, "output").some(isStdout);
  const rival = piped && ["json", "embed", "watch"].find((name) => args[name]);
  if (rival) throw new InputError(`--${rival} cannot be used when the output goes to stdout. Give -o a file's name.`);
  const baseUrl = textOf(args, "baseUrl");
  if (baseUrl !== undefined && !embed) warn("--base-url has no effect without --embed.");
  const links = { baseUrl, from: baseUrl && options.outDir ? withHome(options.outDir) : "." };
  const report = (output: Rendered): void => {
    if (!embed && loopsBySnippet(output)) warn(`loop has no effect on ${output.path} without --embed.`);
    if (output.contents) printBytes(output.contents);
    // Stdout holds a snippet or an output alone.
    (embed || piped ? tell : print)(summaryOf(output));
  };

  if (args.watch) {
    const { WatchedRun, watchScenes } = await import("../run/watch/index.js");
    const onResult = (outputs: Rendered[]): void => {
      if (args.json) printJson(outputs);
      else outputs.forEach(report);
      if (embed && !args.json) print(embedSnippet(embed, outputs, links));
    };
    const listener = { ...task, signal: undefined, onResult, onFailure: tell, onStuck: tell };
    const start = (source: string) => new WatchedRun({ job: "render", source, options }, listener);
    tell(`Watching ${listed(given, "and")}  (Ctrl-C ends it)`);
    const plan = new WatchedPlan(options, task.signal, tell);
    const scenes = async () => plan.allowed([...new Set((await Promise.all(given.map(scenesIn))).flat())]);
    await watchScenes(scenes, start, task.signal);
    return 0;
  }

  optimiseLater();
  const outcomes = runScenes({ name: "render", run: render, slow: true, hasOutputs: true }, sources, options, task);
  const all: Rendered[] = [];
  const exitCode = await reportEach(outcomes, (outputs) => {
    for (const output of outputs) {
      all.push(output);
      if (!args.json) report(output);
    }
  });
  if (args.json)
    printJson(embed ? all.map((output) => ({ ...output, embed: embedSnippet(embed, [output], links) })) : all);
  else if (embed && all.length > 0) print(embedSnippet(embed, all, links));
  return exitCode;
}

/** A video or a player's data cannot say that it loops. */
function loopsBySnippet(output: Rendered): boolean {
  if (output.loop === undefined) return false;
  return embedSnippet("html", [output]) !== embedSnippet("html", [{ ...output, loop: undefined }]);
}

/** A folder may be without scenes for a while. */
async function scenesIn(source: string): Promise<string[]> {
  try {
    return await expandFolders([source]);
  } catch (error) {
    if (error instanceof InputError || (error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
}

export function summaryOf(output: Rendered): string {
  const { path, format, width, height, frames, duration, bytes, gaveUp, companions } = output;
  const facts = [
    `${width}x${height}`,
    count(frames, FORMATS[format].unit),
    duration !== undefined && `${duration.toFixed(2)} s`,
    count(bytes, "byte"),
  ];
  return [
    `${path}  ${facts.filter(Boolean).join(", ")}`,
    companions?.length && `  with ${listed(companions, "and")}`,
    gaveUp && `  To fit, it gave up ${listed(gaveUp, "and")}.`,
  ]
    .filter(Boolean)
    .join("\n");
}
