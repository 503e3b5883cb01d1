import { type Box, centre, clamp, inset } from "../../base/geometry.js";
import type { Words } from "../../base/language.js";
import { naming } from "../../document/prose.js";
import { settlingSteps } from "../../document/tree-steps.js";
import { isImpartial } from "../../game/rules.js";
import { LEAST_LEGIBLE_CARD, type Paint, type Shape } from "../../picture/picture.js";
import { JUST_AFTER } from "../../picture/sample.js";
import { polyline, rectangle } from "../../picture/shapes.js";
import type { Track } from "../../picture/timeline.js";
import { type GameGraph, type GraphNode, isWinningMove } from "../../solve/tree.js";
import type { LayoutContext } from "../context.js";
import { across, type Drawing, type LegendEntry, label, legend } from "../figure.js";
import { BADGE_TEXT, badge, type CardVerdict, frame, legendSize, type Miniature } from "./cards.js";
import { type Layered, layered, leastBreadth, spaced } from "./layers.js";
import { type Grid, type Route, routes } from "./routes.js";

/** Lengths are in cards, and a card is naturally this many pixels. */
const CARD = 120;
const LEAST_GAP = 0.36;
const MARGIN = 0.12;
/** Kept beside the rows for their move numbers. */
const GUTTER = 0.9;

/** A card has its letter only where that covers at most this share of its width. */
const MOST_BADGE = 0.28;

/** In pixels: what the legend takes on a phone. */
const LEGEND_ROOM = 130;

/** A shape, with the step that brings it and the one that takes it away. */
interface Timed {
  shape: Shape;
  comes?: number;
  goes?: number;
}

const MOVER_DATA = { won: "wins", lost: "loses", drawn: "draws" };

const LINK_KINDS = ["other", "drawing", "winning", "best"] as const;
type LinkKind = (typeof LINK_KINDS)[number];

/** The positions in rows, with a line for each move. Play runs down or across, whichever gives larger cards. */
export function graphDrawing<State, Move>(
  solved: GameGraph<State, Move>,
  miniatures: Miniature[],
  remarks: (words: Words) => string[],
  nimbers = false,
): Drawing {
  const { nodes, bestLine } = solved;
  const settledAt = settlingSteps(solved);
  const lastStep = settledAt[0] + 1;
  const impartial = isImpartial(nodes[0].line.game);
  const colorOf = ({ mover }: GraphNode<State, Move>): Paint => (impartial ? "ink" : mover);
  const verdicts = nodes.map(({ moverWins, drawn }): CardVerdict => (moverWins ? "won" : drawn ? "drawn" : "lost"));
  const links = nodes.flatMap((node, from) =>
    node.options.map(({ node: next }) => {
      const isBest = bestLine.includes(node) && bestLine[bestLine.indexOf(node) + 1] === next;
      const kind: LinkKind = isBest ? "best" : kindOf(node, next);
      return { from, to: nodes.indexOf(next), kind, color: colorOf(node) };
    }),
  );
  const graph = layered(
    nodes.map((node) => node.latest),
    links.map(({ from, to }) => [from, to]),
  );
  const numbered = nodes.every((node) => node.earliest === node.latest);
  // Links that cross often need more room between the rows, or they run together.
  const gap = LEAST_GAP + clamp(graph.crossings / Math.max(1, links.length) - 1, 0, 4) / 4;
  const size = {
    gap,
    across: leastBreadth(graph) + 2 * MARGIN + (numbered ? GUTTER : 0),
    along: graph.rows.length * (1 + gap) - gap + 2 * MARGIN,
  };
  const width = CARD * Math.max(size.across, size.along * 0.76, 6);
  const height = Math.max(CARD * (size.along + 1), width * 0.6);

  const parts = (box: Box, context: LayoutContext): Timed[] => {
    const { words, leastText, typesetter } = context;
    const downwards =
      Math.min(box.width / size.across, box.height / size.along) * 1.1 >=
      Math.min(box.height / size.across, box.width / size.along);
    const textSize = legendSize(box, context);
    const laidOut = (lettered: boolean) => {
      const entries = [
        ...positionEntries(verdicts, lettered && !nimbers, words),
        ...linkEntries(
          links.map(({ kind }) => kind),
          impartial,
          words,
        ),
        ...(nimbers ? [nimberEntry(words)] : []),
        ...[words.say(downwards ? "tree.downwards" : "tree.rightwards"), ...remarks(words)].map((text) => ({ text })),
      ];
      const key = legend(entries, box, textSize, context);
      return { key, lettered, grid: fit(graph, key.rest, size, downwards, numbered) };
    };
    const leastBadge = leastText / BADGE_TEXT + 0.01;
    const withLetters = laidOut(true);
    const hasRoom = 2 * leastBadge <= MOST_BADGE * withLetters.grid.card;
    const { key, lettered, grid } = hasRoom || nimbers ? withLetters : laidOut(false);
    const { card } = grid;
    const paths = routes(graph, grid);

    // Rows are named in words, or by their numbers alone, or not at all, as the room allows.
    const rowSize = Math.max(leastText, Math.min(textSize, card * 0.22));
    const pitch = (grid.levelOf(1) - grid.levelOf(0)) * card;
    const [wide, high] = downwards ? [GUTTER * card, pitch] : [0.9 * pitch, 0.7 * GUTTER * card];
    const moves = graph.rows.map((_, row) => nodes[0].line.moves.length + row);
    const rowNames = [
      moves.map((move) => (move === 0 ? words.say("status.start") : words.say("tree.row", { move }))),
      moves.map(String),
    ].find(
      (names) => numbered && rowSize <= high && names.every((name) => typesetter.typeface.width(name, rowSize) <= wide),
    );

    const rowLabels = (rowNames ?? []).map((name, row) => {
      const { x, y } = grid.point(downwards ? -GUTTER / 2 - MARGIN / 2 : -GUTTER / 2, grid.levelOf(row));
      return label(`row-${row}`, name, x, y, rowSize, { anchor: "middle", fill: "muted" });
    });
    const moveLines = (wanted: LinkKind): Timed[] =>
      links.flatMap(({ from, to, kind, color }, k) => {
        if (kind !== wanted) return [];
        const drawn = (as: LinkKind, ending = ""): Shape[] =>
          link(`move-${from}-${to}${ending}`, paths[k], as, card, color, { link: `${from}>${to}`, kind: as });
        const settled = kindOf(nodes[from], nodes[to]);
        const comes = settled === "other" ? undefined : settledAt[from];
        const before = comes ? timed(drawn("other", "-open"), undefined, comes) : [];
        if (kind !== "best") return [...before, ...timed(drawn(kind), comes)];
        return [...before, ...timed(drawn(settled, "-settled"), comes, lastStep), ...timed(drawn(kind), lastStep)];
      });
    const cards = nodes.flatMap((node, k) => {
      const { x, y } = grid.point(grid.placeOf(graph.nodes[k]), grid.levelOf(node.latest));
      const square = { x: x - card / 2, y: y - card / 2, width: card, height: card };
      const id = `position-${k}`;
      const verdict = verdicts[k];
      const glow: Shape = {
        id: `${id}-best`,
        ...rectangle(inset(square, -0.07 * card), 0.17 * card),
        fill: "highlight",
      };
      const r = Math.max(leastBadge, 0.1 * card);
      const mark = nimbers ? String(node.nimber) : words.say(`tree.${verdict}.mark`);
      // On a small card it stands further out, to leave the position in view.
      const corner = inset(square, Math.min(r - 0.09 * card, 0.05 * card));
      const marked = lettered ? badge(`${id}-verdict`, corner, r, mark, verdict === "lost", colorOf(node)) : [];
      return [
        ...timed(bestLine.includes(node) ? [glow] : [], lastStep),
        ...timed(frame(`${id}-open`, square, "open"), undefined, settledAt[k]),
        ...timed(frame(id, square, verdict, { position: `${k}`, mover: MOVER_DATA[verdict] }), settledAt[k]),
        ...timed(miniatures[k](id, square, context)),
        ...timed(marked, settledAt[k]),
      ];
    });
    return [...timed(rowLabels), ...LINK_KINDS.flatMap(moveLines), ...cards, ...timed(key.shapes)];
  };
  return {
    width: Math.round(width),
    height: Math.round(height),
    least: (free) => ({
      width: Math.max(free, Math.ceil(LEAST_LEGIBLE_CARD * Math.max(size.across, 2.5))),
      height: Math.ceil(LEAST_LEGIBLE_CARD * Math.max(size.along, 2.5)) + LEGEND_ROOM,
    }),
    draw: (box, context) => parts(box, context).flatMap(({ shape, goes }) => (goes ? [] : shape)),
    script: (box, context) => parts(box, context).map(trackOf),
  };
}

function kindOf<State, Move>(from: GraphNode<State, Move>, to: GraphNode<State, Move>): LinkKind {
  return isWinningMove(from, to) ? "winning" : to.drawn ? "drawing" : "other";
}

function timed(shapes: Shape[], comes?: number, goes?: number): Timed[] {
  return shapes.map((shape) => ({ shape, comes, goes }));
}

/** A shape fades in over the one that it replaces, which then goes. */
function trackOf({ shape, comes, goes }: Timed): Track {
  const until = goes === undefined ? {} : { until: goes };
  if (comes === undefined) return { shape, ...until };
  const from = comes - 1 + JUST_AFTER;
  const opacity = [{ from, to: comes, value: shape.opacity ?? 1 }];
  return { shape: { ...shape, opacity: 0 }, from, ...until, keys: { opacity } };
}

function fit(
  graph: Layered,
  box: Box,
  least: { across: number; along: number; gap: number },
  downwards: boolean,
  numbered: boolean,
): Grid {
  const [across, along] = downwards ? [box.width, box.height] : [box.height, box.width];
  const card = Math.min(across / least.across, along / least.along, Math.min(across, along) / 2.5);
  const gutter = numbered ? GUTTER : 0;
  const breadth = Math.min(across / card - gutter - 2 * MARGIN, 2 * leastBreadth(graph));
  const steps = graph.rows.length - 1;
  const pitch = clamp((along / card - 1 - 2 * MARGIN) / Math.max(1, steps), 1 + least.gap, 2 + breadth / 12);
  const places = spaced(graph, breadth);
  const edges = [...places].flatMap(([slot, place]) => (slot.isNode ? [place - 0.58, place + 0.58] : [place]));
  const first = edges.reduce((a, b) => Math.min(a, b));
  const last = edges.reduce((a, b) => Math.max(a, b));
  const middle = centre(box);
  return {
    card,
    placeOf: (slot) => (places.get(slot) ?? 0) - first,
    levelOf: (row) => (row - steps / 2) * pitch,
    point(place, level) {
      const sideways = (place - (last - first - gutter) / 2) * card;
      return downwards
        ? { x: middle.x + sideways, y: middle.y + level * card }
        : { x: middle.x + level * card, y: middle.y + sideways };
    },
  };
}

function link(id: string, route: Route, kind: LinkKind, card: number, color: Paint, data?: Shape["data"]): Shape[] {
  const pen = Math.max(0.9, card * 0.017);
  const line = { id, ...route, data, stroke: color, width: pen };
  if (kind === "other") return [{ ...line, width: 0.7 * pen, opacity: 0.4 }];
  if (kind === "drawing") return [{ ...line, dash: [3 * pen, 3.5 * pen] }];
  if (kind === "winning") return [line];
  return [
    { id: `${id}-glow`, ...route, stroke: "highlight", width: 7 * pen },
    { ...line, width: 1.7 * pen },
  ];
}

function positionEntries(verdicts: CardVerdict[], lettered: boolean, words: Words): LegendEntry[] {
  return (["won", "lost", "drawn"] as const)
    .filter((verdict) => verdicts.includes(verdict))
    .map((verdict) => ({
      text: words.say(`tree.${verdict}`),
      square: true,
      sample: (id, box) =>
        lettered
          ? badge(
              id,
              { ...centre(box), x: box.x + box.height * 0.35 },
              box.height * 0.65,
              words.say(`tree.${verdict}.mark`),
              verdict === "lost",
            )
          : frame(id, box, verdict),
    }));
}

function nimberEntry(words: Words): LegendEntry {
  const sample = (id: string, box: Box): Shape[] => badge(id, centre(box), box.height * 0.65, "1");
  return { text: words.say("column.nimber"), square: true, sample };
}

function linkEntries(kinds: LinkKind[], impartial: boolean, words: Words): LegendEntry[] {
  const entry = (text: string, kind: LinkKind, color: Paint = "ink"): LegendEntry => ({
    text,
    sample: (id, box) => link(id, polyline(across(inset(box, box.height / 5, 0))), kind, box.height * 5, color),
  });
  const keys = {
    winning: "tree.winningMove",
    drawing: "tree.drawingMove",
    other: "tree.losingMove",
    best: "title.best",
  };
  const players = impartial ? [] : (["first", "second"] as const);
  return [
    ...(Object.keys(keys) as LinkKind[]).flatMap((kind) =>
      kinds.includes(kind) ? entry(words.say(keys[kind]), kind) : [],
    ),
    ...players.map((player) => entry(words.say("status.toMove", naming(player, words)), "winning", player)),
  ];
}
