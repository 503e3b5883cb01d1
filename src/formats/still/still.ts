import { refuseMissingGlyphs } from "../../text/missing-glyphs.js";
import type { Files, Format, PictureInput } from "../format.js";
import { embedImage } from "../markup.js";

export type StillKind = ".png" | ".svg" | ".pdf";

export const png: Format<"picture"> = { ...still(".png"), budget: { preset: "bytes", size: true } };
export const svg: Format<"picture"> = still(".svg");

function still(kind: StillKind): Format<"picture"> {
  return {
    takes: "picture",
    endings: [kind],
    unit: "picture",
    embed: embedImage,

    async prepare(input) {
      await refuseMissingGlyphs(input.picture.shapes, input.theme.font);
      return stillFile(kind, input);
    },
  };
}

export async function* stillFile(kind: StillKind, input: Omit<PictureInput, "boards" | "narrow">): Files {
  const { name, picture, title, description, theme, canvas, words, paper } = input;
  const about = { title, description, paper, language: words.data.language };
  const scale = kind === ".png" ? (input.scale ?? 1) : 1;
  const painters = {
    ".png": async () => (await import("../../paint/still.js")).pngOf(picture, theme, canvas, scale),
    ".svg": async () => (await import("../../paint/svg.js")).svgDocument(picture, theme, about),
    ".pdf": async () => (await import("../../paint/pdf.js")).pdfDocument([picture], theme, about),
  };
  yield { name, bytes: await painters[kind]() };
  return { frames: 1, width: Math.round(picture.width * scale), height: Math.round(picture.height * scale) };
}
