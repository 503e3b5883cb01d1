// The built editor in a browser, and what a user does in it. It needs dist/.
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { editorFiles } from "../../src/run/editor.js";
import { eventually, found, site, textsIn } from "./browser.js";
import { folderWith } from "./folders.js";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 720, isMobile: true, hasTouch: true };

export function linkTo(text) {
  return `#1:${deflateRawSync(text).toString("base64url")}`;
}

/** The address of a new copy, which has nothing stored: a "folder" that is served, or one "file" on disk. */
export async function editorAddress(form = "folder") {
  const files = await editorFiles(form);
  const folder = folderWith(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
  return form === "file" ? join(folder, files[0].name) : site(folder);
}

/** Opens a scene from a link, or with no `text` the gallery, and waits for its picture. `options` are for `visit`. */
export async function openEditor(visit, text, { address, ...options } = {}) {
  const place = address ?? (await editorAddress());
  const page = await visit(place, { viewport: DESKTOP, ...options, hash: text === undefined ? "" : linkTo(text) });
  await drawn(page);
  return page;
}

/** Waits until the picture, or the problem, is that of the text as it stands. */
export function drawn(page) {
  return eventually(() => page.evaluate(() => document.querySelector(".view")?.ariaBusy)).toBe("false");
}

/** Clicks the button in view whose accessible name starts with `name`. */
export async function press(page, name) {
  const mark = (name) => {
    document.querySelector("[data-pressed]")?.removeAttribute("data-pressed");
    const buttons = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")];
    const named = (button) => (button.ariaLabel ?? button.textContent).startsWith(name);
    return buttons.find((button) => named(button) && button.checkVisibility())?.toggleAttribute("data-pressed");
  };
  await eventually(() => page.evaluate(mark, name)).toBe(true);
  await page.$eval("[data-pressed]", (button) => button.scrollIntoView({ block: "center" }));
  await page.click("[data-pressed]");
}

/** The file that `act` makes the page hand to the browser, which is kept from saving it. */
export async function downloaded(page, act) {
  await page.evaluate(() => {
    const blobs = new Map();
    window.saved = null;
    window.createAddress ??= URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      const address = createAddress(blob);
      blobs.set(address, blob);
      return address;
    };
    HTMLAnchorElement.prototype.click = function () {
      const reader = new FileReader();
      reader.onload = () => (window.saved = { name: this.download, data: reader.result });
      reader.readAsDataURL(blobs.get(this.href));
    };
  });
  await act();
  await eventually(() => page.evaluate(() => Boolean(window.saved ?? document.querySelector(".notice.wrong")))).toBe(
    true,
  );
  const saved = await page.evaluate(() => window.saved);
  if (!saved) throw new Error(await page.$eval(".notice.wrong", (notice) => notice.textContent));
  return { name: saved.name, bytes: Buffer.from(saved.data.split(",")[1], "base64") };
}

/** The scene's text as the page keeps it, or nothing before its first edit. */
export function keptText(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem(`gamereel.scene.${history.state?.id}`))?.text);
}

/** Drops files, by name, and gives what the page says of them. */
export async function drop(page, files) {
  const encoded = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
  await page.evaluate((encoded) => {
    for (const close of document.querySelectorAll("[aria-label=Dismiss]")) close.click();
    const transfer = new DataTransfer();
    const bytesOf = (data) => Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    for (const [name, data] of encoded) transfer.items.add(new File([bytesOf(data)], name));
    const event = new Event("drop", { bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.assign(event, { dataTransfer: transfer }));
  }, encoded);
  await eventually(() => noticeIn(page)).toBeTruthy();
  return noticeIn(page);
}

export function noticeIn(page) {
  return page.$$eval(".notice p", (notices) => notices.map(({ textContent }) => textContent).join("\n"));
}

/** The title of the scene whose picture shows. */
export function pictured(page) {
  return page.evaluate(() => document.querySelector("game-reel")?.shadowRoot.querySelector(".frame")?.ariaLabel);
}

/** What the text's view holds. Of a long text, that is only the lines near those in view. */
export async function shownText(page) {
  await found(page, ".cm-line");
  return (await textsIn(page, ".cm-line")).join("\n");
}

export async function typeAtEnd(page, keys) {
  await page.bringToFront?.();
  await found(page, ".cm-line");
  await page.$eval(".cm-content", (content) => content.focus());
  await page.click(".cm-line:last-child");
  for (const key of ["End", ...keys]) await page.keyboard.press(key);
}
