// What we use of the packages that come with no types.

declare module "bidi-js" {
  export default function bidiFactory(): {
    getEmbeddingLevels(text: string, direction: "ltr" | "rtl"): { levels: Uint8Array };
  };
}

declare module "woff2sfnt-sfnt2woff" {
  const woff: Record<"toWoff" | "toSfnt", (font: Uint8Array) => Uint8Array>;
  export default woff;
}
