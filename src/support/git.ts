import { execFile } from 'node:child_process';
import { LIMITS } from './limits.js';

/** Git's output, or undefined where git is missing, the folder is no repository or the command fails. */
export function gitBytes(folder: string, args: string[]): Promise<Buffer | undefined> {
  const options = { cwd: folder, encoding: 'buffer', maxBuffer: LIMITS.baselineBytes } as const;
  return new Promise((resolve) => {
    execFile('git', args, options, (error, stdout) => resolve(error ? undefined : stdout));
  });
}

export async function git(folder: string, args: string[]): Promise<string | undefined> {
  return (await gitBytes(folder, args))?.toString('utf8').trimEnd();
}

export function resolveCommit(folder: string, ref: string): Promise<string | undefined> {
  return git(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}
