// The short form: what most people change. It shows what the text says, and edits the text.
import { isTable } from "../../../base/values.js";
import { gameTitle } from "../../../document/prose.js";
import { GAMES } from "../../../games/registry.js";
import { LANGUAGES, wordsFor } from "../../../locales/index.js";
import { textList, tryValue } from "../../../scene/fields/value-types.js";
import { kindsWith } from "../../../scene/shot-kinds.js";
import { element, setAttributes } from "../../dom.js";
import type { Engine } from "../engine.js";
import { addStyles, button } from "../look.js";
import { complain, say } from "../notices.js";
import {
  type Change,
  checkedFields,
  type Scope,
  scopeIn,
  type Trial,
  withGame,
  withNextSeed,
  withSize,
  withStrategy,
} from "./changes.js";
import {
  type Choice,
  choicesOf,
  ENGLISH,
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
import { type Edit, entriesOf } from "./edits.js";
import type { SceneText } from "./scene-text.js";

/** A trial that takes longer counts as one that fails. */
const TRIAL_MS = 8000;
const SIDES = ["first", "second"] as const;

const GAME_CHOICES = GAMES.map((game) => ({ label: gameTitle(game, ENGLISH), value: game.name }));
const LANGUAGE_CHOICES = LANGUAGES.map((value) => {
  const name = new Intl.DisplayNames(value, { type: "language" }).of(value) ?? value;
  return { label: name[0].toUpperCase() + name.slice(1), value };
});

export function sceneForm(text: SceneText, engine: Pick<Engine, "ask">): HTMLElement {
  return new SceneForm(text, engine).element;
}

class SceneForm {
  readonly element: HTMLFieldSetElement;
  private scope = scopeIn({});
  /** The change that is being tried. */
  private trying?: AbortController;

  private readonly shot = new Menu<number | undefined>("Part of the talk", (shot) => this.chooseShot(shot));
  private readonly game = new Menu<string>("Game", (name) => {
    const game = GAMES.find((one) => one.name === name);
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
  private readonly players = ["First player", "Second player"].map(
    (label) => new TextBox(label, (_, group) => this.namePlayers(group)),
  );
  private readonly theme = new Menu<string>("Colours", (theme) =>
    this.edit({ set: isTable(this.text.valueAt(["theme"])) ? ["theme", "base"] : ["theme"], to: theme }),
  );
  private readonly language = new Menu<string>("Language", (to) => this.edit({ set: ["language"], to }));
  private readonly preset = new Menu<string | undefined>("Made for", (preset) => this.choosePreset(preset));
  private readonly hint = element("p", { class: "hint wide" });

  constructor(
    private readonly text: SceneText,
    private readonly engine: Pick<Engine, "ask">,
  ) {
    const { shot, game, size, strategy, another, title, players, theme, language, preset, hint } = this;
    const [top, middle, bottom] = [
      [shot, game, size, strategy],
      [title, ...players],
      [theme, language, preset],
    ].map((controls) => controls.map((control) => control.element));
    this.element = element(
      "fieldset",
      { class: "fields scene-form", "aria-label": "The scene's settings", "data-writes-scene": "" },
      ...top,
      another,
      ...middle,
      element("div", { class: "wide three" }, ...bottom),
      hint,
    );
    for (const wide of [shot, title]) wide.element.classList.add("wide");
    text.onChange(() => {
      this.trying?.abort();
      this.show();
    });
    text.onShot(() => this.show());
    this.show();
  }

  private show(): void {
    const { text } = this;
    const { fault } = text;
    this.element.disabled = fault !== undefined;
    this.hint.textContent = fault ? "These wait until the problem in the text is mended." : "";
    if (fault) return;
    const data = text.valueAt([]);
    const shots = entriesOf(text.valueAt(["shots"])).map((_, index) => ({
      label: `${index + 1}. ${text.valueAt(["shots", index, "title"]) ?? "No title"}`,
      value: index,
    }));
    this.scope = scopeIn(data, text.shot);
    const isWholeTalk = shots.length > 0 && text.shot === undefined;
    this.shot.element.hidden = shots.length === 0;
    this.shot.show([{ label: "The whole talk", value: undefined }, ...shots], text.shot);
    if (isWholeTalk) this.hint.textContent = "Choose a part of the talk to change its game.";
    this.showGame(this.scope, isWholeTalk);
    this.showWords();
    this.showLook(checkedFields(data));
  }

  private showGame({ game, part, kind, path }: Scope, isWholeTalk: boolean): void {
    const has = (trait: "position" | "numbers" | "play"): boolean => !isWholeTalk && kindsWith(trait).includes(kind);
    const panels = entriesOf(this.text.valueAt([...path, "panels"]));
    const isInPanels = (name: string): boolean =>
      panels.length > 0 &&
      panels.every((_, index) => this.text.valueAt([...path, "panels", index, name]) !== undefined);
    const hasGame = has("position") && !isInPanels("game");
    const hasSize = hasGame && !has("numbers") && !["n", "position", "graph"].some(isInPanels);
    const isPlayed = hasGame && has("play") && !isInPanels("strategy");
    this.game.element.hidden = !hasGame;
    this.size.element.hidden = !game || !hasSize;
    this.strategy.element.hidden = !game || !isPlayed;
    this.another.hidden = !game || !(isPlayed || (hasGame && kind === "puzzle"));
    this.game.show(GAME_CHOICES, game?.name ?? "", "Choose a game");
    if (!game) return;

    const size = sizeOf(game, part, kind);
    this.size.show(sizeChoices(game, kind, part), size, sizeLabel(game, size));
    const isTyped = (part.moves ?? part.curves ?? part.story) !== undefined || isInPanels("moves");
    const choices: Choice<Strategies | undefined>[] = strategyChoices(game, part).map(({ label, value }) => ({
      label: isTyped ? `My moves, then ${label[0].toLowerCase()}${label.slice(1)}` : label,
      value,
    }));
    // A shot cannot do without a strategy that it inherits.
    const inherits = path.length > 0 && this.text.valueAt(["strategy"]) !== undefined;
    if (isTyped && !inherits) choices.unshift({ label: "Only my moves", value: undefined });
    const strategy = part.strategy ?? (isTyped ? undefined : "random");
    if (part.goal) this.strategy.show(choices, {}, "To reach my goal");
    else this.strategy.show(choices, strategy, "As the text says");
    this.another.disabled = isTyped && !part.strategy && !part.goal;
  }

  private showWords(): void {
    const title = this.text.valueAt([...this.scope.path, "title"]);
    this.title.show(typeof title === "object" ? "" : String(title ?? ""), title === "" ? "None" : "Automatic");
    const names = tryValue(textList(2), this.text.valueAt(this.playersPath()));
    for (const [index, usual] of this.usualNames().entries()) {
      this.players[index].show(names?.[index] === usual ? "" : (names?.[index] ?? ""), "A name");
    }
  }

  private showLook({ theme, language = "en", preset }: Record<string, unknown>): void {
    this.theme.show(choicesOf(THEME_LABELS), isTable(theme) ? "" : String(theme ?? "light"), "Your own");
    this.language.show(LANGUAGE_CHOICES, String(language), String(language));
    const size = this.text.valueAt(["size"]);
    const anywhere = {
      label: size && !preset ? String(size).replace(/ ?[x,] ?/, " × ") : "Anywhere",
      value: undefined,
    };
    this.preset.show([anywhere, ...choicesOf(PRESET_LABELS)], preset as string | undefined);
  }

  /** A shot that names no players of its own has the talk's. */
  private playersPath(): Scope["path"] {
    const own = [...this.scope.path, "players"];
    return this.text.valueAt(own) === undefined ? ["players"] : own;
  }

  private usualNames(): string[] {
    const language = LANGUAGES.find((code) => String(this.text.valueAt(["language"])).startsWith(code));
    return SIDES.map((side) => wordsFor([], { language }).say(`player.${side}.label`));
  }

  private namePlayers(group: unknown): void {
    const path = this.playersPath();
    const typed = this.players.map(({ value }) => value);
    const names = this.usualNames().map((usual, index) => typed[index] || usual);
    const asList = Array.isArray(this.text.valueAt(path)) || names.some((name) => /[,"$]/.test(name));
    const written = asList ? names : names.join(", ");
    this.edit({ set: path, to: typed.some(Boolean) ? written : undefined }, group);
  }

  private chooseShot(shot: number | undefined): void {
    this.text.reveal(shot === undefined ? [] : ["shots", shot]);
  }

  /** A size in the text would overrule the destination's. */
  private choosePreset(preset: string | undefined): void {
    const size = preset && this.text.valueAt(["size"]);
    const edits: Edit[] = [{ set: ["preset"], to: preset }, ...(size ? [{ remove: ["size"] }] : [])];
    this.apply({ edits, notes: size ? [`The destination's size replaces your ${size}.`] : [] });
  }

  private async change(find: (scope: Scope, trial: Trial) => Promise<Change>): Promise<void> {
    this.trying?.abort();
    const trying = new AbortController();
    this.trying = trying;
    setAttributes(this.element, { "aria-busy": "true" });
    try {
      const change = await find(this.scope, (scene) => this.trial(scene, trying.signal));
      if (!trying.signal.aborted) this.apply(change);
    } catch (error) {
      if (!trying.signal.aborted) this.refuse(error);
    } finally {
      if (this.trying === trying) this.element.removeAttribute("aria-busy");
    }
  }

  private async trial(scene: unknown, stop: AbortSignal): Promise<string | undefined> {
    const timeout = AbortSignal.timeout(TRIAL_MS);
    try {
      const signal = AbortSignal.any([stop, timeout]);
      return (await this.engine.ask("show", JSON.stringify(scene), { signal })).problem?.message;
    } catch (error) {
      if (stop.aborted || !timeout.aborted) throw error;
      return "it takes too long.";
    }
  }

  private apply({ edits, notes }: Change): void {
    if (!this.edit(edits) || notes.length === 0) return;
    const undo = button({}, () => this.text.undo(), "Undo");
    say(notes.join(" "), undo);
    // After another change, this button would undo that one.
    const stop = this.text.onChange(() => {
      stop();
      undo.closest(".notice")?.remove();
    });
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
.scene-form{flex:none;min-width:0;margin:0;padding:0;border:0}
.scene-form .three{display:grid;grid-template-columns:1fr 1fr 1.25fr;gap:8px}
.scene-form>button{padding:0 6px;font-size:14px;line-height:1.1}
.scene-form select{padding:0 2px 0 6px;text-overflow:ellipsis}
.scene-form:disabled .field{opacity:.55}
.scene-form[aria-busy],.scene-form[aria-busy] *{cursor:progress}
.scene-form .hint:empty{display:none}
`);
