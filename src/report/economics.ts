import * as z from 'zod/mini';
import { type Economics, economicsSchema } from '../config/sections/economics.js';
import { TOKENIZER_NAMES } from '../model/tokenizer.js';

/** Amounts in unrounded dollars, calculated from the report's `economics` settings. */
export const pricedKeys = {
  gross: z.number(),
  roundCost: z.number(),
  net: z.number(),
  /** The tokens that one extra round must save to pay for itself; null if a token is worth nothing. */
  breakEven: z.nullable(z.number()),
};

export type Priced = z.output<z.ZodMiniObject<typeof pricedKeys>>;

export const DEFAULT_ECONOMICS: Economics = economicsSchema.parse({});

/** Dollars for one token of a reply: written to the cache once, then read on every remaining round. */
export function tokenValue({ cacheWritePerM, cacheReadPerM, roundsRemaining }: Economics): number {
  return (cacheWritePerM + cacheReadPerM * roundsRemaining) / 1e6;
}

/** Dollars for one more round (model request), which reads the whole context and writes `outputTokens`. */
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

/**
 * A note that the counts come from an OpenAI tokenizer, which the priced model might not use. Undefined if
 * the user supplied the tokenizer.
 */
export function tokenizerCaveat(economics: Economics, tokenizer: string): string | undefined {
  if (!TOKENIZER_NAMES.some((name) => name === tokenizer)) return undefined;
  const prices = ['cacheWritePerM', 'cacheReadPerM'] as const;
  return prices.every((key) => economics[key] === DEFAULT_ECONOMICS[key])
    ? `The prices are Claude's, but the tokens are OpenAI's ${tokenizer}, and Claude usually counts more for the same text.`
    : `The tokens are OpenAI's ${tokenizer}; another maker's model counts the same text differently.`;
}
