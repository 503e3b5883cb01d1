// The benchmark: npm run bench, or npm run bench -- --quick for fewer rounds, without matplotlib, gifencoder and the
// long searches. GAMEREEL_BASELINE names the folder of a build of 86bcd09 to compare with. It exits with 1 if a target is missed.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { extname, join } from "node:path";
import { psnr, readGif, readPng } from "../tests/support/decode.js";
import { GRADIENT, templateParts, zipped } from "../tests/support/pptx.js";
import { type Command, ENVIRONMENT, gamereel, here, type Measure, measured, pythonPeer, typical } from "./measure.js";
import { LONG_GAME, storyAndGame } from "./story.js";
import { writingJobs } from "./writing.js";

const quick = process.argv.includes("--quick");
const ROUNDS = quick ? 3 : 5;
const BASELINE = process.env.GAMEREEL_BASELINE;
const GAME = "polytree -n 8 --strategy longest".split(" ");
const REFERENCE = [...GAME, ..."--size 640x480 --fps 25 --lead 0 --move-time 0.48 --pause 0.12 --hold 0".split(" ")];
const LONG_TREE = "polytree -n 60 --strategy longest --layout tree".split(" ");
const LONG_SPROUTS = "sprouts -n 2 --max-degree 4 --max-moves 180".split(" ");
/** Two runs of one program differ by about this much. */
const NO_SLOWER = 0.95;
/** A run of a fraction of a second needs many more for a steady median. */
const SHORT_ROUNDS = 11;

/** For the reference GIF. Skia's edges have more shades, and its library is larger. */
const BOUNDS = {
  "node-canvas": { megabytes: 100, bytes: 590_000 },
  skia: { megabytes: 250, bytes: 650_000 },
};

interface Entry {
  name: string;
  /** For one run. Absent where it is not installed. */
  command: (() => Command) | undefined;
  output: string;
  rounds: number;
  runs: Measure[];
}

const folder = mkdtempSync(join(tmpdir(), "gamereel-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
Object.assign(ENVIRONMENT, { XDG_CACHE_HOME: join(folder, "cache") });
const record = join(folder, "record.json");
writeFileSync(record, execFileSync(process.execPath, [here("../dist/cli.js"), "play", ...GAME, "--json"]));

const entries: Entry[] = [];
const slowRounds = quick ? 0 : 1;
const longRounds = quick ? 1 : 3;
const manim = entry("Manim and ffmpeg", (gif) => pythonPeer("manim_peer.py", "manim", [record, gif]));
entry(
  "networkx and matplotlib",
  (gif) => pythonPeer("matplotlib_peer.py", "matplotlib, networkx, PIL", [record, gif]),
  slowRounds,
);
const suites = [suiteFor("node-canvas", "canvas"), suiteFor("skia", "@napi-rs/canvas")];
const comparisons = [
  renders("A small still", ["polytree", "-n", "5"], ".png", 1.4, SHORT_ROUNDS),
  ...writingJobs(folder).map(({ name, times, command }) => comparison(name, times, longRounds, command)),
  renders("1920x1080 MP4", [...GAME, "--size", "1920x1080"], ".mp4", NO_SLOWER, longRounds),
  renders("Tree layout, 60 nodes", LONG_TREE, ".png", NO_SLOWER, longRounds),
  renders("Sprouts, 180 moves", LONG_SPROUTS, ".png", NO_SLOWER, longRounds),
  ...["polytree -n 13", "sprouts -n 1..10"].map((game) =>
    comparison(`analyze ${game}`, NO_SLOWER, longRounds, (root) => gamereel(["analyze", ...game.split(" ")], root)),
  ),
];
const deck = deckEntry("**PPTX on the built-in template**");
const templated = [
  deckEntry("… on a plain template", zipped(templateParts())),
  deckEntry("… on a gradient", zipped(templateParts({ bg: GRADIENT }))),
];
const longGame = execFileSync(process.execPath, [here("../dist/cli.js"), "play", ...LONG_GAME, "--json"]);
const pair = storyAndGame(JSON.parse(String(longGame)).moves);
const story = sceneEntry("**A story of 200 steps**", pair.story);
const plainGame = sceneEntry("… a plain game of as many moves and frames", pair.game);

// The programs take turns, so that a machine whose speed drifts treats them alike.
for (let round = 0; round < ROUNDS; round++) {
  console.error(`Round ${round + 1} of ${ROUNDS}`);
  for (const { command, rounds, runs } of entries) {
    const due = Math.ceil((rounds * (round + 1)) / ROUNDS);
    while (command && runs.length < due) runs.push(measured(command()));
  }
}

const decibels = new Map<Entry, number>();
for (const { reference, gifencoder, frames } of suites) {
  for (const gif of [reference, gifencoder])
    if (gif.runs.length > 0) decibels.set(gif, worstPsnr(gif.output, frames.output));
}
console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| Program | Seconds | Manim's time ÷ this | Peak MB | Bytes | Worst PSNR |\n|---|--:|--:|--:|--:|--:|");
for (const one of entries) if (one.rounds > 0) console.log(`| ${[one.name, ...cellsOf(one)].join(" | ")} |`);
console.log();
for (const suite of suites) if (suite.reference.command) judge(suite);
for (const { name, ours, theirs, times } of comparisons)
  if (theirs.runs.length > 0)
    target(`${name}, times faster than the baseline`, ratio(theirs, ours, "seconds"), ">=", times);
for (const one of templated)
  target(`a deck ${one.name.slice(2)}, times one with none`, ratio(one, deck, "seconds"), "<=", 1.2);
target("a story, times a plain game's time", ratio(story, plainGame, "seconds"), "<=", 1.3);
target("a story, times a plain game's memory", ratio(story, plainGame, "megabytes"), "<=", 1.3);
if (!BASELINE) console.log("Without GAMEREEL_BASELINE, no time was judged against an earlier build.");
if (!manim.command)
  console.log("Without Manim, no time was judged against it. GAMEREEL_PYTHON names the Python to use.");

for (const solver of quick ? [] : ["polytree-solver.js", "sprouts-solver.js", "searches.js"]) {
  console.log(`\n${solver}`);
  if (spawnSync(process.execPath, [here(solver)], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

function entry(
  name: string,
  commandFor: (output: string) => Command | undefined,
  rounds = ROUNDS,
  ending = ".gif",
): Entry {
  const output = join(folder, `${entries.length}${ending}`);
  const command = commandFor(output);
  entries.push({ name, command: command && (() => command), output, rounds, runs: [] });
  return entries[entries.length - 1];
}

function sceneEntry(name: string, scene: object): Entry {
  const path = join(folder, `${entries.length}.json`);
  writeFileSync(path, JSON.stringify(scene));
  return entry(name, (gif) => gamereel(["render", path, "--jobs", "1", "-o", gif]));
}

function suiteFor(canvas: keyof typeof BOUNDS, packageName: string) {
  const render =
    (...args: string[]) =>
    (output: string): Command | undefined =>
      loads(packageName) ? gamereel(["render", ...args, "--canvas", canvas, "-o", output]) : undefined;
  return {
    canvas,
    reference: entry(`**gamereel on ${canvas}**`, render(...REFERENCE), SHORT_ROUNDS),
    small: entry("… with `--jobs 1`", render(...REFERENCE, "--jobs", "1")),
    gifencoder: entry("… with `--encoder gifencoder`", render(...REFERENCE, "--encoder", "gifencoder"), slowRounds),
    large: entry("… 22 nodes, `--jobs 1`", render(...REFERENCE, "-n", "22", "--jobs", "1")),
    five: entry("… random Sprouts, 5 spots", render("sprouts", "-n", "5")),
    twenty: entry("… random Sprouts, 20 spots", render("sprouts", "-n", "20")),
    frames: entry("… the reference as PNG frames", render(...REFERENCE), ROUNDS, "/"),
  };
}

function deckEntry(name: string, template?: Uint8Array): Entry {
  const path = join(folder, `template-${entries.length}.potx`);
  if (template) writeFileSync(path, template);
  const flags = template ? ["--template", path] : [];
  return entry(name, (output) => gamereel(["render", ...GAME, ...flags, "-o", output]), 3, ".pptx");
}

/** One job by this build and by the baseline, which it must beat so many `times`. */
function comparison(name: string, times: number, rounds: number, commandFor: (root?: string) => Command) {
  const ours: Entry = { name: `**${name}**`, command: () => commandFor(), output: "", rounds, runs: [] };
  const theirs: Entry = {
    name: "… by the baseline",
    command: () => commandFor(BASELINE),
    output: "",
    rounds: BASELINE ? rounds : 0,
    runs: [],
  };
  entries.push(ours, theirs);
  return { name, times, ours, theirs };
}

function renders(name: string, args: string[], ending: string, times: number, rounds: number) {
  const runnable = ending !== ".mp4" || isInstalled("ffmpeg", "-version");
  const command = ["render", ...args, "-o", join(folder, `${entries.length}${ending}`)];
  return comparison(name, times, runnable ? rounds : 0, (root) => gamereel(command, root));
}

function cellsOf(one: Entry): string[] {
  if (!one.command) return ["not installed", "", "", "", ""];
  const { seconds, megabytes } = typical(one.runs);
  return [
    seconds.toFixed(2),
    manim.command && !comparisons.some(({ ours, theirs }) => one === ours || one === theirs)
      ? (typical(manim.runs).seconds / seconds).toFixed(1)
      : "",
    megabytes.toFixed(0),
    extname(one.output) ? statSync(one.output).size.toLocaleString("en") : "",
    decibels.has(one) ? `${decibels.get(one)?.toFixed(1)} dB` : "",
  ];
}

function target(what: string, value: number, sense: "<=" | ">=", bound: number): void {
  const met = sense === "<=" ? value <= bound : value >= bound;
  console.log(`${met ? "met   " : "MISSED"} ${what}: ${Number(value.toFixed(2))} ${sense} ${bound}`);
  if (!met) process.exitCode = 1;
}

function ratio(one: Entry, other: Entry, of: keyof Measure): number {
  return typical(one.runs)[of] / typical(other.runs)[of];
}

function judge({ canvas, reference, small, large, five, twenty, frames }: ReturnType<typeof suiteFor>): void {
  console.log(`On ${canvas}:`);
  if (manim.command) {
    target("reference GIF, times faster than Manim", ratio(manim, reference, "seconds"), ">=", 30);
    target("PNG frames, times faster than Manim", ratio(manim, frames, "seconds"), ">=", 5);
    target("5 spots, times faster than Manim", ratio(manim, five, "seconds"), ">=", 5);
    target("20 spots, times faster than Manim", ratio(manim, twenty, "seconds"), ">=", 1);
  }
  target("reference GIF, bytes", statSync(reference.output).size, "<=", BOUNDS[canvas].bytes);
  if (isInstalled("gifsicle", "--version")) {
    const share = execFileSync("gifsicle", ["-O3", reference.output]).length / statSync(reference.output).size;
    target("reference GIF, per cent that gifsicle -O3 takes off", 100 * (1 - share), "<=", 1);
  } else console.log("Without gifsicle, the bytes were not judged against it.");
  target("reference GIF, MB", typical(reference.runs).megabytes, "<=", BOUNDS[canvas].megabytes);
  target("reference GIF, dB", decibels.get(reference) ?? 0, ">=", 45);
  target("ten times the moves, times the time", ratio(large, small, "seconds"), "<=", 12);
  target("ten times the moves, times the memory", ratio(large, small, "megabytes"), "<=", 1.5);
  target("5 spots, bytes", statSync(five.output).size, "<=", 2 ** 21 - 1);
  target("20 spots, MB", typical(twenty.runs).megabytes, "<=", 400);
  console.log();
}

/** Between each image of a GIF and the PNG frame at which it starts. */
function worstPsnr(gif: string, frames: string): number {
  const decoded = readGif(gif);
  let [worst, image, frame] = [Infinity, 0, 0];
  for (const screen of decoded.screens()) {
    worst = Math.min(worst, psnr(screen, readPng(join(frames, `frame-${String(frame).padStart(4, "0")}.png`)).data));
    frame += decoded.delays[image++] / 4;
  }
  return worst;
}

function isInstalled(program: string, flag: string): boolean {
  return spawnSync(program, [flag]).status === 0;
}

function loads(name: string): boolean {
  try {
    return Boolean(createRequire(import.meta.url)(name));
  } catch {
    return false;
  }
}
