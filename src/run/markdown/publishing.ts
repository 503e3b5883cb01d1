// What a site's generator would publish that its writer does not mean it to.
import { basename } from "node:path";
import { InputError } from "../../base/errors.js";
import { ancestry, isInside } from "../node/paths.js";
import { type Settings, tableOf } from "./front-matter.js";
import { jekyllSiteOf, jekyllSkips } from "./site.js";

/**
 * Whether Hugo, Jekyll or Astro may hold the post back: it is a draft, or its time has not come or has passed. They
 * publish a folder of pictures whole, so such a post must carry its pictures itself.
 */
export function isHeldBack(path: string, fields: Settings): boolean {
  const { draft, headless, published, date, publishdate, pubdate, expirydate, unpublishdate } = fields;
  const timeOf = (value: unknown): number => (typeof value === "number" ? Number.NaN : Date.parse(String(value)));
  const inName = /^\d{4}-\d\d-\d\d/.exec(basename(path))?.[0];
  return (
    [draft, headless].some((value) => /^(true|yes|on)$/i.test(String(value))) ||
    [published, tableOf(fields.build ?? fields._build).render].some((value) =>
      /^(false|no|off|never|link)$/i.test(String(value)),
    ) ||
    [date, publishdate, pubdate, published, inName].some((value) => timeOf(value) > Date.now()) ||
    [expirydate, unpublishdate].some((value) => timeOf(value) < Date.now()) ||
    ancestry(path).some((folder) => basename(folder) === "_drafts")
  );
}

/** Jekyll builds every folder that it is not told to skip. It would publish a source whole, whatever its date. */
export function checkJekyllSkips(source: string, output: string): void {
  const isPost = ancestry(output).some((folder) => ["_posts", "_drafts"].includes(basename(folder)));
  const site = isPost ? jekyllSiteOf(output) : undefined;
  if (!site || !isInside(site.root, source) || jekyllSkips(site, source)) return;
  throw new InputError(
    `Jekyll would also publish ${source} itself, with its blocks and whatever its date. ` +
      "Keep the sources in a folder that it skips, such as _sources.",
  );
}
