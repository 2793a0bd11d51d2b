import * as z from 'zod/mini';
import { economicsSchema } from '../config/sections/economics.js';
import { CLIENT_NAMES } from '../model/clients.js';
import { CHANNEL_NAMES, COUNTING, LOADINGS } from '../model/entry.js';
import { perFigure } from '../model/figures.js';
import { ROW_KIND_NAMES } from '../model/row.js';
import { problemSchema, reportKeys } from './common.js';
import { explanationKeys } from './explanation.js';
import { fromToSchema, historySchema, moveKeys } from './history.js';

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

/** Labels for what a change did to a row, compared with the base branch. */
export const MARKS = [
  'blessed',
  'removed',
  'waived',
  'new-input',
  'ceiling',
  'headroom',
  // The row is judged by a ceiling, and its `maxTokens` is higher than on the base.
  'raised-ceiling',
  // A client that was gated for this row on the base is no longer in the config's `clients`.
  'dropped-client',
  // A reply that had content on the base is now empty.
  'emptied',
  // The row costs less than its baseline entry, which the change did not update. The saving may have been on
  // the base already, so the change gets no credit for it.
  'unblessed',
  // The row fails on the base too, so the change is not charged for it.
  'inherited',
] as const;

const amount = z.nullable(z.int());

const clientsSchema = z.optional(z.partialRecord(z.enum(CLIENT_NAMES), z.int()));

const detailKeys = {
  removedCharacters: z.optional(z.int()),
  filled: z.optional(z.array(z.enum(CHANNEL_NAMES))),
  errorLike: z.optional(z.boolean()),
};

export const factKeys = {
  after: z.optional(z.string()),
  words: z.optional(z.string()),
  loading: z.optional(z.enum(LOADINGS)),
  files: z.optional(z.record(z.string(), z.string())),
  requests: z.optional(z.record(z.string(), z.string())),
  calls: z.optional(z.string()),
};

/** Why a row's figures before and now cannot be compared. */
export const OBSTACLES = ['tokenizer', 'gate', 'input', 'answers', 'counting', 'failed-before'] as const;

const recordedStepSchema = z.object({
  step: z.int(),
  figures: z.nullable(z.object(perFigure(() => z.int()))),
  clients: clientsSchema,
  ...detailKeys,
});

/** The snapshots that `bless` wrote or would write. */
const snapshotsSchema = z.object({
  /** The folder's path, from the folder that the command ran in. */
  folder: z.string(),
  /**
   * Each `name` is a path inside the folder. `text` is the file's new content, or null for a file to remove.
   * A `bless` report leaves out the new content, since the files are already written.
   */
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
  /** Null if there is no `full`, or if the reply failed or may be broken. */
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
  /** Set if the row is not comparable. `previous` is what it returned before, on other terms. */
  notComparable: z.optional(
    z.object({
      cause: z.enum(OBSTACLES),
      previous: amount,
      /** The requests that the server no longer makes, and those that it makes now. */
      requests: z.optional(z.object({ gone: z.array(z.string()), added: z.array(z.string()) })),
    }),
  ),
  /** Set if the row got cheaper by saying less, or something else. It lists some words that went, if they are known. */
  saysLess: z.optional(z.array(z.string())),
  /** The tokens of the tolerance that the row uses. */
  tolerated: z.optional(z.int()),
  /** What a client that loads tools on demand pays for the row before any call. */
  upFront: z.optional(z.int()),
  micros: amount,
  /** The tokens that each listed client sends. */
  clients: clientsSchema,
  ...moveKeys,
  /** Set if the `maxTokens` of a ceiling differs from the base's. */
  ceilingChange: z.optional(fromToSchema),
  marks: z.array(z.enum(MARKS)),
  scrubbed: z.int(),
  intent: z.optional(z.string()),
  input: z.string(),
  gate: z.enum(['exact', 'ceiling']),
  error: z.boolean(),
  pins: z.record(z.string(), z.unknown()),
  tools: z.array(z.string()),
  /** The remaining fields that `bless` writes to this row's baseline entry. */
  recorded: z.optional(
    z.object({
      ...detailKeys,
      steps: z.optional(z.array(recordedStepSchema)),
      ...factKeys,
      /** Only release 1.0 wrote this. */
      recounted: z.optional(z.boolean()),
    }),
  ),
});

const summarySchema = z.object({
  tokenizer: z.string(),
  /** Summed over the rows that have a `saved` figure. */
  full: z.int(),
  returned: z.int(),
  saved: z.int(),
  /** Summed over the comparable rows; null if there are none. */
  baseline: amount,
  delta: amount,
  percent: z.nullable(z.number()),
  /** Tokens in new and in removed rows. */
  added: z.int(),
  removed: z.int(),
  /** Tokens of the definitions and the instructions. */
  definitions: z.int(),
  /** What a client that loads tools on demand pays for those before any call. */
  upFront: z.optional(z.int()),
  scrubbed: z.int(),
  statuses: z.record(z.enum(STATUSES), z.int()),
});

export const gateReportSchema = z.object({
  ...reportKeys,
  command: z.enum(['check', 'bless', 'diff']),
  /** What `diff` compared. A row's `baseline` is the side before. */
  sides: z.optional(z.object({ before: z.string(), after: z.string() })),
  /** The revision of MCP that the server was measured in. */
  protocol: z.optional(z.string()),
  /** In tokens. `earlier` is the part of `used` that the base had used already, if that is known. */
  tolerance: z.optional(z.object({ limit: z.int(), used: z.int(), earlier: z.optional(z.int()) })),
  rows: z.array(rowSchema),
  summary: summarySchema,
  /** The baseline's path, from the folder that the command ran in. */
  baselineFile: z.string(),
  /** Set if the checkout had no baseline before this run. */
  firstRun: z.optional(z.boolean()),
  /** Set if the config has no scenario, so that no reply is gated. */
  definitionsOnly: z.optional(z.boolean()),
  /** The version of the counting rules behind the figures. If absent, it is 1. */
  counting: z.optional(z.literal([1, COUNTING])),
  snapshots: z.optional(snapshotsSchema),
  /** If set, `rows` are compared with this base. `problems` are still judged by the checkout's baseline. */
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
  /** The problems that `bless` resolved by writing the baseline; null if it wrote nothing. */
  settled: z.nullable(z.array(problemSchema)),
  /** The action's `approve-label`, if the pull request needed approval and has that label. */
  approvedBy: z.optional(z.string()),
  /** The action's `bless-label`, if adding that label to the pull request would commit the bless. */
  blessLabel: z.optional(z.string()),
  ...explanationKeys,
  /** Only in a report made for an HTML page. */
  history: z.optional(historySchema),
});

export type GateReport = z.output<typeof gateReportSchema>;
export type Row = z.output<typeof rowSchema>;
export type Status = Row['status'];
export type Mark = Row['marks'][number];
export type Change = Row['changes'][number];
export type GateSummary = z.output<typeof summarySchema>;
export type ClientChange = NonNullable<Row['clientChanges']>[number];
export type StepChange = NonNullable<Row['stepChanges']>[number];
export type SnapshotChanges = z.output<typeof snapshotsSchema>;
export type Obstacle = (typeof OBSTACLES)[number];
