// Positions and moves as text. A node is written by its name, or without names by its number from 0.
import { InputError, prefixError } from "../../base/errors.js";
import { range } from "../../base/geometry.js";
import { lazy } from "../../base/lazy.js";
import { isWhole } from "../../base/values.js";
import { count, grouped, normalised, quoted, suggestion } from "../../base/wording.js";
import type { GraphText } from "../../game/graph-text/graph-text.js";
import { writeGraph } from "../../game/graph-text/graph-text.js";
import { readGraph } from "../../game/graph-text/index.js";
import { NAME, unquoted, writtenName } from "../../game/graph-text/names.js";
import { readVersion1 } from "../../game/graph-text/version-1.js";
import { indexOfName, unknownName } from "../../game/names.js";
import type { IllegalMove } from "../../game/notation.js";
import { legalHere } from "../../game/opening.js";
import { ifReadOtherwise } from "../../game/stored.js";
import { type Edge, edgesOf, indexOfEdge, nodeCount, type Polytree, type Slide, slides } from "./rules.js";

export const MOST_NODES = 200;
/** A browser builds the table for so many nodes while its reader waits. */
export const MOST_SOLVED_IN_A_PAGE = 12;

export type Names = readonly string[] | undefined;

const WORDS = lazy(() => new RegExp(`(?:${NAME})(?= |$)|\\S+`, "gu"));

export function nameOf(node: number, names: Names): string {
  return names?.[node] ?? String(node);
}

export function formatEdge({ tail, head }: Edge, names?: Names, arrow = ">"): string {
  return `${nameOf(tail, names)}${arrow}${nameOf(head, names)}`;
}

export function formatPolytree(tree: Polytree, names: Names): string {
  const typed = names?.map(writtenName);
  return tree.map((edge) => formatEdge(edge, typed)).join(",") || nameOf(0, typed);
}

export function formatSlide({ end, a, b, c }: Slide, names?: Names): string {
  return [end, ...[a, b, c].map((node) => writtenName(nameOf(node, names)))].join(" ");
}

/** Moves are parted by commas or line breaks, or by nothing but a space, as YAML folds line breaks into spaces. */
export function splitSlides(typed: string | readonly string[], names: Names): string[] {
  const pieces = [typed]
    .flat()
    .flatMap((text) => text.match(/(?:\$[^$]*\$|"(?:\\.|[^"\\])*"|“[^”]*”|[^,;\r\n])+/g) ?? []);
  return pieces.flatMap((piece) => {
    const moves: string[][] = [[]];
    for (const word of normalised(piece).match(WORDS()) ?? []) {
      const last = moves[moves.length - 1];
      if (/^(tail|head)\d*$/i.test(word) && last.length >= (names?.includes(word) ? 4 : 1)) moves.push([word]);
      else last.push(word);
    }
    return moves.length > 1 ? moves.map((words) => words.join(" ")) : piece;
  });
}

/** Reads "tail 0 1 2", and makes sure that it is legal. */
export function parseSlide(tree: Polytree, text: string, names?: Names): Slide {
  const move = readSlide(tree, text, names);
  const absent = absentEdge(tree, move);
  if (!absent) return move;
  const fault = repeatsNode(move)
    ? "a move needs three different nodes"
    : `there is no edge ${formatEdge(absent, names)}`;
  throw new InputError(
    `${fault}. ${legalHere({ moves: slides, formatMove: (_, one) => formatSlide(one, names) }, tree)}`,
  );
}

export function illegalSlide(tree: Polytree, text: string, names: Names): IllegalMove | undefined {
  const attempt = readSlide(tree, text, names);
  const absent = absentEdge(tree, attempt);
  if (!absent) return undefined;
  const reversed = { tail: absent.head, head: absent.tail };
  const fault = repeatsNode(attempt) ? "sameNode" : indexOfEdge(tree, reversed) >= 0 ? "wrongWay" : "noEdge";
  const values = { edge: formatEdge(absent, names, "→"), reversed: formatEdge(reversed, names, "→") };
  return { reason: `polytree.${fault}`, values, attempt };
}

function repeatsNode({ a, b, c }: Slide): boolean {
  return new Set([a, b, c]).size < 3;
}

/** An edge that the move needs and the tree lacks. An edge cannot be its own guide. */
function absentEdge(tree: Polytree, move: Slide): Edge | undefined {
  const { moving, guide } = edgesOf(move);
  return repeatsNode(move) ? guide : [moving, guide].find((edge) => indexOfEdge(tree, edge) < 0);
}

function readSlide(tree: Polytree, text: string, names: Names): Slide {
  const spaced = normalised(text).replace(/^([a-z]+)(?=\d)/i, "$1 ");
  const [word = "", ...nodes] = spaced.match(WORDS()) ?? [];
  const end = word.toLowerCase();
  if (nodes.length !== 3 || !/^[a-z]+$/.test(end)) {
    throw new InputError('a move is "tail a b c" or "head a b c", with commas between moves.');
  }
  if (end !== "tail" && end !== "head") {
    throw new InputError(`${quoted(end)} is no kind of move. ${suggestion(end, ["tail", "head"])}`);
  }
  const [a, b, c] = nodes.map((typed) => nodeNamed(unquoted(typed), nodeCount(tree), names));
  return { end, a, b, c };
}

/** A number still counts from 0 where no name is a number, so that adding names breaks no scene. */
function nodeNamed(typed: string, n: number, names: Names): number {
  const named = names ? indexOfName(names, typed) : -1;
  if (named >= 0) return named;
  if (isWhole(typed) && Number(typed) < n && !names?.some(isWhole)) return Number(typed);
  if (names) throw unknownName(names, typed, "node");
  throw new InputError(`there is no node ${isWhole(typed) ? typed : quoted(typed)}, as they run from 0 to ${n - 1}.`);
}

/**
 * Reads "0>1,1>2,3>2", or a pasted graph. Numbers from 0 are the nodes' own. Any other words are names:
 * the `given` ones, or else new ones in order of first appearance.
 */
export function parsePolytree(text: string, given?: Names, mostNodes = MOST_NODES): { tree: Polytree; names: Names } {
  const { nodes, edges, directed } = loneNode(text, given) ?? readGraph(text);
  if (!directed && edges.length > 0)
    throw new InputError("its edges have no direction. Write each as an arrow, such as a>b.");
  const areGiven = given !== undefined && nodes.every((node) => indexOfName(given, node) >= 0);
  const numbered = !areGiven && nodes.every(isWhole) && nodes.some((node) => Number(node) === 0);
  const names = numbered ? given : (given ?? nodes);
  const size = numbered ? nodes.reduce((most, node) => Math.max(most, Number(node) + 1), 0) : nodes.length;
  if (size > mostNodes) {
    const excess = numbered ? `node ${size - 1} is` : `${count(size, "node")} are`;
    throw new InputError(`${excess} past the limit of ${grouped(mostNodes)} nodes.`);
  }
  const numbers = new Map(nodes.map((node) => [node, numbered || !names ? Number(node) : indexOfName(names, node)]));
  const stranger = nodes.find((node) => numbers.get(node) === -1);
  if (stranger !== undefined) throw unknownName(names ?? [], stranger, "node");
  if (new Set(numbers.values()).size < nodes.length) {
    const [one, other] = nodes.filter((node) =>
      nodes.some((twin) => twin !== node && numbers.get(twin) === numbers.get(node)),
    );
    throw new InputError(`${quoted(one)} and ${quoted(other)} would be one node. Spell each node in one way.`);
  }
  if (names && names.length !== size) {
    throw new InputError(`it has ${count(size, "node")}, but names has ${names.length}.`);
  }
  const tree = edges.map(([tail, head]) => ({ tail: Number(numbers.get(tail)), head: Number(numbers.get(head)) }));
  checkIsTree(tree, size, numbered ? undefined : names);
  return { tree, names };
}

/** The same, with the field and its text before a fault. */
export function readTree(
  field: string,
  text: string,
  names: Names,
  mostNodes?: number,
): ReturnType<typeof parsePolytree> {
  try {
    return parsePolytree(text, names, mostNodes);
  } catch (error) {
    throw prefixError(`${field} ${quoted(text)}: `, error, field);
  }
}

/** With another n than its own, the text was typed in later. */
export function fromVersion1(typed: string, n?: number): string | undefined {
  const graph = readVersion1(typed);
  if (!graph || graph.nodes.length !== n) return undefined;
  return ifReadOtherwise(typed, writeGraph(graph), parsePolytree);
}

/** A word on its own is a tree of one node only where it is that node's number or name. */
function loneNode(text: string, names: Names): GraphText | undefined {
  const node = unquoted(text.trim());
  const isNode = node === "0" || (names?.length === 1 && indexOfName(names, node) === 0);
  return isNode ? { nodes: [node], edges: [], directed: true } : undefined;
}

function checkIsTree(edges: readonly Edge[], n: number, names: Names): void {
  const refusal = (fault: string): InputError => new InputError(`it is not a polytree, as ${fault}.`);
  const links = range(n);
  const partOf = (node: number): number => {
    let part = node;
    for (; links[part] !== part; part = links[part]) links[part] = links[links[part]];
    return part;
  };
  for (const [index, edge] of edges.entries()) {
    const kept = partOf(edge.tail);
    const joined = partOf(edge.head);
    if (kept === joined) {
      const twice = indexOfEdge(edges, edge) < index;
      const fault = edge.tail === edge.head ? "is a loop" : twice ? "is there twice" : "closes a cycle";
      throw refusal(`the edge ${formatEdge(edge, names)} ${fault}. It is edge ${index + 1} of ${edges.length}`);
    }
    links[joined] = kept;
  }
  const parts = range(n).map(partOf);
  const used = new Set(edges.flatMap(({ tail, head }) => [tail, head]));
  const unused = parts.findIndex((_, node) => !used.has(node));
  if (unused >= 0 && n > 1) {
    const numbering = names ? "" : `. With ${count(edges.length, "edge")}, the nodes are 0 to ${edges.length}`;
    throw refusal(`node ${nameOf(unused, names)} has no edge${numbering}`);
  }
  const apart = parts.findIndex((part) => part !== parts[0]);
  if (apart >= 0) throw refusal(`node ${nameOf(apart, names)} is not connected to node ${nameOf(0, names)}`);
}
