// The page as `preview` serves it: it follows one scene on disk.

import { stemOf } from "../../base/file-name.js";
import { readReel } from "../../formats/page/reel-data.js";
import { element, setText } from "../dom.js";
import type { DroppedFiles } from "../host.js";
import { Kept } from "../kept.js";
import { addStyles } from "./look.js";
import { complain } from "./notices.js";
import { OwnEdits } from "./own-edits.js";
import type { Page } from "./page.js";
import type { PreviewState } from "./preview-state.js";

export class Follower {
  private readonly status = element("span", { class: "status", role: "status" }, "Connecting");
  /** The latest from the server, and the last that was shown. */
  private state: PreviewState | undefined;
  private shown: PreviewState | undefined;
  private showing = Promise.resolve();
  private edits: OwnEdits | undefined;
  /** By address. The worker forgets all that it has drawn when it is given other bytes. */
  private fetched = new Map<string, Uint8Array>();

  constructor(private readonly page: Page) {
    page.naming.append(this.status);
  }

  listen(): void {
    const events = new EventSource("/events");
    events.onerror = () => this.showStatus("Stopped");
    events.onmessage = ({ data }) => {
      const state: PreviewState = JSON.parse(data);
      if (!this.state) this.begin(state);
      else if (state.id !== this.state.id) {
        // Another preview has taken this port.
        events.close();
        return location.reload();
      }
      this.state = state;
      this.showing = this.showing.then(() => this.show(state)).catch(complain);
    };
  }

  private begin({ id, source, kind }: PreviewState): void {
    const { page } = this;
    const { player } = page.result.stage;
    page.setName(stemOf(source));
    document.title = `${source} – gamereel`;
    page.naming.prepend(element("strong", { title: source }, source));
    player.removeAttribute("autoplay");
    player.setAttribute("page-keys", "");
    // The tab holds the place through a reload. An address could not, as browsers limit how often it may change.
    const place = new Kept<number>(["step", id]);
    player.setAttribute("start", `${place.read() ?? 0}`);
    player.addEventListener("step", () => place.write(player.step));
    if (kind === "script") {
      document.body.classList.add("script");
      player.setAttribute("descriptions", "");
      page.result.stage.edit(page.text).catch(complain);
    } else {
      page.tabs.add("Edit", page.editing);
      page.tabs.select(page.editing);
      this.edits = new OwnEdits(page, id);
    }
  }

  private async show(state: PreviewState): Promise<void> {
    if (state !== this.state) return;
    const addresses = state.drawing ? [state.drawing] : Object.values(state.files ?? {});
    // The server drops what is out of date, and then tells of what has replaced it.
    if (!(await this.fetchAll(addresses))) return;
    if (this.edits) await this.showText(state, this.edits);
    else this.showDrawing(state);
    this.shown = state;
    this.showStatus(state.working ? "Working" : state.problem ? "Error" : "Up to date");
  }

  private async fetchAll(addresses: readonly string[]): Promise<boolean> {
    const fetched = new Map<string, Uint8Array>();
    for (const address of addresses) {
      const bytes = this.fetched.get(address) ?? (await bytesAt(address));
      if (!bytes) return false;
      fetched.set(address, bytes);
    }
    this.fetched = fetched;
    return true;
  }

  private async showText(state: PreviewState, edits: OwnEdits): Promise<void> {
    const { page } = this;
    const addresses = Object.entries(state.files ?? {});
    const files = Object.fromEntries(addresses.map(([name, address]) => [name, this.fetched.get(address)]));
    page.files = Promise.resolve(files as DroppedFiles);
    if (!this.shown && state.problem && state.lastGood) {
      // A page that opens on a fault has no last good picture yet.
      edits.follow({ ...state, scene: state.lastGood });
      await page.refresh();
    }
    const before = page.text.text;
    edits.follow(state);
    const hasOtherFiles = JSON.stringify(state.files) !== JSON.stringify(this.shown?.files);
    if (hasOtherFiles && page.text.text === before) void page.refresh();
  }

  private showDrawing({ drawing, problem, warnings: messages }: PreviewState): void {
    const { result } = this.page;
    const warnings = messages.map((message) => ({ message }));
    const isNew = drawing && drawing !== this.shown?.drawing;
    const data = isNew ? readReel(new TextDecoder().decode(this.fetched.get(drawing))) : undefined;
    result.show({ data, problem: problem ? { message: problem } : undefined, warnings }, "");
  }

  private showStatus(words: string): void {
    setText(this.status, words);
    this.status.dataset.state = words;
  }
}

async function bytesAt(address: string): Promise<Uint8Array | undefined> {
  const response = await fetch(address).catch(() => undefined);
  return response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

addStyles(`
.banner button{margin-block:2px}
.naming strong{margin-left:6px;overflow:hidden;font-weight:500;text-overflow:ellipsis;white-space:nowrap}
.status{flex:none;color:var(--muted);font-size:13px}
.status::before{content:"";display:inline-block;width:8px;height:8px;margin:0 6px 0 4px;border-radius:50%;
  background:var(--edge)}
.status[data-state="Up to date"]::before{background:#2e9e5b}
.status[data-state=Error]::before{background:var(--wrong)}
.divider>.hint{flex:1;align-self:center;padding-left:10px}
/* A link to a preview would not open its scene. */
.top [aria-label="Share a link"],.script :is(.top>button,.downloads,.tabs,.panels){display:none}
.script .top{min-height:53px}
.script .editor{padding:0;grid-template:"bar" auto "view" minmax(0,1fr)/minmax(0,1fr)}
.script .banner{display:none}
.script .remarks{order:-1}
.script .remark p{font:13px/1.5 var(--mono)}
@media (min-width:861px){.script .screen{margin-bottom:60px}}
`);
