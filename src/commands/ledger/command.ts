import { findConfig } from '../../config/project.js';
import { ledgerSchema } from '../../config/sections/ledger.js';
import { reportBase } from '../../report/common.js';
import { DEFAULT_ECONOMICS } from '../../report/economics.js';
import type { LedgerReport } from '../../report/ledger.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { relativePath } from '../../support/files.js';
import { type CommonOptions, type Invocation, runCommand } from '../run-command.js';
import { doubts, limitProblems } from './judge.js';
import { ledgerPath } from './locate.js';
import { readLedger } from './read.js';
import { Tally } from './tally.js';

export interface LedgerOptions extends CommonOptions {
  /** In place of the config's, from the current folder. */
  file?: string;
}

export function ledger(options: LedgerOptions, context: Context): Promise<Report> {
  return runCommand('ledger', options, context, (invocation) => ledgerReport(options, invocation));
}

async function ledgerReport(options: LedgerOptions, invocation: Invocation): Promise<LedgerReport> {
  if (options.shard)
    throw new InputError('`ledger` takes no shard, since its limits are on totals. Remove it.');
  const { cwd, progress } = invocation.context;
  const project = findConfig(options.config, cwd) === undefined ? undefined : invocation.project();
  const section = project?.config.ledger ?? ledgerSchema.parse({});
  const economics = project?.config.economics ?? DEFAULT_ECONOMICS;
  const path = ledgerPath(options.file, project, cwd);
  const name = relativePath(cwd, path);

  progress.status(`Reading ${name}`);
  const tally = new Tally(section);
  const reading = await readLedger({ path, name, thousands: section.thousands }, (call) => tally.add(call));
  const figures = { summary: tally.summary(economics, reading.badRows), ...tally.lists() };
  const problems = [...reading.problems, ...limitProblems(section.limits, figures, project?.source)];
  const warnings = [...reading.warnings, ...doubts(tally, figures.summary)];
  return {
    ...reportBase('ledger', await invocation.run(), problems, warnings),
    ...figures,
    file: name,
    minLines: section.minLines,
    economics,
  };
}
