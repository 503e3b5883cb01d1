// Opens the offline file. Browsers decompress only gzip, which would leave it far larger, so Brotli's decoder comes too.

import { decompress, initSync } from "brotli-dec-wasm/web";
import { type Contents, fromDenseText, type Unpacked } from "./packing.js";

function bytesIn(id: string): Uint8Array<ArrayBuffer> {
  const holder = document.getElementById(id) as HTMLScriptElement;
  holder.remove();
  return fromDenseText(holder.text, Number(holder.dataset.length));
}

async function unpack(): Promise<void> {
  const contents: Contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
  const decoder = new Response(bytesIn("decoder")).body?.pipeThrough(new DecompressionStream("gzip"));
  initSync({ module: await WebAssembly.compile(await new Response(decoder).arrayBuffer()) });
  const whole = decompress(bytesIn("parts"));
  let end = 0;
  const next = (length: number): Uint8Array<ArrayBuffer> => {
    end += length;
    return whole.slice(end - length, end);
  };
  const script = URL.createObjectURL(new Blob([next(contents.script)], { type: "text/javascript" }));
  const assets = Object.fromEntries(Object.entries(contents.assets).map(([name, length]) => [name, next(length)]));
  Object.assign(globalThis, { unpacked: { script, assets } satisfies Unpacked });
  document.head.append(Object.assign(document.createElement("script"), { src: script }));
}

unpack().catch(() => document.body.append("This file is damaged, or the browser is too old to open it."));
