// The notices of the packages that a bundle holds.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** `bundles` are results of esbuild. Packages with the same notice share one copy of it. */
export function licencesOf(bundles) {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const files = inputs.filter((file) => !file.startsWith("(disabled):"));
  const folders = files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const namesByNotice = new Map();
  for (const folder of [...new Set(folders)].sort().map((folder) => join(ROOT, folder))) {
    const { name, version, license, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).findLast((one) => /^licen[cs]e/i.test(one));
    const notice = file ? readFileSync(join(folder, file), "utf8").trim() : `Licence: ${license}`;
    // The Mozilla Public License asks that each copy tell where the source is.
    const source = license === "MPL-2.0" ? ` ${version}, unchanged. Its source: ${repository.url}` : "";
    namesByNotice.set(notice, [...(namesByNotice.get(notice) ?? []), name + source]);
  }
  return [...namesByNotice].map(([notice, names]) => `${names.join(", ")}\n\n${notice}\n`).join("\n---\n\n");
}
