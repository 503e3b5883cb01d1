// Writes phases as SMIL. Every animation lasts as long as the whole, so that they all loop and end together.
import { clamp } from "../../../base/geometry.js";
import type { SvgElement } from "../../../paint/svg-element.js";
import { segmentsOf } from "../../../picture/outline.js";
import { type SmilKeyframe, withoutRests } from "./keyframes.js";
import { NUMBER, numericAttributes, type Phase } from "./phases.js";

/** The data of a path that is animated. It never shows, but SVGO deletes a path that has none. */
const PLACEHOLDER = "m0 0h1";

export class Smil {
  private readonly timing: Record<string, string>;
  /** Of a key time: enough for half a millisecond. */
  private readonly digits: number;

  constructor(
    private readonly duration: number,
    loop: number | "forever",
  ) {
    const dur = String(Number(duration.toFixed(4)));
    this.timing =
      loop === "forever" ? { dur, repeatCount: "indefinite" } : { dur, repeatCount: `${loop}`, fill: "freeze" };
    this.digits = Math.max(3, String(Math.ceil(duration * 2000) - 1).length);
  }

  /** The elements that play `phases`, in painting order. Neighbours that come and go together share a group. */
  elements(phases: readonly Phase[]): SvgElement[] {
    const groups: { showing?: SvgElement; children: SvgElement[] }[] = [];
    for (const series of seriesOf(phases)) {
      const showing = this.showing(series);
      if (showing?.attributes.values === "hidden") continue;
      if (groups.length === 0 || JSON.stringify(showing) !== JSON.stringify(groups[groups.length - 1].showing)) {
        groups.push({ showing, children: [] });
      }
      groups[groups.length - 1].children.push(this.animated(series));
    }
    return groups.flatMap(({ showing, children }) =>
      showing ? { tag: "g", attributes: {}, children: [showing, ...children] } : children,
    );
  }

  /**
   * The animation that shows an element during its phases, unless it always shows. With `display` in its place,
   * Firefox would bring what is inside up to date a frame late.
   */
  private showing(series: readonly Phase[]): SvgElement | undefined {
    const changes = new Map([["0", "hidden"]]);
    for (const { from, until } of series) {
      changes.set(this.keyTime(from), "visible");
      if (until < this.duration) changes.set(this.keyTime(until), "hidden");
    }
    const kept = [...changes].filter(([, value], at, all) => value !== all[at - 1]?.[1]);
    if (kept.length === 1 && kept[0][1] === "visible") return undefined;
    const [keyTimes, values] = [0, 1].map((part) => kept.map((change) => change[part]).join(";"));
    return {
      tag: "animate",
      attributes: { attributeName: "visibility", calcMode: "discrete", values, keyTimes, ...this.timing },
    };
  }

  private animated(series: readonly Phase[]): SvgElement {
    const { element } = series[0];
    const attributes = numericAttributes(element);
    const changes = (at: number): boolean => varies(series.flatMap(({ keyframes }) => keyframes[at]));
    // A transform is animated whole or not at all, as the order of its parts matters.
    const travels = attributes.some(([, name], at) => isTransform(name) && changes(at));
    for (const [at, [owner, name]] of attributes.entries()) {
      const template = owner.attributes[name];
      const spell = (value: number[]): string => spelt(name, template, value);
      const first = spell(series[0].keyframes[at][0].value);
      delete owner.attributes[name];
      if (isTransform(name) ? travels : changes(at)) {
        const own = isTransform(name) ? { attributeName: "transform", type: name, additive: "sum" } : undefined;
        const attributes = { attributeName: name, ...own, ...this.values(series, at, spell), ...this.timing };
        owner.children = [...(owner.children ?? []), { tag: own ? "animateTransform" : "animate", attributes }];
        if (name === "d") owner.attributes.d = PLACEHOLDER;
      } else if (isTransform(name)) {
        owner.attributes.transform = `${owner.attributes.transform ?? ""} ${name}(${first})`.trim();
      } else {
        owner.attributes[name] = first;
      }
    }
    return element;
  }

  /** What the attribute with the index `at` goes through. Between two phases it changes unseen, or at once. */
  private values(series: readonly Phase[], at: number, spell: (value: number[]) => string): Record<string, string> {
    const listed = (keyframes: readonly SmilKeyframe[]): Record<string, string> => ({
      values: keyframes.map(({ value }) => spell(value)).join(";"),
      keyTimes: keyframes.map(({ time }) => this.keyTime(time)).join(";"),
    });
    const spans = series.map(({ from, until, keyframes }, index): SmilKeyframe[] => {
      const start = index === 0 ? 0 : from;
      const end = index === series.length - 1 ? this.duration : until;
      const inner = keyframes[at].map((keyframe) => ({ ...keyframe, time: clamp(keyframe.time, start, end) }));
      const first = inner[0];
      const last = inner[inner.length - 1];
      return [{ time: start, value: first.value }, ...inner, { time: end, value: last.value }];
    });
    if (!spans.some(varies)) {
      const starts = spans.map(([first]) => first);
      const jumps = starts.filter((start, index) => index === 0 || varies([starts[index - 1], start]));
      // WebKit skips an animation that has only one value.
      if (jumps.length === 1) return listed([jumps[0], { ...jumps[0], time: this.duration }]);
      return { calcMode: "discrete", ...listed(jumps) };
    }
    const keyframes = withoutRests(spans.flat()).filter((keyframe, index, all) => {
      const before = all[index - 1];
      return !before || varies([before, keyframe]) || this.keyTime(before.time) !== this.keyTime(keyframe.time);
    });
    if (!keyframes.some(({ easing }) => easing)) return listed(keyframes);
    const splines = keyframes.slice(1).map(({ easing }) => {
      return easing ? `.333 ${short(easing[0], 3)} .667 ${short(easing[1], 3)}` : "0 0 1 1";
    });
    return { ...listed(keyframes), calcMode: "spline", keySplines: splines.join(";") };
  }

  private keyTime(time: number): string {
    return short(clamp(time / this.duration, 0, 1), this.digits);
  }
}

/** How many elements back a phase looks for one to join. It keeps the work in proportion to the phases. */
const LOOK_BACK = 100;

/**
 * Lets one element play phases that differ only in their numbers and follow each other, such as the marker of each
 * move. A phase does not go under what it would have covered, unless the two are of one colour.
 */
function seriesOf(phases: readonly Phase[]): Phase[][] {
  const all: { form: string; color?: string; series: Phase[] }[] = [];
  for (const phase of phases) {
    const numeric = numericAttributes(phase.element);
    const form = JSON.stringify(phase.element, function (this: object, name, value) {
      const isNumeric = numeric.some(([owner, own]) => own === name && owner.attributes === this);
      return isNumeric ? value.replace(NUMBER, "0") : value;
    });
    const colors = new Set(form.match(/(?<="(fill|stroke)":")#\w+/g));
    const color = colors.size === 1 ? [...colors][0] : undefined;
    const follows = (other: (typeof all)[0]): boolean =>
      other.form === form && other.series[other.series.length - 1].until <= phase.from;
    const blocks = (other: (typeof all)[0]): boolean =>
      (!color || other.color !== color) &&
      (other.series.findLast(({ from }) => from < phase.until)?.until ?? -Infinity) > phase.from;
    const found = all.slice(-LOOK_BACK).findLast((other) => follows(other) || blocks(other));
    if (found && follows(found)) found.series.push(phase);
    else all.push({ form, color, series: [phase] });
  }
  return all.map(({ series }) => series);
}

function isTransform(name: string): boolean {
  return name === "translate" || name === "scale";
}

function varies(keyframes: readonly SmilKeyframe[]): boolean {
  return keyframes.some(({ value }) => value.some((number, index) => number !== keyframes[0].value[index]));
}

/** An attribute with other numbers in it. A tenth of a pixel is enough for a place. */
function spelt(name: string, template: string, value: readonly number[]): string {
  if (name === "d") return relativePath(template, value);
  const digits = name === "scale" ? 5 : /^(c[xy]|translate|stroke-dashoffset)$/.test(name) ? 1 : 2;
  return value.map((number) => short(number, digits)).join(" ");
}

/** Path data with the commands of `d`, in its shortest form. Points are rounded first, so that errors do not add up. */
export function relativePath(d: string, points: readonly number[]): string {
  const tenths = points.map((value) => Math.round(10 * value));
  let text = "";
  let before = "";
  let pen = [0, 0];
  let start = [0, 0];
  for (const [command, own] of segmentsOf({ commands: d.replace(/[^MLCZ]/g, ""), points: tenths })) {
    const isImplied = command === "L" ? /[ML]/.test(before) : command === "C" && before === "C";
    text += isImplied ? " " : command.toLowerCase();
    text += own.map((value, at) => withoutZero((value - pen[at % 2]) / 10)).join(" ");
    pen = command === "Z" ? start : own.slice(-2);
    if (command === "M") start = pen;
    before = command;
  }
  return text.replaceAll(" -", "-");
}

function short(value: number, digits: number): string {
  return withoutZero(Number(value.toFixed(digits)));
}

/** Such as ".5". */
function withoutZero(value: number): string {
  return Math.abs(value) < 1 ? String(value).replace("0.", ".") : String(value);
}
