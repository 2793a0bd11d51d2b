import type { Baseline } from '../baseline/baseline.js';
import type { Survey } from '../measure/survey.js';
import type { GateReport } from '../report/gate.js';

export interface Evidence {
  survey: Survey;
  /** The baseline that the rows were compared with. */
  earlier: Baseline | undefined;
  /** Whether the report is for a page, which shows every reply. */
  forPage: boolean;
}

export const withExplanations: (report: GateReport, evidence: Evidence) => Promise<GateReport> = (report) =>
  Promise.resolve(report);
