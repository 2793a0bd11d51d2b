import { basename, dirname, join } from 'node:path';
import type { Project } from '../../config/project.js';
import { baselineName } from '../../engine/baseline/file.js';
import { runWarning, type Warning } from '../../report/common.js';
import type { History } from '../../report/history.js';
import { InputError } from '../../support/errors.js';
import { isWithin, realPathOf, relativePath } from '../../support/files.js';
import { git, requireRepository, resolveCommit } from '../../support/git.js';
import { idMatcher } from '../../support/id-matcher.js';
import { suggestion } from '../../support/text.js';
import { listRevisions, mergedSubjects, readVersion, type Revision } from './log.js';
import { type CommitFacts, historyFrom } from './totals.js';
import { type Track, Tracker } from './track.js';

const PAGE_COMMITS = 50;
/** This many versions are read from git at once, which bounds the memory in use. */
const BATCH = 8;

export interface HistoryOptions {
  only?: readonly string[];
  limit: number;
}

export async function readHistory(
  project: Project,
  { only, limit }: HistoryOptions,
): Promise<{ history: History; warnings: Warning[] }> {
  const name = baselineName(project);
  const { root, file } = await placeInRepository(project);
  const found = (await resolveCommit(root, 'HEAD')) ? await listRevisions(root, file, limit + 1) : [];
  if (found.length === 0)
    throw new InputError(`No commit holds ${name} yet. Run \`lumen-bench bless\` and commit it.`);

  const { facts, tracks, warnings } = await trackRows(project, root, found.slice(0, limit).reverse());
  if (await git(root, ['--no-optional-locks', '--literal-pathspecs', 'status', '--porcelain', '--', file]))
    warnings.push(runWarning('uncommitted-baseline', `${name} has changes that no commit holds yet.`));
  const shallow = (await git(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
  const extent = { shallow, truncated: found.length > limit };
  return { history: historyFrom(facts, selected(tracks, only), extent), warnings };
}

/** The history for the HTML report of `check` or `bless`. Returns undefined if git has none. */
export async function historyForPage(
  project: Project,
  only?: readonly string[],
): Promise<History | undefined> {
  try {
    return (await readHistory(project, { only, limit: PAGE_COMMITS })).history;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

async function placeInRepository(project: Project): Promise<{ root: string; file: string }> {
  const top = await git(project.folder, ['rev-parse', '--show-toplevel']);
  if (!top) await requireRepository(project.folder, `History is the git log of ${baselineName(project)}`);
  const named = project.files.baseline;
  // Symbolic links in the folder's path are resolved separately, because the file may have been deleted.
  const path = realPathOf(join(realPathOf(dirname(named)), basename(named)));
  const root = top && realPathOf(top);
  if (root && isWithin(root, path)) return { root, file: relativePath(root, path) };
  throw new InputError(
    `${baselineName(project)} is not in a git repository. Its history is its git log: commit it first.`,
  );
}

async function trackRows(project: Project, root: string, revisions: readonly Revision[]) {
  const tracker = new Tracker();
  const facts: CommitFacts[] = [];
  const warnings: Warning[] = [];
  const load = async (revision: Revision) => ({
    ...revision,
    version: await readVersion(root, revision),
    merged: await mergedSubjects(root, revision),
  });
  while (facts.length < revisions.length) {
    project.context.progress.status(`Reading commit ${facts.length + 1}/${revisions.length}`);
    const batch = await Promise.all(revisions.slice(facts.length, facts.length + BATCH).map(load));
    for (const { commit, date, subject, file, version, merged } of batch) {
      if (version.state === 'found') tracker.add(facts.length, version.baseline);
      if (version.state === 'unreadable')
        warnings.push(runWarning('unreadable-version', `Skipped ${commit.slice(0, 7)}: ${version.reason}`));
      const tokenizer = version.state === 'found' ? version.baseline.tokenizer : null;
      facts.push({ commit, date, subject, merged, file, state: version.state, tokenizer });
    }
  }
  return { facts, tracks: tracker.tracks, warnings };
}

/** A glob matches a row by any id that the row has had. */
function selected(tracks: Track[], only: readonly string[] | undefined): Track[] {
  const matches = idMatcher(only);
  const chosen = tracks.filter(({ ids }) => [...ids].some(matches));
  if (chosen.length > 0 || !only?.length) return chosen;
  const ids = [...new Set(tracks.map(({ entry }) => entry.id))];
  throw new InputError(
    `--only ${only.join(', ')} matches no row of the history. ${suggestion(only[0]!, ids)}`,
  );
}
