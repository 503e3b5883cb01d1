import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { quoted, suggestion } from "../base/wording.js";
import { unload } from "../run/runner/index.js";
import { failureOf } from "../run/runner/job.js";
import { parseArguments, showOverview } from "./arguments.js";
import { type Command, wholeNumberOf } from "./command.js";
import { reserveStdout, showProgress, tell, warn } from "./terminal.js";

/** A new command is one entry here: its usage, what it does, and its file. */
const COMMANDS: [string, string, () => Promise<Command>][] = [
  [
    "render <scenes..>",
    "Write the GIFs, slides or pages of a game, scene files or a folder",
    () => import("./render.js"),
  ],
  ["play <scenes..>", "Print the moves, and draw nothing", () => import("./play.js")],
  ["check <scenes..>", "Find the faults in scenes, and write nothing", () => import("./check.js")],
  ["analyze <game>", "Say who wins, in how many moves, and how likely by chance", () => import("./analyze.js")],
  ["tree <game>", "Draw all the positions of a small game as one picture", () => import("./tree.js")],
  ["markdown <file>", "Replace a post's gamereel blocks with their pictures", () => import("./markdown.js")],
  ["editor [scene]", "Serve the editor, or write it as one page or a folder", () => import("./editor.js")],
  ["preview <scene>", "Show a scene in the editor, and follow its changes", () => import("./preview.js")],
  ["new <file>", "Write a commented starter scene", () => import("./new.js")],
];

/** Runs a command line, prints its result or its failure, and gives the exit code. */
export async function runCommand(argv: string[], signal: AbortSignal): Promise<number> {
  try {
    return (await startCommand(argv, signal)) ?? 0;
  } catch (error) {
    const { message, exitCode } = failureOf(error);
    tell(signal.aborted ? "Stopped." : message);
    return exitCode;
  } finally {
    await unload();
  }
}

async function startCommand(argv: string[], signal: AbortSignal): Promise<number | undefined> {
  const [first, ...rest] = argv[0] === "help" ? [...argv.slice(1, 2), "--help"] : argv;
  if (first === undefined || first.startsWith("-")) return showOverview(COMMANDS, first);
  const names = COMMANDS.map(([usage]) => usage.split(" ")[0]);
  const entry = COMMANDS[names.indexOf(first.toLowerCase())];
  if (!entry) throw new InputError(`The command ${quoted(first)} is unknown. ${suggestion(first, names)}`);

  const [usage, purpose, load] = entry;
  const command = await load();
  // Reading the flags may run a script, which may print.
  reserveStdout();
  const args = await parseArguments(usage, purpose, command, rest, { signal });
  if (!args) return undefined;
  const jobs = wholeNumberOf(args, "jobs", 1, LIMITS.jobs);
  return command.run(args, { signal, jobs, onProgress: showProgress, onWarning: warn });
}
