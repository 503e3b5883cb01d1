import type { ReelData } from "../../formats/page/reel-data.js";
import { GameReel } from "../element.js";
import { sameStep } from "./place.js";

/** In CSS pixels. */
const PHONE_WIDTH = 600;

/** A player whose data is replaced after each edit. */
export class LiveReel extends GameReel {
  /** The author must see what the files will show, unless they narrow the window to try a phone. */
  override keepsLayout(): boolean {
    return innerWidth > PHONE_WIDTH;
  }

  protected override async load(): Promise<void> {}

  /** Shows another scene, from its start. */
  open(data: ReelData): void {
    this.show(data);
  }

  /** Shows new data at the same place: the same move of the same shot, or the nearest that is left. */
  revise(data: ReelData): void {
    const earlier = this.view;
    this.show(data);
    if (!earlier) return;
    const { step, playing } = earlier.animator.head;
    this.view?.animator.act((head) => {
      head.jump(sameStep(earlier.data.timeline, step, data.timeline));
      head.playing = playing;
    });
  }
}

customElements.define("game-reel", LiveReel);
