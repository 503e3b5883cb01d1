// The grammar of the graphs in stored files of version 1, which hold the text that was pasted. It must never change.

import parseDot, { type NodeId, type Stmt, type Subgraph } from "dotparser";
import { lazy } from "../../base/lazy.js";
import { normalised } from "../../base/wording.js";
import type { GraphText, NamedEdge } from "./graph-text.js";

const NAME = String.raw`\$[^$\n]+\$|"[^"\n]+"|'[^'\n]+'|“[^”\n]+”|‘[^’\n]+’|[\p{L}\p{N}_][\p{L}\p{N}\p{M}_.'′]*`;
const ATTRIBUTES = String.raw`\{\s*(?:['"][^{}:]*:[^{}]*)?\}`;
const EDGE_DATA = String.raw`${ATTRIBUTES}|[-+]?\d[\d.e+-]*`;
const FORWARDS = String.raw`<-{1,2}>|-{0,2}>|[→⟶↔\uf3d4\uf3d5]|\\\[(?:(?:Und|D)irectedEdge|Rule)\]|[-–—]{1,2}(?![->])`;

const HEADING = /^"?(?:from[ ,;"]+to|source[ ,;"]+target|tail[ ,;"]+head)"?(?:[ ,;]+"?weight"?)?$/i;
const DOT = /^(?:\s|(?:\/\/|#).*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:strict\s+)?(?:di)?graph\b[^{[(>]*\{/i;
const ROW = lazy(() => new RegExp(`^(${NAME})[ ,]+(${NAME})(?:[ ,]+(?:${EDGE_DATA}))?$`, "u"));
/** Such as `g = Graph[` or `nx.DiGraph(`, or an assignment alone. */
const OPENING = /^\s*(?:\w+ ?= ?)?(?:(?!(?:Directed|Undirected)Edge|Rule)([\w.]+) ?[[(]\s*(?=[[{]))?/;
const PIECE = lazy(
  () =>
    new RegExp(
      [
        String.raw`(?:Undirected)?(?:(?:Directed)?Edge|Rule)?[[({]\s*(?<tail>${NAME})\s*,\s*(?<head>${NAME})\s*(?:,\s*(?:${EDGE_DATA})\s*)?[\])}]`,
        String.raw`\s*(?:${FORWARDS}|(?<back><-{0,2}|[←⟵]))\s*(?<next>${NAME})`,
        String.raw`#.*|\(\*[^]*?\*\)|${ATTRIBUTES}|[\s,;[\](){}]`,
        `(?<node>${NAME})`,
      ].join("|"),
      "guy",
    ),
);

/** Undefined for a text that no such file can hold. Whether the edges were arrows is not told. */
export function readVersion1(typed: string): GraphText | undefined {
  const lines = typed.split(/\r\n?|\n/).map(normalised);
  if (HEADING.test(lines[0])) lines[0] = "";
  const text = lines.join("\n");
  const graph = DOT.test(text) ? readDot(text) : (readRows(lines) ?? readPieces(text));
  return graph && { ...graph, nodes: [...new Set(graph.nodes)], directed: true };
}

type Found = Omit<GraphText, "directed">;

function unquoted(name: string): string {
  return /^(".+"|'.+'|“.+”|‘.+’)$/.test(name) ? name.slice(1, -1) : name;
}

function readRows(lines: string[]): Found | undefined {
  const edges: NamedEdge[] = [];
  for (const line of lines.filter((one) => one !== "" && !one.startsWith("#"))) {
    const [, tail, head] = ROW().exec(line) ?? [];
    if (tail === undefined) return undefined;
    edges.push([unquoted(tail), unquoted(head)]);
  }
  return { nodes: edges.flat(), edges };
}

/** Chains and pairs. Names with no edge among them are paired in their order. */
function readPieces(whole: string): Found | undefined {
  const { nodes, text } = withoutCall(whole);
  const edges: NamedEdge[] = [];
  let read = 0;
  for (const { 0: piece, groups = {} } of text.matchAll(PIECE())) {
    const { tail, head, next, back, node } = groups;
    nodes.push(...[tail, head, next, node].filter(Boolean).map(unquoted));
    const [from, to] = nodes.slice(-2);
    if (tail || next) edges.push(back ? [to, from] : [from, to]);
    read += piece.length;
  }
  if (read < text.length || edges.flat().some((end) => !end)) return undefined;
  if (edges.length > 0 || nodes.length < 2) return { nodes, edges };
  if (nodes.length % 2 === 1) return undefined;
  return { nodes, edges: nodes.flatMap((tail, at): NamedEdge[] => (at % 2 === 0 ? [[tail, nodes[at + 1]]] : [])) };
}

/** Of a call such as Graph[{nodes}, {edges}, options]: the nodes that it lists, and the text of its edges. */
function withoutCall(whole: string): { nodes: string[]; text: string } {
  const [opening, call] = OPENING.exec(whole) ?? [""];
  const text = whole.slice(opening.length);
  if (!call) return { nodes: [], text };
  const first = firstList(text);
  const comma = /^\s*,\s*(?=\{)/.exec(text.slice(first.length));
  if (!comma) return { nodes: [], text: first };
  const nodes = first.match(new RegExp(NAME, "gu"))?.map(unquoted) ?? [];
  return { nodes, text: firstList(text.slice(first.length + comma[0].length)) };
}

function firstList(text: string): string {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if ("[({".includes(text[at])) depth++;
    else if ("])}".includes(text[at]) && --depth === 0) return text.slice(0, at + 1);
  }
  return text;
}

function readDot(text: string): Found | undefined {
  const edges: NamedEdge[] = [];
  const nodesOf = (part: Stmt | NodeId | Subgraph): string[] => {
    if (part.type === "node_id") return [String(part.id)];
    if (part.type === "node_stmt") return nodesOf(part.node_id);
    if (part.type === "subgraph") return part.children.flatMap(nodesOf);
    if (part.type !== "edge_stmt") return [];
    const ends = part.edge_list.map((end) => [...new Set(nodesOf(end))]);
    for (const [index, heads] of ends.slice(1).entries()) {
      for (const tail of ends[index]) for (const head of heads) edges.push([tail, head]);
    }
    return ends.flat();
  };
  try {
    return { nodes: parseDot(text)[0].children.flatMap(nodesOf), edges };
  } catch {
    return undefined;
  }
}
