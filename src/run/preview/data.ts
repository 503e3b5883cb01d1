// What the preview runs in a scene's process.
import { reelData } from "../../formats/page/html.js";
import { writeReel } from "../../formats/page/reel-data.js";
import { webFonts } from "../../text/web-fonts.js";
import { previewInput, type SceneOptions } from "../render.js";

/** The player's data for a scene. */
export async function previewData(source: string, options: SceneOptions): Promise<string> {
  return writeReel(await reelData(await previewInput(source, options)));
}

/** For a scene that the page draws: the terminal is still told of its faults and warnings. */
export async function checkPreview(source: string, options: SceneOptions): Promise<undefined> {
  await previewInput(source, options);
}

/** Loads the compiler and the font subsetter while the author is still typing. */
export async function preloadPreview(): Promise<void> {
  const { transform } = await import("esbuild");
  await transform("");
  await webFonts([{ shape: { kind: "text", id: "", x: 0, y: 0, size: 1, text: "a" } }]);
}
