// The author's words as HTML, so that they wrap to any width and keep their size.
import type { PlayData } from "../../formats/page/playable/data.js";
import { readingIn } from "../../formats/page/playable/readings.js";
import type { RichText } from "../../picture/rich-text.js";
import { type Run, spelledOut } from "../../picture/runs.js";
import { element } from "../dom.js";

const ALIGNMENTS = { start: "start", middle: "center", end: "end" };

/** As plain text. */
export function readable(runs: readonly Run[], { readings }: PlayData): string {
  return spelledOut(runs, ({ text }) => readingIn(readings, text));
}

export function textElements(text: RichText): HTMLElement[] {
  return text.map((part) => {
    if (part.kind === "paragraph") return element("p", { dir: "auto" }, ...runNodes(part.runs));
    if (part.kind === "list") {
      const items = part.items.map((item) => element("li", {}, ...textElements(item)));
      return part.start === undefined
        ? element("ul", {}, ...items)
        : element("ol", { start: `${part.start}` }, ...items);
    }
    const cellsOf = (cells: (readonly Run[])[], row: number): HTMLElement[] =>
      cells.map((runs, at) =>
        element(row === 0 ? "th" : "td", { class: ALIGNMENTS[part.align[at]] }, ...runNodes(runs)),
      );
    return element("table", {}, ...part.rows.map((cells, row) => element("tr", {}, ...cellsOf(cells, row))));
  });
}

function runNodes(runs: readonly Run[]): (Node | string)[] {
  return runs.map(({ text, bold, italic }) => {
    const inner = italic ? element("em", {}, text) : text;
    return bold ? element("strong", {}, inner) : inner;
  });
}
