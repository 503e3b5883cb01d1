// A graph as gamereel, Python, Sage, Mathematica or JSON writes it: lists, dicts, and calls such as Graph[…].
import { InputError } from "../../base/errors.js";
import { isWhole } from "../../base/values.js";
import { quoted } from "../../base/wording.js";
import { isEdgeData, nameIn, readChains } from "./chains.js";
import { fromMatrix, fromNeighbours, type GraphText, isMatrix, type NamedEdge } from "./graph-text.js";
import { endColumns, isGraphPart } from "./headings.js";
import { isSymbol, tidyLines } from "./names.js";
import { faultIn, type Item, isLink, parseItems, textOf } from "./syntax.js";

/** Those that leave their argument as it is. Any other, such as GraphComplement, makes another graph of it. */
const PLAIN_CALL =
  /^(?:\w+\.)*(?:(?:Multi)?(?:Di)?Graph|\w*Edge\w*View|Adjacency(?:Graph|View)|add_(?:weighted_)?edges_from|from_edgelist|from_dict_of_\w+|array|[mM]atrix|list|set)$/;

type Entry = { key: string; value: Item; item: Item };

export function readExpression(typed: string): GraphText {
  const graph = graphIn(parseItems(tidyLines(typed).join("\n")));
  return { ...graph, nodes: [...new Set(graph.nodes)] };
}

function graphIn(items: Item[]): GraphText {
  const [item] = items;
  if (items.length !== 1) {
    const hasTwoTuples = (one: Item): boolean => one.length > 1 && one.every((part) => part.items);
    if (
      items.length > 1 &&
      items.every((one) => hasTwoTuples(one) && one.filter(({ text }) => text[0] !== "{").length === 2)
    ) {
      throw faultIn(
        item,
        "could be two edges, or one between two tuples. Put commas between edges, or names in quotes.",
      );
    }
    return listIn(items);
  }
  if (item[1]?.text === "=" && item.length > 2) return graphIn([item.slice(2)]);
  const inner = item[item.length - 1].items;
  if (item.length === 1 && inner) {
    const isPair = inner.length === 2 && inner.every((end) => !listOf(end) && nameIn(end) !== undefined);
    return isPair ? readChains(items) : listIn(inner);
  }
  if (item.length !== 2 || item[0].kind !== "word" || !inner || /^(?:\w*Edge|Rule|\w+\.add_edge)$/.test(item[0].text))
    return listIn(items);
  if (!PLAIN_CALL.test(item[0].text)) throw faultIn(item, "is a call that is not known. Give the graph's edges.");
  const lists = inner.filter((argument, index) => index === 0 || !isOption(argument));
  const [first, second] = lists.map(listOf);
  if (lists.length === 1 && first) return listIn(first);
  if (lists.length === 2 && first && second) return withNodes(first, second);
  throw faultIn(item, "must hold a list of edges, or a list of nodes and one of edges.");
}

/** Such as VertexLabels -> "Name", or name="G". */
function isOption([name, mark]: Item): boolean {
  return name.kind === "word" && (isLink(mark) || mark?.text === "=");
}

function listOf(item: Item): Item[] | undefined {
  const isCall = item.length === 2 && /^(?:frozenset|set|list)$/.test(item[0].text);
  if (isCall) return item[1].items?.flatMap((inner) => listOf(inner) ?? [inner]);
  return item.length === 1 ? item[0].items : undefined;
}

function entriesOf(items: Item[] | undefined): Entry[] | undefined {
  const entries = items?.flatMap((item) => {
    const colon = item.findIndex(({ kind }) => kind === "colon");
    const key = colon > 0 && colon < item.length - 1 ? nameIn(item.slice(0, colon)) : undefined;
    return key === undefined ? [] : { key, value: item.slice(colon + 1), item };
  });
  return entries?.length && entries.length === items?.length ? entries : undefined;
}

function nodeIn(item: Item): string {
  const name = nameIn(item);
  if (name === undefined) throw faultIn(item, "is not a node's name.");
  return name;
}

function listIn(items: Item[]): GraphText {
  const entries = entriesOf(items);
  if (entries) return dictIn(entries);
  const lists = items.map(listOf);
  // NumPy and MATLAB part a row's numbers with spaces.
  const rows = items.map((item, index) =>
    (lists[index] ?? [item]).flatMap((cell) => textOf(cell).replace(/["']/g, "").split(" ")),
  );
  if (isMatrix(rows)) return fromMatrix(rows);
  const [first, second] = lists;
  const isFlat = first?.every((node) => !listOf(node) && nameIn(node) !== undefined);
  if (items.length === 2 && first && isFlat && second?.every((edge) => edge.length > 1 || listOf(edge))) {
    if (second.every((edge) => listOf(edge) || nameIn(edge) === undefined)) return withNodes(first, second);
  }
  if (items.length === 1 && items[0][0].text[0] !== "(" && first?.length && first.every(listOf)) {
    throw faultIn(items[0], "could be a list of edges, or one edge between two tuples. Take off a pair of brackets.");
  }
  const graph = edgesIn(items);
  // Longer words may each be an edge, as in "ab, bc, ca".
  if (graph.edges.length > 0 || graph.nodes.length === 0) return graph;
  const advice = graph.nodes.every(isSymbol) ? ", or nodes with none as Graph[{a, b}, {}]" : "";
  throw new InputError(`it has no edges. Write each as a-b or a>b${advice}.`);
}

/** Objects with a source and a target, texts that are each an edge, or else chains and pairs. */
function edgesIn(items: Item[]): GraphText {
  if (items.length > 0 && items.every((item) => item.length === 1 && /^["']/.test(item[0].text))) {
    return readChains(parseItems(items.map(nodeIn).join(",")));
  }
  if (!items.some((item) => entriesOf(listOf(item)))) return readChains(items);
  const edges = items.map((item): NamedEdge => {
    const entries = entriesOf(listOf(item)) ?? [];
    const ends = endColumns(entries.map(({ key }) => key));
    if (!ends) throw faultIn(item, "has no source and target.");
    return [nodeIn(entries[ends.tail].value), nodeIn(entries[ends.head].value)];
  });
  return { nodes: edges.flat(), edges, directed: true };
}

/** In node-link JSON a node is an object. Where those have no id, an edge gives their places in the list. */
function withNodes(nodeItems: Item[], edgeItems: Item[]): GraphText {
  let haveIds = false;
  const nodes = nodeItems.map((item) => {
    const entries = entriesOf(listOf(item));
    if (!entries) return nodeIn(item);
    const [name] = ["id", "key", "name", "label"].flatMap((key) => entries.filter((entry) => entry.key === key));
    if (!name) throw faultIn(item, "is a node with no id.");
    haveIds ||= name.key === "id" || name.key === "key";
    return nodeIn(name.value);
  });
  const known = new Set(nodes);
  if (known.size < nodes.length) throw new InputError("its list of nodes has a name twice.");
  const areObjects = nodeItems.some((item) => entriesOf(listOf(item)));
  const graph = edgesIn(edgeItems);
  const stranger = graph.nodes.find((end) => !known.has(end));
  if (stranger === undefined) return { ...graph, nodes };
  if (areObjects && !haveIds && graph.nodes.every((end) => isWhole(end) && end in nodes)) {
    return { ...graph, nodes, edges: graph.edges.map(([tail, head]) => [nodes[Number(tail)], nodes[Number(head)]]) };
  }
  throw new InputError(`an edge ends at ${quoted(stranger)}, which is not in its list of nodes.`);
}

function dictIn(entries: Entry[]): GraphText {
  const valueFor = (keys: RegExp): Item | undefined => {
    const [entry, again] = entries.filter(({ key }) => keys.test(key));
    if (again) throw faultIn(again.item, `repeats ${quoted(entry.key)}. Keep one.`);
    return entry?.value;
  };
  const isVandE =
    entries.map(({ key }) => key).join() === "V,E" &&
    !listOf(entries[1].value)?.every((end) => !listOf(end) && nameIn(end));
  const edges = listOf(valueFor(isVandE ? /^E$/ : /^(?:edges|links|arcs)$/i) ?? []);
  if (edges) {
    const nodes = valueFor(isVandE ? /^V$/ : /^(?:nodes|vertices)$/i);
    const nodeList = nodes && listOf(nodes);
    if (nodes && !nodeList) throw faultIn(nodes, "is not a list of nodes.");
    const mayGiveNodes = ({ key, value }: Entry): boolean =>
      /^(?:n|order|num_?(?:nodes|vertices))$/i.test(key) || (!isGraphPart(key) && value[0].text.startsWith("["));
    const other = nodes ? undefined : entries.find(mayGiveNodes);
    if (other)
      throw faultIn(other.item, 'may tell of nodes that have no edge. List all nodes under "nodes", or remove it.');
    const graph = nodeList ? withNodes(nodeList, edges) : listIn(edges);
    return { ...graph, directed: graph.directed && !/^false$/i.test(textOf(valueFor(/^directed$/) ?? [])) };
  }
  const keys = entries.map(({ key }) => key);
  if (keys.some(isGraphPart) || endColumns(keys)?.isUsual || entries[0].item[1].text === "=") {
    throw new InputError('it is neither a dict of neighbours nor node-link JSON, which has "nodes" and "edges".');
  }
  return fromNeighbours(entries.map((entry) => [entry.key, neighboursIn(entry)]));
}

/** A list of names, a dict with names as its keys, or a list of names with weights. */
function neighboursIn({ value, item }: Entry): string[] {
  const list = listOf(value);
  if (!list) throw faultIn(item, "is not a node and a list of its neighbours.");
  const entries = entriesOf(list);
  if (entries?.every((entry) => isEdgeData(entry.value))) return entries.map(({ key }) => key);
  const namesAreTuples = item[0].items !== undefined;
  return list.map((next) => {
    const [name, weight, more] = (!namesAreTuples && listOf(next)) || [];
    if (!name) return nodeIn(next);
    // Between two numbers, or in JSON, nothing says which is the node.
    if (weight && isEdgeData(weight) && !isEdgeData(name) && !more) return nodeIn(name);
    throw faultIn(next, "is not a neighbour's name.");
  });
}
