import { checkpoint, type Task } from "../../../base/task.js";
import { pdfDocument } from "../../../paint/pdf.js";
import type { Files, SlidesInput } from "../../format.js";
import { drawnInTurn } from "../pdf.js";
import { slidesByShot } from "../slides.js";
import { ANY_TALK, fragment, fragmentVersions, type Version } from "./fragment.js";
import { beamerFrames, ownTalk } from "./frames.js";
import { pageFor } from "./page.js";
import { named } from "./tex.js";

/** The pictures and their list go in `folder`. */
export async function* beamerFiles(input: SlidesInput, folder: string, manifest: string, task: Task): Files {
  const isFragment = input.options.fragment;
  const { body, files } = await beamerFrames(
    input,
    isFragment ? ANY_TALK : ownTalk(folder, pageFor(input.timeline)),
    task,
  );
  const versions: Version[] = isFragment ? fragmentVersions(input) : [{ ending: "", theme: input.theme }];
  const names: string[] = [];
  for (const [done, { stem, pages, pageAt, clear }] of files.entries()) {
    await checkpoint(task, { label: "Drawing", done, total: files.length });
    for (const { ending, theme, blend } of versions) {
      const name = `${stem}${ending}.pdf`;
      const pictures = drawnInTurn(pages, pageAt, { signal: task.signal });
      const bytes = await pdfDocument(pictures, clear ? { ...theme, transparent: true } : theme, { blend });
      names.push(name);
      yield { name: `${folder}/${name}`, bytes };
    }
  }
  yield { name: `${folder}/${manifest}`, bytes: `${JSON.stringify(names.sort(), null, 2)}\n` };
  const lines = isFragment
    ? fragment(input, body, folder, uses(body, "\\animategraphics"))
    : beamerDocument(input, body, folder);
  yield { name: input.name, bytes: `${lines.join("\n")}\n` };
  return { frames: slidesByShot(input, input.options.animate).flat().length };
}

function uses(body: readonly string[], command: string): boolean {
  return body.some((line) => line.trimStart().startsWith(command));
}

function beamerDocument({ timeline, theme }: SlidesInput, body: readonly string[], folder: string): string[] {
  const animated = uses(body, "\\animategraphics");
  const tables = uses(body, "\\toprule");
  const color = (role: "background" | "ink"): string =>
    `\\definecolor{reel${role}}{HTML}{${theme.colors[role].slice(1).toUpperCase()}}`;
  return [
    "% Made by gamereel. Compile it with pdflatex, in the folder that it lies in.",
    `% Its pictures are in the folder ${folder}. For frames to \\input in a talk of your own, give --fragment.`,
    ...(animated ? ["% It needs two runs. PDF viewers that cannot play it show the result."] : []),
    `\\documentclass[aspectratio=${pageFor(timeline).ratio}]{beamer}`,
    "\\usepackage[T1]{fontenc}",
    "\\usepackage{lmodern}",
    ...(animated ? ["\\usepackage{animate}"] : []),
    ...(tables ? ["\\usepackage{booktabs}"] : []),
    color("background"),
    color("ink"),
    "\\setbeamercolor{normal text}{fg=reelink,bg=reelbackground}",
    "\\setbeamercolor{structure}{fg=reelink}",
    "\\setbeamerfont{frametitle}{series=\\bfseries\\boldmath}",
    "\\setbeamertemplate{frametitle}[default][center]",
    "\\setbeamertemplate{navigation symbols}{}",
    "\\setbeamertemplate{itemize item}{\\textbullet}",
    "\\setbeamertemplate{itemize subitem}{--}",
    "\\setbeamertemplate{enumerate subitem}{\\insertsubenumlabel.}",
    "\\usefonttheme[onlymath]{serif}",
    "\\hypersetup{unicode}",
    `\\title{${named(timeline.title)}}`,
    "",
    "\\begin{document}",
    ...body,
    "",
    "\\end{document}",
  ];
}
