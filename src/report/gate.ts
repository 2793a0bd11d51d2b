import * as z from 'zod/mini';
import { economicsSchema } from '../config/sections/economics.js';
import { GATED_FIGURES } from '../model/figures.js';
import { ROW_KIND_NAMES } from '../model/row.js';
import { problemSchema, reportKeys } from './common.js';
import { explanationKeys } from './explanation.js';
import { historySchema } from './history.js';

export const STATUSES = [
  'unchanged',
  'improved',
  'regressed',
  'changed',
  'not-comparable',
  'new',
  'removed',
  'error',
] as const;

/** What a change did to a row, as seen from its base. */
export const MARKS = ['blessed', 'removed', 'waived', 'new-input', 'ceiling', 'headroom'] as const;

const amount = z.nullable(z.int());

const changeSchema = z.object({ figure: z.enum(['returned', ...GATED_FIGURES]), from: z.int(), to: z.int() });

const rowSchema = z.object({
  id: z.string(),
  kind: z.enum(ROW_KIND_NAMES),
  status: z.enum(STATUSES),
  full: amount,
  returned: amount,
  /** Null without a `full`, and for a reply that failed or fell short. */
  saved: amount,
  text: amount,
  structured: amount,
  /** An estimate. */
  media: amount,
  blobBytes: amount,
  outputSchema: amount,
  baseline: amount,
  delta: amount,
  percent: z.nullable(z.number()),
  micros: amount,
  /** Every figure that moved. */
  changes: z.array(changeSchema),
  marks: z.array(z.enum(MARKS)),
  scrubbed: z.int(),
  intent: z.optional(z.string()),
  input: z.string(),
  gate: z.enum(['exact', 'ceiling']),
  error: z.boolean(),
  pins: z.record(z.string(), z.unknown()),
  tools: z.array(z.string()),
});

const summarySchema = z.object({
  tokenizer: z.string(),
  /** Over the scenarios with a file whose reply is sound. */
  full: z.int(),
  returned: z.int(),
  saved: z.int(),
  /** Over the comparable rows; null where there are none. */
  baseline: amount,
  delta: amount,
  percent: z.nullable(z.number()),
  /** Tokens in new and in removed rows. */
  added: z.int(),
  removed: z.int(),
  /** Tokens of the definitions and the instructions. */
  definitions: z.int(),
  scrubbed: z.int(),
  statuses: z.record(z.enum(STATUSES), z.int()),
});

export const gateReportSchema = z.object({
  ...reportKeys,
  command: z.enum(['check', 'bless']),
  rows: z.array(rowSchema),
  summary: summarySchema,
  /** The baseline's path, from the folder that the command ran in. */
  baselineFile: z.string(),
  /** Where set, the rows are compared with this; the problems always come from the checkout's baseline. */
  base: z.nullable(
    z.object({
      ref: z.string(),
      commit: z.nullable(z.string()),
      state: z.enum(['found', 'absent', 'unreadable']),
    }),
  ),
  fixtures: z.record(z.string(), z.string()),
  waived: z.record(z.string(), z.string()),
  economics: z.nullable(economicsSchema),
  /** The problems that `bless` settled by writing the baseline; null where it wrote nothing. */
  settled: z.nullable(z.array(problemSchema)),
  /** The action's `approve-label`, where the pull request needed it and carries it. */
  approvedBy: z.optional(z.string()),
  ...explanationKeys,
  /** Only in a report made for a page. */
  history: z.optional(historySchema),
});

export type GateReport = z.output<typeof gateReportSchema>;
export type Row = z.output<typeof rowSchema>;
export type Status = Row['status'];
export type Mark = Row['marks'][number];
export type Change = z.output<typeof changeSchema>;
export type GateSummary = z.output<typeof summarySchema>;
