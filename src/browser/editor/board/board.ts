// In a worker: one board of a scene at one step, as it is played, drawn and written.
import { InputError } from "../../../base/errors.js";
import { range } from "../../../base/geometry.js";
import { panelsOf } from "../../../document/shots/kind.js";
import type { Board } from "../../../document/slide.js";
import { type BoardOptions, boardTracks } from "../../../game/board.js";
import type { Ink } from "../../../game/playable.js";
import type { Shape } from "../../../picture/picture.js";
import { shapeAt } from "../../../picture/sample.js";
import type { Track } from "../../../picture/timeline.js";
import type { Preview } from "../../../pipeline/plan.js";
import type { ResolvedPanel, ResolvedShot } from "../../../scene/resolve.js";
import type { Played } from "../../../solve/play.js";
import { type StoryStep, storyOf } from "../../../solve/story-steps.js";
import { type Edit, type Path, valueIn, withEdit } from "../text/edits.js";

/** A step of the whole timeline, and a panel of its shot. A lone board is panel 0. */
export interface Address {
  step: number;
  panel: number;
}

const drawn = new WeakMap<BoardOptions, WeakMap<Played, Track[]>>();

export class EditedBoard {
  readonly edits: Edit[] = [];
  readonly shotIndex: number;
  readonly shot: ResolvedShot;
  /** With all that it inherits. */
  readonly fields: ResolvedPanel;
  readonly board: Board;
  readonly options: BoardOptions;
  readonly steps: StoryStep[];
  /** The number by which the scene knows the step that shows. */
  readonly number: number;
  /** Of the scene, the shot and the panel, as far as those are apart. The last is the board's own. */
  private readonly paths: Path[] = [[]];

  /** `data` is the scene as it is written. */
  constructor(
    preview: Preview,
    private data: unknown,
    { step, panel }: Address,
  ) {
    const { steps, shots } = preview.timeline;
    this.shotIndex = steps[step].shot;
    const slide = preview.slides[this.shotIndex];
    this.shot = preview.shots[this.shotIndex];
    this.fields = panelsOf(this.shot)[panel];
    this.board = slide.boards[panel];
    this.options = slide.views?.get(this.board.place) as BoardOptions;
    this.steps = storyOf(this.board.played);
    this.number = slide.steps[step - shots[this.shotIndex].step].boards[panel].move;
    if (preview.scene.shots) this.paths.push(["shots", this.shotIndex]);
    if (this.shot.panels) this.paths.push([...this.path, "panels", panel]);
  }

  get path(): Path {
    return this.paths[this.paths.length - 1];
  }

  get step(): StoryStep {
    return this.steps[this.number];
  }

  /** A field as it is written, here or where the board inherits it from. */
  written(field: string): unknown {
    return valueIn(this.data, [...this.path, field]) ?? this.inherited(field);
  }

  /** Changes this board alone. With no value, a list that it would inherit is emptied. */
  set(field: string, value: unknown): void {
    const { panels = [] } = this.shot;
    const list = this.path.slice(0, -1);
    if (panels.length > 0 && typeof valueIn(this.data, list) !== "object") {
      this.edit({ set: list, to: range(panels.length).map((panel) => ({ seed: panels[panel].seed })) });
    }
    const isInherited = field !== "captions" && this.inherited(field) !== undefined;
    this.edit({ set: [...this.path, field], to: value ?? (isInherited ? [] : undefined) });
  }

  /** For a field that its panels share. */
  setInShot(field: string, value: unknown): void {
    this.edit({ set: [...this.paths[this.paths.length - (this.shot.panels ? 2 : 1)], field], to: value });
  }

  /** The game's view of a line, with any regions. */
  tracksOf(line: Played): Track[] {
    const known = drawn.get(this.options) ?? new WeakMap<Played, Track[]>();
    const tracks =
      known.get(line) ?? boardTracks(line, { ...this.options, regions: this.options.regions ?? "unpainted" });
    drawn.set(this.options, known.set(line, tracks));
    return tracks;
  }

  shapesAt({ line, move }: StoryStep): Shape[] {
    return this.tracksOf(line).flatMap((track) => shapeAt(track, move) ?? []);
  }

  /** Only a game that is played by drawing has any. */
  async inkOf(line: Played, moves: number): Promise<Ink | undefined> {
    return (await line.game.playable?.())?.inkAt?.(line, moves, this.options);
  }

  checkHasPosition(): void {
    const { line, move } = this.step;
    if (move > line.moves.length) throw new InputError("This step shows an illegal move. Go back one step.");
  }

  private inherited(field: string): unknown {
    if (Object(this.fields)[field] === undefined) return undefined;
    const outer = this.paths.slice(0, -1).map((path) => valueIn(this.data, [...path, field]));
    return outer.findLast((value) => value !== undefined);
  }

  private edit(edit: Edit): void {
    this.data = withEdit(this.data, edit);
    this.edits.push(edit);
  }
}
