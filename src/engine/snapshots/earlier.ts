import { join } from 'node:path';
import type { Project } from '../../config/project.js';
import type { Reply } from '../../model/reply.js';
import type { RowKey } from '../../model/row.js';
import type { ReadCommitted } from '../../support/git.js';
import { decodeSnapshot, openSnapshotFolder } from './folder.js';
import { snapshotName } from './names.js';
import { repliesOfSnapshot } from './parse.js';

type ReadEarlier = (row: RowKey, present: readonly Reply[]) => Promise<Reply[] | undefined>;

/**
 * Returns a function that reads a row's blessed replies from its snapshot. The snapshot comes from the base
 * commit if `readBase` is given, and otherwise from the checkout.
 */
export function snapshotReader(
  project: Project,
  readBase?: ReadCommitted,
  folder = openSnapshotFolder(project),
): ReadEarlier {
  const read = async (name: string) => {
    if (!folder || !readBase) return folder?.read(name);
    const bytes = await readBase(join(folder.path, name));
    return bytes && decodeSnapshot(bytes);
  };
  // A read error is ignored, because the snapshot is needed here only to explain a change.
  return async (row, present) =>
    repliesOfSnapshot((await read(snapshotName(row)).catch(() => '')) ?? '', present);
}
