// Which field a message is about, and which shot the cursor is in.
import { isMap, isNode, isSeq } from "yaml";
import { normalizeKey } from "../../../base/values.js";
import type { YamlTree } from "../../../pipeline/read/yaml-tree.js";
import { entriesOf, type Path, valueIn } from "./edits.js";

/** What a message may call a field, where that is not its name. */
const CALLED: [RegExp, string][] = [
  [/^move \d/, "moves"],
  [/^move \d/, "curves"],
  [/out of reach|is solved|too large/, "strategy"],
  [/out of reach|is solved|too large|past the limit/, "n"],
];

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

/** A fault that shows only in play has a place such as "shot 2: ", but no line. */
export function pathOfProblem(message: string, data: unknown): Path | undefined {
  const [place, shot, panel] = /^(?:shot (\d+): )?(?:panel (\d+): )?/.exec(message) ?? [""];
  const rest = message.slice(place.length);
  const parts: Path[] = [[]];
  if (shot) parts.unshift(["shots", Number(shot) - 1]);
  if (panel) parts.unshift([...parts[0], "panels", Number(panel) - 1]);

  const [first = "", ...words] = rest.match(/\w+/g) ?? [];
  const called = CALLED.flatMap(([pattern, name]) => (pattern.test(rest) ? name : []));
  const holding = (part: Path): string[] => {
    const cited = /"([^"]{2,})"|read (\S+):/.exec(rest)?.slice(1).join("");
    const fields = Object.entries(Object(valueIn(data, part)));
    const cites = (value: unknown): boolean => entriesOf(value).some((one) => cited && String(one).includes(cited));
    return fields.flatMap(([name, value]) => (cites(value) ? name : []));
  };
  // "game" and "at" are also everyday words.
  const named = words.filter((word) => word !== "game" && word !== "at");
  const fields = [first, ...called, ...parts.flatMap(holding), ...named]
    .flatMap((name) => parts.map((part) => [...part, name]))
    .filter((field) => valueIn(data, field) !== undefined);
  if (fields.length > 0) return fields[0];
  return place ? parts[0] : undefined;
}
