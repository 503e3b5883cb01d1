import { shortHash } from "../../../base/bytes.js";
import { InputError } from "../../../base/errors.js";
import { grouped } from "../../../base/wording.js";
import { frameCues } from "../../../picture/sample.js";
import {
  checkGlyphs,
  type Folder,
  type Format,
  isAnimated,
  limitPositions,
  type Settings,
  type ShotLength,
} from "../../format.js";

/** pdflatex takes tens of milliseconds over each, and needs two runs. */
const MOST_ANIMATED_FRAMES = 2000;

const PICTURE = /^(step|shot|formula)-\d+(-dark)?\.pdf$/;
const PICTURES: Folder = {
  names: /^((step|shot|formula)-\d+(-dark)?\.pdf|pictures\.json)$/i,
  manifest: "pictures.json",
  listedIn: (manifest) => (Array.isArray(manifest) ? manifest.filter((name) => PICTURE.test(name)) : []),
};

/** A Beamer document or a fragment of one, and its vector pictures in a folder beside it. */
export const beamer: Format<"slides"> = {
  takes: "slides",
  endings: [".tex"],
  unit: "slide",
  parts: (name) => [{ name: folderName(name), folder: PICTURES }],

  checkLength(settings, shots) {
    limitPositions(settings, shots);
    const frames = animatedFrames(shots, settings);
    if (frames <= MOST_ANIMATED_FRAMES) return;
    throw new InputError(
      `${settings.path} would animate ${grouped(frames)} frames, and the limit is ${grouped(MOST_ANIMATED_FRAMES)}. ` +
        "Lower --fps, show a --range of moves, or leave out --animate.",
    );
  },

  async prepare(input, task) {
    await checkGlyphs(input);
    return (await import("./write.js")).beamerFiles(input, folderName(input.name), PICTURES.manifest, task);
  },
};

/** The name of the folder beside a document. It keeps to characters that every TeX takes in a path. */
export function folderName(document: string): string {
  const name = document.replace(/(?<=.)\.[^.]*$/, "");
  const safe = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[\w-]+/g)
    ?.join("-")
    .slice(0, 100);
  if (safe === name) return `${name}-frames`;
  // Two names that differ only in what was dropped must not share a folder.
  return `${safe ?? "talk"}-${shortHash(name.normalize("NFC"), 6)}-frames`;
}

function animatedFrames(shots: readonly ShotLength[], { fps, options }: Settings): number {
  const plays = ({ slides }: ShotLength): boolean => isAnimated(slides, options.animate);
  if (!shots.some(plays)) return 0;
  const steps: { start: number; end: number }[] = [];
  let duration = 0;
  const ranges = shots.map((shot) => {
    for (const { start, end } of [{ start: 0, end: 0 }, ...shot.moves]) {
      steps.push({ start: duration + start, end: duration + end });
    }
    duration += shot.duration;
    return [steps.length - 1 - shot.moves.length, steps.length - 1];
  });
  const cues = frameCues({ steps, duration } as Parameters<typeof frameCues>[0], fps);
  const animated = ranges.filter((_, shot) => plays(shots[shot]));
  const framesOf = ([first, last]: number[]): number =>
    first < last ? Math.max(2, cues.filter((cue) => cue >= first && cue <= last).length) : 0;
  return animated.reduce((sum, shot) => sum + framesOf(shot), 0);
}
