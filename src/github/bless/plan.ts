import { posix } from 'node:path';
import * as z from 'zod/mini';
import { parseBaseline } from '../../engine/baseline/parse.js';
import { type BlessedFile, blessedFiles } from '../../engine/baseline/patch.js';
import { serialiseBaseline } from '../../engine/baseline/serialise.js';
import type { GateReport } from '../../report/gate.js';
import { isGateReport, type Report } from '../../report/report.js';
import { InputError } from '../../support/errors.js';
import { decodeSavedText } from '../../support/saved-text.js';
import { quote } from '../../support/text.js';
import type { Api } from '../api.js';
import { unlessMissing } from '../api-failure.js';
import { COMMIT_ID, contentsPath, download, fetchParents } from '../committed-files.js';
import type { Job } from '../job.js';
import { findRefusedProblems, isWholeCheck } from '../patch.js';
import { liveHead, type PullRequest } from '../pull-request.js';
import { isFromFork } from '../workflow.js';

/** The commit that would bless a report. */
export interface Plan {
  branch: string;
  /** The commit that was measured, which the branch must still be at. */
  head: string;
  /** `blob` is git's id of the file at `head`, if it is there. */
  files: (BlessedFile & { blob: string | undefined })[];
}

export const BLESS_LOCALLY = 'Run `lumen-bench bless` and commit the result.';
export const BRANCH_MOVED =
  'The branch has moved since it was measured. Read the comment on its newest commit, then add the label again.';

/** The API lists no more than this many files of a folder. */
const MOST_LISTED = 1000;

/**
 * Decides what to commit, or throws an `InputError` with the reason not to and its remedy. The project's code
 * could have forged the report, so the branch and its commit come from the event, and every path is checked.
 */
export async function planCommit(report: Report, pull: PullRequest, { api, workflow }: Job): Promise<Plan> {
  const [head, branch] = [pull.head, workflow.event('/pull_request/head/ref')];
  if (isFromFork(workflow) || !head || !branch)
    throw new InputError("This job may not write to a fork's branch. Apply the patch in the job summary.");
  requireBlessable(report);
  if (((await liveHead(api, pull)) ?? head) !== head) throw new InputError(BRANCH_MOVED);
  const measured = report.run.commit ?? '';
  if (measured !== head && !(COMMIT_ID.test(measured) && (await fetchParents(api, measured))[1] === head))
    throw new InputError('The report is of another commit. Give this step the report of the same run.');

  const files = blessedFiles(report);
  if (files.length === 0) throw new InputError(`The snapshots are too large for a report. ${BLESS_LOCALLY}`);
  const stray = files.find(({ name }) => !isPlainPath(name));
  if (stray) throw new InputError(`${quote(stray.name)} is not a path in the repository. ${BLESS_LOCALLY}`);

  const blobs = await listBlobs(api, files, head);
  const [baseline, ...snapshots] = files.map((file) => ({ ...file, blob: blobs.get(file.name) }));
  const changed = (await isBaselineChanged(api, baseline!, head)) ? [baseline!, ...snapshots] : snapshots;

  // The files fit the merge that was measured. On the branch they would conflict with what the base did to
  // them, whether it did so before that merge or has since.
  const [merged, base] = [report.base?.commit ?? '', workflow.event('/pull_request/base/ref')];
  const spans = [[head, measured], ...(base && COMMIT_ID.test(merged) ? [[merged, base]] : [])];
  for (const span of spans) {
    const [before, after] = await Promise.all(span.map((ref) => listBlobs(api, changed, ref)));
    const shared = changed.find(({ name }) => before!.get(name) !== after!.get(name));
    if (shared) {
      throw new InputError(
        `The base branch has changed ${quote(shared.name)} too. Update this branch from it, then add the label again.`,
      );
    }
  }
  return { branch, head, files: changed.filter(({ text, blob }) => text !== null || blob) };
}

function requireBlessable(report: Report): asserts report is GateReport {
  const codes = [...new Set(findRefusedProblems(report).map(({ code }) => `\`${code}\``))];
  if (codes.length > 0) {
    throw new InputError(
      `No bless settles ${codes.join(', ')}. Fix what the job summary lists, then add the label again.`,
    );
  }
  if (!isGateReport(report) || !isWholeCheck(report))
    throw new InputError(
      'The report is not of a whole `check`. Give this step one that is, or all its shards.',
    );
}

function isPlainPath(name: string): boolean {
  return name.split('/').every((part) => !/^(\.{0,2}|\.git)$|[\\\p{Cc}]/iu.test(part));
}

/** Throws unless the file is a baseline already, or is new and has a name that no program runs or obeys. */
async function isBaselineChanged(api: Api, { name, text }: BlessedFile, head: string): Promise<boolean> {
  const committed = await download(api, name, head);
  if (committed) return serialiseBaseline(parseBaseline(name, decodeSavedText(committed, name))) !== text;
  if (name.endsWith('.baseline.json')) return true;
  throw new InputError(
    `The label creates only a baseline whose name ends in .baseline.json, not ${quote(name)}. ${BLESS_LOCALLY}`,
  );
}

const listingSchema = z.array(z.object({ path: z.string(), sha: z.string() }));

/** Git's ids of the files in the folders of `files`, by path. A folder costs one request, whatever it holds. */
async function listBlobs(api: Api, files: readonly BlessedFile[], ref: string): Promise<Map<string, string>> {
  const blobs = new Map<string, string>();
  for (const folder of new Set(files.map(({ name }) => posix.dirname(name)))) {
    const address = contentsPath(api, folder === '.' ? '' : folder);
    const listed = (await api.get(address, listingSchema, { ref }).catch(unlessMissing)) ?? [];
    if (listed.length >= MOST_LISTED)
      throw new InputError(`${quote(folder)} has more files than the API lists. ${BLESS_LOCALLY}`);
    for (const { path, sha } of listed) blobs.set(path, sha);
  }
  return blobs;
}
