import { basename, join, resolve } from 'node:path';
import { CONFIG_NAMES, type Project } from '../../config/project.js';
import { DEFAULT_BASELINE } from '../../config/schema.js';
import { parseSource } from '../../config/source.js';
import { InputError, messageOf } from '../../support/errors.js';
import { backslashesToSlashes, relativePath } from '../../support/files.js';
import { git, gitBytes, resolveCommit } from '../../support/git.js';
import { atPointer } from '../../support/json.js';
import { decodeSavedText } from '../../support/saved-text.js';
import type { Baseline } from './baseline.js';
import { baselineName, baselinePath } from './file.js';
import { parseBaseline } from './parse.js';

/** The baseline of the branch that a change is going into. */
export type Base = { ref: string; commit: string | null } & (
  { state: 'found'; baseline: Baseline } | { state: 'absent' } | { state: 'unreadable'; reason: string }
);

export type FindBase = (project: Project) => Promise<Base>;

/** A file as one commit holds it, by its path on disk; undefined where the commit has no such file. */
export type ReadCommitted = (path: string) => Promise<Uint8Array | undefined>;

/** Reads from a commit that the local repository holds. */
export function readFromGit(folder: string, commit: string): ReadCommitted {
  return async (file) => {
    const path = `./${relativePath(folder, file)}`;
    const bytes = await gitBytes(folder, ['cat-file', 'blob', `${commit}:${path}`]);
    if (bytes || (await git(folder, ['ls-tree', commit, '--', path])) === '') return bytes;
    throw new InputError(`git cannot read ${path} at ${commit}.`);
  };
}

/** The base at one commit. Whatever keeps `read` from answering makes it unreadable, and never absent. */
export async function baseAt(
  project: Project,
  at: Pick<Base, 'ref' | 'commit'>,
  read: ReadCommitted,
): Promise<Base> {
  const name = `${baselineName(project)} on ${at.ref}`;
  try {
    const bytes = (await read(baselinePath(project))) ?? (await movedBaseline(project, read));
    if (!bytes) return { ...at, state: 'absent' };
    return { ...at, state: 'found', baseline: parseBaseline(name, decodeSavedText(bytes, name)) };
  } catch (error) {
    return { ...at, state: 'unreadable', reason: messageOf(error) };
  }
}

/** A change that moves the baseline is still compared with the one that the base's own config names. */
async function movedBaseline(project: Project, read: ReadCommitted): Promise<Uint8Array | undefined> {
  const own = basename(project.source.name);
  for (const name of CONFIG_NAMES.some((name) => name === own) ? CONFIG_NAMES : [own]) {
    const config = await read(join(project.folder, name));
    if (!config) continue;
    const named = atPointer(parseSource(name, decodeSavedText(config, name)).value, '/baseline');
    const path = resolve(
      project.folder,
      typeof named === 'string' ? backslashesToSlashes(named) : DEFAULT_BASELINE,
    );
    return path === baselinePath(project) ? undefined : read(path);
  }
  return undefined;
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
    const commit = (await git(project.folder, ['merge-base', 'HEAD', tip])) || tip;
    return baseAt(project, { ref, commit }, readFromGit(project.folder, commit));
  };
}
