// What `<game-reel>` and `<game-play>` share: the loading of their data.

import { messageOf } from "../base/errors.js";
import { element } from "./dom.js";

/** Its children, such as a still, show until it has its data, and where scripts are off. */
export abstract class DataElement extends HTMLElement {
  protected readonly root = this.attachShadow({ mode: "open" });
  /** Counts loads, so that a slow one cannot overwrite a later one. */
  protected loads = 0;
  /** Of its data file's name. */
  protected abstract readonly ending: string;

  constructor(styles: CSSStyleSheet) {
    super();
    this.root.adoptedStyleSheets = [styles];
    this.root.append(element("slot"));
  }

  /** Shows the data, or throws why it cannot. */
  protected abstract read(text: string): void | Promise<void>;

  /** Stops what it shows, as the data has a problem. */
  protected abstract fail(problem: string): void;

  protected async load(): Promise<void> {
    const load = ++this.loads;
    try {
      const text = await dataText(this);
      if (load !== this.loads) return;
      if (text === undefined) throw new Error(`it has no data. Give it src="NAME${this.ending}".`);
      await this.read(text);
      this.dispatchEvent(new Event("load"));
    } catch (error) {
      if (load !== this.loads) return;
      const message = `Cannot play ${this.getAttribute("src") || "this game"}: ${messageOf(error)}`;
      this.fail(messageOf(error));
      this.root.replaceChildren(element("slot"), element("p", { class: "problem", role: "alert" }, message));
      this.dispatchEvent(new ErrorEvent("error", { message }));
    }
  }
}

/** The text of an element's data: the file that `src` names, or else the JSON script inside it, if any. */
async function dataText(host: Element): Promise<string | undefined> {
  const src = host.getAttribute("src");
  if (src) return fetched(src);
  // A script in the head runs before the element's children are parsed.
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
  }
  return host.querySelector('script[type="application/json"]')?.textContent ?? undefined;
}

async function fetched(src: string): Promise<string> {
  const url = new URL(src, document.baseURI);
  if (url.protocol === "file:") {
    throw new Error("browsers read no data files from a disk. Serve this folder, or render a page with -o NAME.html.");
  }
  const response = await fetch(url).catch(() => {
    throw new Error(
      `it did not load.${url.origin === location.origin ? "" : " Its server must allow this site (CORS)."}`,
    );
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}. Check the address in src.`);
  return response.text();
}
