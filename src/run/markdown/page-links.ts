// Links from a finished page to other local files, which stay outside it.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { unescape as unescapeAddress } from "node:querystring";
import { relativeUrl } from "../node/paths.js";

/** The author typed it from the post's folder, and a browser follows it from the page's. */
export function linkFromPage(typed: string, source: string, page: string, warn: (message: string) => void): string {
  const [, address = "", rest = ""] = /^(?![a-z][\w+.-]*:|\/)([^?#]+)(.*)/is.exec(typed) ?? [];
  if (!address) return typed;
  const name = unescapeAddress(address).replaceAll("\\", "/");
  const target = join(dirname(source), name);
  // The page of another post will lie beside this one, though it may not be made yet.
  const isPage = /\.html?$/i.test(name) && existsSync(target.replace(/\.\w+$/, ".md"));
  if (isPage || existsSync(join(dirname(page), name))) return typed;
  if (!existsSync(target)) {
    warn(`the link to ${name} leads to no file.`);
    return typed;
  }
  const moved = relativeUrl(dirname(page), target);
  warn(
    `${name} is not beside the page, so its link leads to ${moved}. To publish both, copy it there and run this again.`,
  );
  return moved + rest;
}
