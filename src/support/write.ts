// Every write of a file that a user keeps goes through here. It is whole, or it fails and leaves the old file.

import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { errnoOf, ifPossible, InputError, messageOf } from './errors.js';
import { isAlive } from './process/kill.js';

/** New content, in a file beside the one that it will replace. With no `draft`, the file is to be removed. */
interface Change {
  path: string;
  draft?: string;
}

const DRAFT_NAME = /^\.lumen-bench-(\d+)-\w+\.tmp$/;
/** An older draft is abandoned even if its process id is in use, as it often is in the next container. */
const LONGEST_WRITE_MILLISECONDS = 60_000;
const NO_ROOM = new Set<unknown>(['ENOSPC', 'EDQUOT', 'EFBIG']);

let pending: Change[] | undefined;

/**
 * Holds back the writes and removals that `work` makes until all of them are on disk, and then renames them
 * into place in order. If `work` throws, no file changes. It must be synchronous.
 */
export function changeTogether<Result>(work: () => Result): Result {
  if (pending) return work();
  const changes: Change[] = (pending = []);
  try {
    const result = work();
    for (const { path, draft } of changes)
      explainFailure(path, () => (draft ? fs.renameSync(draft, path) : fs.rmSync(path, { force: true })));
    for (const folder of new Set(changes.map(({ path }) => dirname(path)))) removeAbandonedDrafts(folder);
    return result;
  } catch (error) {
    for (const { draft } of changes) if (draft && fs.existsSync(draft)) fs.rmSync(draft);
    throw error;
  } finally {
    pending = undefined;
  }
}

/** Replaces a file in one step. It keeps its mode and owner, and a link to it stays a link. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  changeTogether(() =>
    explainFailure(path, () => {
      makeFolder(dirname(path));
      const old = fs.statSync(path, { throwIfNoEntry: false });
      if (isStream(path) || old?.isDirectory()) return fs.appendFileSync(path, content);
      const target = old ? fs.realpathSync.native(path) : path;
      const name = `.lumen-bench-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
      const draft = join(dirname(target), name);
      pending!.push({ path: target, draft });
      // Unlike one writeSync, this goes on after a short write, and so meets the error of a full disk.
      fs.writeFileSync(draft, content, { flag: 'wx', flush: true, mode: old?.mode });
      if (old && process.getuid?.() === 0) ifPossible(() => fs.chownSync(draft, old.uid, old.gid));
      if (old) ifPossible(() => fs.chmodSync(draft, old.mode));
    }),
  );
}

export function removeFile(path: string): void {
  changeTogether(() => {
    explainFailure(path, () => fs.accessSync(dirname(path), fs.constants.W_OK));
    pending!.push({ path });
  });
}

/** Whether the path is a pipe, a device or an open descriptor such as /dev/stdout. None can be replaced. */
export function isStream(path: string): boolean {
  const stats = ifPossible(() => fs.statSync(path));
  return /^\/dev\/(std|fd\/)/.test(path) || (stats !== undefined && !stats.isFile() && !stats.isDirectory());
}

export function isDraft(name: string): boolean {
  return DRAFT_NAME.test(name);
}

/** Removes what a process that was killed in the middle of a write left in the folder. */
export function removeAbandonedDrafts(folder: string): void {
  for (const name of ifPossible(() => fs.readdirSync(folder))?.filter(isDraft) ?? []) {
    const [path, pid] = [join(folder, name), Number(DRAFT_NAME.exec(name)![1])];
    if (pending?.some(({ draft }) => draft === path)) continue;
    ifPossible(() => {
      const isOld = Date.now() - fs.statSync(path).mtimeMs > LONGEST_WRITE_MILLISECONDS;
      if (isOld || pid === process.pid || !isAlive(pid)) fs.rmSync(path);
    });
  }
}

/** Node's recursive mkdir never returns where a folder exists and refuses new entries, as those in /proc do. */
export function makeFolder(path: string): void {
  if (fs.existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    fs.mkdirSync(path);
  } catch (error) {
    if (errnoOf(error) !== 'EEXIST') throw error;
  }
}

function explainFailure(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const remedy = NO_ROOM.has(errnoOf(error))
      ? 'Free some space, and run the command again.'
      : 'Check the path and its permissions.';
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}. ${remedy}`);
  }
}
