import { percentText } from '../support/numbers.js';

// The arithmetic that `corpus`, `ledger` and `meter` must agree on.

/** Counts lines. The last line counts whether or not it ends in a newline. */
export function lineCount(text: string): number {
  let count = text === '' || text.endsWith('\n') ? 0 : 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function divide(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

/** Formats a ratio as a percentage. One that would round to 0% or 100% shows as `<0.1%` or `>99.9%`. */
export function shareText(ratio: number): string {
  if (ratio > 0 && ratio < 0.0005) return '<0.1%';
  return ratio < 1 && ratio >= 0.9995 ? '>99.9%' : percentText(ratio * 100);
}

/** Formats a ratio with enough digits to show which side of `limit` it is on. */
export function ratioAgainst(ratio: number, limit: number): string {
  let digits = 3;
  while (digits < 15 && Math.sign(Number(ratio.toFixed(digits)) - limit) !== Math.sign(ratio - limit))
    digits++;
  return ratio.toFixed(digits);
}
