import type { Box } from "../base/geometry.js";
import type { Context } from "../base/host.js";
import { colorOf } from "../picture/color.js";
import { arrowOutlines, drawnOutline, partsOf } from "../picture/outline.js";
import type { Paint, Shape, Text } from "../picture/picture.js";
import type { Outline } from "../picture/shapes.js";
import type { Theme } from "../picture/theme.js";
import { glyphOutlines, glyphsOf } from "../text/ink.js";
import { type Typeface, typeface } from "../text/typeface.js";

/** Paints shapes on a canvas in one theme. */
export class ShapePainter {
  readonly typeface: Typeface;
  /** A text is painted again in each frame in which something moves near it. */
  private readonly outlines = new WeakMap<Text, Outline>();
  /** The colours last set in this call to `draw`. Setting one is slow, as the canvas parses it. */
  private fillPaint: Paint | undefined;
  private strokePaint: Paint | undefined;

  constructor(readonly theme: Theme) {
    this.typeface = typeface(theme.font);
  }

  /** Fills a box with the background, or makes it transparent. */
  clear(context: Context, { x, y, width, height }: Box): void {
    context.globalAlpha = 1;
    context.fillStyle = this.theme.colors.background;
    if (this.theme.transparent) context.clearRect(x, y, width, height);
    else context.fillRect(x, y, width, height);
  }

  draw(context: Context, shapes: Iterable<Shape>): void {
    context.lineCap = "round";
    context.lineJoin = "round";
    this.fillPaint = undefined;
    this.strokePaint = undefined;
    for (const shape of shapes) {
      context.globalAlpha = shape.opacity ?? 1;
      if (shape.kind === "text") this.drawText(context, shape);
      else if (shape.kind === "arrow") {
        const { shaft, head } = arrowOutlines(shape);
        trace(context, shaft);
        this.stroke(context, shape);
        trace(context, head);
        this.fill(context, shape.stroke ?? "ink");
      } else {
        if (shape.kind === "path") trace(context, drawnOutline(shape));
        else {
          context.beginPath();
          context.arc(shape.x, shape.y, Math.max(0, shape.r), 0, 2 * Math.PI);
        }
        this.fill(context, shape.fill);
        this.stroke(context, shape);
      }
    }
  }

  /** As outlines, so that both canvases draw the same, and neither looks at the machine's fonts. */
  private drawText(context: Context, text: Text): void {
    if (text.formula) this.draw(context, partsOf(text, text.formula));
    else {
      const outline = this.outlines.get(text) ?? glyphOutlines(glyphsOf(text, this.typeface), text.size);
      this.outlines.set(text, outline);
      trace(context, outline);
      this.fill(context, text.fill ?? "ink");
    }
  }

  private fill(context: Context, paint?: Paint): void {
    if (!paint) return;
    this.setFill(context, paint);
    context.fill();
  }

  private setFill(context: Context, paint: Paint): void {
    if (paint !== this.fillPaint) context.fillStyle = colorOf(paint, this.theme.colors);
    this.fillPaint = paint;
  }

  private stroke(context: Context, { stroke, width = 1, dash }: Shape): void {
    // A canvas ignores a width of 0, and would keep the last one.
    if (!stroke || width <= 0) return;
    if (stroke !== this.strokePaint) context.strokeStyle = colorOf(stroke, this.theme.colors);
    this.strokePaint = stroke;
    context.lineWidth = width;
    if (dash?.length) context.setLineDash(dash);
    context.stroke();
    if (dash?.length) context.setLineDash([]);
  }
}

function trace(context: Context, { commands, points }: Outline): void {
  context.beginPath();
  let at = 0;
  for (let step = 0; step < commands.length; step++) {
    const command = commands[step];
    if (command === "M") context.moveTo(points[at++], points[at++]);
    else if (command === "L") context.lineTo(points[at++], points[at++]);
    else if (command === "Z") context.closePath();
    else context.bezierCurveTo(points[at++], points[at++], points[at++], points[at++], points[at++], points[at++]);
  }
}
