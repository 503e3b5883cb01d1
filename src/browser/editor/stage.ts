// The stage: the player, which keeps its place through edits, with the board's tools and a talk's strip of shots.
import type { ReelData } from "../../formats/page/reel-data.js";
import { BAR_HEIGHT } from "../../formats/page/styles.js";
import { element } from "../dom.js";
import type { Engine } from "./engine.js";
import { LiveReel } from "./live-reel.js";
import { addStyles } from "./look.js";
import type { SceneText } from "./text/scene-text.js";

/** The player's data, and the text that it was made from. */
export interface ScenePicture {
  data: ReelData;
  source: string;
}

export class Stage {
  readonly player = new LiveReel();
  readonly element = element(
    "section",
    { class: "stage", "aria-label": "Picture" },
    element("div", { class: "screen" }, this.player),
  );
  private picture: ScenePicture | undefined;
  private followers: { show(picture: ScenePicture): void }[] = [];

  /** The next picture is of another scene, so it shows from its start. */
  forgetPlace(): void {
    this.picture = undefined;
  }

  show(data: ReelData, source: string): void {
    this.element.style.setProperty("--aspect", `${data.timeline.width / data.timeline.height}`);
    if (this.picture) this.player.revise(data);
    else this.player.open(data);
    this.picture = { data, source };
    for (const follower of this.followers) follower.show(this.picture);
  }

  /** Loads the strip of shots and, with an engine, the tools that write the scene. */
  async edit(text: SceneText, engine?: Engine): Promise<void> {
    const [{ Tools }, { Strip }] = await Promise.all([import("./board/tools.js"), import("./board/strip.js")]);
    const parts = [...(engine ? [new Tools(this.player, text, engine)] : []), new Strip(this.player, text)];
    this.element.append(...parts.map((part) => part.element));
    this.followers = parts;
    if (this.picture) for (const part of parts) part.show(this.picture);
  }
}

addStyles(`
.stage{display:flex;flex-direction:column;gap:10px;min-width:0}
.screen game-reel{max-width:none}
@media (min-width:861px){
  .stage{min-height:100%;height:100%}
  .screen{flex:1;display:grid;place-items:center;min-height:calc(470px / var(--aspect,1.33) + ${BAR_HEIGHT}px);container-type:size}
  .screen game-reel{width:clamp(min(470px,100%),(100cqh - ${BAR_HEIGHT}px) * var(--aspect),100%)}
}
`);
