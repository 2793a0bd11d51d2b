import { closeSync, openSync, readSync, statSync } from 'node:fs';

const HEADER = Buffer.from('SQLite format 3\0');

/**
 * Whether the file starts with SQLite's header. An unreadable file gives false, and the caller meets the
 * error when it opens the file. A pipe gives false without being read, because reading would consume its
 * first bytes.
 */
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
