// How a game's meter reads, and who is winning. A playable page holds this too, so it imports nothing of scenes.

import { InputError } from "../base/errors.js";
import { clamp } from "../base/geometry.js";
import type { Words } from "../base/language.js";
import type { Played } from "../solve/play.js";
import { gamePhrase, naming, standingAt } from "./prose.js";
import type { BoardStep, Verdict } from "./slide.js";

/** One for each of the `states`, of which the first is the opening position. */
export function meterReadings({ game }: Played, states: readonly unknown[], words: Words): BoardStep["meter"][] {
  const { meter } = game;
  if (!meter) throw new InputError(`${game.name} has no meter. Leave it out.`);
  const label = gamePhrase(game, "meter", words) ?? meter.label;
  const values = states.map((state) => meter.value(state));
  const most = values.reduce((a, b) => Math.max(a, b), meter.most(states[0]));
  return values.map((value) => ({
    reading: words.say("gauge.meter", { meter: label, value, most }),
    share: clamp(value / (most || 1), 0, 1),
  }));
}

export function winningAt(played: Played, move: number, words: Words): BoardStep["winning"] {
  const { mover, leader, mistake, outcome } = standingAt(played, move, words);
  if (!leader) return undefined;
  const drawn: Verdict = { kind: "verdict", lane: "draw", text: words.say("gauge.draw") };
  if (leader === "draw" && !mistake) return { move, leader, verdicts: [drawn] };
  const verdicts = (["first", "second"] as const).map((lane): Verdict => {
    const names = naming(lane, words);
    if (mistake && lane === mover) return { kind: "mistake", lane, text: words.say("gauge.mistake", names) };
    if (leader === "draw") return { ...drawn, lane };
    if (lane !== leader) return { kind: "trailing", lane, text: names.label };
    return { kind: "verdict", lane, text: words.say(outcome ? "status.wins" : "gauge.winning", names) };
  });
  return { move, leader, verdicts };
}
