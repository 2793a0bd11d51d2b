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
