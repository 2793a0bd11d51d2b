import { statSync } from 'node:fs';
import { findConfig, loadProject, type Project } from '../../config/project.js';
import { TOKENIZER_NAMES, type TokenizerName } from '../../model/tokenizer.js';
import { messageOf } from '../../support/errors.js';
import { Secrets } from '../../support/secrets.js';
import { ledgerPath } from '../ledger/locate.js';
import { isSqlite } from '../ledger/sqlite-header.js';
import type { MeterOptions, Warn } from './options.js';

export interface Destination {
  ledger: string;
  /** Recorded paths are relative to this folder. */
  folder: string;
  tokenizer: TokenizerName;
}

/** Chooses the ledger file and the tokenizer. Flags override the config, which is optional. */
export function destinationOf(options: MeterOptions, cwd: string, warn: Warn): Destination {
  const project = projectIn(cwd, options.config, warn);
  const ledger = ledgerPath(options.ledger, project, cwd);
  if (/\.(?:[ct]sv|db|sqlite3?)$/i.test(ledger) || isSqlite(ledger))
    throw new Error(`rows are JSON Lines, which would damage ${ledger}. Name a .jsonl file with --ledger`);
  if (isSpecialFile(ledger)) throw new Error(`${ledger} is not a regular file. Name one with --ledger`);
  const tokenizer = options.tokenizer ?? project?.config.encoding ?? TOKENIZER_NAMES[0];
  if (project?.config.tokenizerCommand && !options.tokenizer)
    warn(
      `counting in ${tokenizer}, since the meter does not run the command of ${project.config.tokenizer}. Choose an encoding with --tokenizer to silence this.`,
    );
  return { ledger, folder: project?.folder ?? cwd, tokenizer };
}

/**
 * Whether the path exists but is not a regular file. Such a ledger is refused: writing to a pipe could block
 * forever, and writing to /dev/stdout would corrupt the MCP traffic.
 */
function isSpecialFile(path: string): boolean {
  try {
    return !statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Loads the config, if any. An invalid config only gives a warning, so that recording continues while the
 * user is editing the config.
 */
function projectIn(cwd: string, named: string | undefined, warn: Warn): Project | undefined {
  const progress = { status: () => undefined, note: warn };
  try {
    if (findConfig(named, cwd) === undefined) return undefined;
    return loadProject(named, { cwd, env: process.env, progress, secrets: new Secrets() });
  } catch (error) {
    warn(`recording without the config: ${messageOf(error)}`);
    return undefined;
  }
}
