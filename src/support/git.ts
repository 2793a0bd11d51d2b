import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { errnoOf, InputError } from './errors.js';
import { relativePath } from './files.js';
import { LIMITS } from './limits.js';

function runGit(cwd: string, args: string[]): Promise<{ stdout: Buffer }> {
  return promisify(execFile)('git', args, { cwd, encoding: 'buffer', maxBuffer: LIMITS.baselineBytes });
}

/** Git's output, or undefined if git is missing, the folder is not a repository or the command fails. */
export async function gitBytes(folder: string, args: string[]): Promise<Buffer | undefined> {
  return (await runGit(folder, args).catch(() => undefined))?.stdout;
}

export async function git(folder: string, args: string[]): Promise<string | undefined> {
  return (await gitBytes(folder, args))?.toString('utf8').trimEnd();
}

export function resolveCommit(folder: string, ref: string): Promise<string | undefined> {
  return git(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

/**
 * Throws unless git can read a repository at `folder`. The error starts with `need`, such as "history reads
 * the git log". It then quotes git's message, which names the cause and, for "dubious ownership", the fix.
 */
export async function requireRepository(folder: string, need: string): Promise<void> {
  await runGit(folder, ['rev-parse', '--git-dir']).catch((error: Error & { stderr: Buffer }) => {
    const said =
      errnoOf(error) === 'ENOENT' ? 'git is not installed, or is not on PATH' : error.stderr.toString();
    const cause = said
      .trim()
      .replace(/^\w+: /, '')
      .replace(/\s*\n\s*/, '. ')
      .replace(/\s+/g, ' ');
    throw new InputError(`${need}, but git cannot use this folder: ${cause}`);
  });
}

/** Reads a commit's version of a file, given its path in the checkout. Undefined if the commit lacks it. */
export type ReadCommitted = (path: string) => Promise<Uint8Array | undefined>;

/** The files of one commit. Each is named by the absolute path that it would have in the checkout. */
export interface CommittedFiles {
  read: ReadCommitted;
  list(): Promise<string[]>;
  /** The files that differ between the commit and the checkout, or undefined if that is not known. */
  changed(): Promise<string[] | undefined>;
}

/** Reads a commit's files from the local repository. */
export function filesInGit(folder: string, commit: string): CommittedFiles {
  const paths = async (args: string[], from = folder) =>
    (await git(folder, args))?.split('\0').flatMap((name) => (name ? resolve(from, name) : []));
  return {
    async read(file) {
      const path = `./${relativePath(folder, file)}`;
      const bytes = await gitBytes(folder, ['cat-file', 'blob', `${commit}:${path}`]);
      if (bytes || (await git(folder, ['ls-tree', commit, '--', path])) === '') return bytes;
      throw new InputError(`git cannot read ${path} at ${commit}.`);
    },
    async list() {
      const listed = await paths(['ls-tree', '-r', '-z', '--name-only', commit, '--', ':/']);
      if (listed) return listed;
      throw new InputError(`git cannot list the files of ${commit}.`);
    },
    async changed() {
      const top = resolve(folder, (await git(folder, ['rev-parse', '--show-cdup'])) ?? '');
      const [edited, untracked] = await Promise.all([
        paths(
          ['--no-optional-locks', 'diff', '-z', '--name-only', '--no-renames', '--no-relative', commit, '--'],
          top,
        ),
        paths(['ls-files', '-z', '--others', '--exclude-standard', '--', ':/']),
      ]);
      return edited && untracked && [...edited, ...untracked];
    },
  };
}
