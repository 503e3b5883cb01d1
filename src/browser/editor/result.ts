// What a scene gives: its picture, or the last good one, with its problem and its warnings.

import type { ReelData } from "../../formats/page/reel-data.js";
import { element } from "../dom.js";
import { button } from "./look.js";
import type { Problem } from "./problems.js";
import { Stage } from "./stage.js";
import type { SceneText, TextProblem } from "./text/scene-text.js";

/** In milliseconds. Quick work goes untold, and so does a fault in a line that is still being typed. */
const PATIENCE = 600;

/** With no data, the last picture stays. */
interface Outcome {
  data?: ReelData;
  problem?: Problem;
  warnings: Problem[];
}

export class Result {
  readonly stage = new Stage();
  readonly element: HTMLElement;
  private readonly working = element("div", { class: "working", role: "status" });
  private readonly remarks = element("div", { class: "remarks", "aria-live": "polite" });
  private readonly picture = element("div", { class: "picture" }, this.working, this.stage.element);
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** As JSON. */
  private shownProblems = "";

  /** `showText` brings the text into view. */
  constructor(
    private readonly text: SceneText,
    private readonly showText: () => void,
  ) {
    this.element = element("div", { class: "view" }, this.picture, this.remarks);
    this.stage.player.setAttribute("autoplay", "");
    // These are the scene's own colours, which a download has on a dark page too.
    this.stage.player.setAttribute("theme", "light");
  }

  /** Another scene is coming, so the picture is no longer its last good one. */
  clear(): void {
    this.stage.forgetPlace();
    this.stage.element.inert = true;
    this.showProblems([]);
  }

  wait(stop: () => void): void {
    this.element.ariaBusy = "true";
    this.after(PATIENCE, () => this.working.replaceChildren("Drawing…", button({ class: "quiet" }, stop, "Stop")));
  }

  /** `source` is the text that it was made from. */
  show({ data, problem, warnings }: Outcome, source: string, isTyping = false): void {
    this.working.replaceChildren();
    if (data) {
      this.stage.element.inert = false;
      this.stage.show(data, source);
    }
    const problems: TextProblem[] = warnings.map((warning) => ({ ...warning, severity: "warning" }));
    if (problem) problems.unshift({ ...problem, severity: "error" });
    this.after(problem && isTyping ? PATIENCE : 0, () => {
      this.showProblems(problems);
      this.element.ariaBusy = "false";
    });
  }

  private after(milliseconds: number, act: () => void): void {
    clearTimeout(this.timer);
    if (milliseconds > 0) this.timer = setTimeout(act, milliseconds);
    else act();
  }

  private showProblems(found: TextProblem[]): void {
    const problems = this.text.showProblems(found);
    // A screen reader would say the same again.
    if (JSON.stringify(problems) === this.shownProblems) return;
    this.shownProblems = JSON.stringify(problems);
    this.remarks.replaceChildren(...problems.map((problem) => this.remark(problem)));
  }

  private remark({ message, line, column, severity }: TextProblem): HTMLElement {
    const isError = severity === "error";
    const words = element("p", {}, element("strong", {}, isError ? "Problem: " : "Note: "), message);
    const remark = element("div", { class: isError ? "remark wrong" : "remark" }, words);
    if (line === undefined) return remark;
    const goThere = (): void => {
      this.showText();
      this.text.goTo(line, column);
    };
    remark.append(button({}, goThere, `Go to line ${line}`));
    return remark;
  }
}
