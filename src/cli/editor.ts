import { once } from "node:events";
import type { Argv } from "yargs";
import { InputError } from "../base/errors.js";
import type { Task } from "../base/task.js";
import { writeEditor } from "../run/editor-output.js";
import { EditorServer, USUAL_PORT } from "../run/preview/server.js";
import { type Args, flagName, overridesOf, textsOf, WITH_VALUE } from "./command.js";
import * as preview from "./preview.js";
import { print, printJson, warn } from "./terminal.js";

export { parametersIn } from "./preview.js";

export function flags(yargs: Argv): Argv {
  return preview.flags(yargs).option("output", {
    ...WITH_VALUE,
    alias: "o",
    describe: "Write it instead: editor.html works offline, and site/ is for a static host",
  });
}

export async function run(args: Args, task: Task): Promise<undefined> {
  const outputs = textsOf(args, "output");
  if (args.scene !== undefined && outputs.length > 0) {
    throw new InputError("The editor that -o writes holds no scene. Leave the scene out, and drop it on the page.");
  }
  if (args.scene !== undefined) return preview.run(args, task);
  const [field] = Object.keys(overridesOf(args));
  if (field) throw new InputError(`${flagName(field)} needs a game's name or a scene file.`);
  await (outputs.length > 0 ? write(outputs, args, task) : serve(args, task));
}

async function write(outputs: string[], args: Args, { signal }: Task): Promise<void> {
  const idle = ["port", "open"].find((flag) => args[flag] !== undefined);
  if (idle) throw new InputError(`--${idle} is for serving the editor, and -o writes it. Leave one out.`);
  const written = [];
  for (const output of outputs) {
    written.push(await writeEditor(output, signal));
    if (!args.json) print(`Wrote ${output}`);
  }
  if (args.json) printJson(written);
}

async function serve(args: Args, { signal = new AbortController().signal }: Task): Promise<void> {
  const server = new EditorServer("editor");
  const port = preview.portOf(args);
  const url = await server.listen(port);
  preview.announce("The editor is", url, args);
  if (port === undefined && Number(new URL(url).port) !== USUAL_PORT) {
    warn(`port ${USUAL_PORT} is in use. A browser keeps scenes by address, so those kept there do not show here.`);
  }
  if (!signal.aborted) await once(signal, "abort");
  await server.close();
}
