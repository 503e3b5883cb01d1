import { join } from "node:path";
import type { Argv } from "yargs";
import type { Task } from "../base/task.js";
import { tree } from "../run/questions.js";
import { type Args, textOf, textsOf, WITH_VALUE } from "./command.js";
import { figureSummary, subjectFlags, subjectOf } from "./subject.js";
import { print, printBytes, printJson } from "./terminal.js";

const FIELDS = ["n", "show", "layout", "labels"];
const IN_GROUP = { ...WITH_VALUE, group: "Output:" } as const;

export { parametersIn } from "./subject.js";

export function flags(yargs: Argv, argv?: readonly string[]): Argv {
  return subjectFlags(yargs, argv, FIELDS)
    .option("output", { ...IN_GROUP, alias: "o", describe: "An SVG, PNG or PDF file to write. Repeatable" })
    .option("out-dir", { ...IN_GROUP, describe: "Where the picture goes without -o (output/)" });
}

export async function run(args: Args, task: Task): Promise<undefined> {
  const subject = await subjectOf(args, FIELDS);
  const { n, show, layout, labels } = subject.fields;
  const paths = textsOf(args, "output");
  if (paths.length === 0 && !args.json) {
    const part = show && show !== "all" ? show : "tree";
    paths.push(join(textOf(args, "outDir") ?? "output", `${subject.name}-${part}.svg`));
  }
  const options = { ...subject.options, ...task, n, show, layout, labels, output: paths };
  const { description, ...data } = await tree(subject.game, options);
  const printed = data.files.find(({ contents }) => contents)?.contents;
  if (printed) printBytes(printed);
  else if (args.json) printJson(show === "proof" && paths.length === 0 ? { ...data, files: undefined } : data);
  else print([description, ...data.files.map(figureSummary)].join("\n"));
}
