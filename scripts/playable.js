// Builds the scripts of <game-play>: one for a site to share, and for pages a smaller one for each game and for all.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licenceOf, licencesOf } from "./licences.js";

const MAIN = 'import { run } from "./src/browser/play/main.ts";';
const LIBRARY = 'import { PAGE_LIBRARY } from "./src/formats/page/playable/library.ts";';

/** A game's folder has its name, and exports it under that name in camel case. */
const GAMES = readdirSync("src/games").filter((folder) => existsSync(`src/games/${folder}/index.ts`));

/** With `hasLibrary`, it can also run a scene's own games. */
function entryFor(games, hasLibrary) {
  const names = games.map((game) => game.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()));
  const imports = games.map((game, index) => `import { ${names[index]} } from "./src/games/${game}/index.ts";`);
  const edition = `{ games: [${names}], library: ${hasLibrary ? "PAGE_LIBRARY" : "undefined"} }`;
  const lines = [...imports, ...(hasLibrary ? [LIBRARY] : []), MAIN, `run(${edition});`];
  return { stdin: { contents: lines.join("\n"), resolveDir: "." } };
}

/** A page holds its graph as nodes and edges, and version 1 has its own reader. Those of pasted graphs are large. */
const ownNotationOnly = {
  name: "own notation only",
  setup({ onLoad }) {
    onLoad({ filter: /graph-text.index\.ts$/ }, () => ({
      contents: 'export { readExpression as readGraph } from "./expression.js";',
    }));
  },
};

/** DOT's parser is large. Only the shared script reads data of version 1, which may hold DOT. */
const withoutDot = {
  name: "without DOT",
  setup({ onLoad }) {
    onLoad({ filter: /node_modules.dotparser/ }, () => ({ contents: "export default undefined;" }));
  },
};

async function buildScript(name, entry, plugins) {
  const options = { bundle: true, minify: true, target: "es2022", metafile: true, write: false };
  const { outputFiles, metafile } = await build({ ...entry, plugins, ...options });
  // These scripts are published on others' sites, so each carries the licences of what it holds.
  const licences = `gamereel\n\n${licenceOf(".")}\n\n${licencesOf([{ metafile }])}`;
  writeFileSync(`dist/browser/${name}.js`, `${outputFiles[0].text}/*!\n${licences}\n*/\n`);
}

await Promise.all([
  buildScript("game-play", { entryPoints: ["src/browser/play/site.ts"] }, [ownNotationOnly]),
  buildScript("game-play-all", entryFor(GAMES, true), [ownNotationOnly, withoutDot]),
  ...GAMES.map((game) => buildScript(`game-play-${game}`, entryFor([game]), [ownNotationOnly, withoutDot])),
]);
