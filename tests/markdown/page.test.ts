import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { analyze, renderMarkdown } from "gamereel";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import { remark } from "remark";
import { describe, expect, it, vi } from "vitest";
import remarkGamereel from "../../src/remark.js";
import { filterDocument } from "../../src/run/markdown/pandoc.js";
import { eventually, found, inBothBrowsers, slowInChromium } from "../support/browser.js";
import { gamereel } from "../support/command.js";
import { filesIn, folderWith, scratch } from "../support/folders.js";
import { needs } from "../support/programs.js";

const block = (...lines) => ["```gamereel", ...lines, "```\n"].join("\n");
const game = (...lines) => block("game: polytree", "n: 3", ...lines);
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';
const DOT_ADDRESS = `data:image/svg+xml;base64,${btoa(DOT)}`;

/** The page lies alone in a folder of its own. */
async function pageOf(text, files = {}, options = {}) {
  const folder = folderWith({ "post.md": text, ...files });
  const out = scratch();
  const warnings = [];
  const onWarning = (warning) => warnings.push(warning);
  const { path } = await renderMarkdown(join(folder, "post.md"), {
    output: join(out, "a.html"),
    onWarning,
    ...options,
  });
  expect(filesIn(out)).toEqual(["a.html"]);
  const html = readFileSync(path, "utf8");
  return { path, html, warnings, main: /<main.*<\/main>/s.exec(html)[0] };
}

const mathsIn = (html) => [...html.matchAll(/<math.*?<\/math>/g)].map(([one]) => one.replace(/<[^>]*>/g, ""));

describe("a page's text", () => {
  it("takes its title, authors, date and language from the front matter, and nothing else", async () => {
    const fields = "title: A <b & $n^2$\nauthor: [Ann, {name: Bo}]\ndate: 2020-03-01\nlang: fr\ntodo: SECRET";
    const { html } = await pageOf(`---\n${fields}\n---\n\nBonjour.`);
    expect(html).toContain('<html lang="fr">');
    expect(html).toContain("<title>A &lt;b &amp; n²</title>");
    expect(html).toContain('Ann et Bo · <time datetime="2020-03-01">1 mars 2020</time>');
    expect(html).not.toMatch(/SECRET|noindex/);
  });

  it.each([
    ["# One\n", "One", 1],
    ["---\ntitle: One\n---\n# One\n", "One", 1],
    ['\ufeff+++\r\ntitle = "One"\r\ndate = 2020-03-01\r\n+++\r\n# Two\r\n', "One", 2],
    ["Words.", "post", 0],
  ])("has one title for %j", async (text, title, headings) => {
    const { html, main } = await pageOf(text);
    expect([/<title>(.*)<\/title>/.exec(html)[1], main.split("<h1").length - 1]).toEqual([title, headings]);
  });

  it("has anchors, footnotes, tables and code", async () => {
    const text =
      "## Who wins?\n## Who wins?\n## Mine {#own}\n\nA[^a]\n\n[^a]: Note\n\na|b\n-|-:\n1|2\n\n```\n<b> $x$\n```";
    const { main } = await pageOf(text);
    expect([...main.matchAll(/ id="(.*?)"/g)].map(([, id]) => id).join()).toBe("who-wins,who-wins-1,own,fnref1,fn1");
    expect(main).toContain('<td style="text-align:right">2</td>');
    expect(main).toContain("<pre><code>&lt;b&gt; $x$\n</code></pre>");
  });

  it.each([
    ["$5 and $10, or \\$x\\$", []],
    ["It costs $5. See `$HOME` and `$x$`.", []],
    ["$a*b*c$ and $a_1 + b_2$", ["a&#x2217;b&#x2217;c", "a1+b2"]],
    ["So\n$$\na\n+ b\n=\nc\n$$\nholds.", ["a+b=c"]],
    ["> $$\n> a\n> + b\n> $$", ["a+b"]],
    ["```math\nx\n```", ["x"]],
    ["So \\(a_1\\) and \\[b=c\\].\n\n\\[\nd\n+ e\n\\]", ["a1", "b=c", "d+e"]],
    ["\\[1\\] Smith \\[sic\\], `\\(x\\)`\n\n\\[The end\\]", []],
    ["| $|V|$ | b |\n|-|-|\n| $5 | $10 |", ["|V|"]],
    ["<details><summary>Why $n$?</summary>As $m$.</details>", ["n", "m"]],
    ["<!-- $\\bad$ -->\n\n![$x$](data:,)", []],
    ["By $\\eqref{a}$:\n\n\\begin{equation}\\mathfrak x\\label{a}\\end{equation}", ["(1)", "(1)x"]],
  ])("finds the maths in %j", async (text, formulas) => {
    expect(mathsIn((await pageOf(text)).main)).toEqual(formulas);
  });

  it("keeps the author's HTML, and drops its comments", async () => {
    const script = "<script>let a = '<!-- *b* -->';</script>";
    const text = `<!-- SECRET\n\n${game()}-->\n\nA <kbd>b</kbd><!-- SECRET -->\n\n<div>\n<!-- SECRET\n\nSECRET -->\n</div>\n\n${script}\n\n{% comment %}\n${game()}{% endcomment %}`;
    const { html } = await pageOf(text);
    expect(html).toContain("<kbd>b</kbd>");
    expect(html).toContain(script);
    expect(html).not.toMatch(/SECRET|polytree/);
  });

  it("holds the author's pictures, and warns of one that it cannot hold", async () => {
    const text = "![a](<my dot é.svg>) <img src='b/dot.svg' srcset='b/dot.svg 2x'>\n\n![c](https://example.org/c.png)";
    const { main, warnings } = await pageOf(text, { "my dot é.svg": DOT, "b/dot.svg": DOT });
    expect(main.split(DOT_ADDRESS)).toHaveLength(4);
    expect(warnings).toEqual([expect.stringMatching(/post.md:3 {2}https:\/\/example.org\/c.png stays outside/)]);
  });

  it("holds the author's styles and scripts, and leaves links alone", async () => {
    const text = '<link rel=stylesheet href=a.css>\n<script src="a.js"></script>\n\n[a](a.pdf)';
    const { main } = await pageOf(text, { "a.css": "p{}", "a.js": "let a" });
    const addresses = [...main.matchAll(/(?:src|href)="(.*?)"/g)].map(([, address]) => address);
    expect(addresses).toEqual([
      `data:text/css;base64,${btoa("p{}")}`,
      `data:text/javascript;base64,${btoa("let a")}`,
      "a.pdf",
    ]);
  });

  it("sizes a picture as Pandoc does", async () => {
    const { main } = await pageOf("![a](a.svg){width=50%} {width=3}", { "a.svg": DOT });
    expect(main).toContain('style="width:50%"> {width=3}');
  });

  it("leads a link to its file from another folder, and warns of one that leads nowhere", async () => {
    const text = "[a](<my notes.pdf#page=2>) [b](next.html) [c](/about) [d](#top)\n\n<a href='gone.pdf'>e</a>";
    const { path, main, warnings } = await pageOf(text, { "my notes.pdf": "mine", "next.md": "" });
    const [moved, ...kept] = [...main.matchAll(/href=["'](.*?)["']/g)].map(([, address]) => address);
    const url = new URL(moved, pathToFileURL(path));
    expect([readFileSync(url, "utf8"), url.hash]).toEqual(["mine", "#page=2"]);
    expect(kept).toEqual(["next.html", "/about", "#top", "gone.pdf"]);
    expect(warnings).toEqual([
      expect.stringContaining("my notes.pdf is not beside the page"),
      expect.stringMatching(/post.md:3 {2}the link to gone.pdf leads to no file/),
    ]);
  });

  it.each([
    ["A\n\nSo $\\nope$.", /post.md:3 {2}bad TeX in \$\\nope\$: Undefined control sequence/],
    ["$\\ref{a}$", /post.md:1 {2}bad TeX .*: no equation has that label/],
    ["A\n\n![a](gone.png)", /post.md:3 {2}Cannot read .*gone.png: there is no such file/],
    ["![a](../a.png)", /post.md:1 {2}the file "..\/a.png" is outside/],
    ["![a](post.md)", /post.md:1 {2}a page cannot show "post.md"/],
    ["A\n\n<!-- note\n\nB", /post.md:3 {2}this comment is never closed/],
    [Buffer.from("caf\xe9", "latin1"), /Save the post as UTF-8/],
    [`A\n\n${game("nn: 1")}`, /post.md:6/],
  ])("refuses %j", async (text, message) => {
    await expect(pageOf(text)).rejects.toThrow(message);
  });
});

describe("a page's blocks", () => {
  it("keeps a scene's text as text, and its notes and paths out", async () => {
    const title = 'title: "</script><i>*a* $& 芽"';
    const { html } = await pageOf(game(title, "notes: SECRET") + game(title, "kind: table", "format: svg"));
    expect(html).toContain("<caption>&lt;/script&gt;&lt;i&gt;*a* $&amp; 芽</caption>");
    expect(html).not.toMatch(/<i>|SECRET|pages\//);
  });

  it("draws a block once, keeps nothing of a draft, and needs no cache", async () => {
    const cache = scratch();
    const cwd = folderWith({ "a.md": game("format: svg"), "b.md": `---\ndraft: true\n---\n${game("format: svg")}` });
    const build = async (name) => {
      const { path } = await renderMarkdown(join(cwd, `${name}.md`), { output: join(cwd, `${name}.html`) });
      return readFileSync(path, "utf8");
    };
    try {
      vi.stubEnv("XDG_CACHE_HOME", cache);
      expect(await build("b")).toContain('<meta name="robots" content="noindex">');
      expect(filesIn(cache)).toEqual([]);
      const first = await build("a");
      const [kept] = filesIn(cache).filter((name) => name.endsWith(".svg"));
      writeFileSync(join(cache, kept), DOT);
      expect(await build("a")).toContain(DOT_ADDRESS);
      vi.stubEnv("XDG_CACHE_HOME", join(cwd, "a.md"));
      expect(await build("a")).toBe(first);
    } finally {
      vi.unstubAllEnvs();
    }
  });

  it("does not replace a file that the post reads, and says which flags a page has no use for", async () => {
    const cwd = folderWith({ "a.md": block("game: sim", "graph: g.html"), "g.html": "a-b", "b.md": "B" });
    const refused = await gamereel(["markdown", "a.md", "-o", "g.html"], { cwd });
    expect([refused.code, readFileSync(join(cwd, "g.html"), "utf8")]).toEqual([2, "a-b"]);
    const { stderr } = await gamereel(["markdown", "b.md", "-o", "b.html", "--out-dir", "games"], { cwd });
    expect(stderr).toContain("--out-dir");
  });

  inBothBrowsers("plays from a disk, in the dark, on a phone", async (visit) => {
    const text = [game(), game("format: playable"), game("format: svg"), `$$${"x+".repeat(40)}x$$`].join("\n");
    const page = await visit((await pageOf(text)).path, { dark: true, viewport: { width: 360, height: 640 } });
    await found(page, "game-reel >>> .frame");
    await found(page, "game-play >>> .frame");
    await page.$eval("game-reel", (reel) => reel.next());
    await eventually(() => page.$eval("game-reel", (reel) => reel.step)).toBe(1);
    await page.$eval("game-play", (play) => play.move("tail 0 1 2"));
    expect(await page.$eval("game-play", (play) => play.record.moves.length)).toBe(2);

    const shown = await page.$$eval("img", (all) => all.filter((one) => one.checkVisibility()).map(({ src }) => src));
    expect(shown.map((src) => /<rect[^>]* fill="(.*?)"/.exec(atob(src.split(",")[1]))[1])).toEqual(["#11161f"]);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(17, 22, 31)");
    expect(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth)).toBe(0);
  });

  slowInChromium("keeps a still's text legible on a phone, and prints a tall proof in whole lines", async (visit) => {
    const proof = block("game: polytree", "n: 5", "kind: tree", "show: proof", "format: svg", "dark: false");
    const page = await visit((await pageOf(game("format: svg") + proof)).path, {
      viewport: { width: 360, height: 640 },
    });
    const shown = await page.$$eval("img", (all) =>
      all
        .filter((one) => one.checkVisibility())
        .map(({ src, width, naturalWidth, naturalHeight }) => ({
          svg: atob(src.split(",")[1]),
          scale: width / naturalWidth,
          height: naturalHeight,
        })),
    );
    const [still, ...lines] = shown;
    const numbers = (svg, pattern) => [...svg.matchAll(pattern)].map(([, number]) => Number(number));
    const sizes = numbers(still.svg, /font-size="(.*?)"/g);
    expect(sizes.length).toBeGreaterThan(1);
    expect(Math.min(...sizes) * still.scale).toBeGreaterThanOrEqual(12);
    expect(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth)).toBe(0);
    expect(lines.length).toBeGreaterThan(5);
    for (const { svg, scale, height } of lines) {
      expect(13 * scale).toBeGreaterThanOrEqual(12);
      expect(numbers(svg, / cy="(.*?)"/g).filter((y) => y < 0 || y > height)).toEqual([]);
    }
  });

  slowInChromium("holds a deck that turns its slides", async (visit) => {
    const page = await visit((await pageOf(game("format: reveal"))).path);
    const deck = await (await found(page, "iframe")).contentFrame();
    await eventually(() => deck.evaluate(() => window.Reveal?.isReady())).toBe(true);
    await deck.evaluate(() => Reveal.next());
    expect(await deck.evaluate(() => Reveal.getSlidePastCount())).toBe(1);
  });

  slowInChromium(
    "prints its answers, and a still for each player and game",
    async (visit) => {
      const answer = `<details><summary>Hint</summary>\n\nFolded words\n\n${game("title: Film")}\n</details>\n`;
      const puzzle = block("game: polytree", "n: 5", "kind: puzzle");
      const { path } = await pageOf([answer, game("title: Yours", "format: playable"), puzzle].join("\n"));
      const page = await visit(path, { dark: true });
      const open = () => page.$$eval("details", (all) => all.map((one) => one.open));
      expect(await open()).toEqual([false, false]);
      const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf() }).toString();
      expect(text).toMatch(/Folded words.*Film.*wins.*Yours.*Answer.*slides the head/s);
      expect(await open()).toEqual([false, false]);
    },
    "pdftotext",
  );
});

describe("a table block", () => {
  const table = (...lines) => block("game: polytree", "kind: table", "sizes: 3..5", "only: positions", ...lines);
  const postOf = async (text, options = {}) => {
    const folder = folderWith({ "a.md": text });
    const build = () => renderMarkdown(join(folder, "a.md"), { output: join(folder, "out/a.md"), ...options });
    const { path, drawn } = await build();
    return { text: readFileSync(path, "utf8"), drawn, files: filesIn(join(folder, "out")) };
  };

  it("is a Markdown table of the analysis, with no file", async () => {
    const rows = await analyze("polytree", { n: "3..5", only: "positions" });
    const lines = rows.map(({ n, positions }) => `| ${n} | ${positions} |`).join("\n");
    expect(await postOf(table("title: A|b <i> $n^2$", "caption: Under"))).toEqual({
      text: `**A\\|b \\<i\\> n²**\n\n| n | Positions |\n| --: | --: |\n${lines}\n\n*Under*\n`,
      drawn: [],
      files: ["a.md"],
    });
  });

  it("is what the site's own remark can read", async () => {
    const withTables = function () {
      this.data("micromarkExtensions", [gfmTable()]).data("fromMarkdownExtensions", [gfmTableFromMarkdown()]);
    };
    const typesIn = async (processor) =>
      (await processor.run(processor.parse(table()))).children.map(({ type }) => type);
    expect(await typesIn(remark().use(withTables).use(remarkGamereel))).toEqual(["paragraph", "table"]);
    expect(await typesIn(remark().use(remarkGamereel))).toEqual(["html"]);
  });

  needs("pandoc")("is Pandoc's own table, which LaTeX sets as text", async () => {
    const pandoc = (input, ...args) => execFileSync("pandoc", args, { input }).toString();
    const document = JSON.parse(pandoc(table("title: 50% <b>"), "-t", "json"));
    await filterDocument(document, "latex", {});
    const latex = pandoc(JSON.stringify(document), "-f", "json", "-t", "latex");
    expect(latex).toContain("\\caption{50\\% \\textless b\\textgreater{}}");
    expect(latex).toContain("5 & 27");
  });

  it("is HTML where Markdown's tables may not be read, and a picture if it asks for one", async () => {
    expect((await postOf(table(), { embed: "mdx" })).text).toContain('<td style={{"textAlign":"right"}}>5</td>');
    expect((await postOf(table("format: svg"))).text).toMatch(/^!\[.*\.svg\)\n$/);
  });
});
