import { resolve } from 'node:path';
import type { Project } from '../../config/project.js';
import { backslashesToSlashes, DEFAULT_LEDGER_FILE } from '../../support/files.js';

/** The ledger that `meter` writes and `ledger` reads: the one named, or the config's, or the default. */
export function ledgerPath(named: string | undefined, project: Project | undefined, cwd: string): string {
  if (named !== undefined) return resolve(cwd, backslashesToSlashes(named));
  return resolve(project?.folder ?? cwd, project?.config.ledger?.file ?? DEFAULT_LEDGER_FILE);
}
