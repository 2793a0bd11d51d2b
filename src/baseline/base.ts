import type { Project } from '../config/project.js';
import { InputError } from '../support/errors.js';
import { decodeSavedText, relativePath } from '../support/files.js';
import { git, gitBytes, resolveCommit } from '../support/git.js';
import type { Baseline } from './baseline.js';
import { baselineName, baselinePath } from './file.js';
import { parseBaseline } from './parse.js';

/** The baseline of the branch that a change is going into. */
export type Base = { ref: string; commit: string | null } & (
  { state: 'found'; baseline: Baseline } | { state: 'absent' } | { state: 'unreadable'; reason: string }
);

export type FindBase = (project: Project) => Promise<Base>;

/** The base from the bytes of its baseline file; undefined bytes mean that it has none. */
export function baseFrom(
  project: Project,
  at: Pick<Base, 'ref' | 'commit'>,
  bytes: Uint8Array | undefined,
): Base {
  if (!bytes) return { ...at, state: 'absent' };
  const name = `${baselineName(project)} on ${at.ref}`;
  try {
    return { ...at, state: 'found', baseline: parseBaseline(name, decodeSavedText(bytes, name)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...at, state: 'unreadable', reason: error.message };
  }
}

/** The base at a commit that the local repository holds. */
export async function baseAtCommit(project: Project, ref: string, commit: string): Promise<Base> {
  const path = `./${relativePath(project.folder, baselinePath(project))}`;
  const bytes = await gitBytes(project.folder, ['cat-file', 'blob', `${commit}:${path}`]);
  const isAbsent = !bytes && (await git(project.folder, ['ls-tree', commit, '--', path])) === '';
  if (bytes || isAbsent) return baseFrom(project, { ref, commit }, bytes);
  return { ref, commit, state: 'unreadable', reason: `git cannot read ${path} at ${commit}.` };
}

/** Reads the baseline where this branch left `ref`, so that what `ref` has done since is not laid at its door. */
export function baseFromGit(ref: string): FindBase {
  return async (project) => {
    const tip = await resolveCommit(project.folder, ref);
    if (!tip) {
      throw new InputError(
        `--base ${ref}: git knows no such commit here. Check the name, or fetch it first.`,
      );
    }
    return baseAtCommit(project, ref, (await git(project.folder, ['merge-base', 'HEAD', tip])) || tip);
  };
}
