// Marked text is put where an author keeps things to themselves, and looked for in all that each format writes.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { render, renderMarkdown } from "gamereel";
import { expect, it } from "vitest";
import { defaultEnding, FORMATS } from "../../src/formats/formats.js";
import { filesIn, folderWith } from "../support/folders.js";
import { needs } from "../support/programs.js";

/** As docs/guides/talk.md says. */
const SHOW_NOTES = ["pptx", "reveal", "beamer"];
const PROGRAMS = { mp4: ["ffmpeg"], webm: ["ffmpeg"] };
/** Formats that are more than one kind of file. */
const ENDINGS = { playable: [".html", ".json"], figure: [".svg", ".pdf"] };

const word = (letter) => fc.stringMatching(/^[a-z]{9}$/).map((rest) => `Qz${letter}${rest}`);
const marks = fc.record({ hidden: word("h"), notes: word("n") });

/** By the scene's file: all the files that it needs. */
const SCENES = {
  "s.yaml": ({ hidden, notes }) => ({
    "s.yaml": `# ${hidden}\ngame: node-kayles # ${hidden}\ngraph: g.txt\nwords: w.yaml\nnotes: ${notes} $${notes}$`,
    "g.txt": `# ${hidden}\na b # ${hidden}\nb c\n`,
    "w.yaml": `# ${hidden}\nnode-kayles.title: Kayles`,
  }),
  "s.json": ({ hidden, notes }) => ({
    "s.json": `// ${hidden}\n{ "game": "node-kayles", /* ${hidden} */ "graph": "g.dot", "shots": [{ "notes": "${notes}" }] }`,
    "g.dot": `/* ${hidden} */ graph { a -- b // ${hidden}\n b -- c [comment="${hidden}"] }`,
  }),
  "s.ts": ({ hidden, notes }) => ({
    "s.ts": `/*! ${hidden} */ import { defineGame, drawGraph } from "gamereel";
      import data from "./d.json"; import { unused } from "./unused.js"; import "./unused.js";
      const game = defineGame({
        name: "take", parameters: { graph: { type: "graph" } }, start: () => data.heap, // ${hidden}
        moves: (heap) => (heap > 0 ? [/* ${hidden} */ 1] : []), play: (heap) => heap - 1, formatMove: () => "1",
        view: ({ setup }, stage) => void drawGraph(stage, setup.graph),
      });
      export default { game, graph: "g.csv", title: data.title, notes: "${notes}" };`,
    "d.json": JSON.stringify({ title: "Take", heap: 2, [hidden]: hidden }),
    "unused.js": `export const unused = "${hidden}"; globalThis.String("${hidden}");`,
    "g.csv": `source,target,remark\na,b,${hidden}\n`,
  }),
};

/** A file's text, and that of all that is packed in it as a zip, a PDF's stream or base64. */
function textsIn(bytes) {
  const text = bytes.toString("latin1");
  const packed = [...text.matchAll(/base64,([\w+/=]+)/g)].map(([, data]) => Buffer.from(data, "base64"));
  if (text.startsWith("PK")) packed.push(...Object.values(unzipSync(bytes)).map((entry) => Buffer.from(entry)));
  for (const [, stream] of text.matchAll(/FlateDecode.*?stream\r?\n(.*?)endstream/gs)) {
    packed.push(inflateSync(Buffer.from(stream, "latin1")));
  }
  // A PDF's strings may be hexadecimal, and UTF-16.
  const strings = [...text.matchAll(/<([\da-f]{16,})>/gi)].map(([, digits]) => Buffer.from(digits, "hex").toString());
  return [[text, ...strings].join("\n").replaceAll("\0", ""), ...packed.flatMap(textsIn)];
}

/** Writes into a folder "out" beside `files`, and gives its files' bytes. */
async function written(files, write) {
  const folder = realpathSync(folderWith(files));
  const out = join(folder, "out");
  await write(folder, out);
  const paths = filesIn(out).map((name) => join(out, name));
  const contents = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));
  return { folder, contents, text: contents.flatMap(textsIn).join("\n") };
}

const rendered = (files, format, ending) =>
  written(files, (folder, out) =>
    render(join(folder, Object.keys(files)[0]), {
      output: join(out, `a${ending}`),
      overrides: { format, ...(FORMATS[format].unit === "frame" && { size: "200x150", fps: 2 }) },
      jobs: 1,
    }),
  );

for (const [format, definition] of Object.entries(FORMATS)) {
  for (const ending of ENDINGS[format] ?? [defaultEnding(definition)]) {
    needs(...(PROGRAMS[format] ?? []))(`${format} as ${ending} holds no private text`, async () => {
      for (const filesWith of Object.values(SCENES)) {
        const plain = await rendered(filesWith({ hidden: "other", notes: "other" }), format, ending);
        const property = fc.asyncProperty(marks, async (marked) => {
          const { folder, contents, text } = await rendered(filesWith(marked), format, ending);
          const found = [marked.hidden, folder, marked.notes].filter((mark) => text.includes(mark));
          expect(found).toEqual(SHOW_NOTES.includes(format) ? [marked.notes] : []);
          // Pixels and outlines cannot be searched, but they would differ.
          if (!SHOW_NOTES.includes(format))
            expect(Buffer.concat(contents).equals(Buffer.concat(plain.contents))).toBe(true);
        });
        await fc.assert(property, { seed: 1, numRuns: 1, endOnFailure: true });
      }
    });
  }
}

it.each(ENDINGS.playable)("a playable %s holds nothing of the shots that it leaves out", async (ending) => {
  const [{ hidden }] = fc.sample(marks, { seed: 1, numRuns: 1 });
  const shots = [
    { kind: "tree", title: hidden, graph: `${hidden}-b` },
    { kind: "table", title: hidden, markdown: `${hidden} $x_{${hidden}}$`, caption: hidden },
    { graph: "path:3" },
  ];
  const { text } = await rendered(
    { "s.json": JSON.stringify({ game: "node-kayles", labels: true, shots }) },
    "playable",
    ending,
  );
  expect(text.includes(hidden)).toBe(false);
});

const IN_POSTS = ["animated-svg", "player", "playable"].flatMap((format) => [
  [format, "p.md"],
  [format, "p.html"],
]);

it.each(IN_POSTS)("a block as %s leaves no private text in %s or its files", async (format, output) => {
  const [marked] = fc.sample(marks, { seed: 1, numRuns: 1 });
  for (const [name, filesWith] of Object.entries(SCENES)) {
    const post = `\`\`\`gamereel\n# ${marked.hidden}\nscene: ${name}\nformat: ${format}\n\`\`\`\n`;
    const { folder, text } = await written({ "p.md": post, ...filesWith(marked) }, (at, out) =>
      renderMarkdown(join(at, "p.md"), { output: join(out, output), allowScripts: true }),
    );
    expect([marked.hidden, marked.notes, folder].filter((mark) => text.includes(mark))).toEqual([]);
  }
});
