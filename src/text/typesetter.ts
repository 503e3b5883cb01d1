// Sets the texts of a scene: typesets their maths, and fits them into the room that they have.

import { InputError } from "../base/errors.js";
import { FORMULA_SIZE, type Formula, type Text } from "../picture/picture.js";
import { plainText, type Run, runsOf, spelledOut } from "../picture/runs.js";
import { transformed } from "../picture/shapes.js";
import type { Track } from "../picture/timeline.js";
import { Block, type Prose, type StyledSpan, type TextStyle } from "./block.js";
import type { FontStyle } from "./families.js";
import type { Maths } from "./maths.js";
import type { MathNode } from "./maths-tree.js";
import { type FontList, type Typeface, typeface } from "./typeface.js";

/** Texts that show one after another in one place, all in one size. */
export interface Fitted {
  blocks: Block[];
  height: number;
  size: number;
}

const SMALLEST_SIZE = 3;

/** Tries ever smaller sizes, until `setAt` finds that the text fits. `field` names the text in a message. */
export function largestThatFits<Result>(
  wanted: number,
  field: string,
  setAt: (size: number) => Result | undefined,
): Result {
  for (let size = wanted; size >= Math.min(wanted, SMALLEST_SIZE); size = Math.floor(size * 94) / 100) {
    const result = setAt(size);
    if (result) return result;
  }
  throw new InputError(`${field} is too long for a picture of this size. Shorten it, or give a larger size.`);
}

/** Whether a text may define a command of TeX, on which later formulas then depend. */
export function definesTex(text: string): boolean {
  return /\\(def|let|label|(re)?new|Declare)/.test(text);
}

/** What MathJax gave for formulas that depend on no definition. It is slow, and each edit of a scene asks again. */
const usualMaths = new WeakMap<Typeface, Map<string, unknown>>();
const MOST_FORMULAS_KEPT = 1000;

export class Typesetter {
  readonly typeface: Typeface;
  private maths?: Maths;
  private hasDefinitions = false;
  /** By style and TeX. */
  private readonly formulas = new Map<string, Formula>();
  /** Whole lines of text with maths, as a view's shapes hold them: by style and text. */
  private readonly lines = new Map<string, Formula>();
  /** Lines that were measured before they were typeset. */
  private readonly guessed = new Set<string>();

  constructor(fonts?: FontList) {
    this.typeface = typeface(fonts);
  }

  /** `field` names the text in a message. MathJax loads only if there is maths. */
  async prose(runs: readonly Run[], field: string): Promise<Prose> {
    const prose: StyledSpan[] = [];
    for (const run of runs) {
      const { text, maths, bold, italic, display } = run;
      const style = { ...(bold && { bold }), ...(italic && { italic }) };
      if (!maths) prose.push({ text, ...style });
      else {
        const formula = await this.formula(run, false, field);
        prose.push({
          text: plainText([run]),
          formula,
          boldFormula: await this.formula(run, true, field),
          display,
          ...style,
        });
      }
    }
    return prose;
  }

  /** The text with its maths in Unicode, such as "n² + 1". Maths that TeX refuses stays as it was typed. */
  async readable(runs: readonly Run[]): Promise<string> {
    const readings = new Map<Run, string>();
    for (const run of runs.filter(({ maths }) => maths)) {
      const reading = this.byMaths(`read ${run.text}`, (maths) => maths.reading(run.text));
      readings.set(run, await reading.catch(() => plainText([run])));
    }
    return spelledOut(runs, (run) => readings.get(run) ?? "");
  }

  /** For a format that sets maths itself. */
  async mathML(tex: string): Promise<MathNode> {
    return this.byMaths(`tree ${tex}`, (maths) => maths.mathML(tex));
  }

  /** The width of a text shape, in pixels. For maths it is a guess, until `prepare` or `withMaths` has typeset it. */
  readonly textWidth = (text: string, size: number, bold?: boolean): number => {
    const runs = runsOf(text);
    if (!runs.some(({ maths }) => maths)) return this.typeface.width(plainText(runs), size, bold);
    const line = this.lines.get(keyOf(text, { bold }));
    if (!line) this.guessed.add(text);
    return line
      ? line.width * size
      : this.typeface.width(text.replace(/\\[a-z]+/gi, "x").replace(/[$_^{}]/g, ""), size, bold);
  };

  /** Typesets texts ahead of a view that will measure them, which saves drawing it twice. */
  async prepare(texts: Iterable<string>): Promise<void> {
    for (const text of texts) for (const bold of [false, true]) await this.typeset({ text, bold });
  }

  /** The tracks that `draw` gives, with the `$…$` in their text shapes typeset. It runs again if it had to guess. */
  async withMaths(draw: () => Track[] | Promise<Track[]>): Promise<Track[]> {
    this.guessed.clear();
    let drawn = await draw();
    if (this.guessed.size > 0) {
      await this.prepare([...this.guessed]);
      drawn = await draw();
    }
    const tracks: Track[] = [];
    for (const track of drawn) {
      if (!hasDollar(track)) tracks.push(track);
      else for (const part of byText(track)) tracks.push({ ...part, shape: await this.typeset(part.shape as Text) });
    }
    return tracks;
  }

  /** Wraps each text, and shrinks them all until the tallest fits. Equal texts give the same block. */
  fit(texts: readonly Prose[], style: TextStyle, width: number, mostHeight: number, field: string): Fitted {
    const distinct = [...new Set(texts)];
    const set = (text: Prose, size: number, most = width): Block =>
      new Block(text, { ...style, size }, most, this.typeface);
    const onOneLine = (size: number): boolean => distinct.every((text) => set(text, size).lineCount <= 1);
    // One slightly smaller line reads better than a second line with a word on it.
    const nearSizes = [1, 0.93, 0.86].map((share) => Math.floor(style.size * share * 100) / 100);
    const first = nearSizes.find(onOneLine) ?? style.size;
    const fits = (block: Block): boolean => block.height <= mostHeight && block.width <= width + 0.01;
    return largestThatFits(first, field, (size) => {
      if (!distinct.every((text) => fits(set(text, size)))) return undefined;
      const blockOf = new Map(distinct.map((text) => [text, balanced((most) => set(text, size, most), width, style)]));
      const height = [...blockOf.values()].reduce((most, block) => Math.max(most, block.height), 0);
      return { blocks: texts.map((text) => blockOf.get(text) as Block), height, size };
    });
  }

  private async typeset<Label extends FontStyle & { text: string }>(
    label: Label,
  ): Promise<Label & { formula?: Formula }> {
    const { text, bold, italic } = label;
    const runs = runsOf(text);
    if (!runs.some(({ maths }) => maths)) return { ...label, text: plainText(runs) };
    const key = keyOf(text, label);
    const oneLine = runs.map((run) => ({ ...run, text: run.text.replace(/\s+/g, " "), display: false }));
    if (!this.lines.has(key)) {
      const prose = await this.prose(oneLine, `the label "${text}"`);
      const block = new Block(prose, { size: FORMULA_SIZE, bold, italic, flushLeft: true }, Infinity, this.typeface);
      this.lines.set(key, joined(block));
    }
    return { ...label, formula: this.lines.get(key) };
  }

  private async formula({ text, display, offset }: Run, bold: boolean, field: string): Promise<Formula> {
    const key = `${display} ${keyOf(text, { bold })}`;
    try {
      const formula =
        this.formulas.get(key) ?? (await this.byMaths(key, (maths) => maths.typeset(text, { bold, display })));
      this.formulas.set(key, formula);
      return formula;
    } catch (error) {
      // The command loads maths.ts from the library's bundle, which has a class of its own.
      if (!(error instanceof Error && error.name === "InputError")) throw error;
      const place = `${field}, character ${offset + 1}`;
      const tex = text.length > 60 ? `${text.slice(0, 57)}...` : text;
      throw new InputError(`${place}: bad TeX in $${tex}$: ${error.message}. For a dollar sign, write \\$.`);
    }
  }

  /** `key` holds the TeX, and tells this use of it from the others. */
  private async byMaths<Result>(key: string, use: (maths: Maths) => Promise<Result>): Promise<Result> {
    this.hasDefinitions ||= definesTex(key);
    const known = usualMaths.get(this.typeface) ?? new Map<string, unknown>();
    if (!this.hasDefinitions && known.has(key)) return known.get(key) as Result;
    const { Maths } = await import("./maths.js");
    this.maths ??= new Maths(this.typeface);
    const result = await use(this.maths);
    if (known.size >= MOST_FORMULAS_KEPT) known.clear();
    if (!this.hasDefinitions) usualMaths.set(this.typeface, known.set(key, result));
    return result;
  }
}

function keyOf(text: string, { bold = false, italic = false }: FontStyle): string {
  return `${bold} ${italic} ${text}`;
}

/** A block of one line, set at the size of a formula, as one formula. */
function joined(block: Block): Formula {
  const shapes = block.shapes("", { x: 0, y: 0, width: block.width, height: block.height });
  const formulas = shapes.flatMap(({ formula }) => formula ?? []);
  return {
    width: block.width / FORMULA_SIZE,
    above: Math.max(...formulas.map(({ above }) => above)),
    below: Math.max(...formulas.map(({ below }) => below)),
    parts: shapes.flatMap(
      (shape) =>
        shape.formula?.parts.map((part) => transformed(part, { x: shape.x, y: 0 }) as typeof part) ?? {
          ...shape,
          y: 0,
        },
    ),
    reading: shapes.map(({ text, formula }) => formula?.reading ?? text).join(" "),
  };
}

function hasDollar({ shape, keys }: Track): boolean {
  return shape.kind === "text" && [shape.text, ...(keys?.text ?? []).map(({ value }) => value)].join().includes("$");
}

/** A track for each stretch in which a text and its style stay the same, as a track has one formula. */
function byText({
  shape,
  from,
  until = Infinity,
  keys: { text = [], bold = [], italic = [], ...keys } = {},
}: Track): Track[] {
  const changes = Object.entries({ text, bold, italic })
    .flatMap(([property, all]) => all.map(({ to, value }) => ({ cue: to, change: { [property]: value } })))
    .sort((a, b) => a.cue - b.cue);
  let state = shape;
  return [{ cue: from, change: {} }, ...changes].flatMap(({ cue, change }, index) => {
    state = { ...state, ...change };
    const end = Math.min(until, changes[index]?.cue ?? Infinity);
    const life = { ...(cue !== undefined && { from: cue }), ...(end < Infinity && { until: end }) };
    return end > (cue ?? 0) ? { shape: state, ...life, ...(Object.keys(keys).length > 0 && { keys }) } : [];
  });
}

/** Centred lines look best about equally long, so the block is narrowed while it gains no line. */
function balanced(setIn: (width: number) => Block, width: number, { flushLeft }: TextStyle): Block {
  let block = setIn(width);
  for (let share = 0.95; share > 0.5 && block.lineCount > 1 && !flushLeft; share -= 0.05) {
    const narrower = setIn(width * share);
    if (narrower.lineCount > block.lineCount || narrower.height > block.height) break;
    block = narrower;
  }
  return block;
}
