import { existsSync } from 'node:fs';
import { check } from '../commands/gate/command.js';
import type { RunInfo } from '../report/common.js';
import { isGateReport, type Report } from '../report/report.js';
import { messageOf } from '../support/errors.js';
import { warn } from './annotations.js';
import { withApproval } from './approval.js';
import { baseOfEvent } from './base.js';
import { isBlessRequested, withLabelOffer } from './bless/label.js';
import type { Job } from './job.js';
import { requireSafeToMeasure } from './privilege.js';
import { pullRequestInEvent } from './pull-request.js';
import { restoreOwnReplies, restoringReplies, saveReplies } from './reply-cache.js';
import { withTrialCache } from './trial-cache.js';
import { isFromFork, isOnDefaultBranch } from './workflow.js';

/** Runs the command, and then adds the pull request's head commit and its labels to the report. */
export async function execute(job: Job): Promise<Report> {
  const report = withHead(await runCommandOf(job), job);
  if (!isGateReport(report)) return report;
  const { approveLabel, blessLabel } = job.inputs;
  const judged = approveLabel ? await withApproval(report, approveLabel, job) : report;
  if (blessLabel) return withLabelOffer(judged, blessLabel, job);
  // A fork could forge the field, to have the comment ask a maintainer for any label.
  return isFromFork(job.workflow) ? { ...judged, blessLabel: undefined } : judged;
}

async function runCommandOf(job: Job): Promise<Report> {
  const { inputs, config, context } = job;
  const inWorkingDirectory = { ...context, cwd: job.checkout.folder };
  if (inputs.command === 'report') {
    const { report } = await import('../commands/report/command.js');
    return report({ reports: inputs.reports }, inWorkingDirectory);
  }
  requireSafeToMeasure(job);
  const usesCache = inputs.cache && existsSync(config);
  switch (inputs.command) {
    case 'check':
      return runCheck(job, usesCache);
    case 'corpus':
      return (await import('../commands/corpus/command.js')).corpus({ config }, context);
    case 'ledger': {
      const { ledger } = await import('../commands/ledger/command.js');
      const hasConfig = inputs.config !== undefined || existsSync(config);
      return hasConfig ? ledger({ config }, context) : ledger({}, inWorkingDirectory);
    }
    case 'trial': {
      const { trial } = await import('../commands/trial/command.js');
      const run = (onRunSaved?: () => void) =>
        trial({ config, shard: inputs.shard, jobs: inputs.jobs, onRunSaved }, context);
      return usesCache ? withTrialCache(job, run) : run();
    }
  }
}

async function runCheck(job: Job, usesCache: boolean): Promise<Report> {
  const { inputs, config, context, workflow } = job;
  const keepsReplies = usesCache && isOnDefaultBranch(workflow, context.env);
  const findBase = baseOfEvent(job);
  const base = findBase && usesCache ? restoringReplies(findBase, job) : findBase;
  if (keepsReplies) await restoreOwnReplies(job);
  const vets = isBlessRequested(job);
  const report = await check({ config, shard: inputs.shard, jobs: inputs.jobs, base, vets }, context);
  if (keepsReplies && isGateReport(report))
    await saveReplies(report, job).catch((error: unknown) =>
      warn(`The replies were not cached: ${messageOf(error)}`),
    );
  return report;
}

/**
 * Adds the pull request's head commit to the report. The commit that was measured is usually GitHub's
 * temporary merge, which a reviewer would not recognise.
 */
function withHead(report: Report, job: Job): Report {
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
