// Turns a checked scene into its shots, each with its kind, all that it inherits, and the defaults.

import { InputError, prefixError } from "../base/errors.js";
import { range } from "../base/geometry.js";
import { allValues } from "../game/parameter-names.js";
import { type Family, type FormatName, familyOf, isAmong } from "./families.js";
import { FIELDS, PANEL_FIELDS, SHOT_FIELDS } from "./fields/all.js";
import type { Field, Fields, FieldsWith } from "./fields/field.js";
import { OUTPUT_FIELDS } from "./fields/output.js";
import { tryValue } from "./fields/value-types.js";
import type { Panel, Scene, Shot, Valid } from "./scene.js";
import { kindsWith, type ShotKindName } from "./shot-kinds.js";

/** The values of those fields of a table that have a default. */
type Defaults<Table> = Required<Pick<Valid<Scene>, keyof FieldsWith<Table, "default"> & keyof Scene>>;

export type ResolvedPanel = Valid<Panel> &
  Defaults<typeof PANEL_FIELDS> & {
    /** On a playable page: the fields that may name moves which the reader has yet to make. */
    forReader?: Pick<Valid<Panel>, "captions" | "highlight"> & { hasOwnCaption?: boolean };
  };

export type ResolvedShot = Omit<Valid<Shot>, "panels"> &
  Defaults<typeof SHOT_FIELDS> & {
    kind: ShotKindName;
    /** Its boards, each with all that it inherits. Absent where the shot is its own one board. */
    panels?: ResolvedPanel[];
    /** Such as "shot 2: ", to open a message. */
    place: string;
  };

function defaultsOf<Table extends Fields>(table: Table, where: ShotKindName | Family): Defaults<Table> {
  const entries = Object.entries<Field>(table).flatMap(([name, field]) =>
    field.default === undefined ? [] : [[name, tryValue(field.type, field.defaultIn?.[where] ?? field.default)]],
  );
  return Object.fromEntries(entries);
}

/** A scene with the defaults of the fields that belong to an output. */
export type OutputScene = Valid<Scene> & Defaults<typeof OUTPUT_FIELDS>;

export function withOutputDefaults(scene: Valid<Scene>, format: FormatName): OutputScene {
  return {
    ...defaultsOf(OUTPUT_FIELDS, familyOf(format)),
    ...where(scene, (name) => Object(scene)[name] !== undefined),
  };
}

/** An override replaces its field wherever the scene has it, in shots and panels too. */
export function overridden(scene: Valid<Scene>, overrides: Valid<Scene>): Valid<Scene> {
  const replacedIn = <Part extends Valid<Scene>>(part: Part, isTop = false): Part => {
    const inner = {
      ...(part.shots && { shots: part.shots.map((shot) => replacedIn(shot)) }),
      ...(Array.isArray(part.panels) && { panels: part.panels.map((panel) => replacedIn(panel)) }),
    };
    // A part that names its own game would not inherit the parameters.
    const hasField = (name: string): boolean =>
      name in part || (name === "parameters" && typeof part.game === "object");
    const replacing = where(overrides, (name) => isTop || (hasField(name) && !FIELDS[name].overridesTopOnly));
    return merged({ ...part, ...inner }, replacing);
  };
  return replacedIn(scene, true);
}

/** The later one's fields win, and so do its parameters, each by itself. */
function merged<Earlier extends Valid<Panel>, Later extends Valid<Panel>>(
  earlier: Earlier,
  later: Later,
): Earlier & Later {
  const parameters = earlier.parameters && { ...earlier.parameters, ...later.parameters };
  return { ...earlier, ...later, ...(parameters && { parameters }) };
}

export function resolveShots(scene: Valid<Scene>): ResolvedShot[] {
  const isCard = "markdown" in scene && scene.game === undefined && scene.panels === undefined;
  if (!scene.shots) return [resolved({ ...(isCard && { kind: "card" }), ...scene }, "")];
  if (scene.shots.length === 0) throw new InputError("shots is empty. Add a shot, or leave it out.");
  const stray = Object.keys(scene).find((name) => FIELDS[name].inherited === "never");
  if (stray)
    throw new InputError(`${stray} cannot stand beside shots. Put it in the shot that it is for.`, { field: stray });
  const forShots = where(scene, (name) => FIELDS[name].inherited === "by shots");
  return scene.shots.map((shot, index) => {
    const place = `shot ${index + 1}: `;
    try {
      const implied = isWordsAlone(shot) ? ({ kind: "card" } as const) : {};
      return resolved(merged({ ...forShots, ...inheritedBy(shot, scene), ...implied }, shot), place);
    } catch (error) {
      throw prefixError(place, error);
    }
  });
}

/** For a reader who plays on from the typed moves: the games and the cards, without all that would be solved in vain. */
export function openingsOf(shots: ResolvedShot[], format: FormatName): ResolvedShot[] {
  const isIdle = (field?: Field): boolean =>
    field !== undefined &&
    field.default === undefined &&
    field.effects.every(({ formats }) => formats && !isAmong(format, formats));
  // Notes stay, so that a game whose data holds them can be refused.
  const isKept = (name: string): boolean => name === "notes" || !isIdle(FIELDS[name]);
  const opening = <Part extends Valid<Panel>>(part: Part, kind: ShotKindName): Part => {
    const { captions, highlight, ...rest } = where(part, isKept) as Part;
    // Typed moves, even none, keep the strategies from playing on.
    const isOpen = kindsWith("play").includes(kind) && part.moves === undefined && !("curves" in part);
    return { ...(rest as Part), ...(isOpen && { moves: [] }), forReader: { captions, highlight } };
  };
  const hasGame = ({ kind }: ResolvedShot): boolean => kindsWith("boards").includes(kind);
  if (!shots.some(hasGame)) return shots;
  return shots
    .filter((shot) => hasGame(shot) || shot.kind === "card")
    .map((shot) => ({
      ...opening(shot, shot.kind),
      panels: shot.panels?.map((panel) => {
        // The reader sees one panel at a time, so the captions under them all go under each.
        const captions = { ...shot.captions, ...panel.captions };
        const open = opening({ ...panel, caption: panel.caption ?? shot.caption, captions }, shot.kind);
        return {
          ...open,
          forReader: { captions, highlight: panel.highlight, hasOwnCaption: panel.caption !== undefined },
        };
      }),
    }));
}

function isWordsAlone(shot: Valid<Shot>): boolean {
  const names = Object.keys(shot).filter((name) => name !== "notes" && name !== "hold");
  return names.length > 0 && names.every((name) => name === "title" || name === "markdown");
}

function resolved(given: Valid<Shot>, place: string): ResolvedShot {
  const names = Object.keys(given);
  const kind = given.kind ?? names.flatMap((name) => FIELDS[name].impliesKind ?? [])[0] ?? "game";
  for (const name of names.filter((one) => FIELDS[one].needsKind)) {
    const kinds = FIELDS[name].effects.flatMap((effect) => effect.kinds ?? []);
    if (!kinds.includes(kind))
      throw new InputError(`${name} is for kind "${kinds[0]}", and this is a ${kind}.`, { field: name });
  }

  const shot = { ...defaultsOf(SHOT_FIELDS, kind), ...given };
  const panels =
    typeof shot.panels === "number" ? range(shot.panels).map((index) => ({ seed: shot.seed + index })) : shot.panels;
  if (panels?.length === 0) throw new InputError("panels is empty. Add a panel, or leave it out.");
  const defaults = defaultsOf(PANEL_FIELDS, kind);
  const boards = panels?.map((panel) => merged({ ...defaults, ...inheritedBy(panel, shot) }, panel));
  return { ...withAllValues(shot), kind, place, panels: boards?.map(withAllValues) };
}

/** The part with a value for each parameter of a game of one's own, and for no other. */
export function withAllValues<Part extends Valid<Panel>>(part: Part): Part {
  const { game, parameters } = part;
  return { ...part, parameters: typeof game === "object" ? allValues(game.parameters, parameters) : undefined };
}

function inheritedBy(child: Valid<Panel>, parent: Valid<Panel>): Valid<Panel> {
  const sameGame = child.game === undefined || parent.game === undefined || child.game === parent.game;
  const hasOwnSize = Object.keys(child).some((name) => FIELDS[name].givesSize);
  // Each of these two writes the story, so a part's own replaces either.
  const hasOwnStory = Boolean(child.story ?? child.annotate);
  return where(parent, (name) => {
    if (hasOwnStory && (name === "story" || name === "annotate")) return false;
    const { inherited } = FIELDS[name];
    return inherited === "always" || (inherited === "in the same game" && sameGame && !(name === "n" && hasOwnSize));
  });
}

function where<Part extends object>(part: Part, test: (name: string) => boolean): Partial<Part> {
  return Object.fromEntries(Object.entries(part).filter(([name]) => test(name))) as Partial<Part>;
}
