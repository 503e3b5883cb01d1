// Hackenbush: the first player cuts blue or green edges, the second red or green, and what is cut off falls.
import { InputError, prefixError } from "../../base/errors.js";
import { opponentOf, type Player } from "../../base/players.js";
import { count, quoted } from "../../base/wording.js";
import type { Game } from "../../game/game.js";
import { figureKey } from "./key.js";
import { figureAsLine, fromVersion1, type HackenbushFigure, readFigure, standing } from "./notation.js";
import { thingNamed, view } from "./view.js";

export interface HackenbushState {
  figure: HackenbushFigure;
  /** For each edge, whether it still stands. */
  left: readonly boolean[];
  mover: Player;
}

const DEFAULT_FIGURE = "BRB, G(B, R(R, G)), RRB";
const MOST_QUICKLY_SOLVED = 20;
const BARRED = { first: "red", second: "blue" };

const edgesLeft = ({ left }: HackenbushState): number => left.filter(Boolean).length;

function play({ figure, left, mover }: HackenbushState, edge: number): HackenbushState {
  return { figure, left: standing(figure, left.with(edge, false)), mover: opponentOf(mover) };
}

/** An edge's number, from 1 in the order typed. */
function edgeNamed({ left }: HackenbushState, text: string): number {
  const edge = Number(/^e?(\d+)$/i.exec(text.trim())?.[1]) - 1;
  if (edge in left) return edge;
  throw new InputError(`a move is the number of an edge, from 1 to ${left.length}.`);
}

export const hackenbush: Game<HackenbushState, number, { starts?: Player }> = {
  name: "hackenbush",
  title: "Hackenbush",
  unit: ["edge", "edges"],
  parameters: {
    position: { type: "edges", description: "stalks and trees, such as BRB,G(B,RR)", fromVersion1 },
    starts: { type: "text", choices: ["first", "second"], description: "who starts: first (blue) or second (red)" },
  },
  treeStyle: { defaultN: 4 },

  start({ n, position, starts = "first" }) {
    // With n alone, one stalk whose colours alternate.
    const text = position ?? (n === undefined ? DEFAULT_FIGURE : "BR".repeat(Math.min(n, 101)).slice(0, n));
    try {
      const figure = readFigure(text);
      const edges = figure.edges.length;
      if (n !== undefined && n !== edges) throw new InputError(`it has ${count(edges, "edge")}, but n is ${n}.`);
      return { figure, left: figure.edges.map(() => true), mover: starts };
    } catch (error) {
      throw prefixError(`position ${quoted(text)}: `, error, "position");
    }
  },
  configure(setup) {
    const position = setup.position ?? (setup.n === undefined ? DEFAULT_FIGURE : undefined);
    return { game: hackenbush, setup: position === undefined ? setup : { ...setup, position: figureAsLine(position) } };
  },
  size: ({ left }) => left.length,
  moves: ({ figure, left, mover }) =>
    left.map((_, edge) => edge).filter((edge) => left[edge] && figure.colors[edge] !== BARRED[mover]),
  play,
  turn: ({ mover }) => mover,
  key: ({ figure, left }) => figureKey(figure, left),
  isQuick: (_, { state }) => edgesLeft(state) <= MOST_QUICKLY_SOLVED,

  formatMove: (_, edge) => String(edge + 1),
  parseMove(state, text) {
    const edge = edgeNamed(state, text);
    const color = state.figure.colors[edge];
    if (!state.left[edge]) throw new InputError("that edge is gone.");
    if (color === BARRED[state.mover]) throw new InputError(`the ${state.mover} player cannot cut a ${color} edge.`);
    return edge;
  },
  describeMove(state, edge, words) {
    const fallen = edgesLeft(state) - edgesLeft(play(state, edge)) - 1;
    return words.say(fallen > 0 ? "hackenbush.cutsAndFalls" : "hackenbush.cuts", { edge: edge + 1, count: fallen });
  },
  describePosition({ figure, left }, words) {
    const standingIn = (color: string): number =>
      figure.colors.filter((one, edge) => left[edge] && one === color).length;
    return words.say("hackenbush.position", {
      first: words.label("first"),
      second: words.label("second"),
      blue: standingIn("blue"),
      red: standingIn("red"),
      green: standingIn("green"),
    });
  },
  goalGuide: {},
  counts: { edges: ({ states }, moves) => edgesLeft(states[moves]) },
  meter: { label: "Edges left", value: edgesLeft, most: edgesLeft },
  thingNamed,
  view,
};
