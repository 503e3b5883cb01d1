// The edits that give a scene another game, size or way of playing, and take out what would then make it fail.
import { InputError, SystemError } from "../../../base/errors.js";
import { isTable, normalizeKey } from "../../../base/values.js";
import { listed } from "../../../base/wording.js";
import { gameTitle } from "../../../document/prose.js";
import type { Game } from "../../../game/game.js";
import { FIELDS } from "../../../scene/fields/all.js";
import { RECORD_FIELDS } from "../../../scene/fields/play.js";
import { tryValue } from "../../../scene/fields/value-types.js";
import { resolveShots } from "../../../scene/resolve.js";
import type { ShotKindName } from "../../../scene/shot-kinds.js";
import type { DroppedFiles } from "../../host.js";
import type { Engine } from "../engine.js";
import { ENGLISH, gameNamed } from "../games.js";
import { isQuick, type Part, type Size, type Strategies, sizeOf } from "./choices.js";
import { type Edit, entriesOf, type Path, valueIn, withEdit } from "./edits.js";

/** The scene's only shot, or one of a talk's. */
export interface Scope {
  data: unknown;
  shot?: number;
  path: Path;
  part: Part;
  kind: ShotKindName;
  game?: Game;
}

export interface Change {
  edits: Edit[];
  /** What the author must be told of. */
  notes: string[];
}

/** gamereel's message for a scene, if it fails. */
export type Trial = (scene: unknown) => Promise<string | undefined>;

/** Only the scene's own fault shows that something does not fit. A trial that is cut short or fails throws. */
export function trialBy(engine: Pick<Engine, "show">, files: DroppedFiles, signal: AbortSignal): Trial {
  return async (scene) => {
    signal.throwIfAborted();
    const shown = await engine.show(JSON.stringify(scene), files, { signal });
    if (shown && !shown.problem?.isFailure) return shown.problem?.message;
    throw new SystemError(
      `Nothing was changed, as the change could not be tried. ${shown?.problem?.message ?? "Try again."}`,
    );
  };
}

/** What may stop fitting when the game goes otherwise, as a teacher would call it. Each rests on those before it. */
const WORK: Record<string, string> = {
  graph: "graph",
  position: "starting position",
  names: "names",
  places: "places",
  moves: "moves",
  curves: "curves",
  story: "story",
  goal: "goal",
  highlight: "highlights",
  illegal: "crossed-out move",
  captions: "captions",
  holds: "pauses",
  range: "range of moves",
  at: "move shown",
  slides: "choice of slides",
};
/** These hold for any game, unless it is too large to solve or lacks what they show. */
const SHOWN: Record<string, string> = { winning: "who is winning", annotate: "marks on mistakes", meter: "meter" };
const TEXTS = ["title", "caption", "status", "labels"];

/** Reads each field by itself, so that one at fault leaves the others to be shown. */
export function checkedFields(written: unknown): Record<string, unknown> {
  const checked = Object.entries(FIELDS).flatMap(([name, { type }]) => {
    const given = name === "shots" || name === "output" ? undefined : valueIn(written, [name]);
    const value = given === undefined ? undefined : tryValue(type, given);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(checked);
}

export function scopeIn(data: unknown, shot?: number): Scope {
  const path = shot === undefined ? [] : ["shots", shot];
  const top = checkedFields(data);
  const own = checkedFields(valueIn(data, path));
  let part: Part = { ...top, ...own };
  try {
    [part] = resolveShots(shot === undefined ? top : { ...top, shots: [own] });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { data, shot, path, part, kind: part.kind ?? "game", game: gameNamed(part.game) };
}

export async function withGame(scope: Scope, game: Game, trial: Trial): Promise<Change> {
  const { path, part, kind } = scope;
  const isBound = (name: string): boolean => name in WORK || FIELDS[name].inherited === "in the same game";
  const oldTitle = scope.game && gameTitle(scope.game, ENGLISH).toLowerCase();
  const namesOldGame = oldTitle && new RegExp(`\\b${oldTitle}\\b`, "i").test(part.title ?? "");
  const gone = fieldsIn(scope).filter((field) => isBound(nameOf(field)) && nameOf(field) !== "n");
  const size = kind === "tree" || valueIn(scope.data, [...path, "sizes"]) ? undefined : game.defaultN;
  const edits: Edit[] = [
    { set: [...path, "game"], to: game.name },
    ...fieldsIn(scope).flatMap((field) =>
      nameOf(field) === "n" && field.length > path.length + 1 ? { remove: field } : [],
    ),
    { set: [...path, "n"], to: size },
  ];
  return fitted(scope, edits, namesOldGame ? [...gone, [...path, "title"]] : gone, trial);
}

export function withSize(scope: Scope, size: Size, trial: Trial): Promise<Change> {
  const { path, game, part, kind } = scope;
  const edits = ["n", "graph"].map((name) => ({ set: [...path, name], to: Reflect.get(size, name) }));
  const old = game && sizeOf(game, part, kind);
  const isTyped =
    old?.position !== undefined || (old?.graph !== undefined && !/^\w+(:[\dx]+|(,\d+)*)$/.test(old.graph));
  const gone = isTyped ? [[...path, old.graph === undefined ? "position" : "graph"]] : [];
  return fitted(scope, edits, gone, trial);
}

/** With no strategy, the game stops where the typed moves do. */
export function withStrategy(scope: Scope, strategy: Strategies | undefined, trial: Trial): Promise<Change> {
  const { path } = scope;
  const written = isTable(strategy) ? `${strategy.first}, ${strategy.second}` : strategy;
  const gone = scope.part.goal ? [[...path, "goal"]] : [];
  return fitted(scope, [{ set: [...path, "strategy"], to: written }], gone, trial);
}

export function withNextSeed(scope: Scope, trial: Trial): Promise<Change> {
  const { path, part, kind } = scope;
  const panels = valueIn(scope.data, [...path, "panels"]);
  // A number of panels takes that many seeds in a row.
  const seed = (part.seed ?? 1) + (typeof panels === "number" ? panels : 1);
  const { strategy, goal } = part;
  const isRandom = kind === "puzzle" || goal || !strategy || JSON.stringify(strategy).includes("random");
  const edits: Edit[] = [{ set: [...path, "seed"], to: seed }];
  if (!isRandom) edits.push({ set: [...path, "strategy"], to: "random" });
  return fitted(scope, edits, [], trial);
}

/**
 * Makes `wanted`, and takes out `gone`. Of the rest it keeps all that the scene can be shown with, which only gamereel
 * itself can tell. Throws if the change would break a scene that works, whatever is taken out.
 */
async function fitted(scope: Scope, wanted: Edit[], gone: Path[], trial: Trial): Promise<Change> {
  const removing = (fields: Path[]): Edit[] => fields.map((remove) => ({ remove }));
  const after = (edits: Edit[]): Scope => scopeIn(edits.reduce(withEdit, scope.data), scope.shot);
  const faultAfter = (edits: Edit[]): Promise<string | undefined> => trial(alone(after(edits)));
  // A record's summary is of the game that it held.
  const summary = Object.keys(RECORD_FIELDS).map((name) => [name]);
  const base = [...removing(gone), ...wanted, ...removing(summary)];
  const eased = withinReach(after(base));
  const edits = [...base, ...eased.edits];

  const changed = after(edits);
  const atRisk = fieldsIn(changed).filter((field) => isAtRisk(field, changed));
  const { game, kind, part } = changed;
  const isPlain = atRisk.length === 0 && kind === "game" && !part.panels && game && isQuick(game, part, "random");
  let dropped: Path[] = [];
  if (!isPlain && (await faultAfter(edits))) {
    const fault = await faultAfter([...edits, ...removing(atRisk)]);
    if (fault && !(await faultAfter([]))) throw new InputError(`That does not work in this scene: ${fault}`);
    // With a fault elsewhere, nothing shows which of them fit.
    dropped = fault ? [] : atRisk;
    for (const field of [...dropped]) {
      const others = dropped.filter((other) => other !== field);
      if (!(await faultAfter([...edits, ...removing(others)]))) dropped = others;
    }
  }
  // Bounds mean nothing without places.
  const bounds = dropped.flatMap((field) => (nameOf(field) === "places" ? [field.with(-1, "bounds")] : []));
  const lost = [...gone, ...dropped].filter((field) => valueIn(scope.data, field) !== undefined).map(wordFor);
  const notes =
    lost.length > 0 ? [`Removed your ${listed([...new Set(lost)], "and")}, which did not fit this change.`] : [];
  return { edits: [...edits, ...removing([...dropped, ...bounds])], notes: [...notes, ...eased.notes] };
}

/** A search that would run for minutes is not left for a trial to find. */
function withinReach({ game, part, path }: Scope): Change {
  const { strategy } = part;
  if (!game || !strategy || isQuick(game, part, strategy) !== false) return { edits: [], notes: [] };
  const isPerfect = strategy === "best" && isQuick(game, part, "perfect");
  return {
    edits: [{ set: [...path, "strategy"], to: isPerfect ? "perfect" : "random" }],
    notes: [
      `That way of playing is out of reach here, so the players ${isPerfect ? "do not hurry" : "move at random"}.`,
    ],
  };
}

/** The fields of the shot, and of those of its panels that take their game from it. */
function fieldsIn({ data, path }: Scope): Path[] {
  const panels = entriesOf(valueIn(data, [...path, "panels"])).flatMap((panel, index) =>
    isTable(panel) && valueIn(panel, ["game"]) === undefined ? [[...path, "panels", index]] : [],
  );
  const names = new Set([...Object.keys(WORK), ...Object.keys(FIELDS)]);
  return [...names]
    .flatMap((name) => [path, ...panels].map((part) => [...part, name]))
    .filter((field) => valueIn(data, field) !== undefined);
}

function isAtRisk(field: Path, { data, path }: Scope): boolean {
  const name = nameOf(field);
  const value = valueIn(data, field);
  if (TEXTS.includes(name)) return String(value).includes("{");
  if (field.length === path.length + 1 && (name === "n" || name === "graph")) return false;
  const isPanels = name === "strategy" && field.length > path.length + 1;
  return isPanels || name in WORK || name in SHOWN || FIELDS[name].inherited === "in the same game";
}

/** The scene with no shot but this one. */
function alone({ data, path }: Scope): unknown {
  return path.length > 0 ? withEdit(data, { set: ["shots"], to: [valueIn(data, path)] }) : data;
}

function nameOf(field: Path): string {
  return String(field.at(-1));
}

function wordFor(field: Path): string {
  const name = nameOf(field);
  return WORK[name] ?? SHOWN[name] ?? name.replace(/[A-Z]/g, (letter) => ` ${normalizeKey(letter)}`);
}
