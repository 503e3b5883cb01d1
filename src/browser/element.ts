import { type ReelData, readReel } from "../formats/page/reel-data.js";
import { STYLES } from "../formats/page/styles.js";
import { prefersReducedMotion } from "./animator.js";
import { onKey } from "./controls.js";
import { DataElement } from "./data-element.js";
import { element, styleSheet } from "./dom.js";
import { PlayerView } from "./view.js";

const SHARED_STYLES = styleSheet(STYLES);

/** `<game-reel>`. */
export class GameReel extends DataElement {
  static observedAttributes = ["src", "loop", "speed"];

  protected readonly ending = ".reel.json";
  private readonly observer = new IntersectionObserver((entries) => {
    this.visible = entries[entries.length - 1].isIntersecting;
    this.view?.sync();
  });
  protected view: PlayerView | undefined;
  visible = true;

  /** A player with the attribute `page-keys` is all that its page holds, so it need not be clicked first. */
  private readonly onPageKey = (event: KeyboardEvent): void => {
    if (this.view && event.target === document.body && this.hasAttribute("page-keys")) onKey(event, this.view);
  };

  constructor() {
    super(SHARED_STYLES);
    this.addEventListener("keydown", (event) => this.view && onKey(event, this.view));
  }

  connectedCallback(): void {
    this.observer.observe(this);
    document.addEventListener("keydown", this.onPageKey);
    this.attachFonts(true);
    if (this.loads === 0) void this.load();
  }

  disconnectedCallback(): void {
    this.observer.disconnect();
    document.removeEventListener("keydown", this.onPageKey);
    this.attachFonts(false);
    this.view?.animator.hold(true);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (name !== "src") this.view?.sync();
    else if (this.loads > 0 && before !== after) void this.load();
  }

  /** Whether it shows the author's layout whole, however small. */
  keepsLayout(): boolean {
    return false;
  }

  /** The step that shows: 0 is the opening position, and in a single game k is move k. */
  get step(): number {
    return this.view?.animator.head.step ?? 0;
  }

  set step(step: number) {
    this.view?.act((head) => head.jump(step));
  }

  get paused(): boolean {
    return !this.view?.animator.head.playing;
  }

  play(): void {
    this.view?.act((head) => head.play());
  }

  pause(): void {
    this.view?.pause();
  }

  next(): void {
    this.view?.step(1);
  }

  previous(): void {
    this.view?.step(-1);
  }

  protected read(text: string): void {
    this.show(readReel(text));
  }

  protected fail(): void {
    this.replaceView(undefined);
  }

  protected show(data: ReelData): void {
    const view = new PlayerView(this, data);
    const focused = this.root.activeElement;
    // It inherits the page's text colour, so its transition tells when the page changes its theme.
    const probe = element("div", { class: "probe" });
    probe.ontransitionend = () => view.fit();
    this.replaceView(view, view.frame, probe);
    view.fit();
    if (focused) view.picture.focus({ preventScroll: true });
    const start = this.getAttribute("start");
    view.animator.act((head) => {
      head.jump(start === "end" ? head.last : Number(start));
      if (this.hasAttribute("autoplay") && !prefersReducedMotion() && head.last > 0) head.play();
    });
    this.view?.sync();
  }

  private replaceView(view: PlayerView | undefined, ...children: Node[]): void {
    this.attachFonts(false);
    this.view?.animator.stop();
    this.view = view;
    this.attachFonts(this.isConnected);
    this.root.adoptedStyleSheets = view ? [SHARED_STYLES, view.styles] : [SHARED_STYLES];
    this.root.replaceChildren(...children);
  }

  private attachFonts(attached: boolean): void {
    const others = document.adoptedStyleSheets.filter((sheet) => sheet !== this.view?.fonts);
    if (this.view) document.adoptedStyleSheets = attached ? [...others, this.view.fonts] : others;
  }
}
