// The buttons that make files, and the notices that follow each file from its start to its snippet.

import { messageOf } from "../../base/errors.js";
import type { FormatName } from "../../scene/families.js";
import { element } from "../dom.js";
import type { Download } from "./download.js";
import { CHOICES, type Choice } from "./download-choices.js";
import { button, icon } from "./look.js";
import { complain, copyable, say, showDialog, showNotice } from "./notices.js";
import type { Page } from "./page.js";
import { fileStem, saveFile } from "./save.js";

const OFFERED = Object.keys(CHOICES) as FormatName[];

export function downloadButtons(page: Page): HTMLElement {
  const underWay = new Set<Choice>();
  const start = async (format: FormatName, choice: Choice): Promise<void> => {
    if (underWay.has(choice)) return;
    underWay.add(choice);
    await download(page, format, choice);
    underWay.delete(choice);
  };
  const direct = (format: FormatName, look: string): HTMLElement => {
    const [, choice] = CHOICES[format];
    const words = element("span", {}, element("span", { class: "wordy" }, "Download "), choice.name);
    const attributes = { class: look, "aria-label": `Download ${choice.name}` };
    return button(attributes, () => start(format, choice), icon("download"), words);
  };
  const offerAll = (): Promise<void> => showChoices(page.engine.formats(), start);
  const more = button({ "aria-label": "More downloads" }, () => offerAll().catch(complain), "More", icon("more"));
  return element("div", { class: "downloads" }, direct("gif", "primary"), direct("pptx", ""), more);
}

/** The dialog does not wait for a worker to tell what is `possible`, as only videos may not be. */
async function showChoices(
  possible: Promise<FormatName[]>,
  start: (format: FormatName, choice: Choice) => void,
): Promise<void> {
  const groups = new Map<string, HTMLElement>();
  const offers = OFFERED.flatMap((format) => {
    const [group, ...choices] = CHOICES[format];
    const buttons = groups.get(group) ?? element("div", { class: "choices" });
    groups.set(group, buttons);
    return choices.map((choice) => {
      const choose = (): void => {
        dialog.close();
        start(format, choice);
      };
      const about = element("span", { class: "hint" }, choice.about);
      return { format, about, offer: buttons.appendChild(button({}, choose, choice.name, about)) };
    });
  });
  const dialog = showDialog(
    "Download",
    ...[...groups].flatMap(([group, buttons]) => [element("h3", {}, group), buttons]),
  );
  const made = await possible;
  for (const { about, offer } of offers.filter(({ format }) => !made.includes(format))) {
    offer.disabled = true;
    about.textContent = "This browser cannot make it";
  }
}

async function download(page: Page, format: FormatName, { name, ending }: Choice): Promise<void> {
  const stop = new AbortController();
  const bar = element("progress", { "aria-label": name });
  const cancel = button({}, () => stop.abort(), "Cancel");
  const dismiss = showNotice({}, element("p", {}, `Making your download: ${name}`, bar), cancel);
  const warnings = new Set<string>();
  const output = { path: fileStem(page.name) + ending, format };
  try {
    const made = await page.engine.download(page.text.text, await page.files, output, {
      signal: stop.signal,
      onWarning: (warning) => warnings.add(warning),
      onProgress({ done, total }) {
        if (total) bar.value = done / total;
        else bar.removeAttribute("value");
      },
    });
    saveFile(made);
    const words = [`Downloaded ${made.name} (${sizeOf(made.bytes.length)}).`, ...warnings].join("\n");
    const dismissDone = say(
      words,
      button({}, () => showSnippets(made), "Put it in a blog"),
    );
    // It would lie over the text that is being edited.
    page.text.onNextChange(dismissDone);
  } catch (error) {
    if (stop.signal.aborted) say("The download was cancelled.");
    else complain(`${name} could not be made: ${messageOf(error)}`);
  } finally {
    dismiss();
  }
}

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function showSnippets({ name, snippets }: Download): void {
  const upload = name.endsWith(".zip") ? `Unpack ${name}, and upload its files` : `Upload ${name}`;
  showDialog(
    "Put it in a blog",
    element("p", {}, `${upload} beside your post. Then paste one of these into the post.`),
    copyable("For a post in Markdown", snippets.markdown, "Copy the Markdown"),
    copyable("For a post in HTML", snippets.html, "Copy the HTML"),
  );
}
