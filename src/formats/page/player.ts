// The two formats that hold the `<game-reel>` player.
import { svgDocument } from "../../paint/svg.js";
import { pictureAt } from "../../picture/sample.js";
import type { Files, Format, TimelineInput } from "../format.js";
import { embedElement, embedFrame, loopAttribute } from "../markup.js";
import { browserScript, fittingWidth, htmlDocument, inlineScript, inlineStill, reelData } from "./html.js";
import { leastSizes, shotSize } from "./legibility.js";
import { colorRules, VARIABLES } from "./palette.js";
import { writeReel } from "./reel-data.js";
import { BAR_HEIGHT, NARROW_BAR_HEIGHT } from "./styles.js";

const SCRIPT = "game-reel.js";
/** In CSS pixels. The controls of a taller frame would be off a phone's screen. */
const MOST_FRAME_HEIGHT = 680;

/** One page with the player, its data and its fonts. It fills a small window or a frame of any shape. */
export const html: Format<"timeline"> = {
  takes: "timeline",
  endings: [".html"],
  unit: "step",
  embed: (output) => embedFrame({ ...output, height: output.height + BAR_HEIGHT }),
  prepare: async (input) => pageFile(input),
};

/** A data file for `<game-reel>`. Beside it go the script that a whole site shares, and a still to fall back on. */
export const player: Format<"timeline"> = {
  takes: "timeline",
  endings: [".reel.json"],
  unit: "step",
  parts: (name) => [{ name: SCRIPT, shared: true }, { name: stillName(name) }],
  embed: embedElement("game-reel"),
  prepare: async (input) => dataFiles(input),
};

async function* pageFile(input: TimelineInput): Files {
  const { timeline, loop } = input;
  const { title, description, width, height, steps, duration } = timeline;
  const data = await reelData(input);
  const leastWidth = Math.ceil(Math.max(...leastSizes(timeline, timeline).map((least) => least.width)));
  const scale = Math.max(1, leastWidth / width);
  const style = `${colorRules(":root", data.colors, data.darkColors)}
body{display:grid;place-items:center;min-height:100svh;margin:0;background:${data.transparent ? "none" : VARIABLES.background}}
game-reel{display:block;width:100%;max-width:none;height:100svh}
game-reel>svg{display:block;width:100%;height:100%}
@media (min-width:${Math.ceil(scale * width) + 48}px) and (min-height:${Math.ceil(scale * height) + 96}px){
game-reel{width:min(100% - 48px,${fittingWidth(`${width} / ${height}`, 48)},${Math.round(1.5 * scale * width)}px);height:auto}
}`;

  // The still is outside <noscript>, which a browser ignores when a site's policy blocks the scripts.
  const body = `<game-reel autoplay page-keys fill${loopAttribute(loop)}>
<script type="application/json">${writeReel(data)}</script>
${inlineStill(input)}
</game-reel>
${inlineScript(`${browserScript("game-reel")}document.querySelector("game-reel>svg").remove()`)}`;
  yield { name: input.name, bytes: htmlDocument({ title, description, language: data.language, style, body }) };
  // A frame has one height. It suits the usual step, and a taller shot scrolls.
  const heights = steps.map(({ shot }) => shotSize(data.narrow ?? timeline, shot).height).sort((a, b) => a - b);
  const phoneHeight = Math.min(MOST_FRAME_HEIGHT, Math.ceil(heights[heights.length >> 1]) + NARROW_BAR_HEIGHT);
  return { frames: steps.length, duration, phoneHeight, leastWidth };
}

async function* dataFiles(input: TimelineInput): Files {
  const { name, timeline, theme } = input;
  // The script goes first: a new script reads old data, but an old script may not read new data.
  yield { name: SCRIPT, bytes: browserScript("game-reel") };
  // The opening position, as the last would give away the result while the data loads.
  const about = { title: timeline.title, description: timeline.steps[0].description };
  yield { name: stillName(name), bytes: await svgDocument(pictureAt(timeline, 0), theme, about) };
  yield { name, bytes: `${writeReel(await reelData(input))}\n` };
  return { frames: timeline.steps.length, duration: timeline.duration };
}

function stillName(name: string): string {
  return `${name.replace(/(\.reel)?\.json$/i, "")}.reel.svg`;
}
