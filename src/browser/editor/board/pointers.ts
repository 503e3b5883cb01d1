// The board's tools as pointers, which give a gesture where a game's own gives a move.
import { centre, clamp, distance, inset, type Point, windingOf } from "../../../base/geometry.js";
import { distanceToShape, halo, leastWithin, SLOP } from "../../../game/play-view.js";
import type { PlayBoard, Pointer } from "../../../game/playable.js";
import { spineOf } from "../../../picture/outline.js";
import type { Shape } from "../../../picture/picture.js";
import { flattened, polyline } from "../../../picture/shapes.js";
import type { Drag } from "./places.js";
import type { Gesture, Position } from "./requests.js";
import type { ShownThing } from "./things.js";

/** A gesture on one of a shot's panels. */
export interface PanelGesture {
  panel: number;
  gesture: Gesture;
}

/** What one tool does on one board. */
export type ToolPointer = Omit<Pointer<Gesture>, "help">;

/** Passes each press to the panel that it is in, or is nearest to. */
export class PanelPointers implements Pointer<PanelGesture> {
  readonly help = "";
  private panel = 0;

  constructor(
    private readonly positions: readonly Position[],
    private readonly pointers: readonly (ToolPointer | undefined)[],
  ) {}

  holds(at: Point, reach: number): boolean {
    return this.pointers[this.panelAt(at)]?.holds(at, reach) ?? false;
  }

  drags(at: Point, reach: number): boolean {
    return this.pointers[this.panelAt(at)]?.drags?.(at, reach) ?? true;
  }

  press(at: Point, reach: number): void {
    if (this.panelAt(at) !== this.panel) this.cancel();
    this.panel = this.panelAt(at);
    this.pointers[this.panel]?.press(at, reach);
  }

  drag(at: Point): void {
    this.pointers[this.panel]?.drag(at);
  }

  release(at: Point): PanelGesture | undefined {
    const gesture = this.pointers[this.panel]?.release(at);
    return gesture && { panel: this.panel, gesture };
  }

  cancel(): void {
    this.pointers[this.panel]?.cancel();
  }

  shapes(): Shape[] {
    return this.pointers[this.panel]?.shapes() ?? [];
  }

  private panelAt(at: Point): number {
    const gaps = this.positions.map(({ box }) => distance(at, centre(box)));
    return gaps.indexOf(Math.min(...gaps));
  }
}

/** The game's own pointer. */
export function playing({ pointer, strokeOf }: PlayBoard): ToolPointer | undefined {
  return (
    pointer && {
      holds: (at, reach) => pointer.holds(at, reach),
      drags: (at, reach) => pointer.drags?.(at, reach) ?? true,
      press: (at, reach) => pointer.press(at, reach),
      drag: (at) => pointer.drag(at),
      cancel: () => pointer.cancel(),
      shapes: () => pointer.shapes(),
      release(at) {
        const move = pointer.release(at);
        return move === undefined ? undefined : { play: { move, stroke: strokeOf?.(move) } };
      },
    }
  );
}

export class Dragging implements ToolPointer {
  private held: { node: number; from: Point; at: Point; reach: number } | undefined;

  constructor(private readonly position: Position) {}

  holds(at: Point, reach: number): boolean {
    return this.nodeAt(at, reach) >= 0;
  }

  press(at: Point, reach: number): void {
    this.held = { node: this.nodeAt(at, reach), from: at, at, reach };
  }

  drag(at: Point): void {
    if (this.held) this.held.at = at;
  }

  release(at: Point): Gesture | undefined {
    this.drag(at);
    const { held, dragged } = this;
    this.cancel();
    return held && dragged && distance(at, held.from) > (SLOP * held.reach) / 3 ? { drag: dragged } : undefined;
  }

  cancel(): void {
    this.held = undefined;
  }

  shapes(): Shape[] {
    return this.dragged ? ghostOf(this.position, this.dragged) : [];
  }

  private get dragged(): Drag | undefined {
    const { held } = this;
    return held && shifted(this.position, held.node, { x: held.at.x - held.from.x, y: held.at.y - held.from.y });
  }

  private nodeAt(at: Point, reach: number): number {
    const { nodes } = this.position;
    const node = leastWithin(nodes, ({ shape }) => distanceToShape(at, shape), reach);
    return node ? nodes.indexOf(node) : -1;
  }
}

function radiusOf({ nodes }: Position, node: number): number {
  const { shape } = nodes[node];
  return shape.kind === "circle" ? shape.r : 12;
}

/** A node that is moved by so much, as far as its board reaches. */
export function shifted(position: Position, node: number, by: Point): Drag {
  const { x, y, width, height } = inset(position.box, radiusOf(position, node) + 3);
  const { at } = position.nodes[node];
  const within = (value: number, shift: number, least: number, most: number): number =>
    clamp(value + shift, Math.min(least, value), Math.max(most, value));
  return { node, to: { x: within(at.x, by.x, x, x + width), y: within(at.y, by.y, y, y + height) } };
}

/** Where a node would stand, with its straight edges. */
export function ghostOf(position: Position, { node, to }: Drag): Shape[] {
  const { at, shape } = position.nodes[node];
  const neighbours = position.things.flatMap(({ kind, shape: edge }) => {
    const ends = kind === "edge" && "points" in edge ? flattened(spineOf(edge))[0] : [];
    return ends.length === 2 && ends.some((end) => distance(end, at) < 1)
      ? ends.filter((end) => distance(end, at) >= 1)
      : [];
  });
  return [
    halo(shape),
    ...neighbours.map((end, index): Shape => {
      return { id: `edge-${index}`, ...polyline([end, to]), stroke: "first", width: 2, dash: [5, 5] };
    }),
    { id: "node", kind: "circle", ...to, r: radiusOf(position, node), fill: "first", opacity: 0.7 },
  ];
}

export class Highlighting implements ToolPointer {
  private pressed: { thing?: ShownThing; at: Point; reach: number } | undefined;

  constructor(private readonly position: Position) {}

  holds(at: Point, reach: number): boolean {
    return this.thingAt(at, reach) !== undefined;
  }

  drags(): boolean {
    return false;
  }

  press(at: Point, reach: number): void {
    this.pressed = { thing: this.thingAt(at, reach), at, reach };
  }

  drag(): void {}

  release(at: Point): Gesture | undefined {
    const { pressed } = this;
    this.cancel();
    return pressed?.thing && distance(at, pressed.at) <= SLOP * pressed.reach
      ? { highlight: pressed.thing }
      : undefined;
  }

  cancel(): void {
    this.pressed = undefined;
  }

  shapes(): Shape[] {
    return this.pressed?.thing ? [halo(this.pressed.thing.shape)] : [];
  }

  /** Edges crowd round a node, and regions round an edge, so the smaller comes first. */
  private thingAt(at: Point, reach: number): ShownThing | undefined {
    const all = (kind: string): ShownThing[] => this.position.things.filter((thing) => thing.kind === kind);
    const nearest = (kind: string, share: number): ShownThing | undefined =>
      leastWithin(all(kind), ({ shape }) => distanceToShape(at, shape), share * reach);
    const isInside = ({ shape }: ShownThing): boolean =>
      shape.kind === "path" && flattened(shape).filter((ring) => windingOf(ring, at) !== 0).length % 2 === 1;
    return nearest("node", 0.3) ?? nearest("edge", 0.5) ?? nearest("node", 0.8) ?? all("region").find(isInside);
  }
}
