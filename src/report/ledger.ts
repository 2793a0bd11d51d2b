import * as z from 'zod/mini';
import { economicsSchema } from '../config/sections/economics.js';
import { reportKeys } from './common.js';
import { pricedKeys } from './economics.js';

/** Every distinct call falls in exactly one bucket. */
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

export function byBucket<Value>(make: (bucket: Bucket) => Value): Record<Bucket, Value> {
  return Object.fromEntries(BUCKETS.map((bucket) => [bucket, make(bucket)])) as Record<Bucket, Value>;
}

const tokens = z.number();
const share = z.nullable(z.number());

/** One bucket. `full` and `returned` are null for `failed` and `unmeasurable`, which the totals leave out. */
const rowSchema = z.object({
  id: z.enum(BUCKETS),
  kind: z.literal('bucket'),
  calls: z.int(),
  full: z.nullable(tokens),
  returned: z.nullable(tokens),
});

/** `tokens` is `returned - full`, and is negative if the call saved tokens. */
const worstCallSchema = z.object({ path: z.string(), route: z.string(), line: z.int(), tokens });

/** Totals over the optimised calls. `overspend` has already been subtracted from `saved`. */
const savingsKeys = {
  full: tokens,
  returned: tokens,
  saved: tokens,
  overspentCalls: z.int(),
  overspend: tokens,
  worstCall: z.nullable(worstCallSchema),
};

/** The name of a list item. Long lists are cut short, and one item with a null name sums the rest. */
const name = z.nullable(z.string());

export const ledgerReportSchema = z.object({
  ...reportKeys,
  command: z.literal('ledger'),
  rows: z.array(rowSchema),
  summary: z.object({
    /** `calls` counts the distinct calls. A field for each bucket divides them. */
    calls: z.int(),
    ...byBucket(() => z.int()),
    duplicates: z.int(),
    badRows: z.int(),
    /** Rows that `ignoreRoutes` left out. They are not among the calls. */
    ignored: z.optional(z.int()),
    /** The first and last day with a call, as `2026-01-31`. `undated` counts calls with no readable date. */
    firstDate: z.optional(z.nullable(z.string())),
    lastDate: z.optional(z.nullable(z.string())),
    undated: z.optional(z.int()),
    ...savingsKeys,
    /** `overspend` divided by the gross saving, which counts only the calls that saved tokens. */
    overspendShare: z.optional(share),
    /** Tokens of the leaked and the unhandled reads. */
    missed: tokens,
    /** The measurable reads by the agent's built-in tool, and the tokens that they returned. */
    builtinReads: z.optional(z.int()),
    builtinTokens: z.optional(tokens),
    /** The tokens that the unmeasurable rows claim. No other total includes them. */
    unmeasurableTokens: z.optional(tokens),
    /**
     * The denominator of `leakShare`: optimised or leaked reads of files that the tools handle and that have
     * at least `minLines` lines.
     */
    eligible: z.int(),
    leakShare: share,
    /** How the gross saving divides between measured counts, estimates and counts of unknown source. */
    measuredShare: share,
    estimatedShare: share,
    unknownShare: share,
    /** Optimised calls that name no `token_source`. */
    unknownSource: z.int(),
    ...pricedKeys,
    /**
     * `followUps` counts optimised reads of a file that had just been read. `savedOnce` and `netOnce` are
     * `saved` and `net` recalculated with the file's `full` tokens counted only for the first read.
     */
    followUps: z.int(),
    savedOnce: tokens,
    netOnce: z.number(),
  }),
  file: z.string(),
  /** The table that was read, if the file is a SQLite database. */
  table: z.optional(z.string()),
  /** The tokenizers that the rows name. */
  tokenizers: z.optional(z.array(z.string())),
  ignoredRoutes: z.optional(z.array(z.object({ route: name, rows: z.int() }))),
  minLines: z.int(),
  routes: z.array(z.object({ route: name, calls: z.int(), ...savingsKeys })),
  leaks: z.array(z.object({ path: name, calls: z.int(), full: tokens })),
  backlog: z.array(z.object({ extension: name, calls: z.int(), full: tokens })),
  economics: economicsSchema,
});

export type LedgerReport = z.output<typeof ledgerReportSchema>;
export type WorstCall = z.output<typeof worstCallSchema>;
