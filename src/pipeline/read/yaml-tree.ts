// A scene's YAML as a tree. It knows no field, so the editor's page can hold it without the games.
import type { Document, ScalarTag, YAMLError } from "yaml";
import { isAlias, isMap, isNode, isPair, isScalar, isSeq, Lexer, parseDocument, visit } from "yaml";
import { LIMITS } from "../../base/limits.js";
import { normalizeKey } from "../../base/values.js";
import { grouped } from "../../base/wording.js";

export interface YamlTree {
  document: Document;
  /** What was parsed: the saved text, with plain spaces for its indents. */
  text: string;
  /** From an offset in `text` to one in the saved text. */
  asSaved(offset: number): number;
}

type Fault = (offset: number | undefined, message: string) => Error;

const NULL: ScalarTag = {
  tag: "tag:yaml.org,2002:null",
  default: true,
  test: /^(~|null|Null|NULL)$/,
  resolve: () => null,
};

/** The fields whose values, or entries, are a person's own words. */
const WORDED =
  /(^|\.)(title|caption|say|text|markdown|notes|alt|status|players|names|edgelabels|(captions|words)\..+)$/;

/** Every scalar but null stays text until its field reads it, so a title such as 1.10 or No keeps its spelling. */
export function yamlTree(
  saved: string,
  faultAt: Fault,
  describe: (error: YAMLError, text: string) => string,
): YamlTree {
  checkIndents(saved, faultAt);
  // Text pasted from a page brings no-break spaces.
  const text = saved
    .replace(/^[ \t\u00a0]+/gm, (indent) => indent.replaceAll("\t", "  ").replaceAll("\u00a0", " "))
    .replace(/^([ -]*\w+)\u00a0?:\u00a0/gm, "$1: ");
  const asSaved = (offset: number): number => (text === saved ? offset : offsetAsSaved(offset, text, saved));
  const fault: Fault = (offset, message) => faultAt(offset && asSaved(offset), message);
  checkNesting(text, fault);
  const document = parseDocument(text, {
    schema: "failsafe",
    customTags: [NULL],
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    keepSourceTokens: true,
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error) throw fault(error.pos[0], describe(error, text));
  checkKeysAndAliases(document.contents, fault);
  checkComments(document, text, fault);
  return { document, text, asSaved };
}

/** A tab may stand for any number of spaces, so of two lines' indents one must begin with the other. */
function checkIndents(saved: string, fault: Fault): void {
  let above = "";
  for (const { 0: typed, index } of saved.matchAll(/^[ \t\u00a0]*(?=[^\s#])/gm)) {
    const indent = typed.replaceAll("\u00a0", " ");
    if (!indent.startsWith(above) && !above.startsWith(indent)) {
      const cause = "this line and the one before mix tabs and spaces, so its depth is unclear. Indent with spaces.";
      throw fault(index, cause);
    }
    above = indent;
  }
}

/** Refuses a # that would take words or moves for a comment. */
function checkComments(document: Document, text: string, fault: Fault): void {
  visit(document, {
    Scalar(role, { type, value, range }, ancestors) {
      if (role === "key" || !range) return;
      const field = ancestors.flatMap((node) => (isPair(node) ? normalizeKey(String(node.key)) : [])).join(".");
      const [start, end] = range;
      const gap = /^[ \t]*(?=#\S)/.exec(text.slice(end))?.[0];
      if (gap !== undefined && type === "PLAIN" && WORDED.test(field) && !/^(true|false)$/i.test(String(value))) {
        throw fault(end + gap.length, "this # starts a comment. Put the text in quotes, or a space after the #.");
      }
      const joinsLines = type !== "BLOCK_LITERAL" && field.endsWith("moves") && String(value).includes("#");
      if (joinsLines && /#[^#\n]*\n\s*[^\s#]/.test(text.slice(start, end))) {
        throw fault(start, 'YAML joins these lines, so a # would hide the moves below it. Start them with "moves: |".');
      }
    },
  });
}

/**
 * The parser's own checks do not suit: it compares each key with all the others, and counts aliases rather than the
 * values that they stand for.
 */
function checkKeysAndAliases(root: unknown, fault: Fault): void {
  const anchored = new Map<string, number>();
  const valuesIn = (node: unknown): number => {
    if (isAlias(node)) return anchored.get(node.source) ?? 1;
    if (!isNode(node)) return 0;
    // An alias inside its own anchor never ends.
    if (node.anchor) anchored.set(node.anchor, Infinity);
    const keys = new Set<unknown>();
    let values = 1;
    for (const { key, value } of isMap(node) ? node.items : []) {
      if (isScalar(key) && keys.has(key.value)) throw fault(key.range?.[0], "this field is given twice. Keep one.");
      if (isScalar(key)) keys.add(key.value);
      values += valuesIn(key) + valuesIn(value);
    }
    for (const item of isSeq(node) ? node.items : []) values += valuesIn(item);
    if (values > LIMITS.values) {
      throw fault(
        node.range?.[0],
        `with its aliases filled in, this is past the limit of ${grouped(LIMITS.values)} values.`,
      );
    }
    if (node.anchor) anchored.set(node.anchor, values);
    return values;
  };
  valuesIn(root);
}

function checkNesting(text: string, fault: Fault): void {
  let brackets = 0;
  let markers = 0;
  const indents: number[] = [];
  const refuse = (): never => {
    throw fault(undefined, `it nests past the limit of ${LIMITS.nesting} levels.`);
  };
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") brackets++;
    if (token === "]" || token === "}") brackets--;
    markers = token === "\n" ? 0 : markers + Number(token === "-" || token === "?");
    if (brackets + markers > LIMITS.nesting) refuse();
  }
  for (const [indent] of text.matchAll(/^ *(?=\S)/gm)) {
    while (indents.length > 0 && indents[indents.length - 1] >= indent.length) indents.pop();
    if (indents.push(indent.length) > LIMITS.nesting) refuse();
  }
}

export function offsetIn(root: unknown, fieldPath: readonly (string | number)[]): number | undefined {
  let node = root;
  for (const part of fieldPath) {
    const named = ({ key }: { key: unknown }): boolean =>
      isScalar(key) && normalizeKey(String(key.value)) === normalizeKey(String(part));
    const inner = isSeq(node) ? node.items[Number(part)] : isMap(node) ? node.items.findLast(named)?.value : undefined;
    node = inner ?? node;
  }
  return isNode(node) ? node.range?.[0] : undefined;
}

/** Only the starts of lines were changed, so the distance to the end of the line holds in both texts. */
function offsetAsSaved(offset: number, text: string, saved: string): number {
  const lines = saved.split("\n", text.slice(0, offset).split("\n").length);
  const [restOfLine] = text.slice(offset).split("\n", 1);
  return lines.join("\n").length - Math.min(restOfLine.length, lines[lines.length - 1].length);
}
