// Playable pages: the size of one, and the opponent's replies in Chromium. It exits with 1 if a target is missed.
// With --drawing [GAMES], it draws that many games forwards instead, 1,000 by default, and checks each exactly.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { gameOf } from "../src/games/registry.js";
import { forwardGame } from "../tests/playable/forwards.js";
import { launchChromium } from "../tests/support/chromium.js";
import { here, median } from "./measure.js";

const GAMES_A_SIDE = 5;
/** The targets hold to 9 nodes and 6 spots. The rest show the limits of a page. */
const PAGES = [
  { game: "polytree", n: 9, judged: true },
  { game: "sprouts", n: 5, judged: true },
  { game: "sprouts", n: 6, judged: true },
  { game: "polytree", n: 12 },
  { game: "sprouts", n: 8 },
  { game: "brussels", n: 4 },
];

function judge(name: string, value: number, most: number): void {
  if (value <= most) return;
  console.log(`MISSED: ${name} is ${Math.round(value)}, and the target is ${most}`);
  process.exitCode = 1;
}

async function drawing(games: number): Promise<void> {
  const kinds = [
    ...[2, 3, 4, 5, 6, 8].map((n) => ["sprouts", n] as const),
    ...[1, 2, 3, 4].map((n) => ["brussels", n] as const),
  ];
  console.log("| Game | Games | Moves | Faults | Least gap in pixels, median | Worst |\n|---|--:|--:|--:|--:|--:|");
  for (const [name, n] of kinds) {
    const results = [];
    for (let seed = 1; seed <= games / kinds.length; seed++) {
      const setup = name === "sprouts" && seed % 2 === 0 ? { n, randomModel: "moves" } : { n };
      const { faults, gap, line } = await forwardGame(gameOf(name), setup, seed, { shares: [0.25] });
      results.push({ faults, gap, moves: line.moves.length });
    }
    const faults = results.flatMap((result) => result.faults);
    const gaps = results.map(({ gap }) => gap);
    const moves = results.reduce((sum, result) => sum + result.moves, 0);
    console.log(
      `| ${name} ${n} | ${results.length} | ${moves} | ${faults.length} | ${median(gaps).toFixed(0)} | ${Math.min(...gaps).toFixed(0)} |`,
    );
    for (const fault of faults) console.error(`${name} ${n}, ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}

/**
 * Runs in the page: one game of seeded random moves, with no pause for thought. Gives the time of each reply.
 * It names no inner function, as tsx would wrap that in a call that the page lacks.
 */
async function replies(seed: number): Promise<number[]> {
  const game = document.querySelector("game-play");
  const times = [];
  let state = seed;
  while (!game.record) await new Promise((resolve) => setTimeout(resolve));
  game.shadowRoot.querySelector("[part=moves]").open = true;
  for (;;) {
    while (!game.record.finished && !game.shadowRoot.querySelector(".moves button"))
      await new Promise((resolve) => setTimeout(resolve));
    if (game.record.finished) return times;
    state = (state * 48271) % 2147483647;
    const buttons = game.shadowRoot.querySelectorAll(".moves button");
    const { value } = buttons[state % buttons.length];
    const { length } = game.record;
    const start = performance.now();
    await game.move(value);
    if (game.record.length > length + 1) times.push(performance.now() - start);
  }
}

async function pages(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "gamereel-playable-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const browser = await launchChromium({ reducedMotion: true });
  console.log("| Game | Bytes gzipped | Replies | Median ms | Worst ms |\n|---|--:|--:|--:|--:|");
  for (const { game, n, judged } of PAGES) {
    const path = join(folder, "game.html");
    const times = [];
    for (const reader of ["first", "second"]) {
      const render = `render ${game} -n ${n} --format playable --reader ${reader}`.split(" ");
      execFileSync(process.execPath, [here("../dist/cli.js"), ...render, "-o", path], { stdio: "pipe" });
      for (let seed = 1; seed <= GAMES_A_SIDE; seed++) {
        // A fresh page has solved nothing. With no motion, a reply's time holds the layout of both moves.
        const page = await browser.newPage();
        await page.goto(pathToFileURL(path).href);
        times.push(...(await page.evaluate(replies, seed)));
        await page.close();
      }
    }
    const bytes = gzipSync(readFileSync(path)).length;
    const worst = Math.max(...times);
    console.log(`| ${game} ${n} | ${bytes} | ${times.length} | ${median(times).toFixed(0)} | ${worst.toFixed(0)} |`);
    judge("the page's size", bytes, 130_000);
    if (!judged) continue;
    judge("the median reply", median(times), 200);
    judge("the worst reply", worst, 1000);
  }
  await browser.close();
}

const at = process.argv.indexOf("--drawing");
await (at < 0 ? pages() : drawing(Number(process.argv[at + 1] ?? 1000)));
