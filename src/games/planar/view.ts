import type { Playthrough } from "../../game/playthrough.js";
import type { Stage } from "../../game/stage.js";
import { type Attempt, scriptAttempt } from "./layout/attempt.js";
import { type FittedLayout, keyframesOf } from "./layout/board.js";
import { type Label, scriptLabels } from "./layout/labels.js";
import { numberRegions, shadeRegions } from "./layout/regions.js";
import { type Marks, scriptMoves } from "./layout/script.js";
import { nameOf, type PlaneMap } from "./map.js";

interface PlayedOnMap extends Pick<Playthrough<{ map: PlaneMap }>, "states" | "movers" | "illegal"> {
  game: { name: string };
}

/** Scripts a whole game, given what stands at its vertices. Each group of labels has one size, where it can. */
export function scriptGame(
  stage: Stage,
  board: FittedLayout,
  { game, states, movers, illegal }: PlayedOnMap,
  marks: Marks,
  labels: readonly (readonly Label[])[],
): void {
  const splines = scriptMoves(stage, board, marks, movers);
  if (!illegal && !stage.regions && !stage.labels) return;

  // Each of these keeps clear of the ones before it.
  const keyframes = keyframesOf(board);
  const last = keyframes[keyframes.length - 1];
  if (illegal?.attempt) scriptAttempt(stage, board, last, illegal.attempt as Attempt, movers[movers.length - 1]);
  if (stage.regions) {
    const maps = states.map(({ map }) => map);
    const numbers = shadeRegions(stage, board, maps, splines);
    // Beside numbered spots, a bare number would look like one of theirs.
    const textOf = (number: number): string =>
      stage.labels ? stage.words.say(`${game.name}.region`, { number }) : String(number);
    if (stage.regions === "shaded") numberRegions(stage, board, keyframes, numbers, textOf);
  }
  if (stage.labels) scriptLabels(stage, board, keyframes, labels);
}

/** The label of each vertex of the last position: its name, unless labels follow the position. */
export function vertexLabels(stage: Stage, { markRadius }: FittedLayout, map: PlaneMap): Label[] {
  return map.rotations.map((_, vertex) => {
    const id = `label-${vertex + 1}`;
    const following = stage.label("node", vertex, id);
    const says = { text: following ?? nameOf(map, vertex), glides: following !== undefined };
    return { id, ...says, fill: "ink", scale: 1, node: vertex, vertex, radius: markRadius };
  });
}
