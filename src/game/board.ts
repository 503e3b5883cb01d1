import { InputError } from "../base/errors.js";
import { Words } from "../base/language.js";
import type { Shape } from "../picture/picture.js";
import type { Ease } from "../picture/sample.js";
import { JUST_AFTER, sameValue, shapeAt } from "../picture/sample.js";
import type { Cue, Track } from "../picture/timeline.js";
import { byLayer } from "../picture/tracks.js";
import { isLabelling, type LabelKind, type Labelling, labelTexts, withTexts } from "./labels.js";
import type { Playthrough } from "./playthrough.js";
import { markSecondPlayer } from "./second-player.js";
import { changesFault, shapeFault } from "./shape-faults.js";
import type { Beat, Changes, Stage } from "./stage.js";

export interface BoardOptions
  extends Pick<Stage, "box" | "look">,
    Partial<Omit<Stage, "box" | "look" | "labels" | "edgeLabels" | "label" | "add" | "move">> {
  labels?: boolean | Labelling;
  edgeLabels?: Stage["edgeLabels"] | Labelling;
}

/** Runs a game's view, and collects what it scripts, in painting order. Cue k is the position after move k. */
export function boardTracks<State, Move>(
  playthrough: Playthrough<State, Move>,
  options: BoardOptions,
  onIgnored?: (field: string) => void,
): Track[] {
  const { game } = playthrough;
  const {
    layout = game.layouts?.[0] ?? "",
    names = playthrough.setup.names,
    words = new Words({ language: "en", catalogue: game.phrases?.en ?? {} }),
    textWidth = (text, size) => 0.6 * size * text.length,
  } = options;
  const tracks: Track[] = [];
  const showing = new Map<string, Track>();

  function add(shape: Shape, from?: Cue): void {
    refuse(shape.id, shapeFault(shape));
    if (showing.has(shape.id)) throw new InputError(`The view added two shapes with the id "${shape.id}".`);
    const track: Track = from === undefined ? { shape } : { shape, from };
    tracks.push(track);
    showing.set(shape.id, track);
  }

  function trackOf(id: string): Track {
    const track = showing.get(id);
    if (!track) throw new InputError(`The view changed the shape "${id}", which is not on the stage.`);
    return track;
  }

  function move(number: number): Beat {
    const cue = (share: number): Cue => number - 1 + Math.max(share, JUST_AFTER);
    return {
      add: (shape, at = 0) => add(shape, cue(at)),
      remove(id, at = 0) {
        trackOf(id).until = cue(at);
        showing.delete(id);
      },
      set: (id, changes, at = 0) => addKeys(trackOf(id), changes, cue(at), cue(at)),
      tween: (id, changes, { from = 0, to = 1, ease = "smooth" } = {}) =>
        addKeys(trackOf(id), changes, cue(from), cue(to), ease),
    };
  }

  let isDashIgnored = options.look.dashSecond;
  const look = {
    ...options.look,
    get dashSecond() {
      isDashIgnored = false;
      return options.look.dashSecond;
    },
  };
  const { label, follow } = followingLabels(playthrough, options, textWidth);
  const edgeLabels = isLabelling(options.edgeLabels) ? true : options.edgeLabels;
  const given = { ...options, look, labels: Boolean(options.labels), edgeLabels, layout, names, words, textWidth };
  const stage = { ...given, label, add: (shape: Shape) => add(shape), move };
  // A view may know nothing of these, and then never reads them.
  const unread = new Set((["edgeLabels", "places", "bounds"] as const).filter((field) => options[field]));
  for (const field of unread) {
    const get = () => {
      unread.delete(field);
      return given[field];
    };
    Object.defineProperty(stage, field, { get });
  }
  game.view(playthrough, stage);
  for (const field of unread) onIgnored?.(field);
  tracks.sort(byLayer);
  return follow(isDashIgnored ? tracks.map(markSecondPlayer) : tracks);
}

/** The stage's `label`, and what gives those labels their texts once the view has run. */
function followingLabels(
  played: Playthrough,
  options: BoardOptions,
  textWidth: Stage["textWidth"],
): Pick<Stage, "label"> & { follow(tracks: Track[]): Track[] } {
  let bare: Track[] | undefined;
  const view = (): Track[] => (bare ??= boardTracks(played, { ...options, labels: false, edgeLabels: undefined }));
  const textsOf = (kind: LabelKind, labelling: unknown) =>
    isLabelling(labelling) ? labelTexts(played, kind, labelling, view) : undefined;
  const sources = { node: textsOf("node", options.labels), edge: textsOf("edge", options.edgeLabels) };
  const byId = new Map<string, (string | undefined)[]>();
  let areNodesLeftOut = sources.node !== undefined;
  return {
    label(kind, index, id) {
      const texts = sources[kind]?.(index);
      if (!texts) return undefined;
      if (kind === "node") areNodesLeftOut = false;
      byId.set(id, texts);
      const distinct = [...new Set(texts)].map((text) => text ?? "");
      return distinct.reduce((widest, text) => (textWidth(text, 100) > textWidth(widest, 100) ? text : widest));
    },
    follow(tracks) {
      if (areNodesLeftOut) {
        const remedy = "Its view must take each label's text from stage.label.";
        throw new InputError(`labels cannot follow the position in ${played.game.name}. ${remedy}`);
      }
      return tracks.map((track) => {
        const texts = byId.get(track.shape.id);
        return texts ? withTexts(track, texts) : track;
      });
    },
  };
}

/** The last position alone, such as for a miniature. */
export function boardStill<State, Move>(playthrough: Playthrough<State, Move>, options: BoardOptions): Shape[] {
  return boardTracks(playthrough, options).flatMap((track) => shapeAt(track, playthrough.moves.length) ?? []);
}

function addKeys(track: Track, changes: Changes, from: Cue, to: Cue, ease?: Ease): void {
  const { id, kind } = track.shape;
  refuse(id, changesFault(kind, changes));
  for (const property in changes) {
    const value = changes[property as keyof Changes];
    const last = track.keys?.[property]?.at(-1);
    if (value === undefined || sameValue(last ? last.value : track.shape[property as keyof Shape], value)) continue;
    if (last && last.to > from) {
      throw new InputError(`The view changed "${property}" of the shape "${id}" before its last change had ended.`);
    }
    track.keys ??= {};
    track.keys[property] ??= [];
    track.keys[property].push(ease ? { from, to, value, ease } : { from, to, value });
  }
}

function refuse(id: string, fault: string | undefined): void {
  if (fault) throw new InputError(`The view's shape "${id}" is wrong: ${fault}`);
}
