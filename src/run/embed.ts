// What to paste into a post to show files on a disk.

import type { Embeddable, EmbedKind } from "../formats/markup.js";
import { snippetsFor } from "../formats/snippets.js";
import { relativeUrl } from "./node/paths.js";

export interface LinkOptions {
  /** The folder that links are relative to; by default, the current one. */
  from?: string;
  /** That folder's address on the site, which goes before each link. */
  baseUrl?: string;
  /** @internal By its path, the `data:` address of each file that goes inside the page. */
  inlined?: ReadonlyMap<string, string>;
}

/** What to paste into a post to show `outputs`. */
export function embedSnippet(kind: EmbedKind, outputs: readonly Embeddable[], links: LinkOptions = {}): string {
  return embedSnippets(kind, outputs, links).join("\n\n");
}

/** @internal A snippet for each output. */
export function embedSnippets(kind: EmbedKind, outputs: readonly Embeddable[], links: LinkOptions): string[] {
  return snippetsFor(kind, outputs, (path) => link(path, links));
}

/** Needs no further escaping in Markdown or HTML. */
export function link(path: string, links: LinkOptions = {}): string {
  const { from = ".", baseUrl, inlined } = links;
  const data = inlined?.get(path);
  if (data) return data;
  const url = relativeUrl(from, path);
  if (!baseUrl) return url;
  const percent = (mark: string): string => Buffer.from(mark).toString("hex").toUpperCase().replace(/../g, "%$&");
  return `${baseUrl.replace(/[^\w%.~:/@=+-]/gu, percent).replace(/\/$/, "")}/${url}`;
}
