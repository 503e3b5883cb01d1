// The short form: what most people change. It shows what the text says, and edits the text.
import { InputError } from "../../../base/errors.js";
import { isTable } from "../../../base/values.js";
import { gameTitle } from "../../../document/prose.js";
import type { Game } from "../../../game/game.js";
import { GAMES } from "../../../games/registry.js";
import { LANGUAGES, wordsFor } from "../../../locales/index.js";
import { textList, tryValue } from "../../../scene/fields/value-types.js";
import { kindsWith } from "../../../scene/shot-kinds.js";
import { element } from "../../dom.js";
import type { DroppedFiles } from "../../host.js";
import type { Engine } from "../engine.js";
import { ENGLISH, gameNamed } from "../games.js";
import { addStyles, button } from "../look.js";
import { complain, say, showNotice } from "../notices.js";
import {
  type Change,
  checkedFields,
  type Scope,
  scopeIn,
  type Trial,
  trialBy,
  withGame,
  withNextSeed,
  withSize,
  withStrategy,
} from "./changes.js";
import {
  type Choice,
  choicesOf,
  PRESET_LABELS,
  type Size,
  type Strategies,
  sizeChoices,
  sizeLabel,
  sizeOf,
  strategyChoices,
  THEME_LABELS,
} from "./choices.js";
import { Menu, TextBox } from "./controls.js";
import { type Edit, entriesOf, type Path, valueIn } from "./edits.js";
import type { SceneText } from "./scene-text.js";

/** In milliseconds. A change that takes longer to try is told of, and can be cancelled. */
const PATIENCE = 1000;
const SIDES = ["first", "second"] as const;

const GAME_CHOICES = GAMES.map((game) => ({ label: gameTitle(game, ENGLISH), value: game.name }));
const LANGUAGE_CHOICES = LANGUAGES.map((value) => {
  const name = new Intl.DisplayNames(value, { type: "language" }).of(value) ?? value;
  return { label: name[0].toUpperCase() + name.slice(1), value };
});

/** What the form needs of its page, to try a change before it makes it. */
export interface FormHost {
  engine: Pick<Engine, "show">;
  files: Promise<DroppedFiles>;
  refresh(): unknown;
}

export function sceneForm(text: SceneText, host: FormHost): HTMLElement {
  return new SceneForm(text, host).element;
}

class SceneForm {
  readonly element: HTMLElement;
  private scope = scopeIn({});
  /** The change that is being tried. */
  private trying?: AbortController;

  private readonly shot = new Menu<number | undefined>("Part of the talk", (shot) => this.chooseShot(shot));
  private readonly game = new Menu<string>("Game", (name) => {
    const game = gameNamed(name);
    if (game) this.change((scope, trial) => withGame(scope, game, trial));
  });
  private readonly size = new Menu<Size>("Size", (size) => this.change((scope, trial) => withSize(scope, size, trial)));
  private readonly strategy = new Menu<Strategies | undefined>("How it is played", (strategy) =>
    this.change((scope, trial) => withStrategy(scope, strategy, trial)),
  );
  private readonly another = button({}, () => this.change(withNextSeed), "Another random game");
  private readonly title = new TextBox("Title", (title, group) =>
    this.edit({ set: [...this.scope.path, "title"], to: title || undefined }, group),
  );
  private readonly players = ["Player 1", "Player 2"].map(
    (label) => new TextBox(label, (_, group) => this.namePlayers(group)),
  );
  private readonly theme = new Menu<string>("Colours", (theme) =>
    this.edit({ set: isTable(this.written("theme")) ? ["theme", "base"] : ["theme"], to: theme }),
  );
  private readonly language = new Menu<string>("Language", (to) => this.edit({ set: ["language"], to }));
  private readonly preset = new Menu<string | undefined>("Made for", (preset) => this.choosePreset(preset));

  constructor(
    private readonly text: SceneText,
    private readonly host: FormHost,
  ) {
    const row = (name: string, ...controls: { element: HTMLElement }[]): HTMLElement =>
      element("div", { class: `wide ${name}` }, ...controls.map((control) => control.element));
    this.shot.element.classList.add("wide");
    this.element = element(
      "div",
      { class: "fields scene-form", role: "group", "aria-label": "The scene's settings", "data-writes-scene": "" },
      ...[this.shot, this.game, this.size, this.strategy].map((menu) => menu.element),
      this.another,
      row("words", this.title, ...this.players),
      row("look", this.theme, this.language, this.preset),
    );
    text.onChange((cause) => {
      this.trying?.abort();
      if (cause === "load") this.scope = scopeIn({});
      this.show();
    });
    text.onShot(() => this.show());
    this.show();
  }

  /** While a line is half typed, it goes on showing what the text last said. */
  private show(): void {
    const { text } = this;
    if (!text.fault) this.scope = scopeIn(text.valueAt([]), text.shot);
    const { data, shot } = this.scope;
    const shots = entriesOf(this.written("shots")).map((one, index) => ({
      label: `${index + 1}. ${valueIn(one, ["title"]) ?? "No title"}`,
      value: index,
    }));
    this.shot.element.hidden = shots.length === 0;
    this.shot.show([{ label: "The whole talk", value: undefined }, ...shots], shot);
    this.showGame(this.scope, shots.length > 0 && shot === undefined);
    this.showWords();
    this.showLook(checkedFields(data));
  }

  private written(...path: Path): unknown {
    return valueIn(this.scope.data, path);
  }

  /** A control that is of no use here keeps its room, so that the text beneath does not jump from shot to shot. */
  private showGame({ game, part, kind, path }: Scope, isWholeTalk: boolean): void {
    const panels = entriesOf(this.written(...path, "panels"));
    const isInPanels = (name: string): boolean =>
      panels.length > 0 && panels.every((panel) => valueIn(panel, [name]) !== undefined);
    const hasGame = !isWholeTalk && kindsWith("position").includes(kind);
    const idle = (...names: string[]): string =>
      isWholeTalk ? "Choose a part" : hasGame && names.some(isInPanels) ? "By board" : "–";
    const shared = hasGame && !isInPanels("game");
    if (shared) this.game.show(GAME_CHOICES, game?.name ?? "", "Choose a game");
    else this.game.disable(idle("game"));

    const sizeFields = ["n", "position", "graph"];
    if (game && shared && !kindsWith("numbers").includes(kind) && !sizeFields.some(isInPanels)) {
      const size = sizeOf(game, part, kind);
      this.size.show(sizeChoices(game, kind, part), size, sizeLabel(game, size));
    } else this.size.disable(idle(...sizeFields));

    if (game && shared && kindsWith("play").includes(kind) && !isInPanels("strategy")) {
      this.showStrategy(game, (part.moves ?? part.curves ?? part.story) !== undefined || isInPanels("moves"));
    } else {
      this.strategy.disable(idle("strategy"));
      this.another.disabled = !hasGame || kind !== "puzzle";
    }
  }

  private showStrategy(game: Game, isTyped: boolean): void {
    const { part, path } = this.scope;
    const choices: Choice<Strategies | undefined>[] = strategyChoices(game, part).map(({ label, value }) => ({
      label: isTyped ? `My moves, then ${label[0].toLowerCase()}${label.slice(1)}` : label,
      value,
    }));
    // A shot cannot do without a strategy that it inherits.
    const inherits = path.length > 0 && this.written("strategy") !== undefined;
    if (isTyped && !inherits) choices.unshift({ label: "Only my moves", value: undefined });
    const strategy = part.strategy ?? (isTyped ? undefined : "random");
    if (part.goal) this.strategy.show(choices, {}, "To reach my goal");
    else this.strategy.show(choices, strategy, "As the text says");
    this.another.disabled = isTyped && !part.strategy && !part.goal;
  }

  private showWords(): void {
    const title = this.written(...this.scope.path, "title");
    this.title.show(typeof title === "object" ? "" : String(title ?? ""), title === "" ? "None" : "Automatic");
    const names = tryValue(textList(2), this.written(...this.playersPath()));
    for (const [index, usual] of this.usualNames().entries()) {
      this.players[index].show(names?.[index] === usual ? "" : (names?.[index] ?? ""), "A name");
    }
  }

  private showLook({ theme, language = "en", preset }: Record<string, unknown>): void {
    this.theme.show(choicesOf(THEME_LABELS), isTable(theme) ? "" : String(theme ?? "light"), "Your own");
    this.language.show(LANGUAGE_CHOICES, String(language), String(language));
    const size = this.written("size");
    const anywhere = {
      label: size && !preset ? String(size).replace(/ ?[x,] ?/, " × ") : "Anywhere",
      value: undefined,
    };
    this.preset.show([anywhere, ...choicesOf(PRESET_LABELS)], preset as string | undefined);
  }

  /** A shot that names no players of its own has the talk's. */
  private playersPath(): Path {
    const own = [...this.scope.path, "players"];
    return this.written(...own) === undefined ? ["players"] : own;
  }

  private usualNames(): string[] {
    const language = LANGUAGES.find((code) => String(this.written("language")).startsWith(code));
    return SIDES.map((side) => wordsFor([], { language }).say(`player.${side}.label`));
  }

  private namePlayers(group: unknown): void {
    const path = this.playersPath();
    const typed = this.players.map(({ value }) => value);
    const names = this.usualNames().map((usual, index) => typed[index] || usual);
    const asList = Array.isArray(this.written(...path)) || names.some((name) => /[,"$]/.test(name));
    const written = asList ? names : names.join(", ");
    this.edit({ set: path, to: typed.some(Boolean) ? written : undefined }, group);
  }

  private chooseShot(shot: number | undefined): void {
    this.text.reveal(shot === undefined ? [] : ["shots", shot]);
  }

  /** A size in the text would overrule the destination's. */
  private choosePreset(preset: string | undefined): void {
    const size = preset && this.written("size");
    const edits: Edit[] = [{ set: ["preset"], to: preset }, ...(size ? [{ remove: ["size"] }] : [])];
    this.apply({ edits, notes: size ? [`The destination's size replaces your ${size}.`] : [] });
  }

  private async change(find: (scope: Scope, trial: Trial) => Promise<Change>): Promise<void> {
    this.trying?.abort();
    const trying = new AbortController();
    this.trying = trying;
    this.element.ariaBusy = "true";
    const cancel = (): void => {
      trying.abort();
      this.show();
      this.host.refresh();
    };
    let dismiss = (): void => clearTimeout(timer);
    const timer = setTimeout(() => {
      dismiss = showNotice({}, element("p", {}, "Trying that change…"), button({}, cancel, "Cancel"));
    }, PATIENCE);
    try {
      if (this.text.fault) throw new InputError(this.text.fault);
      const change = await find(this.scope, trialBy(this.host.engine, await this.host.files, trying.signal));
      if (!trying.signal.aborted) this.apply(change);
    } catch (error) {
      if (!trying.signal.aborted) this.refuse(error);
    } finally {
      dismiss();
      if (this.trying === trying) this.element.ariaBusy = "false";
      // A trial stops the drawing that was under way, and only a change starts another.
      if (!trying.signal.aborted) this.host.refresh();
    }
  }

  private apply({ edits, notes }: Change): void {
    if (!this.edit(edits) || notes.length === 0) return;
    const undo = button({}, () => this.text.undo(), "Undo");
    const dismiss = say(notes.join(" "), undo);
    // After another change, this button would undo that one.
    this.text.onNextChange(dismiss);
  }

  private edit(edits: Edit | Edit[], group?: unknown): boolean {
    try {
      this.text.edit(edits, group);
      this.show();
      return true;
    } catch (error) {
      this.refuse(error);
      return false;
    }
  }

  private refuse(error: unknown): void {
    complain(error);
    this.show();
  }
}

addStyles(`
.scene-form{gap:8px}
.scene-form>div{display:grid;gap:8px}
.scene-form .look{grid-template-columns:1fr 1fr 1.45fr}
.scene-form .words{grid-template-columns:2fr 1fr 1fr}
.scene-form>button{padding:0 6px;font-size:14px;line-height:1.1}
.scene-form select{padding:0 2px 0 6px;text-overflow:ellipsis}
.scene-form select:disabled{opacity:.45}
.scene-form[aria-busy=true],.scene-form[aria-busy=true] *{cursor:progress}
@media (max-width:860px){
  .scene-form .look{grid-template-columns:1fr 1.1fr 1.3fr}
  .scene-form .words{grid-template-columns:1fr 1fr}
  .scene-form .words>:first-child{grid-column:1/-1}
}
`);
