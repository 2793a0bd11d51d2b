import * as z from 'zod/mini';
import { GATED_FIGURES } from '../model/figures.js';
import { ROW_KIND_NAMES } from '../model/row.js';
import { reportKeys } from './common.js';

const amount = z.nullable(z.int());

/** What one commit did to one row. */
const effectSchema = z.object({
  kind: z.enum(ROW_KIND_NAMES),
  /** As it was at this commit. */
  id: z.string(),
  /** `unchanged` is only listed for a row that was renamed. */
  status: z.enum(['new', 'removed', 'regressed', 'improved', 'changed', 'not-comparable', 'unchanged']),
  /** Why a row is not comparable. */
  cause: z.nullable(z.enum(['input', 'tokenizer', 'gate', 'error'])),
  renamedFrom: z.nullable(z.string()),
  /** After the commit; of a removed row, before it. */
  returned: amount,
  delta: amount,
  changes: z.array(z.object({ figure: z.enum(['returned', ...GATED_FIGURES]), from: z.int(), to: z.int() })),
});

const commitSchema = z.object({
  commit: z.string(),
  date: z.string(),
  subject: z.string(),
  /** Of a merge, the subjects of the commits that it brought in and that touched the baseline. */
  merged: z.array(z.string()),
  /** The baseline's path at this commit, from the repository's root. */
  file: z.string(),
  state: z.enum(['found', 'absent', 'unreadable']),
  tokenizer: z.nullable(z.string()),
  /** Of all rows. It moves as rows come and go, so it is never compared. */
  total: amount,
  /** Over the comparable rows; null where there are none. */
  delta: amount,
  /** The deltas so far, added up. */
  net: amount,
  effects: z.array(effectSchema),
});

const rowSchema = z.object({
  /** Its latest. */
  id: z.string(),
  kind: z.enum(ROW_KIND_NAMES),
  formerIds: z.array(z.string()),
  removed: z.boolean(),
  /** `returned` at each commit. */
  values: z.array(amount),
  /** The indexes of the values that cannot be compared with those before. */
  breaks: z.array(z.int()),
  returned: amount,
  /** Its deltas, added up; null where it was never compared. */
  delta: amount,
  /** Null for a broken line, which has no one starting point. */
  percent: z.nullable(z.number()),
});

export const historySchema = z.object({
  /** Oldest first. */
  commits: z.array(commitSchema),
  rows: z.array(rowSchema),
  summary: z.object({
    commits: z.int(),
    total: amount,
    delta: amount,
    /** The indexes of the commits that changed the tokenizer. */
    breaks: z.array(z.int()),
    shallow: z.boolean(),
    /** Whether the limit left older commits out. */
    truncated: z.boolean(),
  }),
});

export const historyReportSchema = z.object({
  ...reportKeys,
  command: z.literal('history'),
  ...historySchema.shape,
  /** The baseline's path, from the folder that the command ran in. */
  baselineFile: z.string(),
});

export type History = z.output<typeof historySchema>;
export type HistoryReport = z.output<typeof historyReportSchema>;
export type HistoryCommit = z.output<typeof commitSchema>;
export type HistoryRow = z.output<typeof rowSchema>;
export type Effect = z.output<typeof effectSchema>;
