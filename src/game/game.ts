import type { Task } from "../base/task.js";
import type { Notation } from "./notation.js";
import type { Parameter } from "./parameters.js";
import type { Rules, Setup } from "./rules.js";
import type { Solving } from "./solving.js";
import type { View } from "./view.js";
import type { Wording } from "./wording.js";

/** A game for two players, with all its parts in one flat object. Code that needs only some parts takes only those. */
export interface Game<State = unknown, Move = unknown, Values = unknown>
  extends Rules<State, Move, Values>,
    Notation<State, Move>,
    Wording<State, Move>,
    View<State, Move, Values>,
    Solving<State, Move> {
  /** The game's own settings. Each is a field and a flag, and stays in records. */
  parameters?: Readonly<Record<string, GameParameter<State, Move>>>;
  /** @internal Where the notation depends on the setup, as on its `names`: the completed setup, and the game to play under it. */
  configure?(setup: Setup): { setup: Setup; game: Game<State, Move> };
}

export interface GameParameter<State = unknown, Move = unknown> extends Parameter {
  /** @internal False for one that only steers a strategy, as a record's moves replay without it. */
  recorded?: boolean;
  /** @internal For one that stands for moves, and is no part of the setup: the n that it implies, and those moves. */
  route?(
    value: string,
    given: Pick<Setup, "position" | "names">,
  ): { n: number; names?: readonly string[]; from(state: State, task: Task): Move[] };
}
