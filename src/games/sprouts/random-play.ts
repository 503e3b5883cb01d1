// A random move, under each of the two models of random play.
import { pick, type Random } from "../../base/random.js";
import { type Join, randomLeft } from "../planar/splits.js";
import { joins, joinsBetween, liveSpots, type SproutsMove, type SproutsSetup, type SproutsState } from "./rules.js";

const GUESSES = 24;

export function randomMove(state: SproutsState, random: Random, { randomModel }: SproutsSetup): SproutsMove {
  const { from, to } = randomModel === "moves" ? joinOfUniformMove(state, random) : joinOfUniformPair(state, random);
  return { from, to, left: randomLeft(state.map, { from, to }, random) };
}

/** The `pairs` model: a joinable pair of spots, then one of its pairs of corners. */
function joinOfUniformPair(state: SproutsState, random: Random): Join {
  // Guessing is quick while pairs are many, and listing once they are few. Both are uniform, so their mix is too.
  const spots = liveSpots(state);
  for (let guess = 0; guess < GUESSES; guess++) {
    const first = pick(spots, random);
    const second = pick(spots, random);
    const found = first <= second ? joinsBetween(state, first, second) : [];
    if (found.length > 0) return pick(found, random);
  }
  const size = state.map.rotations.length;
  const pairs = new Set(Array.from(joins(state), ({ from, to }) => from.vertex * size + to.vertex));
  const pair = pick([...pairs], random);
  return pick(joinsBetween(state, Math.floor(pair / size), pair % size), random);
}

/** The `moves` model: a pair of corners with k bystanders stands for 2^k moves. */
function joinOfUniformMove(state: SproutsState, random: Random): Join {
  const all = [...joins(state)];
  let ticket = random() * all.reduce((sum, join) => sum + 2 ** join.bystanderCount, 0);
  for (const join of all) {
    ticket -= 2 ** join.bystanderCount;
    if (ticket < 0) return join;
  }
  return all[all.length - 1];
}
