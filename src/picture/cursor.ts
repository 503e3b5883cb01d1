import type { Shape } from "./picture.js";
import { sameValue, shapeAt } from "./sample.js";
import type { Cue, Track } from "./timeline.js";

/** `track` is its index, and so its place in the painting order. `shape` is undefined if it no longer shows. */
export interface Change {
  track: number;
  shape: Shape | undefined;
}

/** Walks along tracks and tells which shapes change, at a cost that does not grow with the length of the game. */
export class Cursor {
  /** For each step, the tracks that do something in it. */
  private readonly tracksByStep: number[][] = [];
  private readonly shapes = new Map<number, Shape>();
  private cue: Cue | undefined;
  private hidden?: ReadonlySet<number>;

  constructor(private readonly tracks: readonly Track[]) {
    tracks.forEach(({ from, until, keys = {} }, track) => {
      const steps = new Set([from, until].flatMap((cue) => (cue === undefined ? [] : [Math.ceil(cue)])));
      for (const key of Object.values(keys).flat()) {
        for (let step = Math.ceil(key.from); step <= Math.ceil(key.to); step++) steps.add(step);
      }
      for (const step of steps) {
        this.tracksByStep[step] ??= [];
        this.tracksByStep[step].push(track);
      }
    });
  }

  /** The `hidden` tracks are left out, until the next move. */
  moveTo(cue: Cue, hidden?: ReadonlySet<number>): Change[] {
    const changes: Change[] = [];
    for (const track of hidden || this.hidden ? this.tracks.keys() : this.tracksThatMayChange(cue)) {
      const shape = hidden?.has(track) ? undefined : shapeAt(this.tracks[track], cue);
      if (sameShape(shape, this.shapes.get(track))) continue;
      if (shape) this.shapes.set(track, shape);
      else this.shapes.delete(track);
      changes.push({ track, shape });
    }
    this.cue = cue;
    this.hidden = hidden;
    return changes;
  }

  private tracksThatMayChange(cue: Cue): Iterable<number> {
    if (this.cue === undefined) return this.tracks.keys();
    const first = Math.floor(Math.min(cue, this.cue)) + 1;
    const last = Math.ceil(Math.max(cue, this.cue));
    return first === last ? (this.tracksByStep[first] ?? []) : new Set(this.tracksByStep.slice(first, last + 1).flat());
  }
}

function sameShape(later: Shape | undefined, earlier: Shape | undefined): boolean {
  if (!later || !earlier || later === earlier) return later === earlier;
  const properties = Object.keys(later) as (keyof Shape)[];
  return (
    properties.length === Object.keys(earlier).length &&
    properties.every((property) => sameValue(later[property], earlier[property]))
  );
}
