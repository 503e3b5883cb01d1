// A post's front matter, and the settings of a site, in YAML, TOML or JSON.
import { parse as parseToml } from "smol-toml";
import { isMap, parseDocument, parse as parseYaml } from "yaml";
import { isTable } from "../../base/values.js";

/** Hugo ignores the case of a key, so all are in lower case. */
export type Settings = Record<string, unknown>;

const FRONT_MATTER =
  /^\s*(?:(---|\+\+\+)[ \t]*\r?\n([\s\S]*?)(?<=\n)(?:\1|\.\.\.)|(\{\s*"(?:.*|[\s\S]*?\n)\}))[ \t]*(?:\r?\n|$)/;

/** `length` is in characters, and 0 where there is none. */
export function frontMatterOf(text: string): { length: number; fields: Settings } {
  const [whole = "", mark, body = "", json] = FRONT_MATTER.exec(text) ?? [];
  // Markdown between two rules has the same marks.
  const isMarkdown = mark === "---" && /```|~~~/.test(body) && !isYamlTable(body);
  if (isMarkdown) return { length: 0, fields: {} };
  return { length: whole.length, fields: settingsIn(json ?? body, mark === "+++") };
}

/** Generators let faults pass that these parsers do not, and a draft must still be known. Then each line is read alone. */
export function settingsIn(text: string, isToml: boolean): Settings {
  const read = (part: string): Settings | undefined => {
    try {
      return tableOf(isToml ? parseToml(part) : parseYaml(part, { merge: true, uniqueKeys: false, logLevel: "error" }));
    } catch {
      return undefined;
    }
  };
  return read(text) ?? Object.assign({}, ...(text.match(/^\S.*/gm) ?? []).map(read));
}

/** Anything but a table is an empty one. */
export function tableOf(value: unknown): Settings {
  const entries = Object.entries(isTable(value) ? value : {});
  return Object.fromEntries(entries.map(([key, inner]) => [key.toLowerCase(), inner]));
}

function isYamlTable(text: string): boolean {
  const { errors, contents } = parseDocument(text, { uniqueKeys: false });
  return errors.length === 0 && isMap(contents);
}
