// Plays a story: its main line, its variations and its ghosts.

import { InputError, prefixError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { DEFAULT_SEED, seededRandom } from "../base/random.js";
import { checkpoint, type Task } from "../base/task.js";
import { normalizeKey } from "../base/values.js";
import { count, nearest, quoted } from "../base/wording.js";
import type { Game } from "../game/game.js";
import { readMovesAfter } from "../game/opening.js";
import { lastTurn, withMoves } from "../game/playthrough.js";
import { type GivenDrawing, movesAt, turnAfter, turnKey } from "../game/rules.js";
import { STRATEGIES } from "../game/solving.js";
import { checkGoal, movesToGoal } from "./goal.js";
import { illegalAfter, leadersOf, type Played, type PlayOptions, playGame, playOn, strategiesOf } from "./play.js";
import { writtenMoves } from "./question.js";
import { type FullSolver, solverFor } from "./solver.js";
import { beatNames, beatPlaces, type PlayedBeat, plainSteps, type StoryStep } from "./story-steps.js";

export interface StoryOptions extends PlayOptions {
  story?: readonly PlayedBeat[];
  annotate?: boolean;
}

/** A line that is being played, with the beats that hold it. */
type Scope = Pick<StoryStep, "line" | "depth" | "beats">;

/** Plays the typed moves, then the story, and then the strategies. */
export async function playStory(game: Game, options: StoryOptions, task: Task): Promise<Played> {
  const { story = [], annotate, illegal, winning } = options;
  if (annotate && options.story) throw new InputError("annotate writes the story. Leave one of the two out.");
  const hasMoves = (options.moves ?? options.curves) !== undefined;
  const opening = annotate
    ? { winning: true }
    : { strategy: undefined, goal: undefined, winning: false, ...(!hasMoves && { moves: [] }) };
  const upTo = (maxMoves?: number) => playGame(game, { ...options, ...opening, maxMoves, illegal: undefined }, task);
  const main = await upTo(options.maxMoves);
  const teller = new Teller(main, options, task);
  if (annotate) await teller.annotate();
  else await teller.tell(story, main.typed === options.maxMoves && (await upTo()).typed > main.typed);

  const { steps } = teller;
  if (illegal !== undefined) main.illegal = illegalAfter(main, illegal);
  teller.add(...plainSteps(main, main.moves.length + 1));
  for (const line of new Set(steps.map((step) => step.line)))
    line.leaders = winning ? await leadersOf(line, await teller.solved()) : undefined;
  main.story = steps;
  return main;
}

/** Lines grow in place as their beats are played, so the steps always refer to whole lines. */
class Teller {
  readonly steps: StoryStep[] = [];
  private solver: Promise<FullSolver<unknown, unknown>> | undefined;
  private ghosts = 0;
  /** `maxMoves` has cut the main line short, so the later beats are about positions that are not reached. */
  private isCut = false;

  constructor(
    private readonly main: Played,
    private readonly options: StoryOptions,
    private readonly task: Task,
  ) {}

  readonly solved = (): Promise<FullSolver<unknown, unknown>> => {
    this.solver ??= solverFor(this.main.game, this.main.setup, this.task);
    return this.solver;
  };

  add(...steps: StoryStep[]): void {
    if (this.steps.length + steps.length > LIMITS.storySteps + 1)
      throw new InputError(
        `the story runs past the limit of ${count(LIMITS.storySteps, "step")}. Split it into shots.`,
      );
    this.steps.push(...steps);
  }

  /** `isCut` tells that `maxMoves` has left out some of the typed moves. */
  async tell(story: readonly PlayedBeat[], isCut: boolean): Promise<void> {
    const { main, options } = this;
    const scope = { line: main, depth: 0, beats: [] };
    this.add(...plainSteps(main, 0));
    this.isCut = isCut;
    await this.tellBeats(story, scope, "");
    if (this.isCut) return;
    if (options.goal) {
      main.goal = checkGoal(main.game, options.goal);
      const moves = await movesToGoal(main, main.goal, seededRandom(options.seed ?? DEFAULT_SEED), this.task);
      return this.advance(scope, moves.slice(0, (options.maxMoves ?? Infinity) - main.moves.length));
    }
    if (options.strategy === undefined) return;
    // A title may name the strategy only where it made every move.
    if (main.moves.length === 0) main.strategies = strategiesOf(options, false);
    this.advance(scope, await this.chosen(scope, options.strategy));
  }

  /** Before each move that changes who is winning, tries one that does not. */
  async annotate(): Promise<void> {
    const { main } = this;
    const { leaders = [] } = main;
    const random = seededRandom(this.options.seed ?? DEFAULT_SEED);
    for (const step of plainSteps(main, 0)) {
      const before = step.move - 1;
      if (before < 0 || leaders[step.move] === leaders[before]) {
        this.add(step);
        continue;
      }
      const solver = await this.solved();
      const right = await solver.choose(solver.strongest, main.states[before], random, main.movers[before]);
      const stake = leaders[before] === "draw" ? "Draw" : "Win";
      this.add(
        { ...step, line: variationOf(main, before, [right]), depth: 1, mark: "!", comment: `story.keeps${stake}` },
        { ...step, kind: "rewind", move: before },
        { ...step, mark: "?", comment: `step.lost${stake}` },
      );
    }
  }

  /** `outer` is such as "3.", for the beats that beat 3 tries. */
  private async tellBeats(beats: readonly PlayedBeat[], scope: Scope, outer: string): Promise<void> {
    for (const [index, beat] of beats.entries()) {
      if (this.isCut) return;
      await checkpoint(this.task, { label: "Playing", done: this.steps.length });
      const name = `${outer}${index + 1}`;
      const place = (): string => {
        const inFile = beatPlaces.get(beat)?.();
        return `story, beat ${name}${inFile ? ` (${inFile})` : ""}: `;
      };
      beatNames.set(beat, place);
      const own = { ...scope, beats: [...scope.beats, beat] };
      const first = this.steps.length;
      if (beat.try) {
        own.line = variationOf(scope.line, scope.line.moves.length, []);
        own.depth++;
        await this.tellBeats(beat.try, own, `${name}.`);
      }
      try {
        await this.tellOwn(beat, own, first);
        if (beat.try) this.add({ ...scope, kind: "rewind", move: scope.line.moves.length });
      } catch (error) {
        throw prefixError(place(), error, "story");
      }
    }
  }

  /** All of a beat but its variation. `first` is the number of its first step. */
  private async tellOwn(
    { play, count, curves, try: tried, mark, show }: PlayedBeat,
    scope: Scope,
    first: number,
  ): Promise<void> {
    const { line } = scope;
    if (typeof play === "object" && "strategy" in play) {
      if (line.finished) throw new InputError("the game is over, so there is no move to play.");
      this.advance(scope, await this.chosen(scope, play.strategy, count));
      this.isCut = scope.depth === 0 && this.steps.length === first;
    } else if (play !== undefined) this.playTyped(scope, play, curves);
    else if (!tried) this.add({ ...scope, kind: "stay", move: line.moves.length });
    else if (line.moves.length === line.branch?.move) throw new InputError("try has no move of its own. Give it one.");

    const firstMove = this.steps.slice(first).find((step) => step.kind === "move" && step.line === line);
    if (mark && firstMove) firstMove.mark ??= mark;
    if (show === undefined || this.isCut) return;
    this.steps[this.steps.length - 1].ghosts = await this.ghostsOf(line, show);
  }

  private playTyped(scope: Scope, typed: string | readonly string[], curves: PlayedBeat["curves"]): void {
    const { line, depth } = scope;
    const moves = curves
      ? drawnOnto(line, typed, curves)
      : orMisspelt(typed, STRATEGIES, () => readMovesAfter(line, typed, (text) => this.task.onWarning?.(text)));
    if (moves.length === 0) throw new InputError("play has no move. Give one, or a strategy.");
    const kept = depth > 0 ? moves : moves.slice(0, (this.options.maxMoves ?? Infinity) - line.moves.length);
    this.isCut = kept.length < moves.length;
    if (line.typed === line.moves.length) line.typed += kept.length;
    this.advance(scope, kept);
  }

  private async chosen({ line, depth }: Scope, strategy: PlayOptions["strategy"], most = Infinity): Promise<unknown[]> {
    const { seed = DEFAULT_SEED, maxMoves = Infinity } = this.options;
    const played = line.moves.length;
    const last = Math.min(played + most, depth > 0 && most < Infinity ? Infinity : maxMoves);
    const strategies = strategiesOf({ strategy }, false);
    // With one seed, beat after beat would make the same pick.
    const options = {
      seed: seed + played,
      maxMoves: last < Infinity ? Math.min(last, LIMITS.storySteps + 1) : undefined,
    };
    return strategies ? playOn(line, strategies, options, this.solved, this.task) : [];
  }

  private advance(scope: Scope, moves: unknown[]): void {
    const played = scope.line.moves.length;
    for (const index of moves.keys()) this.add({ ...scope, kind: "move", move: played + index + 1 });
    Object.assign(scope.line, withMoves(scope.line, moves));
  }

  private async ghostsOf(line: Played, show: string | readonly string[]): Promise<StoryStep["ghosts"]> {
    const areWinning = typeof show === "string" && normalizeKey(show) === "winning";
    const moves = areWinning
      ? await this.winningMoves(line)
      : orMisspelt(show, ["winning"], () => [show].flat().flatMap((text) => choicesIn(line, text)));
    if (moves.length === 0 && !areWinning) throw new InputError("show has no move. Give some, or winning.");
    this.ghosts += moves.length;
    if (moves.length > LIMITS.ghosts)
      throw new InputError(`show has ${count(moves.length, "move")}, and the limit is ${LIMITS.ghosts}. Name a few.`);
    if (this.ghosts > LIMITS.storySteps)
      throw new InputError(`the story shows more than the limit of ${count(LIMITS.storySteps, "move")} as ghosts.`);
    return { areWinning, lines: moves.map((move) => variationOf(line, line.moves.length, [move])) };
  }

  private async winningMoves(line: Played): Promise<unknown[]> {
    const turn = lastTurn(line);
    const { result } = await this.solved();
    const winning: unknown[] = [];
    for (const move of (await result(turn)) === turn.mover ? movesToShow(line) : [])
      if ((await result(turnAfter(line.game, turn, move))) === turn.mover) winning.push(move);
    return winning;
  }
}

/** Reads moves where some `keywords` may stand in their place, and suggests those if `typed` is no move but is near them. */
function orMisspelt(typed: string | readonly string[], keywords: readonly string[], read: () => unknown[]): unknown[] {
  try {
    return read();
  } catch (error) {
    const words = String(typed).split(",");
    const meant = words.map((word) => nearest(word.trim(), keywords));
    if (!(error instanceof InputError) || meant.includes(undefined) || words.length > 2) throw error;
    throw new InputError(`${error.message} Did you mean "${meant.join(",")}"?`);
  }
}

/** Reads moves that come with their curves, which the line's drawing gains. */
function drawnOnto(line: Played, typed: string | readonly string[], own: GivenDrawing["curves"]): unknown[] {
  const { game, moves } = line;
  const { drawing, ...setup } = line.setup;
  if (!game.readDrawing) throw new InputError(`${game.name} has no curves. Leave them out.`);
  if (!drawing || drawing.curves.length < moves.length)
    throw new InputError("curves needs places, and a curve for each move before these.");
  const curves = [...drawing.curves.slice(0, moves.length), ...own];
  const read = game.readDrawing({ ...drawing, curves }, writtenMoves(line).concat(typed), setup);
  line.setup = read.setup;
  return read.moves.slice(moves.length);
}

/** Where one move stands for all that give its position, it is the one that is shortest to write, and so the plainest. */
function movesToShow(line: Played): readonly unknown[] {
  const { game } = line;
  const turn = lastTurn(line);
  const moves = movesAt(game, turn.state);
  if (!game.ghostsTangle) return moves;
  const lengthOf = (move: unknown): number => game.formatMove(turn.state, move).length;
  const plainest = new Map<string, unknown>();
  for (const move of moves) {
    const key = turnKey(game, turnAfter(game, turn, move));
    if (!plainest.has(key) || lengthOf(move) < lengthOf(plainest.get(key))) plainest.set(key, move);
  }
  return [...plainest.values()];
}

/** It leaves `line` after the move numbered `move`. */
function variationOf(line: Played, move: number, moves: unknown[]): Played {
  const { game, setup, typed } = line;
  const shared = {
    moves: line.moves.slice(0, move),
    states: line.states.slice(0, move + 1),
    movers: line.movers.slice(0, move + 1),
  };
  return withMoves({ game, setup, ...shared, typed: Math.min(typed, move), branch: { line, move } }, moves);
}

/** Several moves from one position, parted by commas or, where no move has one inside, by spaces. */
function choicesIn(line: Played, typed: string): unknown[] {
  const read = (text: string): unknown => {
    const moves = readMovesAfter(line, text, () => {});
    if (moves.length === 1) return moves[0];
    throw new InputError(`${quoted(text)} is not one move.`);
  };
  const parted = (text: string, [piece, ...finer]: RegExp[]): unknown[] => {
    try {
      return [read(text)];
    } catch (error) {
      if (!(error instanceof InputError) || !piece) throw error;
      const pieces = (text.match(piece) ?? []).filter((one) => one.trim());
      try {
        return pieces.flatMap((one) => parted(one.trim(), finer));
      } catch (inner) {
        // A word of a wrong move says less than the whole move does.
        throw finer.length > 0 || !/\s/.test(line.game.formatMove(...anyMove(line))) ? inner : error;
      }
    }
  };
  if (line.finished) throw new InputError("the game is over, so there is no move to show.");
  return parted(typed, [/(?:\[[^\]]*\]|[^,;\n])+/g, /(?:\[[^\]]*\]|\S)+/g]);
}

function anyMove(line: Played): [state: unknown, move: unknown] {
  const { state } = lastTurn(line);
  const [move] = line.game.moves(state);
  return [state, move];
}
