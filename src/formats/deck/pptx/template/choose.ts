// Which layout a slide takes: by the layout's type or, where it has none, by its placeholders. Names are never read.

import { InputError } from "../../../../base/errors.js";
import { type Box, clamp, inset } from "../../../../base/geometry.js";
import type { Size } from "../../../../base/values.js";
import { hasPicture, type Slide } from "../../../../document/slide.js";
import { passagesOf } from "../../../../picture/rich-text.js";
import { plainText } from "../../../../picture/runs.js";
import type { Part } from "../package.js";
import { EMU } from "../xml.js";
import { type Placeholder, placeholderOf, type SlideLayout } from "./layouts.js";

/** Where the parts of one shot go. */
export interface Arrangement {
  layout: SlideLayout;
  title?: Placeholder;
  text?: Placeholder;
  picture?: Placeholder;
}

/** A layout, with its title and its places for content, from left to right. */
interface Offer {
  layout: SlideLayout;
  title?: Placeholder;
  places: Placeholder[];
}

/** The types that suit each need, best first. A layout of the user's own ranks after them. */
const TYPES = {
  one: ["obj", "tx"],
  two: ["twoObj", "txAndObj", "twoColTx"],
  opening: ["title", "secHead"],
  section: ["secHead", "title"],
};
/** As shares of the slide: the least area for content, and the text's width where it must share one placeholder. */
const LEAST_AREA = 0.12;
const TEXT_SHARE = 0.44;
/** In square ems: the room for each character of a card's text, which may then shrink by about a third. */
const CHARACTER = 0.3;

export class LayoutChooser {
  private readonly offers: Offer[];
  private readonly usual: Offer;

  /** `used` has the masters of the template's first slides. */
  constructor(
    layouts: readonly SlideLayout[],
    private readonly slide: Size,
    private readonly used: readonly (Part | undefined)[],
  ) {
    this.offers = layouts.map((layout) => this.offerOf(layout));
    const titled = this.offers.filter(({ title }) => title && !title.isUnusual);
    const content = titled.filter(({ layout }) => !isCover(layout));
    const single = content.filter(({ places }) => places.length === 1);
    const free = content.filter(({ places }) => places.length === 0).flatMap((offer) => this.withFreePlace(offer));
    const master = used.at(-1);
    const usual =
      best(single, TYPES.one, master) ??
      best(free, ["titleOnly"], master) ??
      content.find(({ places }) => places.length > 0);
    if (!usual) throw new InputError("it has no layout with a title and room for content. Add one to its master.");
    this.usual = usual;
  }

  /** A slide that `needsTitle` gets a layout with room for one. */
  arrange(slide: Slide, isFirst: boolean, needsTitle: boolean): Arrangement {
    const cover = slide.centred && needsTitle && this.coverFor(slide, isFirst);
    if (cover) return cover;
    const alike = this.offers.filter(({ layout }) => layout.master === this.usual.layout.master);
    const bare = alike.find(({ layout, places }) => layout.type === "objOnly" && places.length === 1);
    const { layout, title, places } = (!needsTitle && bare) || this.usual;
    const place = places.reduce((one, other) => (area(other.box) > area(one.box) ? other : one));
    if (!hasPicture(slide)) return { layout, title, text: place };
    if (slide.text.length === 0) return { layout, title, picture: place };

    const pairs = alike.filter(({ title, places }) => title && places.length === 2);
    const pair = best(pairs, TYPES.two);
    if (pair) return { layout: pair.layout, title: pair.title, text: pair.places[0], picture: pair.places[1] };
    const [text, picture] = split(place.box);
    return { layout, title, text: moved(place, text), picture: { ...moved(place, picture), key: undefined } };
  }

  private coverFor({ text }: Slide, isFirst: boolean): Arrangement | undefined {
    const characters = plainText(passagesOf(text).flat()).length;
    const holdsText = ({ type, inner, levels, isUnusual }: Placeholder): boolean =>
      /^(subTitle|body|obj)$/.test(type) &&
      !isUnusual &&
      area(inner) > CHARACTER * characters * (levels[0].points * EMU.point) * (levels[0].points * EMU.point);
    const covers = this.offers.flatMap(({ layout, title }) => {
      const places = layout.placeholders.filter(holdsText);
      const text = places.find(({ type }) => type === "subTitle") ?? places.at(0);
      return isCover(layout) && title && (text || characters === 0) ? { layout, title, text } : [];
    });
    const master = isFirst ? this.used[0] : this.usual.layout.master.part;
    return best(covers, isFirst ? TYPES.opening : TYPES.section, master) ?? covers.at(0);
  }

  private offerOf(layout: SlideLayout): Offer {
    const title = layout.placeholders.find(({ type, box }) => /^(title|ctrTitle)$/.test(type) && area(box) > 0);
    const places = layout.placeholders
      .filter((place) => /^(obj|body)$/.test(place.type) && !place.isUnusual && this.isRoomy(place.box))
      .toSorted(({ box: one }, { box: other }) => one.x + one.y - other.x - other.y);
    return { layout, title, places };
  }

  /** Under its title and above its footers, in the style of the master's body. */
  private withFreePlace(offer: Offer): Offer[] {
    const { width, height } = this.slide;
    const body = placeholderOf(undefined, offer.layout);
    const title = offer.title as Placeholder;
    const page = inset({ x: 0, y: 0, width, height }, 0.05 * width, 0.1 * height);
    const room = this.isRoomy(body.box) ? body.box : page;
    const y = clamp(title.box.y + title.box.height, room.y, height);
    const box = { ...room, y, height: room.y + room.height - y };
    return this.isRoomy(box) ? [{ ...offer, places: [moved(body, box)] }] : [];
  }

  private isRoomy(box: Box): boolean {
    const { width, height } = this.slide;
    return box.width < 2 * width && box.height < 2 * height && area(box) >= LEAST_AREA * width * height;
  }
}

export function isCover({ type, placeholders }: SlideLayout): boolean {
  return TYPES.opening.includes(type ?? "") || placeholders.some(({ type }) => /^(ctrTitle|subTitle)$/.test(type));
}

/** Of the wanted master if it has one, then by type, and then the first. */
function best<One extends { layout: SlideLayout }>(all: One[], types: string[], master?: Part): One | undefined {
  const rank = ({ layout }: One): number => [...types, "cust"].indexOf(layout.type ?? "cust");
  const isOther = ({ layout }: One): number => Number(layout.master.part !== master);
  return all
    .filter((one) => rank(one) >= 0)
    .toSorted((one, other) => isOther(one) - isOther(other) || rank(one) - rank(other))[0];
}

function area({ width, height }: Size): number {
  return Math.max(0, width) * Math.max(0, height);
}

/** Room for text and for a picture: side by side or, in an upright box, one above the other. */
export function split(box: Box): Box[] {
  const [start, length] = box.height > box.width ? (["y", "height"] as const) : (["x", "width"] as const);
  const taken = (TEXT_SHARE + 0.02) * box[length];
  return [
    { ...box, [length]: TEXT_SHARE * box[length] },
    { ...box, [start]: box[start] + taken, [length]: box[length] - taken },
  ];
}

/** The same placeholder, with its margins, in another box. */
export function moved(place: Placeholder, box: Box): Placeholder {
  const { box: from, inner } = place;
  const x = box.x + inner.x - from.x;
  const y = box.y + inner.y - from.y;
  const width = box.width + inner.width - from.width;
  const height = box.height + inner.height - from.height;
  return { ...place, box, inner: { x, y, width, height }, isMoved: true };
}
