// A board's `moves` and `story` as they are written, tied to the steps that they play, and changed in place.
import { InputError } from "../../../base/errors.js";
import type { Point } from "../../../base/geometry.js";
import { isTable, normalizeKey } from "../../../base/values.js";
import { RECORD_SUMMARY } from "../../../pipeline/read/record.js";
import type { Played } from "../../../solve/play.js";
import { writtenMoves } from "../../../solve/question.js";
import type { PlayedBeat, StoryStep } from "../../../solve/story-steps.js";
import { entriesOf, isSame } from "../text/edits.js";
import type { EditedBoard } from "./board.js";

export type Beat = Record<string, unknown>;
type Curves = readonly (readonly Point[])[];

/** The moves of a line, from `from` up to `to`, that one beat plays. The field `moves` counts as a beat. */
export interface Run {
  beat: Beat;
  line: Played;
  from: number;
  to: number;
  /** Of its first moves. */
  curves: Curves;
  /** A strategy chose them, so the text does not hold them. */
  isChosen: boolean;
}

/** Of a beat that is cut in two, these stay with one half. */
const FIRST_HALF = ["mark"];
const SECOND_HALF = ["hold", "show"];

export class Script {
  readonly runs: Run[] = [];
  /** What the scene's own strategy or goal plays, after all that is written. It is not among the runs. */
  ending: { from: number; to: number } | undefined;
  private readonly main: Played;
  private readonly opening: Run;
  private readonly story: Beat[];
  private readonly lists = new Map<Played, Beat[]>();
  private readonly beats = new Map<PlayedBeat, Beat>();
  /** The beats that are written as a bare text, and the lists that are written as their one beat. */
  private readonly short = new Set<unknown>();

  /** With `respell`, moves are written out in full, where the author's own spelling would not bear the change. */
  constructor(
    private readonly board: EditedBoard,
    private readonly respell = false,
  ) {
    const { fields, steps } = board;
    this.main = board.board.played;
    this.story = this.opened(board.written("story"));
    this.lists.set(this.main, this.story);
    const beat = { play: board.written("moves"), curves: board.written("curves") };
    this.opening = { beat, line: this.main, from: 0, to: 0, curves: fields.curves ?? [], isChosen: false };
    this.runs.push(this.opening);
    const taken = new Map<Beat[], number>();
    for (const step of steps) {
      this.tieBeats(step, taken);
      if (step.kind === "move" && step.move <= step.line.moves.length) this.addToRun(step);
    }
  }

  /** The beats that a step belongs to, from the outermost. */
  beatsAt({ beats }: StoryStep): Beat[] {
    return beats.map((beat) => this.beats.get(beat) as Beat);
  }

  /** The beat that has this step and no other. */
  ownBeat(step: StoryStep): Beat | undefined {
    const own = step.beats.at(-1);
    const isAlone = own && this.board.steps.filter(({ beats }) => beats.includes(own)).length === 1;
    return isAlone ? this.beats.get(own) : undefined;
  }

  /** The runs that lead to the position after some moves of a line. The last may go on beyond it. */
  runsTo(line: Played, moves: number): Run[] {
    const { branch } = line;
    const earlier = branch ? this.runsTo(branch.line, Math.min(moves, branch.move)) : [];
    const own = this.runs.filter((run) => run.line === line && run.from < moves && run.to > run.from);
    return [...earlier, ...own.sort((a, b) => a.from - b.from)];
  }

  /** Writes down the strategy's moves up to `to`. It plays on from there, if the scene names it. */
  writeEnding(to = this.main.moves.length): void {
    const { ending } = this;
    this.ending = undefined;
    if (ending && to > ending.from) this.append(this.main, ending.from, writtenMoves(this.main).slice(ending.from, to));
  }

  /** Adds moves to a line that has `from`. */
  append(line: Played, from: number, texts: string[]): Run {
    if (line !== this.main || this.story.length > 0) return this.newRun(this.listOf(line), Infinity, line, from, texts);
    const { opening } = this;
    const { play } = opening.beat;
    const isText = typeof play === "string" && opening.to > 0 && !this.respell;
    const own = this.textsOf(opening);
    this.writeMoves(
      opening,
      isText ? joined([play.trimEnd(), ...texts], [...own, ...texts], line) : [...own, ...texts],
    );
    opening.to += texts.length;
    return opening;
  }

  /** Puts a variation before the move that follows `moves`. Its run is on `own`. */
  addVariation(line: Played, moves: number, text: string, own: Played): Run {
    const list = this.listOf(line);
    const next = this.cut(line, moves);
    const tried: Beat[] = [];
    list.splice(list.indexOf(next.beat), 0, { try: tried });
    return this.newRun(tried, 0, own, moves, [text]);
  }

  setCurves(run: Run, curves: Curves): void {
    if (run.isChosen || run.beat.play === undefined) this.writeMoves(run, this.textsOf(run));
    run.curves = curves;
    run.beat.curves = curves.length > 0 ? curves.map((curve) => curve.map(({ x, y }) => [x, y])) : undefined;
  }

  /** Hands the board what has changed. */
  save(): void {
    const { board, opening } = this;
    const { play, curves } = opening.beat;
    const story = this.story.length > 0 ? this.closed(this.story) : undefined;
    const wanted = { moves: entriesOf(play).length > 0 ? play : undefined, curves, story };
    for (const field of ["moves", "curves", "story"] as const) {
      if (isSame(wanted[field], board.written(field))) continue;
      board.set(field, wanted[field]);
      if (field === "moves") this.keepSetup();
    }
  }

  /** Typed moves may have given the size and the rule. A record's summary is of the moves that it had. */
  private keepSetup(): void {
    const { board } = this;
    const { game, setup } = this.main;
    const { n, names, misere, moves } = board.fields;
    if (moves !== undefined && game.readMoves && !(n ?? names ?? setup.position)) board.set("n", setup.n);
    if (setup.misere && !misere) board.set("misere", true);
    for (const field of RECORD_SUMMARY) board.set(field, undefined);
  }

  /** Gives the run that starts after some moves of a line, and cuts one in two if it must. */
  private cut(line: Played, moves: number): Run {
    const run = this.runs.find(({ line: own, from, to }) => own === line && from <= moves && moves < to) as Run;
    const isOpening = run === this.opening;
    if (run.from === moves && !isOpening) return run;
    const texts = this.textsOf(run);
    const { play } = run.beat;
    const inForm = (some: string[]): unknown =>
      typeof play === "string" && !run.isChosen ? joined(some, some, line) : some;
    const kept = moves - run.from;
    const list = this.listOf(line);
    const rest = this.newRun(list, list.indexOf(run.beat) + 1, line, moves, texts.slice(kept));
    const { curves } = run;
    Object.assign(rest.beat, without(run.beat, [...FIRST_HALF, "count"]), { play: inForm(texts.slice(kept)) });
    this.setCurves(rest, curves.slice(kept));
    for (const field of SECOND_HALF) delete run.beat[field];
    this.writeMoves(run, inForm(texts.slice(0, kept)));
    run.to = moves;
    this.setCurves(run, curves.slice(0, kept));
    return rest;
  }

  private newRun(list: Beat[], index: number, line: Played, from: number, texts: string[]): Run {
    const beat = { play: texts.length === 1 ? texts[0] : texts };
    const run = { beat, line, from, to: from + texts.length, curves: [], isChosen: false };
    list.splice(index, 0, beat);
    this.runs.push(run);
    return run;
  }

  private writeMoves(run: Run, play: unknown): void {
    run.beat.play = play;
    delete run.beat.count;
    run.isChosen = false;
  }

  /** A text for each move: the author's own where a list has them, or else the game's. */
  private textsOf({ beat: { play }, line, from, to, isChosen }: Run): string[] {
    const isListed = Array.isArray(play) && play.length === to - from;
    if (isListed && !this.respell) return play.map(String);
    if (!isListed && !isChosen && to > from && line === this.main && to === this.board.fields.maxMoves) {
      throw new InputError("maxMoves may hide some of the written moves. Take it out, and try again.");
    }
    return writtenMoves(line).slice(from, to);
  }

  private listOf(line: Played): Beat[] {
    return this.lists.get(line) as Beat[];
  }

  /** Each beat has a step, so beats are met in the order in which they are written. */
  private tieBeats({ beats, line }: StoryStep, taken: Map<Beat[], number>): void {
    const lines = [line];
    while (lines[0].branch) lines.unshift(lines[0].branch.line);
    let list = this.story;
    for (const [depth, played] of beats.entries()) {
      if (!this.beats.has(played)) {
        const index = taken.get(list) ?? 0;
        this.beats.set(played, list[index]);
        taken.set(list, index + 1);
      }
      if (!played.try) return;
      list = this.beats.get(played)?.try as Beat[];
      this.lists.set(lines[depth + 1], list);
    }
  }

  private addToRun({ beats, line, move }: StoryStep): void {
    const played = beats.at(-1);
    if (!played) {
      // Only `annotate` makes a variation with no beat.
      if (line.branch) return;
      if (move <= line.typed) this.opening.to = move;
      else this.ending = { from: this.ending?.from ?? move - 1, to: move };
      return;
    }
    const beat = this.beats.get(played) as Beat;
    const run = this.runs.find((run) => run.beat === beat);
    if (run) run.to = move;
    else
      this.runs.push({
        beat,
        line,
        from: move - 1,
        to: move,
        curves: played.curves ?? [],
        isChosen: isTable(played.play),
      });
  }

  /** A copy in which each beat is a set of fields, and each variation a list. */
  private opened(written: unknown): Beat[] {
    const list = entriesOf(written).map((entry): Beat => {
      const fields = Object.entries(isTable(entry) ? entry : { play: entry });
      const beat: Beat = Object.fromEntries(fields.map(([name, value]) => [ownName(name), value]));
      if (beat.try) beat.try = this.opened(beat.try);
      if (!isTable(entry)) this.short.add(beat);
      return beat;
    });
    if (!Array.isArray(written) && list.length > 0) this.short.add(list);
    return list;
  }

  private closed(list: Beat[]): unknown {
    const written = list.map((own) => {
      const beat = without({ ...own, try: own.try && this.closed(own.try as Beat[]) }, []);
      const isShort = this.short.has(own) && Object.keys(beat).length === 1 && !Array.isArray(beat.play);
      return isShort ? beat.play : beat;
    });
    return this.short.has(list) && written.length === 1 ? written[0] : written;
  }
}

/** Fields may be spelt in any case, and those that the board changes are one word each. */
function ownName(name: string): string {
  return /^[a-z]+$/i.test(name) && normalizeKey(name) !== "movetime" ? name.toLowerCase() : name;
}

/** Also without what has no value. */
function without(beat: Beat, fields: readonly string[]): Beat {
  return Object.fromEntries(
    Object.entries(beat).filter(([name, value]) => value !== undefined && !fields.includes(name)),
  );
}

/** Spaces part moves only in a notation that is read as a whole, and has none inside a move. */
function joined(parts: readonly string[], moves: readonly string[], { game }: Played): string {
  return parts.join(game.readMoves && !moves.some((move) => /\s/.test(move)) ? " " : ", ");
}
