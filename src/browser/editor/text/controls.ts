// The form's two kinds of control. Each is told what to show, and tells of what its user does.
import { element } from "../../dom.js";
import { labelled } from "../look.js";
import type { Choice } from "./choices.js";

export class Menu<Value> {
  readonly element: HTMLElement;
  private readonly select = element("select");
  private choices: readonly Choice<Value>[] = [];

  constructor(label: string, onChoice: (value: Value) => void) {
    this.select.setAttribute("aria-label", label);
    this.element = labelled(label, this.select);
    this.select.addEventListener("change", () => onChoice(this.choices[this.select.selectedIndex].value));
  }

  /** `other` is what to call a current value that is not among the choices. */
  show(choices: readonly Choice<Value>[], current: Value, other = ""): void {
    const index = choices.findIndex(({ value }) => JSON.stringify(value) === JSON.stringify(current));
    this.choices = index < 0 ? [{ label: other, value: current }, ...choices] : choices;
    const labels = this.choices.map(({ label }) => label);
    // New options would close a menu that is open.
    if (labels.join("\n") !== [...this.select.options].map(({ value }) => value).join("\n")) {
      this.select.replaceChildren(...labels.map((label) => new Option(label, label)));
    }
    this.select.options[0].disabled = index < 0;
    this.select.selectedIndex = Math.max(index, 0);
    this.select.disabled = choices.length === 0;
  }

  disable(reason: string): void {
    this.show([], undefined as Value, reason);
  }
}

export class TextBox {
  readonly element: HTMLElement;
  private readonly input = element("input", { type: "text", autocomplete: "off" });
  private isTyping = false;

  /** All that is typed in one visit has the same `group`, and so is one step to undo. */
  constructor(label: string, onInput: (value: string, group: unknown) => void) {
    this.element = labelled(label, this.input);
    let group = {};
    this.input.addEventListener("change", () => {
      group = {};
    });
    this.input.addEventListener("input", () => {
      this.isTyping = true;
      onInput(this.value, group);
      this.isTyping = false;
    });
  }

  get value(): string {
    return this.input.value.trim();
  }

  show(value: string, placeholder: string): void {
    this.input.placeholder = placeholder;
    if (!this.isTyping && this.value !== value) this.input.value = value.replaceAll("\n", " ");
  }
}
