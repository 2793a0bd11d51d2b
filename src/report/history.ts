import * as z from 'zod/mini';
import { CLIENT_NAMES } from '../model/clients.js';
import { FIGURE_NAMES } from '../model/figures.js';
import { ROW_KIND_NAMES } from '../model/row.js';
import { reportKeys } from './common.js';
import { explanationKeys } from './explanation.js';

const amount = z.nullable(z.int());

export const fromToSchema = z.object({ from: z.int(), to: z.int() });

/** The figures that changed in one row, between two baselines or between a baseline and a run. */
export const moveKeys = {
  changes: z.array(z.extend(fromToSchema, { figure: z.enum(FIGURE_NAMES) })),
  clientChanges: z.optional(z.array(z.extend(fromToSchema, { client: z.enum(CLIENT_NAMES) }))),
  /** The changes in each step, for a scenario with several measured steps. */
  stepChanges: z.optional(
    z.array(
      z.extend(fromToSchema, {
        step: z.int(),
        figure: z.enum([...FIGURE_NAMES, ...CLIENT_NAMES, 'scrubbed']),
      }),
    ),
  ),
  /** Set if scrub rules and masks remove clearly more characters than before. `from` is approximate. */
  scrubbedChange: z.optional(fromToSchema),
};

/** What one commit did to one row. */
const effectSchema = z.object({
  kind: z.enum(ROW_KIND_NAMES),
  /** The row's id at this commit. */
  id: z.string(),
  /** `unchanged` is only listed for a row that was renamed. */
  status: z.enum(['new', 'removed', 'regressed', 'improved', 'changed', 'not-comparable', 'unchanged']),
  /** Why a row is not comparable. */
  cause: z.nullable(
    z.enum([
      'input',
      'tokenizer',
      'gate',
      'error',
      'empty',
      'counting',
      'answers',
      'failed-before',
      'unmeasured',
    ]),
  ),
  renamedFrom: z.nullable(z.string()),
  /** The row's `returned` after the commit or, for a removed row, before it. */
  returned: amount,
  delta: amount,
  /** Set if the row got cheaper and no longer says the same. */
  saysLess: z.optional(z.boolean()),
  ...moveKeys,
});

const commitSchema = z.object({
  commit: z.string(),
  date: z.string(),
  subject: z.string(),
  /** For a merge, the subjects of the commits that it brought in and that touched the baseline. */
  merged: z.array(z.string()),
  /** The baseline's path at this commit, from the repository's root. */
  file: z.string(),
  /** With `--measure`, a commit that does not build or start is `failed`, and `file` is empty. */
  state: z.enum(['found', 'absent', 'unreadable', 'failed']),
  tokenizer: z.nullable(z.string()),
  /** The sum of all rows. It changes when rows are added or removed, so it is never compared. */
  total: amount,
  /** The sum of the comparable rows' deltas; null if no row is comparable. */
  delta: amount,
  /** The running total of `delta`, up to and including this commit. */
  net: amount,
  effects: z.array(effectSchema),
  /** With `--measure`, why the rows moved. */
  explanations: explanationKeys.explanations,
});

const rowSchema = z.object({
  /** The row's latest id. */
  id: z.string(),
  kind: z.enum(ROW_KIND_NAMES),
  formerIds: z.array(z.string()),
  removed: z.boolean(),
  /** `returned` at each commit. */
  values: z.array(amount),
  /** The indexes in `values` at which a value cannot be compared with the earlier ones. */
  breaks: z.array(z.int()),
  returned: amount,
  /** The sum of the row's deltas over all commits; null if it was never compared. */
  delta: amount,
  /** Null if the row has `breaks`, because there is then no single starting value. */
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
    /** Whether older commits were left out because of the limit on the number of commits. */
    truncated: z.boolean(),
  }),
});

export const historyReportSchema = z.object({
  ...reportKeys,
  command: z.literal('history'),
  ...historySchema.shape,
  /** The baseline's path, from the folder that the command ran in. */
  baselineFile: z.string(),
  /** Set by `--measure`. The report's `commits` are then only those that were tried. */
  measured: z.optional(
    z.object({
      range: z.string(),
      /** How many commits lie after the first one that could be measured, up to the last. */
      commits: z.int(),
      /** How many commits an earlier run had tried. */
      reused: z.int(),
      /** Whether the server ran as the user would run it, so that its figures are not frozen. */
      live: z.boolean(),
    }),
  ),
});

export type History = z.output<typeof historySchema>;
export type HistoryReport = z.output<typeof historyReportSchema>;
export type HistoryCommit = z.output<typeof commitSchema>;
export type HistoryRow = z.output<typeof rowSchema>;
export type Effect = z.output<typeof effectSchema>;
