import { expect } from "vitest";
import { show } from "../../../src/browser/editor/preview.js";
import { eventually, inChromium, slowInChromium } from "../../support/browser.js";
import { visitEngine } from "../../support/worker.js";

const QUICK = "game: polytree\nn: 3";
const LONG_SEARCH = "game: polytree\nn: 15\nstrategy: best";

/** Runs in the page. `window.started` counts the workers, and `window.ended` those that were ended. */
function watchWorkers() {
  Object.assign(window, { started: 0, ended: 0 });
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      window.started++;
    }
    postMessage(message) {
      if (!(window.isDeaf && message.kind === "abort")) super.postMessage(message);
    }
    terminate() {
      window.ended++;
      super.terminate();
    }
  };
}

/** Runs in the page. It edits the scene once the long search is under way. */
async function interrupt(long, quick) {
  let later;
  const earlier = await engine.show(long, {}, { onProgress: () => (later ??= engine.show(quick)) });
  return { earlier: earlier ?? null, title: (await later).data.timeline.title };
}

const SHOWS_THE_LATER = { earlier: null, title: expect.stringContaining("3 nodes") };

inChromium("shows the latest edit, and fetches nothing from outside its folder", async (visit) => {
  const page = await visitEngine(visit);
  expect(await page.evaluate(interrupt, LONG_SEARCH, QUICK)).toEqual(SHOWS_THE_LATER);

  const { origin } = new URL(page.url());
  const statusOf = (address) =>
    fetch(address).then(
      ({ status }) => status,
      () => "refused",
    );
  for (const place of [page, page.workers()[0]]) {
    expect(await place.evaluate(statusOf, `${origin}/tools/LICENCES.txt`)).toBe(200);
    expect(await place.evaluate(statusOf, `${origin}/LICENCES.txt`)).toBe("refused");
  }
});

slowInChromium("ends a worker that will not stop, and goes on in the spare", async (visit) => {
  const page = await visitEngine((place) => visit(place, { prepare: watchWorkers }));
  await page.evaluate((text) => void engine.show(text), QUICK);
  await eventually(() => page.evaluate(() => started)).toBe(2);
  await page.evaluate(() => (window.isDeaf = true));
  expect(await page.evaluate(interrupt, LONG_SEARCH, QUICK)).toEqual(SHOWS_THE_LATER);
  expect(await page.evaluate(() => ended)).toBe(1);
  await eventually(() => page.evaluate(() => started)).toBe(3);
});

slowInChromium("shows an edit during a download, which can be cancelled", async (visit) => {
  const page = await visitEngine((place) => visit(place, { prepare: watchWorkers }));
  const during = async (long, quick) => {
    const stop = new AbortController();
    let shown;
    const onProgress = () => (shown ??= engine.show(quick).finally(() => stop.abort()));
    const { name } = await engine.download(long, {}, "a.gif", { signal: stop.signal, onProgress }).catch((why) => why);
    return [name, (await shown).data.timeline.title, ended];
  };
  expect(await page.evaluate(during, LONG_SEARCH, QUICK)).toEqual(["AbortError", SHOWS_THE_LATER.title, 1]);
});

slowInChromium("sets text in slices of the fonts just as Node does in the whole ones", async (visit) => {
  const page = await visitEngine(visit);
  const shownIn = async (text) => {
    const { timeline, fonts } = (await engine.show(text)).data;
    const names = fonts.families.split(", ").map((name) => name.replaceAll("'", ""));
    const faces = [...document.fonts].filter(({ family }) => names.includes(family));
    return { timeline: JSON.stringify(timeline), faces: faces.map(({ weight, status }) => `${weight} ${status}`) };
  };
  const sceneWith = (words) =>
    JSON.stringify({ game: "sim", maxMoves: 2, language: "fr", title: words, markdown: `${words} *${words}*` });
  const plain = await page.evaluate(shownIn, QUICK);
  expect(plain.faces).toEqual(["400 loaded", "700 loaded"]);
  for (const words of ["AVAST, office “Tœ” 1½ → l’été, Straße!", "AVAST, To Łódź: Τα ⊕ e\u0301 $x^2$"]) {
    const { timeline } = await page.evaluate(shownIn, sceneWith(words));
    expect(timeline, words).toBe(JSON.stringify((await show(sceneWith(words), {})).data.timeline));
  }
});
