// The graphs that a game is played on: named ones, and those that people type or paste.
import { cos, sin } from "../../base/elementary.js";
import { InputError, prefixError } from "../../base/errors.js";
import { type Point, range } from "../../base/geometry.js";
import { isWhole } from "../../base/values.js";
import { count, grouped, nearest, normalised, quoted } from "../../base/wording.js";
import { type GraphText, isPlainChains, writeGraph } from "../graph-text/graph-text.js";
import { GRAPH6_HEADER, isGraph6 } from "../graph-text/graph6.js";
import { readGraph } from "../graph-text/index.js";
import { checkNames } from "../names.js";
import type { Graph } from "../parameters.js";
import type { Setup } from "../rules.js";

type Edge = readonly [number, number];
/** `written` is the graph's name, or its nodes and edges. Nothing else that was typed is kept. */
type Parts = Pick<Graph, "edges" | "names" | "places" | "directed"> & { written: string };

const MOST_NODES = 200;
const MOST_EDGES = 2000;

/** The first is at the top, and the rest follow clockwise. */
export function ring(size: number, radius = 1): Point[] {
  const angle = (node: number): number => (2 * Math.PI * node) / size;
  return range(size).map((node) => ({ x: radius * sin(angle(node)), y: radius * cos(angle(node)) }));
}

/** A long path winds to and fro, to use the board's height. */
function winding(size: number): Point[] {
  const across = size <= 9 ? size : Math.ceil(Math.sqrt(2 * size));
  return range(size).map((node) => {
    const row = Math.floor(node / across);
    const along = node % across;
    return { x: row % 2 === 0 ? along : across - 1 - along, y: -row };
  });
}

function pairsWhere(size: number, joined: (a: number, b: number) => boolean): Edge[] {
  return range(size).flatMap((a) => range(size).flatMap((b): Edge[] => (a < b && joined(a, b) ? [[a, b]] : [])));
}

interface Family {
  example: string;
  /** Its nodes' places, and whether a node is joined to a later one. */
  make(...sizes: number[]): [Point[], (a: number, b: number) => boolean];
}

const FAMILIES: Record<string, Family> = {
  petersen: {
    example: "petersen",
    make: () => [[...ring(5), ...ring(5, 0.5)], (a, b) => (b < 5 ? [1, 4] : a < 5 ? [5] : [2, 3]).includes(b - a)],
  },
  path: { example: "path:7", make: (n) => [winding(n), (a, b) => b === a + 1] },
  cycle: { example: "cycle:5", make: (n) => [ring(n), (a, b) => b === a + 1 || b - a === n - 1] },
  complete: { example: "complete:6", make: (n) => [ring(n), () => true] },
  grid: {
    example: "grid:3x4",
    make: (rows, columns) => [
      range(rows * columns).map((node) => ({ x: node % columns, y: -Math.floor(node / columns) })),
      (a, b) => b === a + columns || (b === a + 1 && b % columns !== 0),
    ],
  },
};

export const GRAPH_EXAMPLES = [...Object.values(FAMILIES).map(({ example }) => example), "K3,3"];

/** The complete graph with parts of these sizes. Two parts stand in two rows, and more in a ring. */
function multipartite(sizes: number[]): ReturnType<Family["make"]> {
  const parts = sizes.flatMap((size, part) => range(size).map(() => part));
  const height = Math.max(...sizes) / 2;
  const rows = sizes.flatMap((size, part) => range(size).map((at) => ({ x: at - size / 2, y: -part * height })));
  return [sizes.length === 2 ? rows : ring(parts.length), (a, b) => parts[a] !== parts[b]];
}

const FAMILY_LETTERS: Record<string, string> = { k: "complete", c: "cycle", p: "path" };
/** As in a book: K6, K_5, $K_{3,3}$ or C(5). */
const IN_SYMBOLS = /^\$?([a-z])(?:_? ?[{(] ?(\d[\d, ]*)[})]|[_:]?(\d+(?:, ?\d+)*)|(?<=[kcp]) (\d+(?:, ?\d+)*))\$?$/;
/** Such as grid:3x4, Petersen graph, or nx.path_graph(5). */
const IN_WORDS = /^(?:(?:nx|networkx|graphs)\.)?([a-z]{3,}?)(?:[ _-]?graph)? ?([:([_-]?) ?(\d[\d x×*,]*)?[)\]]?$/;

/** `names` replace the graph's own. `field` opens a message. */
export function graphOf(text: string, names?: readonly string[], field = "graph"): Graph {
  let parts: Parts;
  try {
    parts = partsOf(text);
  } catch (error) {
    throw prefixError(`${field} ${quoted(text)}: `, error, field);
  }
  const { written, ...drawn } = parts;
  const nodes = range(parts.names.length);
  if (names && names.length !== nodes.length) {
    throw new InputError(`names has ${count(names.length, "name")}, but the graph has ${count(nodes.length, "node")}.`);
  }
  checkNames(names ?? []);
  const neighbours = neighboursOf(nodes.length, parts.edges);
  return { ...drawn, nodes, neighbours, names: names ?? parts.names, toJSON: () => written };
}

/** For each node, the other end of each of its edges. */
export function neighboursOf(size: number, edges: readonly Edge[]): number[][] {
  const neighbours = range(size).map((): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  return neighbours;
}

/** The graph in a file with this ending, as its name or its nodes and edges. */
export function graphInFile(text: string, ending: string): string {
  return partsOf(text, ending).written;
}

function partsOf(text: string, ending?: string): Parts {
  const named = ending === ".g6" ? undefined : namedGraph(text);
  const parts = named ?? typedGraph(readGraph(text, ending));
  checkSize(parts.names.length, parts.edges.length);
  return !named && !ending && isPlainChains(text) ? { ...parts, written: text } : parts;
}

/** The graph of a game that ignores direction, and whose n, alone, picks one of a `family` such as "path". */
export function graphFor({ n, graph, names }: Setup, family: string, defaultN: number): Graph {
  if (!graph) return graphOf(`${family}:${n ?? names?.length ?? defaultN}`, names);
  if (n === undefined || n === graph.nodes.length) return { ...graph, directed: false };
  throw new InputError(`the graph has ${count(graph.nodes.length, "node")}, but n is ${n}. Leave n out.`);
}

function checkSize(nodes: number, edges: number): void {
  if (nodes <= MOST_NODES && edges <= MOST_EDGES) return;
  throw new InputError(`it is past the limit of ${MOST_NODES} nodes and ${grouped(MOST_EDGES)} edges.`);
}

/** The family and sizes of a text that is meant as a graph's name. */
function nameIn(typed: string): { name: string; sizes: number[] } | undefined {
  const text = normalised(typed).toLowerCase();
  const sizes = text.match(/\d+/g)?.map(Number) ?? [];
  const [, letter] = IN_SYMBOLS.exec(text) ?? [];
  if (letter) return { name: FAMILY_LETTERS[letter] ?? letter, sizes };
  if (/^[kcp]_?\d+ ?- ?e$/.test(text)) return { name: text, sizes };
  const [, name, mark] = IN_WORDS.exec(text) ?? [];
  return name && (mark !== "-" || Object.hasOwn(FAMILIES, name)) ? { name, sizes } : undefined;
}

function namedGraph(typed: string): Parts | undefined {
  const [line, second] = typed.split(/[\r\n]/).flatMap((one) => one.replace(/(?:^|\s)#.*/, "").trim() || []);
  const { name, sizes = [] } = (line && !second && nameIn(line)) || {};
  if (!name) return undefined;
  const family = Object.hasOwn(FAMILIES, name) ? FAMILIES[name] : undefined;
  if (!family) throw unknownGraph(name, line);
  const isMultipartite = name === "complete" && sizes.length > 1 && !/[x×*]/i.test(line);
  if (!isMultipartite && sizes.length !== family.make.length) throw new InputError(`write it as ${family.example}.`);
  if (name === "cycle" && sizes[0] < 3) throw new InputError("a cycle has at least 3 nodes.");
  if (sizes.includes(0)) throw new InputError("it is empty.");
  const size = isMultipartite
    ? sizes.reduce((sum, one) => sum + one)
    : sizes.reduce((product, one) => product * one, 1);
  checkSize(size, 0);
  const [places, joined] = isMultipartite ? multipartite(sizes) : family.make(...sizes);
  return { places, edges: pairsWhere(places.length, joined), names: range(places.length).map(String), written: line };
}

function unknownGraph(name: string, typed: string): InputError {
  const near = nearest(name, Object.keys(FAMILIES));
  const advice = near
    ? `Did you mean ${FAMILIES[near].example}?`
    : `Give edges such as 0-1,1-2, or one of ${GRAPH_EXAMPLES.join(", ")}.`;
  const graph6 = isGraph6(typed) ? ` If it is graph6, put ${GRAPH6_HEADER} before it.` : "";
  return new InputError(`there is no graph of that name. ${advice}${graph6}`);
}

/** Numbered nodes are put in order, and others stay in their order of first appearance. */
function typedGraph(typed: GraphText): Parts {
  checkSize(typed.nodes.length, typed.edges.length);
  const numbered = typed.nodes.every(isWhole);
  const names = numbered ? typed.nodes.toSorted((a, b) => Number(a) - Number(b)) : typed.nodes;
  const seen = new Set<string>();
  const edges = typed.edges.map(([from, to], index): Edge => {
    const a = names.indexOf(from);
    const b = names.indexOf(to);
    if (a === b) throw new InputError(`edge ${index + 1} joins ${from} to itself.`);
    if (seen.has(`${a} ${b}`)) throw new InputError(`edge ${index + 1} joins ${from} and ${to} a second time.`);
    seen.add(`${a} ${b}`).add(`${b} ${a}`);
    return [a, b];
  });
  const written = writeGraph(typed);
  // The one edge from "path" to 7 is not the graph path-7.
  return { names, edges, directed: typed.directed, written: nameIn(written) ? `[${written}]` : written };
}
