import { resolve } from 'node:path';
import { parseBaseline } from '../baseline/parse.js';
import { baselinePatch } from '../baseline/patch.js';
import { invitesBless } from '../render/views/gate/next-step.js';
import { isBlessable } from '../report/common.js';
import type { GateReport } from '../report/gate.js';
import { decodeSavedText, isWithin, readSavedText } from '../support/files.js';
import { LIMITS } from '../support/limits.js';
import { filesAt } from './committed-files.js';
import type { Job } from './job.js';

/** Whether `bless` has something to record, would not refuse, and would record just what this report holds. */
export function isPatchable(report: GateReport): boolean {
  const isWhole = report.run.shard === null && report.run.only.length === 0;
  const isRefused = report.problems.some(
    (problem) => !isBlessable(problem) && problem.code !== 'needs-approval',
  );
  return report.command === 'check' && isWhole && !isRefused && invitesBless(report);
}

/** The patch that blesses a patchable report. */
export async function patchFor(report: GateReport, job: Job): Promise<string | undefined> {
  const name = report.baselineFile;
  const path = resolve(job.checkout.root, name);
  if (job.inputs.command === 'check')
    return baselinePatch(report, readSavedText(path, name, LIMITS.baselineBytes));

  // A saved report chose this path and commit, so only a baseline of this repository may be quoted.
  const { commit } = report.run;
  if (!commit || !/^[0-9a-f]{40,64}$/.test(commit) || !isWithin(job.checkout.root, path)) return undefined;
  const bytes = await (await filesAt(job, commit))(path);
  const committed = bytes && decodeSavedText(bytes, name);
  if (committed !== undefined) parseBaseline(name, committed);
  return baselinePatch(report, committed);
}
