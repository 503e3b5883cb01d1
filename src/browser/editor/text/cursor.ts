// Where in the scene a place in its text is, while that text is half typed.
import { isMap, isPair, isSeq, parseDocument, visit } from "yaml";
import { normalizeKey } from "../../../base/values.js";

export interface Cursor {
  /** Whether a field's name or a value is typed here. */
  role: "name" | "value";
  /** The word that is being typed. */
  from: number;
  to: number;
  hasColon: boolean;
  /** The fields that lead here, without the numbers of entries. */
  names: string[];
  /** The plain values in each set of fields on the way, from the top. Keys are normalized. */
  parts: Map<string, string>[];
}

/** Stands for the word, so that the parser finds something there. */
const MARK = "\ue000";

/** Undefined in a comment, in quotes and within a longer text. */
export function cursorIn(text: string, offset: number): Cursor | undefined {
  const before = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset);
  const typed = /[\p{L}\p{N}!?][\p{L}\p{N}!?_-]*$/u.exec(before)?.[0] ?? "";
  const from = offset - typed.length;
  const to = offset + (/^[\p{L}\p{N}_-]*/u.exec(text.slice(offset))?.[0].length ?? 0);
  const hasColon = /^ *:/.test(text.slice(to));
  const opensLine = /^\s*(- +)*$/.test(before.slice(0, before.length - typed.length));
  const marked = `${text.slice(0, from)}${MARK}${opensLine && !hasColon ? ": " : ""}${text.slice(to)}`;

  let cursor: Cursor | undefined;
  visit(parseDocument(marked.replaceAll("\t", "  "), { schema: "failsafe", uniqueKeys: false }), {
    Scalar(role, { value, type }, ancestors) {
      if (value !== MARK || type !== "PLAIN") return;
      const names = ancestors.filter(isPair).map(({ key }) => String(key));
      const parts = ancestors.filter(isMap).map(({ items }) => {
        const shown = (inner: unknown): string => (isMap(inner) || isSeq(inner) ? "" : String(inner));
        return new Map(items.map(({ key, value }) => [normalizeKey(String(key)), shown(value)]));
      });
      if (role === "key") names.pop();
      cursor = { role: role === "key" ? "name" : "value", from, to, hasColon, names, parts };
      return visit.BREAK;
    },
  });
  return cursor;
}
