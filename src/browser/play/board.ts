// The board on the page: the player's renderer shows each move in turn, and the pointer goes to the game.
import { clamp, distance, type Point } from "../../base/geometry.js";
import { leastWithin } from "../../game/play-view.js";
import type { Playthrough } from "../../game/playthrough.js";
import type { Circle, Shape } from "../../picture/picture.js";
import { shapeAt } from "../../picture/sample.js";
import type { Cue } from "../../picture/timeline.js";
import { prefersReducedMotion } from "../animator.js";
import { createSvg, SvgRenderer } from "../svg-renderer.js";
import { BoardInput, type InputHost } from "./input.js";
import { type PagePicture, SIDE } from "./picture.js";

/** Moves that pile up go faster, by at most this factor. */
const MOST_HURRY = 1.6;

export interface BoardHost extends Omit<InputHost, "board" | "aim"> {
  /** `unit` is the size of a CSS pixel in the picture, where that is more than 1. */
  draw(line: Playthrough, unit: number, isAtRest: boolean): PagePicture;
  /** When a position has begun to show, and when the board has come to rest. */
  onShow(): void;
}

export class BoardView {
  /** It takes all input, so that a finger keeps its target while the layers in it are replaced. */
  readonly svg: SVGSVGElement;
  /** The position that shows, and those that are still to. */
  shown: { line: Playthrough; board: PagePicture } | undefined;
  private readonly queue: Playthrough[] = [];
  private frame: number | undefined;
  private cue: Cue = 0;
  private unit = 1;
  private isStale = false;
  private readonly position = createSvg({ tag: "g", attributes: { class: "position" } });
  private readonly input: BoardInput;

  constructor(private readonly host: BoardHost) {
    const attributes = { viewBox: `0 0 ${SIDE} ${SIDE}`, role: "img", part: "board", class: "board" };
    this.svg = createSvg({ tag: "svg", attributes }) as SVGSVGElement;
    this.input = new BoardInput(this.svg, {
      isOpen: () => host.isOpen(),
      onMove: (move) => host.onMove(move),
      onFault: (reason) => host.onFault(reason),
      board: () => this.shown?.board,
      aim: (at, reach) => (host.isOpen() && this.isMoving ? this.catchUp(at, reach) : at),
    });
    this.svg.append(this.input.under, this.position, this.input.over);
    this.svg.addEventListener("pointerup", () => this.redrawIfDue());
    new ResizeObserver(([{ contentRect }]) => this.fit(Math.min(contentRect.width, contentRect.height))).observe(
      this.svg,
    );
  }

  get isMoving(): boolean {
    return this.frame !== undefined;
  }

  /** A game that is one move longer than the last is animated, after those before it. Any other shows at once. */
  show(line: Playthrough): void {
    const last = this.queue.at(-1) ?? this.shown?.line;
    if (line === last) return;
    const follows = last?.moves.length === line.moves.length - 1 && last.states.at(-1) === line.states.at(-2);
    if (!follows || prefersReducedMotion() || document.hidden) this.jumpTo(line);
    else if (this.queue.push(line) === 1 && !this.isMoving) this.animateNext();
  }

  jumpTo(line: Playthrough): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.queue.length = 0;
    this.enter(line, true)(1);
    this.host.onShow();
  }

  /** Points out some legal moves, until the position changes. */
  mark(moves: readonly unknown[]): void {
    this.input.mark(moves);
  }

  /** Drops a move that is half made. */
  cancel(): void {
    this.input.cancel();
  }

  /** Draws the position again, as soon as that cuts short no animation and drops no move that is half made. */
  redraw(): void {
    this.isStale = true;
    this.redrawIfDue();
  }

  private redrawIfDue(): void {
    const { shown } = this;
    const isBusy = this.isMoving || this.input.isHeld || shown?.board.pointer?.shapes().length;
    if (shown && this.isStale && !isBusy) this.jumpTo(shown.line);
  }

  /** Text keeps its size on the screen, so a smaller board is drawn again. */
  private fit(side: number): void {
    const unit = side > 0 ? Math.max(1, Math.ceil((10 * SIDE) / side) / 10) : this.unit;
    if (unit === this.unit) return;
    this.unit = unit;
    this.redraw();
  }

  /** Gives the function that shows a share of the last move. */
  private enter(line: Playthrough, isAtRest = false): (share: number) => void {
    const board = this.host.draw(line, this.unit, isAtRest);
    const renderer = new SvgRenderer({ width: SIDE, height: SIDE, tracks: board.tracks });
    this.position.replaceChildren(renderer.svg);
    this.shown = { line, board };
    this.isStale = false;
    this.mark([]);
    this.cancel();
    return (share) => {
      this.cue = Math.max(0, line.moves.length - 1 + share);
      renderer.show(this.cue);
    };
  }

  private animateNext(): void {
    const line = this.queue.shift();
    this.frame = undefined;
    if (line) {
      const showShare = this.enter(line);
      const duration = (1000 * (this.shown?.board.seconds ?? 0)) / clamp(this.queue.length, 1, MOST_HURRY);
      let began: number | undefined;
      const step = (now: number): void => {
        began ??= now;
        const share = now - began >= duration ? 1 : (now - began) / duration;
        showShare(share);
        if (share < 1) this.frame = requestAnimationFrame(step);
        else this.animateNext();
      };
      showShare(0);
      this.frame = requestAnimationFrame(step);
    } else this.redrawIfDue();
    this.host.onShow();
  }

  /** Ends the moves that still play. A press on a node that was gliding goes along with that node. */
  private catchUp(at: Point, reach: number): Point {
    const nodesNow = (): Circle[] =>
      (this.shown?.board.tracks ?? [])
        .flatMap((track): Shape | [] => shapeAt(track, this.cue) ?? [])
        .filter((shape) => shape.kind === "circle");
    const node = leastWithin(nodesNow(), (node) => distance(at, node), reach);
    const line = this.queue.at(-1) ?? this.shown?.line;
    if (line) this.jumpTo(line);
    const later = node && nodesNow().find(({ id }) => id === node.id);
    return node && later ? { x: at.x + later.x - node.x, y: at.y + later.y - node.y } : at;
  }
}
