// A table with an edge on each row, or a node and its neighbours. What could be read in two ways is refused.
import { InputError } from "../../base/errors.js";
import { isWhole } from "../../base/values.js";
import { checkAreNames, checkIsOne, checkIsWhole, isLoneNode } from "./cells.js";
import { type Body, bodyUnderHeading, checkFirstRow } from "./first-row.js";
import { fromNeighbours, type GraphText } from "./graph-text.js";
import { isTotal } from "./headings.js";
import { matrixIn } from "./matrix.js";
import { isNumeral, numberIn } from "./names.js";
import { faultInRow, filledIn, type Row, type Table, widthOf } from "./rows.js";

/** What a file's ending says of its rows. */
export type RowKind = "cells" | "edges" | "neighbours";

export function readTable(table: Table, kind?: RowKind): GraphText {
  const { rows } = table;
  if (rows.length === 0) return { nodes: [], edges: [], directed: true };
  if (kind === "neighbours") return neighboursIn(rows);
  const matrix = matrixIn(rows);
  if (matrix) return matrix;
  const body = bodyUnderHeading(table);
  if (body?.rows.length && !body.rows.some(({ cells }) => cells[body.head])) {
    throw new InputError("it has no edges, as the column of their second ends is blank.");
  }
  if (body) return edgesIn(body, table);

  checkFirstRow(rows);
  const wide = rows.find((row) => widthOf(row) > 2);
  if (wide && !haveWeights(rows, kind)) {
    if (areNeighbourLists(rows)) return neighboursIn(rows);
    if (rows.length === 1)
      throw faultInRow(wide, "is not an edge, such as 0>1. Put each edge on a line; in YAML, after a |.");
    const readings = `an edge with more columns, ${table.separator ? "" : "names with spaces, "}or a node and its neighbours`;
    const advice = "Add a heading that calls the two ends source and target, or write neighbours as a: b, c.";
    throw faultInRow(wide, `is ambiguous: it could be ${readings}. ${advice}`);
  }
  checkAreNames(table, kind !== undefined);
  return edgesIn({ rows, tail: 0, head: 1 }, table);
}

function neighboursIn(rows: readonly Row[]): GraphText {
  return fromNeighbours(rows.map(filledIn).map(([node, ...neighbours]) => [node, neighbours]));
}

/** Whether the cells past the second are numbers that cannot as well be nodes. */
function haveWeights(rows: readonly Row[], kind?: RowKind): boolean {
  const ends = rows.flatMap(({ cells }) => cells.slice(0, 2));
  const extras = rows.flatMap(({ cells }) => cells.slice(2)).filter((cell) => cell !== "");
  if (!extras.every(isNumeral)) return false;
  if (!ends.some(isNumeral)) return true;
  if (!rows.every((row) => widthOf(row) === widthOf(rows[0]))) return false;
  if (kind === "edges") return true;
  const firsts = rows.map(({ cells }) => cells[0]);
  const mayBeNumbered =
    rows.length > 1 &&
    firsts.every((cell, index) => isWhole(cell) && Number(cell) === Number(firsts[0]) + index) &&
    rows.every(({ cells }) => isWhole(cells[2]) && cells[1] !== cells[2]);
  const mayBeNeighbours =
    extras.every(isWhole) &&
    new Set(firsts).size === rows.length &&
    (rows.length === 1 || rows.every((row) => new Set(filledIn(row)).size === widthOf(row)));
  return !mayBeNumbered && !mayBeNeighbours;
}

/** Each node opens one row, as networkx writes them, and the rows cannot as well be edges with weights. */
function areNeighbourLists(rows: readonly Row[]): boolean {
  const firsts = new Set(rows.map(({ cells }) => cells[0]));
  const mayHaveWeights = rows.every((row) => widthOf(row) === 3 && isNumeral(row.cells[2]));
  return firsts.size === rows.length && !mayHaveWeights && rows.flatMap(filledIn).every((cell) => firsts.has(cell));
}

function edgesIn({ rows, tail, head }: Body, { inQuotes }: Table): GraphText {
  const pairs = rows.map(({ cells }) => [cells[tail] ?? "", cells[head] ?? ""]);
  const joined = new Set(pairs.filter((ends) => !ends.includes("")).flat());
  const graph: GraphText = { nodes: [], edges: [], directed: true };
  for (const [index, row] of rows.entries()) {
    const [from, to] = pairs[index];
    const [label, ...sums] = filledIn(row);
    const mayBeTotal = index > 0 && isTotal(label) && sums.every((sum) => isNumeral(sum) || sum.startsWith("="));
    if (mayBeTotal && !(from && to) && sums.length > 0) continue;
    if (mayBeTotal && !rows.some((other) => other !== row && other.cells.includes(label))) {
      throw faultInRow(
        row,
        "could be a total or part of the graph. Remove a total, or make this the first of the edges.",
      );
    }
    for (const name of [from, to]) {
      if (!inQuotes.has(name)) checkIsWhole(name, row);
      checkIsOne(name, row, joined);
    }
    if (from && to) {
      graph.nodes.push(from, to);
      graph.edges.push([from, to]);
    } else if (!from || row.hasAttributes || (tail === 0 && sums.length > 0)) {
      throw faultInRow(row, "lacks an end of its edge.");
    } else if (isLoneNode(from, joined)) {
      graph.nodes.push(from);
    } else {
      throw faultInRow(
        row,
        "could be a node, an edge or a note. Remove a note, and part an edge as in the other rows.",
      );
    }
  }
  return withWholeNumbers(graph);
}

/** NumPy and pandas write node 1 as 1.0 or 1.0e+00, at times in one column only. */
function withWholeNumbers(graph: GraphText): GraphText {
  if (!graph.nodes.every((name) => isNumeral(name) && Number.isSafeInteger(numberIn(name)))) return graph;
  const whole = (name: string): string => (/[.,]|e[+-]/i.test(name) ? String(numberIn(name)) : name);
  return {
    ...graph,
    nodes: graph.nodes.map(whole),
    edges: graph.edges.map(([tail, head]) => [whole(tail), whole(head)]),
  };
}
