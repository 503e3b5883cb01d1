// Paragraphs, lists and tables as LaTeX.
import type { TextBox } from "../../../layout/rich-text.js";
import { isDisplayed, type List, type Paragraph } from "../../../picture/rich-text.js";
import type { Run } from "../../../picture/runs.js";
import { isPlainMaths, texText } from "./tex.js";

const COUNTERS = ["enumi", "enumii", "enumiii"];
const COLUMNS = {
  start: { letter: "l", command: "\\raggedright" },
  middle: { letter: "c", command: "\\centering" },
  end: { letter: "r", command: "\\raggedleft" },
};

/** By run: the LaTeX that includes a picture of a formula which pdflatex cannot be trusted with. */
export type DrawnFormulas = ReadonlyMap<Run, string>;

export function canSet(runs: readonly Run[]): boolean {
  return runs.every(({ text, maths }) => maths || texText(text) !== undefined);
}

export function needsPicture({ text, maths }: Run): boolean {
  return maths && !isPlainMaths(oneLine(text));
}

function oneLine(tex: string): string {
  return tex.replace(/\s*\n\s*/g, " ").trim();
}

/** For runs that `canSet` accepts. `lineBreak` stands for each one in the text. */
export function runsTex(runs: readonly Run[], drawn: DrawnFormulas, lineBreak = "\\newline "): string {
  const written = runs.map((run) => {
    if (run.maths) return drawn.get(run) ?? `\\(${oneLine(run.text)}\\)`;
    // After \item or the end of a line, LaTeX would read these as an option.
    const lines = run.text.split("\n").map((line) => texText(line)?.replace(/^( *)([[*])/, "$1{$2}"));
    const styled = (line = ""): string => {
      const slanted = run.italic ? `\\emph{${line}}` : line;
      return line && (run.bold ? `\\textbf{${slanted}}` : slanted);
    };
    return lines.map(styled).join(lineBreak);
  });
  return written.join("");
}

export function textBoxTex(text: TextBox, drawn: DrawnFormulas): string[] {
  if ("table" in text) return environment("center", tableTex(text, drawn));
  const partsTex = (parts: readonly (Paragraph | List)[], numbered: number): string[] =>
    parts.flatMap((part, index) => {
      if (part.kind === "list") return listTex(part, numbered);
      const [formula] = part.runs;
      const before = parts[index - 1];
      if (isDisplayed(part)) {
        const tex = drawn.has(formula) ? `\\mbox{${drawn.get(formula)}}` : oneLine(formula.text);
        return [...(before?.kind === "list" ? ["\\medskip"] : []), `\\[${tex}\\]`];
      }
      const gap = before && (before.kind === "list" || !isDisplayed(before)) ? ["\\par\\medskip"] : [];
      return [...gap, runsTex(part.runs, drawn, text.align === "middle" ? "\\\\\\mbox{}" : undefined)];
    });
  const listTex = ({ start, items }: List, numbered: number): string[] => {
    const counter = start === undefined || start === 1 ? [] : [`\\setcounter{${COUNTERS[numbered]}}{${start - 1}}`];
    const lines = items.flatMap((item) => {
      const [first, ...rest] = partsTex(item, numbered + Number(start !== undefined));
      return [`\\item ${first}`, ...rest.map((line) => `  ${line}`)];
    });
    return environment(start === undefined ? "itemize" : "enumerate", [...counter, ...lines]);
  };
  const lines = partsTex(text.parts, 0);
  return text.align === "middle" ? environment("center", lines) : lines;
}

function tableTex(
  { table, widths, heights, size }: Extract<TextBox, { table: object }>,
  drawn: DrawnFormulas,
): string[] {
  const wraps = heights.some((height) => height > 2.5 * size);
  const columns = table.align.map((side) => COLUMNS[side].letter);
  // A box, as a wrapping column that is aligned would need a package.
  const wrapped = (cell: string, column: number): string => {
    const ems = (widths[column] / size - 0.9).toFixed(1);
    return `\\parbox{${ems}em}{${COLUMNS[table.align[column]].command}\\strut{}${cell}\\strut}`;
  };
  const [head, ...body] = table.rows.map((row, k) => {
    const cells = row.map((runs) => `${k === 0 ? "\\bfseries\\boldmath " : ""}${runsTex(runs, drawn, " ")}`);
    return `${(wraps ? cells.map(wrapped) : cells).join(" & ")} \\\\`;
  });
  const rows = ["\\toprule", head, "\\midrule", ...body, "\\bottomrule"];
  return ["\\setlength{\\tabcolsep}{0.45em}", ...environment("tabular", rows, `{${columns.join("")}}`)];
}

export function environment(name: string, lines: readonly string[], argument = ""): string[] {
  return [`\\begin{${name}}${argument}`, ...lines.map((line) => `  ${line}`), `\\end{${name}}`];
}
