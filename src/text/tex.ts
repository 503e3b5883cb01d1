// The TeX that gamereel reads, in a scene or in a post.

import { liteAdaptor } from "@mathjax/src/js/adaptors/liteAdaptor.js";
import type { MmlNode } from "@mathjax/src/js/core/MmlTree/MmlNode.js";
import { RegisterHTMLHandler } from "@mathjax/src/js/handlers/html.js";
import { Configuration } from "@mathjax/src/js/input/tex/Configuration.js";
import { MacroMap } from "@mathjax/src/js/input/tex/TokenMap.js";
import { TeX } from "@mathjax/src/js/input/tex.js";
import "@mathjax/src/js/input/tex/base/BaseConfiguration.js";
import "@mathjax/src/js/input/tex/ams/AmsConfiguration.js";
import "@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js";
import "@mathjax/src/js/input/tex/cancel/CancelConfiguration.js";
import "@mathjax/src/js/input/tex/color/ColorConfiguration.js";
import "@mathjax/src/js/input/tex/newcommand/NewcommandConfiguration.js";
import "@mathjax/src/js/input/tex/textmacros/TextMacrosConfiguration.js";

RegisterHTMLHandler(liteAdaptor());

// People write \text{50%} and \text{a_b}, which TeX itself would refuse.
const keep = (parser: unknown, character: unknown): void => {
  (parser as { text: string }).text += character;
};
new MacroMap("text-literals", { _: keep, "^": keep, "&": keep, "#": keep, "%": keep });
Configuration.create("text-literals", { parser: "text", priority: 0, handler: { character: ["text-literals"] } });

/** `onParsed` gets each formula as MathML, before it is drawn. With the tags "ams", equations get numbers. */
export function texInput(onParsed: (root: MmlNode) => void, tags = "none"): TeX<unknown, unknown, unknown> {
  const input = new TeX({
    packages: ["base", "ams", "boldsymbol", "cancel", "color", "newcommand", "textmacros"],
    textmacros: { packages: ["text-base", "text-literals"] },
    tags,
    formatError(_: unknown, error: unknown): never {
      throw error;
    },
  });
  input.postFilters.add((parsed) => void onParsed((parsed as { data: { root: MmlNode } }).data.root));
  return input;
}
