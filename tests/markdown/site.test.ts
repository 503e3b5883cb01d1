// What a site's settings say of a post, and the files of posts that are gone. tests/long/ asks the real generators.
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { frontMatterOf } from "../../src/run/markdown/front-matter.js";
import { isHeldBack } from "../../src/run/markdown/publishing.js";
import { fieldsInSite } from "../../src/run/markdown/site.js";
import { gamereel } from "../support/command.js";
import { filesIn, folderWith } from "../support/folders.js";

describe("a site's settings", () => {
  const fieldsOf = (page, files) => {
    const site = folderWith(files);
    return fieldsInSite(join(site, page), join(site, "_sources/a.md"), {});
  };
  const jekyll = (scope) => ({ "_config.yml": `defaults: [{ scope: ${scope}, values: { published: false } }]` });
  const hugo = (target) => ({ "hugo.yaml": `cascade: { draft: true, target: ${target} }` });
  const POST = "_posts/2020-01-01-a.md";

  it.each([
    [POST, jekyll("{ type: posts }"), true],
    [POST, jekyll("{ type: pages }"), false],
    ["notes/x/a.md", jekyll("{ path: notes/*/a.md }"), true],
    [POST, jekyll("{ path: notes }"), false],
    ["_notes/a.md", { "_config.yml": "collections: [notes]" }, true],
    ["_notes/a.md", { "_config.yml": "collections: { notes: { output: true } }" }, false],
    ["source/_posts/a.md", { "_config.yml": "source_dir: source" }, false],
    ["content/x/a.md", hugo("{ path: '{/x,/x/**}', kind: page }"), true],
    ["content/x/a.md", hugo("{ path: /y/** }"), false],
    ["content/x/a.md", hugo("{ environment: development }"), false],
    ["elsewhere/a.md", hugo("{}"), false],
    ["text/a.md", { "config/_default/hugo.toml": 'contentDir = "text"\n[cascade]\ndate = 2999-01-01' }, true],
    ["content/b/a.md", { "hugo.json": "{}", "content/b/index.md": "+++\nheadless = true\n+++\n" }, true],
    ["content/a.fr.md", { "hugo.toml": 'disableLanguages = ["fr"]\n[languages.fr]' }, true],
    ["content/a.md", { "hugo.toml": 'disableLanguages = ["fr"]\n[languages.fr]' }, false],
  ])("hold back %s with %j: %s", (page, files, isHeld) => expect(isHeldBack(page, fieldsOf(page, files))).toBe(isHeld));

  it("give a page's language", () => {
    const files = { "config/_default/languages.toml": '[fr]\n[de]\ncontentDir = "content/de"' };
    const pages = ["content/a.fr.md", "content/de/a.md", "content/a.md"];
    expect(pages.map((page) => fieldsOf(page, files).lang)).toEqual(["fr", "de", undefined]);
  });

  it.each([
    '---\ntitle: "Two\nlines"\ndraft: true\n---\n',
    "---\n\ntitle: a\ntitle: b\nDraft: yes\n---\n",
    "---\ntitle: One: two\ndraft: true\n---\n",
    '{ "draft": true }\n',
    '+++\ntitle = "a"\ntitle = "b"\ndraft = true\n+++\n',
  ])("are not needed for a draft with loose front matter: %j", (text) => {
    expect(isHeldBack("a.md", frontMatterOf(text).fields)).toBe(true);
  });
});

describe("a post that is gone from a folder", () => {
  const game = (format = "svg") =>
    `\`\`\`gamereel\n{ game: polytree, n: 3, size: 240x180, format: ${format} }\n\`\`\`\n`;

  async function builtSite(files) {
    const cwd = folderWith(files);
    const at = (name) => join(cwd, name);
    const build = (from = "posts") => gamereel(["markdown", from, "-o", "site", "--out-dir", "site/g"], { cwd });
    expect((await build()).code).toBe(0);
    const left = () => filesIn(at("site")).map((name) => name.replace(/-\w{12}\./, ".").replaceAll("\\", "/"));
    return { at, build, left };
  }

  it("loses its written post and its pictures, and a script goes with the last that needs it", async () => {
    const { at, build, left } = await builtSite({
      "posts/a.md": game("player"),
      "posts/b/index.md": game("player"),
      "posts/c.md": game(),
      "site/mine.md": "Mine.",
      "site/g/mine-0123456789ab.svg": "Mine.",
    });
    rmSync(at("posts/b"), { recursive: true });
    renameSync(at("posts/c.md"), at("posts/d.md"));
    expect((await build()).stdout).toMatch(/^site.c\.md {2}removed/m);
    const players = ["g/a.reel.json", "g/a.reel.svg", "g/game-reel.js"];
    expect(left().sort()).toEqual(["a.md", "d.md", "g", "g/d.svg", "g/mine.svg", "mine.md", ...players].sort());
    for (const name of ["a", "d"]) rmSync(at(`posts/${name}.md`));
    expect([(await build()).code, left()]).toEqual([0, ["g", "g/mine.svg", "mine.md"]]);
    expect((await build()).stderr).toContain("has no Markdown files");
  });

  it.each([
    ["its written post was edited", (at) => appendFileSync(at("site/a.md"), "More.")],
    ["another post has a fault", (at) => writeFileSync(at("posts/b.md"), game("none"))],
    ["this machine has no record", (at) => vi.stubEnv("XDG_CACHE_HOME", at("cache"))],
  ])("keeps its files if %s", async (_, change) => {
    const { at, build, left } = await builtSite({ "posts/a.md": game(), "posts/b.md": "Text." });
    rmSync(at("posts/a.md"));
    change(at);
    await build();
    expect(left()).toEqual(["a.md", "b.md", "g", "g/a.svg"]);
  });

  it("keeps a picture for as long as another page shows it", async () => {
    const { at, build, left } = await builtSite({ "posts/a.md": game(), "posts/b.md": "Text." });
    writeFileSync(at("about.md"), readFileSync(at("site/a.md")));
    rmSync(at("posts/a.md"));
    await build();
    expect(left()).toEqual(["b.md", "g", "g/a.svg"]);
    rmSync(at("about.md"));
    await build();
    expect(left()).toEqual(["b.md", "g"]);
  });

  it("keeps what another folder wrote, or took over", async () => {
    const { at, build, left } = await builtSite({ "posts/a.md": game(), "posts/b.md": "Text." });
    mkdirSync(at("notes"));
    renameSync(at("posts/a.md"), at("notes/a.md"));
    await build("notes");
    rmSync(at("notes"), { recursive: true });
    await build();
    expect(left()).toEqual(["a.md", "b.md", "g", "g/a.svg"]);
  });

  it("keeps a source that was moved to the place of its written post", async () => {
    const { at, build } = await builtSite({ "posts/a.md": "The only copy.", "posts/b.md": "Text." });
    renameSync(at("posts/a.md"), at("site/a.md"));
    await build();
    expect(existsSync(at("site/a.md"))).toBe(true);
  });
});
