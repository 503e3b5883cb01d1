// Mermaid's flowcharts. A node's name is its id, as in DOT, and its text is passed over.

import { InputError } from "../../base/errors.js";
import { lazy } from "../../base/lazy.js";
import { quoted } from "../../base/wording.js";
import { faultOnLine, type GraphText } from "./graph-text.js";

export const MERMAID_HEADING = /^\s*(?:(?:graph|flowchart) +(?:TD|TB|BT|LR|RL)|flowchart|graph) *(?:;|$)/;

const ID = String.raw`[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*`;
const TEXT = String.raw`(?:"[^"]*"|[^"[\](){}])*`;
const NODE = lazy(() => new RegExp(String.raw`^\s*(${ID})(?:(?:[[({]+|>)${TEXT}[\])}]+)?(?::::\w+)?\s*`, "u"));
const STROKE = String.raw`-{2,}[>ox]|-{3,}|={2,}[>ox]|={3,}|-?\.+-[>ox]?`;
const LINK = new RegExp(String.raw`^(<)?(?:(?:--|==|-\.) [^|]*? )?(${STROKE})\s*(?:\|[^|]*\|)?`);
const STYLING = /^\s*(?:%%|(?:style|classDef|class|linkStyle|click|direction) |acc\w+:|end\s*;?\s*$)/;

const NOT_READ = "is Mermaid that is not read. Write edges as A --> B.";

export function readMermaid(lines: readonly string[]): GraphText {
  const graph: GraphText = { nodes: [], edges: [], directed: true };
  const subgraphs = new Set<string>();
  const start = lines.findIndex((line) => MERMAID_HEADING.test(line));
  for (const [index, line] of lines.entries()) {
    if (index < start) continue;
    let rest = index === start ? line.replace(MERMAID_HEADING, "") : line;
    const take = (pattern: RegExp): RegExpExecArray | null => {
      const match = pattern.exec(rest);
      rest = rest.slice(match?.[0].length ?? 0);
      return match;
    };
    const takeNodes = (): string[] => {
      const names: string[] = [];
      do {
        const name = take(NODE())?.[1];
        if (name === undefined) throw faultOnLine(index + 1, line, NOT_READ);
        names.push(name);
        graph.nodes.push(name);
      } while (take(/^&/));
      return names;
    };
    while (rest.trim() !== "" && !/^\s*%%/.test(rest)) {
      const subgraph = take(/^\s*subgraph +([^\s[;]+)[^;]*/);
      if (subgraph) subgraphs.add(subgraph[1]);
      else if (STYLING.test(rest)) take(/^[^;]*/);
      else {
        let tails = takeNodes();
        for (let link = take(LINK); link; link = take(LINK)) {
          const heads = takeNodes();
          if (link[1] || !link[2].endsWith(">")) graph.directed = false;
          for (const tail of tails) for (const head of heads) graph.edges.push([tail, head]);
          tails = heads;
        }
      }
      if (!take(/^(?:;|\s*$|(?=%%))/)) throw faultOnLine(index + 1, line, NOT_READ);
    }
  }
  const joined = graph.nodes.find((node) => subgraphs.has(node));
  if (joined) throw new InputError(`in this Mermaid, ${quoted(joined)} is a subgraph, and so cannot be a node.`);
  return graph;
}
