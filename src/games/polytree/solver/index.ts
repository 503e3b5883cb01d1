import { prefixError } from "../../../base/errors.js";
import type { Task } from "../../../base/task.js";
import type { Game } from "../../../game/game.js";
import { placeOfMove } from "../../../game/opening.js";
import { leaderOf, type Setup, winnerAfter } from "../../../game/rules.js";
import type { AnswersPastLimit, Solver } from "../../../game/solving.js";
import type { Solution } from "../../../solve/search.js";
import { solverFrom } from "../../../solve/solver.js";
import { formatSlide, MOST_NODES, MOST_SOLVED_IN_A_PAGE, parseSlide, readTree, splitSlides } from "../notation.js";
import { nodeCount, outwardStar, type Polytree, progress, type Slide, slide } from "../rules.js";
import { countPolytrees, factsOf, withProofs } from "./proved.js";
import { randomLength } from "./random-length.js";
import { moveByRule, moverWinsByRule } from "./rule.js";
import { polytreeSolution } from "./solution.js";

export function polytreeSolver(game: Game<Polytree, Slide>, setup: Setup, task: Task): Solver<Polytree, Slide> {
  const exact = solverFrom(game, setup, withRule(polytreeSolution(game, task)));
  return {
    ...exact,
    moverWinsByRule: setup.misere ? undefined : moverWinsByRule,
    perfectMove: (tree, random) => (setup.misere ? undefined : moveByRule(tree, random)),
    strongest: (setup.n ?? 0) > MOST_SOLVED_IN_A_PAGE ? "perfect" : "best",
    answers: (question) => withProofs(factsOf(question.state), setup, exact.answers(question)),
    randomGame(tree, random) {
      const length = randomLength(tree, random);
      return { length, moverWins: winnerAfter(length, setup.misere) === "first" };
    },
    treeSearch: ({ state }) => ({
      knownPositions: progress(state) === 0 ? Number(countPolytrees(nodeCount(state))) : undefined,
      work: 3_000_000,
    }),
  };
}

/** The rule decides where it can, and the search elsewhere. */
function withRule(searched: Required<Solution<Polytree>>): Solution<Polytree> {
  return {
    value: searched.value,
    async result(turn, misere) {
      const moverWins = misere ? undefined : moverWinsByRule(turn.state);
      return moverWins === undefined ? searched.result(turn, misere) : leaderOf(turn.mover, moverWins);
    },
    get positions() {
      return searched.positions;
    },
  };
}

/** A position or typed moves need the tree itself. */
const MOST_NODES_READ = 1_000_000;

/** What is proved of a polytree with more nodes than can be played. Undefined for any other. */
export function answersPastLimit(
  game: Game<Polytree, Slide>,
  setup: Setup,
  typed: string | readonly string[] = [],
): AnswersPastLimit | undefined {
  const read =
    setup.position === undefined ? undefined : readTree("position", setup.position, setup.names, MOST_NODES_READ);
  const { names = setup.names } = read ?? {};
  const n = read ? nodeCount(read.tree) : (setup.n ?? names?.length ?? 0);
  const texts = splitSlides(typed, names);
  const isSized = Number.isSafeInteger(n) && (setup.n ?? n) === n && (names?.length ?? n) === n;
  if (n <= MOST_NODES || !isSized || (texts.length > 0 && n > MOST_NODES_READ)) return undefined;

  let tree = read?.tree ?? (texts.length > 0 ? outwardStar(n) : undefined);
  const moves = texts.map((text, index) => {
    try {
      const move = parseSlide(tree ?? [], text, names);
      tree = slide(tree ?? [], move);
      return formatSlide(move, names);
    } catch (error) {
      throw prefixError(placeOfMove(index, text), error, "moves");
    }
  });
  const facts = tree ? factsOf(tree) : { n, isStar: true, moverWins: n % 2 === 0 ? false : undefined };
  const unavailable = `n is ${n}, and past the limit of ${MOST_NODES} nodes only what is proved is known.`;
  const fields = Object.keys(polytreeSolver(game, setup, {}).answers?.({ setup, state: [], isStart: true }) ?? {});
  const unknown = Object.fromEntries([...fields, "sample"].map((field) => [field, async () => ({ unavailable })]));
  return { n, moves, answers: withProofs(facts, setup, unknown) };
}
