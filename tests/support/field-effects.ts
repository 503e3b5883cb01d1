// Tries a field on a kind of shot in a format: the real output must change, or the user must be told, and never both.
import { join } from "node:path";
import { InputError } from "../../src/base/errors.js";
import { defaultEnding, FORMATS } from "../../src/formats/formats.js";
import { defineGame } from "../../src/game/define.js";
import { drawGraph } from "../../src/game/graph/draw.js";
import { gathered } from "../../src/pipeline/bytes.js";
import { planOutputs } from "../../src/pipeline/outputs.js";
import { draw, plan } from "../../src/pipeline/plan.js";
import { embedSnippet } from "../../src/run/embed.js";
import { validScene } from "../../src/scene/fields/schema.js";
import { unusedFields } from "../../src/scene/unused.js";
import { folderWith, ROOT } from "./folders.js";
import { templateParts, zipped } from "./pptx.js";

const GAME = { game: "polytree", n: 4 };

/** The least scene of each kind. Each has a move or a number that a field can alter. */
export const SCENES = {
  game: GAME,
  still: GAME,
  card: { text: "A few words that fill more than a line of a card" },
  tree: GAME,
  chart: { ...GAME, sample: 4 },
  puzzle: { game: "node-kayles", n: 5 },
  table: GAME,
};

/** They keep the pictures small and few. */
const CHEAP = { size: "320x240", fps: 2 };

const heap = defineGame({
  name: "heap",
  parameters: { tokens: { type: "integer", default: 4 } },
  start: ({ tokens }) => tokens,
  moves: (left) => [1, 2].filter((taken) => taken <= left),
  play: (left, taken) => left - taken,
  formatMove: (_, taken) => String(taken),
  view: ({ states }, stage) => drawGraph(stage, { names: [...Array(states[0]).keys()].map(String), edges: [] }),
});

const SPROUTS = { game: "sprouts", n: 1 };
const POLYTREE = { game: "polytree", n: 5 };
const ANIMATED = { slides: "animated" };

/**
 * For each field, a value that is not its default, and then the fields that it is tried beside.
 * A second setting tries the other side of a condition. A function is given the kind.
 */
export const SAMPLES = {
  game: ["sim", { game: "node-kayles", n: 4 }],
  n: [6],
  strategy: ["longest", { ...POLYTREE, strategy: "shortest" }],
  goal: [{ moves: 12 }, POLYTREE],
  story: [[{ play: "random", count: 1 }], { game: "node-kayles", n: 8 }],
  annotate: [true, { game: "node-kayles", n: 3, moves: "0, 2" }],
  seed: [4, POLYTREE, (kind) => (["chart", "table"].includes(kind) ? { ...POLYTREE, sample: 9 } : undefined)],
  moves: ["1", { game: "node-kayles", n: 8 }],
  maxMoves: [1, { game: "node-kayles", n: 8 }, { game: "node-kayles", n: 8, moves: "0, 3" }],
  names: ["a,b,c,d,e", { game: "node-kayles", n: 5 }],
  illegal: ["head 1 2 3", { ...GAME, maxMoves: 0 }],
  misere: [true, { game: "node-kayles", n: 5, strategy: "best" }],
  position: ["0>1,0>2,0>3,3>4", POLYTREE],
  target: ["0>1,1>2,2>3", GAME],
  maxDegree: [4, { ...SPROUTS, maxMoves: 1 }],
  randomModel: ["moves", { game: "sprouts", n: 2, maxMoves: 2 }],
  graph: ["0-1,1-2,2-3,1-4", { game: "node-kayles", n: 5 }],
  starts: ["second", { game: "hackenbush", n: undefined, position: "BR,RB,G" }],
  parameters: [{ tokens: 5 }, { game: heap, n: undefined }],
  title: ["Mine"],
  caption: ["Look"],
  captions: [
    { 0: "Look", 2: "Look" },
    { ...POLYTREE, maxMoves: 2 },
  ],
  meter: [true, GAME, { game: heap, n: undefined }],
  winning: [true],
  status: ["Mine"],
  players: ["Ann,Bo"],
  margin: [40],
  textScale: [1.8, { labels: true, size: "640x480" }],
  labels: [(kind) => kind !== "puzzle"],
  edgeLabels: [true, POLYTREE],
  regions: [true, SPROUTS],
  places: ["0,0; 4,0; 4,1; 2,3; 0,1", POLYTREE],
  bounds: ["-4,-4; 8,8", { ...POLYTREE, places: "0,0; 4,0; 4,1; 2,3; 0,1" }],
  curves: ["0,0; 1,1; 2,0", { ...SPROUTS, n: 2, places: "0,0; 2,0" }],
  layout: [(kind) => (kind === "tree" ? "circle" : "tree"), POLYTREE],
  highlight: ["0"],
  kind: [(kind) => (kind === "table" ? "chart" : "table"), { ...GAME, text: undefined }],
  text: ["Other words"],
  markdown: ["Some *prose*"],
  notes: ["Say this"],
  slides: ["last"],
  show: ["endings", POLYTREE],
  sizes: ["3..5"],
  sample: [9],
  only: ["winner"],
  lead: [2, {}, ANIMATED],
  moveTime: [2, {}, ANIMATED],
  pause: [2, {}, ANIMATED],
  hold: [9, { caption: "Look" }, { ...ANIMATED, caption: "Look" }],
  holds: [{ 1: 2 }, {}, ANIMATED],
  range: ["1..1"],
  at: [0],
  columns: [1, {}, { panels: 2, n: 7, size: "480x360" }],
  panels: [2, { n: 7, size: "480x360" }],
  shots: [
    (kind) => [
      { ...SCENES[kind], kind },
      { ...GAME, n: 5 },
    ],
    { kind: undefined, text: undefined, ...GAME },
  ],
  theme: ["dark"],
  background: ["#ffeecc"],
  font: [join(ROOT, "node_modules/dejavu-fonts-ttf/ttf/DejaVuSerif.ttf"), { labels: true }],
  size: ["360x300"],
  scale: [2],
  fps: [3, {}, ANIMATED],
  loop: [2, {}, ANIMATED],
  preset: ["social", { size: undefined }],
  maxSize: [10],
  template: [() => join(folderWith({ "a.potx": zipped(templateParts()) }), "a.potx")],
  oneSlide: [true],
  animate: [true],
  fragment: [true],
  overlays: [true],
  opponent: ["human"],
  reader: ["second"],
  language: ["fr"],
  words: [{ "polytree.title": "Mine", "node-kayles.title": "Mine", "tree.won": "Mine", "chart.share": "Mine" }],
};

/** These choose the output itself or sum up a record, and so have tests of their own. */
export const NOT_DRAWN = ["format", "output", "version", "length", "finished", "winner"];

/** What a reader who cannot see is told follows from the scene, so it would hide a field that the picture drops. */
const ALT_TEXT = /<(title|desc)\b[^>]*>.*?<\/\1>| (aria-label|alt)="[^"]*"|^%[^\n]*/gms;

async function outcomeOf(fields, format) {
  const warnings = [];
  const task = { jobs: 1, onWarning: (warning) => warnings.push(warning) };
  const name = `a${defaultEnding(FORMATS[format])}`;
  try {
    const scene = validScene(fields);
    const [job] = await plan(
      planOutputs({ scene, name: "a" }, {}, [name], () => ({ path: name, name, format })),
      {},
      task,
    );
    const { about, files } = await gathered(draw(job, task));
    const texts = files.map(({ bytes }) => Buffer.from(bytes).toString("latin1"));
    // A player's data loops by its snippet. The command warns where it prints none.
    texts.push(/ loop="\d+"/.exec(embedSnippet("html", [{ ...about, path: name, format }]))?.[0] ?? "");
    return {
      warnings,
      output: texts.map((text) => (/^(<svg|<\?xml|%)(?!PDF)/.test(text) ? text.replace(ALT_TEXT, "") : text)).join(),
    };
  } catch (error) {
    if (error instanceof InputError) return { warnings, refusal: error.message };
    throw error;
  }
}

const baselines = new Map();

async function baselineOf(scene, format) {
  const key = JSON.stringify([scene, format]);
  if (!baselines.has(key)) baselines.set(key, await outcomeOf(scene, format));
  return baselines.get(key);
}

/** A refusal tells the user too, if it is about the field. */
const REFUSALS = {
  maxSize: "cannot fit",
  maxDegree: "never ends",
  target: "the game is over",
  misere: "no position",
  graph: "no position",
  kind: "there is none|shows none",
};

/** What is wrong with a field, as a list of sentences. With `trusting`, a warning is taken at its word, which saves drawing. */
export async function faultsOf(field, kind, format, { trusting = false } = {}) {
  const [value, ...settings] = SAMPLES[field].map((given) => (typeof given === "function" ? given(kind) : given));
  const faults = [];
  for (const beside of settings.length > 0 ? settings.filter(Boolean) : [{}]) {
    const scene = { ...CHEAP, kind, ...SCENES[kind], ...beside };
    const changed = { ...scene, [field]: value };
    if (trusting && isToldAtOnce(changed, field, format)) continue;
    const before = await baselineOf(scene, format);
    // The scene is refused with or without the field, so nothing is dropped.
    if (before.refusal) continue;
    const after = await outcomeOf(changed, format);
    const isWarned = after.warnings.some((warning) => warning.startsWith(`${field} has no effect`));
    const fault = (what) =>
      faults.push(`${field}, on a ${kind} as ${format}, beside ${JSON.stringify(beside)}: ${what}`);
    if (after.refusal) {
      if (!new RegExp(`${field}|${REFUSALS[field] ?? field}`).test(after.refusal)) fault(after.refusal);
    } else if (after.output === before.output && !isWarned) fault("dropped in silence");
    else if (after.output !== before.output && isWarned) fault("said to have no effect, but has one");
  }
  return faults;
}

function isToldAtOnce(fields, field, format) {
  try {
    return unusedFields([{ scene: validScene(fields), format }]).some(({ name }) => name === field);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export async function faultsIn(fields, kinds, format, options) {
  const faults = [];
  for (const field of fields) for (const kind of kinds) faults.push(...(await faultsOf(field, kind, format, options)));
  return faults;
}
