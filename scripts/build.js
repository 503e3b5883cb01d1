// Builds dist/: the library, the command, the editor, every *.worker.ts and every *.browser.ts. With --types, the declarations too.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { ALIASES, bundleEditor } from "./bundling.js";
import { licencesOf } from "./licences.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// Only these are installed with the package. The rest are bundled, which makes them smaller and quicker to load.
const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const sources = readdirSync("src", { recursive: true }).map((file) => join("src", file));
const entries = (suffix, folder) =>
  sources
    .filter((file) => file.endsWith(suffix))
    .map((file) => ({ in: file, out: join(folder, basename(file, suffix)) }));

await import("./assets.js");
await import("./wasm.js");
rmSync("dist/chunks", { recursive: true, force: true });
// Bundled CommonJS packages require Node's own modules.
const REQUIRE = 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);';
const forNode = {
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  alias: {
    "string-width": "./scripts/help-width.js",
    ...ALIASES,
  },
  metafile: true,
};
const library = await build({
  ...forNode,
  entryPoints: [
    { in: "src/index.ts", out: "index" },
    { in: "src/remark.ts", out: "remark" },
    { in: "src/text/maths.ts", out: "chunks/maths" },
    { in: "src/text/woff.ts", out: "chunks/woff" },
    { in: "src/formats/page/post/post-page.ts", out: "chunks/post-page" },
    { in: "src/cli/pandoc.ts", out: "pandoc" },
    { in: "src/scene/fields/json-schema.ts", out: "chunks/json-schema" },
    ...entries(".worker.ts", "workers"),
  ],
  chunkNames: "chunks/[name]-[hash]",
  splitting: true,
  format: "esm",
  banner: { js: REQUIRE },
  // Node prints the whole line of an error that is not caught.
  lineLimit: 120,
  minifyWhitespace: true,
});
// The command is one file, which loads sooner than many. Node parses all of it at each start, so the large packages
// that few runs need stay apart. Each is for an import statement in a module that is itself imported on demand.
const APART = [
  "@rgrove/parse-xml",
  "acorn",
  "eslint-scope",
  "jsonc-parser",
  "markdown-it",
  "mdast-util-from-markdown",
  "mdast-util-gfm-table",
  "micromark-extension-gfm-table",
  "smol-toml",
  "yaml",
];
const MINIFY = { minifyWhitespace: true, minifySyntax: true, legalComments: "none" };
for (const name of APART) {
  await build({
    ...forNode,
    ...MINIFY,
    stdin: { contents: `module.exports = require("${name}");`, resolveDir: "." },
    outdir: undefined,
    outfile: `dist/chunks/${name}.cjs`,
  });
}
const keptApart = {
  name: "kept apart",
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^(${APART.join("|")})$`) }, ({ path }) => ({
      path: `./chunks/${path}.cjs`,
      external: true,
    }));
    // These are large and seldom needed, and the library's copies serve.
    onResolve({ filter: /^(\.\/(maths|woff)\.js|.*\/post-page\.js)$/ }, ({ kind, path }) =>
      kind === "dynamic-import" ? { path: `./chunks/${basename(path, ".js")}.js`, external: true } : undefined,
    );
  },
};
const command = await build({
  ...forNode,
  entryPoints: [{ in: "src/cli/main.ts", out: "cli" }],
  // This format requires each package when it is first needed, where a module would import them all at the start.
  format: "iife",
  banner: { js: `${REQUIRE} const scriptUrl = import.meta.url;` },
  define: { "import.meta.url": "scriptUrl" },
  ...MINIFY,
  plugins: [keptApart],
});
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

writeFileSync("dist/BUNDLED-LICENCES.txt", licencesOf([library, command, browser, editor]));

const { sceneJsonSchema } = await import("../dist/chunks/json-schema.js");
writeFileSync("dist/scene.schema.json", `${JSON.stringify(sceneJsonSchema(), null, 2)}\n`);

if (process.argv.includes("--types")) await import("./types.js");
