import { readReel } from "../formats/page/reel-data.js";
import { setText } from "./dom.js";
import { LiveReel } from "./editor/live-reel.js";

/** What the preview page shows. The server sends it whole, on connection and at every change. */
export interface PreviewState {
  /** The scene, as it was named on the command line. */
  source: string;
  working: boolean;
  /** Names the last data that was good, at /reel.json. Absent until there is some. */
  revision?: string;
  problem?: string;
  warnings: string[];
}

const [status, problem, warnings] = ["status", "problem", "warnings"].map(
  (id) => document.getElementById(id) as HTMLElement,
);
const player = new LiveReel();
for (const name of ["descriptions", "page-keys"]) player.setAttribute(name, "");
// The tab holds the place through a reload. An address could not, as browsers limit how often it may change.
const source = document.querySelector("h1")?.textContent ?? "";
player.setAttribute("start", sessionStorage.getItem(source) ?? "0");
player.addEventListener("step", () => sessionStorage.setItem(source, `${player.step}`));
problem.after(player);

function showStatus(words: string): void {
  status.textContent = words;
  status.className = words.toLowerCase().replace(/ /g, "-");
}

let revision: string | undefined;
const events = new EventSource("/events");
events.onerror = () => showStatus("Stopped");
events.onmessage = async ({ data }) => {
  const state: PreviewState = JSON.parse(data);
  // Another preview has taken this port.
  if (state.source !== source) return location.replace("/");
  showStatus(state.working ? "Working" : state.problem ? "Error" : "Up to date");
  setText(problem, state.problem ?? "");
  setText(warnings, state.warnings.join("\n"));
  if (!state.revision || state.revision === revision) return;
  revision = state.revision;
  const text = await (await fetch("/reel.json")).text();
  if (state.revision !== revision) return;
  const reel = readReel(text);
  document.body.style.setProperty("--aspect", `${reel.timeline.width / reel.timeline.height}`);
  player.revise(reel);
};
