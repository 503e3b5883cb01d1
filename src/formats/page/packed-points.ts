// Coordinates are most of a data file. Each is stored in hundredths of a pixel, as its difference from a prediction,
// in the base-64 digits of source maps: five bits a digit, and a sixth that says that more follow.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const MORE = 32;

/** The same coordinate one keyframe earlier, or else that of the point before. */
function predicted(earlier: readonly number[], own: readonly number[], index: number): number {
  return Math.round((earlier[index] ?? own[index - 2] ?? 0) * 100);
}

export function packPoints(points: readonly number[], earlier: readonly number[] = []): string {
  let text = "";
  points.forEach((value, index) => {
    const difference = Math.round(value * 100) - predicted(earlier, points, index);
    let rest = difference < 0 ? -2 * difference - 1 : 2 * difference;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) text += DIGITS[MORE + (rest % MORE)];
    text += DIGITS[rest];
  });
  return text;
}

export function unpackPoints(text: string, earlier: readonly number[] = []): number[] {
  const points: number[] = [];
  let value = 0;
  let weight = 1;
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    value += (digit % MORE) * weight;
    weight *= MORE;
    if (digit >= MORE) continue;
    const difference = value % 2 ? -(value + 1) / 2 : value / 2;
    points.push((predicted(earlier, points, points.length) + difference) / 100);
    value = 0;
    weight = 1;
  }
  return points;
}
