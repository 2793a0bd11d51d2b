import { findConfig } from '../../config/project.js';
import { ledgerSchema } from '../../config/sections/ledger.js';
import { DEFAULT_ECONOMICS } from '../../report/economics.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { relativePath } from '../../support/files.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { ledgerPath } from './locate.js';
import { ledgerReport } from './report.js';

export interface LedgerOptions extends CommonOptions {
  /** Overrides `ledger.file` in the config. The path is relative to the current folder. */
  file?: string;
}

export function ledger(options: LedgerOptions, context: Context): Promise<Report> {
  return runCommand('ledger', options, context, async (invocation) => {
    if (options.shard)
      throw new InputError('`ledger` takes no shard, since its limits are on totals. Remove it.');
    const { cwd, progress } = context;
    const project = findConfig(options.config, cwd) === undefined ? undefined : invocation.project();
    const path = ledgerPath(options.file, project, cwd);
    const name = relativePath(cwd, path);
    progress.status(`Reading ${name}`);
    return ledgerReport(await invocation.run(), {
      path,
      name,
      section: project?.config.ledger ?? ledgerSchema.parse({}),
      economics: project?.config.economics ?? DEFAULT_ECONOMICS,
      source: project?.source,
    });
  });
}
