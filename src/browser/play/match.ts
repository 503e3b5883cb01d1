// One game between the reader and the opponent: whose turn it is, what can be undone, and what the solver says.
import { InputError, messageOf } from "../../base/errors.js";
import type { Outcome, Player } from "../../base/players.js";
import { lineAfter, type OpponentKind, type Start, withWritten } from "../../formats/page/playable/data.js";
import { lastTurn, type Playthrough, withMoves } from "../../game/playthrough.js";
import { writtenMoves } from "../../solve/question.js";
import type { Opponent } from "./opponent.js";

/** What the solver says of the position on the board. */
interface Advice {
  hints?: { leader: Outcome; moves: number[] };
  /** By position. */
  leaders?: Outcome[];
  fault?: string;
  /** The reader has just asked for what the page cannot solve. */
  isTooLarge?: boolean;
}

export class Match {
  line: Playthrough;
  advice: Advice = {};
  /** Where the scene shows who is winning: who is at each position, as far as that is known. */
  leaders: Outcome[];
  wantsHints = false;
  reader: Player;
  /** Where the page has played on for both sides: the number of moves at which the reader was last to move. */
  shownFrom: number | undefined;
  /** The move that lost from the position on the board. */
  retried: unknown;
  /** Settles when the opponent has replied. */
  private replying: Promise<void> = Promise.resolve();
  /** Settles when the moves that were given as text have been played or refused. */
  private queued: Promise<void> = Promise.resolve();
  /** Counts changes, so that an answer about an earlier position is dropped. */
  private version = 0;

  constructor(
    readonly start: Start,
    readonly opening: Playthrough,
    public opponentKind: OpponentKind,
    private readonly opponent: Opponent,
    private readonly onChange: () => void,
  ) {
    this.line = opening;
    this.reader = start.reader;
    this.leaders = start.leaders ?? [];
    if (start.goal || opening.finished) this.opponentKind = "human";
    else if (opponentKind === "best" && !this.maySolve) this.opponentKind = "random";
  }

  /** Whether the reader has one side only. */
  get isAlone(): boolean {
    return this.opponentKind !== "human";
  }

  get isReadersTurn(): boolean {
    return !this.line.finished && this.shownFrom === undefined && this.isReaders(this.line.moves.length);
  }

  get maySolve(): boolean {
    return this.start.solvable !== false;
  }

  /** The number of moves at the reader's turn before this position, if they have had one. */
  get undoPoint(): number | undefined {
    const { moves } = this.line;
    const at = this.shownFrom ?? moves.findLastIndex((_, index) => this.isReaders(index));
    return at >= this.opening.moves.length ? at : undefined;
  }

  /** The number of moves before the last one that threw away a win or a draw, once the game is lost. */
  get mistake(): number | undefined {
    const { winner, movers } = this.line;
    const at = this.advice.leaders?.findLastIndex((leader) => leader && leader !== winner) ?? -1;
    // The scene's own moves are not the reader's.
    return winner && at >= this.opening.moves.length && this.isReaders(at) && movers[at] !== winner ? at : undefined;
  }

  async begin(line = this.opening): Promise<void> {
    this.line = line;
    // A fault shows when an answer is needed.
    if (this.opponentKind === "best") this.opponent.ask("prepare", this.start.fields.moves).catch(() => {});
    return this.goTo(line);
  }

  play(move: unknown): Promise<void> {
    return this.goTo(withMoves(this.line, [move]));
  }

  /** Waits for its turn, so that calls may follow each other at once. */
  playText(text: string): Promise<void> {
    const played = this.queued.then(async () => {
      await this.replying;
      const { line } = this;
      const { moves } = lineAfter(line, [...writtenMoves(line), text]);
      if (moves.length !== line.moves.length + 1) throw new InputError("Give one move.");
      if (!this.isReadersTurn) throw new InputError("It is the opponent's turn.");
      return this.play(moves.at(-1));
    });
    this.queued = played.catch(() => {});
    return played;
  }

  /** Back to the move that lost, which is pointed out. */
  retry(): Promise<void> {
    const { mistake = 0, line } = this;
    return this.backTo(mistake, line.moves[mistake]);
  }

  /** Plays a game that reaches the goal, from the opening. */
  async showAnswer(): Promise<void> {
    const { opening, start } = this;
    await this.goTo(opening);
    this.shownFrom = opening.moves.length;
    for (const text of start.answer ?? []) this.playWritten(text);
  }

  backTo(played: number, retried?: unknown): Promise<void> {
    const { states, movers, moves } = this.line;
    const kept = {
      states: states.slice(0, played + 1),
      movers: movers.slice(0, played + 1),
      moves: moves.slice(0, played),
    };
    return this.goTo(withMoves({ ...this.line, ...kept }, []), retried);
  }

  restart(): Promise<void> {
    return this.goTo(this.opening);
  }

  /** Shows a position, and lets the opponent move until it is the reader's turn. Also after a change of settings. */
  goTo(line: Playthrough, retried?: unknown): Promise<void> {
    const version = ++this.version;
    const reply = async (): Promise<void> => {
      const isNew = line.moves.length > this.line.moves.length;
      if (line !== this.line) this.shownFrom = undefined;
      this.retried = retried;
      let early = this.askEarly(line);
      this.change(line, {});
      const isTooLarge = this.start.solvable === undefined && (await this.findsTooLarge());
      const isRefuted = isNew && (await this.throwsPuzzleAway(line));
      if (version !== this.version) return;
      if (isRefuted) this.shownFrom = this.undoPoint;
      while (!this.line.finished && !this.isReadersTurn) {
        const isBest = this.opponentKind === "best" || this.shownFrom !== undefined;
        const text = await (early ?? this.opponent.ask(isBest ? "best" : "random", writtenMoves(this.line)));
        early = undefined;
        if (version !== this.version) return;
        this.playWritten(text);
      }
      if (isTooLarge) this.change(this.line, { isTooLarge });
      this.advise(version).catch(fail);
    };
    const fail = (error: unknown): void => {
      if (version === this.version) this.change(this.line, { fault: messageOf(error) });
    };
    const replied = reply();
    this.replying = replied.catch(fail);
    return replied;
  }

  /** The best reply, where one is sure to be needed. The worker then searches while the page lays out the move. */
  private askEarly(line: Playthrough): Promise<string> | undefined {
    const isDue = this.opponentKind === "best" && !line.finished && lastTurn(line).mover !== this.reader;
    const reply = isDue && this.start.solvable ? this.opponent.ask("best", writtenMoves(line)) : undefined;
    // A fault shows where the reply is awaited, unless the reader has moved on.
    reply?.catch(() => {});
    return reply;
  }

  private playWritten(text: string): void {
    this.change(withWritten(this.line, text), {});
  }

  /** Finds who is winning at each position, for the gauge. A fault shows where a reply is awaited. */
  private async judge(line: Playthrough): Promise<void> {
    const found = await this.opponent.ask("leaders", writtenMoves(line));
    const shared = sharedLength(line, this.line);
    if (shared < this.leaders.length) return;
    this.leaders = [...this.leaders, ...found.slice(this.leaders.length, shared + 1)];
    this.onChange();
  }

  /** Whether the reader's move loses a puzzle, so that best play for both sides should show how. */
  private async throwsPuzzleAway(line: Playthrough): Promise<boolean> {
    if (!this.start.puzzle || !this.isAlone || line.finished) return false;
    return (await this.opponent.ask("leaders", writtenMoves(line))).at(-1) !== this.reader;
  }

  /** No search holds up play until the reader asks for hints or the best opponent. Past the limit, both are withdrawn. */
  private async findsTooLarge(): Promise<boolean> {
    if (!this.wantsHints && this.opponentKind !== "best") return false;
    this.start.solvable = await this.opponent.ask("isSolvable", this.start.fields.moves);
    if (!this.start.solvable && this.opponentKind === "best") this.opponentKind = "random";
    return !this.start.solvable;
  }

  private async advise(version: number): Promise<void> {
    const { line, start, opponent } = this;
    // A puzzle is judged at each move. Against best play, a reader is told at the start if their side cannot win.
    const hasMoved = this.undoPoint !== undefined;
    const isJudged = line.finished || (start.puzzle ? hasMoved : !hasMoved && this.opponentKind === "best");
    if (isJudged) start.solvable ??= await opponent.ask("isSolvable", start.fields.moves);
    if (!start.solvable || !(isJudged || this.wantsHints)) return;
    const moves = writtenMoves(line);
    const leaders = isJudged ? await opponent.ask("leaders", moves) : undefined;
    const hints = this.wantsHints && !line.finished ? await opponent.ask("hints", moves) : undefined;
    if (version === this.version) this.change(line, { leaders, hints });
  }

  private isReaders(played: number): boolean {
    return !this.isAlone || this.line.movers[played] === this.reader;
  }

  private change(line: Playthrough, advice: Advice): void {
    this.leaders = this.leaders.slice(0, Math.max(this.opening.moves.length, sharedLength(line, this.line)) + 1);
    if (this.start.leaders && this.leaders.length < line.states.length) this.judge(line).catch(() => {});
    this.line = line;
    this.advice = advice;
    this.onChange();
  }
}

/** The number of moves with which two games begin alike. */
function sharedLength(one: Playthrough, other: Playthrough): number {
  const parting = one.moves.findIndex((move, index) => index >= other.moves.length || move !== other.moves[index]);
  return parting < 0 ? one.moves.length : parting;
}
