import type { ReelData } from "../../formats/page/reel-data.js";
import { GameReel } from "../element.js";
import { sameStep } from "./same-step.js";

/** In CSS pixels. */
const PHONE_WIDTH = 600;

/** A player whose data is replaced after each edit. */
export class LiveReel extends GameReel {
  /** What lies under and over the picture, through every change of data. */
  private layers: SVGElement[] = [];

  /** The author must see what the files will show, unless they narrow the window to try a phone. */
  override keepsLayout(): boolean {
    return innerWidth > PHONE_WIDTH || !this.view?.data.narrow || this.layers.length > 0;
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

  /** Plays the one move that leads to a step. */
  arriveAt(step: number): void {
    this.step = step - 1;
    this.view?.animator.go(step);
  }

  /** Each has the picture's size. One with a negative z-index lies under it. */
  setLayers(layers: SVGElement[]): void {
    for (const layer of this.layers) layer.remove();
    this.layers = layers;
    this.view?.fit();
    this.placeLayers();
  }

  protected override show(data: ReelData): void {
    super.show(data);
    this.placeLayers();
  }

  private placeLayers(): void {
    if (!this.view) return;
    const { picture, data } = this.view;
    Object.assign(picture.style, { position: "relative", isolation: "isolate" });
    for (const layer of this.layers)
      layer.setAttribute("viewBox", `0 0 ${data.timeline.width} ${data.timeline.height}`);
    picture.append(...this.layers);
  }
}

customElements.define("game-reel", LiveReel);
