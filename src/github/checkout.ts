import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../support/errors.js';
import { isWithin } from '../support/files.js';
import { git, resolveCommit } from '../support/git.js';

/** What the job has checked out. */
export interface Checkout {
  /** The repository's top folder. Paths in annotations, patches and API requests are relative to it. */
  root: string;
  /** The input `working-directory`. */
  folder: string;
  /** Undefined if there is no .git, or git refuses the folder. */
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
  const root = findRoot(folder, resolve(workspace));
  // A shallow clone has no HEAD^1, but the commit itself still lists its parents.
  const [commit, object = ''] = await Promise.all([
    resolveCommit(root, 'HEAD'),
    git(root, ['cat-file', 'commit', 'HEAD']),
  ]);
  const parents = object.split('\n\n')[0]!.match(/(?<=^parent )\w+$/gm) ?? [];
  return { root, folder, commit, parents };
}

/**
 * Finds the repository's top folder: the workspace, or the subfolder that holds `.git`. It does not ask git,
 * which refuses a folder that another user owns.
 */
function findRoot(folder: string, workspace: string): string {
  if (existsSync(join(workspace, '.git'))) return workspace;
  for (let root = folder; root !== workspace && isWithin(workspace, root); root = dirname(root))
    if (existsSync(join(root, '.git'))) return root;
  return workspace;
}
