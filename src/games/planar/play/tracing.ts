// Reads a game from the figure that a scene gives.

import { InputError } from "../../../base/errors.js";
import type { Point } from "../../../base/geometry.js";
import { count, quoted } from "../../../base/wording.js";
import { indexOfName } from "../../../game/names.js";
import type { Opening } from "../../../game/notation.js";
import type { Playthrough } from "../../../game/playthrough.js";
import type { GivenDrawing, Setup } from "../../../game/rules.js";
import type { CurveGame } from "./curve-game.js";
import { CurveFault, Figure } from "./figure.js";
import type { PlanePosition, Sheet } from "./sheet.js";
import { Tracer, type Written } from "./tracer.js";

/** A figure is smoothed less where the full smoothing would make it another drawing. */
const EASES = [1, 0.5, 0.15];

/** A given drawing, with what was read from it. That is private, so that a copy of the setup stays small. */
export class Tracing implements GivenDrawing {
  readonly #sheets: readonly Sheet[];
  readonly #moves: readonly string[];

  constructor(
    readonly places: GivenDrawing["places"],
    readonly curves: GivenDrawing["curves"],
    readonly bounds: GivenDrawing["bounds"],
    { sheets, moves }: { sheets: readonly Sheet[]; moves: readonly object[] },
  ) {
    this.#sheets = sheets;
    this.#moves = moves.map(keyOf);
  }

  /** The given drawing as far as a line, or its first `most` moves, keeps to it. */
  static sheetOf(
    { setup: { drawing }, moves }: Pick<Playthrough, "setup" | "moves">,
    most = moves.length,
  ): Sheet | undefined {
    if (!(drawing instanceof Tracing)) return undefined;
    const leaves = drawing.#moves.findIndex((move, index) => index >= most || move !== keyOf(moves[index] as object));
    return drawing.#sheets.at(leaves);
  }
}

/** The side that a move's text puts in brackets is no part of the move. */
function keyOf(move: object): string {
  return JSON.stringify(move, ["from", "to", "left", "vertex", "dart", "index"]);
}

/** Typed moves may go on after the last curve. */
export function readDrawing<State extends PlanePosition, Move extends object>(
  rules: CurveGame<State, Move>,
  game: Written<State, Move>,
  { places: unordered, curves, bounds }: GivenDrawing,
  typed: string | readonly string[] | undefined,
  given: Setup,
): Opening<Move> {
  const setup = { ...given, n: given.n ?? unordered.length };
  const start = game.start(setup);
  if (unordered.length !== setup.n) {
    throw new InputError(`places has ${count(unordered.length, "place")}, but n is ${setup.n}. Give one for each.`, {
      field: "places",
    });
  }
  const places = inOrder(unordered, setup.names);
  const { before, moves: texts, after } = rules.cut(typed ?? "", setup);
  if (typed !== undefined && texts.length < curves.length) {
    if (after) game.readMoves(typed, setup, () => {});
    const counts = `${count(curves.length, "curve")} for ${count(texts.length, "move")}`;
    throw new InputError(
      `curves: there are ${counts}. Give each its move, or leave moves out. maxMoves stops a game early.`,
    );
  }

  const faults: CurveFault[] = [];
  for (const ease of EASES) {
    try {
      const tracer = new Tracer(
        rules,
        game,
        new Figure({ places, curves, bounds }, start.arms !== undefined, ease),
        start,
      );
      const written = curves.map((_, index) => tracer.trace(texts[index]));
      const rest =
        typed === undefined
          ? undefined
          : game.readMoves([before, ...written, ...texts.slice(curves.length), after].join(" "), setup, () => {});
      return {
        ...(texts.length > curves.length && rest),
        setup: { ...(rest?.setup ?? setup), drawing: new Tracing(places, curves, bounds, tracer) },
        moves: [...tracer.moves, ...(rest?.moves.slice(curves.length) ?? [])],
      };
    } catch (error) {
      if (!(error instanceof CurveFault)) throw error;
      faults.push(error);
    }
  }
  throw faults.reduce((a, b) => (b.index > a.index ? b : a));
}

/** Places may be given by the spots' names, or by their numbers. */
function inOrder(places: GivenDrawing["places"], names: readonly string[] = []): Point[] {
  const spotOf = (name: string): number =>
    indexOfName(names, name) >= 0 ? indexOfName(names, name) : Number(name) - 1;
  return places.map((_, spot) => {
    const place = places.find(({ name }, index) => (name === undefined ? index : spotOf(name)) === spot);
    if (!place) throw new InputError(`places: there is no place for ${quoted(names[spot] ?? String(spot + 1))}.`);
    return { x: place.x, y: place.y };
  });
}
