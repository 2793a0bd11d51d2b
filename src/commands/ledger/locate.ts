import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Project } from '../../config/project.js';
import { backslashesToSlashes, DEFAULT_LEDGER_FILE } from '../../support/files.js';

/**
 * Returns the ledger's path: `named` if it is given, or else `ledger.file` in the config, or else the
 * default.
 */
export function ledgerPath(named: string | undefined, project: Project | undefined, cwd: string): string {
  if (named !== undefined) return resolve(cwd, backslashesToSlashes(named));
  return resolve(project?.folder ?? cwd, project?.config.ledger?.file ?? DEFAULT_LEDGER_FILE);
}

const SQLITE_HEADER = Buffer.from('SQLite format 3\0');

/**
 * Whether the file starts with SQLite's header. An unreadable file gives false, and the caller meets the
 * error when it opens the file. A pipe gives false without being read, because reading would consume its
 * first bytes.
 */
export function isSqlite(path: string): boolean {
  let file: number | undefined;
  try {
    if (!statSync(path).isFile()) return false;
    const start = Buffer.alloc(SQLITE_HEADER.length);
    readSync((file = openSync(path, 'r')), start);
    return start.equals(SQLITE_HEADER);
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
