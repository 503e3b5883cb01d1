import { cos, sin, tan } from "../../base/elementary.js";
import { hundredths, type Point, range } from "../../base/geometry.js";
import type { Words } from "../../base/language.js";
import type { Playthrough } from "../../game/playthrough.js";
import type { Stage } from "../../game/stage.js";
import type { Thing, ThingKind } from "../../game/view.js";
import type { Circle, Path, Shape } from "../../picture/picture.js";
import { transformed } from "../../picture/shapes.js";
import type { Look } from "../../picture/theme.js";
import { DRAW_END, type Marks } from "../planar/layout/script.js";
import { pointOf } from "../planar/layout/skeleton.js";
import { type Mark, PLAIN_SIZE, type Sizes } from "../planar/marks.js";
import { planarThing } from "../planar/names.js";
import { boardFor } from "../planar/play/forwards.js";
import { scriptGame, vertexLabels } from "../planar/view.js";
import { spots } from "./curves.js";
import { deadNeighbours, liveSpots, type SproutsMove, type SproutsState } from "./rules.js";

type Played = Playthrough<SproutsState, SproutsMove>;

/** As shares of a live spot's radius. */
const DEAD_SIZE = 0.5;
const SPENT_SIZE = 0.74;

/** A spot under this many pixels of radius cannot show a sector, so its size tells its lives. */
const LEAST_RADIUS_FOR_SECTORS = 3.5;
const SIZE_BY_LIVES = [DEAD_SIZE, 0.76, 0.9, 1, 1];

export function sproutsThing(kind: ThingKind, typed: string, names: readonly string[]): Thing | undefined {
  const group = typed.toLowerCase().replace("neighbors", "neighbours");
  const isGroup = kind === "node" && ["survivors", "neighbours"].includes(group);
  const members = { data: { group }, whenThere: "Only a finished game with lives left has them." };
  return planarThing("spot", kind, typed, names) ?? (isGroup ? members : undefined);
}

export function sproutsView(playthrough: Played, stage: Stage): void {
  const { states, moves, finished } = playthrough;
  const last = states[moves.length];
  const { map, maxDegree } = last;
  const board = boardFor(spots, playthrough, stage);

  const marks: Marks = (spot, pose, isDrawn) => {
    const lives = maxDegree - map.rotations[spot].filter(isDrawn).length;
    return spotMarks(spot, pointOf(pose, spot), lives, maxDegree, board.sizes, stage.look);
  };
  scriptGame(stage, board, playthrough, marks, [vertexLabels(stage, board, map)]);
  if (!finished) return;

  const ending = stage.move(moves.length);
  const survivors = liveSpots(last);
  const join = (group: string, spot: number): void =>
    ending.set(`spot-${spot + 1}`, { data: { spot: String(spot + 1), group } }, 1);
  for (const spot of survivors) {
    join("survivors", spot);
    for (const neighbour of deadNeighbours(last, spot)) join("neighbours", neighbour);
    // A survivor keeps its life, but loses the colour of what can be played.
    if (!stage.look.plain && stage.steadyFrom === undefined)
      ending.set(`spot-${spot + 1}`, { fill: "muted" }, DRAW_END);
  }
}

/** A live spot is a disc that empties, a sector for each life that it spends. A dead one is a small dot. */
function spotMarks(
  spot: number,
  at: Point,
  lives: number,
  maxDegree: number,
  { radius, pen }: Pick<Sizes, "radius" | "pen">,
  { plain }: Look,
): Mark[] {
  const hasSectors = !plain && lives > 0 && radius >= LEAST_RADIUS_FOR_SECTORS;
  const disc: Circle = {
    id: `spot-${spot + 1}`,
    kind: "circle",
    layer: 1,
    ...at,
    r: hundredths(Math.max(radius * (plain ? PLAIN_SIZE : hasSectors ? 1 : SIZE_BY_LIVES[lives]), 0.9 * pen)),
    fill: plain ? "node" : lives > 0 ? "live" : "muted",
    data: { spot: String(spot + 1) },
  };
  if (!hasSectors || lives === maxDegree) return [disc];
  const spent = sectors(at, SPENT_SIZE * radius, lives, maxDegree);
  return [disc, { id: `spent-${spot + 1}`, kind: "path", layer: 2, ...spent, fill: "background" }];
}

/** Of a disc in `parts` sectors, counted clockwise from the top, those from `first` on. */
function sectors({ x, y }: Point, radius: number, first: number, parts: number): Pick<Path, "commands" | "points"> {
  const turn = (2 * Math.PI) / parts;
  const handle = (4 / 3) * tan(turn / 4);
  const rim = (part: number, along = 0): number[] => {
    const sine = sin(part * turn);
    const cosine = cos(part * turn);
    return [x + radius * (sine + along * cosine), y - radius * (cosine - along * sine)];
  };
  const arcs = range(parts - first).map((index) => first + index);
  const rest = arcs.flatMap((part) => [...rim(part, handle), ...rim(part + 1, -handle), ...rim(part + 1)]);
  return { commands: `ML${"C".repeat(arcs.length)}Z`, points: [x, y, ...rim(first), ...rest].map(hundredths) };
}

export function sproutsLegend(
  { states, finished }: Played,
  look: Look,
  words: Words,
): { shapes: Shape[]; text: string }[] {
  if (look.plain) return [];
  const { maxDegree } = states[0];
  const origin = { x: 0, y: 0 };
  const shapesFor = (lives: number): Shape[] =>
    spotMarks(0, origin, lives, maxDegree, { radius: 100, pen: 0 }, look).map(({ data: _data, ...mark }) =>
      transformed(mark, origin, 0.01),
    );
  const live = range(maxDegree).map((spent) => maxDegree - spent);
  const [disc, spent] = shapesFor(1);
  return [
    ...live.map((count) => ({ shapes: shapesFor(count), text: words.say("sprouts.lives", { count }) })),
    { shapes: shapesFor(0), text: words.say("sprouts.dead") },
    ...(finished
      ? [{ shapes: [{ ...disc, fill: "muted" as const }, spent], text: words.say("sprouts.survivor") }]
      : []),
  ];
}
