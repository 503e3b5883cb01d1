import type { Game } from "../../game/game.js";
import { exactly, IMPOSSIBLE, overlap } from "../../game/goal.js";
import { mirrorlessKey } from "../planar/canonical.js";
import { curvesLeft } from "../planar/goal.js";
import { MOST_DRAWN } from "../planar/layout/layout.js";
import { EULER_COUNTS, vertexValues } from "../planar/map.js";
import { planarThing, sizedByNames } from "../planar/names.js";
import { prepareBoard } from "../planar/play/forwards.js";
import { readDrawing } from "../planar/play/tracing.js";
import { DRAWINGS_TREE } from "../whole-drawings.js";
import { crosses } from "./curves.js";
import { formatMove, illegalMove, readMoves } from "./notation.js";
import { phrases } from "./phrases.js";
import * as rules from "./rules.js";
import { brusselsLegend, brusselsView } from "./view.js";

export const brussels: Game<rules.BrusselsState, rules.BrusselsMove> = {
  name: "brussels",
  ...phrases,
  defaultN: rules.DEFAULT_CROSSES,
  mostDrawn: MOST_DRAWN.crosses,
  layouts: ["flow", "paper"],

  start: rules.start,
  configure: (setup) => ({ setup: sizedByNames(setup), game: brussels }),
  size: ({ map }) => map.starts,
  moves: rules.moves,
  play: rules.play,
  key: (state) => mirrorlessKey(state.map, rules.armMark(state)),

  formatMove,
  readMoves,
  readDrawing: (drawing, typed, setup) =>
    readDrawing(crosses, { start: rules.start, play: rules.play, formatMove, readMoves }, drawing, typed, setup),
  illegalMove,

  randomMove: rules.randomMove,
  plan: (_goal, state, random) => rules.playOut(state, random),
  isQuick: () => true,
  // Every game ends with the same counts, in one piece.
  goalGuide: {
    key: (state) => String(rules.movesLeft(state)),
    movesLeft({ states }, goal) {
      const state = states[states.length - 1];
      const arms = rules.freeArmCount(state);
      if ((goal.pieces ?? 1) !== 1 || (goal.arms ?? arms) !== arms) return IMPOSSIBLE;
      return overlap(exactly(rules.movesLeft(state)), curvesLeft(state.map, { ...goal, pieces: 1 }));
    },
  },
  solver: async (setup, task) => (await import("./solver.js")).brusselsSolver(setup, task),
  playable: async () => (await import("./play.js")).playable,
  treeStyle: { ...DRAWINGS_TREE, defaultN: 1 },

  meter: { label: "Joins and splits left", value: rules.movesLeft, most: rules.movesLeft },
  counts: { ...EULER_COUNTS, arms: ({ states }, moves) => rules.freeArmCount(states[moves]) },
  legend: brusselsLegend,
  prepareView: prepareBoard,
  ghostsTangle: true,
  nodeValues: vertexValues,
  thingNamed: (kind, typed, names) => planarThing("cross", kind, typed, names),
  view: brusselsView,
};
