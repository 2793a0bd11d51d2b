import * as z from 'zod/mini';
import { reportKeys } from './common.js';
import {
  breakdownSchema,
  CHANNELS,
  explanationSchema,
  passageSchema,
  rowKeys,
  savingSchema,
  wasteSchema,
} from './explanation.js';

const blockSchema = z.object({
  call: z.int(),
  /** In `content`, from 0. */
  index: z.int(),
  type: z.string(),
  /** The figure that it counts towards. `amount` is in that figure's unit. */
  figure: z.enum(['text', 'media', 'blobBytes']),
  amount: z.int(),
});

/** Where a row's tokens go. */
const anatomySchema = z.object({
  /** Tokens that the gate leaves out: of `_meta`, and of the message around the payload. */
  meta: z.int(),
  envelope: z.int(),
  blocks: z.array(blockSchema),
  omittedBlocks: z.int(),
  channels: z.array(z.object({ channel: z.enum(CHANNELS), ...breakdownSchema.shape })),
  passages: z.array(passageSchema),
});

const rowSchema = z.object({
  ...rowKeys,
  returned: z.int(),
  text: z.int(),
  structured: z.int(),
  /** An estimate. */
  media: z.int(),
  blobBytes: z.int(),
  outputSchema: z.int(),
  error: z.boolean(),
  /** The median over `runs`, which are the runs that gave this very reply. Null for what is no call. */
  micros: z.nullable(z.int()),
  runs: z.int(),
  /** Null where the row is too large to search. */
  waste: z.nullable(z.array(wasteSchema)),
  /** Measured with all of `waste` gone. */
  together: z.nullable(savingSchema),
  /** These two only where ids were given; the second only where the row differs from the baseline. */
  anatomy: z.optional(anatomySchema),
  change: z.optional(explanationSchema),
});

const summarySchema = z.object({
  tokenizer: z.string(),
  returned: z.int(),
  /** Each kind of waste over all rows, the largest first. */
  waste: z.array(z.object({ ...wasteSchema.shape, rows: z.int() })),
  together: savingSchema,
});

export const explainReportSchema = z.object({
  ...reportKeys,
  command: z.literal('explain'),
  /** As given. Without any, the rows are ranked by their waste. */
  ids: z.array(z.string()),
  rows: z.array(rowSchema),
  summary: summarySchema,
});

export type ExplainReport = z.output<typeof explainReportSchema>;
export type ExplainRow = z.output<typeof rowSchema>;
export type ExplainSummary = z.output<typeof summarySchema>;
export type Anatomy = z.output<typeof anatomySchema>;
export type BlockCost = z.output<typeof blockSchema>;
