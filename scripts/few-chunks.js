// esbuild makes a chunk of the modules that the same entries reach, and each `import()` is an entry. That would cut what
// every render needs into a hundred files, which are slow to load. So each entry first reaches all of that.
import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";

const FOR_A_RENDER = ["./src/run/render.js", "./src/paint/still.js", "./src/formats/animation/gif/delta.js"];
const FOR_A_COMMAND = [...FOR_A_RENDER, "./src/cli/render.js"];

export const fewChunks = {
  name: "few chunks",
  setup({ onResolve, onLoad }) {
    const namespace = "entry";
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const isEntry = kind === "dynamic-import" || kind === "entry-point";
      return isEntry ? { namespace, path: relative(".", join(resolveDir, path)).replace(/\.js$/, ".ts") } : undefined;
    });
    onLoad({ filter: /./, namespace }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const [hashbang = ""] = /^#!.*\n/.exec(source) ?? [];
      const shared = path.startsWith(join("src", "cli")) ? FOR_A_COMMAND : FOR_A_RENDER;
      const imports = shared.map((file) => `import "${file}";`).join("");
      const names = /^export default function/m.test(source) ? ["*", "{ default }"] : ["*"];
      const exports = names.map((name) => `export ${name} from ${JSON.stringify(resolve(path))};`).join("");
      return { contents: hashbang + imports + exports, resolveDir: "." };
    });
  },
};
