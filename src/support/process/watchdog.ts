import { spawn } from 'node:child_process';

/**
 * Runs a shell script if this process dies with no chance to clean up, as under SIGKILL. A shell waits for our end
 * of a pipe to close. Returns a function that cancels the script. On Windows the script never runs.
 */
export function runIfKilled(script: string, args: readonly string[]): () => void {
  if (process.platform === 'win32') return () => undefined;
  const watchdog = spawn('/bin/sh', ['-c', `read _; ${script}`, ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    env: {},
  });
  watchdog.on('error', () => undefined).unref();
  return () => {
    watchdog.kill('SIGKILL');
    watchdog.stdin.destroy();
  };
}
