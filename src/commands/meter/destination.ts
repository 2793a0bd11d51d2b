import { statSync } from 'node:fs';
import { findConfig, loadProject, type Project } from '../../config/project.js';
import { TOKENIZER_NAMES, type TokenizerName } from '../../model/tokenizer.js';
import { messageOf } from '../../support/errors.js';
import { Secrets } from '../../support/secrets.js';
import { ledgerPath } from '../ledger/locate.js';
import type { MeterOptions, Warn } from './options.js';

export interface Destination {
  ledger: string;
  /** Paths are recorded from here. */
  folder: string;
  tokenizer: TokenizerName;
}

/** The flags win over the config, and no config is needed. */
export function destinationOf(options: MeterOptions, cwd: string, complain: Warn): Destination {
  const project = projectIn(cwd, options.config, complain);
  const ledger = ledgerPath(options.ledger, project, cwd);
  if (/\.[ct]sv$/i.test(ledger))
    throw new Error(`rows are JSON Lines, which would spoil ${ledger}. Name a .jsonl file with --ledger`);
  if (isSpecialFile(ledger)) throw new Error(`${ledger} is not a regular file. Name one with --ledger`);
  const tokenizer = options.tokenizer ?? project?.config.encoding ?? TOKENIZER_NAMES[0];
  return { ledger, folder: project?.folder ?? cwd, tokenizer };
}

/** A pipe could block for ever, and /dev/stdout belongs to the protocol. */
function isSpecialFile(path: string): boolean {
  try {
    return !statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A config that is being edited must not lose calls. */
function projectIn(cwd: string, named: string | undefined, complain: Warn): Project | undefined {
  const progress = { status: () => undefined, note: complain };
  try {
    if (findConfig(named, cwd) === undefined) return undefined;
    return loadProject(named, { cwd, env: process.env, progress, secrets: new Secrets() });
  } catch (error) {
    complain(`recording without the config: ${messageOf(error)}`);
    return undefined;
  }
}
