// The shapes of page that every release of Beamer has.
import type { Size } from "../../../base/values.js";

/** Its lengths are in points. */
export interface Page {
  /** As Beamer's `aspectratio` names it. */
  ratio: string;
  textWidth: number;
  /** About what a whole picture takes of it. */
  picture: Size;
}

/** In millimetres. */
const PAPERS: Record<string, Size> = {
  169: { width: 160, height: 90 },
  1610: { width: 160, height: 100 },
  149: { width: 140, height: 90 },
  32: { width: 135, height: 90 },
  141: { width: 148.5, height: 105 },
  43: { width: 128, height: 96 },
  54: { width: 125, height: 100 },
};
const MARGIN = 10;
const POINTS_A_MILLIMETRE = 72.27 / 25.4;

/** The one whose shape is nearest to that of `size`. */
export function pageFor(size: Size): Page {
  const misfit = ({ width, height }: Size): number => Math.abs(width / height - size.width / size.height);
  const [ratio, paper] = Object.entries(PAPERS).reduce((best, one) => (misfit(one[1]) < misfit(best[1]) ? one : best));
  const textWidth = Math.floor((paper.width - 2 * MARGIN) * POINTS_A_MILLIMETRE);
  return { ratio, textWidth, picture: { width: textWidth + 22, height: (8 / 3) * paper.height } };
}
