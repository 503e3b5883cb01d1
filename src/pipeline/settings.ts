// An output's scene, with every default filled in.

import type { Task } from "../base/task.js";
import type { Size } from "../base/values.js";
import type { Settings, Tools } from "../formats/format.js";
import { FORMATS } from "../formats/formats.js";
import type { Game } from "../game/game.js";
import { GAMES } from "../games/registry.js";
import { wordingWarnings, wordsFor } from "../locales/index.js";
import { isAmong, OVERLAID } from "../scene/families.js";
import { openingsOf, type ResolvedShot, resolveShots, withOutputDefaults } from "../scene/resolve.js";
import type { Scene } from "../scene/scene.js";
import { checkScale } from "../scene/size.js";
import { darkThemeOf, themeOf } from "../scene/theme.js";
import { type PlannedOutput, STDOUT } from "./outputs.js";

export interface ResolvedOutput extends PlannedOutput {
  shots: ResolvedShot[];
  size: Size;
  settings: Settings;
}

export function resolveOutput(output: PlannedOutput, tools: Tools, task: Task): ResolvedOutput {
  const { name, scene } = output;
  const path = output.path === STDOUT ? "The output" : output.path;
  const format = FORMATS[output.format];
  const readerPlays = format.takes === "game";
  const {
    scale,
    loop,
    size,
    fps: asked,
    at,
    template,
    oneSlide,
    animate,
    fragment,
    overlays,
    opponent,
    reader,
  } = withOutputDefaults(scene, output.format);
  const fps = Math.min(asked, format.mostFps ?? Infinity);
  // Beside panels, `columns` is theirs and not a handout's, unless they are a worksheet's puzzles.
  const columns = scene.panels && scene.kind !== "puzzle" ? undefined : scene.columns;
  const everyStep = overlays && isAmong(output.format, OVERLAID);
  const options = {
    at: readerPlays || everyStep ? undefined : at,
    columns,
    template,
    oneSlide,
    animate,
    fragment,
    overlays: everyStep,
    opponent,
    reader,
    encoder: tools.encoder,
    ffmpeg: tools.ffmpeg,
  };
  const theme = themeOf(scene, task.onWarning);
  const shots = readerPlays ? openingsOf(resolveShots(scene), output.format) : resolveShots(scene);
  const shown = gamesIn(shots.flatMap((shot) => shot.panels ?? [shot]));
  const words = wordsFor([...GAMES, ...shown], scene);
  for (const warning of wordingWarnings(shown, scene)) task.onWarning?.(warning);
  checkScale(size, scale);
  const canvas = tools.canvas ?? "auto";
  const settings = {
    name,
    path,
    theme,
    words,
    darkTheme: darkThemeOf(scene),
    fps,
    loop,
    canvas,
    scale,
    paper: size.paper,
    options,
  };
  return { ...output, shots, size, settings };
}

/** A name that is unknown is left for playing to refuse, with its place. */
export function gamesIn(parts: readonly Pick<Scene, "game">[]): Game[] {
  return parts.flatMap(({ game }) =>
    typeof game === "object" ? game : GAMES.filter(({ name }) => name === game?.trim().toLowerCase()),
  );
}
