import { parseBaseline, UnusableBaseline } from '../../engine/baseline/parse.js';
import type { Run } from '../../model/entry.js';
import { InputError } from '../../support/errors.js';
import { git, gitBytes } from '../../support/git.js';
import { decodeSavedText } from '../../support/saved-text.js';

/** A commit that touched the baseline. */
export interface Revision {
  commit: string;
  parents: string[];
  date: string;
  subject: string;
  /** The baseline's path at this commit, relative to the repository's root. */
  file: string;
  /** Undefined if the commit deleted the file. */
  blob: string | undefined;
  addsFile: boolean;
}

/** These options override the user's settings that would change what `git log` prints. */
export const LOG = [
  ...['--literal-pathspecs', '-c', 'log.follow=false', '-c', 'log.diffMerges=separate', 'log'],
  ...['--no-show-signature', '--no-color', '--encoding=UTF-8', '-z'],
];
const REVISION = /([0-9a-f]+)\0([^\0]*)\0([^\0]*)\0([^\0]*)\0\n:\d+ \d+ \w+ (\w+) (\w)\0[^\0]*\0/g;
const DELETED_OR_RENAMED = /:\d+ \d+ (\w+) \w+ (?:D\0([^\0]*)|R\d*\0([^\0]*)\0([^\0]*))\0/g;

/**
 * Lists up to `count` revisions, newest first, across renames of the file. Only first parents are walked, so
 * the history is linear and a merge counts once. `--follow` is not used, because it can mistake another
 * project's baseline for an earlier copy of this one.
 */
export async function listRevisions(root: string, file: string, count: number): Promise<Revision[]> {
  const revisions: Revision[] = [];
  for (let from: { tip: string; file: string } | undefined = { tip: 'HEAD', file }; from;) {
    const underOneName = await readLog(root, from.tip, from.file, count - revisions.length);
    from = undefined;
    for (const revision of underOneName) {
      if (revisions.push(revision) === count) break;
      const former = await formerName(root, revision);
      if (former === undefined) continue;
      from = { tip: revision.parents[0]!, file: former };
      break;
    }
  }
  return revisions;
}

async function readLog(root: string, tip: string, file: string, count: number): Promise<Revision[]> {
  const output = await git(root, [
    ...LOG,
    ...['--first-parent', '-m', '--root', '--raw', '--no-renames', '--no-abbrev'],
    ...['--format=%H%x00%P%x00%cI%x00%s', `--max-count=${count}`, tip, '--', file],
  ]);
  if (output === undefined)
    throw new InputError(`git cannot read the log of ${file}. Run \`git log\` on it to see why.`);
  return [...output.matchAll(REVISION)].map(([, commit, parents, date, subject, blob, status]) => ({
    commit: commit!,
    parents: parents ? parents.split(' ') : [],
    date: date!,
    subject: subject!,
    file,
    blob: status === 'D' ? undefined : blob,
    addsFile: status === 'A',
  }));
}

async function formerName(root: string, revision: Revision): Promise<string | undefined> {
  const [parent] = revision.parents;
  if (!revision.addsFile || !parent) return undefined;
  const diff = await git(root, ['diff-tree', '-r', '-z', '-M', '--diff-filter=DR', parent, revision.commit]);
  const deletedOrRenamed = [...(diff ?? '').matchAll(DELETED_OR_RENAMED)];
  const renamed = deletedOrRenamed.find(([, , , , to]) => to === revision.file);
  if (renamed) return renamed[3];

  // Git misses a rename if most figures changed in the same commit. So a baseline that the commit deleted
  // counts as the former file if it has more than half of the added file's rows.
  const ids = async (blob: string | undefined) => {
    const version = await readVersion(root, { ...revision, blob });
    return version.state === 'found' ? [...version.baseline.rows.keys()] : [];
  };
  const present = new Set(await ids(revision.blob));
  for (const [, blob, deleted] of deletedOrRenamed) {
    if (!deleted?.endsWith('.json')) continue;
    if ((await ids(blob)).filter((id) => present.has(id)).length * 2 > present.size) return deleted;
  }
  return undefined;
}

/** The subjects of the commits that a merge brought in, oldest first. The merge's own subject says little. */
export async function mergedSubjects(root: string, { commit, parents, file }: Revision): Promise<string[]> {
  if (parents.length < 2) return [];
  const range = `${parents[0]}..${commit}`;
  const output = await git(root, [...LOG, '--no-merges', '--reverse', '--format=%s', range, '--', file]);
  return output?.split('\0').filter(Boolean) ?? [];
}

/** The baseline as one commit left it. */
type Version =
  { state: 'found'; baseline: Run } | { state: 'absent' } | { state: 'unreadable'; reason: string };

export async function readVersion(
  root: string,
  { file, blob }: { file: string; blob: string | undefined },
): Promise<Version> {
  if (blob === undefined) return { state: 'absent' };
  const bytes = await gitBytes(root, ['cat-file', 'blob', blob]);
  if (!bytes) return { state: 'unreadable', reason: `git cannot read ${file}.` };
  try {
    return { state: 'found', baseline: parseBaseline(file, decodeSavedText(bytes, file)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Only the cause is kept. The full message also says how to mend the file, which makes no sense for an
    // old commit.
    return { state: 'unreadable', reason: error instanceof UnusableBaseline ? error.reason : error.message };
  }
}
