import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { errnoOf, ifPossible } from '../errors.js';

export function signalGroup(pid: number, signal: NodeJS.Signals): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
    signalProcess(pid, signal);
  } else signalProcess(-pid, signal);
}

/** Kills descendants that left the process group, as daemons do. They are found by their inherited TMPDIR. */
export function killDetached(privateFolder: string): void {
  for (const pid of processesWith(`TMPDIR=${privateFolder}`)) signalProcess(pid, 'SIGKILL');
}

/** It is no fault if the process has already gone. */
function signalProcess(pid: number, signal: NodeJS.Signals): void {
  ifPossible(() => process.kill(pid, signal));
}

function processesWith(assignment: string): number[] {
  if (process.platform === 'darwin') {
    const listing = spawnSync('ps', ['-xEww', '-o', 'pid=,command='], {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    const lines = (listing.stdout ?? '').split('\n');
    return lines
      .filter((line) => `${line} `.includes(` ${assignment} `))
      .map((line) => Number.parseInt(line));
  }
  if (process.platform !== 'linux') return [];
  const holdsIt = (pid: string) =>
    ifPossible(() => readFileSync(`/proc/${pid}/environ`))?.includes(`${assignment}\0`);
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && holdsIt(name))
    .map(Number);
}

const KILL_SCRIPT = `kill -s KILL -- "-$0"
  [ -n "$1" ] && for file in $(grep -lsF "TMPDIR=$1" /proc/[0-9]*/environ); do file=\${file#/proc/}; kill -s KILL "\${file%/*}"; done`;

/**
 * Arranges for the process group `pid` to be killed if lumen-bench dies, and returns a function that cancels
 * this. On Linux, descendants that left the group are killed too. On Windows it does nothing, because Node
 * puts children in a job object, which kills them when Node exits.
 */
export function killGroupWithUs(pid: number, privateFolder = ''): () => void {
  return startWatchdog(KILL_SCRIPT, [String(pid), privateFolder]);
}

/**
 * Starts a shell that runs `script` if lumen-bench dies without cleaning up, as under SIGKILL. The shell
 * detects the death when its stdin closes, and until then runs the optional script `meanwhile`. Returns a
 * function that stops the shell. Does nothing on Windows.
 */
export function startWatchdog(script: string, args: readonly string[], meanwhile?: string): () => void {
  if (process.platform === 'win32') return () => undefined;
  const wait = meanwhile ? `(${meanwhile}) & read _; kill $!` : 'read _';
  const watchdog = spawn('/bin/sh', ['-c', `${wait}; ${script}`, ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    env: {},
  });
  watchdog.on('error', () => undefined).unref();
  return () => {
    if (watchdog.pid !== undefined && (watchdog.exitCode ?? watchdog.signalCode) === null)
      signalGroup(watchdog.pid, 'SIGKILL');
    watchdog.stdin.destroy();
  };
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === 'EPERM';
  }
}
