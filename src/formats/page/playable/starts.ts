// From a scene to what its page carries. What a browser could not play is refused here.

import { InputError, messageOf } from "../../../base/errors.js";
import type { WordsData } from "../../../base/language.js";
import { opponentOf, type Player } from "../../../base/players.js";
import type { Task } from "../../../base/task.js";
import { count, grouped, quoted } from "../../../base/wording.js";
import type { Board } from "../../../document/slide.js";
import { openingLength } from "../../../document/story.js";
import { boardTracks } from "../../../game/board.js";
import { lastTurn, type Playthrough, replay } from "../../../game/playthrough.js";
import { leaderOf } from "../../../game/rules.js";
import { placesInOrder } from "../../../layout/board.js";
import type { CheckedBeat } from "../../../scene/fields/story.js";
import type { ResolvedPanel } from "../../../scene/resolve.js";
import type { Played } from "../../../solve/play.js";
import { writtenMoves, writtenSetup } from "../../../solve/question.js";
import { checkSolvable } from "../../../solve/solver.js";
import { Typesetter } from "../../../text/typesetter.js";
import type { GameInput } from "../../format.js";
import { storyFor } from "./beats.js";
import { MOST_MOVES_SEARCHED, type PlayData, type Start } from "./data.js";
import { marksOf } from "./highlights.js";
import { lessonOf } from "./lesson.js";
import { type Opened, scriptOf } from "./script.js";
import { MOST_WIDTH } from "./styles.js";
import { formulasIn, readingsOf, textsRound } from "./text.js";
import { textsShown } from "./trial.js";

const BOX = { x: 0, y: 0, width: MOST_WIDTH, height: MOST_WIDTH };
const INSTEAD = "Try a smaller n, a later position, or opponent: random.";

export async function playDataOf(input: GameInput, task: Task): Promise<PlayData> {
  const { slides, theme, darkTheme, words, options } = input;
  const { opponent } = options;
  const isOnlyGame = slides.flatMap(({ boards }) => boards).length === 1;
  const boards = slides.flatMap(({ boards, asks: puzzle = false }) =>
    boards.map((board) => openedBoard(board, { puzzle, isOnlyGame }, input, task)),
  );
  const starts = boards.map(({ start }) => start);
  if (starts.length === 0) throw new InputError("format playable needs a game, and this scene shows none.");
  if (boards.every(({ opening }) => opening.finished)) {
    const moves = count(boards[0].opening.moves.length, "move");
    throw new InputError(`the game is over after its ${moves}, so the reader has none to play. Give fewer.`);
  }
  const typesetter = new Typesetter(theme.font);
  for (const [index, text] of (await textsRound(slides, typesetter)).entries()) Object.assign(starts[index], text);
  for (const { opening, start } of boards) warnOfAbsent(opening, start, input, task);

  // The games are copied before they are solved, which may fill tables of their own.
  const script = await scriptOf(boards, input, task);
  for (const { opening, start, needsSolver } of boards) {
    // Only a search could tell, and the page runs that if the reader wants it.
    if (!needsSolver && !start.leaders && !opening.game.playable) continue;
    const unsolvable = await whyUnsolvable(opening);
    const leader = unsolvable && needsSolver && !start.puzzle ? await leaderByRule(opening) : undefined;
    if (leader && leader !== start.reader) start.isFixed = true;
    else if (unsolvable && needsSolver)
      throw new InputError(leader ? `${unsolvable} Or give reader: ${opponentOf(leader)}.` : unsolvable);
    if (unsolvable && start.leaders) {
      task.onWarning?.(`winning has no effect here, as ${unsolvable}`);
      start.leaders = undefined;
    }
    start.solvable ??= start.isFixed ?? !unsolvable;
  }

  const texts = boards.flatMap(({ opening, start }) => [
    ...typedTexts(start),
    ...[start.caption, start.stage.labels, start.stage.edgeLabels].flatMap(formulasIn),
    ...textsShown(opening, start, words.withPlayers(start.players)),
  ]);
  const { nodeScale, lineScale, dashSecond, colors, transparent } = theme;
  return {
    starts,
    opponent,
    words: starts.some(({ ownGame }) => ownGame) ? words.data : wordsOfPage(words.data, starts),
    readings: await readingsOf(texts, typesetter),
    look: { nodeScale, lineScale, dashSecond, plain: false },
    colors,
    darkColors: darkTheme?.colors,
    transparent,
    script,
  };
}

/** A board where the reader takes over, with all that can be told of it before it is solved. */
function openedBoard(
  board: Board,
  { puzzle, isOnlyGame }: { puzzle: boolean; isOnlyGame: boolean },
  { theme, options }: GameInput,
  task: Task,
): Opened & { needsSolver: boolean } {
  const { played, name: title, labels, layout, edgeLabels, regions } = board;
  const { meter, caption, status, title: heading }: Board & Partial<ResolvedPanel> = board;
  const { game, setup, moves, leaders } = played;
  const typed = openingLength(played);
  const ownGame = typeof board.game === "object" ? board.game : undefined;
  // A puzzle's last move is its answer.
  const opening = replay(game, setup, moves.slice(0, puzzle ? -1 : typed));
  const goal = puzzle ? undefined : played.goal;
  const endless = game.endless?.(lastTurn(opening).state);
  const wantsSolver = puzzle || (options.opponent === "best" && !goal && !opening.finished);
  if (endless && wantsSolver) {
    const cause = `nobody can win a game that never ends: ${endless}.`;
    if (isOnlyGame || puzzle) throw new InputError(`${cause} Give opponent: human or random.`);
    task.onWarning?.(`${quoted(title)} gets a random opponent, as ${cause}`);
  }
  const needsSolver = wantsSolver && !endless;
  const told = storyFor(board);
  warnOfStory(played, told, task);
  const highlights = [told, ...Object.values(told.beats ?? {})].flatMap((part) => part?.highlight ?? []);
  const picksRegions = highlights.some(({ regions }) => regions?.length);
  const places = placesInOrder(board);
  const start: Start = {
    title,
    game: game.name,
    ownGame: ownGame !== undefined,
    fields: {
      bounds: setup.drawing?.bounds,
      ...writtenSetup(setup, undefined, opening.moves.length),
      moves: writtenMoves(opening),
    },
    reader: puzzle ? lastTurn(opening).mover : options.reader,
    puzzle,
    stage: {
      labels,
      layout,
      edgeLabels,
      places,
      bounds: places && board.bounds,
      regions: regions ? "shaded" : picksRegions ? "unpainted" : undefined,
    },
    lesson: lessonOf(opening, { ownGame: ownGame !== undefined }, { theme, words: board.words }),
    players: board.words.data.players,
    meter,
    leaders: leaders?.slice(0, typed + 1),
    heading: heading?.includes("{") ? heading : undefined,
    caption,
    remark: typeof status === "string" ? status : undefined,
    ...told,
    goal,
    answer: goal && writtenMoves(played).slice(typed),
    // Hints are for winning, which an exercise is not about.
    ...((goal || endless || opening.finished) && { solvable: false }),
  };
  return { opening, start, needsSolver, ownGame };
}

/** The author's texts that the page fills in. They may name any node. */
function typedTexts({ heading, caption, captions = {}, remark, highlight = [], beats = {}, fields }: Start): string[] {
  const told = Object.values(beats).flatMap((beat) => (beat ? [...beat.say, ...beat.highlight, ...beat.marks] : []));
  return [heading, caption, ...Object.values(captions), remark, ...highlight, ...told, ...(fields.names ?? [])]
    .map((one) => (typeof one === "object" ? one.text : one))
    .filter((text) => typeof text === "string");
}

/** The page cannot tell a slip from a thing that has yet to come, so the author is told of both. */
function warnOfAbsent(opening: Playthrough, start: Start, { theme, words }: GameInput, task: Task): void {
  const highlight = start.highlight?.filter(({ at }) => !at || at.first <= opening.moves.length) ?? [];
  if (highlight.length === 0) return;
  const view = boardTracks(opening, { ...start.stage, box: BOX, look: theme, words });
  marksOf(view, opening, { ...start, highlight }, 1, (error) =>
    task.onWarning?.(`${messageOf(error)} The page marks it only if the reader's moves bring it.`),
  );
}

function warnOfStory({ story }: Played, { beats }: Pick<Start, "beats">, task: Task): void {
  if (!story) return;
  if (!beats) {
    task.onWarning?.("story has no effect here. The reader makes the moves, and no beat says or shows anything.");
    return;
  }
  const typed = story.flatMap((step) => step.beats as CheckedBeat[]);
  for (const field of ["hold", "moveTime"] as const) {
    if (typed.some((beat) => beat[field] !== undefined))
      task.onWarning?.(`a beat's ${field} has no effect here. The reader sets the pace.`);
  }
}

/** Why a browser cannot solve a position, if it cannot. Throws if it cannot even be drawn there. */
async function whyUnsolvable(opening: Playthrough): Promise<string | undefined> {
  const { game, setup } = opening;
  const name = game.title ?? game.name;
  const own = await game.playable?.();
  if (own) {
    const { n = 0 } = setup;
    const { mostDrawn = Infinity, mostSolved = Infinity } = own;
    const past = (limit: number): string =>
      `a limit of ${game.unit ? count(limit, ...game.unit) : `n = ${limit}`}, and this has ${n}`;
    if (n > mostDrawn) throw new InputError(`a playable page of ${name} has ${past(mostDrawn)}. Try a smaller n.`);
    return n > mostSolved
      ? `perfect play of ${name} in a browser has ${past(mostSolved)}. Try a smaller n, or opponent: random.`
      : undefined;
  }

  // Any other game is solved here once, as the page may need every position.
  const limit = `a limit of ${grouped(MOST_MOVES_SEARCHED)} moves to search`;
  const refusal = (): string =>
    `perfect play in a browser has ${limit}, and this position of ${name} needs more. ${INSTEAD}`;
  try {
    await checkSolvable(game, setup, lastTurn(opening), { moves: MOST_MOVES_SEARCHED, refusal });
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Who wins, where a built-in game's proved rule says so at any size. */
async function leaderByRule(opening: Playthrough): Promise<Player | undefined> {
  const { game, setup } = opening;
  const { state, mover } = lastTurn(opening);
  const wins = game.playable && (await game.solver?.(setup, {}))?.moverWinsByRule?.(state);
  return wins === undefined ? undefined : leaderOf(mover, wins);
}

/** What a page of built-in games says. A game of one's own may say any phrase. */
function wordsOfPage(data: WordsData, starts: readonly Start[]): WordsData {
  const areas = ["play", "player", "title", "status", "step", "gauge", "illegal", ...starts.map(({ game }) => game)];
  const isSaid = (key: string): boolean => areas.includes(key.split(".")[0]) || key === "tree.length";
  const said = Object.entries(data.catalogue).filter(([key]) => isSaid(key));
  const hasNames = starts.some(({ players }) => players);
  return { ...data, catalogue: Object.fromEntries(said), grammar: hasNames ? data.grammar : undefined };
}
