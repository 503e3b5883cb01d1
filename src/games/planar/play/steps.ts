// One move drawn onto a sheet: routed, and settled until it has room.
import { distance, type Point } from "../../../base/geometry.js";
import type { Playthrough } from "../../../game/playthrough.js";
import type { CurveGame } from "./curve-game.js";
import { route } from "./route.js";
import { MARGIN, type Step, settled } from "./settle.js";
import { inked, lengthOf, type PlanePosition, type Polyline, roomAt, type Sheet } from "./sheet.js";

/** In units: the gap that a curve must keep, and the gap and length with which it needs no room to be made. */
const CLEARANCE = { least: 0.5, ample: 0.65, length: 1.8 };
/** Between lines that cannot give way, a curve settles well only with a unit that suits the gap. */
const SHARES = [1, 0.7, 0.5, 0.3];

/** Routes the move that follows a sheet, and settles it. The first `held` curves stay where they are. */
export function stepAfter<State extends PlanePosition, Move>(
  rules: CurveGame<State, Move>,
  { moves, states }: Playthrough<State, Move>,
  before: Sheet,
  held: number | undefined,
  shares = SHARES,
): Step {
  const shown = before.skeleton.curves;
  const move = moves[shown];
  const state = states[shown + 1];
  const stroke = route(before, rules.curveOf(before, move), rules.insideOf?.(move));
  const tried: Step[] = [];
  for (const share of held === undefined ? [1] : shares) {
    const sheet = inked({ ...before, unit: share * before.unit }, stroke, state);
    const step = settled(sheet, { livesAt: (vertex) => rules.livesAt(state, sheet, vertex), shown, held });
    tried.push(step);
    if (clearanceOf(step.sheet) >= CLEARANCE.least) break;
  }
  return tried[tried.length - 1];
}

/** A line is drawn again for each variation that branches from it. */
const calmSteps = new WeakMap<PlanePosition, { key: string; step: Step }>();

/** The same, but nothing else moves if the curve has room as things stand. */
export const calmStep: typeof stepAfter = (rules, line, before, held) => {
  const { curves } = before.skeleton;
  const state = line.states[curves + 1];
  const key = JSON.stringify([before.places, before.unit, before.half, held]);
  const known = calmSteps.get(state);
  if (known?.key === key) return known.step;
  const still = stepAfter(rules, line, before, curves, held === curves ? SHARES : [1]);
  const step = held === curves || hasRoom(still.sheet) ? still : stepAfter(rules, line, before, held);
  calmSteps.set(state, { key, step });
  return step;
};

function hasRoom(sheet: Sheet): boolean {
  const { unit, half } = sheet;
  const stroke = newestStroke(sheet);
  const isOnSheet = ({ x, y }: Point): boolean => Math.max(Math.abs(x) - half.x, Math.abs(y) - half.y) <= -MARGIN / 2;
  return (
    lengthOf(stroke) >= CLEARANCE.length * unit && stroke.every(isOnSheet) && clearanceOf(sheet) >= CLEARANCE.ample
  );
}

/** The newest curve's least gap to other ink, as a share of a unit, or near its ends, of the way to those. */
function clearanceOf(sheet: Sheet): number {
  const { places, lines, unit, skeleton } = sheet;
  const stroke = newestStroke(sheet);
  const older = lines.filter((line) => !line.includes(places[skeleton.spots - 1]));
  const shares = stroke.slice(1, -1).map((point) => {
    const toEnd = Math.min(distance(point, stroke[0]), distance(point, stroke[stroke.length - 1]));
    return roomAt(point, places.slice(0, skeleton.spots - 1), older) / Math.min(unit, toEnd);
  });
  return Math.min(...shares);
}

function newestStroke({ lines, skeleton: { curves, crosses } }: Sheet): Polyline {
  const whole = [...lines[2 * curves - 2], ...lines[2 * curves - 1].slice(1)];
  return crosses ? whole.slice(1, -1) : whole;
}
