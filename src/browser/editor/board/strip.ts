// A talk's shots as small pictures. Each leads to its place in the player, and to its text.
import { colorDeclarations } from "../../../formats/page/palette.js";
import type { ReelData } from "../../../formats/page/reel-data.js";
import { element } from "../../dom.js";
import { SvgRenderer } from "../../svg-renderer.js";
import type { LiveReel } from "../live-reel.js";
import { addStyles, button } from "../look.js";
import type { ScenePicture } from "../stage.js";
import type { SceneText } from "../text/scene-text.js";

/** In milliseconds. The small pictures wait for a pause in the typing, so that the large one never waits for them. */
const PAUSE = 300;

export class Strip {
  readonly element = element("nav", { class: "shots", "aria-label": "Shots", hidden: "" });
  private data: ReelData | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly player: LiveReel,
    private readonly text: SceneText,
  ) {
    player.addEventListener("step", () => this.markCurrent());
    text.onShot(() => text.shot !== undefined && text.shot !== this.current && this.turnTo(text.shot));
  }

  private get current(): number | undefined {
    return this.data?.timeline.steps[this.player.step]?.shot;
  }

  show({ data }: ScenePicture): void {
    const { shots } = data.timeline;
    const { children } = this.element;
    this.data = data;
    this.element.hidden = shots.length < 2;
    // Buttons are kept, as one may have the focus.
    while (children.length > shots.length) children[shots.length].remove();
    while (children.length < shots.length) this.element.append(this.shotButton(children.length));
    for (const [index, { title }] of shots.entries()) {
      children[index].children[1].textContent = title || `Shot ${index + 1}`;
      children[index].setAttribute("title", title);
    }
    this.markCurrent();
    clearTimeout(this.timer);
    if (shots.length > 1) this.timer = setTimeout(() => this.draw(data), PAUSE);
  }

  private shotButton(shot: number): HTMLElement {
    const open = (): void => {
      this.turnTo(shot);
      this.text.reveal(["shots", shot]);
    };
    return button({ class: "quiet" }, open, element("span", { class: "small" }), element("span"));
  }

  private turnTo(shot: number): void {
    const step = this.data?.timeline.shots[shot]?.step;
    if (step !== undefined) this.player.step = step;
  }

  /** Each shot as it ends. */
  private draw({ timeline, colors, fonts }: ReelData): void {
    const renderer = new SvgRenderer(timeline);
    for (const [shot, { children }] of [...this.element.children].entries()) {
      renderer.show((timeline.shots[shot + 1]?.step ?? timeline.steps.length) - 1);
      const svg = renderer.svg.cloneNode(true) as SVGElement;
      svg.style.cssText = colorDeclarations(colors);
      svg.style.fontFamily = fonts.families;
      children[0].replaceChildren(svg);
    }
  }

  private markCurrent(): void {
    const { element: strip, current } = this;
    for (const [shot, own] of [...strip.querySelectorAll("button")].entries()) {
      if (own.ariaCurrent === `${shot === current}`) continue;
      own.ariaCurrent = `${shot === current}`;
      // `scrollIntoView` would scroll the page too.
      if (shot === current) strip.scrollLeft = own.offsetLeft - (strip.clientWidth - own.offsetWidth) / 2;
    }
  }
}

addStyles(`
.shots{position:relative;display:flex;flex:none;gap:2px;overflow-x:auto;scrollbar-width:thin}
.shots button{display:grid;flex:none;justify-content:stretch;gap:3px;width:124px;padding:5px;font-size:12px;text-align:left;
  outline-offset:-2px}
.shots span{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}
.shots .small{height:min(86px,112px / var(--aspect));border:1px solid var(--line);border-radius:4px}
.shots [aria-current=true] .small{border-color:var(--accent)}
.shots svg{display:block;width:100%;height:100%;background:var(--_background);white-space:pre}
`);
