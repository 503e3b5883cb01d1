// How spots and crosses are typed and written: by number, or by the names that a scene gives to the first of them.
import { InputError } from "../../base/errors.js";
import { lazy } from "../../base/lazy.js";
import { isWhole } from "../../base/values.js";
import { count, quoted } from "../../base/wording.js";
import { checkNames, indexOfName, unknownName } from "../../game/names.js";
import type { Setup } from "../../game/rules.js";
import type { Thing, ThingKind } from "../../game/view.js";

const LETTER = "[\\p{L}\\p{M}\\d_']";

/** A number, or a name in its bare form. For a pattern with the `u` flag. */
export const VERTEX = `(?:\\d+|\\p{L}${LETTER}*(?!${LETTER}))`;
const ITEM = lazy(() => new RegExp(`^(${VERTEX})(?:-(${VERTEX}))?$`, "u"));

/** A name as a move has it: "$v_1$" is v_1. */
function bareName(name: string): string {
  return name.normalize("NFKC").replace(/[^\p{L}\p{M}\d_']/gu, "");
}

/** Names give n, where nothing else does. */
export function sizedByNames(setup: Setup): Setup {
  return setup.names ? { ...setup, n: setup.n ?? setup.names.length } : setup;
}

/** A vertex goes by its name or its number from 1, which `data[noun]` holds. A curve goes by the move that drew it. */
export function planarThing(noun: string, kind: ThingKind, typed: string, names: readonly string[]): Thing | undefined {
  const named = kind === "node" ? indexOfName(names, typed) : -1;
  if (named >= 0) return { data: { [noun]: String(named + 1) } };
  return isWhole(typed) ? { data: { [kind === "node" ? noun : "move"]: typed } } : undefined;
}

export class Names {
  /** For each named vertex, what a move calls it. One whose name has no letters keeps its number. */
  private readonly typed: string[];

  constructor(
    private readonly noun: readonly [one: string, several: string],
    private readonly names: readonly string[] = [],
  ) {
    this.typed = names.map((name, vertex) => (/^\p{L}/u.test(bareName(name)) ? bareName(name) : String(vertex + 1)));
  }

  /** Throws unless these are n names that moves can tell apart. */
  check(n: number): void {
    const { names, typed, noun } = this;
    if (names.length !== n) {
      throw new InputError(`names has ${count(names.length, "name")} for ${count(n, ...noun)}. Give one for each.`);
    }
    checkNames(names);
    names.forEach((name, vertex) => {
      const place = `name ${vertex + 1}, ${quoted(name)}`;
      const first = typed.indexOf(typed[vertex]);
      if (first < vertex)
        throw new InputError(`names: ${place}, and name ${first + 1} are both ${typed[first]} in a move.`);
      if (isWhole(bareName(name)) && bareName(name) !== typed[vertex]) {
        throw new InputError(`names: ${place}, is a number, and those are kept for ${noun[1]} in their order.`);
      }
    });
  }

  /** Typed moves with each name in its bare form. */
  withBareNames(moves: string | readonly string[]): string {
    const text = typeof moves === "string" ? moves : moves.join("\n");
    const named = this.names.filter((name) => /^\p{L}/u.test(bareName(name))).sort((a, b) => b.length - a.length);
    return named.reduce((rest, name) => rest.replaceAll(name, bareName(name)), text);
  }

  has(word: string): boolean {
    return indexOfName(this.typed, word) >= 0;
  }

  write(vertex: number): string {
    return this.typed[vertex] ?? String(vertex + 1);
  }

  /** The vertex that a number or a bare name stands for, of the `existing` ones. */
  read(word: string, existing: number): number {
    const vertex = isWhole(word) ? Number(word) - 1 : indexOfName(this.typed, word);
    if (vertex >= 0 && vertex < existing) return vertex;
    if (!isWhole(word) && this.typed.length > 0) throw unknownName(this.typed, word, this.noun[0]);
    const known = existing === 1 ? "The only one so far is 1" : `They run from 1 to ${existing} so far`;
    throw new InputError(`there is no ${this.noun[0]} ${word.slice(0, 12)}. ${known}.`);
  }

  /** "5,7,10-12" as vertices, in rising order. */
  readList(text: string, existing: number): number[] {
    const isListed = new Uint8Array(existing);
    for (const item of text.replace(/ ?- ?/g, "-").split(/[ ,;]+/)) {
      if (item === "") continue;
      const [, first, last = first] = ITEM().exec(item) ?? [];
      const [from, to] = first === undefined ? [] : [first, last].map((word) => this.read(word, existing));
      if (first === undefined || from > to) {
        const what = `neither a ${this.noun[0]} nor a rising range`;
        throw new InputError(`${quoted(item)} is ${what}. Write a list as [5,7,10-12].`);
      }
      isListed.fill(1, from, to + 1);
    }
    return [...isListed.keys()].filter((vertex) => isListed[vertex]);
  }

  /** Vertices as "5,7,10-12". Names make no ranges. */
  writeList(vertices: readonly number[]): string {
    const runs: number[][] = [];
    for (const vertex of [...new Set(vertices)].sort((a, b) => a - b)) {
      const run = runs.at(-1);
      if (run?.at(-1) === vertex - 1 && vertex > this.names.length) run.push(vertex);
      else runs.push([vertex]);
    }
    const written = runs.map((run) => run.map((vertex) => this.write(vertex)));
    return written.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join())).join();
  }
}
