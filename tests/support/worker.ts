// The editor's engine in a bare page, with the real worker, and the same call under Node.

import { build } from "esbuild";
import { unzipSync } from "fflate";
import { renderText } from "../../src/pipeline/from-text.js";
import { editorFiles } from "../../src/run/editor.js";
import { site } from "./browser.js";
import { folderWith, ROOT } from "./folders.js";

const ENTRY = `import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
  import { Engine } from "./src/browser/editor/engine.ts";
  Object.assign(window, { engine: new Engine(), fromBase64, toBase64 });`;

/** The editor's folder, under a path of its own. Its page has only `window.engine`. */
export async function visitEngine(visit) {
  const entry = await build({ stdin: { contents: ENTRY, resolveDir: ROOT }, bundle: true, write: false });
  const files = (await editorFiles("folder")).map(({ name, bytes }) => [`tools/${name}`, bytes]);
  const folder = folderWith({ ...Object.fromEntries(files), "tools/editor/main.js": entry.outputFiles[0].text });
  return visit(`${await site(folder)}tools/`);
}

/** Runs in the page. WebDriver carries only JSON, and ends a script that takes long, so this may have to run again. */
function download(request) {
  if (request) {
    const files = Object.fromEntries(request.dropped.map(([name, bytes]) => [name, fromBase64(bytes)]));
    window.answer = engine.download(request.text, files, request.output).then(
      ({ bytes, ...about }) => ({ ...about, bytes: toBase64(bytes) }),
      ({ name, message }) => ({ fault: `${name}: ${message}` }),
    );
  }
  return Promise.race([window.answer, new Promise((resolve) => setTimeout(resolve, 10_000, null))]);
}

/** What the page's engine gives for one output. `files` are those that were dropped on the page, by name. */
export async function downloadIn(page, text, output, files = {}) {
  const dropped = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
  let answer = await page.evaluate(download, { text, output, dropped });
  while (!answer) answer = await page.evaluate(download);
  if (answer.fault) throw new Error(answer.fault);
  return { ...answer, bytes: Buffer.from(answer.bytes, "base64") };
}

/** Gives a function like `renderInNode`, which also takes dropped files. */
export async function startWorker(visit) {
  const page = await visitEngine(visit);
  return async (text, outputs, files) => {
    const made = {};
    for (const output of outputs) {
      const { name, bytes } = await downloadIn(page, text, output, files);
      const parts = name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
      for (const [name, bytes] of Object.entries(parts)) made[name] = Buffer.from(bytes);
    }
    return made;
  };
}

/** The files of a scene, by name. Skia is the canvas that Chromium has. */
export async function renderInNode(text, outputs) {
  const made = {};
  for (const output of outputs) {
    const { files } = await renderText(text, output, { canvas: "skia" });
    for (const { name, bytes } of files) made[name] = Buffer.from(bytes);
  }
  return made;
}
