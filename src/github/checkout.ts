import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../support/errors.js';
import { isWithin } from '../support/files.js';
import { git, resolveCommit } from '../support/git.js';

/** What the job has checked out. */
export interface Checkout {
  /** The repository's top folder, which annotations, patches and the API take paths from. */
  root: string;
  /** The input `working-directory`. */
  folder: string;
  commit: string | undefined;
  parents: string[];
}

export async function inspectCheckout(workspace: string, workingDirectory: string): Promise<Checkout> {
  const folder = resolve(workspace, workingDirectory);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(
      `The working-directory ${workingDirectory} is not a folder. Check the path, and that actions/checkout runs first.`,
    );
  }
  const root = await rootOf(folder, workspace);
  // A shallow clone has no HEAD^1, but the commit itself still lists its parents.
  const [commit, object = ''] = await Promise.all([
    resolveCommit(root, 'HEAD'),
    git(root, ['cat-file', 'commit', 'HEAD']),
  ]);
  const parents = object.split('\n\n')[0]!.match(/(?<=^parent )\w+$/gm) ?? [];
  return { root, folder, commit, parents };
}

/** The workspace, unless the repository was checked out into a folder of it. */
async function rootOf(folder: string, workspace: string): Promise<string> {
  if (existsSync(join(workspace, '.git'))) return workspace;
  const up = await git(folder, ['rev-parse', '--show-cdup']);
  return up !== undefined && isWithin(workspace, resolve(folder, up)) ? resolve(folder, up) : workspace;
}
