// The editor's only state: the scene's text, which the form, the board and the text's view all read and edit.
import { ChangeSet, EditorState, type Extension, StateEffect, type Transaction } from "@codemirror/state";
import { InputError } from "../../../base/errors.js";
import { offsetIn } from "../../../pipeline/read/yaml-tree.js";
import type { Problem } from "../problems.js";
import { type Edit, entriesOf, isSame, type Path, valueIn, withEdit } from "./edits.js";
import { pathOfProblem, shotAt } from "./locating.js";
import { docOf, type Parsed, parsed, rewriting } from "./rewrite.js";
import { UndoHistory, undoGroup } from "./undo.js";

export type { Edit, Path };

/** One of gamereel's errors or warnings. */
export interface TextProblem extends Problem {
  severity?: "error" | "warning";
}

export type Cause = "typing" | "edit" | "undo" | "load";

/** What shows the text. It may come long after the first frame. */
export interface TextDisplay {
  extension: Extension;
  setState(state: EditorState): void;
  update(transactions: readonly Transaction[]): void;
  showProblems(problems: readonly TextProblem[]): void;
  focus(): void;
}

export class SceneText {
  private current = EditorState.create();
  private history = new UndoHistory();
  private lineEnd = "\n";
  private reading?: Parsed | InputError;
  private problems: readonly TextProblem[] = [];
  private display?: TextDisplay;
  private shotIndex?: number;
  private readonly shotListeners = new Set<() => void>();
  private readonly listeners = new Set<(cause: Cause) => void>();

  constructor(text = "") {
    this.load(text);
  }

  get state(): EditorState {
    return this.current;
  }

  /** With the line ends that it was loaded with. */
  get text(): string {
    return this.current.doc.sliceString(0, undefined, this.lineEnd);
  }

  /** Why the text can be neither read nor edited by paths, if that is so. */
  get fault(): string | undefined {
    const reading = this.read();
    return reading instanceof InputError ? reading.message : undefined;
  }

  /** The index of the talk's shot that the cursor was last put in. Edits from outside the text leave it there. */
  get shot(): number | undefined {
    const count = entriesOf(this.valueAt(["shots"])).length;
    return this.shotIndex !== undefined && count > 0 ? Math.min(this.shotIndex, count - 1) : undefined;
  }

  get canUndo(): boolean {
    return this.history.steps.undo.length > 0;
  }

  get canRedo(): boolean {
    return this.history.steps.redo.length > 0;
  }

  onChange(listener: (cause: Cause) => void): void {
    this.listeners.add(listener);
  }

  onNextChange(listener: () => void): void {
    const once = (): void => {
      this.listeners.delete(once);
      listener();
    };
    this.listeners.add(once);
  }

  /** For when the cursor has moved to another shot, or out of all. */
  onShot(listener: () => void): void {
    this.shotListeners.add(listener);
  }

  /** Another scene, with no steps to undo. */
  load(text: string): void {
    this.lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    this.current = EditorState.create({ doc: docOf(text), extensions: this.display?.extension });
    this.history = new UndoHistory();
    this.problems = [];
    this.shotIndex = undefined;
    this.reading = undefined;
    this.display?.setState(this.current);
    this.tell("load");
  }

  /** Another text for this scene, as one step. */
  replace(text: string): void {
    const { doc } = this.current;
    if (!doc.eq(docOf(text)))
      this.dispatch([this.current.update({ changes: { from: 0, to: doc.length, insert: text } })]);
  }

  /** As it is written, unchecked. Undefined if it is missing or the text is at fault. */
  valueAt(path: Path): unknown {
    const reading = this.read();
    return reading instanceof InputError ? undefined : valueIn(reading.data, path);
  }

  /**
   * Makes all the edits as one step, or throws an InputError that says why it makes none.
   * Calls in a row with the same `group`, such as the letters typed in a box, are one step too.
   */
  edit(edits: Edit | readonly Edit[], group?: unknown): void {
    const reading = this.read();
    if (reading instanceof InputError) throw reading;
    const { doc } = this.current;
    const stages: unknown[] = [reading.data];
    for (const edit of [edits].flat()) stages.push(withEdit(stages.at(-1), edit));
    if (isSame(stages[0], stages.at(-1))) return;
    // Starting again from before the group leaves no trace of what was typed on the way, such as quotes.
    const open = this.history.openStep(group);
    let changes = open?.changes ?? ChangeSet.empty(doc.length);
    for (const wanted of stages.slice(open ? -1 : 1)) changes = changes.compose(rewriting(changes.apply(doc), wanted));
    this.dispatch([this.current.update({ changes, annotations: undoGroup.of(group) })]);
  }

  undo(): void {
    this.step("undo");
  }

  redo(): void {
    this.step("redo");
  }

  /** Puts the cursor at a value, or at the nearest one round it, and scrolls there. It does not take the focus. */
  reveal(path: Path): void {
    const anchor = this.offsetOf(path);
    if (anchor !== undefined)
      this.dispatch([this.current.update({ selection: { anchor }, userEvent: "select.reveal" })]);
  }

  /** Puts the cursor and the focus there. */
  goTo(line: number, column = 1): void {
    const anchor = this.offsetAt(line, column);
    this.dispatch([this.current.update({ selection: { anchor }, userEvent: "select.reveal" })]);
    this.display?.focus();
  }

  /** The nearest place that the text has. */
  offsetAt(line: number, column = 1): number {
    const { doc } = this.current;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return Math.min(from + column - 1, to);
  }

  /** In place of those shown before. It gives them back, each with its line where its field or its shot is known. */
  showProblems(problems: readonly TextProblem[]): readonly TextProblem[] {
    this.problems = problems.map((problem) => (problem.line ? problem : { ...problem, ...this.placeOf(problem) }));
    this.display?.showProblems(this.problems);
    return this.problems;
  }

  attach(display: TextDisplay): void {
    this.display = display;
    this.current = this.current.update({ effects: StateEffect.appendConfig.of(display.extension) }).state;
    display.setState(this.current);
    display.showProblems(this.problems);
  }

  dispatch(transactions: readonly Transaction[]): void {
    for (const transaction of transactions) {
      this.history.record(transaction);
      this.current = transaction.state;
    }
    const change = transactions.findLast(({ docChanged }) => docChanged);
    if (change) this.reading = undefined;
    this.display?.update(transactions);
    if (transactions.some((one) => one.isUserEvent("select") || causeOf(one) === "typing")) this.followCursor();
    if (change) this.tell(causeOf(change));
  }

  private followCursor(): void {
    const reading = this.read();
    if (reading instanceof InputError) return;
    const shot = shotAt(reading, this.current.selection.main.head);
    if (shot === this.shotIndex) return;
    this.shotIndex = shot;
    for (const listener of this.shotListeners) listener();
  }

  private placeOf(problem: TextProblem): Pick<TextProblem, "line" | "column"> {
    const reading = this.read();
    const path = reading instanceof InputError ? undefined : pathOfProblem(problem, reading.data);
    const offset = path && this.offsetOf(path);
    if (offset === undefined) return {};
    const { number, from } = this.current.doc.lineAt(offset);
    return { line: number, column: offset - from + 1 };
  }

  private offsetOf(path: Path): number | undefined {
    const reading = this.read();
    return reading instanceof InputError ? undefined : reading.asSaved(offsetIn(reading.document.contents, path) ?? 0);
  }

  private step(way: "undo" | "redo"): void {
    const step = this.history.take(way);
    if (step) this.dispatch([this.current.update(step)]);
  }

  private tell(cause: Cause): void {
    for (const listener of this.listeners) listener(cause);
  }

  private read(): Parsed | InputError {
    try {
      this.reading ??= parsed(this.current.doc.toString());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.reading = error;
    }
    return this.reading;
  }
}

export function yamlOf(fields: unknown): string {
  const text = new SceneText();
  text.edit({ set: [], to: fields });
  return text.text;
}

function causeOf(change: Transaction): Cause {
  if (change.isUserEvent("undo") || change.isUserEvent("redo")) return "undo";
  return change.isUserEvent("input") || change.isUserEvent("delete") ? "typing" : "edit";
}
