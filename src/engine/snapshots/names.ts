import { ROW_KIND_NAMES, type RowKey } from '../../model/row.js';
import { hashJson } from '../../support/hash.js';

const LONGEST_READABLE_PART = 60;
const OWN_NAME = new RegExp(`^(?:${ROW_KIND_NAMES.join('|')})\\.[\\w.+-]*(?:@[0-9a-f]{12})?\\.txt$`);

/**
 * The file name of a row's snapshot, such as `scenario.read.top.txt` for `read/top`. It is valid on Windows,
 * and unique even if letter case is ignored. If the name cannot represent the id exactly, a hash of the id is
 * added.
 */
export function snapshotName({ kind, id }: RowKey): string {
  const readable = id
    .replace(/[^\w/:.-]+/g, '_')
    .replaceAll('/', '.')
    .replaceAll(':', '+')
    .slice(0, LONGEST_READABLE_PART);
  const isLossless = /^[a-z0-9_/:-]+$/.test(id) && id.length <= LONGEST_READABLE_PART;
  return `${kind}.${readable}${isLossless ? '' : `@${hashJson(id).slice(-12)}`}.txt`;
}

export function isSnapshotName(name: string): boolean {
  return OWN_NAME.test(name);
}
