// The notices of the packages that a bundle holds.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * A package's licence. licences/ has what its own file leaves out: the notices of the fonts and libraries inside it, or
 * the whole text where it has no file.
 */
export function licenceOf(folder) {
  const own = readdirSync(folder).findLast((one) => /^licen[cs]e/i.test(one));
  const added = join(ROOT, "scripts/licences", `${basename(folder)}.txt`);
  const files = [...(own ? [join(folder, own)] : []), added].filter(existsSync);
  if (files.length === 0)
    throw new Error(`${folder} is bundled, and has no licence file. Write its notice in ${added}.`);
  return files.map((file) => readFileSync(file, "utf8").trim()).join("\n\n");
}

/** `bundles` are results of esbuild. Packages with the same notice share one copy of it. */
export function licencesOf(bundles) {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const files = inputs.filter((file) => !file.startsWith("(disabled):"));
  const folders = files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const namesByNotice = new Map();
  for (const folder of [...new Set(folders)].sort().map((folder) => join(ROOT, folder))) {
    const { name, version, license, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const notice = licenceOf(folder);
    // The Mozilla Public License asks that each copy tell where the source is.
    const source = license === "MPL-2.0" ? ` ${version}, unchanged. Its source: ${repository.url}` : "";
    namesByNotice.set(notice, [...(namesByNotice.get(notice) ?? []), name + source]);
  }
  return [...namesByNotice].map(([notice, names]) => `${names.join(", ")}\n\n${notice}\n`).join("\n---\n\n");
}
