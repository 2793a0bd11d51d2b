import type { RunInfo } from '../report/common.js';
import type { Report } from '../report/report.js';
import type { Job } from './job.js';
import { pullRequestInEvent } from './pull-request.js';

/**
 * Adds the pull request's head commit to the report. The commit that was measured is usually GitHub's
 * temporary merge, which a reviewer would not recognise.
 */
export function withHead(report: Report, job: Job): Report {
  const { commit, head } = findCommits(report, job);
  return { ...report, run: { ...report.run, commit, head: head === commit ? undefined : head } };
}

function findCommits({ command, run }: Report, job: Job): Pick<RunInfo, 'commit' | 'head'> {
  const { workflow, inputs, checkout, context } = job;
  const reported = inputs.command === 'report' && workflow.event('/workflow_run/head_sha');
  // If the report's own `command` is `report`, no saved report could be read. `run.commit` is then this job's
  // checkout of the default branch, which was not measured, so use the commit from the event.
  if (reported) return { commit: command === 'report' ? reported : run.commit, head: reported };

  const head = pullRequestInEvent(workflow)?.head;
  const isMerge =
    (run.commit === checkout.commit && checkout.parents[1] === head) ||
    (run.commit === context.env.GITHUB_SHA && workflow.eventName === 'pull_request');
  return { commit: run.commit, head: isMerge ? head : run.head };
}
