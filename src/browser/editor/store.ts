// The scenes that this browser keeps. Each is one entry of localStorage, which is written before a keystroke's event
// ends, so a tab may close at any time. An entry is a stored format.

import { isTable } from "../../base/values.js";

const PREFIX = "gamereel.scene.";
const VERSION = 1;

export interface KeptScene {
  id: string;
  name: string;
  text: string;
  /** For each dropped file's name, its key in the file store. */
  files: Record<string, string>;
  /** In milliseconds since 1970. */
  changed: number;
  /** Names this state of the scene. */
  revision: string;
  /** The revision that this one was made from. */
  parent?: string;
  deleted?: boolean;
}

export type Change = Partial<Pick<KeptScene, "name" | "text" | "files" | "deleted">>;

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export class Store {
  /** What the browser refused to keep. It lasts as long as the page. */
  private readonly refused = new Map<string, KeptScene>();
  private refusal: "full" | "blocked" = "blocked";

  /** Why some work is not kept, if any is not. */
  get fault(): "full" | "blocked" | undefined {
    return this.refused.size > 0 ? this.refusal : undefined;
  }

  /** The latest first. */
  all(): KeptScene[] {
    const ids = new Set([...entries().keys(), ...this.refused.keys()]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.changed - a.changed);
  }

  get(id: string): KeptScene | undefined {
    return this.refused.get(id) ?? stored(id);
  }

  /** Keeps a scene with a change, and gives its new revision. */
  put(scene: KeptScene, change: Change = {}): KeptScene {
    // What was refused never reached other tabs, so it is no revision to them.
    const parent = this.refused.has(scene.id) ? scene.parent : scene.revision;
    const next = { ...scene, ...change, changed: Date.now(), revision: randomId(), parent };
    this.refused.set(next.id, next);
    this.flush();
    return next;
  }

  /** For good. */
  remove(id: string): void {
    this.refused.delete(id);
    if (stored(id)) localStorage.removeItem(PREFIX + id);
    this.flush();
  }

  /** Whether another tab has changed the scene since `scene` was read. */
  isStale(scene: KeptScene): boolean {
    const revision = stored(scene.id)?.revision;
    return revision !== undefined && revision !== (this.refused.has(scene.id) ? scene.parent : scene.revision);
  }

  /** `name`, with a number if another scene has it. */
  freeName(name: string): string {
    const taken = new Set(this.all().map((scene) => scene.name));
    const stem = name.replace(/ \(\d+\)$/, "");
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${stem} (${number})`;
    return free;
  }

  /** The same work as a scene of its own. */
  copy(scene: KeptScene, change: Change = {}): KeptScene {
    const name = this.freeName(change.name ?? scene.name);
    return this.put({ ...scene, id: randomId() }, { ...change, name });
  }

  /** Whether any entry, even one of a later version, names a file. */
  uses(fileKey: string): boolean {
    return [...entries().values()].some((entry) => entry.includes(fileKey));
  }

  /** Calls back when another tab writes or removes a scene. */
  watch(onWrite: (scene: KeptScene | undefined) => void): void {
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(PREFIX)) onWrite(readEntry(key.slice(PREFIX.length), newValue));
    });
  }

  private flush(): void {
    for (const scene of [...this.refused.values()]) {
      // While it waited for room, another tab may have written its entry.
      const { id, ...entry } = this.isStale(scene) ? { ...scene, id: randomId() } : scene;
      try {
        localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...entry }));
        this.refused.delete(scene.id);
      } catch (error) {
        this.refusal = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      }
    }
  }
}

// Where storage is blocked, even reading it throws.
function entries(): Map<string, string> {
  try {
    const own = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return new Map(own.map(([key, entry]) => [key.slice(PREFIX.length), entry]));
  } catch {
    return new Map();
  }
}

function stored(id: string): KeptScene | undefined {
  try {
    return readEntry(id, localStorage.getItem(PREFIX + id));
  } catch {
    return undefined;
  }
}

/** An entry that is damaged, or of a later version, is left as it is. */
function readEntry(id: string, entry: string | null): KeptScene | undefined {
  try {
    const { version, ...scene } = JSON.parse(entry ?? "");
    const isWhole = typeof scene.text === "string" && typeof scene.name === "string" && isTable(scene.files);
    return version === VERSION && isWhole ? { ...scene, id } : undefined;
  } catch {
    return undefined;
  }
}
