// Sprouts as a game of curves on a sheet.
import type { CurveGame } from "../planar/play/curve-game.js";
import { bystanders } from "../planar/splits.js";
import { readings, sitesBetween } from "./notation/readings.js";
import { cutRecord, readWritten } from "./notation/written.js";
import { hasLiveSpot, livesOf, type SproutsMove, type SproutsState, spotNames } from "./rules.js";

export const spots: CurveGame<SproutsState, SproutsMove> = {
  phrases: "spots",
  livesAt: (state, _, spot) => livesOf(state, spot),
  curveOf: (_, move) => move,
  moveOf: (_state, _sheet, { from, to, left }) => ({ from, to, left }),
  // Other curves take the shorter way round, which leaves more room.
  insideOf: ({ from, to, bracketed }) => (from.vertex === to.vertex ? bracketed : undefined),
  enclosing: (move, bracketed) => ({ ...move, bracketed }),

  cut(typed, { names }) {
    const { heading, moves, winner, rest } = cutRecord(typed, spotNames(names));
    const closing = winner && { first: "I", second: "II" }[winner];
    return { before: heading?.text ?? "", moves: moves.map(({ text }) => text), after: closing ?? rest };
  },
  fits(state, text, drawn) {
    const names = spotNames(state.map.names);
    const written = readWritten(cutRecord(text, names).moves[0], state.map.rotations.length, names);
    // Players do not say on which side a dead boundary lies.
    const live = bystanders(state.map, drawn).filter((boundary) => hasLiveSpot(state, boundary));
    const course = ({ from, to, left }: SproutsMove): string =>
      JSON.stringify([from.vertex, from.dart, to.vertex, to.dart, live.map(([{ vertex }]) => left.includes(vertex))]);
    const meant = readings(state, sitesBetween(state, written.from, written.to), written);
    return meant.some(({ move }) => course(move) === course(drawn));
  },
};
