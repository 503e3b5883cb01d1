// Packages that few runs need, but that code calls with no `await`. Each is bundled apart, and loads at its first use.
import { build } from "esbuild";

/** With the functions and classes that src/ imports from each. */
const PACKAGES = {
  "@exodus/bytes/encoding-lite.js": ["legacyHookDecode"],
  "@kninnug/constrainautor": ["default"],
  "@noble/hashes/legacy.js": ["sha1"],
  "@noble/hashes/utils.js": ["bytesToHex"],
  "bidi-js": ["default"],
  "csv-parse/browser/esm/sync": ["CsvError", "parse"],
  delaunator: ["default"],
  dotparser: ["default"],
  linebreak: ["LineBreaker"],
};

const fileOf = (name) => `dist/chunks/${name.replace(/\W/g, "-")}.cjs`;

/** Gives esbuild's results. */
export function bundleApart(options) {
  return Promise.all(
    Object.entries(PACKAGES).map(([name, exported]) => {
      const stdin = { contents: `export { ${exported} } from "${name}";`, resolveDir: "." };
      return build({ ...options, stdin, format: "cjs", outfile: fileOf(name) });
    }),
  );
}

export const loadOnUse = {
  name: "load on use",
  setup({ onResolve, onLoad }) {
    const namespace = "on-use";
    onResolve({ filter: new RegExp(`^(${Object.keys(PACKAGES).join("|")})$`) }, ({ path }) => ({ namespace, path }));
    onLoad({ filter: /./, namespace }, ({ path }) => {
      const lines = PACKAGES[path].map(
        (name, index) => `const $${index} = standIn("${fileOf(path)}", "${name}"); export { $${index} as ${name} };`,
      );
      return { contents: `import { standIn } from "./scripts/stand-in.js"; ${lines.join(" ")}`, resolveDir: "." };
    });
  },
};
