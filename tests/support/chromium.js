// Starts Chromium for the tests, the benchmarks and the manual's pictures. It is plain JavaScript, for Node to run as it is.
import puppeteer from "puppeteer-core";
import { findProgram } from "./find-program.js";

const CHOSEN = process.env.GAMEREEL_CHROMIUM;

/** The browser that people use. */
export const WHOLE_CHROMIUM = CHOSEN ?? "chromium";
/** The headless shell opens a page for half the work that the whole browser takes. */
export const QUICKEST_CHROMIUM = CHOSEN ?? ["chromium-headless-shell"].find(findProgram) ?? WHOLE_CHROMIUM;

/** It can look up no name, so it cannot call home. `options` are Puppeteer's. */
export function launchChromium({ program = QUICKEST_CHROMIUM, reducedMotion = false, args = [], ...options } = {}) {
  const executablePath = findProgram(program);
  if (!executablePath) throw new Error("This needs Chromium, on PATH or in GAMEREEL_CHROMIUM.");
  const all = [...args, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  // Chromium will not start as root with its sandbox.
  if (process.getuid?.() === 0) all.push("--no-sandbox");
  // What a page emulates does not reach into an <img>.
  if (reducedMotion) all.push("--force-prefers-reduced-motion");
  return puppeteer.launch({
    executablePath,
    args: all,
    headless: program.endsWith("shell") ? "shell" : true,
    ...options,
  });
}
