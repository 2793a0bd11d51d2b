import * as z from 'zod/mini';
import { economicsSchema } from '../config/sections/economics.js';
import { reportKeys } from './common.js';
import { pricedKeys } from './priced.js';

/** Every distinct call falls in exactly one. */
export const BUCKETS = [
  'optimized',
  'leaked',
  'partial',
  'underThreshold',
  'unhandled',
  'failed',
  'unmeasurable',
] as const;
export type Bucket = (typeof BUCKETS)[number];

const tokens = z.number();
const share = z.nullable(z.number());

/** A bucket. Tokens are null for the two that no total includes. */
const rowSchema = z.object({
  id: z.enum(BUCKETS),
  kind: z.literal('bucket'),
  calls: z.int(),
  full: z.nullable(tokens),
  returned: z.nullable(tokens),
});

/** `tokens` is `returned - full`, signed. */
const worstCallSchema = z.object({ path: z.string(), route: z.string(), line: z.int(), tokens });

/** Of optimised calls. `saved` is net of `overspend`. */
const savingsKeys = {
  full: tokens,
  returned: tokens,
  saved: tokens,
  overspentCalls: z.int(),
  overspend: tokens,
  worstCall: z.nullable(worstCallSchema),
};

/** In each list below, a null name stands for all that came after the list was full. */
const name = z.nullable(z.string());

const routeSchema = z.object({
  route: name,
  calls: z.int(),
  ...savingsKeys,
});

export const ledgerReportSchema = z.object({
  ...reportKeys,
  command: z.literal('ledger'),
  rows: z.array(rowSchema),
  summary: z.object({
    /** Distinct calls, then how many fell in each bucket. */
    calls: z.int(),
    optimized: z.int(),
    leaked: z.int(),
    partial: z.int(),
    underThreshold: z.int(),
    unhandled: z.int(),
    failed: z.int(),
    unmeasurable: z.int(),
    duplicates: z.int(),
    badRows: z.int(),
    ...savingsKeys,
    /** Tokens of the leaked and the unhandled reads. */
    missed: tokens,
    /** Optimised or leaked reads of a handled kind at or above the threshold: what `leakShare` is a share of. */
    eligible: z.int(),
    leakShare: share,
    /** Shares of the tokens saved by the calls that saved any. */
    measuredShare: share,
    estimatedShare: share,
    unknownShare: share,
    /** Optimised calls that name no `token_source`. */
    unknownSource: z.int(),
    ...pricedKeys,
    /** Optimised reads of a file just read; then `saved` and `net` where those are not credited with it again. */
    followUps: z.int(),
    savedOnce: tokens,
    netOnce: z.number(),
  }),
  file: z.string(),
  minLines: z.int(),
  routes: z.array(routeSchema),
  leaks: z.array(z.object({ path: name, calls: z.int(), full: tokens })),
  backlog: z.array(z.object({ extension: name, calls: z.int(), full: tokens })),
  economics: economicsSchema,
});

export type LedgerReport = z.output<typeof ledgerReportSchema>;
export type WorstCall = z.output<typeof worstCallSchema>;
