// Hands a mouse, pen or finger to a board's pointer, and paints what that shows meanwhile.
import { InputError } from "../../base/errors.js";
import { centre, distance, type Point } from "../../base/geometry.js";
import type { PlayBoard } from "../../game/playable.js";
import { createSvg, SvgRenderer } from "../svg-renderer.js";

/** How far a press may miss, in CSS pixels. */
const REACH = { touch: 26, other: 18 };
/** The length of the axes by which the picture is measured. */
const AXIS = 500;

export interface InputHost {
  board(): Pick<PlayBoard, "marks" | "pointer"> | undefined;
  /** Whether the reader may move. */
  isOpen(): boolean;
  /** Brings the board to rest for a press, and gives the point that the press then means. */
  aim(at: Point, reach: number): Point;
  onMove(move: unknown): void;
  onFault(reason: string): void;
}

export class BoardInput {
  /** The marks that go under the position, and those that go over it. */
  readonly under = createSvg({ tag: "g", attributes: { class: "marks" } });
  readonly over = createSvg({ tag: "g", attributes: { class: "marks" } });
  /** Unseen dots at the origin and at the ends of the two axes. */
  private readonly corners = [
    [0, 0],
    [AXIS, 0],
    [0, AXIS],
  ].map(([x, y]) => createSvg({ tag: "circle", attributes: { cx: `${x}`, cy: `${y}`, r: "1", opacity: "0" } }));
  private marked: readonly unknown[] = [];
  private pointerId: number | undefined;

  constructor(
    private readonly svg: SVGSVGElement,
    private readonly host: InputHost,
  ) {
    svg.append(...this.corners);
    this.listen();
  }

  get isHeld(): boolean {
    return this.pointerId !== undefined;
  }

  /** Points out some legal moves. */
  mark(moves: readonly unknown[]): void {
    this.marked = moves;
    this.paint();
  }

  /** Drops a move that is half made. */
  cancel(): void {
    this.pointerId = undefined;
    this.host.board()?.pointer?.cancel();
    this.paint();
  }

  private paint(): void {
    const board = this.host.board();
    const held = board?.pointer?.shapes() ?? [];
    const shapes = held.length > 0 || this.marked.length === 0 ? held : (board?.marks(this.marked) ?? []);
    const { width, height } = this.svg.viewBox.baseVal;
    for (const group of [this.under, this.over]) {
      const own = shapes.filter(({ layer = 0 }) => layer < 0 === (group === this.under));
      const renderer = new SvgRenderer({ width, height, tracks: own.map((shape) => ({ shape })) });
      renderer.show(0);
      group.replaceChildren(renderer.svg);
    }
  }

  /** From the picture to the screen. It is measured, as WebKit's getScreenCTM leaves out CSS transforms. */
  private screenMatrix(): DOMMatrix {
    const [origin, right, down] = this.corners.map((dot) => centre(dot.getBoundingClientRect()));
    const axes = [right, down].flatMap(({ x, y }) => [(x - origin.x) / AXIS, (y - origin.y) / AXIS]);
    return new DOMMatrix([...axes, origin.x, origin.y]);
  }

  private listen(): void {
    const { svg, host } = this;
    const pointer = () => (host.isOpen() ? host.board()?.pointer : undefined);
    const placeOf = ({ clientX, clientY }: Pick<PointerEvent, "clientX" | "clientY">): Point => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.screenMatrix().inverse());
      return { x, y };
    };
    const reachOf = ({ pointerType }: PointerEvent): number => {
      const clientX = REACH[pointerType === "touch" ? "touch" : "other"];
      return distance(placeOf({ clientX, clientY: 0 }), placeOf({ clientX: 0, clientY: 0 }));
    };
    let isDragging = false;

    svg.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || this.pointerId !== undefined) return;
      const reach = reachOf(event);
      const at = host.aim(placeOf(event), reach);
      if (pointer()?.holds(at, reach)) {
        this.pointerId = event.pointerId;
        isDragging = pointer()?.drags?.(at, reach) ?? true;
        svg.setPointerCapture(event.pointerId);
        pointer()?.press(at, reach);
        this.paint();
      } else this.cancel();
    });
    // A finger that drags nothing scrolls the page.
    const holdPage = (event: Event) => this.pointerId !== undefined && isDragging && event.preventDefault();
    svg.addEventListener("touchstart", holdPage, { passive: false });
    svg.addEventListener("pointermove", (event) => {
      if (event.pointerId === this.pointerId) {
        const places = event.getCoalescedEvents?.() ?? [];
        for (const each of places.length > 0 ? places : [event]) pointer()?.drag(placeOf(each));
        this.paint();
      } else svg.classList.toggle("holds", pointer()?.holds(placeOf(event), reachOf(event)) ?? false);
    });
    svg.addEventListener("pointerup", (event) => {
      if (event.pointerId !== this.pointerId) return;
      this.pointerId = undefined;
      try {
        const move = pointer()?.release(placeOf(event));
        if (move !== undefined) host.onMove(move);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        host.onFault(error.message);
      }
      this.paint();
    });
    svg.addEventListener("pointercancel", (event) => event.pointerId === this.pointerId && this.cancel());
  }
}
