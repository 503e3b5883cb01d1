// Turns a scene's shots into slides.

import { InputError, mapWithPlace } from "../base/errors.js";
import { range } from "../base/geometry.js";
import type { Words } from "../base/language.js";
import { hasMemory, remembered } from "../base/memory.js";
import { namesOf } from "../locales/index.js";
import { runsOf } from "../picture/runs.js";
import type { Theme } from "../picture/theme.js";
import type { ResolvedShot } from "../scene/resolve.js";
import type { Played } from "../solve/play.js";
import { loadTypeface } from "../text/typeface.js";
import { definesTex, Typesetter } from "../text/typesetter.js";
import { sentences } from "./prose.js";
import type { Medium, SharedWork, ShotKind, SlideContext } from "./shots/kind.js";
import { SHOT_KINDS } from "./shots/registry.js";
import type { Document, Slide, SlideStep } from "./slide.js";
import { textBeside } from "./text.js";
import { paceOf } from "./timing.js";

interface DocumentSettings {
  medium: Medium;
  words: Words;
  theme: Theme;
  /** The name of the whole. By default, that of the first slide. */
  title?: string;
}

export type KindOf = (shot: ResolvedShot) => ShotKind;

/** The games of each shot. Only those that are `toDraw` have a limit on their size. */
export function playGames(shots: readonly ResolvedShot[], work: SharedWork, toDraw = false): Promise<Played[][]> {
  const earlier: Played[] = [];
  return mapWithPlace(shots, async (shot) => {
    const games = (await SHOT_KINDS[shot.kind].games?.(shot, { work, earlier, toDraw })) ?? [];
    earlier.push(...games);
    return games;
  });
}

/** Solves what each shot shows besides its `games`, and words it all. */
export async function documentOf(
  shots: readonly ResolvedShot[],
  games: readonly Played[][],
  { medium, words, theme, title: typed }: DocumentSettings,
  work: SharedWork,
  kindOf: KindOf = ({ kind }) => SHOT_KINDS[kind],
): Promise<Document> {
  await loadTypeface(theme.font);
  const typesetter = new Typesetter(theme.font);
  const read: SlideContext["read"] = (runs) => typesetter.readable(runs);
  const shared = { work, medium, read, plain: theme.plain, allGames: games.flat() };
  // These are never remembered, as later shots need them to be set first.
  const defining = hasMemory(work.task) ? shots.filter((shot) => definesTex(JSON.stringify([shot, words]))) : [];
  const slides = await mapWithPlace(shots, (shot, index) => {
    const kind = kindOf(shot);
    const make = (): Promise<Slide> =>
      slideOf(shot, kind, { ...shared, games: games[index], words: words.withPlayers(namesOf(shot)) });
    if (defining.includes(shot)) return make();
    const related = kind.dependsOnOthers && shots.filter((other) => other.kind === shot.kind);
    return remembered(work.task, kind, [shot, related, defining, kind.dependsOnMedium && medium, words, theme], make);
  });
  const title = typed ? await read(runsOf(typed)) : slides[0].name;
  const parts = slides.map(({ name }) => name).filter((name) => name && name !== title);
  return {
    title,
    slides,
    description: slides.length === 1 ? slides[0].description : sentences(title, ...new Set(parts)),
  };
}

/** Adds to what the shot's kind shows all that any shot may have. */
async function slideOf(shot: ResolvedShot, kind: ShotKind, context: SlideContext): Promise<Slide> {
  const { place, margin, textScale, notes, title = "", markdown } = shot;
  // A caption may use the commands that these define.
  if (markdown) await context.read([...runsOf(title), ...runsOf(markdown)]);
  const content = { boards: [], ...(await kind.slide(shot, context)) };
  const { text, spoken } = content.text ? { text: content.text, spoken: "" } : await textBeside(shot, content, context);
  const steps = content.steps.map((step, index) => ({
    ...step,
    notes: [notes, step.notes].filter(Boolean).join("\n") || undefined,
    ...(index === 0 && spoken && { description: sentences(step.description, spoken) }),
  }));
  return {
    ...content,
    place,
    margin,
    textScale,
    text,
    steps,
    words: context.words,
    description: spoken ? sentences(content.description, spoken) : content.description,
    pages: pagesOf(shot, steps),
    pace: { ...paceOf(shot, content), ...content.pace },
  };
}

/** A list of moves is for a game alone, as other shots only inherit it. */
function pagesOf({ slides, kind }: ResolvedShot, steps: readonly SlideStep[]): Slide["pages"] {
  if (slides === undefined || slides === "animated") return slides;
  if (slides === "all" || kind !== "game") return range(steps.length);
  const moves = steps.map(({ move }) => move);
  const chosen = slides.map((move) => {
    const index = move === "last" ? moves.length - 1 : moves.indexOf(move);
    if (index >= 0) return index;
    const unit = steps[0].inStory ? "step" : "move";
    throw new InputError(
      `slides names ${unit} ${move}, but the ${unit}s here run from ${moves[0]} to ${moves.at(-1)}.`,
    );
  });
  return [...new Set(chosen)].sort((a, b) => a - b);
}
