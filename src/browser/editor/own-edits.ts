// A preview's text, which is the file's until it is edited in the page. The server writes nothing, so those edits are
// the user's to save, and no change on disk replaces them.

import { bytesOf } from "../../base/bytes.js";
import { element, setText } from "../dom.js";
import { Kept } from "../kept.js";
import { button } from "./look.js";
import { copyable, say, showDialog } from "./notices.js";
import type { Page } from "./page.js";
import { isJson, type PreviewState } from "./preview-state.js";
import { saveFile } from "./save.js";
import { onSaveKey } from "./shortcuts.js";
import { yamlOf } from "./text/scene-text.js";

/** `base` is the text on disk that the edits began from. */
interface Draft {
  base: string;
  text: string;
}

export class OwnEdits {
  private state: PreviewState | undefined;
  private onDisk: string | undefined;
  private base: string | undefined;
  private readonly draft: Kept<Draft | null>;
  private readonly hint = element("p", { class: "hint" });
  private warning = "";

  constructor(
    private readonly page: Page,
    id: string,
  ) {
    this.draft = new Kept(["edits", id]);
    page.divider.prepend(this.hint);
    page.text.onChange(() => this.changed());
    addEventListener("beforeunload", (event) => this.exist && event.preventDefault());
    onSaveKey(() => this.save());
  }

  private get exist(): boolean {
    return this.base !== undefined && !this.isText(this.base);
  }

  follow(state: PreviewState): void {
    this.state = state;
    const { scene } = state;
    const onDisk = scene && ("text" in scene ? scene.text : yamlOf(scene.fields));
    this.onDisk = onDisk;
    if (onDisk !== undefined && this.base === undefined) this.open(onDisk);
    else if (onDisk !== undefined && onDisk !== this.base && (!this.exist || this.isText(onDisk))) this.take();
    this.changed();
  }

  /** A text editor may add a line break at the end. */
  private isText(text: string): boolean {
    return this.page.text.text.trimEnd() === text.trimEnd();
  }

  private open(onDisk: string): void {
    const draft = this.draft.read();
    this.base = draft?.base ?? onDisk;
    this.page.text.load(draft?.text ?? onDisk);
    if (this.isText(onDisk)) this.take();
  }

  /** Shows the text on disk, as a step that can be undone. */
  private take(): void {
    this.base = this.onDisk ?? "";
    this.page.text.replace(this.base);
  }

  private changed(): void {
    const { state, base } = this;
    if (!state) return;
    const flags = state.flags.length > 0 ? ` The command's flags beat the text: ${state.flags.join(", ")}.` : "";
    setText(this.hint, hintFor(state) + flags);
    this.warn([state.unreadable, this.exist && unsavedWarning(state, this.onDisk !== base)].filter(Boolean).join(" "));
    if (base !== undefined) this.draft.write(this.exist ? { base, text: this.page.text.text } : null);
  }

  private warn(words: string): void {
    // A screen reader would say the same again.
    if (words === this.warning) return;
    this.warning = words;
    const copy = (): unknown => showDialog("Copy the text", copyable("The scene", this.page.text.text, "Copy"));
    const discard = (): void => {
      this.take();
      this.changed();
      say("Your edits are set aside. Undo brings them back.");
    };
    const actions = [
      button({}, () => this.save(), "Save to a file"),
      button({}, copy, "Copy the text"),
      button({}, discard, "Discard my edits"),
    ];
    this.page.banner.replaceChildren(...(words ? [words] : []), ...(this.exist ? actions : []));
  }

  private save(): void {
    const { text } = this.page.text;
    const [own = ".yaml"] = /\.(yml|jsonc?)$/i.exec(this.state?.source ?? "") ?? [];
    // What is typed into JSON may leave only YAML.
    const ending = /json/i.test(own) && !isJson(text) ? ".yaml" : own;
    saveFile({ name: this.page.name + ending, bytes: bytesOf(text) });
  }
}

function hintFor({ kind, scene }: PreviewState): string {
  if (kind === "game") return "Edits here are in no file until you save them.";
  if (scene && "fields" in scene) return "The file is shown as YAML. Edits here do not change it.";
  return "Edits here do not change the file.";
}

function unsavedWarning({ source, kind }: PreviewState, hasChanged: boolean): string {
  if (kind === "game") return "Your edits are only in this page.";
  if (!hasChanged) return `Your edits are only in this page: the preview never writes to ${source}.`;
  return `${source} has changed on disk, but the page still shows your edits, which are not in it.`;
}
