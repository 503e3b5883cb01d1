// One board: the game's view, with the marks that the scene adds to it.

import { InputError, prefixError } from "../base/errors.js";
import { type Box, centre, inset, type Point } from "../base/geometry.js";
import { runBlocking } from "../base/task.js";
import { normalizeKey } from "../base/values.js";
import { quoted, suggestion } from "../base/wording.js";
import { lastStepOf } from "../document/prose.js";
import type { Board, BoardStep, Slide } from "../document/slide.js";
import type { BeatHighlight } from "../document/story.js";
import { type BoardOptions, boardTracks } from "../game/board.js";
import { nodesAt } from "../game/labels.js";
import { indexOfName, unknownName } from "../game/names.js";
import { isPartOf, namingOf, thingNamed } from "../game/things.js";
import type { NodePoint } from "../picture/picture.js";
import { shapeAt } from "../picture/sample.js";
import type { Track } from "../picture/timeline.js";
import { excerpt, spreadOver } from "../picture/tracks.js";
import type { Played } from "../solve/play.js";
import { storyOf } from "../solve/story-steps.js";
import { boundsOf } from "../text/ink.js";
import type { Typeface } from "../text/typeface.js";
import { callouts, type Note, noteOf } from "./callout.js";
import type { LayoutContext } from "./context.js";
import { HALO_REACH, isRegion, marked } from "./highlight.js";
import { withMarks } from "./marks.js";
import { sharedHeight } from "./rows.js";
import { framed, storyTracks } from "./story.js";

/** Cue k of the tracks is at step k. Each step plays the next step of the game's story, or stays on the same picture. */
export async function drawBoard(
  board: Board,
  steps: readonly BoardStep[],
  box: Box,
  context: LayoutContext,
): Promise<Track[]> {
  const { played, data } = board;
  const first = steps[0].move;
  const last = steps[steps.length - 1].move;
  const frame = framed(steps, box, context);
  const { room, reach } = sharedRoom(board, box, frame.room, context);
  if (context.shared?.measuring) return [];
  const view = await highlightedView(board, room, reach, context);
  const all = await withMarks(view, board.marks ?? [], room, namingOf(board), context);
  const shown = first === 0 && last === lastStepOf(played) ? all : excerpt(all, first, last);
  const moving = [...steps.keys()].filter((step) => steps[step].move !== steps[step - 1]?.move);
  const tracks = [...spreadOver(shown, moving), ...frame.tracks];
  if (!data) return tracks;
  return tracks.map((track) => ({ ...track, shape: { ...track.shape, data: { ...track.shape.data, ...data } } }));
}

/** The room inside a story's frame, and how far marks reach beyond the view. Shots that line up leave the same. */
function sharedRoom(board: Board, box: Box, inFrame: Box, context: LayoutContext): { room: Box; reach: number } {
  const shared = (name: string, length: number): number => sharedHeight(board.place + name, length, context);
  const side = shared("frame's side", inFrame.x - box.x);
  const top = shared("frame's top", inFrame.y - box.y);
  const lost = shared("frame", box.height - inFrame.height);
  const room = { ...inset(box, side, 0), y: box.y + top, height: box.height - lost };
  const isMarked = board.highlight?.length || board.marks?.length;
  return { room, reach: shared("halo", isMarked ? Math.min(HALO_REACH * context.unit, room.height / 8) : 0) };
}

/** Cue k of the tracks is at step k of the game's story. */
async function highlightedView(board: Board, box: Box, reach: number, context: LayoutContext): Promise<Track[]> {
  const { played } = board;
  const highlight: readonly BeatHighlight[] = board.highlight ?? [];
  const { unit } = context;
  // The margins that one shot's callouts need are left in all the shots that line up with it.
  const lined = ({ x, y }: Box): Box =>
    inset(
      box,
      sharedHeight(`${board.place}callouts' side`, x - box.x, context),
      sharedHeight(`${board.place}callouts' top`, y - box.y, context),
    );
  const viewIn = (room: Box) => viewTracks(board, inset(room, Math.min(reach, room.height / 8)), context);
  if (highlight.length === 0) return viewIn(lined(box));

  const notes: (Note | undefined)[] = [];
  for (const { text, place } of highlight)
    notes.push(text ? await noteOf(text, box, context, {}, `${place?.() ?? ""}highlight's text`) : undefined);
  const naming = namingOf(board);
  const steps = lastStepOf(played);
  const drawnIn = async (room: Box): Promise<{ tracks: Track[]; crowded: boolean }> => {
    const view = await viewIn(room);
    const nodes = () => storyOf(played).map(({ line, move }, step) => nodesAt(line, move, () => view, step));
    const marks = highlight.map((one) => marked(view, one, { ...naming, nodes }, unit));
    const noted = marks.flatMap((one, index) => (notes[index] ? { ...one, note: notes[index] } : []));
    const { tracks, crowded } = callouts(noted, view, steps, box, context);
    // Halos lie under all ink, but over the shading of regions. Those of nodes lie over those of edges.
    const isDisc = ({ shape }: Track): number => Number(shape.kind === "circle");
    const halos = marks.flatMap(({ targets }) => targets.flat()).sort((a, b) => isDisc(a) - isDisc(b));
    const regions = view.filter(isRegion);
    const ink = view.filter((track) => !isRegion(track));
    return { tracks: [...regions, ...numbered(halos, "halo"), ...ink, ...numbered(tracks, "callout")], crowded };
  };

  const full = await drawnIn(lined(box));
  return full.crowded ? (await drawnIn(lined(withMargins(box, notes, unit)))).tracks : full.tracks;
}

function viewTracks(board: Board, box: Box, context: LayoutContext): Promise<Track[]> {
  const draw = (played: Played, steadyFrom = board.steadyFrom) =>
    lineView({ ...board, played, steadyFrom }, box, context);
  return storyTracks(board.played, draw);
}

/** Cue k of the tracks is after move k. */
async function lineView(
  board: Board,
  box: Box,
  { look, words, typesetter, task, views }: LayoutContext,
): Promise<Track[]> {
  const { played, labels = played.setup.names !== undefined, edgeLabels, steadyFrom, highlight = [] } = board;
  const picksRegions = highlight.some(({ regions }) => regions?.length);
  const places = placesInOrder(board);
  const options: BoardOptions = {
    box,
    look,
    labels,
    layout: layoutOf(played, board.layout),
    words,
    edgeLabels,
    places,
    bounds: places && board.bounds,
    regions: board.regions ? "shaded" : picksRegions ? "unpainted" : undefined,
    steadyFrom,
    textWidth: typesetter.textWidth,
  };
  if (!played.branch) views?.set(board.place, options);
  await played.game.prepareView?.(played, options, task);
  await typesetter.prepare([...(played.setup.names ?? []), ...(Array.isArray(edgeLabels) ? edgeLabels : [])]);
  const warn = (field: string) =>
    task.onWarning?.(`${field} has no effect, as ${played.game.name} does not draw with it.`);
  const tracks = await typesetter.withMaths(() => runBlocking(() => boardTracks(played, options, warn)));
  if (board.regions && !tracks.some(isRegion))
    task.onWarning?.(`regions has no effect, as ${played.game.name} has none.`);
  return tracks;
}

/** A smaller board, which leaves room for the callouts on its long sides. */
function withMargins(box: Box, notes: (Note | undefined)[], unit: number): Box {
  const needed = (side: "width" | "height"): number =>
    Math.min(box[side] * 0.3, Math.max(...notes.map((note) => note?.[side] ?? 0)) + 12 * unit);
  const beside = inset(box, needed("width"), 0);
  const above = inset(box, 0, needed("height"));
  const isBeside = Math.min(beside.width, beside.height) > Math.min(above.width, above.height);
  return isBeside ? beside : above;
}

function numbered(tracks: Track[], id: string): Track[] {
  return tracks.map((track, index) => ({ ...track, shape: { ...track.shape, id: `${id}-${index}` } }));
}

/** Where each node stands at a step of a slide whose tracks these are. Panels may repeat a name. */
export function nodePoints(slide: Slide, tracks: readonly Track[], step: number, typeface: Typeface): NodePoint[] {
  const things = new Map(
    slide.boards.flatMap((board, index) => {
      const { line, move } = storyOf(board.played)[slide.steps[step].boards[index].move];
      const names = nodesAt(line, move, () => tracks, step).flatMap((node) => (node ? String(node.name) : []));
      return names.map((name) => [name, thingNamed("node", name, namingOf(board))] as const);
    }),
  );
  const shapes = tracks.flatMap((track) => shapeAt(track, step) ?? []).filter(({ kind }) => kind !== "text");
  return [...things].flatMap(([name, thing]) =>
    shapes.filter(({ data }) => isPartOf(data, thing)).map((shape) => ({ name, ...centre(boundsOf(shape, typeface)) })),
  );
}

/** Places may be given by the nodes' names, or by their numbers from 0 where no name is a number. */
export function placesInOrder({ places, played }: Board): Point[] | undefined {
  if (played.setup.drawing) return undefined;
  const keys = places?.flatMap(({ name }) => name ?? []) ?? [];
  if (!places || keys.length === 0) return places;
  const given = namingOf({ played }).names;
  const numbers = (given ?? keys).map((_, node) => String(node));
  const names = given ?? numbers;
  const areNumbers = keys.every((key) => numbers.includes(key)) && !names.some((name) => /^\d+$/.test(name));
  const nodes = keys.map((key) => indexOfName(areNumbers ? numbers : names, key));
  if (nodes.includes(-1)) throw prefixError("places: ", unknownName(names, keys[nodes.indexOf(-1)], "node"), "places");
  return names.map((name, node) => {
    const [place, second] = places.filter((_, index) => nodes[index] === node);
    if (place && !second) return place;
    throw new InputError(`places: node ${quoted(name)} has ${place ? "two places" : "no place"}.`, { field: "places" });
  });
}

function layoutOf({ game }: Played, typed: string | undefined): string | undefined {
  const { layouts = [] } = game;
  const layout = layouts.find((known) => normalizeKey(known) === typed);
  if (typed === undefined || layout) return layout;
  const advice = layouts.length > 0 ? suggestion(typed, layouts) : "Leave it out.";
  throw new InputError(`layout ${quoted(typed)} is unknown to ${game.name}. ${advice}`, { field: "layout" });
}
