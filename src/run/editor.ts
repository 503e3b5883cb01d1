// The editor's files, from the parts that the build put in dist/.

import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import * as host from "#host";
import { bytesOf } from "../base/bytes.js";
import type { WholeFile } from "../pipeline/bytes.js";
import { packageFile } from "./node/package-files.js";

/** A folder for a static host loads each part when it is needed. One file works offline, and from a disk. */
export type EditorForm = "folder" | "file";

/** By their paths in the folder. The page is index.html. */
export async function editorFiles(_form: EditorForm): Promise<WholeFile[]> {
  const page = editorPage("'self'", "'self'", '<script type="module" src="editor/main.js"></script>');
  return [
    { name: "index.html", bytes: bytesOf(page) },
    { name: "LICENCES.txt", bytes: host.asset("BUNDLED-LICENCES.txt") },
    ...["editor", "assets", "browser"].flatMap(partsIn),
  ];
}

function partsIn(folder: string): WholeFile[] {
  const path = packageFile(`dist/${folder}`);
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(path, file)).isFile())
    .map((file) => `${folder}/${file.replaceAll(sep, "/")}`)
    .sort()
    .map((name) => ({ name, bytes: host.asset(name) }));
}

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
