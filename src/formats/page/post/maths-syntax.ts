// Finds the formulas of a post, by the same rule as in a scene's text. Markdown reads nothing inside them.
import type { MarkdownIt, StateBlock, StateCore, StateInline } from "markdown-it";
import { plainText, runsOf } from "../../../picture/runs.js";

/** This noncharacter stands for a | in a formula, which would end a table's cell. */
const BAR = "\ufdd0";
const DISPLAY = /^(?:\$\$((?:\\.|[^$\\])+)\$\$|(\\begin\{([\w*]+)\}.*?\\end\{\3\}))[ \t]*(?:\n|$)/s;
const ROUND_OR_REFERENCE = /^\\\(((?:\\[^)]|[^\\`])+)\\\)|^(\\(?:eq)?ref\{[^}]*\})/;
const SQUARE = /^\\\[((?:\\[^\]]|[^\\`])+)\\\]/;
const SIGN_OF_MATHS = /\\[a-z]|[=^+<>]|\w_[\w{]|^\s/i;

/** Adds tokens of the type "maths". Their content is TeX, and their markup is "$" or "$$". */
export function mathsSyntax(parser: MarkdownIt): void {
  parser.core.ruler.before("block", "hide bars", hideBars);
  parser.core.ruler.after("block", "show bars", showBars);
  parser.block.ruler.before("table", "maths", displayed, { alt: ["paragraph", "reference", "blockquote", "list"] });
  parser.inline.ruler.before("escape", "maths", inline);
  parser.inline.ruler.before("escape", "bracketed maths", bracketed);
}

function hideBars(state: StateCore): void {
  state.src = state.src.replace(/^.*\|.*$/gm, (line) => {
    const formulas = runsOf(line).filter(({ maths, text }) => maths && !text.includes("`"));
    return formulas.reduce((text, formula) => {
      const hidden = plainText([formula]).replaceAll("|", BAR);
      return text.slice(0, formula.offset) + hidden + text.slice(formula.offset + hidden.length);
    }, line);
  });
}

function showBars({ tokens }: StateCore): void {
  for (const token of tokens) {
    token.content = token.content.replaceAll(BAR, "|");
    // GitHub's way to display a formula.
    if (token.type === "fence" && token.info.trim() === "math") Object.assign(token, { type: "maths", markup: "$$" });
  }
}

/** A formula on lines of its own, any of which might pass for a list's item or a heading's rule. */
function displayed(state: StateBlock, start: number, end: number, onlyAsking: boolean): boolean {
  const opens = /^(\$\$|\\\[|\\begin\{)/.test(
    state.src.slice(state.bMarks[start] + state.tShift[start], state.eMarks[start]),
  );
  if (!opens || state.sCount[start] - state.blkIndent >= 4) return false;
  let last = start + 1;
  while (last < end && !state.isEmpty(last)) last++;
  const lines = state.getLines(start, last, state.blkIndent, false).trimStart();
  const match = DISPLAY.exec(lines) ?? inSquareBrackets(lines, /^[ \t]*(\n|$)/);
  if (!match || onlyAsking) return match !== null;
  Object.assign(state.push("maths", "", 0), { content: match[1] ?? match[2], markup: "$$" });
  state.line = start + match[0].trimEnd().split("\n").length;
  return true;
}

function inline(state: StateInline, onlyAsking: boolean): boolean {
  if (state.src[state.pos] !== "$") return false;
  const [run] = runsOf(state.src.slice(state.pos, state.posMax));
  // With a backtick between them, the second dollar sign is in code.
  if (!run.maths || run.text.includes("`")) return false;
  if (!onlyAsking) Object.assign(state.push("maths", "", 0), { content: run.text, markup: run.display ? "$$" : "$" });
  state.pos += plainText([run]).length;
  return true;
}

function bracketed(state: StateInline, onlyAsking: boolean): boolean {
  if (state.src[state.pos] !== "\\") return false;
  const rest = state.src.slice(state.pos, state.posMax);
  const square = inSquareBrackets(rest);
  const match = square ?? ROUND_OR_REFERENCE.exec(rest);
  if (!match) return false;
  const formula = { content: match[1] ?? match[2], markup: match === square ? "$$" : "$" };
  if (!onlyAsking) Object.assign(state.push("maths", "", 0), formula);
  state.pos += match[0].length;
  return true;
}

/** Markdown escapes [1] and [sic] in the same way, so a formula needs a sign of maths, or a space to open it. */
function inSquareBrackets(text: string, follows = /^/): RegExpExecArray | null {
  const match = SQUARE.exec(text);
  return match && SIGN_OF_MATHS.test(match[1]) && follows.test(text.slice(match[0].length)) ? match : null;
}
