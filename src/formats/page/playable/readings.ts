// A page has no typesetter. It looks up each formula's reading, or that of its pattern: the same with other numbers.
import type { PlayData } from "./data.js";

/** TeX takes a single digit after these signs. */
const NUMBER = /(?<=[_^]|\\[dt]?frac\d?)\d|\d+/g;
const FIRST_STAND_IN = 9001;
const DIGITS = ["0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"];

export function patternOf(tex: string): string {
  let standIn = FIRST_STAND_IN;
  return tex.replace(NUMBER, () => `{${standIn++}}`);
}

/** From the reading of its pattern. */
export function withOwnNumbers(tex: string, reading: string): string {
  const numbers = tex.match(NUMBER) ?? [];
  return DIGITS.reduce((text, digits) => {
    const written = (number: string): string => number.replace(/\d/g, (digit) => digits[Number(digit)]);
    const own = new Map(numbers.map((number, at) => [written(`${FIRST_STAND_IN + at}`), written(number)]));
    return text.replace(new RegExp(`${written("90")}[${digits}]{2}`, "g"), (standIn) => own.get(standIn) ?? standIn);
  }, reading);
}

/** A formula that has neither stays TeX. */
export function readingIn(readings: PlayData["readings"], tex: string): string {
  const ofPattern = readings[`$${patternOf(tex)}$`];
  return readings[`$${tex}$`] ?? (ofPattern ? withOwnNumbers(tex, ofPattern) : tex);
}
