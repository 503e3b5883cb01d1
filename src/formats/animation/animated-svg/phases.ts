// Cuts a track into phases: stretches of time in which one SVG element shows, and only its numbers change.
import { hypot } from "../../../base/elementary.js";
import { lerp } from "../../../base/geometry.js";
import type { SvgElement } from "../../../paint/svg-element.js";
import { ARITY, drawnOutline } from "../../../picture/outline.js";
import { FORMULA_SIZE, type Path, type Shape, type Text } from "../../../picture/picture.js";
import { JUST_AFTER, stateAt } from "../../../picture/sample.js";
import type { Cue, Step, Track } from "../../../picture/timeline.js";
import { fittedKeyframes, type SmilKeyframe, withoutRests } from "./keyframes.js";

type Draw = (shape: Shape) => SvgElement;

export interface Phase {
  /** In seconds. */
  from: number;
  until: number;
  /** As it first shows. */
  element: SvgElement;
  /** One for each attribute in `numericAttributes(element)`. */
  keyframes: SmilKeyframe[][];
}

/** How far each attribute that can move may stray. `translate` and `scale` are the parts of a `transform`. */
const TOLERANCES: Record<string, number> = {
  ...Object.fromEntries("d cx cy translate stroke-dashoffset".split(" ").map((name) => [name, 0.3])),
  ...Object.fromEntries("r stroke-width stroke-dasharray".split(" ").map((name) => [name, 0.1])),
  opacity: 0.02,
  scale: 0.0001,
};

export const NUMBER = /-?[\d.]+(?:e-?\d+)?/g;

/** A cue this far inside an interval has the values of its end, but not what changes at once there. */
const INSIDE = 1e-9;
/** In seconds. A change at once comes this much off its instant, on the side that makes that instant a true frame. */
const NUDGE = 0.001;

export function phasesOf(track: Track, steps: readonly Step[], draw: Draw): Phase[] {
  const keys = Object.values(track.keys ?? {}).flat();
  const first = track.from ?? 0;
  const last = Math.min(track.until ?? Infinity, steps.length);
  const cues = [...new Set([first, last, ...keys.flatMap(({ from, to }) => [from, to])])]
    .filter((cue) => cue >= first && cue <= last)
    .sort((a, b) => a - b);
  // `ahead` takes the start of the next step for a cue that rests.
  const timeOf = (cue: Cue, ahead = false): number => {
    const step = ahead ? Math.floor(cue) + 1 : Math.ceil(cue);
    return step < steps.length ? lerp(steps[step].end, steps[step].start, step - cue) : Infinity;
  };
  const changeTime = (cue: Cue): number => {
    const step = steps[Math.ceil(cue)];
    const justAfter = cue % 1 > 0 && cue % 1 < 2 * JUST_AFTER && step?.end > step?.start;
    return timeOf(cue) + (justAfter ? NUDGE : -NUDGE);
  };
  const elementAt = (cue: Cue): SvgElement => movableElement(stateAt(track, cue), track, draw);
  // No number in a text's outlines moves, so its samples need none.
  const withoutGlyphs: Draw = (shape) => (shape.kind === "text" ? { tag: "g", attributes: {} } : draw(shape));

  const phases: Phase[] = [];
  let ending = "";
  for (const [index, from] of cues.slice(0, -1).entries()) {
    const to = cues[index + 1];
    const element = elementAt(from);
    const opening = JSON.stringify(element);
    if (opening !== ending) {
      const keyframes = valuesOf(element).map((value) => [{ time: timeOf(from), value }]);
      phases.push({ from: changeTime(from), until: 0, element, keyframes });
    }
    const phase = phases[phases.length - 1];
    phase.until = changeTime(to);
    ending = opening;
    if (!keys.some((key) => key.from < to && key.to > from)) continue;

    // A key lies within one step, so here cue and time are in proportion.
    const start = timeOf(from, true);
    const end = timeOf(to);
    if (end <= start) continue;
    const known = new Map<number, number[][]>();
    const valuesAt = (time: number): number[][] => {
      const cue = lerp(from + INSIDE, to - INSIDE, (time - start) / (end - start));
      if (!known.has(time)) known.set(time, valuesOf(movableElement(stateAt(track, cue), track, withoutGlyphs)));
      return known.get(time) ?? [];
    };
    for (const [at, [, name]] of numericAttributes(element).entries()) {
      const valueAt = (time: number): number[] => valuesAt(time)[at];
      const list = phase.keyframes[at];
      if (start - list[list.length - 1].time > NUDGE) list.push({ time: start, value: valueAt(start) });
      list.push(...fittedKeyframes(valueAt, start, end, TOLERANCES[name]));
    }
    ending = JSON.stringify(elementAt(to - INSIDE));
  }
  return phases
    .filter(({ from, until }) => until > Math.max(from, 0))
    .map((phase) => ({ ...phase, keyframes: phase.keyframes.map(withoutRests) }));
}

/** The attributes that can move, of an element and of those inside it. */
export function numericAttributes(element: SvgElement): [owner: SvgElement, name: string][] {
  const own = Object.keys(element.attributes).filter((name) => name in TOLERANCES);
  const inner = "scale" in element.attributes ? [] : (element.children ?? []).flatMap(numericAttributes);
  return [...own.map((name): [SvgElement, string] => [element, name]), ...inner];
}

function valuesOf(element: SvgElement): number[][] {
  return numericAttributes(element).map(([{ attributes }, name]) => attributes[name].match(NUMBER)?.map(Number) ?? []);
}

/** A shape as an element that has the same attributes, with as many numbers in each, all through a tween. */
function movableElement(whole: Shape, { keys = {} }: Track, draw: Draw): SvgElement {
  const shape = { ...whole, data: undefined, opacity: undefined };
  const element = elementOf(shape, Boolean(keys.drawn), draw);
  const opacity = whole.opacity ?? 1;
  if (keys.opacity || opacity < 1) element.attributes.opacity = opacity.toFixed(2);
  return element;
}

function elementOf(shape: Shape, byPen: boolean, draw: Draw): SvgElement {
  if (shape.kind === "text") {
    const children = [outlinesOf(shape, draw)];
    const translate = `${shape.x.toFixed(2)} ${shape.y.toFixed(2)}`;
    return { tag: "g", attributes: { translate, scale: (shape.size / FORMULA_SIZE).toFixed(5) }, children };
  }
  if (shape.kind === "path" && byPen) return penStroke(shape, draw);
  const element = draw(shape);
  if (shape.kind === "arrow" && element.children) {
    // A path has one attribute to animate, and a line has four.
    const { x1, y1, x2, y2 } = element.children[0].attributes;
    element.children[0] = { tag: "path", attributes: { d: `M ${x1} ${y1} L ${x2} ${y2}` } };
  }
  return element;
}

/** A text's outlines, without the unseen text over them. All have one place and size, so that they share glyphs. */
export function outlinesOf(text: Text, draw: Draw): SvgElement {
  const [outlines] = draw({ ...text, x: 0, y: 0, size: FORMULA_SIZE }).children ?? [];
  return outlines;
}

/** A plain stroke is one long dash that slides in. Any other path keeps its undrawn points at the pen's tip. */
function penStroke(path: Path, draw: Draw): SvgElement {
  const part = drawnOutline(path).points;
  if (path.dash?.length || path.fill || !/^M[LC]*$/.test(path.commands)) {
    const tip = part.length > 0 ? part.slice(-2) : path.points;
    const points = path.points.map((_, index) => part[index] ?? tip[index % 2]);
    // With round caps, a path of no length would show as a dot.
    const width = (path.drawn ?? 1) < 1e-4 ? 0 : path.width;
    return draw({ ...path, points, drawn: 1, width });
  }
  const element = draw({ ...path, drawn: 1 });
  // A dash that ends just where the path starts would show its round cap.
  const offset = LONG_DASH + 0.2 - lengthOf(path.commands, part);
  Object.assign(element.attributes, { "stroke-dasharray": `${LONG_DASH}`, "stroke-dashoffset": offset.toFixed(2) });
  return element;
}

/** In pixels: longer than a stroke of a pen. */
const LONG_DASH = 99_999;
const CHORDS = 16;

/** The length of the first commands of a path, as far as `points` go. */
function lengthOf(commands: string, points: readonly number[]): number {
  let length = 0;
  for (let command = 1, next = 2; next < points.length; next += ARITY[commands[command++]]) {
    const isLine = commands[command] === "L";
    let x = points[next - 2];
    let y = points[next - 1];
    for (let chord = 1; chord <= CHORDS; chord++) {
      const toX = coordinateAt(points, next - 2, isLine, chord / CHORDS);
      const toY = coordinateAt(points, next - 1, isLine, chord / CHORDS);
      length += hypot(toX - x, toY - y);
      x = toX;
      y = toY;
    }
  }
  return length;
}

/** On a line or a cubic curve, whose control points have that coordinate at every second index from `first`. */
function coordinateAt(points: readonly number[], first: number, isLine: boolean, share: number): number {
  const early = lerp(points[first], points[first + 2], share);
  if (isLine) return early;
  const middle = lerp(points[first + 2], points[first + 4], share);
  const late = lerp(points[first + 4], points[first + 6], share);
  return lerp(lerp(early, middle, share), lerp(middle, late, share), share);
}
