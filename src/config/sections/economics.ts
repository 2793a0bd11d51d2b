import * as z from 'zod/mini';
import { withDefault } from './common.js';

const amount = z.number().check(z.minimum(0));

/**
 * The usage defaults are one heavy user's averages, so every price must be shown with the settings behind it.
 */
export const economicsSchema = z.strictObject({
  cacheWritePerM: withDefault('Dollars per million tokens written to the prompt cache.', amount, 6.25),
  cacheReadPerM: withDefault('Dollars per million tokens read from the prompt cache.', amount, 0.5),
  outputPerM: withDefault('Dollars per million output tokens.', amount, 25),
  contextTokens: withDefault('Tokens of context that one more round reads.', amount, 362_965),
  outputTokens: withDefault('Tokens that one more round writes.', amount, 1085),
  roundsRemaining: withDefault('Rounds for which a reply stays in the context.', amount, 65),
});

export type Economics = z.output<typeof economicsSchema>;
