import { rmSync, statSync, writeFileSync } from 'node:fs';

/** A lock that is older than this was left by a process that was killed. */
const STALE_MS = 10 * 60_000;

/** Waits until no other process holds `file`, takes it, and returns what gives it back. */
export function lockSync(file) {
  const unlock = () => rmSync(file, { force: true });
  for (;;) {
    try {
      writeFileSync(file, '', { flag: 'wx' });
      return unlock;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      if (Date.now() - statSync(file, { throwIfNoEntry: false })?.mtimeMs > STALE_MS) unlock();
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    }
  }
}
