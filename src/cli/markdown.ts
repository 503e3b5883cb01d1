import { join, relative } from "node:path";
import type { Argv } from "yargs";
import { InputError } from "../base/errors.js";
import { checkpoint, type Task } from "../base/task.js";
import { count } from "../base/wording.js";
import { EMBED_KINDS } from "../formats/markup.js";
import { checkFiles, type FileUse, readsOf } from "../run/file-plan.js";
import { readPost } from "../run/markdown/fences.js";
import { isPage, type PlannedMarkdown, planMarkdown, type RenderedMarkdown } from "../run/markdown/index.js";
import { markdownFilesIn, removeLeftovers } from "../run/markdown/leftovers.js";
import { isFolder, isInside, withHome } from "../run/node/paths.js";
import { isStdout } from "../run/outputs.js";
import { attempt, type JobResult } from "../run/runner/job.js";
import { optimiseLater } from "../run/runner/setup.js";
import { type Args, choiceOf, overridesOf, textOf, WITH_VALUE } from "./command.js";
import { summaryOf, toolFlags, toolsOf } from "./render.js";
import { print, printBytes, printJson, reportEach, tell } from "./terminal.js";

const IN_GROUP = { ...WITH_VALUE, group: "Post:" } as const;

export function flags(yargs: Argv): Argv {
  const own = yargs
    .option("output", {
      ...IN_GROUP,
      alias: "o",
      describe: "The post to write, a finished page (.html), a folder for a folder, or - for stdout",
    })
    .option("out-dir", { ...IN_GROUP, describe: "Where the pictures go (beside the written post)" })
    .option("base-url", { ...IN_GROUP, describe: "That folder's address on the site" })
    .option("embed", { ...IN_GROUP, describe: "The snippets: markdown, html or mdx (by the post's name)" })
    .option("defaults", {
      ...IN_GROUP,
      describe: "A YAML file of fields for every block. The flags below are defaults too",
    })
    .option("dark", { type: "boolean", group: "Post:", describe: "Add a picture for readers who prefer dark" })
    .option("allow-scripts", { type: "boolean", group: "Post:", describe: "Run the script scenes that blocks name" });
  return toolFlags(own);
}

export async function run(args: Args, task: Task): Promise<number> {
  optimiseLater();
  const input = withHome(textOf(args, "file") ?? "");
  const output = withHome(textOf(args, "output") ?? "");
  if (!output) throw new InputError("markdown needs -o, with the post to write. See gamereel markdown --help.");
  if (args.json && isStdout(output)) throw new InputError("--json cannot be used when the output goes to stdout.");
  const options = {
    ...task,
    ...toolsOf(args),
    outDir: textOf(args, "outDir"),
    baseUrl: textOf(args, "baseUrl"),
    embed: choiceOf(args, "embed", EMBED_KINDS),
    defaults: [textOf(args, "defaults") ?? {}, { ...overridesOf(args), dark: args.dark as boolean | undefined }],
    allowScripts: args.allowScripts === true,
  };
  const isWholeFolder = isFolder(input);
  const { posts, passedOver } = isWholeFolder ? postsIn(input, output) : { posts: [[input, output]], passedOver: [] };
  const plans: JobResult<PlannedMarkdown>[] = [];
  for (const [from, to] of posts) {
    plans.push(await attempt(from, () => planMarkdown(from, { ...options, output: to })));
    await checkpoint(task);
  }
  const files = [
    ...[...posts.map(([from]) => from), ...passedOver].flatMap((post) => readsOf("a post", post, [])),
    ...plans.flatMap((plan) => ("result" in plan ? plan.result.files : [])),
  ];
  checkFiles(files);

  async function* outcomes() {
    for (const plan of plans) {
      const outcome = "result" in plan ? await attempt(plan.source, plan.result.write) : plan;
      task.signal?.throwIfAborted();
      yield outcome;
    }
  }
  const all: RenderedMarkdown[] = [];
  const exitCode = await reportEach(outcomes(), (post) => {
    all.push(post);
    if (post.contents) printBytes(post.contents);
    if (args.json) return;
    const changes = `${count(post.drawn.length, "file")} drawn, ${post.removed.length} removed`;
    const facts = `${count(post.blocks, "block")}, ${isPage(post.path) ? "all inside the page" : changes}`;
    (post.contents ? tell : print)([...post.drawn.map(summaryOf), `${post.path}  ${facts}`].join("\n"));
  });
  // A post with a fault may be a renamed one, whose earlier output is all that the site has.
  const removed = isWholeFolder && exitCode === 0 ? removeOldPosts(input, output, files) : [];
  if (posts.length + removed.length === 0) throw new InputError(`The folder ${input} has no Markdown files.`);
  if (args.json) printJson(all);
  for (const path of removed) (args.json ? tell : print)(`${relative(".", path)}  removed, as its post is gone`);
  return exitCode;
}

function removeOldPosts(input: string, output: string, files: readonly FileUse[]): string[] {
  const inUse = files.filter(({ action }) => action !== "remove").map(({ path }) => path);
  return removeLeftovers(output, ({ source, owner }) => source !== owner && isInside(input, source), {
    near: [input],
    inUse,
  });
}

/**
 * Each post to read, and where to write it. A folder's posts keep their places in the other folder. If that lies inside
 * the first, its files are taken for what an earlier run wrote, and those that still have blocks are `passedOver`.
 */
function postsIn(input: string, output: string): { posts: [from: string, to: string][]; passedOver: string[] } {
  if (isStdout(output)) throw new InputError(`${input} is a folder, so -o must name a folder too.`);
  const all = markdownFilesIn(input);
  const isWritten = (name: string): boolean => isInside(input, output) && isInside(output, join(input, name));
  const names = all.filter((name) => !isWritten(name));
  const written = all.filter(isWritten).map((name) => join(input, name));
  return {
    posts: names.map((name) => [join(input, name), join(output, name)]),
    passedOver: written.filter((path) => readPost(path).fences.length > 0),
  };
}
