import type { RunInfo } from '../report/common.js';
import type { Report } from '../report/report.js';
import type { Job } from './job.js';
import { pullRequestInEvent } from './pull-request.js';

/** Adds the pull request's own commit to the report, since a reviewer does not know the merge commit that was measured. */
export function withHead(report: Report, job: Job): Report {
  const { commit, head } = commitsOf(report, job);
  return { ...report, run: { ...report.run, commit, head: head === commit ? undefined : head } };
}

function commitsOf({ command, run }: Report, job: Job): Pick<RunInfo, 'commit' | 'head'> {
  const { workflow, inputs, checkout, context } = job;
  const reported = inputs.command === 'report' && workflow.event('/workflow_run/head_sha');
  // If no report could be read, `run.commit` is the default branch's, which was not measured.
  if (reported) return { commit: command === 'report' ? reported : run.commit, head: reported };

  const head = pullRequestInEvent(workflow)?.head;
  const isMerge =
    (run.commit === checkout.commit && checkout.parents[1] === head) ||
    (run.commit === context.env.GITHUB_SHA && workflow.eventName === 'pull_request');
  return { commit: run.commit, head: isMerge ? head : run.head };
}
