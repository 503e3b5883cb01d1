// Which layout a slide takes: by the layout's type or, where it has none, by its placeholders. Names are never read.

import { InputError } from "../../../../base/errors.js";
import { type Box, clamp, inset } from "../../../../base/geometry.js";
import type { Size } from "../../../../base/values.js";
import { hasPicture, type Slide } from "../../../../document/slide.js";
import { passagesOf } from "../../../../picture/rich-text.js";
import { plainText } from "../../../../picture/runs.js";
import type { Part } from "../package.js";
import { EMU } from "../xml.js";
import { moved, type Placeholder, placeholderOf, type SlideLayout } from "./layouts.js";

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

/** The types that suit each need, best first. A layout of the user's own is "cust", and LibreOffice's cover is "tx". */
const TYPES = {
  one: ["obj", "tx", "cust"],
  two: ["twoObj", "txAndObj", "twoColTx", "cust"],
  opening: ["title", "cust", "tx", "secHead"],
  section: ["secHead", "title", "cust", "tx"],
};
/** As shares of the slide: the least area for content, and the text's width where it must share one placeholder. */
const LEAST_AREA = 0.12;
const TEXT_SHARE = 0.44;
/** The share of the height that is left for footers, where no placeholder says. */
const FOOT = 0.1;
/** In square ems: the room for each character of a card's text, which may then shrink by about a third. */
const CHARACTER = 0.3;

export class LayoutChooser {
  private readonly usual: Offer;

  /** `used` has the masters of the template's first slides. */
  constructor(
    private readonly layouts: readonly SlideLayout[],
    private readonly slide: Size,
    private readonly used: readonly (Part | undefined)[],
  ) {
    const master = used.at(-1);
    const having = (count: number) => (layout: SlideLayout) => this.offerOf(layout, (places) => places === count);
    const usual =
      best(layouts, TYPES.one, master, having(1)) ??
      best(layouts, ["titleOnly", "cust"], master, (layout) => this.withFreePlace(having(0)(layout))) ??
      layouts.flatMap((layout) => this.offerOf(layout, (places) => places > 0) ?? []).at(0);
    if (!usual) throw new InputError("it has no layout with a title and room for content. Add one to its master.");
    this.usual = usual;
  }

  /** A slide that `needsTitle` gets a layout with room for one. */
  arrange(slide: Slide, isFirst: boolean, needsTitle: boolean): Arrangement {
    const cover = slide.centred && needsTitle && this.coverFor(slide, isFirst);
    if (cover) return cover;
    const alike = this.layouts.filter(({ master }) => master === this.usual.layout.master);
    const bare = alike.filter(({ type }) => !needsTitle && type === "objOnly").map((layout) => this.placesIn(layout));
    const { layout, title, places } = bare.find(({ places }) => places.length === 1) ?? this.usual;
    const place = places.reduce((one, other) => (area(other.box) > area(one.box) ? other : one));
    if (!hasPicture(slide)) return { layout, title, text: place };
    if (slide.text.length === 0) return { layout, title, picture: place };

    const pair = best(alike, TYPES.two, undefined, (layout) => this.offerOf(layout, (places) => places === 2));
    if (pair) return { layout: pair.layout, title: pair.title, text: pair.places[0], picture: pair.places[1] };
    const [text, picture] = split(place.box);
    return { layout, title, text: moved(place, text), picture: { ...moved(place, picture), key: undefined } };
  }

  private coverFor({ text }: Slide, isFirst: boolean): Arrangement | undefined {
    const characters = plainText(passagesOf(text).flat()).length;
    const holdsText = ({ type, inner, levels: [{ points }], isUnusual }: Placeholder): boolean =>
      /^(subTitle|body|obj)$/.test(type) &&
      !isUnusual &&
      area(inner) / (points * EMU.point) > CHARACTER * characters * points * EMU.point;
    const master = isFirst ? this.used[0] : this.usual.layout.master.part;
    return best(this.layouts, isFirst ? TYPES.opening : TYPES.section, master, (layout) => {
      const { title } = this.placesIn(layout);
      const places = layout.placeholders().filter(holdsText);
      const text = places.find(({ type }) => type === "subTitle") ?? places.at(0);
      return isCover(layout) && title && (text || characters === 0) ? { layout, title, text, places: [] } : undefined;
    });
  }

  /** Nothing, unless it is a layout for content, with a title and a wanted number of places. */
  private offerOf(layout: SlideLayout, isWanted: (places: number) => boolean): Offer | undefined {
    const offer = this.placesIn(layout);
    return offer.title && !isCover(layout) && isWanted(offer.places.length) ? offer : undefined;
  }

  private placesIn(layout: SlideLayout): Offer {
    const usable = layout.placeholders().filter(({ inner, isUnusual }) => inner.width > 0 && !isUnusual);
    const title = usable.find(({ type }) => /^(title|ctrTitle)$/.test(type));
    const content = usable.filter(({ type }) => /^(obj|body)$/.test(type));
    const grown = (place: Placeholder): Placeholder => {
      const height = (1 - FOOT) * this.slide.height - place.box.y;
      return place.grows && content.length === 1 && height > 1.2 * place.box.height
        ? moved(place, { ...place.box, height })
        : place;
    };
    const places = content
      .map(grown)
      .filter(({ box }) => this.isRoomy(box))
      .toSorted(({ box: one }, { box: other }) => one.x + one.y - other.x - other.y);
    return { layout, title, places };
  }

  /** Under its title and above its footers, in the style of the master's body. */
  private withFreePlace(offer: Offer | undefined): Offer | undefined {
    if (!offer?.title) return undefined;
    const { title } = offer;
    const { width, height } = this.slide;
    const body = placeholderOf(undefined, offer.layout);
    const page = inset({ x: 0, y: 0, width, height }, 0.05 * width, FOOT * height);
    const room = this.isRoomy(body.box) ? body.box : page;
    const y = clamp(title.box.y + title.box.height, room.y, height);
    const box = { ...room, y, height: room.y + room.height - y };
    return this.isRoomy(box) ? { ...offer, places: [moved(body, box)] } : undefined;
  }

  private isRoomy(box: Box): boolean {
    const { width, height } = this.slide;
    return box.width < 2 * width && box.height < 2 * height && area(box) >= LEAST_AREA * width * height;
  }
}

/** A layout for content may have a subtitle too, but not as its largest place. */
export function isCover({ type, placeholders }: SlideLayout): boolean {
  const [largest] = placeholders()
    .filter(({ type }) => /^(subTitle|obj|body)$/.test(type))
    .toSorted((one, other) => area(other.box) - area(one.box));
  const isCentred = placeholders().some(({ type }) => type === "ctrTitle");
  return type === "title" || type === "secHead" || isCentred || largest?.type === "subTitle";
}

/** Of the wanted master if that offers one, and then by type. Of the user's own layouts, the one with most room. */
function best<One extends Offer>(
  layouts: readonly SlideLayout[],
  types: readonly string[],
  master: Part | undefined,
  offerOf: (layout: SlideLayout) => One | undefined,
): One | undefined {
  const room = ({ places }: Offer): number => places.reduce((sum, { box }) => sum + area(box), 0);
  for (const wanted of new Set([master, ...layouts.map(({ master }) => master.part)])) {
    for (const type of types) {
      const alike = layouts.filter((layout) => layout.master.part === wanted && (layout.type ?? "cust") === type);
      const offers = alike.flatMap((layout) => offerOf(layout) ?? []);
      if (offers.length > 0)
        return type === "cust" ? offers.sort((one, other) => room(other) - room(one))[0] : offers[0];
    }
  }
  return undefined;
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
