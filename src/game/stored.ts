// Records and playable data of version 1 hold a graph or a position as it was pasted, and version 2 reads some of those
// texts otherwise. Each is rewritten as it is opened, so that it gives the game that was stored.

import { InputError } from "../base/errors.js";
import { isWhole } from "../base/values.js";
import { normalised } from "../base/wording.js";
import { graphOf } from "./graph/graph.js";
import { writeGraph } from "./graph-text/graph-text.js";
import { readVersion1 } from "./graph-text/version-1.js";
import type { Graph, Parameters } from "./parameters.js";

const FAMILY = /^(petersen|path|cycle|complete|grid) ?[:(]? ?(\d[\d x×*]*)?\)?$/;

/** The same object where nothing needs rewriting. */
export function upgraded<Fields extends { n?: number; parameters?: object }>(
  parameters: Parameters,
  fields: Fields,
): Fields {
  const changesIn = (values: object = {}): [string, string][] =>
    Object.entries(values).flatMap(([name, text]) => {
      const { type, fromVersion1 = type === "graph" ? orderedGraph : undefined } = parameters[name] ?? {};
      const rewritten = typeof text === "string" ? fromVersion1?.(text, fields.n) : undefined;
      return rewritten === undefined ? [] : [[name, rewritten]];
    });
  const plain = changesIn(fields);
  const apart = changesIn(fields.parameters);
  if (plain.length + apart.length === 0) return fields;
  const own = fields.parameters && { parameters: { ...fields.parameters, ...Object.fromEntries(apart) } };
  return { ...fields, ...Object.fromEntries(plain), ...own };
}

/** `stored` is what `typed` stood for. Undefined where `read` takes the two alike, or `stored` is no valid text. */
export function ifReadOtherwise(typed: string, stored: string, read: (text: string) => unknown): string | undefined {
  const [asTyped, asStored] = [typed, stored].map((text) => {
    try {
      return JSON.stringify(read(text));
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  });
  return asStored === undefined || asTyped === asStored ? undefined : stored;
}

/** For a game that ignores direction, and whose n counts the nodes. With another n, the text is a later one. */
export function unorderedGraph(typed: string, n?: number): string | undefined {
  const stored = storedGraph(typed);
  const read = ({ names, edges }: Graph): unknown => [names, edges.map((ends) => ends.toSorted((a, b) => a - b))];
  const rewritten = stored && ifReadOtherwise(typed, stored, (text) => read(graphOf(text)));
  return rewritten && graphOf(rewritten).nodes.length === n ? rewritten : undefined;
}

function orderedGraph(typed: string, n?: number): string | undefined {
  const stored = storedGraph(typed);
  const read = ({ names, edges }: Graph): unknown => [names, edges];
  const rewritten = stored && ifReadOtherwise(typed, stored, (text) => read(graphOf(text)));
  // A word such as K6 or a file's name was typed in later.
  return rewritten && (n === 1 || graphOf(rewritten).nodes.length > 1) ? rewritten : undefined;
}

/** In version 1, each edge has its earlier node first, and no direction. */
function storedGraph(typed: string): string | undefined {
  const [, family, sizes = ""] = FAMILY.exec(normalised(typed).toLowerCase()) ?? [];
  if (family) return `${family}:${sizes.match(/\d+/g)?.join("x") ?? ""}`.replace(/^cycle(?=:0*[12]$)/, "path");
  const graph = readVersion1(typed);
  if (!graph) return undefined;
  const { nodes } = graph;
  const placeOf = nodes.every(isWhole) ? Number : (name: string) => nodes.indexOf(name);
  for (const ends of graph.edges) ends.sort((a, b) => placeOf(a) - placeOf(b));
  const written = writeGraph({ ...graph, directed: false });
  // The one edge from "path" to 7 is not the graph path-7.
  return graph.edges.length === 1 ? `[${written}]` : written;
}
