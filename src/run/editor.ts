// The editor's files, from the parts that the build put in dist/.

import { hash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gunzipSync, gzipSync } from "node:zlib";
import * as host from "#host";
import { bytesOf, joinBytes } from "../base/bytes.js";
import { type Contents, toDenseText } from "../browser/editor/packing.js";
import { assetText } from "../formats/page/html.js";
import type { WholeFile } from "../pipeline/bytes.js";
import { SLICED_FONTS } from "../text/families.js";
import { FontFile, loadHarfBuzz } from "../text/font.js";
import { latinCharacters, latinSlice } from "../text/latin.js";
import { subsetOf } from "../text/subset.js";
import { packageFile } from "./node/package-files.js";
import { isFile } from "./node/paths.js";

/** A folder for a static host loads each part when it is needed. One file works offline, and from a disk. */
export type EditorForm = "folder" | "file";

/** Tells the editor's page from a user's own. */
export const GENERATOR = '<meta name="generator" content="gamereel editor">';

/** What scripts/bundling.js stores. */
interface Built {
  /** The code of each, by its file's name. */
  modules: Record<string, string>;
  /** They load the modules in a page. */
  tags: string;
  licences: string;
}

const UNPACKER = "browser/unpack.js";
const DECODER = "assets/brotli/brotli_dec_wasm_bg.wasm";
const IS_LICENCE = /\/LICENSE[^/]*$/;

/** By their paths in the folder. The page is index.html. */
export async function editorFiles(form: EditorForm): Promise<WholeFile[]> {
  const assets = [...partsIn("assets"), ...partsIn("browser")].filter(
    ({ name }) => ![UNPACKER, DECODER].includes(name),
  );
  const built: Built = JSON.parse(gunzipSync(host.asset("editor.json.gz")).toString());
  const licences = [...licencesOf(assets), built.licences].join("\n---\n\n");
  if (form === "file") return [{ name: "index.html", bytes: bytesOf(await offlinePage(built, assets, licences)) }];
  return [
    ...Object.entries(built.modules).map(([name, code]) => ({ name: `editor/${name}`, bytes: bytesOf(code) })),
    ...assets,
    ...(await latinSlices()),
    { name: "LICENCES.txt", bytes: bytesOf(licences) },
    { name: "index.html", bytes: bytesOf(editorPage("'self'", "'self'", built.tags)) },
  ];
}

function partsIn(folder: string): WholeFile[] {
  const path = packageFile(`dist/${folder}`);
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((file) => isFile(join(path, file)))
    .map((file) => `${folder}/${file.replaceAll(sep, "/")}`)
    .sort()
    .map((name) => ({ name, bytes: host.asset(name) }));
}

function licencesOf(assets: readonly WholeFile[]): string[] {
  const own = assets.filter(({ name }) => IS_LICENCE.test(name));
  return own.map(({ name }) => `${name.split("/")[1]}\n\n${assetText(name).trim()}\n`);
}

async function latinSlices(): Promise<WholeFile[]> {
  await loadHarfBuzz();
  const characters = latinCharacters();
  return SLICED_FONTS.map((name) => {
    const font = new FontFile(host.asset(name)).font(false, false);
    return { name: latinSlice(name), bytes: subsetOf(font, { characters }) };
  });
}

async function offlinePage(built: Built, assets: readonly WholeFile[], licences: string): Promise<string> {
  const script = await oneScript(built);
  const lengths = assets.map(({ name, bytes }) => [name, bytes.length]);
  const contents: Contents = { script: script.length, assets: Object.fromEntries(lengths) };
  // The two higher qualities take ten times as long.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 22 };
  const parts = await promisify(brotliCompress)(joinBytes([script, ...assets.map(({ bytes }) => bytes)]), { params });
  const holder = (id: string, bytes: Uint8Array): string =>
    `<script type="text/plain" id="${id}" data-length="${bytes.length}">${toDenseText(bytes)}</script>`;
  const unpacker = assetText(UNPACKER);
  const body = [
    `<script type="text/plain" id="licences">\n${licences}</script>`,
    `<script type="application/json" id="contents">${JSON.stringify(contents)}</script>`,
    holder("decoder", gzipSync(host.asset(DECODER))),
    holder("parts", parts),
    `<script>${unpacker}</script>`,
  ];
  return editorPage(`'sha256-${hash("sha256", unpacker, "base64")}' blob:`, "'none'", body.join("\n"));
}

/** From a disk, a worker cannot be a module. So the folder's modules become one plain script, for it and the page. */
async function oneScript({ modules }: Built): Promise<Uint8Array> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    stdin: { contents: 'typeof document === "undefined" ? import("./worker.js") : import("./main.js");' },
    plugins: [
      {
        name: "from memory",
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^\.\// }, ({ path }) => ({ path: path.slice(2), namespace: "editor" }));
          onLoad({ filter: /./, namespace: "editor" }, ({ path }) => ({ contents: modules[path] }));
        },
      },
    ],
    bundle: true,
    minify: true,
    charset: "utf8",
    // HarfBuzz awaits at its top level, which esbuild allows only in this format.
    format: "esm",
    banner: { js: '"use strict";(async()=>{' },
    footer: { js: "})().catch(reportError);" },
    define: { "import.meta.url": '"file:///"' },
    external: ["module", "gifencoder"],
    logLevel: "error",
    write: false,
  });
  return outputFiles[0].contents;
}

/** `scripts` and `requests` are the sources that its policy allows them. */
function editorPage(scripts: string, requests: string, body: string): string {
  const policy = [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `connect-src ${requests}`,
    `worker-src ${scripts} blob:`,
    "style-src 'unsafe-inline'",
    ...["img", "font", "media"].map((kind) => `${kind}-src data: blob:`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${GENERATOR}
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>gamereel</title>
<link rel="icon" href="data:,">
</head>
<body>
<noscript>The editor needs JavaScript.</noscript>
${body}
</body>
</html>
`;
}
