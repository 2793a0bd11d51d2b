import * as z from 'zod/mini';

/** Amounts in unrounded dollars, calculated from the report's `economics` settings. */
export const pricedKeys = {
  gross: z.number(),
  roundCost: z.number(),
  net: z.number(),
  /** The tokens that one extra round must save to pay for itself; null if a token is worth nothing. */
  breakEven: z.nullable(z.number()),
};

export type Priced = z.output<z.ZodMiniObject<typeof pricedKeys>>;
