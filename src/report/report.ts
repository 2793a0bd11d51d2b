import type * as z from 'zod/mini';
import type { AbortedReport } from './aborted.js';
import type { Verdict } from './common.js';
import type { GateReport } from './gate.js';
import type { SCHEMAS } from './schemas.js';

export type FinishedReport = z.output<(typeof SCHEMAS)[keyof typeof SCHEMAS]>;

/** What a command returns, and what every renderer takes. */
export type Report = FinishedReport | AbortedReport;

export function isAborted(report: Report): report is AbortedReport {
  return 'aborted' in report;
}

export function isGateReport(report: Report): report is GateReport {
  return !isAborted(report) && ['check', 'bless', 'diff'].includes(report.command);
}

export const EXIT_STATUS: Record<Verdict, number> = { pass: 0, fail: 1, error: 2 };
