import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { pictureAt } from "../src/picture/sample.js";
import { ROOT } from "./support/folders.js";
import { timelineOf } from "./support/product.js";
import { SLOW } from "./support/tags.js";

const SCENES = readdirSync(join(ROOT, "scenes")).filter((file) => !file.endsWith(".md") && !file.startsWith("_"));
/** Its proof on three spots takes seconds. */
const LESSON = "sprouts-lesson.yaml";

/** One line a shape, in whole pixels. Curves are told by their ends, and figures and maths by their number of marks. */
function outline({ shapes }) {
  const told = shapes.filter(({ kind, data }) => kind === "text" || (data && !data.part));
  const lines = told.map(({ kind, text, data, x, y, points, fill, stroke }) => {
    const place = (points ? [...points.slice(0, 2), ...points.slice(-2)] : [x, y]).map(Math.round).join(" ");
    return `  ${kind} ${text === undefined ? Object.entries(data).flat().join(" ") : JSON.stringify(text)} at ${place} in ${stroke ?? fill}`;
  });
  return [...lines.slice(-40), `  and ${shapes.length - Math.min(40, told.length)} other marks`].join("\n");
}

for (const file of SCENES) {
  const name = `draws ${file} as its snapshot says: the first frame, one in mid-move, and the end of each shot`;
  it(name, file === LESSON ? SLOW : {}, async () => {
    const warnings = [];
    const timeline = await timelineOf(join(ROOT, "scenes", file), { onWarning: (warning) => warnings.push(warning) });
    const ends = timeline.shots.map((_, shot) => timeline.steps.findLastIndex((step) => step.shot === shot));
    const frames = [...new Set([0, Math.min(1.5, timeline.steps.length - 1.5), ...ends])].map(
      (cue) => `At ${cue}: ${timeline.steps[Math.ceil(cue)].description}\n${outline(pictureAt(timeline, cue))}\n`,
    );
    expect(warnings).toEqual([]);
    await expect(frames.join("\n")).toMatchFileSnapshot(`__snapshots__/${file}.txt`);
  });
}

it.each(SCENES)("has a picture of %s in the gallery", (file) => {
  expect(readFileSync(join(ROOT, "docs/gallery.md"), "utf8")).toContain(`(../scenes/${file})\n\n![`);
});
