// Draws many random games, checks their frames with exact predicates, and prints the table in docs/internals/drawing.md.
// Usage: npx tsx bench/drawing.ts [share of the usual number of games]
import { brussels } from "../src/games/brussels/index.js";
import { sprouts } from "../src/games/sprouts/index.js";
import { REQUIRED_ANGLE, REQUIRED_GAPS, record, survey } from "../tests/drawing/survey.js";
import { randomGame } from "../tests/games/play.js";
import { median } from "./measure.js";

const share = Number(process.argv[2] ?? 1);

const BATCHES = [
  ...batches("Sprouts", sprouts, { 2: 100, 3: 200, 5: 200, 8: 120, 12: 80, 20: 50, 30: 6 }),
  ...batches("Brussels", brussels, { 2: 100, 3: 100, 5: 50, 8: 20, 12: 10, 20: 4 }),
  ...batches("Degree 4, 6n moves", sprouts, { 2: 60, 5: 30, 12: 10 }, { maxDegree: 4 }),
];

function batches(name, game, gamesByN, rules = {}) {
  return Object.entries(gamesByN).map(([n, games]) => ({
    name,
    game,
    setup: { n: Number(n), ...rules },
    games: Math.ceil(share * games),
    required: rules.maxDegree ? undefined : REQUIRED_GAPS[game.name][n],
  }));
}

function trial(game, setup, seed) {
  const model = game === sprouts ? { randomModel: seed % 2 === 1 ? "pairs" : "moves" } : {};
  const playthrough = randomGame(game, { ...setup, ...model }, seed, setup.maxDegree ? 6 * setup.n : Infinity);
  const before = process.cpuUsage();
  const tracks = record(playthrough);
  const { user, system } = process.cpuUsage(before);
  return { seed, seconds: (user + system) / 1e6, ...survey(playthrough, tracks) };
}

const totals = { games: 0, frames: 0, failures: 0 };
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
row(
  "Game",
  "n",
  "Games",
  "Required gap",
  "Least gap",
  "Median gap",
  "Least gap in motion",
  "Least angle",
  "CPU seconds",
);
row(...Array(9).fill("---"));
for (const { name, game, setup, games, required } of BATCHES) {
  const trials = Array.from({ length: games }, (_, index) => trial(game, setup, index + 1));
  const all = (field) => trials.map((result) => result[field]);
  const least = (field) => Math.floor(Math.min(...all(field)));
  const inMotion = Number.isFinite(least("movingGap")) ? least("movingGap") : "";
  const gaps = [required ?? "", least("gap"), Math.floor(median(all("gap"))), inMotion];
  row(name, setup.n, games, ...gaps, `${least("angle")}°`, median(all("seconds")).toFixed(2));
  for (const { seed, faults, gap, angle, frames } of trials) {
    totals.games++;
    totals.frames += frames;
    if (faults.length === 0 && gap >= (required ?? 0) && angle >= REQUIRED_ANGLE) continue;
    totals.failures++;
    console.error(
      `${name}, n = ${setup.n}, seed ${seed}: gap ${gap}, angle ${angle}. ${faults.slice(0, 3).join("; ")}`,
    );
  }
}
console.log(
  `\n${totals.games} games, ${totals.frames} frames, ${totals.failures} games with a fault or too little room.`,
);
process.exitCode = totals.failures === 0 ? 0 : 1;
