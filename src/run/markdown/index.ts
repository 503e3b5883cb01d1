// Markdown in, and Markdown or a page out: what `gamereel markdown` does to one post.
import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../base/errors.js";
import type { EmbedKind } from "../../formats/markup.js";
import { STDOUT } from "../../pipeline/outputs.js";
import { embedSnippets } from "../embed.js";
import { checkFiles, type FileUse } from "../file-plan.js";
import { checkWritable, writeWhole } from "../files.js";
import { fileKey, withHome } from "../node/paths.js";
import { isStdout, type Rendered } from "../outputs.js";
import type { MarkdownFile } from "./fences.js";
import type { PostOptions } from "./options.js";
import type { DrawnPost, PlannedPost } from "./post.js";

export interface MarkdownOptions extends PostOptions {
  /** The post to write, a finished page if it ends in .html, or "-" for none. */
  output: string;
  /** The kind of snippets: by default MDX for an .mdx file, and otherwise Markdown. */
  embed?: EmbedKind;
}

export interface RenderedMarkdown {
  path: string;
  blocks: number;
  /** The files that were not in the cache. */
  drawn: Rendered[];
  /** The files of earlier runs that the post no longer shows. */
  removed: string[];
  /** Only for the output "-". */
  contents?: Uint8Array;
}

/** @internal */
export interface PlannedMarkdown {
  files: FileUse[];
  write(): Promise<RenderedMarkdown>;
}

/** @internal What is to be written in place of a post. */
export interface PlannedContents {
  files: FileUse[];
  draw(): Promise<Pick<DrawnPost, "drawn" | "finish"> & { contents: Buffer }>;
}

/** Replaces each fenced `gamereel` block of a post with a snippet, and writes the files that the snippets show. */
export async function renderMarkdown(post: string, options: MarkdownOptions): Promise<RenderedMarkdown> {
  return (await planMarkdown(post, options)).write();
}

/** @internal Reads a post and checks its files. A command can so check those of all its posts before it writes one. */
export async function planMarkdown(post: string, options: MarkdownOptions): Promise<PlannedMarkdown> {
  const source = withHome(post);
  const piped = isStdout(options.output);
  const path = piped ? STDOUT : withHome(options.output);
  if (!piped && fileKey(path) === fileKey(source)) {
    throw new InputError(`${path} is the post itself, which would lose its blocks. Write to another file.`);
  }
  if (!piped) checkWritable(path, "file");
  const [{ readPost }, { planPost }, { checkJekyllSkips, isHeldBack }, { fieldsInSite }] = await Promise.all([
    import("./fences.js"),
    import("./post.js"),
    import("./publishing.js"),
    import("./site.js"),
  ]);
  const file = readPost(source);
  const { fences, fields: own } = file;
  checkJekyllSkips(source, path);
  const owner = piped ? source : path;
  const fields = piped ? own : fieldsInSite(path, source, own);
  const heldBack = isHeldBack(owner, fields);
  const about = { fences, source, owner, folder: dirname(path), medium: "web", fields, heldBack } as const;
  const planned = isPage(path)
    ? await (await import("./page.js")).planPage(about, file, options)
    : withSnippets(await planPost(about, options), file, options.embed ?? (/\.mdx$/i.test(owner) ? "mdx" : "markdown"));
  const written: FileUse[] = piped ? [] : [{ action: "write", path, role: `the post written from ${source}` }];
  const files = [...planned.files, ...written];
  checkFiles(files);

  const write = async (): Promise<RenderedMarkdown> => {
    const { contents, drawn, finish } = await planned.draw();
    // A site's watcher would build again for a file that was only touched.
    if (!piped && !(existsSync(path) && contents.equals(readFileSync(path)))) await writeWhole(path, contents);
    return { path, blocks: fences.length, drawn, removed: await finish(), ...(piped && { contents }) };
  };
  return { files, write };
}

/** @internal */
export function isPage(path: string): boolean {
  return /\.html?$/i.test(path);
}

function withSnippets({ files, draw }: PlannedPost, file: MarkdownFile, kind: EmbedKind): PlannedContents {
  return {
    files,
    async draw() {
      const drawn = await draw();
      return { ...drawn, contents: file.withSnippets(embedSnippets(kind, drawn.outputs, drawn.links)) };
    },
  };
}
