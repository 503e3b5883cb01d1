// Writes a move so that it has one reading.
import { type Boundary, touches } from "../../planar/map.js";
import { type Join, namesOf, SIDES, type Side } from "../../planar/splits.js";
import { livesOf, type SproutsMove, type SproutsState, spotNames } from "../rules.js";
import { onlyBeside, readings, type Site, sitesBetween, spotToReach } from "./readings.js";
import { type WrittenMove, write } from "./written.js";

/** The move as a player writes it, then whichever marks it takes to leave just one reading. */
export function formatMove(state: SproutsState, move: SproutsMove): string {
  const sites = sitesBetween(state, move.from.vertex, move.to.vertex);
  const isHere = ({ from, to }: Join): boolean => from.dart === move.from.dart && to.dart === move.to.dart;
  const site = sites.find(({ join }) => isHere(join));
  if (!site) throw new Error("The ends of this Sprouts move are not corners of one region.");
  const bystanders = site.split?.bystanders ?? [];
  const left = bystanders.filter((boundary) => move.left.some((spot) => touches(boundary, spot)));
  const right = bystanders.filter((boundary) => !left.includes(boundary));

  /** How many readings the text has, or Infinity if the move is not among them. */
  const doubt = (written: WrittenMove): number => {
    const found = readings(state, sites, written).filter(({ loose }) => !loose);
    const isMeant = found.some((read) => isHere(read.move) && read.move.left.join() === namesOf(left).join());
    return isMeant ? found.length : Infinity;
  };

  const names = spotNames(state.map.names);
  const bare = { from: move.from.vertex, to: move.to.vertex, added: state.map.rotations.length };
  const spellings = [undefined, ...spotToReach(state, site, sites)].flatMap((reaches) =>
    (move.bracketed ? [move.bracketed] : SIDES).map((side) => {
      const plain = { ...bare, reaches, listed: spotsOnSide(state, site, side, side === "left" ? left : right) };
      return { side, plain, doubt: doubt(plain), length: write(plain, names).length };
    }),
  );
  const [{ plain, side }] = spellings.sort((a, b) => a.doubt - b.doubt || a.length - b.length);
  const { corners } = site;
  const markings: WrittenMove[] = [plain, { ...plain, side }, { ...plain, corners }];
  return write(markings.find((written) => doubt(written) === 1) ?? { ...plain, corners, side }, names);
}

function spotsOnSide(state: SproutsState, site: Site, side: Side, bystanders: readonly Boundary[]): number[] {
  const others = bystanders.flatMap((boundary) => spotsToList(state, boundary));
  return [...new Set([...onlyBeside(state, site, side), ...others])];
}

/** Its live spots. Players ignore a dead boundary, but its side is part of the drawing, so one spot stands for it. */
function spotsToList(state: SproutsState, boundary: Boundary): number[] {
  const live = boundary.map(({ vertex }) => vertex).filter((spot) => livesOf(state, spot) > 0);
  return live.length > 0 ? live : namesOf([boundary]);
}
