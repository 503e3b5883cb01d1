import { Words } from "../../base/language.js";
import type { Player } from "../../base/players.js";
import { colorDeclarations, colorRules, VARIABLES } from "../../formats/page/palette.js";
import {
  type Edition,
  exportsOf,
  type OpponentKind,
  openingAt,
  type PlayData,
  readPlayData,
  type Start,
  withFunctions,
} from "../../formats/page/playable/data.js";
import { STYLES } from "../../formats/page/playable/styles.js";
import { type GameRecord, recordOf } from "../../solve/record.js";
import { DataElement } from "../data-element.js";
import { element, styleSheet } from "../dom.js";
import { Kept } from "../kept.js";
import { LESSON_STYLES } from "./lesson.js";
import { Opponent } from "./opponent.js";
import { PlayView } from "./view.js";

const SHARED_STYLES = styleSheet(STYLES + LESSON_STYLES);
let edition: Edition & { workerCode: string };

/** `workerCode` starts this script again in a worker. */
export function define(given: typeof edition): void {
  edition = given;
  if (!customElements.get("game-play")) customElements.define("game-play", GamePlay);
}

/** Which of a page's games the reader has chosen. */
function choiceIn({ starts }: PlayData): Kept<number> {
  return new Kept(starts.map(({ title }) => title));
}

/** `<game-play>`. */
class GamePlay extends DataElement {
  static observedAttributes = ["src"];

  protected readonly ending = ".json";
  private view: PlayView | undefined;
  private computer: Opponent | undefined;
  private loading: Promise<void> | undefined;
  private problem = "it is not in a page.";

  constructor() {
    super(SHARED_STYLES);
  }

  connectedCallback(): void {
    this.loading ??= this.load();
    // Its opponent may have been stopped while it thought.
    if (this.view) this.view.setOpponent(this.view.match.opponentKind);
  }

  disconnectedCallback(): void {
    this.computer?.stop();
  }

  attributeChangedCallback(_: string, before: string | null, after: string | null): void {
    if (this.loading && before !== after) this.loading = this.load();
  }

  /** The game so far, as `gamereel play --json` gives it. Undefined until the data has loaded. */
  get record(): GameRecord | undefined {
    return this.view && recordOf(this.view.match.line);
  }

  get reader(): Player | undefined {
    return this.view?.match.reader;
  }

  get opponent(): OpponentKind | undefined {
    return this.view?.match.opponentKind;
  }

  set opponent(opponent: OpponentKind) {
    this.view?.setOpponent(opponent);
  }

  /** Settles once the opponent has replied, and rejects with the reason for an illegal move. */
  async move(text: string): Promise<void> {
    if (!this.view) await this.loading;
    if (!this.view) throw new Error(`Cannot play this game: ${this.problem}`);
    await this.view.match.playText(String(text));
  }

  /** Back to the reader's last turn. */
  async undo(): Promise<void> {
    await this.view?.undo();
  }

  /** Settles once it is the reader's turn. */
  async restart(): Promise<void> {
    await this.view?.match.restart();
  }

  protected read(text: string): Promise<void> {
    const src = this.getAttribute("src");
    const stored = readPlayData(text);
    const data = edition.completed?.(stored) ?? stored;
    if (data.script && src && new URL(src, document.baseURI).origin !== location.origin) {
      throw new Error("it holds code, which is run only if it comes from this site.");
    }
    return this.show(data, choiceIn(data).read() ?? 0);
  }

  protected fail(problem: string): void {
    this.problem = problem;
    this.computer?.stop();
    this.view = undefined;
  }

  private async show(data: PlayData, index: number): Promise<void> {
    const { starts, script, colors, darkColors, transparent } = data;
    const start = starts[index];
    choiceIn(data).write(index);
    const lineAt = (fields: Start["fields"]) => openingAt({ ...start, fields }, edition, script);
    const playable = await lineAt(start.fields).game.playable?.();
    const heading =
      starts.length > 1 ? this.chooser(data, index) : element("p", { class: "title", part: "title" }, start.title);
    const whole = start.functions ? withFunctions(start, exportsOf(edition, script)) : start;
    const hadFocus = this.root.activeElement;
    this.computer?.stop();
    this.computer = new Opponent(edition.workerCode, start, script);
    this.view = new PlayView(data, whole, lineAt, playable, this.computer, heading, () =>
      queueMicrotask(() => this.dispatchEvent(new Event("change"))),
    );
    const theme = `.frame{background:${transparent ? "none" : VARIABLES.background}}
      ${colorRules(".frame", colors, darkColors)}
      :host([theme=light i]) .frame{${colorDeclarations(colors)}}
      :host([theme=dark i]) .frame{${colorDeclarations(darkColors ?? colors)}}`;
    this.root.adoptedStyleSheets = [SHARED_STYLES, styleSheet(theme)];
    this.root.replaceChildren(this.view.frame);
    if (hadFocus) heading.focus();
  }

  private chooser(data: PlayData, index: number): HTMLElement {
    const options = data.starts.map(({ title }, at) => element("option", {}, `${at + 1}. ${title}`));
    const select = element(
      "select",
      { class: "title", "aria-label": new Words(data.words).say("play.choose") },
      ...options,
    );
    select.selectedIndex = index;
    select.onchange = () => this.show(data, select.selectedIndex);
    return select;
  }
}
