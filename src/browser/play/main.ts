// One script serves the page and, started again from a Blob, its worker.
import type { Edition } from "../../formats/page/playable/data.js";
import { serve } from "./opponent.js";

export function run(edition: Edition): void {
  if (typeof document === "undefined") {
    // It listens before the script ends, as a message that finds no listener is lost.
    serve(edition);
    return;
  }
  const { src, text } = document.currentScript as HTMLScriptElement;
  const workerCode = src ? `importScripts(${JSON.stringify(src)})` : text;
  void import("./element.js").then(({ define }) => define({ ...edition, workerCode }));
}
