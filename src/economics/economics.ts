import { type Economics, economicsSchema } from '../config/sections/economics.js';

export const DEFAULT_ECONOMICS: Economics = economicsSchema.parse({});

export interface Priced {
  gross: number;
  roundCost: number;
  net: number;
  /** The tokens that one extra round must save to pay for itself; null where a token is worth nothing. */
  breakEven: number | null;
}

/** Dollars for one token of a reply: written to the cache once, then read on every remaining round. */
export function tokenValue({ cacheWritePerM, cacheReadPerM, roundsRemaining }: Economics): number {
  return (cacheWritePerM + cacheReadPerM * roundsRemaining) / 1e6;
}

export function roundPrice({ contextTokens, cacheReadPerM, outputTokens, outputPerM }: Economics): number {
  return (contextTokens * cacheReadPerM + outputTokens * outputPerM) / 1e6;
}

export function price(economics: Economics, { saved, rounds }: { saved: number; rounds: number }): Priced {
  const [token, round] = [tokenValue(economics), roundPrice(economics)];
  const [gross, roundCost] = [saved * token, rounds * round];
  return {
    gross,
    roundCost,
    net: gross - roundCost,
    breakEven: token > 0 ? Math.round(round / token) : null,
  };
}
