import { isTable } from "../../base/values.js";
import { comment, texText } from "../../formats/deck/beamer/tex.js";
import type { Analysis } from "../../solve/analyze.js";
import type { Column, ReportContext } from "../../solve/report.js";
import { columnsOf, isInterval, REMARK_FIELDS, readingAids, remarks, tableCells } from "../../solve/report.js";

/** One line a row, under the JSON's own names joined by dots. Numbers keep every digit, and null is empty. */
export function csvReport(rows: readonly Analysis[]): string {
  const remarkColumns = REMARK_FIELDS.filter((field) => rows.some((row) => row[field])).map((field) => ({
    path: [field],
    values: rows.map((row) => row[field]),
  }));
  const columns = [
    ...columnsOf(rows).flatMap((column) => (isInterval(column) ? ends(column) : [column])),
    ...remarkColumns,
  ];
  const lines = [
    columns.map(({ path }) => path.join(".")),
    ...rows.map((_, k) => columns.map(({ values }) => cell(values[k]))),
  ];
  const inQuotes = (text: string): string => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return lines.map((cells) => `${cells.map(inQuotes).join(",")}\n`).join("");
}

function ends({ path, values }: Column): Column[] {
  return ["low", "high"].map((end, k) => ({
    path: [...path, end],
    values: values.map((value) => (Array.isArray(value) ? value[k] : null)),
  }));
}

function cell(value: unknown): string {
  if (Array.isArray(value)) return value.some(isTable) ? JSON.stringify(value) : value.join("; ");
  return isTable(value) ? JSON.stringify(value) : String(value ?? "");
}

/** A table to paste into a post, with its remarks as a list. With `lists`, their items stand in for their lengths. */
export function markdownReport(rows: readonly Analysis[], lists: boolean, wording: ReportContext): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |\n`;
  const cells = tableCells(rows, wording, lists);
  const [header, ...body] = cells.map((row) => line(row.map(markdownText)));
  const notes = [...readingAids(rows, wording), ...remarks(rows, wording)].map((text) => `- ${markdownText(text)}\n`);
  return [header, line(cells[0].map(() => "--:")), ...body, notes.length > 0 ? "\n" : "", ...notes].join("");
}

/** A `tabular` that needs no package, with its remarks as comments. */
export function latexReport(rows: readonly Analysis[], lists: boolean, wording: ReportContext): string {
  // Letters that pdflatex lacks stay, for the engines that have them. After \\, a [ or * would be an option.
  const tex = (text: string): string => texText(text) ?? [...text].map((one) => texText(one) ?? one).join("");
  const cells = tableCells(rows, wording, lists).map((row) => row.map((text) => tex(text).replace(/^[[*]/, "{$&}")));
  if (cells[0][0] === "n") cells[0][0] = "$n$";
  const [header, ...body] = cells.map((row) => `  ${row.join(" & ")} \\\\`);
  const notes = [...readingAids(rows, wording), ...remarks(rows, wording)].map(comment);
  const rule = "  \\hline";
  const table = [
    `\\begin{tabular}{${"r".repeat(cells[0].length)}}`,
    rule,
    header,
    rule,
    ...body,
    rule,
    "\\end{tabular}",
  ];
  return `${[...notes, ...table].join("\n")}\n`;
}

function markdownText(text: string): string {
  return text.replace(/[\\`*_[\]<|&$~]/g, "\\$&").replace(/\s+/g, " ");
}
