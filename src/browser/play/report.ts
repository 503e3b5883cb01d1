// What the page says of a game: the last move, whose turn it is, and how and why it ended.
import type { Words } from "../../base/language.js";
import { endingOf, gamePhrase, naming, sentences } from "../../document/prose.js";
import type { Goal } from "../../game/goal.js";
import { lastTurn, type Playthrough } from "../../game/playthrough.js";
import { goalReadings, meetsGoal } from "../../solve/goal.js";
import { writtenMoves } from "../../solve/question.js";
import type { Match } from "./match.js";

/** The last move of `line`, if it was played on the page. */
export function lastMoveIn(match: Match, line: Playthrough, words: Words): string {
  const { game, states, moves, movers } = line;
  const at = moves.length - 1;
  if (at < match.opening.moves.length) return "";
  const player = words.player(movers[at]);
  const does = game.describeMove?.(states[at], moves[at], words.about(movers[at]));
  if (does) return words.say("play.did", { player, does });
  return words.say("play.played", { player, move: game.formatMove(states[at], moves[at]) });
}

/** In a few words, once the game is over. */
export function resultOf({ line, start, reader, isAlone, shownFrom }: Match, words: Words): string {
  if (!line.finished) return "";
  if (start.goal && shownFrom !== undefined) return words.say("play.goal.shown");
  if (start.goal) return words.say(meetsGoal(line, start.goal) ? "play.goal.met" : "play.goal.missed");
  if (!line.winner) return words.say("play.draw");
  if (isAlone) return words.say(line.winner === reader ? "play.youWin" : "play.youLose");
  return words.say("play.wins", { player: words.player(line.winner) });
}

/** How things stand, or why the game ended as it did, and what the solver says of it. */
export function standingOf(match: Match, words: Words): string {
  return sentences(turnOf(match, words), commentOn(match, words));
}

/** What an exercise asks for. */
export function taskOf({ opening, start: { goal } }: Match, words: Words): string | undefined {
  return goal && words.say("play.goal", { terms: termsOf(opening, goal, "wanted", words) });
}

function turnOf(match: Match, words: Words): string {
  const { line, start, advice } = match;
  if (advice.fault) return words.say("play.failed", { reason: advice.fault });
  if (line.finished && start.goal)
    return words.say("play.goal.ended", { terms: termsOf(line, start.goal, "actual", words) });
  if (line.finished) return line.winner ? endingOf(line, words) : "";
  if (!match.isReadersTurn) return words.say("play.thinking");
  const player = words.player(lastTurn(line).mover);
  if (start.puzzle && match.undoPoint === undefined) return words.say("play.puzzle", { player });
  return words.say(match.isAlone ? "play.yourTurn" : "play.turn", { player });
}

function commentOn(match: Match, words: Words): string | undefined {
  const { line, start, mistake, reader, isAlone, retried } = match;
  const { hints, leaders, isTooLarge } = match.advice;
  const isLost = (leader: unknown): boolean => isAlone && leader !== reader && leader !== "draw";
  if (isTooLarge) return words.say("play.tooLarge");
  if (mistake !== undefined)
    return words.say("play.mistake", { number: mistake + 1, move: writtenMoves(line)[mistake] });
  if (line.finished) return leaders && isLost(line.outcome) ? words.say("play.hopeless") : undefined;
  if (hints) {
    const key = hints.leader === "draw" ? "drawing" : hints.moves.length > 0 ? "winning" : "none";
    return words.say(`play.hints.${key}`, { count: hints.moves.length });
  }
  if (retried !== undefined) return words.say("play.marked");
  if (!leaders) return undefined;
  if (start.puzzle) return words.say(leaders.at(-1) === reader ? "play.puzzle.right" : "play.puzzle.wrong");
  return isLost(leaders.at(-1)) ? words.say("play.outmatched") : undefined;
}

/** "the game lasts 7 moves and 2 spots survive". */
function termsOf(line: Playthrough, goal: Goal, which: "wanted" | "actual", words: Words): string {
  const terms = goalReadings(line, goal).map(({ name, [which]: value }) => {
    if (value === "first" || value === "second") return words.say("play.goal.winner", naming(value, words));
    if (name === "winner") return words.say("play.goal.draw");
    const values = { name, count: Number(value) };
    if (name === "moves") return words.say("play.goal.moves", values);
    return gamePhrase(line.game, `count.${name}`, words, values) ?? words.say("play.goal.count", values);
  });
  return words.list(terms);
}
