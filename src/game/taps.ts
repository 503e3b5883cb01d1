// Playing by tapping the shapes that a game's own view draws.

import { InputError } from "../base/errors.js";
import { distance, type Point } from "../base/geometry.js";
import { opponentOf } from "../base/players.js";
import type { Shape } from "../picture/picture.js";
import type { Track } from "../picture/timeline.js";
import { CLEARLY_NEARER, distanceToShape, halo, leastWithin, SLOP, viewFrames } from "./play-view.js";
import type { PlayBoard, PlayStage, Pointer } from "./playable.js";
import { lastTurn, type Playthrough } from "./playthrough.js";

/** The board of a game that has no `Playable`. A move is made by tapping the shapes that stand for it. */
export function viewBoard(line: Playthrough, stage: PlayStage): PlayBoard {
  const frames = viewFrames(line, stage);
  const shapes = frames.frame(1);
  const marked = markedMoves(line, shapes);
  const inPlay = new Set(marked.flatMap(({ parts }) => parts.flat()).map(({ id }) => id));
  return {
    ...frames,
    tracks: frames.tracks.map((track) => (inPlay.has(track.shape.id) ? plainToSee(track) : track)),
    marks: (moves) => {
      const texts = moves.map((move) => line.game.formatMove(lastTurn(line).state, move));
      const parts = marked.filter(({ text }) => texts.includes(text)).flatMap(({ parts }) => parts.flat());
      return [...new Set(parts)].map(halo);
    },
    pointer: marked.length > 0 ? new Taps(marked, shapes, line, stage) : undefined,
  };
}

/** A faint line is too pale for something that the reader has to find. */
export function plainToSee(track: Track): Track {
  const { shape } = track;
  if (shape.stroke !== "faint") return track;
  return { ...track, shape: { ...shape, stroke: "muted", opacity: 0.8, width: 0.6 * (shape.width ?? 1) } };
}

/** A move is made by tapping one shape of each of its parts, such as each of the two nodes that it joins. */
interface MarkedMove {
  move: unknown;
  text: string;
  parts: Shape[][];
}

/** By `data.play`. In a view without it, by the node, edge or nodes that a move's text names, if they tell all apart. */
function markedMoves(line: Playthrough, shapes: readonly Shape[]): MarkedMove[] {
  const { game } = line;
  const { state } = lastTurn(line);
  const legal = line.finished
    ? []
    : [...game.moves(state)].map((move) => ({ move, text: game.formatMove(state, move) }));
  const marked = (name: string, value: string): Shape[] => shapes.filter(({ data }) => data?.[name] === value);
  const by = (partsOf: (text: string) => Shape[][]): MarkedMove[] =>
    legal.map((move) => ({ ...move, parts: partsOf(move.text).filter((part) => part.length > 0) }));

  if (shapes.some(({ data }) => data?.play))
    return by((text) => [marked("play", text)]).filter(({ parts }) => parts[0]);
  for (const [name, prefix] of [
    ["node", ""],
    ["edge", ""],
    ["edgeName", "e"],
  ]) {
    const named = by((text) => [marked(name, prefix + text)]);
    if (named.every(({ parts }) => parts[0])) return named;
  }
  const byNodes = by((text) => [...new Set(text.match(/[\p{L}\p{N}_]+/gu))].map((word) => marked("node", word)));
  const names = byNodes.map(({ parts }) => parts.map(([shape]) => shape.id).sort());
  const areDistinct = new Set(names.map(String)).size === names.length;
  return areDistinct && names.every(({ length }) => length > 0 && length === names[0].length) ? byNodes : [];
}

/** A tap means the nearest thing, whether or not it may be played. */
class Taps implements Pointer {
  readonly help: string;
  /** Each is one thing, which its first shape stands for. */
  private readonly things: Shape[][];
  /** Where a move is an edge that is named by its ends: the nodes, of which two also pick it. */
  private readonly ends: Shape[];
  private chosen: Shape[] = [];
  private pressed: { shape?: Shape; at: Point; reach: number } | undefined;

  constructor(
    private readonly moves: readonly MarkedMove[],
    private readonly shown: readonly Shape[],
    private readonly line: Playthrough,
    private readonly stage: PlayStage,
  ) {
    const legal = [...new Map(moves.flatMap(({ parts }) => parts.map((part) => [part[0], part] as const))).values()];
    const kinds = new Set(legal.flat().map(({ kind }) => kind));
    const places = new Set(legal.flat().map(placeOf));
    const others = shown.filter((shape) => isThing(shape) && kinds.has(shape.kind) && !places.has(placeOf(shape)));
    this.things = [...others.map((shape) => [shape]), ...legal];
    const areEdges = moves.every(({ text, parts }) => parts[0][0].data?.edge === text);
    this.ends = areEdges ? shown.filter(({ data, kind }) => kind === "circle" && data?.node !== undefined) : [];
    this.help = `play.help.${this.ends.length > 0 ? "edge" : moves[0].parts.length > 1 ? "nodes" : "tap"}`;
  }

  holds(at: Point, reach: number): boolean {
    return this.near(at, reach).length > 0;
  }

  drags(at: Point, reach: number): boolean {
    return this.holds(at, reach) && this.isPart(this.near(at, reach)[0]);
  }

  press(at: Point, reach: number): void {
    const [shape, rival] = this.near(at, reach);
    this.pressed = { shape: rival ? undefined : shape, at, reach };
  }

  drag(): void {}

  /** A drag from one node to another counts as a tap on each. Any other drag is no move. */
  release(at: Point): unknown {
    const { pressed, chosen } = this;
    this.cancel();
    if (!pressed) return undefined;
    const { shape: first, reach } = pressed;
    const isTap = distance(at, pressed.at) <= SLOP * reach;
    if (!first && isTap) throw this.refusal("between");
    if (!first) return undefined;
    if (!this.isPart(first)) return isTap ? this.moveOf([first]) : undefined;

    const nodes = this.ends.length > 0 ? this.ends : this.things.map(([shape]) => shape);
    const last = isTap ? first : leastWithin(nodes, (node) => distanceToShape(at, node), reach);
    if (!last) throw this.refusal("noMove");
    if (first !== last) return this.moveOf([...new Set([...(this.ends.length > 0 ? [] : chosen), first, last])]);
    return this.moveOf(chosen.includes(first) ? chosen.filter((shape) => shape !== first) : [...chosen, first]);
  }

  cancel(): void {
    this.chosen = [];
    this.pressed = undefined;
  }

  shapes(): Shape[] {
    const next = this.chosen.length > 0 ? this.movesWith(this.chosen).flatMap(({ parts }) => parts.flat()) : [];
    const held = [...this.chosen, ...(this.pressed?.shape ? [this.pressed.shape] : [])];
    return [...new Set([...next, ...held])].map((shape) =>
      held.includes(shape) ? { ...halo(shape), stroke: "live" } : halo(shape),
    );
  }

  /** The move that these things make. While it needs more, they stay chosen. */
  private moveOf(things: Shape[]): unknown {
    const areEnds = this.ends.includes(things[0]);
    if (areEnds && things.length === 2) return this.moveOf([this.edgeBetween(things)]);
    const open = areEnds ? [] : this.movesWith(things);
    if (open.length === 0 && !areEnds) throw this.refusal(this.faultOf(things[things.length - 1]));
    const made = open.find(({ parts }) => parts.length === things.length);
    if (!made) this.chosen = things;
    return made?.move;
  }

  private edgeBetween(ends: readonly Shape[]): Shape {
    const [a, b] = ends.map(({ data }) => data?.node);
    const edge = this.shown.find(({ data }) => data?.edge === `${a}-${b}` || data?.edge === `${b}-${a}`);
    if (!edge) throw this.refusal("noMove");
    return edge;
  }

  private movesWith(things: readonly Shape[]): MarkedMove[] {
    return this.moves.filter(({ parts }) => things.every((shape) => parts.some(([first]) => first === shape)));
  }

  /** Whether a move needs another thing besides. */
  private isPart(shape: Shape): boolean {
    return this.ends.includes(shape) || this.moves[0].parts.length > 1;
  }

  private faultOf({ stroke, data }: Shape): string {
    if (stroke === "faint" || data?.removed) return "used";
    return stroke === opponentOf(lastTurn(this.line).mover) ? "theirs" : "noMove";
  }

  private refusal(fault: string): InputError {
    return new InputError(this.stage.words.say(`play.fault.${fault}`));
  }

  /** The nearest thing within reach, and any other line that is as near. Edges crowd round a node, so it comes first. */
  private near(at: Point, reach: number): Shape[] {
    const end = leastWithin(this.ends, (node) => distanceToShape(at, node), SLOP * reach);
    if (end) return [end];
    const gaps = this.things
      .map((shapes) => ({ shape: shapes[0], gap: Math.min(...shapes.map((shape) => distanceToShape(at, shape))) }))
      .filter(({ gap }) => gap <= reach)
      .reverse()
      .sort((a, b) => a.gap - b.gap);
    const isAsNear = (gap: number): boolean => !gaps[0].shape.fill && gap - gaps[0].gap < CLEARLY_NEARER * reach;
    return gaps.filter(({ gap }, index) => index === 0 || isAsNear(gap)).map(({ shape }) => shape);
  }
}

function isThing({ data = {} }: Shape): boolean {
  return (data.play ?? data.node ?? data.edge) !== undefined;
}

function placeOf(shape: Shape): string {
  return String("points" in shape ? shape.points : [shape.x, shape.y]);
}
