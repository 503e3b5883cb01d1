import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import fc from "fast-check";
import { renderMarkdown } from "gamereel";
import { fromMarkdown } from "mdast-util-from-markdown";
import { remark } from "remark";
import { describe, expect, it, vi } from "vitest";
import remarkGamereel from "../../src/remark.js";
import { readPost } from "../../src/run/markdown/fences.js";
import { gamereel } from "../support/command.js";
import { filesIn, folderWith, scratch } from "../support/folders.js";
import { SLOW } from "../support/tags.js";

const defaults = { size: "240x180", format: "svg" };
const block = (...lines) => ["```gamereel", ...lines, "```\n"].join("\n");
const game = (...lines) => block("game: polytree", "n: 3", ...lines);
const pictures = (folder) => filesIn(folder).filter((name) => !name.startsWith(".") && !name.endsWith(".md"));

/** A folder with a post, and a function that builds it into out/. */
function postWith(text, files = {}) {
  const folder = folderWith({ "post.md": text, ...files });
  const out = join(folder, "out");
  const build = async (options = {}) => {
    const result = await renderMarkdown(join(folder, "post.md"), {
      output: join(out, "post.md"),
      defaults,
      ...options,
    });
    return { ...result, text: readFileSync(result.path, "utf8") };
  };
  return { folder, out, build, edit: (next) => writeFileSync(join(folder, "post.md"), next) };
}

describe("the cache", () => {
  it("draws nothing for ten unchanged blocks, and then only the one that is edited", SLOW, async () => {
    const blocks = Array.from({ length: 10 }, (_, index) => game(`title: Game ${index}`));
    const { out, build, edit } = postWith(blocks.join("\n"));
    const stamps = () => Object.fromEntries(filesIn(out).map((name) => [name, statSync(join(out, name)).ctimeMs]));
    const first = await build();
    const before = stamps();
    let progress = 0;
    expect(await build({ onProgress: () => progress++ })).toMatchObject({ drawn: [], removed: [], text: first.text });
    expect([first.drawn.length, progress, stamps()]).toEqual([10, 0, before]);

    edit(
      [
        "New words.\n",
        ...blocks.with(4, game("title: Edited")).with(5, game("# why", "title: Game 5", "alt: Mine")),
      ].join("\n"),
    );
    const third = await build();
    expect([third.drawn.map(({ title }) => title), third.removed]).toEqual([["Edited"], [first.drawn[4].path]]);
    expect(pictures(out).filter((name) => stamps()[name] === before[name])).toHaveLength(9);
    expect(third.text).toContain("![Mine](");
  });

  it("draws again for a changed default, a changed file that a block names, or a lost picture", async () => {
    const { folder, out, build } = postWith(block("a.yaml") + game(), {
      "a.yaml": "game: polytree\nposition: g.txt",
      "g.txt": "0>1, 0>2",
    });
    await build();
    writeFileSync(join(folder, "g.txt"), "0>1, 0>2, 0>3");
    expect((await build()).drawn).toHaveLength(1);
    rmSync(join(out, pictures(out)[0]));
    expect((await build()).drawn).toHaveLength(1);
    expect((await build({ defaults: { ...defaults, theme: "print" } })).drawn).toHaveLength(2);
    expect(pictures(out)).toHaveLength(2);
  });

  it("removes a post's own files, and not those of another post or of the user", async () => {
    const text = game() + game("format: player");
    const { out, build, edit } = postWith(text, { "out/post-0123456789ab.svg": "mine" });
    const other = { output: join(out, "other.md") };
    await build();
    const { drawn } = await build(other);
    edit("Nothing.\n");
    await build();
    const left = drawn.flatMap(({ path, companions = [] }) => [path, ...companions]);
    expect(pictures(out).map((name) => join(out, name))).toEqual([...left, join(out, "post-0123456789ab.svg")].sort());
    await build(other);
    expect(filesIn(out)).toEqual(["other.md", "post-0123456789ab.svg", "post.md"]);
  });

  it("keeps nothing but pictures in the output folder, and still repeats a warning", async () => {
    const { out, build } = postWith(game("caption: '{playr}'"));
    for (const drawn of [1, 0]) {
      const warnings = [];
      expect((await build({ onWarning: (one) => warnings.push(one) })).drawn).toHaveLength(drawn);
      expect(warnings).toEqual([expect.stringContaining("playr")]);
      expect(filesIn(out)).toEqual([expect.stringMatching(/^post-\w{12}\.svg$/), "post.md"]);
    }
  });

  it.each(["absent", "post.md"])("removes stale files on a machine whose cache is %s", async (name) => {
    const { folder, out, build, edit } = postWith(game());
    const first = await build();
    vi.stubEnv("XDG_CACHE_HOME", join(folder, name));
    edit(game("seed: 2"));
    expect([(await build()).removed, pictures(out).length]).toEqual([[first.drawn[0].path], 1]);
  });

  it("clears away the lists that release 0.1 left, each post's files in its turn, and nothing else", async () => {
    const list = (path, companions) => JSON.stringify({ x: { path, companions, warnings: ["private"] }, y: null });
    const listOf = (name) => {
      const hash = createHash("sha256").update(`["${name}.md","web"]`).digest("hex");
      return `out/.${name}-${hash.slice(0, 12)}.gamereel.json`;
    };
    const { folder, out, build } = postWith("Text.\n", {
      [listOf("post")]: list("post-0123456789ab.svg", ["notes.txt", "../a-0123456789ab.svg"]),
      [listOf("other")]: list("other-0123456789ab.svg"),
      "out/post-0123456789ab.svg": "old",
      "out/other-0123456789ab.svg": "old",
      "out/notes.txt": "mine",
      "a-0123456789ab.svg": "mine",
    });
    await build();
    expect(filesIn(out)).toEqual(["notes.txt", "other-0123456789ab.svg", "post.md"]);
    await build({ output: join(out, "other.md") });
    expect(filesIn(out)).toEqual(["notes.txt", "other.md", "post.md"]);
    expect(existsSync(join(folder, "a-0123456789ab.svg"))).toBe(true);
  });

  it("will not remove an old file that the post reads", async () => {
    const { build, edit } = postWith(game("format: playable"));
    const [{ path }] = (await build()).drawn;
    writeFileSync(path, '{"game":"polytree","n":3}');
    edit(block(`scene: out/${basename(path)}`));
    await expect(build()).rejects.toThrow(/is an input of .*post\.md, and would be removed/);
    expect(existsSync(path)).toBe(true);
  });
});

describe("a post that a site holds back", () => {
  it.each([
    "---\ndraft: true\n---\n",
    "\ufeff---\r\npublished: false # later\r\n---\r\n",
    "---\ndate: 2999-01-01 10:00:00 +0100\n---\n",
    "---\npubDate: 'Jul 08 2999'\n---\n",
    '+++\npublishDate = "2999-01-01T10:00:00Z"\n+++\n',
    "+++\nexpiryDate = 2001-01-01\n+++\n",
    '{\n  "draft": true,\n  "a": 1\n}\n',
  ])("carries its pictures itself, and leaves none to be published: %j", async (head) => {
    const { out, build, edit } = postWith(`---\ndraft: false\ndate: 2001-01-01\n---\n${game()}`);
    const picture = readFileSync((await build()).drawn[0].path, "base64");
    edit(`${head}\n${game()}`);
    expect((await build()).text).toContain(`](data:image/svg+xml;base64,${picture})`);
    expect(filesIn(out)).toEqual(["post.md"]);
  });

  it.each(["2999-01-01-a.md", "_drafts/a.md"])("may be known by its name: %s", async (name) => {
    const { folder, out, build } = postWith(game("format: player"));
    const { text } = await build({ output: join(out, name), outDir: join(folder, "games") });
    expect([text.match(/src="data:/g).length, existsSync(join(folder, "games"))]).toEqual([3, false]);
  });

  it.each([
    ["posts", "", false],
    ["posts", "exclude: [notes]", false],
    ["posts", "exclude: [posts/]", true],
    ["posts", "exclude:\n- 'posts/*.md'", true],
    ["posts", "source: site", true],
    ["_sources", "", true],
  ])("must have its source where Jekyll skips it: %s, %j", async (sources, config, isSkipped) => {
    const site = folderWith({ "_config.yml": config, [`${sources}/a.md`]: "Text.\n" });
    const built = renderMarkdown(join(site, sources, "a.md"), { output: join(site, "_posts/a.md") });
    if (isSkipped) await built;
    else await expect(built).rejects.toThrow("Jekyll would also publish");
    expect(existsSync(join(site, "_posts"))).toBe(isSkipped);
  });
});

describe("a block that is never closed", () => {
  const open = "```gamereel\ngame: polytree\nn: 3\n";
  it.each([
    `${open}\n# One\n\n## Two\n`,
    `${open}\n# One`,
    `${open}~~~\n`,
    `\`${open}\`\`\`\n`,
    `${open}\n# One\n\n\`\`\`\ncode\n\`\`\`\n`,
    "> ```gamereel\n> game: polytree\n> # One\n\nText.\n",
    "- ```gamereel\n  game: polytree\n\n  # One\n```\n",
  ])("is refused: %j", async (text) => {
    const { folder, build } = postWith(text);
    await expect(build()).rejects.toThrow(/post\.md:1 +this block is never closed/);
    expect(filesIn(folder)).toEqual(["post.md"]);
  });

  it("is refused by the remark plugin", async () => {
    const file = { path: join(scratch(), "a.md"), value: `${open}\n# One\n` };
    await expect(remark().use(remarkGamereel).process(file)).rejects.toThrow(/a\.md:1 +this block is never closed/);
  });
});

describe("the rest of the post", () => {
  const replaced = (text, snippet = "![a](b)", name = "post.md") => {
    const { fences, withSnippets } = readPost(join(folderWith({ [name]: Buffer.from(text, "latin1") }), name));
    return withSnippets(fences.map(() => snippet)).toString("latin1");
  };
  const F = "```gamereel\nn: 3\n```";

  it.each([
    ["CRLF, with no last line break", "a\r\n\r\n```gamereel\r\nn: 3\r\n```\r\n\r\nb  ", "a\r\n\r\n![a](b)\r\n\r\nb  "],
    ["a byte order mark", `\xef\xbb\xbf${F}\n`, "\xef\xbb\xbf![a](b)\n"],
    ["bytes that are not UTF-8", `caf\xe9 \xc3\xa9\n\n${F}\n\n\xff\x85`, "caf\xe9 \xc3\xa9\n\n![a](b)\n\n\xff\x85"],
    ["tildes, a capital and more words", "~~~~ GameReel x=1\nn: 3\n~~~~\n", "![a](b)\n"],
    ["Pandoc's braces", "```{.wide .gamereel}\nn: 3\n```\n\n```{gamereel}\nn: 3\n```\n", "![a](b)\n\n![a](b)\n"],
    ["close neighbours", `a\n${F}\n---\n`, "a\n\n![a](b)\n\n---\n"],
    ["a tight list", "- ```gamereel\n  n: 3\n  ```\n- b\n", "- ![a](b)\n- b\n"],
  ])("stays as it is with %s", (_, before, after) => expect(replaced(before)).toBe(after));

  it.each([
    ["in a longer fence", `\`\`\`\`md\n${F}\n\`\`\`\`\n`],
    ["in indented code", `a\n\n${F.replace(/^/gm, "    ")}\n`],
    ["in a comment", `<!--\n\n${F}\n\n-->\n`],
    ["in YAML front matter", `---\nabout: |\n${F.replace(/^/gm, "  ")}\n---\n`],
    ["in TOML front matter", `+++\r\nabout = """\r\n${F}\r\n"""\r\n+++\r\n`],
    ["of another language", "```gamereel-output\nn: 3\n```\n"],
  ])("keeps a block %s", (_, text) => expect(replaced(text)).toBe(text));

  it("finds an indented block inside an MDX component", () => {
    expect(replaced(`<Tab>\n\n${F.replace(/^/gm, "    ")}\n\n</Tab>`, "x", "a.mdx")).toBe("<Tab>\n\n    x\n\n</Tab>");
  });

  it.each([
    ["<Tab>\n        F\n</Tab>\n", "<Tab>\n        \n        x\n\n</Tab>\n"],
    ["1. <A>\n       <B>\n           F\n", "1. <A>\n       <B>\n           \n           x\n"],
  ])("finds a block right under an MDX tag: %j", (text, after) => {
    const filled = text.replace(/( +)F/, (_, margin) => F.replace(/^/gm, margin));
    expect(replaced(filled, "x", "a.mdx")).toBe(after);
  });

  it("mixes no UTF-8 into a post in another encoding", () => {
    expect(replaced(`caf\xe9\n\n${F}`, "![é](b)")).toBe("caf\xe9\n\n![&#233;](b)");
  });

  it("refuses nesting too deep to read, rather than miss a block", () => {
    expect(() => replaced(`${"- ".repeat(60)}a\n\n${F}`)).toThrow("nested too deeply");
  });

  it("parses to the same tree, with each block's snippet in its place, however blocks nest", SLOW, () => {
    const leaf = fc.constantFrom(F, F, "text", "# head", "***", "```js\nx\n```");
    const joined = (part) =>
      fc
        .tuple(fc.array(part, { minLength: 1, maxLength: 3 }), fc.constantFrom("\n", "\n\n"))
        .map(([parts, gap]) => parts.join(gap));
    const within = ([text, [first, rest]]) => first + text.replaceAll("\n", `\n${rest}`);
    const marks = fc.constantFrom(["> ", "> "], ["- ", "  "], ["1. ", "   "]);
    const nested = (part) => fc.oneof(part, fc.tuple(joined(part), marks).map(within));
    const snippets = fc.constantFrom("![a](b)", "<picture>\n  <img>\n</picture>");
    const shapeOf = (node) =>
      node.lang === "gamereel" ||
      node.value?.replace(/\s/g, "") === "<picture><img></picture>" ||
      (node.children?.length === 1 && node.children[0].type === "image")
        ? "snippet"
        : [node.type, node.children?.map(shapeOf) ?? node.value];
    const path = join(scratch(), "post.md");
    const property = fc.property(
      joined(nested(nested(leaf))),
      snippets,
      fc.constantFrom("\n", "\r\n"),
      (text, snippet, lineBreak) => {
        writeFileSync(path, text.replaceAll("\n", lineBreak));
        const { fences, withSnippets } = readPost(path);
        const after = withSnippets(fences.map(() => snippet));
        expect(shapeOf(fromMarkdown(after))).toEqual(shapeOf(fromMarkdown(readFileSync(path))));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe("a block", () => {
  it("beats the defaults, and the scene file that it names", async () => {
    const files = {
      "a.json": '{"game":"sprouts","n":1,"title":"File","output":"talk.pptx"}',
      "d.yaml": "title: Site\nsize: 300x200",
    };
    const { folder, build } = postWith(
      [game(), block("a.json"), block("scene: a.json", "title: Own", "output: my game.png")].join("\n"),
      files,
    );
    const { drawn } = await build({ defaults: [defaults, join(folder, "d.yaml")] });
    expect(drawn.map(({ title, format, width }) => [title, format, width])).toEqual([
      ["Site", "svg", 300],
      ["File", "svg", 300],
      ["Own", "png", 300],
    ]);
    expect(drawn[2].path).toMatch(/my-game-\w{12}\.png$/);
  });

  it("gets a dark twin, unless it has colours of its own or says no", async () => {
    const { out, build } = postWith(
      [game(), game("theme: print"), game("dark: no"), game("format: player")].join("\n"),
    );
    const { text } = await build({ defaults: { ...defaults, dark: true }, baseUrl: "/g" });
    const twins = [
      ...text.matchAll(/srcset="\/g\/(.*?)" media="\(prefers-color-scheme: dark\)">\s*<img src="\/g\/(.*?)"/g),
    ];
    expect(twins).toHaveLength(1);
    const [dark, light] = twins[0]
      .slice(1)
      .map((name) => /<rect[^>]* fill="#(..)/.exec(readFileSync(join(out, name), "utf8"))[1]);
    expect([Number.parseInt(dark, 16) < 64, light]).toEqual([true, "ff"]);
  });

  it.each([
    [game("strateg: longest"), /post\.md:11:\d+ .*"strateg" is unknown/],
    [`> ${game("seed: many").replaceAll("\n", "\n> ")}`, /post\.md:11:9 +seed "many"/],
    [game("title: [a"), /post\.md:1[12]:\d+ +this is not valid YAML/],
    [game("moves: 9>9"), /post\.md:8 {2}\S/],
    [game("dark: dusk"), /post\.md:11:7 +dark "dusk"/],
    [game("format: gif", "output: a.png"), /post\.md:8 +The format gif cannot be written as a\.png/],
    [game("format: frames"), /post\.md:8 +a post cannot show/],
    [game("format: gif", "maxSize: 1kB"), /post\.md:8 .+out.post-\w+\.gif cannot fit/],
    [block(), /post\.md:8 +the block is empty/],
    [block("absent.yaml"), /post\.md:9:1 +Cannot read .*absent\.yaml/],
    [game("words: absent.yaml"), /post\.md:8 +Cannot read/],
  ])("with a fault gives the post's line, and changes nothing: %j", async (bad, message) => {
    const post = (...blocks) => `---\na: b\n---\n${blocks.join("")}`;
    const { out, build, edit } = postWith(post(game()));
    const { text } = await build();
    const before = filesIn(out);
    edit(post(block("game: sprouts", "n: 1"), bad));
    await expect(build()).rejects.toThrow(message);
    expect([filesIn(out), readFileSync(join(out, "post.md"), "utf8")]).toEqual([before, text]);
  });

  it("may be a game to play, whose fallback tells where the reader takes over", async () => {
    const { out, build } = postWith(block("game: sprouts", "n: 2", "moves: 1(3)2", "format: playable"));
    const { text } = await build();
    expect(text).toMatch(/^<script src="game-play.js".*<game-play src="post-\w+\.json">.*alt="[^"]*3 spots, 1 curve/s);
    const links = [...text.matchAll(/src="(.*?)"/g)].map(([, name]) => name);
    expect(pictures(out)).toEqual(links.sort());
  });

  it("runs a script only when that is allowed, and then each time", async () => {
    const script =
      'require("node:fs").appendFileSync(__dirname + "/ran", "x"); module.exports = { game: "polytree", n: 3 };';
    const { folder, build } = postWith(block("scene: a.cjs"), { "a.cjs": script });
    await expect(build()).rejects.toThrow(/post\.md:2:8 +a\.cjs is a script.*--allow-scripts/);
    expect(filesIn(folder)).toEqual(["a.cjs", "post.md"]);
    for (const _ of [1, 2]) expect((await build({ allowScripts: true })).drawn).toHaveLength(1);
    expect(readFileSync(join(folder, "ran"), "utf8")).toBe("xx");
  });

  it
    .skipIf(process.platform === "win32")
    .each([
      block("../outside.yaml"),
      block("link.yaml"),
      block("reaching.yaml"),
      game("font: ../outside.ttf"),
      game("words: ../outside.yaml"),
      block("game: polytree", "shots:", "  - position: ../outside.yaml"),
      game("output: ../a.gif"),
    ])("reaches nothing outside the post's tree: %j", async (text) => {
    const files = {
      "outside.yaml": "game: polytree",
      "site/post.md": text,
      "site/reaching.yaml": "game: polytree\nwords: ../outside.yaml",
    };
    const folder = folderWith(files);
    symlinkSync(join(folder, "outside.yaml"), join(folder, "site/link.yaml"));
    const before = filesIn(folder);
    await expect(renderMarkdown(join(folder, "site/post.md"), { output: join(folder, "site/out.md") })).rejects.toThrow(
      /post\.md:\d.*(is outside|only into the output folder)/,
    );
    expect(filesIn(folder)).toEqual(before);
  });
});

describe("the command", () => {
  const flags = ["--size", "240x180", "--format", "svg"];

  it("goes through a folder, past a post that fails", async () => {
    const cwd = folderWith({ "posts/a.md": game("n: 4"), "posts/b/index.mdx": game("scale: 2", "format: png") });
    const args = ["markdown", "posts", "-o", "site", "--out-dir", "public/g", "--base-url", "/g/", ...flags];
    const { code, stderr } = await gamereel(args, { cwd });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^posts.a\.md:4:1 /)]);
    const [, name] = /^<img src="\/g\/(.*?)" width="240" .* style=\{\{.*\}\} \/>\n$/.exec(
      readFileSync(join(cwd, "site/b/index.mdx"), "utf8"),
    );
    expect(pictures(join(cwd, "public/g"))).toEqual([name]);
  });

  it.each([
    ["a/posts", "a", "a/posts/x.md", "a/posts/posts/x.md"],
    ["a", "a/drafts", "a/drafts/x.md", "a/x.md"],
  ])("replaces no source in going from %s to %s", async (from, to, lost, other) => {
    const cwd = folderWith({ [lost]: game(), [other]: "Text.\n" });
    const before = filesIn(cwd);
    const { code, stderr } = await gamereel(["markdown", from, "-o", to, ...flags], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/x\.md is a post, and would be replaced/)]);
    expect([filesIn(cwd), readFileSync(join(cwd, lost), "utf8")]).toEqual([before, game()]);
  });

  it.each(["a.yaml", "g.txt", "d.yaml"])("writes no post over %s, which it reads", async (name) => {
    const files = { "a.yaml": "game: node-kayles\ngraph: g.txt", "g.txt": "a-b", "d.yaml": "seed: 2" };
    const { folder, build } = postWith(block("a.yaml"), files);
    await expect(build({ output: join(folder, name), defaults: join(folder, "d.yaml") })).rejects.toThrow(
      "would be replaced",
    );
    expect(readFileSync(join(folder, name), "utf8")).toBe(files[name]);
  });

  it("prints a post, and will not write one over itself", async () => {
    const cwd = folderWith({ "a.md": `é\n\n${game()}` });
    expect((await gamereel(["markdown", "a.md", "-o", "-", ...flags], { cwd })).stdout).toMatch(
      /^é\n\n!\[.+\]\(a-\w+\.svg\)\n$/,
    );
    await expect(renderMarkdown(join(cwd, "a.md"), { output: join(cwd, "x/../a.md") })).rejects.toThrow(
      "the post itself",
    );
  });
});
