import * as z from 'zod/mini';
import { economicsSchema } from '../config/sections/economics.js';
import { CLIENT_NAMES } from '../model/clients.js';
import { FIGURE_NAMES } from '../model/figures.js';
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
export const MARKS = [
  'blessed',
  'removed',
  'waived',
  'new-input',
  'ceiling',
  'headroom',
  // The row is judged by a ceiling, and its `maxTokens` is higher than on the base.
  'raised-ceiling',
  // A reply that held something on the base is now empty.
  'emptied',
  // The row is below an entry that the change left alone. The base may be too, so the saving is not credited.
  'unblessed',
  // The row fails on the base too, so the change is not charged for it.
  'inherited',
] as const;

const amount = z.nullable(z.int());
const move = { from: z.int(), to: z.int() };

const changeSchema = z.object({ figure: z.enum(FIGURE_NAMES), ...move });
const clientChangeSchema = z.object({ client: z.enum(CLIENT_NAMES), ...move });
const stepChangeSchema = z.object({
  step: z.int(),
  figure: z.enum([...FIGURE_NAMES, ...CLIENT_NAMES, 'scrubbed']),
  ...move,
});

/** The snapshots that `bless` wrote or would write. */
const snapshotsSchema = z.object({
  /** The folder's path, from the folder that the command ran in. */
  folder: z.string(),
  /** Each `name` is a path inside the folder. `text` is null for a file to remove, and left out by `bless`. */
  changed: z.array(z.object({ name: z.string(), text: z.optional(z.nullable(z.string())) })),
});

const rowSchema = z.object({
  id: z.string(),
  kind: z.enum(ROW_KIND_NAMES),
  /** The variant whose server gave the row. The id then starts with `VARIANT:`. */
  variant: z.optional(z.string()),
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
  /** The tokens that each listed client sends, and those of them that moved. */
  clients: z.optional(z.partialRecord(z.enum(CLIENT_NAMES), z.int())),
  clientChanges: z.optional(z.array(clientChangeSchema)),
  /** What moved in each step of a scenario that measures several. */
  stepChanges: z.optional(z.array(stepChangeSchema)),
  /** Set if scrub rules and masks remove clearly more tokens than before. `from` is approximate. */
  scrubbedChange: z.optional(z.object(move)),
  /** Set if the `maxTokens` of a ceiling differs from the base's. */
  ceilingChange: z.optional(z.object(move)),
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
  /** Set if the checkout had no baseline before this run. */
  firstRun: z.optional(z.boolean()),
  /** Set if the config has no scenario, so that no reply is gated. */
  definitionsOnly: z.optional(z.boolean()),
  /** The rules that the figures were counted by. A report without it was counted by 1. */
  counting: z.optional(z.int()),
  snapshots: z.optional(snapshotsSchema),
  /** If set, the rows are compared with this; the problems always come from the checkout's baseline. */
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
export type ClientChange = z.output<typeof clientChangeSchema>;
export type StepChange = z.output<typeof stepChangeSchema>;
export type SnapshotChanges = z.output<typeof snapshotsSchema>;
