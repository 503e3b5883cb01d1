// Builds dist/: the library, the command, the editor, every *.worker.ts and every *.browser.ts. With --types, the declarations too.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { tsImport } from "tsx/esm/api";
import { ALIASES, bundleEditor } from "./bundling.js";
import { fewChunks } from "./few-chunks.js";
import { licencesOf } from "./licences.js";
import { bundleApart, loadOnUse } from "./on-use.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// Only these are installed with the package. The rest are bundled, which makes them smaller and quicker to load.
const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const sources = readdirSync("src", { recursive: true }).map((file) => join("src", file));
const entries = (suffix, folder) =>
  sources
    .filter((file) => file.endsWith(suffix))
    .map((file) => ({ in: `./${file}`, out: join(folder, basename(file, suffix)) }));

await import("./assets.js");
await import("./wasm.js");
rmSync("dist/chunks", { recursive: true, force: true });
const forNode = {
  bundle: true,
  platform: "node",
  target: "node20",
  // Names are kept, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: "none",
  // Node prints the whole line of an error that is not caught.
  lineLimit: 120,
  metafile: true,
};
const apart = await bundleApart(forNode);
const asModules = {
  ...forNode,
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  splitting: true,
  format: "esm",
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  alias: { "string-width": "./scripts/help-width.js", ...ALIASES },
  // Bundled CommonJS packages require Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
};
const workers = entries(".worker.ts", "workers");
/** The thread of a game or a format has one small job and must start quickly, so it is bundled by itself. */
const isSmall = (worker) => /^\..src.(games|formats)\b/.test(worker.in);
const library = await build({
  ...asModules,
  entryPoints: [
    { in: "./src/index.ts", out: "index" },
    { in: "./src/remark.ts", out: "remark" },
    { in: "./src/cli/main.ts", out: "cli" },
    { in: "./src/cli/pandoc.ts", out: "pandoc" },
    ...workers.filter((worker) => !isSmall(worker)),
  ],
  plugins: [fewChunks, loadOnUse],
});
const threads = await Promise.all(
  workers.filter(isSmall).map((worker) => build({ ...asModules, entryPoints: [worker], plugins: [loadOnUse] })),
);
const browser = await build({
  entryPoints: entries(".browser.ts", "browser"),
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2020",
  metafile: true,
});
await import("./playable.js");
const editor = await bundleEditor();
for (const name of ["cli", "pandoc"]) chmodSync(`dist/${name}.js`, 0o755);

writeFileSync("dist/BUNDLED-LICENCES.txt", licencesOf([...apart, library, ...threads, browser, editor]));

const { sceneJsonSchema } = await tsImport("../src/scene/fields/json-schema.ts", import.meta.url);
writeFileSync("dist/scene.schema.json", `${JSON.stringify(sceneJsonSchema(), null, 2)}\n`);

if (process.argv.includes("--types")) await import("./types.js");
