import { join } from 'node:path';
import type { Project } from '../../config/project.js';
import type { Reply } from '../../model/reply.js';
import type { RowKey } from '../../model/row.js';
import type { ReadCommitted } from '../../support/git.js';
import { decodeSnapshot, snapshotFolderOf } from './folder.js';
import { snapshotName } from './names.js';
import { repliesOfSnapshot } from './parse.js';

/**
 * Finds a row's replies as they were blessed: in its snapshot, or else in the store. With `readBase`, the snapshot
 * is the base's and not the checkout's.
 */
export function earlierRepliesOf<Entry extends RowKey>(
  project: Project,
  store: { load(entry: Entry): Reply[] | undefined },
  readBase?: ReadCommitted,
): (entry: Entry, present: readonly Reply[]) => Promise<Reply[] | undefined> {
  const folder = snapshotFolderOf(project);
  const read = async (name: string) => {
    if (!folder || !readBase) return folder?.read(name);
    const bytes = await readBase(join(folder.path, name));
    return bytes && decodeSnapshot(bytes);
  };
  return async (entry, present) => {
    const text = await read(snapshotName(entry)).catch(() => undefined);
    return (text === undefined ? undefined : repliesOfSnapshot(text, present)) ?? store.load(entry);
  };
}
