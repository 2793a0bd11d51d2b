import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseBaseline } from '../engine/baseline/parse.js';
import { blessedText, filePatch } from '../engine/baseline/patch.js';
import { invitesBless } from '../render/views/gate/next-step.js';
import { isBlessable } from '../report/common.js';
import type { GateReport } from '../report/gate.js';
import { isWithin } from '../support/files.js';
import { decodeSavedText } from '../support/saved-text.js';
import { filesAt } from './committed-files.js';
import type { Job } from './job.js';

/** Two ways to bless without the toolchain. */
export interface Blessing {
  patch: Buffer;
  /** The file that the patch changes, and all of its new text. */
  name: string;
  text: string;
}

/** Whether `bless` has something to record, would not refuse, and would record just what this report holds. */
export function isPatchable(report: GateReport): boolean {
  const isWhole = report.run.shard === null && report.run.only.length === 0;
  const isRefused = report.problems.some(
    (problem) => !isBlessable(problem) && problem.code !== 'needs-approval',
  );
  return report.command === 'check' && isWhole && !isRefused && invitesBless(report);
}

/** What blesses a patchable report. */
export async function blessingFor(report: GateReport, job: Job): Promise<Blessing | undefined> {
  const [name, text] = [report.baselineFile, blessedText(report)];
  const path = resolve(job.checkout.root, name);
  const from = (bytes: Uint8Array | undefined) => ({ name, text, patch: filePatch(name, bytes, text) });
  const isInside = isWithin(job.checkout.root, path);
  if (job.inputs.command === 'check' && !(job.checkout.commit && isInside))
    return from(existsSync(path) ? readFileSync(path) : undefined);

  // A saved report chose this path and commit, so only a baseline of this repository may be quoted.
  const { commit } = report.run;
  if (!commit || !/^[0-9a-f]{40,64}$/.test(commit) || !isInside) return undefined;
  // The commit's bytes, since a checkout on Windows changes line ends.
  const bytes = await (await filesAt(job, commit)).read(path);
  if (bytes) parseBaseline(name, decodeSavedText(bytes, name));
  return from(bytes);
}
