// The jobs of a writer: a lesson with three outputs, and a long post with nothing in the cache.
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, gamereel, here } from "./measure.js";

export interface WritingJob {
  name: string;
  /** How many times faster than the baseline it must be. */
  times: number;
  /** For one run by the build at `root`. Each writes to a new folder, and so finds nothing drawn. */
  command(root?: string): Command;
}

const BLOCKS = 40;
const SPOTS = [2, 3, 3, 4, 4, 5, 6, 8];
const USUAL_FIELDS = ["", "labels: true", "format: svg", "", 'caption: "Lives in all: {count.lives}"'];
const RARE_FIELDS: Record<number, string> = { 6: "format: player", 13: "format: gif" };
/** Each tenth block. */
const OTHER_GAMES = [
  "game: polytree\nn: 5",
  "game: brussels\nn: 2\nregions: true",
  "game: sim",
  "game: brussels\nn: 3",
];

export function writingJobs(folder: string): WritingJob[] {
  const post = join(folder, "post.md");
  writeFileSync(post, `# Forty games\n${Array.from({ length: BLOCKS }, (_, index) => sectionOf(index)).join("")}`);
  const newFolder = (): string => mkdtempSync(join(folder, "writing-"));
  return [
    {
      name: "The Sprouts lesson, with three outputs",
      times: 2,
      command: (root) => gamereel(["render", here("sprouts-lesson.ts"), "--out-dir", newFolder()], root),
    },
    {
      name: `A post of ${BLOCKS} blocks, cold`,
      times: 2,
      command: (root) => gamereel(["markdown", post, "-o", join(newFolder(), "post.md")], root),
    },
  ];
}

/** No two blocks show the same game, apart from chance among the smallest. */
function sectionOf(index: number): string {
  const fields = RARE_FIELDS[index % 20] ?? USUAL_FIELDS[index % USUAL_FIELDS.length];
  const sprouts = ["game: sprouts", `n: ${SPOTS[index % SPOTS.length]}`, `seed: ${index + 1}`, fields];
  const lines = index % 10 === 9 ? [OTHER_GAMES[Math.floor(index / 10)]] : sprouts.filter(Boolean);
  return ["", "Some words.", "", "```gamereel", ...lines, `title: Game ${index + 1}`, "```", ""].join("\n");
}
