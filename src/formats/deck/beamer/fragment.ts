// Frames for a talk of someone else's, whose size, theme and colours only TeX knows.
import type { PdfOptions } from "../../../paint/pdf.js";
import type { Theme } from "../../../picture/theme.js";
import type { Settings } from "../../format.js";
import type { Talk } from "./frames.js";
import { pageFor } from "./page.js";

/** One version of each picture. */
export interface Version extends Pick<PdfOptions, "blend"> {
  /** Ends the name of its file. */
  ending: string;
  theme: Theme;
}

/** A white ground is left to the paper. */
export function leavesGround({ transparent, colors }: Theme): boolean {
  return transparent || colors.background === "#ffffff";
}

/** Runs `commands` where the text is light. That tells of a dark ground, even one that is a picture or a shading. */
export function onDark(commands: readonly string[]): string[] {
  return [
    "\\extractcolorspec{.}\\gamereelgrey\\expandafter\\convertcolorspec\\gamereelgrey{gray}\\gamereelgrey",
    "\\ifdim\\gamereelgrey pt>0.5pt",
    ...commands.map((line) => `  ${line}`),
    "\\fi",
  ];
}

/** Where the scene chose no colours, there is a version for light talks and one for dark. */
export function fragmentVersions({ theme, darkTheme }: Settings): Version[] {
  const on = (theme: Theme, background: string): Theme => ({
    ...theme,
    transparent: true,
    colors: { ...theme.colors, background },
  });
  const isWhite = theme.colors.background === "#ffffff";
  const first: Version = isWhite
    ? { ending: "", theme: on(theme, "#ffffff"), blend: "Multiply" }
    : { ending: "", theme };
  return darkTheme ? [first, { ending: "-dark", theme: on(darkTheme, "#000000"), blend: "Screen" }] : [first];
}

export const ANY_TALK: Talk = {
  page: pageFor({ width: 16, height: 9 }),
  hasSections: false,
  choose: "\\gamereelchoose",
  path: (stem) => `\\gamereelfolder/${stem}\\gamereelending`,
  height: (_, hasControls) => (hasControls ? "0.9\\gamereelroom" : "\\gamereelroom"),
  opening: ["\\gamereelmeasure"],
  fitted: (lines, leastWidth) => [
    `\\gamereelfit{${Math.ceil(leastWidth)}pt}{%`,
    ...lines.map((line) => `  ${line}`),
    "}",
  ],
};

/** In a group, so that the talk gains no command but a length and a box. */
export function fragment(settings: Settings, body: readonly string[], folder: string, animated: boolean): string[] {
  const choice = settings.darkTheme ? onDark(["\\def\\gamereelending{-dark}%"]) : [];
  return [
    `% Made by gamereel. \\input it between the frames of a Beamer talk, and keep the folder ${folder} beside it.`,
    ...(animated ? ["% That talk needs \\usepackage{animate}, and two runs."] : []),
    "\\ifdefined\\gamereelroom\\else\\newlength\\gamereelroom\\newsavebox\\gamereelbox\\fi",
    "\\begingroup",
    `\\edef\\gamereelfolder{\\ifdefvoid\\CurrentFilePath{}{\\CurrentFilePath/}${folder}}`,
    "% Chooses the pictures for a light or a dark talk.",
    "\\def\\gamereelchoose{\\def\\gamereelending{}%",
    ...choice.map((line) => `  ${line}`),
    "}",
    COMMANDS,
    ...body,
    "",
    "\\endgroup",
  ];
}

const COMMANDS = String.raw`% The height that the theme leaves under a frame's title.
\def\gamereelmeasure{%
  \setbox\gamereelbox\vbox{\ifx\insertframetitle\empty\else\vbox{}\usebeamertemplate***{frametitle}\fi}%
  \setlength\gamereelroom{\dimexpr\textheight-\ht\gamereelbox-\dp\gamereelbox-18pt}}
% Sets text at least #1 wide, and shrinks it if it is too wide or too tall.
\long\def\gamereelfit#1#2{%
  \sbox\gamereelbox{\begin{minipage}{\ifdim#1>\linewidth#1\else\linewidth\fi}#2\end{minipage}}%
  \ifdim\wd\gamereelbox>\linewidth\sbox\gamereelbox{\resizebox{\linewidth}{!}{\usebox\gamereelbox}}\fi
  \ifdim\dimexpr\ht\gamereelbox+\dp\gamereelbox>\gamereelroom
    \sbox\gamereelbox{\resizebox*{!}{\gamereelroom}{\usebox\gamereelbox}}\fi
  \makebox[\linewidth]{\usebox\gamereelbox}}
% For a talk without booktabs.
\providecommand\midrule{\noalign{\smallskip}\hline\noalign{\smallskip}}
\providecommand\toprule{\midrule}\providecommand\bottomrule{\midrule}`;
