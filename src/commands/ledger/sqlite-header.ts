import { closeSync, openSync, readSync, statSync } from 'node:fs';

const HEADER = Buffer.from('SQLite format 3\0');

/**
 * Whether the file starts with SQLite's header. It returns false for an unreadable file, and leaves that
 * error to the caller. It does not read from a pipe, because the bytes would be lost.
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
