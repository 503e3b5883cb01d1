import { picturesOf } from "../../../layout/layout.js";
import { escaped } from "../../../paint/svg.js";
import { type Files, type Format, limitPositions, type SlidesInput } from "../../format.js";
import { embedFrame } from "../../markup.js";
import { assetText, browserScript, htmlDocument, inlineScript, inlineStill, reelData } from "../../page/html.js";
import { colorRules, VARIABLES } from "../../page/palette.js";
import { writeReel } from "../../page/reel-data.js";
import { ICONS } from "../../page/styles.js";

/** A reveal.js deck in one file, with a section for each shot. */
export const reveal: Format<"slides"> = {
  takes: "slides",
  endings: [".slides.html"],
  unit: "slide",
  embed: embedFrame,
  checkLength: limitPositions,

  prepare: async (input) => deckFile(input),
};

async function* deckFile(input: SlidesInput): Files {
  const { timeline, theme, words } = input;
  // A talk should look the same on any machine, so a deck ignores a preference for dark pages.
  const data = await reelData({ timeline, theme, words });
  const { deckSections, TEXT_STYLES } = await import("./sections.js");
  const { html, count } = await deckSections(input);
  const [licence, revealStyle, revealScript, notes] = ["LICENSE", "reveal.css", "reveal.js", "notes.js"].map((name) =>
    assetText(`assets/reveal/${name}`),
  );
  const style = `${revealStyle}
${data.fonts.rules}
${colorRules(":root", data.colors)}
body,.reveal-viewport{margin:0;background:${VARIABLES.background};color:${VARIABLES.ink};font-family:system-ui,sans-serif}
.reveal .slides section{height:100%;padding:0}
section>svg,noscript>svg{display:block;width:100%;height:100%;font-family:${data.fonts.families};white-space:pre;text-rendering:geometricPrecision}
noscript>svg{position:fixed}
.reveal .text{font-family:${data.fonts.families},sans-serif}
${TEXT_STYLES}
.reveal .spoken{position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
.turn{position:absolute;right:6px;bottom:8px;z-index:11;display:flex;transition:opacity .3s}
.turn button{width:32px;height:32px;padding:6px;border:0;border-radius:8px;background:none;color:${VARIABLES.muted};cursor:pointer}
.turn button:disabled{opacity:.25;cursor:default}
.turn svg{fill:none;stroke:currentColor;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}
@media (hover:hover){.reveal:is(:not(:hover),[style*="cursor: none"]) .turn:not(:has(:focus-visible)){opacity:0}}
@media print{.turn{display:none}}
.reveal .progress{color:${VARIABLES.first};background:none}`;
  const body = `<noscript>${inlineStill(input)}</noscript>
<div class="reveal"><div class="slides">
${html}
</div>
<nav class="turn">${turnButton("prev", "Previous move", words.say("deck.previous"))}${turnButton("next", "Next move", words.say("deck.next"))}</nav>
</div>
<script type="application/json" id="reel">${writeReel({ ...data, timeline: picturesOf(input) })}</script>
<!-- This file holds reveal.js (https://revealjs.com) and its notes plugin, under this licence:

${licence.trim()}

The notes plugin holds marked (https://marked.js.org), under the same terms:
Copyright (c) 2018+, MarkedJS (https://github.com/markedjs/)
Copyright (c) 2011-2018, Christopher Jeffrey (https://github.com/chjj/)
-->
${[revealScript, notes, browserScript("deck")].map(inlineScript).join("\n")}`;
  const { title, description } = timeline;
  yield { name: input.name, bytes: htmlDocument({ title, description, language: words.data.language, style, body }) };
  return { frames: count };
}

/**
 * reveal.js binds these buttons by their class. Its own arrows stop at the last section, rather than the last slide.
 * They fade when it hides an idle pointer, so that they are not on the picture during a talk.
 */
function turnButton(direction: "prev" | "next", name: keyof typeof ICONS, label: string): string {
  const icon = `<svg viewBox="0 0 20 20" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  return `<button class="navigate-${direction}" aria-label="${escaped(label)}">${icon}</button>`;
}
