import * as z from 'zod/mini';
import { economicsSchema } from '../config/sections/economics.js';
import { reportKeys } from './common.js';
import { pricedKeys } from './economics.js';

/** `returned` divided by `full`; null if there is nothing to divide by. */
const ratio = z.nullable(z.number());

/** One scenario on one file. Its figures are null if the call failed. */
const rowSchema = z.object({
  /** `SCENARIO:PATH`, such as `outline:src/main.ts`. */
  id: z.string(),
  kind: z.literal('file'),
  scenario: z.string(),
  path: z.string(),
  lines: z.int(),
  full: z.int(),
  returned: z.nullable(z.int()),
  saved: z.nullable(z.int()),
  ratio,
  /** The tokens that each measured step returned. */
  steps: z.array(z.int()),
  /** The estimated tokens of images. They are included in `returned`. */
  media: z.int(),
  scrubbed: z.int(),
  micros: z.nullable(z.int()),
  failure: z.nullable(z.string()),
});

/** Totals over the measured files. A file whose call failed adds to neither `full` nor `returned`. */
const totalKeys = {
  files: z.int(),
  failed: z.int(),
  full: z.int(),
  returned: z.int(),
  saved: z.int(),
  ratio,
  medianRatio: ratio,
  worstFile: z.nullable(z.object({ path: z.string(), ratio: z.number() })),
  /** Extra rounds charged, over all files. */
  rounds: z.int(),
  ...pricedKeys,
  /** The files whose saving is worth less than their extra rounds cost, smallest saving first. */
  belowBreakEven: z.array(z.string()),
};

const scenarioSchema = z.object({
  id: z.string(),
  ...totalKeys,
  /** For each step, `returned` is the total of that step and the earlier ones. */
  steps: z.array(z.object({ tool: z.string(), returned: z.int(), ratio })),
});

export const corpusReportSchema = z.object({
  ...reportKeys,
  command: z.literal('corpus'),
  rows: z.array(rowSchema),
  /** The totals are those of the headline scenario, which is the first in the config. */
  summary: z.object({
    headline: z.string(),
    ...totalKeys,
    /**
     * The largest `returned - full` over all scenarios and files. It is negative if every call saved tokens.
     */
    worstOverage: z.nullable(z.object({ scenario: z.string(), path: z.string(), tokens: z.int() })),
    minLines: z.int(),
    underThreshold: z.int(),
    unmeasurable: z.int(),
    tokenizer: z.string(),
  }),
  scenarios: z.array(scenarioSchema),
  unmeasurable: z.array(z.object({ path: z.string(), reason: z.string() })),
  economics: economicsSchema,
});

export type CorpusReport = z.output<typeof corpusReportSchema>;
export type CorpusRow = z.output<typeof rowSchema>;
export type ScenarioTotals = z.output<typeof scenarioSchema>;
