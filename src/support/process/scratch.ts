import { chmodSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { registerCleanup } from '../cleanup.js';
import { ifPossible } from '../errors.js';

/** The temporary folders of one process. They share a parent that holds nothing else. */
export interface Scratch {
  /** An empty working folder, used for `${tmp}` or as a trial's workspace. */
  work: string;
  /** The process's TMPDIR. It is separate from `work`, because launchers such as npx write to it. */
  system: string;
  /** The path for a scratch home folder. `scratchHome` creates it. */
  home: string;
  remove(): void;
}

/**
 * Programs make sockets in TMPDIR, and a socket's path may have only 103 bytes on macOS. So TMPDIR is kept no
 * longer than the real path of that system's own.
 */
const LONGEST_TMPDIR = 56;

function makeRoot(): string {
  const makeIn = (parent: string) => realpathSync.native(mkdtempSync(join(parent, 'lumen-bench-')));
  const root = makeIn(tmpdir());
  if (process.platform === 'win32' || Buffer.byteLength(join(root, 'sys')) <= LONGEST_TMPDIR) return root;
  const shorter = ifPossible(() => makeIn('/tmp'));
  if (shorter) rmSync(root, { recursive: true });
  return shorter ?? root;
}

export function makeScratch(): Scratch {
  const root = makeRoot();
  // A leftover temporary folder does not affect any result.
  const remove = registerCleanup(() => ifPossible(() => removeTree(root)));
  const [work, system] = [join(root, 'tmp'), join(root, 'sys')];
  mkdirSync(work);
  mkdirSync(system);
  return { work, system, home: join(root, 'home'), remove };
}

/** Removes a file or a folder, even if a tool made part of it read-only. Symbolic links are not followed. */
export function removeTree(path: string): void {
  const remove = () => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  try {
    remove();
  } catch {
    makeWritable(path);
    remove();
  }
}

function makeWritable(folder: string): void {
  chmodSync(folder, 0o755);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
  }
}
