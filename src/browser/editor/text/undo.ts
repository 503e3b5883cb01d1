// The steps to undo and redo. CodeMirror's own history imports its view, which would add 59 KB gzipped to the first
// download and to the board's worker. Nor does it show its last step, from which `SceneText.edit` starts again.
import { Annotation, type ChangeSet, type EditorSelection, Transaction, type TransactionSpec } from "@codemirror/state";

/** Changes in a row that have the same group are one step. */
export const undoGroup = Annotation.define<unknown>();

interface Step {
  /** What takes the step back. */
  changes: ChangeSet;
  selection: EditorSelection;
}

const TYPING = Symbol();
const PAUSE_MS = 700;

export class UndoHistory {
  readonly steps: Record<"undo" | "redo", Step[]> = { undo: [], redo: [] };
  private group: unknown;
  private time = 0;

  record(transaction: Transaction): void {
    const { docChanged, startState } = transaction;
    if (!docChanged) {
      if (transaction.isUserEvent("select")) this.group = undefined;
      return;
    }
    const step = { changes: transaction.changes.invert(startState.doc), selection: startState.selection };
    const isTyped = ["input.type", "delete.backward", "delete.forward"].some((event) => transaction.isUserEvent(event));
    const group = isTyped ? TYPING : transaction.annotation(undoGroup);
    const time = transaction.annotation(Transaction.time) ?? 0;
    const open = isTyped && time - this.time > PAUSE_MS ? undefined : this.openStep(group);
    this.group = group;
    this.time = time;

    const { undo, redo } = this.steps;
    if (transaction.isUserEvent("undo")) redo.push(step);
    else if (open) open.changes = step.changes.compose(open.changes);
    else undo.push(step);
    if (!transaction.isUserEvent("undo") && !transaction.isUserEvent("redo")) redo.length = 0;
  }

  /** The last step, if a change in this group would join it. */
  openStep(group: unknown): Step | undefined {
    return group !== undefined && group === this.group ? this.steps.undo.at(-1) : undefined;
  }

  take(way: "undo" | "redo"): TransactionSpec | undefined {
    const step = this.steps[way].pop();
    return step && { ...step, userEvent: way, scrollIntoView: true };
  }
}
