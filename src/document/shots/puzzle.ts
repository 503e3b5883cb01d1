// A position and who is to move and win, and then the answer on the same drawing.

import { InputError, mapWithPlace } from "../../base/errors.js";
import type { Words } from "../../base/language.js";
import { turnKey } from "../../game/rules.js";
import { namedGame } from "../../games/registry.js";
import { plainRuns } from "../../picture/rich-text.js";
import type { Run } from "../../picture/runs.js";
import type { ResolvedShot } from "../../scene/resolve.js";
import { playGame } from "../../solve/play.js";
import type { SolvedPuzzle } from "../../solve/puzzle.js";
import { headingOf, naming, sentences } from "../prose.js";
import { haveSameRules, isPuzzle, type PosedPuzzle, rulesToState } from "../puzzle-rules.js";
import type { BoardStep, SlideStep } from "../slide.js";
import { captionAt, gameText, textAt } from "../typed-text.js";
import {
  boardsOf,
  checkDrawable,
  type PlayContext,
  panelsOf,
  parameterValues,
  type SceneBoard,
  type ShotKind,
  type SlideContent,
  type SlideContext,
} from "./kind.js";

/** A key lists this many of the other moves that win. */
const MOST_OTHERS = { inNotation: 4, inSentences: 1 };

export const puzzle: ShotKind = { dependsOnOthers: true, games: posePuzzles, slide: puzzleSlide };

async function posePuzzles(shot: ResolvedShot, { work, earlier }: PlayContext): Promise<PosedPuzzle[]> {
  const [{ findPuzzle, puzzleAt }, { solverFor }] = await Promise.all([
    import("../../solve/puzzle.js"),
    import("../../solve/solver.js"),
  ]);

  const own: PosedPuzzle[] = [];
  return mapWithPlace(panelsOf(shot), async (panel) => {
    checkDrawable(panel);
    if (panel.illegal !== undefined) throw new InputError("a puzzle shows no illegal move. Leave illegal out.");
    const { seed, maxMoves, position, places, curves } = panel;
    const moves = panel.moves ?? curves;
    // A position that all the panels share is where their games start.
    const isGiven = moves !== undefined || (position !== undefined && (!shot.panels || position !== shot.position));
    const typedOnly = {
      strategy: undefined,
      goal: undefined,
      winning: false,
      maxMoves: moves === undefined ? 0 : maxMoves,
    };
    const opening = await playGame(namedGame(panel), { ...panel, ...typedOnly }, work.task);
    const { game, setup } = opening;
    const source = namedGame(panel);
    const alike = [...own, ...earlier.filter(isPuzzle)].filter((one) => haveSameRules(one, { source, setup }));
    const taken = alike.map(keyOfPuzzle);
    const rules = [panel.n, panel.misere, panel.names, parameterValues(panel)];
    const question = { puzzle: [rules, moves, places, curves, panel.bounds, maxMoves, isGiven, seed, taken] };
    const solved = await work.once(source, question, async () => {
      const solver = await work.onceInRun(source, { solver: rules }, () => solverFor(game, setup, work.task));
      return isGiven ? puzzleAt(opening, solver) : findPuzzle(opening, solver, seed, new Set(taken), work.task);
    });
    const played = { ...solved, source, isGiven };
    checkNew(alike[taken.indexOf(keyOfPuzzle(played))], own);
    own.push(played);
    work.count(played);
    return played;
  });
}

function keyOfPuzzle({ game, states, movers, typed }: SolvedPuzzle): string {
  return turnKey(game, { state: states[typed], mover: movers[typed] });
}

/** `twin` is an earlier puzzle with the same position. A talk may come back to one that it spells out each time. */
function checkNew(twin: PosedPuzzle | undefined, panels: readonly PosedPuzzle[]): void {
  if (!twin || (twin.isGiven && !panels.includes(twin))) return;
  const which = panels.includes(twin)
    ? `of panel ${panels.indexOf(twin) + 1}`
    : "that the seed picked for an earlier shot";
  throw new InputError(`this is the puzzle ${which} again. Give it other moves, or none.`);
}

async function puzzleSlide(shot: ResolvedShot, context: SlideContext): Promise<SlideContent> {
  const { words, read, games, allGames } = context;
  const puzzles = games.filter(isPuzzle);
  const [first] = puzzles;
  const isOneGame = puzzles.every((other) => headingOf(other, words) === headingOf(first, words));
  const generated = words.say(isOneGame ? "puzzle.title" : "puzzle.mixed", {
    count: puzzles.length,
    game: headingOf(first, words),
  });
  const boards = (await boardsOf(shot, context)).map((board, index) => ({
    ...board,
    // The answer names nodes, so it needs their labels.
    labels: board.labels ?? true,
    steadyFrom: board.played.typed,
    number: puzzles.length > 1 ? `${words.number(index + 1)}. ` : "",
    data: { puzzle: String(index + 1) },
  }));
  const questions = puzzles.map((puzzle, index): BoardStep => {
    const rules = rulesToState(puzzle, allGames.filter(isPuzzle), isOneGame && shot.title === undefined, words);
    return { move: puzzle.typed, caption: questionOf(boards[index], rules, Boolean(shot.panels)) };
  });
  const answers = puzzles.map((puzzle, index): BoardStep => {
    const caption = gameText(puzzle, answerOf(puzzle, boards[index].words));
    return { move: puzzle.typed + 1, mover: puzzle.movers[puzzle.typed], caption };
  });

  const stepOf = async (move: number, shown: BoardStep[]): Promise<Omit<SlideStep, "label">> => {
    const title = shot.title === undefined ? plainRuns(generated) : textAt(shot.title, first, shown[0].move, words);
    const caption = captionAt(shot, first, shown[0].move, words);
    const told = await mapWithPlace(boards, async ({ played, number, words }, index) => {
      const position = shown === questions && played.game.describePosition?.(played.states[played.typed], words);
      return sentences(number + (await read(shown[index].caption ?? [])), await read(gameText(played, position || "")));
    });
    return { move, title, caption, boards: shown, description: sentences(...told, await read(caption)) };
  };
  const question = await stepOf(0, questions);
  const name = (await read(question.title)) || generated;
  // The slide's description is alt text, so it must not give the answer away.
  const description = sentences(name, question.description);
  const steps = [
    { ...question, label: name, description },
    { ...(await stepOf(1, answers)), label: words.say("puzzle.key", { count: puzzles.length }) },
  ];
  const panels = shot.panels && { columns: shot.columns };
  return { name, description, boards, panels, steps, asks: true };
}

/** A panel's own title and caption are part of its question. */
function questionOf(board: SceneBoard, rules: string, isPanel: boolean): Run[] {
  const { played, words, title = "" } = board;
  const name = isPanel ? textAt(title, played, played.typed, words) : [];
  const caption = isPanel ? captionAt(board, played, played.typed, words) : [];
  const task = sentences(rules, words.say("puzzle.question", naming(played.movers[played.typed], words)));
  return [...name, ...plainRuns(`${name.length > 0 ? "\n" : ""}${task}${caption.length > 0 ? " " : ""}`), ...caption];
}

/** A notation that has words in it is English, so such moves are told in the game's sentences. */
function answerOf({ game, states, movers, typed, winningMoves }: SolvedPuzzle, words: Words): string {
  const mover = naming(movers[typed], words);
  const written = winningMoves.map((move) => game.formatMove(states[typed], move));
  const inSentences = game.describeMove && written.some((move) => /(^| )\p{Ll}{2,} /u.test(move));
  const told = (move: unknown): string =>
    words.say("step.move", {
      ...mover,
      description: game.describeMove?.(states[typed], move, words.about(movers[typed])) ?? "",
    });
  const [answer, ...others] = inSentences ? winningMoves.map(told) : written;
  const moves = others.map((text) => text.replace(/\.$/, "")).join("; ");
  const isListed = others.length <= MOST_OTHERS[inSentences ? "inSentences" : "inNotation"];
  return sentences(
    inSentences ? answer : words.say("puzzle.answer", { ...mover, move: answer }),
    others.length > 0 && words.say(isListed ? "puzzle.others" : "puzzle.manyOthers", { count: others.length, moves }),
  );
}
