import * as z from 'zod/mini';
import { reportKeys } from './common.js';

const rowSchema = z.object({
  /** The scenario's id, or `start-up` for the requests that the server makes while it starts. */
  id: z.string(),
  kind: z.enum(['scenario', 'start-up']),
  /**
   * `recorded`: the file was written. `unchanged`: it already held these answers. `no-requests`: nothing was asked
   * of the API. `not-saved`: the run had problems, so the earlier file stays. `skipped`: the scenario was not run.
   */
  status: z.enum(['recorded', 'unchanged', 'no-requests', 'not-saved', 'skipped']),
  /** How many answers the API gave. Under `--missing`, those that were kept count too. */
  answers: z.int(),
  /**
   * The recording's path, relative to the folder that the command ran in. Null if there was nothing to save.
   */
  file: z.nullable(z.string()),
  /** The tools of a skipped scenario that are not marked read-only. */
  writingTools: z.array(z.string()),
});

export const recordReportSchema = z.object({
  ...reportKeys,
  command: z.literal('record'),
  rows: z.array(rowSchema),
  summary: z.object({ recorded: z.int(), unchanged: z.int(), notSaved: z.int(), skipped: z.int() }),
});

export type RecordReport = z.output<typeof recordReportSchema>;
export type RecordRow = z.output<typeof rowSchema>;
