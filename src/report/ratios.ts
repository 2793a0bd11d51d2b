import { percentText } from '../support/numbers.js';

// The arithmetic that `corpus`, `ledger` and `meter` must agree on.

/** Lines are counted as in an editor, so a last line needs no line end. */
export function lineCount(text: string): number {
  let count = text === '' || text.endsWith('\n') ? 0 : 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function ratioOf(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

/** A ratio as a percentage. Rounding never turns "some" into none, or "nearly all" into all. */
export function shareText(ratio: number): string {
  if (ratio > 0 && ratio < 0.0005) return '<0.1%';
  return ratio < 1 && ratio >= 0.9995 ? '>99.9%' : percentText(ratio * 100);
}

/** A ratio with as many digits as it takes to tell it from the limit that it broke. */
export function ratioAgainst(ratio: number, limit: number): string {
  let digits = 3;
  while (digits < 15 && Math.sign(Number(ratio.toFixed(digits)) - limit) !== Math.sign(ratio - limit))
    digits++;
  return ratio.toFixed(digits);
}
