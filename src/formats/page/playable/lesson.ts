// What a playable page teaches a newcomer: the goal, the rules, a key, and a short game to watch.

import { inset, range } from "../../../base/geometry.js";
import type { Words } from "../../../base/language.js";
import { seededRandom } from "../../../base/random.js";
import { endingOf, gamePhrase, sentences } from "../../../document/prose.js";
import { boardTracks } from "../../../game/board.js";
import { lastTurn, type Playthrough, replay, withMoves } from "../../../game/playthrough.js";
import { randomMoveOf, type Setup } from "../../../game/rules.js";
import { markSecondPlayer } from "../../../game/second-player.js";
import { plainToSee } from "../../../game/taps.js";
import type { Shape } from "../../../picture/picture.js";
import { polyline, transformed } from "../../../picture/shapes.js";
import type { Look } from "../../../picture/theme.js";
import type { Timeline } from "../../../picture/timeline.js";
import type { GameInput } from "../../format.js";
import type { Start } from "./data.js";

/** Plain JSON, in the reader's language. A text is empty where a game of one's own does not give it. */
export interface Lesson {
  title: string;
  goal: string;
  rules: string;
  /** Each sample fills a square of side `size`. */
  key: { size: number; entries: { shapes: Shape[]; text: string }[] };
  /** A step's label is its caption, and the title names the button that plays it again. */
  example?: Timeline;
}

/** In CSS pixels. */
const EXAMPLE = { width: 180, height: 140, margin: 6, leastText: 12 };
const SAMPLE = 20;
/** Marks in proportion to so small a board would be hard to see. */
const BOLDER = 1.3;

const MOVES = { wanted: 4, most: 6 };
const GAMES_TRIED = 12;
/** In characters of JSON. A larger example would be a smudge, and would weigh the page down. */
const MOST_EXAMPLE = 30_000;
/** In seconds. */
const PAUSE = 0.9;
const MOVE_TIME = 1.3;

export function lessonOf(
  opening: Playthrough,
  { ownGame }: Pick<Start, "ownGame">,
  { words, theme }: Pick<GameInput, "words" | "theme">,
): Lesson {
  const { game } = opening;
  const { nodeScale, lineScale, dashSecond } = theme;
  const look = { nodeScale, lineScale, dashSecond, plain: false };
  // The scene's curves are those of its own moves, and the example has others.
  const { drawing: _drawing, ...setup } = opening.setup;
  const played = ownGame ? randomGame(opening, setup, 1) : smallGame({ ...opening, setup });
  const marks = (game.legend?.(played, look, words) ?? []).map(({ shapes, text }) => ({
    text,
    shapes: shapes.map((shape) => transformed(shape, { x: SAMPLE / 2, y: SAMPLE / 2 }, 0.4 * SAMPLE)),
  }));
  return rounded({
    title: words.say("lesson.title"),
    goal: goalOf(opening, words),
    rules: gamePhrase(game, "rules", words) ?? "",
    key: { size: SAMPLE, entries: [...pensOf(look, words), ...marks] },
    example: exampleOf(played, look, words),
  });
}

/** Where a game decides its own result, the last move need not, and only the game can say what does. */
function goalOf({ game, setup }: Playthrough, words: Words): string {
  const own = gamePhrase(game, "goal", words);
  if (own === undefined && !game.outcome) return words.say(setup.misere ? "lesson.goal.misere" : "lesson.goal");
  if (!setup.misere) return own ?? "";
  return gamePhrase(game, "goal.misere", words) ?? `${own ?? ""} ${words.say("lesson.reversed")}`.trim();
}

function pensOf({ dashSecond }: Look, words: Words): Lesson["key"]["entries"] {
  const line = polyline([2, SAMPLE - 2].map((x) => ({ x, y: SAMPLE / 2 })));
  return (["first", "second"] as const).map((player) => {
    const shape = { ...line, id: player, stroke: player, width: dashSecond ? 2 : 4 };
    return { shapes: [dashSecond ? markSecondPlayer({ shape }).shape : shape], text: words.label(player) };
  });
}

/** A whole game by the same rules on a small board, which somebody wins. */
function smallGame(opening: Playthrough): Playthrough {
  const { graph: _graph, position: _position, names: _names, ...rules } = opening.setup;
  const setup = { ...rules, n: opening.game.treeStyle?.defaultN };
  const cost = ({ winner, moves }: Playthrough): number => (winner ? Math.abs(moves.length - MOVES.wanted) : Infinity);
  const { game } = opening;
  const tried = range(GAMES_TRIED).map((seed) => randomGame(opening, setup, seed));
  // In some games, random play is always long.
  const shortest = game.plan?.("shortest", game.start(setup), seededRandom(1));
  if (shortest) tried.push(replay(game, setup, shortest));
  return tried.reduce((best, other) => (cost(other) < cost(best) ? other : best));
}

function randomGame({ game }: Playthrough, setup: Setup, seed: number): Playthrough {
  const random = seededRandom(seed);
  let played = replay(game, setup, []);
  while (!played.finished && played.moves.length < MOVES.most) {
    played = withMoves(played, [randomMoveOf(game, setup, lastTurn(played).state, random)]);
  }
  return played;
}

function exampleOf(played: Playthrough, look: Look, words: Words): Timeline | undefined {
  const { moves, movers, finished } = played;
  const { width, height, margin, leastText } = EXAMPLE;
  const box = inset({ x: 0, y: 0, width, height }, margin);
  const bold = { ...look, lineScale: BOLDER * look.lineScale, nodeScale: BOLDER * look.nodeScale };
  const drawn = boardTracks(played, { box, look: bold, words, steadyFrom: 0 }).map(plainToSee);
  // No formula is typeset here.
  const isLegible = (shape: Shape): boolean =>
    shape.kind !== "text" || (shape.size >= leastText && !shape.text.includes("$"));
  const tracks = drawn.flatMap((track) =>
    isLegible(track.shape) ? { ...track, shape: { ...track.shape, id: "", layer: undefined, data: undefined } } : [],
  );
  if (moves.length === 0 || tracks.length === 0 || JSON.stringify(rounded(tracks)).length > MOST_EXAMPLE) return;
  const steps = range(moves.length + 1).map((move) => {
    const end = move * (PAUSE + MOVE_TIME);
    const label = move === 0 ? words.say("status.start") : words.label(movers[move - 1]);
    return { start: Math.max(0, end - MOVE_TIME), end, shot: 0, move, label, description: "" };
  });
  const title = words.say("lesson.example");
  const description = finished ? sentences(endingOf(played, words)) : "";
  const duration = steps[moves.length].end;
  return { width, height, duration, title, description, shots: [{ title, step: 0 }], steps, tracks };
}

/** Places need only a tenth of a pixel. */
function rounded<Data>(data: Data): Data {
  const tenths = (value: number): number => Math.round(10 * value) / 10;
  const shorten = (name: string, value: unknown): unknown => {
    if (Array.isArray(value) && typeof value[0] === "number") return value.map(tenths);
    return typeof value === "number" && ["x", "y", "r"].includes(name) ? tenths(value) : value;
  };
  return JSON.parse(JSON.stringify(data, shorten));
}
