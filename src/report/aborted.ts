import * as z from 'zod/mini';
import { messageOf, UserError } from '../support/errors.js';
import { type Problem, reportBase, reportKeys, type Run } from './common.js';

/** The report of any command that stopped before it had a result. */
export const abortedReportSchema = z.object({
  ...reportKeys,
  command: z.string(),
  verdict: z.literal('error'),
  aborted: z.literal(true),
  rows: z.tuple([]),
  summary: z.object({}),
});

export type AbortedReport = z.output<typeof abortedReportSchema>;

export function abortedReport(command: string, run: Run, error: unknown): AbortedReport {
  return {
    ...reportBase(command, run, [problemFrom(error)], []),
    verdict: 'error',
    aborted: true,
    rows: [],
    summary: {},
  };
}

function problemFrom(error: unknown): Problem {
  const whole = { kind: null, id: null };
  if (error instanceof UserError)
    return { code: error.code, ...whole, message: error.message, ...error.details };
  const message = `lumen-bench itself failed: ${messageOf(error)}. Please report this, with the trace below.`;
  return {
    code: 'internal-error',
    ...whole,
    message,
    detail: error instanceof Error ? error.stack : undefined,
  };
}
