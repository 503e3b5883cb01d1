// Sites keep old data files beside a newer game-reel.js.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { render } from "gamereel";
import { expect } from "vitest";
import { edgesShown } from "../player/reels.js";
import { eventually, found, inChromium, runFor, site } from "../support/browser.js";
import { scratch } from "../support/folders.js";
import { copiesOf } from "./support.js";

/** Opens a stored data file in an element, beside the script that `format` writes today. */
async function stored(visit, file, { element, format }, options) {
  const folder = copiesOf(file);
  await render(
    { game: "polytree", n: 3, format },
    { output: join(folder, format === "player" ? "new.reel.json" : "new.json") },
  );
  const post = `<!doctype html><script src="${element}.js" defer></script><${element} src="${file}"></${element}>`;
  writeFileSync(join(folder, "index.html"), post);
  return visit(await site(folder), options);
}

const PLAYER = { element: "game-reel", format: "player" };

// The file has two polytree moves, then a game of Sprouts on one spot. Move k runs from second 2k - 1 to second 2k.
inChromium("plays a version 1 data file in today's player", async (visit) => {
  const page = await stored(visit, "player/old.reel.json", PLAYER, { clock: true });
  const [player, picture] = [await page.$("game-reel"), await found(page, '>>> [part~="picture"]')];
  const ask = (name, of = player) => of.evaluate((element, name) => element[name], name);
  const edges = () => edgesShown(picture);

  await eventually(edges).toEqual(["0>1", "0>2", "0>3"]);
  await player.evaluate((element) => element.play());
  await runFor(page, 1300);
  const early = await ask("innerHTML", picture);
  await runFor(page, 300);
  expect(await ask("innerHTML", picture)).not.toBe(early);
  await runFor(page, 900);
  expect([await ask("step"), await edges()]).toEqual([1, ["0>1", "0>2", "2>3"]]);
  await runFor(page, 2000);
  expect([await ask("step"), await edges()]).toEqual([2, ["0>1", "1>2", "2>3"]]);
  expect(await ask("textContent", picture)).toContain("Move 2,");

  await runFor(page, 8000);
  expect([await ask("step"), await ask("paused")]).toEqual([5, true]);
  expect(await ask("textContent", picture)).toContain("One spot");
  const curves = await picture.$$eval("path[data-move]", (paths) =>
    paths.map((path) => [path.dataset.move, path.getTotalLength() > 20]),
  );
  expect(Object.fromEntries(curves)).toEqual({ 1: true, 2: true });

  await player.evaluate((element) => void Object.assign(element, { step: 1 }));
  await runFor(page, 100);
  expect(await edges()).toEqual(["0>1", "0>2", "2>3"]);
});

inChromium("plays a version 2 data file in today's player, on a phone too", async (visit) => {
  for (const width of [900, 340]) {
    const page = await stored(visit, "player/second.reel.json", PLAYER, { viewport: { width, height: 700 } });
    const picture = await found(page, '>>> [part~="picture"]');
    await eventually(() => edgesShown(picture)).toEqual(["0>1", "0>2", "0>3"]);
    await page.$eval("game-reel", (player) => void Object.assign(player, { step: 2 }));
    await eventually(() => edgesShown(picture)).toEqual(["0>1", "1>2", "2>3"]);
  }
});

inChromium("plays a version 1 playable game with today's script", async (visit) => {
  const playable = { element: "game-play", format: "playable" };
  const page = await stored(visit, "player/playable.json", playable, { reducedMotion: true });
  // On a path of three nodes, taking an end loses.
  const record = await page.$eval("game-play", (game) => game.move("0").then(() => game.record));
  expect(record).toMatchObject({ game: "node-kayles", moves: ["0", "2"], winner: "second" });
});

inChromium("opens the pasted graphs of version 1 with today's script", async (visit) => {
  const folder = scratch();
  await render({ game: "polytree", n: 3, format: "playable" }, { output: join(folder, "new.json") });
  const file = JSON.parse(readFileSync(join(copiesOf("player/playable.json"), "player/playable.json"), "utf8"));
  const graphs = ["graph { a -- b; b -- c }", "from,to\na,b\nb,c", "a b b c", "Graph[{a,b,c},{a<->b,b<->c}]"];
  const games = graphs.map((graph) => {
    const starts = [{ ...file.starts[0], fields: { n: 3, graph, moves: [] } }];
    return `<game-play><script type="application/json">${JSON.stringify({ ...file, starts })}</script></game-play>`;
  });
  const post = `<!doctype html><meta charset="utf-8">${games.join("")}<script src="game-play.js"></script>`;
  writeFileSync(join(folder, "index.html"), post);
  const page = await visit(await site(folder), { reducedMotion: true });
  const edges = () => page.$$eval(">>> [data-edge]", (all) => all.map((edge) => edge.dataset.edge));
  await eventually(edges).toEqual(graphs.flatMap(() => ["a-b", "b-c"]));
});
