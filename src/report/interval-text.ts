import { percentText } from '../support/numbers.js';

type Interval = [low: number, high: number];

/**
 * Rounds the low end down and the high end up, so that a failing interval never appears to meet its limit.
 */
export function roundedOutwards([low, high]: Interval): Interval {
  return [Math.floor(low * 10 + 1e-9) / 10 + 0, Math.ceil(high * 10 - 1e-9) / 10 + 0];
}

export function intervalText(interval: Interval): string {
  return roundedOutwards(interval).map(percentText).join(' to ');
}
