import { closeSync, openSync, readSync, statSync } from 'node:fs';

const HEADER = Buffer.from('SQLite format 3\0');

/** A file that cannot be read is not SQLite, and its caller finds out why. A pipe is left unread. */
export function isSqlite(path: string): boolean {
  let file: number | undefined;
  try {
    if (!statSync(path).isFile()) return false;
    const start = Buffer.alloc(HEADER.length);
    readSync((file = openSync(path, 'r')), start);
    return start.equals(HEADER);
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
