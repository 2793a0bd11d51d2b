import * as z from 'zod/mini';
import { errnoOf, messageOf, UserError } from '../support/errors.js';
import { type Problem, reportBase, reportKeys, type RunInfo, runProblem } from './common.js';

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

export function abortedReport(command: string, run: RunInfo, error: unknown): AbortedReport {
  return {
    ...reportBase(command, run, [problemFrom(error)], []),
    verdict: 'error',
    aborted: true,
    rows: [],
    summary: {},
  };
}

const SYSTEM_REFUSALS = ['EACCES', 'EPERM', 'EROFS', 'ENOSPC', 'EDQUOT'];

function problemFrom(error: unknown): Problem {
  if (error instanceof UserError) return { ...runProblem(error.code, error.message), ...error.details };
  if (SYSTEM_REFUSALS.includes(errnoOf(error) ?? ''))
    return runProblem('bad-input', `${messageOf(error)}. Check that path's permissions, and the free space.`);
  const message = `lumen-bench itself failed: ${messageOf(error)}. Please report this, with the trace below.`;
  return runProblem('internal-error', message, error instanceof Error ? error.stack : undefined);
}
