// The entry point of "gamereel/remark".
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import type { Code, Nodes, Parent } from "mdast";
import { embedSnippet, embedSnippets } from "./run/embed.js";
// Loading the library's entry lets a script scene import "gamereel".
import "./index.js";
import { checkFiles } from "./run/file-plan.js";
import { type FoundFence, isOurs } from "./run/markdown/fences.js";
import { attributesIn, inFigure } from "./run/markdown/figure.js";
import { frontMatterOf } from "./run/markdown/front-matter.js";
import { removeLeftovers } from "./run/markdown/leftovers.js";
import type { PostOptions } from "./run/markdown/options.js";
import { planPost } from "./run/markdown/post.js";
import { isHeldBack } from "./run/markdown/publishing.js";
import { realPath, withHome } from "./run/node/paths.js";

export type { BlockFields, PostOptions } from "./run/markdown/options.js";

/** What the plugin needs of unified's processor and file, so that its types need no other package. */
interface Processor {
  parse(text: string): unknown;
}
interface File {
  path?: string;
  value?: unknown;
  data?: object;
  message(reason: string): unknown;
}

/** A block and its place in the syntax tree. */
interface FencedNode extends FoundFence {
  node: Code;
  parent: Parent;
}

/** A remark plugin that replaces each fenced `gamereel` block with the picture, video or player of its scene. */
export default function remarkGamereel(
  this: unknown,
  options: PostOptions = {},
): (tree: unknown, file: File) => Promise<void> {
  const parse = (text: string): Parent => (this as Processor).parse(text) as Parent;
  let isSwept = false;
  return async (tree, file) => {
    const owner = file.path ? relative(".", file.path) : undefined;
    const text = String(file.value ?? "");
    // Astro takes the front matter off before a plugin sees the text.
    const saved = owner && existsSync(owner) ? readFileSync(owner, "utf8") : text;
    const linesAbove = saved.slice(0, Math.max(0, saved.lastIndexOf(text))).split("\n").length - 1;
    const fences = fencesIn(tree as Parent, owner ?? "post", text);
    for (const fence of fences) if (fence.line > 0) fence.line += linesAbove;
    const warn = (message: string): void => {
      file.message(message);
      // Few sites show a file's messages.
      console.warn(`gamereel: ${message}`);
    };
    const onWarning = options.onWarning ?? warn;
    const { fields } = frontMatterOf(saved);
    const heldBack = isHeldBack(owner ?? "", fields);
    const folder = dirname(owner ?? ".");
    const post = { fences, source: owner, owner, folder, medium: "web", fields, heldBack } as const;
    const { files, draw } = await planPost(post, { ...options, onWarning });
    checkFiles(files);
    const { outputs, links, finish } = await draw();
    // The site's own parser reads the snippets, and so makes the nodes that the site expects.
    const isMdx = parse("<br />").children[0].type.startsWith("mdx");
    const hasTables = parse("a|b\n-|-").children[0].type === "table";
    for (const [index, asked] of embedSnippets(isMdx ? "mdx" : "markdown", outputs, links).entries()) {
      const { node, parent } = fences[index];
      // A site styles the tables of its own Markdown, but not every parser reads them.
      const kind = hasTables ? "markdown" : isMdx ? "mdx" : "html";
      const snippet = outputs[index].table ? embedSnippet(kind, [outputs[index]]) : asked;
      parent.children.splice(parent.children.indexOf(node), 1, ...parse(inFigure(snippet, fences[index])).children);
    }
    await finish();
    // Astro builds the whole site each time, so no page is left of a post that is gone.
    if (isSwept || !(file.data && "astro" in file.data)) return;
    isSwept = true;
    const outDir = options.outDir && realPath(withHome(options.outDir));
    removeLeftovers(".", (record) => record.source === record.owner && (!outDir || record.outDir === outDir));
  };
}

// Astro keeps a post's HTML until the post or the JSON of its configuration changes, and knows nothing of the files that
// a block reads and writes. As this differs in each process, every build asks the plugin, whose own cache knows them.
const PROCESS_ID = randomUUID();
Object.defineProperty(remarkGamereel, "toJSON", { value: () => PROCESS_ID });

/** In the order of the text. */
function fencesIn(parent: Parent, path: string, source: string): FencedNode[] {
  return (parent.children as Nodes[]).flatMap((node) => {
    if ("children" in node) return fencesIn(node, path, source);
    if (node.type !== "code" || !isOurs(`${node.lang ?? ""} ${node.meta ?? ""}`)) return [];
    const { line = 0, column = 1, offset } = node.position?.start ?? {};
    // A node that another plugin made is not in the source.
    const typed = source.slice(offset, node.position?.end.offset ?? 0);
    const [fence] = /^(`{3,}|~{3,})/.exec(typed) ?? [];
    const unclosed = fence !== undefined && !typed.slice(fence.length).trimEnd().endsWith(fence);
    // The parser has taken the backslashes out of a caption's maths.
    const attributes = attributesIn(fence ? typed.split("\n")[0] : `${node.lang} ${node.meta ?? ""}`);
    const text = node.value.replace(/\r\n?/g, "\n");
    return { node, parent, path, text, line, indent: column - 1, attributes, unclosed };
  });
}
