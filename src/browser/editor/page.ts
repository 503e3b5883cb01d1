// The page round one scene. It does not know where the scene comes from: `Library` opens and keeps those of this browser.

import { element } from "../dom.js";
import type { DroppedFiles } from "../host.js";
import { downloadButtons } from "./download-buttons.js";
import { Engine } from "./engine.js";
import { addStyles, button, icon, iconButton } from "./look.js";
import { complain, notices } from "./notices.js";
import { Result } from "./result.js";
import { showLink } from "./share.js";
import { STYLES } from "./styles.js";
import { Tabs } from "./tabs.js";
import { SceneText } from "./text/scene-text.js";
import { handleUndoKeys } from "./text/undo-keys.js";

/** In milliseconds. After this long, the text is wanted more than the first picture. */
const LONG_SEARCH = 2000;

export class Page {
  readonly engine = new Engine();
  readonly text = new SceneText();
  readonly result = new Result(this.text, () => this.tabs.select(this.editing));
  readonly tabs = new Tabs((panel) => this.root.classList.toggle("browsing", panel.matches(".gallery")));
  private readonly form = element("div");
  /** Between the form and the text. */
  readonly divider = element("div", { class: "divider" });
  private readonly source = element("div", { class: "source" });
  readonly editing = element("section", { class: "editing" }, this.form, this.divider, this.source);
  /** In the bar: for the scene's name. */
  readonly naming = element("div", { class: "naming" });
  /** Under the bar: for what is wrong with the page as a whole. */
  readonly banner = element("p", { class: "banner", role: "alert" });
  /** Downloads are named after it. */
  name = "";
  files: Promise<DroppedFiles> = Promise.resolve({});

  private readonly root = element("main", { class: "editor" });
  private readonly undo = iconButton("undo", "Undo", () => this.text.undo());
  private readonly redo = iconButton("redo", "Redo", () => this.text.redo());
  private showing: AbortController | undefined;
  private tools: Promise<void> | undefined;

  constructor() {
    addStyles(STYLES);
    const heading = element("h1", {}, "game", element("span", {}, "reel"));
    const share = button(
      { class: "quiet", "aria-label": "Share a link", title: "Share a link" },
      () => showLink(this).catch(complain),
      icon("link"),
      element("span", { class: "wordy" }, "Share"),
    );
    const bar = element("header", { class: "top" }, heading, this.naming, this.undo, this.redo, share);
    bar.append(downloadButtons(this));
    const toggleForm = (): void => {
      this.form.hidden = !this.form.hidden;
      toggle.textContent = this.form.hidden ? "Show the form" : "Hide the form";
    };
    const toggle = button({ class: "quiet" }, toggleForm, "Hide the form");
    this.divider.append(toggle);
    // A download's notice follows its button, for the keyboard.
    this.root.append(bar, notices, this.banner, this.tabs.list, this.result.element, this.tabs.panels);
    document.body.append(this.root);

    this.text.onChange((cause) => {
      // A disabled button would drop the keyboard's focus.
      this.undo.ariaDisabled = `${!this.text.canUndo}`;
      this.redo.ariaDisabled = `${!this.text.canRedo}`;
      if (cause === "load") this.result.clear();
      void this.refresh(cause === "typing");
    });
    handleUndoKeys(this.text);
  }

  setName(name: string): void {
    this.name = name;
    document.title = `${name} – gamereel`;
  }

  /** Draws the scene as it stands. */
  async refresh(isTyping = false): Promise<void> {
    this.showing?.abort();
    this.showing = new AbortController();
    const { signal } = this.showing;
    const { text } = this.text;
    this.result.wait(() => this.stop());
    const files = await this.files;
    if (signal.aborted) return;
    let started: number | undefined;
    const onProgress = (): void => {
      started ??= performance.now();
      if (performance.now() - started > LONG_SEARCH) this.needTools();
    };
    const shown = await this.engine.show(text, files, { signal, onProgress });
    if (!shown) return;
    this.result.show(shown, text, isTyping);
    this.needTools();
  }

  private stop(): void {
    this.showing?.abort();
    this.result.show(
      { problem: { message: "the drawing was stopped. Change the scene to try again." }, warnings: [] },
      "",
    );
    this.needTools();
  }

  private needTools(): void {
    this.tools ??= this.loadTools().catch(complain);
  }

  /** The first picture does not wait for these. */
  private async loadTools(): Promise<void> {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const [{ sceneForm }, { textView }] = await Promise.all([import("./text/form.js"), import("./text/view.js")]);
    this.form.append(sceneForm(this.text, this));
    this.source.append(textView(this.text));
    await this.result.stage.edit(this.text, this.engine);
  }
}
