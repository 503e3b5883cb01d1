// How small each shot may be shown, so that the player can choose a layout, and scroll rather than shrink it.

import type { Size } from "../../base/values.js";
import { LEAST_LEGIBLE_CARD, type Picture, type Shape } from "../../picture/picture.js";
import { stateAt } from "../../picture/sample.js";
import type { Timeline } from "../../picture/timeline.js";
import type { ReelLayout } from "./reel-data.js";

/** In CSS pixels. The hundredth allows for a browser's rounding. */
const LEAST_TEXT = 12.01;

/** For each shot, the least size in CSS pixels at which all of it can be made out. */
export function leastSizes(layout: ReelLayout, { shots, steps }: Pick<Timeline, "shots" | "steps">): Size[] {
  const scales = shots.map(() => 0);
  for (const track of layout.tracks) {
    const { from = 0, keys = {} } = track;
    const { shot } = steps[Math.ceil(from)] ?? steps[0];
    const changes = [...(keys.size ?? []), ...(keys.text ?? [])].map(({ to }) => to);
    for (const cue of [from, ...changes])
      scales[shot] = Math.max(scales[shot], leastScale(stateAt(track, Math.ceil(cue))));
  }
  return scales.map((scale, shot) => {
    const { width, height } = shotSize(layout, shot);
    return { width: scale * width, height: scale * height };
  });
}

export function leastWidthOf({ width, shapes }: Picture): number {
  return Math.ceil(width * shapes.reduce((most, shape) => Math.max(most, leastScale(shape)), 0));
}

export function shotSize({ width, height, widths, heights }: ReelLayout, shot: number): Size {
  return { width: widths?.[shot] ?? width, height: heights?.[shot] ?? height };
}

function leastScale(shape: Shape): number {
  if (shape.kind === "path" && shape.data?.position) {
    const xs = shape.points.filter((_, index) => index % 2 === 0);
    return LEAST_LEGIBLE_CARD / (Math.max(...xs) - Math.min(...xs));
  }
  // Text that grows from nothing has no size to keep.
  return shape.kind === "text" && shape.size > 0 && shape.text.trim() ? LEAST_TEXT / shape.size : 0;
}

/** Whether more of `one` shows in `room` than of `other`. Width decides first, as scrolling down is the easier. */
export function fitsBetter(one: Size, other: Size, room: Size): boolean {
  const gain = (side: keyof Size): number => Math.max(room[side], other[side]) - Math.max(room[side], one[side]);
  return (gain("width") || gain("height")) > 0;
}
