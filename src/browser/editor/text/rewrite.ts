// Makes YAML say other values, by the least change of its text. The parser's own writer would lay it all out afresh.
import { ChangeSet, Text } from "@codemirror/state";
import type { Node, Pair, YAMLMap, YAMLSeq } from "yaml";
import { CST, isAlias, isCollection, isMap, isPair, isScalar, isSeq, Lexer, visit } from "yaml";
import { InputError, messageOf } from "../../../base/errors.js";
import { isTable } from "../../../base/values.js";
import { type YamlTree, yamlTree } from "../../../pipeline/read/yaml-tree.js";
import { isSame } from "./edits.js";
import {
  afterColon,
  block,
  blockPair,
  flowPair,
  inline,
  literal,
  needsBlock,
  newLine,
  type Style,
  styleOf,
} from "./yaml-style.js";

export interface Parsed extends YamlTree {
  data: Record<string, unknown>;
}

interface Span {
  from: number;
  to: number;
}

interface Change extends Span {
  insert: string;
}

type Collection = YAMLMap | YAMLSeq;

/** Where a value stands: in a collection, and in a map also in a pair. */
interface Slot {
  parent?: Collection;
  pair?: Pair;
}

const MOST_PASSES = 100;
const SHARED = "an anchor (&) or alias (*) shares this value with another place. Change it in the text.";

/** A bare number or switch is one in `data`, where that loses nothing of its spelling. Throws if the text is at fault. */
export function parsed(saved: string): Parsed {
  const fault = (offset: number | undefined, cause: string): Error => {
    const place = offset === undefined ? "The text" : `Line ${saved.slice(0, offset).split("\n").length}`;
    return new InputError(`${place} must be mended first: ${cause}`);
  };
  const tree = yamlTree(saved, fault, () => "it is not valid YAML.");
  visit(tree.document, {
    Scalar(role, node) {
      if (role === "key" || node.type !== "PLAIN") return;
      const typed = String(node.value);
      if (/^(true|false)$/.test(typed) || (/\d/.test(typed) && String(Number(typed)) === typed)) {
        node.value = JSON.parse(typed);
      }
    },
  });
  let data: unknown;
  try {
    data = tree.document.toJS({ maxAliasCount: -1 }) || {};
  } catch (error) {
    throw fault(undefined, `${messageOf(error)}.`);
  }
  if (!isTable(data)) throw fault(0, 'a scene is a set of fields, such as "game: …".');
  return { ...tree, data };
}

/** The changes after which `doc` reads as `wanted`. Each result is read back, so it is right or it is refused. */
export function rewriting(doc: Text, wanted: unknown): ChangeSet {
  let all = ChangeSet.empty(doc.length);
  let tree = parsed(doc.toString());
  const hasTabs = /^\t/m.test(doc.toString());
  const hasAliases = /(^|[\s[{,])\*\S/.test(tree.text);
  const refusal = new InputError(
    `This cannot be changed here: ${hasAliases ? SHARED : "the text has a form that only you can edit safely."}`,
  );
  for (let pass = 0; !isSame(tree.data, wanted); pass++) {
    const changes = new Rewriter(tree.text).whole(tree, wanted).map(({ from, to, insert }) => ({
      from: tree.asSaved(from),
      to: tree.asSaved(to),
      insert: hasTabs ? insert.replace(/(?<=(^|\n) *) {2}/g, "\t") : insert,
    }));
    if (changes.length === 0 || pass > MOST_PASSES) throw refusal;
    all = all.compose(ChangeSet.of(changes, all.newLength));
    try {
      tree = parsed(all.apply(doc).toString());
    } catch {
      throw refusal;
    }
  }
  return all;
}

export function docOf(text: string): Text {
  return Text.of(text.split(/\r\n?|\n/));
}

/** One pass. A collection either gains or loses entries, or has them changed, so no two changes overlap. */
class Rewriter {
  private readonly style: Style;
  private readonly comments: Span[] = [];

  constructor(private readonly text: string) {
    this.style = styleOf(text);
    let from = 0;
    let isScalarNext = false;
    for (const token of new Lexer().lex(text)) {
      if (token.startsWith("#") && !isScalarNext) this.comments.push({ from, to: from + token.length });
      isScalarNext = token === CST.SCALAR;
      if (![CST.SCALAR, CST.DOCUMENT, CST.FLOW_END].includes(token)) from += token.length;
    }
  }

  whole({ document, data }: Parsed, wanted: unknown): Change[] {
    if (isMap(document.contents)) return this.changed(document.contents, data, wanted, {});
    const { length } = this.text;
    const gap = /(^|\n)$/.test(this.text) ? "" : "\n";
    return [{ from: length, to: length, insert: `${gap}${block(wanted, this.style, 0, true)}\n` }];
  }

  private changed(node: Node, old: unknown, wanted: unknown, slot: Slot): Change[] {
    if (isSame(old, wanted)) return [];
    if (isAlias(node) || node.anchor) throw new InputError(`This cannot be changed here: ${SHARED}`);
    const staysFilled = isCollection(node) && node.items.length > 0 && Object.keys(wanted ?? {}).length > 0;
    if (staysFilled && isMap(node) && isTable(old) && isTable(wanted)) return this.changedMap(node, old, wanted);
    if (staysFilled && isSeq(node) && Array.isArray(old) && Array.isArray(wanted)) {
      return this.changedList(node, old, wanted);
    }
    return this.replaced(node, wanted, slot);
  }

  private changedMap(map: YAMLMap, old: Record<string, unknown>, wanted: Record<string, unknown>): Change[] {
    // A merge key (<<) has a symbol for its value.
    const keys = map.items.map(({ key }) => (isScalar(key) && typeof key.value === "string" ? key.value : undefined));
    const added = Object.keys(wanted).filter(
      (key) => !keys.includes(key) && !(Object.hasOwn(old, key) && isSame(old[key], wanted[key])),
    );
    if (added.length > 0) {
      const spans = this.spansIn(map);
      const column = this.columnOf(spans[0].from);
      const pairs = added.map((key) =>
        map.flow ? flowPair(key, wanted[key], this.style) : blockPair(key, wanted[key], this.style, column),
      );
      // A short field goes with the others at the top, and not below a long list of shots.
      const long = spans.findIndex(({ from, to }) => to > this.lineEnd(from));
      return this.inserted(map, long > 0 && !pairs.join().includes("\n") ? long : spans.length, pairs);
    }
    const gone = keys.findIndex((key) => key !== undefined && !Object.hasOwn(wanted, key));
    if (gone >= 0) return this.removed(map, gone, gone + 1);
    return map.items.flatMap((pair, index) => {
      const key = keys[index];
      if (key === undefined || isSame(old[key], wanted[key])) return [];
      if (!pair.value) return this.removed(map, index, index + 1);
      return this.changed(pair.value as Node, old[key], wanted[key], { parent: map, pair });
    });
  }

  private changedList(list: YAMLSeq, old: unknown[], wanted: unknown[]): Change[] {
    const gained = wanted.length - old.length;
    if (gained === 0) {
      return list.items.flatMap((node, index) =>
        this.changed(node as Node, old[index], wanted[index], { parent: list }),
      );
    }
    const shorter = Math.min(old.length, wanted.length);
    let head = 0;
    while (head < shorter && isSame(old[head], wanted[head])) head++;
    let index = shorter;
    while (index > head && isSame(old.at(index - shorter - 1), wanted.at(index - shorter - 1))) index--;
    if (gained < 0) return this.removed(list, index, index - gained);
    const column = this.columnOf(this.spansIn(list)[0].from) + 2;
    const neighbour = list.items.slice(0, index).findLast(isMap) ?? list.items.find(isMap);
    const entries = wanted.slice(index, index + gained).map((entry) => {
      if (list.flow) return inline(entry, this.style, true);
      const asBlock = needsBlock(entry, this.style) || (isTable(entry) && neighbour !== undefined && !neighbour.flow);
      return `- ${block(entry, this.style, column, asBlock)}`;
    });
    return this.inserted(list, index, entries);
  }

  private replaced(node: Node, value: unknown, { parent, pair }: Slot): Change[] {
    const { style, text } = this;
    const span = this.spanOf(node);
    const wasBlock = isCollection(node) && !node.flow;
    if (!parent) {
      if (wasBlock) return this.removed(node, 0, node.items.length);
      return this.over(span, style.isJson ? inline(value, style, true) : block(value, style, 0, true));
    }
    const column = this.columnOf(this.spansIn(parent)[0].from);
    if (isScalar(node) && node.type?.startsWith("BLOCK")) {
      const indent = /\n( +)\S/.exec(text.slice(span.from, span.to))?.[1].length;
      const lines = literal(value, indent ?? column + style.mapStep);
      if (lines) return this.over(span, lines);
    }
    const colon = pair?.srcToken?.sep?.find(({ type }) => type === "map-value-ind");
    const asBlock = !parent.flow && (wasBlock || needsBlock(value, style));
    if (colon && asBlock) return this.over({ ...span, from: colon.offset + 1 }, afterColon(value, style, column, true));
    // Bare words before "#note" would be refused, as a text cut short.
    const quotes = /^[ \t]*#\S/.test(text.slice(span.to)) ? "QUOTE_DOUBLE" : undefined;
    const kept = isScalar(node) && node.type?.startsWith("QUOTE") ? node.type : quotes;
    const gap = span.from === span.to ? " " : "";
    const written = asBlock
      ? block(value, style, this.columnOf(span.from) + gap.length, true)
      : inline(value, style, parent.flow === true, kept);
    return this.over(span, gap + written);
  }

  private inserted(collection: Collection, index: number, entries: string[]): Change[] {
    const spans = this.spansIn(collection);
    const { from, to } = spans[Math.max(index - 1, 0)];
    const isStacked = !collection.flow || this.startsLine(from);
    const comma = collection.flow ? "," : "";
    const gap = isStacked ? newLine(this.columnOf(from)) : " ";
    const joined = entries.join(comma + gap);
    if (index === 0) return [{ from, to: from, insert: joined + comma + gap }];
    // A comment stays on the line of the entry that it is about.
    const end = this.lineEnd(to);
    const [isLast, ownComma] = /^ *(,?) *(#.*)?$/.exec(this.text.slice(to, end)) ?? [];
    if (collection.flow && (!isStacked || isLast === undefined))
      return [{ from: to, to, insert: comma + gap + joined }];
    // The comments below it that stand further in are its own too.
    const deeper = new RegExp(`^(\n {${this.columnOf(from) + 1},}#.*)*`);
    const below = end + (deeper.exec(this.text.slice(end))?.[0].length ?? 0);
    return [
      { from: to, to, insert: ownComma ? "" : comma },
      { from: below, to: below, insert: gap + joined + (ownComma ?? "") },
    ];
  }

  private removed(collection: Collection, first: number, end: number): Change[] {
    const spans = this.spansIn(collection);
    const { from } = spans[first];
    const { to } = spans[end - 1];
    if (!collection.flow && (this.startsLine(from) || end === spans.length)) {
      return this.over({ from: this.lineStart(from), to: Math.min(this.lineEnd(to) + 1, this.text.length) }, "");
    }
    return this.over(
      end < spans.length ? { from, to: spans[end].from } : { from: spans[first - 1]?.to ?? from, to },
      "",
    );
  }

  /** Writes over a span. The comments in it move above its first line. */
  private over({ from, to }: Span, insert: string): Change[] {
    const start = this.lineStart(from);
    const indent = /^ */.exec(this.text.slice(start))?.[0];
    const saved = this.comments
      .filter((comment) => comment.from >= from && comment.from < to)
      .map((comment) => `${indent}${this.text.slice(comment.from, comment.to)}\n`);
    return [
      { from: start, to: start, insert: saved.join("") },
      { from, to, insert },
    ];
  }

  /** Each entry, from its dash, anchor or key to the end of its value. */
  private spansIn({ srcToken, items }: Collection): Span[] {
    const openers = ["seq-item-ind", "explicit-key-ind", "anchor", "tag"];
    const tokens: CST.CollectionItem[] = CST.isCollection(srcToken) ? srcToken.items : [];
    const starts = tokens.flatMap(
      ({ start, key, sep, value }) =>
        (start.find(({ type }) => openers.includes(type)) ?? key ?? value ?? sep?.[0])?.offset ?? [],
    );
    return items.map((item, index) => ({ from: starts[index], to: this.spanOf(item).to }));
  }

  /** Without the spaces and comments that follow it. */
  private spanOf(node: unknown): Span {
    if (isPair(node)) return this.spanOf(node.value ?? node.key);
    const [from, end] = (node as Node).range ?? [0, 0];
    if (isCollection(node) && !node.flow) return { from, to: this.spanOf(node.items.at(-1)).to };
    let to = end;
    while (/[ \n]/.test(this.text[to - 1] ?? "")) to--;
    return { from: Math.min(from, to), to };
  }

  private lineStart(offset: number): number {
    const start = offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
    return this.text[start] === "\ufeff" ? start + 1 : start;
  }

  private lineEnd(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    return end < 0 ? this.text.length : end;
  }

  private columnOf(offset: number): number {
    return offset - this.lineStart(offset);
  }

  private startsLine(offset: number): boolean {
    return this.text.slice(this.lineStart(offset), offset).trim() === "";
  }
}
