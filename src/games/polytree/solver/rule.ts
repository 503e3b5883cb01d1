// The proved rule of normal play: a polytree whose degrees are all odd is lost for the player to move.
//
// A move slides an end from u to v along an arrow u→v, so both get an even degree. As u keeps the arrow, it has another
// edge. Sliding that one the same way makes all degrees odd again. So each move has a reply, and the game must end.

import { pick, type Random } from "../../../base/random.js";
import { type Edge, neighbours, type Polytree, type Slide } from "../rules.js";

function hasOnlyOddDegrees(tree: Polytree): boolean {
  return neighbours(tree).every((nodes) => nodes.length % 2 === 1);
}

/** The arrow between the only two nodes of even degree, if there is one. Any slide along it makes all degrees odd. */
function evenArrow(tree: Polytree): Edge | undefined {
  const isEven = neighbours(tree).map((nodes) => nodes.length % 2 === 0);
  if (isEven.filter(Boolean).length !== 2) return undefined;
  return tree.find(({ tail, head }) => isEven[tail] && isEven[head]);
}

/** Undefined where the rule does not say. */
export function moverWinsByRule(tree: Polytree): boolean | undefined {
  if (hasOnlyOddDegrees(tree)) return false;
  return evenArrow(tree) ? true : undefined;
}

/** A move that makes all degrees odd, if there is one. */
export function moveByRule(tree: Polytree, random: Random): Slide | undefined {
  const arrow = evenArrow(tree);
  if (!arrow) return undefined;
  const { tail: from, head: to } = arrow;
  const others = tree.filter((edge) => edge !== arrow && (edge.tail === from || edge.head === from));
  const { tail, head } = pick(others, random);
  return tail === from ? { end: "tail", a: from, b: to, c: head } : { end: "head", a: tail, b: from, c: to };
}
