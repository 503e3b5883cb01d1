// The examples, as moving pictures that the pipeline makes when they are first looked at.

import type { ReelData } from "../../formats/page/reel-data.js";
import { prefersReducedMotion } from "../animator.js";
import { element, setAttributes, styleSheet } from "../dom.js";
import { type Example, GAME_EXAMPLES, TEACHING_EXAMPLES } from "./examples.js";
import { loadFonts } from "./fonts.js";
import { type Library, newScene } from "./library.js";
import { LiveReel } from "./live-reel.js";
import { button } from "./look.js";
import { say } from "./notices.js";
import type { KeptScene } from "./store.js";
import { SceneText } from "./text/scene-text.js";

const BARE = styleSheet(
  `:host{max-width:none;height:auto}.foot{display:none}.frame{border-radius:0}.frame::after{border:0}`,
);

/** A player with no controls. */
class ExampleReel extends LiveReel {
  override keepsLayout(): boolean {
    return true;
  }

  override open(data: ReelData): void {
    super.open(data);
    this.shadowRoot?.adoptedStyleSheets.push(BARE);
  }
}

customElements.define("example-reel", ExampleReel);

export function firstExample(): KeptScene {
  return newScene(GAME_EXAMPLES[0].name, GAME_EXAMPLES[0].text);
}

export function fillGallery(panel: HTMLElement, library: Library): void {
  const { page } = library;
  const reels = new Map<ExampleReel, Example>();
  let isMoving = !prefersReducedMotion();
  let drawing = Promise.resolve();
  const move = (reel: ExampleReel): void => {
    if (isMoving) reel.play();
    else {
      reel.pause();
      reel.step = Infinity;
    }
  };

  // One at a time, so that the user's own scene never waits for more than one.
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      const reel = target as ExampleReel;
      observer.unobserve(reel);
      drawing = drawing.then(async () => {
        if (panel.hidden) return observer.observe(reel);
        const data = await pictureOf(library, reels.get(reel) as Example);
        if (!data) return;
        reel.open(data);
        move(reel);
      });
    }
  });

  const card = (example: Example): HTMLElement => {
    const { name, about, text, tip } = example;
    const reel = new ExampleReel();
    setAttributes(reel, { inert: "", loop: "" });
    const choose = (): void => {
      library.open(newScene(name, text));
      page.tabs.select(page.editing);
      if (tip) say(tip);
    };
    const choice = button({ class: "quiet" }, choose, name, element("span", { class: "hint" }, about));
    const mark = (): void => choice.setAttribute("aria-current", `${library.scene.text === text}`);
    library.onChange(mark);
    mark();
    reels.set(reel, example);
    observer.observe(reel);
    return element("li", { class: "card" }, reel, choice);
  };

  const motionLabel = (): string => (isMoving ? "Stop the pictures" : "Move the pictures");
  const toggleMotion = (): void => {
    isMoving = !isMoving;
    motion.textContent = motionLabel();
    for (const reel of reels.keys()) move(reel);
  };
  const motion = button({}, toggleMotion, motionLabel());
  panel.append(
    element("h2", {}, "Show a game in motion"),
    element("p", { class: "lead" }, "Pick an example, make it yours, and download it as a GIF or as slides."),
    element("ul", { class: "cards" }, ...GAME_EXAMPLES.map(card)),
    element("h2", {}, "For a lesson or a post"),
    element("ul", { class: "cards" }, ...TEACHING_EXAMPLES.map(card)),
    element(
      "div",
      { class: "row" },
      motion,
      element("p", { class: "hint" }, "Nothing that you make leaves this browser."),
    ),
  );
}

/** A card still opens its example where its picture cannot be made. */
async function pictureOf({ page }: Library, { text, excerpt, overrides }: Example): Promise<ReelData | undefined> {
  const small = new SceneText(excerpt ?? text);
  small.edit(Object.entries(overrides ?? {}).map(([field, to]) => ({ set: [field], to })));
  try {
    const { data, families } = await page.engine.ask("show", small.text);
    return data && { ...data, fonts: await loadFonts(families) };
  } catch {
    return undefined;
  }
}
