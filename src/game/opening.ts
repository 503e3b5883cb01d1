import { InputError, prefixError } from "../base/errors.js";
import { count, listed, quoted } from "../base/wording.js";
import type { Notation, Opening } from "./notation.js";
import { lastTurn, type Playthrough } from "./playthrough.js";
import { firstMoves, isOver, type Rules, type Setup } from "./rules.js";

type Readable<State, Move> = Rules<State, Move> & Notation<State, Move>;

const MOVES_TO_SUGGEST = 6;
const MOVES_TO_INSPECT = 1000;

/** Reads the moves that a user typed, and fills in n where neither they nor the setup gave it. */
export function readOpening<State, Move>(
  game: Readable<State, Move>,
  given: Setup,
  typed: string | readonly string[] | undefined,
  warn: (message: string) => void,
): Opening<Move> {
  if (typed !== undefined && game.readMoves) return game.readMoves(typed, given, warn);
  const setup = { ...given };
  if ((given.position ?? given.graph) === undefined) setup.n ??= given.names?.length ?? game.defaultN;
  const state = game.start(setup);
  const size = game.size?.(state) ?? given.graph?.nodes.length;
  setup.n ??= size;
  // A game with no n of its own takes the graph's.
  if (given.graph && game.defaultN === undefined && setup.n !== size) {
    throw new InputError(`n is ${setup.n}, but the graph makes it ${size}. Leave n out, or give another graph.`, {
      field: "n",
    });
  }
  return { setup, moves: readFrom(game, setup, state, typed ?? [], 0) };
}

/** Reads moves that go on from the end of a line. */
export function readMovesAfter<State, Move>(
  line: Playthrough<State, Move>,
  typed: string | readonly string[],
  warn: (message: string) => void,
): Move[] {
  const { game, setup, states, moves } = line;
  if (!game.readMoves) return readFrom(game, setup, lastTurn(line).state, typed, moves.length);
  const written = moves.map((move, index) => game.formatMove(states[index], move));
  return game.readMoves(written.concat(typed), setup, warn).moves.slice(moves.length);
}

/** `played` moves have led to `start`. */
function readFrom<State, Move>(
  game: Readable<State, Move>,
  setup: Setup,
  start: State,
  typed: string | readonly string[],
  played: number,
): Move[] {
  let state = start;
  const moves: Move[] = [];
  for (const piece of splitMoves(game.splitMoves?.(typed) ?? typed)) {
    for (const text of isSeveralMoves(game, state, piece) ? piece.split(/\s+/) : [piece]) {
      try {
        if (isOver(game, state))
          throw new InputError(`the game is over after ${count(played + moves.length, "move")}.`);
        const move = readMove(game, state, text, setup.names ?? setup.graph?.names);
        state = game.play(state, move);
        moves.push(move);
      } catch (error) {
        throw prefixError(placeOfMove(played + moves.length, text), error, "moves");
      }
    }
  }
  return moves;
}

/** The start of an error about the move at `index`. */
export function placeOfMove(index: number, text: string): string {
  return `move ${index + 1}, ${quoted(text)}: `;
}

/** Throws an InputError that says why the move is illegal. */
export function readMove<State, Move>(
  game: Readable<State, Move>,
  state: State,
  text: string,
  names: readonly string[] = [],
): Move {
  return game.parseMove ? game.parseMove(state, text) : findMove(game, state, text, names);
}

export function isLegal<State, Move>(game: Readable<State, Move>, state: State, text: string): boolean {
  try {
    readMove(game, state, text);
    return !isOver(game, state);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** "Legal here: a, b, c." for the end of a message about an illegal move. */
export function legalHere<State, Move>(
  game: Pick<Readable<State, Move>, "moves" | "formatMove">,
  state: State,
): string {
  const moves = firstMoves(game, state, MOVES_TO_SUGGEST + 1);
  const some = moves.slice(0, MOVES_TO_SUGGEST).map((move) => game.formatMove(state, move));
  return `Legal here: ${some.join(", ")}${moves.length > some.length ? " and more" : ""}.`;
}

function splitMoves(typed: string | readonly string[]): string[] {
  const texts = typeof typed === "string" ? typed.split(/[,;\r\n]/) : typed;
  return texts.map((text) => text.trim()).filter((text) => text !== "");
}

/** Spaces part moves only where the game writes none inside a move, so that a wrong move is never read as two. */
function isSeveralMoves<State, Move>(game: Readable<State, Move>, state: State, text: string): boolean {
  const [first, second] = text.split(/\s+/);
  if (second === undefined || !isLegal(game, state, first) || isLegal(game, state, text)) return false;
  return !firstMoves(game, state, MOVES_TO_INSPECT).some((move) => /\s/.test(game.formatMove(state, move)));
}

/** Case and spacing may differ, but one of the `names` stands only for itself. */
function findMove<State, Move>(
  game: Readable<State, Move>,
  state: State,
  text: string,
  names: readonly string[],
): Move {
  const loosely = (written: string): string => written.toLowerCase().replace(/\s+/g, " ");
  const wordsOf = (written: string): string[] => written.split(/[\s>-]+/);
  const fits = (written: string): boolean =>
    loosely(written) === loosely(text) &&
    wordsOf(text).every((word, index) => !names.includes(word) || word === wordsOf(written)[index]);
  const matches = [...game.moves(state)].filter((move) => fits(game.formatMove(state, move)));
  if (matches.length === 0) throw new InputError(`that is not a legal move. ${legalHere(game, state)}`);
  const spellings = matches.map((move) => game.formatMove(state, move));
  if (spellings.includes(text)) return matches[spellings.indexOf(text)];
  if (new Set(spellings).size === 1) return matches[0];
  throw new InputError(`that could be ${listed(spellings.map((one) => quoted(one)))}. Type it exactly.`);
}
