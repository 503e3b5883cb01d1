// The dropped files that the text names, and a button for more.

import { element } from "../dom.js";
import { chooseFiles } from "./dropping.js";
import type { Library } from "./library.js";
import { button, icon, iconButton } from "./look.js";
import { complain } from "./notices.js";
import { namesFile, pathsNaming } from "./text/file-names.js";

/** Taking a file away only edits the text, so it can be undone. */
export function attachedFiles(library: Library): HTMLElement {
  const { text } = library.page;
  const chips = element("span", { style: "display:contents" });
  const add = button({ class: "quiet" }, () => chooseFiles(library), icon("plus"), "Add a graph, font or template");
  const chip = (name: string): HTMLElement => {
    const stopUsing = (): void => {
      add.focus();
      try {
        text.edit(pathsNaming(name, text.valueAt([])).map((path) => ({ remove: path })));
      } catch (error) {
        complain(error);
      }
    };
    return element("span", { class: "file" }, name, iconButton("close", `Stop using ${name}`, stopUsing));
  };
  library.onChange(() => {
    if (text.fault) return;
    const used = Object.keys(library.scene.files).filter((name) => namesFile(text, name));
    chips.replaceChildren(...used.map(chip));
  });
  return element("div", { class: "attached" }, add, chips);
}
