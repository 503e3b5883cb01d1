// A small post through each real generator, and then in a browser.
import { spawn } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { evaluate } from "@mdx-js/mdx";
import { strFromU8, unzipSync } from "fflate";
import { renderMarkdown } from "gamereel";
import { remark } from "remark";
import { expect, it, onTestFinished, vi } from "vitest";
import remarkGamereel from "../../src/remark.js";
import { attributeOf, eventually, inChromium, site } from "../support/browser.js";
import { CLI, finished } from "../support/command.js";
import { filesIn, folderWith, ROOT } from "../support/folders.js";
import { run, textsOf } from "../support/gauge.js";
import { blocksUnder } from "../support/manual.js";
import { needs } from "../support/programs.js";

const TITLE = "A {{ b }} <c> *d*";
const block = (...lines) =>
  [
    "```gamereel",
    "game: polytree",
    "n: 3",
    "size: 240x180",
    "lead: 0.1",
    "hold: 0.1",
    `title: '${TITLE}'`,
    ...lines,
    "```\n",
  ].join("\n");
/** Plain Markdown can show these. The others need HTML. */
const PICTURES = `Before.\n\n${block()}\n1. In a list:\n\n${block("format: gif").replace(/^(?=.)/gm, "   ")}\n`;
const POST = `${PICTURES}${block("dark: true")}\n${block("format: player", "autoplay: true", "loop: forever")}\nAfter.\n`;

const FIGURE = block("format: animated-svg").replace("gamereel", '{.gamereel #fig:a caption="A *bold* start"}');
const WHOLE = `${POST}\n${FIGURE}`;

/** .ci/astro/install puts these there. */
const ASTRO = join(ROOT, ".ci/astro");
const ASTRO_PROGRAMS = [join(ASTRO, "node/bin/node"), join(ASTRO, "node_modules/.bin/astro")];

/**
 * A site of `files` and those that the manual's recipe gives, with gamereel and the packages of `from` installed.
 * `build` runs the recipe's commands, and gives what they print.
 */
function recipe(heading, files, from = ROOT) {
  const blocks = blocksUnder("docs/guides/post.md", heading);
  const configs = blocks.filter(({ language }) => language === "js").map(({ code }) => [/\w\S+/.exec(code)[0], code]);
  const folder = folderWith({ "package.json": '{ "type": "module" }', ...files, ...Object.fromEntries(configs) });
  const lines = blocks.flatMap(({ language, code }) => (language === "text" ? code.trim().split("\n") : []));
  const link = (target, name) => symlinkSync(target, join(folder, "node_modules", name));
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  for (const name of readdirSync(join(from, "node_modules"))) {
    if (!name.startsWith(".")) link(join(from, "node_modules", name), name);
  }
  for (const name of readdirSync(join(from, "node_modules/.bin")))
    link(join(from, "node_modules/.bin", name), `.bin/${name}`);
  link(ROOT, "gamereel");
  link(CLI, ".bin/gamereel");
  link(join(ROOT, "dist/pandoc.js"), ".bin/gamereel-pandoc");

  const installs = lines.filter((line) => line.startsWith("npm install "));
  const { dependencies } = JSON.parse(readFileSync(join(from, "package.json"), "utf8"));
  for (const line of installs)
    expect(Object.keys(dependencies)).toEqual(expect.arrayContaining(line.split(" ").slice(2)));
  const env = {
    ...process.env,
    PATH: join(from, "node/bin") + delimiter + process.env.PATH,
    ASTRO_TELEMETRY_DISABLED: "1",
    HUGO_CACHEDIR: join(folder, ".cache"),
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
    // Vite would take Vitest's for the site's.
    NODE_ENV: undefined,
    BASE_URL: undefined,
  };
  const build = async () => {
    const script = lines.filter((line) => !installs.includes(line)).join("\n");
    const { code, stdout, stderr } = await finished(spawn("sh", ["-ec", script], { cwd: folder, env }));
    expect(code, stdout + stderr).toBe(0);
    return stdout + stderr;
  };
  return { folder, build };
}

/** As `expectMoving`, for a page of WHOLE. */
async function expectWhole(visit, folder, page, alt = undefined) {
  await expectMoving(visit, folder, page, { images: 4, players: 1, alt });
  const tab = await visit((await site(folder)) + page);
  const figure = await tab.$eval("figure", (one) => {
    const caption = one.querySelector("figcaption");
    return [one.id || one.querySelector("img").id, caption.textContent.trim(), caption.querySelector("em").textContent];
  });
  expect(figure).toEqual(["fig:a", "A bold start", "bold"]);
  await tab.close();
}

/** The posts that have pictures in a folder, by the start of the pictures' names. */
const postsIn = (folder) => [...new Set(filesIn(folder).flatMap((name) => /^(.*)-\w{12}\./.exec(name)?.[1] ?? []))];

/** Each picture and player on the page is loaded, has the title in its alt text, and changes. */
async function expectMoving(visit, folder, page, { images, players, alt = /^A \{\{ b \}\} <c> \*d\*\./ }) {
  const tab = await visit((await site(folder)) + page, { viewport: { width: 600, height: 1200 }, dark: true });
  const [shown, reels] = [await tab.$$("img:not(game-reel img)"), await tab.$$("game-reel")];
  expect([shown.length, reels.length]).toEqual([images, players]);
  for (const image of shown) {
    expect(await image.evaluate((one) => [one.naturalWidth, one.alt])).toEqual([240, expect.stringMatching(alt)]);
  }
  for (const source of await tab.$$eval("picture img", (all) => all.map((one) => one.currentSrc))) {
    expect(source).toContain(await attributeOf(tab, "source", "srcset"));
  }
  for (const one of [...shown, ...reels]) {
    const seen = new Set();
    await eventually(async () => seen.add(await one.screenshot({ encoding: "base64" })).size).toBeGreaterThan(2);
  }
  expect((await tab.$$("li img")).length).toBe(1);
  await tab.close();
}

function pandoc(cwd, ...args) {
  return finished(spawn("pandoc", ["--filter", join(ROOT, "dist/pandoc.js"), ...args], { cwd }));
}

const HUGO_LAYOUT = { "layouts/_default/single.html": "<!doctype html>{{ .Content }}" };
const HUGO_CONFIG = 'baseURL = "/"\nmarkup.goldmark.renderer.unsafe = true\n';
// Hugo 0.111 leaves Markdown's backslashes in alt text.
const HUGO_ALT = /^A \\?\{\\?\{ b \\?\}\\?\} \\?<c\\?> \\?\*d\\?\*\./;
const STILL = block("format: svg");

inChromium(
  "Hugo shows a bundle's pictures as it comes, and the rest once HTML is allowed",
  async (visit) => {
    const files = { ...HUGO_LAYOUT, "config.toml": 'baseURL = "/"', "plain.md": PICTURES, "posts/rich.md": WHOLE };
    const { folder, build } = recipe("Hugo", files);
    await renderMarkdown(join(folder, "plain.md"), { output: join(folder, "content/plain/index.md") });
    await build();
    await expectMoving(visit, join(folder, "public"), "plain/", { images: 2, players: 0, alt: HUGO_ALT });

    writeFileSync(join(folder, "config.toml"), HUGO_CONFIG);
    await build();
    await expectWhole(visit, join(folder, "public"), "posts/rich/", HUGO_ALT);
  },
  "hugo",
);

inChromium(
  "Hugo publishes pictures of just the posts that it publishes, and shows a draft whole when asked",
  async (visit) => {
    const { folder, build } = recipe("Hugo", {
      ...HUGO_LAYOUT,
      "config.toml": `${HUGO_CONFIG}ignoreFiles = ['ignored\\.md$']
        [[cascade]]
        draft = true
        _target.path = "/posts/exams/**"`,
      "posts/draft.md": `---\ndraft: true\n---\n${POST}`,
      "posts/future.md": `---\ndate: 2999-01-01\n---\n${STILL}`,
      "posts/ignored.md": STILL,
      "posts/unrendered.md": `---\n_build: { render: never }\n---\n${STILL}`,
      "posts/exams/exam.md": STILL,
      "posts/later/_index.md": "---\ncascade: { draft: true }\n---\n",
      "posts/later/deep/cascaded.md": STILL,
      "posts/later/overruled.md": `---\ndraft: false\n---\n${STILL}`,
      "posts/exams/ready.md": `---\ndraft: false\n---\n${STILL}`,
      "posts/hidden/_index.md": "---\ndraft: true\n---\n",
      "posts/hidden/under.md": STILL,
      "posts/open.md": STILL,
    });
    await build();
    const pages = filesIn(join(folder, "public")).flatMap((name) => /(\w+).index\.html$/.exec(name)?.[1] ?? []);
    expect([pages.sort(), postsIn(join(folder, "public/games"))]).toEqual(Array(2).fill(["open", "ready"]));

    run("hugo", ["--buildDrafts", "--cacheDir", join(folder, ".cache")], folder);
    await expectMoving(visit, join(folder, "public"), "posts/draft/", { images: 3, players: 1, alt: /^A / });
  },
  "hugo",
);

inChromium(
  "Jekyll shows a post, and publishes pictures of just the posts that it publishes",
  async (visit) => {
    const post = (text, fields = "") => `---\n${fields}\n---\n${text}`;
    const { folder, build } = recipe("Jekyll", {
      "_layouts/post.html": "<!doctype html><meta charset=utf-8>{{ content }}",
      "_config.yml": `permalink: /:title/
exclude: [node_modules, _posts/old]
defaults:
  - { scope: { path: _posts/exams }, values: { published: false } }
  - { scope: { path: "", type: posts }, values: { layout: post, published: true } }`,
      "_sources/2020-01-01-open.md": post(WHOLE),
      "_sources/2020-01-01-renamed.md": post(STILL),
      "_sources/2999-01-01-future.md": post(STILL),
      "_sources/undated.md": post(STILL),
      "_sources/old/2020-01-01-excluded.md": post(STILL),
      "_sources/exams/2020-01-01-exam.md": post(STILL),
      "_sources/exams/2020-01-01-ready.md": post(STILL, "published: true"),
    });
    const expectPublished = (names) => {
      const pages = filesIn(join(folder, "_site")).flatMap((name) => /(\w+).index\.html$/.exec(name)?.[1] ?? []);
      const pictured = postsIn(join(folder, "_site/assets/games")).map((name) => name.replace(/^[\d-]+/, ""));
      expect([pages, pictured]).toEqual([names, names]);
    };
    await build();
    await expectWhole(visit, join(folder, "_site"), "open/");
    expectPublished(["open", "ready", "renamed"]);
    renameSync(join(folder, "_sources/2020-01-01-renamed.md"), join(folder, "_sources/2020-01-01-second.md"));
    await build();
    expectPublished(["open", "ready", "second"]);
  },
  "jekyll",
);

inChromium("Eleventy shows a post, and Liquid finds nothing in it to run", async (visit) => {
  const { folder, build } = recipe("Eleventy", { "posts/a.md": WHOLE });
  await build();
  await expectWhole(visit, join(folder, "_site"), "a/");
});

inChromium(
  "Astro shows posts, prints their warnings in each build, and is never stale",
  async (visit) => {
    const named = (fields) => `---\n${fields}\n---\n\n\`\`\`gamereel\nscene: game.yaml\ncaption: '{playr}'\n\`\`\`\n`;
    const scene = (title) => `{ game: polytree, n: 3, size: 240x180, format: svg, title: ${title} }`;
    const files = {
      "src/content.config.js": `import { defineCollection } from "astro:content";
        import { glob } from "astro/loaders";
        export const collections = { posts: defineCollection({ loader: glob({ pattern: "*.{md,mdx}", base: "src/posts" }) }) };`,
      "src/pages/[id].astro": `---
        import { getCollection, render } from "astro:content";
        export const getStaticPaths = async () =>
          (await getCollection("posts", ({ data }) => !data.draft)).map((post) => ({ params: { id: post.id }, props: post }));
        const { Content } = await render(Astro.props);\n---\n<meta charset="utf-8"><Content />`,
      "src/posts/plain.md": WHOLE,
      "src/posts/rich.mdx": WHOLE,
      "src/posts/named.md": named("title: A"),
      "src/posts/draft.md": named("draft: true"),
      "src/posts/gone.md": STILL,
      "src/posts/game.yaml": scene("First"),
    };
    const { folder, build } = recipe("Astro and MDX", files, ASTRO);
    const dist = join(folder, "dist");
    const expectBuilt = async (title, posts) => {
      expect(await build()).toMatch(/named\.md:5 .*Did you mean \{player\}/);
      const [, picture] = /<img src="(.*?)"/.exec(readFileSync(join(dist, "named/index.html"), "utf8"));
      expect(readFileSync(join(dist, picture), "utf8")).toContain(title);
      expect(postsIn(join(dist, "games"))).toEqual(posts);
    };
    await expectBuilt("First", ["gone", "named", "plain", "rich"]);

    writeFileSync(join(folder, "src/posts/game.yaml"), scene("Second"));
    rmSync(join(folder, "src/posts/gone.md"));
    await expectBuilt("Second", ["named", "plain", "rich"]);

    rmSync(join(folder, "public/games"), { recursive: true });
    await expectBuilt("Second", ["named", "plain", "rich"]);
    for (const page of ["plain/", "rich/"]) await expectWhole(visit, dist, page);
  },
  ...ASTRO_PROGRAMS,
);

/** The HTML of an MDX page, from the least JSX runtime that can give it. */
async function htmlOfMdx(file, options) {
  const text = (value) => String(value).replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const inner = (part) => (Array.isArray(part) ? part.map(inner).join("") : (part?.html ?? text(part ?? "")));
  const jsx = (tag, { children, style: _, ...props }) => {
    const attributes = Object.entries(props).map(([name, value]) => ` ${name}="${text(value)}"`);
    return { html: `<${tag}${attributes.join("")}>${inner(children)}</${tag}>` };
  };
  return (await evaluate(file, { Fragment: "div", jsx, jsxs: jsx, ...options })).default({}).html;
}

inChromium("MDX shows a post through the remark plugin, and the same post from the command", async (visit) => {
  const folder = folderWith({ "a.mdx": POST });
  const html = await htmlOfMdx({ path: join(folder, "a.mdx"), value: POST }, { remarkPlugins: [remarkGamereel] });
  writeFileSync(join(folder, "index.html"), `<!doctype html>${html}`);
  await expectMoving(visit, folder, "", { images: 3, players: 1 });

  await renderMarkdown(join(folder, "a.mdx"), { output: join(folder, "b.mdx") });
  const unnamed = (page) => page.replace(/\b[ab]-\w{12}\./g, "");
  expect(unnamed(await htmlOfMdx(readFileSync(join(folder, "b.mdx"), "utf8")))).toBe(unnamed(html));
});

it("gives remark an image node, a warning and a fault, each with its line", async () => {
  const path = join(folderWith({}), "a.md");
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const process = (value) =>
    remark()
      .use(remarkGamereel, { defaults: { format: "animated-svg" } })
      .process({ path, value });
  const file = await process(`Text.\n\n${block("caption: '{playr}'")}`);
  expect(String(file)).toMatch(/^Text\.\n\n!\[.+\]\(a-\w+\.svg\)\n$/);
  expect(file.messages.map(String)).toEqual([expect.stringMatching(/a\.md:3 .*Did you mean \{player\}/)]);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^gamereel: .*a\.md:3 /)]]);
  await expect(process(`Text.\n\n${block("seed: x")}`)).rejects.toThrow(/a\.md:10:7 +seed "x"/);
});

inChromium(
  "Pandoc shows a post as a page",
  async (visit) => {
    const { folder, build } = recipe("Quarto and Pandoc", { "post.md": WHOLE });
    expect(await build()).toBe("");
    await expectWhole(visit, folder, "post.html");
  },
  "pandoc",
);

needs(
  "pandoc",
  "pdflatex",
  "pdftotext",
)("Pandoc gets a vector still for a PDF, and a GIF for PowerPoint", async () => {
  const captioned = block("format: player").replace("gamereel", '{.gamereel #game caption="Three nodes"}');
  const cwd = folderWith({ "post.md": `# One\n\n${block()}\n# Two\n\n${captioned}` });
  expect(await pandoc(cwd, "post.md", "-t", "latex", "-o", "body.tex")).toMatchObject({ code: 0, stderr: "" });
  const preamble = "\\documentclass{article}\\usepackage{graphicx,hyperref}\\providecommand{\\pandocbounded}[1]{#1}";
  writeFileSync(join(cwd, "post.tex"), `${preamble}\\begin{document}\\input{body}\\end{document}`);
  run("pdflatex", ["-halt-on-error", "post.tex"], cwd);
  const text = textsOf(join(cwd, "post.pdf")).join("");
  expect([text.split("<c>").length - 1, text]).toEqual([2, expect.stringContaining("Figure 1: Three nodes")]);

  await pandoc(cwd, "post.md", "-o", "post.pptx");
  const deck = unzipSync(readFileSync(join(cwd, "post.pptx")));
  expect(Object.keys(deck).flatMap((name) => /media.*\.(\w+)$/.exec(name)?.[1] ?? [])).toEqual(["gif", "gif"]);
  const slide = strFromU8(deck["ppt/slides/slide1.xml"]);
  expect([/descr="A \{\{ b/.test(slide), /<a:t>[^<]*\{\{ b/.test(slide)]).toEqual([true, false]);
});

needs("pandoc")("Pandoc's filter finds a fault's line, removes stale files, and trusts no metadata", async () => {
  const post = (...lines) => `---\ngamereel-defaults: site.yaml\n---\n\n${block(...lines)}`;
  const cwd = folderWith({ "posts/a.md": post("seed: x"), "site.yaml": "format: svg" });
  expect((await pandoc(cwd, "posts/a.md")).stderr).toMatch(/^posts.a\.md:12:7 +seed "x"/);
  for (const seed of [1, 2]) {
    writeFileSync(join(cwd, "posts/a.md"), post(`seed: ${seed}`));
    const [, path] = /src="(.*?)"/.exec((await pandoc(cwd, "posts/a.md")).stdout);
    const files = filesIn(join(cwd, "gamereel-files"));
    expect(files.map((name) => `gamereel-files/${name}`)).toEqual([path]);
  }
  const { stderr } = await pandoc(join(cwd, "posts"), "a.md", "-M", "gamereel-out-dir=../elsewhere");
  expect([stderr, existsSync(join(cwd, "elsewhere"))]).toEqual([expect.stringContaining("is outside"), false]);
});

needs("pandoc")("Pandoc's filter does not guess whose scene file a block names", async () => {
  const post = "```gamereel\nscene: a.yaml\n```\n";
  const cwd = folderWith({ "x/p.md": post, "x/a.yaml": "game: sim", "y/p.md": post, "y/a.yaml": "game: sprouts" });
  expect((await pandoc(cwd, "y/p.md")).stderr).toContain("have the same blocks");
});
