// What lies behind a picture. A small sketch of the background and the shapes of its master and layout tells.

import { cos, sin } from "../../../../base/elementary.js";
import { type Box, centre, range } from "../../../../base/geometry.js";
import type { CanvasKit, Context } from "../../../../base/host.js";
import { LIMITS } from "../../../../base/limits.js";
import type { Size } from "../../../../base/values.js";
import { contrast, mix, type Rgb, toHex, toRgb } from "../../../../picture/color.js";
import { linked } from "../package.js";
import {
  attribute,
  boxIn,
  child,
  childrenOf,
  descendants,
  type Element,
  flagIn,
  linkIn,
  nameOf,
  numberIn,
  parentOf,
  roleOf,
  shareIn,
  stretched,
} from "../xml.js";
import { type Color, colorOf, inkOf } from "./colors.js";
import type { Placeholder, Sheet, SlideLayout } from "./layouts.js";

export interface Backdrop {
  /** Its middle colour. */
  ground: string;
  /** A dark and a light colour, between which lies nearly all of it, and then most of it. */
  ranges: string[][];
  /** It is all one colour. */
  isFlat: boolean;
}

/** A fill, the part whose pictures it may use, and the colour that a theme's style is given. */
interface Fill {
  element?: Element;
  sheet: Sheet;
  color?: Color;
}

/** In pixels: its side, which keeps thin lines, and the distance between those whose colours are counted. */
const SKETCH = 256;
const SPACING = 37;
const TINTED = 32;
/** This share of the sketch may be darker than the dark colour, and as much lighter than the light one. */
const OUTLIERS = [0.02, 0.2];
/** Of 255. A JPEG of one colour varies this much. */
const NOISE = 1;
const MOST_PIXELS = 40e6;
const DEGREE = Math.PI / 180 / 60_000;

export async function backdropOf(
  place: Placeholder,
  layout: SlideLayout,
  slide: Size,
  kit: CanvasKit,
): Promise<Backdrop> {
  const sketch = new Sketch(place, layout, kit);
  await sketch.background({ x: 0, y: 0, ...slide });
  const sheets = flagIn("showMasterSp", layout.root) === false ? [layout] : [layout.master, layout];
  for (const sheet of sheets) await sketch.group(child(sheet.root, "cSld/spTree"), sheet, (box) => box);
  await sketch.fill({ element: ownFill(place), sheet: layout }, place.box);
  return sketch.read();
}

/** A placeholder's own colour, which the pictures that take its place keep. */
export function ownFill({ shapes }: Placeholder): Element | undefined {
  const fill = shapes.map((shape) => fillIn(child(shape, "spPr"))).find(Boolean);
  return nameOf(fill) === "solidFill" ? fill : undefined;
}

function fillIn(parent: Element | undefined): Element | undefined {
  return childrenOf(parent).find((one) => nameOf(one).endsWith("Fill"));
}

class Sketch {
  private readonly context: Context;
  private readonly region: Box;
  /** Something shows that is only sketched, or not drawn at all. */
  private isRough = false;

  constructor(
    private readonly place: Placeholder,
    private readonly layout: SlideLayout,
    private readonly kit: CanvasKit,
  ) {
    this.region = place.box;
    this.context = kit.surface(SKETCH, SKETCH, false);
    this.context.fillStyle = "#ffffff";
    this.context.fillRect(0, 0, SKETCH, SKETCH);
  }

  read(): Backdrop {
    const { data } = this.context.getImageData(0, 0, SKETCH, SKETCH);
    const pixels = range(Math.floor((SKETCH * SKETCH) / SPACING))
      .map((index) => [...data.subarray(4 * SPACING * index, 4 * SPACING * index + 3)] as Rgb)
      .sort((one, other) => lightness(one) - lightness(other));
    const at = (share: number): Rgb => pixels[Math.floor(share * pixels.length)];
    const middle = [...at(0.5), 255];
    const isFlat = !this.isRough && data.every((value, index) => Math.abs(value - middle[index % 4]) <= NOISE);
    return { ground: toHex(at(0.5)), ranges: OUTLIERS.map((share) => [at(share), at(1 - share)].map(toHex)), isFlat };
  }

  async background(slide: Box): Promise<void> {
    const sheet = [this.layout, this.layout.master].find(({ root }) => child(root, "cSld/bg"));
    if (!sheet) return;
    const own = fillIn(child(sheet.root, "cSld/bg/bgPr"));
    await this.fill(own ? { element: own, sheet } : this.styleOf(child(sheet.root, "cSld/bg/bgRef")), slide);
  }

  /** `onSlide` turns the group's own boxes into the slide's. */
  async group(group: Element | undefined, sheet: Sheet, onSlide: (box: Box) => Box, depth = 0): Promise<void> {
    for (const element of childrenOf(group)) {
      const shape = childrenOf(child(element, "Fallback")).at(0) ?? element;
      if (roleOf(shape) || flagIn("hidden", child(childrenOf(shape)[0], "cNvPr"))) continue;
      const transform = child(shape, "spPr/xfrm") ?? child(shape, "grpSpPr/xfrm") ?? child(shape, "xfrm");
      if (!transform || nameOf(shape) === "grpSpPr") continue;
      const box = boxIn(transform);
      if (!this.touches(onSlide(box), numberIn("rot", transform))) continue;
      if (nameOf(shape) !== "grpSp") await this.shape(shape, sheet, onSlide(box), transform);
      else if (depth < LIMITS.nesting) {
        const inner = boxIn(transform, "chOff", "chExt");
        await this.group(shape, sheet, (own) => onSlide(stretched(own, inner, box)), depth + 1);
        this.isRough ||= ["rot", "flipH", "flipV"].some((name) => numberIn(name, transform));
      }
    }
  }

  private async shape(shape: Element, sheet: Sheet, box: Box, transform: Element): Promise<void> {
    const properties = child(shape, "spPr");
    const own = child(shape, "blipFill") ?? fillIn(properties);
    const element = nameOf(own) === "grpFill" ? fillIn(child(parentOf(shape), "grpSpPr")) : own;
    const fill = element ? { element, sheet } : this.styleOf(child(shape, "style/fillRef"));
    const isRectangle = attribute("prst", child(properties, "prstGeom")) === "rect" && !numberIn("rot", transform);
    await this.fill(fill, box, transform, isRectangle ? undefined : properties);
    this.isRough ||= !isRectangle || !covers(box, this.region) || Boolean(child(shape, "txBody/p/r"));
  }

  /** With `outlined`, a shape's properties, it fills that shape's outline and not all of the box. */
  async fill(fill: Fill, box: Box, transform?: Element, outlined?: Element): Promise<void> {
    const { context, region, layout } = this;
    const { element } = fill;
    if (!element || nameOf(element) === "noFill" || box.width <= 0 || box.height <= 0) return;
    const image = nameOf(element) === "blipFill" ? await this.imageOf(fill) : undefined;
    const colors = descendants(element).flatMap((one) => colorOf(one, layout, fill.color) ?? []);
    const isPlain = nameOf(element) === "solidFill" && colors.length === 1 && !colors[0].isRough;
    const isBare = image && !child(element, "tile") && childrenOf(child(element, "blip")).every(changesNothing);
    if (isPlain && colors[0].alpha === 1 && !outlined && covers(box, region)) this.isRough = false;
    this.isRough ||= !isPlain && !isBare;

    // The box becomes the unit square.
    const { x, y } = centre(box);
    context.save();
    context.scale(SKETCH / region.width, SKETCH / region.height);
    context.translate(x - region.x, y - region.y);
    context.rotate((numberIn("rot", transform) ?? 0) * DEGREE);
    context.scale(
      flagIn("flipH", transform) ? -box.width : box.width,
      flagIn("flipV", transform) ? -box.height : box.height,
    );
    context.translate(-0.5, -0.5);
    trace(context, outlined);
    context.clip();
    context.globalAlpha = shareIn("amt", child(element, "blip/alphaModFix"), 1);
    if (image) {
      const crop = insetIn(child(element, "srcRect"));
      const { x, y, width, height } = stretched(insetIn(), crop, insetIn(child(element, "stretch/fillRect")));
      const shown = child(element, "blip/duotone") && colors.length === 2 ? this.duotone(image, colors) : image;
      context.drawImage(shown, x, y, width, height);
    } else {
      context.fillStyle = nameOf(element) === "gradFill" ? this.gradient(fill) : this.plainColor(colors);
      context.fillRect(0, 0, 1, 1);
    }
    context.restore();
  }

  /** The picture in two colours, for its black and its white, as many of PowerPoint's own designs have it. */
  private duotone(image: ImageBitmap, colors: readonly Color[]): CanvasImageSource {
    const [dark, light] = colors.map(({ hex }) => toRgb(hex));
    const context = this.kit.surface(TINTED, TINTED, true);
    context.drawImage(image, 0, 0, TINTED, TINTED);
    const pixels = context.getImageData(0, 0, TINTED, TINTED);
    const { data } = pixels;
    for (let at = 0; at < data.length; at += 4)
      data.set(mix(dark, light, lightness([data[at], data[at + 1], data[at + 2]])), at);
    context.putImageData(pixels, 0, 0);
    return context.canvas;
  }

  /** Of a pattern, or of a picture that cannot be read, it is one on which the template's own text shows. */
  private plainColor(colors: readonly Color[]): string {
    if (colors.length === 1) return css(colors[0]);
    const ink = inkOf(this.place, this.layout);
    const choices = colors.length > 0 ? colors.map(({ hex }) => hex) : ["#ffffff", "#202020"];
    return choices.reduce((one, other) => (contrast(other, ink) > contrast(one, ink) ? other : one));
  }

  private gradient({ element, color }: Fill): CanvasGradient {
    const angle = (numberIn("ang", child(element, "lin")) ?? 0) * DEGREE;
    const reach = (Math.abs(cos(angle)) + Math.abs(sin(angle))) / 2;
    const across = reach * cos(angle);
    const down = reach * sin(angle);
    const [x, y] = ["l", "t"].map((side) => shareIn(side, child(element, "path/fillToRect")));
    const far = Math.max(x, 1 - x) + Math.max(y, 1 - y) / 2;
    const gradient = child(element, "path")
      ? this.context.createRadialGradient(x, y, 0, x, y, far)
      : this.context.createLinearGradient(0.5 - across, 0.5 - down, 0.5 + across, 0.5 + down);
    for (const stop of descendants(element, "gs")) {
      const own = colorOf(childrenOf(stop)[0], this.layout, color);
      if (own) gradient.addColorStop(Math.min(1, Math.abs(shareIn("pos", stop))), css(own));
    }
    return gradient;
  }

  /** The fill of the theme that a `p:bgRef` or an `a:fillRef` names. */
  private styleOf(reference: Element | undefined): Fill {
    const { theme } = this.layout;
    const index = numberIn("idx", reference) ?? 0;
    const list = child(theme.root, `themeElements/fmtScheme/${index > 1000 ? "bgFillStyleLst" : "fillStyleLst"}`);
    const color = colorOf(childrenOf(reference)[0], this.layout);
    return { element: childrenOf(list)[(index % 1000) - 1], sheet: theme, color };
  }

  private async imageOf({ element, sheet }: Fill): Promise<ImageBitmap | undefined> {
    const bytes = linked(sheet.part, linkIn(child(element, "blip"), "embed"))?.content;
    if (!(bytes instanceof Uint8Array) || pixelsIn(bytes) > MOST_PIXELS) return undefined;
    return this.kit.decode(bytes).catch(() => undefined);
  }

  private touches(box: Box, rotation = 0): boolean {
    const { x, y } = centre(box);
    const middle = centre(this.region);
    const cosine = Math.abs(cos(rotation * DEGREE));
    const sine = Math.abs(sin(rotation * DEGREE));
    return (
      2 * Math.abs(x - middle.x) < this.region.width + cosine * box.width + sine * box.height &&
      2 * Math.abs(y - middle.y) < this.region.height + sine * box.width + cosine * box.height
    );
  }
}

/** In the unit square. A curve goes straight through its control points, and a preset but a rectangle is an ellipse. */
function trace(context: Context, outlined: Element | undefined): void {
  context.beginPath();
  const paths = descendants(child(outlined, "custGeom"), "path");
  if (!outlined || /rect/i.test(attribute("prst", child(outlined, "prstGeom")) ?? "")) context.rect(0, 0, 1, 1);
  else if (paths.length === 0) context.arc(0.5, 0.5, 0.5, 0, 2 * Math.PI);
  for (const path of paths) {
    const [width, height] = ["w", "h"].map((side) => numberIn(side, path) || 1);
    for (const point of descendants(path, "pt")) {
      const step = nameOf(parentOf(point)) === "moveTo" ? "moveTo" : "lineTo";
      context[step]((numberIn("x", point) ?? 0) / width, (numberIn("y", point) ?? 0) / height);
    }
  }
}

/** `effect` is a child of a picture's `a:blip`. */
function changesNothing(effect: Element): boolean {
  return (
    nameOf(effect) === "extLst" ||
    (Object.keys(effect.attributes).length === 0 && /^(lum|alphaModFix)$/.test(nameOf(effect)))
  );
}

/** The unit square, less the shares that an element takes off its sides. */
function insetIn(element?: Element): Box {
  const [x, y, right, bottom] = ["l", "t", "r", "b"].map((side) => shareIn(side, element));
  return { x, y, width: 1 - x - right, height: 1 - y - bottom };
}

/** From 0 to 1. */
function lightness([red, green, blue]: Rgb): number {
  return (2 * red + 7 * green + blue) / 2550;
}

function css({ hex, alpha }: Color): string {
  return `rgba(${toRgb(hex).join(",")},${alpha})`;
}

function covers(outer: Box, { x, y, width, height }: Box): boolean {
  return outer.x <= x && outer.y <= y && outer.x + outer.width >= x + width && outer.y + outer.height >= y + height;
}

/** By its header, so that a huge picture is never decoded. It is infinite for all but a PNG or a JPEG. */
function pixelsIn(image: Uint8Array): number {
  const short = (at: number): number => 256 * image[at] + image[at + 1];
  const long = (at: number): number => 65_536 * short(at) + short(at + 2);
  if (long(0) === 0x89504e47) return long(16) * long(20);
  for (let at = 2; short(0) === 0xffd8 && image[at] === 0xff; at += 2 + short(at + 2)) {
    if ([0xc0, 0xc1, 0xc2].includes(image[at + 1])) return short(at + 5) * short(at + 7);
  }
  return Infinity;
}
