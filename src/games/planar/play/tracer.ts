// Traces a figure's curves onto a sheet one by one, and finds the move that each draws.
import { cos } from "../../../base/elementary.js";
import { prefixError } from "../../../base/errors.js";
import { bearing, distance, distanceToSegment, type Point, range, towards } from "../../../base/geometry.js";
import { quoted } from "../../../base/wording.js";
import type { Notation } from "../../../game/notation.js";
import { placeOfMove } from "../../../game/opening.js";
import type { Rules } from "../../../game/rules.js";
import { ARM } from "../layout/skeleton.js";
import type { CurveGame } from "./curve-game.js";
import { CurveFault, type Figure } from "./figure.js";
import { meeting } from "./pen.js";
import {
  inkedAt,
  type PlanePosition,
  type Polyline,
  readStroke,
  type Sheet,
  segmentsOf,
  sheetWith,
  tipsAt,
  unitFor,
} from "./sheet.js";

/** In pixels of the sheet: a curve that comes this near a spot runs into it. */
const BERTH = 2.5;
const QUARTER = Math.PI / 2;

export type Written<State, Move> = Pick<Rules<State, Move>, "start" | "play"> &
  Required<Pick<Notation<State, Move>, "formatMove" | "readMoves">>;

export class Tracer<State extends PlanePosition, Move extends object> {
  readonly sheets: Sheet[];
  readonly moves: Move[] = [];
  private readonly arm: number;

  constructor(
    private readonly rules: CurveGame<State, Move>,
    private readonly game: Written<State, Move>,
    private readonly figure: Figure,
    private state: State,
  ) {
    const unit = unitFor(Math.max(figure.leastGap(), 2 * BERTH), state.arms !== undefined);
    this.sheets = [sheetWith(state, figure.centres.slice(0, state.map.starts), unit, figure.half)];
    this.arm = ARM * unit;
  }

  /** Inks the next curve, which must be a move that `text` may mean. Returns the move, written in full. */
  trace(text: string | undefined): string {
    const { rules, game, figure, state, sheet, curve } = this;
    const drawn: string[] = [];
    // The text says which arm is which on a cross that no curve has left yet, so each way round is tried.
    for (const turns of range(state.arms && text !== undefined ? 16 : 1)) {
      const line = state.arms ? this.betweenArms([turns % 4, turns >> 2]) : figure.smoothed(figure.knots[curve]);
      if (turns === 0) this.check(line);
      for (const { stroke, move } of movesDrawnBy(rules, state, sheet, line)) {
        drawn.push(game.formatMove(state, move));
        if (text !== undefined && !this.fits(text, move)) continue;
        this.state = game.play(state, move);
        const middle = stroke.indexOf(figure.centres[state.map.rotations.length]);
        this.sheets.push(inkedAt(sheet, stroke, middle, this.arm, this.state));
        this.moves.push(move);
        return drawn[drawn.length - 1];
      }
    }
    const [from, to] = figure.ends[curve].map((spot) => figure.written(figure.centres[spot]));
    throw this.fault(`is ${quoted(text ?? "")} in moves, but its curve, from ${from} to ${to}, draws ${drawn[0]}.`);
  }

  private get curve(): number {
    return this.moves.length;
  }

  private get sheet(): Sheet {
    return this.sheets[this.curve];
  }

  private fault(message: string): CurveFault {
    return new CurveFault(this.curve, message);
  }

  private fits(text: string, move: Move): boolean {
    try {
      return this.rules.fits(this.state, text, move);
    } catch (error) {
      throw prefixError(placeOfMove(this.curve, text), error, "moves");
    }
  }

  /** Refuses a stroke that has an end too many at a spot, or meets anything on its way. */
  private check(line: Polyline): void {
    const { figure, sheet } = this;
    const { spots, curves, crosses } = sheet.skeleton;
    const ends = [line[0], line[line.length - 1]];
    for (const end of ends) {
      const vertex = sheet.places.indexOf(end);
      if (this.rules.livesAt(this.state, sheet, vertex) >= (ends[0] === ends[1] ? 2 : 1)) continue;
      const spent = crosses ? "uses one arm twice" : `needs more lives than spot ${vertex + 1} has left`;
      throw this.fault(`${spent}, at ${figure.written(end)}.`);
    }
    // A tight drawing has short arms, whose tips are then nearer than a berth to their own cross.
    const berth = crosses ? Math.min(BERTH, this.arm / 2) : BERTH;
    const own = segmentsOf([line]);
    const ink = sheet.lines.map((each) => segmentsOf([each]));
    for (const [index, segment] of own.entries()) {
      const spot = sheet.places
        .slice(0, spots)
        .findIndex((place) => !ends.includes(place) && distanceToSegment(place, ...segment) < berth);
      if (spot >= 0) {
        throw this.fault(
          `runs into ${crosses ? "cross" : "spot"} ${spot + 1} at ${figure.written(sheet.places[spot])}.`,
        );
      }
      for (const [edge, others] of [...ink, own.slice(0, index)].entries()) {
        for (const other of others) {
          const at = isNear(segment, other) && meeting(segment, other);
          if (!at) continue;
          const what = edge === ink.length ? "itself" : edge < 2 * curves ? `move ${(edge >> 1) + 1}` : "an arm";
          throw this.fault(`crosses ${what} at ${figure.written(at)}.`);
        }
      }
    }
  }

  /** The next curve from tip to tip, straight through its new cross. A bare cross at an end turns to meet it. */
  private betweenArms(turns: readonly number[]): Polyline {
    const { figure, arm, curve } = this;
    const knots = figure.knots[curve];
    const [from, to] = figure.ends[curve];
    const isBare = (cross: number): boolean => this.state.map.rotations[cross].length === 0;
    const first = this.tipAt(from, knots[1], isBare(from) ? turns[0] : undefined);
    const last = this.tipAt(to, knots[knots.length - 2], isBare(to) && to !== from ? turns[1] : undefined);

    const [into, onwards] = figure.halvesOf(figure.smoothed(knots), curve);
    const heading = bearing(into[into.length - 2], onwards[1]);
    const tips = [
      [first, towards(onwards[0], heading, -arm)],
      [towards(onwards[0], heading, arm), last],
    ];
    const [before, after] = figure.halvesOf(knots, curve).map((half, index) => {
      const ends = [half[0], half[half.length - 1]];
      const inner = half.filter((knot) => ends.every((end) => distance(knot, end) > 1.3 * arm));
      return figure.smoothed([ends[0], tips[index][0], ...inner, tips[index][1], ends[1]], 1);
    });
    return [...before, onwards[0], ...after];
  }

  /** The tip of the free arm that points most nearly at `aim`. Given `turns`, the cross is first turned to point there. */
  private tipAt(cross: number, aim: Point, turns: number | undefined): Point {
    const { sheet, figure } = this;
    const centre = sheet.places[cross];
    const heading = bearing(centre, aim);
    const tips = tipsAt(sheet, cross);
    // The earlier sheets share these points, so the cross stands that way from the start.
    for (const [index, tip] of turns === undefined ? [] : tips.entries()) {
      const quarters = index + (turns ?? 0) - Math.round(heading / QUARTER);
      Object.assign(tip, towards(centre, heading + quarters * QUARTER, this.arm));
    }
    const agreement = (tip: Point): number => cos(bearing(centre, tip) - heading);
    const [best] = tips.filter((tip) => sheet.places.includes(tip)).sort((a, b) => agreement(b) - agreement(a));
    if (best && agreement(best) > 0.2) return best;
    throw this.fault(`meets cross ${cross + 1}, at ${figure.written(centre)}, from a side that has no free arm.`);
  }
}

function isNear([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean {
  return Math.abs(a.x - c.x) <= Math.abs(b.x - a.x) + Math.abs(d.x - c.x) + BERTH;
}

/** The moves that a stroke makes in its two directions. A loop is best read with its inside on its left. */
function movesDrawnBy<State extends PlanePosition, Move>(
  rules: CurveGame<State, Move>,
  state: State,
  sheet: Sheet,
  line: Polyline,
): { stroke: Polyline; move: Move }[] {
  const readings = [line, line.toReversed()].flatMap((stroke) => {
    const curve = readStroke(sheet, stroke);
    const inside = curve?.inside;
    const move = curve && rules.moveOf(state, sheet, curve);
    return move ? [{ stroke, inside, move: (inside && rules.enclosing?.(move, inside)) ?? move }] : [];
  });
  return line[0] === line.at(-1) && readings[0].inside === "right" ? readings.reverse() : readings;
}
