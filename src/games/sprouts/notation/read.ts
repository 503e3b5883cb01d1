import { InputError, prefixError } from "../../../base/errors.js";
import { count, grouped, listed as inWords, quoted } from "../../../base/wording.js";
import type { IllegalMove, Opening } from "../../../game/notation.js";
import { placeOfMove } from "../../../game/opening.js";
import { movesAsLine } from "../../../game/pasted.js";
import { type Setup, winnerAfter } from "../../../game/rules.js";
import type { Attempt } from "../../planar/layout/attempt.js";
import { cornersAt, nameOf } from "../../planar/map.js";
import type { Names } from "../../planar/names.js";
import {
  DEFAULT_SPOTS,
  haveLives,
  livesOf,
  MAX_CURVES,
  moves,
  play,
  type SproutsMove,
  type SproutsState,
  spotNames,
  start,
} from "../rules.js";
import { checkOneReading, HOW_TO_SETTLE } from "./doubt.js";
import { fitsCorners, fitsReach, readings, sitesBetween } from "./readings.js";
import { type Search, searchReadings } from "./search.js";
import { CORNER_LETTERS, cutRecord, type RecordText, readWritten, type WrittenMove, write } from "./written.js";

/**
 * Reads a record as players write it, and refuses one whose readings leave different games. Of several faults, the one
 * in the earliest move is reported.
 */
export function readMoves(typed: string | readonly string[], given: Setup): Opening<SproutsMove> {
  const text = cutRecord(typed, spotNames(given.names));
  if (text.moves.length > MAX_CURVES) {
    throw new InputError(`the record has ${count(text.moves.length, "move")}; the limit is ${grouped(MAX_CURVES)}.`);
  }
  const setup = setupOf(text, given);
  const opening = start(setup);
  const { record, fault } = readUpToFault(text, opening);

  const search = searchReadings(opening, record);
  if (search.lines.length === 0) throw unreadable(text, record, search);
  if (fault) throw fault;
  checkOneReading(text, opening, search, "its readings leave different games");
  const played = search.lines[0].map(({ move }) => move);
  checkClosing(text, setup, played.reduce(play, opening));

  const checkCertain = (first: number, last: number): void => {
    if (first >= record.length) return;
    const compared = searchReadings(opening, record, (position) => position >= first && position <= last);
    const where = first === last ? `after move ${first}` : "on the way";
    checkOneReading(text, opening, compared, `its readings end alike, but are different games ${where}`);
  };
  const withDoubts = (written: string[]): string[] => {
    const typedOut = record.map((move) => write(move, spotNames(setup.names)));
    if (typedOut.every((move, index) => move === written[index])) return written;
    const { lines, gaveUp } = searchReadings(opening, record, () => true);
    return lines.length === 1 && !gaveUp ? written : written.map((move, index) => typedOut[index] ?? move);
  };
  return { setup, moves: played, checkCertain, withDoubts };
}

/** A move that breaks the rules, in the notation or as "2-3". Undefined for a legal one. */
export function illegalMove(state: SproutsState, typed: string): IllegalMove | undefined {
  const { map } = state;
  const names = spotNames(map.names);
  const added = map.rotations.length + 1;
  const full = movesAsLine(names.withBareNames(typed)).replace(/^([^ (-]+) ?[- ] ?([^ (-]+)$/, `$1(${added})$2`);
  const text = cutRecord(full, names);
  if (text.moves.length !== 1 || text.rest !== "") {
    throw new InputError(`that is not one Sprouts move. Write the two spots round the new one, as in 1(${added})1.`);
  }
  const written = readWritten(text.moves[0], map.rotations.length, names);
  const { from, to } = written;
  const ends = [{ vertex: from }, { vertex: to }];
  if (!haveLives(state, from, to)) {
    const spot = livesOf(state, to) === 0 ? to : from;
    const reason = livesOf(state, spot) === 0 ? "sprouts.illegal.dead" : "sprouts.illegal.loop";
    const attempt: Attempt = { ends, blocked: spot === to ? 1 : 0 };
    return { reason, values: { spot: nameOf(map, spot) }, attempt };
  }
  const sites = sitesBetween(state, from, to);
  if (sites.length === 0) {
    const values = { from: nameOf(map, from), to: nameOf(map, to) };
    return { reason: "sprouts.illegal.crossing", values, attempt: { ends } satisfies Attempt };
  }
  if (readings(state, sites, written).length === 0) throw new InputError(whyUnreadable(state, written));
  return undefined;
}

function setupOf({ heading, moves: [first] }: RecordText, given: Setup): Setup {
  if (!heading) return { ...given, n: given.n ?? (first ? Math.max(1, first.added - 1) : DEFAULT_SPOTS) };
  const opens = `the record opens with ${quoted(heading.text)}`;
  if (given.n !== undefined && given.n !== heading.n) {
    throw new InputError(`${opens}, which means ${count(heading.n, "spot")}, but n is ${given.n}. Drop one of them.`);
  }
  if (given.misere && heading.sign === "+") {
    throw new InputError(`${opens}, which means normal play, but misere is set. Drop it, or write "${heading.n}-".`);
  }
  return heading.sign === "-" ? { ...given, n: heading.n, misere: true } : { ...given, n: heading.n };
}

/** The moves before the first that is wrong in every reading, and what is wrong with that one. */
function readUpToFault(text: RecordText, { map, maxDegree }: SproutsState): { record: WrittenMove[]; fault?: unknown } {
  const degrees = map.rotations.map(() => 0);
  const names = spotNames(map.names);
  const record: WrittenMove[] = [];
  for (const move of text.moves) {
    try {
      const written = readWritten(move, degrees.length, names);
      spendLives(degrees, written, maxDegree, names);
      record.push(written);
    } catch (error) {
      return { record, fault: prefixError(placeOfMove(record.length, move.text), error, "moves") };
    }
  }
  if (text.rest === "") return { record };
  const example = `${names.write(0)}(${map.starts + 1})${names.write(Math.min(1, map.starts - 1))}`;
  const advice = `that is not a Sprouts move. Write the two spots round the new one, as in ${example}.`;
  return { record, fault: new InputError(placeOfMove(record.length, text.rest) + advice) };
}

function unreadable(text: RecordText, record: WrittenMove[], { stuck: { index, state }, gaveUp }: Search): InputError {
  const reason = placeOfMove(index, text.moves[index].text) + whyUnreadable(state, record[index]);
  if (!gaveUp) return new InputError(reason);
  return new InputError(`${reason} The earlier moves have too many readings to try them all. ${HOW_TO_SETTLE}`);
}

/** In an unfinished game the closing tells who resigned, which the moves cannot contradict. */
function checkClosing(text: RecordText, { misere }: Setup, last: SproutsState): void {
  const { heading, winner } = text;
  if (!winner || !moves(last).next().done) return;
  // Misère play that the record does not state may be a question about a game of normal play.
  if (misere && heading?.sign !== "-") return;
  const actual = winnerAfter(text.moves.length, misere);
  if (actual === winner) return;
  throw new InputError(
    `the record names the ${winner} player as winner, but in ${misere ? "misère" : "normal"} play its moves make the ` +
      `${actual} win. Mend the moves or the heading, or drop the closing.`,
  );
}

/** Takes the move's lives from `degrees`. They are the same in every reading, so this needs no drawing. */
function spendLives(degrees: number[], { from, to }: WrittenMove, maxDegree: number, names: Names): void {
  for (const spot of [from, to]) {
    if (degrees[spot] === maxDegree) {
      throw new InputError(`spot ${names.write(spot)} has no lives left: it already has ${maxDegree} edges.`);
    }
  }
  if (from === to && degrees[from] === maxDegree - 1) {
    throw new InputError(`a loop takes two lives, and spot ${names.write(from)} has only one life left.`);
  }
  degrees[from]++;
  degrees[to]++;
  degrees.push(2);
}

/** Why a move whose spots have the lives for it has no reading in this position. */
function whyUnreadable(state: SproutsState, written: WrittenMove): string {
  const { from, to, reaches, listed, corners = [], side } = written;
  const names = spotNames(state.map.names);
  const ends = from === to ? `spot ${names.write(from)}` : `spots ${names.write(from)} and ${names.write(to)}`;
  for (const [end, corner] of corners.entries()) {
    const spot = end === 0 ? from : to;
    const letters = [...CORNER_LETTERS.slice(0, cornersAt(state.map, spot).length)];
    if (corner >= letters.length) {
      return `spot ${names.write(spot)} has no corner ${CORNER_LETTERS[corner]}. Use ${inWords(letters)}.`;
    }
  }

  const sites = sitesBetween(state, from, to);
  if (sites.length === 0) return `${ends} lie in different regions, so the curve would cross another.`;
  const lettered = sites.filter((site) => fitsCorners(site, written));
  if (lettered.length === 0) return `those corners of ${ends} lie in different regions. Change or drop the letters.`;
  const reaching = lettered.filter((site) => fitsReach(site, written));
  if (reaches !== undefined && reaching.length === 0) {
    return `the new spot cannot reach spot ${names.write(reaches)}, which lies in a different region.`;
  }
  if (reaching.every(({ split }) => !split)) {
    return `${ends} are not yet connected, so the curve splits no region and has no sides. Drop the list.`;
  }

  const mustFit = listed.filter((spot) => livesOf(state, spot) > 0);
  const outside = mustFit.filter((spot) => reaching.every(({ spots }) => !spots.has(spot)));
  if (outside.length > 0) {
    return `the list has ${count(outside.length, "spot")} in a different region from the curve: ${names.writeList(outside)}.`;
  }
  return `the listed spots cannot all lie on ${side ? `the ${side}` : "one side"} of the curve.`;
}
