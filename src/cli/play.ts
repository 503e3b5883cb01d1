import type { Task } from "../base/task.js";
import { count } from "../base/wording.js";
import { expandFolders } from "../run/read/load.js";
import { playAll } from "../run/render.js";
import { runScenes } from "../run/runner/index.js";
import type { GameRecord } from "../solve/record.js";
import { type Args, overridesOf, sceneFlags, textsOf } from "./command.js";
import { print, printJson, reportEach } from "./terminal.js";

export { parametersIn } from "../run/runner/index.js";

export const flags = sceneFlags;

export async function run(args: Args, task: Task): Promise<number> {
  const given = textsOf(args, "scenes");
  const sources = await expandFolders(given);
  const overrides = overridesOf(args);
  const all: GameRecord[] = [];
  const outcomes = runScenes({ name: "playAll", run: playAll }, sources, { overrides }, task);
  const exitCode = await reportEach(outcomes, (records, source) => {
    all.push(...records);
    if (args.json) return;
    const games = records.map(inWords).join("\n\n");
    print(sources.length > 1 ? `${source}\n${games}\n` : games);
  });
  const isOne = given.length === 1 && sources[0] === given[0] && all.length <= 1;
  if (args.json && (!isOne || exitCode === 0)) printJson(isOne ? (all[0] ?? []) : all);
  return exitCode;
}

function inWords({ moves, length, finished, winner }: GameRecord): string {
  const lines = moves.map((move, index) => `${String(index + 1).padStart(String(length).length)}. ${move}`);
  const after = `after ${count(length, "move")}.`;
  const result = winner ? `The ${winner} player wins` : finished ? "The game is drawn" : "The game is unfinished";
  return [...lines, `${result} ${after}`].join("\n");
}
