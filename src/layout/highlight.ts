// Marker-pen halos under the shapes that a scene's highlights name.

import { InputError } from "../base/errors.js";
import { quoted } from "../base/wording.js";
import type { BeatHighlight } from "../document/story.js";
import type { NodeValues } from "../game/labels.js";
import { isPartOf, type Naming, thingNamed, whyAbsent } from "../game/things.js";
import type { Thing } from "../game/view.js";
import { spineOf } from "../picture/outline.js";
import type { Paint, Shape } from "../picture/picture.js";
import { JUST_AFTER } from "../picture/sample.js";
import type { Cue, Track } from "../picture/timeline.js";
import type { CheckedHighlight } from "../scene/fields/board.js";

/** A highlight with, for each thing that it names, the halos that follow that thing one after another. */
export interface Marked extends CheckedHighlight {
  targets: Track[][];
}

type Span = [from: Cue, until: Cue];

const PARITIES = ["even", "odd"];
const GEOMETRY = ["x", "y", "r", "points", "commands", "drawn"];

/** How far a halo reaches beyond its shape, in units. */
export const HALO_REACH = 7;

export function marked(board: readonly Track[], highlight: BeatHighlight, naming: Naming, unit: number): Marked {
  const { at, place } = highlight;
  const fault = (cause: string): Error =>
    new InputError(`${place?.() ?? ""}highlight: ${cause}`, { field: place ? "story" : "highlight" });
  const { first, last } = at ?? { first: 0, last: Infinity };
  const start = first === 0 ? 0 : first - 1 + JUST_AFTER;
  const end = last + JUST_AFTER;
  const halosOn = (tracks: readonly Track[], thing: Thing, spans: Span[] = [[0, Infinity]]): Track[] =>
    tracks
      .filter(({ from = 0, until = Infinity }) => from < end && until > start)
      .flatMap((track) =>
        overlaps(overlaps(spansWith(track, thing), [[start, end]]), spans).map(([from, until]) =>
          halo(track, from, until, highlight.color, unit),
        ),
      );
  const targets = (["node", "edge", "region"] as const).flatMap((kind) =>
    (highlight[`${kind}s`] ?? []).map((typed) => {
      const thing = thingNamed(kind, typed.trim(), naming);
      const halos = halosOn(kind === "region" ? board.filter(isRegion) : board, thing);
      if (halos.length > 0) return halos;
      const parity = PARITIES.indexOf(typed.trim().toLowerCase());
      if (kind === "node" && parity >= 0 && !naming.names?.includes(typed.trim())) {
        const nodes = [...spansOfParity(naming.nodes?.() ?? [], parity)];
        return nodes.flatMap(([name, spans]) => halosOn(board, thingNamed(kind, name, naming), spans));
      }
      const when = place ? "in this beat" : at ? `at move ${at.typed}` : "in this game";
      throw fault(whyAbsent(kind, typed.trim(), when, naming));
    }),
  );
  if (highlight.text && targets.length === 0) {
    throw fault(`the text ${quoted(highlight.text)} needs nodes, edges or regions to point at.`);
  }
  return { ...highlight, targets };
}

function overlaps(some: readonly Span[], others: readonly Span[]): Span[] {
  return some
    .flatMap(([from, until]) => others.map(([start, end]): Span => [Math.max(from, start), Math.min(until, end)]))
    .filter(([from, until]) => from < until);
}

/** By name, when each node's degree has that parity. It changes as a step ends, as a label does. */
function spansOfParity(steps: readonly NodeValues[], parity: number): Map<string, Span[]> {
  const nodes = steps.map((some) => some.filter((node) => node !== undefined));
  if (!nodes.flat().some(({ degree }) => degree !== undefined)) {
    const remedy = "Mark its shapes with data.node and data.edge, or give it nodeValues.";
    throw new InputError(
      `highlight: ${PARITIES[parity]} needs the nodes' degrees, and this game tells none. ${remedy}`,
    );
  }
  const byName = new Map<string, Span[]>();
  for (const [step, some] of nodes.entries()) {
    const until = step + 1 < steps.length ? step + 1 : Infinity;
    for (const node of some) {
      if (Number(node.degree) % 2 !== parity) continue;
      const name = String(node.name);
      const spans = byName.get(name) ?? [];
      const last = spans.at(-1);
      if (last?.[1] === step) last[1] = until;
      else byName.set(name, [...spans, [step, until]]);
    }
  }
  return byName;
}

export function isRegion({ shape }: Pick<Track, "shape">): boolean {
  return shape.kind === "path" && shape.data?.region !== undefined;
}

/** A shape's data may change during its life. */
function spansWith({ shape, keys, from = 0, until = Infinity }: Track, thing: Thing): Span[] {
  const changes = [{ to: from, value: shape.data }, ...(keys?.data ?? [])];
  const spans: Span[] = [];
  for (const [index, { to, value }] of changes.entries()) {
    if (isPartOf(value as Shape["data"], thing)) spans.push([to, changes[index + 1]?.to ?? until]);
  }
  return spans;
}

/** The theme's marker is pale enough to read ink on. A scene's own colour is thinned to be so. */
function halo(track: Track, from: Cue, until: Cue, color: CheckedHighlight["color"], unit: number): Track {
  const { shape, keys = {} } = track;
  const paint: Paint = color ?? "highlight";
  const common = { id: shape.id, opacity: color ? 0.38 : 1, data: { part: "highlight" } };
  const pen = { ...common, stroke: paint, width: (shape.stroke ? (shape.width ?? 1) : 0) + 2 * HALO_REACH * unit };
  let outline: Shape;
  if (shape.kind === "circle") outline = { ...pen, kind: "circle", x: shape.x, y: shape.y, r: shape.r };
  else if (shape.kind === "text") outline = { ...pen, kind: "circle", x: shape.x, y: shape.y, r: shape.size };
  else if (isRegion(track)) outline = { ...common, fill: paint, opacity: color ? 0.3 : 0.7, ...spineOf(shape) };
  else outline = { ...pen, ...(shape.kind === "path" && { drawn: shape.drawn ?? 1 }), ...spineOf(shape) };
  return {
    shape: outline,
    ...(from > 0 && { from }),
    ...(until < Infinity && { until }),
    keys: Object.fromEntries(Object.entries(keys).filter(([property]) => GEOMETRY.includes(property))),
  };
}
