// Opens and drives a page with the player, in any browser.
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { found, site } from "../support/browser.js";

export const PHONE = { width: 360, height: 640 };

export const named = (name) => `>>> [aria-label="${name}"]`;
export const picture = (page) => found(page, ">>> .picture svg");
export const stepOf = (page) => page.$eval("game-reel", (player) => player.step);

/** A blog of our own: `post` as its front page, beside `file`. */
export async function blog(file, post, headers) {
  const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
  writeFileSync(join(dirname(file), "index.html"), head + post);
  return site(dirname(file), headers);
}

export const SCRIPT = '<script src="game-reel.js"></script>';
export const PLAYER = '<game-reel src="game.reel.json"></game-reel>';

/** Runs in the page: for each step, the least size in CSS pixels of all its text. */
export function leastTextSizes(player) {
  const sizes = [];
  for (player.step = 0; sizes.length === player.step; player.step++) {
    const texts = [...player.shadowRoot.querySelectorAll(".picture text")];
    sizes.push(Math.min(...texts.map((text) => text.getAttribute("font-size") * text.getScreenCTM().a)));
  }
  return sizes.filter(Number.isFinite);
}
