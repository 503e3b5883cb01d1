// Turns a stroke, or taps on two ends, into a move.
import { InputError } from "../../../base/errors.js";
import { between, centre, clamp, distance, type Point, range } from "../../../base/geometry.js";
import type { Player } from "../../../base/players.js";
import { halo, leastWithin, SLOP } from "../../../game/play-view.js";
import type { PlayStage, Pointer } from "../../../game/playable.js";
import { lastTurn, type Playthrough } from "../../../game/playthrough.js";
import type { Path, Shape } from "../../../picture/picture.js";
import { type Outline, polyline } from "../../../picture/shapes.js";
import { type Curve, cornersAt, regionOf } from "../map.js";
import { curveStyle, type Sizes } from "../marks.js";
import type { CurveGame } from "./curve-game.js";
import { scaleOf } from "./forwards.js";
import { Pen } from "./pen.js";
import { route } from "./route.js";
import { isSameCorner, type PlanePosition, type Polyline, readStroke, roomAt, type Sheet } from "./sheet.js";

/** In pixels of the page: a stroke that ends this far from a spot's rim still snaps to it. */
const SNAP = 18;

export class CurvePointer<State extends PlanePosition, Move extends object> implements Pointer<Move> {
  readonly help: string;
  private pen: Pen | undefined;
  /** Until it has wandered, a press may be a tap. */
  private tap: { at: Point; reach: number } | undefined;
  private chosen: number | undefined;
  /** The ways to join two tapped ends. The first is on show. */
  private offer: { end: number; moves: Move[]; line: Polyline } | undefined;
  private readonly state: State;
  private readonly mover: Player;
  /** Where a stroke may be begun or ended, if only to be told why not: the spots, or the tips of free arms. */
  private readonly ends: number[];
  private readonly scale: number;
  private readonly radius: number;

  /** The stroke of each move that is drawn goes into `strokes`. */
  constructor(
    private readonly rules: CurveGame<State, Move>,
    private readonly line: Playthrough<State, Move>,
    private readonly sheet: Sheet,
    private readonly sizes: Sizes,
    private readonly stage: PlayStage,
    private readonly strokes: WeakMap<object, Polyline>,
  ) {
    this.help = `play.help.${rules.phrases}`;
    ({ state: this.state, mover: this.mover } = lastTurn(line));
    this.ends = range(sheet.places.length).slice(sheet.skeleton.crosses ? sheet.skeleton.spots : 0);
    this.scale = scaleOf(sheet, stage.box);
    this.radius = sheet.skeleton.crosses ? sizes.bead : sizes.radius;
  }

  holds(at: Point, reach: number): boolean {
    return this.drags(at, reach) || this.toOffer(at) <= reach;
  }

  drags(at: Point, reach: number): boolean {
    return this.endAt(at, reach) !== undefined;
  }

  press(at: Point, reach: number): void {
    const start = this.endAt(at, reach);
    const { sheet, scale, radius } = this;
    const berth = sheet.skeleton.crosses ? 1 : clamp(radius / 2, 1, 6);
    this.tap = { at, reach };
    this.pen = start === undefined ? undefined : new Pen(sheet, start, this.ends, berth, (radius + SNAP) / scale);
  }

  drag(at: Point): void {
    if (this.tap && distance(at, this.tap.at) > SLOP * this.tap.reach) this.tap = undefined;
    const { x, y } = centre(this.stage.box);
    this.pen?.moveTo({ x: (at.x - x) / this.scale, y: (y - at.y) / this.scale });
  }

  release(at: Point): Move | undefined {
    this.drag(at);
    const { pen, tap, chosen, offer } = this;
    const toOffer = this.toOffer(at);
    this.cancel();
    if (tap && offer) {
      const toEnd = pen ? distance(at, this.placeOf(pen.start)) - this.radius : Infinity;
      if (toOffer <= tap.reach && toOffer < toEnd) return offer.moves[0];
      if (pen?.start === offer.end) return this.offerNext(offer.end, offer.moves);
    }
    if (!pen) return undefined;
    if (this.lives(pen.start) === 0) throw this.refusal("dead");
    if (!tap) return this.drawnBy(pen);
    if (chosen === undefined) this.chosen = pen.start;
    else this.offerBetween(chosen, pen.start);
    return undefined;
  }

  cancel(): void {
    this.pen = undefined;
    this.tap = undefined;
    this.chosen = undefined;
    this.offer = undefined;
  }

  /** A dashed curve that would make a move. */
  proposal(move: Move, line = this.routeOf(move)): Shape[] {
    const curve = this.stroke(line);
    return [halo(curve), { ...curve, width: 3, dash: [5, 7] }];
  }

  shapes(): Shape[] {
    const { pen, offer, chosen } = this;
    const ring = (vertex: number): Shape => ({
      id: `end-${vertex}`,
      kind: "circle",
      ...this.placeOf(vertex),
      r: this.radius,
    });
    const picked = (vertex: number): Shape => ({ ...ring(vertex), stroke: this.mover, width: 4 });
    if (offer && (!pen || this.tap)) return [...this.proposal(offer.moves[0], offer.line), picked(offer.end)];
    const start = pen?.start ?? chosen;
    if (start === undefined) return [];
    const targets = this.targets(start);
    const halos = targets.map((vertex) => halo(ring(vertex)));
    if (!pen) return [...halos, picked(start)];

    const { line, end, crossing } = pen.stroke;
    const shapes = [...halos, this.stroke(line.slice(0, crossing?.after))];
    if (!crossing) return end !== undefined && targets.includes(end) ? [...shapes, picked(end)] : shapes;
    const { x, y } = this.toStage(crossing.at);
    const points = [x - 7, y - 7, x + 7, y + 7, x - 7, y + 7, x + 7, y - 7];
    const cross = { id: "crossing", kind: "path", commands: "MLML", points } as const;
    return [
      ...shapes,
      { ...this.stroke(line.slice(crossing.after - 1)), id: "beyond", stroke: "muted", width: 2, dash: [2, 6] },
      { ...cross, id: "crossing-rim", stroke: "background", width: 8 },
      { ...cross, stroke: "wrong", width: 4, data: { crossing: "" } },
    ];
  }

  private drawnBy({ start, stroke: { line, end, crossing } }: Pen): Move | undefined {
    const { rules, sheet } = this;
    if (crossing) throw this.refusal("crossing");
    // A stroke that was dragged back to its start.
    if (end === undefined && line.length < 4) return undefined;
    if (end === undefined) throw this.refusal(`${rules.phrases}End`);
    if (this.lives(end) === 0) throw this.refusal("dead");
    if (end === start && this.lives(end) < 2) throw this.refusal(`${rules.phrases}Loop`);

    // The rules list each curve in one direction. A loop is best read with its inside on its left.
    const readings = [line, line.toReversed()].flatMap((stroke) => {
      const curve = readStroke(sheet, stroke);
      const move = curve && this.moveFor(curve);
      return curve && move ? [{ stroke, move, inside: curve.inside }] : [];
    });
    const { stroke, move, inside } = readings.find(({ inside }) => inside === "left") ?? readings[0];
    const made = (inside && rules.enclosing?.(move, inside)) ?? move;
    this.strokes.set(made, stroke);
    return made;
  }

  private offerBetween(start: number, end: number): void {
    // A second tap lets go of an end that can take no loop.
    if (start === end && this.lives(end) < 2) return;
    const moves = [...this.line.game.moves(this.state)].filter((move) => {
      const { from, to } = this.rules.curveOf(this.sheet, move);
      return (from.vertex === start && to.vertex === end) || (from.vertex === end && to.vertex === start);
    });
    if (moves.length === 0) throw this.refusal("crossing");
    this.offer = { end, moves, line: this.routeOf(moves[0]) };
  }

  /** Where there is no other way, the tap takes the one on show. */
  private offerNext(end: number, [shown, ...others]: Move[]): Move | undefined {
    if (others.length === 0) return shown;
    this.offer = { end, moves: [...others, shown], line: this.routeOf(others[0]) };
    return undefined;
  }

  private toOffer(at: Point): number {
    return this.offer ? roomAt(at, [], [this.offer.line.map((point) => this.toStage(point))]) : Infinity;
  }

  private routeOf(move: Move): Polyline {
    const { rules, sheet } = this;
    return visible(route(sheet, rules.curveOf(sheet, move), rules.insideOf?.(move)), sheet.unit);
  }

  /** A curve that the player to move is drawing, or might. */
  private stroke(line: Polyline): Path {
    const style = curveStyle(this.stage.look, this.sizes.pen, this.mover, true);
    return { id: "stroke", kind: "path", ...rounded(line.map((point) => this.toStage(point))), ...style };
  }

  private toStage(point: Point): Point {
    const { x, y } = centre(this.stage.box);
    return { x: x + point.x * this.scale, y: y - point.y * this.scale };
  }

  private placeOf(vertex: number): Point {
    return this.toStage(this.sheet.places[vertex]);
  }

  private refusal(key: string): InputError {
    return new InputError(this.stage.words.say(`play.fault.${key}`));
  }

  private endAt(at: Point, reach: number): number | undefined {
    return leastWithin(this.ends, (vertex) => distance(this.placeOf(vertex), at), reach);
  }

  private lives(vertex: number): number {
    return this.rules.livesAt(this.state, this.sheet, vertex);
  }

  /** Where a curve from this vertex could end. */
  private targets(start: number): number[] {
    const { map } = this.sheet.skeleton;
    const regionsAt = (vertex: number): number[] => cornersAt(map, vertex).map((corner) => regionOf(map, corner));
    const canEnd = (vertex: number): boolean => this.lives(start) > 0 && this.lives(vertex) > Number(vertex === start);
    return this.ends.filter(
      (vertex) => canEnd(vertex) && regionsAt(vertex).some((region) => regionsAt(start).includes(region)),
    );
  }

  private moveFor({ from, to, left }: Curve): Move | undefined {
    return [...this.line.game.moves(this.state)].find((move) => {
      const curve = this.rules.curveOf(this.sheet, move);
      return isSameCorner(curve.from, from) && isSameCorner(curve.to, to) && String(curve.left) === String(left);
    });
  }
}

/** A loop round nothing is routed so small that its spot would hide it. */
function visible(line: Polyline, unit: number): Polyline {
  const reach = Math.max(...line.map((point) => distance(line[0], point)));
  const scale = line[0] === line.at(-1) ? Math.max(1, (0.6 * unit) / reach) : 1;
  return line.map((point) => between(line[0], point, scale));
}

/** A smooth curve between a line's ends. It keeps within the corners that it cuts, from one midpoint to the next. */
function rounded(line: Polyline): Outline {
  if (line.length < 3) return polyline(line);
  const knots = [
    line[0],
    ...line.slice(1, -2).map((point, index) => between(point, line[index + 2], 0.5)),
    ...line.slice(-1),
  ];
  const spans = knots.slice(1).flatMap((to, index) => {
    const corner = line[index + 1];
    return [between(knots[index], corner, 2 / 3), between(to, corner, 2 / 3), to];
  });
  return { commands: `M${"C".repeat(knots.length - 1)}`, points: [line[0], ...spans].flatMap(({ x, y }) => [x, y]) };
}
