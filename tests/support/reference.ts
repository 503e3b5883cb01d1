// The parts of the manual that are made from declarations.
import { stringify } from "yaml";
import { CHOICES } from "../../src/browser/editor/download-choices.js";
import { FORMATS } from "../../src/formats/formats.js";
import { GAMES } from "../../src/games/registry.js";
import { wordsFor } from "../../src/locales/index.js";
import { FLAG_GROUPS, helpOf, SCENE_FIELDS } from "../../src/scene/fields/all.js";
import { sceneJsonSchema } from "../../src/scene/fields/json-schema.js";
import { textOf } from "./manual.js";

const code = (text) => `\`${text}\``;

function table(headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |\n`;
  return `${line(headings)}|${"---|".repeat(headings.length)}\n${rows.map(line).join("")}`;
}

/** Help is plain text, so what Markdown would read as maths or markup is escaped. */
const escaped = (help) => help.replace(/[$\\|<*_]/g, "\\$&");

const helpTable = (entries) =>
  table(
    ["Field", "Meaning"],
    entries.map(([name, help]) => [code(name), escaped(help)]),
  );

const fieldTable = (fields) => helpTable(Object.entries(fields).map(([name, field]) => [name, helpOf(field)]));

/** The fields of an object in the JSON Schema, which may be one of several forms, or in a list. */
const partsOf = (json) =>
  json.properties ?? [...(json.anyOf ?? []), ...(json.items ? [json.items] : [])].map(partsOf).find(Boolean);

const partTable = (parts) =>
  helpTable(Object.entries(parts).map(([name, { $ref, description }]) => [name, $ref ? "As in a scene" : description]));

function formatTable() {
  const rows = Object.entries(CHOICES).map(([format, [, { name, about }]]) => {
    const { endings, sharedEndings = [] } = FORMATS[format];
    const all = [...endings.map((ending) => `**${code(ending)}**`), ...sharedEndings.map(code)];
    return [code(format), all.join(", "), `${name}. ${about}`];
  });
  return table(["`format`", "Ending", "In the editor"], rows);
}

function phraseList() {
  const phrases = Object.entries(wordsFor(GAMES).data.catalogue).map(([key, phrase]) => [key, phrase.other ?? phrase]);
  return `\`\`\`yaml\n${stringify(Object.fromEntries(phrases), { lineWidth: 0 })}\`\`\`\n`;
}

const MEMBER = /^ {2}(?:\/\*\*(?<comment>.*?)\*\/\n {2})?(?:\/\/[^\n]*\n {2})?(?<signature>\w.*?);$/gms;

/** The source's way to write a function's type so that a game of any state fits it. */
const METHOD_AS_TYPE = /\{ of(\(.*\)): (\w+) \}\["of"\]/;

/** The members that an interface in `src/` declares itself. Biome's layout of the source is relied on. */
export function membersOf(file, name) {
  const [, body] = new RegExp(`^(?:export )?interface ${name}\\b[^{]*\\{\\n(.*?)^\\}`, "ms").exec(
    textOf(`src/${file}`),
  );
  return [...body.matchAll(MEMBER)].map(({ groups: { comment = "", signature } }) => ({
    name: /^(?:readonly )?(\w+)/.exec(signature)[1],
    signature: signature.replaceAll("readonly ", "").replace(METHOD_AS_TYPE, "$1 => $2"),
    comment: comment.replace(/\s*\n\s*\*?\s*/g, " ").trim(),
    isInternal: comment.includes("@internal"),
  }));
}

function signatures(...interfaces) {
  const lines = interfaces
    .flatMap(([file, name]) => membersOf(file, name))
    .filter(({ isInternal }) => !isInternal)
    .flatMap(({ comment, signature }) => (comment ? [`// ${comment}`, signature] : [signature]));
  return `\`\`\`ts\n${lines.join("\n")}\n\`\`\`\n`;
}

/** By their heading in the manual, the interfaces that make up `Game`. */
export const GAME_PARTS = {
  Rules: [
    ["game/rules.ts", "Rules"],
    ["game/game.ts", "Game"],
  ],
  Notation: [["game/notation.ts", "Notation"]],
  Wording: [["game/wording.ts", "Wording"]],
  View: [["game/view.ts", "View"]],
  Solving: [["game/solving.ts", "Solving"]],
};

const { definitions } = sceneJsonSchema();
const beat = partsOf(definitions.story);

/** By page and heading: the first table or fenced block under that heading. */
export const MADE = {
  "docs/reference/fields.md": {
    Game: fieldTable(FLAG_GROUPS.Game),
    Picture: fieldTable(FLAG_GROUPS.Picture),
    Timing: fieldTable(FLAG_GROUPS.Timing),
    Output: fieldTable({ output: SCENE_FIELDS.output, ...FLAG_GROUPS.Output }),
    "A beat": partTable(beat),
    "A highlight": partTable(partsOf(definitions.highlight)),
    "A mark": partTable(partsOf(beat.draw)),
  },
  "docs/reference/formats.md": { Formats: formatTable() },
  "docs/reference/phrases.md": { Keys: phraseList() },
  "docs/reference/members.md": {
    ...Object.fromEntries(Object.entries(GAME_PARTS).map(([heading, parts]) => [heading, signatures(...parts)])),
    "A solver": signatures(["game/solving.ts", "Solver"]),
    "A parameter": signatures(["game/parameters.ts", "Parameter"]),
    "A meter": signatures(["game/view.ts", "Meter"]),
    "The stage": signatures(["game/stage.ts", "Stage"]),
    "A move on the stage": signatures(["game/stage.ts", "Beat"]),
    "A move on a graph": signatures(["game/graph/draw.ts", "GraphBeat"]),
  },
};

const TABLE_OR_BLOCK = /^(?:(?:\|[^\n]*\n)+|```.*?^```\n)/ms;

/** The page with its made parts up to date. */
export function remade(page) {
  let text = textOf(page);
  for (const [heading, made] of Object.entries(MADE[page])) {
    const section = text.split(/^#+ /m).find((one) => one.startsWith(`${heading}\n`)) ?? "";
    if (!TABLE_OR_BLOCK.test(section)) throw new Error(`${page} has no table or block under "${heading}".`);
    text = text.replace(section, () => section.replace(TABLE_OR_BLOCK, () => made));
  }
  return text;
}
