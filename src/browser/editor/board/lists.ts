// The keyboard's way to what the pointer does: a list of one board's nodes to drag, or things to highlight.
import type { Point } from "../../../base/geometry.js";
import { capitalised } from "../../../base/wording.js";
import { halo } from "../../../game/play-view.js";
import type { Shape } from "../../../picture/picture.js";
import { element } from "../../dom.js";
import { button } from "../look.js";
import { ghostOf, shifted } from "./pointers.js";
import type { Gesture, Position } from "./requests.js";

/** In pixels of the picture. */
const NUDGES: Record<string, Point> = {
  ArrowLeft: { x: -10, y: 0 },
  ArrowRight: { x: 10, y: 0 },
  ArrowUp: { x: 0, y: -10 },
  ArrowDown: { x: 0, y: 10 },
};

export class ThingList {
  readonly details: HTMLDetailsElement;
  private readonly summary = element("summary");
  private readonly buttons = element("div", { class: "moves" });

  /** `onLook` points something out on the board, or with no shapes, stops. */
  constructor(
    private readonly onGesture: (gesture: Gesture) => void,
    private readonly onLook: (shapes: Shape[]) => void,
  ) {
    this.details = element("details", {}, this.summary, this.buttons);
  }

  showThings({ things }: Position): void {
    const buttons = things.map((thing) => {
      const toggle = (): void => this.onGesture({ highlight: thing });
      const own = button({ "aria-pressed": `${thing.isLit}` }, toggle, `${capitalised(thing.kind)} ${thing.name}`);
      own.onfocus = () => this.onLook(own.matches(":focus-visible") ? [{ ...halo(thing.shape), stroke: "live" }] : []);
      return own;
    });
    this.replace("List of things", buttons);
  }

  showNodes(position: Position): void {
    const buttons = position.nodes.map(({ name, at }, node) => {
      let drag = { node, to: at };
      const own = button({}, () => drag.to !== at && this.onGesture({ drag }), `Node ${name}`);
      own.onfocus = () => {
        drag = { node, to: at };
        this.onLook(ghostOf(position, drag));
      };
      own.onkeydown = (event) => {
        const nudge = NUDGES[event.key];
        if (!nudge) return;
        event.preventDefault();
        drag = shifted(position, node, { x: drag.to.x + nudge.x - at.x, y: drag.to.y + nudge.y - at.y });
        this.onLook(ghostOf(position, drag));
      };
      return own;
    });
    this.replace("List of nodes: use the arrow keys, then Enter", buttons);
  }

  /** The focus stays at its place in the list. */
  private replace(title: string, buttons: HTMLButtonElement[]): void {
    const focused = [...this.buttons.children].indexOf(document.activeElement as Element);
    for (const own of buttons) own.onblur = () => this.onLook([]);
    this.summary.textContent = title;
    this.buttons.replaceChildren(...buttons);
    buttons[focused]?.focus({ preventScroll: true });
  }
}
