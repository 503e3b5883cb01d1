// Checks that a game's key is equal only for positions that are the same game.
import type { Playthrough } from "../game/playthrough.js";
import type { Turn } from "../game/rules.js";
import { isImpartial, outcomeAt, turnAfter, turnKey } from "../game/rules.js";
import { writtenMoves } from "../solve/question.js";

const MOST_POSITIONS_SEARCHED = 5000;

/**
 * Searches all that follows the last positions of a game, back to a large one, with no use of the key. Two positions
 * have one form when they have the same mover, and the same result or options of the same forms.
 */
export function keyFault<State, Move>(playthrough: Playthrough<State, Move>): string | undefined {
  const { game, states, movers, moves } = playthrough;
  const forms = new Map<string, number>();
  const byKey = new Map<string, { form: number; line: string }>();
  const line = writtenMoves(playthrough);
  let budget = MOST_POSITIONS_SEARCHED;
  let fault: string | undefined;

  /** Undefined once the search is to stop. */
  const formOf = (turn: Turn<State>): number | undefined => {
    if (budget-- < 0) return undefined;
    const outcome = outcomeAt(game, {}, turn);
    const options = new Set<number>();
    for (const move of outcome ? [] : game.moves(turn.state)) {
      line.push(game.formatMove(turn.state, move));
      const option = formOf(turnAfter(game, turn, move));
      line.pop();
      if (option === undefined) return undefined;
      options.add(option);
    }
    const text = `${isImpartial(game) ? "" : (outcome ?? `${turn.mover} moves`)} ${[...options].sort()}`;
    const form = forms.get(text) ?? forms.size;
    forms.set(text, form);

    const key = turnKey(game, turn);
    const first = byKey.get(key) ?? { form, line: line.join(", ") };
    byKey.set(key, first);
    if (first.form === form) return form;
    fault = `is the same after "${first.line}" and after "${line.join(", ")}", which are different games.`;
    return undefined;
  };

  for (let played = moves.length; played >= 0; played--) {
    line.length = played;
    if (formOf({ state: states[played], mover: movers[played] }) === undefined) break;
  }
  return fault;
}
