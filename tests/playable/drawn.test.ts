// A playable page that starts from a drawing, as the editor's board writes one.
import { expect, it } from "vitest";
import { openingOfGame } from "../../src/formats/page/playable/data.js";
import { gameOf } from "../../src/games/registry.js";
import { renderText } from "../../src/pipeline/from-text.js";

const BOUNDS = [
  { x: -1, y: -2 },
  { x: 9, y: 5 },
];

async function startOf(text) {
  const { files } = await renderText(`${text}places: 0,0; 4,0; 2,3\nbounds: -1,-2; 9,5\n`, {
    path: "a.html",
    format: "playable",
  });
  const scripts = new TextDecoder()
    .decode(files[0].bytes)
    .matchAll(/<script type="application\/json"[^>]*>(.*?)<\/script>/gs);
  return [...scripts].map(([, json]) => JSON.parse(json)).find(({ starts }) => starts).starts[0];
}

it.each(["sprouts", "brussels"])("%s starts from the scene's curves, within its bounds", async (game) => {
  const { setup, moves } = openingOfGame(gameOf(game), await startOf(`game: ${game}\ncurves: 0,0; 2,-1; 4,0\n`));
  expect(moves).toHaveLength(1);
  expect(setup.drawing.bounds).toEqual(BOUNDS);
});

it("a graph stands within its bounds", async () => {
  expect((await startOf("game: sim\nn: 3\n")).stage.bounds).toEqual(BOUNDS);
});
