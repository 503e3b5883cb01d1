// The top of a table: its titles and its heading, or else a first row that is surely part of the graph.
import { isWhole } from "../../base/values.js";
import { count, quoted } from "../../base/wording.js";
import { endColumns, isAttribute, mayBeHeading } from "./headings.js";
import { isNumeral, isSymbol, numberIn } from "./names.js";
import { faultInRow, filledIn, type Row, type Table, widthOf } from "./rows.js";

const MOST_TITLE_ROWS = 20;

/** The rows of edges, and the columns of their ends. */
export interface Body {
  rows: Row[];
  tail: number;
  head: number;
}

export function hasHeading({ rows }: Table): boolean {
  return headingAt(rows) >= 0;
}

/** Undefined where the table has no heading. */
export function bodyUnderHeading(table: Table): Body | undefined {
  return bodyUnderKnownHeading(table) ?? bodyUnderOwnHeading(table);
}

function headingAt(rows: readonly Row[]): number {
  const first = rows.findIndex((row) => filledIn(row).length > 1);
  return rows.slice(0, MOST_TITLE_ROWS).findIndex(({ cells }, index) => {
    const ends = index === first || new Set(cells).size === cells.length ? endColumns(cells) : undefined;
    if (!ends || ends.isUsual) return ends !== undefined;
    const below = rows.slice(index + 1).flatMap(({ cells }) => [cells[ends.tail] ?? "", cells[ends.head] ?? ""]);
    const shape = shapeOf(cells[ends.tail]);
    const isLikeNames = below.includes(cells[ends.head]) || below.some((name) => shapeOf(name) === shape);
    return index === first && below.length > 0 && !isLikeNames;
  });
}

/** Equal for names of one series, such as a and b, or v1 and v12. */
function shapeOf(name: string): string {
  if (/^\p{L}$/u.test(name)) return name === name.toLowerCase() ? "a" : "A";
  return isNumeral(name) ? "0" : name.replace(/\d+/g, "0").replace(/(?<=[ _])\p{L}$|(?<=\p{Ll})\p{Lu}$/u, "A");
}

function bodyUnderKnownHeading({ rows, separator }: Table): Body | undefined {
  const at = headingAt(rows);
  const ends = at < 0 ? undefined : endColumns(rows[at].cells);
  if (!ends) return undefined;
  const heading = rows[at];
  const isTitle = (row: Row): boolean => filledIn(row).length === 1 || /:$|^#/.test(row.cells[0]);
  const stray = rows.slice(0, at).find((row) => !isTitle(row));
  if (stray)
    throw faultInRow(stray, `could be a title or an edge, above the heading on line ${heading.line}. Remove it.`);
  const below = rows.slice(at + 1).filter(({ cells }) => cells.join() !== heading.cells.join());
  return { ...ends, rows: fitted(below, heading, separator) };
}

function fitted(rows: Row[], heading: Row, separator?: string): Row[] {
  const width = widthOf(heading);
  // Between spaces no cell can be blank, so a short row has shifted.
  const misfit = rows.find((row) => widthOf(row) > width || (!separator && widthOf(row) > 2 && widthOf(row) < width));
  if (!misfit) return rows;
  const cause = `has ${count(widthOf(misfit), "cell")}, but the heading has ${width}.`;
  throw faultInRow(misfit, `${cause} Put a name in quotes if it holds ${separator ? quoted(separator) : "a space"}.`);
}

/** A heading in words of its own shows itself by a blank corner, or by a word over a column of numbers. */
function bodyUnderOwnHeading({ rows: [heading, ...rows], separator }: Table): Body | undefined {
  const { cells } = heading;
  if (widthOf(heading) < 3 || rows.length === 0) return undefined;
  const columns = [...cells.keys()].slice(0, widthOf(heading));
  const numeric = columns.filter((column) => rows.every((row) => isNumeral(row.cells[column] ?? "")));
  const isOverNumbers = numeric.some((column) => !isNumeral(cells[column]));
  const below = new Set(rows.flatMap(filledIn));
  if (cells[0] !== "" && !(isOverNumbers && !cells.some((cell) => below.has(cell)))) return undefined;
  const named = columns.filter((column) => !isAttribute(cells[column]));
  const [tail, head, third] = named.length > 2 ? named.filter((column) => !numeric.includes(column)) : named;
  const isSure = cells[0] === "" || separator || named.length === 2;
  if (isSure && head !== undefined && third === undefined)
    return { rows: fitted(rows, heading, separator), tail, head };
  throw faultInRow(
    heading,
    "is a heading or title that does not tell the two ends of an edge. Name them source and target.",
  );
}

/** In a table with no heading, the first row must not look like one, nor like a title or counts. */
export function checkFirstRow([first, ...rest]: readonly Row[]): void {
  if (rest.length === 0 || first.hasAttributes) return;
  const advice = "Write source,target in its place if it is no part of the graph, or above it if it is.";
  if (mayBeCounts(filledIn(first), rest)) {
    throw faultInRow(first, `is ambiguous: it could count the nodes or edges. ${advice}`);
  }
  if (!mayNumberColumns(filledIn(first), rest) && isLikeTheRest(filledIn(first).slice(0, 2), rest)) return;
  const readings = widthOf(first) === 1 ? "a title or a node" : "a heading or an edge";
  throw faultInRow(first, `is ambiguous: it could be either ${readings}. ${advice}`);
}

/** pandas heads its columns 0,1 unless they have names. That is an edge only where the other edges go on from it. */
function mayNumberColumns(cells: readonly string[], rest: readonly Row[]): boolean {
  if (cells.length < 2 || cells.some((cell, column) => cell !== String(column))) return false;
  return !endsIn(rest).some((end) => isNumeral(end) && [0, 1, 2].includes(numberIn(end)));
}

function endsIn(rows: readonly Row[]): string[] {
  return rows.flatMap((row) => filledIn(row).slice(0, 2));
}

function mayBeCounts(cells: readonly string[], rest: readonly Row[]): boolean {
  const ends = new Set(endsIn(rest.filter((row) => widthOf(row) > 1)));
  if (cells.length > 3 || !cells.every(isWhole) || ends.size === 0) return false;
  const counts = cells.map(Number);
  if (counts.length === 1) return counts[0] >= ends.size || counts[0] === rest.length;
  if (counts.length === 2 && counts[0] === rest.length && counts[1] >= ends.size) return true;
  return counts[0] >= ends.size && counts.includes(rest.length);
}

/**
 * A heading shares no name with the rows below it, and may look like them. So a row that shares none is an edge only if
 * it shares a word, is of numbers as they are, or opens a series that they carry on.
 */
function isLikeTheRest(names: readonly string[], rest: readonly Row[]): boolean {
  const ends = endsIn(rest);
  const hasNumberedEnds = ends.some(isNumeral);
  // Where no end is a number, a number in a later column is a weight.
  const below = rest.flatMap(filledIn).filter((cell) => hasNumberedEnds || !isNumeral(cell));
  if (names.some((name) => below.includes(name))) return true;
  if (endColumns(names)) return false;
  if (sharesAWord(names, ends)) return true;
  const shapes = new Set(ends.map(shapeOf));
  if (!names.every((name) => shapes.has(shapeOf(name)))) return false;
  return names.length === 1 || names.every(isNumeral) || names.some((name) => ends.includes(successorOf(name)));
}

/** As St Ives does with St Albans. A word in both cells, as in Home Port and Next Port, is more like a heading's. */
function sharesAWord(names: readonly string[], ends: readonly string[]): boolean {
  const [tail, head = []] = names.map((name) => name.split(" "));
  const below = new Set(ends.flatMap((name) => name.split(" ")));
  const isTelling = (word: string): boolean =>
    below.has(word) && !isSymbol(word) && tail.includes(word) !== head.includes(word);
  return names.length === 2 && !names.some(mayBeHeading) && [...tail, ...head].some(isTelling);
}

/** Such as c after b, or v10 after v9. */
function successorOf(name: string): string {
  if (/\d/.test(name)) return name.replace(/\d+(?=\D*$)/, (number) => String(Number(number) + 1));
  return name.replace(/.$/u, (letter) => String.fromCodePoint(Number(letter.codePointAt(0)) + 1));
}
