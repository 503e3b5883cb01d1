// What the bundles for Node and for the editor need of esbuild.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licencesOf } from "./licences.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const ALIASES = {
  // Its main file loads its parts in a way that the bundler cannot follow.
  "jsonc-parser": "jsonc-parser/lib/esm/main.js",
  // MathJax would bring in its default font, which is never used.
  "#default-font/svg/default.js": "@mathjax/mathjax-stix2-font/js/svg/default.js",
};

/**
 * Bundles the editor's page and its worker as modules, which share what both need. What the first picture does not
 * need is split off, and loads when it is used. They are stored gzipped, as the install has no room for them whole.
 */
export async function bundleEditor() {
  const bundle = await build({
    absWorkingDir: ROOT,
    entryPoints: ["src/browser/editor/main.ts", "src/browser/editor/worker.ts"],
    outdir: "editor",
    write: false,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    loader: { ".yaml": "text" },
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    // This also chooses a Markdown parser that needs no `document`.
    conditions: ["worker"],
    alias: ALIASES,
    // HarfBuzz imports the first only under Node, and no scene can ask for the second.
    external: ["module", "gifencoder"],
    plugins: [harfBuzzFromAssets],
  });
  const modules = Object.fromEntries(bundle.outputFiles.map(({ path, text }) => [basename(path), text]));
  const built = { modules, tags: scriptTags(bundle.metafile.outputs), licences: licencesOf([bundle]) };
  writeFileSync(join(ROOT, "dist/editor.json.gz"), gzipSync(JSON.stringify(built)));
  return bundle;
}

/** What every first picture imports, whether at the start or on the way. */
const FIRST_MODULES = /editor\/(main|worker)\.ts$|read\/yaml\.ts$|harfbuzzjs\/dist\/index\.mjs$/;

/** The page asks for all those modules at once. A browser would find each only when the one before had come. */
function scriptTags(outputs) {
  const first = new Set(Object.keys(outputs).filter((file) => FIRST_MODULES.test(outputs[file].entryPoint)));
  for (const file of first) {
    for (const { path, kind } of outputs[file].imports) if (kind === "import-statement") first.add(path);
  }
  const links = [...first].map((file) => `<link rel="modulepreload" href="editor/${basename(file)}">`);
  return [...links, '<script type="module" src="editor/main.js"></script>'].join("\n");
}

/** It would look for its WebAssembly beside its own script. */
const harfBuzzFromAssets = {
  name: "HarfBuzz from the assets",
  setup({ onResolve, onLoad }) {
    const namespace = "harfbuzz";
    onResolve({ filter: /^\.\/harfbuzz\.js$/, namespace: "file" }, ({ resolveDir }) => ({
      path: "loader",
      namespace,
      pluginData: `${resolveDir}/harfbuzz.js`,
    }));
    onLoad({ filter: /^loader$/, namespace }, ({ pluginData }) => ({
      resolveDir: ROOT,
      contents: `import create from ${JSON.stringify(pluginData)};
        import { asset } from "#host";
        export default () => create({ wasmBinary: asset("assets/harfbuzz/harfbuzz.wasm") });`,
    }));
  },
};
