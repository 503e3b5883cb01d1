// A proof as a sheet: its rows and pairs as lines of play that are ready to be drawn, and all that is said of them.

import { InputError } from "../base/errors.js";
import type { Point } from "../base/geometry.js";
import type { Words } from "../base/language.js";
import { opponentOf, type Player } from "../base/players.js";
import { count } from "../base/wording.js";
import type { Labelling } from "../game/labels.js";
import { type Playthrough, withMoves } from "../game/playthrough.js";
import type { Likeness, TreeStyle } from "../game/view.js";
import { type Proof, pairCount, type Row } from "../solve/proof.js";
import { writtenMoves } from "../solve/question.js";
import { gameHeading, naming, sentences } from "./prose.js";
import type { Figure } from "./slide.js";

export const MOST_PAIRS = { picture: 20, pages: 150 };

export interface ProofSheet {
  kind: "proof";
  /** All of it, in reading order. */
  entries: Entry[];
  pairs: number;
  labels: boolean | Labelling;
  layout?: string;
  /** How to read the sheet of one proof. */
  guide(proof: Proof, words: Words): string;
  /** What its slide shows: some entries at each step, or a moment of one. With neither, all is one picture. */
  pages?: Entry[][];
  moments?: ProofMoment[];
  /** That one picture may be as tall as it needs. */
  grows?: boolean;
}

/** A pair with its row, or a row in which the game is over. */
export interface Entry {
  proof: Proof;
  row: SheetRow;
  pair?: SheetPair;
}

export interface SheetRow {
  /** Empty for the start, where the winner opens. */
  name: string;
  line: Playthrough;
  places?: Point[];
}

export interface SheetPair {
  /** The row's line, with the move and the reply. */
  line: Playthrough;
  /** As written. The winner's opening answers no move. */
  move?: string;
  reply: string[];
  alike: number;
  to?: SheetRow;
  /** How the result is that row, where the game can tell. */
  likeness?: Likeness;
}

/** One step of an animation: so many of a pair's moves are played, or its result has glided to its row. */
export interface ProofMoment {
  entry: Entry;
  played: number;
  hasGlided?: boolean;
}

export function proofSheet(
  start: Playthrough,
  proofs: Proof[],
  options: Partial<Pick<ProofSheet, "labels" | "layout">> & { remarks(words: Words): string[] },
): Figure {
  const pairs = pairCount(proofs);
  if (pairs > MOST_PAIRS.pages) {
    throw new InputError(
      `${sizeOf(pairs)}, and the limit for drawing is ${MOST_PAIRS.pages}. "gamereel tree --show proof --json" gives it whole.`,
    );
  }
  const { labels = true, layout, remarks } = options;
  const { game, setup, moves } = start;
  const entries = proofs.flatMap((proof) => entriesOf(start, proof, game.treeStyle ?? {}));
  return {
    kind: "proof",
    entries,
    pairs,
    labels,
    layout,
    guide(proof, words) {
      const own = entries.flatMap((entry) => (entry.proof === proof && entry.pair) || []);
      return sentences(
        claimOf(proof, words),
        ...remarks(words),
        own.some(({ alike }) => alike > 1) && words.say("proof.guide.alike"),
        own.some(({ likeness }) => likeness?.insideOut) && words.say("proof.guide.insideOut"),
      );
    },
    about(words) {
      const heading = gameHeading(game, setup, words, moves.length);
      const [{ claim, player }] = proofs;
      const title =
        claim === "wins"
          ? words.say("tree.title.strategy", { heading, player: words.player(player) })
          : words.say("tree.title.draw", { heading });
      const rows = proofs.flatMap((proof) => proof.rows).length;
      return {
        title,
        description: sentences(title, words.say("proof.about", { rows, pairs }), words.say("proof.guide")),
      };
    },
  };
}

export function sizeOf(pairs: number): string {
  return `this proof has ${count(pairs, "pair")} of a move and its reply`;
}

function entriesOf(start: Playthrough, proof: Proof, { alone, asRow, likeness }: TreeStyle): Entry[] {
  const rowOf = (name: string, whole: Playthrough): SheetRow => {
    const line = alone
      ? { ...whole, states: whole.states.slice(-1), movers: whole.movers.slice(-1), moves: [] }
      : whole;
    return { name, line, ...asRow?.(line) };
  };
  const opening = { move: undefined, reply: proof.opening, to: proof.rows[0], alike: 1 };
  const rows = [...(proof.opening.length > 0 ? [{ name: "", line: start, pairs: [opening] }] : []), ...proof.rows];
  const movesOf = ({ move, reply }: Pick<Row["pairs"][number], "move" | "reply">): unknown[] =>
    reply === proof.opening ? reply : [move, ...reply];

  // A row is drawn on from the pair that its moves come by, so that it looks like that pair's result.
  const drawn = new Map([[rows[0], rowOf(rows[0].name, rows[0].line)]]);
  const sheetRow = (row: Row): SheetRow => drawn.get(row) ?? rowOf(row.name, row.line);
  for (const row of rows) {
    drawn.set(row, sheetRow(row));
    for (const pair of row.pairs) {
      const { to } = pair;
      const moves = [...row.line.moves, ...movesOf(pair)];
      if (to?.line.moves.length !== moves.length || moves.some((move, at) => move !== to.line.moves[at])) continue;
      drawn.set(to, rowOf(to.name, withMoves(sheetRow(row).line, movesOf(pair))));
    }
  }

  return rows.flatMap((row): Entry[] => {
    const own = sheetRow(row);
    if (row.pairs.length === 0) return [{ proof, row: own }];
    return row.pairs.map((pair) => {
      const line = withMoves(own.line, movesOf(pair));
      const reply = writtenMoves(line).slice(own.line.moves.length);
      const move = pair === opening ? undefined : reply.shift();
      const to = pair.to && sheetRow(pair.to);
      const { alike } = pair;
      return { proof, row: own, pair: { line, move, reply, alike, to, likeness: to && likeness?.(line, to.line) } };
    });
  });
}

/** The entries of each row together, or of each proof. */
export function groupedBy(entries: readonly Entry[], part: "row" | "proof"): Entry[][] {
  return [...new Set(entries.map((entry) => entry[part]))].map((one) => entries.filter((entry) => entry[part] === one));
}

/** The entries of each row together, and then those of all rows in which the game is over. */
export function bandsOf(entries: readonly Entry[]): Entry[][] {
  const open = entries.filter(({ pair }) => pair);
  const over = entries.filter(({ pair }) => !pair);
  return over.length > 0 ? [...groupedBy(open, "row"), over] : groupedBy(open, "row");
}

/** The entries of one proof in lines of `across` pairs. A finished game takes only one of a pair's three cards. */
export function linesOf(entries: readonly Entry[], across: number): Entry[][] {
  return bandsOf(entries).flatMap((band) => {
    const length = band[0].pair ? across : 3 * across;
    return band.flatMap((_, at) => (at % length === 0 ? [band.slice(at, at + length)] : []));
  });
}

/** What a reader is to check. The title tells of a win. */
export function claimOf({ claim, player }: Proof, words: Words): string {
  return sentences(claim !== "wins" && words.say("proof.safe", naming(player, words)), words.say("proof.guide"));
}

export function moveText({ move = "", alike }: SheetPair, words: Words): string {
  return alike > 1 ? `${move} (×${words.number(alike)})` : move;
}

export function moverOf({ player }: Proof, part: "move" | "reply"): Player {
  return part === "reply" ? player : opponentOf(player);
}

export function rowName({ name }: SheetRow, words: Words): string {
  return name ? words.say("proof.row", { row: name }) : words.say("status.start");
}

/** "inside out, mirrored", or as much of it as holds. */
export function turnsOf({ likeness }: SheetPair, words: Words): string {
  const turns = (["insideOut", "mirrored"] as const).filter((turn) => likeness?.[turn]);
  return turns.map((turn) => words.say(`proof.${turn}`)).join(", ");
}

/** For a line that is finished. */
export function resultText({ winner }: Playthrough, words: Words): string {
  return winner ? words.say("status.wins", naming(winner, words)) : words.say("status.draw");
}

export function gameOverText(line: Playthrough, words: Words): string {
  return sentences(words.say("proof.over"), resultText(line, words));
}
