import { execFile } from 'node:child_process';
import { InputError } from './errors.js';
import { LIMITS } from './limits.js';

interface GitResult {
  /** Undefined if git is missing, the folder is no repository or the command failed. */
  stdout: Buffer | undefined;
  failure: string;
}

function runGit(folder: string, args: string[]): Promise<GitResult> {
  const options = { cwd: folder, encoding: 'buffer', maxBuffer: LIMITS.baselineBytes } as const;
  return new Promise((resolve) => {
    execFile('git', args, options, (error, stdout, stderr) => {
      const failure =
        error?.code === 'ENOENT' ? 'git is not installed, or is not on PATH' : stderr.toString();
      resolve({ stdout: error ? undefined : stdout, failure });
    });
  });
}

/** Git's output, or undefined if the command fails for any reason. */
export async function gitBytes(folder: string, args: string[]): Promise<Buffer | undefined> {
  return (await runGit(folder, args)).stdout;
}

export async function git(folder: string, args: string[]): Promise<string | undefined> {
  return (await gitBytes(folder, args))?.toString('utf8').trimEnd();
}

export function resolveCommit(folder: string, ref: string): Promise<string | undefined> {
  return git(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

/**
 * Fails unless git can read a repository at `folder`. The error quotes git, whose own message names the cause and,
 * for "dubious ownership", the remedy. `need` starts the sentence, as in "history reads the git log".
 */
export async function requireRepository(folder: string, need: string): Promise<void> {
  const { stdout, failure } = await runGit(folder, ['rev-parse', '--git-dir']);
  if (stdout) return;
  const cause = failure
    .trim()
    .replace(/^\w+: /, '')
    .replace(/\s*\n\s*/, '. ')
    .replace(/\s+/g, ' ');
  throw new InputError(`${need}, but git cannot use this folder: ${cause}`);
}
