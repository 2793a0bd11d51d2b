import { existsSync } from 'node:fs';
import { check } from '../commands/check.js';
import { isGateReport, type Report } from '../report/report.js';
import { messageOf } from '../support/errors.js';
import { warn } from './annotations.js';
import { withApproval } from './approval.js';
import { baseOfEvent } from './base.js';
import type { Job } from './job.js';
import { requireSafeToMeasure } from './privilege.js';
import { pullRequestInEvent } from './pull-request.js';
import { restoreOwnReplies, restoringReplies, saveReplies } from './reply-cache.js';
import { resumable } from './trial-cache.js';
import { isOnDefaultBranch } from './workflow.js';

/** Runs the step's command, and adds what only the event knows. */
export async function execute(job: Job): Promise<Report> {
  const report = withHead(await runCommandOf(job), job);
  const label = job.inputs.approveLabel;
  return label && isGateReport(report) ? withApproval(report, label, job) : report;
}

async function runCommandOf(job: Job): Promise<Report> {
  const { inputs, config, context } = job;
  if (inputs.command === 'report') {
    const { report } = await import('../commands/report.js');
    return report({ reports: inputs.reports }, { ...context, cwd: job.checkout.folder });
  }
  requireSafeToMeasure(job);
  const usesCache = inputs.cache && existsSync(config);
  switch (inputs.command) {
    case 'check':
      return runCheck(job, usesCache);
    case 'corpus':
      return (await import('../commands/corpus.js')).corpus({ config }, context);
    case 'ledger':
      return (await import('../commands/ledger.js')).ledger({ config }, context);
    case 'trial': {
      const { trial } = await import('../commands/trial.js');
      const run = (onRunSaved?: () => void) => trial({ config, shard: inputs.shard, onRunSaved }, context);
      return usesCache ? resumable(job, run) : run();
    }
  }
}

async function runCheck(job: Job, usesCache: boolean): Promise<Report> {
  const { inputs, config, context, workflow } = job;
  const keepsReplies = usesCache && isOnDefaultBranch(workflow, context.env);
  const findBase = baseOfEvent(job);
  const base = findBase && usesCache ? restoringReplies(findBase, job) : findBase;
  if (keepsReplies) await restoreOwnReplies(job);
  const report = await check({ config, shard: inputs.shard, base }, context);
  if (keepsReplies && isGateReport(report))
    await saveReplies(report, job).catch((error: unknown) =>
      warn(`The replies were not cached: ${messageOf(error)}`),
    );
  return report;
}

/** Names the pull request's own commit, which a reviewer knows, beside the merge that was measured. */
function withHead(report: Report, { workflow, inputs }: Job): Report {
  const reported = inputs.command === 'report' ? workflow.event('/workflow_run/head_sha') : undefined;
  const head = pullRequestInEvent(workflow)?.head ?? reported;
  return { ...report, run: { ...report.run, head: head === report.run.commit ? undefined : head } };
}
