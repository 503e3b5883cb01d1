// The formats, in the words of someone who has never heard their names.

import type { FormatName } from "../../scene/families.js";

export interface Choice {
  name: string;
  about: string;
  /** Follows the scene's name. No two are the same, so that one download is not taken for another. */
  ending: string;
}

type Group = "Moving pictures" | "Slides and handouts" | "Still pictures" | "For the web";

/** In the order in which they are offered. Each ending of a format is a choice of its own. */
export const CHOICES: Record<FormatName, [Group, ...Choice[]]> = {
  gif: ["Moving pictures", { name: "GIF", about: "Plays almost anywhere", ending: ".gif" }],
  mp4: ["Moving pictures", { name: "MP4 video", about: "For social media", ending: ".mp4" }],
  webm: ["Moving pictures", { name: "WebM video", about: "For a web page", ending: ".webm" }],
  "animated-svg": ["Moving pictures", { name: "Moving SVG", about: "Sharp at any size", ending: "-moving.svg" }],
  frames: ["Moving pictures", { name: "Every frame", about: "PNG pictures, in a zip", ending: "/" }],
  vtt: ["Moving pictures", { name: "Subtitles", about: "To go with a video", ending: ".vtt" }],
  pptx: ["Slides and handouts", { name: "PowerPoint", about: "Also for LibreOffice", ending: ".pptx" }],
  pdf: ["Slides and handouts", { name: "PDF slides", about: "A page for each move", ending: ".pdf" }],
  handout: ["Slides and handouts", { name: "Handout or worksheet", about: "A PDF to print", ending: "-handout.pdf" }],
  reveal: ["Slides and handouts", { name: "Web slides", about: "Present in a browser", ending: ".slides.html" }],
  beamer: ["Slides and handouts", { name: "Beamer slides", about: "For LaTeX", ending: ".tex" }],
  png: ["Still pictures", { name: "PNG picture", about: "How the game ends", ending: ".png" }],
  svg: ["Still pictures", { name: "SVG picture", about: "The same, sharp at any size", ending: ".svg" }],
  figure: [
    "Still pictures",
    { name: "PDF figure", about: "The board alone, for a paper", ending: "-figure.pdf" },
    { name: "PNG figure", about: "The board alone, for Word", ending: "-figure.png" },
    { name: "SVG figure", about: "The board alone, to edit", ending: "-figure.svg" },
  ],
  tikz: ["Still pictures", { name: "TikZ figure", about: "The board alone, for LaTeX", ending: ".tikz" }],
  html: ["For the web", { name: "Page to watch", about: "Readers step through it", ending: ".html" }],
  playable: ["For the web", { name: "Page to play", about: "Readers play the computer", ending: "-play.html" }],
  player: ["For the web", { name: "Player for your site", about: "Its data and script", ending: ".reel.json" }],
};
