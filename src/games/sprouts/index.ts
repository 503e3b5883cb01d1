import type { Game } from "../../game/game.js";
import { mirrorlessKey } from "../planar/canonical.js";
import { MOST_DRAWN } from "../planar/layout/layout.js";
import { EULER_COUNTS, vertexValues } from "../planar/map.js";
import { sizedByNames } from "../planar/names.js";
import { prepareBoard } from "../planar/play/forwards.js";
import { readDrawing } from "../planar/play/tracing.js";
import { DRAWINGS_TREE } from "../whole-drawings.js";
import { spots } from "./curves.js";
import { goalGuide } from "./goal.js";
import { survivorCount } from "./live-position.js";
import { formatMove } from "./notation/format.js";
import { illegalMove, readMoves } from "./notation/read.js";
import { phrases, WHY_ENDLESS } from "./phrases.js";
import { randomMove } from "./random-play.js";
import {
  DEFAULT_SPOTS,
  livesLeft,
  livesOf,
  moves,
  play,
  type SproutsMove,
  type SproutsState,
  type SproutsValues,
  start,
} from "./rules.js";
import { longestGame, shortestGame } from "./strategies.js";
import { sproutsLegend, sproutsThing, sproutsView } from "./view.js";

const MOST_QUICKLY_SOLVED = { normal: { perfect: 11, timed: 6 }, misere: { perfect: 8, timed: 5 } };

export const sprouts: Game<SproutsState, SproutsMove, SproutsValues> = {
  name: "sprouts",
  ...phrases,
  defaultN: DEFAULT_SPOTS,
  parameters: {
    maxDegree: {
      type: "integer",
      min: 0,
      max: 1e6,
      description: "3, or 4 for the endless variant, which needs maxMoves",
    },
    randomModel: {
      type: "text",
      choices: ["pairs", "moves"],
      description: "what random play picks from, pairs (the default) or moves",
      recorded: false,
    },
  },
  recordEnding: ".txt",
  mostDrawn: MOST_DRAWN.spots,
  layouts: ["flow", "paper"],

  start,
  configure: (setup) => ({ setup: sizedByNames(setup), game: sprouts }),
  size: ({ map }) => map.starts,
  moves,
  play,
  key: ({ map }) => mirrorlessKey(map),
  endless: ({ maxDegree }) => (maxDegree === 4 ? WHY_ENDLESS : undefined),

  formatMove,
  readMoves,
  readDrawing: (drawing, typed, setup) =>
    readDrawing(spots, { start, play, formatMove, readMoves }, drawing, typed, setup),
  illegalMove,

  randomMove,
  plan(goal, state, random) {
    if (state.maxDegree === 4) return undefined;
    return goal === "shortest" ? shortestGame(state) : longestGame(state, random);
  },
  isQuick(strategy, { state, setup, isStart }) {
    const most = MOST_QUICKLY_SOLVED[setup.misere ? "misere" : "normal"];
    const isPlanned = isStart && (strategy === "shortest" || strategy === "longest");
    return (
      state.maxDegree === 3 && (isPlanned || state.map.starts <= most[strategy === "perfect" ? "perfect" : "timed"])
    );
  },
  goalGuide,
  solver: async (setup, task) => (await import("./solver/index.js")).sproutsSolver(sprouts, setup, task),
  playable: async () => (await import("./play.js")).playable,
  treeStyle: { ...DRAWINGS_TREE, defaultN: 2 },

  meter: { label: "Lives left", value: livesLeft, most: livesLeft },
  counts: {
    ...EULER_COUNTS,
    lives: ({ states }, moves) => livesLeft(states[moves]),
    survivors: ({ states }, moves) => survivorCount(states[moves]),
  },
  legend: sproutsLegend,
  prepareView: prepareBoard,
  ghostsTangle: true,
  nodeValues: (state) => vertexValues(state).map((values, spot) => ({ ...values, lives: livesOf(state, spot) })),
  thingNamed: sproutsThing,
  view: sproutsView,
};
