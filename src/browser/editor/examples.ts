// The gallery's scenes.

import hackenbush from "../../../scenes/hackenbush.yaml";
import nodeKayles from "../../../scenes/node-kayles.yaml";
import talk from "../../../scenes/polytree-game.yaml";
import sideBySide from "../../../scenes/polytree-side-by-side.yaml";
import sim from "../../../scenes/sim.yaml";
import lesson from "../../../scenes/sprouts-lesson.yaml";
import story from "../../../scenes/sprouts-story.yaml";
import worksheet from "../../../scenes/sprouts-worksheet.yaml";
import type { Scene } from "../../scene/scene.js";

export interface Example {
  name: string;
  about: string;
  text: string;
  /** Said when it opens. */
  tip?: string;
  /** What its card shows, where all of it would take long to make. */
  excerpt?: string;
  /** What makes it fit a card. */
  overrides?: Scene;
}

const SMALL: Scene = { size: "360x270", title: "", status: false };

/** A talk's text up to the end of some shots. */
function firstShots(text: string, count: number): string {
  return text.split(/^(?= {2}- )/m, count + 1).join("");
}

export const GAME_EXAMPLES: Example[] = [
  { name: "Sprouts", about: "Join two spots, and add a third.", text: "game: sprouts\nn: 3\nstrategy: random\n" },
  {
    name: "The polytree game",
    about: "Slide arrows along arrows.",
    text: "game: polytree\nn: 6\nstrategy: random\n",
  },
  { name: "Brussels Sprouts", about: "Join the arms of crosses.", text: "game: brussels\nn: 2\nstrategy: random\n" },
  { name: "Hackenbush", about: "Cut an edge, and see what falls.", text: hackenbush },
  { name: "Node Kayles", about: "Take a node and its neighbours.", text: nodeKayles },
  { name: "Sim", about: "Never close a triangle.", text: sim },
].map((example) => ({ ...example, overrides: SMALL }));

export const TEACHING_EXAMPLES: Example[] = [
  { name: "A story", about: "Comments, and a move that fails.", text: story, overrides: { size: "480x360" } },
  { name: "Side by side", about: "Two ways to play one game.", text: sideBySide, overrides: { size: "560x420" } },
  {
    name: "A proof",
    about: "The winner's reply to every move.",
    text: "game: sprouts\nn: 2\nkind: tree\nshow: proof\nplayers: Alice, Bob\ntitle: On two spots, Bob wins\n",
  },
  {
    name: "A worksheet",
    about: "Six puzzles to print, with a key.",
    text: worksheet,
    tip: "To print it, choose “More” and then “Handout or worksheet”.",
  },
  { name: "A lesson", about: "Slides with exercises on Sprouts.", text: lesson, excerpt: firstShots(lesson, 2) },
  { name: "A talk", about: "Slides that prove who wins.", text: talk, excerpt: firstShots(talk, 3) },
];
