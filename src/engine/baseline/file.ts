import { dirname, join } from 'node:path';
import type { Project } from '../../config/project.js';
import { conflictMarkerLine } from '../../config/source.js';
import type { Run } from '../../model/entry.js';
import { InputError } from '../../support/errors.js';
import { realPathOf, relativePath } from '../../support/files.js';
import { filesInGit, git } from '../../support/git.js';
import { LIMITS } from '../../support/limits.js';
import { decodeSavedText, readSavedText } from '../../support/saved-text.js';
import { removeAbandonedDrafts, writeAtomically } from '../../support/write.js';
import { openSnapshotFolder, type SnapshotFolder } from '../snapshots/folder.js';
import { snapshotName } from '../snapshots/names.js';
import { DamagedBaseline, parseBaseline } from './parse.js';
import { serialiseBaseline } from './serialise.js';

/** Conflict markers can have been committed, so this many versions are tried. */
const MOST_VERSIONS = 20;

/** The path as the user would type it. */
export function baselineName(project: Project): string {
  return relativePath(project.context.cwd, project.files.baseline);
}

/** Undefined if there is no baseline yet. */
export function readBaseline(project: Project): Run | undefined {
  const name = baselineName(project);
  const text = readSavedText(project.files.baseline, name, LIMITS.baselineBytes);
  return text === undefined ? undefined : parseBaseline(name, text);
}

/**
 * Reads what a bless replaces. Where a merge conflict or other damage has made that unreadable, it is what was
 * last committed, so that the bless still shows all that it accepts.
 */
export async function readReplaceable(
  project: Project,
  isPartial: boolean,
): Promise<{ baseline: Run | undefined; snapshots: SnapshotFolder | undefined }> {
  const found = readOrDamage(() => readBaseline(project));
  const isDamaged = found instanceof DamagedBaseline;
  if (isDamaged && isPartial) {
    const remedy = '--only keeps the other entries, and cannot read them. Bless without it.';
    throw new InputError(`${found.reason}\n${remedy}`, found.details);
  }
  const { baseline, commit = 'HEAD' } = isDamaged ? await readLastCommitted(project) : { baseline: found };
  if (isPartial && baseline && baseline.tokenizer !== project.config.tokenizer)
    throw new InputError(
      'The tokenizer changed, so --only would mix two encodings in one baseline. Bless without it.',
    );
  const folder = openSnapshotFolder(project);
  if (!folder || !baseline) return { baseline, snapshots: folder };

  const files = filesInGit(project.folder, commit);
  const changed = new Set(isDamaged ? await files.changed() : []);
  const names = [...baseline.rows.values()]
    .map(snapshotName)
    .filter((name) => changed.has(join(folder.path, name)) || conflictMarkerLine(folder.read(name) ?? ''));
  return { baseline, snapshots: await folder.withCommitted(names, files.read) };
}

/** Leaves a file that already says the same alone, which keeps any formatting that the user gave it. */
export function writeBaseline(project: Project, baseline: Run): void {
  const { baseline: path, snapshots } = project.files;
  for (const folder of [dirname(realPathOf(path)), snapshots]) removeAbandonedDrafts(folder);
  const text = serialiseBaseline(baseline);
  const found = readOrDamage(() => readBaseline(project));
  if (!found || found instanceof DamagedBaseline || serialiseBaseline(found) !== text)
    writeAtomically(path, text);
}

async function readLastCommitted(project: Project): Promise<{ baseline?: Run; commit?: string }> {
  const { folder, files } = project;
  const path = `:(literal)${relativePath(folder, files.baseline)}`;
  const log = await git(folder, ['rev-list', '--first-parent', `-${MOST_VERSIONS}`, 'HEAD', '--', path]);
  // HEAD comes first, since its snapshots can be newer than the baseline's last change.
  for (const commit of log ? ['HEAD', ...log.split('\n').slice(1)] : []) {
    const bytes = await filesInGit(folder, commit).read(files.baseline);
    if (!bytes) break;
    const name = `${baselineName(project)} at ${commit.slice(0, 7)}`;
    const baseline = readOrDamage(() => parseBaseline(name, decodeSavedText(bytes, name)));
    if (!(baseline instanceof DamagedBaseline)) return { baseline, commit };
  }
  return {};
}

function readOrDamage(read: () => Run | undefined): Run | DamagedBaseline | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof DamagedBaseline) return error;
    throw error;
  }
}
