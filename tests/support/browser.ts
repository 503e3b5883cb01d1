// Tests that run in browsers: Chromium and Firefox through Puppeteer, and WebKit through WebDriver.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { expect, inject, it, onTestFinished } from "vitest";
import { CHROMIUM, launchChromium } from "./chromium.js";
import { findProgram } from "./find-program.js";
import { needs } from "./programs.js";
import { launchWebKit, WEBKIT_PROGRAMS } from "./webkit.js";

const PROGRAMS = { Chromium: CHROMIUM, Firefox: findProgram("firefox") ? "firefox" : "firefox-esr" };

/** Firefox takes seconds to start, so a worker keeps its browsers from one file to the next. */
const withBrowsers = it.extend({
  browsers: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads the fixtures that this one needs from the pattern.
    async ({}, use) => {
      const browsers = new Map();
      await use(browsers);
      await Promise.all([...browsers.values()].map((browser) => browser.close()));
    },
    { scope: "worker" },
  ],
});

/** Neither browser can look up a name, so neither calls home. */
function launch(name, { dark = false, reducedMotion = false } = {}) {
  const timeout = 90_000;
  if (name === "Firefox") {
    const extraPrefsFirefox = {
      "network.dns.disabled": true,
      "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
      "ui.prefersReducedMotion": reducedMotion ? 1 : 0,
      // With these, a new page needs no new process.
      "fission.autostart": false,
      "dom.ipc.processPrelaunch.enabled": false,
      "dom.ipc.processCount": 1,
      "dom.ipc.keepProcessesAlive.web": 1,
      "dom.ipc.keepProcessesAlive.file": 1,
    };
    return puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram(PROGRAMS.Firefox),
      timeout,
      extraPrefsFirefox,
    });
  }
  const args = ["--disable-gpu", "--disable-quic"];
  // With these, a new page needs no new process.
  args.push("--renderer-process-limit=1", "--disable-site-isolation-trials");
  return launchChromium({ args, reducedMotion, timeout });
}

/** Runs in the page. Animation frames come only from `advanceClock`, one each 20 ms. */
function stopClock() {
  let now = 0;
  let count = 0;
  const waiting = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.set(++count, callback) && count;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.advanceClock = (milliseconds) => {
    for (const end = now + milliseconds; now < end; ) {
      now += 20;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
    }
  };
}

const VIEWPORT = { width: 900, height: 700 };
const urlOf = (place) => (place.startsWith("http:") ? new URL(place) : pathToFileURL(place));

async function visit(browsers, name, place, options = {}) {
  const { viewport = VIEWPORT, clock = false, dark = false, reducedMotion = false, hash = "", prepare } = options;
  // Firefox takes a reader's preferences only at its start. One with both serves the tests of either.
  const either = dark || reducedMotion;
  const preferences = name === "Firefox" ? { dark: either, reducedMotion: either } : { reducedMotion };
  const key = `${name} ${preferences.reducedMotion}`;
  if (!browsers.has(key)) browsers.set(key, await launch(name, preferences));
  const page = await browsers.get(key).newPage();
  const faults = [];
  onTestFinished(async () => {
    if (!page.isClosed()) await page.close();
    expect(faults).toEqual([]);
  });
  const url = urlOf(place);
  const own = ["data:", "blob:", url.protocol === "file:" ? url.href : `${url.origin}/`];
  const watch = (one) => {
    one.on("request", (asked) => own.some((start) => asked.url().startsWith(start)) || faults.push(asked.url()));
    one.on("pageerror", ({ message }) => /Content-Security-Policy/.test(message) || faults.push(message));
  };
  watch(page);
  page.on("popup", watch);
  await page.setViewport(viewport);
  if (name === "Chromium" && dark) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  if (clock) await page.evaluateOnNewDocument(stopClock);
  if (prepare) await page.evaluateOnNewDocument(prepare);
  await page.goto(url.href + hash);
  return page;
}

async function visitInWebKit(browsers, place, { viewport = VIEWPORT, clock = false, hash = "" } = {}) {
  if (!browsers.has("WebKit")) browsers.set("WebKit", await launchWebKit());
  const { page } = browsers.get("WebKit");
  // A page that is left open would go on playing.
  onTestFinished(() => page.goto("about:blank"));
  await page.setViewport(viewport);
  await eventually(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([viewport.width, viewport.height]);
  await page.goto(urlOf(place).href + hash);
  if (clock) await page.evaluate(stopClock);
  return page;
}

function declare(name, title, test, { programs = [], moreTags = [] } = {}) {
  const run = ({ browsers }) => test((place, options) => visit(browsers, name, place, options), name);
  needs(PROGRAMS[name], ...programs)(title, run, { base: withBrowsers, moreTags });
}

/**
 * A test that runs in Chromium, and again in Firefox with the long tests. It is given
 * `visit(place, { viewport, clock, dark, reducedMotion })`, which opens a file or an address of `site` as a Puppeteer
 * page, and the browser's name. When the test ends, the page must have thrown no error and asked for nothing else.
 * With `clock`, animation frames come only from `runFor`. `hash` ends the address, and `prepare` runs before the page.
 */
export function inBothBrowsers(title, test) {
  declare(inject("browser"), `${title}, in ${inject("browser")}`, test, { moreTags: ["browsers"] });
}

/** As `inBothBrowsers`, for a slow test or one in tests/long/, which runs only once. */
export function inChromiumAndFirefox(title, test, ...programs) {
  for (const name of ["Chromium", "Firefox"]) declare(name, `${title}, in ${name}`, test, { programs });
}

/** As `inBothBrowsers`. `programs` are the others that the test needs. */
export function inChromium(title, test, ...programs) {
  declare("Chromium", title, test, { programs });
}

/** As `inChromium`, with the long tests. */
export function slowInChromium(title, test, ...programs) {
  declare("Chromium", title, test, { programs, moreTags: ["slow"] });
}

/**
 * A test that is given `visit(place, { viewport, clock })` for WebKit, and then the one for Chromium. WebKit has one page,
 * which each visit takes over, and is no narrower than 450 pixels.
 */
export function inWebKit(title, test) {
  const run = ({ browsers }) =>
    test(
      (place, options) => visitInWebKit(browsers, place, options),
      (place, options) => visit(browsers, "Chromium", place, options),
    );
  needs(...WEBKIT_PROGRAMS, PROGRAMS.Chromium)(`${title}, in WebKit`, run, { base: withBrowsers });
}

export function runFor(page, milliseconds) {
  return page.evaluate((span) => window.advanceClock(span), milliseconds);
}

/** Asks again until the answer is right, with patience enough for a busy machine. */
export function eventually(ask) {
  return expect.poll(ask, { timeout: 60_000, interval: 20 });
}

/** Waits for an element. Puppeteer's own wait does not see changes inside a shadow root. */
export async function found(page, selector) {
  let element;
  await eventually(async () => (element = await page.$(selector))).toBeTruthy();
  return element;
}

export function textIn(page, selector) {
  return page.$eval(selector, (element) => element.textContent);
}

export function textsIn(page, selector) {
  return page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
}

export function attributeOf(page, selector, name) {
  return page.$eval(selector, (element, name) => element.getAttribute(name), name);
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Serves a folder until the test ends, and gives its address. */
export async function site(folder, headers = {}) {
  const server = createServer(({ url }, response) => {
    const name = decodeURIComponent(new URL(url, "http://site").pathname).replace(/\/$/, "/index.html");
    const path = join(folder, name);
    if (!existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream", ...headers });
    response.end(readFileSync(path));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
