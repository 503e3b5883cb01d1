// The stage: the player, which keeps its place through edits.
import type { ReelData } from "../../formats/page/reel-data.js";
import { element } from "../dom.js";
import { LiveReel } from "./live-reel.js";

export class Stage {
  readonly player = new LiveReel();
  readonly element = element("section", { class: "stage", "aria-label": "Picture" }, this.player);
  private isAnother = true;

  /** The next picture is of another scene, so it shows from its start. */
  forgetPlace(): void {
    this.isAnother = true;
  }

  show(data: ReelData, _source?: string): void {
    if (this.isAnother) this.player.open(data);
    else this.player.revise(data);
    this.isAnother = false;
  }
}
