// How the page speaks to its user: a notice in a corner, or a dialog.

import { messageOf } from "../../base/errors.js";
import { element } from "../dom.js";
import { button, iconButton, labelled } from "./look.js";

/** In milliseconds. */
const NOTICE_TIME = 8000;

export const notices = element("div", { class: "notices", "aria-live": "polite" });

let dismissLatest = (): void => {};

/** Shows a notice until it is closed, and gives the function that removes it. */
export function showNotice(attributes: Record<string, string>, ...children: (Node | string)[]): () => void {
  const notice = element("div", { class: "notice", ...attributes }, ...children);
  notices.append(notice);
  return () => notice.remove();
}

/** Replaces the last such notice. One with no buttons goes by itself. Gives the function that removes it. */
export function say(words: string, ...buttons: HTMLElement[]): () => void {
  const dismiss = replaceLatest({}, words, buttons);
  if (buttons.length === 0) setTimeout(dismiss, NOTICE_TIME);
  return dismiss;
}

export function complain(error: unknown): void {
  replaceLatest({ class: "notice wrong", role: "alert" }, messageOf(error), []);
}

function replaceLatest(attributes: Record<string, string>, words: string, buttons: HTMLElement[]): () => void {
  dismissLatest();
  const close = iconButton("close", "Dismiss", () => dismiss());
  const dismiss = showNotice(attributes, element("p", {}, words), ...buttons, close);
  for (const one of buttons) one.addEventListener("click", dismiss);
  dismissLatest = dismiss;
  return dismiss;
}

export function showDialog(title: string, ...children: (Node | string)[]): HTMLDialogElement {
  const close = iconButton("close", "Close", () => dialog.close());
  const body = element("div", {}, element("header", {}, element("h2", {}, title), close), ...children);
  const dialog = element("dialog", { "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  // Only the backdrop is the dialog itself.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A text with a button that copies it. */
export function copyable(label: string, text: string, action: string): HTMLElement {
  const box = element("textarea", { readonly: "", rows: "3", spellcheck: "false" }, text);
  const outcome = element("span", { class: "hint", role: "status" });
  const copy = async (): Promise<void> => {
    box.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied.";
    } catch {
      outcome.textContent = "This browser does not let the page copy. The text is selected, for you to copy.";
    }
  };
  const row = element("div", { class: "row" }, button({ class: "primary", autofocus: "" }, copy, action), outcome);
  return element("div", { class: "copyable" }, labelled(label, box), row);
}
