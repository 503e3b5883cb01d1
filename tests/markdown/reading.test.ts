// Which blocks a post has, and what it says of them: captions, labels and its language.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renderMarkdown } from "gamereel";
import MarkdownIt from "markdown-it";
import { remark } from "remark";
import { describe, expect, it } from "vitest";
import remarkGamereel from "../../src/remark.js";
import { readPost } from "../../src/run/markdown/fences.js";
import { filterDocument } from "../../src/run/markdown/pandoc.js";
import { inlinesOf } from "../../src/run/markdown/pandoc-text.js";
import { folderWith, scratch } from "../support/folders.js";

const SCENE = "game: polytree\nn: 3\nsize: 240x180\nformat: svg";
const block = (info = "gamereel", scene = SCENE) => `\`\`\`${info}\n${scene}\n\`\`\``;
/** With a block for each BLOCK, at its indent. */
const filled = (text) => text.replace(/^([> ]*)BLOCK/gm, (_, margin) => block().replace(/^/gm, margin));

function replaced(text, name = "post.md") {
  const { fences, withSnippets } = readPost(join(folderWith({ [name]: filled(text) }), name));
  expect(fences.map((fence) => fence.text)).toEqual(fences.map(() => SCENE));
  return String(withSnippets(fences.map(() => "BLOCK")));
}

async function byCommand(text, options = {}) {
  const folder = folderWith({ "a.md": text });
  await renderMarkdown(join(folder, "a.md"), { output: join(folder, "b.md"), ...options });
  return readFileSync(join(folder, "b.md"), "utf8");
}

async function byPlugin(value) {
  const path = join(scratch(), "a.md");
  return String(await remark().use(remarkGamereel).process({ path, value }));
}

/** As a draft, which writes no file. */
async function byFilter(attributes, scene, meta = {}) {
  const blocks = [{ t: "CodeBlock", c: [attributes, `${scene}\n# In no file`] }];
  const document = { "pandoc-api-version": [1, 23], meta: { draft: { t: "MetaBool", c: true }, ...meta }, blocks };
  await filterDocument(document, "html", {});
  return document.blocks[0];
}

describe("a block", () => {
  it.each([
    '=== "One"\n\n    BLOCK\n\n===+ "Two"\n\n    Text.\n\n    BLOCK\n',
    '!!! note "A title"\n\n    BLOCK\n',
    '???+ tip\n\n    === "Nested"\n\n        BLOCK\n\nAfter.\n\nBLOCK\n',
    "Text[^1]\n\n[^1]: Look:\n\n    BLOCK\n",
    "[^a]: Look\nlazily:\n\n    BLOCK\n\n[^b]: url\n\n    BLOCK\n",
    "> !!! note\n>\n>     BLOCK\n",
    "Term\n:   Meaning.\n\n    BLOCK\n",
    "(a) First.\n\n    BLOCK\n",
    "---\nText under a rule.\n\nBLOCK\n\n---\n",
    "---\n# A heading\nNote: this\n\nBLOCK\n\n---\n",
    "---\n\nBLOCK\n\n---\n",
    "{/* Closed */}\n\nBLOCK\n\n{/* Closed */}\n",
    "Write `{% comment %}`.\n\nBLOCK\n\nThen `{% endcomment %}`.\n",
  ])("is found in %j", (text) => expect(replaced(text)).toBe(text));

  it("is found right under a tag or an admonition's first line", () => {
    expect(replaced("<details>\nBLOCK\n</details>\n")).toBe("<details>\n\nBLOCK\n\n</details>\n");
    expect(replaced("!!! note\n    BLOCK\n")).toMatch(/^!!! note\n *\n {4}BLOCK\n$/);
  });

  it.each([
    ["a.mdx", "{/*\nBLOCK\n*/}\n"],
    ["a.mdx", "<Tab>\n      { /* Later:\n\n      BLOCK\n\n      */ }\n</Tab>\n"],
    ["a.mdx", "<!--\nBLOCK\n-->\n"],
    ["a.md", "Text.\n{%- comment %}\nBLOCK\n{% endcomment -%}\n"],
    ["a.md", "{#\nBLOCK\n#}\n"],
    ["a.md", "{::comment}\nBLOCK\n{:/comment}\n"],
    ["a.md", "<div><pre>\nBLOCK\n</pre></div>\n"],
    ["a.md", "<!-- Never closed\n\nBLOCK\n"],
    ["a.md", "!!! note\n\n    Code:\n\n        BLOCK\n"],
    ["a.md", "[^1]: A note.\n\nCode:\n\n    BLOCK\n"],
  ])("is left alone in %s: %j", (name, text) => expect(replaced(text, name)).toBe(filled(text)));
});

describe("a caption", () => {
  const CAPTION = 'A *bold* "$n^2$" é';
  const ON_FENCE = block(`{.gamereel #fig:a caption="${CAPTION.replaceAll('"', '\\"')}" fig-alt='Mine'}`);
  const CELL = `#| label: fig:a\n#| fig-cap: >\n#|   ${CAPTION}\n#| fig-alt: Mine\n#| echo: false\n${SCENE}`;

  it.each([ON_FENCE, block("{gamereel}", CELL)])("makes a figure, by the command and the plugin: %j", async (text) => {
    for (const post of [await byCommand(text), await byPlugin(text)]) {
      const html = new MarkdownIt({ html: true }).render(post).replace(/ (markdown|src)=".*?"|<\/?p>|\n/g, "");
      expect(html).toBe(
        '<figure id="fig:a"><img alt="Mine"><figcaption>A <em>bold</em> &quot;$n^2$&quot; é</figcaption></figure>',
      );
    }
  });

  it("makes a figure for Pandoc", async () => {
    const pairs = [["caption", CAPTION]];
    for (const figure of [
      await byFilter(["fig:a", ["gamereel"], pairs], SCENE),
      await byFilter(["", ["{gamereel}"], []], CELL),
    ]) {
      expect(figure).toMatchObject({ t: "Figure", c: [["fig:a", [], []], [null, [{ c: inlinesOf(CAPTION) }]], [{}]] });
    }
  });

  it("keeps its maths, code and links for Pandoc", () => {
    const str = (c) => ({ t: "Str", c });
    const none = ["", [], []];
    expect(inlinesOf("1. `$a$`**$b*c*d$**[$5](x)")).toEqual([
      str("1."),
      { t: "Space" },
      { t: "Code", c: [none, "$a$"] },
      { t: "Strong", c: [{ t: "Math", c: [{ t: "InlineMath" }, "b*c*d"] }] },
      { t: "Link", c: [none, [str("$5")], ["x", ""]] },
    ]);
  });

  it.each(["#| fig-cap: One: two", "#| fig-cap: [a]"])("with a fault gives the block's line: %s", async (line) => {
    await expect(byCommand(`\n${block("{gamereel}", `${line}\n${SCENE}`)}`)).rejects.toThrow(/a\.md:2 .*quotes/);
  });
});

describe("the post's language", () => {
  const FRENCH = /3 sommets/;

  it.each(["---\nlang: fr\n---", '+++\nlang = "fr_CA"\n+++'])(
    "words its blocks, over the defaults: %j",
    async (head) => {
      expect(await byCommand(`${head}\n\n${block()}`, { defaults: { language: "de" } })).toMatch(FRENCH);
      expect(await byPlugin(`${head}\n\n${block()}`)).toMatch(FRENCH);
    },
  );

  it("comes from Pandoc's metadata", async () => {
    const lang = { t: "MetaInlines", c: [{ t: "Str", c: "fr" }] };
    expect(JSON.stringify(await byFilter(["", ["gamereel"], []], SCENE, { lang }))).toMatch(FRENCH);
  });

  it("yields to a block's own", async () => {
    expect(await byCommand(`---\nlang: fr\n---\n${block("gamereel", `${SCENE}\nlanguage: de`)}`)).toMatch(/Knoten/);
  });

  it("gets English and a warning where there are no phrases for it", async () => {
    const warnings = [];
    expect(await byCommand(`---\nlang: ja\n---\n${block()}`, { onWarning: (one) => warnings.push(one) })).toMatch(
      /nodes/,
    );
    expect(warnings).toEqual([expect.stringMatching(/a\.md:4 .*"ja".* in English/)]);
  });
});
