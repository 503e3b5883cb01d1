import { element } from "../dom.js";
import { button } from "./look.js";
import { complain } from "./notices.js";

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** Panels of which one shows at a time. */
export class Tabs {
  readonly list = element("div", { class: "tabs", role: "tablist" });
  readonly panels = element("div", { class: "panels" });
  private readonly tabs = new Map<HTMLElement, { tab: HTMLElement; fill?: () => Promise<void> }>();

  constructor(private readonly onSelect: (panel: HTMLElement) => void) {}

  /** `fill` is called each time that the panel comes into view. */
  add(name: string, panel: HTMLElement, fill?: () => Promise<void>): void {
    const tab = button({ class: "quiet", role: "tab" }, () => this.select(panel), name);
    tab.addEventListener("keydown", ({ key }) => {
      const panels = [...this.tabs.keys()];
      const step = STEPS[key];
      if (step) this.select(panels[(panels.indexOf(panel) + step + panels.length) % panels.length]);
    });
    panel.classList.add("panel");
    panel.role = "tabpanel";
    panel.ariaLabel = name;
    panel.hidden = true;
    this.tabs.set(panel, { tab, fill });
    this.list.append(tab);
    this.panels.append(panel);
  }

  select(chosen: HTMLElement): void {
    // The focus must not be left in what is hidden.
    const hasFocus = [this.list, this.panels].some((part) => part.contains(document.activeElement));
    if (!chosen.hidden) return;
    for (const [panel, { tab }] of this.tabs) {
      panel.hidden = panel !== chosen;
      tab.ariaSelected = `${panel === chosen}`;
      tab.tabIndex = panel === chosen ? 0 : -1;
    }
    if (hasFocus) this.tabs.get(chosen)?.tab.focus();
    this.tabs.get(chosen)?.fill?.().catch(complain);
    scrollTo(0, 0);
    this.onSelect(chosen);
  }
}
