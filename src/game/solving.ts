import type { Player } from "../base/players.js";
import type { Random } from "../base/random.js";
import type { Task } from "../base/task.js";
import type { GoalGuide } from "./goal.js";
import type { Setup } from "./rules.js";

export const STRATEGIES = ["shortest", "longest", "random", "best", "perfect"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** The strategies that fix how long a game lasts. */
export type TimedStrategy = Exclude<Strategy, "random" | "perfect">;

/** What a game knows of good play. Without it, every position is searched. */
export interface Solving<State = unknown, Move = unknown> {
  /** A provably shortest or longest way to finish from `state`, or undefined to leave it to the solver. */
  plan?(goal: "shortest" | "longest", state: State, random: Random): Move[] | undefined;
  /** @internal Something that the user should know about this strategy here, such as that all strategies tie. */
  remark?(strategy: Strategy, state: State): string | undefined;
  /** A faster solver than the search of every position. Called only when one is needed, so it may import its code. */
  solver?(setup: Setup, task: Task): Solver<State, Move> | undefined | Promise<Solver<State, Move> | undefined>;
  /** @internal Whether a strategy is sure to find its moves from here in a second or two. The editor offers those that are. */
  isQuick?(strategy: Exclude<Strategy, "random">, question: Question<State>): boolean;
  /** @internal What `analyze` knows of a position that is too large to play. Undefined for any other. */
  pastLimit?(setup: Setup, moves?: string | readonly string[]): Promise<AnswersPastLimit | undefined>;
  /** @internal A game that has one vouches that its `counts` change alike from positions with equal keys. */
  goalGuide?: GoalGuide<State, Move>;
}

export interface AnswersPastLimit {
  n: number;
  moves: string[];
  answers: Answers;
}

/**
 * Exact play in one game under one setup, whose `misere` decides who wins. What is left out falls to a search of
 * every position. A position that is too large is refused with an InputError that gives the limit and an alternative.
 */
export interface Solver<State = unknown, Move = unknown> {
  /** Whether the player to move can force a win. */
  moverWins(state: State, mover?: Player): boolean | Promise<boolean>;
  /** Whether best play is a draw. Asked only where the mover cannot win. By default, it never is. */
  isDrawn?(state: State, mover: Player): boolean | Promise<boolean>;
  /** For an impartial game. */
  nimber?(state: State): number | Promise<number>;
  /** @internal A move that keeps to the goal; `random` breaks ties. Only called while there is a move. */
  choose?(goal: TimedStrategy, state: State, random: Random, mover?: Player): Move | Promise<Move>;
  /** @internal A move that keeps a win or a draw, where a rule or the solver finds one sooner than trying each. */
  perfectMove?(state: State, random: Random): Move | undefined | Promise<Move>;
  /** @internal Where a proved rule decides, with no search. It also decides all that follows while its winner plays `perfect`. */
  moverWinsByRule?(state: State): boolean | undefined;
  /** @internal What an opponent in a page plays. By default `best`, unless `perfectMove` reaches further. */
  strongest?: "best" | "perfect";
  /** @internal All the fields of `analyze`, in their order. */
  answers?(question: Question<State>): Answers;
  /** @internal The same for a `position` that can be solved but not played, in a game that has no such parameter. */
  positionAnswers?(position: string): Answers;
  /** @internal Plays one game as `randomMove` would, but faster. */
  randomGame?(state: State, random: Random): { length: number; moverWins: boolean };
  /** @internal Fits the limits of `tree` to this game. `knownPositions` lets it refuse with no search, and may be Infinity. */
  treeSearch?(question: Question<State>): Partial<Pick<SearchLimits, "work" | "cost">> & { knownPositions?: number };
}

/** One position to answer questions about: the opening position of `setup`, after any typed moves. */
export interface Question<State> {
  setup: Setup;
  state: State;
  /** The player whom the answers call "first" or "second" for being to move. By default, "first". */
  mover?: Player;
  /** Whether this is the game's usual start with n pieces, where proved formulas and known limits apply. */
  isStart: boolean;
}

/** A value, or why it is out of reach. */
export type Answer<Value = unknown> = ({ value: Value } | { unavailable: string }) & { note?: string };

/** By field, such as `winner`. None is computed until it is called. */
export type Answers = Record<string, () => Promise<Answer>>;

/** Counts, not seconds, so that a request is answered or refused alike on every machine. */
export interface SearchLimits {
  positions: number;
  /** The costs of all moves tried, added up. This bounds the time and the memory of a game with large positions. */
  work: number;
  /** The moves tried. By default, only `work` bounds them. */
  moves?: number;
  /** Whether a long search samples random games, to refuse early a game that they show to be past the limits. */
  forecasts?: boolean;
  /** The cost of a move, from the length of the key that it leads to. By default, that length. */
  cost?(keyLength: number): number;
  /** The message for a search that passes a limit after it has found this many positions. */
  refusal(found: number): string;
}
