import { InputError } from "../../base/errors.js";
import { count, grouped, quoted } from "../../base/wording.js";
import type { Game } from "../../game/game.js";
import { isPlainChains, writeGraph } from "../../game/graph-text/graph-text.js";
import { readGraph } from "../../game/graph-text/index.js";
import { checkNames } from "../../game/names.js";
import type { Playthrough } from "../../game/playthrough.js";
import type { Setup } from "../../game/rules.js";
import { goalGuide } from "./goal.js";
import type { Names } from "./notation.js";
import {
  formatPolytree,
  formatSlide,
  fromVersion1,
  illegalSlide,
  MOST_NODES,
  parseSlide,
  readTree,
  splitSlides,
} from "./notation.js";
import { descriptions } from "./phrases.js";
import {
  neighbours,
  nodeCount,
  outwardStar,
  type Polytree,
  progress,
  type Slide,
  scores,
  shapeKey,
  slide,
  slides,
} from "./rules.js";
import { planFromStar, routeTo } from "./strategies.js";
import { polytreeView } from "./view/index.js";
import { ringPlaces, spreadPlaces } from "./view/miniature.js";

const DEFAULT_N = 8;
const MOST_QUICKLY_SOLVED = 12;

export const polytree: Game<Polytree, Slide, { target?: string }> = {
  name: "polytree",
  title: "Polytree game",
  unit: ["node", "nodes"],
  defaultN: DEFAULT_N,
  parameters: {
    position: {
      type: "edges",
      description: "start from this position, such as 0>1,1>2,3>2 or a>b,a>c",
      fromFile,
      fromVersion1,
    },
    target: { type: "edges", description: "play from the star to this tree", route: routeToTarget, fromFile },
  },
  layouts: ["auto", "circle", "tree"],

  start,
  configure,
  size: nodeCount,
  moves: slides,
  play: slide,
  key: shapeKey,
  plan: planFromStar,
  isQuick(strategy, { state, setup, isStart }) {
    const n = nodeCount(state);
    const isByRule = strategy === "perfect" ? n % 2 === 0 && !setup.misere : strategy !== "best";
    return n <= MOST_QUICKLY_SOLVED || (isStart && isByRule);
  },
  goalGuide,
  ...notation(undefined),
  counts: { tail: slidesOf("tail"), head: slidesOf("head") },

  solver: async (setup, task) => (await import("./solver/index.js")).polytreeSolver(polytree, setup, task),
  pastLimit: async (setup, moves) => (await import("./solver/index.js")).answersPastLimit(polytree, setup, moves),
  playable: async () => (await import("./play.js")).playable,
  // A polytree's shape is what tells positions apart, and a circle hides it.
  treeStyle: {
    defaultN: 5,
    layout: "tree",
    alone: true,
    places: (tree, layout) => (layout === "tree" ? spreadPlaces(tree) : undefined),
    asRow: ({ states }) => ({ places: ringPlaces(states[0]) }),
  },

  meter: {
    label: "Progress",
    value: progress,
    most: (tree) => tree.length * Math.max(0, tree.length - 1),
  },
  nodeValues: (tree) => neighbours(tree).map(({ length }, node) => ({ name: String(node), degree: length })),
  edgeValues: (tree) => scores(tree).map((score) => ({ score })),
  view: polytreeView,
};

/** All that writes or reads a node. */
function notation(
  names: Names,
): Pick<Game<Polytree, Slide>, "formatMove" | "parseMove" | "splitMoves" | "illegalMove"> {
  const parseMove = (tree: Polytree, text: string): Slide => parseSlide(tree, text, names);
  return {
    ...descriptions(names),
    formatMove: (_, move) => formatSlide(move, names),
    parseMove,
    splitMoves: (typed) => splitSlides(typed, names),
    illegalMove: (tree, text) => illegalSlide(tree, text, names),
  };
}

function configure(given: Setup): { setup: Setup; game: Game<Polytree, Slide> } {
  const setup = { ...given };
  if (given.names) checkNames(given.names);
  if (given.position !== undefined) {
    const { tree, names } = readTree("position", given.position, given.names);
    if (names) setup.names = names;
    // A pasted graph is put in our own notation, which is short enough for a title or a record.
    if (!isPlainChains(given.position) || /[a-z_]/i.test(given.position)) setup.position = formatPolytree(tree, names);
  } else if (given.names) setup.n ??= given.names.length;
  return { setup, game: setup.names ? { ...polytree, ...notation(setup.names) } : polytree };
}

function start({ n, position, names }: Setup): Polytree {
  if (position !== undefined) {
    const { tree } = readTree("position", position, names);
    if (n === undefined || n === nodeCount(tree)) return tree;
    throw new InputError(`position ${quoted(position)}: it has ${count(nodeCount(tree), "node")}, but n is ${n}.`);
  }
  const nodes = n ?? DEFAULT_N;
  if (!Number.isInteger(nodes) || nodes < 1 || nodes > MOST_NODES) {
    const limit = grouped(MOST_NODES);
    throw new InputError(`n is ${nodes}, and the polytree game takes from 1 to its limit of ${limit} nodes.`);
  }
  if (names && names.length !== nodes) {
    throw new InputError(`names has ${count(names.length, "name")}, but n is ${nodes}. Give one for each node.`);
  }
  return outwardStar(nodes);
}

function routeToTarget(text: string, given: Pick<Setup, "position" | "names">) {
  const known = configure(given).setup.names;
  let { tree: target, names } = readTree("target", text, known);
  if (names && !known) {
    // The star's hub is the first name, and no move gives it an incoming edge.
    const hub = names.findIndex((_, node) => target.every(({ head }) => head !== node));
    ({ tree: target, names } = readTree("target", text, [names[hub], ...names.toSpliced(hub, 1)]));
  }
  return { n: nodeCount(target), names, from: (tree: Polytree) => routeTo(tree, target, names) };
}

function fromFile(text: string, ending: string): string {
  return text.trim() === "0" ? "0" : writeGraph(readGraph(text, ending));
}

function slidesOf(end: Slide["end"]): (playthrough: Playthrough<Polytree, Slide>, moves: number) => number {
  return ({ moves }, played) => moves.slice(0, played).filter((move) => move.end === end).length;
}
