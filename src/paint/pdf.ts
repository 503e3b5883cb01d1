// Pictures as the pages of a vector PDF. The canvases can write one too, but they would shape its text themselves.

import { colorOf, toRgb } from "../picture/color.js";
import { arrowOutlines, drawnOutline, partsOf, segmentsOf } from "../picture/outline.js";
import type { Formula, Paint, Picture, Shape, Text } from "../picture/picture.js";
import { type Outline, rectangle } from "../picture/shapes.js";
import type { Theme } from "../picture/theme.js";
import { glyphOutlines, glyphsOf } from "../text/ink.js";
import { loadTypeface, type Typeface } from "../text/typeface.js";
import { numbers, PdfFile, textString } from "./pdf-file.js";
import { isEmbeddable, PdfText } from "./pdf-text.js";

export interface PdfOptions {
  title?: string;
  /** A tag such as "fr". */
  language?: string;
  /** The size of a page, in points. By default a point is a pixel. */
  paper?: { width: number; height: number };
  /** For a picture on a page of any colour. With the first its white lets that page through, and with the second its black. */
  blend?: "Multiply" | "Screen";
}

const OPERATORS: Record<string, string> = { M: "m", L: "l", C: "c", Z: "h" };

export async function pdfDocument(
  pictures: Iterable<Picture> | AsyncIterable<Picture>,
  theme: Theme,
  { title, language, paper, blend }: PdfOptions = {},
): Promise<Uint8Array> {
  const painter = new PdfPainter(theme, await loadTypeface(theme.font));
  const file = new PdfFile();
  const tree = file.reserve();
  const resources = file.reserve();
  const pages: string[] = [];
  for await (const picture of pictures) {
    const { width, height } = paper ?? picture;
    const [across, down] = [width / picture.width, -height / picture.height].map((scale) => scale.toFixed(6));
    // A page's y grows upwards. Caps and joins are round.
    const operators = `${across} 0 0 ${down} 0 ${numbers(height)} cm 1 J 1 j\n${painter.page(picture)}`;
    const box = `[0 0 ${numbers(width, height)}]`;
    const contents = blend
      ? await blended(file, operators, `/BBox${box}/Resources ${resources}`, blend)
      : `/Resources ${resources}/Contents ${await file.stream(operators)}`;
    pages.push(file.add(`<</Type/Page/Parent ${tree}/MediaBox${box}${contents}>>`));
  }
  file.add(`<</Type/Pages/Count ${pages.length}/Kids[${pages.join(" ")}]>>`, tree);
  file.add(await painter.resources(file), resources);
  const root = file.add(`<</Type/Catalog/Pages ${tree}${language ? `/Lang${textString(language)}` : ""}>>`);
  return file.bytes(root, file.add(`<</Creator(gamereel)${title ? `/Title${textString(title)}` : ""}>>`));
}

/** A page's entries. The picture is an isolated group, so that its shapes hide each other before it is blended. */
async function blended(file: PdfFile, operators: string, entries: string, mode: string): Promise<string> {
  const group = await file.stream(operators, `/Subtype/Form${entries}/Group<</S/Transparency/I true/CS/DeviceRGB>>`);
  const resources = `<</ExtGState<</Blend<</BM/${mode}>>>>/XObject<</Picture ${group}>>>>`;
  return `/Resources${resources}/Contents ${await file.stream("/Blend gs/Picture Do")}`;
}

/** Turns shapes into the operators of a page. */
class PdfPainter {
  private readonly text: PdfText;
  /** In hundredths. Each needs an entry in the resources. */
  private readonly opacities = new Set<number>();

  constructor(
    private readonly theme: Theme,
    private readonly typeface: Typeface,
  ) {
    this.text = new PdfText(typeface);
  }

  page({ width, height, shapes }: Picture): string {
    const ground = this.theme.transparent
      ? ""
      : this.path(rectangle({ x: 0, y: 0, width, height }), { fill: "background" });
    return ground + shapes.map((shape) => this.shape(shape)).join("");
  }

  async resources(file: PdfFile): Promise<string> {
    const states = [...this.opacities].map((opacity) => `/A${opacity}<</ca ${opacity / 100}/CA ${opacity / 100}>>`);
    return `<</Font<<${await this.text.embed(file)}>>/ExtGState<<${states.join("")}>>>>`;
  }

  private shape(shape: Shape): string {
    const opacity = Math.max(0, Math.round(100 * (shape.opacity ?? 1)));
    if (opacity >= 100) return this.opaque(shape);
    this.opacities.add(opacity);
    return `q/A${opacity} gs\n${this.opaque(shape)}Q\n`;
  }

  private opaque(shape: Shape): string {
    switch (shape.kind) {
      case "circle":
        return this.path(circle(shape.x, shape.y, Math.max(0, shape.r)), shape);
      case "path":
        return this.path(drawnOutline(shape), shape);
      case "arrow": {
        const { shaft, head } = arrowOutlines(shape);
        return this.path(shaft, { ...shape, fill: undefined }) + this.path(head, { fill: shape.stroke ?? "ink" });
      }
      case "text":
        return shape.formula ? this.formula(shape, shape.formula) : this.words(shape);
    }
  }

  /** Its reading lies over it unseen, so that copied text has no gap. */
  private formula(shape: Text, formula: Formula): string {
    const drawn = partsOf(shape, formula).map((part) =>
      part.kind === "text"
        ? this.path(glyphOutlines(glyphsOf(part, this.typeface), part.size), part)
        : this.opaque(part),
    );
    return drawn.join("") + this.text.unseen(shape, formula);
  }

  private words(shape: Text): string {
    const fill = shape.fill ?? "ink";
    const outlined = glyphsOf(shape, this.typeface).filter(({ font }) => !isEmbeddable(font));
    return `${this.color(fill)} rg\n${this.text.show(shape)}${this.path(glyphOutlines(outlined, shape.size), { fill })}`;
  }

  private path(
    outline: Outline,
    { fill, stroke, width = 1, dash = [] }: Pick<Shape, "fill" | "stroke" | "width" | "dash">,
  ): string {
    const stroked = stroke && width > 0;
    if (outline.commands === "" || !(fill || stroked)) return "";
    let operators = fill ? `${this.color(fill)} rg ` : "";
    if (stroked)
      operators += `${this.color(stroke)} RG ${numbers(width)} w [${dash.some((length) => length > 0) ? numbers(...dash) : ""}]0 d `;
    for (const [command, points] of segmentsOf(outline)) operators += `${numbers(...points)} ${OPERATORS[command]} `;
    return `${operators}${fill && stroked ? "B" : fill ? "f" : "S"}\n`;
  }

  private color(paint: Paint): string {
    return numbers(...toRgb(colorOf(paint, this.theme.colors)).map((channel) => channel / 255));
  }
}

/** A square whose corners are rounded all the way. */
function circle(x: number, y: number, r: number): Outline {
  return rectangle({ x: x - r, y: y - r, width: 2 * r, height: 2 * r }, r);
}
