import type { RevealApi, RevealConfig } from "reveal.js";
import { readReel } from "../formats/page/reel-data.js";
import type { Timeline } from "../picture/timeline.js";
import { Animator, prefersReducedMotion } from "./animator.js";
import { element, styleSheet } from "./dom.js";
import { SvgRenderer } from "./svg-renderer.js";

/** A deck inside a finished page has none in which to keep its place. */
const HAS_ADDRESS = location.protocol !== "about:";

declare const Reveal: RevealApi;
declare const RevealNotes: NonNullable<RevealConfig["plugins"]>[number];

// The speaker's window tells of a key only by its code. With Shift, the left and right arrows stand for these two.
const END = 35;
const HOME = 36;
const SHIFTED_KEYS: Record<number, number> = { 37: HOME, 39: END };

const timeline = deckTimeline();
const slides = [...document.querySelectorAll<HTMLElement>("section[data-step]")];
const animator = new Animator(timeline, () => {
  const { head } = animator;
  const goal = Number(shown?.dataset.step);
  if (head.playing && head.cue >= goal) animator.act(() => head.jump(goal));
});
const stills = new SvgRenderer(timeline);
let shown: HTMLElement | undefined;

/** Without its data the deck cannot start, and the page says so. */
function deckTimeline(): Timeline {
  try {
    return readReel(document.getElementById("reel")?.textContent ?? "").timeline;
  } catch (error) {
    const problem = element("p", { role: "alert" }, "Cannot show this deck: its data is damaged. Render it again.");
    problem.style.margin = "2em";
    document.body.replaceChildren(problem);
    throw error;
  }
}

/** For the first and last slide, reveal.js goes only to their section. Gives whether it should handle the key. */
function leavesKey({ keyCode, shiftKey, target }: KeyboardEvent): boolean {
  const key = (shiftKey && SHIFTED_KEYS[keyCode]) || keyCode;
  if ((key !== HOME && key !== END) || target instanceof HTMLInputElement) return true;
  const { h, v = 0 } = Reveal.getIndices(slides.at(key === HOME ? 0 : -1));
  Reveal.slide(h, v);
  return false;
}

/** One animated SVG is moved to the current slide, so a move plays in either direction without a cut. */
function follow(): void {
  const slide = Reveal.getCurrentSlide();
  if (!slides.includes(slide)) return;
  const isNew = slide !== shown;
  shown = slide;
  const { step, from } = slide.dataset;
  slide.querySelector(":scope > svg")?.remove();
  slide.prepend(animator.renderer.svg);
  const moves = isNew && !Reveal.isOverview();
  if (moves && from !== undefined && !prefersReducedMotion()) {
    animator.act((head) => {
      head.jump(Number(from));
      head.play();
    });
  } else if (moves && Math.abs(Number(step) - animator.head.step) === 1) animator.go(Number(step));
  else if (isNew || Reveal.isOverview()) animator.act((head) => head.jump(Number(step)));
  if (Reveal.isOverview()) drawStills(slides.filter((other) => other.style.display !== "none"));
  // reveal.js reopens a section where it was left, which would skip moves on the way forwards.
  for (const { parentElement: section } of slides.slice(slides.indexOf(slide))) {
    if (section !== slide.parentElement) section?.removeAttribute("data-previous-indexv");
  }
}

/** Only the overview and print show other slides than the current one, so their pictures wait until then. */
function drawStills(wanted: HTMLElement[]): void {
  for (const slide of wanted) {
    if (slide.querySelector(":scope > svg")) continue;
    stills.show(Number(slide.dataset.step));
    slide.prepend(stills.svg.cloneNode(true));
  }
}

/** reveal.js writes the place into the address at most once a second, and a reload before that would lose it. */
function keepPlace(): void {
  try {
    if (HAS_ADDRESS) history.replaceState(null, "", `#${Reveal.getSlidePath()}`);
  } catch {
    // Safari refuses many changes in a row. The later write of reveal.js then stands.
  }
}

/**
 * The speaker's window holds a copy of the deck. The two would tell each other of every slide, late, and so pull each
 * other back. Instead, the copy hands what the speaker does to the deck, and only follows.
 */
function followTheDeck(): void {
  const tell = (method: string, argument: unknown): void =>
    parent.opener?.postMessage(JSON.stringify({ method, args: [argument] }), "*");
  const handOver = (event: Event, keyCode: number): void => {
    event.stopImmediatePropagation();
    tell("triggerKey", keyCode);
  };
  let told = "";
  addEventListener("keydown", (event) => handOver(event, event.keyCode), true);
  addEventListener("message", (event) => {
    const { method, args } = event.source === parent ? JSON.parse(event.data) : { method: "", args: [] };
    if (method === "triggerKey") handOver(event, args[0]);
    if (method === "setState") told = `${args[0].indexh} ${args[0].indexv}`;
  });
  Reveal.on("ready", () => {
    setTimeout(() => Reveal.configure({ postMessageEvents: false }));
    Reveal.on("slidechanged", () => {
      const state = Reveal.getState();
      if (told !== `${state.indexh} ${state.indexv}`) tell("setState", state);
      told = "";
    });
  });
}

/** A page for each slide, in its own size and colours. */
function preparePrint(): void {
  const { width, height } = timeline;
  // With this class, reveal.js leaves out its own rules for paper, which are made for text.
  document.documentElement.classList.add("print-pdf");
  const rules = `@page{size:${width}px ${height}px;margin:0}
  @media print{
    html,body,.reveal,.reveal .slides,.reveal .slides section{display:block!important;position:static!important;
      width:auto!important;height:auto!important;overflow:visible!important;transform:none!important;zoom:1!important;
      opacity:1!important;visibility:visible!important;perspective:none!important;print-color-adjust:exact}
    .reveal .slides section[data-step]{position:relative!important;inset:0!important;width:${width}px!important;
      height:${height}px!important;margin:auto;overflow:hidden!important;background:var(--_background);break-inside:avoid}
    .reveal section+section{break-before:page}
    .reveal>:not(.slides){display:none!important}
  }`;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet(rules)];
  addEventListener("beforeprint", () => {
    Reveal.toggleOverview(false);
    animator.act((head) => head.jump(Number(shown?.dataset.step)));
    drawStills(slides);
  });
}

// The deck has its own buttons. These are hidden or needless, and their names are in English.
Reveal.on("ready", () => {
  for (const part of document.querySelectorAll(".reveal > .controls, .resume-button")) part.remove();
});
// The overview marks its selection in this colour.
document.documentElement.style.setProperty("--r-link-color", "var(--_first)");
if (/print-pdf|view=(print|scroll)/.test(location.search)) {
  drawStills(slides);
} else {
  for (const event of ["ready", "slidechanged", "overviewshown"]) Reveal.on(event, follow);
  Reveal.on("slidechanged", keepPlace);
  preparePrint();
}
if (/receiver.*postMessageEvents/.test(location.search)) followTheDeck();

void Reveal.initialize({
  width: timeline.width,
  height: timeline.height,
  margin: 0,
  minScale: 0.05,
  maxScale: 20,
  center: false,
  hash: HAS_ADDRESS,
  navigationMode: "linear",
  transition: "none",
  backgroundTransition: "none",
  controls: false,
  // On a phone reveal.js would turn the deck into a scrolling page, in which nothing plays.
  scrollActivationWidth: 0,
  keyboardCondition: leavesKey,
  plugins: [RevealNotes],
});
