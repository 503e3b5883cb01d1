// The field that a message is about. A fault that shows only in play has a place such as "shot 2: ", and no line.
import { entriesOf, type Path, valueIn } from "./edits.js";

/** What a message may call a field, where that is not its name. */
const CALLED: [RegExp, string][] = [
  [/^move \d/, "moves"],
  [/^move \d/, "curves"],
  [/out of reach|is solved|too large/, "strategy"],
  [/out of reach|is solved|too large|past the limit/, "n"],
];

export function pathOfProblem(message: string, data: unknown): Path | undefined {
  const [place, shot, panel] = /^(?:shot (\d+): )?(?:panel (\d+): )?/.exec(message) ?? [""];
  const rest = message.slice(place.length);
  const parts: Path[] = [[]];
  if (shot) parts.unshift(["shots", Number(shot) - 1]);
  if (panel) parts.unshift([...parts[0], "panels", Number(panel) - 1]);

  const [, beats] = /^story, beat (\d+(?:\.\d+)*)/.exec(rest) ?? [];
  const inStory = beats?.split(".").flatMap((number, depth) => [...(depth > 0 ? ["try"] : []), Number(number) - 1]) ?? [];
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
  if (fields.length > 0) return [...fields[0], ...inStory];
  return place ? parts[0] : undefined;
}
