import { type Box, union } from "../base/geometry.js";
import type { CanvasKit, Context } from "../base/host.js";
import type { Size } from "../base/values.js";
import type { Change } from "../picture/cursor.js";
import type { Theme } from "../picture/theme.js";
import { Damage, Footprint } from "./damage.js";
import { ShapePainter } from "./shape-painter.js";
import { type PlacedShape, StillLayer } from "./still-layer.js";

/** A box of whole pixels, and what they now hold. */
export interface Patch {
  box: Box;
  rgba: Uint8ClampedArray;
}

/**
 * Paints only what changed between frames. Shapes are drawn unclipped and only the changed boxes are read, so their
 * pixels are exactly those of a whole frame, whichever frame came before.
 */
export class FramePainter {
  private readonly painter: ShapePainter;
  private readonly context: Context;
  private readonly layer?: StillLayer;
  /** In painting order. */
  private showing: (PlacedShape & { track: number })[] = [];
  private blank = true;

  constructor(
    private readonly size: Size,
    theme: Theme,
    private readonly kit: CanvasKit,
  ) {
    this.painter = new ShapePainter(theme);
    this.context = kit.surface(size.width, size.height, theme.transparent);
    // Skia copies all of a canvas whenever it is used after a change, which costs more than the layer saves.
    if (kit.name === "node-canvas")
      this.layer = new StillLayer(kit.surface(size.width, size.height, theme.transparent), this.painter, size);
  }

  /** Shapes are known by their place in the painting order. The first call gives the whole frame. */
  repaint(changes: readonly Change[]): Patch[] {
    const { context, painter, layer, blank } = this;
    const changed = new Set(this.update(changes));
    const damage = new Damage([...changed]);
    const whole = { x: 0, y: 0, ...this.size };
    const boxes = blank ? [whole] : damage.boxes;
    if (boxes.length === 0) return [];
    this.blank = false;
    const touched = this.showing.filter(({ footprint }) => blank || damage.touches(footprint));
    const lowestMoving = touched.findIndex(({ footprint }) => changed.has(footprint));
    if (layer && lowestMoving > 0) layer.paint(context, touched.splice(0, lowestMoving), damage);
    // After a read, Skia copies the whole canvas at the next drawing call, unless that call wipes all of it.
    else painter.clear(context, this.kit.name === "skia" ? whole : boxes.reduce(union));
    painter.draw(
      context,
      touched.map(({ shape }) => shape),
    );
    return boxes.map((box) => ({ box, rgba: context.getImageData(box.x, box.y, box.width, box.height).data }));
  }

  /** Gives the footprints of the shapes that changed, as they were and as they are. */
  private update(changes: readonly Change[]): Footprint[] {
    if (changes.length === 0) return [];
    const tracks = new Set(changes.map(({ track }) => track));
    const footprints = this.showing.filter(({ track }) => tracks.has(track)).map(({ footprint }) => footprint);
    this.showing = this.showing.filter(({ track }) => !tracks.has(track));
    for (const { track, shape } of changes) {
      if (!shape) continue;
      const footprint = new Footprint(shape, this.painter.typeface, this.size);
      this.showing.push({ track, shape, footprint });
      footprints.push(footprint);
    }
    this.showing.sort((a, b) => a.track - b.track);
    return footprints;
  }
}
