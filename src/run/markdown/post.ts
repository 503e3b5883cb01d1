// Draws the blocks of one post. The command, the remark plugin and the Pandoc filter differ only in how they find
// the blocks and what they put in their place.

import { dirname, join, resolve } from "node:path";
import { InputError, SystemError } from "../../base/errors.js";
import { checkpoint, runBlocking } from "../../base/task.js";
import { listed, quoted } from "../../base/wording.js";
import type { Embeddable } from "../../formats/markup.js";
import { LANGUAGES } from "../../locales/index.js";
import type { LinkOptions } from "../embed.js";
import { type FileUse, readsOf } from "../file-plan.js";
import { writeTogether } from "../files.js";
import { isInside, withHome } from "../node/paths.js";
import { destinationAt, type Rendered, writesOf } from "../outputs.js";
import { type Block, placeOfFence, readBlock, readDefaults } from "./block.js";
import { type CachedFile, PostCache } from "./cache.js";
import { dataUrl } from "./data-url.js";
import type { FoundFence } from "./fences.js";
import { figureOf } from "./figure.js";
import type { Settings } from "./front-matter.js";
import { recordPost } from "./leftovers.js";
import type { PostOptions } from "./options.js";
import { type BlockFile, inFolder, type Medium, picturesOf } from "./picture.js";
import { drawBlocks } from "./threads.js";

export interface Post {
  fences: readonly FoundFence[];
  /** The file that they are from, and the page that will show the files. Absent where that is not known. */
  source?: string;
  owner?: string;
  /** Where the files go by default, and what links are relative to. */
  folder: string;
  medium: Medium;
  /** Its front matter. */
  fields: Settings;
  /** A file of defaults that the post itself names. */
  defaults?: string;
  /** The site may not publish it yet, so its pictures go inside it and not into the output folder. */
  heldBack?: boolean;
}

export interface PlannedPost {
  /** All that `draw` and `finish` will touch, and what was read for them. */
  files: FileUse[];
  blocks: Block[];
  /** No file in the output folder changes unless every block can be drawn. */
  draw(): Promise<DrawnPost>;
}

export interface DrawnPost {
  /** One for each block. */
  outputs: Embeddable[];
  /** All the files of each block, in the order of `picturesOf`. */
  pictures: DrawnFile[][];
  links: LinkOptions;
  /** The files that were not in the cache. */
  drawn: Rendered[];
  /** Removes the files that the post no longer shows, and gives their paths. */
  finish(): Promise<string[]>;
}

export type DrawnFile = Embeddable & Pick<BlockFile, "role"> & Pick<CachedFile, "views">;

/** A block's file, under the name that it gets. */
interface NamedFile {
  picture: BlockFile;
  name: string;
  block: Block;
  /** To open a message. */
  place: string;
}

/** Reads the blocks, and writes nothing. */
export async function planPost(post: Post, options: PostOptions): Promise<PlannedPost> {
  const { canvas, encoder } = options;
  const outDir = options.outDir === undefined ? post.folder : withHome(options.outDir);
  // A script may never return, and here it has no process of its own.
  const { defaults, blocks } = await runBlocking(() => readBlocks(post, options));
  const cache = new PostCache(outDir, post.owner, post.medium);
  const files = readsOf("a post", post.source, [...new Set([...defaults, ...blocks].flatMap(({ inputs }) => inputs))]);
  const shown = new Set<string>();

  const wanted = blocks.map((block, index) => {
    const place = placeOfFence(post.fences[index]);
    // What a function does cannot be told from its source, so such a scene shares no file and is always drawn.
    const code = block.code && [block.code, index];
    try {
      return picturesOf(block, post.medium).map((picture): NamedFile => {
        const name = cache.nameFor(block.output, { picture, code, canvas, encoder });
        const path = join(outDir, name + picture.ending);
        const writes = writesOf(destinationAt(path, picture.format), `a picture of ${post.source ?? "the post"}`);
        if (writes.some(({ names }) => names)) {
          throw new InputError(`a post cannot show the format ${picture.format}, which writes a folder.`);
        }
        if (!post.heldBack && !picture.isTable && !shown.has(name)) {
          files.push(...writes);
          shown.add(name);
        }
        return { picture, name, block, place };
      });
    } catch (error) {
      throw placed(place, error);
    }
  });
  const stale = cache.stale(shown);
  const role = `an old picture of ${post.source ?? "the post"}`;
  for (const path of stale) files.push({ action: "remove", path, role });

  const draw = async (): Promise<DrawnPost> => {
    const drawn = await drawFiles(wanted, post, outDir, cache, options);
    const finish = async (): Promise<string[]> => {
      const pictures = drawn.pictures
        .flat()
        .flatMap(({ path, companions = [], table }) => (table ? [] : [path, ...companions]));
      if (post.source && post.owner && post.medium === "web") {
        await recordPost(post.source, post.owner, outDir, post.heldBack ? [] : pictures);
      }
      return cache.tidy(stale);
    };
    return { ...drawn, finish };
  };
  return { files, blocks, draw };
}

async function readBlocks(post: Post, options: PostOptions): Promise<{ defaults: Block[]; blocks: Block[] }> {
  const { allowScripts } = options;
  const open = post.fences.find(({ unclosed }) => unclosed);
  if (open) throw new InputError(`${placeOfFence(open)}this block is never closed. End it with a fence of its own.`);
  const defaults = await Promise.all([options.defaults ?? []].flat().map((one) => readDefaults(one, { allowScripts })));
  if (post.defaults) defaults.push(await readDefaults(post.defaults, { root: resolve("."), allowScripts }));
  const language = String(post.fields.lang ?? post.fields.language ?? post.fields.locale ?? "");
  const known = /^([a-z]{2})(?:[-_][a-z]{2})?(?![a-z])/i.exec(language);
  if (known && LANGUAGES.includes(known[1].toLowerCase()))
    defaults.push(await readDefaults({ language: known[0] }, {}));
  const blocks: Block[] = [];
  for (const fence of post.fences) {
    const block = await readBlock(fence, defaults, { root: rootOf(fence.path), allowScripts });
    const { alt = block.alt } = figureOf(fence);
    blocks.push({ ...block, alt });
  }
  const unworded = post.fences.find((_, index) => !blocks[index].scene.language && !blocks[index].scene.words);
  if (language && unworded) {
    const cause = `the post's language, ${quoted(language)}, is not ${listed(LANGUAGES)}, so its games are in English.`;
    options.onWarning?.(`${placeOfFence(unworded)}${cause} Give them a language, or words.`);
  }
  return { defaults, blocks };
}

/** The site that the command runs in, if the post is part of it, and otherwise the post's own folder. */
export function rootOf(post: string): string {
  return resolve(isInside(".", post) ? "." : dirname(post));
}

async function drawFiles(
  wanted: readonly NamedFile[][],
  post: Post,
  outDir: string,
  cache: PostCache,
  options: PostOptions,
): Promise<Omit<DrawnPost, "finish">> {
  const known = new Map<string, CachedFile>();
  const fresh = new Map<string, CachedFile>();
  const contents = new Map<string, Uint8Array>();
  const missing: NamedFile[][] = [];
  const seen = new Set<string>();
  for (const files of wanted) {
    const own: NamedFile[] = [];
    for (const file of files) {
      if (seen.has(file.name)) continue;
      seen.add(file.name);
      const cached = post.heldBack || file.block.code ? undefined : cache.find(file.name);
      if (cached) known.set(file.name, cached);
      else own.push(file);
    }
    if (own.length > 0) missing.push(own);
  }
  const jobs = missing.map((files) => ({
    block: files[0].block,
    pictures: files.map(({ picture, name }) => ({ ...picture, stem: join(outDir, name) })),
  }));
  for (const [index, outcome] of (await drawBlocks(jobs, options)).entries()) {
    if ("error" in outcome) throw placed(missing[index][0].place, outcome.error);
    for (const [at, { about, files }] of outcome.drawings.entries()) {
      known.set(missing[index][at].name, about);
      fresh.set(missing[index][at].name, about);
      for (const file of files) contents.set(file.name, file.bytes);
    }
  }
  await checkpoint(options);

  const pictures = wanted.map((files) =>
    files.map(({ name, block: { alt, autoplay }, place, picture: { role } }, at): DrawnFile => {
      const file = known.get(name) as CachedFile;
      if (at === 0) for (const warning of file.warnings) options.onWarning?.(place + warning);
      // The author's alt text is for the question.
      return { ...inFolder(outDir, file), alt: role === "answer" ? undefined : alt, autoplay, role };
    }),
  );
  const outputs = pictures.map(([light, dark]) => ({ ...light, dark: dark?.path }));
  if (post.heldBack) {
    const inlined = new Map([...contents].map(([name, bytes]) => [join(outDir, name), dataUrl(name, bytes)]));
    return { outputs, pictures, links: { inlined }, drawn: [] };
  }
  if (contents.size > 0) {
    await writeTogether(async (drafts) => {
      const folder = await drafts.folder(outDir, []);
      for (const [name, bytes] of contents) await folder.file(name, bytes);
    });
  }
  for (const [name, about] of fresh) await cache.keep(name, about);
  const links = { baseUrl: options.baseUrl, from: options.baseUrl ? outDir : post.folder };
  const drawn = [...fresh.values()].filter(({ table }) => !table).map((one) => inFolder(outDir, one));
  return { outputs, pictures, links, drawn };
}

function placed(place: string, error: unknown): unknown {
  if (error instanceof InputError) return new InputError(place + error.message);
  return error instanceof SystemError ? new SystemError(place + error.message) : error;
}
