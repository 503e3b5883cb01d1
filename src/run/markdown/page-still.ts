// A still for a finished page: laid out again for a phone, and cut where a sheet of paper may end.
import { cropped } from "../../formats/deck/slides.js";
import type { Files, PictureInput } from "../../formats/format.js";
import { NARROW_WIDTH } from "../../formats/page/html.js";
import { leastWidthOf } from "../../formats/page/legibility.js";
import { stillFile } from "../../formats/still/still.js";
import { lineEnds } from "../../layout/proof/sheet.js";
import type { Picture } from "../../picture/picture.js";
import { boundsOf } from "../../text/ink.js";
import { loadTypeface, type Typeface } from "../../text/typeface.js";

/** A picture of more than this many widths would be illegible on one sheet of paper, and so runs over several. */
export const TALL = 2.5;

/** A still at one width. */
export interface StillView {
  screen: "wide" | "narrow";
  /** In CSS pixels. With less room it scrolls. */
  leastWidth: number;
  /** The files, from the top down. */
  pieces: { name: string; width: number; height: number }[];
}

/** It adds to `views` as it draws. */
export async function* pageStill(input: PictureInput, forPhones: boolean, views: StillView[]): Files {
  const { name, picture, theme } = input;
  const leastWidth = Math.min(picture.width, leastWidthOf(picture));
  const isTall = picture.height > TALL * picture.width;
  const wide = isTall ? piecesOf(picture, await loadTypeface(theme.font)) : [picture];
  const file = (name: string, picture: Picture): Files =>
    stillFile(".svg", { ...input, name, picture, paper: undefined });
  const named = (part: string): string => name.replace(/\.svg$/, `.${part}.svg`);

  const pieces = wide.map(({ width, height }, at) => ({ name: at === 0 ? name : named(`part${at}`), width, height }));
  views.push({ screen: "wide", leastWidth, pieces });
  for (const [at, picture] of wide.entries()) yield* file(pieces[at].name, picture);

  // A proof's line cannot wrap, so a narrower layout would only make its text smaller.
  const narrow = forPhones && wide.length === 1 && leastWidth > NARROW_WIDTH && (await input.narrow(NARROW_WIDTH));
  if (narrow && leastWidthOf(narrow) < leastWidth) {
    const piece = { name: named("narrow"), width: narrow.width, height: narrow.height };
    views.push({ screen: "narrow", leastWidth: leastWidthOf(narrow), pieces: [piece] });
    yield* file(piece.name, narrow);
  }
  return { frames: 1, width: picture.width, height: picture.height };
}

/** One for each line of a proof. Any other picture stays whole. */
function piecesOf(picture: Picture, typeface: Typeface): Picture[] {
  const { width, height } = picture;
  const placed = picture.shapes.map((shape) => ({ shape, box: boundsOf(shape, typeface) }));
  const tops = [0, ...lineEnds(placed).slice(0, -1).map(Math.ceil)];
  return tops.map((y, at) => {
    const bottom = tops[at + 1] ?? height;
    const shapes = placed.flatMap(({ shape, box }) => (box.y < bottom && box.y + box.height > y ? shape : []));
    return cropped({ ...picture, shapes }, { x: 0, y, width, height: bottom - y });
  });
}
