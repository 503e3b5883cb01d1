// What a drag or a stroke writes: `places`, `bounds` and `curves` that keep all else where it stands.
import { log2 } from "../../../base/elementary.js";
import { boxRound, centre, clamp, distance, lerp, type Point, placedIn } from "../../../base/geometry.js";
import { isTable } from "../../../base/values.js";
import type { Ink } from "../../../game/playable.js";
import { placesInOrder } from "../../../layout/board.js";
import type { Played } from "../../../solve/play.js";
import type { EditedBoard } from "./board.js";
import { carried } from "./carry.js";
import type { Run, Script } from "./script.js";
import { nodesOf } from "./things.js";

export interface Drag {
  /** The node's index, and where it is let go, in pixels. */
  node: number;
  to: Point;
}

/** From the picture's pixels to the units of `places`. A scene with none takes pixels, from the board's lower left. */
class Units {
  /** In order. They are absent where the picture does not show what their units are. */
  readonly given: readonly Point[] | undefined;
  private readonly origin: Point;
  /** Pixels to a unit. */
  private readonly scale: number;

  /** `shown` are the nodes, in pixels. */
  constructor(board: EditedBoard, shown: readonly Point[]) {
    const { box } = board.options;
    const { bounds } = board.fields;
    const places = board.board.played.setup.drawing?.places ?? placesInOrder(board.board) ?? [];
    const [own, pixels] = places.length === 1 && bounds ? [bounds, placedIn(bounds, box)] : [places, shown];
    if (own.length < 2) {
      this.scale = 1;
      this.origin = { x: box.x, y: box.y + box.height };
      return;
    }
    const from = boxRound(own);
    const to = boxRound(pixels);
    this.given = places;
    this.scale = (to.width + to.height) / (from.width + from.height);
    this.origin = { x: centre(to).x - centre(from).x * this.scale, y: centre(to).y + centre(from).y * this.scale };
  }

  /** To a pixel, or with `finer` digits more. */
  of({ x, y }: Point, finer = 0): Point {
    const digits = clamp(Math.ceil(log2(this.scale) / log2(10) - 0.01) + finer, 0, 100);
    const rounded = (pixels: number): number => Number((pixels / this.scale).toFixed(digits)) + 0;
    return { x: rounded(x - this.origin.x), y: rounded(this.origin.y - y) };
  }
}

/** In pixels: an end of a curve that is this near a spot is on it. */
const ON_SPOT = 2;

/** With `isWhole`, the curves of the moves that follow are written too, and otherwise they are routed afresh. */
export async function dragNode(
  board: EditedBoard,
  script: Script,
  { node, to }: Drag,
  isWhole: boolean,
): Promise<void> {
  const { line, move } = board.step;
  board.checkHasPosition();
  const nodes = nodesOf(board).map(({ at }) => at);
  const ink = await board.inkOf(line, move);
  const starts = ink?.places ?? nodes;
  const units = new Units(board, starts);
  const bend = (curve: Point[]): Point[] => pulled(curve, nodes[node], to);
  const dragged = ink && {
    places: starts.map((place, index) => (index === node ? to : place)),
    curves: ink.curves.map(bend),
  };
  const last = isWhole ? await board.inkOf(line, line.moves.length) : undefined;
  const later = dragged && last ? carried(last, dragged, board.options.box) : [];
  const held = ink ? await holdCurves(board, script, units, bend, later) : [];
  writePlaces(board, units, starts, node < starts.length ? { node, to } : undefined);
  writeBounds(board, units, [to, ...held]);
}

/** Gives the move that follows the step on show its curve, unless it has one. The move is on `line`. */
export async function drawMove(board: EditedBoard, script: Script, line: Played, stroke: Point[]): Promise<void> {
  const { line: shown, move } = board.step;
  if (!line.branch && script.ending && move >= script.ending.from) script.writeEnding();
  const run = script.runsTo(line, move + 1).at(-1) as Run;
  if (run.from + run.curves.length > move) return;
  const { places } = (await board.inkOf(shown, move)) as Ink;
  const units = new Units(board, places);
  const held = await holdCurves(board, script, units, (curve) => curve);
  script.setCurves(run, [...run.curves, stroke.map((point) => units.of(point))]);
  writePlaces(board, units, places);
  writeBounds(board, units, [...stroke, ...held]);
}

/** A game that is laid out as a whole would be drawn otherwise after each move that is added. */
export async function holdDrawing(board: EditedBoard, script: Script): Promise<void> {
  const { line, move } = board.step;
  const { places, bounds } = board.fields;
  const ink = await board.inkOf(line, move);
  if (!ink || line.branch || (places && (bounds || move === 0))) return;
  const units = new Units(board, ink.places);
  const held = await holdCurves(board, script, units, (curve) => curve);
  writePlaces(board, units, ink.places);
  writeBounds(board, units, held);
}

/**
 * Writes down the curves on show that the text lacks, the `later` ones that follow them, and all those that `bend`
 * changes, on any line. Gives the points that it wrote, in pixels.
 */
async function holdCurves(
  board: EditedBoard,
  script: Script,
  units: Units,
  bend: (curve: Point[]) => Point[],
  later: readonly Point[][] = [],
): Promise<Point[]> {
  const { line, move } = board.step;
  const end = move + later.length;
  if (!line.branch && script.ending && end > script.ending.from) script.writeEnding();
  const leading = script.runsTo(line, end);
  const written: Point[] = [];
  for (const run of script.runs) {
    const given = run.from + run.curves.length;
    const lacks = leading.includes(run) && given < Math.min(run.to, end);
    if (!lacks && run.curves.length === 0) continue;
    const ink = (await (lacks ? board.inkOf(line, Math.max(move, given)) : board.inkOf(run.line, given))) as Ink;
    const curves = lacks ? [...ink.curves, ...later.slice(ink.curves.length - move)] : ink.curves;
    const own = curves.slice(run.from, run.to).map((shown, index) => {
      const bent = later.includes(shown) ? shown : bend(shown);
      if (bent === shown && units.given && run.curves[index]) return run.curves[index];
      written.push(...bent);
      return bent.map((point) => units.of(point));
    });
    if (own.some((curve, index) => curve !== run.curves[index])) script.setCurves(run, own);
  }
  return written;
}

/** A curve whose spot at `from` goes to `to`. It keeps its direction at each spot, so no two curves change sides. */
function pulled(curve: Point[], from: Point, to: Point): Point[] {
  const middle = curve.length >> 1;
  const [start, spot, end] = [0, middle, 2 * middle].map((index) => Number(distance(curve[index], from) < ON_SPOT));
  if (start + spot + end === 0) return curve;
  return curve.map(({ x, y }, index) => {
    const away = Math.abs(index - middle) / middle;
    const pull = lerp(spot, index < middle ? start : end, away * away * (3 - 2 * away));
    return { x: x + pull * (to.x - from.x), y: y + pull * (to.y - from.y) };
  });
}

/** Places that are given keep their form and their numbers, but for the one that is dragged. */
function writePlaces(board: EditedBoard, units: Units, shown: readonly Point[], drag?: Drag): void {
  const pairAt = (point: Point): number[] => pairOf(units.of(point, 1));
  const { given } = units;
  if (!given) {
    const pairs = shown.map((point, node) => pairAt(node === drag?.node ? drag.to : point));
    board.set("places", pairs);
    return;
  }
  if (!drag) return;
  const { places = [] } = board.fields;
  const written = board.written("places");
  const index = places.findIndex((place) => distance(place, given[drag.node]) === 0);
  const list = Array.isArray(written) && written.length === places.length ? written : places.map(pairOf);
  const to = pairAt(drag.to);
  board.set("places", isTable(written) ? { ...written, [String(places[index].name)]: to } : list.with(index, to));
}

/** The whole board, unless the scene's own bounds hold the points that are new. */
function writeBounds(board: EditedBoard, units: Units, points: readonly Point[]): void {
  const { bounds } = board.fields;
  const sizeOf = (some: readonly Point[]): number => boxRound(some).width + boxRound(some).height;
  if (bounds && units.given && sizeOf([...bounds, ...points.map((point) => units.of(point))]) === sizeOf(bounds))
    return;
  const { x, y, width, height } = board.options.box;
  const corners = [
    { x, y: y + height },
    { x: x + width, y },
  ];
  board.set(
    "bounds",
    corners.map((corner) => pairOf(units.of(corner, 1))),
  );
}

function pairOf({ x, y }: Point): number[] {
  return [x, y];
}
