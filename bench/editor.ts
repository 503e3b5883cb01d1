// The editor against its targets, in Chromium on Linux: npx tsx bench/editor.ts [sizes] [edits] [exports].
// It exits with 1 if one is missed.
// GAMEREEL_BASELINE names the folder of a build of 86bcd09, whose preview an edit is compared with.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import type { Browser, Page } from "puppeteer-core";
import { parse, stringify } from "yaml";
import { editorFiles } from "../src/run/editor.js";
import { launchChromium } from "../tests/support/chromium.js";
import { ENVIRONMENT, here, median } from "./measure.js";

const BASELINE = process.env.GAMEREEL_BASELINE;
const EDITS = 9;
const ROUNDS = 3;
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** Each ends in the title that is edited. */
const GAME = "game: polytree\nn: 8\nstrategy: longest\ntitle: Edit";
const TALK = talk();
const EXPORTS = [
  {
    name: "The reference GIF",
    button: "Download GIF",
    file: "a.gif",
    text: "game: polytree\nn: 8\nstrategy: longest\nsize: 640x480\nfps: 25\nlead: 0\nmoveTime: 0.48\npause: 0.12\nhold: 0",
  },
  { name: "Sprouts as a GIF", button: "Download GIF", file: "a.gif", text: "game: sprouts\nn: 3" },
  { name: "The talk as PowerPoint", button: "Download PowerPoint", file: "a.pptx", text: TALK },
];

/** The shots of the polytree talk that the baseline can read, with a game that has text and maths at the end. */
function talk(): string {
  const { output: _, shots, ...scene } = parse(readFileSync(here("../scenes/polytree-game.yaml"), "utf8"));
  const [edited, ...others] = shots
    .filter((shot) => !shot.story && shot.show !== "proof")
    .map((shot) => ({ ...shot, edgeLabels: shot.edgeLabels && true }))
    .toSorted((a, b) => Number(b.strategy === "longest") - Number(a.strategy === "longest"));
  const { title: __, ...untitled } = edited;
  return stringify({ ...scene, shots: [...others, { ...untitled, title: "Edit" }] }).trim();
}

const folder = mkdtempSync(join(tmpdir(), "gamereel-editor-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

function report(name: string, value: number, most: number | undefined, note = ""): void {
  const isMissed = most !== undefined && value > most;
  console.log(
    `| ${name} | ${Math.round(value)} | ${most ? Math.round(most) : ""} | ${isMissed ? "MISSED. " : ""}${note} |`,
  );
  if (isMissed) process.exitCode = 1;
}

/** What the host has sent. Like most, it compresses its files and lets a browser keep them. */
const sent: { time: number; bytes: number }[] = [];
const files = new Map((await editorFiles("folder")).map(({ name, bytes }) => [`/editor/${name}`, gzipSync(bytes)]));
const server = createServer(({ url = "" }, response) => {
  const name = url.replace(/\/$/, "/index.html");
  const body = files.get(name);
  if (!body) return void response.writeHead(404).end();
  sent.push({ time: Date.now(), bytes: body.length });
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" });
  response.end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const linkTo = (text: string): string =>
  `http://127.0.0.1:${(server.address() as AddressInfo).port}/editor/#1:${deflateRawSync(text).toString("base64url")}`;

/** In every page. `painted(words)` gives the time of the first animation frame in which the picture has them. */
const WATCHER = `window.painted = (words) => new Promise(function look(resolve) {
  const picture = document.querySelector("game-reel")?.shadowRoot?.querySelector(".picture svg");
  if (picture?.childElementCount && picture.textContent.includes(words)) resolve(Date.now());
  else requestAnimationFrame(() => look(resolve));
});
window.first = painted("");
addEventListener("keydown", () => (window.pressed = Date.now()), true);`;

/** A new browser has nothing cached or compiled. With no motion, nothing plays by itself. */
async function visit<Result>(address: string, use: (page: Page, browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await launchChromium({ reducedMotion: true, downloadBehavior: { policy: "deny" } });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    await page.evaluateOnNewDocument(WATCHER);
    await page.goto(address);
    await page.evaluate("first");
    return await use(page, browser);
  } finally {
    await browser.close();
  }
}

/** The CPU milliseconds of each of a browser's pages, with their workers, by process id. */
async function pageTimes(browser: Browser): Promise<Map<number, number>> {
  const { processInfo } = await (await browser.target().createCDPSession()).send("SystemInfo.getProcessInfo");
  return new Map(processInfo.filter(({ type }) => type === "renderer").map(({ id, cpuTime }) => [id, 1000 * cpuTime]));
}

/** The process that has worked most since `before`, which is the editor's. */
async function busiest(browser: Browser, before: Map<number, number>): Promise<{ id: number; cpu: number }> {
  const times = [...(await pageTimes(browser))].map(([id, time]) => ({ id, cpu: time - (before.get(id) ?? 0) }));
  return times.toSorted((a, b) => b.cpu - a.cpu)[0];
}

/** Waits as an author would, for all that loads after a picture: here the tools and the spare, there the next process. */
const rest = (milliseconds = 2000): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));
const SHOW_END = 'document.querySelector("game-reel").step = 1e6';
const titles = Array.from({ length: EDITS }, (_, index) => `Edit${"x".repeat(index + 1)}`);

function edits(text: string): Promise<{ wall: number; cpu: number }> {
  return visit(linkTo(text), async (page, browser) => {
    await page.locator(".cm-content").click();
    await page.keyboard.down("Control");
    await page.keyboard.press("End");
    await page.keyboard.up("Control");
    await rest();
    await page.evaluate(SHOW_END);
    const walls: number[] = [];
    const cpus: number[] = [];
    for (const title of titles) {
      await rest(500);
      await page.evaluate(`void (window.next = painted("${title}"))`);
      const before = await pageTimes(browser);
      await page.keyboard.press("x");
      walls.push((await page.evaluate("next.then((time) => time - pressed)")) as number);
      cpus.push((await busiest(browser, before)).cpu);
    }
    return { wall: median(walls), cpu: median(cpus) };
  });
}

async function saves(text: string, root: string): Promise<number> {
  const path = join(folder, "scene.yaml");
  writeFileSync(path, text);
  // A scene that it refused would never show.
  execFileSync(process.execPath, [join(root, "dist/cli.js"), "check", path]);
  const preview = spawn(process.execPath, [join(root, "dist/cli.js"), "preview", path], { env: ENVIRONMENT });
  try {
    const address = await new Promise<string>((resolve) => {
      for (const stream of [preview.stdout, preview.stderr])
        stream.on("data", (told) => /http:\S+\//.test(told) && resolve(/http:\S+\//.exec(told)[0]));
    });
    return await visit(address, async (page) => {
      await page.evaluate(SHOW_END);
      const walls: number[] = [];
      for (const title of titles) {
        await rest();
        await page.evaluate(`void (window.next = painted("${title}"))`);
        const saved = Date.now();
        writeFileSync(path, text.replace(/Edit$/, title));
        walls.push(((await page.evaluate("next")) as number) - saved);
      }
      return median(walls);
    });
  } finally {
    preview.kill();
  }
}

function exportInBrowser(text: string, button: string): Promise<{ cpu: number; megabytes: number }> {
  return visit(linkTo(text), async (page, browser) => {
    await page.waitForSelector(".cm-content");
    await rest(3000);
    const before = await pageTimes(browser);
    await page.evaluate(`new Promise((saved) => {
      HTMLAnchorElement.prototype.click = saved;
      document.querySelector('[aria-label="${button}"]').click();
    })`);
    const { id, cpu } = await busiest(browser, before);
    const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"));
    return { cpu, megabytes: (Number(kilobytes) * 1024) / 1e6 };
  });
}

/** The CPU milliseconds of the command, on one thread as the editor is. */
function exportInNode(text: string, file: string): number {
  const path = join(folder, "scene.yaml");
  writeFileSync(path, text);
  const tell = 'import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,JSON.stringify(process.cpuUsage())))';
  const render = [here("../dist/cli.js"), "render", path, "--jobs", "1", "-o", join(folder, file)];
  const { output, status } = spawnSync(process.execPath, ["--import", `data:text/javascript,${tell}`, ...render], {
    env: ENVIRONMENT,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(output[2]);
  const { user, system } = JSON.parse(output[3]);
  return (user + system) / 1000;
}

const PARTS = {
  async sizes() {
    for (const text of [GAME, "game: sprouts\nn: 4\nstrategy: best"]) {
      sent.length = 0;
      const time = await visit(linkTo(text), (page) => page.evaluate("first") as Promise<number>);
      const bytes = sent.filter((one) => one.time <= time).reduce((sum, one) => sum + one.bytes, 0);
      report(`The first frame of ${parse(text).game}, KB gzipped`, bytes / 1000, 700);
    }
    const [offline] = await editorFiles("file");
    report("The offline file, KB", offline.bytes.length / 1000, 5000);
  },
  async edits() {
    for (const [name, text] of Object.entries({ "one game": GAME, "one shot of a talk": TALK })) {
      const { wall, cpu } = await edits(text);
      const saved = BASELINE ? await saves(text, BASELINE) : undefined;
      const baseline = saved ? `The baseline takes ${saved} from a save` : "Not judged, with no baseline";
      report(`An edit to ${name}, ms`, wall, saved && saved / 8, `${Math.round(cpu)} of CPU. ${baseline}`);
    }
  },
  async exports() {
    for (const { name, text, button, file } of EXPORTS) {
      const runs = [];
      for (let round = 0; round < ROUNDS; round++) {
        runs.push({ ...(await exportInBrowser(text, button)), node: exportInNode(text, file) });
      }
      const node = median(runs.map((run) => run.node));
      report(`${name}, CPU ms`, median(runs.map((run) => run.cpu)), 1.2 * node, `Node takes ${Math.round(node)}`);
      report(`${name}, peak MB`, Math.max(...runs.map((run) => run.megabytes)), 400, "The page and all its workers");
    }
  },
};

console.log("| What | Measured | Target | |\n|---|--:|--:|---|");
const chosen = process.argv.slice(2);
for (const [name, measure] of Object.entries(PARTS)) if (chosen.length === 0 || chosen.includes(name)) await measure();
server.close().closeAllConnections();
