import { clamp } from "../../base/geometry.js";
import type { Words } from "../../base/language.js";
import { capitalised } from "../../base/wording.js";
import { lastTurn, type Playthrough } from "../../game/playthrough.js";
import { element, setText } from "../dom.js";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** The legal moves as buttons, which make one stop for Tab. The move that has the focus shows on the board. */
export class MoveList {
  readonly details: HTMLDetailsElement;
  private readonly summary = element("summary");
  private readonly buttons = element("div", { class: "moves", role: "toolbar" });
  private listed: unknown[] = [];
  /** Whether the focus was on a move when the list was emptied, and so should come back. */
  private hadFocus = false;

  constructor(
    private readonly words: Words,
    private readonly onPlay: (move: unknown) => void,
    private readonly onLook: (move?: unknown) => void,
  ) {
    this.details = element("details", { part: "moves" }, this.summary, this.buttons);
    this.buttons.ariaLabel = words.say("play.moves");
    setText(this.summary, words.say("play.moves"));
    // Else the browser would bring the first move to the middle of the window, and scroll the board away.
    this.details.addEventListener("toggle", () => {
      if (this.details.open && this.summary.matches(":focus")) this.details.scrollIntoView({ block: "nearest" });
    });
    this.buttons.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** `line` is absent while the reader cannot move. `hinted` are places in the list, and come first. */
  show(line: Playthrough | undefined, hinted: readonly number[], hint: string): void {
    const listed = this.details.open && line ? [line, String(hinted)] : [];
    if (listed[0] === this.listed[0] && listed[1] === this.listed[1]) return;
    this.listed = listed;
    // The focus waits on the summary, as its button is about to go.
    if (this.buttons.matches(":focus-within")) {
      this.hadFocus = true;
      this.summary.focus({ preventScroll: true });
    }
    this.buttons.replaceChildren();
    if (!line || listed.length === 0) return;

    const isHinted = new Set(hinted);
    const { game } = line;
    const { state } = lastTurn(line);
    // Moves that read alike, such as two curves between the same spots, are told apart on the board.
    const ways = new Map<string, number>();
    const buttons = [...game.moves(state)].map((move, index) => {
      const value = game.formatMove(state, move);
      const does = capitalised(game.describeMove?.(state, move, this.words) ?? "") || value;
      const number = (ways.get(does) ?? 0) + 1;
      ways.set(does, number);
      const text = number > 1 ? this.words.say("play.way", { move: does, number }) : does;
      return this.button(move, value, text, isHinted.has(index) ? hint : undefined);
    });
    this.buttons.append(
      ...hinted.map((index) => buttons[index]),
      ...buttons.filter((_, index) => !isHinted.has(index)),
    );
    const first = this.buttons.firstElementChild as HTMLElement;
    first.tabIndex = 0;
    if (this.hadFocus && this.summary.matches(":focus")) first.focus({ preventScroll: true });
    this.hadFocus = false;
  }

  private button(move: unknown, value: string, text: string, hint?: string): HTMLElement {
    const about = hint && { class: "hinted", "aria-label": `${text}, ${hint}` };
    const button = element("button", { type: "button", tabindex: "-1", value, ...about }, text);
    button.onclick = () => this.onPlay(move);
    button.onfocus = button.onpointerenter = () => this.onLook(move);
    button.onblur = button.onpointerleave = () => this.onLook();
    return button;
  }

  private onKey(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...this.buttons.children] as HTMLElement[];
    const from = buttons.indexOf(event.target as HTMLElement);
    const to = buttons[clamp(from + step, 0, buttons.length - 1)];
    for (const button of buttons) button.tabIndex = button === to ? 0 : -1;
    to.focus();
  }
}
