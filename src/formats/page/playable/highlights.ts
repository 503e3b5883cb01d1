import { nodesAt } from "../../../game/labels.js";
import type { Playthrough } from "../../../game/playthrough.js";
import { type Naming, namingOf } from "../../../game/things.js";
import { type Marked, marked } from "../../../layout/highlight.js";
import type { Track } from "../../../picture/timeline.js";
import type { Start } from "./data.js";

const KINDS = ["nodes", "edges", "regions"] as const;

export function namingInView(view: readonly Track[], line: Playthrough, { edgeLabels }: Start["stage"]): Naming {
  const nodes = () => line.states.map((_, move) => nodesAt(line, move, () => view));
  return { ...namingOf({ played: line, edgeLabels }), nodes };
}

/** The scene's highlights on the reader's game. Each thing is looked for by itself, as any may be absent from it. */
export function marksOf(
  view: readonly Track[],
  line: Playthrough,
  { highlight = [], stage }: Start,
  unit: number,
  onAbsent: (error: unknown) => void,
): Marked[] {
  const naming = namingInView(view, line, stage);
  return highlight.map((one) => {
    const { color, at } = one;
    const things = KINDS.flatMap((kind) => (one[kind] ?? []).map((name) => ({ [kind]: [name], color, at })));
    const targets = things.flatMap((thing) => {
      try {
        return marked(view, thing, naming, unit).targets;
      } catch (error) {
        onAbsent(error);
        return [];
      }
    });
    return { ...one, targets };
  });
}
