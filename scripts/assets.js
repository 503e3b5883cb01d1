// Copies the data files that the package ships into dist/assets.
import { copyFileSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { licenceOf } from "./licences.js";

/** For each folder of dist/assets, a package and its files. Each folder also gets the package's licence. */
const ASSETS = {
  "source-sans": [
    "source-sans",
    ...["Regular", "Semibold", "It", "SemiboldIt"].map((style) => `TTF/SourceSans3-${style}.ttf`),
  ],
  dejavu: ["dejavu-fonts-ttf", "ttf/DejaVuSans.ttf", "ttf/DejaVuSans-Bold.ttf"],
  harfbuzz: ["harfbuzzjs", "dist/harfbuzz.wasm", "dist/harfbuzz-subset.wasm"],
  brotli: ["brotli-dec-wasm", "pkg/brotli_dec_wasm_bg.wasm"],
  newcm: ["@mathjax/mathjax-newcm-font"],
  reveal: ["reveal.js", "dist/reveal.css", "dist/reveal.js", "dist/plugin/notes.js"],
};

for (const [folder, [name, ...files]] of Object.entries(ASSETS)) {
  const from = join("node_modules", name);
  const to = join("dist/assets", folder);
  mkdirSync(to, { recursive: true });
  for (const file of files) copyFileSync(join(from, file), join(to, basename(file)));
  writeFileSync(join(to, "LICENSE"), `${licenceOf(from)}\n`);
}
mkdirSync("dist/assets/gamereel", { recursive: true });
copyFileSync("LICENSE", "dist/assets/gamereel/LICENSE");

// Maths is set in STIX Two. The glyphs that only New Computer Modern has are kept as a file, as its whole code is large.
const GLYPHS = "dist/assets/newcm/glyphs.json";
const sources = [
  "scripts/assets.js",
  ...["newcm", "stix2"].map((font) => `node_modules/@mathjax/mathjax-${font}-font`),
];
if (!existsSync(GLYPHS) || sources.some((source) => statSync(source).ctimeMs > statSync(GLYPHS).mtimeMs)) {
  const { mathjax } = await import("@mathjax/src/js/mathjax.js");
  mathjax.asyncLoad = (file) => import(file.replace(/-font\/(js\/)?/, "-font/js/"));
  const newcm = new (await import("@mathjax/mathjax-newcm-font/js/svg.js")).MathJaxNewcmFont();
  const stix = new (await import("@mathjax/mathjax-stix2-font/js/svg.js")).MathJaxStix2Font();
  await Promise.all([newcm.loadDynamicFiles(), stix.loadDynamicFiles()]);
  const [all, had] = [newcm, stix].map((font) => font.getVariant("normal").chars);
  const glyphs = {};
  for (const code in all) if (Array.isArray(all[code]) && !Array.isArray(had[code])) glyphs[code] = all[code];
  writeFileSync(GLYPHS, JSON.stringify(glyphs));
}
