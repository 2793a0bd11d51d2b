import { existsSync, readdirSync, readlinkSync, rmSync, statSync, writeFile, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { registerCleanup } from '../cleanup.js';
import type { Progress } from '../context.js';
import { stateFolder } from '../files.js';
import { hashJson } from '../hash.js';
import { isAlive, startWatchdog } from './kill.js';

/** A lock file from another PID namespace is stale after this long without a heartbeat. */
const STALE_MILLISECONDS = 10_000;
/**
 * If the owner's PID is still alive, its lock goes stale after this long without a heartbeat. The wait is
 * long because the owner may be busy, and finite because the PID may have been reused.
 */
const BUSY_MILLISECONDS = 120_000;

const heldByThisProcess = new Set<string>();

/**
 * Waits until no other run is using the project, and returns a function that releases the lock. Each run
 * creates its own lock file, and holds the lock if all other lock files are stale. A single shared file would
 * be unsafe: two runs could both find it stale, and one could delete the file that the other just made.
 */
export async function lockProject(projectFolder: string, progress: Progress): Promise<() => void> {
  const namespace = pidNamespace();
  const name = `${process.pid}-${namespace}-${Math.random().toString(36).slice(2)}`;
  let file: string;
  for (let attempt = 0; ; attempt++) {
    const folder = stateFolder(projectFolder, 'locks');
    file = join(folder, name);
    writeFileSync(file, '');
    // Take the time from the file system, because runs on different machines can have different clocks.
    const now = statSync(file).mtimeMs;
    const holder = readdirSync(folder).find((other) => {
      if (other === name) return false;
      if (isHeld(folder, other, namespace, now)) return true;
      rmSync(join(folder, other), { force: true });
      return false;
    });
    if (holder === undefined) break;
    rmSync(file);
    if (attempt === 2) {
      const place = holder.includes(namespace) ? '' : ' in another container or on another machine';
      progress.note(`Waiting for another run in this project (process ${Number.parseInt(holder)}${place}).`);
    }
    await sleep(50 + Math.random() * 150);
  }
  heldByThisProcess.add(name);
  const stopHeartbeat = startHeartbeat(file);
  return registerCleanup(() => {
    stopHeartbeat();
    heldByThisProcess.delete(name);
    rmSync(file, { force: true });
  });
}

/**
 * Touches the lock file every second, from both a watchdog shell and a timer. The shell keeps going while
 * this process is suspended or busy. The timer is for Windows, which has no watchdog.
 */
function startHeartbeat(file: string): () => void {
  const timer = setInterval(() => writeFile(file, '.', { flag: 'r+' }, () => undefined), 1000).unref();
  const stopShell = startWatchdog('rm -f "$0"', [file], 'while sleep 1; do touch -c "$0"; done');
  return () => {
    clearInterval(timer);
    stopShell();
  };
}

/** Identifies this machine and PID namespace. Two runs can check each other's PIDs only if this matches. */
function pidNamespace(): string {
  const link = '/proc/self/ns/pid';
  return hashJson([hostname(), existsSync(link) && readlinkSync(link)]);
}

function isHeld(folder: string, name: string, ownNamespace: string, now: number): boolean {
  const [pid, namespace] = name.split('-');
  const age = now - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (namespace !== ownNamespace) return age < STALE_MILLISECONDS;
  if (Number(pid) === process.pid) return heldByThisProcess.has(name);
  return isAlive(Number(pid)) && age < BUSY_MILLISECONDS;
}
