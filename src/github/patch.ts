import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseBaseline } from '../engine/baseline/parse.js';
import { type BlessedFile, blessedFiles, filePatch } from '../engine/baseline/patch.js';
import { decodeSnapshot } from '../engine/snapshots/folder.js';
import { isSnapshot } from '../engine/snapshots/text.js';
import { invitesBless } from '../render/views/gate/next-step.js';
import { isBlessable, type Problem, type ReportBase } from '../report/common.js';
import type { GateReport } from '../report/gate.js';
import { InputError } from '../support/errors.js';
import { isWithin } from '../support/files.js';
import { type ReadCommitted, resolveCommit } from '../support/git.js';
import { decodeSavedText } from '../support/saved-text.js';
import { COMMIT_ID, filesAt } from './committed-files.js';
import type { Job } from './job.js';

/** The result of a bless as a patch, for a contributor who cannot run `bless`. */
export interface Blessing {
  patch: Buffer;
  /** The files that the patch changes, with their new texts. */
  files: BlessedFile[];
}

/**
 * The most files to fetch for a patch if the commit is not in the clone. Each file costs one API request, so
 * a saved report that names many files could otherwise use up the rate limit.
 */
const MOST_FILES_FROM_API = 100;

/**
 * Whether a patch can replace `bless`. The run must cover every row, have something to record, and have no
 * problem that would make `bless` refuse.
 */
export function isPatchable(report: GateReport): boolean {
  return isWholeCheck(report) && findRefusedProblems(report).length === 0 && invitesBless(report);
}

export function isWholeCheck({ command, run }: GateReport): boolean {
  return command === 'check' && run.shard === null && run.only.length === 0;
}

/** The problems for which `bless` would write nothing. Approval is a separate decision. */
export function findRefusedProblems({ problems }: ReportBase): Problem[] {
  return problems.filter((problem) => !isBlessable(problem) && problem.code !== 'needs-approval');
}

/**
 * Builds the patch for a report that `isPatchable`. Returns undefined if nothing would change, or if the
 * report names an invalid commit or a file outside the repository.
 */
export async function blessingFor(report: GateReport, job: Job): Promise<Blessing | undefined> {
  const all = blessedFiles(report);
  const pathOf = ({ name }: BlessedFile) => resolve(job.checkout.root, name);
  const read = all.length > 0 && (await readerFor(report, all.map(pathOf), job));
  if (!read) return undefined;

  const [patches, files]: [Buffer[], BlessedFile[]] = [[], []];
  for (const file of all) {
    const committed = await read(pathOf(file));
    if (committed && job.inputs.command === 'report')
      requireBaselineOrSnapshot(file.name, committed, file === all[0]);
    const patch = filePatch(file.name, committed, file.text);
    if (patch.length === 0) continue;
    patches.push(patch);
    files.push(file);
  }
  return files.length > 0 ? { patch: Buffer.concat(patches), files } : undefined;
}

/**
 * Returns a function that reads the files as they are before the patch. It prefers the commit to the disk,
 * because a checkout on Windows can change line endings.
 */
async function readerFor({ run }: GateReport, paths: string[], job: Job): Promise<ReadCommitted | undefined> {
  const { root, commit: checkedOut } = job.checkout;
  const isInside = paths.every((path) => isWithin(root, path));
  if (job.inputs.command === 'check' && !(checkedOut && isInside))
    return (path) => Promise.resolve(existsSync(path) ? readFileSync(path) : undefined);

  // The paths and the commit can come from a saved report, which a fork can forge, so validate them.
  if (!run.commit || !COMMIT_ID.test(run.commit) || !isInside) return undefined;
  if (paths.length > MOST_FILES_FROM_API && !(await resolveCommit(root, run.commit)))
    throw new InputError(`it changes ${paths.length} files. Check the repository out before this step.`);
  return (await filesAt(job, run.commit)).read;
}

/**
 * Throws unless the file is a baseline or a snapshot. A patch shows the file's old text, so a forged report
 * could otherwise expose any file in the repository.
 */
function requireBaselineOrSnapshot(name: string, committed: Uint8Array, isBaseline: boolean): void {
  if (isBaseline) parseBaseline(name, decodeSavedText(committed, name));
  else if (!isSnapshot(decodeSnapshot(committed))) throw new InputError(`${name} is not a snapshot.`);
}
