// Graphs as people type and paste them. The form is decided first, and that form's reader reads all of it or refuses.

import { InputError } from "../../base/errors.js";
import { lazy } from "../../base/lazy.js";
import { readDot } from "./dot.js";
import { readExpression } from "./expression.js";
import { readGml } from "./gml.js";
import type { GraphText } from "./graph-text.js";
import { GRAPH6_HEADER, isGraph6, readGraph6 } from "./graph6.js";
import { areChains, readChainLines } from "./hyphens.js";
import { MERMAID_HEADING, readMermaid } from "./mermaid.js";
import { isSymbol, NAME, QUOTED, tidyLines } from "./names.js";
import { neighbourLists, readNeighbours } from "./neighbours.js";
import { isComment, type Line, tableOf, withoutComment, wordsIn } from "./rows.js";
import { type RowKind, readTable } from "./table.js";

const DOT =
  /^(?:\s|\/\*(?:[^*]|\*(?!\/))*\*\/|(?:\/\/|#).*\n)*(?:strict\s+)?(?:di)?graph(?:\s+(?:"[^"]*"|[^\s{[(]+))?\s*(?:(?:\/\/.*|\/\*.*\*\/)\s*)?\{/i;
const GML = /^(?:\w+ .*\n)*graph\s*\[\s*[a-z_]\w*\s+[^\s<>,\\-]/;
/** A bracket, an assignment or a call. */
const EXPRESSION =
  /^\s*(?:[[({]|\w+ ?= ?[\w[({]|(?:\w+\.)*\w+ ?[[(] *(?:$|[[{(])|(?:\w*(?:Edge|Graph)|Rule|\w+\.\w+)[[(])/;

/** Formats that are not read, by their marks. */
const NOT_READ: [string, RegExp][] = [
  ["GraphML", /<graphml\b/],
  ["GEXF", /<gexf\b/],
  ["XML or HTML", /^\s*<(?:\?xml|!|\w+(?: \w+=[^>]*)?>\s*<)/],
  ["sparse6", /^(?:>>sparse6<<|:[?-~]+$)/],
  ["digraph6", /^(?:>>digraph6<<|&[?-~]+$)/],
  ["Matrix Market", /^%%MatrixMarket/i],
  ["Pajek", /^\*(?:vertices|edges|arcs)\b/im],
  ["DIMACS", /^p \w+ \d+ \d+ *$/m],
  ["LEDA", /^LEDA\.GRAPH/m],
  ["TikZ", /\\(?:begin\{tikzpicture\}|draw\b|graph\b)/],
  ["PlantUML", /^@startuml/m],
  ["a Mermaid diagram that is no flowchart", /^(?:\w+Diagram(?:-v2)?|mindmap|gitGraph) *$/m],
];

const ROW_KINDS: Record<string, RowKind> = {
  ".csv": "cells",
  ".tsv": "cells",
  ".edgelist": "edges",
  ".edges": "edges",
  ".adjlist": "neighbours",
};

/** `ending` is that of the file that held the text, such as ".csv". It settles what the text alone leaves open. */
export function readGraph(typed: string, ending = ""): GraphText {
  const graph = readByForm(tidyLines(typed.replace(/^```\w*$/gm, "")), ending);
  const nodes = [...new Set(graph.nodes)];
  if (nodes.length === 0) throw new InputError("it is empty. List the edges, such as 0>1,1>2,3>2.");
  if (nodes.some((name) => name.trim() === "")) throw new InputError("one of its nodes has a blank name.");
  return { ...graph, nodes };
}

function readByForm(texts: string[], ending: string): GraphText {
  const text = texts.join("\n");
  const all = texts.map((one, index) => ({ line: index + 1, text: one })).filter((one) => one.text.trim() !== "");
  const lines = all.filter((one) => !isComment(one.text));
  const body = lines.map((one) => one.text.trim()).join("\n");
  if (lines.length === 0) return { nodes: [], edges: [], directed: true };

  if (DOT.test(text)) return readDot(text);
  if (MERMAID_HEADING.test(body.replace(/^---\n.*?\n---\n/s, "").split("\n", 1)[0])) return readMermaid(texts);
  if (GML.test(body)) return readGml(text);
  const other = isTrivialGraphFormat(all) ? "Trivial Graph Format" : NOT_READ.find(([, mark]) => mark.test(body))?.[0];
  if (other) throw new InputError(`it is ${other}, which is not read. Save it as an edge list, CSV, DOT or GML.`);
  if (body.startsWith(GRAPH6_HEADER) || ending === ".g6") return readGraph6(body);
  if (lines.every((one) => isGraph6(one.text.trim()))) {
    throw new InputError(`it is no graph's name, and has no edges. If it is graph6, put ${GRAPH6_HEADER} before it.`);
  }
  const kind: RowKind | undefined = ROW_KINDS[ending];
  if (EXPRESSION.test(lines[0].text) && !/^sep=/i.test(body)) return readExpression(text);
  const lists = neighbourLists(lines);
  if (lists && !(kind === "cells" && /[,;\t]/.test(body))) return readNeighbours(lists);
  if (/^(?:nodes|vertices|edges|links) ?:/i.test(body) && /^edges ?: *\[/im.test(body)) return readExpression(text);
  if (areChains(lines, kind)) return readChainLines(lines, text);
  return readTable(tableOf(all.length === 1 ? oneLineAsRows(lines[0], kind) : all), kind);
}

/** Nodes with their labels, a line with only #, and then edges between those nodes. */
function isTrivialGraphFormat(lines: readonly Line[]): boolean {
  const rows = lines.map(({ text }) => wordsIn(text));
  const mark = rows.findIndex((row) => row.join() === "#");
  if (mark < 1 || mark === rows.length - 1) return false;
  const nodes = rows.slice(0, mark);
  const ids = new Set(nodes.map(([id]) => id));
  const joinsIds = ([tail, head]: string[]): boolean => ids.has(tail) && ids.has(head);
  return ids.size === mark && nodes.some((row) => row.length > 1) && rows.slice(mark + 1).every(joinsIds);
}

/** Two names with a separator, and perhaps a weight, or two that quotes or attributes show to be names. */
const ONE_ROW = lazy(
  () =>
    new RegExp(
      String.raw`^(?:(?:${NAME}) ?[,;\t] ?(?:${NAME})(?: ?[,;\t] ?[\d.]*)?|.+\t.+|.+ \{.*\}|(?:${QUOTED}) (?:${QUOTED}))$`,
      "u",
    ),
);

/** "0 1, 1 2" and "0,1; 1,2" are two rows. Other words on one line may be a title, or a graph's name. */
function oneLineAsRows({ line, text }: Line, kind?: RowKind): Line[] {
  const bare = withoutComment(text).trim();
  const pairs = bare.split(bare.includes(";") ? ";" : ",").map((pair) => pair.trim());
  const arePairs = pairs
    .map((pair) => pair.split(/ ?, ?| /))
    .every((ends) => ends.length === 2 && ends.every(isSymbol));
  if (arePairs) return pairs.map((pair) => ({ line, text: `${pair.replace(/ ?, ?/, " ")} {}` }));
  const words = wordsIn(bare);
  const isRow = kind ? /[,;\s]/.test(bare) : ONE_ROW().test(bare) || (words.length > 2 && !/[,;]/.test(bare));
  if (isRow) return [{ line, text }];
  throw new InputError("it is neither a graph's name nor a list of edges. Write each edge as a-b or a>b.");
}
