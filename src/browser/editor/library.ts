// Which scene the page shows, and the keeping of each change to it. An example or a link is kept from its first edit,
// as a scene of its own, so opening one replaces nothing.

import { isTable } from "../../base/values.js";
import { FileStore } from "./file-store.js";
import { textOfHash } from "./link.js";
import { complain, say } from "./notices.js";
import type { Page } from "./page.js";
import { type Change, type KeptScene, randomId, Store } from "./store.js";

export function newScene(name: string, text: string): KeptScene {
  return { id: randomId(), name, text, files: {}, changed: Date.now(), revision: "" };
}

export class Library {
  readonly store = new Store();
  readonly fileStore = new FileStore();
  /** The open one. Until it is first kept, it has no revision. */
  scene = newScene("", "");
  /** Whether this tab made the open revision, and so must see that no other tab writes over it. */
  private isAuthor = false;
  private isFollowing = false;
  private readonly listeners: (() => void)[] = [];

  constructor(readonly page: Page) {
    page.text.onChange((cause) => {
      if (cause === "load" || this.isFollowing) return;
      this.change({ text: page.text.text });
      this.nameAfterGame().catch(complain);
    });
    this.store.watch((scene) => {
      if (scene?.id === this.scene.id) this.follow(scene);
      this.changed();
    });
    addEventListener("beforeunload", (event) => this.fault && event.preventDefault());
    void this.fileStore.sweep((key) => this.store.uses(key));
  }

  /** Why some work would be lost with the page, if any would. */
  get fault(): "full" | "blocked" | "files" | undefined {
    const lacksFile = Object.values(this.scene.files).some((key) => this.fileStore.refused.has(key));
    return this.store.fault ?? (lacksFile ? "files" : undefined);
  }

  /** Calls back when another scene opens, or any changes. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Opens the address's link, or else the scene that this tab had before a reload. False if there is neither. */
  async openAddress(): Promise<boolean> {
    const { hash } = location;
    if (!hash) {
      const { id, unkept } = isTable(history.state) ? history.state : ({} as Record<string, unknown>);
      const scene = this.store.get(String(id)) ?? (unkept as KeptScene | undefined);
      if (scene) this.open(scene);
      return scene !== undefined;
    }
    try {
      const text = await textOfHash(hash);
      if (hash === location.hash) this.show(newScene("Shared scene", text));
      return true;
    } catch (error) {
      complain(error);
      this.remember();
      return false;
    }
  }

  open(scene: KeptScene): void {
    this.show(scene);
    this.remember();
  }

  /** Changes the open scene, and keeps it. */
  change(change: Change): void {
    const { scene, store } = this;
    const kept = { deleted: false, ...change };
    if (!scene.revision) this.keep(store.copy(scene, kept));
    else if (store.isStale(scene)) this.branch(kept);
    else this.keep(store.put(scene, kept));
    if (change.files) this.loadFiles();
  }

  setDeleted(id: string, deleted: boolean): void {
    const scene = this.store.get(id);
    if (id === this.scene.id && !this.store.isStale(this.scene)) this.change({ deleted });
    else if (scene) this.store.put(scene, { deleted });
    this.changed();
  }

  removeDeleted(): void {
    for (const { id, deleted } of this.store.all()) if (deleted) this.store.remove(id);
    this.changed();
  }

  /** As `open`, but a reload forgets it until it is edited. */
  show(scene: KeptScene): void {
    this.scene = scene;
    this.isAuthor = false;
    this.page.files = this.fileStore.load(scene.files);
    this.page.text.load(scene.text);
    this.changed();
  }

  /** Downloads are named after the scene, so one that has the name of a game's example follows its game. */
  private async nameAfterGame(): Promise<void> {
    const { GAME_EXAMPLES } = await import("./examples.js");
    const named = GAME_EXAMPLES.find(({ name }) => name === this.scene.name.replace(/ \(\d+\)$/, ""));
    const game = `game: ${this.page.text.valueAt(["game"])}`;
    const played = GAME_EXAMPLES.find(({ text }) => text.split("\n").includes(game));
    if (named && played && named !== played) this.change({ name: this.store.freeName(played.name) });
  }

  private keep(scene: KeptScene): void {
    const isAnother = scene.id !== this.scene.id;
    this.scene = scene;
    this.isAuthor = true;
    if (isAnother) this.remember();
    this.changed();
  }

  /** Takes in what another tab made of this tab's revision. If it was made of an earlier one, both are kept. */
  private follow(theirs: KeptScene): void {
    if (this.isAuthor && theirs.parent !== this.scene.revision) {
      this.branch();
      return;
    }
    const hasOtherFiles = JSON.stringify(theirs.files) !== JSON.stringify(this.scene.files);
    this.scene = theirs;
    this.isAuthor = false;
    this.isFollowing = true;
    this.page.text.replace(theirs.text);
    this.isFollowing = false;
    if (hasOtherFiles) this.loadFiles();
  }

  private branch(change?: Change): void {
    const { name } = this.scene;
    this.keep(this.store.copy(this.scene, change));
    say(`Another tab has changed “${name}” too. Both versions are kept, and this one is “${this.scene.name}”.`);
  }

  private loadFiles(): void {
    this.page.files = this.fileStore.load(this.scene.files);
    void this.page.refresh();
  }

  /** Each tab has its own history, which outlasts a reload. A link leaves the address, as it would soon be out of date. */
  private remember(): void {
    const { id, revision, name } = this.scene;
    const state = revision ? { id } : name ? { unkept: this.scene } : null;
    history.replaceState(state, "", location.href.replace(/#.*/s, ""));
  }

  private changed(): void {
    this.page.setName(this.scene.name);
    for (const listener of this.listeners) listener();
  }
}
