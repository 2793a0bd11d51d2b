import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { registerCleanup } from '../cleanup.js';
import type { Progress } from '../context.js';
import { errnoOf } from '../errors.js';
import { stateFolder } from '../files.js';

const HEARTBEAT_MILLISECONDS = 5_000;
/** A ticket this old is abandoned, even if some process has come to bear its id. */
const ABANDONED_MILLISECONDS = 120_000;

/**
 * Waits until no other run works in the project, and returns the way to end the turn. Each run puts down a
 * ticket of its own and goes ahead if it sees no other, so a killed run's ticket can be cleared at once and
 * without a race, which a lock file with a time-out cannot offer.
 */
export async function lockProject(projectFolder: string, progress: Progress): Promise<() => void> {
  const folder = stateFolder(projectFolder, 'turns');
  const name = `${process.pid}-${Math.random().toString(36).slice(2)}`;
  const ticket = join(folder, name);
  for (let attempt = 0; ; attempt++) {
    writeFileSync(ticket, '');
    const other = readdirSync(folder).find((entry) => entry !== name && isHeld(folder, entry));
    if (other === undefined) break;
    rmSync(ticket, { force: true });
    if (attempt === 2)
      progress.note(`Waiting for another run in this project (process ${Number.parseInt(other)}).`);
    await sleep(50 + Math.random() * 150);
  }
  const heartbeat = setInterval(() => touch(ticket), HEARTBEAT_MILLISECONDS).unref();
  return registerCleanup(() => {
    clearInterval(heartbeat);
    rmSync(ticket, { force: true });
  });
}

function touch(ticket: string): void {
  try {
    utimesSync(ticket, new Date(), new Date());
  } catch {
    // Something cleaned the project in mid-run. The run itself can go on.
  }
}

function isHeld(folder: string, name: string): boolean {
  const pid = Number.parseInt(name);
  const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (pid !== process.pid && isAlive(pid) && Date.now() - touched < ABANDONED_MILLISECONDS) return true;
  rmSync(join(folder, name), { force: true });
  return false;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === 'EPERM';
  }
}
