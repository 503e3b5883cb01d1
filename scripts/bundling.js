// What the bundles for Node and for the editor need of esbuild.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const ALIASES = {
  // Its main file loads its parts in a way that the bundler cannot follow.
  "jsonc-parser": "jsonc-parser/lib/esm/main.js",
  // MathJax would bring in its default font, which is never used.
  "#default-font/svg/default.js": "@mathjax/mathjax-stix2-font/js/svg/default.js",
};

/**
 * Bundles the editor's page and its worker as modules, which share what both need. What the first picture does not
 * need is split off, and loads when it is used.
 */
export function bundleEditor(outdir) {
  return build({
    absWorkingDir: ROOT,
    entryPoints: ["src/browser/editor/main.ts", "src/browser/editor/worker.ts"],
    outdir,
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
