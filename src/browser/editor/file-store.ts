// The bytes of dropped files, in IndexedDB, as a font or a template is too large for localStorage. A key's bytes never
// change, so scenes and tabs may share them.

import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import { randomId } from "./store.js";

/** A younger file may be about to join a scene in another tab. In milliseconds. */
const GRACE = 60 * 60 * 1000;

export class FileStore {
  private readonly read = new Map<string, Uint8Array>();
  private readonly table: UseStore = createStore("gamereel", "files");
  /** The keys of the files that the browser refused to keep. They last as long as the page. */
  readonly refused = new Set<string>();

  /** Gives the file's key, which starts with the time. */
  async add(bytes: Uint8Array): Promise<string> {
    const key = `${Date.now()}-${randomId()}`;
    this.read.set(key, bytes);
    try {
      await set(key, bytes, this.table);
    } catch {
      this.refused.add(key);
    }
    return key;
  }

  /** The bytes for each name. A file that is lost is left out, and the pipeline then asks for it. */
  async load(files: Record<string, string>): Promise<Record<string, Uint8Array>> {
    const found: [string, Uint8Array][] = [];
    for (const [name, key] of Object.entries(files)) {
      const bytes = this.read.get(key) ?? (await this.stored(key));
      if (!bytes) continue;
      this.read.set(key, bytes);
      found.push([name, bytes]);
    }
    return Object.fromEntries(found);
  }

  /** Frees the room of the files that no scene uses. */
  async sweep(isUsed: (key: string) => boolean): Promise<void> {
    try {
      for (const key of await keys<string>(this.table)) {
        if (Number.parseInt(key, 10) < Date.now() - GRACE && !isUsed(key)) await del(key, this.table);
      }
    } catch {
      // Storage that is blocked holds nothing to free.
    }
  }

  private async stored(key: string): Promise<Uint8Array | undefined> {
    try {
      return await get(key, this.table);
    } catch {
      return undefined;
    }
  }
}
