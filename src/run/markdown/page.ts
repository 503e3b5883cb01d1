// A post as one finished page: what it reads, and how its blocks get into it.
import { isUtf8 } from "node:buffer";
import { dirname, join, parse, resolve } from "node:path";
import { unescape as unescapeAddress } from "node:querystring";
import { shortHash } from "../../base/bytes.js";
import { InputError, prefixError } from "../../base/errors.js";
import { quoted } from "../../base/wording.js";
import { readsOf } from "../file-plan.js";
import { checkWritable } from "../files.js";
import { readBytes } from "../read/reads.js";
import { checkInside } from "./block.js";
import { cacheFolder } from "./cache.js";
import { dataUrl, mediaTypeOf } from "./data-url.js";
import type { MarkdownFile } from "./fences.js";
import type { MarkdownOptions, PlannedContents } from "./index.js";
import { PageBlocks } from "./page-blocks.js";
import { linkFromPage } from "./page-links.js";
import { type Post, planPost, rootOf } from "./post.js";
import { withoutComments } from "./syntax.js";

/** A block's number holds its place, between noncharacters, so that Markdown reads nothing of what it shows. */
const BLOCK = /<p>\ufdd2(\d+)\ufdd2<\/p>|\ufdd2(\d+)\ufdd2/g;

export async function planPage(
  post: Post & { source: string; owner: string },
  { withSnippets, preamble }: MarkdownFile,
  options: MarkdownOptions,
): Promise<PlannedContents> {
  const { source, owner, fences, fields, heldBack = false } = post;
  if (/\.mdx$/i.test(source)) throw new InputError(`${source} is MDX, which only its own site can make into a page.`);
  const bytes = readBytes(source);
  if (!isUtf8(bytes)) throw new InputError(`${source}: a page is made only from UTF-8. Save the post as UTF-8.`);
  const placeOf = (typed: string): string => {
    const before = bytes.subarray(0, Math.max(0, bytes.indexOf(typed))).toString();
    return bytes.includes(typed) ? `${source}:${before.split("\n").length}  ` : `${source}: `;
  };

  if (options.outDir ?? options.baseUrl ?? options.embed) {
    options.onWarning?.(
      `${owner} is a page that holds all its files, so --out-dir, --base-url and --embed have no effect.`,
    );
  }
  // The page holds its files, so they are kept only to save time. Those of a draft are kept nowhere.
  const outDir = heldBack ? undefined : pageFolder(owner);
  const defaults = [{ dark: true }, ...[options.defaults ?? []].flat()];
  const planned = await planPost({ ...post, medium: "page", heldBack: !outDir }, { ...options, outDir, defaults });

  const media = new Set<string>();
  const addressOf = (typed: string): string => {
    if (/^(https?:)?\/\//i.test(typed)) {
      options.onWarning?.(`${placeOf(typed)}${typed} stays outside the page, and shows only with a network.`);
    }
    if (/^([a-z][\w+.-]+:|\/\/|#|$)/i.test(typed)) return typed;
    const name = unescapeAddress(typed.replace(/[?#].*/, ""));
    try {
      const path = mediaPath(name, source);
      media.add(path);
      return dataUrl(path, readBytes(path)) + (/#.*/.exec(typed) ?? "");
    } catch (error) {
      throw prefixError(placeOf(bytes.includes(typed) ? typed : name), error);
    }
  };

  const text = withSnippets(fences.map((_, index) => `\ufdd2${index}\ufdd2`)).toString("utf8", preamble);
  const { postPage } = await import("../../formats/page/post/post-page.js");
  const pageWith = await postPage({
    body: withoutComments(text, source),
    fields,
    name: parse(source).name,
    language: languageOf(fields) ?? planned.blocks[0]?.scene.language,
    isDraft: heldBack,
    addressOf,
    linkTo: (typed) => linkFromPage(typed, source, owner, (message) => options.onWarning?.(placeOf(typed) + message)),
    fault: (typed, cause) => new InputError(placeOf(typed) + cause),
  });

  const draw: PlannedContents["draw"] = async () => {
    const drawn = await planned.draw();
    const blocks = new PageBlocks(drawn);
    const page = pageWith(blocks.scripts()).replace(BLOCK, (_, alone, inText) => {
      const index = Number(alone ?? inText);
      return blocks.html(planned.blocks[index], index);
    });
    return { contents: Buffer.from(page), drawn: [], finish: () => drawn.finish().then(() => []) };
  };
  return { files: [...planned.files, ...readsOf("a post", source, [...media])], draw };
}

/** In the user's cache folder, if that can be written. */
function pageFolder(page: string): string | undefined {
  const folder = join(cacheFolder(), "pages", shortHash(resolve(page), 20));
  try {
    checkWritable(folder, "folder");
    return folder;
  } catch {
    return undefined;
  }
}

/** A path from the root of a site starts at the folder that the post may read. */
function mediaPath(name: string, source: string): string {
  const root = rootOf(source);
  const path = join(name.startsWith("/") ? root : dirname(source), name.replaceAll("\\", "/"));
  checkInside(root, path, "the file", name);
  if (mediaTypeOf(path)) return path;
  throw new InputError(`a page cannot show ${quoted(name)}. Give a picture as SVG, PNG, JPEG, GIF, WebP or AVIF.`);
}

/** A tag such as "pt-BR". The page may be in a language that gamereel does not speak. */
function languageOf({ lang, language, locale }: Record<string, unknown>): string | undefined {
  return /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?\b/i.exec(String(lang ?? language ?? locale ?? "").replace("_", "-"))?.[0];
}
