// The slides of a reveal.js deck. Their titles, lists and tables are HTML, placed where the picture has them.

import { type Box, hundredths, inset } from "../../../base/geometry.js";
import { hasPicture } from "../../../document/slide.js";
import type { TextBox } from "../../../layout/rich-text.js";
import type { PlacedSlide } from "../../../layout/slide.js";
import { escaped, svgMarkup } from "../../../paint/svg.js";
import { isDisplayed, isRightToLeft, type List, type Paragraph, TEXT_SPACING } from "../../../picture/rich-text.js";
import type { Run } from "../../../picture/runs.js";
import type { SlidesInput } from "../../format.js";
import { VARIABLES } from "../../page/palette.js";
import { FORMULA_EM, formulaPicture, notesOf, passagesIn, slidesByShot } from "../slides.js";

const ALIGNMENTS = { start: "start", middle: "center", end: "end" };

export const TEXT_STYLES = `.reveal .text{position:absolute;display:grid;align-content:center;margin:0;color:${VARIABLES.ink};line-height:1.3;text-align:start;font-weight:normal}
.reveal .text :is(p,ul,ol){margin:0;padding:0}
.reveal .text :is(ul,ol){padding-inline-start:${TEXT_SPACING.indent}em}
.reveal .text>*+p{margin-top:${TEXT_SPACING.paragraph}em}
.reveal .text :is(li+li,li>*+*,:is(p,ul,ol)+:is(ul,ol)){margin-top:${TEXT_SPACING.item}em}
.reveal .text ::marker{color:${VARIABLES.muted}}
.reveal .text li ul{list-style:"–  "}
.reveal .text .display{text-align:center;padding:.2em 0}
.reveal .text table{border-collapse:collapse;table-layout:fixed;width:100%;border-block:.06em solid}
.reveal .text th{border-bottom:.04em solid}
.reveal .text :is(th,td){padding:0 .5em}`;

/** The slides hold only words. Their pictures are drawn in the browser, from the timeline. */
export async function deckSections(input: SlidesInput): Promise<{ html: string; count: number }> {
  const { timeline } = input;
  const planned = slidesByShot(input);
  const sections: string[] = [];
  for (const [index, shot] of input.slides.entries()) {
    const text = await shotText(input, shot);
    const slides: string[] = [];
    for (const slide of planned[index]) {
      const name = !shot.heading && slides.length === 0 ? `<h2>${escaped(shot.name)}</h2> ` : "";
      // A slide that is all text says itself.
      const said = !hasPicture(shot) ? "" : `<p>${escaped(timeline.steps[slide.to].description)}</p>`;
      const notes = (await notesOf(input, slide)).map((line) => `<p dir="auto">${escaped(line)}</p>`);
      const steps = `data-step="${slide.to}"${slide.animated ? ` data-from="${slide.from}"` : ""}`;
      slides.push(
        `<section ${steps}>${text}<div class="spoken">${name}${said}</div><aside class="notes">${notes.join("")}</aside></section>`,
      );
    }
    const own = slides.join("\n");
    sections.push(planned.length > 1 ? `<section aria-label="${escaped(shot.name)}">\n${own}\n</section>` : own);
  }
  return { html: sections.join("\n"), count: planned.flat().length };
}

/** The HTML that stands on each of a shot's slides. */
async function shotText(input: SlidesInput, { heading, body }: PlacedSlide): Promise<string> {
  const { typesetter } = input;
  const passages = passagesIn(body?.boxes ?? []);
  const title = heading?.runs ?? [];
  const isBold = heading?.bold;
  // Formulas are drawn, so that they need no font and look as they do in the pictures.
  const formulas = new Map<Run, string>();
  for (const run of [title, ...passages].flat().filter(({ maths }) => maths)) {
    const { depth, ...picture } = await formulaPicture(
      { ...run, bold: run.bold || (isBold && title.includes(run)) },
      typesetter,
    );
    const ems = (pixels: number): string => `${(pixels / FORMULA_EM).toFixed(3)}em`;
    const style = `width:${ems(picture.width)};height:${ems(picture.height)};vertical-align:${ems(-depth)}`;
    const theme = { ...input.theme, colors: VARIABLES, transparent: true };
    const svg = svgMarkup(picture, theme, { title: await typesetter.readable([run]) });
    formulas.set(run, svg.replace("<svg", `<svg style="${style}"`).replaceAll("\n", ""));
  }

  const runsHtml = (runs: readonly Run[]): string => {
    const each = runs.map((run) => {
      const words = formulas.get(run) ?? escaped(run.text).replaceAll("\n", "<br>");
      const slanted = run.italic ? `<em>${words}</em>` : words;
      return run.bold ? `<strong>${slanted}</strong>` : slanted;
    });
    return each.join("");
  };
  const partHtml = (part: Paragraph | List): string => {
    if (part.kind === "paragraph") return `<p${isDisplayed(part) ? ' class="display"' : ""}>${runsHtml(part.runs)}</p>`;
    const items = part.items.map((item) => `<li>${item.map(partHtml).join("")}</li>`).join("");
    return part.start === undefined ? `<ul>${items}</ul>` : `<ol start="${part.start}">${items}</ol>`;
  };
  const boxHtml = (own: TextBox): string => {
    const { box, size } = own;
    if ("parts" in own) {
      // A little wider, as a line that only just fitted must not wrap.
      const place = placed(inset(box, -size / 8, 0), size, passages, `text-align:${ALIGNMENTS[own.align]}`);
      return `<div ${place}>${own.parts.map(partHtml).join("")}</div>`;
    }
    const [head, ...body] = own.table.rows.map((row, k) => {
      const cells = row.map((runs, column) => {
        const style = `style="text-align:${ALIGNMENTS[own.table.align[column]]}"`;
        return k === 0 ? `<th scope="col" ${style}>${runsHtml(runs)}</th>` : `<td ${style}>${runsHtml(runs)}</td>`;
      });
      return `<tr style="height:${hundredths(own.heights[k])}px">${cells.join("")}</tr>`;
    });
    const columns = own.widths.map((width) => `<col style="width:${hundredths(width)}px">`).join("");
    return `<div ${placed(box, size, passages)}><table>${columns}<thead>${head}</thead><tbody>${body.join("")}</tbody></table></div>`;
  };

  const titleStyle = `text-align:center${isBold ? ";font-weight:bold" : ""}`;
  const titleHtml =
    heading && `<h2 ${placed(heading.box, heading.size, [title], titleStyle)}><span>${runsHtml(title)}</span></h2>`;
  return [titleHtml ?? "", ...(body?.boxes ?? []).map(boxHtml)].join("");
}

function placed({ x, y, width, height }: Box, size: number, passages: (readonly Run[])[], more = ""): string {
  const lengths = Object.entries({ left: x, top: y, width, height, "font-size": size });
  const style = lengths.map(([name, pixels]) => `${name}:${hundredths(pixels)}px;`).join("");
  return `class="text" dir="${isRightToLeft(passages) ? "rtl" : "ltr"}" style="${style}${more}"`;
}
