import { InputError } from "../../../base/errors.js";
import { type Random, shuffled } from "../../../base/random.js";
import type { Task } from "../../../base/task.js";
import type { Game } from "../../../game/game.js";
import type { Answers, Question, Solver } from "../../../game/solving.js";
import { genericSolution } from "../../../solve/search.js";
import { solverFrom, tryAnswer } from "../../../solve/solver.js";
import { type Census, censusField, censusOf, keyCost } from "../../whole-drawings.js";
import { WHY_ENDLESS } from "../phrases.js";
import type { SproutsMove, SproutsSetup, SproutsState } from "../rules.js";
import { drawingAnswers, positionAnswers } from "./answers.js";
import type { Sum } from "./lands.js";
import { joinsOf } from "./moves.js";
import { type Choice, choicesIn, readDrawing } from "./position.js";
import { type Limit, SEARCH_LIMITS, type Tables, tableKeeper, withinReach } from "./tables.js";

type Sprouts = Game<SproutsState, SproutsMove>;

/** For a census or a tree. One spot more gives too many drawings. */
const MOST_LISTED_SPOTS = 3;

export function sproutsSolver(game: Sprouts, setup: SproutsSetup, task: Task): Solver<SproutsState, SproutsMove> {
  const endless = setup.maxDegree === 4;
  return {
    // The search of every position refuses an endless game, and says why.
    ...(endless ? solverFrom(game, setup, genericSolution(game, task)) : exactPlay(setup, task)),
    answers: (question) =>
      endless ? endlessAnswers() : { ...drawingAnswers(question, task), ...censusAnswers(game, question, task) },
    positionAnswers: (text) => positionAnswers(text, setup, task),
    treeSearch: ({ state, isStart }) => ({
      knownPositions: isStart && !endless && state.map.starts > MOST_LISTED_SPOTS ? Infinity : undefined,
      cost: keyCost,
    }),
  };
}

function censusAnswers(game: Sprouts, { state: { map }, isStart }: Question<SproutsState>, task: Task): Answers {
  let census: Promise<Census> | undefined;
  const counts = (field: "endings" | "positions") => () =>
    tryAnswer(async () => {
      if (!isStart) throw new InputError("whole drawings are counted from the start. From here, try the tree command.");
      if (map.starts > MOST_LISTED_SPOTS)
        throw new InputError(`counting whole drawings has a limit of ${MOST_LISTED_SPOTS} spots. Try a smaller n.`);
      census ??= censusOf(game, map.starts, task);
      return censusField(await census, field);
    });
  return { endings: counts("endings"), drawings: counts("positions") };
}

/** Sprouts with four edges a spot. Here null is the answer, not a value out of reach, and holds in every position. */
function endlessAnswers(): Answers {
  const note = `the game never ends, so it has no winner, length or ending: ${WHY_ENDLESS}.`;
  const proved = (value: unknown) => async () => ({ value, note });
  const absent = ["nimber", "winner", "misereWinner", "shortest", "longest", "bestPlay"];
  return {
    ...Object.fromEntries(absent.map((field) => [field, proved(null)])),
    random: proved({ meanLength: null, firstPlayerWins: 0 }),
    winningMoves: proved([]),
    finalSpots: proved(null),
    finalDegrees: proved([]),
    endings: proved({ sphere: 0, sphereMirrorsIdentified: 0, plane: 0 }),
  };
}

/** Exact play on drawings of ordinary Sprouts, with three edges a spot. */
function exactPlay({ misere = false }: SproutsSetup, task: Task): Solver<SproutsState, SproutsMove> {
  // Which winning move is found first depends on the tables. With its own, a solver repeats its game for a seed.
  const currentTables = tableKeeper();
  const playLimit = misere ? SEARCH_LIMITS.miserePlay : SEARCH_LIMITS.play;
  const bestLimit = misere ? SEARCH_LIMITS.misereBestPlay : SEARCH_LIMITS.bestPlay;

  /** The move to the option whose index `find` gives. */
  function chosen(
    state: SproutsState,
    random: Random,
    limit: Limit,
    find: (sum: Sum, options: Sum[], tables: Tables) => number,
  ): Promise<SproutsMove> {
    const tables = currentTables();
    const { diagram, moveOf } = readDrawing(state, random);
    let choices: Choice[] | undefined;
    return withinReach(diagram, limit, tables, task, (sum) => {
      choices ??= choicesIn(diagram, tables.lands, shuffled(joinsOf(diagram), random));
      const options = choices.map((choice) => choice.sum);
      return moveOf(choices[find(sum, options, tables)].join);
    });
  }

  return {
    moverWins(state) {
      const tables = currentTables();
      const { diagram } = readDrawing(state);
      return withinReach(diagram, playLimit, tables, task, (sum) => !tables.outcomes(misere).loses(sum));
    },

    choose: (goal, state, random) =>
      goal === "best"
        ? chosen(state, random, bestLimit, (sum, options, tables) => tables.bestPlay(misere).findBest(sum, options))
        : chosen(state, random, SEARCH_LIMITS[goal], (sum, options, { lengths }) =>
            lengths.findLasting(options, lengths[goal](sum) - 1),
          ),

    // The options are shuffled, and any of them serves the loser.
    perfectMove: (state, random) =>
      chosen(state, random, playLimit, (sum, options, tables) =>
        tables.outcomes(misere).loses(sum) ? 0 : tables.outcomes(misere).findLost(options),
      ),
  };
}
