// The parts that the web formats and the preview share.

import * as host from "#host";
import type { Layout } from "../../layout/layout.js";
import { escaped, svgMarkup } from "../../paint/svg.js";
import { ROLES } from "../../picture/picture.js";
import { pictureAt } from "../../picture/sample.js";
import type { Colors } from "../../picture/theme.js";
import { webFonts } from "../../text/web-fonts.js";
import type { TimelineInput } from "../format.js";
import { leastSizes } from "./legibility.js";
import { CONTROL_NAMES, type ReelData } from "./reel-data.js";
import { BAR_HEIGHT } from "./styles.js";

type HtmlParts = { title: string; description?: string; language?: string; head?: string; style: string; body: string };

/** The empty icon keeps the browser from asking for one. */
export function htmlDocument({ title, description, language = "en", head = "", style, body }: HtmlParts): string {
  return `<!doctype html>
<html lang="${escaped(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="gamereel">
<title>${escaped(title)}</title>
${description ? `<meta name="description" content="${escaped(description)}">\n` : ""}${head}<link rel="icon" href="data:,">
<style>
${style}
</style>
</head>
<body>
${body}
</body>
</html>
`;
}

/** One of the bundles that the build makes from `*.browser.ts`, under the notice that each copy must carry. */
export function browserScript(name: string): string {
  return `/*! gamereel\n\n${assetText("assets/gamereel/LICENSE")}*/\n${assetText(`browser/${name}.js`)}`;
}

export function assetText(name: string): string {
  return new TextDecoder().decode(host.asset(name));
}

/** In code, a script tag stands only inside a string or a pattern, where an escape means the same. */
export function inlineScript(code: string): string {
  return `<script>${code.replace(/<(?=\/?script)/gi, "\\x3C")}</script>`;
}

/** The opening position, in the colours of the page around it, or in its own where the page's styles are blocked. */
export function inlineStill({ timeline, theme }: Pick<TimelineInput, "timeline" | "theme">): string {
  const colors = Object.fromEntries(ROLES.map((role) => [role, `var(--_${role},${theme.colors[role]})`])) as Colors;
  const about = { title: timeline.title, description: timeline.steps[0].description };
  return svgMarkup(pictureAt(timeline, 0), { ...theme, colors }, about);
}

/** The greatest width, in CSS, at which a player and its controls fit the window's height less `spare` pixels. */
export function fittingWidth(aspect: number | string, spare: number): string {
  return `calc((100svh - ${BAR_HEIGHT + spare}px) * ${aspect})`;
}

/** In CSS pixels: what a post's margins leave of a small phone. */
export const NARROW_WIDTH = 320;

type ReelInput = Pick<TimelineInput, "timeline" | "theme" | "words"> &
  Partial<Pick<TimelineInput, "darkTheme" | "lengths" | "narrow">>;

/** A format that is never shown on a phone leaves out `narrow`. */
export async function reelData(input: ReelInput): Promise<ReelData> {
  const { timeline, theme } = input;
  const shrinks = leastSizes(timeline, timeline).some(({ width }) => width > Math.min(NARROW_WIDTH, timeline.width));
  const narrow = shrinks ? await input.narrow?.(NARROW_WIDTH) : undefined;
  const fonts = await webFonts([...timeline.tracks, ...(narrow?.timeline.tracks ?? [])], theme.font);
  return { ...playerData(input, narrow), fonts };
}

/** All but the fonts. */
export function playerData(input: ReelInput, narrow?: Layout): Omit<ReelData, "fonts"> {
  const { timeline, theme, darkTheme, words, lengths } = input;
  const names = Object.keys(CONTROL_NAMES).map((name) => [name, words.say(`controls.${name}`)]);
  return {
    timeline,
    narrow: narrow && {
      width: narrow.timeline.width,
      height: narrow.timeline.height,
      widths: narrow.slides.map(({ overhang = 0 }) => NARROW_WIDTH + 2 * overhang),
      heights: narrow.slides.map(({ height }) => height),
      tracks: narrow.timeline.tracks,
    },
    lengths,
    language: words.data.language,
    controls: Object.fromEntries(names),
    colors: theme.colors,
    darkColors: darkTheme?.colors,
    transparent: theme.transparent,
  };
}
