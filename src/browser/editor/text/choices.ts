// What the form offers for a game, in a teacher's words.
import { InputError } from "../../../base/errors.js";
import { range } from "../../../base/geometry.js";
import { seededRandom } from "../../../base/random.js";
import { gameSize } from "../../../document/prose.js";
import type { Game } from "../../../game/game.js";
import { lastTurn, type Playthrough } from "../../../game/playthrough.js";
import { outcomeAt, randomMoveOf, turnAfter } from "../../../game/rules.js";
import type { Strategy } from "../../../game/solving.js";
import type { ThemeName } from "../../../picture/themes.js";
import type { PresetName } from "../../../scene/presets.js";
import type { Shot, Valid } from "../../../scene/scene.js";
import type { ShotKindName } from "../../../scene/shot-kinds.js";
import { openingOf, questionAfter } from "../../../solve/question.js";
import { ENGLISH } from "../games.js";

/** A shot's fields, with those that it inherits. */
export type Part = Valid<Shot>;
export type Size = Pick<Part, "n" | "graph">;
export type Strategies = NonNullable<Part["strategy"]>;

export interface Choice<Value> {
  label: string;
  value: Value;
}

export const STRATEGY_LABELS: Record<Strategy, string> = {
  random: "At random",
  best: "Best play",
  perfect: "No mistakes, no hurry",
  shortest: "The shortest game",
  longest: "The longest game",
};

export const THEME_LABELS: Record<ThemeName, string> = {
  light: "Light",
  dark: "Dark",
  print: "For print",
  classic: "Classic",
};

export const PRESET_LABELS: Record<PresetName, string> = {
  slides: "Slides",
  blog: "A blog",
  social: "Social media",
  stackexchange: "Stack Exchange",
  github: "GitHub",
  wikipedia: "Wikipedia",
  mastodon: "Mastodon",
};

const SIZES = [...range(12).map((index) => index + 1), 15, 20];
/** Near the limit of what a game draws, its layout takes many seconds. */
const SHARE_OF_LIMIT = 1 / 3;
const TRIAL_GAMES = 20;

const GRAPHS: Record<string, string> = {
  petersen: "Petersen graph",
  "cycle:5": "Ring of 5",
  "cycle:8": "Ring of 8",
  "cycle:12": "Ring of 12",
  "grid:3x3": "Grid, 3 by 3",
  "grid:3x4": "Grid, 3 by 4",
  "grid:3x5": "Grid, 3 by 5",
  "grid:4x4": "Grid, 4 by 4",
  "K3,3": "3 houses, 3 wells",
  "K2,2,2": "Octahedron",
};

export function choicesOf<Name extends string>(labels: Record<Name, string>): Choice<Name>[] {
  return Object.entries<string>(labels).map(([name, label]) => ({ label, value: name as Name }));
}

/** Undefined where the page cannot tell, as for a graph in a file. */
export function isQuick(game: Game, part: Part, strategies: Strategies): boolean | undefined {
  const opening = startOf(game, part);
  if (!opening) return undefined;
  const question = questionAfter(opening);
  const [first, second] = typeof strategies === "string" ? [strategies, strategies] : Object.values(strategies);
  // A plan holds only from the start, and while both players follow it.
  const isStart = question.isStart && first === second && (part.moves ?? part.curves ?? part.story) === undefined;
  return [first, second].every((one = "random") => one === "random" || game.isQuick?.(one, { ...question, isStart }));
}

export function strategyChoices(game: Game, part: Part): Choice<Strategies>[] {
  const all: Choice<Strategies>[] = [
    ...choicesOf(STRATEGY_LABELS),
    { label: "Only the first plays well", value: { first: "best", second: "random" } },
    { label: "Only the second plays well", value: { first: "random", second: "best" } },
  ];
  return all.filter(({ value }) => isQuick(game, part, value) !== false);
}

/** The form asks at every keystroke, and finding them takes trial games. */
const knownSizes = new Map<string, Choice<Size>[]>();

export function sizeChoices(game: Game, kind: ShotKindName, { misere = false }: Part): Choice<Size>[] {
  const key = `${game.name} ${kind} ${misere}`;
  const sizes = knownSizes.get(key) ?? sizesThatWork(game, kind, misere);
  knownSizes.set(key, sizes);
  return sizes;
}

function sizesThatWork(game: Game, kind: ShotKindName, misere: boolean): Choice<Size>[] {
  const most = kind === "tree" ? (game.treeStyle?.defaultN ?? 0) : (game.mostDrawn ?? Infinity) * SHARE_OF_LIMIT;
  const graphs = game.parameters?.graph && kind !== "tree" ? Object.keys(GRAPHS) : [];
  const sizes: Size[] = [...SIZES.filter((n) => n <= most).map((n) => ({ n })), ...graphs.map((graph) => ({ graph }))];
  // Such a game has a position of its own to start from.
  if (game.defaultN === undefined && kind !== "tree") sizes.unshift({});
  return sizes
    .filter((size) => isWorthPlaying(game, size) && (kind !== "puzzle" || isQuick(game, { ...size, misere }, "best")))
    .map((value) => ({ label: sizeLabel(game, value), value }));
}

export function sizeLabel(game: Game, { n, graph, position }: Part): string {
  if (graph !== undefined) return Object.hasOwn(GRAPHS, graph) ? GRAPHS[graph] : "Your own graph";
  if (position !== undefined) return "Your own position";
  return n === undefined ? "The usual one" : gameSize(game, n, ENGLISH);
}

/** The size that a part has, whether it says so or not. */
export function sizeOf(game: Game, part: Part, kind: ShotKindName): Part {
  const { n, graph, position } = part;
  if (graph !== undefined) return { graph };
  if (position !== undefined) return { position };
  const given = n ?? part.names?.length ?? (game.readDrawing && part.places?.length);
  return { n: given ?? (kind === "tree" ? game.treeStyle : game)?.defaultN };
}

/** The position before any typed moves. */
function startOf(game: Game, part: Part): Playthrough | undefined {
  try {
    return openingOf(game, { ...part, moves: undefined, places: undefined, curves: undefined }, part.n, {});
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** It has a move, and somebody can win it. */
function isWorthPlaying(game: Game, size: Size): boolean {
  const opening = startOf(game, size);
  if (!opening || outcomeAt(game, opening.setup, lastTurn(opening))) return false;
  if (!game.outcome) return true;
  const { setup } = opening;
  const random = seededRandom(1);
  return range(TRIAL_GAMES).some(() => {
    let turn = lastTurn(opening);
    while (!outcomeAt(game, setup, turn)) turn = turnAfter(game, turn, randomMoveOf(game, setup, turn.state, random));
    return outcomeAt(game, setup, turn) !== "draw";
  });
}
