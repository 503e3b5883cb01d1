// From what a scene calls a node, an edge or a region, to the `data` that marks its shapes.
import { isWhole } from "../base/values.js";
import { quoted } from "../base/wording.js";
import type { Shape } from "../picture/picture.js";
import type { BoardOptions } from "./board.js";
import { edgesNamed } from "./graph/edge-names.js";
import type { NodeValues } from "./labels.js";
import { indexOfName, unknownName } from "./names.js";
import type { Graph } from "./parameters.js";
import type { Playthrough } from "./playthrough.js";
import type { Thing, ThingKind, View } from "./view.js";

/** What a scene calls the things on a board. */
export interface Naming {
  game: Pick<View, "thingNamed">;
  names?: readonly string[];
  graph?: Graph;
  edgeLabels?: BoardOptions["edgeLabels"];
  /** The nodes at each step. */
  nodes?(): NodeValues[];
}

export function namingOf({ played, edgeLabels }: { played: Playthrough } & Pick<Naming, "edgeLabels">): Naming {
  const { game, setup } = played;
  // A game of one's own may give its graph parameter any name.
  const graph: Graph | undefined = Object.values(setup).find((value) => Array.isArray(value?.neighbours));
  return { game, names: setup.names ?? graph?.names, graph, edgeLabels };
}

export function thingNamed(kind: ThingKind, typed: string, naming: Naming): Thing {
  if (kind === "region") return { data: { region: typed } };
  const { game, names = [], edgeLabels } = naming;
  const labelled = kind === "edge" && Array.isArray(edgeLabels) ? indexOfName(edgeLabels, typed) : -1;
  if (labelled >= 0) return { data: { edgeName: `e${labelled + 1}` } };
  const own = game.thingNamed?.(kind, typed, names);
  if (own) return own;
  if (kind === "edge") return edgeNamed(typed, naming);
  return { data: { node: nodeName(typed, names), group: typed.toLowerCase() } };
}

/** A node is told by its name, or by its number from 0 where no name is a number. */
function nodeName(typed: string, names: readonly string[]): string {
  const index = indexOfName(names, typed);
  if (index >= 0) return names[index];
  return (isWhole(typed) && !names.some(isWhole) && names[Number(typed)]) || typed;
}

/** By its ends, which change as it slides, or by its name, which does not. */
function edgeNamed(typed: string, naming: Naming): Thing {
  const { graph, names = [] } = naming;
  // The short form takes any name with a hyphen for an edge.
  if (names.includes(typed) && /.-./.test(typed)) return thingNamed("node", typed, naming);
  const [edge, other] = graph ? edgesNamed(graph, typed) : [];
  if (graph && edge !== undefined && other === undefined) {
    const ends = graph.edges[edge].map((node) => graph.names[node]);
    return { data: { edge: [ends.join("-"), typed.replace(/\s*(?:-*>|→)\s*/, ">")] } };
  }
  const [, tail, link, head] = /^(.+?)\s*(-{0,2}>|→|--?)\s*(.+)$/.exec(typed) ?? [];
  if (!link) return { data: { edge: typed, edgeName: typed.normalize("NFKC").replace(/[$_{}]/g, "") } };
  const ends = [tail, head].map((end) => nodeName(end, names));
  return { data: { edge: link.endsWith("-") ? [ends.join("-"), ends.toReversed().join("-")] : ends.join(">") } };
}

export function isPartOf(data: Shape["data"], thing: Thing): boolean {
  return Object.entries(thing.data).some(([name, values]) => [values].flat().some((one) => one === data?.[name]));
}

/** Why no shape is part of the thing. `when` is such as "at move 3". */
export function whyAbsent(kind: ThingKind, typed: string, when: string, naming: Naming): string {
  const { whenThere } = thingNamed(kind, typed, naming);
  if (whenThere) return `there are no ${typed} ${when}. ${whenThere}`;
  const { names } = naming;
  const isUnknown = kind === "node" && names && indexOfName(names, typed) < 0 && !isWhole(typed);
  return isUnknown ? unknownName(names, typed, kind).message : `there is no ${kind} ${quoted(typed)} ${when}.`;
}
