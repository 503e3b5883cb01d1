// DrawingML's colours, and the pictures' colours that follow from a template's.

import { colorsNamed, convertHslToRgb, convertLrgbToRgb, convertRgbToHsl, convertRgbToLrgb, type Rgb } from "culori/fn";
import { clamp, range } from "../../../../base/geometry.js";
import { contrast, mix, toHex, toRgb } from "../../../../picture/color.js";
import type { Colors } from "../../../../picture/theme.js";
import { THEMES } from "../../../../picture/themes.js";
import { difference } from "../../../../scene/theme.js";
import { attribute, child, childrenOf, type Element, nameOf, numberIn, shareIn } from "../xml.js";
import type { Placeholder, SlideLayout } from "./layouts.js";

export interface Color {
  hex: string;
  alpha: number;
  /** Programs differ on it. */
  isRough: boolean;
}

/** What WCAG asks. */
const LEAST_CONTRAST = { text: 4.5, graphics: 3 };
/** In Oklab, where black to white is 1. */
const LEAST_DIFFERENCE = 0.17;
/** Between the channels of a colour. A greyer one would not tell a player's lines from the board's. */
const LEAST_CHROMA = 40;

/** `own` is what a theme's style means by "phClr". */
export function colorOf(element: Element | undefined, layout: SlideLayout, own?: Color): Color | undefined {
  const base = element && baseOf(element, layout, own);
  if (!base) return undefined;
  const [r, g, b] = toRgb(base.hex).map((channel) => channel / 255);
  let rgb: Omit<Rgb, "mode"> = { r, g, b };
  let { alpha, isRough } = base;
  for (const change of childrenOf(element)) {
    const name = nameOf(change);
    const share = shareIn("val", change);
    const hsl = convertRgbToHsl(rgb);
    if (name === "alpha") alpha = share;
    if (name === "lumMod") rgb = convertHslToRgb({ ...hsl, l: clamp(hsl.l * share, 0, 1) });
    if (name === "lumOff") rgb = convertHslToRgb({ ...hsl, l: clamp(hsl.l + share, 0, 1) });
    if (name === "satMod") rgb = convertHslToRgb({ ...hsl, s: clamp(hsl.s * share, 0, 1) });
    if (name === "tint" || name === "shade") {
      const { r, g, b } = convertRgbToLrgb(rgb);
      const white = name === "tint" ? 1 - share : 0;
      rgb = convertLrgbToRgb({ r: r * share + white, g: g * share + white, b: b * share + white });
    }
    isRough ||= !/^(alpha|lumMod|lumOff)$/.test(name);
  }
  return { hex: hexOf(rgb), alpha, isRough };
}

function hexOf({ r, g, b }: Omit<Rgb, "mode">): string {
  return toHex([r, g, b].map((channel) => Math.round(255 * clamp(channel, 0, 1))));
}

function baseOf(element: Element, layout: SlideLayout, own?: Color): Color | undefined {
  const value = attribute("val", element) ?? "";
  const share = (name: string): number => shareIn(name, element);
  if (nameOf(element) === "schemeClr") return value === "phClr" ? own : schemeColor(value, layout);
  const named = Reflect.get(colorsNamed, value.replace(/^dk/, "dark").replace(/^lt/, "light").toLowerCase());
  const hex = {
    srgbClr: `#${value}`,
    sysClr: `#${attribute("lastClr", element) ?? (value === "window" ? "ffffff" : "000000")}`,
    prstClr: `#${Number(named).toString(16).padStart(6, "0")}`,
    scrgbClr: hexOf(convertLrgbToRgb({ r: share("r"), g: share("g"), b: share("b") })),
    hslClr: hexOf(convertHslToRgb({ h: (numberIn("hue", element) ?? 0) / 60_000, s: share("sat"), l: share("lum") })),
  }[nameOf(element)];
  return hex && /^#[\da-f]{6}$/i.test(hex) ? { hex: hex.toLowerCase(), alpha: 1, isRough: false } : undefined;
}

function schemeColor(name: string, layout: SlideLayout): Color | undefined {
  const maps = [child(layout.root, "clrMapOvr/overrideClrMapping"), child(layout.master.root, "clrMap")];
  const scheme = child(layout.theme.root, "themeElements/clrScheme");
  const [color] = childrenOf(child(scheme, attribute(name, ...maps) ?? name));
  return nameOf(color) === "schemeClr" ? undefined : colorOf(color, layout);
}

/** The colour of the text in a placeholder. */
export function inkOf({ levels }: Placeholder, layout: SlideLayout): string {
  return (colorOf(childrenOf(levels[0].fill)[0], layout) ?? schemeColor("tx1", layout))?.hex ?? "#000000";
}

function leastContrast(hex: string, grounds: readonly string[]): number {
  return Math.min(...grounds.map((ground) => contrast(hex, ground)));
}

/** Whether black or white shows on all of them. */
export function isLegible(grounds: readonly string[]): boolean {
  return ["#000000", "#ffffff"].some((ink) => leastContrast(ink, grounds) >= LEAST_CONTRAST.graphics);
}

/**
 * The template's text colour and two of its accents, each made as much lighter or darker as it must be to show on all
 * of `grounds`. The first of those is the middle one. With `hasGreen`, a game has a green of its own to keep apart.
 */
export function colorsOn(grounds: string[], place: Placeholder, layout: SlideLayout, hasGreen: boolean): Colors {
  const [background] = grounds;
  const least = (hex: string): number => leastContrast(hex, grounds);
  const isDark = least("#ffffff") > least("#000000");
  const base = THEMES[isDark ? "dark" : "light"].colors;
  const between = (from: string, to: string, share: number): string => toHex(mix(toRgb(from), toRgb(to), share));
  const showing = (hex: string, wanted = LEAST_CONTRAST.graphics, on = grounds): string => {
    const shades = range(21).map((step) => between(hex, isDark ? "#ffffff" : "#000000", step / 20));
    return shades.find((shade) => leastContrast(shade, on) >= wanted) ?? shades[20];
  };

  const text = inkOf(place, layout);
  const ink = showing(least(text) >= LEAST_CONTRAST.graphics ? text : base.ink, LEAST_CONTRAST.text);
  const live = showing(base.live);
  const accents = range(6)
    .flatMap((index) => schemeColor(`accent${index + 1}`, layout)?.hex ?? [])
    .filter((hex) => Math.max(...toRgb(hex)) - Math.min(...toRgb(hex)) >= LEAST_CHROMA);
  const playersOn = (on: string[]): string[] => {
    const players: string[] = [];
    for (const color of [...accents, base.first, base.second].map((hex) => showing(hex, undefined, on))) {
      const taken = [ink, background, ...players, ...(hasGreen ? [live] : [])];
      if (taken.every((other) => difference(color, other) >= LEAST_DIFFERENCE)) players.push(color);
    }
    return players;
  };
  // Two colours that show on every shade may both be all but black, or white.
  const pair =
    [grounds, [background]].map(playersOn).find(({ length }) => length >= 2) ??
    [base.first, base.second].map((hex) => showing(hex, undefined, [background]));
  // Games and their authors call the first player blue, and the second red.
  const warmth = (hex: string): number => toRgb(hex)[0] - toRgb(hex)[2];
  const [first, second] = pair.slice(0, 2).sort((one, other) => warmth(one) - warmth(other));
  return {
    background,
    ink,
    node: ink,
    muted: showing(between(ink, background, 0.35), LEAST_CONTRAST.text),
    faint: between(background, ink, 0.15),
    first,
    second,
    live,
    highlight: isDark ? between(background, THEMES.light.colors.highlight, 0.4) : base.highlight,
    wrong: showing(base.wrong),
  };
}
