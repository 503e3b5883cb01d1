// The tools under the picture, with which the board writes the scene.
import { messageOf } from "../../../base/errors.js";
import { element, setText } from "../../dom.js";
import type { Engine } from "../engine.js";
import type { LiveReel } from "../live-reel.js";
import { addStyles, button } from "../look.js";
import type { ScenePicture } from "../stage.js";
import type { SceneText } from "../text/scene-text.js";
import type { Boards, Overlay, Tool } from "./overlay.js";
import type { PanelGesture } from "./pointers.js";
import type { Panel, Position } from "./requests.js";
import { STALE, Writer } from "./writer.js";

const TOOLS: [Tool | undefined, string][] = [
  [undefined, "Watch"],
  ["play", "Play moves"],
  ["drag", "Drag"],
  ["highlight", "Highlight"],
];
const HELP = {
  watch: "Choose a tool to play your own moves on the board, drag its nodes or highlight things.",
  playing: "Pause, or tap the picture, to edit a step.",
  working: "Working that out…",
  drag: "Drag a node. The others stay where they are.",
  highlight: "Tap a thing to highlight it at this step, and again to take that off.",
};
/** In milliseconds: how long the picture may be behind the text before the tools say so. */
const PATIENCE = 800;

/** What the worker has told of one step of one text. */
interface StepFacts {
  /** As the writer had it. */
  signal: AbortSignal;
  source: string;
  step: number;
  kind: string;
  panels: Panel[];
  boards?: Boards;
}

export class Tools {
  readonly element: HTMLElement;
  private readonly writer: Writer;
  private readonly buttons = TOOLS.map(([tool, name]) => button({}, () => this.choose(tool), name));
  private readonly panelMenu = element("select", { "aria-label": "Panel", hidden: "" });
  private readonly caption = element("input", { type: "text", "aria-label": "Caption", "data-writes-scene": "" });
  private readonly hint = element("p", { class: "hint", role: "status" });
  private readonly restart = button({ hidden: "" }, () => (this.player.step = this.shotStart), "Go to the start");
  private shots: readonly { step: number }[] = [];
  private tool: Tool | undefined;
  private overlay: Overlay | undefined;
  private known: StepFacts | undefined;
  private isAsking = false;
  private isOutdated = false;
  /** Why the last gesture wrote nothing. */
  private fault = "";
  private isBehind = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The move that was played by hand, until the picture has it. */
  private arrival: { source: string; step: number; isDrawn: boolean } | undefined;
  /** The step whose caption is being typed. */
  private typedAt: { step: number; panel: number; signal: AbortSignal } | undefined;

  constructor(
    private readonly player: LiveReel,
    private readonly text: SceneText,
    private readonly engine: Engine,
  ) {
    this.writer = new Writer(text, engine);
    const choice = element("div", { class: "choice", role: "group", "aria-label": "Tool" }, ...this.buttons);
    const row = element("div", { class: "row" }, choice, this.restart, this.panelMenu, this.caption);
    this.element = element("div", { class: "tools" }, row, this.hint);
    for (const name of ["step", "play", "pause"]) player.addEventListener(name, () => this.follow());
    this.panelMenu.addEventListener("change", () => this.render());
    this.caption.addEventListener("focus", () => this.rest());
    this.caption.addEventListener("input", () => this.writeCaption());
    text.onChange((cause) => {
      if (cause === "load") void this.choose(undefined);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.setBehind(!this.writer.isCurrent), PATIENCE);
    });
    this.render();
  }

  show({ data, source }: ScenePicture): void {
    const { arrival } = this;
    this.shots = data.timeline.shots;
    this.writer.source = source;
    this.arrival = undefined;
    if (arrival && arrival.source === source) this.arrive(arrival);
    this.setBehind(this.isBehind && !this.writer.isCurrent);
    this.follow();
  }

  private get panel(): number {
    return Math.max(0, this.panelMenu.selectedIndex);
  }

  private get shotStart(): number {
    return this.shots.findLast(({ step }) => step <= this.player.step)?.step ?? 0;
  }

  /** Whether a gesture now would be about the step that shows, and about the text as it stands. */
  private get isOpen(): boolean {
    const { known, writer, player, tool } = this;
    if (!known?.boards || known.boards.tool !== tool || known.step !== player.step || !player.paused) return false;
    if (tool === "highlight") return writer.canMark && known.signal === writer.signal;
    return writer.isCurrent && known.source === writer.source;
  }

  private async choose(tool: Tool | undefined): Promise<void> {
    this.tool = tool;
    this.fault = "";
    this.render();
    if (tool) {
      this.rest();
      const { Overlay } = await import("./overlay.js");
      this.overlay ??= new Overlay({
        rest: () => this.rest(),
        isOpen: () => this.isOpen,
        onGesture: (made) => void this.make(made),
        onFault: (reason) => this.refuse(reason),
      });
      this.element.append(this.overlay.lists);
    }
    this.player.setLayers(this.tool && this.overlay ? this.overlay.layers : []);
    this.follow();
  }

  /** Setting the step pauses the player, and ends a move that is under way. */
  private rest(): void {
    const { step } = this.player;
    this.player.step = step;
  }

  private arrive({ step, isDrawn }: { step: number; isDrawn: boolean }): void {
    if (isDrawn) this.player.step = step;
    else this.player.arriveAt(step);
  }

  /** Asks about the step that shows. One question is open at a time, as a slider passes many steps. */
  private follow(): void {
    this.isOutdated = true;
    this.element.ariaBusy = "true";
    if (this.known?.step !== this.player.step) this.fault = "";
    if (this.isAsking) return;
    this.isAsking = true;
    // A new picture changes the step more than once.
    setTimeout(async () => {
      this.isOutdated = false;
      // A fault here is one of the text, which the page tells.
      await this.ask().catch(() => {});
      this.isAsking = false;
      if (this.isOutdated) return this.follow();
      this.render();
      this.element.ariaBusy = "false";
    });
  }

  private async ask(): Promise<void> {
    const { source, signal, isCurrent } = this.writer;
    const { step, paused } = this.player;
    const tool = paused ? this.tool : undefined;
    if (source === undefined || !isCurrent) return;
    const question = { text: source, step, withPositions: tool !== undefined };
    const { kind, panels } = await this.engine.ask("panelsAt", question, { signal });
    const positions = panels.map(({ position }) => position as Position);
    const boards =
      tool && panels.length > 0 ? await (await import("./overlay.js")).boardsFor(tool, positions) : undefined;
    this.known = { source, signal, step, kind, panels, boards };
  }

  private async make(made: PanelGesture): Promise<void> {
    const { panel, gesture } = made;
    this.fault = "";
    this.panelMenu.selectedIndex = panel;
    this.overlay?.echo(made);
    const patience = setTimeout(() => setText(this.hint, HELP.working), PATIENCE);
    try {
      const step = await this.writer.write({ step: this.player.step, panel, gesture });
      const isDrawn = "play" in gesture && gesture.play.stroke !== undefined;
      if (!this.writer.isCurrent && step !== undefined) this.arrival = { source: this.text.text, step, isDrawn };
      if (!this.writer.isCurrent) return;
      if (step !== undefined) this.arrive({ step, isDrawn: false });
      this.render();
    } catch (error) {
      this.refuse(messageOf(error));
      this.overlay?.mark([]);
    } finally {
      clearTimeout(patience);
    }
  }

  private writeCaption(): void {
    const { value } = this.caption;
    const { step } = this.player;
    const { panel } = this;
    if (!this.isTypedHere) this.typedAt = { step, panel, signal: this.writer.signal };
    const group = this.typedAt;
    const isLatest = (): boolean => this.typedAt !== group || this.caption.value === value;
    this.writer.write({ step, panel, gesture: { caption: value } }, group, isLatest).then(
      () => isLatest() && this.refuse(""),
      (error) => this.refuse(messageOf(error)),
    );
  }

  private get isTypedHere(): boolean {
    const { typedAt } = this;
    return typedAt?.step === this.player.step && typedAt.panel === this.panel && !typedAt.signal.aborted;
  }

  private refuse(reason: string): void {
    this.fault = reason;
    this.renderHint();
  }

  private setBehind(isBehind: boolean): void {
    this.isBehind = isBehind;
    this.renderHint();
  }

  private render(): void {
    const { known, tool, panelMenu, caption, overlay } = this;
    const panels = known?.panels ?? [];
    for (const [index, own] of this.buttons.entries()) own.ariaPressed = `${TOOLS[index][0] === tool}`;
    if (panelMenu.length !== panels.length)
      panelMenu.replaceChildren(...panels.map((_, panel) => new Option(`Panel ${panel + 1}`)));
    panelMenu.hidden = panels.length < 2;
    const { own = "", usual = "" } = panels[this.panel]?.caption ?? {};
    if (!this.isTypedHere) {
      this.typedAt = undefined;
      caption.value = own;
    }
    caption.placeholder = usual || "Caption for this step";
    caption.disabled = panels.length === 0;
    if (overlay) {
      overlay.lists.hidden = !tool || panels.length === 0;
      overlay.show(this.isOpen ? known?.boards : undefined, this.panel);
    }
    const isOver = this.isOpen && known?.boards?.games[this.panel]?.line.finished;
    this.restart.hidden = !isOver || this.player.step === this.shotStart;
    this.renderHint();
  }

  private renderHint(): void {
    this.caption.readOnly = this.isBehind && !this.writer.canMark;
    this.hint.classList.toggle("wrong", this.fault !== "");
    setText(this.hint, this.fault || this.help());
  }

  private help(): string {
    const { known, tool, overlay } = this;
    if (this.isBehind) return STALE;
    if (known?.panels.length === 0)
      return `This shot is a ${known.kind}, which is edited in the text and not on the board.`;
    if (!tool) return HELP.watch;
    if (!this.player.paused) return HELP.playing;
    if (tool !== "play") return HELP[tool];
    return overlay && this.isOpen ? overlay.help : (this.hint.textContent ?? "");
  }
}

addStyles(`
.tools{display:grid;flex:none;grid-template-columns:minmax(0,1fr);gap:6px}
.tools input{flex:1 1 220px;min-width:0}
.tools input:disabled{opacity:.45}
.choice{display:flex;flex:0 1 auto}
.choice button{flex:auto;margin-left:-1px;border-radius:0;white-space:nowrap}
.choice :first-child{margin:0;border-radius:var(--radius) 0 0 var(--radius)}
.choice :last-child{border-radius:0 var(--radius) var(--radius) 0}
.choice :focus-visible{z-index:1}
.tools .hint{min-height:1.45em}
.tools .hint.wrong{color:var(--wrong)}
.lists summary{width:fit-content;color:var(--muted);font-size:13px;cursor:pointer}
.lists .moves{display:flex;flex-wrap:wrap;align-content:start;gap:4px;height:92px;overflow:auto;padding:4px 3px}
.lists button{font-size:13px}
@media (pointer:coarse){.lists summary{padding:10px 0}}
@media (max-width:560px){
  .choice{flex:1 0 100%}
  .choice button{padding:0 6px}
  .tools .hint{min-height:2.9em}
}
`);
