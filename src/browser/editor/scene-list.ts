// What shows the library: the open scene's name, whether it is kept, and the list of all.

import { bytesOf } from "../../base/bytes.js";
import { element, setText } from "../dom.js";
import { chooseFiles } from "./dropping.js";
import type { Library } from "./library.js";
import { button, icon, iconButton } from "./look.js";
import { complain, say, showDialog } from "./notices.js";
import { fileStem, saveFile } from "./save.js";
import { onSaveKey } from "./shortcuts.js";
import type { KeptScene } from "./store.js";
import { namesFile } from "./text/file-names.js";
import { SceneText } from "./text/scene-text.js";

const FAULTS = {
  full: "This browser's storage is full, so your latest work is not kept. Delete old scenes for good, or save it to a file.",
  blocked: "This browser does not let the page keep anything, so your work is lost when the page closes.",
  files: "This browser has refused to keep a file of this scene. Add it again next time, or save both together.",
};

export function showKeeping(library: Library): void {
  const { naming, banner } = library.page;
  const name = element("input", { "aria-label": "Name of the scene", title: "Name of the scene", maxlength: "100" });
  const status = element("span", { class: "hint" });
  const rescue = button({}, () => saveScene(library, library.scene), "Save to a file");
  naming.append(name, status);
  name.addEventListener("input", () => name.value.trim() && library.change({ name: name.value.trim() }));
  name.addEventListener("blur", () => (name.value = library.scene.name));
  name.addEventListener("keydown", ({ key }) => key === "Enter" && name.blur());
  let shownFault: Library["fault"];
  library.onChange(() => {
    const { scene, fault } = library;
    if (document.activeElement !== name) name.value = scene.name;
    setText(status, fault ? "Not kept" : scene.deleted ? "Deleted" : scene.revision ? "Kept in this browser" : "");
    if (fault !== shownFault) banner.replaceChildren(...(fault ? [FAULTS[fault], rescue] : []));
    shownFault = fault;
  });
  onSaveKey(() => rescue.click());
}

/** With the files that it names, if there are any, it is a zip. */
async function saveScene({ page, fileStore }: Library, scene: KeptScene): Promise<void> {
  const stem = fileStem(scene.name);
  const own = { name: `${stem}.yaml`, bytes: bytesOf(scene.text) };
  try {
    const text = new SceneText(scene.text);
    const named = Object.entries(scene.files).filter(([name]) => namesFile(text, name));
    if (named.length === 0) return saveFile(own);
    const files = await fileStore.load(Object.fromEntries(named));
    const ownName = Object.hasOwn(files, own.name) ? `${stem}.scene.yaml` : own.name;
    saveFile({ name: `${stem}.zip`, bytes: await page.engine.ask("packed", { ...files, [ownName]: own.bytes }) });
  } catch (error) {
    complain(error);
  }
}

export class SceneList {
  readonly element: HTMLElement;
  private readonly lists = element("div");
  private readonly heading = element("h2", { tabindex: "-1" }, "Your scenes");

  constructor(private readonly library: Library) {
    const lead = "They are kept in this browser only. Save one to a file to move it, or to keep it for good.";
    const copy = (): void => this.open(library.store.copy(library.scene, { deleted: false }));
    const actions = element(
      "div",
      { class: "row" },
      button({}, () => chooseFiles(library), icon("file"), "Open a file"),
      button({}, () => saveScene(library, library.scene), icon("download"), "Save to a file"),
      button({}, copy, icon("plus"), "Make a copy"),
    );
    this.element = element("section", {}, this.heading, element("p", { class: "lead" }, lead), actions, this.lists);
    library.onChange(() => this.element.hidden || this.update());
  }

  update(): void {
    const scenes = this.library.store.all();
    const kept = scenes.filter(({ deleted }) => !deleted).map((scene) => this.row(scene));
    const deleted = scenes.filter(({ deleted }) => deleted).map((scene) => this.deletedRow(scene));
    const hadFocus = this.lists.contains(document.activeElement);
    const empty = element("li", { class: "hint" }, "None yet. Change an example, and it is kept here.");
    this.lists.replaceChildren(element("ul", { class: "scenes" }, ...(kept.length > 0 ? kept : [empty])));
    if (deleted.length > 0) {
      const removal = button({}, () => this.confirmRemoval(), "Delete these for good");
      this.lists.append(element("h2", {}, "Deleted"), element("ul", { class: "scenes" }, ...deleted), removal);
    }
    if (hadFocus) this.heading.focus({ preventScroll: true });
  }

  private open(scene: KeptScene): void {
    const { library } = this;
    if (scene.id !== library.scene.id) library.open(scene);
    library.page.tabs.select(library.page.editing);
  }

  private row(scene: KeptScene): HTMLElement {
    const { library } = this;
    const { id, name } = scene;
    const when = new Date(scene.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const attributes = { class: "quiet", "aria-current": `${id === library.scene.id}` };
    const remove = (): void => {
      library.setDeleted(id, true);
      say(`“${name}” is deleted.`, this.restorer(scene));
    };
    return element(
      "li",
      {},
      button(attributes, () => this.open(scene), name, element("span", { class: "hint" }, when)),
      iconButton("download", `Save ${name} to a file`, () => saveScene(library, scene)),
      iconButton("trash", `Delete ${name}`, remove),
    );
  }

  private deletedRow(scene: KeptScene): HTMLElement {
    return element("li", {}, element("span", {}, scene.name), this.restorer(scene));
  }

  private restorer({ id, name }: KeptScene): HTMLElement {
    return button({ "aria-label": `Restore ${name}` }, () => this.library.setDeleted(id, false), "Restore");
  }

  private confirmRemoval(): void {
    const remove = (): void => {
      dialog.close();
      this.library.removeDeleted();
    };
    const choices = [
      button({ class: "primary" }, remove, "Delete for good"),
      button({}, () => dialog.close(), "Cancel"),
    ];
    const warning = element("p", {}, "The deleted scenes can then not be restored.");
    const dialog = showDialog("Delete for good?", warning, element("div", { class: "row" }, ...choices));
  }
}
