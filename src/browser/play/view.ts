// What a `<game-play>` shows for one game: the players, the board, the words and the controls.

import { InputError, messageOf } from "../../base/errors.js";
import { Words } from "../../base/language.js";
import type { Player } from "../../base/players.js";
import { gamePhrase } from "../../document/prose.js";
import { captionAt } from "../../document/typed-text.js";
import type { Beat } from "../../formats/page/playable/beats.js";
import {
  keyOfLine,
  OPPONENTS,
  type OpponentKind,
  type PlayData,
  type Start,
} from "../../formats/page/playable/data.js";
import type { Playable } from "../../game/playable.js";
import { lastTurn, type Playthrough } from "../../game/playthrough.js";
import { writtenMoves } from "../../solve/question.js";
import { recordOf } from "../../solve/record.js";
import { element, setAttributes, setText } from "../dom.js";
import { Kept } from "../kept.js";
import { BoardView } from "./board.js";
import { lessonElement } from "./lesson.js";
import { Match } from "./match.js";
import { MoveList } from "./move-list.js";
import type { Opponent } from "./opponent.js";
import { type PagePicture, pictureOf } from "./picture.js";
import { lastMoveIn, resultOf, standingOf, taskOf } from "./report.js";
import { readable, textElements } from "./text.js";

const PLAYERS: readonly Player[] = ["first", "second"];

/** A game in progress, as it outlives a reload. */
interface Progress {
  fields: Start["fields"];
  reader: Player;
  opponentKind: OpponentKind;
}

export class PlayView {
  readonly frame: HTMLElement;
  readonly match: Match;
  private readonly words: Words;
  private readonly board: BoardView;
  private readonly list: MoveList;
  private readonly result = element("strong", { class: "result", part: "result" });
  private readonly lastMove = element("span");
  private readonly standing = element("span");
  private readonly help = element("p", { class: "help", part: "help" });
  private readonly fault = element("p", { class: "fault", part: "fault", role: "alert" });
  private readonly caption = element("p", { class: "caption", part: "caption", dir: "auto" });
  private readonly remark = element("p", { class: "remark", dir: "auto" });
  private readonly afterword: HTMLElement;
  private readonly players = PLAYERS.map((player) => element("span", { class: `player ${player}` }));
  private readonly buttons: Record<"undo" | "restart" | "hints" | "answer" | "retry", HTMLButtonElement>;
  private readonly opponents: HTMLSelectElement;
  private readonly sides: HTMLSelectElement;

  /** `lineAt` plays the game that some fields give. `heading` is the title, or a choice among the scene's games. */
  constructor(
    private readonly data: PlayData,
    start: Start,
    lineAt: (fields: Start["fields"]) => Playthrough,
    private readonly playable: Playable | undefined,
    opponent: Opponent,
    private readonly heading: HTMLElement,
    onChange: () => void,
  ) {
    const words = new Words(data.words).withPlayers(start.players);
    this.words = words;
    let before: Playthrough | undefined;
    let judged = start.leaders?.length ?? 0;
    const { title, game, fields, reader, puzzle, goal } = start;
    const kept = new Kept<Progress>([title, game, fields, reader, puzzle, goal, data.opponent]);
    const match = new Match(start, lineAt(start.fields), data.opponent, opponent, () => {
      const { line, opponentKind } = match;
      if (line !== before) setText(this.fault, "");
      this.board.show(line);
      if (match.leaders.length > judged) this.board.redraw();
      judged = match.leaders.length;
      this.update();
      const drawing = playable?.drawing?.(line);
      // The reader's drawing has units of its own.
      const played = { ...fields, ...(drawing && { ...drawing, bounds: undefined }), moves: writtenMoves(line) };
      kept.write({ fields: played, reader: match.reader, opponentKind });
      if (match.line !== before) onChange();
      before = match.line;
    });
    this.match = match;
    const play = (move: unknown): void => quietly(match.play(move));
    const look = (move?: unknown): void => this.board.mark(move === undefined ? this.pointedOut() : [move]);
    this.list = new MoveList(words, play, look);
    this.board = new BoardView({
      draw: (line, unit, isAtRest) => this.draw(line, unit, isAtRest),
      isOpen: () => match.isReadersTurn,
      onMove: play,
      onFault: (reason) => this.fault.replaceChildren(reason),
      onShow: () => this.update(),
    });
    this.list.details.ontoggle = () => this.board.jumpTo(match.line);

    this.buttons = {
      undo: this.button("undo", () => this.undo()),
      restart: this.button("restart", () => match.restart()),
      retry: this.button("retry", () => {
        this.buttons.undo.focus({ preventScroll: true });
        return match.retry();
      }),
      hints: this.button("hints", () => {
        match.wantsHints = !match.wantsHints;
        return match.goTo(match.line);
      }),
      answer: this.button("answer", () => match.showAnswer()),
    };
    const opponents = OPPONENTS.filter((opponent) => (opponent === "best" ? match.maySolve : !start.isFixed));
    this.opponents = this.menu("opponent", opponents, (value) => words.say(`play.against.${value}`));
    this.opponents.onchange = () => this.setOpponent(this.opponents.value as OpponentKind);
    this.sides = this.menu("side", PLAYERS, (player) => this.nameOfReader(player));
    this.sides.onchange = () => {
      match.reader = this.sides.value as Player;
      quietly(match.restart());
    };

    const status = element("p", { class: "status", part: "status", role: "status" });
    status.append(this.result, this.lastMove, this.standing);
    this.afterword = element("div", { class: "text" }, ...textElements(start.afterword ?? []));
    this.frame = element(
      "div",
      { class: "frame", role: "group", "aria-label": start.title, lang: data.words.language },
      element(
        "div",
        { class: "above" },
        element("div", { class: "head" }, heading, element("div", { class: "players" }, ...this.players)),
        element("div", { class: "text", part: "text" }, ...textElements(start.text ?? [])),
        element("p", { class: "task", part: "goal" }, taskOf(match, words) ?? start.lesson?.goal ?? ""),
        element("div", { class: "words" }, status, this.fault, this.help),
      ),
      element("div", { class: "stage" }, this.board.svg, this.caption, this.remark),
      element(
        "div",
        { class: "below" },
        element("div", { class: "bar" }, ...Object.values(this.buttons)),
        element("div", { class: "menus" }, this.opponents, this.sides),
        this.afterword,
        this.list.details,
        ...(start.lesson ? [lessonElement(start.lesson)] : []),
        element(
          "div",
          { class: "bar" },
          this.button("save", () => this.save()),
        ),
      ),
    );
    // A game that was over before the reader came is only shown.
    if (match.opening.finished)
      for (const part of this.frame.querySelectorAll(".task,.below>:not(.text)")) part.setAttribute("hidden", "");
    this.frame.addEventListener("keydown", ({ key }) => key === "Escape" && this.board.cancel());
    // A refusal stands in the place of the status only until the reader does something else.
    for (const type of ["pointerdown", "keydown"]) this.frame.addEventListener(type, () => setText(this.fault, ""));
    quietly(match.begin(this.resume(kept.read(), lineAt)));
    this.list.details.open = !this.board.shown?.board.pointer && !match.line.finished;
  }

  async undo(): Promise<void> {
    const { undoPoint } = this.match;
    if (undoPoint !== undefined) await this.match.backTo(undoPoint);
  }

  setOpponent(opponent: OpponentKind): void {
    const choices = [...this.opponents.options].map(({ value }) => value);
    if (!choices.includes(opponent)) throw new RangeError(`The opponent of this game is one of ${choices.join(", ")}.`);
    if (!this.match.start.goal) this.match.opponentKind = opponent;
    quietly(this.match.goTo(this.match.line));
  }

  /** The game that was going on in this tab, unless it had ended or the page has changed under it. */
  private resume(progress: Progress | undefined, lineAt: (fields: Start["fields"]) => Playthrough) {
    if (!progress) return undefined;
    this.match.reader = progress.reader;
    this.match.opponentKind = progress.opponentKind;
    if (progress.fields.moves.length === this.match.opening.moves.length) return undefined;
    try {
      const line = lineAt(progress.fields);
      return line.finished ? undefined : line;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** The list of moves names things by their labels. */
  private get labels(): Start["stage"]["labels"] {
    const { start, opening } = this.match;
    return start.stage.labels ?? (this.list.details.open || opening.setup.names !== undefined);
  }

  private beatAt(line: Playthrough): Beat | undefined {
    return this.match.start.beats?.[keyOfLine(line)];
  }

  /** A position that cannot be drawn is reported. It must not keep the opponent from replying, or the reader from undoing. */
  private draw(line: Playthrough, unit: number, isAtRest: boolean): PagePicture {
    const { data, playable, words, labels } = this;
    const { start, leaders } = this.match;
    try {
      return pictureOf(line, {
        data,
        start,
        playable,
        words,
        labels,
        beat: this.beatAt(line),
        leaders,
        unit,
        isAtRest,
      });
    } catch (error) {
      setText(this.fault, messageOf(error));
      return { seconds: 0, tracks: [], frame: () => [], marks: () => [] };
    }
  }

  private button(name: string, act: () => unknown): HTMLButtonElement {
    const made = element("button", { type: "button", class: name }, this.words.say(`play.${name}`));
    made.onclick = () => made.ariaDisabled !== "true" && quietly(act());
    return made;
  }

  private menu<Value extends string>(name: string, values: readonly Value[], say: (value: Value) => string) {
    const options = values.map((value) => element("option", { value }, say(value)));
    return element("select", { class: name, "aria-label": this.words.say(`play.${name}`) }, ...options);
  }

  private nameOfReader(player: Player): string {
    const name = this.words.label(player);
    return this.words.isPronoun(name) ? name : this.words.say("play.you", { player: name });
  }

  /** The hints, or else the move that lost. */
  private pointedOut(): unknown[] {
    const { line, advice, retried } = this.match;
    if (this.board.isMoving) return [];
    if (!advice.hints) return retried === undefined ? [] : [retried];
    const moves = [...line.game.moves(lastTurn(line).state)];
    return advice.hints.moves.map((index) => moves[index]);
  }

  /** The words follow the board, which may be a move behind the game. */
  private update(): void {
    const { match, words, board } = this;
    if (!board.shown) return;
    const { line } = board.shown;
    const { state, mover } = lastTurn(line);
    const isOver = line.finished && !board.isMoving;
    this.updateWords(line, isOver);
    this.updateCaptions(line);
    this.updateControls(isOver);
    setAttributes(board.svg, {
      "aria-label": line.game.describePosition?.(state, words) ?? match.start.title,
      "aria-busy": String(board.isMoving),
    });
    setAttributes(this.frame, { "data-winner": (isOver && !match.start.goal && line.outcome) || "" });
    PLAYERS.forEach((player, index) => {
      const isReader = match.isAlone && player === match.reader;
      setText(this.players[index], isReader ? this.nameOfReader(player) : words.label(player));
      this.players[index].classList.toggle("moving", line.finished ? line.winner === player : mover === player);
    });
    board.mark(this.pointedOut());
  }

  private updateWords(line: Playthrough, isOver: boolean): void {
    const { match, words } = this;
    const { start } = match;
    const spaced = (text: string): string => text && `${text} `;
    const isNamed = this.labels === true || String(this.labels).includes("{name}") || start.ownGame;
    const isCurrent = line === match.line && line.finished === isOver;
    const isRefuted = !isOver && !start.goal && match.shownFrom !== undefined;
    setText(this.result, spaced(isOver ? resultOf(match, words) : ""));
    setText(this.lastMove, spaced(lastMoveIn(match, line, words)));
    // A screen reader hears each move. It is written only where the board has labels to name it by.
    this.lastMove.classList.toggle("unseen", !isNamed || isOver || isRefuted);
    setText(this.standing, isRefuted ? words.say("play.refuted") : isCurrent ? standingOf(match, words) : "");
    const help =
      gamePhrase(line.game, "help", words) ?? words.say(this.board.shown?.board.pointer?.help ?? "play.help.list");
    setText(this.help, match.isReadersTurn && match.undoPoint === undefined ? help : "");
    this.afterword.hidden = !isOver;
  }

  private updateCaptions(line: Playthrough): void {
    const { start } = this.match;
    const played = line.moves.length;
    const filled = (caption: Start["caption"]): string => {
      try {
        return readable(captionAt({ caption }, line, played, this.words), this.data);
      } catch (error) {
        return messageOf(error);
      }
    };
    const { say = [], verdicts = [] } = this.beatAt(line) ?? {};
    const captions = say.length > 0 ? say : [start.captions?.[played] ?? start.caption];
    const tags = verdicts.map((verdict) => element("strong", {}, `${verdict}\n`));
    this.caption.replaceChildren(...tags, captions.map(filled).join("\n"));
    setText(this.remark, filled(start.remark));
    if (start.heading && this.heading.tagName === "P") setText(this.heading, filled(start.heading));
    // A caption that comes and goes keeps its room, so that the buttons stay where they are.
    this.caption.classList.toggle(
      "changing",
      Boolean(start.captions ?? start.beats ?? start.functions?.caption !== undefined),
    );
  }

  private updateControls(isOver: boolean): void {
    const { match, words, buttons } = this;
    const { start, advice } = match;
    buttons.undo.ariaDisabled = buttons.restart.ariaDisabled = String(match.undoPoint === undefined);
    // A finished game needs no hints, so the way back takes their place.
    buttons.retry.hidden = match.mistake === undefined || !isOver;
    buttons.hints.hidden = !match.maySolve || !buttons.retry.hidden;
    buttons.hints.ariaPressed = String(match.wantsHints);
    buttons.answer.hidden = !start.answer;
    if (!match.maySolve) this.opponents.querySelector("[value=best]")?.remove();
    this.opponents.value = match.opponentKind;
    this.opponents.hidden = start.goal !== undefined || Boolean(start.isFixed);
    this.sides.value = match.reader;
    this.sides.hidden = start.puzzle || start.isFixed || !match.isAlone;
    const hint = words.say(advice.hints?.leader === "draw" ? "play.hints.draws" : "play.hints.wins");
    const isOpen = match.isReadersTurn && !this.board.isMoving;
    this.list.show(isOpen ? match.line : undefined, advice.hints?.moves ?? [], hint);
  }

  /** The record is a scene, so it also takes the drawing, the players' names and the language. */
  private save(): void {
    const { players, language } = this.words.data;
    const { line } = this.match;
    const drawing = this.playable?.drawing?.(line);
    const drawn = drawing && { ...drawing, version: 2 };
    const record = { ...recordOf(line), ...drawn, players, ...(language !== "en" && { language }) };
    const href = `data:application/json,${encodeURIComponent(`${JSON.stringify(record, null, 2)}\n`)}`;
    element("a", { href, download: `${record.game}-game.json` }).click();
  }
}

/** A fault in the opponent's reply is shown on the page, so nobody need wait for it. */
function quietly(work: unknown): void {
  Promise.resolve(work).catch(() => {});
}
