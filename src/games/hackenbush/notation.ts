// A Hackenbush figure as a person types it: stalks and trees such as "BRB, G(B, RR)", or edges such as "ground-a B".

import { InputError } from "../../base/errors.js";
import { lazy } from "../../base/lazy.js";
import { normalised, quoted } from "../../base/wording.js";
import { NAME, QUOTED, tidyLines, unquoted } from "../../game/graph-text/names.js";
import { ifReadOtherwise } from "../../game/stored.js";

export type Color = "blue" | "red" | "green";

/** Nodes are 0, 1, 2 and so on. Each edge that touches the ground has a foot of its own. */
export interface HackenbushFigure {
  size: number;
  feet: number[];
  edges: [number, number][];
  colors: Color[];
}

const COLORS: readonly Color[] = ["blue", "red", "green"];
const MOST_EDGES = 100;

const COMMENT = lazy(() => new RegExp(`(${QUOTED})|(?<![\\p{L}\\p{N}])#.*`, "gu"));
const ITEM = lazy(() => new RegExp(`(?:${NAME}|[^,;])+`, "gu"));
const EDGE = lazy(() => new RegExp(`^(${NAME}) ?(?:--?>?) ?(${NAME})[ :]+(\\w+)$`, "u"));

/** On one line, and without its comments. */
export function figureAsLine(typed: string): string {
  const lines = tidyLines(typed).map((line) => line.replace(COMMENT(), "$1").replace(/\s+/g, " ").trim());
  return lines.filter(Boolean).join(",");
}

export function readFigure(typed: string): HackenbushFigure {
  const figure: HackenbushFigure = { size: 0, feet: [], edges: [], colors: [] };
  const text = figureAsLine(typed).replace(/[‐-―−]/g, "-");
  (text.includes("-") ? readEdges : readTrees)(text, figure);
  if (figure.edges.length === 0) throw new InputError("it has no edges. Type stalks of B, R and G, such as BRB, RR.");
  return figure;
}

/** In version 1, a name has no case, and holds any mark but a separator. */
export function fromVersion1(typed: string): string | undefined {
  const line = normalised(typed.replace(/\s*\n\s*/g, ",")).replace(/[‐-―−]/g, "-");
  const inQuotes = (_: string, from: string, to: string): string => `${JSON.stringify(from)}-${JSON.stringify(to)}`;
  const stored = line.includes("-") ? line.toLowerCase().replace(/([^\s:,;-]+) ?- ?([^\s:,;-]+)/g, inQuotes) : line;
  return ifReadOtherwise(typed, stored, readFigure);
}

function addFoot(figure: HackenbushFigure): number {
  figure.feet.push(figure.size);
  return figure.size++;
}

function addEdge(figure: HackenbushFigure, from: number, to: number, color: Color): void {
  if (figure.edges.length === MOST_EDGES) throw new InputError(`it is past the limit of ${MOST_EDGES} edges.`);
  figure.edges.push([from, to]);
  figure.colors.push(color);
}

/** Each letter is an edge on top of the one before. Brackets hold the branches of a fork. */
function readTrees(text: string, figure: HackenbushFigure): void {
  const forks: number[] = [];
  /** Where the next edge starts. Undefined on the ground, and null after a closing bracket. */
  let top: number | undefined | null;
  for (const [index, mark] of [...text].entries()) {
    const fault = (cause: string): InputError => new InputError(`character ${index + 1}, ${quoted(mark)}, ${cause}`);
    const color = COLORS.find((name) => name[0] === mark.toLowerCase());
    if (color) {
      if (top === null) throw fault("follows a fork. Put it in one of the branches.");
      addEdge(figure, top ?? addFoot(figure), figure.size, color);
      top = figure.size++;
    } else if (mark === "(") {
      if (typeof top !== "number") throw fault("must follow an edge.");
      forks.push(top);
    } else if (mark === ")") {
      if (forks.pop() === undefined) throw fault("closes no bracket.");
      top = null;
    } else if (/[,;+]/.test(mark) || (mark === " " && text[index + 1] !== "(")) top = forks.at(-1);
    else if (mark !== " ") throw fault("is not B, R or G, for blue, red or green.");
  }
  if (forks.length > 0) throw new InputError("a bracket is not closed.");
}

/** For figures with cycles. */
function readEdges(text: string, figure: HackenbushFigure): void {
  const named = new Map<string, number>();
  const nodeOf = (name: string): number => {
    if (name.toLowerCase() === "ground") return addFoot(figure);
    const node = named.get(name) ?? figure.size++;
    named.set(name, node);
    return node;
  };
  const items = (text.match(ITEM()) ?? []).map((item) => item.trim()).filter(Boolean);
  for (const [index, item] of items.entries()) {
    const [, from, to, word = ""] = EDGE().exec(item) ?? [];
    const color = COLORS.find((name) => [name, name[0]].includes(word.toLowerCase()));
    if (!color)
      throw new InputError(`edge ${index + 1}, ${quoted(item)}, is not two nodes and a colour, such as ground-a B.`);
    addEdge(figure, nodeOf(unquoted(from)), nodeOf(unquoted(to)), color);
  }
  const floating = standing(
    figure,
    figure.edges.map(() => true),
  ).indexOf(false);
  if (floating >= 0)
    throw new InputError(`edge ${floating + 1}, ${quoted(items[floating])}, has no path to the ground.`);
}

/** Of the edges that are `uncut`, those with a path to the ground. */
export function standing({ feet, edges }: HackenbushFigure, uncut: readonly boolean[]): boolean[] {
  const held = new Set(feet);
  // A figure is mostly typed from the ground up, so the first pass finds nearly all.
  for (let before = 0; held.size > before; ) {
    before = held.size;
    edges.forEach(([a, b], edge) => {
      if (uncut[edge] && held.has(a) !== held.has(b)) held.add(a).add(b);
    });
  }
  return edges.map(([a], edge) => uncut[edge] && held.has(a));
}
