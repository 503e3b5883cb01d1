// The status line under a board.

import type { Words } from "../base/language.js";
import type { Played } from "../solve/play.js";
import type { StoryStep } from "../solve/story-steps.js";
import { endingOf, naming, standingAt, stuckPlayer } from "./prose.js";
import type { BoardStep, Status } from "./slide.js";
import { stepName } from "./story.js";

export function statusAt(step: StoryStep, words: Words): Pick<BoardStep, "status" | "endings"> {
  const { line: played, move } = step;
  const { mover, kind, outcome } = standingAt(played, move, words);
  const counter = stepName(step, words);
  const player = mover ?? played.movers[0];
  const phrase = !mover ? "status.toMove" : kind ? "status.turn" : undefined;
  const text = phrase ? words.say(phrase, { ...naming(player, words), kind: kind ?? "" }) : words.label(player);
  return { status: { counter, player, text }, endings: outcome && endingsOf(played, counter, words) };
}

function endingsOf(played: Played, counter: string, words: Words): Status[] {
  const { winner } = played;
  const full = { counter, player: winner ?? undefined, text: endingOf(played, words) };
  if (!winner) return [full];
  const short = { ...full, text: words.say("status.wins", naming(winner, words)) };
  const stuck = stuckPlayer(played);
  const split = stuck ? [{ ...short, counter: words.say("status.stuck", { counter, ...naming(stuck, words) }) }] : [];
  return [full, ...split, short];
}
