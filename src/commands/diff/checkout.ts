import * as fs from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { isWithin, nativeToPosix } from '../../support/files.js';
import { git, resolveCommit } from '../../support/git.js';
import { runToEnd } from '../../support/process/run.js';

/**
 * Writes a commit, or else the working tree without what git ignores, and returns the files' names. The folder
 * becomes a repository of its own, so a build that runs git never reaches the user's.
 */
export async function checkOut(
  root: string,
  commit: string | undefined,
  folder: string,
  context: Context,
  leftOut: readonly string[],
): Promise<string[]> {
  const run = async (cwd: string, args: string[], env = {}) => {
    const settings = [`hooksPath=${folder}/.git/none`, 'sparseCheckout=', 'splitIndex=', 'fsmonitor='];
    const command = ['git', ...settings.flatMap((setting) => ['-c', `core.${setting}`]), ...args];
    const launch = { command, cwd, env: { ...context.env, ...env }, secrets: context.secrets };
    const { failure, tail } = await runToEnd(launch);
    if (failure) throw new InputError(`git ${args[0]} ${failure} in ${cwd}.`, { detail: tail });
  };
  await run(root, ['clone', '--quiet', '--shared', '--no-checkout', '--template=', '.', folder]);
  // Git ignores --shared for a shallow repository, and then copies only what the branches hold.
  const objects = resolve(root, (await git(root, ['rev-parse', '--git-path', 'objects']))!);
  fs.writeFileSync(join(folder, '.git/objects/info/alternates'), `${objects}\n`);
  const head = commit ?? (await resolveCommit(root, 'HEAD'));
  const index = { GIT_INDEX_FILE: join(folder, '.git/index') };
  if (head) await run(folder, ['update-ref', '--no-deref', 'HEAD', head]);
  // The user's repository writes the files, since only it has their filters, such as that of Git LFS.
  if (head) await run(root, ['read-tree', head], index);
  if (commit) await run(root, ['checkout-index', '--all', `--prefix=${nativeToPosix(folder)}/`], index);

  const listing = commit
    ? ['ls-tree', '-r', '-z', '--name-only', commit]
    : ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const listed = await git(root, listing);
  if (listed === undefined) throw new InputError(`git cannot list the files of ${root}.`);
  const names: string[] = [];
  for (const name of new Set(listed.split('\0').filter(Boolean))) {
    const [from, to] = [join(root, name), join(folder, name)];
    if (!commit && leftOut.some((each) => isWithin(each, from))) continue;
    const stats = fs.lstatSync(commit ? to : from, { throwIfNoEntry: false });
    if (stats?.isDirectory() && fs.existsSync(join(from, '.git'))) {
      const pinned = commit && (await git(root, ['rev-parse', `${commit}:${name}`]));
      for (const inner of await checkOut(from, pinned, to, context, leftOut)) names.push(join(name, inner));
    } else if (stats && !stats.isDirectory()) {
      if (!commit) fs.cpSync(from, to, { verbatimSymlinks: true });
      names.push(join(name));
    }
  }
  return names;
}

export const isVenv = (folder: string) => fs.existsSync(join(folder, 'pyvenv.cfg'));
export const isInstalled = (folder: string) => basename(folder) === 'node_modules' || isVenv(folder);

/** The working tree's folders of installed packages, whether or not git ignores them. */
export async function listInstalled(root: string): Promise<string[]> {
  const list = (...flags: string[]) => git(root, ['ls-files', '-z', '--others', '--directory', ...flags]);
  const names = [await list(), await list('--ignored', '--exclude-standard')].join('').split('\0');
  return [...new Set(names)].flatMap((name) => (name ? resolve(root, name) : [])).filter(isInstalled);
}
