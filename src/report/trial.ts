import * as z from 'zod/mini';
import { AGENT_FORMATS, ARMS, MOST_REPEATS } from '../config/sections/trial.js';
import { reportKeys } from './common.js';

const count = z.int().check(z.minimum(0));
const size = z.number().check(z.minimum(0));
const figure = z.nullable(z.number());

const cellKeys = { task: z.string(), model: z.nullable(z.string()) };
const slotSchema = z.object({ ...cellKeys, repeat: z.int().check(z.minimum(1)), arm: z.enum(ARMS) });

/** `input` excludes `cached`, so the three fields can be added without counting any token twice. */
const usageSchema = z
  .object({ input: count, cached: count, output: count })
  .check(z.refine(({ input, cached, output }) => input + cached + output > 0, 'no run uses zero tokens.'));

/** The calls to one tool. A denied call counts as failed. */
const toolCallsSchema = z.object({ name: z.string(), succeeded: count, failed: count });

/**
 * The outcome of one run. Saved runs use these keys too, so any change other than adding an optional key
 * needs a new format version for saved runs.
 */
const outcomeKeys = {
  status: z.enum(['completed', 'agent-failed', 'timed-out', 'no-usage', 'verify-failed']),
  usage: z.nullable(usageSchema),
  turns: z.nullable(count),
  seconds: size,
  dollars: z.nullable(size),
  /** Absent if the agent's output does not list its tool calls. */
  toolCalls: z.optional(z.array(toolCallsSchema)),
  message: z.optional(z.string()),
  detail: z.optional(z.string()),
  finishedAt: z.iso.datetime(),
};

const measuredIfCompleted = z.refine<{ status: string; usage: unknown }>(
  ({ status, usage }) => status !== 'completed' || usage !== null,
  'a completed run needs its usage.',
);

export const outcomeSchema = z.object(outcomeKeys).check(measuredIfCompleted);
const trialRunSchema = z
  .object({ ...slotSchema.shape, ...outcomeKeys, resumed: z.boolean() })
  .check(measuredIfCompleted);

/** The plan of the whole trial. A shard's report also holds the whole plan. */
const planSchema = z.object({
  label: z.nullable(z.string()),
  agentFormat: z.enum(AGENT_FORMATS),
  /** Each arm's command as written in the config, with placeholders not expanded. */
  commands: z.record(z.enum(ARMS), z.array(z.string())),
  cells: z.array(z.object({ ...cellKeys, verified: z.boolean() })).check(z.minLength(1)),
  /** Whether both arms are told which model to use. */
  passesModel: z.boolean(),
  /** Globs of the tools that the treatment must use. */
  uses: z.optional(z.array(z.string())),
  repeat: z.int().check(z.minimum(1), z.maximum(MOST_REPEATS)),
  seed: z.int(),
  minReductionPercent: figure,
  maxDollars: figure,
  /** A hash of everything that the runs depend on. */
  inputHash: z.string(),
});

const stopSchema = z.object({
  reason: z.enum(['budget', 'fault', 'tools']),
  message: z.string(),
  detail: z.optional(z.string()),
});

const estimateSchema = z.object({
  /** Positive if the treatment used fewer tokens. */
  pctReduction: figure,
  /** The low and high end of the 95% interval. */
  interval: z.nullable(z.tuple([z.number(), z.number()])),
});

/** The mean per run, in each arm. */
const meansSchema = z.nullable(z.object({ control: z.number(), treatment: z.number() }));

const figuresSchema = z.object({
  ...estimateSchema.shape,
  /** The same estimate, leaving out cached tokens. */
  withoutCached: z.optional(estimateSchema),
  /**
   * A pair is one control run and one treatment run. `pairs` counts those in which both runs ended.
   * `completedPairs` counts those in which both runs completed the task.
   */
  pairs: count,
  completedPairs: count,
  /** `tokens`, `turns`, `seconds` and `dollars` are means over the completed pairs. */
  tokens: meansSchema,
  turns: meansSchema,
  seconds: meansSchema,
  dollars: meansSchema,
  /** The share of all pairs that each arm completed, from 0 to 1. */
  successRate: meansSchema,
});

const rowSchema = z.object({ id: z.string(), kind: z.literal('task'), ...cellKeys, ...figuresSchema.shape });
const groupSchema = z.object({ id: z.string(), ...figuresSchema.shape });

const summarySchema = z.object({
  ...figuresSchema.shape,
  /** `single` means a trial with one repeat. Only a `whole` trial is judged against `minReductionPercent`. */
  scope: z.enum(['whole', 'single', 'shard', 'dry-run']),
  /**
   * The estimate with a penalty for the treatment's failed runs. Null if none failed, or if `scope` is not
   * `whole`.
   */
  withFailures: z.nullable(estimateSchema),
  /** Set if nothing shows that the treatment used its tools. The figures then say nothing about the tools. */
  toolFault: z.optional(z.enum(['calls-failed', 'unused', 'not-shown'])),
  repeatsNeeded: z.nullable(count),
  byTask: z.array(groupSchema),
  byModel: z.array(groupSchema),
  plannedRuns: count,
  finishedRuns: count,
  failedRuns: count,
  resumedRuns: count,
  /** The sum for every run whose cost is known, including failed runs. */
  spentDollars: figure,
});

export const trialReportSchema = z.object({
  ...reportKeys,
  command: z.literal('trial'),
  rows: z.array(rowSchema),
  summary: summarySchema,
  plan: planSchema,
  runs: z.array(trialRunSchema),
  /** The planned runs that have not been made, in run order within each shard. */
  pending: z.array(slotSchema),
  stops: z.array(stopSchema),
});

export type TrialReport = z.output<typeof trialReportSchema>;
export type TrialPlan = z.output<typeof planSchema>;
export type TrialRow = z.output<typeof rowSchema>;
export type TrialSummary = z.output<typeof summarySchema>;
export type TrialRun = z.output<typeof trialRunSchema>;
export type RunOutcome = z.output<typeof outcomeSchema>;
/** One combination of a task and a model. */
export type Cell = z.output<z.ZodMiniObject<typeof cellKeys>>;
/** Identifies one run by its task, model, repeat number and arm. */
export type Slot = z.output<typeof slotSchema>;
export type Usage = z.output<typeof usageSchema>;
export type ToolCalls = z.output<typeof toolCallsSchema>;
export type Stop = z.output<typeof stopSchema>;
export type Estimate = z.output<typeof estimateSchema>;
export type Means = z.output<typeof meansSchema>;
export type TrialFigures = z.output<typeof figuresSchema>;
