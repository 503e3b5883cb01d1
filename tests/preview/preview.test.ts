import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { WatchedRun } from "../../src/run/watch/index.js";
import { TITLE } from "../player/reels.js";
import { eventually, inChromium } from "../support/browser.js";
import { DESKTOP, downloaded, drawn, press, shownText, typeAtEnd } from "../support/editor.js";
import { scratch } from "../support/folders.js";
import { SLOW } from "../support/tags.js";
import { bannerIn, problemIn, scene, session, statusIn, stepIn, titleIn } from "./session.js";

describe("an open preview", SLOW, () => {
  inChromium("shows each edit at the same move, and each error until it is mended", async (visit) => {
    const imports = 'import { words } from "./parts/words";';
    const files = { "talk.ts": scene('"First"'), "parts/words.ts": 'export const words: string = "Imported";' };
    const { save, address } = session(files, "preview", "talk.ts", "--port", "0");
    const page = await visit(await address());
    await eventually(() => titleIn(page)).toBe("First");
    for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);

    save("talk.ts", scene("words", imports));
    await eventually(() => titleIn(page)).toBe("Imported");
    save("parts/words.ts", `export const words = ${JSON.stringify(TITLE)};`);
    await eventually(() => titleIn(page)).toBe(TITLE);
    expect(await stepIn(page)).toBe(11);

    save("talk.ts", 'export default { game: "polytree", strategy: "<b>longets" };');
    await eventually(() => problemIn(page)).toMatch(/^talk\.ts:1:\d+ .*"<b>longets"/);
    expect(await titleIn(page)).toBe(TITLE);
    save("talk.ts", scene('"Mended"'));
    await eventually(() => titleIn(page)).toBe("Mended");
    expect(await problemIn(page)).toBe("");

    await page.reload();
    await eventually(() => stepIn(page)).toBe(11);
    expect(await page.$eval(".downloads", (buttons) => buttons.checkVisibility())).toBe(false);
  });

  inChromium("draws a scene of data itself, with its flags and with named files that share a name", async (visit) => {
    const yaml = "game: node-kayles\nmaxMoves: 0\nshots:\n- graph: a/g.txt # One\n- graph: g.txt\n";
    const files = {
      "in/talk.yaml": yaml,
      "in/a/g.txt": "a-b",
      "in/g.txt": "a-b,b-c",
      "g.yaml": "node-kayles.title: Flag",
    };
    const { folder, save, address, printed } = session(files, "preview", "in/talk.yaml", "--port=0", "--words=g.yaml");
    const page = await visit(await address(), { viewport: DESKTOP });
    const titles = () => page.$$eval(".shots button", (buttons) => buttons.map(({ title }) => title.split(":")[0]));
    await eventually(titles).toEqual(["Flag, 2 nodes", "Flag, 3 nodes"]);
    expect(await shownText(page)).toBe(yaml);
    save("in/a/g.txt", "a-b,b-c,c-d");
    await eventually(titles).toEqual(["Flag, 4 nodes", "Flag, 3 nodes"]);
    const { name, bytes } = await downloaded(page, () => press(page, "Download GIF"));
    expect([name, bytes.toString("latin1", 0, 6)]).toEqual(["talk.gif", "GIF89a"]);

    rmSync(join(folder, "in/a/g.txt"));
    await eventually(() => problemIn(page)).toContain("Cannot read a/g.txt: there is no such file");
    await eventually(() => printed.stderr).toContain("there is no such file");
    save("in/a/g.txt", "a-b");
    await eventually(titles).toEqual(["Flag, 2 nodes", "Flag, 3 nodes"]);
  });

  inChromium("loses neither the page's edits nor the file's", async (visit) => {
    const yaml = (n, title) => `game: polytree\nn: ${n}\ntitle: ${title}`;
    const { folder, save, address } = session({ "a.yaml": yaml(3, "A") }, "preview", "a.yaml", "--port=0");
    const page = await visit(await address(), { viewport: DESKTOP });
    page.on("dialog", (dialog) => dialog.accept());
    await typeAtEnd(page, "b");
    await eventually(() => bannerIn(page)).toContain("never writes to a.yaml");
    save("a.yaml", yaml(4, "Disk"));
    await eventually(() => bannerIn(page)).toContain("has changed on disk");
    await page.reload();
    await eventually(() => bannerIn(page)).toContain("has changed on disk");
    expect(await shownText(page)).toBe(yaml(3, "Ab"));

    await press(page, "Discard");
    await eventually(() => titleIn(page)).toBe("Disk");
    await press(page, "Undo");
    const { name, bytes } = await downloaded(page, () => press(page, "Save to a file"));
    expect([name, `${bytes}`]).toEqual(["a.yaml", yaml(3, "Ab")]);
    expect(readFileSync(join(folder, "a.yaml"), "utf8")).toBe(yaml(4, "Disk"));
    save("a.yaml", `${bytes}\n`);
    await eventually(() => bannerIn(page)).toBe("");
    save("a.yaml", yaml(3, "Later"));
    await eventually(() => titleIn(page)).toBe("Later");

    await eventually(() => statusIn(page)).toBe("Up to date");
    save("a.yaml", yaml("many", "Broken"));
    await eventually(() => statusIn(page)).toBe("Error");
    await page.reload();
    await eventually(() => problemIn(page)).toContain('"many"');
    expect([await titleIn(page), await bannerIn(page)]).toEqual(["Later", ""]);
  });

  inChromium("shows a game's name and its flags as a scene, even where storage is blocked", async (visit) => {
    const prepare = () => {
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      Object.defineProperty(window, "sessionStorage", { get });
    };
    const { address } = session({}, "editor", "polytree", "-n", "3", "--misere", "--title", "A: b", "--port=0");
    const page = await visit(await address(), { viewport: DESKTOP, prepare });
    await drawn(page);
    expect(await titleIn(page)).toBe("A: b");
    expect(parse(await shownText(page))).toEqual({ game: "polytree", n: 3, misere: true, title: "A: b" });
  });
});

describe("gamereel preview", () => {
  it("serves the scene with its flags, and no file, and only under its own name", SLOW, async () => {
    const files = { "talk.js": scene('"Old"'), "secret.txt": "secret" };
    const { address, printed } = session(files, "preview", "talk.js", "--port", "0", "--title", "Flag");
    const url = new URL(await address());
    const status = async (path, host = url.host) => {
      const [response] = await once(get(url, { path, headers: { host } }), "response");
      return response.resume().statusCode;
    };
    expect(url.hostname).toBe("127.0.0.1");
    await eventually(() => printed.stderr).toContain("up to date");
    const [events] = await once(get(new URL("events", url)), "response");
    const [drawing] = /\/data\/\w+/.exec(await once(events, "data"));
    events.destroy();
    expect((await (await fetch(new URL(drawing, url))).json()).timeline.title).toBe("Flag");
    for (const path of ["/secret.txt", "/talk.js", "/../secret.txt", "/data/secret.txt", "/editor/../cli.js"])
      expect(await status(path)).toBe(404);
    expect(await status(drawing, `localhost:${url.port}`)).toBe(200);
    for (const path of [drawing, "/events", "/"])
      expect(await status(path, `localhost.example.test:${url.port}`)).toBe(403);
    expect((await fetch(url, { method: "PUT" })).status).toBe(405);

    const second = session({}, "preview", "polytree", "--port", url.port);
    expect([await second.exitCode, second.printed.stderr]).toEqual([2, expect.stringContaining("is in use")]);
  });

  it("refuses a misspelt game at once", async () => {
    const { exitCode, printed } = session({}, "preview", "sprots");
    expect([await exitCode, printed.stderr]).toEqual([2, expect.stringContaining('Did you mean "sprouts"?')]);
  });

  it("follows a file that comes back just as its run starts", SLOW, async () => {
    const source = join(scratch(), "a.yaml");
    const run = new WatchedRun({ job: "checkPreview", source, options: {} }, { onResult() {}, onStuck() {} });
    writeFileSync(source, "game: polytree\nn: 3");
    await eventually(() => [run.state, run.stale]).toEqual(["done", false]);
    writeFileSync(source, "game: polytree\nn: 4\n");
    await eventually(() => run.stale).toBe(true);
  });

  it("ends a scene that gives no sign of life", SLOW, async () => {
    const path = join(scratch(), "loop.js");
    writeFileSync(path, "for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
    const failure = await new Promise((onFailure) => {
      new WatchedRun({ job: "previewData", source: path, options: {} }, { onFailure, onStuck() {} }, undefined, {
        stuck: 1,
        end: 2,
      });
    });
    expect(failure).toContain("loop.js: it was stopped after 2 seconds");
  });
});

describe("gamereel render --watch", () => {
  const written = (folder, name) => () => readFileSync(join(folder, "output", name), "utf8");

  it("follows ES modules, JSON, data that the scene reads, and its font", SLOW, async () => {
    const font = (name) => readFileSync(`node_modules/dejavu-fonts-ttf/ttf/${name}.ttf`);
    const files = {
      "game.mjs": `import { readFileSync } from "node:fs";
        import first from "./first.mjs";
        import third from "./third.json";
        const title = [first, readFileSync("fourth.txt", "utf8"), third.word].join(" ");
        export default { game: "polytree", n: 3, title, font: "own.ttf", output: "game.svg" };`,
      "first.mjs": 'export { default } from "./second.mjs";',
      "second.mjs": 'export default "a";',
      "third.json": '{ "word": "c" }',
      "fourth.txt": "b",
      "own.ttf": font("DejaVuSerif"),
    };
    const { folder, save } = session(files, "render", "game.mjs", "--watch");
    const still = written(folder, "game.svg");
    await eventually(still).toContain("<title>a b c<");
    save("second.mjs", 'export default "x";');
    await eventually(still).toContain("<title>x b c<");
    writeFileSync(join(folder, "fourth.txt"), "y");
    await eventually(still).toContain("<title>x y c<");
    save("third.json", '{ "word": "z" }');
    await eventually(still).toContain("<title>x y z<");
    const before = still();
    save("own.ttf", font("DejaVuSansMono"));
    await eventually(still).not.toBe(before);
  });

  it("recovers when a TypeScript file that is imported as .js comes back, and prints no warning", SLOW, async () => {
    const files = {
      "game.ts":
        'import title from "./_title.js"; export default { game: "polytree", n: 3, title, output: "game.svg" };',
      "_title.ts": 'export default "Here" as string;',
    };
    const { folder, save, printed } = session(files, "render", "game.ts", "--watch");
    await eventually(written(folder, "game.svg")).toContain("<title>Here<");
    rmSync(join(folder, "_title.ts"));
    await eventually(() => printed.stderr).toContain("_title.js");
    save("_title.ts", 'export default "Back" as string;');
    await eventually(written(folder, "game.svg")).toContain("<title>Back<");
    expect(printed.stderr).not.toContain("Warning");
  });

  it("renders only what is new or changed in a folder, and keeps old outputs through an error", SLOW, async () => {
    const yaml = (output) => `game: polytree\nn: 3\nsize: 160x120\nfps: 2\noutput: ${output}`;
    const files = { "scenes/a.yaml": yaml("[a.svg, a/]"), "output/a/frames.json": "{}" };
    const { folder, save, printed, interrupt } = session(files, "render", "scenes", "--watch");
    await eventually(() => printed.stdout).toContain("a.svg");
    save("scenes/b.yaml", yaml("b.svg"));
    await eventually(() => printed.stdout).toContain("b.svg");
    const before = written(folder, "b.svg")();
    save("scenes/b.yaml", `${yaml("b.svg")}\ntitel: Oops`);
    await eventually(() => printed.stderr).toContain('Did you mean "title"?');
    expect(written(folder, "b.svg")()).toBe(before);
    expect(await interrupt()).toBe(130);
    expect(printed.stdout.match(/\w\.svg/g)).toEqual(["a.svg", "b.svg"]);
  });
});
