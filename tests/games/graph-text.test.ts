import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/base/errors.js";
import { graphOf } from "../../src/game/graph/graph.js";
import { readExpression } from "../../src/game/graph-text/expression.js";
import { writeGraph } from "../../src/game/graph-text/graph-text.js";
import { readGraph } from "../../src/game/graph-text/index.js";

/** The edges as "a~b", and then the nodes that have none. */
function summary({ nodes, edges }) {
  const joined = edges.flat();
  return [...edges.map((ends) => ends.join("~")), ...nodes.filter((node) => !joined.includes(node))].join(" | ");
}

describe("a pasted graph", () => {
  it.each([
    "a>b, a>c, d>c",
    "a -> b; a → c <- d",
    "a>b a>c d>c",
    "a b, a c, d c",
    "a,b; a,c; d,c",
    "{a -> b, a -> c, d -> c}",
    'g = Graph[{a \\[DirectedEdge] b, a \uf3d5 c, DirectedEdge[d, c]}, VertexLabels -> "Name", VertexSize -> (#1/2 &)];',
    "Graph[{a, b, c, d}, {a -> b, a -> c, (* last *) d -> c}]",
    "[('a', 'b'), ('a', 'c'), ('d', 'c')]",
    "edges = [(“a”, “b”),\r\n  (“a”, “c”),  # two\r\n  (“d”, “c”),]",
    "OutEdgeDataView([('a', 'b', {}), ('a', 'c', {'weight': 2}), ('d', 'c', {})])",
    "[('a', 'b', None), ('a', 'c', -1.5e-3), ('d', 'c', None)]",
    '[["a","b"],["a","c"],["d","c"]]',
    '["a>b", "a>c", "d>c"]',
    "{'a': ['b', 'c'], 'b': [], 'c': set(), 'd': {'c'}}",
    "{'a': {'b': {}, 'c': {'weight': 2}}, 'b': {}, 'c': {}, 'd': {'c': {}}}",
    "V = {a, b, c, d}\nE = {(a, b), (a, c), (d, c)}",
    '[{"target": "b", "source": "a"}, {"target": "c", "source": "a"}, {"target": "c", "source": "d"}]',
    '{"nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}, {"name": "d"}], "links": [{"source": 0, "target": 1}, {"source": 0, "target": 2}, {"source": 3, "target": 2}]}',
    "a: b, c\nb:\nc:\nd: c",
    "# written by networkx\na b {}\na c {'weight': 2.5}\nd c {}\n",
    "a\tb\t-1\na\tc\t2.5\nd\tc\t1e3",
    "a,b\na,c # a comment, of two parts\nd,c",
    "a,b;\na,c;\nd,c;",
    "from,to\na,b\na,c\nd,c",
    '"Source","Target"\n"a","b"\n"a","c"\n"d","c"',
    "tail\thead\tweight\na\tb\t1\na\tc\t1\nd\tc\t1",
    "node1,node2\na,b\na,c\nd,c",
    ",source,target\n0,a,b\n1,a,c\n2,d,c",
    'Weight;Note;To;From\n1,5;"one; two\nthree";b;a\n1.5E+00;;c;a\n2;x;c;d',
    "sep=;\nMy graph;;\n;;\nsource;target;weight;\na;b;1;\na;c;2;\nd;c;3;\nTotal;;6;",
    "Person,Friend,Years\na,b,1\na,c,2\nd,c,3",
    "| from | to |\n|---|---|\n| a | b |\n| a | c |\n| d | c |",
    ",a,b,c,d\na,0,1,1,0\nb,0,0,0,0\nd,0,0,1,0\nc,,,,",
    '// a tree\ndigraph T {\n node [shape=circle];\n a -> {b c} [color=red];\n "d" -> c:n\n}',
    "strict digraph { a -> b; a -> b; a -> c; { edge [dir=back]; c -> d } }",
    'flowchart LR\n %% a tree\n a["Start (here)"] -->|one| b & c\n d((D)) -. two .-> c;\n style a fill:#f9f',
    'graph [ directed 1 node [ id 0 label "a" ] node [ id 1 label "b" ] node [ id 2 label "c" ] node [ id 3 label "d" ]\n edge [ source 0 target 1 ] edge [ source 0 target 2 ] edge [ source 3 target 2 ] ]',
  ])("is read from %j", (text) => {
    const edges = ["ab", "ac", "dc"].map((pair) => [...pair]);
    expect(readGraph(text)).toEqual({ nodes: [..."abcd"], edges, directed: true });
  });

  it.each([
    "1-2-3, 4",
    "1 -- 2, 2–3, 4",
    "{1 <-> 2, UndirectedEdge[2, 3], 4}",
    "strict graph { 1 -- 2 -- 3; 2 -- 1; 4 }",
    "digraph { 1 -> 2 [dir=none]; 2 -> 3; 4 }",
    "graph TD; 1 --- 2 --- 3; 4",
    "{1: [2], 2: [1, 3], 3: [2], 4: []}",
    "Graph 1, order 4.\n  1 : 2;\n  2 : 1 3;\n  3 : 2;\n  4 : ;",
  ])("has no direction in %j", (text) => {
    const edges = ["12", "23"].map((pair) => [...pair]);
    expect(readGraph(text)).toEqual({ nodes: [..."1234"], edges, directed: false });
  });

  it.each([
    ["St Ives\tBath\nYork\tSt Albans", "St Ives~Bath | York~St Albans", ".tsv"],
    ["St Ives\tBath\nYork\tSt Albans", "St Ives~Bath | York~St Albans"],
    ["Jean-Luc,Anne\nAnne,Bo", "Jean-Luc~Anne | Anne~Bo"],
    ["Jean-Luc,Anne\nBo,Jean-Luc", "Jean-Luc~Anne | Bo~Jean-Luc"],
    ["Jean-Luc Anne\nAnne Bo", "Jean-Luc~Anne | Anne~Bo"],
    ["Jean-Luc Anne\nBo Jean-Luc", "Jean-Luc~Anne | Bo~Jean-Luc", ".edgelist"],
    ["Jean-Luc,Mary-Jo", "Jean-Luc~Mary-Jo", ".csv"],
    ["New York-Boston", "New York~Boston"],
    ["New York-Boston\nBoston-New Haven", "New York~Boston | Boston~New Haven"],
    ["C# F#\nF# Go", "C#~F# | F#~Go"],
    ["C#-F#, F#-C++ # languages", "C#~F# | F#~C++"],
    ['"Smith, J",Bo\nBo,"say ""hi"""', 'Smith, J~Bo | Bo~say "hi"'],
    ["x²,x2\nx2,X2", "x²~x2 | x2~X2"],
    ["-1 0\n0 1", "-1~0 | 0~1"],
    ["a b\nc\nd", "a~b | c | d"],
    ["Graph[{1,2},{}]", "1 | 2"],
    ["u,v\n0,1\n1,2", "0~1 | 1~2"],
    ["u,v\nv,w", "u~v | v~w"],
    ["0 1 2 3\n1 4\n2 4\n3\n4", "0~1 | 0~2 | 0~3 | 1~4 | 2~4"],
    ["0 1 5\n1 2 7", "0~1 | 0~5 | 1~2 | 1~7", ".adjlist"],
    ["0 1 5\n1 2 7", "0~1 | 1~2", ".edgelist"],
    ["0.0e+00 1.0e+00\n1.0e+00 2.0e+00", "0~1 | 1~2"],
    ["0 1 0\n1 0 1\n0 1 0", "0~1 | 1~2"],
    ["[[0 1 0]\n [1 0 1]\n [0 1 0]]", "0~1 | 1~2"],
    ["(0,1)(1,2)", "0~1 | 1~2"],
    ["0 1\n1\t2", "0~1 | 1~2"],
    [",a,b,Total\na,0,1,1\nb,1,0,1\nTotal,1,1,2", "a~b"],
    ["010\n101\n010", "0~1 | 1~2"],
    ["array([[0., 1., 0.],\n [1., 0., 2.],\n [0., 2., 0.]])", "0~1 | 1~2"],
    ["[((0, 0), (1, 0)), ((0, 0), (0, 1))]", "(0, 0)~(1, 0) | (0, 0)~(0, 1)"],
    ["graph { 01 -- 1; 1.10 -- 1.1; <b> -- 1 }", "01~1 | 1.10~1.1 | b~1"],
    // The example in the description of the format, by Brendan McKay.
    [">>graph6<<DQc", "0~2 | 1~3 | 0~4 | 3~4"],
    ["Bw", "0~1 | 0~2 | 1~2", ".g6"],
  ])("%j is %s", (text, graph, ending) => {
    expect(summary(readGraph(text, ending))).toBe(graph);
  });

  it.each([
    ["a>b\nb>\n", 'on line 2, "b>" is not an edge'],
    ["a>b, b-c", '"b-c" is not an edge like those before it'],
    ["a b c d", "is not an edge"],
    ["ab, bc, ca", "nor a list of edges"],
    ["a~b, b~c", "nor a list of edges"],
    ["Giver,Taker\nAnn,Bo\nCy,Di", "a heading or an edge", ".csv"],
    ["Home Port,Next Port\nPort Said,Aden\nAden,Goa", "a heading or an edge", ".csv"],
    ["Paris-Lyon\nLyon-Aix-en-Provence", '"Aix-en-Provence" could be one name or a chain'],
    ["p,q\na,b\nb,c", "a heading or an edge", ".csv"],
    ["a,b\np,q\nq,r", "a heading or an edge"],
    ["n1 n2\nn7 n8\nn8 n9", "a heading or an edge"],
    ["0,1\n10,11\n11,12", "a heading or an edge", ".csv"],
    ["1,2,3\nAnn,Bo,1\nAnn,Cy,2", "a heading or an edge", ".csv"],
    ["0,1,2\nAnn,Bo,1\nAnn,Cy,2", "a heading or an edge", ".csv"],
    ["0,1,2\n10,11,1\n10,12,1", "a heading or an edge", ".csv"],
    ["Ann Bo, Bo Cy\nCy Di, Di Ed", "may not be one node's name"],
    ["[0 1; 1 2]", "is not an edge"],
    ["from,to\na,b\nc,NA", "a missing end"],
    ['from,to\n1,"2,3"\n2,3', "one node or several"],
    ['{"n": 3, "edges": [[0, 1]]}', "nodes that have no edge"],
    ["{ab, bc, ca}", "it has no edges"],
    ["Ann-Bo 3\nBo-Cy 4", "could be one name or several"],
    ["a-b, b-c, c-a.", "stray full stop"],
    ["a -> b, c\nb -> c", "one more end of the edge before it"],
    ["Jean-Luc -> Anne", "hyphen that could be an edge"],
    ["Jean-Luc Anne\nJean-Luc Bo", "a space or a hyphen"],
    ["Edges\na-b\nb-c", "a title or a node"],
    ["My graph\na b\nb c", "a heading or an edge"],
    ["My graph,\n,\na,b\nb,c", "a title or a node"],
    ["u,v\na,b\nb,c", "a heading or an edge"],
    ["Person,Friend\nAnn,Bo\nBo,Cy", "a heading or an edge"],
    ["3 2\n0 1\n1 2", "could count the nodes or edges"],
    ["4\n0 1\n1 2", "could count the nodes or edges"],
    ["0 1 5\n1 2 7", "a node and its neighbours"],
    ["a,b,red\nb,c,blue", "an edge with more columns"],
    ["from,to\nSmith, J,Bo", "has 3 cells, but the heading has 2"],
    ['from,to\na,b\n"b,c', 'on line 3, "\\"b,c" has a stray quote'],
    ["from,to\na,b\n,c", "lacks an end"],
    ["from,to\na,b\nMade by: Ann", "a note"],
    ["a,b\n#1,b", "a comment or a name"],
    [",a,b\na,0,x\nb,1,0", "a row of the matrix"],
    ["0 1 1\n1 0 0\n0 0 0", "not symmetric"],
    ["1 0 0 1\n1 1 0 0\n0 1 1 1", "not a square one"],
    ["{{1, 2, 3}, {2, 3, 4}}", "not a pair"],
    ["(0, 1) (1, 1)\n(0, 1) (0, 2)", "one between two tuples"],
    ["GraphComplement[{1 <-> 2}]", "a call that is not known"],
    ['{"source": ["a"], "target": ["b"]}', "neither a dict of neighbours"],
    ["Graph[{1, 2}, {1 -> 3}]", "not in its list of nodes"],
    ["digraph {\n a -> ;\n}", 'on line 2, ";" is unexpected'],
    ["graph { a -- b } graph { c }", "several graphs"],
    ["graph { 0-1 }", "a node of its own"],
    ["graph TD\n a ~~~ b", "Mermaid"],
    ["Bw", "graph6"],
    [":Fa@x^", "sparse6"],
    ['<?xml version="1.0"?>\n<graphml><graph><node id="a"/></graph></graphml>', "GraphML"],
    ["%%MatrixMarket matrix coordinate pattern symmetric\n3 3 1\n2 1", "Matrix Market"],
    ["*Vertices 2\n*Edges\n1 2", "Pajek"],
    ["p edge 2 1\ne 1 2", "DIMACS"],
    ["1 a\n2 b\n#\n1 2", "Trivial Graph Format"],
    [",a,b,c\na,0,1,0\nb,1,0,1\nC,0,1,0", "a row or a column, but not both"],
    ["from,to\n1,\n2,", "is blank"],
    ["Ann-Bo, Bo-Cy", "may not be one node's name", ".csv"],
    ["[]", "it is empty"],
  ])("is refused with its cause: %j", (text, message, ending) => {
    expect(() => readGraph(text, ending)).toThrow(message);
  });

  it.each([
    ["0,1\n1,2", "0~1 | 1~2"],
    ["0,1\n2,3", "0~1 | 2~3"],
    ["0,1\n7,0", "0~1 | 7~0"],
    ["0,1\n1.0,2.0", "0~1 | 1~2"],
  ])("opens with the edge 0,1 where the other edges go on from it: %j", (text, edges) => {
    expect(summary(readGraph(text, ".csv"))).toBe(edges);
  });

  it("gives a graph or a clear error for any text", () => {
    const pieces = fc.constantFrom(
      ..."ab01>-<,;:=|()[]{}'\"$#\t\n ",
      "Graph[",
      "digraph {",
      "->",
      "from,to\n",
      "graph TD\n",
    );
    const check = (text) => {
      try {
        const graph = readGraph(text);
        expect(graph.nodes).toEqual(expect.arrayContaining(graph.edges.flat()));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };
    fc.assert(fc.property(fc.string({ unit: pieces, maxLength: 16 }), check), {
      seed: 1,
      numRuns: 2000,
    });
  });
});

describe("a graph's name", () => {
  it.each([
    ["K6", 6, 15],
    ["K_5", 5, 10],
    ["$K_{3,3}$", 6, 9],
    ["K3,3", 6, 9],
    ["K2,2,2", 6, 12],
    ["c5", 5, 5],
    ["P₄", 4, 3],
    ["Petersen graph", 10, 15],
    ["nx.path_graph(5)", 5, 4],
    ["# a comment\ngrid:2x3\n", 6, 7],
  ])("%j has %i nodes and %i edges", (text, nodes, edges) => {
    expect([graphOf(text).nodes.length, graphOf(text).edges.length]).toEqual([nodes, edges]);
  });

  it.each(["Q3", "W_5", "a", "7", "house", "Moser spindle", "K5-e", "2K3", "K3+K3", "C5,2", "C2", "K0"])(
    "is not %j",
    (text) => {
      expect(() => graphOf(text)).toThrow(InputError);
    },
  );
});

describe("a random graph with awkward names", () => {
  const NAMES = [
    ..."a b c u v U 0 1 2 3 10 01 -1 1.5 K6 path e x² x2 Zoë 東京 C# C++ #1 O'Brien source to Total None graph".split(
      " ",
    ),
    ...[
      "New York",
      "St. Ives",
      "Jean-Luc",
      "a-b",
      "a>b",
      "Smith, J",
      "a;b",
      "a: b",
      'say "hi"',
      "$v_{1,2}$",
      "$\\alpha$",
    ],
    ...["(0, 1)", "[x]", "a|b", "main.py", "50%", "Room #1", "back\\slash"],
  ];
  const graphs = fc.uniqueArray(fc.constantFrom(...NAMES), { minLength: 2, maxLength: 6 }).chain((nodes) => {
    const pairs = nodes.flatMap((a, at) => nodes.slice(0, at).map((b) => (at % 2 ? [a, b] : [b, a])));
    return fc.shuffledSubarray(pairs, { minLength: 1 }).map((edges) => ({ nodes, edges }));
  });

  const json = (name) => JSON.stringify(name);
  const python = (name) => `'${name.replace(/[\\']/g, "\\$&")}'`;
  const dot = (name) => `"${name.replaceAll('"', '\\"')}"`;
  const word = (name) => (/^[\p{L}\p{N}]+$/u.test(name) ? name : json(name));
  const spaceless = (name) => (/[ "]/.test(name) ? json(name) : name);
  const cell = (separator) => (name) =>
    name.includes(separator) || name.includes('"') ? `"${name.replaceAll('"', '""')}"` : name;
  const lone = ({ nodes, edges }) => nodes.filter((node) => !edges.flat().includes(node));
  const rows = (graph) => [...graph.edges, ...lone(graph).map((node) => [node])];
  const table = (lines, separator, write = cell(separator)) =>
    lines.map((row) => row.map(write).join(separator)).join("\n");
  const heads = ({ edges }, node) => edges.flatMap(([tail, head]) => (tail === node ? head : []));
  const lists = (graph) => graph.nodes.map((node) => [node, ...heads(graph, node)]);
  const matrix = (graph) =>
    graph.nodes.map((a) => [a, ...graph.nodes.map((b) => String(Number(heads(graph, a).includes(b))))]);

  /** How each form is written, the least share of graphs that must be read from it, and its file's ending. */
  const FORMS = {
    chains: [
      (graph) =>
        rows(graph)
          .map((row) => row.map(word).join(">"))
          .join(", "),
      1,
    ],
    "chains on lines": [
      (graph) =>
        rows(graph)
          .map((row) => row.map(word).join(" - "))
          .join("\n"),
      1,
    ],
    Mathematica: [
      ({ nodes, edges }) => `Graph[{${nodes.map(json)}}, {${edges.map((ends) => ends.map(json).join(" -> "))}}]`,
      1,
    ],
    pairs: [(graph) => `[${rows(graph).map((row) => (row[1] ? `(${row.map(python)}, None)` : python(row[0])))}]`, 1],
    dict: [(graph) => `{${graph.nodes.map((node) => `${python(node)}: [${heads(graph, node).map(python)}]`)}}`, 0.85],
    "node-link": [
      ({ nodes, edges }) =>
        JSON.stringify(
          {
            directed: true,
            graph: {},
            nodes: nodes.map((id) => ({ id })),
            edges: edges.map(([source, target]) => ({ source, target, weight: -1e-9 })),
          },
          null,
          1,
        ),
      1,
    ],
    DOT: [
      (graph) =>
        `digraph {\n${rows(graph)
          .map((row) => row.map(dot).join(" -> "))
          .join("\n")}\n}`,
      1,
    ],
    GML: [
      ({ nodes, edges }) =>
        `graph [\n${nodes.map((name, id) => `node [ id ${id} label "${name.replaceAll('"', "&#34;")}" ]\n`).join("")}${edges.map(([a, b]) => `edge [ source ${nodes.indexOf(a)} target ${nodes.indexOf(b)} ]\n`).join("")}]`,
      1,
    ],
    "CSV with a heading": [(graph) => table([["source", "target"], ...rows(graph)], ","), 0.6],
    "CSV with more columns": [
      (graph) =>
        table([["", "to", "weight", "from"], ...rows(graph).map(([a, b = ""], at) => [`${at}`, b, "1,5", a])], ";"),
      0.6,
    ],
    CSV: [(graph) => table(rows(graph), ","), 0.4, ".csv"],
    TSV: [(graph) => table(rows(graph), "\t"), 0.4, ".tsv"],
    "edge list": [
      (graph) =>
        table(graph.edges.map((ends) => [...ends, "{}"]).concat(lone(graph).map((node) => [node])), " ", (name) =>
          name.startsWith("#") ? json(name) : spaceless(name),
        ),
      0.5,
      ".edgelist",
    ],
    adjlist: [(graph) => table(lists(graph), " ", word), 0.9, ".adjlist"],
    "lists after colons": [
      (graph) => graph.nodes.map((node) => `${word(node)}: ${heads(graph, node).map(word).join(", ")}`).join("\n"),
      0.85,
    ],
    matrix: [(graph) => table([["", ...graph.nodes], ...matrix(graph)], ","), 0.85],
  };
  const sorted = ({ nodes, edges }) => ({ nodes: nodes.toSorted(), edges: edges.map(json).sort() });
  const samples = fc.sample(graphs, { seed: 1, numRuns: 200 });

  it.each(Object.entries(FORMS))("reads back as itself, or is refused, from %s", (_, [write, leastShare, ending]) => {
    const readings = samples.flatMap((graph) => {
      try {
        return { text: write(graph), graph, read: readGraph(write(graph), ending) };
      } catch (error) {
        if (error instanceof InputError) return [];
        throw error;
      }
    });
    const wrong = readings.filter(({ graph, read }) => json(sorted(read)) !== json(sorted(graph)));
    expect(wrong.slice(0, 6).map(({ text, read }) => `${text}  =>  ${summary(read)}`)).toEqual([]);
    expect(readings.length / samples.length).toBeGreaterThanOrEqual(leastShare);
  });

  it("is written as a text that both readers take for the same nodes and edges, in order", () => {
    for (const [index, sample] of samples.entries()) {
      const graph = { ...sample, edges: index % 10 ? sample.edges : [], directed: index % 2 === 0 };
      expect([readGraph(writeGraph(graph)), readExpression(writeGraph(graph))]).toEqual([graph, graph]);
      const { names, edges, toJSON } = graphOf(writeGraph({ ...graph, directed: true }));
      expect(graphOf(toJSON())).toMatchObject({ names, edges });
    }
  });
});
