// Sessions of the preview that wait out a stuck scene, or start the command twice.
import { expect } from "vitest";
import { isRunning, problemIn, scene, session, statusIn, stepIn, titleIn } from "../preview/session.js";
import { eventually, inChromium } from "../support/browser.js";

inChromium("outlives a scene that is broken from the start, exits, or loops for ever", async (visit) => {
  const files = { "talk.js": scene("words", 'import words from "./later/words.js";') };
  const { save, address, interrupt, printed } = session(files, "preview", "talk.js", "--port", "0");
  const page = await visit(await address());
  await eventually(() => problemIn(page)).toContain("./later/words.js");
  save("later/words.js", "process.exit(3);");
  await eventually(() => problemIn(page)).toContain("exited with code 3");
  save("later/words.js", 'setInterval(() => {}, 1000); export default "Alive";');
  await eventually(() => titleIn(page)).toBe("Alive");

  // Waiting blocks the process as a loop does, and spares the processor.
  const wait = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)";
  save("later/words.js", `console.log("pid " + process.pid); for (;;) ${wait};`);
  await eventually(() => problemIn(page)).toContain("endless loop");
  const pid = Number(/pid (\d+)/.exec(printed.stderr)[1]);
  expect([isRunning(pid), await interrupt(), isRunning(pid)]).toEqual([true, 130, false]);
  await eventually(() => statusIn(page)).toBe("Stopped");
});

inChromium(
  "keeps its place through a reload during play and a new shot, and takes up another file on its port",
  async (visit) => {
    const game = (n) => `- { game: polytree, n: ${n}, strategy: longest, lead: 0, moveTime: 0, pause: 5 }\n`;
    const first = session({ "talk.yaml": `shots:\n${game(4)}${game(5)}` }, "preview", "talk.yaml", "--port", "0");
    const url = new URL(await first.address());
    const page = await visit(url.href);
    await eventually(() => titleIn(page)).toContain("4 nodes");
    await page.$eval("game-reel", async (player) => {
      player.step = 9;
      player.play();
      // It is reloaded in a later step than the one it started in.
      await new Promise((stepped) => player.addEventListener("step", () => setTimeout(stepped)));
      player.setAttribute("speed", "0.1");
    });
    await page.reload();
    await eventually(() => stepIn(page)).toBe(10);

    first.save("talk.yaml", `shots:\n- { kind: card, title: Hello }\n${game(4)}${game(5)}`);
    await eventually(() => stepIn(page)).toBe(11);
    expect(await titleIn(page)).toContain("5 nodes");

    await first.interrupt();
    session({ "other.yaml": "game: polytree\ntitle: Other" }, "preview", "other.yaml", "--port", url.port);
    await eventually(() => page.title().catch(() => "")).toContain("other.yaml");
    await eventually(() => titleIn(page)).toBe("Other");
    expect(await stepIn(page)).toBe(0);
  },
);
