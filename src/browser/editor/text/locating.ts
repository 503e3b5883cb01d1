// Which field a message is about, and which shot the cursor is in.
import { isMap, isNode, isSeq } from "yaml";
import { normalizeKey } from "../../../base/values.js";
import type { YamlTree } from "../../../pipeline/read/yaml-tree.js";
import type { Problem } from "../problems.js";
import { type Path, valueIn } from "./edits.js";

export function shotAt({ document: { contents }, text, asSaved }: YamlTree, cursor: number): number | undefined {
  const shots = isMap(contents) && contents.items.find(({ key }) => normalizeKey(String(key)) === "shots")?.value;
  if (!isNode(shots) || !shots.range) return undefined;
  const [, end] = shots.range;
  if (end < text.length && cursor >= asSaved(end)) return undefined;
  const index = (isSeq(shots) ? shots.items : [shots]).findLastIndex((shot) => {
    const start = (isNode(shot) && shot.range?.[0]) || 0;
    const lineStart = text.lastIndexOf("\n", start) + 1;
    // The dash before a shot is its own.
    return asSaved(/^[ -]*$/.test(text.slice(lineStart, start)) ? lineStart : start) <= cursor;
  });
  return index < 0 ? undefined : index;
}

/** A fault that shows only in play has no line, but may have a field, and a place such as "shot 2: ". */
export function pathOfProblem({ message, field }: Problem, data: unknown): Path | undefined {
  const [place, shot, panel] = /^(?:shot (\d+): )?(?:panel (\d+): )?/.exec(message) ?? [""];
  const parts: Path[] = [[]];
  if (shot) parts.unshift(["shots", Number(shot) - 1]);
  if (panel) parts.unshift([...parts[0], "panels", Number(panel) - 1]);
  // A part inherits the fields that it lacks.
  const owner = field && parts.find((part) => valueIn(data, [...part, field]) !== undefined);
  if (owner) return [...owner, field];
  return place ? parts[0] : undefined;
}
