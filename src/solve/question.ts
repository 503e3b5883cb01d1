import { InputError } from "../base/errors.js";
import type { Point } from "../base/geometry.js";
import type { Task } from "../base/task.js";
import { listed } from "../base/wording.js";
import { withValues } from "../game/define.js";
import type { Game } from "../game/game.js";
import { graphOf } from "../game/graph/graph.js";
import { readOpening } from "../game/opening.js";
import { isShared, storedValues, type ValuesByName, withParametersApart } from "../game/parameter-names.js";
import { type Parameter, refuseParameters } from "../game/parameters.js";
import { lastTurn, type Playthrough, replay } from "../game/playthrough.js";
import { type GivenDrawing, isImpartial, type Setup } from "../game/rules.js";
import type { Question } from "../game/solving.js";

/** What picks a position, apart from n. The fields mean what they do in a scene. The game's parameters stand beside them. */
export interface PositionOptions {
  position?: string;
  /** Moves to play first. */
  moves?: string | readonly string[];
  misere?: boolean;
  names?: readonly string[];
  /** An edge list, or a name such as "petersen". */
  graph?: string;
  parameters?: ValuesByName;
  /** @internal With `curves`, the drawing of a game that is played by drawing. */
  places?: readonly (Place & { name?: string })[];
  /** @internal */
  curves?: readonly (readonly Place[])[];
  /** @internal */
  bounds?: readonly Point[];
}

/** A checked scene has points, and stored data has pairs. */
type Place = Point | readonly number[];

/** Those of the named fields that have a value. */
export function givenFields(fields: object, names: readonly string[]): Record<string, unknown> {
  const values: Record<string, unknown> = { ...fields };
  return Object.fromEntries(names.filter((name) => values[name] !== undefined).map((name) => [name, values[name]]));
}

/** What a setup holds for every game. A parameter of the game's own with such a name is kept under `parameters`. */
const SETUP_FIELDS = ["n", "position", "misere", "names", "graph", "drawing"];

/** The options that fix the opening position and the rules. */
export function setupOf(game: Pick<Game, "name" | "parameters">, given: PositionOptions, n?: number): Setup {
  const declared = game.parameters ?? {};
  const { parameters, ...options } = withParametersApart(given, declared);
  refuseParameters(game, ["position", "graph"], options);
  const shared = givenFields({ ...options, n }, SETUP_FIELDS);
  const plain = new Map(Object.entries(shared));
  const apart = new Map<string, unknown>();
  for (const [name, parameter] of Object.entries(declared)) {
    if (parameter.route) continue;
    const isOwn = !isShared(name, parameter);
    const written = (isOwn ? parameters : shared)[name] ?? parameter.default;
    const value = written === undefined ? undefined : parameterValue(name, parameter, written, options.names);
    if (isOwn && [...SETUP_FIELDS, "parameters"].includes(name)) apart.set(name, value);
    else if (isOwn || value !== undefined) plain.set(name, value);
  }
  return { ...Object.fromEntries(plain), ...(apart.size > 0 && { parameters: Object.fromEntries(apart) }) };
}

/** The game to play under a setup, and the setup as that game completes it. */
export function configured<State, Move>(
  game: Game<State, Move>,
  setup: Setup,
): { game: Game<State, Move>; setup: Setup } {
  if (setup.parameters) return { game: withValues(game, setup.parameters), setup };
  return game.configure?.(setup) ?? { game, setup };
}

/** A scene's values are checked already, but not those that a program gives to `analyze` or `tree`. */
function parameterValue(name: string, parameter: Parameter, value: unknown, names?: readonly string[]): unknown {
  const { type, choices, min = -Infinity, max = Infinity } = parameter;
  const refuse = (wanted: string): never => {
    throw new InputError(`${name} is ${JSON.stringify(value)}, but must be ${wanted}.`, { field: name });
  };
  if (type === "graph") return graphOf(String(writtenValue(value)), names, name);
  if (type === "boolean" && typeof value !== "boolean") refuse("true or false");
  if (type === "integer" && !Number.isInteger(value)) refuse("a whole number");
  if (type === "number" && !Number.isFinite(value)) refuse("a number");
  if (Number(value) < min) refuse(`at least ${min}`);
  if (Number(value) > max) refuse(`at most ${max}`);
  if (choices && !choices.includes(String(value))) refuse(listed(choices));
  return value;
}

function writtenValue(value: unknown): unknown {
  return Object(value).toJSON?.() ?? value;
}

/**
 * A setup as plain data, with each graph as its text. It is to stand beside fields of the names `beside`. Given the
 * number of moves that it goes with, it has their drawing too.
 */
export function writtenSetup(
  given: Setup,
  beside: readonly string[] = ["game", "moves"],
  moves?: number,
): Omit<Setup, "graph" | "drawing"> & { graph?: string; places?: number[][]; curves?: number[][][] } {
  const { parameters, drawing, ...setup } = given;
  const written = (entries: [string, unknown][]): ValuesByName =>
    Object.fromEntries(entries.map(([name, value]) => [name, writtenValue(value)]));
  const entries = Object.entries(setup);
  const own = [...entries.filter(([name]) => !SETUP_FIELDS.includes(name)), ...Object.entries(parameters ?? {})];
  return {
    ...written(entries.filter(([name]) => SETUP_FIELDS.includes(name))),
    ...storedValues(written(own), [...SETUP_FIELDS, ...beside]),
    ...(drawing && moves !== undefined && writtenDrawing({ ...drawing, curves: drawing.curves.slice(0, moves) })),
  };
}

function writtenDrawing({ places, curves }: GivenDrawing): { places: number[][]; curves?: number[][][] } {
  const pairs = (points: readonly Point[]): number[][] => points.map(({ x, y }) => [x, y]);
  return { places: pairs(places), ...(curves.length > 0 && { curves: curves.map(pairs) }) };
}

function drawingIn(
  game: Pick<Game, "name" | "parameters" | "readDrawing">,
  options: PositionOptions,
): GivenDrawing | undefined {
  const { places, curves, bounds } = withParametersApart(options, game.parameters);
  if (curves && !game.readDrawing) throw new InputError(`${game.name} has no curves. Leave them out.`);
  if (curves && !places) throw new InputError("curves needs places, which says where the game starts from.");
  const pointOf = (place: Place): Point => ("x" in place ? place : { x: place[0], y: place[1] });
  return places && { places: places.map(pointOf), curves: (curves ?? []).map((curve) => curve.map(pointOf)), bounds };
}

/** The game up to the position that the options pick. */
export function openingOf<State, Move>(
  plainGame: Game<State, Move>,
  options: PositionOptions,
  n: number | undefined,
  task: Task,
): Playthrough<State, Move> {
  const { game, setup: whole } = configured(plainGame, setupOf(plainGame, options, n));
  const drawing = drawingIn(game, options);
  const { setup, moves, ...doubts } =
    (drawing && game.readDrawing?.(drawing, options.moves, whole)) ??
    readOpening(game, whole, options.moves, (text) => task.onWarning?.(text));
  return { ...replay(game, setup, moves, moves.length), ...doubts };
}

export function questionAfter<State, Move>(opening: Playthrough<State, Move>): Question<State> {
  const { setup, moves } = opening;
  const { state, mover } = lastTurn(opening);
  // In an impartial game, "first" is whoever is to move.
  return {
    setup,
    state,
    mover: isImpartial(opening.game) ? "first" : mover,
    isStart: moves.length === 0 && setup.position === undefined,
  };
}

export function writtenMoves<State, Move>({ game, states, moves }: Playthrough<State, Move>): string[] {
  return moves.map((move, index) => game.formatMove(states[index], move));
}
