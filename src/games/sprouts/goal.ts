import { fallTo, type GoalGuide, overlap } from "../../game/goal.js";
import { curvesLeft } from "../planar/goal.js";
import { gameKey, numberedKey } from "./live-position.js";
import { livesLeft, type SproutsMove, type SproutsState } from "./rules.js";
import { fewestMovesBound, mostMovesBound } from "./strategies.js";

export const goalGuide: GoalGuide<SproutsState, SproutsMove> = {
  movesLeft({ states }, goal) {
    const state = states[states.length - 1];
    // Each move costs one life, and each survivor keeps exactly one.
    return overlap(
      { least: fewestMovesBound(state), most: mostMovesBound(state) },
      fallTo(goal.lives, livesLeft(state)),
      fallTo(goal.survivors, livesLeft(state)),
      curvesLeft(state.map, goal),
    );
  },
  // `gameKey` may forget which spots share a boundary, and that decides whether a curve splits or joins.
  key: (state, { regions, pieces }) => ((regions ?? pieces) === undefined ? gameKey(state) : numberedKey(state)),
  cost: ({ map: { rotations } }) => rotations.length * (30 + rotations.length / 8),
};
