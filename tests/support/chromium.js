// Starts Chromium for the tests, the benchmarks and the manual's pictures. It is plain JavaScript, for Node to run as it is.
import puppeteer from "puppeteer-core";
import { findProgram } from "./find-program.js";

/** The headless shell opens a page for half the work that the whole browser takes. */
export const CHROMIUM = process.env.GAMEREEL_CHROMIUM ?? findProgram("chromium-headless-shell") ?? "chromium";

/** It can look up no name, so it cannot call home. `options` are Puppeteer's. */
export function launchChromium({ reducedMotion = false, args = [], ...options } = {}) {
  const executablePath = findProgram(CHROMIUM);
  if (!executablePath) throw new Error("This needs Chromium, on PATH or in GAMEREEL_CHROMIUM.");
  const all = [...args, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  // Chromium will not start as root with its sandbox.
  if (process.getuid?.() === 0) all.push("--no-sandbox");
  // What a page emulates does not reach into an <img>.
  if (reducedMotion) all.push("--force-prefers-reduced-motion");
  return puppeteer.launch({
    executablePath,
    args: all,
    headless: CHROMIUM.endsWith("shell") ? "shell" : true,
    ...options,
  });
}
