// Turns gestures into edits of the text, one after another, and never from a picture that the text has left behind.
import { InputError } from "../../../base/errors.js";
import type { Engine } from "../engine.js";
import { say } from "../notices.js";
import type { SceneText } from "../text/scene-text.js";
import type { MadeGesture } from "./requests.js";

export class Writer {
  /** The text that the picture was made from. */
  source: string | undefined;
  /** The same with the board's own highlights and captions since. Those change no position and no step. */
  private marked: string | undefined;
  /** Ends with the first change of the text that is not such a mark. */
  private unchanged = new AbortController();
  private isMarking = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly text: SceneText,
    private readonly engine: Engine,
  ) {
    text.onChange(() => {
      this.marked = this.isMarking ? text.text : undefined;
      if (this.isMarking) return;
      this.unchanged.abort();
      this.unchanged = new AbortController();
    });
  }

  get signal(): AbortSignal {
    return this.unchanged.signal;
  }

  /** Whether the picture is that of the text. */
  get isCurrent(): boolean {
    return this.source === this.text.text;
  }

  /** Whether it has the text's positions and steps, though perhaps not its latest marks. */
  get canMark(): boolean {
    return this.isCurrent || this.marked === this.text.text;
  }

  /**
   * Gives the step that then shows a move, and throws why an edit cannot be made. One that the text has overtaken is
   * dropped, and so is one that `isWanted` denies when its turn comes. Edits of one `group` in a row are undone together.
   */
  write(made: Omit<MadeGesture, "text">, group?: unknown, isWanted = () => true): Promise<number | undefined> {
    const { signal, source } = this;
    const isMark = "highlight" in made.gesture || "caption" in made.gesture;
    const write = async (): Promise<number | undefined> => {
      const { text } = this.text;
      if (signal.aborted || !isWanted()) return undefined;
      if (isMark ? !this.canMark : text !== source) throw new InputError(STALE);
      const { edits, step, note } = await this.engine.ask("editsFor", { ...made, text }, { signal });
      if (signal.aborted) return undefined;
      this.isMarking = isMark;
      try {
        this.text.edit(edits, group);
      } finally {
        this.isMarking = false;
      }
      if (note) say(note);
      return step;
    };
    const written = this.queue.then(write).catch((error) => {
      if (error !== signal.reason) throw error;
      return undefined;
    });
    this.queue = written.catch(() => {});
    return written;
  }
}

export const STALE = "The picture does not show your latest change, so the board waits.";
