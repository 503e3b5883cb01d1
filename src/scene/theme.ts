import { differenceEuclidean, modeOklab, modeRgb, useMode } from "culori/fn";
import { InputError } from "../base/errors.js";
import { contrast, mix, toHex, toRgb } from "../picture/color.js";
import { ROLES } from "../picture/picture.js";
import type { Colors, Theme } from "../picture/theme.js";
import { THEMES } from "../picture/themes.js";
import type { OwnTheme } from "./fields/output.js";
import type { Scene, Valid } from "./scene.js";

type ThemeFields = Pick<Valid<Scene>, "theme" | "background" | "font">;

/** What WCAG asks of graphics. */
const LEAST_CONTRAST = 3;
/** Distances in Oklab, where black to white is 1: between two players' lines, and from a line to the background. */
const LEAST_DIFFERENCE = { players: 0.15, background: 0.08 };

for (const mode of [modeRgb, modeOklab]) useMode(mode);
export const difference: (one: string, other: string) => number = differenceEuclidean("oklab");

export function themeOf({ theme = {}, background, font }: ThemeFields, warn?: (message: string) => void): Theme {
  const own: OwnTheme = typeof theme === "string" ? { base: theme } : theme;
  const transparent = background === "transparent";
  const ground = transparent ? own.background : (background ?? own.background);
  const inkShows = (name: "light" | "dark"): number => contrast(THEMES[name].colors.ink, ground ?? "#ffffff");
  const base = THEMES[own.base ?? (inkShows("dark") > inkShows("light") ? "dark" : "light")];

  const colors = { ...base.colors };
  if (own.ink) colors.node = own.ink;
  if (ground) colors.faint = toHex(mix(toRgb(ground), toRgb(own.ink ?? colors.ink), 0.15));
  for (const role of ROLES) colors[role] = own[role] ?? colors[role];
  colors.background = ground ?? colors.background;
  // A transparent picture lies on a page of unknown colour.
  if (!transparent) checkVisible(colors);
  if (contrast(colors.ink, colors.background) < LEAST_CONTRAST) {
    warn?.(`The ink, ${colors.ink}, hardly shows on the background, ${colors.background}. Try another theme.`);
  }

  const { nodeScale, lineScale, plain } = { ...base, ...own };
  const areAlike = difference(colors.first, colors.second) < LEAST_DIFFERENCE.players;
  const dashSecond = areAlike || (own.dashSecond ?? base.dashSecond);
  const fonts = [...(font ?? []), ...(base.font ?? [])];
  return { colors, nodeScale, lineScale, dashSecond, plain, transparent, ...(fonts.length > 0 && { font: fonts }) };
}

function checkVisible(colors: Colors): void {
  const unseen = (["ink", "node", "first", "second"] as const).find(
    (role) => difference(colors[role], colors.background) < LEAST_DIFFERENCE.background,
  );
  if (!unseen) return;
  throw new InputError(
    `the theme's colour for ${unseen}, ${colors[unseen]}, cannot be seen on the background, ${colors.background}. Change one of them.`,
  );
}

/** For a page that follows its reader's preference, where the user has left the colours open. */
export function darkThemeOf(fields: ThemeFields): Theme | undefined {
  const open = fields.theme === undefined && (fields.background ?? "transparent") === "transparent";
  return open ? themeOf({ ...fields, theme: "dark" }) : undefined;
}
