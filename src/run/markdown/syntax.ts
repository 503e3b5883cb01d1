// The blocks of a post, in CommonMark and in what sites add to it.
import MarkdownIt, { type StateBlock, type Token } from "markdown-it";
import { InputError } from "../../base/errors.js";

type Parser = InstanceType<typeof MarkdownIt>;

/** Each quote is a level, and each list two. */
const MOST_LEVELS = 100;

/** MkDocs's admonitions and tabs, a footnote, a definition, and Pandoc's lettered and example lists. */
const OPENS_INDENTED =
  /^(?:!!!|\?\?\?\+?|===[!+]*|\[\^[^\s\]]+\]:|:|\(?(?:[#a-z]|[ivx]+|@[\w-]*)[.)]|\(\d+\))(?:[ \t]+|$)/;

/** Of MDX, HTML, Liquid, Nunjucks and kramdown. */
const COMMENTS: [opening: RegExp, closing: RegExp][] = [
  [/^(<[^>]*>\s*)*\{\s*\/\*/, /\*\//],
  [/^(<[^>]*>\s*)*<!--/, /-->/],
  [/^\{%-?\s*comment\b/, /\{%-?\s*endcomment\b/],
  [/^\{#-?(\s|$)/, /#\}/],
  [/^\{::comment\}/, /\{:\/(comment)?\}/],
];
/** Under any other tag, a fence is meant as one. */
const VERBATIM: [RegExp, RegExp] = [
  /^(<[^>]*>\s*)*<(pre|script|style|textarea)\b/i,
  /<\/(pre|script|style|textarea)>/i,
];

/** The structure of a text, with nothing read inside its paragraphs. */
export function blocksOf(body: string, path: string): Token[] {
  const parser = new MarkdownIt("commonmark", { maxNesting: MOST_LEVELS });
  parser.core.ruler.enableOnly(["normalize", "block"]);
  const interrupts = { alt: ["paragraph", "reference", "blockquote"] };
  parser.block.ruler.at("html_block", hiddenText, interrupts);
  parser.block.ruler.before("reference", "indented", indentedBody, interrupts);
  if (/\.mdx$/i.test(path)) readAsMdx(parser);
  const tokens = parser.parse(body, {});
  // The parser would skip what lies deeper.
  if (tokens.some(({ level }) => level >= MOST_LEVELS - 1)) {
    throw new InputError(`${path}: its lists and quotes are nested too deeply to be read.`);
  }
  return tokens;
}

/** Without the comments of a site's templates, which are not Markdown's, and so would show. */
export function withoutComments(body: string, path: string): string {
  const lines = body.split(/\r\n?|\n/);
  const comments = blocksOf(body, path).filter(({ type, content }) => type === "hidden" && content.startsWith("{"));
  for (const { map } of comments) lines.fill("", ...(map as [number, number]));
  return lines.join("\n");
}

function textOf(state: StateBlock, line: number): string {
  return state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
}

/** A comment, or an element that holds no Markdown. */
function hiddenText(state: StateBlock, start: number, end: number, onlyAsks: boolean): boolean {
  const [, closing] = [...COMMENTS, VERBATIM].find(([opening]) => opening.test(textOf(state, start))) ?? [];
  if (!closing) return false;
  let last = start;
  while (last < end && !closing.test(textOf(state, last))) last++;
  // HTML that is never closed runs to the end, but a lone brace is text.
  if (last === end && textOf(state, start).startsWith("{")) return false;
  if (onlyAsks) return true;
  state.line = Math.min(last + 1, end);
  Object.assign(state.push("hidden", "", 0), { map: [start, state.line], content: textOf(state, start) });
  return true;
}

/** What lies four spaces in under such a mark is Markdown, where CommonMark would see code. */
function indentedBody(state: StateBlock, start: number, end: number, onlyAsks: boolean): boolean {
  const [mark] = OPENS_INDENTED.exec(textOf(state, start)) ?? [];
  if (!mark || state.sCount[start] - state.blkIndent >= 4) return false;
  if (onlyAsks) return true;
  const outer = { indent: state.blkIndent, shift: state.tShift[start], columns: state.sCount[start] };
  state.tShift[start] += mark.length;
  state.sCount[start] += 4;
  state.blkIndent = state.sCount[start];
  state.push("indented_open", "", 1);
  state.md.block.tokenize(state, start, end);
  state.push("indented_close", "", -1);
  state.blkIndent = outer.indent;
  state.tShift[start] = outer.shift;
  state.sCount[start] = outer.columns;
  return true;
}

/** MDX has no indented code. So a fence may start on any line, however far in. */
function readAsMdx(parser: Parser): void {
  const { ruler } = parser.block;
  ruler.disable(["lheading", "reference"]);
  ruler.at("code", (state, line, end) => {
    const outer = state.blkIndent;
    if (state.sCount[line] - outer < 4) return false;
    state.blkIndent = state.sCount[line];
    parser.block.tokenize(state, line, end);
    state.blkIndent = outer;
    return true;
  });
  ruler.at("paragraph", (state, line) => {
    state.push("line", "", 0);
    state.line = line + 1;
    return true;
  });
}
