import { escaped, svgDocument } from "../../../paint/svg.js";
import type { Files, GameInput, Part } from "../../format.js";
import { browserScript, htmlDocument, inlineScript } from "../html.js";
import { colorRules, VARIABLES } from "../palette.js";
import { type PlayData, writePlayData } from "./data.js";
import { MOST_WIDTH } from "./styles.js";

/** One page with the element, its data and its script. */
export async function* pageFile(input: GameInput, data: PlayData): Files {
  const [{ game }] = data.starts;
  // A script for one game holds nothing of gamereel for the scene's own code.
  const needsLibrary = data.script?.includes('require("gamereel")');
  const isOneGame = !needsLibrary && data.starts.every((start) => start.game === game && !start.ownGame);
  const style = `${colorRules(":root", data.colors, data.darkColors)}
body{margin:0;background:${data.transparent ? "none" : VARIABLES.background};color:${VARIABLES.ink}}
game-play{display:block}
@media (min-width:620px) and (min-height:860px){body{margin:24px}}`;
  const body = `<game-play>
<script type="application/json">${writePlayData(data)}</script>
<noscript>${escaped(input.words.say("play.noScript"))}</noscript>
</game-play>
${inlineScript(browserScript(isOneGame ? `game-play-${game}` : "game-play-all"))}`;
  const page = htmlDocument({ title: data.starts[0].title, language: data.words.language, style, body });
  yield { name: input.name, bytes: page };
  return { frames: data.starts.length, ...aboutStart(input, data) };
}

/** The reader never sees the scene's own strategy or result, so this tells only of the position that they start from. */
function aboutStart(
  { slides, words }: GameInput,
  { starts: [{ title, fields }] }: PlayData,
): { title: string; description: string } {
  const { game, states } = slides.flatMap(({ boards }) => boards)[0].played;
  return { title, description: game.describePosition?.(states[fields.moves.length], words) ?? title };
}

/** A data file for `<game-play>`. Beside it go the script that a whole site shares, and a still to fall back on. */
export async function* dataFiles(input: GameInput, data: PlayData, [script, still]: Part[]): Files {
  const size = { width: MOST_WIDTH, height: MOST_WIDTH };
  const about = aboutStart(input, data);
  yield { name: script.name, bytes: browserScript("game-play") };
  yield { name: still.name, bytes: await svgDocument(await input.opening(size), input.theme, about) };
  yield { name: input.name, bytes: `${writePlayData(data)}\n` };
  return { frames: data.starts.length, ...size, ...about };
}
