import { type Box, union } from "../base/geometry.js";
import type { Context } from "../base/host.js";
import type { Size } from "../base/values.js";
import type { Shape } from "../picture/picture.js";
import type { Damage, Footprint } from "./damage.js";
import type { ShapePainter } from "./shape-painter.js";

export interface PlacedShape {
  shape: Shape;
  footprint: Footprint;
}

/** The background and the shapes that stand still beneath what moves, kept on a canvas of their own. */
export class StillLayer {
  /** In the order that they were drawn. Away from the latest damage, some may no longer show. */
  private held: PlacedShape[] = [];

  constructor(
    private readonly context: Context,
    private readonly painter: ShapePainter,
    size: Size,
  ) {
    painter.clear(context, { x: 0, y: 0, ...size });
  }

  /** Makes the damaged pixels of `target` show just these shapes. Those that it holds are not drawn again. */
  paint(target: Context, shapes: readonly PlacedShape[], damage: Damage): void {
    const there = this.held.filter(({ footprint }) => damage.touches(footprint));
    const fits = there.every((placed, at) => placed === shapes[at]);
    if (!fits) this.wipe();
    const missing = fits ? shapes.slice(there.length) : shapes;
    if (missing.length > 0)
      this.painter.draw(
        this.context,
        missing.map(({ shape }) => shape),
      );
    this.held.push(...missing);
    this.copy(target, damage.boxes.reduce(union));
  }

  private wipe(): void {
    const inked = this.held.flatMap(({ footprint }) => footprint.boxes).filter((box) => box !== undefined);
    this.painter.clear(this.context, inked.reduce(union));
    this.held = [];
  }

  /** By clipping, as node-canvas would copy a part of an image twice. */
  private copy(target: Context, box: Box): void {
    const { x, y, width, height } = box;
    if (this.painter.theme.transparent) this.painter.clear(target, box);
    target.save();
    target.globalAlpha = 1;
    target.beginPath();
    target.rect(x, y, width, height);
    target.clip();
    target.drawImage(this.context.canvas, 0, 0);
    target.restore();
  }
}
