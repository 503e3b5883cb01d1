import type { Argv } from "yargs";
import { InputError } from "../base/errors.js";
import type { Words } from "../base/language.js";
import type { Task } from "../base/task.js";
import { headingOfRows } from "../document/prose.js";
import type { Game } from "../game/game.js";
import { GAMES } from "../games/registry.js";
import { wordsFor } from "../locales/index.js";
import { isStdout } from "../run/outputs.js";
import { analyze } from "../run/questions.js";
import type { Analysis } from "../solve/analyze.js";
import { type Args, choiceOf, textsOf, WITH_VALUE } from "./command.js";
import { csvReport, latexReport, markdownReport } from "./report/tables.js";
import { textReport } from "./report/text.js";
import { figureSummary, subjectFlags, subjectOf } from "./subject.js";
import { print, tell } from "./terminal.js";

const FIELDS = ["seed", "sample", "players"];
const FORMATS = ["table", "json", "csv", "markdown", "latex"] as const;
const IN_GROUP = { ...WITH_VALUE, group: "Analysis:" } as const;
const PIPED_WIDTH = 120;

export { parametersIn } from "./subject.js";

export function flags(yargs: Argv, argv?: readonly string[]): Argv {
  return subjectFlags(yargs, argv, ["seed", "players"])
    .option("n", { ...IN_GROUP, describe: "A number, a range such as 2..12, or a list such as 3,5,8" })
    .option("only", { ...IN_GROUP, describe: "Compute just these fields, such as winner,nimber" })
    .option("sample", { ...IN_GROUP, describe: "Play this many random games too" })
    .option("format", { ...IN_GROUP, describe: "table (the default), json, csv, markdown or latex" })
    .option("plot", {
      ...IN_GROUP,
      describe: "Write a PNG, SVG or PDF chart: of length against n, or for one n of the distribution of lengths",
    });
}

export async function run(args: Args, task: Task): Promise<undefined> {
  const format = choiceOf(args, "format", FORMATS) ?? (args.json ? "json" : "table");
  if (args.json && format !== "json") throw new InputError(`--json and --format ${format} disagree. Give one of them.`);
  const { game, fields, options } = await subjectOf(args, FIELDS);
  const [sizes, only, plot] = ["n", "only", "plot"].map((name) => textsOf(args, name));
  if (plot.some(isStdout))
    throw new InputError("--plot cannot go to stdout, which holds the table. Give a file's name.");
  const rows = await analyze(game, {
    ...options,
    ...task,
    n: sizes.length > 0 ? sizes.join(",") : fields.n,
    only: only.length > 0 ? only : undefined,
    sample: fields.sample,
    seed: fields.seed,
    plot,
    // On stderr, so that stdout holds the table alone.
    onPlot: (file) => tell(figureSummary(file)),
  });
  // Markdown and LaTeX go into a document. The plain table is for the terminal, which stays English.
  const words = wordsFor([...GAMES, game], format === "table" ? { players: fields.players } : fields);
  print(report(game, words, rows, format, only.length > 0).trimEnd());
}

function report(game: Game, words: Words, rows: Analysis[], format: (typeof FORMATS)[number], lists: boolean): string {
  if (format === "json") return JSON.stringify(rows, null, 2);
  if (format === "csv") return csvReport(rows);
  if (format === "latex") return latexReport(rows, lists, { game, words });
  if (format === "markdown") return markdownReport(rows, lists, { game, words });
  const heading = headingOfRows(game, rows, words);
  return textReport(rows, { heading, width: process.stdout.columns || PIPED_WIDTH, lists }, { game, words });
}
