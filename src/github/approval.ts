import { approvalProblem, needingApproval } from '../engine/compare/approval.js';
import { type Problem, runProblem, verdictOf } from '../report/common.js';
import type { GateReport } from '../report/gate.js';
import { adviceOn } from './api-failure.js';
import type { Job } from './job.js';
import { carriesLabel, findPullRequest } from './pull-request.js';

/**
 * Adds a problem if the changes need approval and the pull request lacks `label`, which the `approve-label`
 * input names. Events without a pull request, such as a merge queue, are exempt. Any `needs-approval` problem
 * in a saved report is dropped and the label is checked again, so after adding the label only the `report` job
 * needs a rerun.
 */
export async function withApproval(report: GateReport, label: string, job: Job): Promise<GateReport> {
  const others = report.problems.filter(({ code }) => code !== 'needs-approval');
  const reasons = needingApproval(report.rows);
  const judged = (found: Problem[], approvedBy?: string): GateReport => {
    const problems = [...others, ...found];
    return { ...report, problems, verdict: verdictOf(problems), approvedBy };
  };
  let isApproved = false;
  let obstacle: string | undefined;
  try {
    const pull = await findPullRequest(job.workflow, job.api);
    if (!pull) return report;
    isApproved = reasons.length > 0 && (await carriesLabel(job.api, pull, label));
  } catch (error) {
    obstacle = adviceOn(error, 'pull-requests: read', job.workflow);
  }
  if (!report.base || report.base.state === 'unreadable') return judged([noBase(report)]);
  if (reasons.length === 0) return judged([]);
  return isApproved ? judged([], label) : judged([approvalProblem(label, reasons, obstacle)]);
}

function noBase({ base }: GateReport): Problem {
  const cause = base
    ? `the baseline of ${base.ref} could not be read. The warning unreadable-base says what to fix.`
    : 'the reports were made without one. Make them with the action, or with --base.';
  return runProblem('bad-input', `approve-label needs a base to compare with, and ${cause}`);
}
