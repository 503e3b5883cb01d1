// The polytree game by pointer: drag an edge's end along a neighbouring edge, or tap the one and then the other.
import { InputError } from "../../base/errors.js";
import { between, distance, distanceToSegment, type Point, range, shareAlong } from "../../base/geometry.js";
import type { Words } from "../../base/language.js";
import type { Player } from "../../base/players.js";
import { CLEARLY_NEARER, halo, leastWithin, SLOP, viewFrames } from "../../game/play-view.js";
import type { Playable, Pointer } from "../../game/playable.js";
import { lastTurn } from "../../game/playthrough.js";
import type { Circle, Shape } from "../../picture/picture.js";
import { polyline } from "../../picture/shapes.js";
import { MOST_SOLVED_IN_A_PAGE } from "./notation.js";
import { type Edge, edgesOf, indexOfEdge, nodeCount, type Polytree, type Slide, slides } from "./rules.js";

/** An end that is let go before this share of its way falls back. */
const FAR_ENOUGH = 0.4;

export const playable: Playable<Polytree, Slide> = {
  mostDrawn: 30,
  mostSolved: MOST_SOLVED_IN_A_PAGE,
  board(line, stage) {
    const frames = viewFrames(line, stage);
    const { state, mover } = lastTurn(line);
    const shapes = frames.frame(1);
    const nodes = range(nodeCount(state)).map((node) => shapes.find(({ id }) => id === `node-${node}`) as Circle);
    const pointer = new Slides(state, nodes, mover, stage.words);
    return { ...frames, pointer, marks: (moves) => moves.slice(0, 1).flatMap((move) => pointer.sliding(move, 0.5)) };
  },
};

class Slides implements Pointer<Slide> {
  readonly help = "play.help.slide";
  private held: Edge | undefined;
  /** While the pointer is down. It has `moved` once it has left the place of the press. */
  private touch: { from: Point; at: Point; reach: number; moved: boolean; wasHeld?: Edge } | undefined;

  constructor(
    private readonly tree: Polytree,
    private readonly nodes: readonly Circle[],
    private readonly mover: Player,
    private readonly words: Words,
  ) {}

  holds(at: Point, reach: number): boolean {
    return this.edgesAt(at, reach).length > 0;
  }

  drags(at: Point, reach: number): boolean {
    const edges = this.edgesAt(at, reach);
    return edges.length === 1 && this.gap(at, edges[0]) <= SLOP * reach && this.slidesOf(edges[0]).length > 0;
  }

  press(at: Point, reach: number): void {
    const [edge, rival] = this.edgesAt(at, reach);
    this.touch = { from: at, at, reach, moved: false, wasHeld: this.held };
    this.held = rival ? undefined : edge;
  }

  drag(at: Point): void {
    const { touch } = this;
    if (touch) this.touch = { ...touch, at, moved: touch.moved || distance(at, touch.from) > SLOP * touch.reach };
  }

  release(at: Point): Slide | undefined {
    this.drag(at);
    const { touch, held } = this;
    this.cancel();
    if (!touch || !this.holds(touch.from, touch.reach)) return undefined;
    const { from, moved, wasHeld, reach } = touch;
    if (!moved && wasHeld) return held === wasHeld ? undefined : this.slideTo(wasHeld, from, reach);
    if (!held) throw this.refusal("between");
    if (this.slidesOf(held).length === 0) throw this.refusal("stuck");
    if (!moved) {
      this.held = held;
      return undefined;
    }
    const move = this.slideTo(held, at, reach);
    if (this.shareOf(move, at) < FAR_ENOUGH) throw this.refusal("short");
    return move;
  }

  cancel(): void {
    this.held = undefined;
    this.touch = undefined;
  }

  shapes(): Shape[] {
    const { touch } = this;
    const held = touch?.moved ? this.held : (touch?.wasHeld ?? this.held);
    if (!held) return [];
    const targets = this.slidesOf(held).flatMap((move) => {
      const { guide } = edgesOf(move);
      return [halo(this.line("guide", guide)), halo(this.nodes[guide.head])];
    });
    const meant = touch?.moved ? this.slidesTo(held, touch.at, touch.reach) : [];
    const nearest =
      touch?.moved && leastWithin(this.slidesOf(held), (move) => this.gap(touch.at, edgesOf(move).guide), Infinity);
    if (!nearest) return [...targets, this.line("held", held)];
    // The end lies on a guide only where letting go would mean that guide.
    const sliding =
      meant.length === 1 ? this.sliding(meant[0], this.shareOf(meant[0], touch.at)) : this.sliding(nearest, touch.at);
    return [...targets, ...sliding.slice(1)];
  }

  /** The guide, and the edge with its end part of the way along it or at a point. */
  sliding(move: Slide, place: number | Point): Shape[] {
    const { moving, guide } = edgesOf(move);
    const end = typeof place === "number" ? between(this.nodes[guide.tail], this.nodes[guide.head], place) : place;
    const fixed = this.nodes[move.end === "tail" ? moving.head : moving.tail];
    return [
      halo(this.line("guide", guide)),
      { ...this.line("held", moving), width: 3 },
      { id: "sliding", ...polyline([fixed, end]), stroke: this.mover, width: 3, dash: [6, 6] },
      { id: "end", kind: "circle", x: end.x, y: end.y, r: 7, fill: this.mover },
    ];
  }

  private line(id: string, { tail, head }: Edge): Shape {
    return { id, ...polyline([this.nodes[tail], this.nodes[head]]), layer: -1, stroke: this.mover, width: 7 };
  }

  private gap(at: Point, { tail, head }: Edge): number {
    return distanceToSegment(at, this.nodes[tail], this.nodes[head]);
  }

  /** The nearest edge within reach, whether or not it can be used, and any other that is as near. */
  private edgesAt(at: Point, reach: number): Edge[] {
    return nearestWithin(this.tree, (edge) => this.gap(at, edge), reach);
  }

  private guideOf(move: Slide): number {
    return indexOfEdge(this.tree, edgesOf(move).guide);
  }

  private slidesOf(edge: Edge): Slide[] {
    return [...slides(this.tree)].filter((move) => this.tree[indexOfEdge(this.tree, edgesOf(move).moving)] === edge);
  }

  /** The slides of an edge that a point may mean: by the guide that it is on, or else by the node that they reach. */
  private slidesTo(edge: Edge, at: Point, reach: number): Slide[] {
    const edges = this.edgesAt(at, reach);
    const nodes = nearestWithin(this.nodes, (node) => distance(at, node), SLOP * reach);
    const all = this.slidesOf(edge);
    const along = all.filter((move) => edges.includes(this.tree[this.guideOf(move)]));
    const arriving = all.filter((move) => nodes.includes(this.nodes[edgesOf(move).guide.head]));
    // All the edges of a node are as near as each other there, so a node that no slide reaches means none.
    const isAtNode = nodes.length > 0 && edges.length > 1;
    return along.length > 0 && !isAtNode ? along : arriving;
  }

  private slideTo(edge: Edge, at: Point, reach: number): Slide {
    const meant = this.slidesTo(edge, at, reach);
    if (meant.length !== 1) throw this.refusal(meant.length > 1 ? "between" : "noSlide");
    return meant[0];
  }

  /** How far along its guide a point is. */
  private shareOf(move: Slide, at: Point): number {
    const { tail, head } = edgesOf(move).guide;
    return shareAlong(at, this.nodes[tail], this.nodes[head]);
  }

  private refusal(fault: string): InputError {
    return new InputError(this.words.say(`play.fault.${fault}`));
  }
}

/** The nearest item within reach, and any other that is about as near. */
function nearestWithin<Item>(items: readonly Item[], gapOf: (item: Item) => number, reach: number): Item[] {
  const least = Math.min(...items.map(gapOf));
  return least > reach ? [] : items.filter((item) => gapOf(item) - least < CLEARLY_NEARER * reach);
}
